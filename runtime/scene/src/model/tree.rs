//! Parents and children.
//!
//! Adding a child at either end and removing one take constant time, amortised: removal leaves a gap that is closed later.
//! Inserting in the middle renumbers the siblings.

use std::ops::Range;

use footlight_markup::{MAX_DEPTH, Size};
use smallvec::SmallVec;

use super::builtins::Panel;
use super::{
    Arena, Change, Dirty, Element, Error, Model, Object, ObjectFlags, ObjectId, PropertyFlags, Result, Role,
    TreeChange, typed_id,
};

typed_id! {
    /// An element's place in the tree, and in the arrays that layout and drawing keep beside it.
    pub(crate) struct NodeId;
}

typed_id! { struct ChildListId; }

pub(crate) struct Node {
    pub object: ObjectId,
    pub parent: Option<NodeId>,
    /// Its place in its parent's list.
    pub position: u32,
    children: Option<ChildListId>,
    /// ActualWidth and ActualHeight.
    pub size: Size,
    pub z_index: i32,
    /// Whether `z_index` is a local value.
    pub(super) has_z_index: bool,
    pub role: Role,
    /// Whether Left and Top apply: it is the root, or in a Canvas.
    pub is_positioned: bool,
    /// Whether it is the top of a subtree that has joined the live tree, and has yet to raise Loaded.
    pub awaits_loaded: bool,
}

/// An element's children.
#[derive(Default)]
pub(crate) struct ChildList {
    /// In document order, with gaps.
    pub slots: SmallVec<[Option<NodeId>; 4]>,
    pub count: u32,
    /// The part of `slots` from the first child to the last. New children at either end take the gaps outside it.
    span: Range<u32>,
    /// Whether any child has had a ZIndex.
    pub has_z_order: bool,
    /// Rises whenever children get other positions in `slots`.
    pub numbering: u32,
    /// Rises whenever the drawing order may have changed.
    pub ordering: u32,
}

impl ChildList {
    #[inline]
    fn used_slots(&self) -> &[Option<NodeId>] {
        &self.slots[self.span.start as usize..self.span.end as usize]
    }
}

#[derive(Default)]
pub(crate) struct Tree {
    nodes: Arena<NodeId, Node>,
    child_lists: Arena<ChildListId, ChildList>,
    /// The root of the live tree.
    pub root: Option<NodeId>,
    /// The nodes that are live with no parent, as an open popup can be.
    pub other_roots: Vec<NodeId>,
}

impl Tree {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn insert(&mut self, object: ObjectId, role: Role) -> NodeId {
        self.nodes.insert(Node {
            object,
            parent: None,
            position: 0,
            children: None,
            size: Size::ZERO,
            z_index: 0,
            has_z_index: false,
            role,
            is_positioned: false,
            awaits_loaded: false,
        })
    }

    pub(super) fn remove(&mut self, node: NodeId) {
        if let Some(list) = self.nodes[node].children.take() {
            self.child_lists.remove(list);
        }
        self.nodes.release(node);
        self.drop_other_root(node);
    }

    #[inline]
    fn drop_other_root(&mut self, node: NodeId) {
        if !self.other_roots.is_empty() {
            self.other_roots.retain(|&other| other != node);
        }
    }

    #[inline]
    pub fn child_list(&self, node: NodeId) -> Option<&ChildList> {
        self[node].children.map(|list| &self.child_lists[list])
    }

    fn child_list_mut(&mut self, node: NodeId) -> &mut ChildList {
        let list = *self.nodes[node].children.get_or_insert_with(|| self.child_lists.insert(ChildList::default()));
        &mut self.child_lists[list]
    }

    /// In document order.
    #[inline]
    pub fn children(&self, node: NodeId) -> impl DoubleEndedIterator<Item = NodeId> + Clone {
        self.child_list(node).map_or(&[][..], ChildList::used_slots).iter().copied().flatten()
    }

    pub fn child_count(&self, node: NodeId) -> usize {
        self.child_list(node).map_or(0, |list| list.count as usize)
    }

    /// The child at a position. This closes any gaps between children, so that the next call need not count.
    pub fn child_at(&mut self, node: NodeId, position: usize) -> Option<NodeId> {
        if self.child_list(node)?.span.len() > self.child_count(node) {
            self.repack(node, 0, None);
        }
        *self.child_list(node)?.used_slots().get(position)?
    }

    /// The number of levels in a subtree.
    pub fn height(&self, node: NodeId) -> usize {
        1 + self.children(node).map(|child| self.height(child)).max().unwrap_or(0)
    }

