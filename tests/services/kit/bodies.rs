use footlight::prelude::*;
use footlight_kit::{Body, BodyId, Collider, Physics};

use super::{assert_at, assert_within, at, run};

fn ball() -> Body {
    Body::dynamic(Collider::circle(10.0))
}

/// A world with a floor whose top is at y = 100.
fn room() -> Result<(Physics, BodyId)> {
    let mut physics = Physics::new();
    let floor = physics.add(Body::fixed(Collider::rectangle(2000.0, 20.0)).at(at(0.0, 110.0)))?;
    Ok((physics, floor))
}

#[test]
fn a_body_falls_by_half_gravity_times_time_squared() -> Result<()> {
    let mut physics = Physics::new();
    let (heavy, floating) = (physics.add(ball())?, physics.add(ball().at(at(50.0, 0.0)).gravity_scale(0.0))?);
    run(&mut physics, 1.0);
    assert_at(physics.position(heavy)?, at(0.0, 450.0), 1.5);
    assert_within(physics.velocity(heavy)?.y, 900.0, 0.1);
    assert_eq!(physics.position(floating)?, at(50.0, 0.0));
    Ok(())
}

#[test]
fn circles_boxes_lines_and_polygons_come_to_rest_on_a_floor() -> Result<()> {
    let arch = [(-20, 10), (-20, -10), (0, -10), (20, -10), (20, 10), (10, 10), (10, 0), (-10, 0), (-10, 10)];
    let arch: Vec<_> = arch.into_iter().map(|(x, y)| at(x.into(), y.into())).collect();
    let reversed: Vec<_> = arch.iter().rev().copied().collect();
    let sole = Collider::line(at(20.0, 10.0), at(-20.0, 10.0));
    for collider in [
        Collider::circle(10.0),
        Collider::rectangle(30.0, 20.0),
        Collider::polygon(arch),
        Collider::polygon(reversed),
        sole,
    ] {
        let (mut physics, floor) = room()?;
        let body = physics.add(Body::dynamic(collider))?;
        run(&mut physics, 1.0);
        assert_at(physics.position(body)?, at(0.0, 90.0), 0.5);
        assert!(physics.are_touching(floor, body));
    }
    Ok(())
}

#[test]
fn a_concave_polygon_holds_a_ball_in_its_hollow() -> Result<()> {
    let mut physics = Physics::new();
    let cup = [at(-50.0, 50.0), at(0.0, 100.0), at(50.0, 50.0), at(50.0, 120.0), at(-50.0, 120.0)];
    physics.add(Body::fixed(Collider::polygon(cup)))?;
    let body = physics.add(ball())?;
    run(&mut physics, 1.0);
    assert_at(physics.position(body)?, at(0.0, 100.0 - 10.0 * 2f64.sqrt()), 0.5);
    Ok(())
}

#[test]
fn a_line_is_solid_only_on_top_when_it_runs_left_to_right() -> Result<()> {
    let (left, right) = (at(-50.0, 0.0), at(50.0, 0.0));
    for speed in [200.0, 5000.0] {
        for (from, to, side, stops) in
            [(left, right, -1.0, true), (left, right, 1.0, false), (right, left, -1.0, false), (right, left, 1.0, true)]
        {
            let mut physics = Physics::new();
            physics.set_gravity(Vector::ZERO)?;
            physics.add(Body::fixed(Collider::line(from, to)))?;
            let body = physics.add(ball().at(at(0.0, 50.0 * side)).velocity(Vector::new(0.0, -speed * side)))?;
            run(&mut physics, 0.5);
            assert_eq!(physics.position(body)?.y * side > 9.0, stops, "{from:?} {side} {speed}");
        }
    }
    Ok(())
}

