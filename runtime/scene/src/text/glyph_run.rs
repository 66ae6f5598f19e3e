//! Lays out a Glyphs element, whose author has chosen the font's file and each glyph's place.

use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::fontdb::{self, Family, Query, Weight};
use cosmic_text::{CacheKey, CacheKeyFlags};
use footlight_markup::Code;
use kurbo::{Point, Rect};
use rustc_hash::FxHashMap;

use super::glyphs::FAKE_BOLD;
use super::indices::{self, Entry};
use super::{Fonts, Glyph, Glyphs, InlineElement, Span, TextLayout, TextShaper};
use crate::geometry::{Extent, finite};
use crate::model::builtins::documents;
use crate::model::{ObjectId, Problem, Value};

const MAX_EM_SIZE: f64 = 100_000.0;

/// The faces that Glyphs elements have loaded, by their `FontUri`.
#[derive(Default)]
pub(super) struct FontFiles(FxHashMap<Box<str>, fontdb::ID>);

/// Undoes XPS's obfuscation, whose key is the GUID that the file is named after.
fn deobfuscate(path: &str, bytes: &mut [u8]) {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    let Some(guid) = name.strip_suffix(".odttf") else { return };
    let Ok(key) = u128::from_str_radix(&guid.replace(['-', '{', '}'], ""), 16) else { return };
    for (byte, mask) in bytes.iter_mut().zip(key.to_le_bytes().repeat(2)) {
        *byte ^= mask;
    }
}

impl TextShaper<'_> {
    /// Lays out a TextBlock or a Glyphs element.
    pub fn lay_out_any(
        &self,
        id: ObjectId,
        elements: &[InlineElement],
        room: Extent,
        arranging: bool,
        fonts: &mut Fonts,
    ) -> TextLayout {
        if self.model.is_a(id, documents::Glyphs::ID) {
            self.lay_out_glyphs(id, fonts).unwrap_or_default()
        } else {
            self.lay_out(id, elements, room, arranging, fonts)
        }
    }

    fn load_face(&self, uri: &str, fonts: &mut Fonts) -> Result<fontdb::ID, Problem> {
        if let Some(&face) = fonts.files.0.get(uri) {
            return Ok(face);
        }
        let (path, number) = uri.split_once('#').map_or((uri, 0), |(path, number)| (path, number.parse().unwrap_or(0)));
        let mut bytes =
            self.assets.read(path).map_err(|problem| Problem::new(Code::MissingFont, problem.message().to_owned()))?;
        deobfuscate(path, &mut bytes);
        let source = fontdb::Source::Binary(Arc::new(super::woff::unpack(bytes).unwrap_or_default()));
        let faces = fonts.system.db_mut().load_font_source(source);
        let face =
            *faces.get(number).ok_or_else(|| Problem::new(Code::MissingFont, format!("`{uri}` is not a font")))?;
        fonts.files.0.insert(uri.into(), face);
        Ok(face)
    }

    fn entries(&self, id: ObjectId) -> Vec<Entry> {
        let written = self.model.read_text(id, documents::Glyphs::INDICES);
        let text = self.model.read_text(id, documents::Glyphs::UNICODE_STRING);
        indices::parse(written, text).unwrap_or_else(|bad| {
            let message = format!("`{bad}` in `Indices` is not `number,advance,across,up`");
            self.model.warn_of(id, written, &Problem::new(Code::SuspiciousValue, message));
            indices::parse("", text).unwrap_or_default()
        })
    }

    /// The element's face, and whether that is the one which it names. If not, it is the default font.
    fn face_of(&self, id: ObjectId, fonts: &mut Fonts) -> Option<(fontdb::ID, bool)> {
        let uri = self.model.read_text(id, documents::Glyphs::FONT_URI).trim();
        if !uri.is_empty() {
            match self.load_face(uri, fonts) {
                Ok(face) => return Some((face, true)),
                Err(problem) => self.model.warn_of(id, uri, &problem),
            }
        }
        let family = fonts.family("sans-serif", self.assets).name.clone();
        let query = Query { families: &[Family::Name(&family)], ..Query::default() };
        fonts.nearest_face(&query)?;
        Some((fonts.system.db().query(&query)?, false))
    }

    fn simulations(&self, id: ObjectId) -> CacheKeyFlags {
        let mut flags = CacheKeyFlags::DISABLE_HINTING;
        if let Value::Keyword(word) = self.model.read(id, documents::Glyphs::STYLE_SIMULATIONS) {
            flags.set(FAKE_BOLD, word.contains("Bold"));
            flags.set(CacheKeyFlags::FAKE_ITALIC, word.contains("Italic"));
        }
        flags
    }

    fn lay_out_glyphs(&self, id: ObjectId, fonts: &mut Fonts) -> Option<TextLayout> {
        let em = Some(self.model.read(id, documents::Glyphs::FONT_RENDERING_EM_SIZE)).filter(|&em| em > 0.01)?;
        let em = em.min(MAX_EM_SIZE);
        let (face, is_named_face) = self.face_of(id, fonts)?;
        let weight = fonts.system.db().face(face).map_or(Weight::NORMAL, |face| face.weight);
        let font = fonts.system.get_font(face, weight)?;
        let font = font.as_swash();
        let metrics = font.metrics(&[]).scale(em as f32);
        let advances = font.glyph_metrics(&[]).scale(em as f32);

        let start = finite(self.model.read(id, documents::Glyphs::ORIGIN_X));
        let origin_y = self.model.read(id, documents::Glyphs::ORIGIN_Y);
        let baseline = if origin_y.is_nan() { metrics.ascent.into() } else { finite(origin_y) };
        let runs_left = self.model.read(id, documents::Glyphs::BIDI_LEVEL) % 2 != 0;
        let flags = self.simulations(id);

        let mut glyphs = Glyphs::default();
        let mut pen = start;
        for Entry { character, number, advance, offset: [across, up] } in self.entries(id) {
            // A number means nothing in another font.
            let number = number.filter(|_| is_named_face).or_else(|| Some(font.charmap().map(character?)));
            let Some(number) = number else { continue };
            let width = f64::from(advances.advance_width(number));
            let x = if runs_left { pen - width - across * em } else { pen + across * em };
            let advance = advance.map_or(width, |ems| ems * em);
            pen += if runs_left { -advance } else { advance };
            let (key, ..) = CacheKey::new(face, number, em as f32, (0.0, 0.0), weight, flags);
            let glyph = Glyph { key, origin: Point::new(x, baseline - up * em) };
            glyphs.bounds = glyphs.bounds.union(glyph.reach());
            glyphs.list.push(glyph);
        }

        let top = baseline - f64::from(metrics.ascent);
        let bounds = Rect::new(start, top, pen, baseline + f64::from(metrics.descent)).abs();
        Some(TextLayout {
            size: [bounds.x1.max(0.0), bounds.y1.max(0.0)],
            bounds,
            baseline,
            spans: vec![Span { source: id, glyphs: Rc::new(glyphs), rules: Vec::new() }],
            ..TextLayout::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_of_an_obfuscated_font_is_its_name_backwards_twice_over() {
        let mut bytes = [0; 33];
        deobfuscate("fonts/00112233-4455-6677-8899-AABBCCDDEEFF.odttf", &mut bytes);
        assert_eq!([bytes[0], bytes[14], bytes[16], bytes[30], bytes[32]], [0xFF, 0x11, 0xFF, 0x11, 0]);
    }
}
