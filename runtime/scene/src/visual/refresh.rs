//! Brings visuals up to date with their properties, and damages what changed on screen.
//!
//! Dirty nodes are visited in memory order. Parents then take in their children's new bounds, deepest first.
//! Damage is carried to the screen through the ancestors' matrices, old or new: an ancestor that has changed damages
//! all of its old and new bounds anyway.

use footlight_display::Bounds;
use kurbo::Affine;

use super::{Visual, VisualFlags, Visuals};
use crate::assets::AssetLibrary;
use crate::layout::Layout;
use crate::model::{DenseValues, Dirty, Model, NodeId, SlotId, offset};

/// The nodes whose bounds wait on their children's.
#[derive(Default)]
pub(super) struct BoundsQueue {
    waiting: Vec<NodeId>,
    by_depth: Vec<Vec<NodeId>>,
    /// Parents that have moved, and that must be damaged again if their bounds turn out to change too.
    moved: Vec<NodeId>,
}

/// Changes to a run of siblings, gathered so that their parent hears of them once.
#[derive(Default)]
struct Siblings {
    parent: Option<NodeId>,
    /// From the parent's space to the device, while there is any point in adding damage.
    to_device: Option<Affine>,
    is_indexed: bool,
    bounds: Bounds,
    count: u32,
}

/// Refreshes visuals. Of the model it writes only the dirty bits, which it takes, and the routes of dense values.
pub(crate) struct Refresher<'a> {
    pub model: &'a mut Model,
    pub assets: &'a AssetLibrary,
    pub layout: &'a Layout,
    pub visuals: &'a mut Visuals,
}

