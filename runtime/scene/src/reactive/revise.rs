//! What reloading markup needs of bindings, styles and templates.

use super::{Duty, Reactions};
use crate::registry::{PropertyId, Traits, TypeId};
use crate::store::flag;
use crate::{Element, Kind, Object, Result, Scene, Value};

impl Reactions {
    pub fn notice_count(&self) -> usize {
        self.notices.len()
    }

    pub fn drop_notices_after(&mut self, count: usize) {
        self.notices.truncate(count);
    }
}

impl Scene {
    /// The value that markup or code has given a property, beneath any animation or trigger.
    pub(crate) fn own_value(&self, index: u32, property: PropertyId) -> Option<Value> {
        let cover = self.notes(index).and_then(|notes| notes.covered.iter().find(|(covered, _)| *covered == property));
        let value = cover.map_or_else(|| self.unanimated(index, property), |(_, under)| under.clone());
        value.filter(|_| !self.is_supplied(index, property))
    }

    /// Sets or clears that value, in place of any binding or style.
    pub(crate) fn set_own(&mut self, index: u32, property: PropertyId, value: Option<Value>) {
        self.unbind(index, property);
        if self.is_supplied(index, property) {
            self.notes_mut(index).supplied.retain(|&supplied| supplied != property);
        }
        self.offer(index, property, value);
    }

    pub(crate) fn binding_of(&self, index: u32, property: PropertyId) -> Option<Object> {
        self.bound(index, property).map(|bound| bound.binding)
    }

    /// Runs every job again, since what it works from may have been edited.
    pub(crate) fn wake_all(&mut self) {
        let Reactions { jobs, queue, .. } = &mut self.reactions;
        (0..jobs.len() as u32).for_each(|job| Reactions::enqueue(jobs, queue, job));
    }

    /// Takes an element from its parent or its control, and leaves its names.
    pub(crate) fn take_out(&mut self, Element(element): Element) -> Result<()> {
        self.unlink(self.store[element.index].link)?;
        self.check_out(element);
        Ok(())
    }

    /// Makes an element one of another type, with each value that this can have. Gives the children that it cannot.
    pub(crate) fn recast(&mut self, object: Object, ty: TypeId) -> Vec<Object> {
        let (index, node) = (object.index, self.store[object.index].link);
        let built = self
            .nodes
            .children(node)
            .map(|child| self.nodes.node(child).object)
            .filter(|&it| self.instance(it).is_some());
        built.collect::<Vec<_>>().into_iter().for_each(|root| self.discard(root));
        [Duty::Template, Duty::Present, Duty::List].into_iter().for_each(|duty| self.dismiss(index, duty));
        if self.store[index].has(flag::WATCHED) {
            let notes = self.notes_mut(index);
            (notes.shown, notes.list, notes.lister) = (None, None, None);
            self.announce_removal(index);
            self.wake(index, Duty::Dress);
        }
        let jobs = self.notes(index).into_iter().flat_map(|notes| &notes.jobs);
        let bound = jobs.filter_map(|(duty, _)| if let Duty::Bind(property) = duty { Some(*property) } else { None });
        for property in self.set_properties(index).into_iter().chain(bound).collect::<Vec<_>>() {
            if !self.registry.applies(ty, property) {
                self.end_claims(index, property);
                self.set_own(index, property, None);
            }
        }

        let info = self.registry.info(ty);
        let (role, duties, content) = (info.role, info.duties, info.content.map(|it| self.registry.property(it).kind));
        let mut children: Vec<_> = self.nodes.children(node).collect();
        let room = match content {
            Some(Kind::Children) => children.len(),
            Some(Kind::Child) => children.len().min(1),
            _ => 0,
        };
        let homeless: Vec<_> = children.split_off(room).into_iter().map(|child| self.element(child)).collect();
        homeless.iter().for_each(|&child| _ = self.take_out(child));
        let record = &mut self.store[index];
        (record.ty, record.flags) = (ty, record.flags & !flag::TEMPLATED);
        self.nodes.visual_mut(node).role = role;
        // A child knows whether its parent is a canvas.
        self.set_children(node, &children);
        self.restart_playback(index);
        self.take_up_duties(object, duties);
        self.invalidate(node, Traits::LAYOUT | Traits::PAINT | Traits::TRANSFORM | Traits::COMPOSITE);
        homeless.into_iter().map(|child| child.0).collect()
    }
}
