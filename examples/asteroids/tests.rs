use super::*;

/// A game just begun, with one still rock straight ahead of the ship.
fn facing_a_rock(radius: f64, distance: f64) -> Headless<Asteroids> {
    let mut host = app().headless(Asteroids::new).unwrap();
    tap(&mut host, Key::Enter);
    leave_one_rock(&mut host, radius, distance);
    host
}

fn leave_one_rock(host: &mut Headless<Asteroids>, radius: f64, distance: f64) {
    let (game, cx) = host.game_and_context();
    game.rocks.clear(cx).unwrap();
    game.rocks.add(cx, game.ship.body.position - Vector::new(0.0, distance), radius).unwrap();
    game.rocks.bodies[0].velocity = Vector::ZERO;
}

fn tap(host: &mut Headless<Asteroids>, key: Key) {
    host.send(Input::KeyDown(key));
    host.send(Input::KeyUp(key));
    host.step(1.0 / 60.0).unwrap();
}

fn wait(host: &mut Headless<Asteroids>, seconds: f64) {
    host.run_to(host.time() + seconds).unwrap();
}

fn radii(host: &Headless<Asteroids>) -> Vec<f64> {
    host.game().rocks.bodies.iter().map(|rock| rock.radius).collect()
}

#[test]
fn a_replayed_game_gives_the_same_picture_twice() {
    let play = || {
        let replay = Replay::parse(include_str!("replays/dogfight.replay")).unwrap();
        let mut host = app().replay(replay).headless(Asteroids::new).unwrap();
        host.run_to(6.0).unwrap();
        assert!(host.game().score > 0);
        assert!(host.warnings().is_empty(), "{:?}", host.warnings());
        host.picture().unwrap()
    };
    assert!(play() == play());
}

#[test]
fn a_shot_rock_splits_into_two_of_half_its_radius() {
    let mut host = facing_a_rock(40.0, 150.0);
    tap(&mut host, Key::Space);
    wait(&mut host, 0.5);
    assert_eq!((radii(&host), host.game().score), (vec![20.0, 20.0], 25));
}

#[test]
fn the_smallest_rock_vanishes_and_the_next_wave_follows() {
    let mut host = facing_a_rock(10.0, 150.0);
    tap(&mut host, Key::Space);
    wait(&mut host, 0.5);
    assert!(radii(&host).is_empty());
    wait(&mut host, 1.5);
    assert_eq!((host.game().wave, radii(&host)), (2, vec![40.0; 5]));
}

#[test]
fn a_rock_takes_a_life_once_the_shield_is_down() {
    let mut host = facing_a_rock(40.0, 0.0);
    wait(&mut host, 2.0);
    assert_eq!((host.game().lives, host.game().phase), (3, Phase::Flying));
    wait(&mut host, 1.0);
    assert_eq!((host.game().lives, host.game().phase), (2, Phase::Wrecked));
    wait(&mut host, 1.5);
    assert_eq!((host.game().lives, host.game().phase), (2, Phase::Flying));
}

#[test]
fn art_that_barely_overlaps_is_a_miss() {
    let mut host = facing_a_rock(40.0, 52.0);
    wait(&mut host, 3.0);
    assert_eq!(host.game().lives, 3);
}

#[test]
fn the_third_wreck_ends_the_game_and_enter_starts_another() {
    let mut host = facing_a_rock(40.0, 0.0);
    for _ in 0..3 {
        leave_one_rock(&mut host, 40.0, 0.0);
        wait(&mut host, 4.2);
    }
    assert_eq!(host.game().phase, Phase::GameOver);
    tap(&mut host, Key::Enter);
    let game = host.game();
    assert_eq!((game.phase, game.lives, game.score, game.wave), (Phase::Flying, 3, 0, 1));
}

#[test]
fn a_ship_that_flies_off_the_top_comes_in_at_the_bottom() {
    let mut host = facing_a_rock(10.0, -100.0);
    host.send(Input::KeyDown(Key::Up));
    wait(&mut host, 1.8);
    assert!(host.game().ship.body.position.y > 500.0);
}

#[test]
fn the_engine_and_shots_are_heard_until_they_end_or_are_muted() {
    let mut host = app().capture_sound().headless(Asteroids::new).unwrap();
    tap(&mut host, Key::Enter);
    leave_one_rock(&mut host, 10.0, -280.0);
    let mut is_heard_after = |input: Input, seconds: f64| {
        host.send(input);
        wait(&mut host, seconds);
        host.take_samples();
        wait(&mut host, 0.05);
        host.take_samples().as_flattened().iter().any(|sample| sample.abs() > 0.005)
    };
    assert!(is_heard_after(Input::KeyDown(Key::Up), 0.7));
    assert!(!is_heard_after(Input::KeyUp(Key::Up), 0.05));
    assert!(is_heard_after(Input::KeyDown(Key::Space), 0.02));
    assert!(!is_heard_after(Input::KeyDown(Key::M), 0.05));
}

fn shows(host: &mut Headless<Asteroids>, text: &str) -> bool {
    let cx = host.context();
    cx.describe(cx.root()).unwrap().contains(&format!("Text={text:?}"))
}

#[test]
fn the_score_on_screen_follows_the_game() {
    let mut host = facing_a_rock(10.0, -280.0);
    host.game_mut().score = 12_345;
    wait(&mut host, 0.02);
    assert!(shows(&mut host, "12,345") && shows(&mut host, "WAVE 1"));
}

#[test]
fn escape_freezes_the_game_and_a_second_one_resumes_it() {
    let mut host = facing_a_rock(40.0, 0.0);
    tap(&mut host, Key::Escape);
    wait(&mut host, 5.0);
    assert_eq!(host.game().lives, 3);
    tap(&mut host, Key::Escape);
    wait(&mut host, 3.0);
    assert_eq!(host.game().lives, 2);
}

#[test]
fn options_that_are_chosen_with_a_gamepad_apply_and_are_saved() {
    use GamepadButton::*;
    let mut host = app().headless(Asteroids::new).unwrap();
    for button in [Down, South, Left, Left, Down, Right, South, Down, South, East, South] {
        [true, false].into_iter().for_each(|down| host.send(Input::GamepadButton(0, button, down)));
        wait(&mut host, 0.05);
    }
    let chosen = Options { volume: 0.9, rocks: 7, shakes: false };
    assert_eq!(host.context().settings().get("options").unwrap(), Some(chosen));
    assert_eq!((host.game().phase, radii(&host).len()), (Phase::Flying, 7));
    assert!(host.warnings().is_empty(), "{:?}", host.warnings());
}
