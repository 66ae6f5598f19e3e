//! The keys, buttons and sticks that are held, and which of them are the game's.

use super::binding::Binding;
use crate::Input;

/// A stick that a menu has used is the game's again once it is this near its centre.
const CENTRED: f64 = 0.2;

#[derive(Default)]
pub(super) struct HeldInputs(Vec<Held>);

struct Held {
    binding: Binding,
    /// The gamepad's number, or 0.
    pad: usize,
    push: f64,
    /// Whether a control or a handler has used its press. It stays theirs until it is released.
    is_used: bool,
}

/// What an input does to one key, button or stick.
pub(super) struct Change {
    pub binding: Binding,
    pub pad: usize,
    /// From 0, which is released, to 1.
    pub push: f64,
}

impl Change {
    pub fn of(input: &Input) -> Option<Self> {
        let (binding, pad, push) = match *input {
            Input::KeyDown(key) => (Binding::Key(key), 0, 1.0),
            Input::KeyUp(key) => (Binding::Key(key), 0, 0.0),
            Input::PointerDown(button) => (Binding::Mouse(button), 0, 1.0),
            Input::PointerUp(button) => (Binding::Mouse(button), 0, 0.0),
            Input::GamepadButton(pad, button, is_down) => (Binding::Button(button), pad, f64::from(is_down)),
            Input::GamepadAxis(pad, axis, push) => {
                (Binding::of_stick(axis, push)?, pad, if push.is_nan() { 0.0 } else { push.abs().min(1.0) })
            }
            _ => return None,
        };
        Some(Self { binding, pad, push })
    }

    /// Whether it is about this key or button, or either half of this axis.
    pub fn affects(&self, binding: Binding, pad: usize) -> bool {
        let is_same = match (self.binding, binding) {
            (Binding::Stick(own, _), Binding::Stick(other, _)) => own == other,
            (own, other) => own == other,
        };
        is_same && self.pad == pad
    }

    pub fn is_release(&self) -> bool {
        self.push < CENTRED
    }
}

impl HeldInputs {
    pub fn take(&mut self, input: &Input, is_handled: bool) {
        match *input {
            Input::FocusLost => self.0.retain(|held| !matches!(held.binding, Binding::Key(_) | Binding::Mouse(_))),
            Input::GamepadGone(pad) => {
                self.0.retain(|held| held.pad != pad || matches!(held.binding, Binding::Key(_) | Binding::Mouse(_)));
            }
            _ => {
                if let Some(change) = Change::of(input) {
                    self.apply(change, is_handled);
                }
            }
        }
    }

    fn apply(&mut self, change: Change, is_handled: bool) {
        let before = self.0.extract_if(.., |held| change.affects(held.binding, held.pad)).next();
        let is_used = match before {
            Some(held) if matches!(held.binding, Binding::Stick(..)) => {
                is_handled || (held.is_used && !change.is_release())
            }
            // A key that repeats stays with whoever had its press.
            Some(held) => held.is_used,
            None => is_handled,
        };
        if change.push > 0.0 {
            self.0.push(Held { binding: change.binding, pad: change.pad, push: change.push, is_used });
        }
    }

    /// How far the game sees a binding pushed: on one gamepad, or else on any.
    pub fn push(&self, binding: Binding, pad: Option<usize>) -> f64 {
        let is_on_pad =
            |held: &Held| binding.device() != super::Device::Gamepad || pad.is_none_or(|pad| pad == held.pad);
        let matching = self.0.iter().filter(|held| held.binding == binding && !held.is_used && is_on_pad(held));
        matching.map(|held| held.push).fold(0.0, f64::max)
    }

    /// How far it was pushed before a change, whoever has it.
    pub fn push_before(&self, change: &Change) -> f64 {
        let held = self.0.iter().find(|held| held.binding == change.binding && held.pad == change.pad);
        held.map_or(0.0, |held| held.push)
    }
}
