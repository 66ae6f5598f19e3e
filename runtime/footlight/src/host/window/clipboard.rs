//! The system's clipboard, for text boxes.

/// It is opened on first use. With none, text is still copied and pasted within the game.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut()
    }

    pub fn text(&mut self) -> Option<String> {
        self.open()?.get_text().ok()
    }

    pub fn set_text(&mut self, text: String) {
        if let Some(clipboard) = self.open() {
            _ = clipboard.set_text(text);
        }
    }
}
