//! From the page's events to inputs.

use super::page::PageEvent;
use crate::host::keyboard::{KeyTranslator, Modifiers, key_of_text};
use crate::{Input, Key, Point, PointerButton, Size, TouchPhase, Vector};

/// Adds the inputs that an event of this kind means.
pub(super) fn translate(
    kind: &str,
    event: &PageEvent,
    viewport: Size,
    keys: &mut KeyTranslator,
    inputs: &mut Vec<Input>,
) {
    match kind {
        "key-down" | "key-up" => {
            let modifiers =
                Modifiers { shift: event.shift(), ctrl: event.ctrl(), alt: event.alt(), meta: event.meta() };
            keys.set_modifiers(modifiers, inputs);
            match key(&event.text()) {
                Some(key) if kind == "key-down" => keys.key_down(key, meaning(&event.meaning()), inputs),
                Some(key) => keys.key_up(key, inputs),
                None => {}
            }
        }
        "focus-lost" => keys.focus_lost(inputs),
        _ => inputs.extend(other_input(kind, event, viewport)),
    }
}

fn other_input(kind: &str, event: &PageEvent, viewport: Size) -> Option<Input> {
    use PointerButton::{Back, Forward, Left, Middle, Right};
    let point = || Point::new(event.x() * viewport.width, event.y() * viewport.height);
    let button = || [Left, Middle, Right, Back, Forward].get(event.number() as usize).copied();
    let touch = |phase| Input::Touch(event.number().into(), phase, point());
    Some(match kind {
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
        "touch-cancel" => touch(TouchPhase::Cancel),
        "composition" => Input::Composition(event.text()),
        "focus-gained" => Input::FocusGained,
        _ => return None,
    })
}

/// The key that a `KeyboardEvent.key` names, if that is a character or one that the number pad can stand for.
fn meaning(name: &str) -> Option<Key> {
    match name {
        "Home" | "End" | "PageUp" | "PageDown" | "Insert" | "Delete" => Key::from_name(name),
        _ => name.strip_prefix("Arrow").map_or_else(|| key_of_text(name), Key::from_name),
    }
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
