//! Sounds: short ones decoded, and long ones as their files.

use std::fmt;
use std::io::Cursor;
use std::sync::Arc;

use footlight_markup::time::ticks;
use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use super::stream::Stream;

const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_SAMPLE_RATE: u32 = 384_000;
/// A longer sound is decoded as it plays.
const MAX_DECODED_SECS: usize = 10;

/// A sound, from [`Context::sound`](crate::Context::sound). Clones share it, and are equal to each other.
///
/// One of up to 10 seconds has been decoded. A longer one is decoded as it plays.
#[derive(Clone)]
pub struct Sound {
    content: Content,
    /// In samples a channel. Never 0, since a loop over nothing would not end.
    length: usize,
    sample_rate: u32,
}

#[derive(Clone)]
enum Content {
    Decoded(Arc<[Frame]>),
    File(Arc<[u8]>),
}

/// Gives the samples of one playing of a sound.
pub(super) enum Reader {
    Decoded(Arc<[Frame]>),
    Stream(Box<Stream>),
}

impl Reader {
    #[inline]
    pub fn sample(&mut self, at: usize) -> Frame {
        match self {
            Self::Decoded(samples) => samples.get(at).copied().unwrap_or_default(),
            Self::Stream(stream) => stream.sample(at),
        }
    }
}

impl Sound {
    /// Reads the bytes of an MP3, Ogg Vorbis or WAV file, such as those from `include_bytes!`.
    pub fn from_bytes(bytes: &[u8]) -> crate::Result<Self> {
        Self::decode(bytes).map_err(|why| crate::Error::new(format!("cannot decode a sound: {why}")))
    }

    /// How long it plays at a pitch of 1.
    pub fn duration_secs(&self) -> f64 {
        self.length as f64 / f64::from(self.sample_rate)
    }

    pub(crate) fn ticks(&self) -> i64 {
        ticks(self.duration_secs())
    }

    pub(crate) fn size_in_bytes(&self) -> usize {
        match &self.content {
            Content::Decoded(samples) => size_of_val(&**samples),
            Content::File(bytes) => bytes.len(),
        }
    }

    /// Reads an MP3, Ogg Vorbis or WAV file, told by its content.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20));
        }
        let mut bytes = bytes.to_vec();
        super::wav::mend_sizes(&mut bytes);
        // The decoders assert some of what a file's header says.
        let read = std::panic::catch_unwind(|| Self::read(bytes.into())).map_err(|_| "it is corrupt")?;
        let sound =
            read.map_err(|error| format!("it is not a mono or stereo MP3, Ogg Vorbis or WAV sound ({error})"))?;
        if sound.length == 0 || !(1..=MAX_SAMPLE_RATE).contains(&sound.sample_rate) {
            return Err(format!("it has no samples, or over {MAX_SAMPLE_RATE} a second"));
        }
        Ok(sound)
    }

    fn read(file: Arc<[u8]>) -> Result<Self, Box<dyn std::error::Error>> {
        let stream = Stream::open(file.clone())?;
        let sample_rate = stream.sample_rate;
        let length = stream.measure()?;
        if length > MAX_DECODED_SECS * sample_rate.min(MAX_SAMPLE_RATE) as usize {
            return Ok(Self { content: Content::File(file), length, sample_rate });
        }
        let samples = StaticSoundData::from_cursor(Cursor::new(file))?.frames;
        Ok(Self { length: samples.len(), content: Content::Decoded(samples), sample_rate })
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    pub(super) fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// The boundary between samples that is nearest to a time.
    pub(super) fn sample_at(&self, secs: f64) -> usize {
        ((secs * f64::from(self.sample_rate)).round() as usize).min(self.length)
    }

    pub(super) fn ticks_at(&self, sample: usize) -> i64 {
        ticks(sample as f64 / f64::from(self.sample_rate))
    }

    pub(super) fn reader(&self) -> Option<Reader> {
        match &self.content {
            Content::Decoded(samples) => Some(Reader::Decoded(samples.clone())),
            Content::File(file) => Stream::open(file.clone()).ok().map(|stream| Reader::Stream(Box::new(stream))),
        }
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        match (&self.content, &other.content) {
            (Content::Decoded(own), Content::Decoded(other)) => Arc::ptr_eq(own, other),
            (Content::File(own), Content::File(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sound({} s)", self.duration_secs())
    }
}
