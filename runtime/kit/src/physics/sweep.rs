//! Finds what fast bodies would jump over between two steps.
//!
//! The solver sweeps a fast body against fixed and kinematic ones. It does not sweep two dynamic bodies against each
//! other, nor a fast kinematic body, nor anything against a sensor.

use rapier2d::math::{Pose, Vector as Vec2};
use rapier2d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier2d::parry::query::{ShapeCastOptions, cast_shapes};
use rapier2d::prelude::{Collider, ColliderHandle, PhysicsWorld, RigidBodyHandle};

use super::index::ColliderIndex;
use super::layers::can_meet;

/// A kinematic body that the game moves more pixels than this in one step has jumped, and not swept the way.
const MAX_KINEMATIC_SWEEP: f32 = 200.0;

/// A collider that goes in a straight line.
#[derive(Clone, Copy)]
struct Sweep<'a> {
    handle: ColliderHandle,
    collider: &'a Collider,
    start: Pose,
    travel: Vec2,
}

impl Sweep<'_> {
    /// Half of its least width.
    fn thickness(&self) -> f32 {
        self.collider.shape().ccd_thickness()
    }

    /// Whether it could jump over something as thin and as fast as itself.
    fn is_fast(&self) -> bool {
        self.travel.length() > self.thickness() / 2.0
    }

    fn bounds(&self) -> Aabb {
        let start = self.collider.shape().compute_aabb(&self.start);
        start.merged(&start.translated(self.travel))
    }

    /// Whether the two start apart, and meet so fast that a test of their ends alone may miss it.
    fn crosses(&self, other: &Self) -> bool {
        let closing = (self.travel - other.travel).length();
        if closing <= (self.thickness() + other.thickness()) / 2.0 || !can_meet(self.collider, other.collider) {
            return false;
        }
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let (own, theirs) = (self.collider.shape(), other.collider.shape());
        let hit = cast_shapes(&self.start, self.travel, own, &other.start, other.travel, theirs, options);
        matches!(hit, Ok(Some(hit)) if hit.time_of_impact > 0.0)
    }
}

/// The pairs of colliders that cross, among those that `is_wanted` accepts.
///
/// `motion_of` gives how far a body starts from where it is now, and how far it travels.
fn crossing_pairs(
    world: &PhysicsWorld,
    index: &ColliderIndex,
    moving: impl Iterator<Item = RigidBodyHandle>,
    motion_of: impl Fn(RigidBodyHandle) -> (Vec2, Vec2),
    is_wanted: impl Fn(&Collider, &Collider) -> bool,
) -> Vec<[ColliderHandle; 2]> {
    let sweep_of = |handle: ColliderHandle| {
        let collider = &world.colliders[handle];
        let (offset, travel) = collider.parent().map(&motion_of).unwrap_or_default();
        Sweep { handle, collider, start: Pose::from_translation(offset) * *collider.position(), travel }
    };
    let colliders = moving.flat_map(|body| world.bodies[body].colliders()).map(|&handle| sweep_of(handle));
    let mut fast: Vec<_> = colliders.filter(Sweep::is_fast).map(|sweep| (sweep.bounds(), sweep)).collect();
    fast.sort_by(|a, b| a.0.mins.x.total_cmp(&b.0.mins.x));

    let mut pairs = Vec::new();
    for (at, (bounds, sweep)) in fast.iter().enumerate() {
        let slow = index.find_in(world, *bounds).into_iter().map(|(handle, _)| sweep_of(handle));
        let later = fast[at + 1..].iter().take_while(|(other, _)| other.mins.x <= bounds.maxs.x);
        let later = later.filter(|(other, _)| other.intersects(bounds)).map(|&(_, other)| other);
        for other in slow.filter(|other| !other.is_fast()).chain(later) {
            if is_wanted(sweep.collider, other.collider) && sweep.crosses(&other) {
                pairs.push([sweep.handle, other.handle]);
            }
        }
    }
    pairs
}

