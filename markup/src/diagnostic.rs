//! Located errors and warnings.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::Source;

/// How many bytes of a long line are shown on each side of the caret.
const EXCERPT_REACH: usize = 100;
/// The longest message, in bytes: messages quote their input, which can be megabytes.
const MAX_MESSAGE: usize = 400;
/// A file with more problems than this is not worth reading on.
const MAX_DIAGNOSTICS: usize = 1000;

/// Whether a problem stops a file from running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The rest still runs.
    Warning,
    /// Nothing runs.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Error { "error" } else { "warning" })
    }
}

macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident $text:literal $severity:ident,)*) => {
        /// The kind of a problem. Its text is stable.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $($(#[$doc])* $variant,)* }

        impl Code {
            fn describe(self) -> (&'static str, Severity) {
                match self { $(Self::$variant => ($text, Severity::$severity),)* }
            }
        }
    };
}

codes! {
    /// A file cannot be read.
    Unreadable "unreadable-file" Error,
    /// The XML is not well formed.
    MalformedXml "malformed-xml" Error,
    /// A value does not parse, or is out of range.
    InvalidValue "invalid-value" Error,
    /// An element stands where it cannot be used.
    InvalidContent "invalid-content" Error,
    /// Two objects in one scope have the same name or key.
    DuplicateName "duplicate-name" Error,
    /// An animation's target or path does not resolve.
    UnresolvedTarget "unresolved-target" Error,
    /// A shader does not compile.
    InvalidShader "invalid-shader" Error,
    /// A line of a replay does not parse.
    InvalidReplay "invalid-replay" Error,
    /// A script does not parse.
    InvalidScript "invalid-script" Error,
    /// A script has raised an exception. The game runs on.
    ScriptError "script-error" Error,
    /// A line of a pixel test does not parse.
    InvalidTest "invalid-test" Error,
    /// The input is over a limit.
    Limit "limit" Error,
    /// An element that Footlight does not implement.
    UnknownElement "unknown-element" Warning,
    /// A property that Footlight does not implement.
    UnknownProperty "unknown-property" Warning,
    /// A markup extension that Footlight does not implement.
    UnknownExtension "unknown-extension" Warning,
    /// An application's own type has no definition.
    MissingComponent "missing-component" Warning,
    /// No resource has the key.
    MissingResource "missing-resource" Warning,
    /// A file cannot be found, read or decoded.
    MissingAsset "missing-asset" Warning,
    /// No font has the family.
    MissingFont "missing-font" Warning,
    /// No code takes a handler that the markup names.
    MissingHandler "missing-handler" Warning,
    /// A language lacks a message, or its file has a fault.
    MissingText "missing-text" Warning,
    /// A value parses, but not as its author is likely to have meant.
    SuspiciousValue "suspicious-value" Warning,
    /// A recording cannot be written any further.
    RecordingEnded "recording-ended" Warning,
    /// A binding or a setter cannot find what it names, or its value does not fit.
    UnresolvedBinding "unresolved-binding" Warning,
    /// No sound device opens.
    NoSound "no-sound" Warning,
    /// The file of settings is damaged, unreadable or of a newer format.
    UnusableSettings "unusable-settings" Warning,
}

/// A problem at a place in a file. It displays with its source line and a caret.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    code: Code,
    message: String,
    suggestion: Option<String>,
    file: String,
    line: usize,
    column: usize,
    excerpt: String,
    caret: usize,
    traceback: String,
}

impl Diagnostic {
    /// The file, or a description of the string, that has the problem.
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// Whether this is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.0.code.describe().1
    }

    /// A stable name for the kind of problem, such as `unknown-property`.
    pub fn code(&self) -> &str {
        self.0.code.describe().0
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The text around the place, and the byte offset of the place in it.
    #[doc(hidden)]
    pub fn excerpt(&self) -> (&str, usize) {
        (&self.0.excerpt, self.0.caret)
    }

    /// What was probably meant, for a near miss.
    pub fn suggestion(&self) -> Option<&str> {
        self.0.suggestion.as_deref()
    }

    /// The calls that led to a script's exception, in Python's form. Empty for other problems.
    pub fn traceback(&self) -> &str {
        &self.0.traceback
    }

    #[doc(hidden)]
    pub fn with_traceback(mut self, traceback: String) -> Self {
        self.0.traceback = traceback;
        self
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, suggestion, file, line, column, excerpt, caret, .. } = &*self.0;
        write!(f, "{file}:{line}:{column}: ")?;
        let level = if self.severity() == Severity::Error { Level::ERROR } else { Level::WARNING };
        let mut group = annotate_snippets::Group::with_title(level.primary_title(message).id(self.code()));
        let hint = suggestion.as_ref().map(|word| format!("did you mean `{word}`?"));
        if !excerpt.is_empty() {
            let mark = AnnotationKind::Primary.span(*caret..*caret).label(hint.as_deref());
            group = group.element(Snippet::source(excerpt).line_start(*line).annotation(mark));
        }
        f.write_str(&Renderer::plain().render(&[group]))?;
        self.traceback().lines().try_for_each(|line| write!(f, "\n{line}"))
    }
}

