//! Controls that bring their properties into agreement within the call that sets one of them.

use footlight_scene::builtins::*;
use footlight_scene::{EventKind, Notice, Object, PropertyId, Result, Scene};
use rustc_hash::FxHashSet;

use crate::Controls;

/// The properties that others follow, or that are corrected to fit others.
const SETTLED: [PropertyId; 12] = [
    PropertyId::of(RangeBase::MINIMUM),
    PropertyId::of(RangeBase::MAXIMUM),
    PropertyId::of(RangeBase::VALUE),
    PropertyId::of(ToggleButton::IS_CHECKED),
    PropertyId::of(Selector::SELECTED_INDEX),
    PropertyId::of(Selector::SELECTED_ITEM),
    PropertyId::of(Selector::SELECTED_VALUE),
    PropertyId::of(ListBoxItem::IS_SELECTED),
    PropertyId::of(TextBox::TEXT),
    PropertyId::of(TextBox::SELECTION_START),
    PropertyId::of(TextBox::SELECTION_LENGTH),
    PropertyId::of(TextBox::SELECTED_TEXT),
];

/// What lasts from a setter until the game's code has returned.
#[derive(Default)]
pub(crate) struct Settling {
    /// Whether a setter is running.
    pub is_active: bool,
    /// New controls that have no handler yet. One that is added later must not hear of their first values.
    being_built: FxHashSet<Object>,
    /// Lists that have been asked to select an item which the same code may be about to add.
    pub postponed: Vec<Object>,
}

impl Settling {
    pub fn is_being_built(&self, control: Object) -> bool {
        self.being_built.contains(&control)
    }
}

impl Controls {
    /// Whether a control must hear of a change of this property before the setter returns.
    pub fn settles_at_once(property: PropertyId) -> bool {
        SETTLED.contains(&property)
    }

    /// As [`notice`](Self::notice), while the game's code is still running.
    pub fn notice_early(&mut self, scene: &mut Scene, notice: Notice) -> Result<()> {
        if let Notice::Created(object) = notice {
            self.shared.settling.being_built.insert(object);
        }
        self.shared.settling.is_active = true;
        let outcome = self.notice(scene, notice);
        self.shared.settling.is_active = false;
        outcome
    }

    /// Has a new control raise events from now on, because it has a handler for one.
    #[inline]
    pub fn expect_events(&mut self, scene: &Scene, control: Object, kind: EventKind) {
        self.shared.settling.being_built.remove(&control);
        if kind == ChildWindow::CLOSING {
            self.shared.child_windows.guard(scene, control);
        }
    }

    /// Does what had to wait until the game's code returned.
    #[inline]
    pub fn finish_settling(&mut self, scene: &mut Scene) -> Result<()> {
        while let Some(list) = self.shared.settling.postponed.pop() {
            self.refresh(scene, list)?;
        }
        if !self.shared.settling.being_built.is_empty() {
            self.shared.settling.being_built.clear();
        }
        Ok(())
    }
}
