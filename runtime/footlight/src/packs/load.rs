//! Unzipping and decoding a pack on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::{self, JoinHandle};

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

/// A load that is under way. Dropping it has the thread stop after its current file.
pub(super) struct Load {
    thread: Option<JoinHandle<Result<Contents, String>>>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// The bits of a fraction.
    progress: AtomicU64,
    is_abandoned: AtomicBool,
}

impl Load {
    /// `folder` goes before each entry's path: it is empty or ends in `/`.
    pub fn start(zip: Vec<u8>, folder: String) -> Result<Self> {
        let shared = Arc::<Shared>::default();
        let theirs = shared.clone();
        let thread = thread::Builder::new().name("pack".to_owned()).spawn(move || unpack(zip, &folder, &theirs))?;
        Ok(Self { thread: Some(thread), shared })
    }

    pub fn progress(&self) -> f64 {
        f64::from_bits(self.shared.progress.load(Ordering::Relaxed))
    }

    /// The outcome, once. Without `wait` there is none until the thread has ended.
    pub fn finish(&mut self, wait: bool) -> Option<Result<Contents, String>> {
        let thread = self.thread.take_if(|thread| wait || thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|_| Err("a decoder failed on it".to_owned())))
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        self.shared.is_abandoned.store(true, Ordering::Relaxed);
    }
}

fn unpack(zip: Vec<u8>, folder: &str, shared: &Shared) -> Result<Contents, String> {
    let archive = Archive::index(zip.into()).map_err(|error| error.to_string())?;
    // One more than there is, so that progress reaches 1 only when the game can use the files.
    let total = archive.files().map(|(_, size)| size).sum::<u64>() + 1;
    let (mut contents, mut done, mut decoded) = (Contents::default(), 0, 0);
    for (name, size) in archive.files().take_while(|_| !shared.is_abandoned.load(Ordering::Relaxed)) {
        let added =
            archive.read(name).map_err(Error::new).and_then(|bytes| contents.add(format!("{folder}{name}"), bytes));
        decoded += added.map_err(|why| format!("`{name}`: {why}"))? as u64;
        if decoded > MAX_DECODED_BYTES {
            return Err(format!("decoded, it is over the limit of {} MiB", MAX_DECODED_BYTES >> 20));
        }
        done += size;
        shared.progress.store((done as f64 / total as f64).to_bits(), Ordering::Relaxed);
    }
    Ok(contents)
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
