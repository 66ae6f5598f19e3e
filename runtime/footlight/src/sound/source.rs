//! A playing sound as the mixer sees it, on the device's thread.
//!
//! kira's own streams need a thread each, which a browser lacks and a headless run could overtake.

use std::convert::Infallible;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use kira::info::Info;
use kira::sound::SoundData;
use kira::{Decibels, Frame, Panning, Parameter, PlaybackRate, Tween, interpolate_frame};

use super::Sound;
use super::clip::Reader;

/// What the output makes of a sound.
#[derive(Clone, PartialEq)]
pub(super) struct Mix {
    pub gain: f64,
    pub pan: f64,
    pub pitch: f64,
    pub loop_samples: Option<Range<usize>>,
}

impl Mix {
    fn volume(&self) -> Decibels {
        Decibels((20.0 * self.gain.log10() as f32).max(Decibels::SILENCE.0))
    }
}

/// What the game has asked for since the mixer last looked.
#[derive(Default)]
struct Commands {
    /// The tween is the volume's.
    mix: Option<(Mix, Tween)>,
    stops: bool,
}

/// The game's end of a [`Source`].
#[derive(Clone, Default)]
pub(super) struct Handle(Arc<Mutex<Commands>>);

impl Handle {
    pub fn set_mix(&self, mix: Mix, volume_tween: Tween) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).mix = Some((mix, volume_tween));
    }

    /// The default tween takes 10 ms, which avoids a click.
    pub fn stop(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).stops = true;
    }
}

pub(super) struct Source {
    handle: Handle,
    reader: Reader,
    length: usize,
    sample_rate: f64,
    loop_samples: Option<Range<usize>>,
    /// The next sample to read. Past the end it counts the silence that follows.
    next: usize,
    /// The last four that were read. What is heard lies `fraction` of the way from the second to the third.
    window: [Frame; 4],
    fraction: f64,
    volume: Parameter<Decibels>,
    pan: Parameter<Panning>,
    pitch: Parameter<PlaybackRate>,
    /// Once it has been stopped, this goes down to silence.
    release: Parameter<Decibels>,
    is_released: bool,
}

impl Source {
    /// It starts at a sample.
    pub fn new(sound: &Sound, start: usize, mix: &Mix) -> Option<Self> {
        let mut source = Self {
            handle: Handle::default(),
            reader: sound.reader()?,
            length: sound.length(),
            sample_rate: sound.sample_rate().into(),
            loop_samples: mix.loop_samples.clone(),
            next: start,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            volume: Parameter::new(mix.volume().into(), Decibels::IDENTITY),
            pan: Parameter::new(Panning(mix.pan as f32).into(), Panning::CENTER),
            pitch: Parameter::new(PlaybackRate(mix.pitch).into(), PlaybackRate(1.0)),
            release: Parameter::new(Decibels::IDENTITY.into(), Decibels::IDENTITY),
            is_released: false,
        };
        for _ in 1..source.window.len() {
            source.read_sample();
        }
        Some(source)
    }

    fn read_sample(&mut self) {
        if let Some(looped) = self.loop_samples.as_ref().filter(|looped| self.next >= looped.end) {
            self.next = looped.start + (self.next - looped.start) % looped.len();
        }
        let sample = if self.next < self.length { self.reader.sample(self.next) } else { Frame::ZERO };
        self.window = [self.window[1], self.window[2], self.window[3], sample];
        self.next += 1;
    }
}

impl kira::sound::Sound for Source {
    fn on_start_processing(&mut self) {
        // The device's thread does not wait. What it misses now, it gets the next time.
        let Ok(mut commands) = self.handle.0.try_lock() else { return };
        if let Some((mix, volume_tween)) = commands.mix.take() {
            self.volume.set(mix.volume().into(), volume_tween);
            self.pan.set(Panning(mix.pan as f32).into(), Tween::default());
            self.pitch.set(PlaybackRate(mix.pitch).into(), Tween::default());
            self.loop_samples = mix.loop_samples;
        }
        if std::mem::take(&mut commands.stops) {
            self.release.set(Decibels::SILENCE.into(), Tween::default());
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        let count = out.len() as f64;
        self.volume.update(dt * count, info);
        self.pan.update(dt * count, info);
        self.pitch.update(dt * count, info);
        self.is_released |= self.release.update(dt * count, info);
        if self.finished() {
            return out.fill(Frame::ZERO);
        }
        for (at, frame) in out.iter_mut().enumerate() {
            let share = (at + 1) as f64 / count;
            let [before, from, to, after] = self.window;
            let sample = interpolate_frame(before, from, to, after, self.fraction as f32);
            let release = self.release.interpolated_value(share).as_amplitude();
            let volume = self.volume.interpolated_value(share).as_amplitude();
            *frame = (sample * release * volume).panned(self.pan.interpolated_value(share));

            self.fraction += self.sample_rate * self.pitch.interpolated_value(share).0 * dt;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.read_sample();
            }
        }
    }

    fn finished(&self) -> bool {
        self.is_released || self.next >= self.length + self.window.len()
    }
}

impl SoundData for Source {
    type Error = Infallible;
    type Handle = Handle;

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, Handle), Infallible> {
        let handle = self.handle.clone();
        Ok((Box::new(self), handle))
    }
}
