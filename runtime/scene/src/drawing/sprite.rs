//! Bitmaps as they are drawn: cut from a larger one, mirrored, tinted or recoloured.

use footlight_display::{Bitmap, Bounds, MAX_SWAPS, Swaps};
use footlight_markup::{Code, Color, Point};
use kurbo::{Affine, Rect};

use super::nine_grid::NineGrid;
use super::tint::tint_ops;
use super::{DrawingBuilder, Op, Picture, premultiplied};
use crate::model::builtins::{ColorSwap, Image};
use crate::model::{Problem, SheetFrames};

pub(crate) struct Sprite {
    pub bitmap: Bitmap,
    /// From the unit square to the element's space. A mirrored axis runs backwards.
    pub placement: Affine,
    pub smooth: bool,
    /// Premultiplied RGBA bytes.
    pub tint: u32,
    pub swaps: Option<Swaps>,
}

/// What an Image shows of its source.
pub(super) struct Shown {
    pub picture: Picture,
    pub nine_grid: Option<NineGrid>,
    /// The point of the picture that is put at the element's 0,0.
    pub pivot: Option<Point>,
}

impl Sprite {
    /// One in its own colours.
    pub fn plain(bitmap: Bitmap, placement: Affine, smooth: bool) -> Self {
        Self { bitmap, placement, smooth, tint: u32::MAX, swaps: None }
    }

    pub fn bounds(&self) -> Bounds {
        self.placement.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0)).into()
    }
}

impl DrawingBuilder<'_> {
    pub(super) fn shown(&self) -> Option<Shown> {
        let model = self.model;
        let mut picture = self.picture(self.id, Image::SOURCE)?;
        let mut of_slice = None;
        let mut pivot = None;
        let aligns_to_pivot = model.read(self.id, Image::ALIGN_TO_PIVOT);
        if let Picture::Bitmap(bitmap) = &picture
            && let Some(frames) = SheetFrames::of(model, self.id, bitmap, self.assets.sheet_of(model, self.id))
        {
            let number = frames.current_number(&model.store.dense, model.store[self.id].first_slot?);
            picture = Picture::Bitmap(frames.frame(number)?);
            of_slice = frames.nine_grid(number);
            pivot = aligns_to_pivot.then(|| frames.pivot(number)).flatten();
        }
        if aligns_to_pivot && pivot.is_none() {
            self.warn("the image has `AlignToPivot`, but its source has no pivot");
        }
        let picture = picture.source_part(model.read(self.id, Image::SOURCE_RECT))?;
        Some(Shown { picture, nine_grid: self.nine_grid(self.id, of_slice), pivot })
    }

    /// Each frame of an Image's source. A plain bitmap or an SVG has one, and a `DrawingImage` none.
    pub fn all_frames(&self) -> Vec<Bitmap> {
        let Some(Picture::Bitmap(bitmap)) = self.source_picture(self.id, Image::SOURCE, true) else {
            return Vec::new();
        };
        self.whole_frames().flatten().map_or_else(|| vec![bitmap], |sheet| sheet.all().collect())
    }

    fn source_rect(&self) -> Option<footlight_markup::Rect> {
        Some(self.model.read(self.id, Image::SOURCE_RECT)).filter(|rect| rect.width > 0.0 && rect.height > 0.0)
    }

    /// The frames of an Image's sheet, if it has one. `None` if it shows only a part of each, or moves each.
    pub fn whole_frames(&self) -> Option<Option<SheetFrames>> {
        let Picture::Bitmap(sheet) = self.picture(self.id, Image::SOURCE)? else { return None };
        let frames = SheetFrames::of(self.model, self.id, &sheet, self.assets.sheet_of(self.model, self.id));
        let is_whole = || self.source_rect().is_none() && !self.model.read(self.id, Image::ALIGN_TO_PIVOT);
        (frames.is_none() || is_whole()).then_some(frames)
    }

    /// An Image's flips, within the unit square.
    pub(super) fn mirroring(&self) -> Affine {
        let [x, y] = [Image::FLIP_X, Image::FLIP_Y].map(|flip| f64::from(self.model.read(self.id, flip)));
        Affine::new([1.0 - 2.0 * x, 0.0, 0.0, 1.0 - 2.0 * y, x, y])
    }

    /// Applies the colour of an Image's tint to a picture that is a drawing. [`recolor`](Self::recolor) does the rest.
    pub(super) fn recolor_drawing(&self, picture: &mut Picture) {
        let Picture::Drawing(ops, _) = picture else { return };
        let tint = self.model.read(self.id, Image::TINT);
        if tint != Color::WHITE {
            tint_ops(ops, tint);
        }
        if self.swaps().is_some() {
            self.warn("only a bitmap's colours can be swapped, and this source is a drawing");
        }
    }

    /// Applies an Image's colours to a bitmap that has been placed, or its tint's alpha to a drawing.
    pub(super) fn recolor(&self, op: &mut Op) {
        let tint = self.model.read(self.id, Image::TINT);
        match op {
            Op::Sprite(sprite) => {
                sprite.tint = premultiplied(tint, 1.0);
                sprite.swaps = self.swaps();
            }
            // The patches of a nine-slice bitmap.
            Op::Group(group) if group.is_aliased => group.ops.iter_mut().for_each(|patch| self.recolor(patch)),
            Op::Group(group) => group.opacity = f32::from(tint.a) / 255.0,
            _ => {}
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
