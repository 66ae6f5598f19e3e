//! Frames, storyboards, timers and input.

use footlight::prelude::*;

use super::Scripted;

const BOX: &str = r#"<Rectangle x:Name="box" Width="20" Height="10" Fill="Red" Canvas.Left="10"/>"#;

#[test]
fn a_storyboard_built_in_python_plays_and_completes() {
    let code = r#"
done = []
slide = DoubleAnimation(To=110, Duration=TimeSpan.FromSeconds(1))
Storyboard.SetTarget(slide, box)
Storyboard.SetTargetProperty(slide, PropertyPath(Canvas.LeftProperty))
story = Storyboard(Children=[slide])
story.Completed += lambda sender, args: done.append((sender is story, Game.Time))
story.Begin()
"#;
    let mut game = Scripted::new(BOX, code);
    game.run_to(0.5).gives(&[(
        "Canvas.GetLeft(box), story.GetCurrentState(), story.GetCurrentTime().TotalSeconds",
        "(60.0, 'Active', 0.5)",
    )]);
    game.run_to(1.5).gives(&[("done", "[(True, 1.0)]"), ("story.Stop(), Canvas.GetLeft(box)", "(None, 10.0)")]);
}

#[test]
fn a_handler_is_called_from_its_adding_to_its_removal() {
    let code = "
class Ship:
    flown = 0
    def fly(self, sender, args):
        self.flown += args.Delta
        if args.RenderingTime.TotalSeconds >= 0.5:
            CompositionTarget.Rendering -= self.fly
ship = Ship()
CompositionTarget.Rendering += ship.fly
steps = []
Game.SetUpdateRate(4)
Game.Update += lambda sender, args: steps.append(args.Delta)
";
    Scripted::new("", code).run_to(1.0).gives(&[("round(ship.flown, 6), steps", "(0.5, [0.25, 0.25, 0.25, 0.25])")]);
}

#[test]
fn timers_and_routines_follow_the_worlds_time() {
    let code = r#"
log = []
note = lambda what: log.append((what, round(Game.Time, 1)))
timer = DispatcherTimer()
timer.Interval = TimeSpan.FromSeconds(0.4)
timer.Tick += lambda sender, args: (note("tick"), len(log) > 3 and sender.Stop())
timer.Start()
Game.After(0.1, lambda: note("after"))
Game.After(0.1, lambda: note("never")).Stop()
def scene():
    yield 0.2
    note("waited")
    yield XamlReader.Load('<Storyboard Duration="0:0:0.3"/>')
    note("played")
routine = Game.Run(scene())
"#;
    let expected = "([('after', 0.1), ('waited', 0.2), ('tick', 0.4), ('played', 0.5), ('tick', 0.8)], False)";
    Scripted::new("", code).run_to(2.0).gives(&[("log, routine.IsRunning", expected)]);
}

#[test]
fn pointer_events_bubble_until_they_are_handled() {
    let code = "
log = []
def press(sender, args):
    log.append((sender, args.OriginalSource, args.GetPosition(box)))
    args.Handled = len(log) > 2
box.MouseLeftButtonDown += press
root.MouseLeftButtonDown += press
";
    let mut game = Scripted::new(BOX, code);
    game.send(Input::PointerMove(Point::new(15.0, 4.0)));
    for _ in 0..2 {
        game.send(Input::PointerDown(PointerButton::Left)).send(Input::PointerUp(PointerButton::Left));
    }
    game.gives(&[
        (
            "[sender.Name for sender, _, _ in log], log[1][1:]",
            "(['box', 'root', 'box'], (<Rectangle box>, Point(5.0, 4.0)))",
        ),
        ("Mouse.GetPosition(box), Mouse.WasReleased(), Mouse.IsDown()", "(Point(5.0, 4.0), True, False)"),
    ]);
}

#[test]
fn keys_and_gamepads_are_events_and_states() {
    let mut game =
        Scripted::new("", "keys = []\nroot.KeyDown += lambda sender, args: keys.append(args.Key == Key.Left)");
    game.send(Input::KeyDown(Key::Left));
    game.gives(&[("keys, Keyboard.WasPressed(Key.Left), Keyboard.Axis(Key.Left, Key.Right)", "([True], True, -1.0)")]);
    game.send(Input::GamepadButton(1, GamepadButton::South, true));
    game.gives(&[
        ("Keyboard.WasPressed(Key.Left), Keyboard.IsKeyDown(Key.Left)", "(False, True)"),
        (
            "Gamepad(1).IsDown(GamepadButton.South), Gamepad(0).IsDown('South'), Gamepad(1).Axis('LeftX')",
            "(True, False, 0.0)",
        ),
    ]);
}
