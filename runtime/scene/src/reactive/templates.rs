//! Building a template into the tree, within the limits, and a control's use of one.

use std::rc::Rc;

use footlight_markup::{Code, MAX_DEPTH, MAX_OBJECTS};

use super::{Duty, Notice, Pass};
use crate::builtins::*;
use crate::loader::Compiled;
use crate::registry::Traits;
use crate::store::flag;
use crate::{Element, Object, Result, Scene, Value};

/// What is known of the root of something that the runtime has built.
pub(super) struct Instance {
    /// The control or presenter that it was built for.
    pub parent: Object,
    /// `None` for a container or a text, which come from no template.
    pub template: Option<(Object, Rc<Compiled>)>,
    /// The data that it shows. `None` for a control's looks.
    pub item: Option<Value>,
}

impl Scene {
    pub(super) fn instance(&self, index: u32) -> Option<&Instance> {
        self.notes(index)?.instance.as_deref()
    }

    pub(super) fn item_of(&self, index: u32) -> Option<&Value> {
        self.instance(index)?.item.as_ref()
    }

    /// Whether it is the root of a control's template.
    pub(super) fn is_template_root(&self, index: u32) -> bool {
        self.instance(index).is_some_and(|instance| instance.item.is_none())
    }

    pub(super) fn template_root_of(&self, index: u32) -> Option<u32> {
        let root = self.notes(index).filter(|_| self.store[index].has(flag::TEMPLATED))?.shown?;
        self.exists(root).then_some(root.index)
    }

    pub(super) fn templated_parent_of(&self, index: u32) -> Option<u32> {
        let mut instances = self.logical_holders(index).filter_map(|holder| self.instance(holder));
        let is_looks = |instance: &&Instance| {
            instance.template.as_ref().is_some_and(|(template, _)| {
                self.store.find(*template).is_none_or(|it| it.ty != ItemsPanelTemplate::ID)
            })
        };
        instances
            .find(is_looks)
            .map(|instance| instance.parent)
            .filter(|&parent| self.exists(parent))
            .map(|parent| parent.index)
    }

    /// The control whose template an object is part of.
    pub fn templated_parent(&self, object: Object) -> Option<Element> {
        self.store.find(object)?;
        self.templated_parent_of(object.index).map(|parent| Element(self.store.handle(parent)))
    }

    /// The object that has a name in a control's template.
    pub fn template_part(&self, control: Element, name: &str) -> Option<Object> {
        self.store.find(control.0)?;
        self.find_name(self.store.handle(self.template_root_of(control.0.index)?), name).ok()?
    }

    pub(super) fn apply_template(&mut self, index: u32, pass: &mut Pass) {
        let value = self.read_watched(index, Control::TEMPLATE.id, pass);
        let (wanted, old) = (self.live(&value).next(), self.template_root_of(index));
        let applied = old.and_then(|root| Some(self.instance(root)?.template.as_ref()?.0));
        if applied == wanted.map(|template| self.store.handle(template)) {
            return;
        }
        old.into_iter().for_each(|root| self.discard(root));
        let root = wanted.and_then(|template| self.expand(template, index, index, None));
        root.into_iter().for_each(|root| self.place(index, root.index));
        self.notes_mut(index).shown = root;
        let record = &mut self.store[index];
        record.flags = record.flags & !flag::TEMPLATED | if root.is_some() { flag::TEMPLATED } else { 0 };
        self.invalidate(self.store[index].link, Traits::LAYOUT | Traits::PAINT);
        self.wake(index, Duty::Dress);
        self.reactions.notices.push_back(Notice::Templated(Element(self.store.handle(index))));
    }

    /// Builds a template that is to go within `host`, for a control or for an item.
    pub(super) fn expand(&mut self, template: u32, host: u32, parent: u32, item: Option<Value>) -> Option<Object> {
        let blueprint = self.notes(template)?.blueprint.clone()?;
        let outer = self.logical_holders(host).filter_map(|holder| self.instance(holder));
        // A list within a list's item has the same template as that list, and is no cycle.
        let mut outer = outer.take_while(|instance| item.is_some() || instance.item.is_none());
        let is_same =
            |instance: &Instance| instance.template.as_ref().is_some_and(|(_, own)| Rc::ptr_eq(own, &blueprint));
        let is_cycle = outer.any(|instance| is_same(instance) && instance.item == item);
        drop(outer);
        if is_cycle {
            self.fault(template, Code::InvalidContent, "the template is used within itself, without end");
        } else if self.holders(host).count() + blueprint.height > MAX_DEPTH {
            self.fault(template, Code::Limit, format!("templates nest elements more than {MAX_DEPTH} deep"));
        } else {
            // On the first use, all who hold the template are about to use it.
            let is_first = self.notes_mut(template).weight.is_none();
            self.check_weight(template, host, if is_first { self.store.owners(template).count().max(1) } else { 1 });
        }
        // After one such error, building more would only take the memory that it was meant to save.
        if self.reactions.faults.has_errors() {
            return None;
        }
        let root =
            self.build_blueprint(template, Some(host)).map_err(|error| self.fault_with(template, &error)).ok()?;
        self.adopt_instance(root.index, parent, Some((self.store.handle(template), blueprint)), item);
        Some(root)
    }

