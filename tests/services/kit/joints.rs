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
