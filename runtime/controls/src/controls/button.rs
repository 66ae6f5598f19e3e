//! Button, RepeatButton, ToggleButton, CheckBox, RadioButton, and the button over a Hyperlink.

use footlight_markup::{Point, Rect};
use footlight_scene::builtins::documents::HyperlinkArea;
use footlight_scene::builtins::*;
use footlight_scene::{Args, ClickMode, Element, PropertyId, Result, Value};

use super::track::is_track_part;
use crate::behaviour::{Behaviour, RoutedEvent, VisualStates};
use crate::context::Cx;
use crate::elements::size_of;
use crate::input::{Command, PointerAction};

#[derive(Clone, Copy, PartialEq)]
enum PressedBy {
    Pointer,
    Key,
}

/// The three values of `IsChecked`.
#[derive(Clone, Copy, PartialEq)]
enum CheckState {
    Checked,
    Unchecked,
    Indeterminate,
}

impl CheckState {
    /// `None` for a button that does not toggle.
    fn of(cx: &Cx<'_>) -> Option<Self> {
        let value = cx.scene.get_value(cx.me.into(), PropertyId::of(ToggleButton::IS_CHECKED)).ok()?;
        Some(match value.to() {
            Some(true) => Self::Checked,
            Some(false) => Self::Unchecked,
            None => Self::Indeterminate,
        })
    }
}

#[derive(Default)]
pub(crate) struct ButtonBehaviour {
    pressed_by: Option<PressedBy>,
    /// Whether a `ClickMode.Press` click is waiting to see if the finger scrolls.
    is_click_deferred: bool,
    /// As of the last refresh.
    check_state: Option<CheckState>,
}

impl ButtonBehaviour {
    fn click(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.is_click_deferred = false;
        if let Some(state) = CheckState::of(cx) {
            let is_checked = match state {
                _ if cx.is("RadioButton") => true.into(),
                CheckState::Checked if cx.flag(ToggleButton::IS_THREE_STATE) => Value::Null,
                _ => (state == CheckState::Unchecked).into(),
            };
            cx.set(ToggleButton::IS_CHECKED, is_checked)?;
            self.refresh(cx)?;
        }
        match cx.get(HyperlinkArea::LINK) {
            Ok(Some(link)) if cx.scene.exists(link) => cx.scene.raise_event(link, ButtonBase::CLICK, Args::None),
            _ => cx.raise(ButtonBase::CLICK),
        }
    }

    fn press(&mut self, cx: &mut Cx<'_>, by: PressedBy, is_tentative: bool) -> Result<()> {
        self.pressed_by = Some(by);
        cx.set(ButtonBase::IS_PRESSED, true)?;
        if let Ok(delay) = cx.get(RepeatButton::DELAY) {
            cx.start_timer(f64::from(delay) / 1000.0);
        }
        let clicks = cx.get(ButtonBase::CLICK_MODE)? == ClickMode::Press;
        self.is_click_deferred = clicks && is_tentative;
        if clicks && !is_tentative { self.click(cx) } else { Ok(()) }
    }

    fn release(&mut self, cx: &mut Cx<'_>, by: PressedBy) -> Result<()> {
        if self.pressed_by != Some(by) {
            return Ok(());
        }
        let is_click_due = self.is_click_deferred || cx.get(ButtonBase::CLICK_MODE)? != ClickMode::Press;
        let clicks = is_click_due && cx.flag(ButtonBase::IS_PRESSED) && !cx.shared.is_cancelling;
        self.cancel(cx, by)?;
        if clicks { self.click(cx) } else { Ok(()) }
    }

    /// Ends a press with no click.
    fn cancel(&mut self, cx: &mut Cx<'_>, by: PressedBy) -> Result<()> {
        if self.pressed_by.take_if(|own| *own == by).is_some() {
            cx.set(ButtonBase::IS_PRESSED, false)?;
            cx.stop_timer();
        }
        Ok(())
    }
}

fn is_under(cx: &mut Cx<'_>, position: Point) -> bool {
    let bounds = Rect::from(size_of(cx.scene, cx.me));
    let is_inside = |it: Point| (0.0..=bounds.right()).contains(&it.x) && (0.0..=bounds.bottom()).contains(&it.y);
    // A template may draw outside the control's box, as art in a Canvas does.
    cx.scene.point_in(cx.me, position).is_ok_and(is_inside) || cx.scene.elements_at(position).contains(&cx.me)
}

