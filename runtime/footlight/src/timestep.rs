//! When fixed-rate updates are due.

use footlight_markup::time::TICKS_PER_SECOND;

use crate::{Error, Result};

const DEFAULT_RATE: f64 = 60.0;
/// The most world time that one frame's updates make up for. Without a cap, slow updates would
/// make each frame longer than the last.
const MAX_CATCH_UP_SECS: f64 = 0.25;
/// Rates are whole millionths of a hertz, so that no rounding builds up.
const MICROHERTZ: f64 = 1e6;
/// One update, in ticks times microhertz.
const STEP: i128 = TICKS_PER_SECOND as i128 * MICROHERTZ as i128;

pub(crate) struct Timestep {
    microhertz: i128,
    /// The world time that no update has covered, in the units of [`STEP`].
    pending: i128,
    /// How many updates have run.
    pub count: u64,
    /// Whether the game has an `update` of its own, which a sleeping window must wake for.
    pub is_used: bool,
    /// Whether an update is running.
    pub is_updating: bool,
}

impl Default for Timestep {
    fn default() -> Self {
        Self {
            microhertz: (DEFAULT_RATE * MICROHERTZ) as i128,
            pending: 0,
            count: 0,
            is_used: false,
            is_updating: false,
        }
    }
}

impl Timestep {
    fn rate(&self) -> f64 {
        self.microhertz as f64 / MICROHERTZ
    }

    pub fn set_rate(&mut self, hz: f64) -> Result<()> {
        if !(0.001..=10_000.0).contains(&hz) {
            return Err(Error::new(format!("an update rate is from 0.001 to 10000 a second, not {hz}")));
        }
        self.microhertz = (hz * MICROHERTZ).round() as i128;
        Ok(())
    }

    /// The ticks that one update covers.
    pub fn period(&self) -> i64 {
        ((STEP + self.microhertz / 2) / self.microhertz) as i64
    }

    /// Lets world ticks pass, and returns how many updates to run for them.
    pub fn advance(&mut self, ticks: i64) -> u32 {
        self.pending += i128::from(ticks) * self.microhertz;
        // Frame times are rounded to ticks. One tick of slack keeps 60 frames a second in step with 60 updates.
        let due = (self.pending + self.microhertz) / STEP;
        self.pending -= due * STEP;
        due.min((self.rate() * MAX_CATCH_UP_SECS).ceil() as i128) as u32
    }

    /// How far the world is from the last update to the next.
    pub fn fraction(&self) -> f64 {
        self.pending.max(0) as f64 / STEP as f64
    }

    /// The world ticks that no update has covered.
    pub fn pending_ticks(&self) -> i64 {
        (self.pending.max(0) / self.microhertz) as i64
    }

    /// The world ticks until the game's next update.
    pub fn idle_for(&self) -> Option<i64> {
        self.is_used.then(|| ((STEP - self.pending) / self.microhertz) as i64)
    }
}
