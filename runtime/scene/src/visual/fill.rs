//! What a plain box, ellipse or sprite is painted with, where `Visual::color` does not say it all.

use std::collections::VecDeque;
use std::rc::Rc;

use footlight_display::Gradient;
use footlight_markup::Color;
use kurbo::Affine;

use super::Visuals;
use crate::geometry::Homography;
use crate::model::{DenseValues, NodeId, SheetFrames, SlotId, is_set, offset, pack_color, premultiply, unpack_color};

#[derive(Default)]
pub(crate) enum Fill {
    #[default]
    Plain,
    /// An opaque SolidColorBrush that only this element has, by the slot of its colour.
    Brush(SlotId),
    Gradient(Rc<BoxGradient>),
    /// A sprite's bitmap, and the sheet that it is a frame of.
    Bitmap(footlight_display::Bitmap, Option<Box<SheetFrames>>),
}

/// A gradient over the unit square. Elements that look alike share one, and so one style in a display list.
pub(crate) struct BoxGradient {
    pub gradient: Rc<Gradient>,
    /// The rows that take the unit square to the gradient's own space.
    pub rows: [[f32; 3]; 3],
}

/// The gradients of the last few elements that were built, for the next to share.
#[derive(Default)]
pub(super) struct RecentGradients(VecDeque<Rc<BoxGradient>>);

impl RecentGradients {
    const CAPACITY: usize = 32;

    /// `to_gradient` is from the unit square to the gradient's own space.
    pub fn share(&mut self, gradient: &Rc<Gradient>, to_gradient: Affine) -> Rc<BoxGradient> {
        let rows = Homography::from(to_gradient).rows();
        if let Some(known) = self.0.iter().find(|known| known.rows == rows && known.gradient == *gradient) {
            return known.clone();
        }
        let new = Rc::new(BoxGradient { gradient: gradient.clone(), rows });
        self.0.truncate(Self::CAPACITY - 1);
        self.0.push_front(new.clone());
        new
    }
}

impl Visuals {
    /// Takes a node's colour, tint or frame from the dense values. Returns false if it must be rebuilt for them.
    #[inline]
    pub(super) fn update_fill(&mut self, values: &DenseValues, node: NodeId) -> bool {
        let fill = self.parts(node).fill;
        let visual = &mut self.visuals[node];
        let (Some(fill), Some(first_slot)) = (fill, visual.first_slot) else { return false };
        match &mut self.fills[fill] {
            Fill::Brush(slot) if is_set(values.get(*slot)) => {
                visual.color = u32::from_le_bytes(premultiply(unpack_color(values.get(*slot))))
            }
            Fill::Bitmap(bitmap, sheet) => {
                let tint = values.get_or(first_slot.at(offset::TINT), pack_color(Color::WHITE));
                visual.color = u32::from_le_bytes(premultiply(unpack_color(tint)));
                if let Some(frame) = sheet.as_ref().and_then(|sheet| sheet.current(values, first_slot)) {
                    *bitmap = frame;
                }
            }
            _ => return false,
        }
        true
    }
}

/// Multiplies four bytes by a factor from 0 to 1.
#[inline]
pub(crate) fn fade(color: u32, opacity: f32) -> u32 {
    let factor = (opacity * 256.0 + 0.5) as u8 as u32 + u32::from(opacity >= 255.5 / 256.0);
    let scale = |pair: u32| ((pair & 0x00FF_00FF) * factor + 0x0080_0080) >> 8 & 0x00FF_00FF;
    scale(color) | scale(color >> 8) << 8
}
