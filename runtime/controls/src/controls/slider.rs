//! Slider.

use footlight_markup::Point;
use footlight_scene::builtins::*;
use footlight_scene::{Element, FlowDirection, Result};

use super::range_base::{StepSize, orientation};
use super::track::Track;
use crate::axis::Axis;
use crate::behaviour::{Behaviour, RoutedEvent, VisualStates};
use crate::context::Cx;
use crate::input::{Command, Finger, PointerAction};

#[derive(Default)]
pub(crate) struct SliderBehaviour {
    track: Track,
    /// Where a finger went down that has not yet moved along the track.
    tentative_press: Option<Point>,
}

impl Behaviour for SliderBehaviour {
    fn apply_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.track.apply_template(cx);
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.track.refresh(cx)
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        if event.kind == ButtonBase::CLICK {
            self.track.button_clicked(cx, event.source)?;
            return Ok(true);
        }
        // A finger that moves along the track drags the thumb. One that moves across it is left to scroll.
        if let Some(start) = self.tentative_press
            && cx.shared.touches.pointer_finger().and_then(Finger::drag_axis) == Some(orientation(cx)?)
        {
            self.tentative_press = None;
            cx.shared.touches.claim_pointer();
            self.track.start_drag(cx, start)?;
        }
        match event.pointer {
            Some(PointerAction::Press(position)) if cx.scene.capture_pointer(cx.me)? => {
                self.track.start_drag(cx, position)?;
            }
            Some(PointerAction::TentativePress(position)) if cx.scene.capture_pointer(cx.me)? => {
                self.tentative_press = Some(position);
            }
            Some(PointerAction::Tap(position)) if self.tentative_press.take().is_some() => {
                self.track.start_drag(cx, position)?;
                self.track.end_drag();
            }
            Some(PointerAction::Move(position)) => self.track.drag(cx, position)?,
            Some(PointerAction::Release | PointerAction::Cancel) => {
                self.tentative_press = None;
                self.track.end_drag();
            }
            _ => {}
        }
        Ok(event.is_part_of_click())
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        let axis = orientation(cx)?;
        let runs_backwards = axis == Axis::Vertical || cx.get(Element::FLOW_DIRECTION)? == FlowDirection::RightToLeft;
        let is_flipped = cx.flag(Slider::IS_DIRECTION_REVERSED) != runs_backwards;
        let value = &mut self.track.value;
        match command {
            _ if !cx.is_focused() => return Ok(false),
            Command::Move(direction) if direction.axis == axis => {
                value.step(cx, if is_flipped { -direction.sign } else { direction.sign }, StepSize::Small)?;
            }
            Command::Page(sign) => value.step(cx, -sign, StepSize::Large)?,
            Command::ToEnd(sign) => value.choose_end(cx, sign)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn visual_states(&self, _: &Cx<'_>) -> VisualStates {
        VisualStates::pressed_if(self.track.is_dragging())
    }
}
