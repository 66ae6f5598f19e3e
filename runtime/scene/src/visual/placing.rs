//! An element's matrix: its transform about its origin, then what layout and anchors add.

use kurbo::{Affine, Vec2};

use super::{Bounds, Dense, bit};
use crate::builtins::{Canvas, RotateTransform};
use crate::store::{NONE, flag};
use crate::{Element, Scene};

/// All that decides a turning element's matrix and bounds but the transform's own values, so that
/// a frame of animation need not read the element's properties.
#[derive(Clone, Copy)]
pub(super) enum Pivot {
    /// A RotateTransform, whose angle is all that changes.
    Rotation {
        /// Its place among the store's angles.
        angle: u32,
        /// The point that stays still, in the element's space and in its parent's.
        centers: [[f32; 2]; 2],
        /// The middle of the content, from the first centre.
        arm: [f32; 2],
        /// Half the size of the content.
        reach: [f32; 2],
    },
    /// Any other transform, with the bounds of the content.
    Other(u32, Bounds),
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
        if let Some(layout) = self.nodes.layout(node)
            && let Some(outer) = layout.outer
        {
            let inner = Frame { scale: Vec2::new(1.0, 1.0), offset: layout.offset, ..self.frame_around(node, true) };
            let inner = inner.around(self.transform_matrix(self.sparse(index, Element::RENDER_TRANSFORM.id)));
            let fitted = Affine::scale_non_uniform(layout.scale.x, layout.scale.y) * Affine::new(outer.map(f64::from));
            // The short cut for a turning element knows nothing of this.
            let own = self.read_objects(index, Element::RENDER_TRANSFORM).next();
            own.into_iter().for_each(|it| self.store[it].flags &= !flag::TURNS_OWNER);
            return (fitted * inner).then_translate(self.anchor_offset(node));
        }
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
        Frame {
            origin,
            scale,
            offset: Vec2::new(offset.x * scale.x, offset.y * scale.y)
                + self.anchor_offset(node)
                + self.popup_offset(self.nodes.node(node).object),
        }
    }

    /// Gives a childless, plainly composited node whose transform has changed its new matrix and bounds.
    #[inline(always)]
    pub(super) fn turn(&mut self, node: u32) {
        let known = self.nodes.pivot_mut(node).and_then(|pivot| *pivot);
        let (matrix, bounds) = match known.or_else(|| self.new_pivot(node)) {
            Some(Pivot::Rotation { angle, centers: [[x, y], [to_x, to_y]], arm, reach }) => {
                let (sin, cos) = sin_cos(self.store.angle(angle).unwrap_or(0.0));
                let middle = [to_x + cos * arm[0] - sin * arm[1], to_y + sin * arm[0] + cos * arm[1]];
                let [w, h] = [cos.abs() * reach[0] + sin.abs() * reach[1], sin.abs() * reach[0] + cos.abs() * reach[1]];
                let bounds = if sin.is_nan() { Bounds::EMPTY } else { Bounds::new(-w, -h, w, h).offset(middle) };
                ([cos, sin, -sin, cos, to_x - (cos * x - sin * y), to_y - (sin * x + cos * y)], bounds)
            }
            Some(Pivot::Other(transform, content)) => self.transformed(node, transform, content),
            None => return,
        };
        let visual = self.nodes.visual_mut(node);
        (visual.matrix, visual.bounds, visual.flags) = (matrix, bounds, visual.flags & !bit::TURNED);
    }

    #[inline(never)]
    fn transformed(&self, node: u32, transform: u32, content: Bounds) -> ([f32; 6], Bounds) {
        let matrix = self.frame_around(node, true).around(self.transform_object(transform));
        (matrix.as_coeffs().map(|number| number as f32), content.transform(matrix))
    }

    #[cold]
    fn new_pivot(&mut self, node: u32) -> Option<Pivot> {
        /// Beyond this, `f32` is too coarse to turn about.
        const NEAR: Bounds = Bounds::new(-1e4, -1e4, 1e4, 1e4);
        let transform = self.read_objects(self.nodes.node(node).object, Element::RENDER_TRANSFORM).next()?;
        let (frame, content, record) =
            (self.frame_around(node, true), self.content_bounds(node), &self.store[transform]);
        let [x, y] = [RotateTransform::CENTER_X, RotateTransform::CENTER_Y].map(|axis| self.read(transform, axis));
        let center = frame.origin + Vec2::new(x, y);
        let is_near =
            !content.is_empty() && NEAR.contains(content) && center.hypot() + frame.offset.hypot() < NEAR.x1.into();
        let pivot = if record.ty == RotateTransform::ID && frame.scale == Vec2::new(1.0, 1.0) && is_near {
            let (narrow, rect) = (|vector: Vec2| [vector.x as f32, vector.y as f32], content.rect());
            let (arm, reach) = (narrow(rect.center().to_vec2() - center), narrow(rect.size().to_vec2() / 2.0));
            Pivot::Rotation { angle: record.link, centers: [center, center + frame.offset].map(narrow), arm, reach }
        } else {
            Pivot::Other(transform, content)
        };
        self.nodes.extras_mut(node);
        Some(*self.nodes.pivot_mut(node)?.insert(pivot))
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

/// To the precision of an `f32`, exact at right angles, and with no call into the maths library.
#[inline]
fn sin_cos(degrees: f64) -> (f32, f32) {
    let quarters = (degrees / 90.0 + 0.5_f64.copysign(degrees)) as i64;
    // Within 45 degrees of a right angle, these few terms of each series are enough.
    let x = ((degrees - quarters as f64 * 90.0).to_radians() as f32).clamp(-1.0, 1.0);
    let series = |terms: [f32; 5]| terms.iter().fold(0.0, |sum, term| sum * (x * x) + term);
    let sin = x * series([1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0, 1.0]);
    let cos = series([1.0 / 40_320.0, -1.0 / 720.0, 1.0 / 24.0, -0.5, 1.0]);
    // Neighbours are at unrelated angles, so the quarter is applied by arithmetic and not by a branch.
    let (odd, sign) = ((quarters & 1) as f32, (1 - (quarters & 2)) as f32);
    (sign * (sin * (1.0 - odd) + cos * odd), sign * (cos * (1.0 - odd) - sin * odd))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_as_good_as_an_f32_at_any_angle() {
        for degrees in (-2000..2000).map(|step| f64::from(step) * 0.737) {
            let ((sin, cos), (true_sin, true_cos)) = (sin_cos(degrees), degrees.to_radians().sin_cos());
            assert!((f64::from(sin) - true_sin).hypot(f64::from(cos) - true_cos) < 2e-7, "{degrees}");
        }
        assert_eq!(sin_cos(-270.0), (1.0, 0.0));
        assert!(sin_cos(f64::NAN).0.is_nan());
    }
}
