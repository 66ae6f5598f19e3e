//! The fonts that a scene can use: bundled ones, the game's files, and the machine's when those do not serve.

use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::fontdb::{self, Database};
use cosmic_text::{FontSystem, SwashCache};
use footlight_markup::Code;
use rustc_hash::{FxHashMap, FxHashSet};

use super::bitmap_fonts::BitmapFonts;
use super::bundled_fonts::{Face, MONO, SANS, SERIF};
use super::glyphs::GlyphCache;
use crate::assets::{AssetLibrary, bitmap_font_file};
use crate::model::{Problem, Result};

/// Names that always mean a bundled font, so that markup that uses them looks the same everywhere.
pub(super) const GENERIC: [(&str, &str); 8] = [
    ("Portable User Interface", SANS),
    ("Global User Interface", SANS),
    ("sans-serif", SANS),
    ("serif", SERIF),
    ("monospace", MONO),
    (SANS, SANS),
    (SERIF, SERIF),
    (MONO, MONO),
];

/// The families that Silverlight's authors could count on, with what stands in where they are not installed.
pub(super) const STAND_INS: [(&str, &str); 14] = [
    ("Arial", SANS),
    ("Arial Black", SANS),
    ("Calibri", SANS),
    ("Comic Sans MS", SANS),
    ("Lucida Grande", SANS),
    ("Lucida Sans Unicode", SANS),
    ("Segoe UI", SANS),
    ("Tahoma", SANS),
    ("Trebuchet MS", SANS),
    ("Verdana", SANS),
    ("Georgia", SERIF),
    ("Times New Roman", SERIF),
    ("Consolas", MONO),
    ("Courier New", MONO),
];

/// The families that a `FontFamily` may mean, in order. A comma may part two of them, or be in a file's name.
pub(crate) fn family_choices(list: &str) -> impl Iterator<Item = String> {
    const MAX_COMMAS: usize = 4;
    let parts: Vec<_> = list.split(',').collect();
    let mut choices = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        if let Some(more @ 1..) = parts[at..].iter().take(MAX_COMMAS + 1).position(|part| part.contains('#')) {
            choices.push(parts[at..=at + more].join(",").trim().to_owned());
        }
        choices.push(part.trim().to_owned());
    }
    choices.into_iter().filter(|choice| !choice.is_empty())
}

pub(super) fn is_font_file(path: &str) -> bool {
    let path = path.to_lowercase();
    [".ttf", ".otf", ".ttc", ".woff", ".woff2"].iter().any(|ending| path.ends_with(ending))
}

/// The font files that are directly within a folder.
fn fonts_in(folder: &str, library: &AssetLibrary) -> Vec<Vec<u8>> {
    let Ok(folder) = library.path(folder).map(|path| path.to_lowercase()) else { return Vec::new() };
    let is_wanted = |path: &String| {
        let path = path.to_lowercase();
        let (own, name) = path.rsplit_once('/').unwrap_or(("", &path));
        own == folder && is_font_file(name)
    };
    let paths = library.list().into_iter().filter(is_wanted);
    paths.filter_map(|path| library.read(&format!("/{}", path.replace('%', "%25"))).ok()).collect()
}

/// What a `FontFamily` has come to.
pub(crate) struct Family {
    pub name: Rc<str>,
    /// Why it is not the one that was asked for.
    pub problem: Option<Problem>,
}

pub(crate) struct Fonts {
    pub(super) system: FontSystem,
    pub(super) scaler: SwashCache,
    pub(super) cache: GlyphCache,
    pub(super) bitmap_fonts: BitmapFonts,
    pub(super) files: super::glyph_run::FontFiles,
    families: FxHashMap<Box<str>, Family>,
    /// Characters that the machine's fonts have been searched for.
    sought: FxHashSet<char>,
    /// The bundled faces that have not been loaded yet.
    unfetched: Vec<Face>,
}

impl Default for Fonts {
    fn default() -> Self {
        // On the web, a face is fetched only when text asks for it.
        let (loaded, unfetched): (Vec<_>, _) =
            Face::all().partition(|&face| face == Face::DEFAULT || !cfg!(target_family = "wasm"));
        let mut database = Database::new();
        for bytes in loaded.into_iter().filter_map(Face::bytes) {
            database.load_font_source(fontdb::Source::Binary(Arc::new(bytes)));
        }
        database.set_sans_serif_family(SANS);
        // A fixed locale, so that the same text is shaped alike on every machine.
        let system = FontSystem::new_with_locale_and_db("en-US".to_owned(), database);
        Self {
            system,
            scaler: SwashCache::new(),
            cache: GlyphCache::default(),
            bitmap_fonts: BitmapFonts::default(),
            files: Default::default(),
            families: FxHashMap::default(),
            sought: FxHashSet::default(),
            unfetched,
        }
    }
}

