//! Storyboards, visual states, timers and sprite animations: all that changes values as time passes.
//!
//! Timelines from markup and [`Storyboard`]s from Rust are both read into a flat plan. Begin turns the plan into a
//! run: its targets are resolved, it claims their properties, and from then on a tick is a loop over tracks with no
//! names, hashing or allocation.

mod channel;
mod claims;
mod clock;
mod control;
mod curve;
mod deferred;
mod easing;
mod pages;
mod plan;
mod playback;
mod probe;
mod quantity;
mod read;
mod run;
mod states;
mod storyboard;
mod tick;
mod timers;
mod track;
mod watch;

use std::num::NonZeroU32;
use std::rc::Rc;

pub(crate) use self::clock::ticks;
pub use self::clock::{ClockState, Elapsed, Repeat};
pub(crate) use self::deferred::TrackHandle;
pub use self::easing::Easing;
pub use self::probe::Driver;
pub(crate) use self::read::Cause;
use self::run::{Run, RunFlags, RunId};
pub use self::storyboard::{Storyboard, Tween};
use crate::events::Events;
use crate::model::builtins::DispatcherTimer;
use crate::model::keywords::Clock;
use crate::model::{Arena, IdMap, Model, Object, ObjectFlags, ObjectId};

/// All that is playing, and what it has claimed.
#[derive(Default)]
pub(crate) struct Animations {
    runs: Arena<RunId, Option<Run>>,
    /// The run of each storyboard that has been begun.
    runs_by_object: IdMap<ObjectId, Option<RunId>>,
    claims: claims::Claims,
    deferred: Rc<deferred::Deferred>,
    /// The runs that tick, in Begin order. An entry whose ticket is not its run's is out of date.
    playing: Vec<(RunId, NonZeroU32)>,
    /// How many at the start of `playing` have had their first values written.
    started: usize,
    last_ticket: u32,
    /// One-shot storyboards and timers whose last event has been raised.
    finished: Vec<Object>,
    transitions: Vec<states::StateTransition>,
    pub timers: timers::Timers,
    pub watched: watch::WatchedTimelines,
    pub playbacks: playback::Playbacks,
    /// The plan of the last storyboard from markup, kept for its memory.
    spare_plan: Vec<plan::Node>,
    /// The paths that recent storyboards from markup had.
    paths: read::Paths,
}

/// Controls and advances animations, which write the model and raise events.
pub(crate) struct Animator<'a> {
    pub model: &'a mut Model,
    pub events: &'a mut Events,
    pub animations: &'a mut Animations,
}

impl Animations {
    #[inline]
    fn run_id(&self, storyboard: ObjectId) -> Option<RunId> {
        *self.runs_by_object.get(storyboard)?
    }

    fn run_of(&self, storyboard: ObjectId) -> Option<&Run> {
        self.runs[self.run_id(storyboard)?].as_ref()
    }

    fn run_of_mut(&mut self, storyboard: ObjectId) -> Option<&mut Run> {
        let run = self.run_id(storyboard)?;
        self.runs[run].as_mut()
    }

    fn all_runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.slots().filter_map(|(_, run)| run.as_ref())
    }

    /// Whether the object is a storyboard that is still ticking.
    pub fn is_playing(&self, id: ObjectId) -> bool {
        self.run_of(id).is_some_and(|run| run.ticket.is_some())
    }

    /// Whether a storyboard that is still ticking has been paused. `None` if it is not ticking.
    pub fn is_paused(&self, storyboard: ObjectId) -> Option<bool> {
        self.run_of(storyboard).filter(|run| run.ticket.is_some()).map(|run| run.has(RunFlags::PAUSED))
    }

    /// Whether the object is a storyboard that will still write a value or raise Completed.
    pub fn has_work_left(&self, id: ObjectId) -> bool {
        self.run_of(id).is_some_and(|run| run.ticket.is_some() && (run.claims > 0 || run.end.is_finite()))
    }

    /// A one-shot storyboard or timer that is done, and that no handler has started again.
    pub fn next_finished(&mut self, model: &Model) -> Option<Object> {
        while let Some(object) = self.finished.pop() {
            if model.exists(object) && !self.has_work_left(object.id) && model.store.is_unowned(object.id) {
                return Some(object);
            }
        }
        None
    }

    /// How many ticks can pass on a clock before anything changes. `None` is for ever.
    pub fn idle_for(&self, clock: Clock) -> Option<i64> {
        let current =
            |&(run, ticket): &(RunId, NonZeroU32)| self.runs[run].as_ref().filter(|run| run.ticket == Some(ticket));
        // A Begin or a seek is carried out even if its clock stands still.
        let moves = |run: &Run| {
            run.has(RunFlags::HELD) && clock == Clock::Real || run.clock == clock && !run.has(RunFlags::PAUSED)
        };
        if self.playing.iter().filter_map(current).any(moves) {
            return Some(0);
        }
        let sprites = (clock == Clock::World).then(|| self.playbacks.next_step()).flatten();
        self.timers.next_tick(clock).into_iter().chain(sprites).min()
    }
}

impl Animator<'_> {
    /// Forgets an object that is being freed. One-shot storyboards that animated nothing else join `unused`.
    pub fn forget(&mut self, id: ObjectId, unused: &mut Vec<Object>) {
        self.drop_claims_on(id, unused);
        if let Some(run) = self.animations.run_id(id) {
            self.end_run(run, false);
        }
        let record = &self.model.store[id];
        if record.has(ObjectFlags::ALL_SLOTS) {
            self.animations.playbacks.stop(id);
        } else if record.ty == DispatcherTimer::ID {
            self.animations.timers.stop(self.model.store.handle(id));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::builtins::{Canvas, Ellipse};
    use crate::model::{Dirty, Registry};

    #[test]
    fn an_eased_track_writes_its_value_and_logs_nothing() {
        let mut model = Model::new(Registry::builtin());
        let dot = model.allocate(Ellipse::ID, None);
        let mut animator =
            Animator { model: &mut model, events: &mut Events::default(), animations: &mut Animations::default() };
        let tween = Tween::to(100.0).ease(Easing::QUADRATIC);
        animator.begin_once(Storyboard::new().animate(dot, Canvas::LEFT, tween)).unwrap();
        for seconds in [0.0, 0.5] {
            animator.tick_storyboards(Elapsed { world: ticks(seconds) as i64, real: 0 });
        }
        assert_eq!(model.read(dot.id, Canvas::LEFT), 75.0);
        assert!(model.changes.any_dirty(Dirty::PLACEMENT));
        assert_eq!(model.changes.log, []);
    }
}
