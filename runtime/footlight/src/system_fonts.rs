//! The fonts that are installed on the machine.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use fontdb::{Database, FaceInfo, Source, Style, Weight};

use crate::Assets;

/// A game's assets, with the machine's fonts behind them.
pub(crate) struct WithSystemFonts {
    assets: Rc<dyn Assets>,
    /// Listing every font is slow, and most games never ask.
    database: OnceCell<Database>,
}

impl WithSystemFonts {
    pub fn new(assets: Rc<dyn Assets>) -> Self {
        Self { assets, database: OnceCell::new() }
    }

    fn database(&self) -> &Database {
        self.database.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        })
    }
}

impl Assets for WithSystemFonts {
    fn list(&self) -> Vec<String> {
        self.assets.list()
    }

    fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        self.assets.read(path)
    }

    fn locate(&self, path: &str) -> Option<std::path::PathBuf> {
        self.assets.locate(path)
    }

    fn system_font(&self, family: &str) -> Vec<Vec<u8>> {
        let own = self.assets.system_font(family);
        if !own.is_empty() {
            return own;
        }
        let in_family = |face: &&FaceInfo| face.families.iter().any(|(name, _)| name.eq_ignore_ascii_case(family));
        let files: BTreeSet<_> = self.database().faces().filter(in_family).filter_map(file_of).collect();
        files.into_iter().filter_map(|file| std::fs::read(file).ok()).collect()
    }

    fn fallback_font(&self, character: char) -> Option<Vec<u8>> {
        self.assets.fallback_font(character).or_else(|| {
            let database = self.database();
            let has_it = |bytes: &[u8], index| {
                ttf_parser::Face::parse(bytes, index).is_ok_and(|face| face.glyph_index(character).is_some())
            };
            let mut faces: Vec<_> = database.faces().collect();
            faces.sort_by_key(|&face| {
                (face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0), file_of(face))
            });
            let face = faces.into_iter().find(|face| database.with_face_data(face.id, has_it) == Some(true))?;
            std::fs::read(file_of(face)?).ok()
        })
    }
}

fn file_of(face: &FaceInfo) -> Option<&Path> {
    match &face.source {
        Source::File(path) | Source::SharedFile(path, _) => Some(path),
        Source::Binary(_) => None,
    }
}
