//! The exceptions of a run, counted by their places.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use footlight::Diagnostic;

/// How many different messages are shown for one line.
const MAX_SHOWN: usize = 3;

/// Counts the exceptions that scripts raise. A clone is the same log, so it can be read after the game has ended.
///
/// Its `Display` has a line for each place whose errors were more than were shown, and is empty if there is none.
#[derive(Clone, Debug, Default)]
pub struct ErrorLog(Rc<RefCell<BTreeMap<(String, usize), Place>>>);

#[derive(Debug, Default)]
struct Place {
    count: usize,
    shown: Vec<String>,
}

impl ErrorLog {
    /// An empty log, for [`ScriptOptions::error_log`](crate::ScriptOptions::error_log).
    pub fn new() -> Self {
        Self::default()
    }

    /// How many exceptions have been raised and not caught.
    pub fn count(&self) -> usize {
        self.0.borrow().values().map(|place| place.count).sum()
    }

    /// Counts an error, and says whether it is to be shown.
    pub(crate) fn add(&self, error: &Diagnostic) -> bool {
        let mut places = self.0.borrow_mut();
        let place = places.entry((error.file().to_owned(), error.line())).or_default();
        place.count += 1;
        if place.shown.iter().any(|shown| shown == error.message()) {
            return true;
        }
        let has_room = place.shown.len() < MAX_SHOWN;
        if has_room {
            place.shown.push(error.message().to_owned());
        }
        has_room
    }

    /// Has errors be shown again, because the scripts have changed.
    pub(crate) fn forget_shown(&self) {
        for place in self.0.borrow_mut().values_mut() {
            place.shown.clear();
        }
    }
}

impl fmt::Display for ErrorLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((file, line), place) in &*self.0.borrow() {
            if place.count > place.shown.len().max(1) {
                writeln!(f, "{file}:{line}: note: this line raised {} times", place.count)?;
            }
        }
        Ok(())
    }
}
