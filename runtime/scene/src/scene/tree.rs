//! Creating and removing objects, and finding them: by their place in the tree, their name or their key.

use footlight_markup::{Size, ValueError};

use super::Scene;
use crate::model::builtins::{Internal, Page};
use crate::model::{Element, Error, Object, ObjectType, Result, Value};

impl Scene {
    /// Creates an object that is not yet part of anything.
    pub fn create<T: ObjectType>(&mut self) -> Result<T::Handle> {
        self.model.check_room(1)?;
        Ok(T::handle(self.change_and_react(|reactor| reactor.allocate(T::TYPE, None))))
    }

    /// Creates an object of the type that markup calls `name`.
    pub fn create_by_name(&mut self, name: &str) -> Result<Object> {
        self.change_and_react(|reactor| reactor.create_by_name(name))
    }

    /// Whether the handle still names an object.
    #[inline]
    pub fn exists(&self, object: Object) -> bool {
        self.model.exists(object)
    }

    /// Keeps an object alive until it is removed, even while nothing refers to it.
    pub fn keep(&mut self, object: Object) -> Result<()> {
        self.model.keep(object)
    }

    /// Takes an object out of whatever holds it, and frees it with all that only it used.
    pub fn remove(&mut self, object: Object) -> Result<()> {
        self.change_and_react(|reactor| reactor.remove(object))
    }

    /// The root of the live tree, once there is one.
    pub fn root(&self) -> Option<Element> {
        self.model.root()
    }

    /// The object as an element, if it is one.
    pub fn as_element(&self, object: Object) -> Result<Element> {
        self.model.as_element(object)
    }

    /// An element's parent.
    pub fn parent(&self, element: Element) -> Result<Option<Element>> {
        Ok(self.model.tree[self.model.node_of(element)?].parent.map(|parent| self.model.element(parent)))
    }

    /// The control that an element is the content or an item of, or else its parent.
    pub fn logical_parent(&self, element: Element) -> Result<Option<Element>> {
        let parent = self.parent(element)?;
        let control = self.model.logical_parent(element.0.id);
        Ok(control.map(|control| Element(self.model.store.handle(control))).or(parent))
    }

    /// An element's children, in the order that they were added.
    pub fn children(&self, element: Element) -> Result<impl Iterator<Item = Element>> {
        Ok(self.model.tree.children(self.model.node_of(element)?).map(|child| self.model.element(child)))
    }

    /// How many children an element has.
    pub fn child_count(&self, element: Element) -> Result<usize> {
        Ok(self.model.tree.child_count(self.model.node_of(element)?))
    }

    /// The child at a position. The first call after a removal renumbers the children, and others take constant time.
    pub fn child_at(&mut self, element: Element, position: usize) -> Result<Option<Element>> {
        let node = self.model.node_of(element)?;
        Ok(self.model.tree.child_at(node, position).map(|child| self.model.element(child)))
    }

    /// Makes `child` a child of `parent`: at `position` among the others, or else last.
    pub fn insert(&mut self, parent: Element, child: Element, position: Option<usize>) -> Result<()> {
        self.change_and_react(|reactor| reactor.insert(parent, child, position))
    }

    /// Takes an element out of its parent, and keeps it to be added again.
    pub fn detach(&mut self, element: Element) -> Result<()> {
        self.change_and_react(|reactor| reactor.detach(element))
    }

    /// Finds a name in the scope nearest to `from`, and in no other.
    pub fn find_name(&self, from: Object, name: &str) -> Result<Option<Object>> {
        self.model.find_name(from, name)
    }

    /// Says that nothing near `from` has a name, with the nearest that something has.
    pub fn no_such_name(&self, from: Object, name: &str) -> ValueError {
        self.model.no_such_name(from, name)
    }

    /// The control whose template an object is part of.
    pub fn templated_parent(&self, object: Object) -> Option<Element> {
        self.model.store.find(object)?;
        self.model.templated_parent(object.id).map(|parent| Element(self.model.store.handle(parent)))
    }

