//! The files of a loaded pack, which lie over the game's other assets.

use footlight_display::Bitmap;
use rustc_hash::FxHashMap;

use crate::model::{Error, Result, decode_bitmap};

/// A pack's files, by their asset paths in lower case. It can be filled on another thread.
#[derive(Default)]
pub struct Mount {
    pub(crate) files: FxHashMap<String, Vec<u8>>,
    pub(crate) bitmaps: FxHashMap<String, Bitmap>,
}

impl Mount {
    /// Adds a file's bytes.
    pub fn add_file(&mut self, path: String, bytes: Vec<u8>) {
        self.files.insert(path, bytes);
    }

    /// Decodes a file as an image, and returns how many bytes its pixels take.
    pub fn add_bitmap(&mut self, path: String, bytes: &[u8]) -> Result<usize> {
        let decoded = decode_bitmap(bytes).map_err(|(_, why)| Error::new(why))?;
        let size = decoded.width() as usize * decoded.height() as usize * 4;
        self.bitmaps.insert(path, decoded.0);
        Ok(size)
    }
}
