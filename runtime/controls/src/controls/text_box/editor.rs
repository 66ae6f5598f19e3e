//! Text with a selection, and the edits of it. Positions count characters.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// How many edits can be undone.
const MAX_UNDO: usize = 200;

/// What the caret moves by.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextUnit {
    /// What a reader takes for one character.
    Grapheme,
    Word,
}

/// The text and its selection.
#[derive(Clone, Default, PartialEq)]
pub(super) struct TextState {
    pub text: String,
    /// The end of the selection that stays while it is extended.
    pub anchor: usize,
    pub caret: usize,
}

/// Pieces of a text, in order, each with its positions.
fn with_positions<'a>(pieces: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (Range<usize>, &'a str)> {
    pieces.scan(0, |end, piece| {
        let start = *end;
        *end += piece.chars().count();
        Some((start..*end, piece))
    })
}

impl TextState {
    pub fn len(&self) -> usize {
        self.text.chars().count()
    }

    pub fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    fn byte_range(&self, positions: Range<usize>) -> Range<usize> {
        let byte = |position| self.text.char_indices().nth(position).map_or(self.text.len(), |(at, _)| at);
        byte(positions.start)..byte(positions.end)
    }

    pub fn selected_text(&self) -> &str {
        &self.text[self.byte_range(self.selection())]
    }

    /// Moves the caret. The selection grows to there if `extends`, and else is emptied.
    pub fn move_caret(&mut self, position: usize, extends: bool) {
        self.caret = position.min(self.len());
        if !extends {
            self.anchor = self.caret;
        }
    }

    pub fn select(&mut self, positions: Range<usize>) {
        self.move_caret(positions.start, false);
        self.move_caret(positions.end, true);
    }

    /// Where the caret can stop, in order.
    pub fn boundaries(&self, unit: TextUnit) -> Vec<usize> {
        let mut starts: Vec<_> = match unit {
            TextUnit::Grapheme => with_positions(self.text.graphemes(true)).map(|(range, _)| range.start).collect(),
            TextUnit::Word => with_positions(self.text.split_word_bounds())
                .filter(|(range, piece)| range.start == 0 || piece.contains(|c: char| c == '\n' || !c.is_whitespace()))
                .map(|(range, _)| range.start)
                .collect(),
        };
        starts.push(self.len());
        starts
    }

    /// The next boundary from the caret.
    pub fn next_boundary(&self, forwards: bool, unit: TextUnit) -> usize {
        let mut all = self.boundaries(unit).into_iter();
        let next = if forwards { all.find(|&at| at > self.caret) } else { all.rfind(|&at| at < self.caret) };
        next.unwrap_or(self.caret)
    }

    /// The word that a position is in.
    pub fn word_at(&self, position: usize) -> Range<usize> {
        let words = with_positions(self.text.split_word_bounds()).map(|(range, _)| range);
        words.take_while(|word| word.start <= position).last().unwrap_or(0..0)
    }

    /// The paragraph that a position is in, without its line break.
    pub fn paragraph_at(&self, position: usize) -> Range<usize> {
        let breaks = || self.text.chars().enumerate().filter(|&(_, c)| c == '\n').map(|(at, _)| at);
        let start = breaks().take_while(|&at| at < position).last().map_or(0, |at| at + 1);
        start..breaks().find(|&at| at >= position).unwrap_or(self.len())
    }
}

#[derive(Default)]
pub(super) struct Editor {
    pub state: TextState,
    undo_stack: Vec<TextState>,
    redo_stack: Vec<TextState>,
    /// Where the caret was left by typing, so that a run of it is undone as one.
    typing_end: Option<usize>,
}

impl Editor {
    /// Takes text that did not come from an edit, and forgets the history.
    pub fn reset(&mut self, text: String) {
        let end = text.chars().count();
        let state = TextState { text, anchor: self.state.anchor.min(end), caret: self.state.caret.min(end) };
        *self = Self { state, ..Self::default() };
    }

    /// Replaces the selection with as much of some text as fits in `max_length` characters.
    pub fn replace_selection(&mut self, text: &str, max_length: Option<usize>) {
        let selection = self.state.selection();
        let room = max_length.map_or(usize::MAX, |max| max.saturating_sub(self.state.len() - selection.len()));
        let fitting = with_positions(text.graphemes(true)).take_while(|(range, _)| range.end <= room);
        let text: String = fitting.map(|(_, piece)| piece).collect();
        if text.is_empty() && selection.is_empty() {
            return;
        }
        let length = text.chars().count();
        let is_typing = selection.is_empty() && length == 1 && !text.contains(char::is_whitespace);
        if !is_typing || self.typing_end != Some(selection.start) {
            if self.undo_stack.len() >= MAX_UNDO {
                self.undo_stack.remove(0);
            }
            self.undo_stack.push(self.state.clone());
        }
        self.redo_stack.clear();
        let bytes = self.state.byte_range(selection.clone());
        self.state.text.replace_range(bytes, &text);
        self.state.move_caret(selection.start + length, false);
        self.typing_end = (length == 1).then_some(self.state.caret);
    }

    pub fn undo(&mut self) {
        if let Some(previous) = self.undo_stack.pop() {
            self.redo_stack.push(std::mem::replace(&mut self.state, previous));
        }
        self.typing_end = None;
    }

    pub fn redo(&mut self) {
        if let Some(next) = self.redo_stack.pop() {
            self.undo_stack.push(std::mem::replace(&mut self.state, next));
        }
        self.typing_end = None;
    }
}
