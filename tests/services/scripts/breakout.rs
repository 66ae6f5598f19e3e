//! The example game that is markup and Python alone.

use footlight::actions::Actions;
use footlight::prelude::*;
use footlight_script::ScriptOptions;

use super::Scripted;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/breakout");

fn start(adjust: impl FnOnce(App) -> App) -> Scripted {
    Scripted::of(adjust(App::new(format!("{FOLDER}/main.xaml")).extension(Actions::register)), ScriptOptions::new())
        .unwrap()
}

fn tap(game: &mut Scripted, key: Key) {
    game.host.send(Input::KeyDown(key));
    game.send(Input::KeyUp(key));
}

fn wait(game: &mut Scripted, secs: f64) -> &mut Scripted {
    let time = game.host.time();
    game.run_to(time + secs)
}

/// Plays some lines of a replay on an upright phone, after a tap that starts a game and another that serves.
fn on_a_phone(lines: &str, adjust: impl FnOnce(App) -> App) -> Scripted {
    let text = format!(
        "footlight-replay 3
        0.1 touch 0 down 195 650
        0.15 touch 0 up 195 650
        0.6 touch 0 down 195 650
        0.65 touch 0 up 195 650
        {lines}"
    );
    start(|app| adjust(app.size(390, 720).replay(Replay::parse(&text).unwrap())))
}

#[test]
fn a_replayed_rally_scores_is_heard_and_gives_the_same_picture_twice() {
    let play = || {
        let replay = Replay::read(format!("{FOLDER}/replays/rally.replay")).unwrap();
        let mut game = start(|app| app.replay(replay).capture_sound());
        game.run_to(9.0)
            .gives(&[("game.tally.lives, game.tally.score > 0, len(bricks.Children) < 66", "(3, True, True)")]);
        assert!(game.host.take_samples().as_flattened().iter().any(|sample| sample.abs() > 0.05));
        game.host.picture().unwrap()
    };
    assert!(play() == play());
}

#[test]
fn keys_a_gamepad_and_a_finger_each_move_the_paddle_and_serve() {
    let mut game = start(|app| app.size(400, 324));
    tap(&mut game, Key::Enter);
    wait(game.send(Input::KeyDown(Key::Left)), 1.0).gives(&[("game.paddle.x, game.phase.name", "(88.0, 'SERVING')")]);
    game.send(Input::KeyUp(Key::Left)).send(Input::GamepadAxis(0, GamepadAxis::LeftX, 1.0));
    wait(&mut game, 1.2).send(Input::GamepadGone(0)).gives(&[("game.paddle.x", "712.0")]);
    for (phase, x) in [(TouchPhase::Down, 100.0), (TouchPhase::Move, 150.0), (TouchPhase::Up, 150.0)] {
        game.send(Input::Touch(0, phase, Point::new(x, 250.0)));
    }
    game.gives(&[("game.paddle.x, game.phase.name", "(300.0, 'PLAYING')")]);
}

#[test]
fn the_last_brick_brings_the_next_level_and_the_last_life_ends_the_game() {
    let mut game = start(|app| app);
    game.eval("game.act(); game.act()\nfor brick in list(game.wall.bricks.values()): game.strike(brick)");
    wait(&mut game, 2.5).gives(&[(
        "game.level, game.phase.name, len(bricks.Children), len(game.effects.Children)",
        "(2, 'SERVING', 49, 0)",
    )]);
    for lives in ["2", "1", "0"] {
        game.eval("game.act(); game.balls[0].y = 700");
        wait(&mut game, 1.0).gives(&[("len(lives.Text)", lives)]);
    }
    game.gives(&[("heading.Text, Settings['best'] == game.tally.score > 0", "('GAME OVER', True)")]);
    tap(&mut game, Key::Space);
    game.gives(&[("game.level, game.tally.lives, score.Text, len(bricks.Children)", "(1, 3, '0', 66)")]);
}

#[test]
fn a_pause_holds_the_ball_until_a_key_ends_it() {
    let mut game = start(|app| app);
    [Key::Space, Key::Space, Key::P].into_iter().for_each(|key| tap(&mut game, key));
    let held = game.eval("game.balls[0].y");
    wait(&mut game, 0.5).gives(&[("game.balls[0].y", &held), ("heading.Text", "'PAUSED'")]);
    tap(&mut game, Key::Space);
    assert_ne!(wait(&mut game, 0.1).eval("game.balls[0].y"), held);
}

