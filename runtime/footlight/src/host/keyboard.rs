//! From a platform's key events to inputs.

use crate::{Input, Key};

/// The keys of each modifier, in the order of [`Modifiers::flags`].
const MODIFIER_KEYS: [[Key; 2]; 4] = [
    [Key::LeftShift, Key::RightShift],
    [Key::LeftCtrl, Key::RightCtrl],
    [Key::LeftAlt, Key::RightAlt],
    [Key::LeftMeta, Key::RightMeta],
];

/// The modifiers that the system says are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
    pub meta: bool,
}

impl Modifiers {
    fn flags(self) -> [bool; 4] {
        [self.shift, self.ctrl, self.alt, self.meta]
    }
}

/// Keeps the modifier keys that a game sees in step with the system's modifiers.
///
/// The two differ when Caps Lock is set to be Ctrl, with sticky keys, and for a key that was down as the focus came.
#[derive(Default)]
pub(super) struct KeyTranslator {
    pub modifiers: Modifiers,
    /// The modifier keys that are really down.
    held: Vec<Key>,
    /// The keys that have been reported as down only because their modifier is on.
    implied: Vec<Key>,
}

impl KeyTranslator {
    pub fn set_modifiers(&mut self, modifiers: Modifiers, inputs: &mut Vec<Input>) {
        self.modifiers = modifiers;
        for ([left, _], is_on) in MODIFIER_KEYS.into_iter().zip(modifiers.flags()) {
            if !is_on {
                inputs.extend(self.implied.extract_if(.., |key| *key == left).map(Input::KeyUp));
            }
        }
    }

    /// `key` is by its place, and `meaning` by the layout.
    pub fn key_down(&mut self, key: Key, meaning: Option<Key>, inputs: &mut Vec<Input>) {
        if !MODIFIER_KEYS.as_flattened().contains(&key) {
            self.imply_modifiers(inputs);
        } else if !self.held.contains(&key) {
            self.held.push(key);
        }
        inputs.extend(meaning.filter(|&meaning| meaning != key).map(Input::KeyMeaning));
        inputs.push(Input::KeyDown(key));
    }

    pub fn key_up(&mut self, key: Key, inputs: &mut Vec<Input>) {
        self.held.retain(|&held| held != key);
        self.implied.retain(|&implied| implied != key);
        inputs.push(Input::KeyUp(key));
    }

    pub fn focus_lost(&mut self, inputs: &mut Vec<Input>) {
        *self = Self::default();
        inputs.push(Input::FocusLost);
    }

    fn imply_modifiers(&mut self, inputs: &mut Vec<Input>) {
        for (keys, is_on) in MODIFIER_KEYS.into_iter().zip(self.modifiers.flags()) {
            let is_reported = self.held.iter().chain(&self.implied).any(|key| keys.contains(key));
            if is_on && !is_reported {
                self.implied.push(keys[0]);
                inputs.push(Input::KeyDown(keys[0]));
            }
        }
    }
}

/// The key of a US keyboard that types this text. Letters of other alphabets have none, so on a Russian layout
/// shortcuts go by the key's place.
pub(super) fn key_of_text(text: &str) -> Option<Key> {
    Some(match text {
        "," | "<" => Key::Comma,
        "." | ">" => Key::Period,
        "/" | "?" => Key::Slash,
        ";" | ":" => Key::Semicolon,
        "'" | "\"" => Key::Quote,
        "[" | "{" => Key::LeftBracket,
        "]" | "}" => Key::RightBracket,
        "-" | "_" => Key::Minus,
        "=" | "+" => Key::Equal,
        letter if letter.len() == 1 => return Key::from_name(letter),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CTRL: Modifiers = Modifiers { shift: false, ctrl: true, alt: false, meta: false };

    #[test]
    fn caps_lock_that_is_set_to_be_ctrl_makes_a_shortcut() {
        let mut keys = KeyTranslator::default();
        let mut inputs = Vec::new();
        keys.key_down(Key::CapsLock, None, &mut inputs);
        keys.set_modifiers(CTRL, &mut inputs);
        keys.key_down(Key::Z, Some(Key::Z), &mut inputs);
        keys.set_modifiers(Modifiers::default(), &mut inputs);
        let downs = [Key::CapsLock, Key::LeftCtrl, Key::Z].map(Input::KeyDown);
        assert_eq!(inputs, [&downs[..], &[Input::KeyUp(Key::LeftCtrl)]].concat());
    }

    #[test]
    fn a_key_comes_with_its_meaning_on_latin_layouts_and_goes_by_its_place_on_others() {
        let german = (Key::Y, "z", Some(Key::Z));
        let french = (Key::Q, "A", Some(Key::A));
        let dvorak = (Key::Z, ";", Some(Key::Semicolon));
        let russian = (Key::Z, "я", None);
        for (key, text, meaning) in [german, french, dvorak, russian] {
            let mut inputs = Vec::new();
            KeyTranslator::default().key_down(key, key_of_text(text), &mut inputs);
            assert_eq!(inputs.pop(), Some(Input::KeyDown(key)));
            assert_eq!(inputs.pop(), meaning.map(Input::KeyMeaning));
        }
    }

    #[test]
    fn a_modifier_whose_own_key_is_down_adds_nothing() {
        let mut keys = KeyTranslator::default();
        let mut inputs = Vec::new();
        keys.set_modifiers(CTRL, &mut inputs);
        keys.key_down(Key::RightCtrl, None, &mut inputs);
        keys.key_down(Key::Z, Some(Key::Z), &mut inputs);
        assert_eq!(inputs, [Key::RightCtrl, Key::Z].map(Input::KeyDown));
    }
}
