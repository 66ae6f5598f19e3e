//! `DispatcherTimer`s that are running.

use rustc_hash::FxHashMap;

use super::{Animator, Elapsed};
use crate::events::{Args, wants};
use crate::model::builtins::{DispatcherTimer, Storyboard};
use crate::model::keywords::Clock;
use crate::model::{Model, Object, ObjectFlags, Result, Value};

struct Timer {
    clock: Clock,
    interval: i64,
    /// Ticks until it is due.
    left: i64,
    /// Rises in the order that timers are started.
    serial: u64,
}

#[derive(Default)]
pub(crate) struct Timers {
    running: FxHashMap<Object, Timer>,
    last_serial: u64,
    /// The timers whose Ticks are in the queue of events, each with whether it has been stopped or restarted since.
    queued: FxHashMap<Object, bool>,
    /// Empty between ticks: each timer that is due, after the share of the frame at which it was and its serial.
    due: Vec<(f64, u64, Object)>,
}

impl Timers {
    /// The ticks until a timer on a clock is due.
    pub(super) fn next_tick(&self, clock: Clock) -> Option<i64> {
        self.running.values().filter(|timer| timer.clock == clock).map(|timer| timer.left.max(0)).min()
    }

    pub(super) fn running(&self) -> impl Iterator<Item = Object> {
        self.running.keys().copied()
    }

    pub(super) fn stop(&mut self, timer: Object) {
        self.running.remove(&timer);
        if let Some(is_cancelled) = self.queued.get_mut(&timer) {
            *is_cancelled = true;
        }
    }

    /// Starts a timer's interval afresh, or stops it, as its properties say.
    pub fn restart(&mut self, model: &Model, timer: Object) {
        self.stop(timer);
        if model.read(timer.id, DispatcherTimer::IS_ENABLED)
            && let Value::Time(seconds) = model.read(timer.id, DispatcherTimer::INTERVAL)
        {
            let interval = footlight_markup::time::ticks(seconds).max(0);
            let clock = super::pages::clock_for(model, timer.id);
            self.last_serial += 1;
            self.running.insert(timer, Timer { clock, interval, left: interval, serial: self.last_serial });
        }
    }

    /// Says whether a Tick that has reached the front of the queue still stands.
    pub fn confirm_tick(&mut self, timer: Object) -> bool {
        self.queued.remove(&timer) != Some(true)
    }
}

impl Animator<'_> {
    /// Creates a running timer. Unless it `repeats`, it is freed after its first Tick.
    pub fn start_timer(&mut self, seconds: f64, clock: Clock, repeats: bool) -> Result<Object> {
        self.model.check_room(1)?;
        let timer = self.model.allocate(DispatcherTimer::ID, None);
        self.model.store[timer.id].flags.set(ObjectFlags::ONE_SHOT, !repeats);
        self.model.write(timer.id, Storyboard::CLOCK.id, Some(clock.into()));
        self.model.write(timer.id, DispatcherTimer::INTERVAL.id, Some(Value::Time(seconds)));
        self.model.write(timer.id, DispatcherTimer::IS_ENABLED.id, Some(true.into()));
        Ok(timer)
    }

    /// Queues Tick for the timers that fall due, in the order of their times.
    pub fn tick_timers(&mut self, elapsed: Elapsed) {
        let Timers { running, queued, due, .. } = &mut self.animations.timers;
        for (&object, timer) in running.iter_mut() {
            let passed = elapsed.on(timer.clock);
            let left = timer.left;
            timer.left -= passed;
            if timer.left <= 0 && passed != 0 {
                due.push((left as f64 / passed as f64, timer.serial, object));
                // It keeps its rhythm from frame to frame, but ticks that a long frame skipped are not made up.
                timer.left = timer.interval - (-timer.left).checked_rem(timer.interval).unwrap_or(0);
            }
        }
        due.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        for (.., timer) in due.drain(..) {
            if wants(self.model, timer.id, DispatcherTimer::TICK) {
                queued.insert(timer, false);
                self.events.raise(self.model, timer.id, DispatcherTimer::TICK, Args::None);
            }
            if self.model.store[timer.id].has(ObjectFlags::ONE_SHOT) {
                running.remove(&timer);
                self.animations.finished.push(timer);
            }
        }
    }
}
