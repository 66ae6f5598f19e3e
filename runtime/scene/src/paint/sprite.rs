//! Turns a bitmap into items: a smaller copy where it is shrunk, and tiles where it is too large for the renderer.

use footlight_display::{MAX_BITMAP_SIDE, Paint, Tiling, kind};
use kurbo::Rect;

use super::ops::{quad, snapped, whole};
use super::{Context, Painter};
use crate::drawing::{Figure, Picture, ResolvedPattern, Sprite};
use crate::geometry::unit_to;

const UNIT: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

impl Painter<'_> {
    pub(super) fn sprite(&mut self, sprite: &Sprite, context: &Context) {
        let Sprite { bitmap, placement, smooth, tint, swaps } = sprite;
        let to_device = context.matrix * *placement;
        let matrix = quad(UNIT, to_device);
        let matrix = if *smooth && !context.is_aliased { matrix } else { snapped(matrix) };
        // A smaller copy has mixed the very colours that swaps look for.
        let level = if *smooth && swaps.is_none() {
            bitmap.level_for([matrix[0].hypot(matrix[1]), matrix[2].hypot(matrix[3])])
        } else {
            bitmap
        };
        let is_too_large = level.width().max(level.height()) > MAX_BITMAP_SIDE;
        if is_too_large && swaps.is_none() && *tint == u32::MAX {
            return self.large_sprite(sprite, context);
        }
        let style = self.add_style(context, swaps.map_or(Paint::Plain, Paint::Swaps), None);
        let code = kind::SPRITE | if *smooth { 0 } else { kind::NEAREST } | style << 8;
        if !is_too_large {
            let data = [self.list.add_bitmap(level), 0, 0, 0];
            return self.push(matrix, *tint, code, data, context);
        }
        let pixels_to_device = to_device * unit_to(whole(level)).inverse();
        for tile in level.tiles() {
            if tile.held.transform(pixels_to_device).meets(context.cull) {
                let data = [self.list.add_bitmap(&tile.bitmap), 0, 0, 0];
                self.push(quad(tile.held.rect(), pixels_to_device), *tint, code, data, context);
            }
        }
    }

    /// Draws a bitmap as a pattern, whose tiles meet without overlapping.
    fn large_sprite(&mut self, sprite: &Sprite, context: &Context) {
        let pattern = ResolvedPattern {
            picture: Picture::Bitmap(sprite.bitmap.clone()),
            to_tile: unit_to(whole(&sprite.bitmap)).inverse(),
            from_tile: sprite.placement,
            tiling: Tiling::Once { cropped: false },
            tint: u32::MAX,
            opacity: 1.0,
            smooth: sprite.smooth,
        };
        let to_device = context.matrix * sprite.placement;
        self.with_pattern(&pattern, sprite.bounds(), None, context, |painter, color, style| {
            painter.figure(&Figure::rectangle(UNIT), to_device, color, style, context);
        });
    }
}
