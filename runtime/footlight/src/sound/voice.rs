//! A game's handle on a playing sound, and its fades.

use super::{Playback, Sound};
use crate::Context;

/// One playing of a sound. Once that has ended, stopping or changing it does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Voice(pub(super) u64);

impl Voice {
    /// Takes its [volume](Playback::volume) steadily to another, over some seconds.
    pub fn fade_to(self, cx: &mut Context, volume: f64, secs: f64) {
        if let Some(channel) = cx.0.mixer.channel_of(self) {
            channel.fade_to(volume, secs);
        }
    }

    /// Fades it to silence over some seconds, and then stops it.
    pub fn fade_out(self, cx: &mut Context, secs: f64) {
        if let Some(channel) = cx.0.mixer.channel_of(self) {
            channel.fade_out(secs);
        }
    }

    /// Fades it out while another sound fades in, with no dip in loudness between them.
    pub fn cross_fade(self, cx: &mut Context, next: &Sound, playback: Playback, secs: f64) -> Self {
        self.fade_out(cx, secs);
        cx.play_with(next, playback.fade_in(secs))
    }
}
