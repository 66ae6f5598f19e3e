//! Unzipping and decoding a pack, a file at a time.

use footlight_scene::Mount;
use rustc_hash::FxHashMap;

use super::Archive;
use crate::{Assets, Error, Result, Sound};

/// The most bytes in a pack's bitmaps and sounds, decoded.
const MAX_DECODED_BYTES: u64 = 2 << 30;

/// What a pack holds, by asset paths in lower case.
#[derive(Default)]
pub(super) struct Contents {
    pub mount: Mount,
    pub sounds: FxHashMap<String, Sound>,
}

pub(super) struct Unpacker {
    archive: Archive,
    folder: String,
    /// The names and sizes of the files still to do.
    remaining: std::vec::IntoIter<(String, u64)>,
    contents: Contents,
    done: u64,
    total: u64,
    decoded: u64,
}

impl Unpacker {
    /// `folder` goes before each entry's path: it is empty or ends in `/`.
    pub fn start(zip: Vec<u8>, folder: String) -> Result<Self, String> {
        let archive = Archive::index(zip.into()).map_err(|error| error.to_string())?;
        let files: Vec<_> = archive.files().map(|(name, size)| (name.to_owned(), size)).collect();
        // One more than there is, so that progress reaches 1 only when the game can use the files.
        let total = files.iter().map(|(_, size)| size).sum::<u64>() + 1;
        Ok(Self {
            archive,
            folder,
            remaining: files.into_iter(),
            contents: Contents::default(),
            done: 0,
            total,
            decoded: 0,
        })
    }

    pub fn progress(&self) -> f64 {
        self.done as f64 / self.total as f64
    }

    /// Does the next file. Once there is none, it gives the contents.
    pub fn step(&mut self) -> Result<Option<Contents>, String> {
        let Some((name, size)) = self.remaining.next() else { return Ok(Some(std::mem::take(&mut self.contents))) };
        let path = format!("{}{name}", self.folder);
        let added = self.archive.read(&name).map_err(Error::new).and_then(|bytes| self.contents.add(path, bytes));
        self.decoded += added.map_err(|why| format!("`{name}`: {why}"))? as u64;
        if self.decoded > MAX_DECODED_BYTES {
            return Err(format!("decoded, it is over the limit of {} MiB", MAX_DECODED_BYTES >> 20));
        }
        self.done += size;
        Ok(None)
    }
}

impl Contents {
    /// Adds a file, and returns how many bytes it has decoded to.
    fn add(&mut self, path: String, bytes: Vec<u8>) -> Result<usize> {
        let decoded = match path.rsplit_once('.').map(|(_, extension)| extension) {
            Some("png" | "jpg" | "jpeg" | "gif" | "bmp") => self.mount.add_bitmap(path.clone(), &bytes)?,
            Some("mp3" | "ogg" | "wav") => {
                let sound = Sound::decode(&bytes).map_err(Error::new)?;
                let size = sound.size_in_bytes();
                self.sounds.insert(path.clone(), sound);
                size
            }
            _ => 0,
        };
        self.mount.add_file(path, bytes);
        Ok(decoded)
    }
}
