//! What each kind of control implements.

use footlight_markup::Point;
use footlight_scene::{Args, EventKind, Object, Result};

use crate::context::Cx;
use crate::input::{Command, PointerAction};

pub(crate) trait Behaviour {
    /// Finds the parts of a new template.
    fn apply_template(&mut self, _cx: &mut Cx<'_>) -> Result<()> {
        Ok(())
    }

    /// Brings all that follows from the control's properties up to date, and raises events for what has changed.
    /// It is called after every other method, and must do nothing when nothing has changed.
    fn refresh(&mut self, _cx: &mut Cx<'_>) -> Result<()> {
        Ok(())
    }

    /// Returns whether it has handled the event.
    fn event(&mut self, _cx: &mut Cx<'_>, _event: &RoutedEvent<'_>) -> Result<bool> {
        Ok(false)
    }

    /// Returns whether it has handled the command.
    fn command(&mut self, _cx: &mut Cx<'_>, _command: Command) -> Result<bool> {
        Ok(false)
    }

    /// The time given to [`Cx::start_timer`] has passed.
    fn timer_expired(&mut self, _cx: &mut Cx<'_>) -> Result<()> {
        Ok(())
    }

    /// A finger has rested on the control, which has captured the pointer.
    fn long_press(&mut self, _cx: &mut Cx<'_>, _position: Point) -> Result<()> {
        Ok(())
    }

    /// An input method's unfinished text has changed, while the control has the focus. Empty text ends it.
    fn compose(&mut self, _cx: &mut Cx<'_>, _text: &str) -> Result<()> {
        Ok(())
    }

    fn visual_states(&self, _cx: &Cx<'_>) -> VisualStates {
        VisualStates::default()
    }
}

/// An event on its way through a control.
pub(crate) struct RoutedEvent<'a> {
    /// The object where it began.
    pub source: Object,
    pub kind: EventKind,
    pub args: &'a Args,
    /// What it means as the left button or a finger, if it is a mouse event.
    pub pointer: Option<PointerAction>,
}

impl RoutedEvent<'_> {
    /// Whether it is part of a click, which a control that takes clicks keeps from its ancestors.
    pub fn is_part_of_click(&self) -> bool {
        self.pointer.is_some_and(PointerAction::is_part_of_click)
    }
}

/// The visual states that a control is in, beyond those that every control has.
#[derive(Clone, Copy, Default)]
pub(crate) struct VisualStates {
    /// A state of the common group that outranks `MouseOver`.
    pub common: Option<&'static str>,
    /// A state of the control's own group.
    pub own: Option<&'static str>,
}

impl VisualStates {
    pub fn pressed_if(is_pressed: bool) -> Self {
        Self { common: is_pressed.then_some("Pressed"), own: None }
    }

    pub fn with_own(self, state: &'static str) -> Self {
        Self { own: Some(state), ..self }
    }
}
