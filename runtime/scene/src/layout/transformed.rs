//! The layout of an element that has a LayoutTransform: it is laid out plainly, and its parent sees the box around that.

use kurbo::{Affine, Rect, Vec2};

use super::LayoutPass;
use super::{Frame, Measured, UNLIMITED, per_axis};
use crate::geometry::{Extent, finite, is_upright, transform_matrix};
use crate::model::{Dirty, Element, Model, NodeId, ObjectId};

/// The size of the box around a box that has been transformed.
fn around(matrix: Affine, size: Extent) -> Extent {
    let [a, b, c, d, ..] = matrix.as_coeffs();
    // An axis with no limit stays so, even where a factor is zero.
    let part = |factor: f64, length: f64| if factor.abs() < 1e-9 { 0.0 } else { factor.abs() * length };
    [part(a, size[0]) + part(c, size[1]), part(b, size[0]) + part(d, size[1])]
}

/// The size that a matrix makes fill some room, unless it turns by other than right angles or flattens.
fn within(matrix: Affine, room: Extent) -> Option<Extent> {
    let [a, _, _, d, ..] = matrix.as_coeffs();
    let is_square = is_upright(matrix) || a.abs() + d.abs() < 1e-9;
    Some(matrix.inverse()).filter(|inverse| is_square && inverse.is_finite()).map(|inverse| around(inverse, room))
}

impl Frame {
    /// The same, for the inside of the transform. The margin is outside it.
    fn inner(&self) -> Self {
        Self { before: [0.0; 2], margins: [0.0; 2], transform: None, ..*self }
    }
}

pub(super) fn layout_transform(model: &Model, id: ObjectId) -> Option<Affine> {
    let [a, b, c, d, ..] = transform_matrix(model, model.store[id].local(Element::LAYOUT_TRANSFORM.id)?).as_coeffs();
    Some(Affine::new([a, b, c, d, 0.0, 0.0].map(finite)))
}

impl LayoutPass<'_> {
    pub(super) fn measure_transformed(
        &mut self,
        node: NodeId,
        frame: &Frame,
        matrix: Affine,
        available: Extent,
    ) -> Measured {
        let room = per_axis(|axis| (available[axis] - frame.margins[axis]).max(0.0));
        let inner = self.measure_anew(node, &frame.inner(), within(matrix, room).unwrap_or(UNLIMITED));
        let size = around(matrix, inner.desired);
        let desired =
            per_axis(|axis| (frame.round(finite(size[axis])) + frame.margins[axis]).min(available[axis]).max(0.0));
        Measured { desired, ..inner }
    }

    pub(super) fn arrange_transformed(
        &mut self,
        node: NodeId,
        frame: &Frame,
        matrix: Affine,
        slot: Rect,
        measured: Measured,
        scale: Vec2,
    ) {
        let corner = [slot.x0, slot.y0];
        let span = [slot.width(), slot.height()];
        let room = per_axis(|axis| (span[axis] - frame.margins[axis]).max(0.0));
        let alignment = self.alignment(self.model.tree[node].object);
        let own = per_axis(|axis| measured.needed[axis].min(frame.max[axis]));
        let wanted = per_axis(|axis| if alignment[axis].is_none() { room[axis] } else { around(matrix, own)[axis] });
        let [width, height] = within(matrix, wanted).unwrap_or(own).map(finite);
        let inner = Rect::new(0.0, 0.0, width.max(own[0]), height.max(own[1]));
        self.arrange_anew(node, &frame.inner(), inner, measured, scale);
        let bounds = matrix.transform_rect_bbox(inner);
        let spare = [room[0] - bounds.width(), room[1] - bounds.height()];
        let [x, y] = per_axis(|axis| {
            frame.round(corner[axis] + frame.before[axis] + spare[axis] * alignment[axis].unwrap_or(0.5))
        });
        self.layout.state_mut(node).outer =
            Some(matrix.then_translate(Vec2::new(x - bounds.x0, y - bounds.y0)).as_coeffs().map(|it| it as f32));
        self.model.changes.mark(node, Dirty::TRANSFORM);
    }
}
