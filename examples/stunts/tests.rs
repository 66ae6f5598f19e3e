use std::fs;

use super::*;

const REPLAYS: [&str; 4] = [
    include_str!("replays/meadow.replay"),
    include_str!("replays/canyon.replay"),
    include_str!("replays/works.replay"),
    include_str!("replays/summit.replay"),
];
/// Ground under the bike's usual start, with CRLF as SilverStunts' files have.
const FLAT: &str = "floor = Line(-2000, 350, 4000, 350)\r\n";

fn ours(replay: &str) -> Headless<Stunts> {
    app().replay(Replay::parse(replay).unwrap()).headless(|cx| Stunts::new(cx, OURS)).unwrap()
}

/// Plays a level as `--level` does.
fn yours(folder: &tempfile::TempDir, keys: &str) -> Headless<Stunts> {
    let replay = Replay::parse(&format!("footlight-replay 1\n{keys}")).unwrap();
    app().asset_folder(folder.path()).replay(replay).headless(|cx| Stunts::new(cx, YOURS)).unwrap()
}

fn level(entities: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("entities.py"), entities).unwrap();
    folder
}

/// The frame's position and angle, and the wheels' positions.
fn bike(host: &mut Headless<Stunts>) -> (Point, f64, [Point; 2]) {
    let (game, cx) = host.game_and_context();
    let bike::Bike { frame, wheels: [left, right], .. } = game.ride.bike;
    Kit::physics(cx, |it, _| Ok((it.position(frame)?, it.angle(frame)?, [it.position(left)?, it.position(right)?])))
        .unwrap()
}

fn eval(host: &mut Headless<Stunts>, code: &str) -> String {
    let (game, cx) = host.game_and_context();
    game.level.eval(cx, code).unwrap().unwrap()
}

/// Plays until the ride is decided, or for half a minute.
fn outcome(host: &mut Headless<Stunts>) -> Option<Outcome> {
    while host.game().ride.outcome.is_none() && host.time() < 30.0 {
        host.step(1.0 / 60.0).unwrap();
    }
    host.game().ride.outcome
}

#[test]
fn every_level_can_be_finished_and_enter_goes_on_to_the_next() -> Result<()> {
    for (number, replay) in REPLAYS.into_iter().enumerate() {
        let mut host = ours(replay);
        assert_eq!(outcome(&mut host), Some(Outcome::Finished), "{}", OURS[number].0);
        assert_eq!(host.game().hud.best, Some(host.game().ride.secs));
        assert!(host.game().ride.secs > 5.0 && host.warnings().is_empty(), "{:?}", host.warnings());
        host.send(Input::KeyDown(Key::Enter));
        host.step(0.05)?;
        assert_eq!(host.game().number, (number + 1) % OURS.len());
    }
    Ok(())
}

#[test]
fn riding_over_the_switch_raises_the_bridge_and_the_gate() -> Result<()> {
    let mut host = ours(REPLAYS[2]);
    host.run_to(1.0)?;
    assert_eq!(eval(&mut host, "bridge.active, gate.y"), "(False, 430.0)");
    host.run_to(4.5)?;
    assert_eq!(eval(&mut host, "bridge.active, gate.y"), "(True, 300.0)");
    Ok(())
}

#[test]
fn with_no_start_the_bike_starts_at_100_300_and_again_when_the_head_falls_past_1000() -> Result<()> {
    let folder = level("");
    let mut host = yours(&folder, "");
    assert_eq!(bike(&mut host).2, [Point::new(82.0, 300.0), Point::new(118.0, 300.0)]);
    let heights: Vec<_> =
        (0..100).map(|_| host.step(1.0 / 60.0).map(|()| bike(&mut host).0.y)).collect::<Result<_>>()?;
    let lowest = heights.iter().copied().fold(0.0, f64::max);
    assert!((1020.0..=1042.0).contains(&lowest) && heights[99] < 320.0, "{heights:?}");
    Ok(())
}

#[test]
fn ground_that_is_below_1000_can_be_ridden_while_the_head_is_above_that() -> Result<()> {
    let folder = level("floor = Line(-2000, 1030, 4000, 1030)\r\n");
    let mut host = yours(&folder, "");
    host.run_to(4.0)?;
    assert_eq!(host.game().ride.outcome, None);
    assert!(bike(&mut host).0.y > 1000.0);
    Ok(())
}

