//! Text: fonts, shaping and line breaking by cosmic-text, and glyphs as bitmaps or outlines.

mod bitmap_fonts;
pub mod bundled_fonts;
mod carets;
mod drawing_fonts;
mod fonts;
mod glyph_run;
mod glyphs;
mod hyphens;
mod indices;
mod links;
mod metrics_face;
mod paragraph;
mod spacing;
mod trimming;
mod woff;

use std::rc::Rc;

use cosmic_text::CacheKey;
use footlight_display::Bounds;
use kurbo::{Point, Rect};

pub use self::carets::TextLine;
pub(crate) use self::drawing_fonts::DrawingFonts;
pub(crate) use self::fonts::{Fonts, family_choices};
pub(crate) use self::glyphs::GlyphImage;
use crate::assets::AssetLibrary;
use crate::geometry::Extent;
use crate::model::{Model, NodeId, ObjectId};

/// Lays out the text of TextBlocks, with the fonts that they name among the assets.
pub(crate) struct TextShaper<'a> {
    pub model: &'a Model,
    pub assets: &'a AssetLibrary,
}

/// A TextBlock's glyphs, placed in its box.
#[derive(Default)]
pub(crate) struct TextLayout {
    /// The room that it was laid out in. The same room gives the same layout until a property changes.
    pub room: Extent,
    /// Whether the lines would move in a wider box.
    pub follows_width: bool,
    pub size: Extent,
    /// The box that a foreground brush is mapped to.
    pub bounds: Rect,
    pub spans: Vec<Span>,
    /// How far down the first line's baseline is.
    pub baseline: f64,
    /// The places of the elements within it.
    pub slots: Vec<(NodeId, Rect)>,
    pub links: links::Links,
}

/// An element within text, as it has been measured.
#[derive(Clone, Copy)]
pub(crate) struct InlineElement {
    pub node: NodeId,
    pub size: Extent,
    /// How far its baseline is below its top.
    pub baseline: f64,
}

/// The text of one inline.
pub(crate) struct Span {
    /// The object whose Foreground it takes.
    pub source: ObjectId,
    pub glyphs: Rc<Glyphs>,
    /// Underlines and strikes.
    pub rules: Vec<Rect>,
}

#[derive(Default)]
pub(crate) struct Glyphs {
    list: Vec<Glyph>,
    pub bounds: Bounds,
    /// Whether any is from a bitmap font.
    pub has_bitmaps: bool,
}

struct Glyph {
    /// Its font, its number and its size in the element's pixels.
    key: CacheKey,
    /// On the baseline.
    origin: Point,
}

impl Glyph {
    fn size(&self) -> f64 {
        f32::from_bits(self.key.font_size_bits).into()
    }

    /// A box that holds the glyph in any ordinary font.
    fn reach(&self) -> Bounds {
        let size = self.size();
        let Point { x, y } = self.origin;
        Rect::new(x - size, y - 1.4 * size, x + 2.0 * size, y + 0.6 * size).into()
    }
}
