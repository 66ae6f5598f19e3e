//! What happens at one time of a replay, and the words that a recording writes for it.

use std::fmt;

use crate::host::Viewport;
use crate::{Input, TouchPhase};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Entry {
    Input(Input),
    Viewport(Viewport),
    FullScreen(bool),
    /// A pack, counted from 1 in the order of loading, and its progress. At 1 the load has ended.
    Pack(u64, f64),
    /// A frame runs, with the entries since the last one.
    Frame,
}

impl fmt::Display for Viewport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "viewport {} {} {}", self.pixels[0], self.pixels[1], self.scale)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(input) => InputText(input).fmt(f),
            Self::Viewport(viewport) => viewport.fmt(f),
            Self::FullScreen(on) => write!(f, "full-screen {}", if *on { "on" } else { "off" }),
            Self::Pack(pack, progress) if *progress < 1.0 => write!(f, "pack {pack} at {progress}"),
            Self::Pack(pack, _) => write!(f, "pack {pack} done"),
            Self::Frame => f.write_str("frame"),
        }
    }
}

/// An input as a replay writes it. Each number has the digits that read back to the same bits.
pub(super) struct InputText<'a>(pub &'a Input);

impl fmt::Display for InputText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| serde_json::Value::from(text);
        match self.0 {
            Input::KeyDown(key) => write!(f, "key down {}", key.name()),
            Input::KeyUp(key) => write!(f, "key up {}", key.name()),
            Input::Text(text) => write!(f, "text {}", quoted(text)),
            Input::Clipboard(text) => write!(f, "clipboard {}", quoted(text)),
            Input::PointerMove(to) => write!(f, "pointer move {} {}", to.x, to.y),
            Input::PointerDown(button) => write!(f, "pointer down {}", button.name()),
            Input::PointerUp(button) => write!(f, "pointer up {}", button.name()),
            Input::PointerLeave => f.write_str("pointer leave"),
            Input::Wheel(by) => write!(f, "pointer wheel {} {}", by.x, by.y),
            Input::Touch(finger, phase, at) => {
                let phase = match phase {
                    TouchPhase::Down => "down",
                    TouchPhase::Move => "move",
                    TouchPhase::Up => "up",
                    _ => "cancel",
                };
                write!(f, "touch {finger} {phase} {} {}", at.x, at.y)
            }
            Input::GamepadButton(pad, button, true) => write!(f, "gamepad {pad} down {}", button.name()),
            Input::GamepadButton(pad, button, false) => write!(f, "gamepad {pad} up {}", button.name()),
            Input::GamepadAxis(pad, axis, value) => write!(f, "gamepad {pad} axis {} {value}", axis.name()),
            Input::GamepadGone(pad) => write!(f, "gamepad {pad} gone"),
            Input::KeyMeaning(key) => write!(f, "key means {}", key.name()),
            Input::Composition(text) => write!(f, "composition {}", quoted(text)),
            Input::FocusGained => f.write_str("focus gained"),
            Input::FocusLost => f.write_str("focus lost"),
            // An input with no words must not leave a recording that differs in silence.
            _ => Err(fmt::Error),
        }
    }
}
