//! Unpacking a pack a little in each frame, as a browser has no threads.

use std::time::Duration;

use web_time::Instant;

use super::unpacker::{Contents, Unpacker};
use crate::{Error, Result};

/// No file is begun once a frame has given this long.
const SLICE: Duration = Duration::from_millis(6);

/// A load that is under way.
pub(super) struct Load(Unpacker);

impl Load {
    pub fn start(zip: Vec<u8>, folder: String) -> Result<Self> {
        Unpacker::start(zip, folder).map(Self).map_err(Error::new)
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Does a frame's share of the work or, with `wait`, all of it. Gives the outcome if that ends it.
    pub fn finish(&mut self, wait: bool) -> Option<Result<Contents, String>> {
        let start = Instant::now();
        loop {
            let outcome = self.0.step().transpose();
            if outcome.is_some() || (!wait && start.elapsed() > SLICE) {
                return outcome;
            }
        }
    }
}
