//! Finding, making, arranging and removing objects.

use crate::screens::Lifetime;
use crate::{Context, DispatcherTimer, Element, Object, ObjectType, Result, Template, Value};

/// # Objects and the tree
impl Context {
    /// The root of the markup.
    #[inline]
    pub fn root(&self) -> Element {
        self.0.root
    }

    /// The element that has a name in the root's scope.
    pub fn find(&self, name: &str) -> Result<Element> {
        self.element(self.find_object(name)?)
    }

    /// The storyboard, transform or other object that has a name in the root's scope.
    pub fn find_object(&self, name: &str) -> Result<Object> {
        let root = self.root().into();
        self.find_in(root, name)?.ok_or_else(|| self.0.scene.no_such_name(root, name).into())
    }

    /// Finds a name in the scope that `from` belongs to. Each spawned copy of a template has its own.
    pub fn find_in(&self, from: impl Into<Object>, name: &str) -> Result<Option<Object>> {
        self.0.scene.find_name(from.into(), name)
    }

    /// Creates an unattached object, as in `cx.create(Ellipse)`.
    pub fn create<T: ObjectType>(&mut self, _type: T) -> Result<T::Handle> {
        if T::TYPE == DispatcherTimer::TYPE {
            return self.create_by_name("DispatcherTimer").map(T::handle);
        }
        self.0.scene.create::<T>()
    }

    /// Creates an unattached object of the type that markup calls `name`.
    pub fn create_by_name(&mut self, name: &str) -> Result<Object> {
        let object = self.0.scene.create_by_name(name)?;
        Lifetime::adopt_new(self, object)?;
        Ok(object)
    }

    /// Builds an unattached object from markup: Silverlight's `XamlReader.Load`. For many copies, use a [`Template`].
    pub fn load(&mut self, markup: &str) -> Result<Object> {
        self.instantiate(&Template::parse(markup)?)
    }

    /// Builds an unattached copy of a template.
    pub fn instantiate(&mut self, template: &Template) -> Result<Object> {
        let object = self.0.scene.instantiate(template, None)?;
        self.0.scene.react();
        Ok(object)
    }

    /// Builds a copy of a template as the last child of `parent`, whose resources it can use.
    pub fn spawn(&mut self, template: &Template, parent: Element) -> Result<Element> {
        let object = self.0.scene.instantiate(template, Some(parent))?;
        let added = self.element(object).and_then(|element| self.add(parent, element).map(|()| element));
        if added.is_err() {
            self.remove(object)?;
        }
        added
    }

    /// The object as an element. It is an error if it is none.
    #[inline]
    pub fn element(&self, object: Object) -> Result<Element> {
        self.0.scene.as_element(object)
    }

    /// Makes `child` the last child of `parent`.
    pub fn add(&mut self, parent: Element, child: Element) -> Result<()> {
        self.0.scene.insert(parent, child, None)
    }

    /// Makes `child` the child of `parent` at `index`.
    pub fn insert(&mut self, parent: Element, index: usize, child: Element) -> Result<()> {
        self.0.scene.insert(parent, child, Some(index))
    }

    /// Takes an element out of its parent, and keeps it to be added again.
    pub fn detach(&mut self, element: Element) -> Result<()> {
        self.0.scene.detach(element)
    }

    /// Frees an object, with the children, storyboards, resources and handlers that only it used.
    /// Removing a timer stops it.
    pub fn remove(&mut self, object: impl Into<Object>) -> Result<()> {
        self.0.scene.remove(object.into())
    }

    /// Keeps a brush, transform or other shared object until it is removed. Otherwise it is freed at
    /// the end of the frame in which its last user lets go of it.
    pub fn keep(&mut self, object: Object) -> Result<()> {
        self.0.scene.keep(object)
    }

    /// Whether the handle still names an object.
    #[inline]
    pub fn exists(&self, object: impl Into<Object>) -> bool {
        self.0.scene.exists(object.into())
    }

    /// An element's parent, if it has one.
    pub fn parent(&self, element: Element) -> Result<Option<Element>> {
        self.0.scene.parent(element)
    }

    /// The control that an element is the content or an item of, or else its [parent](Self::parent).
    pub fn logical_parent(&self, element: Element) -> Result<Option<Element>> {
        self.0.scene.logical_parent(element)
    }

    /// An element's children, in order.
    pub fn children(&self, element: Element) -> Result<impl Iterator<Item = Element>> {
        self.0.scene.children(element)
    }

    /// Adds an entry to an element's `Resources`.
    pub fn add_resource(&mut self, owner: Element, key: &str, value: impl Into<Value>) -> Result<()> {
        self.0.scene.add_resource(owner, key, value.into())
    }

    /// Takes an entry out of an element's `Resources`, and says whether it was there.
    pub fn remove_resource(&mut self, owner: Element, key: &str) -> Result<bool> {
        self.0.scene.remove_resource(owner, key)
    }

    /// Finds a key in the `Resources` of an element or, failing that, of its ancestors.
    pub fn resource(&self, from: Element, key: &str) -> Result<Option<Value>> {
        self.0.scene.find_resource(from, key)
    }

    /// The name of an object's type, such as `Ellipse`.
    pub fn type_name(&self, object: impl Into<Object>) -> Result<&str> {
        self.0.scene.type_name(object.into())
    }

    /// An object and all within it, one to a line, with the values that are set. It is for people to read.
    pub fn describe(&self, object: impl Into<Object>) -> Result<String> {
        self.0.scene.describe(object.into())
    }

    /// How many objects there are, of every type.
    pub fn object_count(&self) -> usize {
        self.0.scene.object_count()
    }
}
