//! The elements that show an ItemsControl's items. An item keeps its element for as long as it is in the list.

use rustc_hash::FxHashMap;

use super::source::{read_watched, unbox};
use super::{JobRun, Notice};
use super::{Reactions, Reactor};
use crate::model::builtins::*;
use crate::model::{Element, Model, Object, ObjectFlags, ObjectId, Property, PropertyId, TypeId, Value, ValueSource};

#[derive(Default)]
pub(super) struct List {
    settings: ListSettings,
    panel: Option<Object>,
    entries: Vec<Entry>,
}

/// All that decides how items are shown. A change builds them anew.
#[derive(Default, PartialEq)]
struct ListSettings {
    control: Option<Object>,
    /// `ItemsPanel`, `ItemTemplate`, `ItemContainerStyle` and `DisplayMemberPath`.
    values: [Value; 4],
}

struct Entry {
    item: Object,
    /// The item itself, where that is an element that needs no container.
    element: Object,
    template: Option<ObjectId>,
}

impl Reactor<'_> {
    /// The job of an ItemsPresenter, or of a panel that is its own host.
    pub(super) fn update_list(&mut self, id: ObjectId, run: &mut JobRun) {
        run.depend_on(self.model, id, Internal::PLACE.id);
        let is_panel = self.model.registry.is_a(self.model.store[id].ty, Panel::ID);
        // `IsItemsHost` says nothing new on the root of an ItemsPanelTemplate.
        let is_built_panel = self
            .instance(id)
            .is_some_and(|it| self.model.store.find(it.parent).is_some_and(|it| it.ty == ItemsPresenter::ID));
        let is_host = !is_panel || self.model.read(id, Panel::IS_ITEMS_HOST) && !is_built_panel;
        let control = self
            .model
            .templated_parent(id)
            .filter(|&it| is_host && self.model.registry.is_a(self.model.store[it].ty, ItemsControl::ID));
        let Some(control) = control else { return };
        self.state_mut(control).items_presenter = Some(self.model.store.handle(id));
        let properties = [
            ItemsControl::ITEMS_PANEL.id,
            ItemsControl::ITEM_TEMPLATE.id,
            ItemsControl::ITEM_CONTAINER_STYLE.id,
            ItemsControl::DISPLAY_MEMBER_PATH.id,
        ];
        let settings = ListSettings {
            control: Some(self.model.store.handle(control)),
            values: properties.map(|it| read_watched(self.model, control, it, run)),
        };

        let mut list = self.state_mut(id).list.take().unwrap_or_default();
        if list.settings != settings || list.panel.is_none_or(|panel| !self.model.exists(panel)) {
            for entry in std::mem::take(&mut list.entries) {
                self.drop_entry(entry);
            }
            if let Some(panel) = list.panel.filter(|&panel| !is_panel && self.model.exists(panel)) {
                self.discard(panel.id);
            }
            list.panel = if is_panel { Some(self.model.store.handle(id)) } else { self.new_panel(id, &settings) };
            list.settings = settings;
        }
        if let Some(panel) = list.panel {
            self.match_entries(control, panel.id, &mut list, run);
        }
        self.state_mut(id).list = Some(list);
        self.reactions.notices.push_back(Notice::Listed(Element(self.model.store.handle(control))));
    }

    fn new_panel(&mut self, presenter: ObjectId, settings: &ListSettings) -> Option<Object> {
        let template = self.model.live(&settings.values[0]).next();
        let panel = match template {
            Some(template) => self.expand(template, presenter, presenter, None)?,
            None => self.allocate(StackPanel::ID, None),
        };
        self.place(presenter, panel.id);
        Some(panel)
    }

    fn match_entries(&mut self, control: ObjectId, panel: ObjectId, list: &mut List, run: &mut JobRun) {
        let mut old: FxHashMap<Object, Vec<Entry>> = FxHashMap::default();
        let order: Vec<_> = list.entries.iter().map(|entry| entry.item).collect();
        for entry in list.entries.drain(..).rev() {
            old.entry(entry.item).or_default().push(entry);
        }
        let [_, named_template, ..] = &list.settings.values;
        let items = items_of(self.model, control, run);
        let template = self.model.live(named_template).next();
        let more = items.len().saturating_sub(order.len());
        if let Some(template) = template {
            self.check_expansion(template, panel, more);
        }
        for item in items {
            let value = unbox(self.model, item.into(), run).value;
            let template = self.model.live(named_template).next().or_else(|| self.template_for(&value, control, run));
            let entry = match old.get_mut(&item).and_then(Vec::pop) {
                Some(entry) if entry.template == template && self.model.exists(entry.element) => Some(entry),
                other => {
                    if let Some(entry) = other {
                        self.drop_entry(entry);
                    }
                    self.new_entry(control, panel, item, &value, template, &list.settings, run)
                }
            };
            if let Some(entry) = entry.as_ref().filter(|entry| entry.element != item) {
                let element = entry.element.id;
                if self.instance(element).is_some_and(|it| it.template.is_none()) {
                    self.fill_container(element, &value);
                }
                self.show_item(element, value);
            }
            list.entries.extend(entry);
        }
        for entry in order.iter().filter_map(|item| old.remove(item)).flatten() {
            self.drop_entry(entry);
        }

        let parent = self.model.node(panel);
        let nodes = list.entries.iter().map(|entry| self.model.node(entry.element.id));
        let nodes: Vec<_> = nodes.collect();
        let in_place = self.model.tree.children(parent).zip(&nodes).take_while(|(child, node)| child == *node).count();
        for &node in &nodes[in_place..] {
            match self.model.tree[node].parent {
                None => self.place(panel, self.model.tree[node].object),
                Some(own) if own == parent => {
                    _ = self.model.unlink(node);
                    self.model.link(parent, node, None);
                }
                _ => {}
            }
        }
    }

    /// The type of element that a list puts around each item, if it always has one.
    fn container_type(&self, control: ObjectId) -> Option<TypeId> {
        let pairs = [
            (ComboBox::ID, ComboBoxItem::ID),
            (TabControl::ID, TabItem::ID),
            (Selector::ID, ListBoxItem::ID),
            (StatusBar::ID, StatusBarItem::ID),
            (TreeView::ID, TreeViewItem::ID),
            (TreeViewItem::ID, TreeViewItem::ID),
        ];
        pairs
            .into_iter()
            .find(|&(list, _)| self.model.registry.is_a(self.model.store[control].ty, list))
            .map(|(_, container)| container)
    }

    #[allow(clippy::too_many_arguments)]
    fn new_entry(
        &mut self,
        control: ObjectId,
        panel: ObjectId,
        item: Object,
        value: &Value,
        template: Option<ObjectId>,
        settings: &ListSettings,
        run: &mut JobRun,
    ) -> Option<Entry> {
        let [.., style, path] = &settings.values;
        let container = self.container_type(control);
        let record = &self.model.store[item.id];
        let bare: &[TypeId] = match container {
            None => &[Element::ID],
            Some(StatusBarItem::ID) => &[StatusBarItem::ID, Separator::ID],
            Some(TabItem::ID) => &[TabItem::ID],
            Some(TreeViewItem::ID) => &[TreeViewItem::ID],
            Some(_) => &[ListBoxItem::ID],
        };
        let is_own_container =
            record.has(ObjectFlags::ELEMENT) && bare.iter().any(|&ty| self.model.registry.is_a(record.ty, ty));
        let element = match template {
            _ if is_own_container => self.attach_content(item.id, control, panel, run).then_some(item)?,
            Some(template) if container.is_none() && *style == Value::Null => {
                self.expand(template, panel, control, Some(value.clone()))?
            }
            _ => {
                self.model.check_room(2).map_err(|error| self.record_error_at(control, &error)).ok()?;
                let element = self.allocate(container.unwrap_or(ContentPresenter::ID), None);
                self.adopt_instance(element.id, control, None, Some(value.clone()));
                let (label, label_template) = match container {
                    Some(TabItem::ID | TreeViewItem::ID) => {
                        (HeaderedContentControl::HEADER.id, HeaderedContentControl::HEADER_TEMPLATE.id)
                    }
                    _ => (ContentControl::CONTENT.id, ContentControl::CONTENT_TEMPLATE.id),
                };
                self.model.write(element.id, label_template, template.map(|it| self.model.store.handle(it).into()));
                if container == Some(TreeViewItem::ID) {
                    self.pass_down(element.id, template, settings);
                }
                if template.is_none() && *path != Value::from("") {
                    let binding = self.allocate(Binding::ID, None);
                    self.model.write(binding.id, Binding::PATH.id, Some(path.clone()));
                    self.install_binding(element.id, label, binding);
                }
                element
            }
        };
        if *style != Value::Null && self.model.store[element.id].local(Element::STYLE.id).is_none() {
            self.model.write(element.id, Element::STYLE.id, Some(style.clone()));
        }
        Some(Entry { item, element, template })
    }

    /// Gives a container its item, in each property that shows that and that no binding fills.
    fn fill_container(&mut self, container: ObjectId, item: &Value) {
        let is_element = self.model.live(item).any(|object| self.model.store[object].has(ObjectFlags::ELEMENT));
        let properties: &[PropertyId] = match self.model.store[container].ty {
            TreeViewItem::ID => &[HeaderedContentControl::HEADER.id],
            TabItem::ID if !is_element => &[HeaderedContentControl::HEADER.id, ContentControl::CONTENT.id],
            _ => &[ContentControl::CONTENT.id],
        };
        for &property in properties {
            if self.active_binding(container, property).is_none()
                && self.binding_from_style(container, property).is_none()
            {
                self.model.add_source(container, property, ValueSource::Style);
                self.model.write(container, property, Some(item.clone()));
            }
        }
    }

    /// Has a new TreeViewItem show the items below it as its list does, unless its template says otherwise.
    fn pass_down(&mut self, container: ObjectId, template: Option<ObjectId>, settings: &ListSettings) {
        let [_, item_template, style, path] = settings.values.clone();
        let given = |property: Property<Option<Object>>| self.model.local(template?, property.id);
        let values = [
            (ItemsControl::ITEM_TEMPLATE.id, given(HierarchicalDataTemplate::ITEM_TEMPLATE).unwrap_or(item_template)),
            (
                ItemsControl::ITEM_CONTAINER_STYLE.id,
                given(HierarchicalDataTemplate::ITEM_CONTAINER_STYLE).unwrap_or(style),
            ),
            (ItemsControl::DISPLAY_MEMBER_PATH.id, path),
        ];
        if let Some(Value::Object(binding)) = given(HierarchicalDataTemplate::ITEMS_SOURCE) {
            self.install_binding(container, ItemsControl::ITEMS_SOURCE.id, binding);
        }
        for (property, value) in values.into_iter().filter(|(_, value)| *value != Value::Null) {
            self.model.write(container, property, Some(value));
        }
    }

    fn drop_entry(&mut self, Entry { item, element, .. }: Entry) {
        match self.model.exists(element) {
            false => {}
            true if element == item => self.detach_content(element.id),
            true => self.discard(element.id),
        }
    }
}

/// A list's items, whether they are written within it or come from its source.
pub(crate) fn item_values(model: &Model, control: ObjectId) -> Vec<Value> {
    let run = &mut JobRun::default();
    items_of(model, control, run).into_iter().map(|item| unbox(model, item.into(), run).value).collect()
}

pub(super) fn items_of(model: &Model, control: ObjectId, run: &mut JobRun) -> Vec<Object> {
    let source = read_watched(model, control, ItemsControl::ITEMS_SOURCE.id, run);
    let items = match unbox(model, source, run).value {
        Value::Null => read_watched(model, control, ItemsControl::ITEMS.id, run),
        source => source,
    };
    items.objects().iter().copied().filter(|&item| model.exists(item)).collect()
}

impl Reactions {
    /// The elements that show a list's items, in order.
    pub fn item_containers(&self, model: &Model, control: ObjectId) -> Vec<Element> {
        let presenter =
            self.state(control).and_then(|state| state.items_presenter).filter(|&presenter| model.exists(presenter));
        let list = presenter.and_then(|presenter| self.state(presenter.id)?.list.as_ref());
        list.iter().flat_map(|list| &list.entries).map(|entry| Element(entry.element)).collect()
    }
}
