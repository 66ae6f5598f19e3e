//! Rigid bodies, in pixels. The solver is rapier.

mod body;
mod character;
mod collider;
mod contact;
mod drift;
mod hooks;
mod index;
mod joint;
mod layers;
mod markup;
mod motion;
#[cfg(feature = "tiled")]
mod pieces;
mod placement;
mod query;
mod step;
mod sweep;
mod units;
mod visuals;

use std::collections::BTreeMap;
use std::fmt;

use footlight::{Error, Result, Vector};
use rapier2d::prelude::{self as rapier, ColliderHandle, PhysicsWorld, Pose, RigidBody, RigidBodyBuilder};

pub use self::body::{Body, BodyId};
use self::character::Character;
pub use self::character::Surroundings;
pub use self::collider::Collider;
pub use self::contact::Contact;
use self::contact::Contacts;
use self::drift::{Drift, Snapshot};
use self::index::ColliderIndex;
pub use self::joint::{Joint, JointId};
use self::layers::Layers;
pub(crate) use self::markup::MarkupPhysics;
#[cfg(feature = "tiled")]
pub(crate) use self::pieces::{Piece, PieceKey};
pub use self::query::{Hit, Query};
use self::visuals::Visual;

/// The solver's tolerances are made for things about a metre long.
const PIXELS_PER_METRE: f32 = 50.0;
/// The default pull of gravity.
pub(crate) const GRAVITY: Vector = Vector::new(0.0, 900.0);

/// A world of bodies. The same calls give the same motion on every machine.
///
/// ```
/// # use footlight::prelude::*;
/// # use footlight_kit::{Body, Collider, Physics};
/// let mut physics = Physics::new();
/// let floor = physics.add(Body::fixed(Collider::rectangle(400.0, 20.0)).at(Point::new(0.0, 110.0)))?;
/// let ball = physics.add(Body::dynamic(Collider::circle(10.0)))?;
/// for _ in 0..60 {
///     physics.step(1.0 / 60.0)?; // A game does this in `Game::update`.
/// }
/// assert!(physics.are_touching(ball, floor));
/// # Ok::<(), Error>(())
/// ```
pub struct Physics {
    world: Box<PhysicsWorld>,
    /// What a joint to the world holds on to.
    ground: BodyId,
    characters: BTreeMap<BodyId, Character>,
    contacts: Contacts,
    index: ColliderIndex,
    layers: Layers,
    drift: Drift,
    has_had_sensor: bool,
    is_frozen: bool,
    /// The bodies that moved in the last step as they were before it, in the order of their ids.
    previous: Vec<Snapshot>,
    /// Where kinematic bodies are to be after the next step.
    targets: Vec<(BodyId, Pose)>,
    /// The bodies that have a force on them for the next step.
    pushed: Vec<BodyId>,
    visuals: BTreeMap<BodyId, Visual>,
}

impl Default for Physics {
    fn default() -> Self {
        Self::new()
    }
}

impl Physics {
    /// An empty world, whose gravity is 900 pixels a second squared, downwards.
    pub fn new() -> Self {
        let mut world = Box::new(PhysicsWorld::new());
        world.gravity = [GRAVITY.x as f32, GRAVITY.y as f32].into();
        world.integration_parameters.length_unit = PIXELS_PER_METRE;
        Self {
            ground: BodyId::of(world.insert_body(RigidBodyBuilder::fixed())),
            world,
            characters: BTreeMap::new(),
            contacts: Contacts::default(),
            index: ColliderIndex::default(),
            layers: Layers::default(),
            drift: Drift::default(),
            has_had_sensor: false,
            is_frozen: false,
            previous: Vec::new(),
            targets: Vec::new(),
            pushed: Vec::new(),
            visuals: BTreeMap::new(),
        }
    }

    /// The acceleration of a falling body.
    pub fn gravity(&self) -> Vector {
        units::to_vector(self.world.gravity)
    }

    /// Sets the acceleration of a falling body.
    pub fn set_gravity(&mut self, gravity: Vector) -> Result<()> {
        self.world.gravity = units::vector("gravity", gravity)?;
        self.world.wake_up_all(true);
        Ok(())
    }

    /// Whether steps do nothing.
    pub fn is_frozen(&self) -> bool {
        self.is_frozen
    }

    /// Stops the world, or lets it run on. Bodies keep their speeds.
    pub fn set_frozen(&mut self, is_frozen: bool) {
        self.is_frozen = is_frozen;
    }

    /// Adds a body.
    pub fn add(&mut self, body: Body) -> Result<BodyId> {
        let mut rigid = RigidBodyBuilder::dynamic().pose(units::pose(body.position, body.angle)?).build();
        let velocity = units::vector("a velocity", body.velocity)?;
        let collider = body.build_collider(&mut self.layers)?;
        body.configure(&mut rigid, collider.as_ref())?;
        if body.climbing().is_none() {
            rigid.set_linvel(velocity, true);
        }
        let id = BodyId::of(self.world.insert_body(rigid));
        if let Some(collider) = collider {
            self.attach(id, collider);
        }
        if let Some(climbing) = body.climbing() {
            self.characters.insert(id, Character::new(climbing, body.position, body.velocity));
        }
        Ok(id)
    }

