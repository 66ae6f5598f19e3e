//! The faces of DejaVu that every game can use.
//!
//! A native program holds them all. They are too large for a program for the web, whose site has each as a file.

use std::borrow::Cow;

use cosmic_text::fontdb::{Query, Stretch, Style, Weight};

pub(super) const SANS: &str = "DejaVu Sans";
pub(super) const SERIF: &str = "DejaVu Serif";
pub(super) const MONO: &str = "DejaVu Sans Mono";

/// The bundled designs, each of which has four faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typeface {
    /// The default.
    Sans,
    /// The default family at a condensed `FontStretch`.
    Condensed,
    /// For Times New Roman and its kin.
    Serif,
    /// For Courier New and its kin.
    Mono,
}

impl Typeface {
    /// In the order in which they are searched for a character that a font lacks.
    pub const ALL: [Self; 4] = [Self::Sans, Self::Condensed, Self::Serif, Self::Mono];

    /// The values of `FontFamily` that come to this typeface, where no font of that name is installed.
    pub fn family_names(self) -> impl Iterator<Item = &'static str> {
        let family = match self {
            Self::Sans | Self::Condensed => SANS,
            Self::Serif => SERIF,
            Self::Mono => MONO,
        };
        let names = super::fonts::GENERIC.iter().chain(&super::fonts::STAND_INS);
        names.filter(move |(_, bundled)| *bundled == family).map(|(name, _)| *name)
    }
}

/// One bundled font file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// Its design.
    pub typeface: Typeface,
    /// Whether it is for weights over `Medium`.
    pub is_bold: bool,
    /// Whether it is italic or oblique.
    pub is_slanted: bool,
}

impl Face {
    /// What text has unless it asks for another.
    pub const DEFAULT: Self = Self { typeface: Typeface::Sans, is_bold: false, is_slanted: false };

    /// Every face, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        let styles = [(false, false), (true, false), (false, true), (true, true)];
        let faces = move |typeface| styles.map(|(is_bold, is_slanted)| Self { typeface, is_bold, is_slanted });
        Typeface::ALL.into_iter().flat_map(faces)
    }

    /// The face that a query chooses among all of them, if it names a bundled family.
    pub(super) fn nearest(query: &Query<'_>) -> Option<Self> {
        use cosmic_text::fontdb::Family::Name;
        let typeface = match query.families.first()? {
            Name(SANS) if query.stretch < Stretch::Normal => Typeface::Condensed,
            Name(SANS) => Typeface::Sans,
            Name(SERIF) => Typeface::Serif,
            Name(MONO) => Typeface::Mono,
            _ => return None,
        };
        Some(Self { typeface, is_bold: query.weight > Weight::MEDIUM, is_slanted: query.style != Style::Normal })
    }

    /// Its name in a site, such as `Serif-Bold.ttf`.
    pub fn file_name(self) -> String {
        let weight = if self.is_bold { "-Bold" } else { "" };
        let slant = if self.is_slanted { "-Italic" } else { "" };
        format!("{:?}{weight}{slant}.ttf", self.typeface)
    }

    /// The font file.
    #[cfg(not(target_family = "wasm"))]
    pub fn bytes(self) -> Option<Cow<'static, [u8]>> {
        use dejavu::{sans, sans_condensed as narrow, sans_mono as mono, serif};
        let faces = match self.typeface {
            Typeface::Sans => [sans::regular(), sans::bold(), sans::oblique(), sans::bold_oblique()],
            Typeface::Condensed => [narrow::regular(), narrow::bold(), narrow::oblique(), narrow::bold_oblique()],
            Typeface::Serif => [serif::regular(), serif::bold(), serif::italic(), serif::bold_italic()],
            Typeface::Mono => [mono::regular(), mono::bold(), mono::oblique(), mono::bold_oblique()],
        };
        Some(faces[usize::from(self.is_bold) + 2 * usize::from(self.is_slanted)].into())
    }

    /// The font file, if the site has it.
    #[cfg(target_family = "wasm")]
    pub fn bytes(self) -> Option<Cow<'static, [u8]>> {
        FETCH.get()?(&self.file_name()).map(Cow::Owned)
    }
}

/// Gets a face from the site, by its file's name.
#[cfg(target_family = "wasm")]
type Fetch = fn(&str) -> Option<Vec<u8>>;

/// The host sets this before it makes a scene.
#[cfg(target_family = "wasm")]
pub static FETCH: std::sync::OnceLock<Fetch> = std::sync::OnceLock::new();

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use cosmic_text::fontdb::{Database, Family, Source};

    use super::*;

    #[test]
    fn the_nearest_face_is_the_one_that_a_database_of_them_all_chooses() {
        let mut database = Database::new();
        let mut load = |face: Face| database.load_font_source(Source::Binary(Arc::new(face.bytes().unwrap())))[0];
        let loaded: Vec<_> = Face::all().map(|face| (load(face), face)).collect();
        for family in [SANS, SERIF, MONO] {
            for stretch in [Stretch::UltraCondensed, Stretch::SemiCondensed, Stretch::Normal, Stretch::Expanded] {
                for weight in (100..=900).step_by(100).map(Weight) {
                    for style in [Style::Normal, Style::Italic] {
                        let query = Query { families: &[Family::Name(family)], weight, stretch, style };
                        let chosen = loaded.iter().find(|(id, _)| Some(*id) == database.query(&query));
                        assert_eq!(Face::nearest(&query), chosen.map(|&(_, face)| face), "{query:?}");
                    }
                }
            }
        }
    }
}
