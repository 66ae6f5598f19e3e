//! Assets that are part of the program.

use std::io::{self, ErrorKind};

use crate::Assets;
use crate::files::name_key;

/// Files within the program itself, for [`App::assets`](crate::App::assets).
///
/// ```
/// # use footlight::prelude::*;
/// // A game would have `include_bytes!("main.xaml")` here.
/// let files = Embedded::new().file("main.xaml", b"<Canvas/>");
/// App::new("main.xaml").assets(files).headless(|_| Ok(()))?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Embedded {
    /// By the keys of their paths.
    files: rustc_hash::FxHashMap<String, &'static [u8]>,
}

impl Embedded {
    /// No files yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file. Its path has `/` between its parts.
    #[must_use]
    pub fn file(mut self, path: &str, bytes: &'static [u8]) -> Self {
        self.files.insert(name_key(path), bytes);
        self
    }
}

impl Assets for Embedded {
    fn list(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let bytes = self.files.get(&name_key(path)).map(|bytes| bytes.to_vec());
        bytes.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "no such file is embedded in the program"))
    }
}
