//! An element's matrix: its transform about its origin, then what layout and anchors add.

use kurbo::{Affine, Vec2};

use super::{Bounds, Dense, bit};
use crate::builtins::Canvas;
use crate::store::{NONE, flag};
use crate::{Element, Scene};

/// All that decides a turning element's matrix and bounds but the transform's own values, so that
/// a frame of animation need not read the element's properties.
#[derive(Clone, Copy)]
pub(super) struct Pivot {
    transform: u32,
    frame: Frame,
    content: Bounds,
}

/// What is applied around the RenderTransform.
#[derive(Clone, Copy)]
struct Frame {
    origin: Vec2,
    scale: Vec2,
    offset: Vec2,
}

impl Frame {
    #[inline]
    fn around(self, transform: Affine) -> Affine {
        let ([a, b, c, d, ..], Self { origin, scale, offset }) = (transform.as_coeffs(), self);
        let moved = (transform * (-origin).to_point()).to_vec2() + origin;
        let Vec2 { x, y } = scale;
        Affine::new([a * x, b * y, c * x, d * y, moved.x * x + offset.x, moved.y * y + offset.y])
    }
}

impl Scene {
    /// From a node's space to its parent's, but for Left and Top.
    pub(super) fn matrix_of(&mut self, node: u32) -> Affine {
        let index = self.nodes.node(node).object;
        let Some(value) = self.store[index].local(Element::RENDER_TRANSFORM.id) else {
            return self.frame_around(node, false).around(Affine::IDENTITY);
        };
        let (matrix, object) =
            (self.frame_around(node, true).around(self.transform_matrix(value)), self.live(value).next());
        if let Some(object) = object.filter(|&object| self.store.sole_owner(object) == Some(index)) {
            self.store[object].flags |= flag::TURNS_OWNER;
        }
        matrix
    }

    fn frame_around(&self, node: u32, has_transform: bool) -> Frame {
        let share = has_transform.then(|| self.read(self.nodes.node(node).object, Element::RENDER_TRANSFORM_ORIGIN));
        let origin = share.filter(|share| *share != Default::default()).map_or(Vec2::ZERO, |share| {
            let size = self.origin_box(node);
            Vec2::new(share.x * size.width, share.y * size.height)
        });
        let (offset, scale) =
            self.nodes.layout(node).map_or((Vec2::ZERO, Vec2::new(1.0, 1.0)), |it| (it.offset, it.scale));
        Frame { origin, scale, offset: Vec2::new(offset.x * scale.x, offset.y * scale.y) + self.anchor_offset(node) }
    }

    /// Gives a childless, plainly composited node whose transform has changed its new matrix and bounds.
    #[inline]
    pub(super) fn turn(&mut self, node: u32) {
        let known = self.nodes.extras(node).and_then(|extras| extras.pivot);
        let Some(Pivot { transform, frame, content }) = known.or_else(|| self.new_pivot(node)) else { return };
        let (matrix, visual) = (frame.around(self.transform_object(transform)), self.nodes.visual_mut(node));
        (visual.matrix, visual.bounds) = (matrix.as_coeffs().map(|number| number as f32), content.transform(matrix));
        visual.flags &= !bit::TURNED;
    }

    #[cold]
    fn new_pivot(&mut self, node: u32) -> Option<Pivot> {
        let transform = self.read_objects(self.nodes.node(node).object, Element::RENDER_TRANSFORM).next()?;
        let pivot = Pivot { transform, frame: self.frame_around(node, true), content: self.content_bounds(node) };
        Some(*self.nodes.extras_mut(node).pivot.insert(pivot))
    }

    /// How far `Canvas.Right` and `Canvas.Bottom` move a node.
    fn anchor_offset(&self, node: u32) -> Vec2 {
        let (own, visual) = (self.nodes.node(node), self.nodes.visual(node));
        let record = &self.store[own.object];
        let [right, bottom] =
            [Canvas::RIGHT, Canvas::BOTTOM].map(|edge| record.local(edge.id).and_then(|v| v.to::<f64>()));
        if (right, bottom) == (None, None) || visual.parent == NONE || !visual.has(bit::POSITIONED) {
            return Vec2::ZERO;
        }
        let (room, margin) = (self.nodes.node(visual.parent).size, self.read(own.object, Element::MARGIN));
        let from_far = |gap: Option<f64>, near: Dense, spare: f64| {
            gap.filter(|gap| gap.is_finite() && !self.nodes.placement(node).is_set(near)).map_or(0.0, |gap| spare - gap)
        };
        Vec2::new(
            from_far(right, Dense::Left, room.width - own.size.width - margin.left - margin.right),
            from_far(bottom, Dense::Top, room.height - own.size.height - margin.top - margin.bottom),
        )
    }
}
