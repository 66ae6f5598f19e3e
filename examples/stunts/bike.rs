//! The motorbike: a frame on two sprung wheels, with an engine and brakes.

use footlight::prelude::*;
use footlight_kit::{Body, BodyId, Collider, Joint, JointId, Physics};
use serde::Serialize;

use crate::rider::Rider;

pub const WHEEL_RADIUS: f64 = 12.0;
const WHEELBASE: f64 = 36.0;
/// The parts of the bike and its rider pass through each other.
pub const GROUP: i32 = 1;

/// How fast the engine turns a wheel, in degrees a second: about 560 pixels a second.
pub const TOP_SPIN: f64 = 2700.0;
const ENGINE_TORQUE: f64 = 33_000.0;
const BRAKE_TORQUE: f64 = 26_000.0;
/// What slows a wheel that coasts.
const ROLLING_TORQUE: f64 = 700.0;
/// Enough for a wheelie with the engine's help, and not without.
const LEAN_TORQUE: f64 = 22_000.0;
/// The fastest that leaning spins the bike, in degrees a second.
const LEAN_SPIN: f64 = 400.0;
/// The torque, for each degree a second, with which a rider who is not leaning steadies the bike.
const STEADYING: f64 = 70.0;
/// The same for one who leans with a wheel on the ground, which makes a wheelie slow enough to hold.
const WHEELIE_STEADYING: f64 = 190.0;

/// What the player asks for, each from -1 to 1.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Controls {
    pub throttle: f64,
    /// Clockwise.
    pub lean: f64,
}

pub struct Bike {
    pub frame: BodyId,
    /// The left one first, as the bike stands at the start.
    pub wheels: [BodyId; 2],
    pub rider: Rider,
    /// 1 to the right, and -1 to the left.
    pub facing: f64,
    axles: [JointId; 2],
    entities: [Object; 3],
}

/// What the skin's `Frame` binds to. The axles are in the frame's own space, as if it faced right.
#[derive(Default, Serialize)]
struct Fields {
    curr: Point,
    angle: f64,
    facing: f64,
    rear_axle: Point,
    front_axle: Point,
}

/// Whether a wheel touches anything.
pub fn grips(physics: &Physics, wheel: BodyId) -> bool {
    physics.contacts().iter().any(|contact| contact.other(wheel).is_some())
}

impl Bike {
    /// `start` is halfway between the axles.
    pub fn new(cx: &mut Context, physics: &mut Physics, skin: Object, canvas: Element, start: Point) -> Result<Self> {
        let hull = [(-13.0, -11.0), (13.0, -11.0), (6.0, 1.0), (-6.0, 1.0)].map(|(x, y)| Point::new(x, y));
        let frame =
            physics.add(Body::dynamic(Collider::polygon(hull)).at(start).mass(3.0).friction(0.2).group(GROUP))?;
        let mut mount = |side: f64| -> Result<_> {
            let wheel = Body::dynamic(Collider::circle(WHEEL_RADIUS)).mass(1.0).friction(2.6).group(GROUP);
            let wheel = physics.add(wheel.at(start + Vector::new(side * WHEELBASE / 2.0, 0.0)))?;
            let fork = Joint::wheel(Vector::new(0.0, 1.0)).springiness(5.8, 1.0).limits(-7.0, 3.0);
            Ok((wheel, physics.join(frame, wheel, fork)?, physics.dress(cx, wheel, skin, "Wheel", canvas)?))
        };
        let (left, right) = (mount(-1.0)?, mount(1.0)?);
        let entities = [left.2, right.2, cx.spawn_entity(skin, "Frame", canvas, &Fields::default())?];
        let rider = Rider::new(cx, physics, skin, canvas, frame)?;
        Ok(Self { frame, wheels: [left.0, right.0], rider, facing: 1.0, axles: [left.1, right.1], entities })
    }

    pub fn remove(&self, cx: &mut Context, physics: &mut Physics) -> Result<()> {
        self.wheels.into_iter().chain([self.frame]).for_each(|body| physics.remove(body));
        self.entities.into_iter().try_for_each(|entity| cx.remove(entity))?;
        self.rider.remove(cx, physics)
    }

    /// The index of the rear wheel, and of the front one.
    pub fn rear_and_front(&self) -> [usize; 2] {
        if self.facing > 0.0 { [0, 1] } else { [1, 0] }
    }

    /// Works the engine, the brakes and the rider's weight for one step.
    pub fn drive(&mut self, physics: &mut Physics, Controls { throttle, lean }: Controls) -> Result<()> {
        let [rear, front] = self.rear_and_front();
        let is_rolling_on = physics.spin(self.wheels[front])? * self.facing > 120.0;
        let motors = match throttle {
            0.0 => [(0.0, ROLLING_TORQUE); 2],
            _ if throttle > 0.0 => [(TOP_SPIN * self.facing, ENGINE_TORQUE * throttle), (0.0, 0.0)],
            _ if is_rolling_on => [(0.0, BRAKE_TORQUE); 2],
            _ => [(TOP_SPIN * -0.4 * self.facing, ENGINE_TORQUE * 0.4); 2],
        };
        for (wheel, (speed, torque)) in [rear, front].into_iter().zip(motors) {
            physics.set_motor(self.axles[wheel], speed, torque)?;
        }

        let spin = physics.spin(self.frame)?;
        let torque = match lean {
            0.0 => -STEADYING * spin,
            _ if self.wheels.iter().any(|&wheel| grips(physics, wheel)) => {
                LEAN_TORQUE * lean - WHEELIE_STEADYING * spin
            }
            _ if spin * lean.signum() < LEAN_SPIN => LEAN_TORQUE * lean,
            _ => 0.0,
        };
        self.rider.lean_towards(lean * self.facing);
        if self.rider.is_seated() { physics.apply_torque(self.frame, torque) } else { Ok(()) }
    }

    /// Holds both wheels.
    pub fn park(&self, physics: &mut Physics) -> Result<()> {
        self.axles.into_iter().try_for_each(|axle| physics.set_motor(axle, 0.0, BRAKE_TORQUE / 2.0))
    }

    /// Draws the frame and the rider. The world draws the wheels.
    pub fn show(&self, cx: &mut Context, physics: &Physics, fraction: f64) -> Result<()> {
        let (curr, angle) = physics.pose_at(self.frame, fraction)?;
        let axle = |wheel: usize| -> Result<Point> {
            let offset = (physics.pose_at(self.wheels[wheel], fraction)?.0 - curr).rotate(-angle);
            Ok(Point::new(offset.x * self.facing, offset.y))
        };
        let [rear, front] = self.rear_and_front();
        let fields = Fields { curr, angle, facing: self.facing, rear_axle: axle(rear)?, front_axle: axle(front)? };
        cx.publish(self.entities[2], &fields)?;
        self.rider.show(cx, physics, self.facing, fraction)
    }
}
