//! The one form into which Rotate, Translate, Scale, Skew, Composite and the usual groups of them fold.
//!
//! It names the slots of their values, and holds all else that decides an element's matrix and bounds. So a frame of
//! animation reads no property of the element, and visits none of its transform objects.

use footlight_display::Bounds;
use footlight_display::tracks::{AnimatedQuad, Target};
use kurbo::Vec2;

use super::matrix::Surroundings;
use crate::model::builtins::*;
use crate::model::{DenseValues, Model, NodeId, ObjectId, SlotId, is_set};

/// Beyond this many pixels, `f32` is too coarse to turn about.
const MAX_REACH: f64 = 1e4;

/// A scale, a skew and a rotation about one centre, in that order, and then a translation.
#[derive(Clone, Copy, Default)]
pub(super) struct DenseTransform {
    /// The first of two slots, for x and y.
    scale: Option<SlotId>,
    skew: Option<SlotId>,
    rotation: Option<SlotId>,
    translation: Option<SlotId>,
    /// The point that stays still, in the element's space.
    center: [f32; 2],
    /// Where that is in the parent's space, but for the translation, Left and Top.
    placed_center: [f32; 2],
    /// The middle of the content, from the centre.
    content_middle: [f32; 2],
    /// Half the size of the content. It is NaN if there is none.
    content_reach: [f32; 2],
}

impl DenseTransform {
    /// Folds a node's transform if it has this form and nothing else shows it, and routes its values to the node.
    pub fn fold(model: &mut Model, node: NodeId, transform: ObjectId, surroundings: Surroundings) -> Option<Self> {
        if surroundings.scale != Vec2::splat(1.0) || !model.store.is_held_only_by(transform, model.tree[node].object) {
            return None;
        }
        let children = model.store[transform].local(TransformGroup::CHILDREN.id).cloned().unwrap_or_default();
        let mut folded = Self::default();
        let mut center = None;
        if model.store[transform].ty == TransformGroup::ID {
            for part in model.live(&children) {
                model.store.is_held_only_by(part, transform).then_some(())?;
                folded.append(model, part, &mut center)?;
            }
        } else {
            folded.append(model, transform, &mut center)?;
        }
        let center = surroundings.origin + center.unwrap_or_default();
        let is_near = center.hypot() + surroundings.offset.hypot() < MAX_REACH;
        is_near.then_some(())?;
        folded.center = narrow(center);
        folded.placed_center = narrow(center + surroundings.offset);

        model.store.route(transform, node);
        for &part in children.objects() {
            if model.exists(part) {
                model.store.route(part.id, node);
            }
        }
        Some(folded)
    }

    /// Takes in one more transform, unless it is out of order or has another centre than those before it.
    fn append(&mut self, model: &Model, part: ObjectId, center: &mut Option<Vec2>) -> Option<()> {
        let record = &model.store[part];
        let first = record.first_slot?;
        let stages = [self.scale, self.skew, self.rotation, self.translation];
        let is_free_from = |stage: usize| stages[stage..].iter().all(Option::is_none);
        match record.ty {
            ScaleTransform::ID if is_free_from(0) => self.scale = Some(first),
            SkewTransform::ID if is_free_from(1) => self.skew = Some(first),
            RotateTransform::ID if is_free_from(2) => self.rotation = Some(first),
            TranslateTransform::ID if is_free_from(3) => {
                self.translation = Some(first);
                return Some(());
            }
            CompositeTransform::ID if is_free_from(0) => {
                self.scale = Some(first);
                self.skew = record.slot(CompositeTransform::SKEW_X.id);
                self.rotation = record.slot(CompositeTransform::ROTATION.id);
                self.translation = record.slot(CompositeTransform::TRANSLATE_X.id);
            }
            _ => return None,
        }
        let own = Vec2::new(model.read(part, RotateTransform::CENTER_X), model.read(part, RotateTransform::CENTER_Y));
        (*center.get_or_insert(own) == own).then_some(())
    }

    /// Sets the bounds that are transformed. Returns false if they are too large for this form.
    pub fn set_content(&mut self, content: Bounds) -> bool {
        if content.is_empty() {
            self.content_reach = [f32::NAN; 2];
            return true;
        }
        let rect = content.rect();
        let center = Vec2::new(self.center[0].into(), self.center[1].into());
        self.content_middle = narrow(rect.center().to_vec2() - center);
        self.content_reach = narrow(rect.size().to_vec2() / 2.0);
        [rect.x0, rect.y0, rect.x1, rect.y1].iter().all(|edge| edge.abs() <= MAX_REACH)
    }

