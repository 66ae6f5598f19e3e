//! Joints, springs and motors.

use std::f32::consts::TAU;

use footlight::{Error, Point, Result, Vector};
use rapier2d::prelude::{GenericJoint, ImpulseJointHandle, JointAxesMask, JointAxis, MotorModel, Pose};

use super::{BodyId, Physics, units};

/// A motor and the pin that it turns take more passes to agree than contacts do.
const EXTRA_ITERATIONS: usize = 4;

/// Names a joint of a [`Physics`]. Once that is removed, it never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JointId(ImpulseJointHandle);

/// A way to [join](Physics::join) two bodies. Its points and directions are the world's, at the time of joining.
/// Joined bodies pass through each other, except on a spring or a rope.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a joint does nothing until it joins bodies"]
pub struct Joint {
    kind: Kind,
    length: Option<f64>,
    springiness: Option<(f64, f64)>,
    limits: Option<(f64, f64)>,
    motor: Option<(f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Pin(Point),
    Weld,
    Spring(Point, Point),
    Rope(Point, Point),
    Slider(Vector),
    Wheel(Vector),
}

impl Joint {
    fn new(kind: Kind) -> Self {
        Self { kind, length: None, springiness: None, limits: None, motor: None }
    }

    /// A hinge at a point. Its limits and motor are in degrees.
    pub fn pin(at: Point) -> Self {
        Self::new(Kind::Pin(at))
    }

    /// Holds the two as one.
    pub fn weld() -> Self {
        Self::new(Kind::Weld)
    }

    /// Keeps a point of the first body at a length from a point of the second.
    pub fn spring(from: Point, to: Point) -> Self {
        Self::new(Kind::Spring(from, to)).springiness(2.0, 0.2)
    }

    /// Keeps a point of the first body within a length of a point of the second.
    pub fn rope(from: Point, to: Point) -> Self {
        Self::new(Kind::Rope(from, to))
    }

    /// Lets the second body slide along a direction of the first, without turning. Its limits and motor are in pixels.
    pub fn slider(direction: Vector) -> Self {
        Self::new(Kind::Slider(direction))
    }

    /// Lets the second body turn, and ride on a spring along a direction of the first.
    /// Its limits are in pixels, and its motor turns it.
    pub fn wheel(direction: Vector) -> Self {
        Self::new(Kind::Wheel(direction)).springiness(5.0, 0.7)
    }

    /// The length of a spring or rope. The default is the distance between its ends.
    pub fn length(self, pixels: f64) -> Self {
        Self { length: Some(pixels), ..self }
    }

    /// How many times a second a spring or wheel would swing, and its damping: 0 swings for ever, and 1 not at all.
    /// It gives a pin or slider that has no motor a spring too.
    pub fn springiness(self, frequency: f64, damping: f64) -> Self {
        Self { springiness: Some((frequency, damping)), ..self }
    }

    /// How far a pin, slider or wheel may go each way from where it starts.
    pub fn limits(self, least: f64, most: f64) -> Self {
        Self { limits: Some((least, most)), ..self }
    }

    /// Drives a pin, slider or wheel, as [`Physics::set_motor`] does.
    pub fn motor(self, speed: f64, strength: f64) -> Self {
        Self { motor: Some((speed, strength)), ..self }
    }

    /// The frequency of its spring, if it has one, and the damping that a spring on it has.
    pub(crate) fn default_springiness(&self) -> (Option<f64>, f64) {
        self.springiness.map_or((None, 0.2), |(frequency, damping)| (Some(frequency), damping))
    }

