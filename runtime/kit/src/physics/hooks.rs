//! Which contacts count: groups, one-sided lines and seams.

use rapier2d::prelude::*;

/// How deep a ball may graze a corner, in pixels, before the corner stops it.
const GRAZE_DEPTH: f32 = 0.75;
/// The sine of the steepest approach that is a graze.
const GRAZE_SINE: f32 = 0.55;
/// How deep in a line a body is, in pixels, while it has not yet come through.
const STRADDLE_DEPTH: f32 = 2.0;

pub struct ContactRules;

fn share_group(pair: &PairFilterContext) -> bool {
    let group = pair.colliders[pair.collider1].user_data;
    group != 0 && group == pair.colliders[pair.collider2].user_data
}

/// Whether `line` is a line, and the middle of `other` is on its open side.
fn is_behind(line: &Collider, other: &Collider, bodies: &RigidBodySet) -> bool {
    let (Some(segment), Some(body)) = (line.shape().as_segment(), other.parent()) else { return false };
    let middle = line.position().inverse_transform_point(bodies[body].center_of_mass());
    (segment.b - segment.a).perp_dot(middle - segment.a) > 0.0
}

impl PhysicsHooks for ContactRules {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let (a, b) = (&pair.colliders[pair.collider1], &pair.colliders[pair.collider2]);
        let passes = share_group(pair) || is_behind(a, b, pair.bodies) || is_behind(b, a, pair.bodies);
        (!passes).then(SolverFlags::default)
    }

    fn filter_intersection_pair(&self, pair: &PairFilterContext) -> bool {
        !share_group(pair)
    }

    fn modify_solver_contacts(&self, pair: &mut ContactModificationContext) {
        let shapes = [pair.collider1, pair.collider2].map(|collider| pair.colliders[collider].shape().shape_type());
        let velocity = |body: Option<RigidBodyHandle>| body.map_or(Vector::ZERO, |body| pair.bodies[body].linvel());
        let closing = velocity(pair.rigid_body1) - velocity(pair.rigid_body2);
        if let Some(contacts) = pair.rigid_mut()
            && (shapes.contains(&ShapeType::Segment) && is_coming_through(contacts, closing)
                || is_graze(contacts, shapes, closing))
        {
            contacts.solver_contacts.clear();
        }
    }
}

/// Whether a body that came from a line's open side still straddles it. The line would throw it the rest of the way.
fn is_coming_through(contacts: &mut ModifiableManifold, closing: Vector) -> bool {
    // What the pair remembers. It starts as `UNSEEN` whenever the body's middle crosses to the solid side.
    const UNSEEN: u32 = 0;
    const THROUGH: u32 = 1;
    const CLEAR: u32 = 2;
    let straddles = contacts.manifold.points.iter().any(|point| point.dist < -STRADDLE_DEPTH);
    let is_leaving = closing.dot(*contacts.normal) < 0.0;
    let is_through = straddles && (*contacts.user_data == THROUGH || *contacts.user_data == UNSEEN && is_leaving);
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
