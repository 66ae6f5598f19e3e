//! An element's children: their order, and which of them lie in a box.
//!
//! Adding, removing and restacking a child take constant time, amortised. Removal leaves a gap that
//! is closed later, and the drawing order is sorted only when it is needed.

use std::cell::RefCell;

use super::spatial_index::SpatialIndex;
use super::{Bounds, Nodes, bit};
use crate::store::NONE;

/// With fewer children, testing each is quicker than an index.
const MIN_INDEXED: usize = 128;
/// How many searches in a row must find the children mostly still before they are indexed.
const CALM_SEARCHES: u32 = 3;
/// With at most this many children, the bounds are kept exact.
const MAX_EXACT: usize = 32;

#[derive(Default)]
pub(super) struct Branch {
    /// In document order, with `NONE` in the gaps.
    slots: Vec<u32>,
    count: usize,
    /// Holds all the children. With many, it only grows until enough have changed to pay for a recount.
    bounds: Bounds,
    changes_since_recount: usize,
    /// Whether any child has had a ZIndex.
    stacked: bool,
    lookup: RefCell<Lookup>,
}

/// What searches build as they need it.
#[derive(Default)]
struct Lookup {
    /// The slots in drawing order, if `sorted`.
    order: Vec<u32>,
    sorted: bool,
    index: Option<SpatialIndex>,
    changes_since_search: usize,
    calm_searches: u32,
}

impl Nodes {
    fn branch(&self, node: u32) -> Option<&Branch> {
        self.extras(node)?.branch.as_deref()
    }

    fn branch_mut(&mut self, node: u32) -> &mut Branch {
        self.extras_mut(node).branch.get_or_insert_default()
    }

    /// In document order.
    pub fn children(&self, node: u32) -> impl DoubleEndedIterator<Item = u32> + Clone {
        self.branch(node).map_or(&[][..], |branch| &branch.slots).iter().copied().filter(|&child| child != NONE)
    }

    pub fn child_count(&self, node: u32) -> usize {
        self.branch(node).map_or(0, |branch| branch.count)
    }

    /// The number of levels in a subtree.
    pub fn height(&self, node: u32) -> usize {
        1 + self.children(node).map(|child| self.height(child)).max().unwrap_or(0)
    }

    pub fn attach(&mut self, parent: u32, node: u32, position: Option<usize>) {
        let positioned = if self.is_canvas(parent) { bit::POSITIONED } else { 0 };
        let visual = self.visual_mut(node);
        (visual.parent, visual.bounds) = (parent, Bounds::EMPTY);
        visual.flags = visual.flags & !bit::POSITIONED | positioned;
        self.visual_mut(parent).flags |= bit::BRANCH;
        self.mark(node, bit::STALE_TRANSFORM);

        let stacked = self.placement(node).z != 0;
        let branch = self.branch_mut(parent);
        branch.stacked |= stacked;
        branch.count += 1;
        branch.lookup.get_mut().sorted = false;
        match position.filter(|&at| at + 1 < branch.count) {
            None => {
                branch.slots.push(node);
                self.node_mut(node).slot = self.branch_mut(parent).slots.len() as u32 - 1;
            }
            Some(at) => {
                branch.slots.retain(|&child| child != NONE);
                branch.slots.insert(at, node);
                self.renumber(parent);
            }
        }
    }

    pub fn detach(&mut self, node: u32) {
        let (parent, slot) = (std::mem::replace(&mut self.visual_mut(node).parent, NONE), self.node(node).slot);
        let branch = self.branch_mut(parent);
        branch.slots[slot as usize] = NONE;
        branch.count -= 1;
        branch.changes_since_recount += 1;
        if branch.slots.len() > 2 * branch.count {
            branch.slots.retain(|&child| child != NONE);
            self.renumber(parent);
        }
    }

    fn renumber(&mut self, parent: u32) {
        let slots = std::mem::take(&mut self.branch_mut(parent).slots);
        (0..).zip(&slots).for_each(|(slot, &child)| self.node_mut(child).slot = slot);
        let branch = self.branch_mut(parent);
        branch.slots = slots;
        let lookup = branch.lookup.get_mut();
        (lookup.index, lookup.sorted) = (None, false);
        lookup.order.clear();
    }