#[test]
fn a_body_that_comes_through_a_line_from_behind_is_not_thrown() -> Result<()> {
    let mut physics = Physics::new();
    physics.add(Body::fixed(Collider::line(at(-50.0, 0.0), at(50.0, 0.0))))?;
    let body = physics.add(ball().at(at(0.0, 15.0)).gravity_scale(0.0).velocity(Vector::new(0.0, -30.0)))?;
    run(&mut physics, 2.0 / 3.0);
    assert_at(physics.position(body)?, at(0.0, -5.0), 0.01);
    Ok(())
}

#[test]
fn a_wheel_rolls_over_the_seams_of_the_ground_without_a_bump() -> Result<()> {
    for piece in [Collider::line(at(-20.0, -10.0), at(20.0, -10.0)), Collider::rectangle(40.0, 20.0)] {
        let mut physics = Physics::new();
        for number in 0..20 {
            physics.add(Body::fixed(piece.clone()).at(at(40.0 * f64::from(number), 20.0)))?;
        }
        let wheel = physics.add(ball().velocity(Vector::new(613.0, 0.0)))?;
        for _ in 0..60 {
            physics.step(1.0 / 60.0)?;
            assert_within(physics.position(wheel)?.y, 0.0, 0.8);
        }
    }
    Ok(())
}

#[test]
fn a_contact_is_new_once_lasts_while_the_bodies_rest_and_ends_once() -> Result<()> {
    let (mut physics, floor) = room()?;
    let body = physics.add(ball().at(at(7.0, 89.0)))?;
    let mut seen = Vec::new();
    for _ in 0..300 {
        physics.step(1.0 / 60.0)?;
        seen.extend(physics.contacts().iter().map(|contact| contact.is_new()));
    }
    assert!(seen.len() > 295 && seen[0] && !seen[1..].contains(&true));
    let contact = physics.contacts()[0];
    assert_eq!((contact.other(body), contact.normal()), (Some(floor), Vector::new(0.0, -1.0)));
    assert_at(contact.point(), at(7.0, 100.0), 0.5);

    physics.set_active(floor, false)?;
    run(&mut physics, 1.0 / 60.0);
    assert_eq!((physics.contacts().len(), physics.ended_contacts().count()), (0, 1));
    run(&mut physics, 0.5);
    assert!(physics.position(body)?.y > 150.0 && physics.ended_contacts().count() == 0);
    Ok(())
}

#[test]
fn a_sensor_and_a_body_of_the_same_group_stop_nothing() -> Result<()> {
    let mut physics = Physics::new();
    let wall = || Body::fixed(Collider::rectangle(100.0, 40.0));
    let (sensor, kin) =
        (physics.add(wall().at(at(0.0, 50.0)).sensor(true))?, physics.add(wall().at(at(0.0, 60.0)).group(3))?);
    let body = physics.add(ball().group(3))?;
    run(&mut physics, 1.0 / 3.0);
    assert!(physics.are_touching(body, sensor) && !physics.are_touching(body, kin));
    assert_within(physics.velocity(body)?.y, 300.0, 0.1);
    Ok(())
}

#[test]
fn a_bounce_keeps_its_share_of_the_speed() -> Result<()> {
    let (mut physics, _) = room()?;
    let body = physics.add(ball().gravity_scale(0.0).bounce(0.5).velocity(Vector::new(0.0, 400.0)))?;
    run(&mut physics, 0.5);
    assert_within(physics.velocity(body)?.y, -200.0, 2.0);
    Ok(())
}

#[test]
fn an_impulse_acts_at_once_and_a_force_for_one_step() -> Result<()> {
    let mut physics = Physics::new();
    let body = physics.add(ball().mass(4.0).gravity_scale(0.0))?;
    physics.apply_impulse(body, Vector::new(200.0, 0.0))?;
    assert_within(physics.velocity(body)?.x, 50.0, 0.01);
    physics.apply_force(body, Vector::new(2400.0, 0.0))?;
    // A disc's inertia is half its mass times its radius squared: 200.
    physics.apply_torque(body, 12_000.0)?;
    run(&mut physics, 0.5);
    assert_within(physics.velocity(body)?.x, 60.0, 0.01);
    assert_within(physics.spin(body)?, 1f64.to_degrees(), 0.01);
    Ok(())
}

