//! Buttons of every kind, and the thumb.

use footlight_markup::Point;
use footlight_scene::builtins::*;
use footlight_scene::{Args, ClickMode, Element, EventKind, Object, PropertyId, Result, Value};

use crate::behaviour::{Behaviour, Command, Cx, Grip, size_of};

/// Whether a control is a piece of a slider's or a scroll bar's track, which takes the pointer as a whole.
fn is_in_track(cx: &Cx<'_>) -> bool {
    let is_in_range =
        cx.scene.templated_parent(cx.me.into()).is_some_and(|it| cx.scene.is_named_type(it.into(), "RangeBase"));
    is_in_range && !cx.get(DependencyObject::NAME).is_ok_and(|name| name.contains("Small"))
}

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Pointer,
    Key,
}

#[derive(Default)]
pub(crate) struct Clickable {
    holder: Option<Holder>,
    /// `IsChecked` as it was last seen, once it has been.
    checked: Option<Option<bool>>,
}

/// `IsChecked`, which may be null. `None` for a button that does not toggle.
fn checked(cx: &Cx<'_>) -> Option<Option<bool>> {
    cx.scene.get_value(cx.me.into(), PropertyId::of(ToggleButton::IS_CHECKED)).ok().map(|value| value.to())
}

impl Clickable {
    fn click(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if let Some(old) = checked(cx) {
            let new = match old {
                _ if cx.is("RadioButton") => Some(true),
                Some(true) if cx.flag(ToggleButton::IS_THREE_STATE) => None,
                _ => Some(old == Some(false)),
            };
            cx.set(ToggleButton::IS_CHECKED, new.map_or(Value::Null, Value::from))?;
            self.refresh(cx)?;
        }
        cx.raise(ButtonBase::CLICK)
    }

    fn press(&mut self, cx: &mut Cx<'_>, holder: Holder) -> Result<()> {
        self.holder = Some(holder);
        cx.set(ButtonBase::IS_PRESSED, true)?;
        cx.set_alarm(cx.get(RepeatButton::DELAY).ok().map(|delay| f64::from(delay) / 1000.0));
        if cx.get(ButtonBase::CLICK_MODE)? == ClickMode::Press { self.click(cx) } else { Ok(()) }
    }

    fn release(&mut self, cx: &mut Cx<'_>, holder: Holder, clicks: bool) -> Result<()> {
        if self.holder.take_if(|own| *own == holder).is_none() {
            return Ok(());
        }
        let clicks = clicks && cx.flag(ButtonBase::IS_PRESSED) && !cx.shared.is_cancelling;
        cx.set(ButtonBase::IS_PRESSED, false)?;
        cx.set_alarm(None);
        if clicks && cx.get(ButtonBase::CLICK_MODE)? != ClickMode::Press { self.click(cx) } else { Ok(()) }
    }

    fn uncheck_others(cx: &mut Cx<'_>) -> Result<()> {
        let group_of = |button: Element| {
            let name = cx.scene.get(button.into(), RadioButton::GROUP_NAME).ok()?;
            Some((cx.scene.parent(button).ok()?.filter(|_| name.is_empty()), name))
        };
        let own = group_of(cx.me).filter(|(parent, name)| parent.is_some() || !name.is_empty());
        let others = cx
            .shared
            .radio_buttons
            .iter()
            .copied()
            .filter(|&other| other != cx.me && own.is_some() && group_of(other) == own);
        others
            .collect::<Vec<_>>()
            .into_iter()
            .try_for_each(|other| cx.scene.set_current(other.into(), ToggleButton::IS_CHECKED, false))
    }
}

