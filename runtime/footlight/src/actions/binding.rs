//! The keys, buttons and stick directions that an action can be bound to, and their names.

use footlight_markup::{ValueError, nearest};

use crate::{Context, Error, GamepadAxis, GamepadButton, Input, Key, PointerButton, Result, languages};

/// How far a stick is pushed when it counts as pressed.
pub(super) const PRESS_POINT: f64 = 0.5;

/// What the player plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// The keyboard and the mouse.
    #[default]
    Keyboard,
    /// Any gamepad.
    Gamepad,
    /// A touch screen.
    Touch,
}

impl Device {
    pub(super) const NAMES: &[&str] = &["Keyboard", "Gamepad", "Touch"];
    /// Those that have bindings.
    pub(super) const BINDABLE: [Self; 2] = [Self::Keyboard, Self::Gamepad];

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The device of an input that the player has made on purpose. A stick's drift is not one.
    pub(super) fn used_by(input: &Input) -> Option<Self> {
        match *input {
            Input::KeyDown(_) | Input::PointerDown(_) => Some(Self::Keyboard),
            Input::GamepadButton(_, _, true) => Some(Self::Gamepad),
            Input::GamepadAxis(_, _, push) if push.abs() >= PRESS_POINT => Some(Self::Gamepad),
            Input::Touch(..) => Some(Self::Touch),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    Key(Key),
    Mouse(PointerButton),
    Button(GamepadButton),
    /// One half of an axis: with `true`, right or down.
    Stick(GamepadAxis, bool),
}

const STICKS: [(&str, GamepadAxis, bool); 8] = [
    ("LeftStickLeft", GamepadAxis::LeftX, false),
    ("LeftStickRight", GamepadAxis::LeftX, true),
    ("LeftStickUp", GamepadAxis::LeftY, false),
    ("LeftStickDown", GamepadAxis::LeftY, true),
    ("RightStickLeft", GamepadAxis::RightX, false),
    ("RightStickRight", GamepadAxis::RightX, true),
    ("RightStickUp", GamepadAxis::RightY, false),
    ("RightStickDown", GamepadAxis::RightY, true),
];

impl Binding {
    fn all(device: Device) -> Vec<Self> {
        match device {
            Device::Keyboard => {
                let keys = Key::ALL.iter().copied().map(Self::Key);
                keys.chain(PointerButton::ALL.iter().copied().map(Self::Mouse)).collect()
            }
            Device::Gamepad => {
                let buttons = GamepadButton::ALL.iter().copied().map(Self::Button);
                buttons.chain(STICKS.map(|(_, axis, is_positive)| Self::Stick(axis, is_positive))).collect()
            }
            Device::Touch => Vec::new(),
        }
    }

    /// The half of a stick's axis that a push is in. A trigger has none: it is bound as a button.
    pub fn of_stick(axis: GamepadAxis, push: f64) -> Option<Self> {
        STICKS.iter().any(|stick| stick.1 == axis).then_some(Self::Stick(axis, push > 0.0))
    }

    pub fn device(self) -> Device {
        match self {
            Self::Key(_) | Self::Mouse(_) => Device::Keyboard,
            Self::Button(_) | Self::Stick(..) => Device::Gamepad,
        }
    }

    /// As markup and the settings write it.
    fn name(self) -> String {
        match self {
            Self::Key(key) => key.name().to_owned(),
            Self::Mouse(button) => format!("Mouse{}", button.name()),
            Self::Button(button) => button.name().to_owned(),
            Self::Stick(axis, is_positive) => {
                let stick = STICKS.iter().find(|stick| stick.1 == axis && stick.2 == is_positive);
                stick.map_or("", |stick| stick.0).to_owned()
            }
        }
    }

    /// As a player reads it. A gamepad's buttons have the letters of an Xbox pad.
    pub fn label(self, cx: &Context) -> String {
        let device = if matches!(self, Self::Key(_) | Self::Mouse(_)) { "key" } else { "gamepad" };
        languages::own_message(cx, &format!("{device}-{}", self.name())).unwrap_or_else(|| self.english_label())
    }

    fn english_label(self) -> String {
        use GamepadButton::{Down, East, Left, North, Right, South, Up, West};
        let name = self.name();
        match self {
            Self::Key(Key::Back) => "Backspace".to_owned(),
            Self::Key(_) if matches!(name.as_bytes(), [b'D', b'0'..=b'9']) => name[1..].to_owned(),
            Self::Key(_) if name.starts_with("NumPad") => name.replace("NumPad", "Num "),
            Self::Button(South) => "A".to_owned(),
            Self::Button(East) => "B".to_owned(),
            Self::Button(West) => "X".to_owned(),
            Self::Button(North) => "Y".to_owned(),
            Self::Button(Up | Down | Left | Right) => format!("D-pad {name}"),
            _ => spaced(&name),
        }
    }
}

/// `LeftShift` as `Left Shift`.
fn spaced(name: &str) -> String {
    let mut text = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !text.is_empty() {
            text.push(' ');
        }
        text.push(letter);
    }
    text
}

/// The words of a list, which are set apart by spaces or commas.
pub(super) fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

pub(super) fn parse(word: &str, device: Device) -> Result<Binding> {
    let all = Binding::all(device);
    let names: Vec<_> = all.iter().map(|binding| binding.name()).collect();
    if let Some(index) = names.iter().position(|name| name.eq_ignore_ascii_case(word)) {
        return Ok(all[index]);
    }
    let expected = match device {
        Device::Keyboard => "a key or a mouse button",
        Device::Gamepad => "a gamepad's button or a stick's direction",
        Device::Touch => "a binding: touch has none, but has `TouchButton` and `TouchStick`",
    };
    let suggestion = nearest(word, names.iter().map(String::as_str));
    Err(Error::new(ValueError::new(format!("`{word}` is not {expected}")).suggest(suggestion)))
}

pub(super) fn parse_list(list: &str, device: Device) -> Result<Vec<Binding>> {
    words(list).map(|word| parse(word, device)).collect()
}

pub(super) fn write_list(bindings: &[Binding]) -> String {
    bindings.iter().map(|binding| binding.name()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_binding_reads_back_from_its_name() -> Result<()> {
        for device in Device::BINDABLE {
            let all = Binding::all(device);
            assert_eq!(parse_list(&write_list(&all), device)?, all);
        }
        Ok(())
    }

    #[test]
    fn labels_are_what_is_printed_on_the_keys() -> Result<()> {
        let keys = parse_list("d1, back LeftShift F5 NumPad4 MouseRight", Device::Keyboard)?;
        let labels: Vec<_> = keys.into_iter().map(Binding::english_label).collect();
        assert_eq!(labels, ["1", "Backspace", "Left Shift", "F5", "Num 4", "Mouse Right"]);
        Ok(())
    }
}
