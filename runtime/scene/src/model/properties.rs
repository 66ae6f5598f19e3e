//! Reading and writing properties.

use footlight_markup::{MAX_DEPTH, ValueError};
use rustc_hash::FxHashSet;

use super::dense::{to_number, to_value};
use super::{
    Change, DenseWriter, Dirty, Element, Kind, Model, Object, ObjectFlags, ObjectId, Property, PropertyFlags,
    PropertyId, PropertyType, Result, SlotId, Value, is_set, is_size,
};
use crate::model::builtins::{Canvas, Panel, TextBlock};

impl Model {
    /// A property's current value, after checking that the object has the property.
    pub fn get_value(&self, object: Object, property: PropertyId) -> Result<Value> {
        self.check_applies(object, property)?;
        Ok(self.current(object.id, property))
    }

    /// The current value of any property.
    pub fn current(&self, id: ObjectId, property: PropertyId) -> Value {
        let actual = || self.tree[self.node(id)].size;
        match property {
            _ if property == Element::ACTUAL_WIDTH.id => actual().width.into(),
            _ if property == Element::ACTUAL_HEIGHT.id => actual().height.into(),
            _ if property == Element::RENDER_SIZE.id => actual().into(),
            _ if property == Element::IS_MOUSE_OVER.id => self.store[id].has(ObjectFlags::HOVERED).into(),
            _ if property == Element::IS_FOCUSED.id => self.focused().is_some_and(|it| it.0.id == id).into(),
            _ if property == Element::IS_ENABLED.id => self.disabled_holder(id).is_none().into(),
            _ if property == TextBlock::TEXT.id => self.plain_text(id),
            _ => self.local(id, property).unwrap_or_else(|| self.sparse(id, property).clone()),
        }
    }

    /// The local value of any property.
    #[inline]
    pub fn local(&self, id: ObjectId, property: PropertyId) -> Option<Value> {
        let record = &self.store[id];
        if let Some(slot) = record.slot(property) {
            return to_value(property, self.store.dense.get(slot));
        }
        match record.node {
            Some(node) if property == Panel::Z_INDEX.id => {
                let node = &self.tree[node];
                node.has_z_index.then(|| node.z_index.into())
            }
            _ => record.local(property).cloned(),
        }
    }

    /// The properties that have local values, dense or not.
    pub fn set_properties(&self, id: ObjectId) -> Vec<PropertyId> {
        let record = &self.store[id];
        let dense = record.slots().map(|(property, ..)| property).chain([Panel::Z_INDEX.id]);
        let set = dense.filter(|&property| self.local(id, property).is_some());
        let sparse = record.values().iter().map(|(property, _)| *property);
        set.chain(sparse.filter(|&property| record.slot(property).is_none())).collect()
    }

    /// The current value of a property that is not dense: local, then inherited, then the default.
    #[inline]
    pub fn sparse(&self, id: ObjectId, property: PropertyId) -> &Value {
        let own = |id: ObjectId| {
            let record = &self.store[id];
            record.local(property).or_else(|| self.registry.default_for(record.ty, property))
        };
        own(id).unwrap_or_else(|| {
            let info = self.registry.property(property);
            let inherited = || self.holders(id).skip(1).take(2 * MAX_DEPTH).find_map(own);
            info.flags.intersects(PropertyFlags::INHERITED).then(inherited).flatten().unwrap_or(&info.default)
        })
    }

    /// Reads a stored property of an object that is known to have it.
    #[inline(always)]
    pub fn read<T: PropertyType>(&self, id: ObjectId, property: Property<T>) -> T {
        let slot = self.store[id].slot(property.id);
        let value = match slot.and_then(|slot| to_value(property.id, self.store.dense.get(slot))) {
            Some(dense) => dense.to(),
            None => self.sparse(id, property.id).to(),
        };
        value.unwrap_or_else(T::fallback)
    }

    /// Stores a value that is known to fit, or clears it.
    pub fn write(&mut self, id: ObjectId, property: PropertyId, value: Option<Value>) {
        let record = &self.store[id];
        if let Some(slot) = record.slot(property) {
            // A size that is cleared must not fall back on the one that its slot started from.
            if value.is_none() && record.local(property).is_some() {
                self.store[id].block_mut().replace(property, None);
            }
            return self.write_slot(id, property, slot, to_number(value.as_ref()));
        }
        if let Some(node) = record.node.filter(|_| property == Panel::Z_INDEX.id) {
            if self.tree.set_z_index(node, value.and_then(|value| value.to())) {
                self.changes.mark(node, Dirty::PLACEMENT);
                self.notify(id, property);
            }
            return;
        }
        // A TextBlock has plain text or inlines, and not both.
        if property == TextBlock::TEXT.id && record.local(TextBlock::INLINES.id).is_some() {
            self.write(id, TextBlock::INLINES.id, None);
        }
        if self.store[id].local(property) == value.as_ref() {
            return;
        }
        let info = self.registry.property(property);
        let is_strong = info.kind != Kind::Reference;
        if info.flags.intersects(PropertyFlags::NOTIFIES) {
            self.store[id].flags |= ObjectFlags::OBSERVED;
        }
        if is_strong && let Some(value) = &value {
            self.retain(value, id);
        }
        let old = self.store[id].block_mut().replace(property, value);
        if is_strong && let Some(old) = &old {
            self.release(old, id);
        }
        self.log_value(id, property);
    }