    fn build(&self, first: &Pose, second: &Pose) -> Result<GenericJoint> {
        let at = |point| units::pose(point, 0.0);
        let along = |direction: Vector| {
            units::size("the length of a direction", direction.length())?;
            units::pose(units::to_point(second.translation), direction.angle())
        };
        let (locked, frames) = match self.kind {
            Kind::Pin(point) => (JointAxesMask::LIN_AXES, [at(point)?; 2]),
            Kind::Weld => (JointAxesMask::LOCKED_FIXED_AXES, [*second; 2]),
            Kind::Spring(from, to) | Kind::Rope(from, to) => (JointAxesMask::empty(), [at(from)?, at(to)?]),
            Kind::Slider(direction) => (JointAxesMask::LOCKED_PRISMATIC_AXES, [along(direction)?; 2]),
            Kind::Wheel(direction) => (JointAxesMask::LIN_Y, [along(direction)?; 2]),
        };
        let mut joint = GenericJoint::new(locked);
        joint.set_local_frame1(first.inv_mul(&frames[0])).set_local_frame2(second.inv_mul(&frames[1]));
        joint.set_contacts_enabled(locked.is_empty());

        let mut rest = 0.0;
        if let Kind::Spring(from, to) | Kind::Rope(from, to) = self.kind {
            joint.coupled_axes = JointAxesMask::LIN_AXES;
            rest = units::amount("a length", self.length.unwrap_or(from.distance(to)))?;
        } else if self.length.is_some() {
            return Err(Error::new("only a spring or a rope has a length"));
        }
        if self.springiness.is_some() && matches!(self.kind, Kind::Weld | Kind::Rope(..)) {
            return Err(Error::new("a weld or a rope has no spring"));
        }
        let is_pin = matches!(self.kind, Kind::Pin(_));
        let axis = if is_pin { JointAxis::AngX } else { JointAxis::LinX };
        if let Kind::Rope(..) = self.kind {
            joint.set_limits(axis, [0.0, rest]);
        } else if let Some((frequency, damping)) = self.springiness {
            let rate = TAU * units::size("a frequency", frequency)?;
            joint.set_motor_position(axis, rest, rate * rate, 2.0 * rate * units::amount("damping", damping)?);
        }
        if let Some((least, most)) = self.limits {
            motor_axis(&joint).ok_or_else(|| Error::new("only a pin, a slider or a wheel has limits"))?;
            let convert = if is_pin { units::radians } else { units::number };
            let limits = [convert("a limit", least.min(most))?, convert("a limit", least.max(most))?];
            joint.set_limits(axis, limits);
        }
        self.motor.map_or(Ok(()), |(speed, strength)| drive(&mut joint, speed, strength))?;
        Ok(joint)
    }
}

fn motor_axis(joint: &GenericJoint) -> Option<JointAxis> {
    match joint.locked_axes {
        locked if locked.is_empty() || locked == JointAxesMask::LOCKED_FIXED_AXES => None,
        locked if locked.contains(JointAxesMask::ANG_X) => Some(JointAxis::LinX),
        _ => Some(JointAxis::AngX),
    }
}

fn drive(joint: &mut GenericJoint, speed: f64, strength: f64) -> Result<()> {
    /// So high that only the strength limits how soon the speed is reached.
    const GAIN: f32 = 1e6;
    let axis = motor_axis(joint).ok_or_else(|| Error::new("only a pin, a slider or a wheel has a motor"))?;
    let speed =
        if axis == JointAxis::AngX { units::radians("a speed", speed)? } else { units::number("a speed", speed)? };
    let strength = if strength == f64::INFINITY { f32::MAX } else { units::force("a strength", strength)?.abs() };
    joint.set_motor(axis, 0.0, speed, 0.0, GAIN).set_motor_max_force(axis, strength);
    joint.set_motor_model(axis, MotorModel::AccelerationBased);
    Ok(())
}

/// # Joints
impl Physics {
    /// Joins a body to another or, if the first is `None`, to the world. The joint goes when either body does.
    pub fn join(&mut self, first: impl Into<Option<BodyId>>, second: BodyId, joint: Joint) -> Result<JointId> {
        let first = first.into().unwrap_or(self.ground);
        if first == second {
            return Err(Error::new("a body cannot be joined to itself"));
        }
        let joint = joint.build(self.body(first)?.position(), self.body(second)?.position())?;
        self.body_mut(second)?.set_additional_pgs_iterations(EXTRA_ITERATIONS);
        Ok(JointId(self.world.insert_impulse_joint(first.handle(), second.handle(), joint)))
    }

    /// Removes a joint, if it is still there.
    pub fn unjoin(&mut self, joint: JointId) {
        self.world.remove_impulse_joint(joint.0);
    }

    /// Drives a pin or wheel at degrees a second, or a slider at pixels a second, with no more torque or force
    /// than `strength`, which may be infinite. A speed of 0 brakes it, and a strength of 0 lets it run free.
    pub fn set_motor(&mut self, joint: JointId, speed: f64, strength: f64) -> Result<()> {
        let joint = self.world.impulse_joints.get_mut(joint.0, true);
        drive(&mut joint.ok_or_else(|| Error::new("the joint has been removed"))?.data, speed, strength)
    }

    /// Gives a joint the length, springiness, limits and motor of another of its kind, and leaves it where it is.
    pub(crate) fn update_joint(&mut self, id: JointId, like: Joint) -> Result<()> {
        let mut updated = like.build(&Pose::IDENTITY, &Pose::IDENTITY)?;
        if let Some(joint) = self.world.impulse_joints.get_mut(id.0, true) {
            updated.set_local_frame1(joint.data.local_frame1).set_local_frame2(joint.data.local_frame2);
            joint.data = updated;
        }
        Ok(())
    }
}
