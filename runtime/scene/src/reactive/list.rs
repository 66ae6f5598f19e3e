//! The elements that show an ItemsControl's items. An item keeps its element for as long as it is in the list.

use rustc_hash::FxHashMap;

use super::{Notice, Pass};
use crate::builtins::*;
use crate::registry::TypeId;
use crate::store::{NONE, flag};
use crate::{Element, Object, Scene, Value};

#[derive(Default)]
pub(super) struct List {
    recipe: Recipe,
    panel: Option<Object>,
    entries: Vec<Entry>,
}

/// All that decides how items are shown. A change builds them anew.
#[derive(Default, PartialEq)]
struct Recipe {
    control: Option<Object>,
    /// `ItemsPanel`, `ItemTemplate`, `ItemContainerStyle` and `DisplayMemberPath`.
    values: [Value; 4],
}

struct Entry {
    item: Object,
    /// The item itself, where that is an element that needs no container.
    element: Object,
    template: Option<u32>,
}

impl Scene {
    /// A list's items, whether they are written within it or come from its source.
    pub fn items(&self, control: Element) -> Vec<Value> {
        let (pass, exists) = (&mut Pass::default(), self.exists(control.0));
        let items = if exists { self.items_of(control.0.index, pass) } else { Vec::new() };
        items.into_iter().map(|item| self.unbox(item.into(), pass).value).collect()
    }

    /// The elements that show a list's items, in order.
    pub fn item_containers(&self, control: Element) -> Vec<Element> {
        let presenter = self.store.find(control.0).and_then(|_| self.list_presenter(control.0.index));
        let entries = presenter
            .and_then(|presenter| self.notes(presenter)?.list.as_ref())
            .into_iter()
            .flat_map(|list| &list.entries);
        entries.map(|entry| Element(entry.element)).collect()
    }

    fn list_presenter(&self, control: u32) -> Option<u32> {
        self.notes(control)?.lister.filter(|&presenter| self.exists(presenter)).map(|presenter| presenter.index)
    }

    fn items_of(&self, control: u32, pass: &mut Pass) -> Vec<Object> {
        let source = self.read_watched(control, ItemsControl::ITEMS_SOURCE.id, pass);
        let items = match self.unbox(source, pass).value {
            Value::Null => self.read_watched(control, ItemsControl::ITEMS.id, pass),
            source => source,
        };
        items.objects().iter().copied().filter(|&item| self.exists(item)).collect()
    }

    /// The job of an ItemsPresenter, or of a panel that is its own host.
    pub(super) fn update_list(&mut self, index: u32, pass: &mut Pass) {
        pass.read(self, index, Internal::PLACE.id);
        let is_panel = self.registry.is_a(self.store[index].ty, Panel::ID);
        // `IsItemsHost` says nothing new on the root of an ItemsPanelTemplate.
        let is_built_panel = self
            .instance(index)
            .is_some_and(|it| self.store.find(it.parent).is_some_and(|it| it.ty == ItemsPresenter::ID));
        let is_host = !is_panel || self.read(index, Panel::IS_ITEMS_HOST) && !is_built_panel;
        let control = self
            .templated_parent_of(index)
            .filter(|&it| is_host && self.registry.is_a(self.store[it].ty, ItemsControl::ID));
        let Some(control) = control else { return };
        self.notes_mut(control).lister = Some(self.store.handle(index));
        let properties = [
            ItemsControl::ITEMS_PANEL.id,
            ItemsControl::ITEM_TEMPLATE.id,
            ItemsControl::ITEM_CONTAINER_STYLE.id,
            ItemsControl::DISPLAY_MEMBER_PATH.id,
        ];
        let recipe = Recipe {
            control: Some(self.store.handle(control)),
            values: properties.map(|it| self.read_watched(control, it, pass)),
        };

        let mut list = self.notes_mut(index).list.take().unwrap_or_default();
        if list.recipe != recipe || list.panel.is_none_or(|panel| !self.exists(panel)) {
            std::mem::take(&mut list.entries).into_iter().for_each(|entry| self.drop_entry(entry));
            list.panel
                .filter(|&panel| !is_panel && self.exists(panel))
                .into_iter()
                .for_each(|panel| self.discard(panel.index));
            list.panel = if is_panel { Some(self.store.handle(index)) } else { self.new_panel(index, &recipe) };
            list.recipe = recipe;
        }
        if let Some(panel) = list.panel {
            self.match_entries(control, panel.index, &mut list, pass);
        }
        self.notes_mut(index).list = Some(list);
        self.reactions.notices.push_back(Notice::Listed(Element(self.store.handle(control))));
    }

    fn new_panel(&mut self, presenter: u32, recipe: &Recipe) -> Option<Object> {
        let template = self.live(&recipe.values[0]).next();
        let panel = match template {
            Some(template) => self.expand(template, presenter, presenter, None)?,
            None => self.allocate(StackPanel::ID, None),
        };
        self.place(presenter, panel.index);
        Some(panel)
    }

