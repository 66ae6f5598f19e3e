//! Parents and children.

use footlight_markup::MAX_DEPTH;

use crate::builtins::{ContentControl, ItemsControl};
use crate::registry::{PropertyId, Traits};
use crate::store::{NONE, flag};
use crate::visual::bit;
use crate::{Element, Error, Kind, Object, Result, Scene, Value};

impl Scene {
    /// The root of the live tree, once there is one.
    pub fn root(&self) -> Option<Element> {
        (self.root != NONE).then(|| self.element(self.root))
    }

    /// The object as an element, if it is one.
    pub fn as_element(&self, object: Object) -> Result<Element> {
        let record = self.store.get(object)?;
        let name = &self.registry.info(record.ty).name;
        record
            .has(flag::ELEMENT)
            .then_some(Element(object))
            .ok_or_else(|| Error::new(format!("a {name} is not an element")))
    }

    pub(crate) fn element(&self, node: u32) -> Element {
        Element(self.store.handle(self.nodes.node(node).object))
    }

    pub(crate) fn node_of(&self, element: Element) -> Result<u32> {
        Ok(self.store.get(element.0)?.link)
    }

    /// An element's parent.
    pub fn parent(&self, element: Element) -> Result<Option<Element>> {
        Ok(self.nodes.ancestry(self.node_of(element)?).nth(1).map(|parent| self.element(parent)))
    }

    /// An element's children, in the order that they were added.
    pub fn children(&self, element: Element) -> Result<impl Iterator<Item = Element>> {
        Ok(self.nodes.children(self.node_of(element)?).map(|child| self.element(child)))
    }

    /// Whether the node is in the tree that is drawn.
    pub(crate) fn is_live(&self, node: u32) -> bool {
        self.nodes.ancestry(node).last() == Some(self.root)
    }

    /// Makes `child` a child of `parent`: at `position` among the others, or else last.
    pub fn insert(&mut self, parent: Element, child: Element, position: Option<usize>) -> Result<()> {
        let (parent_node, node) = (self.node_of(parent)?, self.node_of(child)?);
        let info = self.registry.info(self.store[parent.0.index].ty);
        let count = self.nodes.child_count(parent_node);
        if let Some(content) =
            info.content.filter(|&content| content == ContentControl::CONTENT.id || content == ItemsControl::ITEMS.id)
        {
            return self.insert_content(parent, content, child, position);
        }
        let refusal = match info.content.map(|content| self.registry.property(content).kind) {
            Some(Kind::Child) if count > 0 => Some(format!("a {} holds one child, and this one has one", info.name)),
            Some(Kind::Child | Kind::Children) => self.why_not_child(parent_node, node),
            _ => Some(format!("a {} cannot have children", info.name)),
        };
        let past_end =
            position.filter(|&at| at > count).map(|at| format!("position {at} is past the {count} children"));
        if let Some(refusal) = refusal.or(past_end) {
            return Err(Error::new(refusal));
        }
        self.join_names(&[child.0], parent.0.index)?;
        self.link(parent_node, node, position);
        self.arrive(node);
        self.react();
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
            self.why_not_child(self.node_of(control)?, self.node_of(child)?),
            self.current(control.0.index, property),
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

    pub(crate) fn why_not_child(&self, parent: u32, node: u32) -> Option<String> {
        if self.nodes.visual(node).parent != NONE || node == self.root {
            Some("the element already has a parent: detach it first".to_owned())
        } else if self.nodes.ancestry(parent).any(|ancestor| ancestor == node) {
            Some("an element cannot be added to itself or its descendant".to_owned())
        } else if self.nodes.ancestry(parent).count() + self.nodes.height(node) > MAX_DEPTH {
            Some(format!("elements cannot be nested more than {MAX_DEPTH} deep"))
        } else {
            None
        }
    }

    /// Joins two nodes, without any check.
    pub(crate) fn link(&mut self, parent: u32, node: u32, position: Option<usize>) {
        self.nodes.attach(parent, node, position);
        self.nodes.visual_mut(node).flags &= !bit::NEEDS_MEASURE;
        self.invalidate_layout(node);
    }

    /// Has a subtree that has just been given a place take what it inherits, and raise Loaded.
    pub(crate) fn arrive(&mut self, node: u32) {
        self.invalidate(node, Traits::INHERITED | Traits::PLACED | Traits::LAYOUT | Traits::TRANSFORM);
        if self.is_live(node) {
            self.await_loaded(node);
        }
    }

    /// Takes an element out of its parent, and keeps it to be added again.
    pub fn detach(&mut self, element: Element) -> Result<()> {
        let node = self.node_of(element)?;
        let was_live = self.is_live(node);
        self.unlink(node)?;
        if was_live {
            self.raise_unloaded(node);
        }
        self.check_out(element.0);
        self.leave_names(element.0.index);
        self.react();
        Ok(())
    }

    pub(crate) fn unlink(&mut self, node: u32) -> Result<()> {
        if node == self.root {
            return Err(Error::new("the root cannot be removed"));
        }
        let parent = self.nodes.visual(node).parent;
        if parent != NONE {
            self.damage_node(node);
            self.nodes.detach(node);
            self.check_input_targets();
            if !self.nodes.is_canvas(parent) {
                self.invalidate_layout(parent);
            }
        }
        Ok(())
    }
}
