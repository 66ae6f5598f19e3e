//! Advancing runs and writing their values.

use super::ClockState;
use super::curve::Output;
use super::quantity::{Unit, lerp};
use super::run::{Channel, General, Linear, Run, Sink, Timeline};
use crate::events::Args;
use crate::registry::PropertyId;
use crate::store::{NONE, flag};
use crate::{Elapsed, Scene, Value, builtins};

impl Scene {
    /// Advances every storyboard and timer, writes the values, and queues Completed and Tick.
    pub fn tick(&mut self, elapsed: Elapsed) {
        // First, so that a sprite's animation which a storyboard sets now starts at its beginning.
        self.tick_playbacks(elapsed.world);
        self.input.now = self.input.now.saturating_add(elapsed.real);
        let mut playing = std::mem::take(&mut self.animations.playing);
        playing.retain(|ticket| {
            let Some(run) = self.animations.runs.get_mut(ticket.run).filter(|run| run.ticket == ticket.number) else {
                return false;
            };
            if !std::mem::take(&mut run.held) && !run.paused {
                run.position += elapsed.on(run.clock) as f64;
            }
            self.play(ticket.run, true)
        });
        self.animations.primed = playing.len();
        self.animations.playing = playing;
        self.tick_passages();
        self.tick_timers(elapsed);
    }

    /// Writes the first values of the storyboards begun since the tick, so that nothing is drawn unplaced.
    pub fn prime(&mut self) {
        let first = std::mem::replace(&mut self.animations.primed, self.animations.playing.len());
        for at in first..self.animations.playing.len() {
            let ticket = self.animations.playing[at];
            if self.animations.runs.get(ticket.run).is_some_and(|run| run.ticket == ticket.number) {
                self.play(ticket.run, false);
            }
        }
    }

    /// Writes a run's values at its position. Only a tick `completes` anything. Says whether it is still playing.
    #[inline]
    pub(super) fn play(&mut self, index: u32, completes: bool) -> bool {
        let Some(mut run) = self.animations.runs.take(index) else { return false };
        let ended = run.position >= run.end;
        if completes && ended && !std::mem::replace(&mut run.completed, true) {
            self.raise(run.object, builtins::Timeline::COMPLETED, Args::None);
        }
        let (mut state, mut local) =
            (if ended { ClockState::Filling } else { ClockState::Active }, Some(run.position.min(run.end)));
        if let Some(mut general) = run.general.take() {
            self.sample_timelines(&mut general, run.position, completes);
            let root = general.timelines[0].sample;
            (state, local) = (root.map_or(ClockState::Active, |root| root.state), root.map(|root| root.local));
            self.write_channels(index, &mut run, &mut general);
            run.general = Some(general);
        }
        if let Some(local) = local.filter(|_| state != ClockState::Stopped) {
            self.write_linear(&run.linear, local);
        }
        let (object, finished) = (run.object, completes && ended && !self.holds_over_another(index, &run));
        if completes || state == ClockState::Active || !run.linear.is_empty() || run.general.is_some() {
            run.state = state;
        }
        if finished {
            run.ticket = NONE;
        }
        self.animations.runs.put(index, run);
        if finished {
            if state == ClockState::Stopped {
                self.end_run(index, true);
            }
            if self.store[object].has(flag::ONE_SHOT | flag::ABANDONED) {
                self.animations.finished.push(self.store.handle(object));
            }
        }
        !finished
    }

    /// Whether a run was composed onto one that still plays, and so must write its held values after that one's.
    fn holds_over_another(&self, index: u32, run: &Run) -> bool {
        let mut channels = run.general.iter().flat_map(|general| &general.channels);
        channels.any(|channel| {
            channel.owned && channel.composed.is_some() && self.plays_beneath(channel.object, channel.property, index)
        })
    }

    fn write_linear(&mut self, mut tracks: &[Linear], now: f64) {
        while !tracks.is_empty() {
            let mut writer = self.nodes.dense_writer();
            while let [track @ Linear { sink: Sink::Dense(slot), .. }, rest @ ..] = tracks {
                if let Some(number) = track.at(now) {
                    writer.write(track.target, *slot, number);
                }
                tracks = rest;
            }
            drop(writer);
            while let [track @ Linear { sink: Sink::Sparse | Sink::Nowhere, .. }, rest @ ..] = tracks {
                if let Some(number) = track.at(now).filter(|_| track.sink == Sink::Sparse) {
                    self.write_number(track.target, PropertyId(track.property.into()), number);
                }
                tracks = rest;
            }
        }
    }

