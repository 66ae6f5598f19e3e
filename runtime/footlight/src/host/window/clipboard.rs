//! The system's clipboard, for text boxes.

use crate::host::FrameDriver;
use crate::{Input, Key};

/// It is opened on first use. With none, text is still copied and pasted within the game.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }

    /// Puts its text before a key that pastes into a text box, among the inputs from `first` on. At no other time
    /// does a game, or a recording of it, learn what is there.
    pub fn offer(&mut self, driver: &mut FrameDriver, first: usize, modifiers: winit::keyboard::ModifiersState) {
        let pastes = match driver.inputs.get(first) {
            Some(Input::KeyDown(Key::V)) => modifiers.control_key() || modifiers.super_key(),
            Some(Input::KeyDown(Key::Insert)) => modifiers.shift_key(),
            _ => false,
        };
        let takes_text = |element| ["TextBox", "PasswordBox"].into_iter().any(|name| driver.cx.is_a(element, name));
        if pastes
            && driver.cx.focused().is_some_and(takes_text)
            && let Some(text) = self.open().and_then(|it| it.get_text().ok())
        {
            driver.inputs.insert(first, Input::Clipboard(text));
        }
    }

    /// Takes what a text box has copied. A replay leaves the player's clipboard alone.
    pub fn collect(&mut self, driver: &mut FrameDriver, is_replaying: bool) {
        if let Some(text) = driver.cx.0.controls.take_copied().filter(|_| !is_replaying) {
            _ = self.open().map(|clipboard| clipboard.set_text(text));
        }
    }
}
