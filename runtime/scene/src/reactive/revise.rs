//! What reloading markup needs of bindings, styles and templates.

use super::JobKind;
use super::Reactor;
use crate::model::{Element, Kind, Object, ObjectFlags, ObjectId, PropertyId, TypeId, Value, ValueSource};

impl Reactor<'_> {
    /// Sets or clears an object's [own value](Self::own_value), in place of any binding or style.
    pub fn set_own(&mut self, id: ObjectId, property: PropertyId, value: Option<Value>) {
        self.unbind(id, property);
        self.model.remove_source(id, property, ValueSource::Style);
        self.set_base_value(id, property, value);
    }

    pub fn binding_of(&self, id: ObjectId, property: PropertyId) -> Option<Object> {
        self.active_binding(id, property).map(|active| active.binding)
    }

    /// Makes an element one of another type, with each value that this can have. Gives the children that it cannot.
    pub fn change_type(&mut self, object: Object, ty: TypeId) -> Vec<Object> {
        let id = object.id;
        let node = self.model.node(id);
        self.drop_generated_content(id);
        let bound = self.state(id).into_iter().flat_map(|state| &state.bindings).map(|active| active.property);
        for property in self.model.set_properties(id).into_iter().chain(bound).collect::<Vec<_>>() {
            if !self.model.registry.applies(ty, property) {
                self.animator().end_claims(id, property);
                self.set_own(id, property, None);
            }
        }

        let mut children: Vec<_> = self.model.tree.children(node).collect();
        let registry = &self.model.registry;
        let room = match registry.info(ty).content.map(|content| registry.property(content).kind) {
            Some(Kind::Children) => children.len(),
            Some(Kind::Child) => children.len().min(1),
            _ => 0,
        };
        let left_over: Vec<_> = children.split_off(room).into_iter().map(|child| self.model.element(child).0).collect();
        for &child in &left_over {
            _ = self.take_out(Element(child));
        }

        self.model.change_type(id, ty);
        // A child knows whether its parent is a canvas.
        self.model.set_children(node, &children);
        self.animations.playbacks.restart(self.model, self.assets, id);
        self.start_jobs_for_type(object);
        left_over
    }

    /// Drops what an element's template, content or items have been shown as, and the jobs that did so.
    fn drop_generated_content(&mut self, id: ObjectId) {
        let children = self.model.tree.children(self.model.node(id)).map(|child| self.model.tree[child].object);
        for root in children.filter(|&child| self.instance(child).is_some()).collect::<Vec<_>>() {
            self.discard(root);
        }
        for kind in [JobKind::Template, JobKind::Content, JobKind::Items] {
            self.cancel_job(id, kind);
        }
        if self.model.store[id].has(ObjectFlags::OBSERVED) {
            let state = self.state_mut(id);
            state.shown = None;
            state.list = None;
            state.items_presenter = None;
            self.announce_removal(id);
            self.schedule(id, JobKind::Style);
        }
    }
}
