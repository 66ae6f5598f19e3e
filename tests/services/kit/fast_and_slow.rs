//! Bodies that are very fast, very slow or very far, and the joins of the ground.

use footlight::prelude::*;
use footlight_kit::{Body, Collider, Physics};

use super::{assert_within, at, run, space};

fn shot(x: f64, speed: f64) -> Body {
    Body::dynamic(Collider::circle(3.0)).at(at(x, 0.0)).velocity(Vector::new(speed, 0.0))
}

/// Speeds, and starting points that put the steps at different places.
fn shots() -> impl Iterator<Item = (f64, f64)> {
    [400.0, 900.0, 2500.0, 9000.0].into_iter().flat_map(|speed| [0.0, 3.0, 7.0, 13.0].map(|start| (start, speed)))
}

#[test]
fn a_shot_hits_a_thin_dynamic_body_whether_that_sleeps_or_flies_at_it() -> Result<()> {
    for (start, speed) in shots() {
        for crate_speed in [0.0, -speed] {
            let mut physics = space()?;
            let target = physics.add(Body::dynamic(Collider::rectangle(6.0, 90.0)).at(at(200.0, 0.0)))?;
            run(&mut physics, 1.0);
            physics.set_velocity(target, Vector::new(crate_speed, 0.0))?;
            let bullet = physics.add(shot(start, speed))?;
            let mut has_touched = false;
            for _ in 0..40 {
                physics.step(1.0 / 60.0)?;
                has_touched |= physics.are_touching(bullet, target);
            }
            let is_behind = physics.position(bullet)?.x < physics.position(target)?.x;
            assert!(has_touched && is_behind, "from {start} at {speed}, against {crate_speed}");
        }
    }
    Ok(())
}

#[test]
fn a_fast_ball_bounces_off_a_dynamic_body_with_its_share_of_the_speed() -> Result<()> {
    let mut physics = space()?;
    physics.add(Body::dynamic(Collider::rectangle(6.0, 90.0)).at(at(200.0, 0.0)).mass(1e4))?;
    let ball = physics.add(shot(0.0, 2000.0).bounce(0.5))?;
    run(&mut physics, 0.5);
    assert_within(physics.velocity(ball)?.x, -1000.0, 20.0);
    Ok(())
}

#[test]
fn a_fast_bat_hits_a_ball_at_rest() -> Result<()> {
    let mut physics = space()?;
    let bat = physics.add(Body::kinematic(Collider::rectangle(6.0, 90.0)).velocity(Vector::new(3000.0, 0.0)))?;
    let ball = physics.add(shot(125.0, 0.0))?;
    run(&mut physics, 0.2);
    assert!(physics.position(ball)?.x > physics.position(bat)?.x);
    Ok(())
}

#[test]
fn a_sensor_and_a_fast_body_meet_once_whichever_of_them_moves() -> Result<()> {
    for (start, speed) in shots() {
        for is_shot_the_sensor in [false, true] {
            let mut physics = space()?;
            physics.add(Body::fixed(Collider::rectangle(2.0, 90.0)).at(at(200.0, 0.0)).sensor(!is_shot_the_sensor))?;
            physics.add(Body::fixed(Collider::rectangle(2.0, 90.0)).at(at(220.0, 49.0)).sensor(!is_shot_the_sensor))?;
            physics.add(shot(start, speed).sensor(is_shot_the_sensor))?;
            let (mut started, mut ended) = (0, 0);
            for _ in 0..60 {
                physics.step(1.0 / 60.0)?;
                started += physics.contacts().iter().filter(|contact| contact.is_new()).count();
                ended += physics.ended_contacts().count();
            }
            assert_eq!((started, ended), (1, 1), "from {start} at {speed}");
        }
    }
    Ok(())
}

