//! Opening and closing a `ChildWindow`.

use crate::{Context, Element, Result};

/// # Dialogs
impl Context {
    /// Opens a `ChildWindow`, and clears its `DialogResult`. One that has no parent is shown over the whole page.
    pub fn show_dialog(&mut self, window: Element) -> Result<()> {
        self.settle_controls()?;
        let state = &mut *self.0;
        state.controls.show_window(&mut state.scene, window)
    }

    /// Closes a `ChildWindow`, unless a handler of its `Closing` cancels that. It can be shown again.
    pub fn close_dialog(&mut self, window: Element) -> Result<()> {
        let state = &mut *self.0;
        state.controls.close_window(&mut state.scene, window)
    }
}
