//! The storyboards and timers within a page: which clock they follow, and which of them run.

use super::Animations;
use crate::model::builtins::{Page, Storyboard};
use crate::model::keywords::Clock;
use crate::model::{Model, Object, ObjectId};

#[inline]
pub(super) fn is_in_overlay(model: &Model, id: ObjectId) -> bool {
    let is_overlay = |holder| model.store[holder].local(Page::IS_OVERLAY.id) == Some(&true.into());
    model.may_have_overlays && model.holders(id).any(is_overlay)
}

/// The clock of a storyboard or a timer. One in an overlay goes on while the world is paused, unless it names a clock.
#[inline]
pub(super) fn clock_for(model: &Model, id: ObjectId) -> Clock {
    if is_in_overlay(model, id) && model.store[id].local(Storyboard::CLOCK.id).is_none() {
        return Clock::Real;
    }
    model.read(id, Storyboard::CLOCK)
}

impl Animations {
    /// The running timers and storyboards that an object holds, at any depth.
    pub fn running_within(&self, model: &Model, outer: ObjectId) -> Vec<Object> {
        let runs = self.runs.slots().filter_map(|(_, run)| run.as_ref());
        let storyboards = runs.map(|run| model.store.handle(run.object));
        let mut running: Vec<_> = storyboards.chain(self.timers.running()).collect();
        running.retain(|&object| model.exists(object) && model.holders(object.id).any(|holder| holder == outer));
        running.sort();
        running
    }
}
