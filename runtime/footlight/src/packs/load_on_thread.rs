//! Unpacking a pack on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::{self, JoinHandle};

use super::unpacker::{Contents, Unpacker};
use crate::Result;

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
    pub fn start(zip: Vec<u8>, folder: String) -> Result<Self> {
        let shared = Arc::<Shared>::default();
        let threads_copy = shared.clone();
        let thread =
            thread::Builder::new().name("pack".to_owned()).spawn(move || unpack(zip, folder, &threads_copy))?;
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

fn unpack(zip: Vec<u8>, folder: String, shared: &Shared) -> Result<Contents, String> {
    let mut unpacker = Unpacker::start(zip, folder)?;
    while !shared.is_abandoned.load(Ordering::Relaxed) {
        if let Some(contents) = unpacker.step()? {
            return Ok(contents);
        }
        shared.progress.store(unpacker.progress().to_bits(), Ordering::Relaxed);
    }
    Ok(Contents::default())
}
