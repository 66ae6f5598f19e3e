//! Where an element's children lie: their bounds together, and which of them meet a box, in drawing order.
//!
//! The drawing order is sorted only when it is needed, so restacking a child takes constant time.

use std::cell::RefCell;

use footlight_display::Bounds;

use super::spatial_index::SpatialIndex;
use super::{DrawKind, MIN_BATCH, VisualFlags, Visuals};
use crate::model::{ChildList, NodeId, Tree};

/// With fewer children, testing each is quicker than an index.
const MIN_INDEXED: u32 = 128;
/// How many searches in a row must find the children mostly still before they are indexed.
const CALM_SEARCHES: u32 = 3;
/// With at most this many children, the bounds are kept exact.
const MAX_EXACT: u32 = 32;
/// The most children of a sprite group.
const MAX_GROUPED: u32 = 8;

#[derive(Default)]
pub(super) struct ChildBounds {
    /// Holds all the children. With many, it only grows until enough have changed to pay for a recount.
    bounds: Bounds,
    changes_since_recount: u32,
    /// Since the node was last looked at for children to offload.
    changes_since_review: u32,
    /// Only for children that are many, or have a z-order.
    lookup: RefCell<Option<Box<Lookup>>>,
}

/// What searches build as they need it.
#[derive(Default)]
struct Lookup {
    /// The numbering of the children that `order` and `index` are in.
    numbering: u32,
    /// The children's positions in drawing order, as of `ordering`.
    order: Vec<u32>,
    ordering: Option<u32>,
    index: Option<SpatialIndex>,
    changes_since_search: u32,
    calm_searches: u32,
}

impl Lookup {
    /// Forgets what was built for positions that the children no longer have.
    fn follow(&mut self, list: &ChildList) {
        if self.numbering != list.numbering {
            self.numbering = list.numbering;
            self.order.clear();
            self.ordering = None;
            self.index = None;
        }
    }

    /// The index, which is built once the children have kept still for a while.
    fn index(&mut self, list: &ChildList, visuals: &Visuals) -> Option<&mut SpatialIndex> {
        let is_calm = std::mem::take(&mut self.changes_since_search) <= list.count / 32;
        self.calm_searches = if is_calm { self.calm_searches.saturating_add(1) } else { 0 };
        self.index.take_if(|index| !index.is_useful(list.slots.len()));
        if self.index.is_none() && self.calm_searches >= CALM_SEARCHES {
            let bounds = list.slots.iter().map(|slot| slot.map_or(Bounds::EMPTY, |child| visuals[child].placed()));
            self.index = Some(SpatialIndex::new(bounds));
            self.calm_searches = 0;
        }
        self.index.as_mut()
    }
}

impl Visuals {
    fn child_bounds(&self, node: NodeId) -> Option<&ChildBounds> {
        self.parts(node).children.map(|id| &self.child_bounds[id])
    }

    fn child_bounds_mut(&mut self, node: NodeId) -> &mut ChildBounds {
        let parts = self.parts_id(node);
        let id = *self.parts[parts].children.get_or_insert_with(|| self.child_bounds.insert(ChildBounds::default()));
        &mut self.child_bounds[id]
    }

    pub(super) fn children_bounds(&self, node: NodeId) -> Bounds {
        self.child_bounds(node).map_or(Bounds::EMPTY, |children| children.bounds)
    }

    pub(super) fn is_indexed(&self, parent: NodeId) -> bool {
        self.child_bounds(parent).is_some_and(|it| it.lookup.borrow().as_ref().is_some_and(|it| it.index.is_some()))
    }

    /// Tells a parent's index that a child's bounds have changed.
    pub(super) fn unindex(&mut self, tree: &Tree, parent: NodeId, node: NodeId) {
        if let (Some(lookup), Some(list)) = (self.child_bounds_mut(parent).lookup.get_mut(), tree.child_list(parent)) {
            lookup.follow(list);
            lookup.index.take_if(|index| !index.set_aside(tree[node].position));
        }
    }