#[test]
fn a_caught_gift_takes_effect() {
    let mut game = start(|app| app);
    game.eval("game.act(); game.act()\nfor bonus in Bonus: game.drop(Gift(400, 520, bonus))");
    wait(&mut game, 0.6)
        .gives(&[("game.paddle.width > 160, len(flight.Children), game.tally.lives, game.gifts", "(True, 3, 4, [])")]);
}

#[test]
fn on_a_phone_the_field_fills_the_screen_and_no_text_is_under_12_pixels() {
    let mut game = on_a_phone("", |app| app);
    game.eval(
        "def texts(element):
    yield from [element] if isinstance(element, TextBlock) else []
    for index in range(VisualTreeHelper.GetChildrenCount(element)):
        yield from texts(VisualTreeHelper.GetChild(element, index))
def shown_height(element, height):
    to_screen = element.TransformToVisual(game)
    return round(to_screen.Transform(Point(0, height)).Y - to_screen.Transform(Point(0, 0)).Y, 2)",
    );
    for (width, height) in [(390, 720), (720, 390)] {
        game.host.resize(width, height, 1.0).unwrap();
        wait(&mut game, 1.0).eval("game.drop(Gift(400, 300)); game.strike(next(iter(game.wall.bricks.values())))");
        wait(&mut game, 0.1).gives(&[
            ("min(shown_height(text, text.FontSize) for text in texts(game)) >= 12", "True"),
            ("round(48 + shown_height(screen, screen.Height))", &height.to_string()),
        ]);
    }
}

#[test]
fn a_second_finger_takes_over_and_pauses_and_mutes_while_the_first_is_down() {
    let mut game = on_a_phone(
        "1 touch 1 down 78 650
        1.1 touch 2 down 312 650
        1.2 touch 1 move 117 650
        1.3 touch 2 up 312 650
        1.4 touch 1 move 156 650
        1.5 touch 3 down 324 24
        1.55 touch 3 up 324 24
        1.6 touch 4 down 368 24
        1.65 touch 4 up 368 24
        1.7 touch 1 up 156 650",
        |app| app,
    );
    for (time, x) in [(1.05, "160"), (1.25, "640"), (1.45, "320")] {
        game.run_to(time).gives(&[("round(game.paddle.x)", x)]);
    }
    game.run_to(2.0).gives(&[
        ("Game.IsMuted, Game.IsPaused, round(game.paddle.x)", "(True, True, 320)"),
        ("prompt.Text, hint.Text.startswith('Drag')", "('Tap to play', True)"),
    ]);
}

#[test]
fn game_over_outlasts_the_steering_finger_and_a_cancelled_touch_but_not_a_tap() {
    let mut game = on_a_phone(
        "1.2 touch 1 down 78 650
        2.1 touch 1 up 78 650
        3 touch 2 down 78 650
        3.1 touch 2 cancel 78 650
        4 touch 3 down 78 650
        4.1 touch 3 up 78 650",
        |app| app,
    );
    game.run_to(1.3).eval("game.tally.lives = 1; game.balls[0].y = 2000");
    for (time, phase) in [(2.05, "'OVER'"), (3.5, "'OVER'"), (4.5, "'SERVING'")] {
        game.run_to(time).gives(&[("game.phase.name", phase)]);
    }
}

#[test]
fn the_best_score_is_saved_in_mid_rally_and_a_save_that_fails_stops_nothing() {
    let folder = tempfile::TempDir::new().unwrap();
    let strike = "for brick in list(game.wall.bricks.values())[:2]: game.strike(brick)";
    start(|app| app.data_folder(folder.path())).eval(strike);
    start(|app| app.data_folder(folder.path())).gives(&[("game.tally.best", "30")]);

    std::fs::write(folder.path().join("settings.json"), r#"{"footlight-settings": 99}"#).unwrap();
    let mut game = start(|app| app.data_folder(folder.path()));
    game.eval(strike);
    assert_eq!(game.eval("game.tally.score, game.tally.best"), "(30, 30)");
}
