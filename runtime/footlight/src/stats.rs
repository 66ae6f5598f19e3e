//! What a frame cost.

use std::time::Duration;

/// What a frame cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(crate) cpu_time: Duration,
    pub(crate) draw_calls: usize,
    pub(crate) elements: usize,
}

impl Stats {
    /// The milliseconds from the start of the frame until its drawing was submitted to the GPU.
    pub fn cpu_ms(self) -> f64 {
        self.cpu_time.as_secs_f64() * 1000.0
    }

    /// How many draw calls it took.
    pub fn draw_calls(self) -> usize {
        self.draw_calls
    }

    /// How many elements there are, attached or not.
    pub fn elements(self) -> usize {
        self.elements
    }
}
