//! Reading and changing how bodies move.

use footlight::{Point, Result, Vector};
use rapier2d::math::Vector as Vec2;

use super::{BodyId, Physics, units};

fn force(what: &str, vector: Vector) -> Result<Vec2> {
    Ok(Vec2::new(units::force(what, vector.x)?, units::force(what, vector.y)?))
}

/// # Motion
impl Physics {
    /// Where a body is.
    pub fn position(&self, body: BodyId) -> Result<Point> {
        let solved = units::to_point(self.body(body)?.translation());
        Ok(self.characters.get(&body).map_or(solved, |character| character.position))
    }

    /// How a body is turned, from -180 to 180 degrees.
    pub fn angle(&self, body: BodyId) -> Result<f64> {
        Ok(units::to_degrees(self.body(body)?.rotation().angle()))
    }

    /// A body's position and angle, a fraction of the way through the last step. Drawn at
    /// [`Frame::interpolation`](footlight::Frame::interpolation), bodies move smoothly at any frame rate.
    pub fn pose_at(&self, body: BodyId, fraction: f64) -> Result<(Point, f64)> {
        let (position, angle) = (self.position(body)?, self.angle(body)?);
        let Some(before) = self.before_step(body).map(|snapshot| snapshot.pose) else { return Ok((position, angle)) };
        let turn = units::to_degrees((before.rotation.inverse() * *self.body(body)?.rotation()).angle());
        Ok((units::to_point(before.translation).lerp(position, fraction), angle - turn * (1.0 - fraction)))
    }

    /// Puts a body somewhere at once, whatever lies between. It keeps its speed.
    pub fn place(&mut self, body: BodyId, position: Point, degrees: f64) -> Result<()> {
        let pose = units::pose(position, degrees)?;
        self.wake_neighbours(body)?;
        self.set_pose(body, pose)?;
        if let Some(character) = self.characters.get_mut(&body) {
            character.teleport(position);
        }
        if let Ok(found) = self.previous.binary_search_by_key(&body, |snapshot| snapshot.body) {
            self.previous[found].pose = pose;
        }
        self.targets.retain(|&(moved, _)| moved != body);
        Ok(())
    }

    /// Has a kinematic body travel to a place during the next step, and carry or push what it meets.
    /// Any other body is [placed](Self::place).
    pub fn move_to(&mut self, body: BodyId, position: Point, degrees: f64) -> Result<()> {
        if self.is_frozen || !self.is_kinematic(body) || !self.is_active(body)? {
            return self.place(body, position, degrees);
        }
        self.targets.push((body, units::pose(position, degrees)?));
        Ok(())
    }

    /// A body's velocity.
    pub fn velocity(&self, body: BodyId) -> Result<Vector> {
        let solved = units::to_vector(self.body(body)?.linvel());
        Ok(self.characters.get(&body).map_or(solved, |character| character.velocity))
    }

    /// Sets the velocity of any body but a fixed one.
    pub fn set_velocity(&mut self, body: BodyId, velocity: Vector) -> Result<()> {
        let checked = units::vector("a velocity", velocity)?;
        match self.characters.get_mut(&body) {
            Some(character) => (character.velocity, character.is_at_rest) = (velocity, false),
            None => self.body_mut(body)?.set_linvel(checked, true),
        }
        Ok(())
    }

    /// How fast a body turns, in degrees a second.
    pub fn spin(&self, body: BodyId) -> Result<f64> {
        Ok(units::to_degrees(self.body(body)?.angvel()))
    }

    /// Sets how fast a dynamic or kinematic body turns.
    pub fn set_spin(&mut self, body: BodyId, degrees: f64) -> Result<()> {
        let spin = units::radians("a spin", degrees)?;
        if !self.characters.contains_key(&body) {
            self.body_mut(body)?.set_angvel(spin, true);
        }
        Ok(())
    }

    /// A body's mass.
    pub fn mass(&self, body: BodyId) -> Result<f64> {
        Ok(self.body(body)?.mass().into())
    }

    /// Changes a body's velocity at once, by `impulse` over its mass.
    pub fn apply_impulse(&mut self, body: BodyId, impulse: Vector) -> Result<()> {
        let checked = force("an impulse", impulse)?;
        if self.characters.contains_key(&body) {
            return self.set_velocity(body, self.velocity(body)? + impulse / self.mass(body)?);
        }
        self.body_mut(body)?.apply_impulse(checked, true);
        Ok(())
    }

    /// Pushes a body during the next step. A force is a mass times pixels a second squared.
    pub fn apply_force(&mut self, body: BodyId, push: Vector) -> Result<()> {
        self.body_mut(body)?.add_force(force("a force", push)?, true);
        if let Some(character) = self.characters.get_mut(&body) {
            character.force += push;
        }
        self.pushed.push(body);
        Ok(())
    }

    /// Turns a body clockwise during the next step. A torque is a force times pixels.
    pub fn apply_torque(&mut self, body: BodyId, torque: f64) -> Result<()> {
        self.body_mut(body)?.add_torque(units::force("a torque", torque)?, true);
        self.pushed.push(body);
        Ok(())
    }
}
