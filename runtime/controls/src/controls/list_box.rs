//! ListBox.

use footlight_scene::{Element, Result};

use super::selector::{Selection, item_index_of, move_selection, select};
use crate::axis::Axis;
use crate::behaviour::{Behaviour, RoutedEvent};
use crate::context::Cx;
use crate::elements::bounds_of;
use crate::input::{Command, PointerAction};

#[derive(Default)]
pub(crate) struct ListBoxBehaviour {
    selection: Selection,
}

/// The axis that the items run along, going by where the first two are.
fn item_axis(cx: &mut Cx<'_>) -> Axis {
    let containers = cx.scene.item_containers(cx.me);
    match [0, 1].map(|index| bounds_of(cx.scene, *containers.get(index)?, None)) {
        [Some(first), Some(second)] if second.y < first.bottom() - 1.0 => Axis::Horizontal,
        _ => Axis::Vertical,
    }
}

impl Behaviour for ListBoxBehaviour {
    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.selection.refresh(cx)
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        if event.kind == Element::LOADED {
            self.selection.scroll_own_viewer(cx)?;
        }
        if let Some(PointerAction::Press(_) | PointerAction::Tap(_)) = event.pointer
            && let Some(index) = item_index_of(cx, event.source)
        {
            select(cx, index)?;
        }
        Ok(event.is_part_of_click())
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        if !cx.is_focused() {
            return Ok(false);
        }
        let axis = item_axis(cx);
        Ok(move_selection(cx, command, axis)? == Some(true))
    }
}
