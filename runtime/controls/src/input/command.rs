//! What a key or a gamepad asks of a control.

use footlight_scene::{Args, Element, EventKind, Key};

use crate::axis::Axis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    pub axis: Axis,
    /// 1 to the right or down, and else -1.
    pub sign: i8,
}

impl Direction {
    pub const LEFT: Self = Self { axis: Axis::Horizontal, sign: -1 };
    pub const RIGHT: Self = Self { axis: Axis::Horizontal, sign: 1 };
    pub const UP: Self = Self { axis: Axis::Vertical, sign: -1 };
    pub const DOWN: Self = Self { axis: Axis::Vertical, sign: 1 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Direction),
    /// -1 for Page Up, and 1 for Page Down.
    Page(i8),
    /// -1 for Home, and 1 for End.
    ToEnd(i8),
    Press,
    Release,
    Enter,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CommandSource {
    Keyboard,
    Gamepad,
}

impl Command {
    pub fn of_key_event(kind: EventKind, args: &Args) -> Option<Self> {
        let &Args::Key { key, repeat } = args else { return None };
        if kind == Element::KEY_UP {
            return (key == Key::Space).then_some(Self::Release);
        }
        Self::of_key_down(key, repeat)
    }

    pub fn of_key_down(key: Key, is_repeat: bool) -> Option<Self> {
        Some(match key {
            Key::Left => Self::Move(Direction::LEFT),
            Key::Right => Self::Move(Direction::RIGHT),
            Key::Up => Self::Move(Direction::UP),
            Key::Down => Self::Move(Direction::DOWN),
            Key::PageUp => Self::Page(-1),
            Key::PageDown => Self::Page(1),
            Key::Home => Self::ToEnd(-1),
            Key::End => Self::ToEnd(1),
            _ if is_repeat => return None,
            Key::Space => Self::Press,
            Key::Enter | Key::NumPadEnter => Self::Enter,
            Key::Escape => Self::Cancel,
            _ => return None,
        })
    }
}
