//! Creating, copying and freeing objects, and counting the references to them.

use std::rc::Rc;

use footlight_markup::MAX_OBJECTS;

#[cfg(feature = "reload")]
use super::PropertyFlags;
use super::store::Record;
use super::{
    Block, Budget, Change, Error, Kind, Model, Object, ObjectFlags, ObjectId, Owner, Result, Role, TreeChange,
    TypeFlags, TypeId, Value,
};
use crate::model::builtins::DependencyObject;

impl Model {
    /// A value with copies of the brushes, transforms and timelines in it, at every depth. The copies have no names.
    pub fn copy_of(&mut self, value: &Value) -> Value {
        self.copy_within(value, &Budget::new(0))
    }

    fn copy_within(&mut self, value: &Value, budget: &Budget) -> Value {
        match value {
            Value::Object(object) => self.copy_object(*object, budget).into(),
            Value::List(list) => list.iter().map(|&object| self.copy_object(object, budget)).collect::<Vec<_>>().into(),
            other => other.clone(),
        }
    }

    /// A copy of a plain object. Any other stands for itself.
    fn copy_object(&mut self, object: Object, budget: &Budget) -> Object {
        let is_plain = |record: &&Record| {
            !record.has(ObjectFlags::ELEMENT | ObjectFlags::HAS_DEFERRED_CONTENT)
                && self.registry.info(record.ty).flags.is_empty()
        };
        let Some(record) = self.store.find(object).filter(is_plain).filter(|_| self.check_room(1).is_ok()) else {
            return object;
        };
        let ty = record.ty;
        let block = Block { values: Vec::new(), origin: record.origin().cloned() };
        let copy = budget.visit(|| {
            let copy = self.allocate(ty, Some(Rc::new(block)));
            for property in self.set_properties(object.id) {
                let Some(value) = self.local(object.id, property).filter(|_| property != DependencyObject::NAME.id)
                else {
                    continue;
                };
                let is_owned = self.registry.property(property).kind != Kind::Reference;
                let value = if is_owned { self.copy_within(&value, budget) } else { value };
                self.write(copy.id, property, Some(value));
            }
            if self.store[object.id].has(ObjectFlags::OBSERVED) {
                self.changes.log.push(Change::Copied { from: object, to: copy });
            }
            copy
        });
        copy.unwrap_or(object)
    }

    pub fn check_room(&self, more: usize) -> Result<()> {
        let fits = self.store.len().saturating_add(more) <= MAX_OBJECTS;
        fits.then_some(()).ok_or_else(|| Error::new(format!("a scene holds at most {MAX_OBJECTS} objects")))
    }

    /// Creates an object that has some values to start with.
    pub fn allocate(&mut self, ty: TypeId, block: Option<Rc<Block>>) -> Object {
        let info = self.registry.info(ty);
        let mut flags = ObjectFlags::empty();
        flags.set(ObjectFlags::ELEMENT, info.role != Role::None);
        flags.set(ObjectFlags::ALL_SLOTS, info.role == Role::Image);
        flags.set(ObjectFlags::OBSERVED, info.flags.contains(TypeFlags::OBSERVED));
        let object = self.store.insert(ty, flags, block);
        if info.role != Role::None {
            let node = self.tree.insert(object.id, info.role);
            self.store[object.id].node = Some(node);
            self.store.route_slots(object.id, node);
            self.changes.reset_node(node);
            self.changes.tree_log.push(TreeChange::Created(node));
        }
        if info.flags.contains(TypeFlags::PLAYS) {
            self.changes.log.push(Change::Created(object));
        }
        object
    }

    /// Makes an element one of another type. It must have no value that this cannot have.
    #[cfg(feature = "reload")]
    pub fn change_type(&mut self, id: ObjectId, ty: TypeId) {
        let node = self.node(id);
        let info = self.registry.info(ty);
        self.tree[node].role = info.role;
        let flags = info.flags;
        if info.role == Role::Image {
            self.widen(id);
        }
        let record = &mut self.store[id];
        record.ty = ty;
        record.flags -= ObjectFlags::TEMPLATED;
        if flags.contains(TypeFlags::OBSERVED) {
            record.flags |= ObjectFlags::OBSERVED;
        }
        if flags.contains(TypeFlags::PLAYS) {
            self.changes.log.push(Change::Created(self.store.handle(id)));
        }
        self.invalidate(
            node,
            PropertyFlags::LAYOUT | PropertyFlags::PAINT | PropertyFlags::TRANSFORM | PropertyFlags::COMPOSITE,
        );
    }

    /// Frees one object. Its children, and what only it held, join `unused`.
    pub fn free(&mut self, id: ObjectId, unused: &mut Vec<Object>) {
        self.drop_names_of(id);
        let record = &self.store[id];
        if record.has(ObjectFlags::OBSERVED) {
            self.relations.remove(&id);
        }
        if let Some(node) = record.node {
            unused.extend(self.tree.children(node).map(|child| self.element(child).0));
            self.tree.remove(node);
            self.changes.reset_node(node);
            self.changes.tree_log.push(TreeChange::Freed(node));
        }
        let mut owned = self.store.owned(id, |property| self.registry.property(property).kind == Kind::Reference);
        if self.store[id].has(ObjectFlags::HAS_RESOURCES) {
            owned.extend(self.take_resources(id));
        }
        for held in owned {
            let is_unused = match self.store[held.id].node {
                Some(node) => self.tree[node].parent.is_none() && self.tree.root != Some(node),
                None => self.store.remove_owner(held.id, id),
            };
            unused.extend(is_unused.then_some(held));
        }
        self.store.remove(id);
    }

    /// Whether the handle still names an object.
    pub fn exists(&self, object: Object) -> bool {
        self.store.find(object).is_some()
    }

    /// Keeps an object alive until it is removed, even while nothing refers to it.
    pub fn keep(&mut self, object: Object) -> Result<()> {
        if !self.store.get(object)?.has(ObjectFlags::KEPT) {
            self.store[object.id].flags |= ObjectFlags::KEPT;
            self.retain(&object.into(), Owner::Pin);
        }
        Ok(())
    }

    /// Removes every reference that `owner` has to `object`.
    pub fn forget(&mut self, owner: ObjectId, object: Object) {
        self.forget_resource(owner, object);
        let holding = self.store[owner].values().iter().filter(|(_, value)| value.objects().contains(&object));
        for (property, value) in holding.cloned().collect::<Vec<_>>() {
            let rest = |list: &[Object]| list.iter().copied().filter(|&item| item != object).collect::<Vec<_>>().into();
            self.write(owner, property, if let Value::List(list) = value { Some(rest(&list)) } else { None });
        }
    }

    /// Counts `owner`'s references to the objects in a value.
    pub fn retain(&mut self, value: &Value, owner: impl Into<Owner> + Copy) {
        for &object in value.objects() {
            if self.store.is_counted(object) {
                self.store.add_owner(object.id, owner);
            }
        }
    }

    /// Undoes `retain`. What loses its last owner becomes an orphan.
    pub fn release(&mut self, value: &Value, owner: impl Into<Owner> + Copy) {
        for &object in value.objects() {
            if self.store.is_counted(object) && self.store.remove_owner(object.id, owner) {
                self.orphans.push(object);
            }
        }
    }
}
