//! What a body is made of.

use footlight::{Point, Result, Vector};
use rapier2d::prelude as rapier;

use super::character::Climbing;
use super::layers::{ColliderTag, Layers, split_names};
use super::{Collider, units};

/// The mass of a square pixel. A box 32 pixels a side weighs about 1.
const DENSITY: f32 = 0.001;
/// How thick a line counts as, for its mass.
const LINE_THICKNESS: f32 = 4.0;

/// Names a body of a [`Physics`](crate::Physics). Once that is removed, it never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BodyId(u32, u32);

impl BodyId {
    pub(super) fn of(handle: rapier::RigidBodyHandle) -> Self {
        let (index, generation) = handle.into_raw_parts();
        Self(index, generation)
    }

    pub(super) fn handle(self) -> rapier::RigidBodyHandle {
        rapier::RigidBodyHandle::from_raw_parts(self.0, self.1)
    }
}

/// A body to [add](crate::Physics::add) to a world.
#[derive(Clone, Debug, PartialEq)]
#[must_use = "a body does nothing until it is added to a world"]
pub struct Body {
    kind: BodyKind,
    /// `None` for a body whose pieces are added later.
    collider: Option<Collider>,
    pub(super) position: Point,
    pub(super) angle: f64,
    pub(super) velocity: Vector,
    mass: Option<f64>,
    friction: f64,
    bounce: f64,
    damping: (f64, f64),
    gravity_scale: f64,
    is_sensor: bool,
    can_rotate: bool,
    group: i32,
    pub(super) is_one_way: bool,
    layers: Vec<String>,
    collides_with: Vec<String>,
    climbing: Climbing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BodyKind {
    Fixed,
    Dynamic,
    Kinematic,
    Character,
}

impl Body {
    /// A body that falls, and that others push.
    pub fn dynamic(collider: Collider) -> Self {
        Self::new(BodyKind::Dynamic, Some(collider))
    }

    /// A body that stays where it is put. Markup calls it `Static`.
    pub fn fixed(collider: Collider) -> Self {
        Self::new(BodyKind::Fixed, Some(collider))
    }

    /// A body that only the game [moves](crate::Physics::move_to), and that carries and pushes others: a lift or a bat.
    pub fn kinematic(collider: Collider) -> Self {
        Self::new(BodyKind::Kinematic, Some(collider))
    }

    /// A body that falls, and keeps the velocity across that it is [given](crate::Physics::set_velocity): a hero.
    /// It slides along walls, walks up slopes and steps, rides platforms and pushes dynamic bodies. It never turns.
    pub fn character(collider: Collider) -> Self {
        Self::new(BodyKind::Character, Some(collider))
    }

    pub(super) fn new(kind: BodyKind, collider: Option<Collider>) -> Self {
        Self {
            kind,
            collider,
            position: Point::ZERO,
            angle: 0.0,
            velocity: Vector::ZERO,
            mass: None,
            friction: 0.6,
            bounce: 0.0,
            damping: (0.0, 0.0),
            gravity_scale: 1.0,
            is_sensor: false,
            can_rotate: true,
            group: 0,
            is_one_way: false,
            layers: Vec::new(),
            collides_with: Vec::new(),
            climbing: Climbing::DEFAULT,
        }
    }

    /// Where it starts.
    pub fn at(self, position: Point) -> Self {
        Self { position, ..self }
    }

    /// How it is turned at the start.
    pub fn angle(self, degrees: f64) -> Self {
        Self { angle: degrees, ..self }
    }

    /// How it moves at the start.
    pub fn velocity(self, velocity: Vector) -> Self {
        Self { velocity, ..self }
    }

    /// Its mass. The default is 1 for each 1,000 square pixels.
    pub fn mass(self, mass: f64) -> Self {
        Self { mass: Some(mass), ..self }
    }

    /// Its grip, where 0 is ice. A contact takes the mean of its two bodies'. The default is 0.6.
    pub fn friction(self, friction: f64) -> Self {
        Self { friction, ..self }
    }

    /// The share of its speed that it keeps in a bounce. A contact takes the greater. The default is 0.
    pub fn bounce(self, bounce: f64) -> Self {
        Self { bounce, ..self }
    }

    /// The shares of its speed and of its spin that it loses in a second.
    pub fn damping(self, linear: f64, angular: f64) -> Self {
        Self { damping: (linear, angular), ..self }
    }

    /// Multiplies the gravity that it feels.
    pub fn gravity_scale(self, scale: f64) -> Self {
        Self { gravity_scale: scale, ..self }
    }

    /// A sensor reports its contacts, and stops nothing.
    pub fn sensor(self, is_sensor: bool) -> Self {
        Self { is_sensor, ..self }
    }

    /// Whether contacts and joints can turn it, as they can by default.
    pub fn can_rotate(self, can_rotate: bool) -> Self {
        Self { can_rotate, ..self }
    }

    /// Bodies of one group, other than 0, pass through each other.
    pub fn group(self, group: i32) -> Self {
        Self { group, ..self }
    }

    /// Whether it is solid only from above, as a platform that a hero jumps up through.
    pub fn one_way(self, is_one_way: bool) -> Self {
        Self { is_one_way, ..self }
    }

