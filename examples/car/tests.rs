use super::*;

const BEND: &str = include_str!("replays/bend.replay");
const FLAT_OUT: &str = "footlight-replay 1\n0 key down Up";

fn drive(replay: &str, seconds: f64, frames_a_second: f64) -> Headless<Car> {
    let mut host = app().replay(Replay::parse(replay).unwrap()).headless(Car::new).unwrap();
    for _ in 0..(seconds * frames_a_second).round() as u32 {
        host.step(1.0 / frames_a_second).unwrap();
    }
    host
}

#[test]
fn it_drives_alike_at_30_60_and_144_frames_a_second() {
    let [slow, usual, fast] = [30.0, 60.0, 144.0].map(|rate| drive(BEND, 3.0, rate).game().motion);
    assert!(usual.pose.heading > 90.0 && usual.speed > 50.0, "{usual:?}");
    for other in [slow, fast] {
        assert!(other.pose.center.distance(usual.pose.center) < 0.05, "{other:?} against {usual:?}");
        assert!((other.pose.heading - usual.pose.heading).abs() < 0.05);
        assert!((other.speed - usual.speed).abs() < 0.05);
    }
}

#[test]
fn the_speedometer_follows_acceleration_less_drag() {
    let mut host = drive(FLAT_OUT, 1.0, 60.0);
    let speedometer = host.game().speedometer;
    // 750 (1 - e^-0.4)
    assert_eq!(host.context().get(speedometer, TextBlock::TEXT).unwrap().trim(), "Speed: 247.3");
    assert!(host.warnings().is_empty(), "{:?}", host.warnings());
}

#[test]
fn it_turns_half_a_degree_for_each_pixel() {
    let host = drive(&format!("{FLAT_OUT}\n0 key down Right"), 1.0, 60.0);
    // It has gone 750 - 247.26 / 0.4 = 131.85 px.
    assert!((host.game().motion.pose.heading - 65.925).abs() < 0.01);
}

#[test]
fn it_stops_with_its_nose_on_the_wall() {
    for rate in [30.0, 144.0] {
        let motion = drive(FLAT_OUT, 4.0, rate).game().motion;
        assert!((motion.pose.center.x - (936.0 - 35.0)).abs() < 0.01, "{motion:?}");
        assert_eq!(motion.speed, 0.0);
    }
}

#[test]
fn a_turned_car_stops_when_its_corner_meets_the_wall() {
    let Pose { center, heading } = drive(&format!("{FLAT_OUT}\n0 key down Left"), 3.0, 60.0).game().motion.pose;
    let (sin, cos) = (-heading).to_radians().sin_cos();
    assert!(heading < -20.0);
    assert!((center.y - (35.0 * sin + 17.5 * cos)).abs() < 0.01);
}

#[test]
fn only_a_click_on_the_car_adds_300_pixels_a_second() {
    for (pointer, speed) in [("362 98", 300.0), ("362 198", 0.0)] {
        let mut host = drive(&format!("footlight-replay 1\n0.1001 pointer click {pointer}"), 0.1, 10.0);
        host.step(0.0002).unwrap();
        assert!((host.game().motion.speed - speed).abs() < 0.1);
    }
}
