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

#[test]
fn a_sprite_layer_shows_the_sprites_of_its_last_draw() -> Result<()> {
    let code = "
dot, layer = WriteableBitmap(2, 2), SpriteLayer(root)
dot.Fill('White')
layer.Draw(Sprite(dot, (x, 0), Tint='Blue') for x in (0, 10, 20))
";
    let mut game = start(code);
    game.gives(&[("len(root.Children)", "3")]);
    game.eval("layer.Draw([Sprite(dot, (50, 50), Origin=(1, 1), Scale=10, Swaps=[('White', Colors.Red, 0.1)])])");
    game.run_to(0.1).gives(&[("len(root.Children)", "1")]);
    let picture = game.host.picture()?;
    let seen = [(1, 1), (42, 42), (38, 38)].map(|(x, y)| picture.pixel(x, y));
    assert_eq!(seen, [Color::WHITE, Color::rgb(255, 0, 0), Color::WHITE]);
    game.refuses(&[
        ("Sprite(dot, (0, 0), Angel=1)", "no `Angel`"),
        ("layer.Draw([Sprite(dot, (0, 0), Tint='Rde')])", "not a colour"),
    ]);
    Ok(())
}

/// `hero` stands on the one-way `ledge`, over `floor`, with the sensor `coin` beside it.
const COURSE: &str = "
def body(kind, x, y, width, height, **properties):
    element = Rectangle(Width=width, Height=height)
    for name, value in dict(Body=kind, **properties).items():
        getattr(Physics, 'Set' + name)(element, value)
    Canvas.SetLeft(element, x)
    Canvas.SetTop(element, y)
    root.Children.Add(element)
    return element

floor, ledge = body('Static', 0, 100, 200, 10, Layer='Ground'), body('Static', 0, 50, 40, 4, IsOneWay=True)
hero, coin = body('Character', 10, 20, 10, 20), body('Static', 60, 30, 10, 10, IsSensor=True)
landings = []
hero.AddHandler(Physics.ContactStartedEvent, lambda sender, args: landings.append(Physics.GetContact(sender, args.Other)))
";

#[test]
fn a_script_casts_rays_and_shapes_and_finds_what_overlaps() {
    start(COURSE).run_to(0.5).gives(&[
        ("Physics.CastRay((15, 0), (15, 200)).Element == hero", "True"),
        ("Physics.CastRay((15, 0), (15, 200), ignore=hero).Distance", "50.0"),
        ("Physics.CastRay((15, 0), (15, 200), layers='Ground').Normal.Y", "-1.0"),
        ("[Physics.CastRay((65, 0), (65, 99))]", "[None]"),
        ("round(Physics.CastCircle(Circle(Point(65, 0), 5), (65, 200), sensors=True).Distance)", "25"),
        ("round(Physics.CastBox(Rect(100, 0, 10, 10), (105, 200)).Position.Y)", "100"),
        ("Physics.Overlap((15, 40)) == [hero], len(Physics.Overlap(Rect(0, 0, 99, 99), ignore=[ledge], sensors=True))", "(True, 2)"),
    ]);
}

#[test]
fn a_script_reads_a_characters_contacts_and_drops_it_through_a_ledge() {
    let mut game = start(COURSE);
    game.run_to(0.5).gives(&[
        (
            "[(it.Other == ledge, it.Position.X, it.Position.Y, it.Normal.Y) for it in landings]",
            "[(True, 15.0, 50.0, -1.0)]",
        ),
        ("Physics.GetIsOnFloor(hero), Physics.DropThrough(hero), Physics.GetIsOnFloor(hero)", "(True, True, False)"),
    ]);
    game.run_to(1.5)
        .gives(&[("round(Canvas.GetTop(hero)), Physics.GetContacts(hero)[0].Other == floor", "(80, True)")]);
}
