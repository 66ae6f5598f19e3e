//! One step of the world.

use footlight::{Error, Point, Result, Vector};
use rapier2d::math::Vector as Vec2;

use super::drift::Snapshot;
use super::hooks::ContactRules;
use super::{BodyId, Physics, sweep, units};

/// Twice the solver's default, which keeps a light wheel under a heavy frame from stretching its joint.
const SUBSTEPS: usize = 8;
/// A step is cut into slices in which no joined body goes more than this many pixels. The solver stops a faster one
/// short of what it is about to hit, and not what is joined to it, so the joint would stretch and snap back.
const MAX_SLICE_TRAVEL: f32 = 2.5;
const MAX_SLICES: usize = 8;

/// # Time
impl Physics {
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
            self.advance(secs)?;
        }
        for body in self.pushed.drain(..) {
            if let Some(character) = self.characters.get_mut(&body) {
                character.force = Vector::ZERO;
            } else if let Some(body) = self.world.bodies.get_mut(body.handle()) {
                body.reset_forces(false);
                body.reset_torques(false);
            }
        }
        Ok(())
    }

    // An entry point that a site can leave out, by its name in the exporter's `parts.rs`.
    #[inline(never)]
    fn advance(&mut self, secs: f64) -> Result<()> {
        self.aim_at_targets(secs as f32);
        let bodies = self.world.bodies.iter().map(|(handle, body)| (BodyId::of(handle), body));
        let moving = bodies.filter(|(id, it)| !it.is_fixed() && !it.is_sleeping() || self.characters.contains_key(id));
        self.previous.extend(moving.map(|(id, body)| Snapshot::of(id, body)));

        self.contacts.begin();
        self.run_solver(secs as f32);
        self.move_characters(secs)?;
        self.gather_sensor_crossings();
        self.contacts.finish();

        for (body, _) in self.targets.drain(..) {
            if let Some(body) = self.world.bodies.get_mut(body.handle()) {
                body.set_vels(Default::default(), false);
            }
        }
        Ok(())
    }

    /// Gives kinematic bodies the velocities that take them where the game has moved them.
    fn aim_at_targets(&mut self, secs: f32) {
        for (body, target) in &self.targets {
            if let Some(body) = self.world.bodies.get_mut(body.handle()) {
                let center = target.transform_point(body.local_center_of_mass());
                body.set_linvel((center - body.center_of_mass()) / secs, true);
                body.set_angvel((body.rotation().inverse() * target.rotation).angle() / secs, true);
            }
        }
    }

    fn run_solver(&mut self, secs: f32) {
        let world = &mut *self.world;
        let joined = world.impulse_joints.iter().filter_map(|(_, joint)| world.bodies.get(joint.body2()));
        let fastest = joined.map(|body| body.linvel().length()).fold(0.0, f32::max);
        let slices = ((fastest * secs / MAX_SLICE_TRAVEL).ceil() as usize).clamp(1, MAX_SLICES);
        let substeps = SUBSTEPS.div_ceil(slices);
        world.integration_parameters.dt = secs / slices as f32;
        world.integration_parameters.num_solver_iterations = substeps;
        for _ in 0..slices {
            let predicted = sweep::predict_collisions(world, &self.index);
            world.step_with_events(&ContactRules { index: &self.index }, &());
            sweep::stop_predicting(world, predicted);
            self.index.solver_stepped();
            self.contacts.gather(world);
        }
        self.drift.correct(&mut world.bodies, &self.previous, secs, slices * substeps);
    }

    fn gather_sensor_crossings(&mut self) {
        if !self.has_had_sensor {
            return;
        }
        let moved = self.previous.iter().map(|snapshot| snapshot.body.handle());
        let travel_of = |body| match self.before_step(BodyId::of(body)) {
            Some(before) => self.world.bodies[body].translation() - before.pose.translation,
            None => Vec2::ZERO,
        };
        for [a, b] in sweep::sensor_crossings(&self.world, &self.index, moved, travel_of) {
            self.contacts.add_sensed(&self.world, a, b);
        }
    }

    /// A body as it was before the last step, if it was moving.
    pub(super) fn before_step(&self, body: BodyId) -> Option<&Snapshot> {
        let found = self.previous.binary_search_by_key(&body, |snapshot| snapshot.body).ok()?;
        self.previous.get(found)
    }

    /// How far the last step has moved a point that is fixed to a body.
    pub(super) fn travel_at(&self, body: BodyId, point: Point) -> Vector {
        let (Some(before), Ok(now)) = (self.before_step(body), self.body(body)) else { return Vector::ZERO };
        let arm = point - units::to_point(before.pose.translation);
        // A ball rolls under what stands on it.
        let is_rolling = self.shape(body).is_ok_and(|shape| shape.as_ball().is_some());
        let turn = units::to_degrees((before.pose.rotation.inverse() * *now.rotation()).angle());
        let swing = if is_rolling || turn == 0.0 { Vector::ZERO } else { arm.rotate(turn) - arm };
        units::to_vector(now.translation()) - units::to_vector(before.pose.translation) + swing
    }

    /// Whether another step could change anything.
    pub(crate) fn is_moving(&self) -> bool {
        let mut bodies = self.world.bodies.iter();
        let is_any_awake = bodies.any(|(handle, body)| {
            let is_walking = self.characters.get(&BodyId::of(handle)).is_some_and(|it| !it.is_at_rest);
            body.is_enabled() && (is_walking || !body.is_fixed() && !body.is_sleeping())
        });
        !self.is_frozen && (is_any_awake || !self.targets.is_empty())
    }
}
