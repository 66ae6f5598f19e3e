//! Between the page's events and cursors and Footlight's.

use super::page::PageEvent;
use crate::{Cursor, Input, Key, Point, PointerButton, Size, TouchPhase, Vector};

/// The input that an event of this kind means.
pub(super) fn input(kind: &str, event: &PageEvent, viewport: Size) -> Option<Input> {
    use PointerButton::{Back, Forward, Left, Middle, Right};
    let point = || Point::new(event.x() * viewport.width, event.y() * viewport.height);
    let button = || [Left, Middle, Right, Back, Forward].get(event.number() as usize).copied();
    let touch = |phase| Input::Touch(event.number().into(), phase, point());
    Some(match kind {
        "key-down" => Input::KeyDown(key(&event.text())?),
        "key-up" => Input::KeyUp(key(&event.text())?),
        "text" => Input::Text(event.text()),
        "clipboard" => Input::Clipboard(event.text()),
        "pointer-move" => Input::PointerMove(point()),
        "pointer-down" => Input::PointerDown(button()?),
        "pointer-up" => Input::PointerUp(button()?),
        "pointer-leave" => Input::PointerLeave,
        "wheel" => Input::Wheel(Vector::new(event.x(), event.y())),
        "touch-down" => touch(TouchPhase::Down),
        "touch-move" => touch(TouchPhase::Move),
        "touch-up" => touch(TouchPhase::Up),
        "focus-lost" => Input::FocusLost,
        _ => return None,
    })
}

/// The key that a `KeyboardEvent.code` names.
fn key(code: &str) -> Option<Key> {
    let name = match code {
        "Backspace" => "Back".to_owned(),
        "ContextMenu" => "Menu".to_owned(),
        _ => {
            let code = code.replace("Control", "Ctrl").replace("Digit", "D");
            let sided = |side| code.strip_suffix(side).map(|name| format!("{side}{name}"));
            let short = ["Key", "Arrow", "Numpad"].into_iter().find_map(|prefix| code.strip_prefix(prefix));
            // The pad's digits and Enter keep their prefix, and its Comma and Equal are not those of the main block.
            match short {
                Some("Comma" | "Equal") => return None,
                Some(short) => return Key::from_name(&code).or_else(|| Key::from_name(short)),
                None => sided("Left").or_else(|| sided("Right")).unwrap_or(code),
            }
        }
    };
    Key::from_name(&name)
}

/// The CSS for a cursor.
pub(super) fn cursor(cursor: Cursor) -> &'static str {
    match cursor {
        Cursor::None => "none",
        Cursor::Hand => "pointer",
        Cursor::Wait => "wait",
        Cursor::IBeam => "text",
        Cursor::Cross | Cursor::Stylus => "crosshair",
        Cursor::Eraser => "cell",
        Cursor::Help => "help",
        Cursor::No => "not-allowed",
        Cursor::SizeAll => "move",
        Cursor::SizeNS => "ns-resize",
        Cursor::SizeWE => "ew-resize",
        Cursor::SizeNESW => "nesw-resize",
        Cursor::SizeNWSE => "nwse-resize",
        _ => "default",
    }
}