    /// The layers that it is on, separated by commas. With none, it is on `Default`. A world can have 32.
    pub fn layer(self, names: &str) -> Self {
        Self { layers: split_names(names), ..self }
    }

    /// The layers that it touches, separated by commas. With none, it touches all.
    /// Two bodies meet only if each touches a layer of the other's.
    pub fn collides_with(self, names: &str) -> Self {
        Self { collides_with: split_names(names), ..self }
    }

    /// The steepest slope that a character can stand on, up to 85 degrees. The default is 50.
    pub fn max_slope(self, degrees: f64) -> Self {
        Self { climbing: Climbing { max_slope: degrees, ..self.climbing }, ..self }
    }

    /// The highest step that a character walks up or down without leaving the floor. The default is 4.
    pub fn step_height(self, pixels: f64) -> Self {
        Self { climbing: Climbing { step_height: pixels, ..self.climbing }, ..self }
    }

    /// `None` unless it is a character.
    pub(super) fn climbing(&self) -> Option<Climbing> {
        (self.kind == BodyKind::Character).then_some(self.climbing)
    }

    /// Gives the solver's body all but its place, speed and outline. An error changes nothing.
    pub(super) fn configure(&self, body: &mut rapier::RigidBody, collider: Option<&rapier::Collider>) -> Result<()> {
        let linear = units::amount("damping", self.damping.0)?;
        let angular = units::amount("damping", self.damping.1)?;
        let gravity_scale = units::number("a gravity scale", self.gravity_scale)?;
        self.climbing.check()?;
        let body_type = match self.kind {
            BodyKind::Fixed => rapier::RigidBodyType::Fixed,
            BodyKind::Dynamic => rapier::RigidBodyType::Dynamic,
            BodyKind::Kinematic | BodyKind::Character => rapier::RigidBodyType::KinematicVelocityBased,
        };
        body.set_body_type(body_type, true);
        body.set_linear_damping(linear);
        body.set_angular_damping(angular);
        body.set_gravity_scale(gravity_scale, true);
        body.lock_rotations(!self.can_rotate && body.is_dynamic(), true);
        // A fast body is swept against kinematic ones too, so that a ball does not pass through a bat.
        body.enable_ccd(body.is_dynamic());
        body.set_allow_fast_rotation(collider.is_some_and(|collider| collider.shape().as_ball().is_some()));
        Ok(())
    }

    // An entry point that a site can leave out, by its name in the exporter's `parts.rs`.
    #[inline(never)]
    pub(super) fn build_collider(&self, layers: &mut Layers) -> Result<Option<rapier::Collider>> {
        self.collider.as_ref().map(|outline| self.build_piece(outline, self.is_one_way, layers)).transpose()
    }

    /// A collider of this body's material and layers.
    pub(super) fn build_piece(
        &self,
        outline: &Collider,
        is_one_way: bool,
        layers: &mut Layers,
    ) -> Result<rapier::Collider> {
        let shape = outline.build()?;
        let mut mass = match shape.as_segment() {
            Some(line) => rapier::MassProperties::from_capsule(DENSITY, line.a, line.b, LINE_THICKNESS / 2.0),
            None => shape.mass_properties(DENSITY),
        };
        if let Some(given) = self.mass {
            mass.set_mass(units::size("a mass", given)?, true);
        }
        let is_one_sided = is_one_way || shape.as_segment().is_some();
        let is_ground = self.kind != BodyKind::Dynamic && shape.as_ball().is_none();
        let filters_contacts = self.group != 0 || is_one_sided || is_ground && self.kind == BodyKind::Fixed;
        let mut hooks = rapier::ActiveHooks::empty();
        hooks.set(rapier::ActiveHooks::FILTER_CONTACT_PAIRS, filters_contacts);
        hooks.set(rapier::ActiveHooks::FILTER_INTERSECTION_PAIR, self.group != 0);
        hooks.set(rapier::ActiveHooks::MODIFY_SOLVER_CONTACTS, is_ground || is_one_sided);
        let meets = match self.is_sensor {
            true => rapier::ActiveCollisionTypes::all() - rapier::ActiveCollisionTypes::FIXED_FIXED,
            false => rapier::ActiveCollisionTypes::default(),
        };
        let mut bits_or = |names: &[String], none| if names.is_empty() { Ok(none) } else { layers.find_or_add(names) };
        let groups = rapier::InteractionGroups::all()
            .with_memberships(bits_or(&self.layers, Layers::DEFAULT)?)
            .with_filter(bits_or(&self.collides_with, rapier::Group::ALL)?);
        Ok(rapier::ColliderBuilder::new(shape)
            .mass_properties(mass)
            .friction(units::amount("friction", self.friction)?)
            .restitution(units::amount("a bounce", self.bounce)?)
            .restitution_combine_rule(rapier::CoefficientCombineRule::Max)
            .sensor(self.is_sensor)
            .active_hooks(hooks)
            .active_collision_types(meets)
            .collision_groups(groups)
            .user_data(ColliderTag { group: self.group, is_one_way }.to_user_data())
            .build())
    }
}
