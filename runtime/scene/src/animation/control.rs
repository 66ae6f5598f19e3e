//! Begin, Stop, Pause, Seek and their kin.

use footlight_markup::time;

use super::clock::ticks;
use super::plan::Node;
use super::read::{Cause, Reader};
use super::run::Run;
use super::{ClockState, Ticket};
use crate::builtins::{ParallelTimeline, Timeline};
use crate::store::{NONE, flag};
use crate::{Clock, Error, Object, Result, Scene, Storyboard};

impl Scene {
    /// Begins a storyboard object, or restarts it. Its values are written from the next tick, which is its time 0.
    pub fn begin(&mut self, storyboard: Object) -> Result<()> {
        self.begin_as(storyboard, None, false)
    }

    pub(super) fn begin_as(&mut self, storyboard: Object, trigger: Option<Cause>, compose: bool) -> Result<()> {
        /// A plan that is longer than this is not worth the memory of keeping.
        const MAX_SPARE: usize = 64;
        self.check_root(storyboard)?;
        if self.store[storyboard.index].has(flag::ONE_SHOT) {
            return Err(Error::new("a storyboard that was built in Rust is begun anew from its `Storyboard`"));
        }
        let Reader { mut nodes, errors, .. } = Reader::read(self, storyboard.index, trigger);
        errors.into_iter().next().map_or(Ok(()), Err)?;
        self.start(storyboard.index, &nodes, self.read(storyboard.index, Storyboard::CLOCK), compose);
        if nodes.capacity() <= MAX_SPARE {
            nodes.clear();
            self.animations.spare_plan = nodes;
        }
        Ok(())
    }

    /// Begins a storyboard from Rust. The object that stands for it is freed after Completed.
    pub fn begin_once(&mut self, mut storyboard: Storyboard) -> Result<Object> {
        self.check_room(1)?;
        for node in &mut storyboard.nodes {
            node.timing.check().map_err(Error::new)?;
            if let Some(animation) = &mut node.animation {
                self.store.get(animation.target)?;
                self.check_animation(animation)?;
            }
        }
        let object = self.allocate(Storyboard::ID, None);
        self.store[object.index].flags |= flag::ONE_SHOT;
        self.start(object.index, &storyboard.nodes, storyboard.clock, false);
        Ok(object)
    }

    pub(super) fn start(&mut self, object: u32, plan: &[Node], clock: Clock, compose: bool) {
        let (index, previous) = (self.animations.runs.reserve(), self.store[object].link);
        // A restart is a hand-off to itself: the new run takes its origins and bases before the old one ends.
        let run = self.compile_run(index, object, plan, clock, compose);
        self.animations.runs.put(index, run);
        self.store[object].link = index;
        self.end_run(previous, true);
        self.enlist(index);
    }

    /// Has a run tick, unless it does.
    fn enlist(&mut self, index: u32) {
        let animations = &mut self.animations;
        if let Some(run) = animations.runs.get_mut(index).filter(|run| run.ticket == NONE) {
            animations.tickets = (animations.tickets + 1) % NONE;
            run.ticket = animations.tickets;
            animations.playing.push(Ticket { run: index, number: run.ticket });
        }
    }

    fn check_root(&self, storyboard: Object) -> Result<()> {
        let ty = self.store.get(storyboard)?.ty;
        let is_group = |owner: u32| self.registry.is_a(self.store[owner].ty, ParallelTimeline::ID);
        if !self.registry.is_a(ty, Storyboard::ID) {
            Err(Error::new(format!("a {} is not a Storyboard", self.registry.info(ty).name)))
        } else if self.store.owners(storyboard.index).any(is_group) {
            Err(Error::new("only a root Storyboard can be controlled, and this one is nested"))
        } else {
            Ok(())
        }
    }

    /// A root storyboard's run. One that has been freed, as one-shots are, counts as stopped.
    fn controlled(&mut self, storyboard: Object) -> Result<Option<(u32, &mut Run)>> {
        if !self.exists(storyboard) {
            return Ok(None);
        }
        self.check_root(storyboard)?;
        let index = self.store[storyboard.index].link;
        Ok(self.animations.runs.get_mut(index).map(|run| (index, run)))
    }

