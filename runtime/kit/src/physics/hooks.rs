//! Which of the solver's contacts count: groups, one-way shapes, and the joins between pieces of ground.

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::prelude::*;

use super::index::ColliderIndex;
use super::layers::{ColliderTag, can_meet};

/// How deep a body may graze a corner, in pixels, before the corner stops it.
const GRAZE_DEPTH: f32 = 0.75;
/// The sine of the steepest approach that is a graze.
const GRAZE_SINE: f32 = 0.55;
/// How deep in a one-way shape a body is, in pixels, while it has not yet come through.
const STRADDLE_DEPTH: f32 = 2.0;
/// The cosine of the steepest face of a one-way shape that is solid.
pub(super) const ONE_WAY_COSINE: f32 = 0.5;
/// A face is inside the ground if the point this many pixels out from it is.
const JOIN_PROBE: f32 = 0.5;
/// How far outside a piece of ground, in pixels, still counts as inside.
const JOIN_TOLERANCE: f32 = 0.05;

pub(super) struct ContactRules<'a> {
    pub index: &'a ColliderIndex,
}

/// The direction that the solid side of a line or a one-way shape faces. `None` if it is solid all round.
pub(super) fn solid_side(collider: &Collider) -> Option<Vector> {
    let local = match collider.shape().as_segment() {
        Some(segment) => -(segment.b - segment.a).perp().normalize(),
        None if ColliderTag::of(collider).is_one_way => Vector::NEG_Y,
        None => return None,
    };
    Some(collider.position().rotation * local)
}

/// Whether `platform` is one-way, and the middle of `other` has not passed its solid side.
fn is_behind(platform: &Collider, other: &Collider, bodies: &RigidBodySet) -> bool {
    let Some(body) = other.parent() else { return false };
    let middle = || platform.position().inverse_transform_point(bodies[body].center_of_mass());
    match platform.shape().as_segment() {
        Some(segment) => (segment.b - segment.a).perp_dot(middle() - segment.a) > 0.0,
        None if ColliderTag::of(platform).is_one_way => {
            platform.shape().intersects_local_ray(&Ray::new(middle(), Vector::NEG_Y), f32::MAX)
        }
        None => false,
    }
}

/// The least and greatest distance along a direction of a convex collider's points.
fn projection(collider: &Collider, direction: Vector) -> Option<(f32, f32)> {
    let shape = collider.shape().as_support_map()?;
    let reach = |towards: Vector| shape.support_point(collider.position(), towards).dot(direction);
    Some((reach(-direction), reach(direction)))
}

/// Whether `ground` lies ahead of `slider` and level with its sole. The solver's sweep would stop a fast one there.
fn is_level_ahead(ground: &Collider, slider: &Collider, bodies: &RigidBodySet) -> Option<bool> {
    let is_sliding = bodies[ground.parent()?].is_fixed() && slider.shape().as_ball().is_none();
    let forward = bodies[slider.parent()?].linvel().try_normalize().filter(|_| is_sliding)?;
    let is_ahead = projection(ground, forward)?.0 > projection(slider, forward)?.1 - JOIN_TOLERANCE;
    let (own, theirs) = (projection(slider, forward.perp())?, projection(ground, forward.perp())?);
    let overlap = (own.1 - theirs.0).min(theirs.1 - own.0);
    Some(is_ahead && overlap.abs() < GRAZE_DEPTH.min((own.1 - own.0) / 4.0))
}

