//! Where the mix goes: to the sound device, into memory or nowhere.

use std::convert::Infallible;

use footlight_markup::Code;
use footlight_markup::time::TICKS_PER_SECOND;
#[cfg(not(target_family = "wasm"))]
use kira::DefaultBackend as Device;
use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings};

#[cfg(target_family = "wasm")]
use crate::host::web::WebAudio as Device;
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
    /// The device is opened for the first sound, so that a game with none needs none.
    Unopened,
    Device(Box<AudioManager<Device>>),
    Capture(Box<AudioManager<Capture>>),
}

impl Output {
    pub fn capture() -> Self {
        let Ok(manager) = AudioManager::new(settings());
        Self::Capture(Box::new(manager))
    }

    /// Opens the device if that is still to do, and gives a warning if there is none.
    pub(super) fn open(&mut self) -> Option<Diagnostic> {
        let Self::Unopened = self else { return None };
        *self = Self::Silence;
        // With no device, ALSA would print a dozen lines of its own beside the one warning.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let error = AudioManager::new(settings()).map(|manager| *self = Self::Device(Box::new(manager))).err()?;
        Some(files::problem(Code::NoSound, "<sound>", format!("no sound device opens, so the game is silent: {error}")))
    }

    pub(super) fn play(&mut self, data: StaticSoundData) -> Option<StaticSoundHandle> {
        match self {
            Self::Silence | Self::Unopened => None,
            Self::Device(manager) => manager.play(data).ok(),
            Self::Capture(manager) => manager.play(data).ok(),
        }
    }

    /// Lets real ticks pass. A device keeps its own time.
    pub(super) fn advance(&mut self, ticks: i64) {
        if let Self::Capture(manager) = self {
            manager.backend_mut().mix(ticks);
        }
    }

    pub fn take_samples(&mut self) -> Vec<[f32; 2]> {
        if let Self::Capture(manager) = self { std::mem::take(&mut manager.backend_mut().samples) } else { Vec::new() }
    }
}

fn settings<B: Backend<Settings: Default>>() -> AudioManagerSettings<B> {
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
