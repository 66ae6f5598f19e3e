//! Moves one character among the obstacles near it: sliding, climbing slopes and steps, and keeping to the ground.

use footlight::{Point, Vector};

use super::convex::{Convex, Impact, TOLERANCE, perpendicular};
use crate::physics::BodyId;
use crate::physics::hooks::ONE_WAY_COSINE;

/// How many surfaces one move can slide along.
const MAX_SLIDES: usize = 5;
/// A surface this many pixels away is touched.
const TOUCH_DISTANCE: f64 = 0.1;

/// A convex part of another body.
pub(super) struct Obstacle {
    pub body: BodyId,
    pub shape: Convex,
    /// The direction that its solid side faces, if it is one-way.
    pub solid_side: Option<Vector>,
    /// How far it has moved in this step.
    pub travel: Vector,
    /// Whether it pushes a character out of its way. Dynamic bodies and other characters only block one.
    pub is_immovable: bool,
}

impl Obstacle {
    /// Whether a face stops a character that is `depth` behind it.
    fn is_solid(&self, normal: Vector, depth: f64) -> bool {
        self.solid_side.is_none_or(|side| {
            // A platform that rises catches feet which were above it before the step.
            let was_outside = depth <= 2.0 * TOLERANCE + self.travel.dot(normal).max(0.0);
            was_outside && side.dot(normal) >= f64::from(ONE_WAY_COSINE)
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Surface {
    Floor,
    Wall,
    Ceiling,
}

/// A surface that the character is against.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub body: BodyId,
    pub surface: Surface,
    pub point: Point,
    pub normal: Vector,
    pub is_one_way: bool,
}

pub(super) struct Mover<'a> {
    /// The character's parts, around 0,0.
    pub shape: &'a [Convex],
    pub position: Vector,
    pub obstacles: &'a [Obstacle],
    /// Against gravity. Zero in a world with none, where every surface is a wall.
    pub up: Vector,
    /// The cosine of the steepest floor.
    pub min_floor_cosine: f64,
    pub step_height: f64,
    /// What it has met so far.
    pub touches: Vec<Touch>,
}

impl<'a> Mover<'a> {
    fn surface(&self, normal: Vector) -> Surface {
        match normal.dot(self.up) {
            cosine if cosine >= self.min_floor_cosine => Surface::Floor,
            cosine if cosine <= -self.min_floor_cosine => Surface::Ceiling,
            _ => Surface::Wall,
        }
    }

    /// Every pair of one of its parts and an obstacle.
    fn pairs(&self) -> impl Iterator<Item = (&'a Convex, &'a Obstacle)> + use<'a> {
        let obstacles = self.obstacles;
        self.shape.iter().flat_map(move |part| obstacles.iter().map(move |obstacle| (part, obstacle)))
    }

    fn impacts(&self, travel: Vector) -> impl Iterator<Item = (Impact, &'a Convex, &'a Obstacle)> + use<'a> {
        let position = self.position;
        self.pairs().filter_map(move |(part, obstacle)| {
            let impact = part.cast(position, travel, &obstacle.shape)?;
            obstacle.is_solid(impact.normal, impact.depth).then_some((impact, part, obstacle))
        })
    }

    fn touch(&self, part: &Convex, obstacle: &Obstacle, normal: Vector) -> Touch {
        let point = part.contact_point(self.position, &obstacle.shape, normal);
        let is_one_way = obstacle.solid_side.is_some();
        Touch { body: obstacle.body, surface: self.surface(normal), point, normal, is_one_way }
    }

    /// Goes as far as it can. If it is stopped, returns by what, and the rest of the way.
    fn advance(&mut self, travel: Vector, is_ignored: &impl Fn(&Impact, &Obstacle) -> bool) -> Option<(Touch, Vector)> {
        // Of two that are met at once, such as a slope and the side of the tile under it, the flatter one counts.
        let order = |impact: &Impact| impact.fraction * travel.length() - TOLERANCE * impact.normal.dot(self.up);
        let impacts = self.impacts(travel).filter(|(impact, _, obstacle)| !is_ignored(impact, obstacle));
        let Some((impact, part, obstacle)) = impacts.min_by(|a, b| order(&a.0).total_cmp(&order(&b.0))) else {
            self.position += travel;
            return None;
        };
        self.position += travel * impact.fraction;
        Some((self.touch(part, obstacle, impact.normal), travel * (1.0 - impact.fraction)))
    }

