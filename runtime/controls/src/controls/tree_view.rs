//! TreeView and TreeViewItem. The tree takes the keys, and each item takes the pointer and keeps the selection.

use footlight_scene::builtins::forms::{TreeView, TreeViewItem};
use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, Object, Result, Scene, Value};

use super::scroll_viewer::bring_into_view;
use super::selector::{ITEMS_PER_PAGE, value_of};
use crate::behaviour::{Behaviour, RoutedEvent, VisualStates};
use crate::context::Cx;
use crate::elements::{is_a, is_within, self_and_ancestors};
use crate::input::{Command, Direction, PointerAction};

const TREE: &str = "Footlight:TreeView";
const ITEM: &str = "Footlight:TreeViewItem";
const HEADER_PARTS: [&str; 2] = ["Header", "PART_Header"];

/// The TreeView or TreeViewItem that an item is directly in.
fn list_of(scene: &Scene, item: Element) -> Option<Element> {
    self_and_ancestors(scene, Some(item)).skip(1).find(|&it| is_a(scene, it, ITEM) || is_a(scene, it, TREE))
}

fn tree_of(scene: &Scene, item: Element) -> Option<Element> {
    self_and_ancestors(scene, Some(item)).find(|&it| is_a(scene, it, TREE))
}

fn selected_in(scene: &Scene, tree: Element) -> Option<Element> {
    scene.as_element(scene.get(tree.into(), TreeView::SELECTED_CONTAINER).ok()??).ok()
}

fn is_expanded(scene: &Scene, item: Element) -> bool {
    scene.get(item.into(), TreeViewItem::IS_EXPANDED).unwrap_or(false)
}

/// The value that a container shows.
fn item_of(scene: &Scene, container: Element) -> Option<Value> {
    let list = list_of(scene, container)?;
    let at = scene.item_containers(list).iter().position(|&own| own == container)?;
    scene.items(list).get(at).cloned()
}

/// Makes a tree's properties tell of a container, and raises `SelectedItemChanged` if they told of another.
fn record_selection(scene: &mut Scene, tree: Element, container: Option<Element>) -> Result<()> {
    let old = scene.get(tree.into(), TreeView::SELECTED_CONTAINER)?;
    let new = container.map(Object::from);
    let item = container.and_then(|container| item_of(scene, container)).unwrap_or_default();
    let value = value_of(scene, tree, &item);
    scene.set_current(tree.into(), TreeView::SELECTED_CONTAINER, new)?;
    scene.set_current(tree.into(), TreeView::SELECTED_ITEM, item)?;
    scene.set_current(tree.into(), TreeView::SELECTED_VALUE, value)?;
    if old == new {
        return Ok(());
    }
    if let Some(old) = old.filter(|&old| scene.exists(old)) {
        scene.set_current(old, ListBoxItem::IS_SELECTED, false)?;
    }
    scene.raise_event(tree.into(), TreeView::SELECTED_ITEM_CHANGED, Args::None)
}

/// Selects nothing, if the selected item has left the tree.
fn drop_stale_selection(scene: &mut Scene, tree: Element) -> Result<()> {
    let has_selection = scene.get(tree.into(), TreeView::SELECTED_CONTAINER)?.is_some();
    if has_selection && !is_within(scene, selected_in(scene, tree), tree) {
        record_selection(scene, tree, None)?;
    }
    Ok(())
}

/// The items that the keys can reach, from the top down.
fn visible_items(scene: &Scene, tree: Element) -> Vec<Element> {
    let mut pending: Vec<_> = scene.item_containers(tree).into_iter().rev().collect();
    let mut items = Vec::new();
    while let Some(item) = pending.pop() {
        if scene.is_shown(item) && scene.is_enabled(item) {
            items.push(item);
            if is_expanded(scene, item) {
                pending.extend(scene.item_containers(item).into_iter().rev());
            }
        }
    }
    items
}

#[derive(Default)]
pub(crate) struct TreeViewBehaviour;

/// Selects an item as the keys do. Returns whether there is one, which was not selected.
fn move_to(cx: &mut Cx<'_>, item: Option<Element>) -> Result<bool> {
    let Some(item) = item.filter(|&item| Some(item) != selected_in(cx.scene, cx.me)) else { return Ok(false) };
    cx.set_part(Some(item), ListBoxItem::IS_SELECTED, true);
    let header = HEADER_PARTS.iter().find_map(|name| cx.scene.as_element(cx.scene.template_part(item, name)?).ok());
    bring_into_view(cx.scene, header.unwrap_or(item))?;
    Ok(true)
}

/// Returns whether that has changed anything.
fn set_expanded(cx: &mut Cx<'_>, item: Element, wanted: bool) -> bool {
    let changes = is_expanded(cx.scene, item) != wanted && !cx.scene.item_containers(item).is_empty();
    if changes {
        cx.set_part(Some(item), TreeViewItem::IS_EXPANDED, wanted);
    }
    changes
}