    /// Tells a parent that `count` children have changed, and now lie within `bounds`.
    pub(super) fn children_changed(&mut self, parent: NodeId, count: u32, bounds: Bounds) {
        let children = self.child_bounds_mut(parent);
        children.bounds = children.bounds.union(bounds);
        children.changes_since_recount = children.changes_since_recount.saturating_add(count);
        if let Some(lookup) = children.lookup.get_mut() {
            lookup.changes_since_search = lookup.changes_since_search.saturating_add(count);
        }
        let before = children.changes_since_review;
        children.changes_since_review = before.saturating_add(count);
        if (before as usize) < MIN_BATCH && children.changes_since_review as usize >= MIN_BATCH {
            self.batches.busy_parents.push(parent);
        }
    }

    /// A parent of which many children have changed since it was last given, and how many changes those were.
    pub fn next_busy_parent(&mut self) -> Option<(NodeId, usize)> {
        let parent = self.batches.busy_parents.pop()?;
        Some((parent, std::mem::take(&mut self.child_bounds_mut(parent).changes_since_review) as usize))
    }

    pub(super) fn child_removed(&mut self, parent: NodeId) {
        self.batches.child_removed(parent);
        let children = self.child_bounds_mut(parent);
        children.changes_since_recount = children.changes_since_recount.saturating_add(1);
    }

    /// Brings what a node knows of its children up to date. With `exact`, their bounds have no slack.
    pub(super) fn update_children(&mut self, tree: &Tree, node: NodeId, exact: bool) {
        let Some(list) = tree.child_list(node) else { return };
        if exact || list.count <= MAX_EXACT || self.child_bounds_mut(node).changes_since_recount > 8 * list.count {
            let bounds = tree.children(node).fold(Bounds::EMPTY, |all, child| all.union(self[child].placed()));
            let children = self.child_bounds_mut(node);
            children.bounds = bounds;
            children.changes_since_recount = 0;
        }
        if (list.count as usize) < MIN_BATCH {
            self.child_bounds_mut(node).changes_since_review = 0;
        }
        let is_group = list.count <= MAX_GROUPED
            && !list.has_z_order
            && self[node].kind == DrawKind::Nothing
            && !self[node].has(VisualFlags::COMPOSITE)
            && tree.children(node).all(|child| self[child].is_leaf() && !self[child].is_offloaded);
        let is_disjoint = is_group && self.are_disjoint(tree, node);
        self.visuals[node].flags.set(VisualFlags::SPRITE_GROUP, is_group);
        self.visuals[node].flags.set(VisualFlags::DISJOINT, is_disjoint);
    }

    /// Whether no two of a node's children overlap.
    pub fn are_disjoint(&self, tree: &Tree, node: NodeId) -> bool {
        tree.children(node).enumerate().all(|(at, child)| {
            let mut earlier = tree.children(node).take(at);
            earlier.all(|other| self[child].placed().intersect(self[other].placed()).is_empty())
        })
    }

    /// Appends all of a node's children, in drawing order.
    pub fn children_in_order(&self, tree: &Tree, node: NodeId, found: &mut Vec<NodeId>) {
        self.children_near(tree, node, self.children_bounds(node), found);
    }

    /// Appends, in drawing order, children that include all those that meet `area`.
    pub fn children_near(&self, tree: &Tree, node: NodeId, area: Bounds, found: &mut Vec<NodeId>) {
        let (Some(list), Some(children)) = (tree.child_list(node), self.child_bounds(node)) else { return };
        let is_narrow =
            list.count >= MIN_INDEXED && area.intersect(children.bounds).area() < children.bounds.area() / 4.0;
        if !is_narrow && !list.has_z_order {
            return found.extend(tree.children(node));
        }
        let lookup = &mut *children.lookup.borrow_mut();
        let lookup = lookup.get_or_insert_default();
        lookup.follow(list);
        let drawing_order =
            |&position: &u32| (list.slots[position as usize].map_or(0, |it| tree[it].z_index), position);
        let at = |&position: &u32| list.slots[position as usize];
        if is_narrow && let Some(index) = lookup.index(list, self) {
            let positions = index.search(area, list.slots.len());
            if list.has_z_order {
                positions.sort_unstable_by_key(drawing_order);
            }
            found.extend(positions.iter().filter_map(at));
        } else if list.has_z_order {
            if lookup.ordering.replace(list.ordering) != Some(list.ordering) {
                lookup.order.extend(lookup.order.len() as u32..list.slots.len() as u32);
                lookup.order.sort_unstable_by_key(drawing_order);
            }
            found.extend(lookup.order.iter().filter_map(at));
        } else {
            found.extend(tree.children(node));
        }
    }
}
