use footlight::prelude::*;
use footlight_kit::{Body, BodyId, Collider, Joint, JointId, Physics};

use super::{assert_at, assert_within, at, run};

const DOWN: Vector = Vector::new(0.0, 1.0);

/// A ball at `start`, joined to the world.
fn hang(start: Point, joint: Joint) -> Result<(Physics, BodyId, JointId)> {
    let mut physics = Physics::new();
    let ball = physics.add(Body::dynamic(Collider::circle(10.0)).at(start))?;
    let joint = physics.join(None, ball, joint)?;
    Ok((physics, ball, joint))
}

#[test]
fn a_pendulum_swings_to_the_other_side_in_half_its_period() -> Result<()> {
    let (mut physics, bob, _) = hang(at(20.0, 199.0), Joint::pin(Point::ZERO))?;
    run(&mut physics, std::f64::consts::PI * (200.0f64 / 900.0).sqrt());
    assert_at(physics.position(bob)?, at(-20.0, 199.0), 0.5);
    Ok(())
}

#[test]
fn a_pin_stops_at_its_limit() -> Result<()> {
    let (mut physics, arm, _) = hang(at(100.0, 0.0), Joint::pin(Point::ZERO).limits(-10.0, 30.0))?;
    run(&mut physics, 2.0);
    assert_within(physics.angle(arm)?, 30.0, 0.5);
    Ok(())
}

#[test]
fn a_spring_or_wheel_sags_by_gravity_over_its_rate_squared() -> Result<()> {
    let sag = 900.0 / (2.0 * std::f64::consts::TAU).powi(2);
    for joint in [Joint::spring(Point::ZERO, at(0.0, 50.0)), Joint::wheel(DOWN)] {
        let (mut physics, ball, _) = hang(at(0.0, 50.0), joint.springiness(2.0, 1.0))?;
        run(&mut physics, 2.0);
        assert_at(physics.position(ball)?, at(0.0, 50.0 + sag), 0.2);
    }
    Ok(())
}

#[test]
fn a_rope_is_slack_until_it_reaches_its_length() -> Result<()> {
    let (mut physics, ball, _) = hang(at(0.0, 10.0), Joint::rope(Point::ZERO, at(0.0, 10.0)).length(100.0))?;
    run(&mut physics, 0.2);
    assert_within(physics.velocity(ball)?.y, 180.0, 0.1);
    run(&mut physics, 1.0);
    assert_at(physics.position(ball)?, at(0.0, 100.0), 0.5);
    Ok(())
}

#[test]
fn a_motor_turns_a_pin_or_wheel_and_moves_a_slider_at_its_speed() -> Result<()> {
    for joint in [Joint::pin(Point::ZERO), Joint::wheel(DOWN)] {
        let (mut physics, ball, motor) = hang(Point::ZERO, joint.motor(90.0, f64::INFINITY))?;
        run(&mut physics, 1.0);
        assert_within(physics.angle(ball)?, 90.0, 0.5);
        physics.set_motor(motor, 0.0, 0.0)?;
        run(&mut physics, 0.5);
        assert_within(physics.spin(ball)?, 90.0, 0.5);
    }
    let (mut physics, ball, _) = hang(Point::ZERO, Joint::slider(Vector::new(3.0, -4.0)).motor(50.0, f64::INFINITY))?;
    run(&mut physics, 1.0);
    assert_at(physics.position(ball)?, at(30.0, -40.0), 0.5);
    Ok(())
}

#[test]
fn a_fast_cart_keeps_its_speed_over_the_seams_of_a_slope_and_does_not_bounce_off_a_wall() -> Result<()> {
    let mut physics = Physics::new();
    let ground = |piece: i32| at(50.0 * f64::from(piece), 12.0 - 0.25 * f64::from(piece.max(0).pow(2)));
    for piece in -2..12 {
        physics.add(Body::fixed(Collider::line(ground(piece), ground(piece + 1))).friction(0.0))?;
    }
    physics.add(Body::fixed(Collider::rectangle(20.0, 400.0)).at(at(560.0, 0.0)))?;
    let part = |collider, x| Body::dynamic(collider).at(at(x, 0.0)).velocity(Vector::new(700.0, 0.0)).friction(0.0);
    let frame = physics.add(part(Collider::rectangle(24.0, 6.0), 0.0).mass(3.0))?;
    for x in [-18.0, 18.0] {
        let wheel = physics.add(part(Collider::circle(12.0), x))?;
        physics.join(frame, wheel, Joint::wheel(DOWN).springiness(12.0, 1.0).limits(-6.0, 3.0))?;
    }
    run(&mut physics, 0.6);
    // It has climbed about 17 px.
    assert_within(physics.velocity(frame)?.length(), (700.0f64.powi(2) - 2.0 * 900.0 * 17.0).sqrt(), 15.0);
    run(&mut physics, 0.25);
    assert_within(physics.velocity(frame)?.x, 0.0, 70.0);
    Ok(())
}

#[test]
fn a_weld_holds_until_it_is_removed() -> Result<()> {
    let (mut physics, ball, weld) = hang(at(80.0, 0.0), Joint::weld())?;
    run(&mut physics, 3.0);
    assert_at(physics.position(ball)?, at(80.0, 0.0), 0.1);
    assert!(physics.set_motor(weld, 1.0, 1.0).is_err());
    physics.unjoin(weld);
    run(&mut physics, 0.5);
    assert!(physics.position(ball)?.y > 100.0);
    Ok(())
}
