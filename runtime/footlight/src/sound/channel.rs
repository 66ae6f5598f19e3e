//! One sound as it plays.

use kira::sound::static_sound::StaticSoundHandle;
use kira::{Decibels, Panning, PlaybackRate, Tween};

use super::{Output, Playback, Sound};

/// A playing sound. Its position follows the game's time and never the device's. Dropping it stops it.
pub(super) struct Channel {
    sound: Sound,
    pub playback: Playback,
    /// In the sound's own ticks.
    position: i64,
    /// What the output was last told. There is none until the end of the frame in which it began.
    told: Option<Playback>,
    handle: Option<StaticSoundHandle>,
}

impl Channel {
    pub fn new(sound: Sound, playback: Playback, position: i64) -> Self {
        Self { sound, playback, position, told: None, handle: None }
    }

    pub fn position(&self) -> i64 {
        self.position
    }

    /// Lets real ticks pass, and says whether it still plays.
    pub fn advance(&mut self, ticks: i64) -> bool {
        // One that began between two frames is heard from the second.
        if self.playback.is_looping || self.told.is_none() {
            return true;
        }
        let played = (ticks as f64 * self.playback.pitch).round() as i64;
        self.position = self.position.saturating_add(played).min(self.sound.ticks());
        if self.position == self.sound.ticks() {
            // The device is a little behind the game, and is left to reach the end by itself.
            self.handle = None;
        }
        self.position < self.sound.ticks()
    }

    /// Starts it in the output, or passes on what has changed.
    pub fn flush(&mut self, output: &mut Output, is_muted: bool) {
        let heard = if is_muted { self.playback.volume(0.0) } else { self.playback };
        let told = self.told.replace(heard);
        if told == Some(heard) {
            return;
        }
        let volume = Decibels((20.0 * heard.volume.log10() as f32).max(Decibels::SILENCE.0));
        let (pan, pitch) = (Panning(heard.pan as f32), PlaybackRate(heard.pitch));
        if told.is_none() {
            let data = self.sound.data_from(self.position).volume(volume).panning(pan).playback_rate(pitch);
            self.handle = output.play(if heard.is_looping { data.loop_region(..) } else { data });
        } else if let Some(handle) = &mut self.handle {
            // The default tween takes 10 ms, which avoids a click.
            handle.set_volume(volume, Tween::default());
            handle.set_panning(pan, Tween::default());
            handle.set_playback_rate(pitch, Tween::default());
        }
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        if let Some(handle) = &mut self.handle {
            handle.stop(Tween::default());
        }
    }
}
