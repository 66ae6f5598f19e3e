//! Which bodies touch.

use footlight::{Point, Vector};
use rapier2d::math::Vector as Vec2;
use rapier2d::parry::query::TrackedContact;
use rapier2d::prelude::{ColliderHandle, ContactData, ContactPair, PhysicsWorld};

use super::{BodyId, units};

/// The gap, in pixels, under which two bodies touch even if neither presses on the other.
const TOUCH_GAP: f32 = 0.3;

/// Two bodies that touched in the last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    bodies: [BodyId; 2],
    point: Point,
    normal: Vector,
    impulse: f64,
    is_new: bool,
}

impl Contact {
    /// The two bodies.
    pub fn bodies(&self) -> [BodyId; 2] {
        self.bodies
    }

    /// What `body` touches, if it is one of the two.
    pub fn other(&self, body: BodyId) -> Option<BodyId> {
        let [a, b] = self.bodies;
        (a == body).then_some(b).or((b == body).then_some(a))
    }

    /// The same contact with `body` first, if it is one of the two. The normal then points away from that.
    pub fn seen_from(&self, body: BodyId) -> Option<Self> {
        let bodies = [body, self.other(body)?];
        Some(Self { bodies, normal: if bodies == self.bodies { self.normal } else { -self.normal }, ..*self })
    }

    /// Where they touch. With a sensor, it is the other body's position.
    pub fn point(&self) -> Point {
        self.point
    }

    /// The direction in which the first body pushes the second. With a sensor, it is zero.
    pub fn normal(&self) -> Vector {
        self.normal
    }

    /// How hard they pushed each other: mass times the change of speed.
    pub fn impulse(&self) -> f64 {
        self.impulse
    }

    /// Whether they were apart in the step before.
    pub fn is_new(&self) -> bool {
        self.is_new
    }
}

/// The contacts of the last two steps, each in the order of their bodies.
#[derive(Default)]
pub(super) struct Contacts {
    pub now: Vec<Contact>,
    before: Vec<Contact>,
}

impl Contacts {
    pub fn is_empty(&self) -> bool {
        self.now.is_empty() && self.before.is_empty()
    }

    pub fn begin(&mut self) {
        std::mem::swap(&mut self.now, &mut self.before);
        self.now.clear();
    }

    /// Adds those of one slice of the step.
    pub fn gather(&mut self, world: &PhysicsWorld) {
        self.now.extend(world.narrow_phase.contact_pairs().filter_map(|pair| solid(world, pair)));
        let overlaps = world.narrow_phase.intersection_pairs().filter(|&(.., overlaps)| overlaps);
        self.now.extend(overlaps.filter_map(|(a, b, _)| sensed(world, a, b)));
    }

    /// Adds a contact that the solver does not know of. The first body pushes the second along `normal`.
    pub fn add(&mut self, bodies: [BodyId; 2], point: Point, normal: Vector, impulse: f64) {
        self.now.push(Contact { bodies, point, normal, impulse, is_new: false });
    }

    pub fn add_sensed(&mut self, world: &PhysicsWorld, a: ColliderHandle, b: ColliderHandle) {
        self.now.extend(sensed(world, a, b));
    }

    /// What a body touches.
    pub fn partners_of(&self, body: BodyId) -> impl Iterator<Item = BodyId> {
        self.now.iter().filter_map(move |contact| contact.other(body))
    }

    /// Leaves one contact for each pair of bodies: the hardest, with the impulse of all.
    pub fn finish(&mut self) {
        for contact in &mut self.now {
            if contact.bodies[0] > contact.bodies[1] {
                contact.bodies.reverse();
                contact.normal = -contact.normal;
            }
            contact.is_new = !holds(&self.before, contact.bodies);
        }
        self.now.sort_by(|a, b| a.bodies.cmp(&b.bodies).then(b.impulse.total_cmp(&a.impulse)));
        self.now.dedup_by(|again, kept| {
            kept.impulse += if again.bodies == kept.bodies { again.impulse } else { 0.0 };
            again.bodies == kept.bodies
        });
    }

    pub fn ended(&self) -> impl Iterator<Item = [BodyId; 2]> {
        self.before.iter().map(|contact| contact.bodies).filter(|&bodies| !holds(&self.now, bodies))
    }

    pub fn touch(&self, a: BodyId, b: BodyId) -> bool {
        holds(&self.now, [a.min(b), a.max(b)])
    }
}

fn holds(contacts: &[Contact], bodies: [BodyId; 2]) -> bool {
    contacts.binary_search_by_key(&bodies, |contact| contact.bodies).is_ok()
}

fn owner(world: &PhysicsWorld, collider: ColliderHandle) -> Option<BodyId> {
    world.colliders.get(collider).filter(|collider| collider.is_enabled())?.parent().map(BodyId::of)
}

fn solid(world: &PhysicsWorld, pair: &ContactPair) -> Option<Contact> {
    let mut manifolds = pair.manifolds().iter().filter(|manifold| !manifold.data.solver_contacts.is_empty());
    let touches = |point: &&TrackedContact<ContactData>| point.dist < TOUCH_GAP || point.data.impulse > 0.0;
    let manifold = manifolds.find(|manifold| manifold.points.iter().any(|point| touches(&point)))?;
    // Two faces touch at both ends of what they share.
    let points = || manifold.points.iter().filter(touches).map(|point| point.local_p1);
    let middle = points().sum::<Vec2>() / points().count() as f32;
    let on_part = manifold.subshape_pos1().map_or(middle, |part| part.transform_point(middle));
    Some(Contact {
        bodies: [owner(world, pair.collider1)?, owner(world, pair.collider2)?],
        point: units::to_point(world.colliders.get(pair.collider1)?.position().transform_point(on_part)),
        normal: units::to_vector(manifold.data.normal),
        impulse: pair.total_impulse_magnitude().into(),
        is_new: false,
    })
}

fn sensed(world: &PhysicsWorld, a: ColliderHandle, b: ColliderHandle) -> Option<Contact> {
    let bodies = [owner(world, a)?, owner(world, b)?];
    let visitor = &world.colliders[if world.colliders[a].is_sensor() { b } else { a }];
    let point = units::to_point(visitor.translation());
    Some(Contact { bodies, point, normal: Vector::ZERO, impulse: 0.0, is_new: false })
}