impl Refresher<'_> {
    /// Refreshes every visual that is dirty. Layout must be up to date.
    pub fn run(&mut self) {
        let wanted = Dirty::all() - Dirty::SIZE_VALUES;
        let has_changes = self.model.changes.any_dirty(wanted) || !self.visuals.queue.waiting.is_empty();
        self.visuals.refresh_popups(self.model, has_changes);
        self.visuals.refresh_visual_brushes(has_changes);

        let mut siblings = Siblings::default();
        let mut nodes = self.model.changes.take_dirty(wanted);
        while let Some((node, dirty)) = nodes.next(&mut self.model.changes) {
            self.refresh_node(node, dirty, &mut siblings);
        }
        self.visuals.flush(&mut siblings);
        self.refresh_parents(&mut siblings);

        while let Some(node) = self.visuals.queue.moved.pop() {
            self.visuals.visuals[node].flags -= VisualFlags::REPAINT;
        }
    }

    #[inline(always)]
    fn refresh_node(&mut self, node: NodeId, mut dirty: Dirty, siblings: &mut Siblings) {
        let old = self.visuals[node].placed();
        if self.visuals[node].is_offloaded {
            self.visuals.take_back(self.model, node);
            dirty |= Dirty::TRANSFORM | Dirty::DRAWING;
        }
        if dirty.intersects(Dirty::VISUAL) || !self.update_in_place(node, dirty) {
            return self.rebuild_node(node, dirty, old, siblings);
        }
        let visuals = &mut *self.visuals;
        if visuals[node].has(VisualFlags::HAS_CHILDREN) && !visuals.damage.is_full() {
            visuals.visuals[node].flags |= VisualFlags::REPAINT;
            visuals.queue.moved.push(node);
        }
        visuals.report(self.model, node, siblings, [old, visuals[node].placed()]);
    }

    /// Follows changes of dense values without reading any other. Returns false if that cannot be done.
    #[inline(always)]
    fn update_in_place(&mut self, node: NodeId, dirty: Dirty) -> bool {
        let values = &self.model.store.dense;
        let visuals = &mut *self.visuals;
        let visual = &mut visuals.visuals[node];
        let Some(first_slot) = visual.first_slot else { return false };
        visual.place(values, first_slot);
        if dirty == Dirty::PLACEMENT {
            return true;
        }
        if dirty.intersects(Dirty::SIZE | Dirty::PAINT_VALUES) {
            visuals.pictures.invalidate(node);
        }
        if dirty.contains(Dirty::SIZE) {
            let size = self.model.tree[node].size;
            if !visual.has(VisualFlags::RESIZABLE) || size.width * size.height <= 0.0 {
                return false;
            }
            visual.size = [size.width as f32, size.height as f32];
            if visual.parts.is_none() && !visual.has(VisualFlags::HIDDEN) && visual.matrix[..4] == [1.0, 0.0, 0.0, 1.0]
            {
                let [.., x, y] = visual.matrix;
                visual.bounds = Bounds::new(x, y, x + visual.size[0], y + visual.size[1]);
            } else {
                visuals.update_bounds(node);
            }
        }
        if dirty.contains(Dirty::TRANSFORM_VALUES) {
            let Some(transform) = visuals.parts(node).transform else { return false };
            let visual = &mut visuals.visuals[node];
            (visual.matrix, visual.bounds) = visuals.transforms[transform].evaluate(values);
        }
        !dirty.contains(Dirty::PAINT_VALUES) || visuals.update_fill(values, node)
    }

    #[inline(never)]
    fn rebuild_node(&mut self, node: NodeId, mut dirty: Dirty, old: Bounds, siblings: &mut Siblings) {
        let own = &self.model.tree[node];
        let visual = &mut self.visuals.visuals[node];
        if visual.has(VisualFlags::NEW) || dirty.contains(Dirty::SIZE) {
            dirty |= Dirty::VISUAL;
        }
        if dirty.contains(Dirty::TRANSFORM_VALUES) {
            dirty |= Dirty::TRANSFORM;
        }
        if dirty.contains(Dirty::PAINT_VALUES) {
            dirty |= Dirty::DRAWING;
        }
        visual.flags -= VisualFlags::NEW;
        visual.flags.set(VisualFlags::POSITIONED, own.is_positioned);
        visual.first_slot = self.model.store[own.object].first_slot;
        if let Some(first_slot) = visual.first_slot {
            visual.place(&self.model.store.dense, first_slot);
        }
        self.rebuild(node, dirty);

        let visuals = &mut *self.visuals;
        if visuals[node].has(VisualFlags::HAS_CHILDREN) {
            visuals.damage_in_parent(self.model, node, siblings, [old, Bounds::EMPTY]);
            visuals.enqueue(node, VisualFlags::REPAINT);
        } else {
            visuals.update_bounds(node);
            visuals.report(self.model, node, siblings, [old, visuals[node].placed()]);
        }
    }

    /// Gives the queued parents their new bounds, deepest first.
    fn refresh_parents(&mut self, siblings: &mut Siblings) {
        loop {
            self.visuals.sort_queue();
            let by_depth = &mut self.visuals.queue.by_depth;
            let Some(depth) = by_depth.iter().rposition(|nodes| !nodes.is_empty()) else { return };
            let mut nodes = std::mem::take(&mut by_depth[depth]);
            for node in nodes.drain(..) {
                self.refresh_parent(node, siblings);
            }
            self.visuals.queue.by_depth[depth] = nodes;
            self.visuals.flush(siblings);
        }
    }

    fn refresh_parent(&mut self, node: NodeId, siblings: &mut Siblings) {
        if self.visuals[node].is_offloaded {
            self.refresh_node(node, Dirty::TRANSFORM, siblings);
        }
        let before = self.visuals[node];
        let has_effect_bounds = before.has(VisualFlags::HAS_EFFECT_BOUNDS);
        self.visuals.visuals[node].flags -= VisualFlags::QUEUED | VisualFlags::REPAINT;
        self.visuals.update_children(&self.model.tree, node, has_effect_bounds);
        if self.visuals.composite(node).is_some_and(|composite| self.mask_follows_content(node, composite)) {
            self.rebuild_composite(node);
        }
        self.visuals.update_bounds(node);

        let old = before.placed();
        let new = self.visuals[node].placed();
        if before.has(VisualFlags::REPAINT) {
            self.visuals.report(self.model, node, siblings, [if has_effect_bounds { old } else { Bounds::EMPTY }, new]);
        } else if new != old {
            self.visuals.report(self.model, node, siblings, [Bounds::EMPTY; 2]);
        }
    }
}

impl Visual {
    /// Takes Left, Top and Opacity from the dense values.
    #[inline(always)]
    pub(super) fn place(&mut self, values: &DenseValues, first_slot: SlotId) {
        const LIMIT: f32 = 1e15;
        // What is not a number counts as unset, and infinity is brought to where it can be added to.
        let finite = |number: f32| match number {
            _ if number.abs() < LIMIT => number,
            _ if number.is_nan() => 0.0,
            _ => LIMIT.copysign(number),
        };
        let [left, top, opacity] = values.run(first_slot.at(offset::LEFT)).map(|number| number as f32);
        self.position = if self.has(VisualFlags::POSITIONED) { [finite(left), finite(top)] } else { [0.0; 2] };
        self.opacity = if opacity < 1.0 { opacity } else { 1.0 };
    }
}

