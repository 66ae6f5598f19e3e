//! Expander. The button in its template sets `IsExpanded`.

use footlight_scene::Result;
use footlight_scene::builtins::Expander;

use crate::behaviour::{Behaviour, VisualStates};
use crate::context::Cx;

#[derive(Default)]
pub(crate) struct ExpanderBehaviour {
    /// As of the last refresh.
    is_expanded: Option<bool>,
}

impl Behaviour for ExpanderBehaviour {
    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let is_expanded = cx.flag(Expander::IS_EXPANDED);
        match self.is_expanded.replace(is_expanded) {
            Some(false) if is_expanded => cx.raise(Expander::EXPANDED),
            Some(true) if !is_expanded => cx.raise(Expander::COLLAPSED),
            _ => Ok(()),
        }
    }

    fn visual_states(&self, cx: &Cx<'_>) -> VisualStates {
        VisualStates::default().with_own(if cx.flag(Expander::IS_EXPANDED) { "Expanded" } else { "Collapsed" })
    }
}
