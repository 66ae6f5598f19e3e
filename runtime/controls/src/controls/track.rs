//! The track that the thumb of a Slider or ScrollBar moves along. Its template parts have Silverlight's names.

use footlight_markup::Point;
use footlight_scene::builtins::*;
use footlight_scene::{Element, Object, Result, Visibility};

use super::range_base::{RangeValue, StepSize, limits, orientation};
use super::ticks::tick_marks;
use crate::axis::Axis;
use crate::context::Cx;
use crate::elements::{is_a, outer_size_of, size_of};

/// A scroll bar's thumb is never shorter than this.
const MIN_THUMB_LENGTH: f64 = 18.0;

/// Whether a button or thumb is a piece of a track, which handles the pointer as a whole.
pub(super) fn is_track_part(cx: &Cx<'_>) -> bool {
    let is_in_range = cx.scene.templated_parent(cx.me.into()).is_some_and(|it| is_a(cx.scene, it, "RangeBase"));
    is_in_range && !cx.get(DependencyObject::NAME).is_ok_and(|name| name.contains("Small"))
}

/// The parts for one orientation.
#[derive(Clone, Copy, Default)]
struct Parts {
    root: Option<Element>,
    /// What lies between the low end and the thumb. Its length places the thumb.
    before_thumb: Option<Element>,
    thumb: Option<Element>,
    decrease_button: Option<Element>,
    increase_button: Option<Element>,
    ticks: Option<Element>,
}

impl Parts {
    fn find(cx: &mut Cx<'_>, prefix: &str) -> Self {
        let mut part = |names: &[&str]| names.iter().find_map(|name| cx.part(&[&format!("{prefix}{name}")]));
        Self {
            root: part(&["Template", "Root"]),
            before_thumb: part(&["TrackLargeChangeDecreaseRepeatButton", "LargeDecrease"]),
            thumb: part(&["Thumb"]),
            decrease_button: part(&["SmallDecrease"]),
            increase_button: part(&["SmallIncrease"]),
            ticks: part(&["Ticks"]),
        }
    }
}

struct Lengths {
    /// How far the thumb can move.
    travel: f64,
    thumb: f64,
}

/// Where a point is on a track.
pub(super) enum TrackHit {
    BeforeThumb,
    /// This far along the thumb.
    Thumb(f64),
    AfterThumb,
}

#[derive(Default)]
pub(super) struct Track {
    pub value: RangeValue,
    horizontal: Parts,
    vertical: Parts,
    /// While the thumb is dragged, how far along it the pointer is.
    drag_offset: Option<f64>,
    /// The path data of the marks that are shown.
    tick_marks: String,
}

impl Track {
    pub fn apply_template(&mut self, cx: &mut Cx<'_>) {
        self.horizontal = Parts::find(cx, "Horizontal");
        self.vertical = Parts::find(cx, "Vertical");
        self.tick_marks.clear();
    }

    fn parts(&self, axis: Axis) -> Parts {
        axis.pick(self.horizontal, self.vertical)
    }

    fn lengths(&self, cx: &Cx<'_>) -> Result<Lengths> {
        let axis = orientation(cx)?;
        let parts = self.parts(axis);
        let length_of = |part| axis.length(outer_size_of(cx.scene, part));
        let whole = parts.root.map_or(0.0, |root| axis.length(size_of(cx.scene, root)));
        let track = (whole - length_of(parts.decrease_button) - length_of(parts.increase_button)).max(0.0);
        let (min, max) = limits(cx)?;
        let thumb = match cx.get(ScrollBar::VIEWPORT_SIZE) {
            Ok(viewport) => (track * viewport / (viewport + max - min)).max(MIN_THUMB_LENGTH).min(track).round(),
            Err(_) => length_of(parts.thumb),
        };
        Ok(Lengths { travel: (track - thumb).max(0.0), thumb })
    }

    /// Coerces the value, shows the parts of the current orientation, and places the thumb.
    pub fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.value.refresh(cx)?;
        let axis = orientation(cx)?;
        let parts = self.parts(axis);
        let lengths = self.lengths(cx)?;
        cx.set_part(self.parts(axis.cross()).root, Element::VISIBILITY, Visibility::Collapsed);
        cx.set_part(parts.root, Element::VISIBILITY, Visibility::Visible);
        cx.set_part(parts.thumb, Thumb::IS_DRAGGING, self.is_dragging());
        if cx.is("ScrollBar") {
            cx.set_part(parts.thumb, axis.length_property(), lengths.thumb);
        }
        cx.set_part(parts.before_thumb, axis.length_property(), lengths.travel * self.value.fraction(cx)?);

        let breadth = parts.root.map_or(0.0, |root| axis.cross().length(size_of(cx.scene, root)));
        let marks = tick_marks(cx, lengths.thumb / 2.0, lengths.travel, breadth / 2.0)?;
        if marks != self.tick_marks {
            cx.set_part(parts.ticks, Path::DATA, marks.as_str());
            self.tick_marks = marks;
        }
        Ok(())
    }

    /// How far a point of the viewport is from the low end of the track.
    fn distance_along(&self, cx: &mut Cx<'_>, position: Point) -> Result<f64> {
        let axis = orientation(cx)?;
        let parts = self.parts(axis);
        let point = cx.scene.point_in(parts.root.unwrap_or(cx.me), position).unwrap_or_default();
        let distance = axis.coordinate(point) - axis.length(outer_size_of(cx.scene, parts.decrease_button));
        // A vertical slider has its minimum at the bottom.
        let lengths = self.lengths(cx)?;
        Ok(if axis == Axis::Vertical && cx.is("Slider") { lengths.travel + lengths.thumb - distance } else { distance })
    }

    pub fn hit(&self, cx: &mut Cx<'_>, position: Point) -> Result<TrackHit> {
        let lengths = self.lengths(cx)?;
        Ok(match self.distance_along(cx, position)? - lengths.travel * self.value.fraction(cx)? {
            offset if offset < 0.0 => TrackHit::BeforeThumb,
            offset if offset <= lengths.thumb => TrackHit::Thumb(offset),
            _ => TrackHit::AfterThumb,
        })
    }

    pub fn is_dragging(&self) -> bool {
        self.drag_offset.is_some()
    }

    /// Grabs the thumb. If the point is not on it, its middle jumps there.
    pub fn start_drag(&mut self, cx: &mut Cx<'_>, position: Point) -> Result<()> {
        self.drag_offset = Some(match self.hit(cx, position)? {
            TrackHit::Thumb(offset) => offset,
            _ => self.lengths(cx)?.thumb / 2.0,
        });
        self.drag(cx, position)
    }

    pub fn drag(&mut self, cx: &mut Cx<'_>, position: Point) -> Result<()> {
        let Some(offset) = self.drag_offset else { return Ok(()) };
        let fraction = (self.distance_along(cx, position)? - offset) / self.lengths(cx)?.travel.max(1e-6);
        self.value.choose_fraction(cx, fraction.clamp(0.0, 1.0))
    }

    pub fn end_drag(&mut self) {
        self.drag_offset = None;
    }

    /// Takes a small step for a click on one of the buttons at the ends.
    pub fn button_clicked(&mut self, cx: &mut Cx<'_>, button: Object) -> Result<()> {
        let is_increase = self.parts(orientation(cx)?).increase_button.is_some_and(|it| it == button);
        self.value.step(cx, if is_increase { 1 } else { -1 }, StepSize::Small)
    }
}
