//! CurrentStateInvalidated and CurrentTimeInvalidated. Only the timelines that have a handler for one are looked at.

use super::{Animations, Animator, ClockState};
use crate::events::Args;
use crate::model::builtins::Timeline;
use crate::model::{Model, Object};

/// A timeline's state, and its local time in ticks.
type Reading = (ClockState, f64);

const STOPPED: Reading = (ClockState::Stopped, 0.0);

/// The timelines whose clocks are listened to, each with what it was last seen to be.
#[derive(Default)]
pub(crate) struct WatchedTimelines(Vec<(Object, Reading)>);

impl WatchedTimelines {
    pub fn add(&mut self, timeline: Object) {
        if !self.contains(timeline) {
            self.0.push((timeline, STOPPED));
        }
    }

    pub(super) fn contains(&self, timeline: Object) -> bool {
        self.0.iter().any(|&(own, _)| own == timeline)
    }
}

impl Animations {
    /// As in WPF, a timeline within another is stopped until its `BeginTime`.
    fn reading(&self, model: &Model, timeline: Object) -> Option<Reading> {
        let run = self.run_of(self.begun_storyboard(model, timeline.id)?)?;
        let timelines = run.timelines();
        if run.object == timeline.id {
            let sample = timelines.first().and_then(|root| root.sample);
            return Some((run.state, sample.map_or(run.position.min(run.end), |sample| sample.local)));
        }
        let own = timelines.iter().find(|own| own.source == Some(timeline))?;
        let parent = &timelines[own.parent];
        let outer = parent.sample.filter(|_| !own.spent && !parent.is_stopped())?;
        let sample = own.schedule.sample(outer.local)?;
        Some((if sample.state == ClockState::Active { outer.state } else { sample.state }, sample.local))
    }
}

impl Animator<'_> {
    /// Queues the events of the watched timelines that have changed since the last call.
    pub fn raise_clock_events(&mut self) {
        let mut watched = std::mem::take(&mut self.animations.watched);
        watched.0.retain(|&(timeline, _)| self.model.exists(timeline));
        for (timeline, last) in &mut watched.0 {
            let (state, time) = self.animations.reading(self.model, *timeline).unwrap_or(STOPPED);
            if state != last.0 {
                let name = Args::Text(format!("{state:?}").into());
                self.events.raise(self.model, timeline.id, Timeline::CURRENT_STATE_INVALIDATED, name);
            }
            if (state, time) != *last {
                self.events.raise(self.model, timeline.id, Timeline::CURRENT_TIME_INVALIDATED, Args::None);
            }
            *last = (state, time);
        }
        self.animations.watched = watched;
    }
}