impl Fonts {
    /// Has each family looked for again, since there may be a file for one that was missing, or a new bitmap font.
    pub fn forget_families(&mut self) {
        self.families.retain(|list, family| {
            family.problem.is_none() && !family_choices(list).any(|choice| bitmap_font_file(&choice).is_some())
        });
    }

    /// The first family of a list that can be had, or else the default one.
    pub fn family(&mut self, list: &str, library: &AssetLibrary) -> &Family {
        if !self.families.contains_key(list) {
            let mut problem = None;
            let mut choices = family_choices(list);
            let found = choices.find_map(|choice| {
                self.find(&choice, library).map_err(|why| problem = problem.take().or(Some(why))).ok()
            });
            let family =
                Family { problem: problem.filter(|_| found.is_none()), name: found.unwrap_or_else(|| SANS.into()) };
            self.families.insert(list.into(), family);
        }
        &self.families[list]
    }

    fn find(&mut self, choice: &str, library: &AssetLibrary) -> Result<Rc<str>, Problem> {
        if let Some(file) = bitmap_font_file(choice) {
            return self.bitmap_family(file, library);
        }
        let missing = |why: String| Problem::new(Code::MissingFont, why);
        let listed = |table: &[(&str, &'static str)]| {
            table.iter().find(|(name, _)| name.eq_ignore_ascii_case(choice)).map(|it| it.1.into())
        };
        if let Some((file, family)) = choice.split_once('#').filter(|(file, _)| !file.is_empty()) {
            let files = match library.read(file) {
                Ok(bytes) => vec![bytes],
                Err(problem) => Some(fonts_in(file, library))
                    .filter(|files| !files.is_empty())
                    .ok_or_else(|| missing(problem.message().to_owned()))?,
            };
            let names: Vec<_> = files.into_iter().flat_map(|bytes| self.add(bytes)).collect();
            let found =
                names.iter().find(|name| name.eq_ignore_ascii_case(family.trim())).map(|name| name.as_str().into());
            return found.ok_or_else(|| match names.first() {
                Some(other) => missing(format!("`{file}` has the family `{other}`, not `{family}`")),
                None => missing(format!("`{file}` is not a font")),
            });
        }
        let installed = |fonts: &mut Self| {
            let names: Vec<_> =
                library.source.system_font(choice).into_iter().flat_map(|bytes| fonts.add(bytes)).collect();
            names.into_iter().find(|name| name.eq_ignore_ascii_case(choice)).map(Rc::from)
        };
        let found = listed(&GENERIC).or_else(|| installed(self)).or_else(|| listed(&STAND_INS));
        found.ok_or_else(|| {
            missing(format!("the font `{choice}` is not installed; ship it and write `file.ttf#{choice}`"))
        })
    }

    /// Loads a font file, and returns its families' names.
    pub(super) fn add(&mut self, bytes: Vec<u8>) -> Vec<String> {
        let Some(bytes) = super::woff::unpack(bytes) else { return Vec::new() };
        let database = self.system.db_mut();
        let faces = database.load_font_source(fontdb::Source::Binary(Arc::new(bytes)));
        faces
            .iter()
            .filter_map(|&id| database.face(id))
            .flat_map(|face| &face.families)
            .map(|(name, _)| name.clone())
            .collect()
    }

    /// Asks the machine for a font with a character that none has, and says whether one was added.
    pub(super) fn seek_fallback(&mut self, character: char, library: &AssetLibrary) -> bool {
        let bytes = self.sought.insert(character).then(|| library.source.fallback_font(character)).flatten();
        bytes.is_some_and(|bytes| !self.add(bytes).is_empty())
    }

    /// The weight, style and width of the family's nearest face. The shaper would rather change family than compromise.
    pub(super) fn nearest_face(
        &mut self,
        query: &fontdb::Query<'_>,
    ) -> Option<(fontdb::Weight, fontdb::Style, fontdb::Stretch)> {
        self.fetch_nearest(query);
        let face = self.system.db().face(self.system.db().query(query)?)?;
        let fontdb::FaceInfo { id, weight, style, stretch, .. } = *face;
        Some((self.variable_weight(id, weight, query.weight).unwrap_or(weight), style, stretch))
    }

    fn fetch_nearest(&mut self, query: &fontdb::Query<'_>) {
        let Some(at) = self.unfetched.iter().position(|&face| Some(face) == Face::nearest(query)) else { return };
        if let Some(bytes) = self.unfetched.swap_remove(at).bytes() {
            self.add(bytes.into_owned());
        }
    }

    /// The nearest to a weight that a face's axis reaches, if it has one.
    fn variable_weight(
        &mut self,
        face: fontdb::ID,
        own: fontdb::Weight,
        wanted: fontdb::Weight,
    ) -> Option<fontdb::Weight> {
        let font = self.system.get_font(face, own).filter(|_| own != wanted)?;
        let axis = font.as_swash().variations().find_by_tag(u32::from_be_bytes(*b"wght"))?;
        Some(fontdb::Weight(f32::from(wanted.0).min(axis.max_value().floor()).max(axis.min_value().ceil()) as u16))
    }
}
