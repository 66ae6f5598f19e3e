//! The files of a game, as the exporter reads them to tell what the game can use.

use std::cell::OnceCell;
use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

/// A zip within more zips than this is not looked into.
const MAX_ZIP_DEPTH: usize = 2;
/// No more is unpacked from one zip, as in a game.
const MAX_UNPACKED_BYTES: u64 = 1 << 30;

pub struct GameFile<'a> {
    name: &'a Path,
    pub bytes: &'a [u8],
    words: OnceCell<String>,
}

impl<'a> GameFile<'a> {
    pub fn new(name: &'a Path, bytes: &'a [u8]) -> Self {
        Self { name, bytes, words: OnceCell::new() }
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.name.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
    }

    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        self.name.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
    }

    /// Its ASCII in lower case and with no underscores, so that `FontStyle` and `FONT_STYLE` are one word.
    pub fn words(&self) -> &str {
        self.words.get_or_init(|| {
            // In UTF-16, ASCII differs only by its zero bytes.
            let letters = self.bytes.iter().filter(|byte| byte.is_ascii() && !matches!(byte, b'_' | 0));
            letters.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
        })
    }

    /// Whether it has one of these among its [words](Self::words).
    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.words().contains(word))
    }

    /// Whether it has this very ASCII text, in UTF-8 or UTF-16.
    pub fn contains(&self, text: &str) -> bool {
        let wide = text.chars().map(String::from).collect::<Vec<_>>().join("\0");
        [text, &wide].iter().any(|text| memchr::memmem::find(self.bytes, text.as_bytes()).is_some())
    }

    /// Visits it, and then the files within it if it is a zip.
    pub fn visit(&self, visitor: &mut dyn FnMut(&GameFile)) {
        self.visit_within(MAX_ZIP_DEPTH, visitor);
    }

    fn visit_within(&self, depth: usize, visitor: &mut dyn FnMut(&GameFile)) {
        visitor(self);
        if depth == 0 || !self.bytes.starts_with(b"PK") {
            return;
        }
        let Ok(mut zip) = ZipArchive::new(Cursor::new(self.bytes)) else { return };
        let mut room = MAX_UNPACKED_BYTES;
        for index in 0..zip.len() {
            let Ok(mut entry) = zip.by_index(index) else { continue };
            let Some(name) = entry.enclosed_name() else { continue };
            let mut bytes = Vec::new();
            // What cannot be read here cannot be read by the game.
            let _ = entry.by_ref().take(room).read_to_end(&mut bytes);
            room -= bytes.len() as u64;
            GameFile::new(&name, &bytes).visit_within(depth - 1, visitor);
        }
    }
}

/// Visits each file, and those in its packs. One that cannot be read is left for the packer to report.
pub fn visit(paths: &[PathBuf], visitor: &mut dyn FnMut(&GameFile)) {
    for path in paths {
        GameFile::new(path, &fs::read(path).unwrap_or_default()).visit(visitor);
    }
}
