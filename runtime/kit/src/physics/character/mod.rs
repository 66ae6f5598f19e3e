//! Characters: bodies that walk and jump as a game tells them, and that nothing knocks about.
//!
//! To the solver a character is a kinematic body that stands still. After each of its steps, we move the character.

mod convex;
mod mover;

use footlight::{Error, Point, Result, Vector};
use rapier2d::math::{Pose, Vector as Vec2};
use rapier2d::parry::bounding_volume::BoundingVolume;

use self::convex::Convex;
use self::mover::{Mover, Obstacle, Surface, Touch};
use super::hooks::solid_side;
use super::layers::can_meet;
use super::{BodyId, Physics, units};

/// How far a character is put into a one-way platform to drop through it, in pixels.
const DROP_DEPTH: f64 = 1.0;
/// The fastest that a character goes, in pixels a second. It is the solver's limit for other bodies.
const MAX_SPEED: f64 = 20_000.0;

/// What a character is against, as of the last step. Each normal points from the surface towards the character.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surroundings {
    floor: Option<(BodyId, Vector)>,
    wall: Option<(BodyId, Vector)>,
    ceiling: Option<(BodyId, Vector)>,
}

impl Surroundings {
    /// What it stands on, and that surface's normal.
    pub fn floor(&self) -> Option<(BodyId, Vector)> {
        self.floor
    }

    /// A surface beside it that is too steep to walk on, and its normal.
    pub fn wall(&self) -> Option<(BodyId, Vector)> {
        self.wall
    }

    /// What its head is against, and that surface's normal.
    pub fn ceiling(&self) -> Option<(BodyId, Vector)> {
        self.ceiling
    }
}

/// What a character can walk up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Climbing {
    pub max_slope: f64,
    pub step_height: f64,
}

impl Climbing {
    pub const DEFAULT: Self = Self { max_slope: 50.0, step_height: 4.0 };

