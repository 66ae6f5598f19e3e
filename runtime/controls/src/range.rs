//! Slider, ScrollBar and ProgressBar. Their templates have the parts that Silverlight's have.

use footlight_markup::Point;
use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, EventKind, Object, Orientation, Result, Visibility};

use crate::behaviour::{Behaviour, Command, Cx, Grip};

const SIDES: [footlight_scene::Property<f64>; 2] = [Element::WIDTH, Element::HEIGHT];
/// A scroll bar's thumb is never shorter than this.
const MIN_THUMB: f64 = 18.0;
/// A slider with no `SmallChange` of its own takes this many presses from end to end.
const STEPS: f64 = 20.0;

/// The parts for one orientation.
#[derive(Clone, Copy, Default)]
struct Track {
    root: Option<Element>,
    /// What lies between the low end and the thumb. Its length is set.
    filled: Option<Element>,
    thumb: Option<Element>,
    /// The buttons that step down and up.
    steppers: [Option<Element>; 2],
}

#[derive(Default)]
pub(crate) struct Range {
    tracks: [Track; 2],
    /// The value as it was last seen, once it has been.
    value: Option<f64>,
    /// The value that was asked for, which returns if the range widens.
    requested: f64,
    /// While the thumb is held, how far along it the pointer is.
    grip: Option<f64>,
}

fn axis(cx: &Cx<'_>) -> Result<usize> {
    Ok(usize::from(cx.get(RangeBase::ORIENTATION)? == Orientation::Vertical))
}

/// The least and the greatest value: finite, and in order.
fn limits(cx: &Cx<'_>) -> Result<(f64, f64)> {
    let tame = |limit: f64| if limit.is_nan() { 0.0 } else { limit.clamp(-f64::MAX / 2.0, f64::MAX / 2.0) };
    let least = tame(cx.get(RangeBase::MINIMUM)?);
    Ok((least, tame(cx.get(RangeBase::MAXIMUM)?).max(least)))
}

impl Range {
    /// The length that the thumb can travel, and its own.
    fn travel(&self, cx: &Cx<'_>) -> Result<(f64, f64)> {
        let (axis, (least, most)) = (axis(cx)?, limits(cx)?);
        let Track { root, thumb, steppers, .. } = self.tracks[axis];
        let length = |part| cx.extent_of(part)[axis];
        let whole = root.map_or(0.0, |root| {
            cx.scene.get(root.into(), [Element::ACTUAL_WIDTH, Element::ACTUAL_HEIGHT][axis]).unwrap_or(0.0)
        });
        let room = (whole - length(steppers[0]) - length(steppers[1])).max(0.0);
        let thumb = match cx.get(ScrollBar::VIEWPORT_SIZE) {
            Ok(view) => (room * view / (view + most - least)).max(MIN_THUMB).min(room).round(),
            Err(_) => length(thumb),
        };
        Ok(((room - thumb).max(0.0), thumb))
    }

    /// How far along the track the thumb is, from 0 to 1.
    fn share(&self, cx: &Cx<'_>) -> Result<f64> {
        let (least, most) = limits(cx)?;
        let share = if most > least { (self.value.unwrap_or(least) - least) / (most - least) } else { 0.0 };
        Ok(if cx.flag(Slider::IS_DIRECTION_REVERSED) { 1.0 - share } else { share })
    }

    /// How far a point of the viewport is from the low end of the track.
    fn along(&self, cx: &mut Cx<'_>, position: Point) -> Result<f64> {
        let (axis, (travel, thumb)) = (axis(cx)?, self.travel(cx)?);
        let Track { root, steppers, .. } = self.tracks[axis];
        let point = cx.scene.point_in(root.unwrap_or(cx.me), position).unwrap_or_default();
        let along = [point.x, point.y][axis] - cx.extent_of(steppers[0])[axis];
        Ok(if axis == 1 && cx.is("Slider") { travel + thumb - along } else { along })
    }

    /// Takes a value that the player has chosen.
    fn choose(&mut self, cx: &mut Cx<'_>, mut value: f64) -> Result<()> {
        let (least, most) = limits(cx)?;
        if let Some(tick) = tick(cx).filter(|_| value < most) {
            value = least + ((value - least) / tick).round() * tick;
        }
        // Steps of a tenth would otherwise add up to 0.30000000000000004.
        let tidy =
            Some((value * 1e9).round() / 1e9).filter(|tidy| tidy.is_finite() && most - least > 1e-3).unwrap_or(value);
        self.requested = if tidy.is_nan() { least } else { tidy.clamp(least, most) };
        cx.set(RangeBase::VALUE, self.requested)?;
        let offset = [ScrollViewer::HORIZONTAL_OFFSET, ScrollViewer::VERTICAL_OFFSET][axis(cx)?];
        cx.set_part(cx.scene.templated_parent(cx.me.into()).filter(|_| cx.is("ScrollBar")), offset, self.requested);
        Ok(())
    }

    fn step(&mut self, cx: &mut Cx<'_>, sign: i8, is_large: bool) -> Result<()> {
        let (least, most) = limits(cx)?;
        let (property, default) =
            if is_large { (RangeBase::LARGE_CHANGE, 1.0) } else { (RangeBase::SMALL_CHANGE, 0.1) };
        let step = match (cx.get(property)?, cx.get(ScrollBar::VIEWPORT_SIZE)) {
            (own, _) if own != default => own,
            (_, Ok(view)) if view > 0.0 => {
                if is_large {
                    view
                } else {
                    view / 10.0
                }
            }
            _ => (most - least) / STEPS * if is_large { 4.0 } else { 1.0 },
        };
        self.choose(cx, self.value.unwrap_or(least) + f64::from(sign) * step.max(tick(cx).unwrap_or(0.0)))
    }

