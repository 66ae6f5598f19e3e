//! ListBoxItem and ComboBoxItem. Their list handles their input.

use footlight_scene::builtins::ListBoxItem;

use crate::behaviour::{Behaviour, VisualStates};
use crate::context::Cx;

#[derive(Default)]
pub(crate) struct ListBoxItemBehaviour;

impl Behaviour for ListBoxItemBehaviour {
    fn visual_states(&self, cx: &Cx<'_>) -> VisualStates {
        VisualStates::default().with_own(if cx.flag(ListBoxItem::IS_SELECTED) { "Selected" } else { "Unselected" })
    }
}