#[test]
fn a_kinematic_body_carries_what_rests_on_it_and_stops_when_left_alone() -> Result<()> {
    let mut physics = Physics::new();
    let lift = physics.add(Body::kinematic(Collider::rectangle(100.0, 20.0)))?;
    let load = physics.add(Body::dynamic(Collider::rectangle(20.0, 20.0)).at(at(0.0, -20.0)))?;
    for step in 1..=120 {
        physics.move_to(lift, at(step.into(), f64::from(-step) / 2.0), 0.0)?;
        physics.step(1.0 / 60.0)?;
    }
    run(&mut physics, 0.5);
    assert_at(physics.position(lift)?, at(120.0, -60.0), 0.01);
    assert_at(physics.position(load)?, at(120.0, -80.0), 4.0);
    Ok(())
}

#[test]
fn a_frozen_world_keeps_its_places_and_speeds() -> Result<()> {
    let mut physics = Physics::new();
    let body = physics.add(ball().velocity(Vector::new(60.0, 0.0)))?;
    physics.set_frozen(true);
    run(&mut physics, 1.0);
    assert_eq!((physics.position(body)?, physics.velocity(body)?), (Point::ZERO, Vector::new(60.0, 0.0)));
    Ok(())
}

#[test]
fn a_ray_meets_the_nearest_body() -> Result<()> {
    let (mut physics, floor) = room()?;
    run(&mut physics, 0.1);
    assert_eq!(physics.cast_ray(at(5.0, 0.0), at(5.0, 200.0))?, Some((floor, at(5.0, 100.0))));
    assert_eq!(physics.cast_ray(at(5.0, 0.0), at(5.0, 99.0))?, None);
    Ok(())
}

#[test]
fn a_bound_element_has_its_middle_on_its_body_and_takes_the_body_with_it() -> Result<()> {
    let mut host =
        App::from_markup(r#"<Canvas><Rectangle Name="box" Width="40" Height="20"/></Canvas>"#).headless(|_| Ok(()))?;
    let (cx, mut physics) = (host.context(), Physics::new());
    let (element, body) = (cx.find("box")?, physics.add(ball().at(at(100.0, 50.0)).angle(90.0))?);
    physics.bind(body, element)?;
    physics.show(cx)?;
    let matrix = cx.transform_between(element, None)?;
    assert_at(matrix.transform_point(at(20.0, 10.0)), at(100.0, 50.0), 0.01);
    assert_at(matrix.transform_point(at(40.0, 10.0)), at(100.0, 70.0), 0.01);
    cx.remove(element)?;
    physics.show(cx)?;
    assert!(!physics.contains(body) && physics.position(body).is_err());
    Ok(())
}

#[test]
fn impossible_bodies_are_errors() {
    let mut physics = Physics::new();
    let bow_tie = [at(0.0, 0.0), at(9.0, 9.0), at(9.0, 0.0), at(0.0, 9.0)];
    let flat = [at(0.0, 0.0), at(1.0, 1.0), at(2.0, 2.0)];
    let shapes =
        [Collider::circle(0.0), Collider::circle(f64::NAN), Collider::rectangle(-1.0, 1.0), Collider::polygon([])];
    let more = [Collider::line(Point::ZERO, Point::ZERO), Collider::polygon(bow_tie), Collider::polygon(flat)];
    let bodies = [ball().at(at(f64::INFINITY, 0.0)), ball().mass(0.0), ball().friction(-1.0), ball().angle(f64::NAN)];
    for body in shapes.into_iter().chain(more).map(Body::dynamic).chain(bodies) {
        assert!(physics.add(body.clone()).is_err(), "{body:?}");
    }
    assert!(physics.step(f64::NAN).is_err() && physics.set_gravity(Vector::new(1e30, 0.0)).is_err());
}
