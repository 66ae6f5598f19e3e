//! Creating objects, and freeing them once nothing needs them.
//!
//! An element lives until it, or an ancestor, is removed. Any other object is counted: it is freed at
//! the end of the frame in which its last owner let go, so that it can move between owners in a frame.

use std::rc::Rc;

use footlight_markup::MAX_OBJECTS;

use crate::builtins::{DependencyObject, RotateTransform};
use crate::geometry::Budget;
use crate::registry::{Duties, TypeId};
use crate::store::{Block, PIN, flag};
use crate::{Error, Kind, Object, ObjectType, Result, Scene, Value};

impl Scene {
    /// Creates an object that is not yet part of anything.
    pub fn create<T: ObjectType>(&mut self) -> Result<T::Handle> {
        self.check_room(1)?;
        let object = self.allocate(T::TYPE, None);
        self.react();
        Ok(T::handle(object))
    }

    /// Creates an object of the type that markup calls `name`.
    pub fn create_by_name(&mut self, name: &str) -> Result<Object> {
        let ty = self.registry.find_type(name).filter(|&ty| !self.registry.info(ty).is_abstract);
        let may_have_markup = ty.is_none_or(|ty| self.registry.definition_of(ty).is_some());
        let object = may_have_markup.then(|| self.create_component(name)).flatten().unwrap_or_else(|| {
            let ty = ty.ok_or_else(|| self.no_type(name))?;
            self.check_room(1).map(|()| self.allocate(ty, None))
        });
        self.react();
        object
    }

    /// A value with copies of the brushes, transforms and timelines in it, at every depth. The copies have no names.
    pub(crate) fn copy_of(&mut self, value: &Value) -> Value {
        self.copy_within(value, &Budget::new(0))
    }

    fn copy_within(&mut self, value: &Value, budget: &Budget) -> Value {
        let mut copy = |object: Object| {
            let record =
                self.store.find(object).filter(|record| !record.has(flag::ELEMENT) && self.check_room(1).is_ok());
            let is_plain = |ty| {
                self.registry.info(ty).duties == Duties::NONE
                    && self.notes(object.index).is_none_or(|it| it.blueprint.is_none())
            };
            let Some(record) = record.filter(|record| is_plain(record.ty)) else { return object };
            let (ty, origin, mut values) = (record.ty, record.origin().cloned(), record.values().to_vec());
            let angle =
                (ty == RotateTransform::ID).then(|| self.local(object.index, RotateTransform::ANGLE.id)).flatten();
            values.extend(angle.map(|angle| (RotateTransform::ANGLE.id, angle)));
            let copied = budget.visit(|| {
                let copy = self.allocate(ty, Some(Rc::new(Block { values: Vec::new(), origin })));
                for (property, value) in
                    values.into_iter().filter(|(property, _)| *property != DependencyObject::NAME.id)
                {
                    let is_owned = self.registry.property(property).kind != Kind::Reference;
                    let value = if is_owned { self.copy_within(&value, budget) } else { value };
                    self.write(copy.index, property, Some(value));
                }
                self.copy_bindings(object.index, copy.index);
                copy
            });
            copied.unwrap_or(object)
        };
        match value {
            Value::Object(object) => copy(*object).into(),
            Value::List(list) => list.iter().map(|&object| copy(object)).collect::<Vec<_>>().into(),
            other => other.clone(),
        }
    }

    fn no_type(&self, name: &str) -> Error {
        let error = footlight_markup::ValueError::new(format!("there is no type `{name}` to create"));
        error.suggest(self.registry.nearest_type(name)).into()
    }

    pub(crate) fn check_room(&self, more: usize) -> Result<()> {
        let fits = self.store.len().saturating_add(more) <= MAX_OBJECTS;
        fits.then_some(()).ok_or_else(|| Error::new(format!("a scene holds at most {MAX_OBJECTS} objects")))
    }

    pub(crate) fn allocate(&mut self, ty: TypeId, block: Option<Rc<Block>>) -> Object {
        let object = self.store.insert(ty, block);
        if self.registry.is_element(ty) {
            let node = self.nodes.insert(object.index, self.registry.info(ty).role);
            let record = &mut self.store[object.index];
            (record.link, record.flags) = (node, record.flags | flag::ELEMENT);
        }
        let duties = self.registry.info(ty).duties;
        if duties != Duties::NONE {
            self.take_up_duties(object, duties);
        }
        object
    }

