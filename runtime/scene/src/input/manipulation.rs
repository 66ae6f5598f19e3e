//! Windows Phone's manipulation events: what the fingers, or the left button, do between landing and lifting.

use std::collections::VecDeque;
use std::rc::Rc;

use footlight_markup::time::{seconds, ticks};
use footlight_markup::{Point, Vector};

use super::InputRouter;
use crate::events::{Args, Manipulation, ManipulationDelta};
use crate::model::{Element, EventKind, NodeId};

/// Velocity is measured over this many seconds.
const VELOCITY_WINDOW_SECS: f64 = 0.1;
/// Fingers that are nearer than this many pixels have no distance or angle to speak of.
const MIN_SPAN: f64 = 1.0;

/// A finger's number, or `None` for the mouse.
pub(super) type ContactId = Option<u64>;

/// A manipulation that is under way.
pub(super) struct Manipulating {
    /// What the first contact landed on.
    container: Element,
    /// Where each contact is in the viewport. The first two count.
    contacts: Vec<(ContactId, Point)>,
    total: ManipulationDelta,
    /// The latest times, each with the total translation then. Oldest first.
    samples: VecDeque<(i64, Vector)>,
}

impl Manipulating {
    fn center(&self) -> Point {
        match self.contacts[..] {
            [(_, first), (_, second), ..] => first.lerp(second, 0.5),
            [(_, only)] => only,
            [] => Point::ZERO,
        }
    }

    /// From the first finger to the second.
    fn span(&self) -> Option<Vector> {
        let [(_, first), (_, second), ..] = self.contacts[..] else { return None };
        Some(second - first).filter(|span| span.length() >= MIN_SPAN)
    }

    fn sample(&mut self, now: i64) {
        // Inputs carry the time of their frame, so only the last of each frame is a sample.
        self.samples.retain(|&(time, _)| time != now && now - time <= ticks(VELOCITY_WINDOW_SECS));
        self.samples.push_back((now, self.total.translation));
    }

    fn velocity(&self) -> Vector {
        match (self.samples.front(), self.samples.back()) {
            (Some(&(then, from)), Some(&(now, to))) if now > then => (to - from) / seconds(now - then),
            _ => Vector::ZERO,
        }
    }
}

impl InputRouter<'_> {
    /// A contact has landed on an element. Any after the first joins its manipulation, wherever it lands.
    pub(super) fn contact_down(&mut self, id: ContactId, position: Point, target: Option<Element>) {
        if let Some(current) = &mut self.input.manipulation {
            return current.contacts.push((id, position));
        }
        let Some(container) = target else { return };
        let samples = VecDeque::from([(self.input.now, Vector::ZERO)]);
        let started =
            Manipulating { container, contacts: vec![(id, position)], total: ManipulationDelta::NONE, samples };
        self.raise_manipulation(&started, Element::MANIPULATION_STARTED, ManipulationDelta::NONE);
        self.input.manipulation = Some(started);
    }

    pub(super) fn contact_moved(&mut self, id: ContactId, position: Point) {
        let moves = |(own, old): &(ContactId, Point)| *own == id && *old != position;
        let Some(mut current) = self.input.manipulation.take_if(|it| it.contacts.iter().any(moves)) else { return };
        let old_center = current.center();
        let old_span = current.span();
        for contact in current.contacts.iter_mut().filter(|(own, _)| *own == id) {
            contact.1 = position;
        }

        // The parent's space is that of the container's own position, and does not move with it.
        let parent = self.model.node_of(current.container).ok().and_then(|node| self.model.tree[node].parent);
        let translation = self.point_in(parent, current.center()) - self.point_in(parent, old_center);
        let mut delta = ManipulationDelta { translation, ..ManipulationDelta::NONE };
        if let (Some(old), Some(new)) = (old_span, current.span()) {
            delta.scale = new.length() / old.length();
            delta.rotation = (new.angle() - old.angle() + 180.0).rem_euclid(360.0) - 180.0;
        }
        current.total = ManipulationDelta {
            translation: current.total.translation + delta.translation,
            scale: current.total.scale * delta.scale,
            rotation: current.total.rotation + delta.rotation,
        };
        current.sample(self.input.now);
        self.raise_manipulation(&current, Element::MANIPULATION_DELTA, delta);
        self.input.manipulation = Some(current);
    }

    pub(super) fn contact_up(&mut self, id: ContactId) {
        let Some(current) = &mut self.input.manipulation else { return };
        if current.contacts.iter().all(|&(own, _)| own == id) {
            current.sample(self.input.now);
            self.complete_manipulation();
        } else {
            current.contacts.retain(|&(own, _)| own != id);
        }
    }

    /// Ends any manipulation. Contacts that are still down do nothing more.
    pub fn complete_manipulation(&mut self) {
        if let Some(current) = self.input.manipulation.take() {
            self.raise_manipulation(&current, Element::MANIPULATION_COMPLETED, ManipulationDelta::NONE);
        }
    }

    /// A point of the viewport in a node's space. With no node, or one that has no area, it stays as it is.
    fn point_in(&self, node: Option<NodeId>, point: Point) -> Point {
        let inward = node.and_then(|node| self.visuals.to_viewport(self.model, node).inverse());
        let inside = inward.and_then(|inward| inward.apply((point.x, point.y).into()));
        inside.map_or(point, |inside| Point::new(inside.x, inside.y))
    }

    fn raise_manipulation(&mut self, current: &Manipulating, kind: EventKind, delta: ManipulationDelta) {
        let Some(container) = self.model.if_live(Some(current.container)) else { return };
        let position = current.center();
        let details = Manipulation {
            position,
            origin: self.point_in(self.model.node_of(container).ok(), position),
            delta,
            total: current.total,
            velocity: current.velocity(),
            contacts: current.contacts.len(),
        };
        self.events.raise(self.model, container.0.id, kind, Args::Manipulation(Rc::new(details)));
    }
}
