//! The kit: physics and the camera, from Rust and from markup.
//!
//! Expected values come from the laws of motion and from geometry.

mod bodies;
mod camera;
mod characters;
mod effects;
mod fast_and_slow;
mod fixture;
mod joints;
mod markup;
mod particles;
mod queries;

use footlight::prelude::*;
use footlight_kit::Physics;

fn at(x: f64, y: f64) -> Point {
    Point::new(x, y)
}

/// A world with no gravity.
fn space() -> Result<Physics> {
    let mut physics = Physics::new();
    physics.set_gravity(Vector::ZERO)?;
    Ok(physics)
}

fn run(physics: &mut Physics, secs: f64) {
    (0..(secs * 60.0).round() as u32).for_each(|_| physics.step(1.0 / 60.0).unwrap());
}

#[track_caller]
fn assert_within(found: f64, expected: f64, margin: f64) {
    assert!((found - expected).abs() <= margin, "found {found}, expected {expected}");
}

#[track_caller]
fn assert_at(found: Point, expected: Point, margin: f64) {
    assert!(found.distance(expected) <= margin, "found {found:?}, expected {expected:?}");
}