/// Has the solver look ahead for the moving bodies that are about to cross, and returns them.
/// It does not do so for all, because looking ahead also stops a body at corners that it would have missed.
pub(super) fn predict_collisions(world: &mut PhysicsWorld, index: &ColliderIndex) -> Vec<RigidBodyHandle> {
    let secs = world.integration_parameters.dt;
    let travel_of = |body: RigidBodyHandle| {
        let body = &world.bodies[body];
        let travel = body.linvel() * secs;
        if body.is_kinematic() && travel.length() > MAX_KINEMATIC_SWEEP { Vec2::ZERO } else { travel }
    };
    let is_wanted = |a: &Collider, b: &Collider| {
        let (Some(first), Some(second)) = (a.parent(), b.parent()) else { return false };
        let is_unswept = |own: RigidBodyHandle, other: RigidBodyHandle| {
            world.bodies[own].is_dynamic() && (world.bodies[other].is_dynamic() || travel_of(other) != Vec2::ZERO)
        };
        let passes = world.impulse_joints.joints_between(first, second).any(|(_, it)| !it.data.contacts_enabled);
        !a.is_sensor() && !b.is_sensor() && !passes && (is_unswept(first, second) || is_unswept(second, first))
    };
    let moving = world.bodies.iter().filter(|(_, body)| body.is_enabled() && body.linvel() != Vec2::ZERO);
    let moving = moving.map(|(handle, _)| handle);
    let pairs = crossing_pairs(world, index, moving, |body| (Vec2::ZERO, travel_of(body)), is_wanted);

    // The solver sweeps a body against where a bat ends up, so it would stop one that the bat drives at the bat's back.
    let mut bodies = in_path_of_fast_kinematics(world, index, travel_of);
    for &body in &bodies {
        world.bodies[body].enable_ccd(false);
    }
    for handle in pairs.into_iter().flatten() {
        let Some(body) = world.colliders[handle].parent() else { continue };
        let travel = world.bodies[body].linvel().length() * secs;
        world.bodies[body].set_soft_ccd_prediction(travel);
        let bounds = world.colliders[handle].compute_broad_phase_aabb(&world.integration_parameters, &world.bodies);
        world.broad_phase.set_aabb(&world.integration_parameters, handle, bounds);
        bodies.push(body);
    }
    bodies
}

fn in_path_of_fast_kinematics(
    world: &PhysicsWorld,
    index: &ColliderIndex,
    travel_of: impl Fn(RigidBodyHandle) -> Vec2,
) -> Vec<RigidBodyHandle> {
    let mut bodies = Vec::new();
    for (body, kinematic) in world.bodies.iter().filter(|(_, body)| body.is_kinematic() && body.linvel() != Vec2::ZERO)
    {
        for &handle in kinematic.colliders() {
            let collider = &world.colliders[handle];
            let sweep = Sweep { handle, collider, start: *collider.position(), travel: travel_of(body) };
            if sweep.is_fast() {
                bodies.extend(index.find_in(world, sweep.bounds()).into_iter().filter_map(|(_, it)| it.parent()));
            }
        }
    }
    bodies.retain(|&body| world.bodies[body].is_dynamic());
    bodies
}

/// Undoes [`predict_collisions`].
pub(super) fn stop_predicting(world: &mut PhysicsWorld, bodies: Vec<RigidBodyHandle>) {
    for body in bodies {
        let body = &mut world.bodies[body];
        body.set_soft_ccd_prediction(0.0);
        body.enable_ccd(body.is_dynamic());
    }
}

/// The pairs with a sensor in them that crossed in the last step. `travel_of` gives how far a body went in it.
pub(super) fn sensor_crossings(
    world: &PhysicsWorld,
    index: &ColliderIndex,
    moved: impl Iterator<Item = RigidBodyHandle>,
    travel_of: impl Fn(RigidBodyHandle) -> Vec2,
) -> Vec<[ColliderHandle; 2]> {
    let motion_of = |body: RigidBodyHandle| match travel_of(body) {
        travel if world.bodies[body].is_kinematic() && travel.length() > MAX_KINEMATIC_SWEEP => Default::default(),
        travel => (-travel, travel),
    };
    crossing_pairs(world, index, moved, motion_of, |a, b| a.is_sensor() || b.is_sensor())
}
