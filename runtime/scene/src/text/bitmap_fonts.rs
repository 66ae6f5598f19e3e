//! Bitmap fonts among the scene's faces, and their glyphs for drawing.

use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::fontdb::{self, FaceInfo, Language};
use footlight_display::{Bitmap, Bounds};
use footlight_markup::Code;
use kurbo::{Affine, Rect};
use rustc_hash::FxHashMap;

use super::metrics_face::metrics_face;
use super::{Fonts, Glyph};
use crate::assets::{AssetLibrary, BitmapFont};
use crate::model::Problem;

/// The widest outline of a bitmap font's glyph, in the font's own pixels.
const MAX_OUTLINE: f64 = 32.0;
/// When this many outlines of glyphs are kept, they are all dropped.
const MAX_KEPT_OUTLINES: usize = 4096;

#[derive(Default)]
pub(super) struct BitmapFonts {
    /// A font that has been read again stays here, for the text that has been laid out in it.
    faces: Vec<BitmapFace>,
    /// By the id of the glyph's bitmap and the outline's width.
    outlines: FxHashMap<(u64, u32), Bitmap>,
}

struct BitmapFace {
    file: String,
    family: Rc<str>,
    id: fontdb::ID,
    font: Rc<BitmapFont>,
}

/// A glyph of a bitmap font, as it is drawn.
pub(super) struct PlacedBitmap {
    pub bitmap: Bitmap,
    pub is_colored: bool,
    /// From the bitmap's pixels to the text's space.
    pub matrix: Affine,
}

impl BitmapFonts {
    pub fn of_family(&self, family: &str) -> Option<&BitmapFont> {
        self.faces.iter().find(|face| &*face.family == family).map(|face| &*face.font)
    }

    pub fn has_face(&self, id: fontdb::ID) -> bool {
        self.faces.iter().any(|face| face.id == id)
    }

    /// `None` for a space, and for a glyph of another kind of font.
    pub fn place(&self, glyph: &Glyph) -> Option<PlacedBitmap> {
        let font = &self.faces.iter().find(|face| face.id == glyph.key.font_id)?.font;
        let own = font.glyphs.get(usize::from(glyph.key.glyph_id).checked_sub(1)?)?;
        let [x, y] = own.offset.map(f64::from);
        let matrix = Affine::translate((x, y)).then_scale(glyph.size() / f64::from(font.size));
        let matrix = matrix.then_translate(glyph.origin.to_vec2());
        Some(PlacedBitmap { bitmap: own.bitmap.clone()?, is_colored: font.is_colored, matrix })
    }

    /// A box that holds a glyph of any font. A bitmap font's may be much larger than its size says.
    pub fn reach(&self, glyph: &Glyph) -> Bounds {
        let Some(PlacedBitmap { bitmap, matrix, .. }) = self.place(glyph) else { return glyph.reach() };
        let pixels = Rect::new(0.0, 0.0, bitmap.width().into(), bitmap.height().into());
        matrix.transform_rect_bbox(pixels.inflate(1.0, 1.0)).into()
    }

    /// The glyph, grown all round by the whole number of its own pixels that is nearest to a width.
    pub fn outline(&mut self, glyph: PlacedBitmap, width: f64) -> PlacedBitmap {
        let radius = (width / glyph.matrix.as_coeffs()[0]).round().clamp(1.0, MAX_OUTLINE);
        if self.outlines.len() >= MAX_KEPT_OUTLINES {
            self.outlines.clear();
        }
        let kept = self.outlines.entry((glyph.bitmap.id(), radius as u32));
        let bitmap = kept.or_insert_with(|| dilated(&glyph.bitmap, radius as usize)).clone();
        PlacedBitmap { bitmap, is_colored: false, matrix: glyph.matrix.pre_translate((-radius, -radius).into()) }
    }
}

/// A white bitmap in which each pixel has the greatest alpha within a radius. A radius of 1 takes in the corners.
fn dilated(bitmap: &Bitmap, radius: usize) -> Bitmap {
    let width = bitmap.width() as usize + 2 * radius;
    let height = bitmap.height() as usize + 2 * radius;
    let mut alphas = vec![0_u8; width * height];
    for (y, row) in bitmap.bytes().chunks(bitmap.width() as usize * 4).enumerate() {
        let mut spread = vec![0; width];
        for (alpha, pixel) in spread[radius..].iter_mut().zip(row.chunks(4)) {
            *alpha = pixel[3];
        }
        let mut reach = 0;
        // From the disc's top and bottom rows to its middle one, each is as wide as the last or wider.
        for away in (0..=radius).rev() {
            while reach < (radius * radius + radius - away * away).isqrt() {
                let before = spread.clone();
                for (x, alpha) in spread.iter_mut().enumerate() {
                    *alpha = before[x.saturating_sub(1)].max(before[x]).max(before[(x + 1).min(width - 1)]);
                }
                reach += 1;
            }
            for target in [y + radius - away, y + radius + away] {
                for (alpha, &new) in alphas[target * width..].iter_mut().zip(&spread) {
                    *alpha = new.max(*alpha);
                }
            }
        }
    }
    Bitmap::premultiplied(width as u32, height as u32, alphas.into_iter().flat_map(|alpha| [alpha; 4]).collect())
}

impl Fonts {
    /// The family of a bitmap font's file, which is added if it is new or has been read again.
    pub(super) fn bitmap_family(&mut self, file: &str, library: &AssetLibrary) -> Result<Rc<str>, Problem> {
        let font =
            library.bitmap_font(file).map_err(|why| Problem::new(Code::MissingFont, why.message().to_owned()))?;
        let faces = &mut self.bitmap_fonts.faces;
        if let Some(known) = faces.iter().find(|face| Rc::ptr_eq(&face.font, &font)) {
            return Ok(known.family.clone());
        }
        let database = self.system.db_mut();
        for outdated in faces.iter().filter(|face| face.file == file) {
            database.remove_face(outdated.id);
        }
        let family = format!("{file}#{}", faces.len());
        let id = database.push_face_info(FaceInfo {
            id: fontdb::ID::dummy(),
            source: fontdb::Source::Binary(Arc::new(metrics_face(&font))),
            index: 0,
            families: vec![(family.clone(), Language::English_UnitedStates)],
            post_script_name: String::new(),
            style: fontdb::Style::Normal,
            weight: fontdb::Weight::NORMAL,
            stretch: fontdb::Stretch::Normal,
            monospaced: false,
        });
        let family = Rc::<str>::from(family);
        faces.push(BitmapFace { file: file.to_owned(), family: family.clone(), id, font });
        Ok(family)
    }
}