impl Behaviour for Clickable {
    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if let Some(holder) =
            self.holder.filter(|&holder| !cx.is_enabled() || holder == Holder::Key && !cx.is_focused())
        {
            self.release(cx, holder, false)?;
        }
        let Some(new) = checked(cx).filter(|&new| self.checked != Some(new)) else { return Ok(()) };
        let is_first = self.checked.replace(new).is_none();
        if cx.is("RadioButton") {
            cx.shared.radio_buttons.extend(is_first.then_some(cx.me));
            if new == Some(true) {
                Self::uncheck_others(cx)?;
            }
        }
        match new {
            _ if is_first => Ok(()),
            Some(true) => cx.raise(ToggleButton::CHECKED),
            Some(false) => cx.raise(ToggleButton::UNCHECKED),
            None => cx.raise(ToggleButton::INDETERMINATE),
        }
    }

    fn event(&mut self, cx: &mut Cx<'_>, source: Object, kind: EventKind, args: &Args) -> Result<bool> {
        if cx.get(ButtonBase::CLICK_MODE)? == ClickMode::Hover {
            return if kind == Element::MOUSE_ENTER { self.click(cx).map(|()| false) } else { Ok(false) };
        }
        let Some(grip) = Grip::of(kind, args).filter(|_| !is_in_track(cx)) else { return Ok(false) };
        match grip {
            Grip::Take(_) if cx.scene.capture_pointer(cx.me)? => self.press(cx, Holder::Pointer)?,
            Grip::Move(position) if self.holder == Some(Holder::Pointer) => {
                // A template may draw outside the control's box, as art in a Canvas does.
                let (size, point) = (size_of(cx.scene, cx.me), cx.scene.point_in(cx.me, position));
                let is_inside =
                    point.is_ok_and(|it| (0.0..=size.width).contains(&it.x) && (0.0..=size.height).contains(&it.y));
                let is_over = is_inside || cx.scene.elements_at(position).contains(&cx.me);
                cx.set(ButtonBase::IS_PRESSED, is_over)?;
            }
            Grip::Drop => self.release(cx, Holder::Pointer, true)?,
            Grip::Lose if source == cx.me => self.release(cx, Holder::Pointer, false)?,
            _ => {}
        }
        Ok(grip.is_click())
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        match command {
            Command::Press if self.holder.is_none() => self.press(cx, Holder::Key)?,
            Command::Release if self.holder == Some(Holder::Key) => self.release(cx, Holder::Key, true)?,
            Command::Enter => self.click(cx)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn alarm(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        cx.set_alarm(Some(f64::from(cx.get(RepeatButton::INTERVAL)?) / 1000.0));
        if cx.flag(ButtonBase::IS_PRESSED) { self.click(cx) } else { Ok(()) }
    }

    fn states(&self, cx: &Cx<'_>) -> [&'static str; 2] {
        let check = |checked: Option<bool>| {
            checked.map_or("Indeterminate", |checked| if checked { "Checked" } else { "Unchecked" })
        };
        [if cx.flag(ButtonBase::IS_PRESSED) { "Pressed" } else { "" }, self.checked.map_or("", check)]
    }
}

#[derive(Default)]
pub(crate) struct Draggable {
    /// Where it was grabbed, in its own space.
    grabbed: Option<Point>,
}

impl Behaviour for Draggable {
    fn event(&mut self, cx: &mut Cx<'_>, _: Object, kind: EventKind, args: &Args) -> Result<bool> {
        let Some(grip) = Grip::of(kind, args).filter(|_| !is_in_track(cx)) else { return Ok(false) };
        match (grip, self.grabbed) {
            (Grip::Take(position), None) if cx.scene.capture_pointer(cx.me)? => {
                self.grabbed = cx.scene.point_in(cx.me, position).ok();
                cx.raise(Thumb::DRAG_STARTED)?;
            }
            (Grip::Move(position), Some(grabbed)) => {
                let change = cx.scene.point_in(cx.me, position).unwrap_or(grabbed) - grabbed;
                cx.scene.raise_event(cx.me.into(), Thumb::DRAG_DELTA, Args::Drag(change))?;
            }
            (Grip::Drop | Grip::Lose, Some(_)) => {
                self.grabbed = None;
                cx.raise(Thumb::DRAG_COMPLETED)?;
            }
            _ => return Ok(grip.is_click()),
        }
        cx.set(Thumb::IS_DRAGGING, self.grabbed.is_some()).map(|()| grip.is_click())
    }

    fn states(&self, cx: &Cx<'_>) -> [&'static str; 2] {
        [if cx.flag(Thumb::IS_DRAGGING) { "Pressed" } else { "" }, ""]
    }
}