    fn advance_freely(&mut self, travel: Vector) -> Option<(Touch, Vector)> {
        self.advance(travel, &|_, _| false)
    }

    /// Goes along whatever it meets, and never back against `travel`.
    pub fn slide(&mut self, travel: Vector, is_ignored: impl Fn(&Impact, &Obstacle) -> bool) {
        let mut rest = travel;
        for _ in 0..MAX_SLIDES {
            let Some((touch, blocked)) = self.advance(rest, &is_ignored) else { return };
            self.touches.push(touch);
            rest = along(blocked, touch.normal);
            if rest.dot(travel) <= 0.0 {
                return;
            }
        }
    }

    /// Gets out of what has moved into it, or what it was put in, the deepest first. It is never pushed into anything.
    pub fn depenetrate(&mut self) {
        for _ in 0..MAX_SLIDES {
            let overlaps = self.pairs().filter_map(|(part, obstacle)| {
                let overlap = part.separation(self.position, &obstacle.shape);
                let pushes = obstacle.is_immovable || self.surface(overlap.normal) == Surface::Floor;
                let counts = overlap.gap < -TOLERANCE / 2.0 && obstacle.is_solid(overlap.normal, -overlap.gap);
                (pushes && counts).then_some(overlap)
            });
            let Some(deepest) = overlaps.min_by(|a, b| a.gap.total_cmp(&b.gap)) else { return };
            self.slide(deepest.normal * -deepest.gap, |impact, _| impact.depth > TOLERANCE);
        }
    }

    /// Goes some way across, up slopes and, if it `can_step`, up steps. Slopes do not slow its progress across.
    pub fn walk(&mut self, travel: Vector, can_step: bool) {
        let forward = travel.normalize();
        let mut rest = travel;
        for _ in 0..MAX_SLIDES {
            let Some((touch, blocked)) = self.advance_freely(rest) else { return };
            let across = forward * blocked.dot(forward);
            if touch.surface == Surface::Wall && can_step && self.step_up(across) {
                return;
            }
            self.touches.push(touch);
            if touch.surface == Surface::Wall {
                return;
            }
            rest = across - self.up * (across.dot(touch.normal) / self.up.dot(touch.normal));
        }
    }

    /// Tries to go up, across and down onto a floor. Returns whether that worked.
    fn step_up(&mut self, across: Vector) -> bool {
        let start = self.position;
        self.advance_freely(self.up * self.step_height);
        let raised = self.position;
        // It must get far enough onto the step to be held by it.
        self.advance_freely(across.normalize() * across.length().max(4.0 * TOLERANCE));
        let has_advanced = (self.position - raised).length() > 2.0 * TOLERANCE;
        let landing = self.advance_freely(start - raised - self.up * TOUCH_DISTANCE);
        let has_landed = has_advanced && landing.is_some_and(|(touch, _)| touch.surface == Surface::Floor);
        if !has_landed {
            self.position = start;
        }
        has_landed
    }

    /// Rises or falls, sliding off steep slopes. Returns whether a floor or a ceiling has stopped it.
    pub fn rise_or_fall(&mut self, travel: Vector) -> bool {
        let mut rest = travel;
        for _ in 0..MAX_SLIDES {
            let Some((touch, blocked)) = self.advance_freely(rest) else { return false };
            self.touches.push(touch);
            rest = along(blocked, touch.normal);
            if touch.surface != Surface::Wall || rest.dot(travel) <= 0.0 {
                break;
            }
        }
        true
    }

    /// Goes down to a floor that is within some distance. Returns whether there is one.
    pub fn snap_to_floor(&mut self, distance: f64) -> bool {
        let start = self.position;
        let has_landed = self.advance_freely(-self.up * distance).is_some_and(|it| it.0.surface == Surface::Floor);
        if !has_landed {
            self.position = start;
        }
        has_landed
    }

    /// Everything that it is against now.
    pub fn current_touches(&self) -> Vec<Touch> {
        let down = if self.up == Vector::ZERO { Vector::new(0.0, 1.0) } else { -self.up };
        let directions = [down, -down, perpendicular(down), -perpendicular(down)];
        let impacts = directions.into_iter().flat_map(|direction| self.impacts(direction * TOUCH_DISTANCE));
        impacts.map(|(impact, part, obstacle)| self.touch(part, obstacle, impact.normal)).collect()
    }
}

/// The part of a vector that runs along a surface.
fn along(vector: Vector, normal: Vector) -> Vector {
    vector - normal * vector.dot(normal)
}
