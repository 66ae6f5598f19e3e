//! ScrollViewer. Its presenter does the layout, and reports the extent and the viewport.

use std::ops::Range;

use footlight_markup::time::ticks;
use footlight_markup::{Point, Vector};
use footlight_scene::builtins::ScrollViewer;
use footlight_scene::{Args, Element, Object, Property, Result, Scene, ScrollBarVisibility, Visibility};

use crate::axis::Axis;
use crate::behaviour::{Behaviour, RoutedEvent};
use crate::context::Cx;
use crate::elements::{bounds_of, is_a, self_and_ancestors, visible_if};
use crate::input::{Command, Gesture};

const PIXELS_PER_ARROW_KEY: f64 = 16.0;
const PIXELS_PER_WHEEL_NOTCH: f64 = 48.0;
/// How long content glides after a finger has thrown it.
const FLING_SECS: f64 = 1.0;
/// The speeds, in pixels a second, that throw the content.
const FLING_SPEEDS: Range<f64> = 50.0..8000.0;

/// A viewer's properties for one axis.
struct AxisProperties {
    offset: Property<f64>,
    extent: Property<f64>,
    viewport: Property<f64>,
    scrollable: Property<f64>,
    bar: Property<ScrollBarVisibility>,
    computed_bar: Property<Visibility>,
}

fn along(axis: Axis) -> AxisProperties {
    match axis {
        Axis::Horizontal => AxisProperties {
            offset: ScrollViewer::HORIZONTAL_OFFSET,
            extent: ScrollViewer::EXTENT_WIDTH,
            viewport: ScrollViewer::VIEWPORT_WIDTH,
            scrollable: ScrollViewer::SCROLLABLE_WIDTH,
            bar: ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY,
            computed_bar: ScrollViewer::COMPUTED_HORIZONTAL_SCROLL_BAR_VISIBILITY,
        },
        Axis::Vertical => AxisProperties {
            offset: ScrollViewer::VERTICAL_OFFSET,
            extent: ScrollViewer::EXTENT_HEIGHT,
            viewport: ScrollViewer::VIEWPORT_HEIGHT,
            scrollable: ScrollViewer::SCROLLABLE_HEIGHT,
            bar: ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY,
            computed_bar: ScrollViewer::COMPUTED_VERTICAL_SCROLL_BAR_VISIBILITY,
        },
    }
}

/// Scrolls a viewer as little as it takes to show a span of its content.
pub(super) fn scroll_to_show(scene: &mut Scene, viewer: Element, axis: Axis, span: Range<f64>) -> Result<()> {
    scene.update_layout();
    let offset = scene.get(viewer.into(), along(axis).offset)?;
    let viewport = scene.get(viewer.into(), along(axis).viewport)?;
    if viewport > 0.0 {
        let offset = offset.max(span.end - viewport).min(span.start).max(0.0);
        scene.set_current(viewer.into(), along(axis).offset, offset)?;
    }
    Ok(())
}

/// Scrolls the nearest ScrollViewer around an element to show it.
pub fn bring_into_view(scene: &mut Scene, element: Element) -> Result<()> {
    let viewer_of = |content: Element| {
        let presenter = scene.parent(content).ok()?.filter(|&it| is_a(scene, it, "ScrollContentPresenter"))?;
        Some((content, scene.templated_parent(presenter.into())?))
    };
    let Some((content, viewer)) = self_and_ancestors(scene, Some(element)).find_map(viewer_of) else { return Ok(()) };
    let Some(mut bounds) = bounds_of(scene, element, Some(content)) else { return Ok(()) };
    let margin = scene.get(content.into(), Element::MARGIN)?;
    bounds.x += margin.left;
    bounds.y += margin.top;
    if is_a(scene, viewer, "ScrollViewer") {
        for axis in Axis::BOTH {
            scroll_to_show(scene, viewer, axis, axis.span(bounds))?;
        }
    }
    Ok(())
}

/// Returns whether it moved.
fn scroll_along(cx: &mut Cx<'_>, axis: Axis, distance: f64) -> Result<bool> {
    let old = cx.get(along(axis).offset)?;
    let new = (old + distance).min(cx.get(along(axis).scrollable)?).max(0.0);
    cx.set(along(axis).offset, new)?;
    Ok(new != old)
}

