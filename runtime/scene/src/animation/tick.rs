//! Advancing runs and writing their values.

use super::deferred::BLOCK;
use super::run::{Run, RunFlags, RunId, TimelineTree};
use super::track::write_tracks;
use super::{Animator, ClockState, Elapsed};
use crate::events::Args;
use crate::model::{EventKind, Model, ObjectFlags};

const COMPLETED: EventKind = crate::model::builtins::Timeline::COMPLETED;

impl Run {
    #[inline]
    fn write_tracks(&mut self, model: &mut Model, tracks: std::ops::Range<usize>, now: f64) {
        write_tracks(model, &mut self.tracks[tracks], self.details.as_ref().map(|details| &details.curves), now);
    }

    /// Writes the tracks that are not deferred, and does not visit most of those that are.
    #[inline]
    fn write_undeferred(&mut self, model: &mut Model) {
        if self.has(RunFlags::ALL_DEFERRED) {
            return;
        }
        if self.has(RunFlags::MAY_HAVE_DEFERRED)
            && self.tracks.len() > BLOCK
            && let Some(details) = &self.details
            && let Some(deferral) = &details.deferral
        {
            let blocks = self.tracks.chunks_mut(BLOCK).zip(&deferral.counts);
            for (tracks, _) in blocks.filter(|(tracks, deferred)| tracks.len() > usize::from(**deferred)) {
                write_tracks(model, tracks, Some(&details.curves), self.position);
            }
        } else {
            self.write_tracks(model, 0..self.tracks.len(), self.position);
        }
    }
}

impl Animator<'_> {
    /// Advances every storyboard, writes its values, and queues Completed.
    pub fn tick_storyboards(&mut self, elapsed: Elapsed) {
        self.animations.deferred.now.update(|now| now + elapsed.world as f64);
        let mut playing = std::mem::take(&mut self.animations.playing);
        playing.retain(|&(id, ticket)| {
            let Some(run) = self.animations.runs[id].as_mut().filter(|run| run.ticket == Some(ticket)) else {
                return false;
            };
            if !run.has(RunFlags::HELD | RunFlags::PAUSED) {
                run.position += elapsed.on(run.clock) as f64 * run.speed_ratio();
            }
            run.flags -= RunFlags::HELD;
            if run.tree().is_some() || run.position >= run.end {
                return self.play(id, true);
            }
            run.state = ClockState::Active;
            run.write_undeferred(self.model);
            true
        });
        self.animations.started = playing.len();
        self.animations.playing = playing;
    }

    /// Writes the first values of the storyboards begun since the tick, so that nothing is drawn unplaced.
    pub fn apply_initial_values(&mut self) {
        let first = std::mem::replace(&mut self.animations.started, self.animations.playing.len());
        for at in first..self.animations.playing.len() {
            let (id, ticket) = self.animations.playing[at];
            if self.animations.runs[id].as_ref().is_some_and(|run| run.ticket == Some(ticket)) {
                self.play(id, false);
            }
        }
    }

    /// Writes a run's values at its position. Only a tick `completes` anything. Says whether it is still playing.
    pub(super) fn play(&mut self, id: RunId, completes: bool) -> bool {
        let Some(mut run) = self.animations.runs[id].take() else { return false };
        run.resume_tracks(&mut self.model.store.dense);
        let has_ended = run.position >= run.end;
        if completes && has_ended && !run.has(RunFlags::COMPLETED) {
            run.flags |= RunFlags::COMPLETED;
            self.events.raise(self.model, run.object, COMPLETED, Args::None);
        }
        let state = if let Some(mut tree) = run.details.as_mut().and_then(|details| details.tree.take()) {
            self.sample_timelines(&mut tree, run.position, completes);
            self.write_tree(id, &mut run, &mut tree);
            let root = tree.timelines[0].sample;
            run.details.get_or_insert_default().tree = Some(tree);
            root.map_or(ClockState::Active, |root| root.state)
        } else {
            run.write_tracks(self.model, 0..run.tracks.len(), run.position.min(run.end));
            if has_ended { ClockState::Filling } else { ClockState::Active }
        };

        let is_empty = run.tracks.is_empty() && run.tree().is_none();
        if completes || state == ClockState::Active || !is_empty {
            run.state = state;
        }
        let storyboard = run.object;
        let is_finished = completes && has_ended && !self.holds_over_another(id, &run);
        run.ticket.take_if(|_| is_finished);
        self.animations.runs[id] = Some(run);
        if is_finished && state == ClockState::Stopped {
            self.end_run(id, true);
        }
        if is_finished && self.model.store[storyboard].has(ObjectFlags::ONE_SHOT | ObjectFlags::ABANDONED) {
            self.animations.finished.push(self.model.store.handle(storyboard));
        }
        !is_finished
    }

    /// Whether a run was composed onto one that still plays, and so must write its held values after that one's.
    fn holds_over_another(&self, id: RunId, run: &Run) -> bool {
        let mut composed = run.channels().iter().filter(|channel| channel.is_enabled && channel.composed.is_some());
        composed.any(|channel| self.animations.plays_beneath(channel.object, channel.property, id))
    }

    fn sample_timelines(&mut self, tree: &mut TimelineTree, position: f64, completes: bool) {
        let timelines = &mut tree.timelines;
        timelines[0].sample = timelines[0].schedule.sample(position);
        for at in 1..timelines.len() {
            let parent = &timelines[timelines[at].parent];
            let outer = parent.sample;
            let is_parent_stopped = parent.is_stopped();
            let timeline = &mut timelines[at];
            // `reach` is how far the parent's time has ever run, even if a frame skipped this one's end.
            let has_ended = outer.is_some_and(|outer| outer.reach >= timeline.schedule.end);
            if !timeline.is_track {
                timeline.sample = outer.and_then(|outer| timeline.schedule.sample(outer.local));
                if has_ended && let Some(sample) = &mut timeline.sample {
                    sample.reach =
                        timeline.schedule.sample(timeline.schedule.end).map_or(sample.reach, |last| last.reach);
                }
                timeline.spent |= is_parent_stopped || (has_ended && !timeline.schedule.timing.holds);
            }
            if completes
                && has_ended
                && !std::mem::replace(&mut timeline.completed, true)
                && let Some(source) = timeline.source.filter(|&source| self.model.exists(source))
            {
                self.events.raise(self.model, source.id, COMPLETED, Args::None);
            }
        }
    }

    fn write_tree(&mut self, id: RunId, run: &mut Run, tree: &mut TimelineTree) {
        for channel in tree.channels.iter_mut().filter(|channel| channel.is_enabled) {
            if channel.is_stopped(&tree.timelines) {
                channel.is_enabled = false;
                run.claims -= 1;
                self.give_back(channel.object, channel.property, id, true);
            } else {
                channel.write(self.model, &tree.timelines);
            }
        }
        let mut first = 0;
        for &(parent, count) in &tree.track_groups {
            let parent = &tree.timelines[parent];
            if parent.is_stopped() {
                for track in run.tracks[first..first + count].iter_mut().filter(|track| track.is_enabled()) {
                    track.disable();
                    run.claims -= 1;
                    self.give_back(track.object, track.property(), id, true);
                }
            } else if let Some(sample) = parent.sample {
                run.write_tracks(self.model, first..first + count, sample.local);
            }
            first += count;
        }
    }
}
