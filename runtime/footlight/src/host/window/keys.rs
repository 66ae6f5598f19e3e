//! The key for each of winit's physical key codes.

use winit::keyboard::{KeyCode, NamedKey};

use crate::Key;

/// The keys that the number pad stands for while Num Lock is off.
pub(super) fn editing_key(name: NamedKey) -> Option<Key> {
    Some(match name {
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::Insert => Key::Insert,
        NamedKey::Delete => Key::Delete,
        _ => return None,
    })
}

/// Defines `key` from the keys that winit names as Footlight does, and then the pairs that differ.
macro_rules! keys {
    ($($same:ident)*; $($code:ident => $key:ident,)*) => {
        pub(super) fn key(code: KeyCode) -> Option<Key> {
            match code {
                $(KeyCode::$same => Some(Key::$same),)*
                $(KeyCode::$code => Some(Key::$key),)*
                _ => None,
            }
        }

        #[test]
        fn every_key_has_exactly_one_code() {
            let mapped = [$(Key::$same,)* $(Key::$key,)*];
            assert!(Key::ALL.iter().all(|key| mapped.iter().filter(|&other| other == key).count() == 1));
        }
    };
}

keys! {
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Space Enter Escape Tab Insert Delete Home End PageUp PageDown CapsLock
    NumLock ScrollLock PrintScreen Pause Minus Equal Comma Period Slash Backslash Semicolon Quote Backquote
    IntlBackslash;

    KeyA => A, KeyB => B, KeyC => C, KeyD => D, KeyE => E, KeyF => F, KeyG => G, KeyH => H, KeyI => I, KeyJ => J,
    KeyK => K, KeyL => L, KeyM => M, KeyN => N, KeyO => O, KeyP => P, KeyQ => Q, KeyR => R, KeyS => S, KeyT => T,
    KeyU => U, KeyV => V, KeyW => W, KeyX => X, KeyY => Y, KeyZ => Z, Digit0 => D0, Digit1 => D1, Digit2 => D2,
    Digit3 => D3, Digit4 => D4, Digit5 => D5, Digit6 => D6, Digit7 => D7, Digit8 => D8, Digit9 => D9,
    Numpad0 => NumPad0, Numpad1 => NumPad1, Numpad2 => NumPad2, Numpad3 => NumPad3, Numpad4 => NumPad4,
    Numpad5 => NumPad5, Numpad6 => NumPad6, Numpad7 => NumPad7, Numpad8 => NumPad8, Numpad9 => NumPad9,
    ArrowLeft => Left, ArrowRight => Right, ArrowUp => Up, ArrowDown => Down, ShiftLeft => LeftShift,
    ShiftRight => RightShift, ControlLeft => LeftCtrl, ControlRight => RightCtrl, AltLeft => LeftAlt,
    AltRight => RightAlt, SuperLeft => LeftMeta, SuperRight => RightMeta, BracketLeft => LeftBracket,
    BracketRight => RightBracket, NumpadAdd => Add, NumpadSubtract => Subtract, NumpadMultiply => Multiply,
    NumpadDivide => Divide, NumpadDecimal => Decimal, NumpadEnter => NumPadEnter, Backspace => Back,
    ContextMenu => Menu,
}
