//! How a sound is played.

use super::SoundBus;

/// How to play a sound. A number beyond its range counts as the nearest within it, and NaN changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Playback {
    /// The seconds that a loop goes back to and from.
    pub(super) loop_points: Option<(f64, f64)>,
    pub(super) fade_in: f64,
    pub(super) bus: SoundBus,
    pub(super) volume: f64,
    pub(super) pan: f64,
    pub(super) pitch: f64,
}

impl Playback {
    /// Once, as it was recorded.
    pub const fn new() -> Self {
        Self { loop_points: None, fade_in: 0.0, bus: SoundBus::MASTER, volume: 1.0, pan: 0.0, pitch: 1.0 }
    }

    /// Repeats it, with no gap, until it is stopped.
    pub fn looping(self) -> Self {
        Self { loop_points: self.loop_points.or(Some((0.0, f64::INFINITY))), ..self }
    }

    /// Plays it to its end, and then repeats it from a time, so that its opening is heard once.
    pub fn loop_from(self, start_secs: f64) -> Self {
        self.loop_between(start_secs, f64::INFINITY)
    }

    /// Plays it up to one time, and then repeats it from an earlier. Each is taken to the nearest sample.
    pub fn loop_between(self, start_secs: f64, end_secs: f64) -> Self {
        let end_secs = if end_secs.is_nan() { f64::INFINITY } else { end_secs };
        Self { loop_points: Some((start_secs.max(0.0), end_secs)), ..self }
    }

    pub(super) fn is_looping(self) -> bool {
        self.loop_points.is_some()
    }

    /// Has it rise from silence over some seconds.
    pub fn fade_in(self, secs: f64) -> Self {
        if secs.is_nan() { self } else { Self { fade_in: secs.max(0.0), ..self } }
    }

    /// Plays it through a bus, whose volume multiplies its own.
    pub fn bus(self, bus: SoundBus) -> Self {
        Self { bus, ..self }
    }

    /// Multiplies its amplitude, by 0 to 1.
    pub fn volume(self, volume: f64) -> Self {
        if volume.is_nan() { self } else { Self { volume: volume.clamp(0.0, 1.0), ..self } }
    }

    /// Places it from -1 at the left to 1 at the right, with the same power everywhere.
    pub fn pan(self, pan: f64) -> Self {
        if pan.is_nan() { self } else { Self { pan: pan.clamp(-1.0, 1.0), ..self } }
    }

    /// Multiplies its speed, by 1/16 to 16: 2 is an octave higher and half as long.
    pub fn pitch(self, pitch: f64) -> Self {
        if pitch.is_nan() { self } else { Self { pitch: pitch.clamp(1.0 / 16.0, 16.0), ..self } }
    }
}

impl Default for Playback {
    fn default() -> Self {
        Self::new()
    }
}
