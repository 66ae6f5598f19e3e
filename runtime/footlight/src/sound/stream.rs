//! Decoding a long sound as it plays.
//!
//! A place in the sound is found by adding up the lengths of the packets before it, and not by the container's own
//! seeking, which is only as exact as its time stamps. So a loop is exact to the sample in every format.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use kira::Frame;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::{Error, Result};
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

/// How many samples before a place are decoded, so that the decoder is in the state that it has there. A frame of MP3
/// can keep its data in the ten before it.
const PREROLL: usize = 16_384;
/// No packet of these formats is longer.
const MAX_PACKET_SAMPLES: u64 = 1 << 20;

pub(super) struct Stream {
    file: Arc<[u8]>,
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    pub sample_rate: u32,
    /// The samples of the last packet that was read, which end at `end`.
    samples: Vec<Frame>,
    end: usize,
    interleaved: Vec<f32>,
}

fn reader_of(file: &Arc<[u8]>) -> Result<Box<dyn FormatReader>> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(file.clone())), Default::default());
    symphonia::default::get_probe().probe(&Default::default(), source, Default::default(), Default::default())
}

fn length_of(packet: &Packet) -> usize {
    packet.dur.get().min(MAX_PACKET_SAMPLES) as usize
}

impl Stream {
    pub fn open(file: Arc<[u8]>) -> Result<Self> {
        let reader = reader_of(&file)?;
        let track = reader.default_track(TrackType::Audio).ok_or(Error::Unsupported("it has no audio"))?;
        let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
            return Err(Error::Unsupported("it has no audio"));
        };
        let sample_rate = parameters.sample_rate.ok_or(Error::Unsupported("it has no sample rate"))?;
        let decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;
        let track = track.id;
        Ok(Self { file, reader, decoder, track, sample_rate, samples: Vec::new(), end: 0, interleaved: Vec::new() })
    }

    /// How many samples it has. Only the start is decoded, to tell whether the rest can be.
    pub fn measure(mut self) -> Result<usize> {
        let mut length = 0_usize;
        while let Some(packet) = self.next_packet()? {
            if length < PREROLL {
                self.decode(&packet)?;
            }
            length = length.saturating_add(length_of(&packet));
        }
        Ok(length)
    }

    /// The sample at a place. It is quick for the one after the last. What does not decode is silence.
    #[inline]
    pub fn sample(&mut self, at: usize) -> Frame {
        if !(self.end - self.samples.len()..self.end).contains(&at) {
            self.move_to(at);
        }
        let start = self.end - self.samples.len();
        self.samples.get(at.wrapping_sub(start)).copied().unwrap_or_default()
    }

    fn move_to(&mut self, at: usize) {
        if at < self.end {
            let Ok(reader) = reader_of(&self.file) else { return };
            self.reader = reader;
            self.decoder.reset();
            self.end = 0;
        }
        self.samples.clear();
        while self.end <= at {
            let Ok(Some(packet)) = self.next_packet() else { return };
            let length = length_of(&packet);
            self.end += length;
            self.samples.clear();
            if self.end + PREROLL > at {
                // The decoders assert some of what a file says.
                _ = catch_unwind(AssertUnwindSafe(|| self.decode(&packet)));
                self.samples.resize(length, Frame::ZERO);
            }
        }
    }

    fn next_packet(&mut self) -> Result<Option<Packet>> {
        loop {
            match self.reader.next_packet()? {
                Some(packet) if packet.track_id != self.track => {}
                packet => return Ok(packet),
            }
        }
    }

    fn decode(&mut self, packet: &Packet) -> Result<()> {
        let decoded = self.decoder.decode(packet)?;
        let channels = decoded.num_planes();
        if !(1..=2).contains(&channels) {
            return Err(Error::Unsupported("it has more than two channels"));
        }
        decoded.copy_to_vec_interleaved(&mut self.interleaved);
        self.samples.clear();
        self.samples.extend(self.interleaved.chunks_exact(channels).map(|it| Frame::new(it[0], it[channels - 1])));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use kira::sound::static_sound::StaticSoundData;

    use super::*;

    #[test]
    fn a_stream_has_the_samples_of_the_whole_file_wherever_it_is_read() {
        for name in ["tone.ogg", "tone.mp3"] {
            let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/services").join(name);
            let file: Arc<[u8]> = std::fs::read(path).unwrap().into();
            let whole = StaticSoundData::from_cursor(Cursor::new(file.clone())).unwrap().frames;
            assert_eq!(Stream::open(file.clone()).unwrap().measure().unwrap(), whole.len(), "{name}");
            let mut stream = Stream::open(file).unwrap();
            let mut random = fastrand::Rng::with_seed(1);
            for start in [0, whole.len() - 1].into_iter().chain((0..6).map(|_| random.usize(..whole.len()))) {
                assert_eq!(
                    (start..whole.len()).find(|&at| stream.sample(at) != whole[at]),
                    None,
                    "{name} from {start}"
                );
            }
        }
    }
}