/// Why a text is not a value: a message, with a byte offset into that text.
#[derive(Clone, Debug, PartialEq)]
pub struct ValueError {
    /// What is wrong.
    pub message: String,
    /// Where in the text.
    pub offset: usize,
    /// What was probably meant.
    pub suggestion: Option<String>,
}

impl ValueError {
    /// An error at the start of the text.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), offset: 0, suggestion: None }
    }

    /// Moves it to a byte offset.
    pub fn at(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    /// Adds a suggestion, where there is one.
    pub fn suggest(self, suggestion: Option<impl Into<String>>) -> Self {
        Self { suggestion: suggestion.map(Into::into), ..self }
    }

    /// Places it in `source`, where its text began at `offset`.
    pub fn locate(self, code: Code, source: &Source, offset: usize) -> Diagnostic {
        let Self { mut message, suggestion, .. } = self;
        if message.len() > MAX_MESSAGE {
            message.truncate(message.floor_char_boundary(MAX_MESSAGE));
            message.push('…');
        }
        let (line, text, at) = source.line_at(offset + self.offset);
        let start = text.floor_char_boundary(at.saturating_sub(EXCERPT_REACH));
        let excerpt = text[start..text.floor_char_boundary(at + EXCERPT_REACH)].to_owned();
        let file = source.name().to_owned();
        let column = text[..at].chars().count() + 1;
        Diagnostic(Box::new(Details {
            code,
            message,
            suggestion,
            file,
            line,
            column,
            excerpt,
            caret: at - start,
            traceback: String::new(),
        }))
    }
}

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.suggestion.iter().try_for_each(|word| write!(f, "; did you mean `{word}`?"))
    }
}

impl<T: Into<String>> From<T> for ValueError {
    fn from(message: T) -> Self {
        Self::new(message)
    }
}

/// The diagnostics of one run, each once and bounded in number.
#[derive(Clone, Debug, Default)]
pub struct Report {
    list: Vec<Diagnostic>,
    failed: bool,
}

impl Report {
    /// Adds a problem whose text begins at `offset` in `source`.
    pub fn add(&mut self, code: Code, source: &Source, offset: usize, problem: impl Into<ValueError>) {
        let first_error = !self.failed && code.describe().1 == Severity::Error;
        if self.list.len() < MAX_DIAGNOSTICS || first_error {
            self.push(problem.into().locate(code, source, offset));
        }
    }

    /// Adds a diagnostic that is already located.
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let first_error = !self.failed && diagnostic.severity() == Severity::Error;
        self.failed |= first_error;
        if first_error || (self.list.len() < MAX_DIAGNOSTICS && !self.list.contains(&diagnostic)) {
            self.list.push(diagnostic);
        }
    }

    /// Whether any is an error.
    pub fn has_errors(&self) -> bool {
        self.failed
    }

    /// Removes and returns them all, in the order of their places.
    pub fn take(&mut self) -> Vec<Diagnostic> {
        let mut list = std::mem::take(self).list;
        list.sort_by(|a, b| (a.file(), a.line(), a.column()).cmp(&(b.file(), b.line(), b.column())));
        list
    }
}

/// The candidate that `word` most plausibly misspells.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_WORD: usize = 64;
    const MAX_CANDIDATES: usize = 2000;
    if word.len() > MAX_WORD {
        return None;
    }
    let word = word.to_lowercase();
    let reach = (word.chars().count() / 3).clamp(1, 3);
    let plausible = candidates.into_iter().take(MAX_CANDIDATES).filter(|c| c.len().abs_diff(word.len()) <= 2 * reach);
    let scored = plausible.map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate));
    scored.filter(|(distance, _)| *distance <= reach).min().map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagnostic_shows_its_place_line_caret_and_suggestion() {
        let source = Source::new("ship.xaml", "<a>\n  <é Fil='x'/>");
        let found =
            ValueError::new("no such property").suggest(Some("Fill")).locate(Code::UnknownProperty, &source, 10);
        let lines = [
            "ship.xaml:2:6: warning[unknown-property]: no such property",
            "  |",
            "2 |   <é Fil='x'/>",
            "  |      ^ did you mean `Fill`?",
        ];
        assert_eq!(found.to_string(), lines.join("\n"));
    }

    #[test]
    fn an_error_after_a_flood_of_warnings_is_still_reported() {
        let source = Source::new("", " ".repeat(3000));
        let mut report = Report::default();
        for at in 0..2000 {
            report.add(Code::UnknownElement, &source, at, "odd");
        }
        report.add(Code::InvalidValue, &source, 2500, "bad");
        assert!(report.has_errors());
        assert_eq!(report.take().last().map(Diagnostic::message), Some("bad"));
    }

    #[test]
    fn only_near_misses_are_suggested() {
        assert_eq!(nearest("widht", ["Height", "Width"]), Some("Width"));
        assert_eq!(nearest("Banana", ["Height", "Width"]), None);
    }
}