    /// Whether the handle still names an object.
    pub fn exists(&self, object: Object) -> bool {
        self.store.find(object).is_some()
    }

    /// Keeps an object alive until it is removed, even while nothing refers to it.
    pub fn keep(&mut self, object: Object) -> Result<()> {
        if !self.store.get(object)?.has(flag::KEPT) {
            self.store[object.index].flags |= flag::KEPT;
            self.retain(&object.into(), PIN);
        }
        Ok(())
    }

    /// Takes an object out of whatever holds it, and frees it with all that only it used.
    pub fn remove(&mut self, object: Object) -> Result<()> {
        let record = self.store.get(object)?;
        if record.has(flag::ELEMENT) {
            self.unlink(record.link)?;
            self.check_out(object);
        } else {
            for owner in self.store.owners(object.index).collect::<Vec<_>>() {
                self.forget(owner, object);
            }
        }
        self.free(object.index);
        self.react();
        Ok(())
    }

    /// Removes every reference that `owner` has to `object`.
    pub(crate) fn forget(&mut self, owner: u32, object: Object) {
        self.forget_resource(owner, object);
        let holding = self.store[owner].values().iter().filter(|(_, value)| value.objects().contains(&object));
        for (property, value) in holding.cloned().collect::<Vec<_>>() {
            let rest = |list: &[Object]| list.iter().copied().filter(|&item| item != object).collect::<Vec<_>>().into();
            self.write(owner, property, if let Value::List(list) = value { Some(rest(&list)) } else { None });
        }
    }

    /// Counts `owner`'s references to the objects in a value.
    pub(crate) fn retain(&mut self, value: &Value, owner: u32) {
        for &object in value.objects() {
            if self.store.find(object).is_some_and(|record| !record.has(flag::ELEMENT)) {
                self.store.add_owner(object.index, owner);
            }
        }
    }

    /// Undoes `retain`.
    pub(crate) fn release(&mut self, value: &Value, owner: u32) {
        for &object in value.objects() {
            let counted = self.store.find(object).is_some_and(|record| !record.has(flag::ELEMENT));
            if counted && self.store.remove_owner(object.index, owner) {
                self.orphans.push(object);
            }
        }
    }

    /// Frees what has lost its last owner. A storyboard is left to play to its end first.
    pub(crate) fn sweep(&mut self) {
        while let Some(object) = self.orphans.pop() {
            if self.exists(object) && self.store.is_unowned(object.index) {
                if self.is_playing(object.index) {
                    self.store[object.index].flags |= flag::ABANDONED;
                } else {
                    self.free(object.index);
                }
            }
        }
    }

    pub(crate) fn free(&mut self, index: u32) {
        let mut doomed = std::mem::take(&mut self.doomed);
        doomed.push(self.store.handle(index));
        while let Some(object) = doomed.pop() {
            if self.exists(object) {
                self.free_one(object, &mut doomed);
            }
        }
        self.doomed = doomed;
    }

    fn free_one(&mut self, object: Object, doomed: &mut Vec<Object>) {
        let index = object.index;
        self.drop_claims_on(index, doomed);
        self.drop_names_of(index);
        if self.store[index].has(flag::WATCHED) {
            self.drop_notes(index, doomed);
        }
        let (flags, link) = (self.store[index].flags, self.store[index].link);
        if flags & flag::ELEMENT != 0 {
            doomed.extend(self.nodes.children(link).map(|child| self.store.handle(self.nodes.node(child).object)));
            self.nodes.remove(link);
        } else {
            self.end_run(self.store[index].run(), false);
        }
        if flags & flag::LISTENED != 0 {
            self.events.forget(object);
        }
        let mut owned = self.store.owned(index, |id| self.registry.property(id).kind == Kind::Reference);
        if flags & flag::HAS_RESOURCES != 0 {
            owned.extend(self.take_resources(index));
        }
        for held in owned {
            let unused = match self.store[held.index].has(flag::ELEMENT) {
                true => self.holders(held.index).nth(1).is_none() && self.root() != Some(crate::Element(held)),
                false => self.store.remove_owner(held.index, index),
            };
            doomed.extend(unused.then_some(held));
        }
        self.store.remove(index);
    }
}
