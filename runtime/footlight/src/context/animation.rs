//! Controlling storyboards and the world's time.

use crate::screens::{Lifetime, Started};
use crate::{Clock, ClockState, Context, Error, Object, Result, Storyboard};

/// What can be begun: a [`Storyboard`] built in Rust, or the [`Object`] of one from markup.
pub struct Playable(Origin);

enum Origin {
    Built(Storyboard),
    Object(Object),
}

impl From<Storyboard> for Playable {
    fn from(storyboard: Storyboard) -> Self {
        Self(Origin::Built(storyboard))
    }
}

impl From<Object> for Playable {
    fn from(storyboard: Object) -> Self {
        Self(Origin::Object(storyboard))
    }
}

/// # Storyboards and time
impl Context {
    /// Begins or restarts a storyboard, and returns its handle.
    ///
    /// One built in Rust frees itself after Completed and leaves its last values. Controlling it then does nothing.
    pub fn begin(&mut self, storyboard: impl Into<Playable>) -> Result<Object> {
        match storyboard.into().0 {
            Origin::Built(storyboard) if Lifetime::current(self) == Lifetime::GAME => {
                self.0.scene.begin_once(storyboard)
            }
            Origin::Built(storyboard) => {
                let lifetime = Lifetime::current(self);
                let storyboard = if lifetime.is_real_time(self) { storyboard.clock(Clock::Real) } else { storyboard };
                let object = self.0.scene.begin_once(storyboard)?;
                lifetime.adopt(self, object, Started::Storyboard);
                Ok(object)
            }
            Origin::Object(object) => {
                Lifetime::adopt_storyboard(self, object)?;
                self.0.scene.begin(object).map(|()| object)
            }
        }
    }

    /// Ends a storyboard with no Completed, and restores the values from before it began.
    pub fn stop(&mut self, storyboard: Object) -> Result<()> {
        self.0.scene.stop(storyboard, true)
    }

    /// Ends a storyboard with no Completed, and keeps the values that it has reached.
    pub fn cancel(&mut self, storyboard: Object) -> Result<()> {
        self.0.scene.stop(storyboard, false)
    }

    /// Freezes a storyboard's time.
    pub fn pause(&mut self, storyboard: Object) -> Result<()> {
        self.0.scene.set_paused(storyboard, true)
    }

    /// Lets a paused storyboard run on.
    pub fn resume(&mut self, storyboard: Object) -> Result<()> {
        self.0.scene.set_paused(storyboard, false)
    }

    /// Multiplies a storyboard's speed from where it is now, until it is begun again.
    pub fn set_speed_ratio(&mut self, storyboard: Object, ratio: f64) -> Result<()> {
        self.0.scene.set_speed_ratio(storyboard, ratio)
    }

    /// Moves a storyboard to a time since it began. Its values follow in the next frame.
    pub fn seek(&mut self, storyboard: Object, secs: f64) -> Result<()> {
        self.0.scene.seek(storyboard, secs, false)
    }

    /// Moves a storyboard to a time and writes its values at once: Silverlight's `SeekAlignedToLastTick`.
    pub fn seek_now(&mut self, storyboard: Object, secs: f64) -> Result<()> {
        self.0.scene.seek(storyboard, secs, true)
    }

    /// Moves a storyboard to its end, unless it has none. Completed follows in the next frame.
    pub fn skip_to_fill(&mut self, storyboard: Object) -> Result<()> {
        self.0.scene.skip_to_fill(storyboard)
    }

    /// Whether a storyboard is active, filling or stopped. One that has been freed is stopped.
    pub fn clock_state(&self, storyboard: Object) -> Result<ClockState> {
        Ok(self.0.scene.clock_of(storyboard)?.0)
    }

    /// A storyboard's own time, in seconds.
    pub fn current_time(&self, storyboard: Object) -> Result<f64> {
        Ok(self.0.scene.clock_of(storyboard)?.1)
    }

    /// How many of the world's seconds pass in a real one, while it is not paused.
    pub fn time_scale(&self) -> f64 {
        self.0.time_scale
    }

    /// Slows or speeds the world's time from the next frame. What follows `Clock::Real` is not affected.
    pub fn set_time_scale(&mut self, scale: f64) -> Result<()> {
        if !(scale.is_finite() && scale >= 0.0) {
            return Err(Error::new(format!("a time scale is a finite number from 0 up, not {scale}")));
        }
        self.0.time_scale = scale;
        Ok(())
    }

    /// Stops the world's time. Input, and what follows `Clock::Real`, go on.
    pub fn pause_world(&mut self) {
        self.0.world_paused = true;
    }

    /// Lets the world's time run again.
    pub fn resume_world(&mut self) {
        self.0.world_paused = false;
    }

    /// Whether the world's time is stopped.
    pub fn is_world_paused(&self) -> bool {
        self.0.world_paused
    }
}