    /// Gives a body another's kind, outline and material. It keeps its own place, speed and joints.
    pub fn reshape(&mut self, id: BodyId, like: Body) -> Result<()> {
        let (position, velocity) = (self.position(id)?, self.velocity(id)?);
        let collider = like.build_collider(&mut self.layers)?;
        like.configure(self.body_mut(id)?, collider.as_ref())?;
        while let Some(&old) = self.body(id)?.colliders().first() {
            self.detach(old);
        }
        if let Some(collider) = collider {
            self.attach(id, collider);
        }
        let PhysicsWorld { bodies, colliders, .. } = &mut *self.world;
        bodies[id.handle()].recompute_mass_properties_from_colliders(colliders);
        self.visuals.entry(id).and_modify(Visual::invalidate);

        if let Some(climbing) = like.climbing() {
            self.body_mut(id)?.set_vels(Default::default(), true);
            self.characters.entry(id).or_insert(Character::new(climbing, position, velocity)).climbing = climbing;
        } else if self.characters.remove(&id).is_some() {
            self.set_velocity(id, velocity)?;
        }
        Ok(())
    }

    /// Removes a body and its joints, if it is still there. What showed it stays.
    pub fn remove(&mut self, body: BodyId) {
        for &collider in self.world.bodies.get(body.handle()).map(RigidBody::colliders).unwrap_or_default() {
            self.index.remove(collider);
        }
        self.world.remove_body(body.handle());
        self.characters.remove(&body);
        self.visuals.remove(&body);
    }

    fn attach(&mut self, body: BodyId, collider: rapier::Collider) -> ColliderHandle {
        self.has_had_sensor |= collider.is_sensor();
        let handle = self.world.insert_collider(collider, Some(body.handle()));
        self.index.update(handle, &self.world.colliders[handle], self.world.bodies[body.handle()].is_fixed());
        handle
    }

    fn detach(&mut self, collider: ColliderHandle) {
        if self.world.remove_collider(collider).is_some() {
            self.index.remove(collider);
        }
    }

    /// Puts a body and its colliders somewhere, where queries find them at once.
    fn set_pose(&mut self, body: BodyId, pose: Pose) -> Result<()> {
        self.body_mut(body)?.set_position(pose, true);
        let PhysicsWorld { bodies, colliders, .. } = &mut *self.world;
        let body = &bodies[body.handle()];
        for &handle in body.colliders() {
            let collider = &mut colliders[handle];
            collider.set_position(pose * collider.position_wrt_parent().copied().unwrap_or(Pose::IDENTITY));
            self.index.update(handle, collider, body.is_fixed());
        }
        Ok(())
    }

    /// Whether a body is still there.
    pub fn contains(&self, body: BodyId) -> bool {
        self.body(body).is_ok()
    }

    /// Whether a body is one that falls and is pushed.
    pub fn is_dynamic(&self, body: BodyId) -> bool {
        self.body(body).is_ok_and(RigidBody::is_dynamic)
    }

    /// Whether a body is one that only the game moves.
    fn is_kinematic(&self, body: BodyId) -> bool {
        self.body(body).is_ok_and(RigidBody::is_kinematic) && !self.characters.contains_key(&body)
    }

    /// Whether a body takes part.
    pub fn is_active(&self, body: BodyId) -> Result<bool> {
        Ok(self.body(body)?.is_enabled())
    }

    /// Takes a body out of play, so that it neither moves nor touches, or brings it back.
    pub fn set_active(&mut self, body: BodyId, is_active: bool) -> Result<()> {
        if self.is_active(body)? != is_active {
            self.wake_neighbours(body)?;
            self.body_mut(body)?.set_enabled(is_active);
        }
        Ok(())
    }

    /// Every pair of bodies that touched in the last step. A pair is here for as long as it touches.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts.now
    }

    /// The pairs that parted in the last step.
    pub fn ended_contacts(&self) -> impl Iterator<Item = [BodyId; 2]> {
        self.contacts.ended()
    }

    /// Whether two bodies touched in the last step.
    pub fn are_touching(&self, a: BodyId, b: BodyId) -> bool {
        self.contacts.touch(a, b)
    }

    /// Wakes what rests on a body that is about to move or vanish.
    fn wake_neighbours(&mut self, body: BodyId) -> Result<()> {
        self.body(body)?;
        for other in self.contacts.partners_of(body) {
            if self.world.bodies.get(other.handle()).is_some_and(RigidBody::is_sleeping) {
                self.world.wake_up(other.handle(), true);
            }
        }
        Ok(())
    }

    fn body(&self, body: BodyId) -> Result<&RigidBody> {
        self.world.bodies.get(body.handle()).ok_or_else(removed)
    }

    /// A body's first collider. Only a tile map has more.
    fn collider(&self, body: BodyId) -> Result<&rapier::Collider> {
        self.body(body)?.colliders().first().and_then(|&it| self.world.colliders.get(it)).ok_or_else(removed)
    }

    fn shape(&self, body: BodyId) -> Result<&dyn rapier::Shape> {
        Ok(self.collider(body)?.shape())
    }

    fn body_mut(&mut self, body: BodyId) -> Result<&mut RigidBody> {
        self.world.bodies.get_mut(body.handle()).ok_or_else(removed)
    }
}

fn removed() -> Error {
    Error::new("the body has been removed")
}

impl fmt::Debug for Physics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Physics").field("bodies", &(self.world.bodies.len() - 1)).finish_non_exhaustive()
    }
}
