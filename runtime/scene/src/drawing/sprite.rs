//! Bitmaps as they are drawn: cut from a larger one, mirrored, tinted or recoloured.

use footlight_display::{Bitmap, Bounds, MAX_SWAPS, Swaps};
use footlight_markup::{Code, Color};
use kurbo::{Affine, Rect};

use super::{DrawingBuilder, Op, Picture, premultiplied};
use crate::model::builtins::{ColorSwap, Image};
use crate::model::{Problem, SheetFrames, crop};

pub(crate) struct Sprite {
    pub bitmap: Bitmap,
    /// From the unit square to the element's space. A mirrored axis runs backwards.
    pub placement: Affine,
    pub smooth: bool,
    /// Premultiplied RGBA bytes.
    pub tint: u32,
    pub swaps: Option<Swaps>,
}

impl Sprite {
    pub fn bounds(&self) -> Bounds {
        self.placement.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0)).into()
    }
}

impl DrawingBuilder<'_> {
    /// What an Image shows of its source.
    pub(super) fn shown_picture(&self) -> Option<Picture> {
        let mut bitmap = match self.picture(self.id, Image::SOURCE)? {
            Picture::Bitmap(bitmap) => bitmap,
            drawing => return Some(drawing),
        };
        if let Some(frames) = SheetFrames::of(self.model, self.id, &bitmap, self.assets.sheet_of(self.model, self.id)) {
            bitmap = frames.current(&self.model.store.dense, self.model.store[self.id].first_slot?)?;
        }
        if let Some(rect) = self.source_rect() {
            bitmap = crop(&bitmap, rect)?;
        }
        Some(Picture::Bitmap(bitmap))
    }

    /// Each frame of an Image's source. A plain bitmap has one, and a drawing none.
    pub fn all_frames(&self) -> Vec<Bitmap> {
        let Some(Picture::Bitmap(bitmap)) = self.picture(self.id, Image::SOURCE) else { return Vec::new() };
        self.whole_frames().flatten().map_or_else(|| vec![bitmap], |sheet| sheet.all().collect())
    }

    fn source_rect(&self) -> Option<footlight_markup::Rect> {
        Some(self.model.read(self.id, Image::SOURCE_RECT)).filter(|rect| rect.width > 0.0 && rect.height > 0.0)
    }

    /// The frames of an Image's sheet, if it has one. `None` if it shows only a part of each.
    pub fn whole_frames(&self) -> Option<Option<SheetFrames>> {
        let Picture::Bitmap(sheet) = self.picture(self.id, Image::SOURCE)? else { return None };
        let frames = SheetFrames::of(self.model, self.id, &sheet, self.assets.sheet_of(self.model, self.id));
        (frames.is_none() || self.source_rect().is_none()).then_some(frames)
    }

    /// Applies an Image's mirroring and colours to its placed picture.
    pub(super) fn apply_image_options(&self, op: &mut Op) {
        let flips = [Image::FLIP_X, Image::FLIP_Y].map(|flip| self.model.read(self.id, flip));
        let tint = self.model.read(self.id, Image::TINT);
        let swaps = self.swaps();
        if let Op::Sprite(sprite) = op {
            let [x, y] = flips.map(f64::from);
            sprite.placement *= Affine::new([1.0 - 2.0 * x, 0.0, 0.0, 1.0 - 2.0 * y, x, y]);
            sprite.tint = premultiplied(tint, 1.0);
            sprite.swaps = swaps;
        } else if flips != [false; 2] || tint != Color::WHITE || swaps.is_some() || self.source_rect().is_some() {
            self.warn("only a bitmap can be cut, flipped, tinted or recoloured, and this source is a drawing");
        }
    }

    fn swaps(&self) -> Option<Swaps> {
        let model = self.model;
        let mut pairs = model.read_objects(self.id, Image::COLOR_SWAPS).map(|swap| {
            let from = model.read(swap, ColorSwap::FROM);
            let to = model.read(swap, ColorSwap::TO);
            let tolerance = (model.read(swap, ColorSwap::TOLERANCE) * 255.0).round() as u8;
            [[from.r, from.g, from.b, tolerance], [to.r, to.g, to.b, to.a]].map(u32::from_le_bytes)
        });
        let mut slots = [pairs.next()?; MAX_SWAPS];
        for (slot, pair) in slots[1..].iter_mut().zip(&mut pairs) {
            *slot = pair;
        }
        if pairs.next().is_some() {
            self.warn("an image uses only its first four colour swaps");
        }
        Some(Swaps { from: slots.map(|[from, _]| from), to: slots.map(|[_, to]| to) })
    }

    fn warn(&self, message: &str) {
        self.model.warn_of(self.id, "Image", &Problem::new(Code::UnknownProperty, message.to_owned()));
    }
}