    /// The element's matrix and bounds, but for Left and Top.
    #[inline(always)]
    pub fn evaluate(&self, values: &DenseValues) -> ([f32; 6], Bounds) {
        let pair = |first, default| read_pair(values, first, default);
        let [scale_x, scale_y] = pair(self.scale, 1.0).map(|factor| factor as f32);
        let [mut a, mut b, mut c, mut d] = [scale_x, 0.0, 0.0, scale_y];
        let skew = pair(self.skew, 0.0);
        if skew != [0.0; 2] {
            let [across, down] = skew.map(|degrees| degrees.to_radians().tan() as f32);
            b = down * scale_x;
            c = across * scale_y;
        }
        let degrees = self.rotation.map_or(0.0, |slot| values.get_or(slot, 0.0));
        if degrees != 0.0 {
            let (sin, cos) = sin_cos(degrees);
            [a, b, c, d] = [cos * a - sin * b, sin * a + cos * b, cos * c - sin * d, sin * c + cos * d];
        }
        let [shift_x, shift_y] = pair(self.translation, 0.0);
        let to_x = self.placed_center[0] + shift_x as f32;
        let to_y = self.placed_center[1] + shift_y as f32;

        let [x, y] = self.center;
        let matrix = [a, b, c, d, to_x - (a * x + c * y), to_y - (b * x + d * y)];
        let [x, y] = self.content_middle;
        let middle = [to_x + a * x + c * y, to_y + b * x + d * y];
        let [x, y] = self.content_reach;
        let reach = [a.abs() * x + c.abs() * y, b.abs() * x + d.abs() * y];
        (matrix, Bounds::around(middle, reach))
    }

    /// The slots that the GPU can animate, which are all but the skew's.
    pub fn animatable_slots(self) -> [(Target, Option<SlotId>); 5] {
        let second = |first: Option<SlotId>| first.map(|first| first.at(1));
        [
            (Target::Angle, self.rotation),
            (Target::ScaleX, self.scale),
            (Target::ScaleY, second(self.scale)),
            (Target::TranslateX, self.translation),
            (Target::TranslateY, second(self.translation)),
        ]
    }

    /// Gives a quad this transform, as it is now, in place of its matrix.
    pub fn apply_to(&self, values: &DenseValues, quad: &mut AnimatedQuad) {
        let [across, down] = read_pair(values, self.skew, 0.0).map(|degrees| degrees.to_radians().tan() as f32);
        quad.skew = [1.0, down, across, 1.0];
        quad.center = self.placed_center;
        quad.shape[4] -= self.center[0];
        quad.shape[5] -= self.center[1];
        for (target, slot) in self.animatable_slots() {
            let value = &mut quad.values[target as usize];
            *value = slot.map_or(*value, |slot| values.get_or(slot, f64::from(*value)) as f32);
        }
    }
}

#[inline(always)]
fn read_pair(values: &DenseValues, first: Option<SlotId>, default: f64) -> [f64; 2] {
    let or_default = |number| if is_set(number) { number } else { default };
    first.map_or([default; 2], |first| values.run(first).map(or_default))
}

fn narrow(vector: Vec2) -> [f32; 2] {
    [vector.x as f32, vector.y as f32]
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
    let odd = (quarters & 1) as f32;
    let sign = (1 - (quarters & 2)) as f32;
    (sign * (sin * (1.0 - odd) + cos * odd), sign * (cos * (1.0 - odd) - sin * odd))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_as_good_as_an_f32_at_any_angle() {
        for degrees in (-2000..2000).map(|step| f64::from(step) * 0.737) {
            let (sin, cos) = sin_cos(degrees);
            let (true_sin, true_cos) = degrees.to_radians().sin_cos();
            assert!((f64::from(sin) - true_sin).hypot(f64::from(cos) - true_cos) < 2e-7, "{degrees}");
        }
        assert_eq!(sin_cos(-270.0), (1.0, 0.0));
        assert!(sin_cos(f64::NAN).0.is_nan());
    }
}
