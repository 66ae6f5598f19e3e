//! Begin, Stop, Pause, Seek and their kin.

use std::num::NonZeroU32;

use footlight_markup::time;

use super::Storyboard;
use super::pages::clock_for;
use super::plan::{MAX_SPARE_NODES, Node};
use super::read::{Reader, check_animation};
use super::run::{RunFlags, RunId};
use super::{Animations, Animator, Cause, ClockState};
use crate::model::builtins::{ParallelTimeline, Timeline};
use crate::model::keywords::Clock;
use crate::model::{Error, Model, Object, ObjectFlags, ObjectId, PropertyFlags, PropertyId, Result};

impl Animator<'_> {
    /// Begins a storyboard object, or restarts it. Its values are written from the next tick, which is its time 0.
    pub fn begin(&mut self, storyboard: Object, cause: Option<Cause>, compose: bool) -> Result<()> {
        check_root(self.model, storyboard)?;
        if self.model.store[storyboard.id].has(ObjectFlags::ONE_SHOT) {
            return Err(Error::new("a storyboard that was built in Rust is begun anew from its `Storyboard`"));
        }
        let Reader { mut nodes, errors, .. } = Reader::read(self.model, self.animations, storyboard.id, cause);
        if let Some(error) = errors.into_iter().next() {
            return Err(error);
        }
        self.start(storyboard.id, &nodes, clock_for(self.model, storyboard.id), compose);
        if nodes.capacity() <= MAX_SPARE_NODES {
            nodes.clear();
            self.animations.spare_plan = nodes;
        }
        Ok(())
    }

    /// Begins a storyboard from Rust. The object that stands for it is freed after Completed.
    pub fn begin_once(&mut self, mut storyboard: Storyboard) -> Result<Object> {
        self.model.check_room(1)?;
        for node in &mut storyboard.nodes {
            node.timing.check().map_err(Error::new)?;
            if let Some(animation) = &mut node.animation {
                self.model.store.get(animation.target)?;
                check_animation(self.model, animation)?;
            }
        }
        let object = self.model.allocate(Storyboard::ID, None);
        self.model.store[object.id].flags |= ObjectFlags::ONE_SHOT;
        self.start(object.id, &storyboard.nodes, storyboard.clock, false);
        storyboard.recycle();
        Ok(object)
    }

    /// Why each of a storyboard's timelines that cannot run cannot.
    pub fn check(&mut self, storyboard: ObjectId, cause: Option<Cause>) -> Vec<Error> {
        Reader::read(self.model, self.animations, storyboard, cause).errors
    }

    pub(super) fn start(&mut self, storyboard: ObjectId, plan: &[Node], clock: Clock, compose: bool) {
        let id = self.animations.runs.insert(None);
        // A restart is a hand-off to itself: the new run takes its origins and bases before the old one ends.
        let run = self.compile_run(id, storyboard, plan, clock, compose);
        self.animations.runs[id] = Some(run);
        if let Some(previous) = self.animations.runs_by_object.entry(storyboard).replace(id) {
            self.end_run(previous, true);
        }
        self.animations.keep_ticking(id);
    }

    /// Begins a storyboard again from its timelines as they are now, at the time that it had reached.
    pub fn begin_in_place(&mut self, storyboard: ObjectId, cause: Option<Cause>) {
        let (Some(old_id), Some(old)) = (self.animations.run_id(storyboard), self.animations.run_of(storyboard)) else {
            return;
        };
        let &super::Run { position, flags, .. } = old;
        let composes = old.channels().iter().any(|channel| channel.composed.is_some());
        // Paths are followed only once the base values are back, since those may be other objects.
        self.end_run(old_id, true);
        let plan = Reader::read(self.model, self.animations, storyboard, cause).nodes;
        self.start(storyboard, &plan, clock_for(self.model, storyboard), composes);
        if let Some(id) = self.animations.run_id(storyboard)
            && let Some(run) = &mut self.animations.runs[id]
        {
            run.position = position;
            run.flags = flags;
            if position < run.end {
                run.flags -= RunFlags::COMPLETED;
            }
            self.play(id, false);
        }
    }

    /// A root storyboard's run. One that has been freed, as one-shots are, counts as stopped.
    fn controlled(&self, storyboard: Object) -> Result<Option<RunId>> {
        if !self.model.exists(storyboard) {
            return Ok(None);
        }
        check_root(self.model, storyboard)?;
        Ok(self.animations.run_id(storyboard.id))
    }

    /// Ends a storyboard with no Completed. With `restore`, the values from before Begin return at once.
    pub fn stop(&mut self, storyboard: Object, restore: bool) -> Result<()> {
        if let Some(id) = self.controlled(storyboard)? {
            self.end_run(id, restore);
            if self.model.store[storyboard.id].has(ObjectFlags::ONE_SHOT | ObjectFlags::ABANDONED) {
                self.animations.finished.push(storyboard);
            }
        }
        Ok(())
    }

    /// Freezes a storyboard's time, or lets it run on.
    pub fn set_paused(&mut self, storyboard: Object, paused: bool) -> Result<()> {
        if let Some(id) = self.controlled(storyboard)?
            && let Some(run) = &mut self.animations.runs[id]
        {
            run.flags.set(RunFlags::PAUSED, paused);
            if paused {
                run.resume_tracks(&mut self.model.store.dense);
            }
        }
        Ok(())
    }

    /// Multiplies the speed of a storyboard that has been begun, from where it is now.
    pub fn set_speed_ratio(&mut self, storyboard: Object, ratio: f64) -> Result<()> {
        if !(ratio >= 0.0 && ratio.is_finite()) {
            return Err(Error::new(format!("a speed ratio must be 0 or more, not {ratio}")));
        }
        if let Some(id) = self.controlled(storyboard)?
            && let Some(run) = &mut self.animations.runs[id]
        {
            run.resume_tracks(&mut self.model.store.dense);
            run.details.get_or_insert_default().speed_ratio = Some(ratio);
            run.flags |= RunFlags::RETIMED;
        }
        Ok(())
    }

    /// Moves a storyboard to its end now, unless it has none. Completed follows at the next tick.
    pub fn skip_to_fill(&mut self, storyboard: Object) -> Result<()> {
        self.seek(storyboard, true, |end| Some(end).filter(|end| end.is_finite()))
    }

    /// Moves a storyboard to the ticks that `position` makes of its end, if any.
    ///
    /// The values follow at the next tick, or with `at_once` now.
    pub fn seek(&mut self, storyboard: Object, at_once: bool, position: impl FnOnce(f64) -> Option<f64>) -> Result<()> {
        if let Some(id) = self.controlled(storyboard)?
            && let Some(run) = &mut self.animations.runs[id]
            && let Some(position) = position(run.end)
        {
            run.resume_tracks(&mut self.model.store.dense);
            run.position = position.max(0.0);
            // A seek that is written now counts from the last tick, so the next one moves on from it.
            if !at_once {
                run.flags |= RunFlags::HELD;
            }
            self.animations.keep_ticking(id);
            if at_once {
                self.play(id, false);
            }
        }
        Ok(())
    }
}