/// Returns whether it moved.
fn scroll_by(cx: &mut Cx<'_>, distance: Vector) -> Result<bool> {
    Ok(scroll_along(cx, Axis::Horizontal, distance.x)? | scroll_along(cx, Axis::Vertical, distance.y)?)
}

/// Returns whether it moved.
pub(super) fn scroll_by_command(cx: &mut Cx<'_>, command: Command) -> Result<bool> {
    let down = along(Axis::Vertical);
    match command {
        Command::Move(direction) => scroll_along(cx, direction.axis, f64::from(direction.sign) * PIXELS_PER_ARROW_KEY),
        Command::Page(sign) => scroll_along(cx, Axis::Vertical, f64::from(sign) * cx.get(down.viewport)?),
        Command::ToEnd(sign) => scroll_along(cx, Axis::Vertical, f64::from(sign) * cx.get(down.extent)?),
        _ => Ok(false),
    }
}

fn can_scroll(cx: &Cx<'_>, axis: Axis) -> bool {
    cx.get(along(axis).scrollable).is_ok_and(|length| length > 0.0)
}

/// A vector of the viewport, in the viewer's own space.
fn to_own_space(cx: &mut Cx<'_>, vector: Vector) -> Vector {
    cx.scene.transform_between(None, Some(cx.me)).map_or(Vector::ZERO, |matrix| matrix.transform_vector(vector))
}

/// Whether an event comes from a popup within the viewer, which floats over the content and does not scroll it.
fn is_from_popup(cx: &Cx<'_>, source: Object) -> bool {
    let route = self_and_ancestors(cx.scene, cx.scene.as_element(source).ok());
    route.take_while(|&it| it != cx.me).any(|it| is_a(cx.scene, it, "Popup"))
}

/// Content that glides to a stop.
struct Fling {
    start_time: i64,
    distance: Vector,
    /// The fraction of the distance that it has covered.
    progress: f64,
}

/// What a change of makes the presenter lay out again.
#[derive(Clone, Copy, PartialEq)]
struct Settings {
    offset: Point,
    bars: [ScrollBarVisibility; 2],
}

impl Settings {
    fn of(cx: &Cx<'_>) -> Result<Self> {
        let [across, down] = Axis::BOTH.map(along);
        let offset = Point::new(cx.get(across.offset)?, cx.get(down.offset)?);
        Ok(Self { offset, bars: [cx.get(across.bar)?, cx.get(down.bar)?] })
    }
}

#[derive(Default)]
pub(crate) struct ScrollViewerBehaviour {
    /// As of the last refresh.
    settings: Option<Settings>,
    /// Where the finger that moves the content last was, in the viewport.
    last_touch: Point,
    fling: Option<Fling>,
}

impl ScrollViewerBehaviour {
    fn touch_down(&mut self, cx: &mut Cx<'_>, args: &Args) {
        let was_gliding = self.fling.take().is_some();
        let can_scroll = Axis::BOTH.into_iter().any(|axis| can_scroll(cx, axis));
        let Some(finger) = cx.shared.touches.finger_of(args) else { return };
        match finger.gesture {
            // A finger that catches gliding content taps nothing.
            Gesture::Direct | Gesture::Undecided if was_gliding => {
                finger.gesture = Gesture::Scroll(cx.me);
                self.last_touch = finger.start;
            }
            Gesture::Direct if can_scroll => finger.gesture = Gesture::Undecided,
            _ => {}
        }
    }

    /// Returns whether the finger is this viewer's.
    fn touch_move(&mut self, cx: &mut Cx<'_>, args: &Args, position: Point) -> Result<bool> {
        let Some(finger) = cx.shared.touches.finger_of(args) else { return Ok(false) };
        let (gesture, axis, start) = (finger.gesture, finger.drag_axis(), finger.start);
        let captor = if finger.is_pointer() { cx.scene.captor() } else { None };
        if gesture != Gesture::Scroll(cx.me) {
            // Controls claim the fingers that they want to keep. A game's own element keeps one by capturing it.
            let gives_way = |it| ["ButtonBase", "RangeBase", "TextBox"].iter().any(|name| is_a(cx.scene, it, name));
            let is_scroll = axis.is_some_and(|axis| can_scroll(cx, axis)) && captor.is_none_or(gives_way);
            if gesture != Gesture::Undecided || !is_scroll {
                return Ok(false);
            }
            if let Some(finger) = cx.shared.touches.finger_of(args) {
                finger.gesture = Gesture::Scroll(cx.me);
            }
            if captor.is_some() {
                cx.scene.release_pointer();
            }
            self.last_touch = start;
        }
        let distance = to_own_space(cx, self.last_touch - position);
        self.last_touch = position;
        scroll_by(cx, distance)?;
        Ok(true)
    }

