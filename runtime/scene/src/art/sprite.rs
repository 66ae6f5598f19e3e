//! Images that are cut from a larger bitmap, mirrored, tinted or recoloured.

use footlight_markup::{Code, Color};
use kurbo::Rect;

use super::{Artist, Ink, Op, Picture};
use crate::Bitmap;
use crate::assets::Problem;
use crate::builtins::*;
use crate::display_list::{MAX_SWAPS, Swaps};

/// A bitmap that is not drawn just as it is.
pub(crate) struct Sprite {
    pub bitmap: Bitmap,
    /// A mirrored axis runs backwards.
    pub rect: Rect,
    pub smooth: bool,
    /// Premultiplied RGBA bytes.
    pub tint: u32,
    pub swaps: Option<Swaps>,
}

impl Artist<'_> {
    /// What an Image shows of its source.
    pub(super) fn shown_picture(&self) -> Option<Picture> {
        let (scene, index) = (self.scene, self.index);
        let bitmap = match self.picture(index, Image::SOURCE)? {
            Picture::Bitmap(bitmap) => scene.shown_frame(index, bitmap)?,
            drawing => return Some(drawing),
        };
        let rect = scene.read(index, Image::SOURCE_RECT);
        if !(rect.width > 0.0 && rect.height > 0.0) {
            return Some(Picture::Bitmap(bitmap));
        }
        let (x, y) = (rect.x.round(), rect.y.round());
        let size = [rect.width.round() + x.min(0.0), rect.height.round() + y.min(0.0)];
        bitmap.part([x as u32, y as u32], size.map(|side| side as u32)).map(Picture::Bitmap)
    }

    /// Applies an Image's mirroring and colours to its placed picture.
    pub(super) fn dress(&self, op: Op) -> Op {
        let (scene, index) = (self.scene, self.index);
        let flips = [Image::FLIP_X, Image::FLIP_Y].map(|flip| scene.read(index, flip));
        let (tint, swaps) = (scene.read(index, Image::TINT), self.swaps());
        let is_plain = flips == [false; 2] && tint == Color::WHITE && swaps.is_none();
        match (op, Ink::solid(tint, 1.0)) {
            (Op::Image { bitmap, rect, smooth }, Ink::Solid(tint)) if !is_plain => {
                let (x0, x1) = if flips[0] { (rect.x1, rect.x0) } else { (rect.x0, rect.x1) };
                let (y0, y1) = if flips[1] { (rect.y1, rect.y0) } else { (rect.y0, rect.y1) };
                Op::Sprite(Box::new(Sprite { bitmap, rect: Rect { x0, y0, x1, y1 }, smooth, tint, swaps }))
            }
            (op @ Op::Group(_), _) if !is_plain || scene.read(index, Image::SOURCE_RECT).width > 0.0 => {
                self.warn("only a bitmap can be cut, flipped, tinted or recoloured, and this source is a drawing");
                op
            }
            (op, _) => op,
        }
    }

    fn swaps(&self) -> Option<Swaps> {
        let scene = self.scene;
        let mut pairs = scene.read_objects(self.index, Image::COLOR_SWAPS).map(|swap| {
            let (from, to) = (scene.read(swap, ColorSwap::FROM), scene.read(swap, ColorSwap::TO));
            let tolerance = (scene.read(swap, ColorSwap::TOLERANCE) * 255.0).round() as u8;
            [[from.r, from.g, from.b, tolerance], [to.r, to.g, to.b, to.a]].map(u32::from_le_bytes)
        });
        let mut slots = [pairs.next()?; MAX_SWAPS];
        slots[1..].iter_mut().zip(&mut pairs).for_each(|(slot, pair)| *slot = pair);
        if pairs.next().is_some() {
            self.warn("an image uses only its first four colour swaps");
        }
        Some(Swaps { from: slots.map(|[from, _]| from), to: slots.map(|[_, to]| to) })
    }

    fn warn(&self, message: &str) {
        self.scene.warn_of(self.index, "Image", &Problem::new(Code::UnknownProperty, message.to_owned()));
    }
}