    pub(super) fn restack(&mut self, node: u32) {
        let parent = self.visual(node).parent;
        if parent != NONE {
            let branch = self.branch_mut(parent);
            (branch.stacked, branch.lookup.get_mut().sorted) = (true, false);
        }
    }

    pub(super) fn is_indexed(&self, parent: u32) -> bool {
        self.branch(parent).is_some_and(|branch| branch.lookup.borrow().index.is_some())
    }

    /// Tells a parent's index that a child's bounds have changed.
    pub(super) fn unindex(&mut self, parent: u32, node: u32) {
        let slot = self.node(node).slot;
        let index = &mut self.branch_mut(parent).lookup.get_mut().index;
        index.take_if(|index| !index.set_aside(slot));
    }

    /// Tells a parent that `count` children have changed, and now lie within `bounds`.
    pub(super) fn children_changed(&mut self, parent: u32, count: usize, bounds: Bounds) {
        let branch = self.branch_mut(parent);
        branch.bounds = branch.bounds.union(bounds);
        branch.changes_since_recount += count;
        branch.lookup.get_mut().changes_since_search += count;
    }

    /// Brings the bounds of a node's children up to date, exactly if need be.
    pub(super) fn settle_children(&mut self, node: u32, exact: bool) {
        let Some(branch) = self.branch(node) else { return };
        if exact || branch.count <= MAX_EXACT || branch.changes_since_recount > 8 * branch.count {
            let bounds = self.children(node).fold(Bounds::EMPTY, |all, child| all.union(self.visual(child).placed()));
            let branch = self.branch_mut(node);
            (branch.bounds, branch.changes_since_recount) = (bounds, 0);
        }
    }

    pub fn children_bounds(&self, node: u32) -> Bounds {
        self.branch(node).map_or(Bounds::EMPTY, |branch| branch.bounds)
    }

    /// Appends, in drawing order, children that include all those that meet `area`.
    pub fn children_near(&self, node: u32, area: Bounds, found: &mut Vec<u32>) {
        let Some(branch) = self.branch(node) else { return };
        let z_of = |slot: u32| self.placements.get(branch.slots[slot as usize] as usize).map_or(0, |p| p.z);
        let children = |slots: &mut dyn Iterator<Item = u32>, found: &mut Vec<u32>| {
            found.extend(slots.map(|slot| branch.slots[slot as usize]).filter(|&child| child != NONE));
        };
        let lookup = &mut *branch.lookup.borrow_mut();
        let is_narrow = || area.intersect(branch.bounds).area() < branch.bounds.area() / 4.0;
        if branch.count >= MIN_INDEXED
            && is_narrow()
            && let Some(index) = self.index_of(branch, lookup)
        {
            let slots = index.search(area, branch.slots.len());
            if branch.stacked {
                slots.sort_unstable_by_key(|&slot| (z_of(slot), slot));
            }
            children(&mut slots.iter().copied(), found);
        } else if branch.stacked {
            if !std::mem::replace(&mut lookup.sorted, true) {
                lookup.order.extend(lookup.order.len() as u32..branch.slots.len() as u32);
                lookup.order.sort_unstable_by_key(|&slot| (z_of(slot), slot));
            }
            children(&mut lookup.order.iter().copied(), found);
        } else if branch.count == branch.slots.len() {
            found.extend_from_slice(&branch.slots);
        } else {
            found.extend(self.children(node));
        }
    }

    /// The index of a branch's children, which is built once they have kept still for a while.
    fn index_of<'a>(&self, branch: &Branch, lookup: &'a mut Lookup) -> Option<&'a mut SpatialIndex> {
        let calm = std::mem::take(&mut lookup.changes_since_search) <= branch.count / 32;
        lookup.calm_searches = if calm { lookup.calm_searches.saturating_add(1) } else { 0 };
        lookup.index.take_if(|index| !index.is_useful(branch.slots.len()));
        if lookup.index.is_none() && lookup.calm_searches >= CALM_SEARCHES {
            let bounds =
                |&child: &u32| self.visuals.get(child as usize).map_or(Bounds::EMPTY, |visual| visual.placed());
            (lookup.index, lookup.calm_searches) = (Some(SpatialIndex::new(branch.slots.iter().map(bounds))), 0);
        }
        lookup.index.as_mut()
    }
}