    pub(super) fn adopt_instance(
        &mut self,
        root: u32,
        parent: u32,
        template: Option<(Object, Rc<Compiled>)>,
        item: Option<Value>,
    ) {
        let parent = self.store.handle(parent);
        self.notes_mut(root).instance =
            Some(Box::new(Instance { parent, template, item: item.as_ref().map(|_| Value::Null) }));
        item.into_iter().for_each(|item| self.show_item(root, item));
    }

    /// Gives an instance other data to show.
    pub(super) fn show_item(&mut self, root: u32, item: Value) {
        if self.item_of(root).is_none_or(|old| *old == item) {
            return;
        } else if let Some(instance) = &mut self.notes_mut(root).instance {
            instance.item = Some(item.clone());
        }
        if self.bound(root, Element::DATA_CONTEXT.id).is_some() {
            self.wake(root, Duty::Bind(Element::DATA_CONTEXT.id));
        } else {
            let is_element = self.live(&item).any(|object| self.store[object].has(flag::ELEMENT));
            self.write(root, Element::DATA_CONTEXT.id, Some(item).filter(|item| *item != Value::Null && !is_element));
        }
    }

    /// Records an error if some uses of a template would make too many objects.
    pub(super) fn check_weight(&mut self, template: u32, host: u32, uses: usize) {
        if self.weight(template, host, 0).saturating_mul(uses).saturating_add(self.store.len()) > MAX_OBJECTS {
            self.fault(template, Code::Limit, format!("the scene would have more than {MAX_OBJECTS} objects"));
        }
    }

    /// About how many objects one use of a template or style comes to, with the templates that it uses in turn.
    fn weight(&mut self, index: u32, host: u32, depth: usize) -> usize {
        let is_style = self.store[index].ty == Style::ID;
        if depth > MAX_DEPTH || !(is_style || self.registry.is_a(self.store[index].ty, FrameworkTemplate::ID)) {
            return 0;
        } else if let Some(weight) = self.notes_mut(index).weight {
            return weight;
        }
        self.notes_mut(index).weight = Some(0);
        let blueprint = self.notes_mut(index).blueprint.clone();
        let named = blueprint.iter().flat_map(|blueprint| &blueprint.uses).filter_map(|(key, count)| {
            let value = self.authored_resource([index].into_iter().chain(self.logical_holders(host)), key)?;
            Some((self.live(value).next()?, *count))
        });
        let setters =
            self.read_objects(index, Style::SETTERS).flat_map(|setter| self.read_objects(setter, Setter::VALUE));
        let parts: Vec<_> =
            named.chain(setters.chain(self.read_objects(index, Style::BASED_ON)).map(|part| (part, 1))).collect();
        let weight =
            parts.into_iter().fold(blueprint.map_or(0, |blueprint| blueprint.objects), |total, (part, count)| {
                total.saturating_add(self.weight(part, host, depth + 1).saturating_mul(count))
            });
        *self.notes_mut(index).weight.insert(weight)
    }

    /// Makes an element that has no parent the last child of another.
    pub(super) fn place(&mut self, parent: u32, child: u32) {
        let node = self.store[child].link;
        self.link(self.store[parent].link, node, None);
        self.arrive(node);
    }

    /// Frees what the runtime has built, but not the content that it was showing for others.
    pub(super) fn discard(&mut self, root: u32) {
        let (top, mut pending, mut lodgers) = (self.store[root].link, vec![self.store[root].link], Vec::new());
        while let Some(node) = pending.pop() {
            let host = self.host_of(self.nodes.node(node).object);
            match host.is_some_and(|host| self.nodes.ancestry(self.store[host].link).all(|above| above != top)) {
                true => lodgers.push(node),
                false => pending.extend(self.nodes.children(node)),
            }
        }
        if lodgers.into_iter().chain([top]).try_for_each(|node| self.unlink(node)).is_ok() {
            self.free(root);
        }
    }

    /// Builds a skin's visual for an entity, as the last child of `parent`. Each is freed with the other.
    pub fn spawn_entity(&mut self, skin: Object, name: &str, parent: Element, data: Object) -> Result<Element> {
        self.get(skin, Skin::VISUALS)?;
        let visuals = || self.read_objects(skin.index, Skin::VISUALS);
        let visual =
            visuals().filter(|&visual| self.read_text(visual, Visual::TYPE) == name).last().ok_or_else(|| {
                let near =
                    footlight_markup::nearest(name, visuals().map(|visual| self.read_text(visual, Visual::TYPE)));
                let error = footlight_markup::ValueError::new(format!("the skin has no visual of the type `{name}`"));
                self.error_at(skin.index, Code::UnresolvedTarget, error.suggest(near))
            })?;
        self.store.get(parent.0)?;
        let root = Element(self.build_blueprint(visual, Some(parent.0.index))?);
        self.write(root.0.index, Element::DATA_CONTEXT.id, Some(data.into()));
        self.notes_mut(data.index).partner = Some(root.0);
        self.insert(parent, root, None).inspect_err(|_| self.free(root.0.index)).map(|()| root)
    }

    /// The element that shows an entity.
    pub fn visual_of(&self, entity: Object) -> Result<Element> {
        let is_data = self.store.get(entity)?.ty == Data::ID;
        let visual = self.notes(entity.index).and_then(|notes| notes.partner).filter(|_| is_data);
        self.as_element(visual.ok_or_else(|| crate::Error::new("the object is not an entity"))?)
    }
}
