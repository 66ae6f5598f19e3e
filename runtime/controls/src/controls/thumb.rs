//! Thumb, which reports how far it is dragged.

use footlight_markup::Point;
use footlight_scene::builtins::Thumb;
use footlight_scene::{Args, Result};

use super::track::is_track_part;
use crate::behaviour::{Behaviour, RoutedEvent, VisualStates};
use crate::context::Cx;
use crate::input::PointerAction;

#[derive(Default)]
pub(crate) struct ThumbBehaviour {
    /// Where the drag began, in the thumb's own space.
    drag_origin: Option<Point>,
}

impl Behaviour for ThumbBehaviour {
    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        let Some(action) = event.pointer.filter(|_| !is_track_part(cx)) else { return Ok(false) };
        match (action, self.drag_origin) {
            (PointerAction::Press(position) | PointerAction::TentativePress(position), None)
                if cx.scene.capture_pointer(cx.me)? =>
            {
                cx.shared.touches.claim_pointer();
                self.drag_origin = cx.scene.point_in(cx.me, position).ok();
                cx.raise(Thumb::DRAG_STARTED)?;
            }
            (PointerAction::Move(position), Some(origin)) => {
                let change = cx.scene.point_in(cx.me, position).unwrap_or(origin) - origin;
                cx.scene.raise_event(cx.me.into(), Thumb::DRAG_DELTA, Args::Drag(change))?;
            }
            (PointerAction::Release | PointerAction::Cancel, Some(_)) => {
                self.drag_origin = None;
                cx.raise(Thumb::DRAG_COMPLETED)?;
            }
            _ => return Ok(action.is_part_of_click()),
        }
        cx.set(Thumb::IS_DRAGGING, self.drag_origin.is_some())?;
        Ok(action.is_part_of_click())
    }

    fn visual_states(&self, cx: &Cx<'_>) -> VisualStates {
        VisualStates::pressed_if(cx.flag(Thumb::IS_DRAGGING))
    }
}