    pub fn check(self) -> Result<()> {
        units::within("the steepest slope", self.max_slope, 0.0, 85.0)?;
        units::amount("a step's height", self.step_height).map(drop)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Character {
    pub climbing: Climbing,
    /// More precise than the solver's copy.
    pub position: Point,
    pub velocity: Vector,
    /// What pushes it during the next step.
    pub force: Vector,
    surroundings: Surroundings,
    /// Whether all that it stands on is one-way.
    can_drop: bool,
    /// Whether the last step left it as it was.
    pub is_at_rest: bool,
}

impl Character {
    pub fn new(climbing: Climbing, position: Point, velocity: Vector) -> Self {
        let surroundings = Surroundings::default();
        Self { climbing, position, velocity, force: Vector::ZERO, surroundings, can_drop: false, is_at_rest: false }
    }

    pub fn teleport(&mut self, position: Point) {
        *self = Self { force: self.force, ..Self::new(self.climbing, position, self.velocity) };
    }

    /// Takes one step. `carried` is how far its floor has moved.
    fn advance(&mut self, mover: &mut Mover<'_>, carried: Vector, acceleration: Vector, secs: f64) {
        let floor = self.surroundings.floor.map(|(body, _)| body);
        mover.slide(carried, |_, obstacle| Some(obstacle.body) == floor);
        mover.depenetrate();

        let up = mover.up;
        let is_walking = floor.is_some() && (self.velocity + acceleration * secs).dot(up) <= 0.0;
        // The mean velocity of the step, so that a jump is as high at any rate of updates.
        let travel = (self.velocity + acceleration * (secs / 2.0)) * secs;
        self.velocity = (self.velocity + acceleration * secs).clamp_length(MAX_SPEED);
        if up == Vector::ZERO {
            return mover.slide(travel, |_, _| false);
        }
        let vertical = up * travel.dot(up);
        let across = travel - vertical;
        mover.walk(across, is_walking);
        let descent = across.length() * self.climbing.max_tangent() + self.climbing.step_height;
        if is_walking && mover.snap_to_floor(descent + 2.0 * convex::TOLERANCE) || mover.rise_or_fall(vertical) {
            self.velocity -= up * self.velocity.dot(up);
        }
    }

    fn note_surroundings(&mut self, touches: &[Touch], up: Vector) {
        // A character that has begun to rise has left the floor, however near that is.
        let is_rising = self.velocity.dot(up) > 1e-6;
        let on = |surface| touches.iter().filter(move |touch| touch.surface == surface);
        let first = |surface| on(surface).next().map(|touch| (touch.body, touch.normal));
        let floor = first(Surface::Floor).filter(|_| !is_rising);
        self.surroundings = Surroundings { floor, wall: first(Surface::Wall), ceiling: first(Surface::Ceiling) };
        self.can_drop = floor.is_some() && on(Surface::Floor).all(|touch| touch.is_one_way);
    }
}

impl Climbing {
    fn max_tangent(self) -> f64 {
        let slope = Vector::from_angle(self.max_slope, 1.0);
        slope.y / slope.x
    }

    /// With some slack, so that a slope of exactly the steepest angle is a floor.
    fn min_floor_cosine(self) -> f64 {
        Vector::from_angle(self.max_slope + 0.01, 1.0).x
    }
}

/// # Characters
impl Physics {
    /// What a [character](crate::Body::character) is against.
    pub fn surroundings(&self, body: BodyId) -> Result<Surroundings> {
        Ok(self.character(body)?.surroundings)
    }

    /// Has a character fall through the one-way platforms that it stands on. Returns whether it stood on only those.
    pub fn drop_through(&mut self, body: BodyId) -> Result<bool> {
        let Character { position, can_drop, .. } = *self.character(body)?;
        if can_drop {
            self.place(body, position - self.up_for(body) * DROP_DEPTH, self.angle(body)?)?;
        }
        Ok(can_drop)
    }

    /// `None` for a body that is not a character.
    pub(super) fn character_surroundings(&self, body: BodyId) -> Option<Surroundings> {
        Some(self.characters.get(&body)?.surroundings)
    }

    fn character(&self, body: BodyId) -> Result<&Character> {
        self.body(body)?;
        self.characters.get(&body).ok_or_else(|| Error::new("the body is not a character"))
    }

    /// Against the gravity that a body feels or, if it feels none, against the world's.
    fn up_for(&self, body: BodyId) -> Vector {
        let is_inverted = self.body(body).is_ok_and(|body| body.gravity_scale() < 0.0);
        self.gravity().normalize() * if is_inverted { 1.0 } else { -1.0 }
    }

    pub(super) fn move_characters(&mut self, secs: f64) -> Result<()> {
        for body in self.characters.keys().copied().collect::<Vec<_>>() {
            if self.is_active(body)? {
                self.move_character(body, secs)?;
            }
        }
        Ok(())
    }

    fn move_character(&mut self, id: BodyId, secs: f64) -> Result<()> {
        let before = *self.character(id)?;
        let mut character = before;
        let body = self.body(id)?;
        let rotation = *body.rotation();
        let acceleration = self.gravity() * f64::from(body.gravity_scale()) + character.force / self.mass(id)?;
        character.velocity =
            character.velocity.clamp_length(MAX_SPEED) / (1.0 + secs * f64::from(body.linear_damping()));
        let carried = match character.surroundings.floor {
            Some((floor, _)) => self.travel_at(floor, character.position),
            None => Vector::ZERO,
        };

        let travel = (character.velocity.length() + acceleration.length() * secs).min(MAX_SPEED) * secs;
        let climb = travel * character.climbing.max_tangent() + character.climbing.step_height;
        let obstacles = self.obstacles_near(id, carried.length() + travel + climb)?;
        let mut mover = Mover {
            shape: &Convex::parts_of(self.shape(id)?, &Pose::from_parts(Vec2::ZERO, rotation)),
            position: character.position - Point::ZERO,
            obstacles: &obstacles,
            up: self.up_for(id),
            min_floor_cosine: character.climbing.min_floor_cosine(),
            step_height: character.climbing.step_height,
            touches: Vec::new(),
        };
        character.advance(&mut mover, carried, acceleration.clamp_length(MAX_SPEED / secs), secs);
        let resting = mover.current_touches();
        character.note_surroundings(&resting, mover.up);
        let position = units::clamp_point(Point::ZERO + mover.position);
        let met = std::mem::take(&mut mover.touches);

        character.position = position;
        character.force = Vector::ZERO;
        character.is_at_rest = position == before.position && character.velocity == before.velocity;
        self.characters.insert(id, character);
        if position != before.position {
            self.wake_neighbours(id)?;
            self.set_pose(id, Pose::from_parts(units::point("a coordinate", position)?, rotation))?;
        }
        for touch in met {
            let impulse = self.push_from_character(id, before.velocity, touch)?;
            self.contacts.add([touch.body, id], touch.point, touch.normal, impulse);
        }
        for touch in resting {
            self.contacts.add([touch.body, id], touch.point, touch.normal, 0.0);
        }
        Ok(())
    }

    /// The solid parts of other bodies that a character could meet within some distance.
    fn obstacles_near(&self, id: BodyId, distance: f64) -> Result<Vec<Obstacle>> {
        let own = self.collider(id)?;
        if own.is_sensor() {
            return Ok(Vec::new());
        }
        // Something that moves into it can push it by its own size.
        let bounds = own.compute_aabb();
        let area = bounds.loosened(distance as f32 + bounds.extents().max_element());
        let mut obstacles = Vec::new();
        for (_, collider) in self.index.find_in(&self.world, area) {
            let Some(body) = collider.parent().map(BodyId::of) else { continue };
            if collider.is_sensor() || !can_meet(own, collider) {
                continue;
            }
            let solid_side = solid_side(collider).map(units::to_vector);
            let travel = self.travel_at(body, units::to_point(bounds.center()));
            let is_immovable = !self.is_dynamic(body) && !self.characters.contains_key(&body);
            let parts = Convex::parts_of(collider.shape(), collider.position());
            obstacles.extend(parts.into_iter().map(|shape| Obstacle { body, shape, solid_side, travel, is_immovable }));
        }
        Ok(obstacles)
    }

    /// Pushes a dynamic body that a character has run into, as a lump of its mass would. Returns the impulse.
    fn push_from_character(&mut self, character: BodyId, velocity: Vector, touch: Touch) -> Result<f64> {
        let own_mass = self.mass(character)?;
        let closing = (self.velocity(touch.body)? - velocity).dot(touch.normal).max(0.0);
        if !self.is_dynamic(touch.body) {
            return Ok(closing * own_mass);
        }
        let mass = self.mass(touch.body)?;
        let impulse = closing * own_mass * mass / (own_mass + mass);
        if impulse > 0.0 {
            self.apply_impulse(touch.body, -touch.normal * impulse)?;
        }
        Ok(impulse)
    }
}
