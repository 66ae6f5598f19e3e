//! ScrollViewer. Its presenter does the layout, and reports the extent and the viewport.

use footlight_markup::Point;
use footlight_scene::builtins::ScrollViewer;
use footlight_scene::{Args, Element, EventKind, Object, Property, Result, Scene, ScrollBarVisibility, Visibility};

use crate::behaviour::{Behaviour, Command, Cx, span_of};

const OFFSETS: [Property<f64>; 2] = [ScrollViewer::HORIZONTAL_OFFSET, ScrollViewer::VERTICAL_OFFSET];
const EXTENTS: [Property<f64>; 2] = [ScrollViewer::EXTENT_WIDTH, ScrollViewer::EXTENT_HEIGHT];
const VIEWPORTS: [Property<f64>; 2] = [ScrollViewer::VIEWPORT_WIDTH, ScrollViewer::VIEWPORT_HEIGHT];
const SCROLLABLES: [Property<f64>; 2] = [ScrollViewer::SCROLLABLE_WIDTH, ScrollViewer::SCROLLABLE_HEIGHT];
const BARS: [Property<ScrollBarVisibility>; 2] =
    [ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY, ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY];
const SHOWN_BARS: [Property<Visibility>; 2] =
    [ScrollViewer::COMPUTED_HORIZONTAL_SCROLL_BAR_VISIBILITY, ScrollViewer::COMPUTED_VERTICAL_SCROLL_BAR_VISIBILITY];
/// Pixels to an arrow key, and to a notch of the wheel.
const LINE: f64 = 16.0;
const NOTCH: f64 = 48.0;

#[derive(Default)]
pub(crate) struct Scroller {
    /// The offsets and the bars' settings as they were last seen, once they have been.
    seen: Option<([f64; 2], [ScrollBarVisibility; 2])>,
    /// Where a finger that drags the content last was.
    finger: Option<(u64, Point)>,
}

/// Scrolls a viewer as little as it takes to show a span of its content along an axis.
pub(crate) fn reveal(scene: &mut Scene, viewer: Element, axis: usize, [start, end]: [f64; 2]) -> Result<()> {
    scene.update_layout();
    let (offset, view) = (scene.get(viewer.into(), OFFSETS[axis])?, scene.get(viewer.into(), VIEWPORTS[axis])?);
    if view > 0.0 {
        scene.set_current(viewer.into(), OFFSETS[axis], offset.max(end - view).min(start).max(0.0))
    } else {
        Ok(())
    }
}

/// Scrolls the nearest viewer around an element to show it.
pub(crate) fn bring_into_view(scene: &mut Scene, element: Element) -> Result<()> {
    let mut content = element;
    while let Some(parent) = scene.parent(content)? {
        if let Some(viewer) = scene
            .templated_parent(parent.into())
            .filter(|_| scene.is_named_type(parent.into(), "ScrollContentPresenter"))
        {
            let (spans, margin) = (span_of(scene, element, Some(content)), scene.get(content.into(), Element::MARGIN)?);
            let shifted = |(axis, span): (usize, [f64; 2])| (axis, span.map(|at| at + [margin.left, margin.top][axis]));
            let is_viewer = scene.is_named_type(viewer.into(), "ScrollViewer");
            return spans
                .into_iter()
                .flatten()
                .enumerate()
                .map(shifted)
                .filter(|_| is_viewer)
                .try_for_each(|(axis, span)| reveal(scene, viewer, axis, span));
        }
        content = parent;
    }
    Ok(())
}

/// Says whether it moved.
fn scroll_by(cx: &mut Cx<'_>, axis: usize, distance: f64) -> Result<bool> {
    let old = cx.get(OFFSETS[axis])?;
    let new = (old + distance).min(cx.get(SCROLLABLES[axis])?).max(0.0);
    cx.set(OFFSETS[axis], new).map(|()| new != old)
}

impl Behaviour for Scroller {
    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let (mut offsets, bars) = ([cx.get(OFFSETS[0])?, cx.get(OFFSETS[1])?], [cx.get(BARS[0])?, cx.get(BARS[1])?]);
        let is_new = self.seen.is_none_or(|seen| seen != (offsets, bars));
        if is_new {
            cx.scene.invalidate_scroll(cx.me);
        }
        for axis in 0..2 {
            // A game that adds a line and scrolls to the end means the new end.
            if is_new && offsets[axis] > cx.get(SCROLLABLES[axis])? {
                cx.scene.update_layout();
            }
            let view = cx.get(VIEWPORTS[axis])?;
            let scrollable = (cx.get(EXTENTS[axis])? - view).max(0.0);
            let is_shown = bars[axis] == ScrollBarVisibility::Visible
                || bars[axis] == ScrollBarVisibility::Auto && scrollable > 0.5;
            cx.set(SCROLLABLES[axis], scrollable)?;
            cx.set(SHOWN_BARS[axis], if is_shown { Visibility::Visible } else { Visibility::Collapsed })?;
            offsets[axis] = offsets[axis].max(0.0).min(if view > 0.0 { scrollable } else { f64::MAX });
            cx.scene.coerce(cx.me.into(), OFFSETS[axis], offsets[axis])?;
        }
        let has_moved = self.seen.replace((offsets, bars)).is_some_and(|(old, _)| old != offsets);
        if has_moved { cx.raise(ScrollViewer::SCROLL_CHANGED) } else { Ok(()) }
    }

    fn event(&mut self, cx: &mut Cx<'_>, source: Object, kind: EventKind, args: &Args) -> Result<bool> {
        match (kind, args) {
            (Element::MOUSE_WHEEL, &Args::Pointer { wheel, .. }) => {
                let is_across = cx.get(SCROLLABLES[1])? == 0.0 || cx.scene.keyboard().is_shift_down();
                return Ok(
                    scroll_by(cx, 0, -wheel.x * NOTCH)? | scroll_by(cx, usize::from(!is_across), -wheel.y * NOTCH)?
                );
            }
            (Element::GOT_FOCUS, _) if source != cx.me && cx.scene.exists(source) => {
                let element = cx.scene.as_element(source)?;
                bring_into_view(cx.scene, element)?;
            }
            (Element::TOUCH_DOWN, &Args::Touch { id, position }) => self.finger = Some((id, position)),
            (Element::TOUCH_MOVE, &Args::Touch { id, position })
                if let Some((_, last)) = self.finger.filter(|finger| finger.0 == id) =>
            {
                // A slider or a thumb keeps the finger. A button gives it up to a drag that is plainly one.
                let holder = cx.scene.captor().map(|captor| cx.scene.is_named_type(captor.into(), "ButtonBase"));
                if holder == Some(false) || holder.is_some() && (position - last).length() < LINE / 2.0 {
                    return Ok(false);
                }
                self.finger = Some((id, position));
                let has_moved = scroll_by(cx, 0, last.x - position.x)? | scroll_by(cx, 1, last.y - position.y)?;
                has_moved.then(|| cx.scene.release_pointer());
                return Ok(has_moved);
            }
            _ => {}
        }
        Ok(false)
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        match command {
            Command::Move(direction) if cx.is_focused() => {
                scroll_by(cx, direction.axis, f64::from(direction.sign) * LINE)
            }
            Command::Page(sign) => scroll_by(cx, 1, f64::from(sign) * cx.get(VIEWPORTS[1])?),
            Command::Extreme(sign) => scroll_by(cx, 1, f64::from(sign) * cx.get(EXTENTS[1])?),
            _ => Ok(false),
        }
    }
}
