//! Bodies that walk and jump. The hero is 10 by 20 pixels, and the ground's top is at y = 0.

use footlight::prelude::*;
use footlight_kit::{Body, BodyId, Collider, Physics};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::fixture::{Fixture, animate};
use super::{assert_at, assert_within, at, run};

struct Course {
    physics: Physics,
    hero: BodyId,
}

fn block(left: f64, top: f64, width: f64, height: f64) -> Body {
    Body::fixed(Collider::rectangle(width, height)).at(at(left + width / 2.0, top + height / 2.0))
}

impl Course {
    /// Ground of 16-pixel tiles from -320 to 320, and the hero standing at 0.
    fn new(more: impl IntoIterator<Item = Body>) -> Self {
        let mut physics = Physics::new();
        for body in (-20..20).map(|column| block(16.0 * f64::from(column), 0.0, 16.0, 16.0)).chain(more) {
            physics.add(body).unwrap();
        }
        let hero = physics.add(Body::character(Collider::rectangle(10.0, 20.0)).at(at(0.0, -10.0))).unwrap();
        run(&mut physics, 0.1);
        Self { physics, hero }
    }

    fn feet(&self) -> Point {
        self.physics.position(self.hero).unwrap() + Vector::new(0.0, 10.0)
    }

    fn is_on_floor(&self) -> bool {
        self.physics.surroundings(self.hero).unwrap().floor().is_some()
    }

    /// Sets its velocity once, and returns whether it stays on the floor for some seconds.
    fn go(&mut self, x: f64, y: f64, secs: f64) -> bool {
        self.physics.set_velocity(self.hero, Vector::new(x, y)).unwrap();
        let steps = (0..(secs * 60.0).round() as u32).map(|_| {
            self.physics.step(1.0 / 60.0).unwrap();
            self.is_on_floor()
        });
        steps.filter(|is_on_floor| !is_on_floor).count() == 0
    }
}

#[test]
fn a_character_keeps_its_speed_over_the_joins_of_a_floor() {
    for speed in [1.0, 90.0, -310.0] {
        let mut course = Course::new([]);
        assert!(course.go(speed, 0.0, 1.0));
        assert_at(course.feet(), at(speed, 0.0), 1e-6);
    }
}

#[test]
fn a_jump_rises_by_its_speed_squared_over_twice_gravity_and_lands() {
    let mut course = Course::new([]);
    course.go(0.0, -300.0, 1.0 / 3.0);
    assert!(!course.is_on_floor());
    assert_at(course.feet(), at(0.0, -50.0), 1e-6);
    run(&mut course.physics, 0.5);
    assert_at(course.feet(), at(0.0, 0.0), 1e-6);
    assert_eq!((course.is_on_floor(), course.physics.velocity(course.hero).unwrap()), (true, Vector::ZERO));
}

#[test]
fn a_wall_on_either_side_stops_it_and_leaves_its_jump_and_its_velocity_alone() -> Result<()> {
    for side in [1.0, -1.0] {
        let wall = (1..10).map(|row| block(side * 28.0 - 8.0, -16.0 * f64::from(row), 16.0, 16.0));
        let mut course = Course::new(wall);
        course.go(side * 5000.0, 0.0, 0.1);
        course.go(side * 100.0, -300.0, 1.0 / 3.0);
        assert_at(course.feet(), at(side * 15.0, -50.0), 1e-6);
        assert_eq!(course.physics.surroundings(course.hero)?.wall().unwrap().1, Vector::new(-side, 0.0));
        assert_eq!(course.physics.velocity(course.hero)?.x, side * 100.0);
    }
    Ok(())
}

#[test]
fn a_ceiling_ends_a_jump() -> Result<()> {
    let mut course = Course::new([block(-50.0, -40.0, 100.0, 12.0)]);
    course.go(0.0, -300.0, 2.0 / 60.0);
    assert_at(course.feet(), at(0.0, -8.0), 1e-6);
    assert!(course.physics.surroundings(course.hero)?.ceiling().is_some());
    assert_eq!(course.physics.velocity(course.hero)?, Vector::ZERO);
    Ok(())
}

/// A hill 40 pixels high, whose foot is at 20 and whose sides are `run` long.
fn hill(side: f64, run: f64) -> Body {
    let corners = [(20.0, 0.0), (20.0 + run, -40.0), (40.0 + run, -40.0), (40.0 + 2.0 * run, 0.0)];
    Body::fixed(Collider::polygon(corners.map(|(x, y)| at(side * x, y))))
}

