//! The `Rebind` properties, which make a Button show an action's bindings and, when it is clicked, take a new one.

use super::action_set::ActionSet;
use super::binding::{Binding, Device, PRESS_POINT};
use super::held_inputs::{Change, HeldInputs};
use super::{Actions, is_in_tree, set_if_changed};
use crate::{
    ButtonBase, ContentControl, Context, Element, Frame, Input, Key, PointerButton, Property, Result, TouchPhase,
    Types, Value,
};

/// A player who has only a gamepad has no Escape to cancel with.
const WAIT_SECS: f64 = 5.0;
pub(super) const WAITING_TEXT: &str = "Press…";
const UNBOUND_TEXT: &str = "—";

pub(super) struct RebindButtons {
    pub properties: Properties,
    buttons: Vec<Element>,
    waiting: Option<Waiting>,
    /// The press that has ended a wait, with its gamepad. It reaches nothing else until it is released.
    captured: Option<(Binding, usize)>,
}

#[derive(Clone, Copy)]
pub(super) struct Properties {
    pub action: Property<String>,
    device: Property<Value>,
    pub waiting_text: Property<String>,
}

struct Waiting {
    button: Element,
    secs_left: f64,
}

impl RebindButtons {
    pub fn register(types: &mut Types) -> Result<Self> {
        let owner =
            types.owner("Rebind", "Makes a Button show an action's bindings, and take a new one on a click.")?;
        let properties = Properties {
            action: types.attached(owner, "Action", String::new(), "The name of the action.")?,
            device: types.choice(owner, "Device", &["Keyboard", "Gamepad"], true, "Which of its bindings.")?,
            waiting_text: types.attached(
                owner,
                "WaitingText",
                WAITING_TEXT.to_owned(),
                "What it shows as it waits.",
            )?,
        };
        Ok(Self { properties, buttons: Vec::new(), waiting: None, captured: None })
    }

    /// Says whether the property is one of these.
    pub fn changed(&mut self, cx: &mut Context, element: Element, property: Property<Value>) -> Result<bool> {
        let Properties { action, device, waiting_text } = self.properties;
        if action != property && device != property && waiting_text != property {
            return Ok(false);
        }
        if cx.is_a(element, "ButtonBase") {
            self.add(cx, element)?;
        } else {
            cx.warn(element, "the properties of `Rebind` have an effect only on a button");
        }
        Ok(true)
    }

    pub fn add(&mut self, cx: &mut Context, button: Element) -> Result<()> {
        if !self.buttons.contains(&button) {
            self.buttons.push(button);
            cx.on(button, ButtonBase::CLICK, move |_: &mut (), cx, _| begin_waiting(cx, button))?;
        }
        Ok(())
    }

    /// Takes the input that a button waits for. Says whether that keeps it from everything else.
    pub fn capture(
        &mut self,
        cx: &mut Context,
        input: &Input,
        held: &HeldInputs,
        actions: &mut ActionSet,
    ) -> Result<bool> {
        if matches!(input, Input::FocusLost | Input::GamepadGone(_)) {
            self.captured = None;
        }
        if matches!(input, Input::FocusLost | Input::Touch(_, TouchPhase::Down, _)) {
            self.stop_waiting(actions);
        }
        let Some(change) = Change::of(input) else { return Ok(false) };
        if self.captured.is_some_and(|(binding, pad)| change.affects(binding, pad)) {
            if change.is_release() {
                self.captured = None;
            }
            return Ok(!change.is_release());
        }
        let Some(button) = self.waiting.as_ref().map(|waiting| waiting.button).filter(|&it| cx.exists(it)) else {
            return Ok(false);
        };
        let is_new_press = change.push >= PRESS_POINT && held.push_before(&change) < PRESS_POINT;
        if is_new_press {
            self.captured = Some((change.binding, change.pad));
            if self.offer(cx, button, change.binding, actions)? {
                self.stop_waiting(actions);
            }
        }
        Ok(!change.is_release())
    }

    /// Binds a press, unless it cancels. Says whether the wait is over.
    fn offer(&self, cx: &mut Context, button: Element, binding: Binding, actions: &mut ActionSet) -> Result<bool> {
        let cancels = matches!(binding, Binding::Key(Key::Escape) | Binding::Mouse(PointerButton::Left));
        if cancels || binding.device() != self.device_of(cx, button)? {
            return Ok(true);
        }
        match actions.find(cx, None, &cx.get(button, self.properties.action)?) {
            Ok(action) => actions.rebind_exclusively(cx, action.element, binding),
            Err(_) => Ok(true),
        }
    }

    fn device_of(&self, cx: &Context, button: Element) -> Result<Device> {
        let is_gamepad = cx.get(button, self.properties.device)? == Value::Keyword("Gamepad");
        Ok(if is_gamepad { Device::Gamepad } else { Device::Keyboard })
    }

    fn stop_waiting(&mut self, actions: &mut ActionSet) {
        actions.needs_relabelling |= self.waiting.take().is_some();
    }

    /// Ends a wait that has lasted too long, or whose button has gone.
    pub fn count_down(&mut self, cx: &mut Context, frame: Frame, actions: &mut ActionSet) {
        let Some(waiting) = &mut self.waiting else { return };
        waiting.secs_left -= frame.real_delta_secs();
        if waiting.secs_left > 0.0 && cx.0.scene.is_shown(waiting.button) {
            cx.stay_awake();
        } else {
            self.stop_waiting(actions);
        }
    }

    pub fn relabel(&mut self, cx: &mut Context, actions: &ActionSet) -> Result<()> {
        self.buttons.retain(|&button| cx.exists(button));
        for &button in &self.buttons {
            let text = self.text_of(cx, button, actions)?;
            set_if_changed(cx, button, ContentControl::CONTENT, text.as_str().into())?;
        }
        Ok(())
    }

    fn text_of(&self, cx: &Context, button: Element, actions: &ActionSet) -> Result<String> {
        if self.waiting.as_ref().is_some_and(|waiting| waiting.button == button) {
            return cx.get(button, self.properties.waiting_text);
        }
        let mut labels = Vec::new();
        match actions.find(cx, None, &cx.get(button, self.properties.action)?) {
            Ok(action) => labels.extend(action.bindings_on(self.device_of(cx, button)?).map(|it| it.label(cx))),
            Err(error) if is_in_tree(cx, button) => cx.warn(button, error),
            Err(_) => {}
        }
        Ok(if labels.is_empty() { UNBOUND_TEXT.to_owned() } else { labels.join(", ") })
    }
}

fn begin_waiting(cx: &mut Context, button: Element) -> Result<()> {
    cx.with_extension(|this: &mut Actions, _| {
        this.rebinding.waiting = Some(Waiting { button, secs_left: WAIT_SECS });
        this.actions.needs_relabelling = true;
        Ok(())
    })
}
