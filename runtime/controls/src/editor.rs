//! Text with a selection, and the edits of it. Places count characters.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// How many edits can be undone.
const MAX_UNDO: usize = 200;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Draft {
    pub text: String,
    /// The end of the selection that stays.
    pub anchor: usize,
    pub caret: usize,
}

#[derive(Default)]
pub(crate) struct Editor {
    pub now: Draft,
    undone: Vec<Draft>,
    done: Vec<Draft>,
    /// Where the caret was left by typing, so that a run of it is undone as one.
    typed_to: Option<usize>,
}

impl Draft {
    pub fn len(&self) -> usize {
        self.text.chars().count()
    }

    pub fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    fn bytes(&self, places: Range<usize>) -> Range<usize> {
        let byte = |place| self.text.char_indices().nth(place).map_or(self.text.len(), |(at, _)| at);
        byte(places.start)..byte(places.end)
    }

    pub fn selected(&self) -> &str {
        &self.text[self.bytes(self.selection())]
    }

    /// The places between what a reader takes for single characters or, with `words`, where words and lines start.
    pub fn boundaries(&self, words: bool) -> Vec<usize> {
        let pieces: Vec<_> =
            if words { self.text.split_word_bounds().collect() } else { self.text.graphemes(true).collect() };
        let starts = pieces
            .into_iter()
            .scan(0, |next, piece| Some((std::mem::replace(next, *next + piece.chars().count()), piece)));
        let starts = starts
            .filter(|(at, piece)| !words || *at == 0 || piece.contains(|c: char| c == '\n' || !c.is_whitespace()));
        starts.map(|(at, _)| at).chain([self.len()]).collect()
    }

    /// The next boundary from the caret.
    pub fn step(&self, forwards: bool, words: bool) -> usize {
        let mut all = self.boundaries(words).into_iter();
        if forwards { all.find(|&at| at > self.caret) } else { all.rfind(|&at| at < self.caret) }.unwrap_or(self.caret)
    }

    /// Selects the word at the caret.
    pub fn select_word(&mut self) {
        let ends = self
            .text
            .split_word_bounds()
            .scan(0, |at, word| Some(std::mem::replace(at, *at + word.chars().count())..*at));
        let word = ends.take_while(|word| word.start <= self.caret).last().unwrap_or(0..0);
        (self.anchor, self.caret) = (word.start, word.end);
    }
}

impl Editor {
    /// Takes text that did not come from an edit.
    pub fn reset(&mut self, text: String) {
        let end = text.chars().count();
        *self = Self {
            now: Draft { text, anchor: self.now.anchor.min(end), caret: self.now.caret.min(end) },
            ..Self::default()
        };
    }

    /// Replaces the selection with as much of some text as a limit, unless that is 0, leaves room for.
    pub fn replace(&mut self, text: &str, limit: usize) {
        let selection = self.now.selection();
        let mut room = if limit == 0 { usize::MAX } else { limit.saturating_sub(self.now.len() - selection.len()) };
        let fits = |piece: &&str| room.checked_sub(piece.chars().count()).map(|left| room = left).is_some();
        let text: String = text.graphemes(true).take_while(fits).collect();
        if text.is_empty() && selection.is_empty() {
            return;
        }
        let is_typing = selection.is_empty() && text.chars().count() == 1 && !text.contains(char::is_whitespace);
        if !is_typing || self.typed_to != Some(selection.start) {
            self.done.drain(..(self.done.len() + 1).saturating_sub(MAX_UNDO));
            self.done.push(self.now.clone());
        }
        self.undone.clear();
        let (bytes, caret) = (self.now.bytes(selection.clone()), selection.start + text.chars().count());
        self.now.text.replace_range(bytes, &text);
        (self.now.anchor, self.now.caret, self.typed_to) = (caret, caret, (text.chars().count() == 1).then_some(caret));
    }

    pub fn undo(&mut self, is_redo: bool) {
        let (from, to) = if is_redo { (&mut self.undone, &mut self.done) } else { (&mut self.done, &mut self.undone) };
        to.extend(from.pop().map(|draft| std::mem::replace(&mut self.now, draft)));
        self.typed_to = None;
    }
}