    /// Stores a number in the slot that a dense property has.
    #[inline(always)]
    pub fn write_slot(&mut self, id: ObjectId, property: PropertyId, slot: SlotId, number: f64) {
        self.store.dense.interrupt(slot);
        let was_set = is_set(self.store.dense.get(slot));
        if !self.dense_writer().write(slot, number) {
            self.log_value(id, property);
        }
        // Whether Left is set decides whether Right counts.
        if was_set != is_set(number) && (property == Canvas::LEFT.id || property == Canvas::TOP.id) {
            self.changes.mark(self.node(id), Dirty::TRANSFORM);
        }
    }

    #[inline(always)]
    pub fn dense_writer(&mut self) -> DenseWriter<'_> {
        self.store.dense.writer(&mut self.changes)
    }

    /// Logs the change of a value that has been stored.
    pub fn log_value(&mut self, id: ObjectId, property: PropertyId) {
        let record = &self.store[id];
        // An element's position and opacity have no flags to say what they invalidate.
        if let (Some(node), Some(_)) = (record.node, record.slot(property)) {
            self.changes.mark(node, Dirty::PLACEMENT);
        }
        self.changes.log.push(Change::Value(self.store.handle(id), property));
    }

    /// Tells any who observe an object that one of its computed values is different.
    pub fn notify(&mut self, id: ObjectId, property: PropertyId) {
        if self.store[id].has(ObjectFlags::OBSERVED) {
            self.changes.log.push(Change::Computed(self.store.handle(id), property));
        }
    }

    /// Stores a result of layout, which invalidates nothing.
    pub fn write_computed(&mut self, id: ObjectId, property: PropertyId, value: Value) {
        if *self.sparse(id, property) != value {
            self.store[id].block_mut().replace(property, Some(value));
            self.notify(id, property);
        }
    }

    /// Gives an element slots for all that it can store densely. Says whether that has moved those that it had.
    pub fn widen(&mut self, id: ObjectId) -> bool {
        let record = &self.store[id];
        let Some(node) = record.node.filter(|_| !record.has(ObjectFlags::ALL_SLOTS)) else { return false };
        self.store.widen(id, node);
        self.changes.mark(node, Dirty::TRANSFORM);
        self.changes.log.push(Change::Relocated(self.store.handle(id)));
        true
    }

    /// Has every change of a property be logged from now on, even if it is dense.
    pub fn observe(&mut self, id: ObjectId, property: PropertyId) {
        self.store[id].flags |= ObjectFlags::OBSERVED;
        if is_size(property) {
            self.widen(id);
        }
        if let Some(slot) = self.store[id].slot(property) {
            self.store.dense.observe(slot);
        }
    }

    pub fn check_applies(&self, object: Object, property: PropertyId) -> Result<()> {
        let ty = self.store.get(object)?.ty;
        if self.registry.applies(ty, property) {
            return Ok(());
        }
        let owner = &self.registry.info(property.owner()).name;
        let name = &self.registry.property(property).name;
        Err(self.registry.no_property(ty, Some(owner), name).into())
    }

    /// Converts a value to the property's type, and checks the objects that it refers to.
    pub fn accept(&self, id: ObjectId, property: PropertyId, value: Value) -> Result<Value, ValueError> {
        let kind = self.registry.kind(self.store[id].ty, property);
        if value == Value::Null && self.registry.is_nullable(property) {
            return Ok(value);
        }
        let value = kind.coerce(value)?;
        for &object in value.objects() {
            let ty = self.store.find(object).ok_or("the value has been removed")?.ty;
            if let Some(wanted) = kind.object_type().filter(|&wanted| !self.registry.is_a(ty, wanted)) {
                let [found, wanted] = [ty, wanted].map(|ty| &self.registry.info(ty).name);
                return Err(format!("a {found} is not a {wanted}").into());
            } else if kind != Kind::Reference && self.is_within(id, object.id) {
                return Err("an object cannot hold itself".into());
            }
        }
        Ok(value)
    }

    /// Whether `holder` is `inner`, or owns it at any remove.
    fn is_within(&self, inner: ObjectId, holder: ObjectId) -> bool {
        if self.store[inner].has(ObjectFlags::ELEMENT) {
            return false;
        }
        let mut pending = vec![inner];
        let mut seen = FxHashSet::default();
        while let Some(id) = pending.pop() {
            if id == holder {
                return true;
            }
            pending.extend(self.store.owners(id).filter(|&owner| seen.insert(owner)));
        }
        false
    }

    /// Reads a string without copying it.
    pub fn read_text(&self, id: ObjectId, property: Property<String>) -> &str {
        if let Value::Text(text) = self.sparse(id, property.id) { text } else { "" }
    }

    /// The live objects that a property refers to.
    pub fn read_objects<T>(&self, id: ObjectId, property: Property<T>) -> impl Iterator<Item = ObjectId> {
        self.live(self.sparse(id, property.id))
    }

    /// The live objects that a value refers to.
    pub fn live<'a>(&'a self, value: &'a Value) -> impl Iterator<Item = ObjectId> + 'a {
        value.objects().iter().filter(|&&object| self.store.find(object).is_some()).map(|object| object.id)
    }
}
