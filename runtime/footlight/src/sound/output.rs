//! Where the mix goes: to the sound device, into memory or nowhere.

use std::convert::Infallible;

use footlight_markup::Code;
use footlight_markup::time::TICKS_PER_SECOND;
#[cfg(not(target_family = "wasm"))]
use kira::DefaultBackend as Speakers;
use kira::backend::{Backend, Renderer};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings};

use super::device::{CHECK_INTERVAL, Device};
use super::source::{Handle, Source};
#[cfg(target_family = "wasm")]
use crate::host::web::WebAudio as Speakers;
use crate::{Diagnostic, files};

/// The samples a second of a captured mix.
const CAPTURE_RATE: u32 = 48_000;
/// The most that one frame adds to a capture, so that a huge step does not fill memory.
const MAX_CAPTURED_STEP: i128 = 600 * CAPTURE_RATE as i128;
/// Room in the mixer for the voices, those that are fading out, and MediaElements.
const MIXER_CAPACITY: usize = 512;

#[derive(Default)]
pub(crate) enum Output {
    #[default]
    Silence,
    /// It is opened for the first sound, so that a game with none needs none.
    Device(Box<Device<Speakers>>),
    Capture(Box<AudioManager<Capture>>),
}

impl Output {
    pub fn device() -> Self {
        Self::Device(Box::default())
    }

    pub fn capture() -> Self {
        let Ok(manager) = AudioManager::new(settings());
        Self::Capture(Box::new(manager))
    }

    /// Opens the device if it is not open, or has been lost. It gives a warning the first time that there is none.
    pub(super) fn keep_open(&mut self) -> Option<Diagnostic> {
        let Self::Device(device) = self else { return None };
        let error = device.keep_open()?;
        Some(files::problem(Code::NoSound, "<sound>", format!("no sound device opens, so the game is silent: {error}")))
    }

    /// Changes whenever what was playing has been lost with a device.
    pub(super) fn generation(&self) -> u32 {
        if let Self::Device(device) = self { device.openings() } else { 0 }
    }

    /// Starts what `source` makes, if there is anywhere for it to go.
    pub(super) fn play(&mut self, source: impl FnOnce() -> Option<Source>) -> Option<Handle> {
        match self {
            Self::Silence => None,
            Self::Device(device) => device.manager()?.play(source()?).ok(),
            Self::Capture(manager) => manager.play(source()?).ok(),
        }
    }

    /// Lets real ticks pass.
    pub(super) fn advance(&mut self, ticks: i64) {
        match self {
            Self::Silence => {}
            Self::Device(device) => device.advance(ticks),
            Self::Capture(manager) => manager.backend_mut().mix(ticks),
        }
    }

    /// How many real ticks may pass between two frames while anything plays.
    pub(super) fn idle_for(&self) -> Option<i64> {
        matches!(self, Self::Device(_)).then_some(CHECK_INTERVAL)
    }

    pub fn take_samples(&mut self) -> Vec<[f32; 2]> {
        if let Self::Capture(manager) = self { std::mem::take(&mut manager.backend_mut().samples) } else { Vec::new() }
    }
}

pub(super) fn settings<B: Backend<Settings: Default>>() -> AudioManagerSettings<B> {
    let main_track_builder = MainTrackBuilder::new().sound_capacity(MIXER_CAPACITY);
    AudioManagerSettings { main_track_builder, ..AudioManagerSettings::default() }
}

/// Runs the same mixer as a device would, on the game's time.
#[derive(Default)]
pub(crate) struct Capture {
    renderer: Option<Renderer>,
    samples: Vec<[f32; 2]>,
    /// The part of a sample that is still to mix, in ticks times the rate.
    remainder: i128,
}

impl Capture {
    fn mix(&mut self, ticks: i64) {
        let Some(renderer) = &mut self.renderer else { return };
        let (due, second) =
            (self.remainder + i128::from(ticks) * i128::from(CAPTURE_RATE), i128::from(TICKS_PER_SECOND));
        self.remainder = due % second;
        let start = self.samples.len();
        self.samples.resize(start + (due / second).min(MAX_CAPTURED_STEP) as usize, [0.0; 2]);
        renderer.on_start_processing();
        renderer.process(self.samples[start..].as_flattened_mut(), 2);
    }
}

impl Backend for Capture {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self::default(), CAPTURE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.renderer = Some(renderer);
        Ok(())
    }
}
