//! The keys of a TextBox. The habits of Windows, Linux and macOS do not clash, so all work everywhere.

use footlight_scene::builtins::TextBox;
use footlight_scene::{Key, Result};

use super::TextBoxBehaviour;
use super::editor::TextUnit;
use super::view::{line_end, line_index, line_start, x_of};
use crate::context::Cx;

pub(super) struct Modifiers {
    pub shift: bool,
    /// Ctrl or Command, as for copy and paste.
    pub shortcut: bool,
    /// Ctrl, or Option on a Mac.
    by_word: bool,
    /// Command on a Mac.
    by_line: bool,
}

impl Modifiers {
    pub fn of(cx: &Cx<'_>) -> Self {
        let is_held = |keys: [Key; 2]| keys.into_iter().any(|key| cx.scene.keyboard().is_held(key));
        let shift = is_held([Key::LeftShift, Key::RightShift]);
        let meta = is_held([Key::LeftMeta, Key::RightMeta]);
        let has_ctrl = is_held([Key::LeftCtrl, Key::RightCtrl]);
        let has_alt = is_held([Key::LeftAlt, Key::RightAlt]);
        // Ctrl with Alt is how some systems report the key that types `@` and `€`.
        let ctrl = has_ctrl && !has_alt;
        let option = has_alt && !has_ctrl;
        Self { shift, shortcut: ctrl || meta, by_word: ctrl || option, by_line: meta }
    }
}

fn is_function_key(key: Key) -> bool {
    key.name().starts_with('F') && key.name().len() > 1
}

impl TextBoxBehaviour {
    /// Returns whether the key is one for text, and so is kept from the game.
    pub(super) fn key_down(&mut self, cx: &mut Cx<'_>, key: Key) -> Result<bool> {
        let modifiers = Modifiers::of(cx);
        let Modifiers { shift, shortcut, by_line, .. } = modifiers;
        let is_editable = !cx.flag(TextBox::IS_READ_ONLY);
        let selection = self.editor.state.selection();
        let preferred_x = self.preferred_x.take();
        match key {
            Key::Left if !selection.is_empty() && !shift && !by_line => self.move_caret(selection.start, false),
            Key::Right if !selection.is_empty() && !shift && !by_line => self.move_caret(selection.end, false),
            Key::Left | Key::Right => {
                let position = self.position_beside(cx, key == Key::Right, &modifiers)?;
                self.move_caret(position, shift);
            }
            Key::Home if shortcut => self.move_caret(0, shift),
            Key::Up if by_line => self.move_caret(0, shift),
            Key::End if shortcut => self.move_caret(usize::MAX, shift),
            Key::Down if by_line => self.move_caret(usize::MAX, shift),
            Key::Home | Key::End => {
                let position = self.end_of_line(cx, key == Key::End)?;
                self.move_caret(position, shift);
            }
            Key::Up | Key::Down => return self.change_line(cx, key == Key::Down, preferred_x, shift),

            Key::A if shortcut => self.editor.state.select(0..usize::MAX),
            Key::C | Key::Insert if shortcut => _ = self.copy(cx),
            Key::X if shortcut => self.cut(cx)?,
            Key::Delete if shift => self.cut(cx)?,
            Key::V if shortcut => self.paste(cx)?,
            Key::Insert if shift => self.paste(cx)?,
            Key::Z if shortcut && is_editable && !shift => self.editor.undo(),
            Key::Z | Key::Y if shortcut && is_editable => self.editor.redo(),
            Key::Back | Key::Delete if is_editable => {
                if selection.is_empty() {
                    self.editor.state.anchor = self.position_beside(cx, key == Key::Delete, &modifiers)?;
                }
                self.insert(cx, "")?;
            }
            Key::Enter | Key::NumPadEnter if cx.flag(TextBox::ACCEPTS_RETURN) => self.insert(cx, "\n")?,
            Key::Enter | Key::NumPadEnter | Key::Escape | Key::Tab | Key::PageUp | Key::PageDown => return Ok(false),
            other => return Ok(!is_function_key(other)),
        }
        Ok(true)
    }

    fn move_caret(&mut self, position: usize, extends: bool) {
        self.editor.state.move_caret(position, extends);
    }

    /// The position one character, word or line from the caret.
    fn position_beside(&self, cx: &mut Cx<'_>, forwards: bool, modifiers: &Modifiers) -> Result<usize> {
        if modifiers.by_line {
            return self.end_of_line(cx, forwards);
        }
        let unit = if modifiers.by_word { TextUnit::Word } else { TextUnit::Grapheme };
        Ok(self.editor.state.next_boundary(forwards, unit))
    }

    fn end_of_line(&self, cx: &mut Cx<'_>, forwards: bool) -> Result<usize> {
        let lines = self.lines(cx)?;
        let line = &lines[line_index(&lines, self.editor.state.caret)];
        Ok(if forwards { line_end(line) } else { line_start(line) })
    }

    /// Moves the caret a line up or down. With no line that way, the key is left to move the focus.
    fn change_line(&mut self, cx: &mut Cx<'_>, down: bool, preferred_x: Option<f64>, extends: bool) -> Result<bool> {
        let lines = self.lines(cx)?;
        let caret = self.editor.state.caret;
        let index = line_index(&lines, caret);
        let next = index.checked_add_signed(if down { 1 } else { -1 }).and_then(|index| lines.get(index));
        let Some(next) = next else { return Ok(extends) };
        let x = preferred_x.unwrap_or(x_of(&lines[index], caret));
        self.preferred_x = Some(x);
        self.move_caret(self.position_near(next, x), extends);
        Ok(true)
    }

    /// Returns whether there was anything to copy.
    fn copy(&self, cx: &mut Cx<'_>) -> bool {
        let text = self.editor.state.selected_text();
        if text.is_empty() || cx.is("PasswordBox") {
            return false;
        }
        cx.shared.clipboard = text.to_owned();
        cx.shared.has_copied = true;
        true
    }

    fn cut(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        if self.copy(cx) { self.insert(cx, "") } else { Ok(()) }
    }

    fn paste(&mut self, cx: &Cx<'_>) -> Result<()> {
        let text = self.accepted_text(cx, &cx.shared.clipboard)?;
        if text.is_empty() { Ok(()) } else { self.insert(cx, &text) }
    }
}