    /// The node, its parent, and so on.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self[node].parent)
    }

    /// Whether a node is in the tree that is drawn.
    pub fn is_live(&self, node: NodeId) -> bool {
        let top = self.ancestry(node).last();
        top == self.root || top.is_some_and(|top| self.other_roots.contains(&top))
    }

    pub fn is_in_canvas(&self, node: NodeId) -> bool {
        self[node].parent.is_some() && self[node].is_positioned
    }

    /// Why a node cannot be added to a parent, if it cannot.
    pub fn why_not_child(&self, parent: NodeId, node: NodeId) -> Option<String> {
        if self[node].parent.is_some() || Some(node) == self.root {
            Some("the element already has a parent: detach it first".to_owned())
        } else if self.ancestry(parent).any(|ancestor| ancestor == node) {
            Some("an element cannot be added to itself or its descendant".to_owned())
        } else if self.ancestry(parent).count() + self.height(node) > MAX_DEPTH {
            Some(format!("elements cannot be nested more than {MAX_DEPTH} deep"))
        } else {
            None
        }
    }

    fn attach(&mut self, parent: NodeId, node: NodeId, position: Option<usize>) {
        self.drop_other_root(node);
        self[node].parent = Some(parent);
        self[node].is_positioned = self[parent].role == Role::Canvas;
        let has_z_index = self[node].z_index != 0;
        let list = self.child_list_mut(parent);
        list.has_z_order |= has_z_index;
        list.ordering = list.ordering.wrapping_add(1);
        let count = list.count as usize;
        list.count += 1;
        match position.filter(|&at| at < count) {
            None => {
                let at = list.span.end;
                list.span.end += 1;
                match list.slots.get_mut(at as usize) {
                    Some(gap) => *gap = Some(node),
                    None => list.slots.push(Some(node)),
                }
                self[node].position = at;
            }
            Some(0) if list.span.start > 0 => {
                list.span.start -= 1;
                list.slots[list.span.start as usize] = Some(node);
                self[node].position = list.span.start;
            }
            // Room is left for more at the front.
            Some(0) => self.repack(parent, count / 2, Some((0, node))),
            Some(at) => self.repack(parent, 0, Some((at, node))),
        }
    }

    fn detach(&mut self, node: NodeId) -> Option<NodeId> {
        let parent = self[node].parent.take()?;
        let position = self[node].position as usize;
        let list = self.child_list_mut(parent);
        list.slots[position] = None;
        list.count -= 1;
        while !list.span.is_empty() && list.slots[list.span.start as usize].is_none() {
            list.span.start += 1;
        }
        while !list.span.is_empty() && list.slots[list.span.end as usize - 1].is_none() {
            list.span.end -= 1;
        }
        if list.slots.len() > 2 * list.count as usize {
            self.repack(parent, 0, None);
        }
        Some(parent)
    }

    /// Closes the gaps among a node's children, adds one at a position, and leaves some room before them all.
    fn repack(&mut self, parent: NodeId, room: usize, added: Option<(usize, NodeId)>) {
        let Some(list) = self[parent].children else { return };
        let list = &mut self.child_lists[list];
        list.slots.retain(|slot| slot.is_some());
        if let Some((at, node)) = added {
            list.slots.insert(at, Some(node));
        }
        list.slots.insert_many(0, std::iter::repeat_n(None, room));
        list.span = room as u32..list.slots.len() as u32;
        list.numbering = list.numbering.wrapping_add(1);
        for (position, &child) in list.span.clone().zip(list.slots.iter().flatten()) {
            self.nodes[child].position = position;
        }
    }

    /// Sets or clears a ZIndex, and says whether the node has moved among its siblings.
    pub(super) fn set_z_index(&mut self, node: NodeId, z_index: Option<i32>) -> bool {
        self[node].has_z_index = z_index.is_some();
        let old = std::mem::replace(&mut self[node].z_index, z_index.unwrap_or(0));
        let has_moved = old != self[node].z_index;
        if has_moved && let Some(parent) = self[node].parent {
            let list = self.child_list_mut(parent);
            list.has_z_order = true;
            list.ordering = list.ordering.wrapping_add(1);
        }
        has_moved
    }
}

/// A walk over a node's children in document order. It holds no borrow, so all but the children may change meanwhile.
pub(crate) struct ChildCursor {
    parent: NodeId,
    position: usize,
}

impl ChildCursor {
    pub fn new(parent: NodeId) -> Self {
        Self { parent, position: 0 }
    }

    #[inline]
    pub fn next(&mut self, tree: &Tree) -> Option<NodeId> {
        let slots = tree.child_list(self.parent)?.used_slots();
        loop {
            let slot = *slots.get(self.position)?;
            self.position += 1;
            if slot.is_some() {
                return slot;
            }
        }
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    #[inline]
    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node]
    }
}