fn check_root(model: &Model, storyboard: Object) -> Result<()> {
    let ty = model.store.get(storyboard)?.ty;
    if !model.registry.is_a(ty, Storyboard::ID) {
        Err(Error::new(format!("a {} is not a Storyboard", model.registry.info(ty).name)))
    } else if model.store.owners(storyboard.id).any(|owner| model.is_a(owner, ParallelTimeline::ID)) {
        Err(Error::new("only a root Storyboard can be controlled, and this one is nested"))
    } else {
        Ok(())
    }
}

impl Animations {
    /// Has a run tick, unless it does.
    fn keep_ticking(&mut self, id: RunId) {
        if let Some(run) = self.runs[id].as_mut().filter(|run| run.ticket.is_none()) {
            self.last_ticket = self.last_ticket.wrapping_add(1);
            let ticket = NonZeroU32::MIN.saturating_add(self.last_ticket);
            run.ticket = Some(ticket);
            self.playing.push((id, ticket));
        }
    }

    /// The storyboard that has been begun, and that a timeline is or is within.
    pub(super) fn begun_storyboard(&self, model: &Model, timeline: ObjectId) -> Option<ObjectId> {
        let mut timelines = model.holders(timeline).take_while(|&holder| model.is_a(holder, Timeline::ID));
        timelines.find(|&holder| self.run_id(holder).is_some())
    }

    /// Whether a property is part of the structure of a storyboard that has been begun, and so cannot change.
    pub fn is_frozen(&self, model: &Model, id: ObjectId, property: PropertyId) -> bool {
        model.registry.property(property).flags.intersects(PropertyFlags::STRUCTURAL)
            && self.begun_storyboard(model, id).is_some()
    }

    /// A storyboard's state and its local time in seconds, nested or not. One that has been freed is stopped.
    pub fn clock_of(&self, model: &Model, storyboard: Object) -> Result<(ClockState, f64)> {
        const STOPPED: (ClockState, f64) = (ClockState::Stopped, 0.0);
        let Some(record) = model.store.find(storyboard) else { return Ok(STOPPED) };
        if !model.registry.is_a(record.ty, ParallelTimeline::ID) {
            return Err(Error::new(format!("a {} is not a Storyboard", model.registry.info(record.ty).name)));
        }
        let Some(run) = self.begun_storyboard(model, storyboard.id).and_then(|root| self.run_of(root)) else {
            return Ok(STOPPED);
        };
        let timeline = if run.object == storyboard.id {
            run.timelines().first()
        } else {
            run.timelines().iter().find(|timeline| timeline.source == Some(storyboard))
        };
        let (state, local) = match timeline {
            Some(timeline) if timeline.is_stopped() => STOPPED,
            Some(timeline) => timeline.sample.map_or((ClockState::Active, 0.0), |sample| (sample.state, sample.local)),
            None => (run.state, run.position.min(run.end)),
        };
        Ok((state, time::seconds(local as i64)))
    }
}
