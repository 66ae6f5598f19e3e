//! ComboBox.

use footlight_scene::builtins::*;
use footlight_scene::{Element, Object, Property, PropertyId, Result, Scene, Value};

use super::selector::{Selection, item_index_of, move_selection, select};
use crate::axis::Axis;
use crate::behaviour::{Behaviour, RoutedEvent};
use crate::context::Cx;
use crate::elements::{bounds_of, self_and_ancestors, size_of};
use crate::input::{Command, PointerAction, Press};

/// Closes the open ComboBox, which has the focus, on a press anywhere else.
pub(crate) fn close_drop_down_outside(scene: &mut Scene, press: Press) -> Result<()> {
    if let Some(focus) = scene.focused()
        && scene.get(focus.into(), ComboBox::IS_DROP_DOWN_OPEN).unwrap_or(false)
        && !press.is_within(scene, focus)
    {
        scene.set_current(focus.into(), ComboBox::IS_DROP_DOWN_OPEN, false)?;
    }
    Ok(())
}

#[derive(Default)]
pub(crate) struct ComboBoxBehaviour {
    selection: Selection,
    /// `IsDropDownOpen` as of the last refresh.
    is_open: bool,
    /// `SelectedIndex` when the list was opened, which Escape goes back to.
    index_before_opening: i32,
    popup: Option<Element>,
    selection_box: Option<Element>,
}

/// What the closed box can show of some content. An element cannot be in two places, so it shows that one's text.
fn displayable(scene: &Scene, content: Value) -> Value {
    let Some(element) = content.to::<Option<Object>>().flatten().and_then(|it| scene.as_element(it).ok()) else {
        return content;
    };
    let mut pending = vec![element];
    while let Some(next) = pending.pop() {
        if let Ok(text) = scene.get(next.into(), TextBlock::TEXT) {
            return text.into();
        }
        pending.splice(0..0, scene.children(next).into_iter().flatten());
    }
    Value::Null
}

fn set_open(cx: &mut Cx<'_>, is_open: bool) -> Result<()> {
    cx.set(ComboBox::IS_DROP_DOWN_OPEN, is_open)
}

impl ComboBoxBehaviour {
    fn update_selection_box(&self, cx: &mut Cx<'_>) -> Result<()> {
        let of_selected = |property: Property<Value>| {
            let container = self.selection.container();
            container.and_then(|it| cx.scene.get(it.into(), property).ok()).unwrap_or_default()
        };
        let template = of_selected(PropertyId::of(ContentControl::CONTENT_TEMPLATE).typed());
        let content = displayable(cx.scene, of_selected(ContentControl::CONTENT));
        cx.set(ComboBox::SELECTION_BOX_ITEM, content.clone())?;
        cx.set_part(self.selection_box, ContentControl::CONTENT_TEMPLATE, template);
        cx.set_part(self.selection_box, ContentControl::CONTENT, content);
        Ok(())
    }

    /// Puts the list below the box, or above it where there is more room.
    fn place_popup(&self, cx: &mut Cx<'_>) {
        let Some(list) = self.popup.and_then(|popup| cx.scene.children(popup).ok()?.next()) else { return };
        let Some(bounds) = bounds_of(cx.scene, cx.me, None) else { return };
        let own_height = size_of(cx.scene, cx.me).height;
        let list_height = size_of(cx.scene, list).height;
        let room_below = cx.scene.viewport().height - bounds.bottom();
        let is_above = list_height * bounds.height / own_height > room_below && bounds.y > room_below;
        cx.set_part(self.popup, Popup::VERTICAL_OFFSET, if is_above { -list_height - own_height } else { 0.0 });
    }

    fn is_from_popup(&self, cx: &Cx<'_>, source: Object) -> bool {
        self_and_ancestors(cx.scene, cx.scene.as_element(source).ok()).any(|it| Some(it) == self.popup)
    }
}

impl Behaviour for ComboBoxBehaviour {
    fn apply_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.popup = cx.part(&["Popup", "PART_Popup"]);
        self.selection_box = cx.part(&["ContentPresenter"]);
        self.is_open = false;
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.selection.refresh(cx)?;
        self.update_selection_box(cx)?;
        if self.is_open != cx.flag(ComboBox::IS_DROP_DOWN_OPEN) {
            self.is_open = !self.is_open;
            cx.set_part(self.popup, Popup::IS_OPEN, self.is_open);
            if self.is_open {
                self.index_before_opening = cx.get(Selector::SELECTED_INDEX)?;
                self.place_popup(cx);
                self.selection.scroll_own_viewer(cx)?;
            }
            cx.raise(if self.is_open { ComboBox::DROP_DOWN_OPENED } else { ComboBox::DROP_DOWN_CLOSED })?;
        }
        Ok(())
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        if event.kind == Element::LOST_FOCUS && event.source == cx.me {
            set_open(cx, false)?;
        }
        // A template may have a button of its own for the box.
        if event.kind == ButtonBase::CLICK && !self.is_from_popup(cx, event.source) {
            set_open(cx, !self.is_open)?;
            return Ok(true);
        }
        let Some(action) = event.pointer.filter(|it| it.is_part_of_click()) else { return Ok(false) };
        match (action, item_index_of(cx, event.source)) {
            (PointerAction::Release | PointerAction::Tap(_), Some(index)) => {
                select(cx, index)?;
                set_open(cx, false)?;
            }
            (PointerAction::Press(_) | PointerAction::Tap(_), _) if !self.is_from_popup(cx, event.source) => {
                set_open(cx, !self.is_open)?;
            }
            _ => {}
        }
        Ok(true)
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        match command {
            _ if !cx.is_focused() => return Ok(false),
            Command::Press | Command::Enter => set_open(cx, !self.is_open)?,
            Command::Cancel if self.is_open => {
                cx.set(Selector::SELECTED_INDEX, self.index_before_opening)?;
                set_open(cx, false)?;
            }
            _ => {
                // A closed box leaves up and down to the menu around it.
                let axis = if self.is_open { Axis::Vertical } else { Axis::Horizontal };
                return Ok(move_selection(cx, command, axis)?.is_some() || self.is_open);
            }
        }
        Ok(true)
    }
}
