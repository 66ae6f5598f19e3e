//! The kit's types of markup, which scripts reach through the property table.

use footlight::prelude::*;
use footlight_kit::Kit;
use footlight_script::ScriptOptions;

use super::Scripted;

fn start(code: &str) -> Scripted {
    let markup =
        format!(r#"<Canvas x:Name="root" Width="200" Height="200"><x:Code Type="python">{code}</x:Code></Canvas>"#);
    Scripted::of(App::from_markup(markup).extension(Kit::register), ScriptOptions::new()).unwrap()
}

#[test]
fn a_script_makes_bodies_and_hears_of_their_contact() {
    let code = "
floor, ball, met = Rectangle(Name='floor', Width=200, Height=10), Ellipse(Width=10, Height=10), []
root.Children = [floor, ball]
Canvas.SetTop(floor, 100)
Physics.SetBody(floor, 'Static')
Physics.SetBody(ball, 'Dynamic')
ball.AddHandler(Physics.ContactStartedEvent, lambda sender, args: met.append(args.Other))
";
    let mut game = start(code);
    game.run_to(1.5).gives(&[("met[0], round(Canvas.GetTop(ball))", "(<Rectangle floor>, 90)")]);
    game.eval("Physics.SetVelocity(ball, Vector(0, -300))");
    game.run_to(1.6).gives(&[("Physics.GetVelocity(ball).Y < -150", "True")]);
}

#[test]
fn a_script_aims_a_camera_and_sets_off_particles() {
    let code = "
hero, sparks = Rectangle(Width=10, Height=10), ParticleEmitter(LifeSpan=0.5)
camera = Camera(Width=100, Height=100, Children=[hero, sparks], Target=hero)
root.Children.Add(camera)
Canvas.SetLeft(hero, 495)
sparks.Emit(7)
";
    let mut game = start(code);
    game.run_to(0.2).gives(&[("camera.X, len(camera.Children)", "(500.0, 9)")]);
    game.run_to(1.0).gives(&[("len(camera.Children)", "2")]);
}