    /// The object that has a name in a control's template.
    pub fn template_part(&self, control: Element, name: &str) -> Option<Object> {
        self.model.store.find(control.0)?;
        let root = self.reactions.template_root(&self.model, control.0.id)?;
        self.find_name(self.model.store.handle(root), name).ok()?
    }

    /// Adds an entry to an element's `Resources`.
    pub fn add_resource(&mut self, owner: Element, key: &str, value: Value) -> Result<()> {
        self.change_and_react(|reactor| reactor.add_resource(owner, key, value))
    }

    /// Takes an entry out of an element's `Resources`, and says whether it was there.
    pub fn remove_resource(&mut self, owner: Element, key: &str) -> Result<bool> {
        self.change_and_react(|reactor| reactor.remove_resource(owner, key))
    }

    /// Finds a key in the `Resources` of an element or, failing that, of its ancestors or the application.
    pub fn find_resource(&self, from: Element, key: &str) -> Result<Option<Value>> {
        self.model.store.get(from.0)?;
        Ok(self.model.resource_in(self.model.logical_holders(from.0.id), key).cloned())
    }

    /// The name of an object's type, such as `Ellipse`.
    pub fn type_name(&self, object: Object) -> Result<&str> {
        Ok(&self.model.registry.info(self.model.store.get(object)?.ty).name)
    }

    /// The root's `Width` and `Height`. Each is NaN where it is not set.
    pub fn root_size(&self) -> Size {
        let side = |side| self.root().map_or(f64::NAN, |root| self.model.read(root.0.id, side));
        Size::new(side(Element::WIDTH), side(Element::HEIGHT))
    }

    /// The title that the root asks for.
    pub fn title(&self) -> Option<&str> {
        let root = self.root()?.0.id;
        [Page::WINDOW_TITLE, Page::TITLE]
            .into_iter()
            .map(|title| self.model.read_text(root, title))
            .find(|title| !title.is_empty())
    }

    /// As [`insert`](Self::insert), for a child that something else owns, and whose names stay with that.
    pub fn host(&mut self, parent: Element, child: Element) -> Result<()> {
        let parent = self.model.node_of(parent)?;
        let child = self.model.node_of(child)?;
        if let Some(why) = self.model.tree.why_not_child(parent, child) {
            return Err(Error::new(why));
        }
        self.model.link(parent, child, None);
        self.model.mark_placed(child);
        self.react();
        Ok(())
    }

    /// Undoes [`host`](Self::host).
    pub fn stop_hosting(&mut self, child: Element) -> Result<()> {
        let child = self.model.node_of(child)?;
        self.change_and_react(|reactor| reactor.model.unlink(child))
    }

    /// Has an element with no parent find its names and resources through another.
    pub fn set_logical_parent(&mut self, element: Element, parent: Element) -> Result<()> {
        self.model.node_of(element)?;
        self.model.node_of(parent)?;
        self.model.set_logical_parent(element.0.id, Some(parent.0.id));
        Ok(())
    }

    /// Has a ContentPresenter show the content of a control that it is no part of, or else nothing.
    pub fn present_for(&mut self, presenter: Element, control: Option<Element>) -> Result<()> {
        self.model.node_of(presenter)?;
        self.write(presenter.0, Internal::CONTENT_OWNER.id, control.map(Object::from).into());
        self.react();
        Ok(())
    }

    /// Whether an object is an element, or is held by it at any depth.
    pub fn is_within(&self, object: Object, outer: Element) -> bool {
        self.exists(outer.0) && self.holders(object).any(|holder| holder == outer.0)
    }

    /// An object, and then each of its parents and owners.
    pub fn holders(&self, object: Object) -> impl Iterator<Item = Object> {
        let ids = self.exists(object).then(|| self.model.holders(object.id)).into_iter().flatten();
        ids.take(4 * footlight_markup::MAX_DEPTH).map(|id| self.model.store.handle(id))
    }
}
