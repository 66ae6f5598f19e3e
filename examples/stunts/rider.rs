//! The rider, who sits on the bike until the helmet hits something, and is a rag doll from then on.

use footlight::prelude::*;
use footlight_kit::{Body, BodyId, Collider, Joint, Physics};
use serde::Serialize;

use crate::bike::GROUP;

/// Where the helmet is on the frame, for the physics.
const HELMET: Vector = Vector::new(0.0, -34.0);
/// The bones of the rag doll, between the joints of a [`Pose`].
const BONES: [(usize, usize); 7] = [(0, 1), (1, 2), (2, 3), (1, 4), (4, 5), (5, 6), (0, 4)];

/// Head, shoulder, elbow, hand, hip, knee and foot.
type Pose = [Point; 7];

pub struct Rider {
    frame: BodyId,
    helmet: BodyId,
    /// Forwards, from -1 to 1.
    lean: f64,
    /// A body for each joint, once thrown.
    doll: Vec<BodyId>,
    entity: Object,
}

/// What the skin's `Rider` binds to: points of the world.
#[derive(Default, Serialize)]
struct Fields {
    head: Point,
    shoulder: Point,
    elbow: Point,
    hand: Point,
    hip: Point,
    knee: Point,
    foot: Point,
    angle: f64,
    facing: f64,
}

impl Rider {
    pub fn new(cx: &mut Context, physics: &mut Physics, skin: Object, canvas: Element, frame: BodyId) -> Result<Self> {
        let helmet = Body::dynamic(Collider::circle(5.0)).at(physics.position(frame)? + HELMET).mass(0.15).group(GROUP);
        let helmet = physics.add(helmet)?;
        physics.join(frame, helmet, Joint::weld())?;
        let entity = cx.spawn_entity(skin, "Rider", canvas, &Fields::default())?;
        Ok(Self { frame, helmet, lean: 0.0, doll: Vec::new(), entity })
    }

    pub fn remove(&self, cx: &mut Context, physics: &mut Physics) -> Result<()> {
        self.doll.iter().chain([&self.helmet]).for_each(|&body| physics.remove(body));
        cx.remove(self.entity)
    }

    pub fn is_seated(&self) -> bool {
        self.doll.is_empty()
    }

    /// Where the helmet has hit the ground, if it has. Loose things bounce off it.
    pub fn knock(&self, physics: &Physics) -> Option<Point> {
        let mut hits = physics.contacts().iter().filter(|contact| contact.impulse() > 0.0);
        hits.find(|hit| hit.other(self.helmet).is_some_and(|other| !physics.is_dynamic(other))).map(|hit| hit.point())
    }

    pub fn lean_towards(&mut self, lean: f64) {
        self.lean += (lean - self.lean) * 0.18;
    }

    pub fn throw(&mut self, physics: &mut Physics, facing: f64) -> Result<()> {
        let (pose, velocity) = (self.pose(physics, facing, 1.0)?, physics.velocity(self.frame)?);
        physics.remove(self.helmet);
        for (joint, point) in pose.into_iter().enumerate() {
            let part = Body::dynamic(Collider::circle(if joint == 0 { 5.0 } else { 2.5 })).mass(0.2).group(GROUP);
            let part = part.at(point).velocity(velocity * 0.9 + Vector::new(0.0, -110.0)).bounce(0.3).can_rotate(false);
            self.doll.push(physics.add(part)?);
        }
        for (from, to) in BONES {
            physics.join(self.doll[from], self.doll[to], Joint::spring(pose[from], pose[to]).springiness(30.0, 1.0))?;
        }
        Ok(())
    }

    fn pose(&self, physics: &Physics, facing: f64, fraction: f64) -> Result<Pose> {
        let mut pose = [Point::ZERO; 7];
        if self.is_seated() {
            let ((center, angle), lean) = (physics.pose_at(self.frame, fraction)?, self.lean);
            let seated = [
                (1.0 + 7.0 * lean, -34.0 + 1.5 * lean.abs()),
                (-1.5 + 6.0 * lean, -27.5 + lean.abs()),
                (2.0 + 1.5 * lean, -21.0 - 1.5 * lean.min(0.0).abs()),
                (9.0, -20.5),
                (-8.0 + 4.0 * lean, -16.0 - 2.0 * lean.max(0.0)),
                (2.0 + 2.0 * lean, -10.5),
                (-2.0, -1.0),
            ];
            pose = seated.map(|(x, y)| center + Vector::new(x * facing, y).rotate(angle));
        }
        for (point, &body) in pose.iter_mut().zip(&self.doll) {
            *point = physics.pose_at(body, fraction)?.0;
        }
        Ok(pose)
    }

    pub fn show(&self, cx: &mut Context, physics: &Physics, facing: f64, fraction: f64) -> Result<()> {
        let [head, shoulder, elbow, hand, hip, knee, foot] = self.pose(physics, facing, fraction)?;
        let angle = (head - shoulder).angle() + 90.0 - 20.0 * facing;
        cx.publish(self.entity, &Fields { head, shoulder, elbow, hand, hip, knee, foot, angle, facing })
    }
}
