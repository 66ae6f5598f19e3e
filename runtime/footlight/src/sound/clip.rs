//! Decoded sounds.

use std::fmt;
use std::io::Cursor;
use std::ops::Range;
use std::sync::Arc;

use footlight_markup::time::ticks;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
#[cfg(not(target_family = "wasm"))]
use kira::sound::streaming::StreamingSoundData;
use kira::sound::{EndPosition, PlaybackPosition, Region};

const MAX_FILE_BYTES: usize = 64 << 20;
/// Samples a channel: 12 minutes at 44.1 kHz, which take 256 MiB.
const MAX_SAMPLES: usize = 32 << 20;
const MAX_SAMPLE_RATE: u32 = 384_000;

/// A decoded sound, from [`Context::sound`](crate::Context::sound). Clones share it, and are equal to each other.
#[derive(Clone)]
pub struct Sound {
    /// Never empty, since a loop over nothing would not end.
    samples: Arc<[kira::Frame]>,
    sample_rate: u32,
}

impl Sound {
    /// Decodes the bytes of an MP3, Ogg Vorbis or WAV file, such as those from `include_bytes!`.
    pub fn from_bytes(bytes: &[u8]) -> crate::Result<Self> {
        Self::decode(bytes).map_err(|why| crate::Error::new(format!("cannot decode a sound: {why}")))
    }

    /// How long it plays at a pitch of 1.
    pub fn duration_secs(&self) -> f64 {
        self.samples.len() as f64 / f64::from(self.sample_rate)
    }

    pub(crate) fn ticks(&self) -> i64 {
        ticks(self.duration_secs())
    }

    pub(crate) fn size_in_bytes(&self) -> usize {
        size_of_val(&*self.samples)
    }

    /// Decodes an MP3, Ogg Vorbis or WAV file, told by its content.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, String> {
        let too_long = || format!("it is over the limit of {} MiB or {MAX_SAMPLES} samples", MAX_FILE_BYTES >> 20);
        if bytes.len() > MAX_FILE_BYTES {
            return Err(too_long());
        }
        let mut bytes = bytes.to_vec();
        super::wav::mend_sizes(&mut bytes);
        let decode = || {
            // Opening it as a stream reads the length that it states, before the memory is taken.
            #[cfg(not(target_family = "wasm"))]
            if StreamingSoundData::from_cursor(Cursor::new(bytes.clone())).is_ok_and(|it| it.num_frames() > MAX_SAMPLES)
            {
                return Err(too_long());
            }
            StaticSoundData::from_cursor(Cursor::new(&bytes[..]))
                .map_err(|error| format!("it is not a mono or stereo MP3, Ogg Vorbis or WAV sound ({error})"))
        };
        // The decoders assert some of what a file's header says.
        let data = std::panic::catch_unwind(decode).map_err(|_| "it is corrupt")??;
        if data.frames.len() > MAX_SAMPLES {
            Err(too_long())
        } else if data.frames.is_empty() || !(1..=MAX_SAMPLE_RATE).contains(&data.sample_rate) {
            Err(format!("it has no samples, or over {MAX_SAMPLE_RATE} a second"))
        } else {
            Ok(Self { samples: data.frames, sample_rate: data.sample_rate })
        }
    }

    /// The boundary between samples that is nearest to a time.
    pub(super) fn sample_at(&self, secs: f64) -> usize {
        ((secs * f64::from(self.sample_rate)).round() as usize).min(self.samples.len())
    }

    pub(super) fn ticks_at(&self, sample: usize) -> i64 {
        ticks(sample as f64 / f64::from(self.sample_rate))
    }

    pub(super) fn region(samples: Range<usize>) -> Region {
        let end = EndPosition::Custom(PlaybackPosition::Samples(samples.end));
        Region { start: PlaybackPosition::Samples(samples.start), end }
    }

    /// What the mixer takes.
    pub(super) fn data(&self) -> StaticSoundData {
        let settings = StaticSoundSettings::new();
        StaticSoundData { sample_rate: self.sample_rate, frames: self.samples.clone(), settings, slice: None }
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.samples, &other.samples)
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sound({} s)", self.duration_secs())
    }
}
