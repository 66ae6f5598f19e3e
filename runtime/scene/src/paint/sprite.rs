//! Turns a mirrored, tinted or recoloured bitmap into items.

use super::ops::{quad, whole};
use super::{Context, Painter};
use crate::art::{Sprite, unit_to};
use crate::display_list::{MAX_BITMAP_SIDE, Paint, kind};

impl Painter<'_> {
    pub(super) fn sprite(&mut self, sprite: &Sprite, context: &Context) {
        let Sprite { bitmap, rect, smooth, tint, swaps } = sprite;
        let matrix = quad(*rect, context.matrix);
        // A smaller copy has mixed the very colours that swaps look for.
        let level = match *smooth && swaps.is_none() {
            true => bitmap.level_for([matrix[0].hypot(matrix[1]), matrix[2].hypot(matrix[3])]),
            false => bitmap,
        };
        let style = self.add_style(context, swaps.map_or(Paint::Plain, Paint::Swaps), None);
        let code = kind::SPRITE | if *smooth { 0 } else { kind::NEAREST } | style << 8;
        if level.width().max(level.height()) <= MAX_BITMAP_SIDE {
            let data = [self.add_bitmap(level), 0, 0, 0];
            return self.push(matrix, *tint, code, data, context);
        }
        let to_device = context.matrix * unit_to(*rect) * unit_to(whole(level)).inverse();
        for tile in level.tiles().iter().filter(|tile| tile.held.transform(to_device).meets(context.cull)) {
            let data = [self.add_bitmap(&tile.bitmap), 0, 0, 0];
            self.push(quad(tile.held.rect(), to_device), *tint, code, data, context);
        }
    }
}