#[test]
fn a_slow_body_keeps_its_speed_near_the_origin_and_far_from_it() -> Result<()> {
    let mut physics = space()?;
    let cases = [(0.0, 0.25), (100.0, 3.0), (1e6, 20.0), (-1e6, 0.5), (5e4, -1.0)];
    let bodies = cases.map(|(start, speed)| physics.add(shot(start, speed)).unwrap());
    let top = physics.add(shot(500.0, 0.0))?;
    physics.set_spin(top, 2.0)?;
    run(&mut physics, 10.0);
    for (body, (start, speed)) in bodies.into_iter().zip(cases) {
        assert_within(physics.position(body)?.x, start + speed * 10.0, 0.1);
    }
    assert_within(physics.angle(top)?, 20.0, 0.1);
    Ok(())
}

#[test]
fn a_far_body_falls_lands_and_slides_as_a_near_one_does() -> Result<()> {
    let mut physics = Physics::new();
    physics.add(Body::fixed(Collider::rectangle(400.0, 20.0)).at(at(1e6, 110.0)).friction(0.0))?;
    let puck = Body::dynamic(Collider::rectangle(20.0, 20.0)).can_rotate(false).friction(0.0);
    let puck = physics.add(puck.at(at(1e6, 60.0)).velocity(Vector::new(2.0, 0.0)))?;
    run(&mut physics, 5.0);
    assert_within(physics.position(puck)?.x, 1e6 + 10.0, 0.2);
    assert_within(physics.position(puck)?.y, 90.0, 0.5);
    Ok(())
}

#[test]
fn a_box_slides_over_the_joins_of_a_floor_at_any_speed_and_after_any_drop() -> Result<()> {
    for speed in [30.0, 120.0, -250.0, 700.0] {
        for drop in [0.0, 11.0, 47.0, 130.0] {
            let mut physics = Physics::new();
            for column in -20..50 {
                let tile = Body::fixed(Collider::rectangle(16.0, 16.0)).friction(0.0);
                physics.add(tile.at(at(16.0 * f64::from(column), 20.0)))?;
            }
            let puck = Body::dynamic(Collider::rectangle(24.0, 24.0)).can_rotate(false).friction(0.0);
            let puck = physics.add(puck.at(at(0.0, -drop)).velocity(Vector::new(speed, 0.0)))?;
            run(&mut physics, 1.0);
            assert_within(physics.velocity(puck)?.x, speed, 0.01);
            // A fast landing loses the rest of one step.
            assert_within(physics.position(puck)?.x, speed, 0.1 + speed.abs() / 60.0);
            assert_within(physics.position(puck)?.y, 0.0, 0.5);
        }
    }
    Ok(())
}

#[test]
fn a_box_pressed_against_a_wall_of_tiles_falls_freely_and_is_still_stopped_by_it() -> Result<()> {
    let mut physics = Physics::new();
    for row in -2..40 {
        physics.add(Body::fixed(Collider::rectangle(16.0, 16.0)).at(at(20.0, 16.0 * f64::from(row))).friction(0.0))?;
    }
    let body = physics.add(Body::dynamic(Collider::rectangle(24.0, 24.0)).can_rotate(false).friction(0.0))?;
    for _ in 0..60 {
        physics.set_velocity(body, Vector::new(100.0, physics.velocity(body)?.y))?;
        physics.step(1.0 / 60.0)?;
    }
    assert_within(physics.position(body)?.x, 0.0, 0.5);
    assert_within(physics.position(body)?.y, 450.0, 3.0);
    Ok(())
}

#[test]
fn a_dynamic_body_rises_through_a_one_way_platform_and_lands_on_it() -> Result<()> {
    let mut physics = Physics::new();
    physics.add(Body::fixed(Collider::rectangle(100.0, 16.0)).at(at(0.0, 8.0)).one_way(true))?;
    let jumper = Body::dynamic(Collider::rectangle(20.0, 20.0)).can_rotate(false);
    let jumper = physics.add(jumper.at(at(0.0, 60.0)).velocity(Vector::new(0.0, -450.0)))?;
    run(&mut physics, 0.5);
    assert_within(physics.position(jumper)?.y, 60.0 - 112.5, 1.5);
    run(&mut physics, 1.0);
    assert_within(physics.position(jumper)?.y, -10.0, 0.5);
    Ok(())
}
