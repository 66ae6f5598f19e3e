//! One sound as it plays.

use std::f64::consts::FRAC_PI_2;
use std::ops::Range;
use std::time::Duration;

use footlight_markup::time::{seconds, ticks};
use kira::Tween;

use super::source::{Handle, Mix, Source};
use super::{Output, Playback, Sound};

/// A fade is passed on once a frame. The output takes about that long over each change, so that no steps are heard.
const FADE_STEP: Duration = Duration::from_millis(20);

/// A number on its steady way to another.
#[derive(Clone, Copy)]
struct Ramp {
    target: f64,
    ticks_left: i64,
}

impl Ramp {
    fn new(target: f64, secs: f64) -> Self {
        Self { target, ticks_left: ticks(secs.max(0.0)) }
    }

    /// Moves a number along its ramp, if it has one. A ramp that has arrived is dropped.
    fn advance(ramp: &mut Option<Self>, value: &mut f64, ticks: i64) {
        match ramp {
            Some(own) if own.ticks_left > ticks => {
                *value += (own.target - *value) * ticks as f64 / own.ticks_left as f64;
                own.ticks_left -= ticks;
            }
            Some(own) => (*value, *ramp) = (own.target, None),
            None => {}
        }
    }
}

/// A playing sound. Its position follows the game's time and never the device's. Dropping it stops it.
pub(super) struct Channel {
    sound: Sound,
    pub playback: Playback,
    /// In the sound's own ticks.
    position: i64,
    /// How far it has faded in, from 0 to 1.
    envelope: f64,
    envelope_ramp: Option<Ramp>,
    volume_ramp: Option<Ramp>,
    is_fading_out: bool,
    /// What the output was last sent. There is none until the end of the frame in which it began.
    sent: Option<Mix>,
    handle: Option<Handle>,
    /// The [`Output::generation`] that the handle is of.
    generation: u32,
}

impl Channel {
    pub fn new(sound: Sound, playback: Playback, position: i64) -> Self {
        let envelope_ramp = (playback.fade_in > 0.0).then(|| Ramp::new(1.0, playback.fade_in));
        let envelope = if envelope_ramp.is_some() { 0.0 } else { 1.0 };
        Self {
            sound,
            playback,
            position,
            envelope,
            envelope_ramp,
            volume_ramp: None,
            is_fading_out: false,
            sent: None,
            handle: None,
            generation: 0,
        }
    }

    pub fn position(&self) -> i64 {
        self.position
    }

    pub fn is_fading(&self) -> bool {
        self.envelope_ramp.is_some() || self.volume_ramp.is_some()
    }

    pub fn set_volume(&mut self, volume: f64) {
        self.fade_to(volume, 0.0);
    }

    pub fn fade_to(&mut self, volume: f64, secs: f64) {
        if !volume.is_nan() {
            self.volume_ramp = Some(Ramp::new(volume.clamp(0.0, 1.0), secs));
            Ramp::advance(&mut self.volume_ramp, &mut self.playback.volume, 0);
        }
    }

    /// Has it end once it has faded out.
    pub fn fade_out(&mut self, secs: f64) {
        self.is_fading_out = true;
        self.envelope_ramp = Some(Ramp::new(0.0, secs));
    }

    /// The samples that it repeats. Loop points that leave none stand for the whole sound.
    fn loop_samples(&self) -> Option<Range<usize>> {
        let (start, end) = self.playback.loop_points?;
        let samples = self.sound.sample_at(start)..self.sound.sample_at(end);
        Some(if samples.is_empty() { 0..self.sound.sample_at(f64::INFINITY) } else { samples })
    }

    /// Lets real ticks pass, and says whether it still plays.
    pub fn advance(&mut self, ticks: i64) -> bool {
        // One that began between two frames is heard from the second.
        if self.sent.is_none() {
            return true;
        }
        Ramp::advance(&mut self.volume_ramp, &mut self.playback.volume, ticks);
        Ramp::advance(&mut self.envelope_ramp, &mut self.envelope, ticks);
        if self.is_fading_out && self.envelope_ramp.is_none() {
            return false;
        }
        self.position = self.position.saturating_add((ticks as f64 * self.playback.pitch).round() as i64);
        if let Some(samples) = self.loop_samples() {
            let (start, end) = (self.sound.ticks_at(samples.start), self.sound.ticks_at(samples.end));
            if self.position >= end {
                self.position = start + (self.position - start) % (end - start).max(1);
            }
            return true;
        }
        self.position = self.position.min(self.sound.ticks());
        if self.position == self.sound.ticks() {
            // The device is a little behind the game, and is left to reach the end by itself.
            self.handle = None;
        }
        self.position < self.sound.ticks()
    }

    /// Starts it in the output or in a new device, or passes on what has changed. `bus_gain` multiplies its volume.
    pub fn flush(&mut self, output: &mut Output, bus_gain: f64) {
        // With a sine, one sound that fades in and one that fades out have a steady power together.
        let gain = self.playback.volume * bus_gain * (self.envelope * FRAC_PI_2).sin();
        let mix = Mix { gain, pan: self.playback.pan, pitch: self.playback.pitch, loop_samples: self.loop_samples() };
        let sent = self.sent.replace(mix.clone());
        if std::mem::replace(&mut self.generation, output.generation()) != output.generation() || sent.is_none() {
            let start = self.sound.sample_at(seconds(self.position));
            self.handle = output.play(|| Source::new(&self.sound, start, &mix));
        } else if let Some(handle) = self.handle.as_ref().filter(|_| sent.as_ref() != Some(&mix)) {
            // The default tween takes 10 ms, which avoids a click.
            let duration = if self.is_fading() { FADE_STEP } else { Tween::default().duration };
            handle.set_mix(mix, Tween { duration, ..Tween::default() });
        }
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        if let Some(handle) = &self.handle {
            handle.stop();
        }
    }
}
