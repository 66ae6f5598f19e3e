//! The marks along a Slider's track.

use std::fmt::Write;

use footlight_scene::builtins::*;
use footlight_scene::{Result, Value};

use super::range_base::{limits, orientation};
use crate::axis::Axis;
use crate::context::Cx;

/// Marks that would be fewer pixels apart than this are left out.
const MIN_GAP: f64 = 3.0;
/// How far a mark starts from the middle of the track, and its length.
const DISTANCE: f64 = 4.0;
const LENGTH: f64 = 4.0;

/// The path data of a slider's marks. The thumb's middle runs `travel` pixels from `start`, along the line at `middle`.
pub(super) fn tick_marks(cx: &Cx<'_>, start: f64, travel: f64, middle: f64) -> Result<String> {
    let sides: &[f64] = match cx.get(Slider::TICK_PLACEMENT) {
        Ok(Value::Keyword("TopLeft")) => &[-1.0],
        Ok(Value::Keyword("BottomRight")) => &[1.0],
        Ok(Value::Keyword("Both")) => &[-1.0, 1.0],
        _ => return Ok(String::new()),
    };
    let (min, max) = limits(cx)?;
    let step = cx.get(Slider::TICK_FREQUENCY)? / (max - min);
    let inner = if step * travel >= MIN_GAP { (1.0 / step).ceil() as u32 } else { 1 };
    let fractions = [0.0, 1.0].into_iter().chain((1..inner).map(|count| f64::from(count) * step));

    let axis = orientation(cx)?;
    let is_flipped = cx.flag(Slider::IS_DIRECTION_REVERSED) != (axis == Axis::Vertical);
    let mut data = String::new();
    for fraction in fractions {
        let along = (start + travel * if is_flipped { 1.0 - fraction } else { fraction }).floor() + 0.5;
        for side in sides {
            let across = middle.round() + side * DISTANCE;
            let (x, y, line) = axis.pick((along, across, 'v'), (across, along, 'h'));
            _ = write!(data, "M{x},{y} {line}{} ", side * LENGTH);
        }
    }
    Ok(data)
}
