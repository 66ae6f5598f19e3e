//! The selection that ListBox, ComboBox and TabControl share.

use footlight_scene::builtins::*;
use footlight_scene::{Element, Error, Object, Result, Scene, Value, Visibility};

use super::scroll_viewer::bring_into_view;
use crate::axis::Axis;
use crate::context::{Cx, Shared};
use crate::elements::{is_a, self_and_ancestors};
use crate::input::Command;

/// How many items Page Up and Page Down pass.
pub(super) const ITEMS_PER_PAGE: isize = 8;

/// The Selector that an item's container is in, unless that knows already whether the item is selected.
///
/// A refresh visits every item, so one for each of many items that have changed together would be quadratic.
pub(crate) fn outdated_selector_of(scene: &Scene, shared: &Shared, container: Object) -> Option<Element> {
    let container = scene.as_element(container).ok()?;
    let list = self_and_ancestors(scene, Some(container)).find(|&it| is_a(scene, it, "Selector"))?;
    let is_listed = shared.selected_in.get(&container.into()) == Some(&list);
    (is_listed != is_selected(scene, container)).then_some(list)
}

/// Scrolls a list to show one of its items, or an item's container.
pub fn scroll_into_view(scene: &mut Scene, list: Element, item: &Value) -> Result<()> {
    scene.update_layout();
    let containers = scene.item_containers(list);
    let index = scene.items(list).iter().position(|own| own == item);
    let index = index.or_else(|| containers.iter().position(|&own| Value::from(Object::from(own)) == *item));
    match index.and_then(|index| containers.get(index)) {
        Some(&container) => bring_into_view(scene, container),
        None => Err(Error::new(format!("the list has no item `{item}`"))),
    }
}

/// What `SelectedValuePath` leads to from an item. Null if it leads nowhere.
pub(super) fn value_of(scene: &mut Scene, list: Element, item: &Value) -> Value {
    match (scene.get(list.into(), Selector::SELECTED_VALUE_PATH).unwrap_or_default(), item) {
        (path, _) if path.is_empty() => item.clone(),
        (path, &Value::Object(object)) => scene.get_path(object, &path).unwrap_or_default(),
        _ => Value::Null,
    }
}

#[derive(Clone, PartialEq)]
struct Selected {
    /// -1 for none.
    index: i32,
    item: Value,
    value: Value,
    container: Option<Element>,
}

impl Selected {
    const NONE: Self = Self { index: -1, item: Value::Null, value: Value::Null, container: None };
}

#[derive(Default)]
pub(super) struct Selection {
    /// As of the last refresh. `None` before there are items.
    current: Option<Selected>,
    /// The containers of all the selected items, of which a ListBox may have several.
    all: Vec<Element>,
}

/// Whether a list lets several items be selected.
pub(super) fn selects_several(cx: &Cx<'_>) -> bool {
    cx.get(ListBox::SELECTION_MODE).is_ok_and(|mode| mode != Value::Keyword("Single"))
}

pub(super) fn is_selected(scene: &Scene, container: Element) -> bool {
    scene.get(container.into(), ListBoxItem::IS_SELECTED).unwrap_or(false)
}

impl Selection {
    pub fn container(&self) -> Option<Element> {
        self.current.as_ref()?.container
    }