    fn drag(&mut self, cx: &mut Cx<'_>, position: Point) -> Result<()> {
        let (Some(grip), (travel, _), (least, most)) = (self.grip, self.travel(cx)?, limits(cx)?) else {
            return Ok(());
        };
        let share = ((self.along(cx, position)? - grip) / travel.max(1e-6)).clamp(0.0, 1.0);
        self.choose(
            cx,
            least + (most - least) * if cx.flag(Slider::IS_DIRECTION_REVERSED) { 1.0 - share } else { share },
        )
    }
}

/// The distance between the values that a slider snaps to, if it does.
fn tick(cx: &Cx<'_>) -> Option<f64> {
    cx.get(Slider::TICK_FREQUENCY)
        .ok()
        .filter(|&tick| tick > 0.0 && tick.is_finite() && cx.flag(Slider::IS_SNAP_TO_TICK_ENABLED))
}

impl Behaviour for Range {
    fn take_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if cx.is("ProgressBar") {
            let (root, filled) =
                (cx.part(&["ProgressBarTrack", "PART_Track"]), cx.part(&["ProgressBarIndicator", "PART_Indicator"]));
            self.tracks = [Track { root, filled, ..Track::default() }; 2];
            return Ok(());
        }
        self.tracks = ["Horizontal", "Vertical"].map(|way| {
            let mut part = |names: &[&str]| names.iter().find_map(|name| cx.part(&[&format!("{way}{name}")]));
            Track {
                root: part(&["Template", "Root"]),
                filled: part(&["TrackLargeChangeDecreaseRepeatButton", "LargeDecrease"]),
                thumb: part(&["Thumb"]),
                steppers: [part(&["SmallDecrease"]), part(&["SmallIncrease"])],
            }
        });
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let ((least, most), found) = (limits(cx)?, cx.get(RangeBase::VALUE)?);
        if Some(found) != self.value {
            self.requested = found;
        }
        let value = if self.requested.is_nan() { least } else { self.requested.clamp(least, most) };
        cx.scene.coerce(cx.me.into(), RangeBase::VALUE, value)?;
        if self.value.replace(value).is_some_and(|old| old != value) {
            cx.raise(RangeBase::VALUE_CHANGED)?;
        }
        let (axis, (travel, thumb)) = (axis(cx)?, self.travel(cx)?);
        let track = self.tracks[axis];
        if cx.is("ProgressBar") {
            cx.set_part(track.filled, SIDES[1 - axis], f64::NAN);
        } else {
            cx.set_part(self.tracks[1 - axis].root, Element::VISIBILITY, Visibility::Collapsed);
            cx.set_part(track.root, Element::VISIBILITY, Visibility::Visible);
            cx.set_part(track.thumb, Thumb::IS_DRAGGING, self.grip.is_some());
            cx.set_part(track.thumb.filter(|_| cx.is("ScrollBar")), SIDES[axis], thumb);
        }
        cx.set_part(track.filled, SIDES[axis], travel * self.share(cx)?);
        Ok(())
    }

    fn event(&mut self, cx: &mut Cx<'_>, source: Object, kind: EventKind, args: &Args) -> Result<bool> {
        if kind == ButtonBase::CLICK {
            let is_up = self.tracks[axis(cx)?].steppers[1].is_some_and(|stepper| stepper == source);
            return self.step(cx, if is_up { 1 } else { -1 }, false).map(|()| true);
        }
        let Some(grip) = Grip::of(kind, args).filter(|_| !cx.is("ProgressBar")) else { return Ok(false) };
        match grip {
            Grip::Take(position) => {
                let (travel, thumb) = self.travel(cx)?;
                let on_thumb = self.along(cx, position)? - travel * self.share(cx)?;
                if !(0.0..=thumb).contains(&on_thumb) && cx.is("ScrollBar") {
                    self.step(cx, if on_thumb < 0.0 { -1 } else { 1 }, true)?;
                } else if cx.scene.capture_pointer(cx.me)? {
                    self.grip = Some(if (0.0..=thumb).contains(&on_thumb) { on_thumb } else { thumb / 2.0 });
                    self.drag(cx, position)?;
                }
            }
            Grip::Move(position) => self.drag(cx, position)?,
            Grip::Drop | Grip::Lose => self.grip = None,
            Grip::Echo => {}
        }
        Ok(grip.is_click())
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        let (axis, (least, most)) = (axis(cx)?, limits(cx)?);
        let is_flipped = cx.flag(Slider::IS_DIRECTION_REVERSED) != (axis == 1 && cx.is("Slider"));
        match command {
            _ if !cx.is_focused() => return Ok(false),
            Command::Move(direction) if direction.axis == axis => {
                self.step(cx, if is_flipped { -direction.sign } else { direction.sign }, false)?
            }
            Command::Page(sign) => self.step(cx, if cx.is("Slider") { -sign } else { sign }, true)?,
            Command::Extreme(sign) => self.choose(cx, if sign < 0 { least } else { most })?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn states(&self, cx: &Cx<'_>) -> [&'static str; 2] {
        let progress = cx
            .get(ProgressBar::IS_INDETERMINATE)
            .map_or("", |unknown| if unknown { "Indeterminate" } else { "Determinate" });
        [if self.grip.is_some() { "Pressed" } else { "" }, progress]
    }
}
