//! A limit on walks over objects that can be shared.

use std::cell::Cell;

/// Bounds a walk over objects that can be shared. Forty groups that each hold the previous one twice
/// would otherwise never end.
pub(crate) struct Budget {
    visits: Cell<usize>,
    depth: Cell<usize>,
}

impl Budget {
    /// Sharing may expand a walk to this many visits more than there are objects.
    const SPARE_VISITS: usize = 100_000;

    pub fn new(objects: usize) -> Self {
        Self { visits: Cell::new(objects + Self::SPARE_VISITS), depth: Cell::new(footlight_markup::MAX_DEPTH) }
    }

    /// Runs one visit, unless the budget is spent.
    pub fn visit<T>(&self, visit: impl FnOnce() -> T) -> Option<T> {
        self.visits.set(self.visits.get().checked_sub(1)?);
        self.depth.set(self.depth.get().checked_sub(1)?);
        let result = visit();
        self.depth.set(self.depth.get() + 1);
        Some(result)
    }

    /// Counts work that is not a visit, and says whether it was affordable.
    pub fn spend(&self, visits: usize) -> bool {
        let left = self.visits.get().checked_sub(visits);
        self.visits.set(left.unwrap_or(0));
        left.is_some()
    }
}