impl Visuals {
    /// Damages boxes in the space of a node's parent, and passes the node's new bounds up to that.
    #[inline(always)]
    fn report(&mut self, model: &Model, node: NodeId, siblings: &mut Siblings, damaged: [Bounds; 2]) {
        self.damage_in_parent(model, node, siblings, damaged);
        siblings.bounds = siblings.bounds.union(self[node].placed());
        siblings.count += 1;
        if siblings.is_indexed
            && let Some(parent) = siblings.parent
        {
            self.unindex(&model.tree, parent, node);
        }
    }

    #[inline(always)]
    fn damage_in_parent(&mut self, model: &Model, node: NodeId, siblings: &mut Siblings, damaged: [Bounds; 2]) {
        let parent = self[node].parent;
        if parent != siblings.parent || parent.is_none() {
            self.start_siblings(model, node, siblings);
        }
        if let Some(to_device) = siblings.to_device {
            for bounds in damaged {
                self.damage.add(bounds.transform(to_device));
            }
            siblings.to_device.take_if(|_| self.damage.is_full());
        }
    }

    #[inline(never)]
    fn start_siblings(&mut self, model: &Model, node: NodeId, siblings: &mut Siblings) {
        self.flush(siblings);
        siblings.parent = self[node].parent;
        siblings.is_indexed = siblings.parent.is_some_and(|parent| self.is_indexed(parent));
        siblings.to_device = self.damage_space(model, node);
        if let Some(parent) = siblings.parent {
            self.content_changed(parent);
        }
    }

    fn flush(&mut self, siblings: &mut Siblings) {
        let Siblings { parent, bounds, count, .. } = std::mem::take(siblings);
        if let Some(parent) = parent.filter(|_| count > 0) {
            self.children_changed(parent, count, bounds);
            self.enqueue(parent, VisualFlags::empty());
        }
    }

    pub(super) fn enqueue(&mut self, node: NodeId, flags: VisualFlags) {
        if !self[node].has(VisualFlags::QUEUED) {
            self.queue.waiting.push(node);
        }
        self.visuals[node].flags |= VisualFlags::QUEUED | flags;
    }

    /// Moves the waiting nodes to the lists for their depths.
    fn sort_queue(&mut self) {
        let mut waiting = std::mem::take(&mut self.queue.waiting);
        for node in waiting.drain(..) {
            // It may have been freed since.
            if self[node].has(VisualFlags::QUEUED) {
                let depth = self.ancestry(node).count();
                let by_depth = &mut self.queue.by_depth;
                by_depth.resize_with(by_depth.len().max(depth + 1), Vec::new);
                by_depth[depth].push(node);
            }
        }
        self.queue.waiting = waiting;
    }

    /// The matrix from the space of a node's parent to the device, if damage there needs carrying to it.
    pub(super) fn damage_space(&mut self, model: &Model, node: NodeId) -> Option<Affine> {
        if self.damage.is_full() {
            return None;
        }
        let mut matrix = Affine::IDENTITY;
        let mut top = node;
        while let Some(parent) = self[top].parent {
            if self[parent].has(VisualFlags::HAS_EFFECT_BOUNDS) {
                self.enqueue(parent, VisualFlags::REPAINT);
                return None;
            } else if self[parent].has(VisualFlags::HIDDEN) {
                return None;
            }
            matrix = self[parent].to_parent() * matrix;
            top = parent;
        }
        self.drawn_roots(model).any(|root| root == top).then(|| Affine::scale(self.viewport.scale) * matrix)
    }

    /// Has a node drawn again, with no loss of its cached pictures.
    pub fn damage_cached(&mut self, model: &Model, node: NodeId) {
        // It may have been freed since.
        if !self[node].has(VisualFlags::NEW)
            && let Some(to_device) = self.damage_space(model, node)
        {
            self.damage.add(self[node].placed().transform(to_device));
        }
    }

    /// Damages where a node was last drawn, and takes it from its parent.
    pub(super) fn detach(&mut self, model: &Model, node: NodeId) {
        if let Some(to_device) = self.damage_space(model, node) {
            self.damage.add(self[node].placed().transform(to_device));
        }
        self.batches.remove(node);
        if let Some(parent) = self.visuals[node].parent.take() {
            self.content_changed(parent);
            self.child_removed(parent);
            self.enqueue(parent, VisualFlags::empty());
        }
    }
}
