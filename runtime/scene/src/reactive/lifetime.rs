//! Creating objects with what their types ask for, and freeing them with all that the subsystems know of them.
//!
//! An element lives until it, or an ancestor, is removed. Any other object is counted: it is freed at
//! the end of the frame in which its last owner let go, so that it can move between owners in a frame.

use std::rc::Rc;

use footlight_markup::ValueError;

use super::Reactor;
use crate::model::{Block, Object, ObjectFlags, ObjectId, Result, TypeId};

impl Reactor<'_> {
    /// Creates an object, and starts the jobs that its type has.
    #[inline]
    pub fn allocate(&mut self, ty: TypeId, block: Option<Rc<Block>>) -> Object {
        let object = self.model.allocate(ty, block);
        self.start_jobs_for_type(object);
        object
    }

    /// Creates an object of the type that markup calls `name`.
    pub fn create_by_name(&mut self, name: &str) -> Result<Object> {
        let registry = &self.model.registry;
        let ty = registry.find_type(name).filter(|&ty| !registry.info(ty).is_abstract);
        let may_have_markup = ty.is_none_or(|ty| registry.definition_of(ty).is_some());
        if may_have_markup && let Some(component) = self.create_component(name) {
            return component;
        }
        let Some(ty) = ty else {
            let error = ValueError::new(format!("there is no type `{name}` to create"));
            return Err(error.suggest(self.model.registry.nearest_type(name)).into());
        };
        self.model.check_room(1)?;
        Ok(self.allocate(ty, None))
    }

    /// Takes an object out of whatever holds it, and frees it with all that only it used.
    pub fn remove(&mut self, object: Object) -> Result<()> {
        if let Some(node) = self.model.store.get(object)?.node {
            self.model.unlink(node)?;
            self.release_from_host(object);
        } else {
            for owner in self.model.store.owners(object.id).collect::<Vec<_>>() {
                self.model.forget(owner, object);
            }
        }
        self.free(object.id);
        Ok(())
    }

    /// Frees the one-shot storyboards and timers that are done, and what has lost its last owner.
    pub fn free_unused(&mut self) {
        while let Some(object) = self.animations.next_finished(self.model) {
            self.free(object.id);
        }
        self.free_orphans();
    }

    /// Frees what has lost its last owner. A storyboard is left to play to its end first.
    pub fn free_orphans(&mut self) {
        while let Some(object) = self.model.orphans.pop() {
            if !self.model.exists(object) || !self.model.store.is_unowned(object.id) {
                continue;
            }
            if self.animations.has_work_left(object.id) {
                self.model.store[object.id].flags |= ObjectFlags::ABANDONED;
            } else {
                self.free(object.id);
            }
        }
    }

    /// Frees an object, its descendants, and all that only they used.
    pub fn free(&mut self, id: ObjectId) {
        let mut unused = std::mem::take(&mut self.reactions.spare_objects);
        unused.push(self.model.store.handle(id));
        while let Some(object) = unused.pop() {
            let Some(flags) = self.model.store.find(object).map(|record| record.flags) else { continue };
            self.animator().forget(object.id, &mut unused);
            if flags.contains(ObjectFlags::OBSERVED) {
                self.drop_state(object.id, &mut unused);
            }
            if flags.contains(ObjectFlags::LISTENED) {
                self.events.forget(object);
            }
            self.model.free(object.id, &mut unused);
        }
        self.reactions.spare_objects = unused;
    }
}
