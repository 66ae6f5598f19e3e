//! What ports from .NET reach for.

use footlight::prelude::*;

use super::Scripted;

#[test]
fn application_current_leads_to_the_root() {
    Scripted::new("", "root.Resources.Add('n', 3)")
        .gives(&[("Application.Current.RootVisual is root, Application.Current.Resources['n']", "(True, 3)")]);
}

#[test]
fn ctrl_is_either_key_and_a_bit_of_the_modifiers() {
    let mut game = Scripted::new(
        "",
        "keys = []\nroot.KeyDown += lambda s, e: keys.append((e.Key == Key.Ctrl, e.Key in (Key.Shift,)))",
    );
    game.send(Input::KeyDown(Key::RightCtrl)).send(Input::KeyDown(Key::LeftShift));
    game.gives(&[
        (
            "keys, Keyboard.IsKeyDown(Key.Ctrl), Keyboard.IsKeyDown(Key.Alt)",
            "([(True, False), (False, True)], True, False)",
        ),
        ("Keyboard.Modifiers == ModifierKeys.Control | ModifierKeys.Shift", "True"),
    ]);
}

#[test]
fn date_time_follows_the_run_and_formats_as_dotnet_does() {
    let mut game = Scripted::new("", "start, leap = DateTime.Now, DateTime(2024, 2, 28, 23, 5, 9, 40)");
    game.run_to(1.5).gives(&[
        (
            "(DateTime.Now - start).TotalMilliseconds, DateTime.Today, start < DateTime.UtcNow",
            "(1500.0, 01/01/2000 00:00:00, True)",
        ),
        ("leap.AddHours(1).ToString(\"ddd d MMM yy 'at' h:mm:ss.ff tt\")", "'Thu 29 Feb 24 at 12:05:09.04 AM'"),
        (
            "leap.Year, leap.DayOfWeek, leap.DayOfYear, leap.Minute, f'{leap:s}'",
            "(2024, 'Wednesday', 59, 5, '2024-02-28T23:05:09')",
        ),
        // As .NET gives it.
        ("DateTime(2000, 1, 1).Ticks", "630822816000000000"),
    ]);
}

#[test]
fn a_message_box_pauses_the_world_until_it_is_answered() {
    let code = "
answers, keys = [], []
root.KeyDown += lambda s, e: keys.append(e.Key)
async def ask():
    answers.append(await MessageBox.Show('Again?', 'Game over', MessageBoxButton.YesNo))
for _ in range(2): Game.Run(ask())
";
    let mut game = Scripted::new("", code);
    game.run_to(0.2).gives(&[("answers, Game.IsPaused", "([], True)")]);
    game.send(Input::KeyDown(Key::Enter))
        .send(Input::KeyUp(Key::Enter))
        .gives(&[("answers, Game.IsPaused", "(['Yes'], True)")]);
    game.send(Input::KeyDown(Key::Escape)).gives(&[("answers, Game.IsPaused, keys", "(['Yes', 'No'], False, [])")]);
    game.refuses(&[("MessageBox.Show('Sure?') == MessageBoxResult.OK", "await")]);
}

#[test]
fn a_name_in_markup_hides_a_new_built_in_but_not_an_old_one() {
    let content = r#"<Line x:Name="DateTime"/><Line x:Name="Keyboard"/><Line x:Name="gun"/>"#;
    Scripted::new(content, "from footlight import gun as imported")
        .gives(&[("DateTime, Keyboard.Modifiers, imported", "(<Line DateTime>, 0, <Line gun>)")]);
}

#[test]
fn a_script_hears_the_window_lose_and_gain_the_focus() {
    let code = "log = []\ndef note(s, e): log.append(Game.IsActive)\nGame.Activated += note\nGame.Deactivated += note";
    Scripted::new("", code)
        .send(Input::FocusLost)
        .send(Input::FocusGained)
        .send(Input::KeyDown(Key::A))
        .gives(&[("log", "[False, True]")]);
}