    fn touch_up(&mut self, cx: &mut Cx<'_>, args: &Args) {
        let Some(finger) = cx.shared.touches.finger_of(args) else { return };
        let velocity = finger.velocity().clamp_length(FLING_SPEEDS.end);
        if finger.gesture == Gesture::Scroll(cx.me) && !finger.is_cancelled && velocity.length() > FLING_SPEEDS.start {
            // A cubic ease-out starts at three times its mean speed.
            let distance = to_own_space(cx, -velocity) * (FLING_SECS / 3.0);
            self.fling = Some(Fling { start_time: cx.shared.now, distance, progress: 0.0 });
            cx.start_timer(0.0);
        }
    }
}

impl Behaviour for ScrollViewerBehaviour {
    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let is_changed = self.settings != Some(Settings::of(cx)?);
        if is_changed {
            cx.scene.invalidate_scroll(cx.me);
        }
        for properties in Axis::BOTH.map(along) {
            let offset = cx.get(properties.offset)?;
            // A game that adds a line and scrolls to the end means the new end.
            if is_changed && offset > cx.get(properties.scrollable)? {
                cx.scene.update_layout();
            }
            let viewport = cx.get(properties.viewport)?;
            let scrollable = (cx.get(properties.extent)? - viewport).max(0.0);
            let shows_bar = match cx.get(properties.bar)? {
                ScrollBarVisibility::Auto => scrollable > 0.5,
                other => other == ScrollBarVisibility::Visible,
            };
            cx.set(properties.scrollable, scrollable)?;
            cx.set(properties.computed_bar, visible_if(shows_bar))?;
            let max_offset = if viewport > 0.0 { scrollable } else { f64::MAX };
            cx.scene.coerce(cx.me.into(), properties.offset, offset.max(0.0).min(max_offset))?;
        }
        let new = Settings::of(cx)?;
        let has_moved = self.settings.replace(new).is_some_and(|old| old.offset != new.offset);
        if has_moved { cx.raise(ScrollViewer::SCROLL_CHANGED) } else { Ok(()) }
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        match (event.kind, event.args) {
            (Element::MOUSE_WHEEL, &Args::Pointer { wheel, .. }) => {
                self.fling = None;
                let is_sideways = !can_scroll(cx, Axis::Vertical) || cx.scene.keyboard().is_shift_down();
                let notches = if is_sideways { Vector::new(wheel.x + wheel.y, 0.0) } else { wheel };
                return scroll_by(cx, -notches * PIXELS_PER_WHEEL_NOTCH);
            }
            // Content must not shift under a finger that has just gone down on it.
            (Element::GOT_FOCUS, _) if cx.shared.touches.pointer_finger().is_some() => {}
            (Element::GOT_FOCUS, _) if event.source != cx.me && cx.scene.exists(event.source) => {
                let element = cx.scene.as_element(event.source)?;
                bring_into_view(cx.scene, element)?;
            }
            (_, Args::Touch { .. }) if !cx.is_enabled() || is_from_popup(cx, event.source) => {}
            (Element::TOUCH_DOWN, _) => self.touch_down(cx, event.args),
            (Element::TOUCH_MOVE, &Args::Touch { position, .. }) => return self.touch_move(cx, event.args, position),
            (Element::TOUCH_UP, _) => self.touch_up(cx, event.args),
            _ => {}
        }
        Ok(false)
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        if matches!(command, Command::Move(_)) && !cx.is_focused() { Ok(false) } else { scroll_by_command(cx, command) }
    }

    fn timer_expired(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let Some(fling) = &mut self.fling else { return Ok(()) };
        let left = (1.0 - (cx.shared.now - fling.start_time) as f64 / ticks(FLING_SECS) as f64).max(0.0);
        let progress = 1.0 - left * left * left;
        let step = progress - std::mem::replace(&mut fling.progress, progress);
        let is_at_end = !scroll_by(cx, fling.distance * step)? && step > 0.0;
        if is_at_end || left == 0.0 {
            self.fling = None;
        } else {
            cx.start_timer(0.0);
        }
        Ok(())
    }
}