#[test]
fn it_walks_over_a_hill_at_full_speed_on_the_floor_and_stands_still_on_a_slope() {
    for (side, run) in [(1.0, 40.0), (-1.0, 40.0), (1.0, 80.0)] {
        let mut course = Course::new([hill(side, run)]);
        assert!(course.go(side * 140.0, 0.0, 0.25) && course.go(0.0, 0.0, 1.0));
        assert_at(course.feet(), at(side * 35.0, -20.0 * 40.0 / run), 1e-3);
        assert!(course.go(side * 240.0, 0.0, 1.0));
        assert_at(course.feet(), at(side * 275.0, 0.0), 1e-3);
    }
}

#[test]
fn a_slope_that_is_too_steep_is_a_wall_that_it_slides_off() -> Result<()> {
    for side in [1.0, -1.0] {
        let mut course = Course::new([hill(side, 15.0)]);
        course.go(side * 100.0, 0.0, 1.0);
        assert_at(course.feet(), at(side * 15.0, 0.0), 0.05);
        course.physics.place(course.hero, at(side * 25.0, -45.0), 0.0)?;
        course.go(0.0, 0.0, 1.0);
        assert_within(course.feet().y, 0.0, 0.05);
    }
    Ok(())
}

#[test]
fn it_walks_up_and_down_a_small_step_but_not_up_a_tall_one() {
    let mut course = Course::new([block(20.0, -4.0, 20.0, 4.0), block(100.0, -5.0, 20.0, 5.0)]);
    assert!(course.go(60.0, 0.0, 0.5));
    assert_at(course.feet(), at(30.0, -4.0), 1e-6);
    assert!(course.go(60.0, 0.0, 2.0));
    assert_at(course.feet(), at(95.0, 0.0), 1e-6);
}

#[test]
fn it_jumps_up_through_one_way_platforms_and_lines_and_can_drop_back() -> Result<()> {
    let line = Body::fixed(Collider::line(at(-20.0, -15.0), at(20.0, -15.0)));
    for platform in [block(-20.0, -15.0, 40.0, 8.0).one_way(true), line] {
        let mut course = Course::new([platform]);
        course.go(-60.0, 0.0, 1.0);
        course.go(60.0, 0.0, 1.0);
        assert_at(course.feet(), at(0.0, 0.0), 1e-6);
        assert!(!course.physics.drop_through(course.hero)?);
        course.go(0.0, -150.0, 1.0);
        assert_at(course.feet(), at(0.0, 0.0), 1e-6);
        course.go(0.0, -300.0, 1.0);
        assert_at(course.feet(), at(0.0, -15.0), 1e-6);
        assert!(course.physics.drop_through(course.hero)?);
        run(&mut course.physics, 0.5);
        assert_at(course.feet(), at(0.0, 0.0), 1e-6);
    }
    Ok(())
}

#[test]
fn it_rides_a_platform_any_way_at_any_speed() -> Result<()> {
    for (x, y) in [(70.0, 0.0), (0.0, -400.0), (-50.0, 400.0)] {
        for is_one_way in [false, true] {
            let mut course = Course::new([]);
            let lift = Body::kinematic(Collider::rectangle(40.0, 8.0)).at(at(0.0, -496.0)).one_way(is_one_way);
            let lift = course.physics.add(lift)?;
            course.physics.place(course.hero, at(0.0, -512.0), 0.0)?;
            run(&mut course.physics, 0.2);
            course.physics.set_velocity(lift, Vector::new(x, y))?;
            assert!(course.go(0.0, 0.0, 1.0), "{x} {y} {is_one_way}");
            assert_at(course.feet(), at(x, y - 500.0), 0.05);
        }
    }
    Ok(())
}

#[test]
fn a_moving_wall_pushes_it_but_never_into_the_ground() -> Result<()> {
    let pusher = |x, y, velocity| Body::kinematic(Collider::rectangle(20.0, 20.0)).at(at(x, y)).velocity(velocity);
    let mut course = Course::new([pusher(-30.0, -10.0, Vector::new(50.0, 0.0))]);
    course.go(0.0, 0.0, 0.9);
    assert_at(course.feet(), at(35.0, 0.0), 0.05);

    let mut course = Course::new([pusher(0.0, -50.0, Vector::new(0.0, 30.0))]);
    course.go(0.0, 0.0, 0.9);
    assert_within(course.feet().y, 0.0, 0.05);
    Ok(())
}

