//! The fonts of text in vector art, which names a family and no file.

use std::cell::RefCell;

use cosmic_text::fontdb::{self, Query, Stretch, Style, Weight};
use rustc_hash::FxHashSet;

use super::Fonts;
use super::fonts::is_font_file;
use crate::assets::{AssetLibrary, FaceFinder, bitmap_font_file};
use crate::model::{Face, FaceQuery};

/// It loads all the game's fonts, so it keeps them apart from the scene's, where each would be a fallback.
#[derive(Default)]
pub(crate) struct DrawingFonts(RefCell<Option<Loaded>>);

#[derive(Default)]
struct Loaded {
    fonts: Fonts,
    paths: FxHashSet<String>,
}

impl FaceFinder for DrawingFonts {
    fn find(&self, query: &FaceQuery, library: &AssetLibrary) -> Option<Face> {
        let mut loaded = self.0.borrow_mut();
        let Loaded { fonts, paths } = loaded.get_or_insert_default();
        for path in library.list().into_iter().filter(|path| is_font_file(path)) {
            let uri = format!("/{}", path.replace('%', "%25"));
            if paths.insert(path)
                && let Ok(bytes) = library.read(&uri)
            {
                fonts.add(bytes);
            }
        }
        let found = match query.character {
            Some(character) => Some(fonts.face_with(character, query, library)?),
            None => query.families.iter().find_map(|family| fonts.face_of(family, query, library)),
        };
        let id = found.or_else(|| fonts.face_of("sans-serif", query, library))?;
        let (fontdb::Source::Binary(file), index) = fonts.system.db().face_source(id)? else { return None };
        Some(Face { file, index, is_stand_in: found.is_none() })
    }
}

impl Fonts {
    fn face_of(&mut self, family: &str, wanted: &FaceQuery, library: &AssetLibrary) -> Option<fontdb::ID> {
        // Illustrator names a face by its PostScript name.
        if let Some(face) =
            self.system.db().faces().find(|face| face.post_script_name == family && family.contains('-'))
        {
            return Some(face.id);
        }
        let known = self.system.db().faces().flat_map(|face| &face.families).map(|(name, _)| name);
        let known = known.into_iter().find(|name| name.eq_ignore_ascii_case(family)).cloned();
        let name = match known {
            Some(name) => name,
            None if bitmap_font_file(family).is_some() => return None,
            None => Some(self.family(family, library)).filter(|it| it.problem.is_none())?.name.to_string(),
        };
        let query = Query {
            families: &[fontdb::Family::Name(&name)],
            weight: Weight(wanted.weight),
            stretch: if wanted.is_condensed { Stretch::Condensed } else { Stretch::Normal },
            style: if wanted.is_italic { Style::Italic } else { Style::Normal },
        };
        // On the web, this fetches a bundled face.
        self.nearest_face(&query)?;
        self.system.db().query(&query)
    }

    /// A face that has a character: the default one, or else any, or else one of the machine's.
    fn face_with(&mut self, character: char, wanted: &FaceQuery, library: &AssetLibrary) -> Option<fontdb::ID> {
        let default = self.face_of("sans-serif", wanted, library);
        loop {
            let faces: Vec<_> = default.into_iter().chain(self.system.db().faces().map(|face| face.id)).collect();
            let found = faces.into_iter().find(|&id| {
                self.system
                    .get_font(id, Weight::NORMAL)
                    .is_some_and(|font| font.as_swash().charmap().map(character) != 0)
            });
            if found.is_some() || !self.seek_fallback(character, library) {
                return found;
            }
        }
    }
}
