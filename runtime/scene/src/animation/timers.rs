//! `DispatcherTimer`s that are running.

use super::Animations;
use crate::builtins::DispatcherTimer;
use crate::events::Args;
use crate::store::flag;
use crate::{Clock, Elapsed, Object, Result, Scene, Storyboard, Value};

pub(super) struct Timer {
    object: Object,
    clock: Clock,
    interval: i64,
    /// Ticks until it is due.
    left: i64,
}

impl Animations {
    pub fn next_timer(&self, clock: Clock) -> Option<i64> {
        self.timers.iter().filter(|timer| timer.clock == clock).map(|timer| timer.left.max(0)).min()
    }
}

impl Scene {
    /// Creates a running timer. Unless it `repeats`, it is freed after its first Tick.
    pub fn start_timer(&mut self, seconds: f64, clock: Clock, repeats: bool) -> Result<Object> {
        let timer = self.create::<DispatcherTimer>()?;
        self.store[timer.index].flags |= if repeats { 0 } else { flag::ONE_SHOT };
        self.write(timer.index, Storyboard::CLOCK.id, Some(clock.into()));
        self.write(timer.index, DispatcherTimer::INTERVAL.id, Some(Value::Time(seconds)));
        self.write(timer.index, DispatcherTimer::IS_ENABLED.id, Some(true.into()));
        Ok(timer)
    }

    /// Starts a timer's interval afresh, or stops it, as its properties say.
    pub(crate) fn restart_timer(&mut self, index: u32) {
        let (object, clock) = (self.store.handle(index), self.read(index, Storyboard::CLOCK));
        if self.store[index].has(flag::TIMING) {
            self.animations.timers.retain(|timer| timer.object != object);
        }
        if self.read(index, DispatcherTimer::IS_ENABLED) {
            let Value::Time(seconds) = self.read(index, DispatcherTimer::INTERVAL) else { return };
            let interval = footlight_markup::time::ticks(seconds).max(0);
            self.store[index].flags |= flag::TIMING;
            self.animations.timers.push(Timer { object, clock, interval, left: interval });
        }
    }

    pub(super) fn tick_timers(&mut self, elapsed: Elapsed) {
        let mut timers = std::mem::take(&mut self.animations.timers);
        timers.retain_mut(|timer| {
            let (Some(record), passed) = (self.store.find(timer.object), elapsed.on(timer.clock)) else { return false };
            timer.left -= passed;
            if timer.left > 0 || passed == 0 {
                return true;
            }
            // It keeps its rhythm from frame to frame, but ticks that a long frame skipped are not made up.
            timer.left = timer.interval - (-timer.left).checked_rem(timer.interval).unwrap_or(0);
            let once = record.has(flag::ONE_SHOT);
            self.raise(timer.object.index, DispatcherTimer::TICK, Args::None);
            self.animations.finished.extend(once.then_some(timer.object));
            !once
        });
        self.animations.timers = timers;
    }
}
