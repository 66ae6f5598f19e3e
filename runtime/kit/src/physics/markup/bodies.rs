//! Keeps elements that have `Physics.Body` and their bodies in step, both ways.

use std::collections::{BTreeMap, BTreeSet};

use footlight::prelude::*;

use super::body_properties::{Properties, ShapeKey};
use crate::elements::self_and_ancestors;
use crate::physics::body::BodyKind;
#[cfg(feature = "tiled")]
use crate::physics::pieces::{Piece, PieceKey, Pieces};
use crate::physics::placement::{Placement, angle_of, shortest_turn};
use crate::{BodyId, Physics, Surroundings};

/// The least change of a place or angle that counts as the game's doing, and not rounding's.
const MOVE_TOLERANCE: f64 = 1e-3;

pub(crate) struct Bodies {
    pub(super) world: Physics,
    properties: Properties,
    all: BTreeMap<Element, Entry>,
    elements: BTreeMap<BodyId, Element>,
    /// The elements that set `Physics.Gravity`.
    spaces: BTreeSet<Element>,
    /// The elements whose `Physics` properties have changed since they were last synced.
    changed: BTreeSet<Element>,
}

#[derive(Default)]
struct Entry {
    /// `None` while it is out of the tree, or its properties make no body.
    body: Option<BodyId>,
    /// What the body was last made from. `None` has it made anew.
    shape_key: Option<ShapeKey>,
    /// The point of the element's space that is the body's position.
    center: Point,
    /// The element's place and speeds as they were last read or written. What differs now, the game has set.
    pose: (Point, f64),
    velocity: Point,
    spin: f64,
    surroundings: Surroundings,
    #[cfg(feature = "tiled")]
    pieces: Option<Pieces>,
}

impl Bodies {
    pub fn register(types: &mut Types) -> Result<Self> {
        let properties = Properties::register(types)?;
        Ok(Self {
            world: Physics::new(),
            properties,
            all: BTreeMap::new(),
            elements: BTreeMap::new(),
            spaces: BTreeSet::new(),
            changed: BTreeSet::new(),
        })
    }

    pub fn element_of(&self, body: BodyId) -> Option<Element> {
        self.elements.get(&body).copied()
    }

    pub fn body_of(&self, element: Element) -> Option<BodyId> {
        self.all.get(&element)?.body
    }

    /// Whether an element asks to be a body, though it may not be one yet.
    pub fn is_body(&self, element: Element) -> bool {
        self.all.contains_key(&element)
    }

    pub fn changed(&mut self, cx: &Context, element: Element, property: Property<Value>) -> Result<()> {
        if self.properties.rebuilds_body(property) {
            self.all.entry(element).or_default().shape_key = None;
            self.changed.insert(element);
        } else if self.properties.is_frozen == property {
            self.world.set_frozen(cx.get(element, self.properties.is_frozen)?);
        } else if self.properties.gravity == property {
            self.spaces.retain(|&space| cx.exists(space));
            self.spaces.insert(element);
            let gravity = cx.get(element, self.properties.gravity)? - Point::ZERO;
            self.world.set_gravity(gravity).unwrap_or_else(|error| cx.warn(element, error));
        }
        Ok(())
    }

    /// From the space of an element's parent to the world's, or `None` if the element is not in the tree.
    pub fn space_of(&self, cx: &Context, element: Element) -> Result<Option<Matrix>> {
        let (mut matrix, mut is_within, mut top) = (Matrix::IDENTITY, true, element);
        for ancestor in self_and_ancestors(cx, element).skip(1) {
            is_within =
                is_within && ancestor != cx.root() && !self.spaces.contains(&ancestor) && !cx.is_a(ancestor, "Camera");
            if is_within {
                matrix = matrix.then(Placement { element: ancestor, center: Point::ZERO }.matrix(cx)?);
            }
            top = ancestor;
        }
        Ok((top == cx.root()).then_some(matrix))
    }

    /// Gives the bodies what the game has done to their elements.
    pub fn sync_all(&mut self, cx: &Context) -> Result<()> {
        let mut next = self.all.keys().next().copied();
        while let Some(element) = next {
            self.sync(cx, element)?;
            next = self.all.range(element..).map(|(&it, _)| it).find(|&it| it != element);
        }
        Ok(())
    }

    /// Makes the bodies of elements that are new or have changed, so that a query finds them.
    pub fn sync_changed(&mut self, cx: &mut Context) -> Result<()> {
        // A new image has no size until it has been laid out.
        if !self.changed.is_empty() {
            cx.update_layout();
        }
        for element in std::mem::take(&mut self.changed) {
            self.sync(cx, element)?;
        }
        Ok(())
    }

