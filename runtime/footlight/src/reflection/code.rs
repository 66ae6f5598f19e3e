//! The code that markup names, and the problems in that code.

use footlight_markup::{Code, ValueError};
use footlight_scene::code_behind::{self, Request};

use super::Source;
use crate::Diagnostic;

/// A place in markup that asks something of the game's code.
#[derive(Clone, Debug)]
pub struct Mention(pub(super) code_behind::Mention);

/// What a [`Mention`] asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MentionKind {
    /// To run the file that an `<x:Code Source=..>` names.
    File,
    /// To run the text within an `<x:Code>`.
    Inline,
    /// To have a handler of this name.
    Handler,
}

impl Mention {
    /// What it asks.
    pub fn kind(&self) -> MentionKind {
        match self.0.request {
            Request::File => MentionKind::File,
            Request::Inline => MentionKind::Inline,
            Request::Handler => MentionKind::Handler,
        }
    }

    /// The path, the code or the name.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The markup.
    pub fn source(&self) -> &Source {
        &self.0.source
    }

    /// The byte of the markup at which the text starts.
    pub fn offset(&self) -> usize {
        self.0.offset
    }
}

/// Something that is wrong with a game's code, before it has been given a place.
#[derive(Clone, Debug)]
#[must_use]
pub struct Problem {
    kind: ProblemKind,
    error: ValueError,
    traceback: String,
}

/// What sort a [`Problem`] is, which decides its diagnostic's code and severity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The error `invalid-script`: the code does not parse.
    Syntax,
    /// The error `script-error`: the code has raised an exception.
    Exception,
    /// The warning `missing-asset`: a file of code cannot be read.
    MissingFile,
    /// The warning `missing-handler`: markup names a handler that the code lacks.
    MissingHandler,
}

impl Problem {
    /// A problem with a message of one line.
    pub fn new(kind: ProblemKind, message: impl Into<String>) -> Self {
        Self { kind, error: ValueError::new(message), traceback: String::new() }
    }

    /// Adds the word that may have been meant.
    pub fn suggest(self, word: Option<impl Into<String>>) -> Self {
        Self { error: self.error.suggest(word), ..self }
    }

    /// Adds the lines that say which calls led to it.
    pub fn traceback(self, traceback: String) -> Self {
        Self { traceback, ..self }
    }

    /// Places it at a byte of a text.
    pub fn at(self, source: &Source, offset: usize) -> Diagnostic {
        let code = match self.kind {
            ProblemKind::Syntax => Code::InvalidScript,
            ProblemKind::Exception => Code::ScriptError,
            ProblemKind::MissingFile => Code::MissingAsset,
            ProblemKind::MissingHandler => Code::MissingHandler,
        };
        let offset = source.text().floor_char_boundary(offset);
        self.error.locate(code, source, offset).with_traceback(self.traceback)
    }
}