    fn match_entries(&mut self, control: u32, panel: u32, list: &mut List, pass: &mut Pass) {
        let mut old: FxHashMap<Object, Vec<Entry>> = FxHashMap::default();
        let order: Vec<_> = list.entries.iter().map(|entry| entry.item).collect();
        list.entries.drain(..).rev().for_each(|entry| old.entry(entry.item).or_default().push(entry));
        let [_, named_template, ..] = &list.recipe.values;
        let items = self.items_of(control, pass);
        let (template, more) = (self.live(named_template).next(), items.len().saturating_sub(order.len()));
        template.into_iter().for_each(|template| self.check_weight(template, panel, more));
        for item in items {
            let value = self.unbox(item.into(), pass).value;
            let template = self.live(named_template).next().or_else(|| self.template_for(&value, control, pass));
            let entry = match old.get_mut(&item).and_then(Vec::pop) {
                Some(entry) if entry.template == template && self.exists(entry.element) => Some(entry),
                other => {
                    other.into_iter().for_each(|entry| self.drop_entry(entry));
                    self.new_entry(control, panel, item, &value, template, &list.recipe, pass)
                }
            };
            if let Some(entry) = entry.as_ref().filter(|entry| entry.element != item) {
                let element = entry.element.index;
                if self.instance(element).is_some_and(|it| it.template.is_none())
                    && self.bound(element, ContentControl::CONTENT.id).is_none()
                {
                    self.write(element, ContentControl::CONTENT.id, Some(value.clone()));
                }
                self.show_item(element, value);
            }
            list.entries.extend(entry);
        }
        order.iter().filter_map(|item| old.remove(item)).flatten().for_each(|entry| self.drop_entry(entry));

        let (parent, nodes) =
            (self.store[panel].link, list.entries.iter().map(|entry| self.store[entry.element.index].link));
        let nodes: Vec<_> = nodes.collect();
        let in_place = self.nodes.children(parent).zip(&nodes).take_while(|(child, node)| child == *node).count();
        for &node in &nodes[in_place..] {
            match self.nodes.visual(node).parent {
                NONE => self.place(panel, self.nodes.node(node).object),
                own if own == parent => {
                    self.damage_node(node);
                    self.nodes.detach(node);
                    self.link(parent, node, None);
                }
                _ => {}
            }
        }
    }

    /// The type of element that a list puts around each item, if it always has one.
    fn container_type(&self, control: u32) -> Option<TypeId> {
        let pairs =
            [(ComboBox::ID, ComboBoxItem::ID), (Selector::ID, ListBoxItem::ID), (StatusBar::ID, StatusBarItem::ID)];
        pairs
            .into_iter()
            .find(|&(list, _)| self.registry.is_a(self.store[control].ty, list))
            .map(|(_, container)| container)
    }

    #[allow(clippy::too_many_arguments)]
    fn new_entry(
        &mut self,
        control: u32,
        panel: u32,
        item: Object,
        value: &Value,
        template: Option<u32>,
        recipe: &Recipe,
        pass: &mut Pass,
    ) -> Option<Entry> {
        let ([.., style, path], container) = (&recipe.values, self.container_type(control));
        let record = &self.store[item.index];
        let bare: &[TypeId] = match container {
            None => &[Element::ID],
            Some(StatusBarItem::ID) => &[StatusBarItem::ID, Separator::ID],
            Some(_) => &[ListBoxItem::ID],
        };
        let is_own_container = record.has(flag::ELEMENT) && bare.iter().any(|&ty| self.registry.is_a(record.ty, ty));
        let element = match template {
            _ if is_own_container => self.lodge(item.index, control, panel, pass).then_some(item)?,
            Some(template) if container.is_none() && *style == Value::Null => {
                self.expand(template, panel, control, Some(value.clone()))?
            }
            _ => {
                self.check_room(2).map_err(|error| self.fault_with(control, &error)).ok()?;
                let element = self.allocate(container.unwrap_or(ContentPresenter::ID), None);
                self.adopt_instance(element.index, control, None, Some(value.clone()));
                self.notes_mut(element.index).supplied.push(ContentControl::CONTENT.id);
                self.write(
                    element.index,
                    ContentControl::CONTENT_TEMPLATE.id,
                    template.map(|it| self.store.handle(it).into()),
                );
                if template.is_none() && *path != Value::from("") {
                    let binding = self.allocate(Binding::ID, None);
                    self.write(binding.index, Binding::PATH.id, Some(path.clone()));
                    self.install_binding(element.index, ContentControl::CONTENT.id, binding);
                }
                element
            }
        };
        if *style != Value::Null && self.store[element.index].local(Element::STYLE.id).is_none() {
            self.write(element.index, Element::STYLE.id, Some(style.clone()));
        }
        Some(Entry { item, element, template })
    }

    fn drop_entry(&mut self, Entry { item, element, .. }: Entry) {
        match self.exists(element) {
            false => {}
            true if element == item => self.evict(element.index),
            true => self.discard(element.index),
        }
    }
}
