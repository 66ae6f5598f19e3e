//! The value that Slider, ScrollBar and ProgressBar keep between a minimum and a maximum.

use footlight_scene::builtins::*;
use footlight_scene::{Orientation, Property, Result};

use crate::axis::Axis;
use crate::context::Cx;

/// A range with no `SmallChange` of its own takes this many presses from end to end.
const DEFAULT_STEPS: f64 = 20.0;

pub(super) fn orientation(cx: &Cx<'_>) -> Result<Axis> {
    Ok(if cx.get(RangeBase::ORIENTATION)? == Orientation::Vertical { Axis::Vertical } else { Axis::Horizontal })
}

/// `Minimum` and `Maximum`: finite, and in order.
pub(super) fn limits(cx: &Cx<'_>) -> Result<(f64, f64)> {
    let finite = |limit: f64| if limit.is_nan() { 0.0 } else { limit.clamp(-f64::MAX / 2.0, f64::MAX / 2.0) };
    let min = finite(cx.get(RangeBase::MINIMUM)?);
    let max = finite(cx.get(RangeBase::MAXIMUM)?);
    Ok((min, max.max(min)))
}

/// The distance between the values that a slider snaps to, if it does.
fn snap_interval(cx: &Cx<'_>) -> Option<f64> {
    let interval = cx.get(Slider::TICK_FREQUENCY).ok()?;
    (interval > 0.0 && interval.is_finite() && cx.flag(Slider::IS_SNAP_TO_TICK_ENABLED)).then_some(interval)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum StepSize {
    Small,
    Large,
}

/// A number that is corrected to fit others, and goes back to what was asked for when those allow it.
#[derive(Default)]
struct Coerced {
    /// As of the last refresh.
    current: Option<f64>,
    requested: f64,
}

impl Coerced {
    /// Corrects the property, and says whether its value differs from that of the last refresh.
    fn refresh(&mut self, cx: &mut Cx<'_>, property: Property<f64>, correct: impl Fn(f64) -> f64) -> Result<bool> {
        let found = cx.get(property)?;
        if Some(found) != self.current {
            self.requested = found;
        }
        let value = correct(self.requested);
        cx.scene.coerce(cx.me.into(), property, value)?;
        Ok(self.current.replace(value).is_some_and(|old| old != value))
    }
}

#[derive(Default)]
pub(super) struct RangeValue {
    maximum: Coerced,
    value: Coerced,
}

impl RangeValue {
    /// Coerces `Maximum` and `Value` into order, and raises `ValueChanged`.
    pub fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let (min, _) = limits(cx)?;
        self.maximum.refresh(cx, RangeBase::MAXIMUM, |max| max.max(min))?;
        let (min, max) = limits(cx)?;
        let clamp = |value: f64| if value.is_nan() { min } else { value.clamp(min, max) };
        if self.value.refresh(cx, RangeBase::VALUE, clamp)? { cx.raise(RangeBase::VALUE_CHANGED) } else { Ok(()) }
    }

    /// How far along the track the value is, from 0 to 1.
    pub fn fraction(&self, cx: &Cx<'_>) -> Result<f64> {
        let (min, max) = limits(cx)?;
        let fraction = if max > min { (self.value.current.unwrap_or(min) - min) / (max - min) } else { 0.0 };
        Ok(if cx.flag(Slider::IS_DIRECTION_REVERSED) { 1.0 - fraction } else { fraction })
    }

    /// Chooses the value that is some way along the track, from 0 to 1.
    pub fn choose_fraction(&mut self, cx: &mut Cx<'_>, fraction: f64) -> Result<()> {
        let (min, max) = limits(cx)?;
        let fraction = if cx.flag(Slider::IS_DIRECTION_REVERSED) { 1.0 - fraction } else { fraction };
        self.choose(cx, min + (max - min) * fraction)
    }

    /// Chooses the minimum for a sign of -1, and the maximum for 1.
    pub fn choose_end(&mut self, cx: &mut Cx<'_>, sign: i8) -> Result<()> {
        let (min, max) = limits(cx)?;
        self.choose(cx, if sign < 0 { min } else { max })
    }

    pub fn step(&mut self, cx: &mut Cx<'_>, sign: i8, size: StepSize) -> Result<()> {
        let (min, max) = limits(cx)?;
        let (property, viewports, steps) = match size {
            StepSize::Small => (RangeBase::SMALL_CHANGE, 0.1, 1.0),
            StepSize::Large => (RangeBase::LARGE_CHANGE, 1.0, 4.0),
        };
        let step = match (cx.get(property)?, cx.get(ScrollBar::VIEWPORT_SIZE)) {
            (own, _) if cx.scene.is_set(cx.me.into(), property) => own,
            (_, Ok(viewport)) if viewport > 0.0 => viewport * viewports,
            _ => (max - min) / DEFAULT_STEPS * steps,
        };
        let step = step.max(snap_interval(cx).unwrap_or(0.0));
        self.choose(cx, self.value.current.unwrap_or(min) + f64::from(sign) * step)
    }

    /// Sets a value that the player has chosen.
    fn choose(&mut self, cx: &mut Cx<'_>, mut value: f64) -> Result<()> {
        let (min, max) = limits(cx)?;
        if let Some(interval) = snap_interval(cx).filter(|_| value < max) {
            value = min + ((value - min) / interval).round() * interval;
        }
        // Steps of a tenth would otherwise add up to 0.30000000000000004.
        let rounded = (value * 1e9).round() / 1e9;
        if rounded.is_finite() && max - min > 1e-3 {
            value = rounded;
        }
        self.value.requested = if value.is_nan() { min } else { value.clamp(min, max) };
        cx.set(RangeBase::VALUE, self.value.requested)?;
        if cx.is("ScrollBar") {
            let offset = orientation(cx)?.pick(ScrollViewer::HORIZONTAL_OFFSET, ScrollViewer::VERTICAL_OFFSET);
            cx.set_part(cx.scene.templated_parent(cx.me.into()), offset, self.value.requested);
        }
        Ok(())
    }
}
