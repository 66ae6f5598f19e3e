//! How a sound is played.

/// How to play a sound. A number beyond its range counts as the nearest within it, and NaN changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Playback {
    pub(super) is_looping: bool,
    pub(super) volume: f64,
    pub(super) pan: f64,
    pub(super) pitch: f64,
}

impl Playback {
    /// Once, as it was recorded.
    pub const fn new() -> Self {
        Self { is_looping: false, volume: 1.0, pan: 0.0, pitch: 1.0 }
    }

    /// Repeats it, with no gap, until it is stopped.
    pub fn looping(self) -> Self {
        Self { is_looping: true, ..self }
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