#[test]
fn the_bike_rests_on_wheels_of_radius_12_and_sinks_on_its_springs() -> Result<()> {
    let folder = level(FLAT);
    let mut host = yours(&folder, "");
    host.run_to(2.0)?;
    let (frame, _, [left, right]) = bike(&mut host);
    assert!((left.y - 338.0).abs() < 0.5 && (left.distance(right) - 36.0).abs() < 0.1, "{left:?} {right:?}");
    assert!((1.0..4.0).contains(&(frame.y - left.y)), "{frame:?}");
    assert_eq!((host.game().ride.secs, host.game().ride.outcome), (0.0, None));
    Ok(())
}

#[test]
fn it_rides_the_way_it_faces_and_brakes() -> Result<()> {
    let folder = level(FLAT);
    for (turn, way) in [("", 1.0), ("0.9 key press X", -1.0)] {
        let mut host = yours(&folder, &format!("{turn}\n1 key down Up\n3 key up Up\n3 key down Down"));
        let [start, fast, braked, later] =
            [1.0, 3.0, 4.3, 4.4].map(|time| host.run_to(time).map(|()| bike(&mut host).0.x).unwrap());
        assert!((fast - start) * way > 600.0 && (later - braked) * way < 0.0, "{start} {fast} {braked} {later}");
        assert_eq!(host.game().ride.outcome, None);
    }
    Ok(())
}

#[test]
fn leaning_back_at_full_throttle_throws_the_rider_and_the_level_starts_again() -> Result<()> {
    let folder = level(FLAT);
    let mut host = yours(&folder, "1 key down Up\n1 key down Left\n3 key up Up\n3 key up Left");
    assert!(matches!(outcome(&mut host), Some(Outcome::Crashed(_))));
    assert!(!host.game().ride.bike.rider.is_seated() && bike(&mut host).1 < -90.0);
    host.run_to(host.time() + CRASH_SECS + 0.1)?;
    assert!(host.game().ride.outcome.is_none() && (bike(&mut host).0.x - 100.0).abs() < 1.0);
    Ok(())
}

#[test]
fn a_level_that_is_edited_and_saved_reloads_to_the_same_world() -> Result<()> {
    const WORLD: &str = "[(name, it) for name, it in sorted(globals().items()) if isinstance(it, Entity)]";
    let folder = level(&format!("# Mine\r\n{FLAT}"));
    let edits = "1 key press Space\n1.1 key press D8\n1.2 pointer click 800 390\n1.3 key press Enter\n\
                 1.4 text margaret = Circle(185, 155, 35)\n1.5 key press Enter\n1.6 key down LeftCtrl\n1.6 key press S";
    let mut host = yours(&folder, edits);
    host.run_to(2.0)?;
    let saved = fs::read_to_string(folder.path().join("entities.py"))?;
    assert!(
        saved.starts_with(&format!("# Mine\r\n{FLAT}goal1 = Goal("))
            && saved.ends_with("margaret = Circle(185, 155, 35)\r\n"),
        "{saved}"
    );

    let mut reloaded = yours(&folder, "0.5 key down Up");
    assert_eq!(eval(&mut reloaded, WORLD), eval(&mut host, WORLD));
    assert_eq!(outcome(&mut reloaded), Some(Outcome::Finished));
    Ok(())
}

#[test]
fn the_engine_rises_with_the_throttle_and_is_silent_in_the_editor() -> Result<()> {
    let folder = level(FLAT);
    let mut host = app().asset_folder(folder.path()).capture_sound().headless(|cx| Stunts::new(cx, YOURS))?;
    // How often the wave rises through zero in half a second.
    let mut pitch_after = |input: Input| -> Result<usize> {
        host.send(input);
        host.run_to(host.time() + 1.5)?;
        host.take_samples();
        host.run_to(host.time() + 0.5)?;
        Ok(host.take_samples().windows(2).filter(|pair| pair[0][0] <= 1e-3 && pair[1][0] > 1e-3).count())
    };
    let (idle, riding) = (pitch_after(Input::KeyUp(Key::Up))?, pitch_after(Input::KeyDown(Key::Up))?);
    assert!(idle > 0 && riding > 2 * idle, "{idle}, {riding}");
    assert_eq!(pitch_after(Input::KeyDown(Key::Space))?, 0);
    Ok(())
}