impl ContactRules<'_> {
    /// Whether all of a contact is on a face of fixed ground that other ground covers: the join between two tiles.
    fn is_on_join(&self, pair: &ContactModificationContext) -> bool {
        let Some(contacts) = pair.rigid() else { return false };
        let (first, second) = (&pair.colliders[pair.collider1], &pair.colliders[pair.collider2]);
        let is_first = pair.rigid_body1.is_some_and(|body| pair.bodies[body].is_fixed());
        if !is_first && !pair.rigid_body2.is_some_and(|body| pair.bodies[body].is_fixed()) {
            return false;
        }
        let (visitor, outward) = if is_first { (second, *contacts.normal) } else { (first, -*contacts.normal) };
        let is_covered = |point: Vector| {
            let area = Aabb::from_half_extents(point, Vector::splat(JOIN_TOLERANCE));
            self.index.fixed_in(pair.colliders, area).any(|ground| {
                // What can be passed from below covers only what is beside it.
                let blocks = solid_side(ground).is_none_or(|side| side.dot(outward).abs() < ONE_WAY_COSINE);
                let distance = || ground.shape().distance_to_point(ground.position(), point, true);
                blocks && !ground.is_sensor() && can_meet(ground, visitor) && distance() <= JOIN_TOLERANCE
            })
        };
        let mut points = contacts.solver_contacts.iter().map(|it| if is_first { it.anchor1 } else { it.anchor2 });
        points.all(|point| is_covered(point + outward * JOIN_PROBE))
    }
}

impl PhysicsHooks for ContactRules<'_> {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let (a, b) = (&pair.colliders[pair.collider1], &pair.colliders[pair.collider2]);
        let lets_by = |a, b| is_behind(a, b, pair.bodies) || is_level_ahead(a, b, pair.bodies) == Some(true);
        (can_meet(a, b) && !lets_by(a, b) && !lets_by(b, a)).then(SolverFlags::default)
    }

    fn filter_intersection_pair(&self, pair: &PairFilterContext) -> bool {
        can_meet(&pair.colliders[pair.collider1], &pair.colliders[pair.collider2])
    }

    fn modify_solver_contacts(&self, pair: &mut ContactModificationContext) {
        let colliders = [pair.collider1, pair.collider2].map(|collider| &pair.colliders[collider]);
        let velocity = |body: Option<RigidBodyHandle>| body.map_or(Vector::ZERO, |body| pair.bodies[body].linvel());
        let closing = velocity(pair.rigid_body1) - velocity(pair.rigid_body2);
        let is_on_join = self.is_on_join(pair);
        let Some(contacts) = pair.rigid_mut() else { return };

        let is_open = |collider: &Collider, outward: Vector| {
            let side = solid_side(collider).filter(|_| ColliderTag::of(collider).is_one_way);
            side.is_some_and(|side| side.dot(outward) < ONE_WAY_COSINE)
        };
        let is_on_open_face = is_open(colliders[0], *contacts.normal) || is_open(colliders[1], -*contacts.normal);
        let is_one_way = colliders.iter().any(|collider| solid_side(collider).is_some());
        if is_one_way && is_coming_through(contacts, closing, is_on_open_face)
            || is_on_open_face
            || is_on_join
            || is_graze(contacts, colliders.map(|collider| collider.shape().shape_type()), closing)
        {
            contacts.solver_contacts.clear();
        }
    }
}

/// Whether a body that came from a one-way shape's open side still straddles it.
/// The solver would throw it the rest of the way.
fn is_coming_through(contacts: &mut ModifiableManifold, closing: Vector, is_on_open_face: bool) -> bool {
    // What the pair remembers. It starts as `UNSEEN` whenever the body's middle crosses to the solid side.
    const UNSEEN: u32 = 0;
    const THROUGH: u32 = 1;
    const CLEAR: u32 = 2;
    let straddles = contacts.manifold.points.iter().any(|point| point.dist < -STRADDLE_DEPTH);
    let is_leaving = closing.dot(*contacts.normal) < 0.0;
    let state = *contacts.user_data;
    let is_through = straddles && (is_on_open_face || state == THROUGH || state == UNSEEN && is_leaving);
    *contacts.user_data = if is_through { THROUGH } else { CLEAR };
    is_through
}

/// A wheel that rolls from one piece of ground to the next grazes the next one's corner, and would bump there.
fn is_graze(contacts: &ModifiableManifold, shapes: [ShapeType; 2], closing: Vector) -> bool {
    let Some(point) = contacts.manifold.points.first() else { return false };
    let feature = match shapes {
        [ShapeType::Ball, _] => point.fid2,
        [_, ShapeType::Ball] => point.fid1,
        _ => return false,
    };
    let approach = closing.dot(*contacts.normal);
    feature.is_vertex() && point.dist > -GRAZE_DEPTH && approach > 0.0 && approach < GRAZE_SINE * closing.length()
}
