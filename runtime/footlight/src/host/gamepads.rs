//! Gamepads, which must be polled: they do not wake the event loop.

use std::time::Duration;

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::{GamepadAxis, GamepadButton, Input};

/// How often a sleeping game looks for input from a pad, and for a first pad.
const INPUT_INTERVAL: Duration = Duration::from_millis(16);
const PLUG_INTERVAL: Duration = Duration::from_secs(1);

/// Holds nothing on a machine that has no way to read gamepads. A game there just sees none.
pub(crate) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn new() -> Self {
        Self(Gilrs::new().ok())
    }

    /// How long the host may wait before it polls again.
    pub fn interval(&self) -> Option<Duration> {
        self.0.as_ref().map(|gilrs| if gilrs.gamepads().next().is_some() { INPUT_INTERVAL } else { PLUG_INTERVAL })
    }

    pub fn poll(&mut self, inputs: &mut Vec<Input>) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            inputs.extend(input(event.id.into(), event.event));
        }
    }
}

fn input(pad: usize, event: EventType) -> Option<Input> {
    let axis = |axis, value: f32| Some(Input::GamepadAxis(pad, axis, value.into()));
    match event {
        EventType::ButtonPressed(pressed, _) => Some(Input::GamepadButton(pad, button(pressed)?, true)),
        EventType::ButtonReleased(released, _) => Some(Input::GamepadButton(pad, button(released)?, false)),
        EventType::ButtonChanged(Button::LeftTrigger2, value, _) => axis(GamepadAxis::LeftTrigger, value),
        EventType::ButtonChanged(Button::RightTrigger2, value, _) => axis(GamepadAxis::RightTrigger, value),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => axis(GamepadAxis::LeftX, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => axis(GamepadAxis::RightX, value),
        // gilrs has y pointing up, and a scene has it pointing down.
        EventType::AxisChanged(Axis::LeftStickY, value, _) => axis(GamepadAxis::LeftY, -value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => axis(GamepadAxis::RightY, -value),
        EventType::Disconnected => Some(Input::GamepadGone(pad)),
        _ => None,
    }
}

fn button(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::West => GamepadButton::West,
        Button::North => GamepadButton::North,
        Button::DPadUp => GamepadButton::Up,
        Button::DPadDown => GamepadButton::Down,
        Button::DPadLeft => GamepadButton::Left,
        Button::DPadRight => GamepadButton::Right,
        Button::LeftTrigger => GamepadButton::LeftBumper,
        Button::RightTrigger => GamepadButton::RightBumper,
        Button::LeftTrigger2 => GamepadButton::LeftTrigger,
        Button::RightTrigger2 => GamepadButton::RightTrigger,
        Button::LeftThumb => GamepadButton::LeftStick,
        Button::RightThumb => GamepadButton::RightStick,
        Button::Select => GamepadButton::Select,
        Button::Start => GamepadButton::Start,
        _ => return None,
    })
}
