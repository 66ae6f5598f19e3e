use super::*;

const START: Point = Point::new(110.0, 330.0);

fn play(inputs: &str) -> Headless<Quest> {
    app().replay(Replay::parse(&format!("footlight-replay 1\n{inputs}")).unwrap()).headless(Quest::new).unwrap()
}

fn hero(host: &mut Headless<Quest>) -> Point {
    let (quest, cx) = host.game_and_context();
    cx.position(quest.hero.element).unwrap()
}

fn assert_hero_at(host: &mut Headless<Quest>, seconds: f64, x: f64, y: f64) {
    host.run_to(seconds).unwrap();
    let hero = hero(host);
    assert!(hero.distance(Point::new(x, y)) < 0.01, "at {seconds} s he is at {hero:?}");
}

/// Runs a frame, and checks by the mask that he has neither entered an obstacle nor jumped one.
fn step_safely(host: &mut Headless<Quest>, seconds: f64) {
    let before = hero(host);
    host.step(seconds).unwrap();
    let after = hero(host);
    // In a long frame he may rightly have gone round a corner, so only its end is checked.
    let samples = if seconds < 0.02 { 0..=4 } else { 4..=4 };
    for point in samples.map(|quarter| before.lerp(after, f64::from(quarter) / 4.0)) {
        assert!(host.game().mask.pixel(point.x as u32, point.y as u32).unwrap() != Color::BLACK, "{point:?}");
    }
}

#[test]
fn he_walks_straight_at_200_pixels_a_second() {
    let mut host = play("0.5 pointer click 350 400");
    assert_hero_at(&mut host, 1.0, 206.0, 358.0);
    assert_hero_at(&mut host, 1.5, 302.0, 386.0);
    assert_hero_at(&mut host, 2.0, 350.0, 400.0);
    assert!(host.game().walk.is_none());
    assert!(host.warnings().is_empty(), "{:?}", host.warnings());
}

#[test]
fn a_new_click_takes_over_from_where_he_stands() {
    let mut host = play("0.5 pointer click 410 330\n1.51 pointer click 310 420");
    assert_hero_at(&mut host, 1.5, 310.0, 330.0);
    assert_hero_at(&mut host, 1.75, 310.0, 376.667);
    assert_hero_at(&mut host, 3.0, 310.0, 420.0);
}

#[test]
fn a_click_on_an_obstacle_does_nothing() {
    let mut host = play("0.1 pointer click 250 270\n1 pointer click 410 330\n1.5 pointer click 800 380");
    assert_hero_at(&mut host, 0.9, START.x, START.y);
    assert_hero_at(&mut host, 3.0, 410.0, 330.0);
}

#[test]
fn he_goes_round_walls_and_over_a_bridge() {
    let replay = Replay::parse(include_str!("replays/tour.replay")).unwrap();
    let mut host = app().replay(replay).headless(Quest::new).unwrap();
    for (seconds, x, y) in [(2.9, 300.0, 200.0), (10.0, 740.0, 190.0)] {
        while host.time() < seconds - 0.02 {
            step_safely(&mut host, 1.0 / 60.0);
        }
        assert_hero_at(&mut host, seconds, x, y);
    }
    let trail = host.game().trail;
    assert_eq!(host.context().get(trail, Element::VISIBILITY).unwrap(), Visibility::Visible);
    assert!(host.game().footprints.live_count() > 50);
}

#[test]
fn sent_to_the_island_he_stops_and_says_so() {
    let mut host = play("0.1 pointer click 800 450\n4 pointer click 110 330");
    host.run_to(3.0).unwrap();
    assert!(host.game().walk.is_none());
    let cx = host.context();
    assert!(cx.get(cx.find("notice").unwrap(), Element::OPACITY).unwrap() > 0.5);
    assert_hero_at(&mut host, 8.0, START.x, START.y);
}

#[test]
fn no_clicks_at_any_frame_rate_put_him_in_a_wall_or_keep_him_from_his_goal() {
    for (seed, frame) in (0..12).zip([1.0 / 144.0, 1.0 / 60.0, 0.1, 0.7].into_iter().cycle()) {
        let mut host = app().seed(seed).headless(Quest::new).unwrap();
        for _ in 0..30 {
            let (quest, cx) = host.game_and_context();
            let point = Point::new(cx.random_range(0.0..960.0), cx.random_range(0.0..600.0));
            let patience = if cx.random() < 0.5 { cx.random_range(0.0..2.0) } else { 30.0 };
            let reachable = quest.grid.route(quest.here, point).is_some();
            quest.click(cx, point).unwrap();
            let deadline = host.time() + patience;
            while host.game().walk.is_some() && host.time() < deadline {
                step_safely(&mut host, frame);
            }
            if reachable && patience == 30.0 {
                assert!(hero(&mut host).distance(point) < 0.01, "seed {seed}: he did not reach {point:?}");
            }
        }
    }
}