    /// The index that is asked for by whichever of the selection's properties, `IsSelected` and the items changed.
    fn requested_index(&self, cx: &mut Cx<'_>, items: &[Value], containers: &[Element]) -> Result<Option<usize>> {
        let old = self.current.clone().unwrap_or(Selected::NONE);
        let index = cx.get(Selector::SELECTED_INDEX)?;
        if index != old.index {
            return Ok(usize::try_from(index).ok().filter(|&index| index < items.len()));
        }
        let item = cx.get(Selector::SELECTED_ITEM)?;
        if item != old.item {
            return Ok(items.iter().position(|own| *own == item));
        }
        let value = cx.get(Selector::SELECTED_VALUE)?;
        if value != old.value {
            // Markup gives text, whatever the type of the field.
            let text = value.to_string();
            let is_wanted = |own: Value| own == value || (!matches!(own, Value::Object(_)) && own.to_string() == text);
            return Ok(items
                .iter()
                .position(|item| value != Value::Null && is_wanted(value_of(cx.scene, cx.me, item))));
        }
        let is_selected = |it: Element| is_selected(cx.scene, it);
        if let Some(index) = containers.iter().position(|&it| is_selected(it) && Some(it) != old.container) {
            return Ok(Some(index));
        }
        Ok(match containers.iter().position(|&it| Some(it) == old.container) {
            Some(index) if items.get(index) == Some(&item) => is_selected(containers[index]).then_some(index),
            _ => items.iter().position(|own| *own == item && item != Value::Null),
        })
    }

    /// Whether a property has been set, since the last refresh, to something other than no selection.
    fn asks_for_an_item(&self, cx: &Cx<'_>) -> Result<bool> {
        let old = self.current.clone().unwrap_or(Selected::NONE);
        Ok(![old.index, -1].contains(&cx.get(Selector::SELECTED_INDEX)?)
            || ![old.item, Value::Null].contains(&cx.get(Selector::SELECTED_ITEM)?)
            || ![old.value, Value::Null].contains(&cx.get(Selector::SELECTED_VALUE)?))
    }

    /// Whether the properties that tell of one item are as the last refresh left them.
    fn is_as_left(&self, cx: &Cx<'_>) -> Result<bool> {
        let old = self.current.as_ref().unwrap_or(&Selected::NONE);
        Ok(cx.get(Selector::SELECTED_INDEX)? == old.index
            && cx.get(Selector::SELECTED_ITEM)? == old.item
            && cx.get(Selector::SELECTED_VALUE)? == old.value)
    }

    /// Keeps `SelectedItems` up to date, and says whether that has changed.
    fn list_selected(&mut self, cx: &mut Cx<'_>, items: Vec<Value>, containers: Vec<Element>) -> Result<bool> {
        let selected = containers.into_iter().zip(items).filter(|&(container, _)| is_selected(cx.scene, container));
        let (all, items): (Vec<_>, Vec<_>) = selected.unzip();
        if all == self.all {
            return Ok(false);
        }
        for old in std::mem::replace(&mut self.all, all) {
            if cx.shared.selected_in.get(&old.into()) == Some(&cx.me) {
                cx.shared.selected_in.remove(&old.into());
            }
        }
        cx.shared.selected_in.extend(self.all.iter().map(|&container| (container.into(), cx.me)));
        if cx.is("ListBox") {
            let boxed = items.into_iter().map(|item| cx.scene.box_value(item)).collect::<Result<Vec<_>>>()?;
            cx.set(ListBox::SELECTED_ITEMS, boxed)?;
        }
        Ok(true)
    }

