//! Tracks that a tick leaves alone, because the GPU evaluates them. Their values are computed when they are read.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use footlight_display::tracks;

use super::Animations;
use super::run::{Run, RunFlags, RunId, Writer};
use super::track::{Curves, Track};
use crate::model::keywords::Clock;
use crate::model::{Arena, DenseValues, FormulaId, Formulas, ObjectId, SlotId};

/// A run that has fewer ticks left is not worth the cost of deferring.
const MIN_TICKS_LEFT: f64 = 2e7;
/// A run's tracks are skipped this many at a time.
pub(super) const BLOCK: usize = 64;

struct Formula {
    track: Track,
    /// The world's time at which its run's was 0.
    origin: f64,
    curves: Option<Rc<Curves>>,
}

/// The formulas of the deferred tracks. The model has a handle to them, for its readers.
#[derive(Default)]
pub(super) struct Deferred {
    /// The world's time in ticks.
    pub now: Cell<f64>,
    formulas: RefCell<Arena<FormulaId, Option<Formula>>>,
}

impl Formulas for Deferred {
    fn value(&self, formula: FormulaId) -> f64 {
        let formulas = self.formulas.borrow();
        let value = |formula: &Formula| formula.track.value(self.now.get() - formula.origin, formula.curves.as_deref());
        formulas.slot(formula).and_then(|formula| value(formula.as_ref()?)).unwrap_or(f64::NAN)
    }
}

/// A track that can be deferred.
#[derive(Clone, Copy)]
pub(crate) struct TrackHandle {
    run: RunId,
    writer: Writer,
    pub slot: SlotId,
}

impl Run {
    /// Whether its time is the world's and a constant, for some while yet.
    fn follows_world_clock(&self) -> bool {
        self.ticket.is_some()
            && self.clock == Clock::World
            && !self.has(RunFlags::PAUSED | RunFlags::HELD | RunFlags::RETIMED)
            && self.tree().is_none()
            && self.end - self.position >= MIN_TICKS_LEFT
    }

    fn set_deferred(&mut self, writer: Writer, is_deferred: bool) {
        let at = writer.index();
        self.tracks[at].set_deferred(is_deferred);
        if self.tracks.len() > BLOCK {
            let counts = &mut self.details.get_or_insert_default().deferral.get_or_insert_default().counts;
            counts.resize(self.tracks.len().div_ceil(BLOCK), 0);
            counts[at / BLOCK] = if is_deferred { counts[at / BLOCK] + 1 } else { counts[at / BLOCK] - 1 };
        } else {
            self.flags.set(RunFlags::ALL_DEFERRED, self.tracks.iter().all(Track::is_deferred));
        }
        self.flags |= RunFlags::MAY_HAVE_DEFERRED;
    }

    /// Stores the values of its deferred tracks, which are written again from now on.
    #[inline]
    pub(super) fn resume_tracks(&mut self, values: &mut DenseValues) {
        if !self.has(RunFlags::MAY_HAVE_DEFERRED) {
            return;
        }
        self.flags -= RunFlags::MAY_HAVE_DEFERRED | RunFlags::ALL_DEFERRED;
        for track in self.tracks.iter_mut().filter(|track| track.is_deferred()) {
            track.set_deferred(false);
            // The slot of one that is disabled may be another's by now.
            if let Some(slot) = track.slot.filter(|_| track.is_enabled()) {
                values.interrupt(slot);
            }
        }
        if let Some(details) = &mut self.details {
            details.deferral = None;
        }
    }
}

/// What only a run that has deferred tracks needs.
#[derive(Default)]
pub(super) struct Deferral {
    /// How many tracks of each [`BLOCK`] are deferred, if there is more than one block.
    pub counts: Vec<u8>,
    /// A copy of the run's curves, for its formulas.
    curves: Option<Rc<Curves>>,
}

impl Animations {
    /// The world's time in ticks.
    pub fn world_time(&self) -> f64 {
        self.deferred.now.get()
    }

    /// For each animation of an object, its track and that in the GPU's form, or `None` if it must stay on the CPU.
    pub fn deferrable_tracks(
        &self,
        values: &DenseValues,
        id: ObjectId,
    ) -> impl Iterator<Item = Option<(TrackHandle, tracks::Track)>> {
        self.claims.writers(id).map(move |(run_id, writer)| {
            let run = self.runs[run_id].as_ref().filter(|run| run.follows_world_clock())?;
            let track = run.tracks.get(writer.index()).filter(|track| !track.is_deferred())?;
            let slot = track.slot?;
            // Until the next tick, a value that the game has set stands.
            (track.value(run.position, run.curves())? == values.get(slot)).then_some(())?;
            Some((TrackHandle { run: run_id, writer, slot }, track.for_gpu(run.position, run.curves())?))
        })
    }

    /// Has ticks leave a track alone, until its slot is interrupted.
    pub fn defer(&mut self, values: &mut DenseValues, handle: TrackHandle) {
        let Some(run) = &mut self.runs[handle.run] else { return };
        let track = run.tracks[handle.writer.index()];
        let curves = run.details.as_mut().filter(|details| !details.curves.is_empty()).map(|details| {
            let shared = &mut details.deferral.get_or_insert_default().curves;
            shared.get_or_insert_with(|| Rc::new(details.curves.clone())).clone()
        });
        let origin = self.deferred.now.get() - run.position;
        let formula = self.deferred.formulas.borrow_mut().insert(Some(Formula { track, origin, curves }));
        run.set_deferred(handle.writer, true);
        values.defer(handle.slot, formula, &self.deferred);
    }

    /// Has ticks write the track of a formula that was interrupted.
    pub fn resume(&mut self, formula: FormulaId) {
        let Some(Formula { track, .. }) = self.deferred.formulas.borrow_mut().remove(formula) else { return };
        let is_same = |own: &Track| own.is_deferred() && own.property() == track.property();
        for (run, writer) in self.claims.writers(track.object) {
            if let Some(run) = &mut self.runs[run]
                && run.tracks.get(writer.index()).is_some_and(is_same)
            {
                run.set_deferred(writer, false);
            }
        }
    }
}
