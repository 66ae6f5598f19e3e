//! Draws the parts of vector art that their decoder rasterises, at the scale at which they are shown.

use std::ops::Range;

use footlight_display::{Bitmap, MAX_BITMAP_SIDE, Paint, Pattern, Texture, Tiling};
use kurbo::{Affine, Rect};

use super::{Context, Painter};
use crate::drawing::{Figure, Sprite};
use crate::geometry::{Homography, unit_to};
use crate::model::{RasterLevel, RasterPart};
use crate::visual::BLEED;

/// A tile holds one more pixel on each side, so that it joins its neighbours smoothly.
const MAX_TILE_SIDE: f64 = MAX_BITMAP_SIDE as f64 - 2.0;
/// Beyond this many pixels from the origin, a rasteriser's `f32` coordinates fall apart.
const MAX_REACH: f64 = 1e6;
/// How many scales of a part are kept, and how many tiles of each once some are out of view.
const MAX_LEVELS: usize = 4;
const MAX_TILES: usize = 6;
/// A part that is shown at a second scale is probably being zoomed, so it is drawn this much larger than it need be.
const HEADROOM: f64 = 1.4;

/// Moves the level that serves a scale to the end of the list, or adds one there.
fn choose_level(levels: &mut Vec<RasterLevel>, wanted: [f64; 2], max_scale: f64) {
    let wanted = wanted.map(|scale| scale.min(max_scale));
    // Bilinear sampling shrinks to a half without skipping pixels.
    let serves = |level: &RasterLevel| (0..2).all(|axis| (0.999..=2.0).contains(&(level.scale[axis] / wanted[axis])));
    let serving = (0..levels.len()).filter(|&at| serves(&levels[at]));
    let level = match serving.min_by(|&a, &b| levels[a].scale[0].total_cmp(&levels[b].scale[0])) {
        Some(at) => levels.remove(at),
        None => {
            let is_zoomed = levels.last().is_some_and(|last| (0.8..1.0).contains(&(last.scale[0] / wanted[0])));
            let headroom = if is_zoomed { HEADROOM } else { 1.0 };
            RasterLevel { scale: wanted.map(|scale| (scale * headroom).min(max_scale)), tiles: Default::default() }
        }
    };
    if levels.len() == MAX_LEVELS {
        levels.remove(0);
    }
    levels.push(level);
}

/// Cuts a length into tiles of one size. Gives that size, and the tiles that a span of the length meets.
fn tiles_along(length: f64, from: f64, to: f64) -> (f64, Range<u32>) {
    let count = (length / MAX_TILE_SIDE).ceil();
    let side = (length / count).ceil();
    (side, (from / side).floor() as u32..(to / side).ceil().min(count) as u32)
}

impl Painter<'_> {
    pub(super) fn raster(&mut self, part: &RasterPart, tint: u32, context: &Context) {
        let [a, b, c, d, ..] = context.matrix.as_coeffs();
        if !context.matrix.determinant().is_normal() {
            return;
        }
        let reach = part.bounds.union_pt((0.0, 0.0)).size().max_side();
        let mut levels = part.levels.borrow_mut();
        choose_level(&mut levels, [a.hypot(b), c.hypot(d)], part.max_scale.min(MAX_REACH / reach));
        let Some(level) = levels.last_mut() else { return };

        let to_pixels = Affine::scale_non_uniform(level.scale[0], level.scale[1]);
        let to_device = context.matrix * to_pixels.inverse();
        let whole = to_pixels.transform_rect_bbox(part.bounds).expand();
        let visible = context.cull.inflate(BLEED).transform(to_device.inverse()).rect() - whole.origin().to_vec2();
        let (width, columns) = tiles_along(whole.width(), visible.x0, visible.x1);
        let (height, rows) = tiles_along(whole.height(), visible.y0, visible.y1);
        if level.tiles.len() > MAX_TILES {
            level.tiles.retain(|[column, row], _| columns.contains(column) && rows.contains(row));
        }
        for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
            let corner = whole.origin() + (f64::from(column) * width, f64::from(row) * height);
            let own = Rect::from_origin_size(corner, (width, height));
            let held = own.inflate(1.0, 1.0);
            let bitmap = level.tiles.entry([column, row]).or_insert_with(|| {
                let matrix = to_pixels.then_translate(-held.origin().to_vec2());
                (part.draw)(matrix, [held.width() as u32, held.height() as u32])
            });
            if own == whole {
                let sprite = Sprite { tint, ..Sprite::plain(bitmap.clone(), unit_to(held), true) };
                self.sprite(&sprite, &Context { matrix: to_device, is_aliased: false, ..*context });
            } else {
                self.raster_tile(bitmap, own, tint, &Context { matrix: to_device, ..*context });
            }
        }
    }

    /// A pattern's hard cut lets tiles meet with no seam.
    fn raster_tile(&mut self, bitmap: &Bitmap, own: Rect, tint: u32, context: &Context) {
        let pattern = Pattern {
            rows: Homography::from(context.matrix.inverse()).rows(),
            texture: Texture::Bitmap(self.list.add_bitmap(bitmap)),
            placed: own.inflate(1.0, 1.0).into(),
            cut: own.into(),
            hard: true,
            tiling: Tiling::Once { cropped: false },
            smooth: true,
        };
        let style = self.new_style(context, Paint::Pattern(pattern), None);
        self.figure(&Figure::rectangle(own.inflate(4.0, 4.0)), context.matrix, tint, style, context);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zoom_draws_few_levels_and_none_is_coarser_than_the_screen() {
        let mut levels = Vec::new();
        let mut scales = Vec::new();
        for step in 0..200 {
            let wanted = 1.01_f64.powi(step);
            choose_level(&mut levels, [wanted; 2], f64::INFINITY);
            let scale = levels[levels.len() - 1].scale[0];
            assert!((0.999..=2.0).contains(&(scale / wanted)));
            scales.push(scale);
        }
        scales.dedup();
        assert!(scales.len() <= 8 && levels.len() <= MAX_LEVELS, "{scales:?}");
    }
}
