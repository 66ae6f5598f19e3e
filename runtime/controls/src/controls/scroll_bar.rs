//! ScrollBar. In a ScrollViewer's template, it sets the viewer's offset too.

use footlight_scene::Result;
use footlight_scene::builtins::ButtonBase;

use super::range_base::{StepSize, orientation};
use super::track::{Track, TrackHit};
use crate::behaviour::{Behaviour, RoutedEvent, VisualStates};
use crate::context::Cx;
use crate::input::{Command, PointerAction};

#[derive(Default)]
pub(crate) struct ScrollBarBehaviour {
    track: Track,
}

impl Behaviour for ScrollBarBehaviour {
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
        match event.pointer {
            Some(PointerAction::Press(position) | PointerAction::TentativePress(position)) => {
                cx.shared.touches.claim_pointer();
                match self.track.hit(cx, position)? {
                    TrackHit::BeforeThumb => self.track.value.step(cx, -1, StepSize::Large)?,
                    TrackHit::AfterThumb => self.track.value.step(cx, 1, StepSize::Large)?,
                    TrackHit::Thumb(_) if cx.scene.capture_pointer(cx.me)? => self.track.start_drag(cx, position)?,
                    TrackHit::Thumb(_) => {}
                }
            }
            Some(PointerAction::Move(position)) => self.track.drag(cx, position)?,
            Some(PointerAction::Release | PointerAction::Cancel) => self.track.end_drag(),
            _ => {}
        }
        Ok(event.is_part_of_click())
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        let value = &mut self.track.value;
        match command {
            _ if !cx.is_focused() => return Ok(false),
            Command::Move(direction) if direction.axis == orientation(cx)? => {
                value.step(cx, direction.sign, StepSize::Small)?;
            }
            Command::Page(sign) => value.step(cx, sign, StepSize::Large)?,
            Command::ToEnd(sign) => value.choose_end(cx, sign)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn visual_states(&self, _: &Cx<'_>) -> VisualStates {
        VisualStates::pressed_if(self.track.is_dragging())
    }
}
