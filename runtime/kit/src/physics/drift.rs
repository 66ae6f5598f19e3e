//! Keeps slow bodies moving, which the solver would put to sleep or lose to rounding.

use std::collections::BTreeMap;

use footlight::Vector;
use rapier2d::math::{Pose, Vector as Vec2};
use rapier2d::prelude::{RigidBody, RigidBodySet};

use super::{BodyId, units};

/// Slower than these, in pixels and radians a second, a body may sleep even if nothing slows it.
const MIN_SPEED: f32 = 0.02;
const MIN_SPIN: f32 = 0.002;
/// A velocity that changes by less than this share in a step is motion, and not the jitter of a body at rest.
const STEADY_CHANGE: f32 = 0.1;
/// Within this many pixels of the origin, 32 bits are precise enough.
const PRECISE_RANGE: f32 = 4096.0;

/// A body as it was before a step.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    pub body: BodyId,
    pub pose: Pose,
    center: Vec2,
    velocity: Vec2,
    spin: f32,
}

impl Snapshot {
    pub fn of(id: BodyId, body: &RigidBody) -> Self {
        let pose = *body.position();
        let center = pose.transform_point(body.local_center_of_mass());
        Self { body: id, pose, center, velocity: body.linvel(), spin: body.angvel() }
    }

    fn is_steady(&self, body: &RigidBody) -> bool {
        let (speed, spin) = (body.linvel().length(), body.angvel().abs());
        speed > MIN_SPEED && body.linvel().distance(self.velocity) < STEADY_CHANGE * speed
            || spin > MIN_SPIN && (body.angvel() - self.spin).abs() < STEADY_CHANGE * spin
    }
}

/// What far bodies have moved that their 32-bit positions cannot hold.
#[derive(Default)]
pub(super) struct Drift {
    remainders: BTreeMap<BodyId, Vector>,
}

impl Drift {
    /// Corrects the bodies after a step of some seconds, which the solver took in some substeps.
    pub fn correct(&mut self, bodies: &mut RigidBodySet, before: &[Snapshot], secs: f32, substeps: usize) {
        let old_remainders = std::mem::take(&mut self.remainders);
        for snapshot in before {
            let handle = snapshot.body.handle();
            let Some(body) = bodies.get(handle).filter(|body| body.is_enabled()) else { continue };
            if body.activation().time_since_can_sleep > 0.0 && snapshot.is_steady(body) {
                bodies[handle].activation_mut().time_since_can_sleep = 0.0;
            }

            let body = &bodies[handle];
            let center = body.position().transform_point(body.local_center_of_mass());
            if center.abs().max_element() < PRECISE_RANGE {
                continue;
            }
            // Each substep moves by the velocity at its end.
            let lag = (substeps - 1) as f32 / (2 * substeps) as f32;
            let travel = units::to_vector(body.linvel().lerp(snapshot.velocity, lag)) * f64::from(secs);
            let travel = travel + old_remainders.get(&snapshot.body).copied().unwrap_or_default();
            let (x, x_left) = exact_coordinate(snapshot.center.x, center.x, travel.x, substeps);
            let (y, y_left) = exact_coordinate(snapshot.center.y, center.y, travel.y, substeps);
            if Vec2::new(x, y) != center {
                let translation = body.translation() + (Vec2::new(x, y) - center);
                bodies[handle].set_translation(translation, false);
            }
            self.remainders.insert(snapshot.body, Vector::new(x_left, y_left));
        }
    }
}

/// Where a body is along one axis, and what is left over. That is `travel` from `start`, unless the solver's `end`
/// differs by more than its rounding explains: then something has stopped the body.
fn exact_coordinate(start: f32, end: f32, travel: f64, substeps: usize) -> (f32, f64) {
    let exact = f64::from(start) + travel;
    let rounding = f64::from(end.abs().next_up() - end.abs()) * (substeps as f64 / 2.0 + 1.0);
    if end.abs() < PRECISE_RANGE || (f64::from(end) - exact).abs() > rounding {
        return (end, 0.0);
    }
    (exact as f32, exact - f64::from(exact as f32))
}