impl std::ops::IndexMut<NodeId> for Tree {
    #[inline]
    fn index_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node]
    }
}

impl Model {
    /// The root of the live tree, once there is one.
    pub fn root(&self) -> Option<Element> {
        self.tree.root.map(|root| self.element(root))
    }

    /// Makes a node with no parent the root of the live tree.
    pub fn set_root(&mut self, node: NodeId) {
        self.tree.root = Some(node);
        self.tree[node].is_positioned = true;
        self.mark_placed(node);
    }

    /// Makes a node live, or no longer so, unless it is the root or has a parent.
    pub fn set_other_root(&mut self, node: NodeId, is_live: bool) {
        self.tree.drop_other_root(node);
        if is_live && self.tree[node].parent.is_none() && self.tree.root != Some(node) {
            self.tree.other_roots.push(node);
            self.mark_placed(node);
        }
    }

    /// The object as an element, if it is one.
    pub fn as_element(&self, object: Object) -> Result<Element> {
        let record = self.store.get(object)?;
        if !record.has(ObjectFlags::ELEMENT) {
            return Err(Error::new(format!("a {} is not an element", self.registry.info(record.ty).name)));
        }
        Ok(Element(object))
    }

    pub fn element(&self, node: NodeId) -> Element {
        Element(self.store.handle(self.tree[node].object))
    }

    #[inline]
    pub fn node_of(&self, element: Element) -> Result<NodeId> {
        self.store.get(element.0)?.node.ok_or_else(Error::stale)
    }

    /// The node of an object that is known to be an element.
    #[inline]
    pub fn node(&self, id: ObjectId) -> NodeId {
        self.store[id].node.expect("only an element is asked for its node")
    }

    /// Joins two nodes, without any check.
    pub fn link(&mut self, parent: NodeId, node: NodeId, position: Option<usize>) {
        self.tree.attach(parent, node, position);
        self.changes.mark(node, Dirty::TRANSFORM);
        self.changes.tree_log.push(TreeChange::Attached { node, parent });
        self.changes.log.push(Change::Attached(self.element(node)));
        self.notify(self.tree[parent].object, Panel::CHILDREN.id);
    }

    /// Takes a node from its parent, if it has one.
    pub fn unlink(&mut self, node: NodeId) -> Result<()> {
        if Some(node) == self.tree.root {
            return Err(Error::new("the root cannot be removed"));
        }
        if let Some(parent) = self.tree.detach(node) {
            self.changes.tree_log.push(TreeChange::Detached(node));
            self.notify(self.tree[parent].object, Panel::CHILDREN.id);
            if self.tree[parent].role != Role::Canvas {
                self.invalidate(parent, PropertyFlags::LAYOUT);
            }
        }
        Ok(())
    }

    /// Gives a node these children, which are its own or have no parent.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        for child in self.tree.children(parent).collect::<Vec<_>>() {
            _ = self.unlink(child);
        }
        for &child in children {
            self.link(parent, child, None);
        }
        self.invalidate(parent, PropertyFlags::LAYOUT);
    }

    /// Has a subtree that has just been given a place take what it inherits, and raise Loaded.
    pub fn mark_placed(&mut self, node: NodeId) {
        self.tree[node].awaits_loaded |= self.tree.is_live(node);
        self.changes.log.push(Change::Placed(self.element(node)));
    }

    /// Has an element be treated as if a property with these flags had changed.
    pub fn invalidate(&mut self, node: NodeId, flags: PropertyFlags) {
        self.changes.log.push(Change::Invalidated(self.element(node), flags));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Id;

    #[test]
    fn children_keep_their_order_and_few_changes_at_the_ends_renumber_them() {
        let mut tree = Tree::default();
        let parent = tree.insert(ObjectId::from_index(0), Role::Canvas);
        let mut expected = std::collections::VecDeque::new();
        for step in 0..3000_usize {
            let node = tree.insert(ObjectId::from_index(0), Role::Shape);
            if step % 3 == 0 {
                tree.attach(parent, node, None);
                expected.push_back(node);
            } else {
                tree.attach(parent, node, Some(0));
                expected.push_front(node);
            }
            if let Some(removed) = [expected.len() - 1, 0].get(step % 7).and_then(|&at| expected.remove(at)) {
                tree.detach(removed);
            }
            assert_eq!(tree.child_at(parent, expected.len() / 2), expected.get(expected.len() / 2).copied());
        }
        assert!(tree.children(parent).eq(expected));
        assert!(tree.child_list(parent).unwrap().numbering < 40);
    }
}
