//! Rigid bodies, in pixels. The solver is rapier.

mod body;
mod collider;
mod contact;
mod hooks;
mod joint;
mod markup;
mod motion;
mod placement;
mod units;
mod visuals;

use std::collections::BTreeMap;
use std::fmt;

pub use body::{Body, BodyId};
pub use collider::Collider;
pub use contact::Contact;
use contact::Contacts;
use footlight::{Error, Point, Result, Vector};
pub use joint::{Joint, JointId};
pub(crate) use markup::MarkupPhysics;
use rapier2d::prelude::{PhysicsWorld, Pose, QueryFilter, Ray, RigidBody, RigidBodyBuilder};
use visuals::Visual;

/// The solver's tolerances are made for things about a metre long.
const PIXELS_PER_METRE: f32 = 50.0;
/// Twice the solver's default, which keeps a light wheel under a heavy frame from stretching its joint.
const SUBSTEPS: usize = 8;
/// A step is cut into slices in which no joined body goes more than this many pixels. The solver stops a faster one
/// short of what it is about to hit, and not what is joined to it, so the joint would stretch and snap back.
const MAX_SLICE_TRAVEL: f32 = 2.5;
const MAX_SLICES: usize = 8;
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
    contacts: Contacts,
    is_frozen: bool,
    /// Where the bodies that moved in the last step were before it, in the order of their ids.
    previous: Vec<(BodyId, Pose)>,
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
            contacts: Contacts::default(),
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
        let collider = body.configure(&mut rigid)?;
        rigid.set_linvel(units::vector("a velocity", body.velocity)?, true);
        Ok(BodyId::of(self.world.insert(rigid, collider).0))
    }

    /// Gives a body another's kind, outline and material. It keeps its own place, speed and joints.
    pub fn reshape(&mut self, id: BodyId, like: Body) -> Result<()> {
        let collider = like.configure(self.body_mut(id)?)?;
        if let Some(&old) = self.body(id)?.colliders().first() {
            self.world.remove_collider(old);
        }
        self.world.insert_collider(collider, Some(id.handle()));
        let PhysicsWorld { bodies, colliders, .. } = &mut *self.world;
        bodies[id.handle()].recompute_mass_properties_from_colliders(colliders);
        self.visuals.entry(id).and_modify(Visual::invalidate);
        Ok(())
    }

    /// Removes a body and its joints, if it is still there. What showed it stays.
    pub fn remove(&mut self, body: BodyId) {
        self.world.remove_body(body.handle());
        self.visuals.remove(&body);
    }

    /// Whether a body is still there.
    pub fn contains(&self, body: BodyId) -> bool {
        self.body(body).is_ok()
    }

    /// Whether a body is one that falls and is pushed.
    pub fn is_dynamic(&self, body: BodyId) -> bool {
        self.body(body).is_ok_and(RigidBody::is_dynamic)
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

    /// Lets time pass: up to a second. Give it the same time in each call, from
    /// [`Game::update`](footlight::Game::update).
    pub fn step(&mut self, secs: f64) -> Result<()> {
        if !(0.0..=1.0).contains(&secs) {
            return Err(Error::new(format!("a step of physics is from 0 to 1 second, not {secs}")));
        }
        self.previous.clear();
        // A game that has no bodies pays nothing.
        let is_empty = self.world.bodies.len() == 1 && self.contacts.is_empty();
        if !self.is_frozen && secs > 0.0 && !is_empty {
            self.advance(secs as f32);
        }
        for body in self.pushed.drain(..) {
            if let Some(body) = self.world.bodies.get_mut(body.handle()) {
                body.reset_forces(false);
                body.reset_torques(false);
            }
        }
        Ok(())
    }

    fn advance(&mut self, secs: f32) {
        let world = &mut *self.world;
        for (body, target) in &self.targets {
            if let Some(body) = world.bodies.get_mut(body.handle()) {
                let center = target.transform_point(body.local_center_of_mass());
                body.set_linvel((center - body.center_of_mass()) / secs, true);
                body.set_angvel((body.rotation().inverse() * target.rotation).angle() / secs, true);
            }
        }
        let moving = world.bodies.iter().filter(|(_, body)| !body.is_fixed() && !body.is_sleeping());
        self.previous.extend(moving.map(|(handle, body)| (BodyId::of(handle), *body.position())));
        let joined = world.impulse_joints.iter().filter_map(|(_, joint)| world.bodies.get(joint.body2()));
        let fastest = joined.map(|body| body.linvel().length()).fold(0.0, f32::max);
        let slices = ((fastest * secs / MAX_SLICE_TRAVEL).ceil() as usize).clamp(1, MAX_SLICES);
        world.integration_parameters.dt = secs / slices as f32;
        world.integration_parameters.num_solver_iterations = SUBSTEPS.div_ceil(slices);
        self.contacts.begin();
        for _ in 0..slices {
            world.step_with_events(&hooks::ContactRules, &());
            self.contacts.gather(world);
        }
        self.contacts.finish();
        for (body, _) in self.targets.drain(..) {
            if let Some(body) = world.bodies.get_mut(body.handle()) {
                body.set_vels(Default::default(), false);
            }
        }
    }

    /// Whether another step could change anything.
    pub(crate) fn is_moving(&self) -> bool {
        let mut bodies = self.world.bodies.iter().map(|(_, body)| body);
        !self.is_frozen
            && (!self.targets.is_empty() || bodies.any(|it| !it.is_fixed() && it.is_enabled() && !it.is_sleeping()))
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

    /// The first solid body on the way from one point to another, as of the last step, and where it is met.
    pub fn cast_ray(&self, from: Point, to: Point) -> Result<Option<(BodyId, Point)>> {
        let start = units::point("a coordinate", from)?;
        let ray = Ray::new(start, units::point("a coordinate", to)? - start);
        let hit = self.world.cast_ray(&ray, 1.0, true, QueryFilter::default().exclude_sensors());
        Ok(hit.and_then(|(collider, share)| {
            Some((BodyId::of(self.world.colliders.get(collider)?.parent()?), from.lerp(to, share.into())))
        }))
    }

    /// Wakes what rests on a body that is about to move or vanish.
    fn wake_neighbours(&mut self, body: BodyId) -> Result<()> {
        self.body(body)?;
        for other in self.contacts.now.iter().filter_map(|contact| contact.other(body)) {
            if self.world.bodies.get(other.handle()).is_some_and(RigidBody::is_sleeping) {
                self.world.wake_up(other.handle(), true);
            }
        }
        Ok(())
    }

    fn body(&self, body: BodyId) -> Result<&RigidBody> {
        self.world.bodies.get(body.handle()).ok_or_else(removed)
    }

    fn shape(&self, body: BodyId) -> Result<&dyn rapier2d::prelude::Shape> {
        let collider = self.body(body)?.colliders().first().and_then(|&collider| self.world.colliders.get(collider));
        collider.map(|collider| collider.shape()).ok_or_else(removed)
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