/// Radio buttons are grouped by `GroupName` or, if that is empty, by parent.
#[derive(PartialEq)]
enum RadioGroup {
    Named(String),
    Siblings(Element),
}

fn uncheck_rest_of_group(cx: &mut Cx<'_>) -> Result<()> {
    let group_of = |button: Element| match cx.scene.get(button.into(), RadioButton::GROUP_NAME).ok()? {
        name if name.is_empty() => cx.scene.parent(button).ok()?.map(RadioGroup::Siblings),
        name => Some(RadioGroup::Named(name)),
    };
    let Some(group) = group_of(cx.me) else { return Ok(()) };
    let mut others = cx.shared.checked_radio_buttons.clone();
    others.retain(|&other| other != cx.me && group_of(other).as_ref() == Some(&group));
    for other in others {
        cx.scene.set_current(other.into(), ToggleButton::IS_CHECKED, false)?;
    }
    Ok(())
}

impl Behaviour for ButtonBehaviour {
    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if let Some(by) = self.pressed_by
            && (!cx.is_enabled() || by == PressedBy::Key && !cx.is_focused())
        {
            self.cancel(cx, by)?;
        }
        let Some(state) = CheckState::of(cx).filter(|&new| self.check_state != Some(new)) else { return Ok(()) };
        let is_initial = self.check_state.replace(state).is_none();
        if cx.is("RadioButton") {
            cx.shared.checked_radio_buttons.retain(|&button| button != cx.me);
            if state == CheckState::Checked {
                cx.shared.checked_radio_buttons.push(cx.me);
                uncheck_rest_of_group(cx)?;
            }
        }
        match state {
            _ if is_initial => Ok(()),
            CheckState::Checked => cx.raise(ToggleButton::CHECKED),
            CheckState::Unchecked => cx.raise(ToggleButton::UNCHECKED),
            CheckState::Indeterminate => cx.raise(ToggleButton::INDETERMINATE),
        }
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        if cx.get(ButtonBase::CLICK_MODE)? == ClickMode::Hover {
            if event.kind == Element::MOUSE_ENTER {
                self.click(cx)?;
            }
            return Ok(false);
        }
        let Some(action) = event.pointer.filter(|_| !is_track_part(cx)) else { return Ok(false) };
        match action {
            PointerAction::Press(_) | PointerAction::TentativePress(_) if cx.scene.capture_pointer(cx.me)? => {
                self.press(cx, PressedBy::Pointer, matches!(action, PointerAction::TentativePress(_)))?;
            }
            PointerAction::Move(position) if self.pressed_by == Some(PressedBy::Pointer) => {
                let is_pressed = is_under(cx, position);
                cx.set(ButtonBase::IS_PRESSED, is_pressed)?;
            }
            PointerAction::Release | PointerAction::Tap(_) => self.release(cx, PressedBy::Pointer)?,
            PointerAction::Cancel if event.source == cx.me => self.cancel(cx, PressedBy::Pointer)?,
            _ => {}
        }
        Ok(action.is_part_of_click())
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        match command {
            Command::Press if self.pressed_by.is_none() => self.press(cx, PressedBy::Key, false)?,
            Command::Release if self.pressed_by == Some(PressedBy::Key) => self.release(cx, PressedBy::Key)?,
            Command::Enter => self.click(cx)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn timer_expired(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        cx.start_timer(f64::from(cx.get(RepeatButton::INTERVAL)?) / 1000.0);
        if cx.flag(ButtonBase::IS_PRESSED) { self.click(cx) } else { Ok(()) }
    }

    fn visual_states(&self, cx: &Cx<'_>) -> VisualStates {
        let states = VisualStates::pressed_if(cx.flag(ButtonBase::IS_PRESSED));
        match self.check_state {
            Some(CheckState::Checked) => states.with_own("Checked"),
            Some(CheckState::Unchecked) => states.with_own("Unchecked"),
            Some(CheckState::Indeterminate) => states.with_own("Indeterminate"),
            None => states,
        }
    }
}
