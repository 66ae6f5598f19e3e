//! Problems that are found while a game runs, placed in the markup that they come from.

use std::cell::RefCell;
use std::rc::Rc;

use footlight_markup::{Code, Diagnostic, Report, Source, ValueError};
use rustc_hash::FxHashSet;

use super::{Error, Model, ObjectId, Origin};

/// Why something that markup names cannot be used.
#[derive(Clone, Debug)]
pub(crate) enum Problem {
    /// It belongs where the thing was named.
    Named(Code, Rc<str>),
    /// It lies within the file.
    Within(Diagnostic),
}

impl Problem {
    pub fn new(code: Code, message: String) -> Self {
        Self::Named(code, message.into())
    }

    pub fn message(&self) -> &str {
        match self {
            Self::Named(_, message) => message,
            Self::Within(diagnostic) => diagnostic.message(),
        }
    }

    pub fn locate(&self, source: &Source, offset: usize) -> Diagnostic {
        match self {
            Self::Named(code, message) => ValueError::new(&**message).locate(*code, source, offset),
            Self::Within(diagnostic) => diagnostic.clone(),
        }
    }

    pub fn report(&self, report: &mut Report, source: &Source, offset: usize) {
        report.push(self.locate(source, offset));
    }
}

/// Warnings that wait for the host. Each is given once, however many particles share its cause.
#[derive(Default)]
pub(crate) struct Warnings {
    state: RefCell<(Vec<Diagnostic>, FxHashSet<Said>)>,
    /// The messages that no longer apply, because code has declared their property.
    answered: FxHashSet<String>,
}

/// A message with its line, column and file.
type Said = (String, usize, usize, String);

impl Warnings {
    /// Beyond this many, a game that makes up new markup all the time would only fill memory.
    const MAX: usize = 2000;

    pub fn add(&self, warning: Diagnostic) {
        let (waiting, seen) = &mut *self.state.borrow_mut();
        if seen.len() < Self::MAX
            && !self.answered.contains(warning.message())
            && seen.insert((warning.message().to_owned(), warning.line(), warning.column(), warning.file().to_owned()))
        {
            waiting.push(warning);
        }
    }

    /// Takes back the waiting warnings that a type or a converter has no definition, now that it has one.
    pub fn withdraw_missing(&mut self, name: &str) {
        let subjects = [format!("the type `{name}`"), format!("the converter `{name}`")];
        let is_answered = |it: &Diagnostic| subjects.iter().any(|subject| it.message().contains(subject));
        self.state.get_mut().0.retain(|it| it.code() != "missing-component" || !is_answered(it));
    }

    /// Takes back the warnings that a property has no definition, and gives no more of them.
    pub fn note_declared(&mut self, name: &str) {
        let message = format!("the property `{name}` has no definition");
        self.state.get_mut().0.retain(|it| it.message() != message);
        self.answered.insert(message);
    }

    /// Has each warning be given again if it still applies.
    pub fn forget(&mut self) {
        self.state.get_mut().1.clear();
    }

    fn has_said(&self, message: &str) -> bool {
        self.state.borrow().1.iter().any(|(said, ..)| said == message)
    }

    pub fn take(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.state.get_mut().0)
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::new(problem.message())
    }
}

/// A problem at the place where an object was written, if it came from markup.
pub(crate) fn locate(origin: Option<&Origin>, code: Code, problem: ValueError) -> Diagnostic {
    match origin {
        Some(origin) => problem.at(0).locate(code, &origin.source, origin.offset as usize),
        None => problem.at(0).locate(code, &Source::new("<set from code>", ""), 0),
    }
}

impl Model {
    /// Warns of a problem with something that an object names, unless loading has already.
    pub fn warn_of(&self, id: ObjectId, name: &str, problem: &Problem) {
        if !self.warnings.has_said(problem.message()) {
            self.warnings.add(match self.store[id].origin() {
                Some(origin) => problem.locate(&origin.source, origin.offset as usize),
                None => problem.locate(&Source::new("<set from code>", name), 0),
            });
        }
    }

    /// An error at the place where the object was written, if it came from markup.
    pub fn error_at(&self, id: ObjectId, code: Code, problem: impl Into<ValueError>) -> Error {
        match self.store[id].origin() {
            Some(origin) => problem.into().at(0).locate(code, &origin.source, origin.offset as usize).into(),
            None => problem.into().into(),
        }
    }
}
