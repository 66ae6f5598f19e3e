//! A timeline's progress, as a pure function of its parent's time.
//!
//! Times are ticks held in `f64`, where whole numbers are exact and `Forever` is infinity.

use footlight_markup::time;

use crate::model::Result;
use crate::model::keywords::Clock;

/// How many passes a timeline makes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Repeat {
    /// This many, which need not be whole. There and back counts as one.
    Count(f64),
    /// As many as fit in this many seconds.
    Secs(f64),
    /// It never completes.
    Forever,
}

/// Where a timeline is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClockState {
    /// It is playing, paused, or waiting out its `BeginTime`.
    Active,
    /// It has ended and holds its last values.
    Filling,
    /// It has not been begun, has been stopped, or has ended with `FillBehavior="Stop"`.
    Stopped,
}

/// A timeline's settings, as its author gave them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timing {
    pub begin: f64,
    /// `None` is `Automatic`.
    pub duration: Option<f64>,
    pub repeat: Repeat,
    pub speed: f64,
    pub reverses: bool,
    pub holds: bool,
    pub acceleration: f64,
    pub deceleration: f64,
}

/// A timeline's settings with its lengths worked out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Schedule {
    pub timing: Timing,
    pub duration: f64,
    /// When it ends, in its parent's time.
    pub end: f64,
    /// How much of its own time has passed by then.
    total: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    pub state: ClockState,
    pub progress: f64,
    /// The time that its children and key frames see.
    pub local: f64,
    /// How many whole passes lie behind it.
    pub passes: f64,
    /// The latest local time that it has passed through.
    pub reach: f64,
}

/// Seconds as ticks.
pub(crate) fn ticks(seconds: f64) -> f64 {
    time::ticks(seconds) as f64
}

impl Timing {
    pub const DEFAULT: Self = Self {
        begin: 0.0,
        duration: None,
        repeat: Repeat::Count(1.0),
        speed: 1.0,
        reverses: false,
        holds: true,
        acceleration: 0.0,
        deceleration: 0.0,
    };

    /// Whether its local time runs as its parent's does, and it holds its end.
    pub fn is_steady(&self) -> bool {
        self.speed == 1.0 && self.holds && self.acceleration + self.deceleration == 0.0
    }

    pub fn check(&self) -> Result<(), &'static str> {
        match self.repeat {
            Repeat::Count(count) | Repeat::Secs(count) if count.is_nan() || count < 0.0 => {
                Err("a repeat cannot be negative")
            }
            _ if self.duration.is_some_and(|duration| duration < 0.0) => Err("a duration cannot be negative"),
            _ if !(self.speed > 0.0 && self.speed.is_finite()) => Err("a speed must be above 0"),
            _ if !(self.acceleration >= 0.0
                && self.deceleration >= 0.0
                && self.acceleration + self.deceleration <= 1.0 + 1e-9) =>
            {
                Err("the acceleration and deceleration ratios must be from 0 up, and add up to at most 1")
            }
            _ => Ok(()),
        }
    }

    /// `natural` is what `Automatic` stands for.
    pub fn schedule(self, natural: f64) -> Schedule {
        let duration = self.duration.unwrap_or(natural);
        let total = match self.repeat {
            _ if duration == 0.0 => 0.0,
            Repeat::Count(0.0) => 0.0,
            Repeat::Count(count) => count * duration * if self.reverses { 2.0 } else { 1.0 },
            Repeat::Secs(seconds) => ticks(seconds) * self.speed,
            Repeat::Forever => f64::INFINITY,
        };
        Schedule { timing: self, duration, end: self.begin + (total / self.speed).round(), total }
    }
}

impl Schedule {
    /// One whose lengths have not been worked out, and are 0.
    pub fn pending(timing: Timing) -> Self {
        Self { timing, duration: 0.0, end: 0.0, total: 0.0 }
    }

    /// `None` before it begins.
    pub fn sample(&self, parent: f64) -> Option<Sample> {
        let Timing { begin, speed, reverses, holds, .. } = self.timing;
        if parent < begin {
            return None;
        }
        let (state, own) = match parent < self.end {
            true => (ClockState::Active, (parent - begin) * speed),
            false => (if holds { ClockState::Filling } else { ClockState::Stopped }, self.total),
        };
        if self.duration == 0.0 || self.duration.is_infinite() {
            return Some(Sample {
                state,
                progress: f64::from(self.duration == 0.0),
                local: own,
                passes: 0.0,
                reach: own,
            });
        }
        let legs = own / self.duration;
        let mut leg = legs.floor();
        let mut fraction = legs.fract();
        if state != ClockState::Active && (legs - legs.round()).abs() < 1e-12 && legs > 0.5 {
            leg = legs.round() - 1.0;
            fraction = 1.0;
        }
        let progress = self.reshape(if reverses && leg % 2.0 == 1.0 { 1.0 - fraction } else { fraction });
        // Children compare times for equality, so rounding must not leave one a hair short of a whole tick.
        let local = (progress * self.duration).round();
        let passes = if reverses { (leg / 2.0).floor() } else { leg };
        Some(Sample { state, progress, local, passes, reach: if leg > 0.0 { self.duration } else { local } })
    }

    fn reshape(&self, f: f64) -> f64 {
        let a = self.timing.acceleration;
        let d = self.timing.deceleration;
        let top_speed = 2.0 / (2.0 - a - d);
        if f < a {
            top_speed * f * f / (2.0 * a)
        } else if f <= 1.0 - d {
            top_speed * (f - a / 2.0)
        } else {
            1.0 - top_speed * (1.0 - f) * (1.0 - f) / (2.0 * d)
        }
    }
}

/// The time between two frames on each [`Clock`], in ticks of 100 ns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Elapsed {
    /// Scaled, and zero while the world is paused.
    pub world: i64,
    /// As the host measured it.
    pub real: i64,
}

impl Elapsed {
    pub(crate) fn on(self, clock: Clock) -> i64 {
        if clock == Clock::World { self.world } else { self.real }
    }
}
