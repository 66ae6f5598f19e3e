//! Sizes, and fitting one to another.

use footlight_markup::Thickness;

use crate::model::keywords::Stretch;

/// A width and a height that can be indexed by axis.
pub(crate) type Extent = [f64; 2];

/// Layout takes larger sizes as this, so that its sums stay finite.
const MAX_SIZE: f64 = 1e12;

/// A length that can be added to: zero for NaN, and never infinite.
pub(crate) fn finite(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-MAX_SIZE, MAX_SIZE) }
}

/// The room that a thickness takes before the content, and in all.
pub(crate) fn insets(sides: Thickness) -> (Extent, Extent) {
    let [left, top, right, bottom] = [sides.left, sides.top, sides.right, sides.bottom].map(finite);
    ([left, top], [left + right, top + bottom])
}

/// The factors that fit `content` to `room`. An axis with no limit or no content follows the other.
pub(crate) fn stretch_factors(stretch: Stretch, content: Extent, room: Extent) -> Extent {
    let factor = |axis: usize| Some(room[axis] / content[axis]).filter(|factor| factor.is_finite());
    match (stretch, factor(0), factor(1)) {
        (Stretch::None, ..) | (_, None, None) => [1.0; 2],
        (_, Some(only), None) | (_, None, Some(only)) => [only; 2],
        (Stretch::Fill, Some(x), Some(y)) => [x, y],
        (Stretch::Uniform, Some(x), Some(y)) => [x.min(y); 2],
        (Stretch::UniformToFill, Some(x), Some(y)) => [x.max(y); 2],
    }
}
