//! Nine-slice scaling: a picture's corners keep their size, its edges grow along, and its middle grows both ways.

use std::rc::Rc;

use footlight_display::Tiling;
use footlight_markup::Thickness;
use kurbo::{Affine, Rect, Size};

use super::{Composite, DrawingBuilder, Group, Op, Picture, ResolvedPattern, Sprite};
use crate::geometry::{finite, unit_to};
use crate::model::builtins::Image;
use crate::model::{ObjectId, Value};

/// How often the middle of a bitmap, and of a drawing, repeats along one axis. Beyond that, the copies are stretched.
const MAX_BITMAP_REPEATS: f64 = 128.0;
const MAX_DRAWING_REPEATS: f64 = 16.0;

#[derive(Clone, Copy)]
pub(super) struct NineGrid {
    /// For x and y, how much of the picture is before its middle and after it.
    insets: [[f64; 2]; 2],
    /// The size at which one of the picture's own units is shown in a corner.
    pub scale: f64,
    repeats: bool,
}

/// A band of the picture, and the band of the box that it fills. Each has its start and its end.
#[derive(Clone, Copy)]
struct Band {
    source: [f64; 2],
    target: [f64; 2],
}

impl DrawingBuilder<'_> {
    /// The grid of an Image or an ImageBrush, if it has one. `of_slice` serves where it gives none itself.
    pub(super) fn nine_grid(&self, id: ObjectId, of_slice: Option<Thickness>) -> Option<NineGrid> {
        let has_own = self.model.store[id].local(Image::NINE_GRID.id).is_some();
        let sides = if has_own { self.model.read(id, Image::NINE_GRID) } else { of_slice? };
        let insets = [[sides.left, sides.right], [sides.top, sides.bottom]];
        let insets = insets.map(|pair| pair.map(|inset| finite(inset).max(0.0)));
        let scale = Some(finite(self.model.read(id, Image::NINE_GRID_SCALE))).filter(|&scale| scale > 0.0)?;
        let repeats = *self.model.sparse(id, Image::NINE_GRID_MODE.id) == Value::Keyword("Tile");
        (insets != [[0.0; 2]; 2]).then_some(NineGrid { insets, scale, repeats })
    }
}

impl NineGrid {
    /// The patches that fill a box of a size.
    pub fn patches(mut self, picture: Picture, size: Size, is_smooth: bool) -> Vec<Op> {
        let bounds = picture.bounds();
        let is_bitmap = matches!(picture, Picture::Bitmap(_));
        let lengths = [bounds.width(), bounds.height()];
        let room = [size.width, size.height];
        let mut corner_scale = self.scale;
        for axis in 0..2 {
            let [before, after] = self.insets[axis].map(|inset| if is_bitmap { inset.round() } else { inset });
            let before = before.min(lengths[axis]);
            let after = after.min(lengths[axis] - before);
            self.insets[axis] = [before, after];
            // In a box that is too small for them, the corners shrink and keep their shape.
            corner_scale = corner_scale.min(room[axis] / (before + after));
        }
        let [columns, rows] = [0, 1].map(|axis| self.bands(axis, lengths[axis], room[axis], corner_scale, is_bitmap));
        let cells = rows.iter().flat_map(|row| columns.iter().map(move |column| (column, row)));
        let rect = |[x0, x1]: [f64; 2], [y0, y1]: [f64; 2]| Rect::new(x0, y0, x1, y1);
        let cells = cells.map(|(column, row)| (rect(column.source, row.source), rect(column.target, row.target)));

        match picture {
            Picture::Bitmap(bitmap) => {
                let patch = |(source, target): (Rect, Rect)| {
                    let corner = [source.x0 as u32, source.y0 as u32];
                    let part = bitmap.part(corner, [source.width() as u32, source.height() as u32])?;
                    Some(Op::Sprite(Box::new(Sprite::plain(part, unit_to(target), is_smooth))))
                };
                let mut ops = cells.filter_map(patch).collect();
                Group::alias(&mut ops, 0);
                ops
            }
            Picture::Drawing(ops, _) => {
                let shared = Rc::<[Op]>::from(ops);
                let patch = |(source, target): (Rect, Rect)| {
                    let source = source + bounds.origin().to_vec2();
                    let mut group = Group::transformed(unit_to(target) * unit_to(source).inverse(), Vec::new());
                    group.composite = Composite { clip_rect: Some(source), snaps_clip: true, ..Composite::default() };
                    group.ops.push(Op::Shared(shared.clone()));
                    Op::Group(Box::new(group))
                };
                cells.map(patch).collect()
            }
            Picture::NineGrid(..) | Picture::Element(..) => Vec::new(),
        }
    }

    /// The bands along one axis, for a picture that is `length` long and a box that is `room` long.
    fn bands(&self, axis: usize, length: f64, room: f64, corner_scale: f64, is_bitmap: bool) -> Vec<Band> {
        let [before, after] = self.insets[axis];
        let start = before * corner_scale;
        let end = room - after * corner_scale;
        // Where the corners meet, the line of the picture beside the cut fills the middle.
        let middle_length = Some(length - before - after).filter(|&middle| middle > 0.0).unwrap_or(length.min(1.0));
        let middle = before.min(length - middle_length);

        let mut bands = vec![Band { source: [0.0, before], target: [0.0, start] }];
        let max_repeats = if is_bitmap { MAX_BITMAP_REPEATS } else { MAX_DRAWING_REPEATS };
        let step =
            if self.repeats { (middle_length * self.scale).max((end - start) / max_repeats) } else { end - start };
        for index in 0..((end - start) / step - 1e-9).ceil() as u32 {
            let from = start + f64::from(index) * step;
            let to = (from + step).min(end);
            let shown = middle_length * (to - from) / step;
            let shown = if is_bitmap { shown.round().max(1.0) } else { shown };
            bands.push(Band { source: [middle, middle + shown], target: [from, to] });
        }
        bands.push(Band { source: [length - after, length], target: [end, room] });
        bands.retain(|band| band.target[1] - band.target[0] > 1e-9);
        bands
    }
}

/// A brush of the patches that fill a box of a size. `from_tile` leads from the unit square to where that box is.
pub(super) fn pattern_of(patches: Vec<Op>, size: Size, from_tile: Affine, is_smooth: bool) -> ResolvedPattern {
    ResolvedPattern {
        picture: Picture::NineGrid(patches, size.to_rect()),
        to_tile: unit_to(size.to_rect()).inverse(),
        from_tile,
        tiling: Tiling::Once { cropped: false },
        tint: u32::MAX,
        opacity: 1.0,
        smooth: is_smooth,
    }
}
