//! The example game that is markup and Python alone.

use footlight::prelude::*;
use footlight_script::ScriptOptions;

use super::Scripted;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/breakout");

fn start(adjust: impl FnOnce(App) -> App) -> Scripted {
    Scripted::of(adjust(App::new(format!("{FOLDER}/main.xaml"))), ScriptOptions::new()).unwrap()
}

fn tap(game: &mut Scripted, key: Key) {
    game.host.send(Input::KeyDown(key));
    game.send(Input::KeyUp(key));
}

fn wait(game: &mut Scripted, secs: f64) -> &mut Scripted {
    let time = game.host.time();
    game.run_to(time + secs)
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
    let mut game = start(|app| app.size(400, 300));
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
