//! Building a template into the tree, within the limits, and a control's use of one.

use std::rc::Rc;

use footlight_markup::{Code, MAX_DEPTH, MAX_OBJECTS};

use super::source::read_watched;
use super::{JobKind, JobRun, Notice};
use super::{Reactions, Reactor};
use crate::load::Compiled;
use crate::model::builtins::*;
use crate::model::{Element, Model, Object, ObjectFlags, ObjectId, PropertyFlags, Result, Value};

/// What is known of the root of something that the runtime has built.
pub(super) struct Instance {
    /// The control or presenter that it was built for.
    pub parent: Object,
    /// `None` for a container or a text, which come from no template.
    pub template: Option<(Object, Rc<Compiled>)>,
    /// The data that it shows. `None` for a control's looks.
    pub item: Option<Value>,
}

impl Reactor<'_> {
    pub(super) fn instance(&self, id: ObjectId) -> Option<&Instance> {
        self.state(id)?.instance.as_deref()
    }

    pub(super) fn item_of(&self, id: ObjectId) -> Option<&Value> {
        self.instance(id)?.item.as_ref()
    }

    /// Whether it is the root of a control's template.
    pub(super) fn is_template_root(&self, id: ObjectId) -> bool {
        self.instance(id).is_some_and(|instance| instance.item.is_none())
    }

    pub(super) fn apply_template(&mut self, id: ObjectId, run: &mut JobRun) {
        let value = read_watched(self.model, id, Control::TEMPLATE.id, run);
        let wanted = self.model.live(&value).next();
        let old = self.reactions.template_root(self.model, id);
        let applied = old.and_then(|root| Some(self.instance(root)?.template.as_ref()?.0));
        if applied == wanted.map(|template| self.model.store.handle(template)) {
            return;
        }
        if let Some(root) = old {
            self.discard(root);
        }
        let root = wanted.and_then(|template| self.expand(template, id, id, None));
        if let Some(root) = root {
            self.place(id, root.id);
        }
        self.state_mut(id).shown = root;
        self.model.store[id].flags.set(ObjectFlags::TEMPLATED, root.is_some());
        self.model.invalidate(self.model.node(id), PropertyFlags::LAYOUT | PropertyFlags::PAINT);
        self.schedule(id, JobKind::Style);
        self.reactions.notices.push_back(Notice::Templated(Element(self.model.store.handle(id))));
    }

    /// Builds a template that is to go within `host`, for a control or for an item.
    pub(super) fn expand(
        &mut self,
        template: ObjectId,
        host: ObjectId,
        parent: ObjectId,
        item: Option<Value>,
    ) -> Option<Object> {
        let deferred_content = self.state(template)?.deferred_content.clone()?;
        let outer = self.model.logical_holders(host).filter_map(|holder| self.instance(holder));
        // A list within a list's item has the same template as that list, and is no cycle.
        let mut outer = outer.take_while(|instance| item.is_some() || instance.item.is_none());
        let is_same =
            |instance: &Instance| instance.template.as_ref().is_some_and(|(_, own)| Rc::ptr_eq(own, &deferred_content));
        let is_cycle = outer.any(|instance| is_same(instance) && instance.item == item);
        drop(outer);
        if is_cycle {
            self.record_error(template, Code::InvalidContent, "the template is used within itself, without end");
        } else if self.model.holders(host).count() + deferred_content.height > MAX_DEPTH {
            self.record_error(template, Code::Limit, format!("templates nest elements more than {MAX_DEPTH} deep"));
        } else {
            // On the first use, all who hold the template are about to use it.
            let is_first = self.state_mut(template).expanded_size.is_none();
            self.check_expansion(
                template,
                host,
                if is_first { self.model.store.owners(template).count().max(1) } else { 1 },
            );
        }
        // After one such error, building more would only take the memory that it was meant to save.
        if self.reactions.errors.has_errors() {
            return None;
        }
        let root =
            self.build_deferred(template, Some(host)).map_err(|error| self.record_error_at(template, &error)).ok()?;
        self.adopt_instance(root.id, parent, Some((self.model.store.handle(template), deferred_content)), item);
        Some(root)
    }

    pub(super) fn adopt_instance(
        &mut self,
        root: ObjectId,
        parent: ObjectId,
        template: Option<(Object, Rc<Compiled>)>,
        item: Option<Value>,
    ) {
        if template.as_ref().is_some_and(|(template, _)| self.model.store[template.id].ty != ItemsPanelTemplate::ID) {
            self.model.set_templated_parent(root, parent);
        }
        let parent = self.model.store.handle(parent);
        self.state_mut(root).instance =
            Some(Box::new(Instance { parent, template, item: item.as_ref().map(|_| Value::Null) }));
        if let Some(item) = item {
            self.show_item(root, item);
        }
    }

    /// Gives an instance other data to show.
    pub(super) fn show_item(&mut self, root: ObjectId, item: Value) {
        if self.item_of(root).is_none_or(|old| *old == item) {
            return;
        } else if let Some(instance) = &mut self.state_mut(root).instance {
            instance.item = Some(item.clone());
        }
        if self.active_binding(root, Element::DATA_CONTEXT.id).is_some() {
            self.schedule(root, JobKind::Binding(Element::DATA_CONTEXT.id));
        } else {
            let is_element = self.model.live(&item).any(|object| self.model.store[object].has(ObjectFlags::ELEMENT));
            self.model.write(
                root,
                Element::DATA_CONTEXT.id,
                Some(item).filter(|item| *item != Value::Null && !is_element),
            );
        }
    }

    /// Records an error if some uses of a template would make too many objects.
    pub(super) fn check_expansion(&mut self, template: ObjectId, host: ObjectId, uses: usize) {
        if self.expanded_size(template, host, 0).saturating_mul(uses).saturating_add(self.model.store.len())
            > MAX_OBJECTS
        {
            self.record_error(template, Code::Limit, format!("the scene would have more than {MAX_OBJECTS} objects"));
        }
    }

    /// About how many objects one use of a template or style comes to, with the templates that it uses in turn.
    fn expanded_size(&mut self, id: ObjectId, host: ObjectId, depth: usize) -> usize {
        let is_style = self.model.store[id].ty == Style::ID;
        if depth > MAX_DEPTH || !(is_style || self.model.registry.is_a(self.model.store[id].ty, FrameworkTemplate::ID))
        {
            return 0;
        } else if let Some(size) = self.state_mut(id).expanded_size {
            return size;
        }
        self.state_mut(id).expanded_size = Some(0);
        let deferred_content = self.state_mut(id).deferred_content.clone();
        let named =
            deferred_content.iter().flat_map(|deferred_content| &deferred_content.uses).filter_map(|(key, count)| {
                let value =
                    self.model.authored_resource([id].into_iter().chain(self.model.logical_holders(host)), key)?;
                Some((self.model.live(value).next()?, *count))
            });
        let setters = self
            .model
            .read_objects(id, Style::SETTERS)
            .flat_map(|setter| self.model.read_objects(setter, Setter::VALUE));
        let parts: Vec<_> =
            named.chain(setters.chain(self.model.read_objects(id, Style::BASED_ON)).map(|part| (part, 1))).collect();
        let size = parts.into_iter().fold(
            deferred_content.map_or(0, |deferred_content| deferred_content.objects),
            |total, (part, count)| {
                total.saturating_add(self.expanded_size(part, host, depth + 1).saturating_mul(count))
            },
        );
        *self.state_mut(id).expanded_size.insert(size)
    }

    /// Makes an element that has no parent the last child of another.
    pub(super) fn place(&mut self, parent: ObjectId, child: ObjectId) {
        let node = self.model.node(child);
        self.model.link(self.model.node(parent), node, None);
        self.model.mark_placed(node);
    }

    /// Frees what the runtime has built, but not the content that it was showing for others.
    pub(super) fn discard(&mut self, root: ObjectId) {
        let top = self.model.node(root);
        let mut pending = vec![self.model.node(root)];
        let mut presented = Vec::new();
        while let Some(node) = pending.pop() {
            let host = self.model.logical_parent(self.model.tree[node].object);
            match host.is_some_and(|host| self.model.tree.ancestry(self.model.node(host)).all(|above| above != top)) {
                true => presented.push(node),
                false => pending.extend(self.model.tree.children(node)),
            }
        }
        if presented.into_iter().chain([top]).try_for_each(|node| self.model.unlink(node)).is_ok() {
            self.free(root);
        }
    }

    /// Builds a skin's visual for an entity, as the last child of `parent`. Each is freed with the other.
    pub fn spawn_entity(&mut self, skin: Object, name: &str, parent: Element, data: Object) -> Result<Element> {
        self.model.check_applies(skin, Skin::VISUALS.id)?;
        let visuals = || self.model.read_objects(skin.id, Skin::VISUALS);
        let visual =
            visuals().filter(|&visual| self.model.read_text(visual, Visual::TYPE) == name).last().ok_or_else(|| {
                let near =
                    footlight_markup::nearest(name, visuals().map(|visual| self.model.read_text(visual, Visual::TYPE)));
                let error = footlight_markup::ValueError::new(format!("the skin has no visual of the type `{name}`"));
                self.model.error_at(skin.id, Code::UnresolvedTarget, error.suggest(near))
            })?;
        self.model.store.get(parent.0)?;
        let root = Element(self.build_deferred(visual, Some(parent.0.id))?);
        self.model.write(root.0.id, Element::DATA_CONTEXT.id, Some(data.into()));
        self.state_mut(data.id).entity_visual = Some(root.0);
        self.insert(parent, root, None).inspect_err(|_| self.free(root.0.id)).map(|()| root)
    }
}

impl Reactions {
    /// The root of a control's template.
    pub fn template_root(&self, model: &Model, control: ObjectId) -> Option<ObjectId> {
        let root = model.store[control].has(ObjectFlags::TEMPLATED).then(|| self.state(control))??.shown?;
        model.exists(root).then_some(root.id)
    }
}