    fn sample_timelines(&mut self, general: &mut General, position: f64, completes: bool) {
        general.timelines[0].sample = general.timelines[0].schedule.sample(position);
        // How far each timeline's own time has ever run is `sample.reach`, even if a frame skipped its end.
        for at in 1..general.timelines.len() {
            let parent = &general.timelines[general.timelines[at].parent as usize];
            let (outer, outer_stopped) = (parent.sample, parent.is_stopped());
            let timeline = &mut general.timelines[at];
            timeline.sample = outer.and_then(|outer| timeline.schedule.sample(outer.local));
            let has_ended = outer.is_some_and(|outer| outer.reach >= timeline.schedule.end);
            if let Some(sample) = timeline.sample.as_mut().filter(|_| has_ended) {
                sample.reach = timeline.schedule.sample(timeline.schedule.end).map_or(sample.reach, |last| last.reach);
            }
            timeline.spent |= outer_stopped || (has_ended && !timeline.schedule.timing.holds);
            if completes
                && has_ended
                && !std::mem::replace(&mut timeline.completed, true)
                && let Some(source) = timeline.source.filter(|&source| self.exists(source))
            {
                self.raise(source.index, builtins::Timeline::COMPLETED, Args::None);
            }
        }
    }

    fn write_channels(&mut self, index: u32, run: &mut Run, General { timelines, channels, .. }: &mut General) {
        for channel in channels.iter_mut().filter(|channel| channel.owned) {
            if channel.curves.iter().all(|(at, _)| timelines[*at as usize].is_stopped()) {
                (channel.owned, run.claims) = (false, run.claims - 1);
                self.give_back(channel.object, channel.property, index, true);
                continue;
            }
            if let Some(written) = &channel.composed {
                let found = Output::new(channel.unit, &self.current(channel.object, channel.property));
                if found != *written {
                    channel.origin = found;
                }
            }
            let mut output = None;
            for (timeline, curve) in channel.curves.iter().map(|(at, curve)| (&timelines[*at as usize], curve)) {
                let origin = output.as_ref().unwrap_or(&channel.origin);
                output = match timeline.sample {
                    // One that has stopped leaves what the others give, or else what was there before them all.
                    _ if timeline.is_stopped() => Some(origin.clone()),
                    Some(sample) => curve.at(&sample, origin, channel.base).or(output),
                    None => output,
                };
            }
            if let Some(output) = output {
                self.write_output(channel, output);
            }
            if let Some(written) = &mut channel.composed {
                *written = Output::new(channel.unit, &self.current(channel.object, channel.property));
            }
        }
    }

    fn write_output(&mut self, &Channel { object, property, unit, .. }: &Channel, output: Output) {
        match (output, unit) {
            (Output::Value(value), _) => self.write(object, property, Some(value)),
            (Output::Quantity(quantity), Some(unit @ (Unit::Rect | Unit::Thickness | Unit::Matrix)))
                if let Some(held @ (Value::Rect(_) | Value::Thickness(_) | Value::Matrix(_))) =
                    self.store[object].block_mut().get_mut(property) =>
            {
                if unit.read(held) != quantity {
                    unit.store(quantity, held);
                    self.changed(object, property);
                }
            }
            (Output::Quantity(quantity), unit) => {
                let mut value = Value::Null;
                unit.unwrap_or(Unit::Number).store(quantity, &mut value);
                self.write(object, property, Some(value));
            }
        }
    }

    /// Frees the one-shot storyboards and timers that are done, unless a handler has started them again.
    pub(crate) fn retire_finished(&mut self) {
        while let Some(object) = self.animations.finished.pop() {
            let Some(record) = self.store.find(object) else { continue };
            let run = self.animations.runs.get(record.link);
            let goes_on = run.is_some_and(|run| run.ticket != NONE && (run.claims > 0 || run.end.is_finite()));
            if !goes_on && self.store.is_unowned(object.index) {
                self.free(object.index);
            }
        }
    }
}

impl Timeline {
    pub(super) fn is_stopped(&self) -> bool {
        self.spent || self.sample.is_some_and(|sample| sample.state == ClockState::Stopped)
    }
}

impl Linear {
    /// `None` before it begins.
    #[inline(always)]
    fn at(&self, now: f64) -> Option<f64> {
        /// Adding and subtracting this rounds to a whole number, which the baseline x86-64 has no instruction for.
        const ROUNDER: f64 = 6_755_399_441_055_744.0;
        let legs = (now - f64::from(self.begin)) / f64::from(self.duration);
        if legs < 0.0 {
            return None;
        }
        let (limit, reverses) = (self.legs & !Self::REVERSES, self.legs & Self::REVERSES != 0);
        if limit > 0 && legs >= f64::from(limit) {
            return Some(lerp(self.from, self.to, if reverses { 0.0 } else { 1.0 }));
        }
        let fraction = if reverses {
            // There and back is the distance from the nearest even number.
            (legs - 2.0 * (legs / 2.0 + ROUNDER - ROUNDER)).abs()
        } else {
            let from_nearest = legs - (legs + ROUNDER - ROUNDER);
            from_nearest + f64::from(u8::from(from_nearest < 0.0))
        };
        Some(self.from + (self.to - self.from) * fraction)
    }
}
