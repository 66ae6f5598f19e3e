//! The game services, through the public API.

mod actions;
mod art;
mod kit;
mod languages;
mod levels;
mod media;
mod mixing;
mod music;
mod packs;
mod recordings;
mod reloads;
mod screens;
mod scripts;
mod settings;
mod sound;
mod updates;

/// The samples a second of a captured mix, and of [`wav`].
const RATE: usize = 48_000;

/// A mono WAV file that holds one level throughout, so that a mix can be read by adding levels.
fn wav(level: f32, samples: usize) -> Vec<u8> {
    let (size, rate) = (2 * samples as u32, RATE as u32);
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    // PCM in one channel; two bytes a sample, of 16 bits.
    let format = words(&[16, 0x0001_0001, rate, 2 * rate, 0x0010_0002]);
    let data = ((level * 32768.0) as i16).to_le_bytes().repeat(samples);
    [b"RIFF", &words(&[36 + size])[..], b"WAVEfmt ", &format, b"data", &words(&[size]), &data].concat()
}

/// Asserts that there are samples, and that each has these left and right levels.
#[track_caller]
fn assert_levels(samples: &[[f32; 2]], levels: [f32; 2]) {
    assert!(!samples.is_empty());
    let odd =
        samples.iter().enumerate().find(|(_, it)| (it[0] - levels[0]).abs().max((it[1] - levels[1]).abs()) > 1e-3);
    assert_eq!(odd, None, "expected {levels:?}");
}

/// Files of text, as a game's assets.
fn texts(files: &[(&str, &str)]) -> footlight::Embedded {
    let add =
        |assets: footlight::Embedded, (path, text): &(&str, &str)| assets.file(path, text.as_bytes().to_vec().leak());
    files.iter().fold(footlight::Embedded::new(), add)
}