#[test]
fn it_pushes_a_crate_and_meets_a_sensor_and_the_ground() -> Result<()> {
    let mut course = Course::new([]);
    let load = course.physics.add(Body::dynamic(Collider::rectangle(16.0, 16.0)).at(at(30.0, -8.0)))?;
    let coin = course.physics.add(Body::fixed(Collider::circle(3.0)).at(at(0.0, -15.0)).sensor(true))?;
    run(&mut course.physics, 0.1);
    assert!(course.physics.are_touching(course.hero, coin));
    let floor = course.physics.surroundings(course.hero)?.floor().unwrap().0;
    assert!(course.physics.are_touching(course.hero, floor));
    course.go(60.0, 0.0, 2.0);
    let pushed_to = course.physics.position(load)?;
    assert!(pushed_to.x > 80.0 && course.feet().x < pushed_to.x - 12.0, "{pushed_to:?} {:?}", course.feet());
    Ok(())
}

#[test]
fn with_no_gravity_it_slides_along_walls_both_ways() -> Result<()> {
    let mut course = Course::new([block(20.0, -100.0, 16.0, 100.0)]);
    course.physics.set_gravity(Vector::ZERO)?;
    course.go(60.0, -40.0, 1.0);
    assert_at(course.feet(), at(15.0, -40.0), 1e-6);
    assert!(!course.is_on_floor() && course.physics.surroundings(course.hero)?.wall().is_some());
    Ok(())
}

#[test]
fn markup_makes_a_character_that_rides_a_storyboard_and_whose_state_can_be_bound() {
    let mut scene = Fixture::new(&format!(
        r#"{}<Rectangle Name="lift" Canvas.Top="20" Width="100" Height="10" Physics.Body="Kinematic" Physics.IsOneWay="True"/>
        <Rectangle Name="hero" Width="10" Height="20" Physics.Body="Character" Physics.Velocity="20,0"/>
        <CheckBox Name="lamp" IsChecked="{{Binding (Physics.IsOnFloor), ElementName=hero}}"/>"#,
        animate("lift", "(Canvas.Left)", 50.0)
    ));
    assert_at(scene.run_to(1.5).place("hero", 0.0, 0.0), at(80.0, 0.0), 1.5);
    assert_eq!(scene.get("lamp", "IsChecked"), true.into());
    scene.set("hero", "(Physics.Velocity)", at(0.0, -300.0));
    assert_eq!(scene.run_to(1.7).get("lamp", "IsChecked"), false.into());
    scene.set("hero", "(Canvas.Left)", 60.0);
    assert_at(scene.run_to(3.0).place("hero", 0.0, 0.0), at(60.0, 0.0), 1e-3);
}

#[test]
fn a_character_is_drawn_exactly_on_a_lift_that_a_storyboard_raises() -> Result<()> {
    let mut scene = Fixture::new(&format!(
        r#"{}<Rectangle Name="lift" Canvas.Top="20" Width="100" Height="10" Physics.Body="Kinematic"/>
        <Rectangle Name="hero" Width="10" Height="20" Physics.Body="Character"/>"#,
        animate("lift", "(Canvas.Top)", -180.0)
    ));
    scene.run_to(0.1);
    for _ in 0..30 {
        scene.0.step(1.0 / 144.0)?;
        assert_at(scene.place("hero", 0.0, 20.0), scene.place("lift", 0.0, 0.0), 0.01);
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_moves_take_it_into_the_ground_or_out_of_a_closed_room(
        moves in prop::collection::vec((-900.0..900.0, -900.0..900.0, 0.02..0.3), 12),
    ) {
        let walls = [block(-116.0, -99.0, 16.0, 99.0), block(130.0, -99.0, 16.0, 99.0), block(-116.0, -90.0, 262.0, 9.0)];
        let mut course = Course::new(walls.into_iter().chain([hill(1.0, 40.0), hill(-1.0, 15.0)]));
        for (x, y, secs) in moves {
            course.go(x, y, secs);
            let feet = course.feet();
            prop_assert!((-95.1..125.1).contains(&feet.x) && (-61.1..0.1).contains(&feet.y), "{feet:?}");
            let inside = footlight_kit::Query::overlap(Collider::rectangle(9.8, 19.8), feet - Vector::new(0.0, 10.0));
            prop_assert_eq!(course.physics.hits(&inside.ignore(course.hero)).unwrap(), []);
        }
    }
}
