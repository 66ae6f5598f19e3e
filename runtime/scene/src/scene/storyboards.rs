//! Controlling storyboards, visual states and timers.

use super::Scene;
use crate::animation::Storyboard;
use crate::animation::{ClockState, ticks};
use crate::model::keywords::Clock;
use crate::model::{Element, Object, Result};

impl Scene {
    /// Begins a storyboard object, or restarts it. Its values are written from the next tick, which is its time 0.
    pub fn begin(&mut self, storyboard: Object) -> Result<()> {
        self.animate(|animator| animator.begin(storyboard, None, false))
    }

    /// Begins a storyboard from Rust. The object that stands for it is freed after Completed.
    pub fn begin_once(&mut self, storyboard: Storyboard) -> Result<Object> {
        self.animate(|animator| animator.begin_once(storyboard))
    }

    /// Ends a storyboard with no Completed. With `restore`, the values from before Begin return at once.
    pub fn stop(&mut self, storyboard: Object, restore: bool) -> Result<()> {
        self.animate(|animator| animator.stop(storyboard, restore))
    }

    /// Freezes a storyboard's time, or lets it run on.
    pub fn set_paused(&mut self, storyboard: Object, paused: bool) -> Result<()> {
        self.animator().set_paused(storyboard, paused)
    }

    /// Moves a storyboard to a time since its Begin. The values follow at the next tick, or with `at_once` now.
    pub fn seek(&mut self, storyboard: Object, seconds: f64, at_once: bool) -> Result<()> {
        self.animate(|animator| animator.seek(storyboard, at_once, |_| Some(ticks(seconds))))
    }

    /// Moves a storyboard to its end now, unless it has none. Completed follows at the next tick.
    pub fn skip_to_fill(&mut self, storyboard: Object) -> Result<()> {
        self.animate(|animator| animator.skip_to_fill(storyboard))
    }

    /// A storyboard's state and its local time in seconds, nested or not. One that has been freed is stopped.
    pub fn clock_of(&self, storyboard: Object) -> Result<(ClockState, f64)> {
        self.animations.clock_of(&self.model, storyboard)
    }

    /// Takes an element to a visual state, and says whether it has one of that name.
    pub fn go_to_state(&mut self, element: Element, name: &str, use_transitions: bool) -> Result<bool> {
        self.animate(|animator| animator.go_to_state(element, name, use_transitions))
    }

    /// Creates a running timer. Unless it `repeats`, it is freed after its first Tick.
    pub fn start_timer(&mut self, seconds: f64, clock: Clock, repeats: bool) -> Result<Object> {
        self.animate(|animator| animator.start_timer(seconds, clock, repeats))
    }

    /// Multiplies the speed of a storyboard that has been begun.
    pub fn set_speed_ratio(&mut self, storyboard: Object, ratio: f64) -> Result<()> {
        self.animator().set_speed_ratio(storyboard, ratio)
    }

    /// Has the storyboards and timers within an overlay follow real time from now on.
    pub fn expect_overlays(&mut self) {
        self.model.may_have_overlays = true;
    }

    /// The running timers and storyboards that an element holds, at any depth.
    pub fn running_within(&self, element: Element) -> Vec<Object> {
        if self.exists(element.0) { self.animations.running_within(&self.model, element.0.id) } else { Vec::new() }
    }
}
