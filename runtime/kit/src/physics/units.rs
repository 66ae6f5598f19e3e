//! Between our numbers and the solver's. What is not finite, or is absurdly large, never reaches it.

use footlight::{Error, Point, Result, Vector};
use rapier2d::math::{Pose, Vector as Vec2};

/// The largest length, speed or angle. Beyond it the solver's 32-bit numbers no longer tell pixels apart.
const LIMIT: f64 = 1e7;
/// The largest force, torque or impulse.
const FORCE_LIMIT: f64 = 1e15;

pub fn within(what: &str, value: f64, least: f64, most: f64) -> Result<f32> {
    if (least..=most).contains(&value) {
        Ok(value as f32)
    } else {
        Err(Error::new(format!("{what} is a number from {least} to {most}, not {value}")))
    }
}

pub fn number(what: &str, value: f64) -> Result<f32> {
    within(what, value, -LIMIT, LIMIT)
}

pub fn amount(what: &str, value: f64) -> Result<f32> {
    within(what, value, 0.0, LIMIT)
}

pub fn size(what: &str, value: f64) -> Result<f32> {
    within(what, value, 0.001, LIMIT)
}

pub fn force(what: &str, value: f64) -> Result<f32> {
    within(what, value, -FORCE_LIMIT, FORCE_LIMIT)
}

pub fn radians(what: &str, degrees: f64) -> Result<f32> {
    number(what, degrees).map(f32::to_radians)
}

pub fn point(what: &str, point: Point) -> Result<Vec2> {
    vector(what, point - Point::ZERO)
}

pub fn vector(what: &str, vector: Vector) -> Result<Vec2> {
    Ok(Vec2::new(number(what, vector.x)?, number(what, vector.y)?))
}

pub fn pose(position: Point, degrees: f64) -> Result<Pose> {
    Ok(Pose::new(point("a coordinate", position)?, radians("an angle", degrees % 360.0)?))
}

/// The nearest point that the solver can take.
pub fn clamp_point(point: Point) -> Point {
    Point::new(point.x.clamp(-LIMIT, LIMIT), point.y.clamp(-LIMIT, LIMIT))
}

pub fn to_point(vector: Vec2) -> Point {
    Point::new(vector.x.into(), vector.y.into())
}

pub fn to_vector(vector: Vec2) -> Vector {
    Vector::new(vector.x.into(), vector.y.into())
}

pub fn to_degrees(radians: f32) -> f64 {
    f64::from(radians).to_degrees()
}