    /// Gives one body what the game has done to its element, and returns it.
    pub fn sync(&mut self, cx: &Context, element: Element) -> Result<Option<BodyId>> {
        let is_body = cx.exists(element) && self.properties.kind(cx, element)?.is_some();
        let space = if is_body { self.space_of(cx, element)? } else { None };
        let Some(space) = space else {
            if let Some(body) = self.all.remove(&element).and_then(|entry| entry.body) {
                self.world.remove(body);
                self.elements.remove(&body);
            }
            if is_body {
                self.all.insert(element, Entry::default());
            }
            return Ok(None);
        };
        let matrix = Placement { element, center: Point::ZERO }.matrix(cx)?.then(space);
        let entry = self.all.entry(element).or_default();
        entry
            .sync(cx, element, matrix, &self.properties, &mut self.world)
            .unwrap_or_else(|error| cx.warn(element, error));
        if let Some(body) = entry.body {
            self.elements.insert(body, element);
        }
        Ok(entry.body)
    }

    pub fn step(&mut self, cx: &mut Context, secs: f64) -> Result<()> {
        let properties = &self.properties;
        for (&body, &element) in &self.elements {
            let (force, torque) = (cx.get(element, properties.force)?, cx.get(element, properties.torque)?);
            if force != Point::ZERO || torque != 0.0 {
                let pushed = self.world.apply_force(body, force - Point::ZERO);
                pushed
                    .and_then(|()| self.world.apply_torque(body, torque))
                    .unwrap_or_else(|error| cx.warn(element, error));
            }
        }
        self.world.step(secs.min(1.0))?;
        for (&element, entry) in &mut self.all {
            entry.write_motion(cx, element, properties, &self.world)?;
        }
        if self.world.is_frozen() {
            return Ok(());
        }
        let mut raise = |[a, b]: [BodyId; 2], kind| {
            let (a, b) = (self.elements.get(&a).copied(), self.elements.get(&b).copied());
            [(a, b), (b, a)]
                .into_iter()
                .try_for_each(|(own, other)| own.map_or(Ok(()), |own| cx.raise(own, kind, other.map(Object::from))))
        };
        self.world.ended_contacts().try_for_each(|bodies| raise(bodies, properties.contact_ended))?;
        for contact in self.world.contacts() {
            if contact.is_new() {
                raise(contact.bodies(), properties.contact_started)?;
            }
            raise(contact.bodies(), properties.contact)?;
        }
        Ok(())
    }

    pub fn write_motion(&mut self, cx: &mut Context, element: Element) -> Result<()> {
        self.all
            .get_mut(&element)
            .map_or(Ok(()), |entry| entry.write_motion(cx, element, &self.properties, &self.world))
    }

    /// How far the element that a character stands on is shown ahead of its body. One that a storyboard or the game
    /// moves is, because its body only follows it. Without this, a rider would be drawn sunk into a rising lift.
    fn lead_of_floor(&self, rider: &Entry, fraction: f64) -> Vector {
        let lead = |(floor, _)| {
            let entry = self.all.get(self.elements.get(&floor)?)?;
            let is_led = entry.velocity == Point::ZERO && self.world.is_kinematic(floor);
            Some(entry.pose.0 - self.world.pose_at(floor, fraction).ok()?.0).filter(|_| is_led)
        };
        rider.surroundings.floor().and_then(lead).unwrap_or_default()
    }

    /// Moves the elements whose bodies the simulation has moved.
    pub fn show(&mut self, cx: &mut Context, fraction: f64) -> Result<()> {
        for (&body, &element) in &self.elements {
            let (Some(entry), Ok((position, angle))) = (self.all.get(&element), self.world.pose_at(body, fraction))
            else {
                continue;
            };
            let position = position + self.lead_of_floor(entry, fraction);
            // A kinematic body with no speed of its own follows its element, and not the other way.
            let is_simulated =
                is_falling(self.properties.kind(cx, element)?) || entry.velocity != Point::ZERO || entry.spin != 0.0;
            let has_moved = position.distance(entry.pose.0) > MOVE_TOLERANCE
                || shortest_turn(entry.pose.1, angle).abs() > MOVE_TOLERANCE;
            if is_simulated
                && has_moved
                && let Some(space) = self.space_of(cx, element)?
                && let Some(inward) = space.inverse()
            {
                let upright = inward.transform_vector(Vector::from_angle(angle + 90.0, 1.0));
                Placement { element, center: entry.center }.set(
                    cx,
                    inward.transform_point(position),
                    upright.angle() - 90.0,
                )?;
                self.all.entry(element).and_modify(|entry| entry.pose = (position, angle));
            }
        }
        if self.world.is_moving() && !cx.is_world_paused() {
            cx.stay_awake();
        }
        self.world.show(cx)
    }
}