impl Behaviour for TreeViewBehaviour {
    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        drop_stale_selection(cx.scene, cx.me)
    }

    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        if !cx.is_focused() {
            return Ok(false);
        }
        let items = visible_items(cx.scene, cx.me);
        let selected = selected_in(cx.scene, cx.me);
        let step = match (command, selected) {
            (Command::Move(Direction::RIGHT), Some(item)) => {
                let first = cx.scene.item_containers(item).into_iter().find(|below| items.contains(below));
                return Ok(set_expanded(cx, item, true) || move_to(cx, first)?);
            }
            (Command::Move(Direction::LEFT), Some(item)) => {
                let above = list_of(cx.scene, item).filter(|&list| list != cx.me);
                return Ok(set_expanded(cx, item, false) || move_to(cx, above)?);
            }
            (Command::Press | Command::Enter, Some(item)) => {
                let wanted = !is_expanded(cx.scene, item);
                return Ok(set_expanded(cx, item, wanted));
            }
            (Command::Move(direction @ (Direction::UP | Direction::DOWN)), _) => isize::from(direction.sign),
            (Command::Page(sign), _) => isize::from(sign) * ITEMS_PER_PAGE,
            (Command::ToEnd(sign), _) => isize::from(sign) * items.len() as isize,
            _ => return Ok(false),
        };
        let old = items.iter().position(|&item| Some(item) == selected).map_or(-1, |at| at as isize);
        let new = (old + step).min(items.len() as isize - 1).max(0);
        move_to(cx, items.get(new as usize).copied())
    }
}

#[derive(Default)]
pub(crate) struct TreeViewItemBehaviour {
    expander: Option<Element>,
    /// What that button was last told.
    shown_by_expander: Option<bool>,
    /// These two are as of the last refresh.
    is_expanded: Option<bool>,
    is_selected: bool,
}

impl TreeViewItemBehaviour {
    fn refresh_expansion(&mut self, cx: &mut Cx<'_>, tree: Option<Element>) -> Result<()> {
        let has_items = !cx.scene.item_containers(cx.me).is_empty();
        let is_expanded = cx.flag(TreeViewItem::IS_EXPANDED);
        cx.set(TreeViewItem::HAS_ITEMS, has_items)?;
        // Between a click on the button and its event, the button is ahead of the item.
        if self.shown_by_expander.replace(is_expanded) != Some(is_expanded) {
            cx.set_part(self.expander, ToggleButton::IS_CHECKED, is_expanded);
        }
        cx.scene.go_to_state(cx.me, if has_items { "HasItems" } else { "NoItems" }, true)?;
        cx.scene.go_to_state(cx.me, if is_expanded { "Expanded" } else { "Collapsed" }, true)?;
        if self.is_expanded.replace(is_expanded).is_none_or(|old| old == is_expanded) {
            return Ok(());
        }
        // The selection is never hidden.
        if !is_expanded && is_within(cx.scene, tree.and_then(|tree| selected_in(cx.scene, tree)), cx.me) {
            cx.set(ListBoxItem::IS_SELECTED, true)?;
        }
        cx.raise(if is_expanded { TreeViewItem::EXPANDED } else { TreeViewItem::COLLAPSED })
    }

    fn refresh_selection(&mut self, cx: &mut Cx<'_>, tree: Element) -> Result<()> {
        let is_selected = cx.flag(ListBoxItem::IS_SELECTED);
        let is_recorded = selected_in(cx.scene, tree) == Some(cx.me);
        if is_selected != is_recorded {
            record_selection(cx.scene, tree, is_selected.then_some(cx.me))?;
        } else {
            drop_stale_selection(cx.scene, tree)?;
        }
        if std::mem::replace(&mut self.is_selected, is_selected) != is_selected {
            cx.raise(if is_selected { TreeViewItem::SELECTED } else { TreeViewItem::UNSELECTED })?;
        }
        Ok(())
    }
}

impl Behaviour for TreeViewItemBehaviour {
    fn apply_template(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        self.expander = cx.part(&["ExpanderButton", "Expander"]);
        self.shown_by_expander = None;
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let tree = tree_of(cx.scene, cx.me);
        self.refresh_expansion(cx, tree)?;
        tree.map_or(Ok(()), |tree| self.refresh_selection(cx, tree))
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &RoutedEvent<'_>) -> Result<bool> {
        if let Some(expander) = self.expander.filter(|&it| event.kind == ButtonBase::CLICK && it == event.source) {
            let is_checked = cx.scene.get(expander.into(), ToggleButton::IS_CHECKED);
            cx.set(TreeViewItem::IS_EXPANDED, is_checked.unwrap_or(!cx.flag(TreeViewItem::IS_EXPANDED)))?;
            return Ok(true);
        }
        if let Some(PointerAction::Press(_) | PointerAction::Tap(_)) = event.pointer {
            cx.set(ListBoxItem::IS_SELECTED, true)?;
        }
        if event.kind == Element::MOUSE_DOUBLE_CLICK {
            set_expanded(cx, cx.me, !cx.flag(TreeViewItem::IS_EXPANDED));
        }
        Ok(event.is_part_of_click())
    }

    fn visual_states(&self, _: &Cx<'_>) -> VisualStates {
        VisualStates::default().with_own(if self.is_selected { "Selected" } else { "Unselected" })
    }
}
