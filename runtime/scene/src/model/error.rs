//! The one error type of the API.

use std::fmt;

use footlight_markup::{Diagnostic, Severity, ValueError};

/// A result whose error is Footlight's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. It displays as a message for the author.
pub struct Error(Box<Cause>);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
    Located(Vec<Diagnostic>),
    #[error("the object has been removed")]
    Stale,
    #[error("{0}")]
    Message(String),
}

impl Error {
    /// An error of the game's own, to end the run with.
    pub fn new(message: impl fmt::Display) -> Self {
        Self(Box::new(Cause::Message(message.to_string())))
    }

    pub(crate) fn stale() -> Self {
        Self(Box::new(Cause::Stale))
    }

    /// Whether a handle was used after its object had been removed.
    pub fn is_stale(&self) -> bool {
        matches!(*self.0, Cause::Stale)
    }

    /// The places in files that caused it, with any warnings found on the way. Empty for other errors.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        if let Cause::Located(list) = &*self.0 { list } else { &[] }
    }

    pub(crate) fn first_located(&self) -> Option<&Diagnostic> {
        self.diagnostics().iter().find(|found| found.severity() == Severity::Error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

// A `main` that returns an error prints it with `Debug`, and that should read well too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<Vec<Diagnostic>> for Error {
    fn from(list: Vec<Diagnostic>) -> Self {
        Self(Box::new(Cause::Located(list)))
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic].into()
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}

#[doc(hidden)]
impl From<ValueError> for Error {
    fn from(error: ValueError) -> Self {
        Self::new(error)
    }
}
