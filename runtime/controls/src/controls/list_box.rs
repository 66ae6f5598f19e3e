//! ListBox.

use footlight_scene::builtins::{ListBox, ListBoxItem};
use footlight_scene::{Element, Result, Value};

use super::selector::{Selection, index_after, is_selected, item_index_of, move_selection, select, selects_several};
use crate::axis::Axis;
use crate::behaviour::{Behaviour, RoutedEvent};
use crate::context::Cx;
use crate::elements::bounds_of;
use crate::input::{Command, PointerAction};

#[derive(Default)]
pub(crate) struct ListBoxBehaviour {
    selection: Selection,
    /// The index that a range which is taken with Shift starts from.
    anchor: usize,
}

impl ListBoxBehaviour {
    /// Acts on a click or a key for one item of a list that selects several. That item takes the focus.
    fn choose(&mut self, cx: &mut Cx<'_>, index: usize, is_press: bool) -> Result<()> {
        let containers = cx.scene.item_containers(cx.me);
        let Some(&chosen) = containers.get(index) else { return Ok(()) };
        let is_extended = cx.get(ListBox::SELECTION_MODE)? == Value::Keyword("Extended");
        let takes_range = is_extended && cx.scene.keyboard().is_shift_down();
        if !takes_range {
            self.anchor = index;
        }
        if takes_range || (is_extended && !cx.scene.keyboard().is_ctrl_down()) {
            let range = self.anchor.min(index)..=self.anchor.max(index);
            for (at, &container) in containers.iter().enumerate() {
                cx.set_part(Some(container), ListBoxItem::IS_SELECTED, range.contains(&at));
            }
        } else if is_press {
            cx.set_part(Some(chosen), ListBoxItem::IS_SELECTED, !is_selected(cx.scene, chosen));
        }
        cx.scene.focus(Some(chosen))
    }

    fn command_for_several(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        let focused = cx.scene.item_containers(cx.me).iter().position(|&it| cx.scene.focused() == Some(it));
        if focused.is_none() && !cx.is_focused() {
            return Ok(false);
        }
        if let (Command::Press, Some(index)) = (command, focused) {
            return self.choose(cx, index, true).map(|()| true);
        }
        let old = focused.map_or(-1, |index| index as isize);
        let axis = item_axis(cx);
        match index_after(cx, old, command, axis) {
            Some(new) if new != old => self.choose(cx, new as usize, false).map(|()| true),
            _ => Ok(false),
        }
    }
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
            if selects_several(cx) { self.choose(cx, index, true) } else { select(cx, index) }?;
        }
        Ok(event.is_part_of_click())
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        if selects_several(cx) {
            return self.command_for_several(cx, command);
        } else if !cx.is_focused() {
            return Ok(false);
        }
        let axis = item_axis(cx);
        Ok(move_selection(cx, command, axis)? == Some(true))
    }
}