#[cfg(feature = "tiled")]
impl Bodies {
    /// Makes an element's body anew, if it has one.
    pub fn rebuild(&mut self, cx: &Context, element: Element) -> Result<()> {
        if let Some(entry) = self.all.get_mut(&element) {
            entry.shape_key = None;
            self.sync(cx, element)?;
        }
        Ok(())
    }

    /// Gives a map's body the groups of pieces that `take` returns. That is told whether the body has none yet.
    pub fn replace_pieces(
        &mut self,
        cx: &Context,
        element: Element,
        take: impl FnOnce(bool) -> Vec<(PieceKey, Vec<Piece>)>,
    ) {
        let Some(Entry { body: Some(body), pieces: Some(pieces), .. }) = self.all.get_mut(&element) else { return };
        for (key, group) in take(std::mem::take(&mut pieces.is_new)) {
            if let Err(error) = pieces.replace(&mut self.world, *body, key, group) {
                cx.warn(element, format!("one of the map's solid shapes cannot be used: {error}"));
            }
        }
    }
}

/// Whether the simulation moves a body of this kind, whatever the game does.
fn is_falling(kind: Option<BodyKind>) -> bool {
    matches!(kind, Some(BodyKind::Dynamic | BodyKind::Character))
}

impl Entry {
    /// `matrix` is_simulated from the element's space to the world's.
    fn sync(
        &mut self,
        cx: &Context,
        element: Element,
        matrix: Matrix,
        properties: &Properties,
        physics: &mut Physics,
    ) -> Result<()> {
        let shape_key = ShapeKey::of(cx, element, matrix, properties.is_tile_map(cx, element))?;
        if self.shape_key.replace(shape_key) != Some(shape_key) {
            let (made, center) = properties.describe(cx, element, shape_key)?;
            self.center = center;
            #[cfg(feature = "tiled")]
            if properties.is_tile_map(cx, element) {
                self.pieces = Some(Pieces::new(made.clone(), shape_key.scale()));
            }
            match self.body {
                Some(body) => physics.reshape(body, made)?,
                None => {
                    self.pose = (matrix.transform_point(center), angle_of(matrix));
                    self.body = Some(physics.add(made.at(self.pose.0).angle(self.pose.1))?);
                }
            }
        }
        let Some(body) = self.body else { return Ok(()) };
        physics.set_active(body, cx.get(element, properties.is_active)?)?;

        let (now, angle) = (matrix.transform_point(self.center), angle_of(matrix));
        let moved = [now.x - self.pose.0.x, now.y - self.pose.0.y, shortest_turn(self.pose.1, angle)]
            .map(|by| by.abs() > MOVE_TOLERANCE);
        if moved.contains(&true) {
            // The element of a falling body is up to a step behind it, so what the game left alone stays the body's.
            let is_falling = is_falling(properties.kind(cx, element)?);
            let (own, own_angle) =
                if is_falling { (physics.position(body)?, physics.angle(body)?) } else { (now, angle) };
            let pick = |axis: usize, set, kept| if moved[axis] { set } else { kept };
            physics.move_to(
                body,
                Point::new(pick(0, now.x, own.x), pick(1, now.y, own.y)),
                pick(2, angle, own_angle),
            )?;
            self.pose = (now, angle);
        }

        let (velocity, spin) = (cx.get(element, properties.velocity)?, cx.get(element, properties.spin)?);
        if std::mem::replace(&mut self.velocity, velocity) != velocity {
            physics.set_velocity(body, velocity - Point::ZERO)?;
        }
        if std::mem::replace(&mut self.spin, spin) != spin {
            physics.set_spin(body, spin)?;
        }
        Ok(())
    }

    fn write_motion(
        &mut self,
        cx: &mut Context,
        element: Element,
        properties: &Properties,
        physics: &Physics,
    ) -> Result<()> {
        let Some(body) = self.body.filter(|&body| physics.contains(body)) else { return Ok(()) };
        let (velocity, spin) = (Point::ZERO + physics.velocity(body)?, physics.spin(body)?);
        if std::mem::replace(&mut self.velocity, velocity) != velocity {
            cx.set(element, properties.velocity, velocity)?;
        }
        if std::mem::replace(&mut self.spin, spin) != spin {
            cx.set(element, properties.spin, spin)?;
        }
        let surroundings = physics.character_surroundings(body).unwrap_or_default();
        if std::mem::replace(&mut self.surroundings, surroundings) != surroundings {
            properties.write_surroundings(cx, element, surroundings)?;
        }
        Ok(())
    }
}
