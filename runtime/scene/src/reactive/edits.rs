//! What code does to a scene: sets values, moves elements and changes resources, with the checks that those need.

use std::rc::Rc;

use smallvec::SmallVec;

use super::Reactor;
use crate::model::builtins::{ContentControl, DependencyObject, Internal, ItemsControl};
use crate::model::{
    Element, Error, Kind, Object, ObjectFlags, ObjectId, PropertyFlags, PropertyId, Result, Value, type_of_key,
};

impl Reactor<'_> {
    /// Sets or clears a property after checking and converting the value. That ends a one-way binding of it.
    pub fn set_value(&mut self, object: Object, property: PropertyId, value: Option<Value>) -> Result<()> {
        self.model.check_applies(object, property)?;
        let id = object.id;
        let info = self.model.registry.property(property);
        let refuse = |why: &str| Err(Error::new(format!("`{}` {why}", info.name)));
        if info.flags.intersects(PropertyFlags::READ_ONLY) {
            return refuse("is read-only");
        } else if matches!(info.kind, Kind::Children | Kind::Child | Kind::Resources) {
            return refuse("is changed by adding and removing, not by setting");
        } else if self.animations.is_frozen(self.model, id, property) {
            return refuse("cannot change until its storyboard is stopped");
        }
        let value = value.map(|value| self.model.accept(id, property, value)).transpose();
        let value = value.map_err(|error| Error::new(format!("cannot set `{}`: {error}", info.name)))?;
        if property == DependencyObject::NAME.id {
            return self.model.rename(id, value);
        }

        let mut added = SmallVec::<[Object; 2]>::new();
        if info.kind != Kind::Reference {
            added.extend_from_slice(value.as_ref().map_or(&[], Value::objects));
            self.exchange_names(id, property, &added)?;
        }
        let is_cleared = value.is_none();
        self.model.write(id, property, value);
        if self.model.store[id].has(ObjectFlags::OBSERVED) {
            self.local_value_set(id, property, is_cleared);
        }
        // A binding on a brush or a transform reads the data of the element that has it.
        for object in added {
            self.model.notify(object.id, Internal::PLACE.id);
        }
        Ok(())
    }

    /// Frees the names in a property's value, and registers those of the objects that replace it. A clash does neither.
    fn exchange_names(&mut self, id: ObjectId, property: PropertyId, added: &[Object]) -> Result<()> {
        let old = self.model.store[id].local(property).filter(|old| !old.objects().is_empty()).cloned();
        let removed = old.map(|old| self.model.leave_names_of(&old, id)).unwrap_or_default();
        if !added.is_empty()
            && let Err(clash) = self.model.join_names(added, id)
        {
            self.model.join_names(&removed, id)?;
            return Err(clash);
        }
        Ok(())
    }

    /// Makes `child` a child of `parent`: at `position` among the others, or else last.
    pub fn insert(&mut self, parent: Element, child: Element, position: Option<usize>) -> Result<()> {
        let parent_node = self.model.node_of(parent)?;
        let node = self.model.node_of(child)?;
        let info = self.model.registry.info(self.model.store[parent.0.id].ty);
        let count = self.model.tree.child_count(parent_node);
        if let Some(content) =
            info.content.filter(|&content| content == ContentControl::CONTENT.id || content == ItemsControl::ITEMS.id)
        {
            return self.insert_content(parent, content, child, position);
        }
        let refusal = match info.content.map(|content| self.model.registry.property(content).kind) {
            Some(Kind::Child) if count > 0 => Some(format!("a {} holds one child, and this one has one", info.name)),
            Some(Kind::Child | Kind::Children) => self.model.tree.why_not_child(parent_node, node),
            _ => Some(format!("a {} cannot have children", info.name)),
        };
        let past_end =
            position.filter(|&at| at > count).map(|at| format!("position {at} is past the {count} children"));
        if let Some(refusal) = refusal.or(past_end) {
            return Err(Error::new(refusal));
        }
        self.model.join_names(&[child.0], parent.0.id)?;
        self.model.link(parent_node, node, position);
        self.model.mark_placed(node);
        Ok(())
    }

    /// Makes an element a control's content, or one of its items.
    #[cold]
    fn insert_content(
        &mut self,
        control: Element,
        property: PropertyId,
        child: Element,
        position: Option<usize>,
    ) -> Result<()> {
        let value = match (
            self.model.tree.why_not_child(self.model.node_of(control)?, self.model.node_of(child)?),
            self.model.current(control.0.id, property),
        ) {
            (Some(why), _) => return Err(Error::new(why)),
            (_, Value::Null) if property == ContentControl::CONTENT.id => child.into(),
            _ if property == ContentControl::CONTENT.id => return Err(Error::new("the control has content already")),
            (_, items) => {
                let (mut items, at) = (items.objects().to_vec(), position.unwrap_or(items.objects().len()));
                (at <= items.len())
                    .then(|| items.insert(at, child.0))
                    .ok_or_else(|| Error::new(format!("position {at} is past the items")))?;
                items.into()
            }
        };
        self.set_value(control.0, property, Some(value))
    }

    /// Takes an element out of its parent, and keeps it to be added again.
    pub fn detach(&mut self, element: Element) -> Result<()> {
        let node = self.model.node_of(element)?;
        let was_live = self.model.tree.is_live(node);
        self.model.unlink(node)?;
        if was_live {
            self.events.raise_unloaded(self.model, node);
        }
        self.release_from_host(element.0);
        self.model.leave_names(element.0.id);
        Ok(())
    }

    /// Takes an element from its parent or its control, and leaves its names.
    pub fn take_out(&mut self, Element(element): Element) -> Result<()> {
        self.model.unlink(self.model.node(element.id))?;
        self.release_from_host(element);
        Ok(())
    }

    /// Adds an entry to an element's `Resources`.
    pub fn add_resource(&mut self, owner: Element, key: &str, value: Value) -> Result<()> {
        self.model.store.get(owner.0)?;
        value.objects().iter().try_for_each(|&object| self.model.store.get(object).map(drop))?;
        let existing = self.model.own_resource(owner.0.id, key);
        if existing.is_some() && existing != self.model.hidden_resource(owner.0.id, key) {
            return Err(Error::new(format!("the key `{key}` is already in use")));
        }
        let counted: Vec<_> =
            value.objects().iter().copied().filter(|o| !self.model.store[o.id].has(ObjectFlags::ELEMENT)).collect();
        self.model.join_names(&counted, owner.0.id)?;
        self.put_resource(owner.0.id, key.into(), value);
        self.resources_changed(owner, key);
        Ok(())
    }

    /// Takes an entry out of an element's `Resources`, and says whether it was there. A merged one may take its place.
    pub fn remove_resource(&mut self, owner: Element, key: &str) -> Result<bool> {
        self.model.store.get(owner.0)?;
        let removed = self.model.resources.get_mut(&owner.0.id).and_then(|entries| entries.remove(key));
        if let Some(value) = &removed {
            self.model.leave_names_of(value, owner.0.id);
            self.model.release(value, owner.0.id);
            if let Some(merged) = self.model.hidden_resource(owner.0.id, key).cloned() {
                self.put_resource(owner.0.id, key.into(), merged);
            }
            self.resources_changed(owner, key);
        }
        Ok(removed.is_some())
    }

    /// Has the styles and dynamic resources within an element looked up again.
    fn resources_changed(&mut self, owner: Element, key: &str) {
        // Old games add a storyboard to the root's resources for every particle.
        if type_of_key(key).is_some() || key.starts_with("{DataType") || self.reactions.dynamic_keys.contains(key) {
            self.model.invalidate(self.model.node(owner.0.id), PropertyFlags::INHERITED | PropertyFlags::PLACED);
        }
    }

    /// Gives a dictionary an entry, in place of any with its key.
    pub fn put_resource(&mut self, owner: ObjectId, key: Rc<str>, value: Value) {
        // Default styles are looked up by their own rule.
        let styled_type = type_of_key(&key).filter(|_| !self.definitions.is_loading_theme());
        if let Some(ty) = styled_type.and_then(|name| self.model.registry.find_type(name)) {
            self.reactions.styled_types.insert(ty, key.clone());
        }
        self.model.put_resource(owner, key, value);
    }
}