    /// Ends a storyboard with no Completed. With `restore`, the values from before Begin return at once.
    pub fn stop(&mut self, storyboard: Object, restore: bool) -> Result<()> {
        if let Some((index, _)) = self.controlled(storyboard)? {
            self.end_run(index, restore);
            if self.store[storyboard.index].has(flag::ONE_SHOT | flag::ABANDONED) {
                self.animations.finished.push(storyboard);
            }
        }
        Ok(())
    }

    /// Freezes a storyboard's time, or lets it run on.
    pub fn set_paused(&mut self, storyboard: Object, paused: bool) -> Result<()> {
        self.controlled(storyboard)?.into_iter().for_each(|(_, run)| run.paused = paused);
        Ok(())
    }

    /// Moves a storyboard to a time since its Begin. The values follow at the next tick, or with `at_once` now.
    pub fn seek(&mut self, storyboard: Object, seconds: f64, at_once: bool) -> Result<()> {
        self.seek_to(storyboard, at_once, |_| Some(ticks(seconds)))
    }

    /// Moves a storyboard to its end now, unless it has none. Completed follows at the next tick.
    pub fn skip_to_fill(&mut self, storyboard: Object) -> Result<()> {
        self.seek_to(storyboard, true, |run| Some(run.end).filter(|end| end.is_finite()))
    }

    pub(super) fn seek_to(
        &mut self,
        storyboard: Object,
        at_once: bool,
        position: impl FnOnce(&Run) -> Option<f64>,
    ) -> Result<()> {
        let Some((index, run)) = self.controlled(storyboard)? else { return Ok(()) };
        let Some(position) = position(run) else { return Ok(()) };
        // A seek that is written now counts from the last tick, so the next one moves on from it.
        (run.position, run.held) = (position.max(0.0), run.held || !at_once);
        self.enlist(index);
        if at_once {
            self.play(index, false);
        }
        Ok(())
    }

    /// The run of the storyboard that a timeline is, or is within.
    pub(crate) fn root_run(&self, timeline: u32) -> Option<u32> {
        let timelines =
            self.holders(timeline).take_while(|&holder| self.registry.is_a(self.store[holder].ty, Timeline::ID));
        timelines.map(|holder| self.store[holder].link).find(|&run| run != NONE)
    }

    /// Whether the object is a storyboard that is still ticking.
    pub(crate) fn is_playing(&self, index: u32) -> bool {
        self.animations.runs.get(self.store[index].run()).is_some_and(|run| run.ticket != NONE)
    }

    /// A storyboard's state and its local time in seconds, nested or not. One that has been freed is stopped.
    pub fn clock_of(&self, storyboard: Object) -> Result<(ClockState, f64)> {
        const STOPPED: (ClockState, f64) = (ClockState::Stopped, 0.0);
        let Some(record) = self.store.find(storyboard) else { return Ok(STOPPED) };
        if !self.registry.is_a(record.ty, ParallelTimeline::ID) {
            return Err(Error::new(format!("a {} is not a Storyboard", self.registry.info(record.ty).name)));
        }
        let Some(run) = self.root_run(storyboard.index).and_then(|run| self.animations.runs.get(run)) else {
            return Ok(STOPPED);
        };
        let timelines = run.general.iter().flat_map(|general| &general.timelines);
        let is_root = run.object == storyboard.index;
        let (state, local) =
            match timelines.enumerate().find(|(at, it)| if is_root { *at == 0 } else { it.source == Some(storyboard) })
            {
                Some((_, timeline)) if timeline.is_stopped() => STOPPED,
                Some((_, timeline)) => {
                    timeline.sample.map_or((ClockState::Active, 0.0), |sample| (sample.state, sample.local))
                }
                None => (run.state, run.position.min(run.end)),
            };
        Ok((state, time::seconds(local as i64)))
    }
}