    /// Makes the properties that tell the selection agree, and raises `SelectionChanged`.
    pub fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let items = cx.scene.items(cx.me);
        let containers = cx.scene.item_containers(cx.me);
        // A selection that is made before the items arrive waits for them.
        if items.len() != containers.len() || self.current.is_none() && items.is_empty() {
            return Ok(());
        }
        let keeps_others = selects_several(cx) && self.is_as_left(cx)?;
        let index = match keeps_others {
            true => containers.iter().position(|&it| is_selected(cx.scene, it)),
            false => self.requested_index(cx, &items, &containers)?,
        };
        let new = match index {
            Some(at) => {
                let item = items[at].clone();
                Selected {
                    index: at as i32,
                    value: value_of(cx.scene, cx.me, &item),
                    item,
                    container: Some(containers[at]),
                }
            }
            None if cx.shared.settling.is_active && self.asks_for_an_item(cx)? => {
                cx.shared.settling.postponed.push(cx.me.into());
                return Ok(());
            }
            None => Selected::NONE,
        };
        cx.set(Selector::SELECTED_INDEX, new.index)?;
        cx.set(Selector::SELECTED_ITEM, new.item.clone())?;
        cx.set(Selector::SELECTED_VALUE, new.value.clone())?;
        for &container in containers.iter().filter(|_| !keeps_others) {
            cx.set_part(Some(container), ListBoxItem::IS_SELECTED, Some(container) == new.container);
        }
        let has_other_items = self.list_selected(cx, items, containers)?;
        match self.current.replace(new.clone()) {
            Some(old) if old.item == new.item && !has_other_items => Ok(()),
            Some(_) if keeps_others => cx.raise(Selector::SELECTION_CHANGED),
            Some(_) => {
                self.bring_into_view(cx)?;
                cx.raise(Selector::SELECTION_CHANGED)
            }
            None => self.scroll_own_viewer(cx),
        }
    }

    /// Scrolls the nearest viewer to the selected item.
    fn bring_into_view(&self, cx: &mut Cx<'_>) -> Result<()> {
        match self.container() {
            Some(container) if cx.scene.exists(container.into()) => bring_into_view(cx.scene, container),
            _ => Ok(()),
        }
    }

    /// Scrolls to the selected item, unless the list has no viewer of its own and that would scroll the page.
    pub fn scroll_own_viewer(&self, cx: &mut Cx<'_>) -> Result<()> {
        let mut route = self_and_ancestors(cx.scene, self.container()).take_while(|&it| it != cx.me);
        let has_own_viewer = route.any(|it| is_a(cx.scene, it, "ScrollViewer"));
        drop(route);
        if has_own_viewer { self.bring_into_view(cx) } else { Ok(()) }
    }
}

pub(super) fn select(cx: &mut Cx<'_>, index: usize) -> Result<()> {
    cx.set(Selector::SELECTED_INDEX, index as i32)
}

/// The index of the item that an event comes from.
pub(super) fn item_index_of(cx: &Cx<'_>, source: Object) -> Option<usize> {
    let route = self_and_ancestors(cx.scene, cx.scene.as_element(source).ok());
    let route: Vec<_> = route.take_while(|&it| it != cx.me).collect();
    cx.scene.item_containers(cx.me).iter().position(|it| route.contains(it))
}

/// Where a command leads from an index, in a list whose items run along `axis`, past those that are disabled or hidden.
/// `None` if the command is not one that moves.
pub(super) fn index_after(cx: &Cx<'_>, old: isize, command: Command, axis: Axis) -> Option<isize> {
    let containers = cx.scene.item_containers(cx.me);
    let count = containers.len() as isize;
    let step = match command {
        Command::Move(direction) if direction.axis == axis => isize::from(direction.sign),
        Command::Page(sign) => isize::from(sign) * ITEMS_PER_PAGE,
        Command::ToEnd(sign) => isize::from(sign) * count,
        _ => return None,
    };
    let goal = (old + step).min(count - 1).max(0);
    let mut onwards = (0..count).filter_map(|past| usize::try_from(goal + past * step.signum()).ok());
    let can_be_chosen = |it: Element| {
        cx.scene.is_enabled(it)
            && cx.scene.get(it.into(), Element::VISIBILITY).is_ok_and(|it| it == Visibility::Visible)
    };
    let new = onwards.find(|&index| containers.get(index).copied().is_some_and(can_be_chosen));
    Some(new.map_or(old, |index| index as isize))
}

/// Returns whether the selection moved, or `None` if the command is not one that moves it.
pub(super) fn move_selection(cx: &mut Cx<'_>, command: Command, axis: Axis) -> Result<Option<bool>> {
    let old = cx.get(Selector::SELECTED_INDEX)? as isize;
    match index_after(cx, old, command, axis) {
        Some(new) if new != old => select(cx, new as usize).map(|()| Some(true)),
        other => Ok(other.map(|_| false)),
    }
}
