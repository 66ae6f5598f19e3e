//! Brings visuals up to date with their properties, and damages what changed on screen.
//!
//! Dirty nodes are visited in memory order. Parents then take in their children's new bounds,
//! deepest first. Damage is carried to the screen through the ancestors' matrices, old or new: an
//! ancestor that has changed damages all of its old and new bounds anyway.

use std::collections::BinaryHeap;

use kurbo::Affine;

use super::{Bounds, Look, bit};
use crate::art::Composite;
use crate::registry::Traits;
use crate::store::NONE;
use crate::{Element, Scene, Visibility};

/// The nodes whose bounds wait on their children's.
#[derive(Default)]
pub(crate) struct RefreshQueue {
    waiting: Vec<u32>,
    by_depth: BinaryHeap<(usize, u32)>,
}

/// Changes to a run of siblings, gathered so that their parent hears of them once.
struct Siblings {
    parent: u32,
    /// From the parent's space to the device, while there is any point in adding damage.
    to_device: Option<Affine>,
    indexed: bool,
    bounds: Bounds,
    count: usize,
}

impl Scene {
    /// Marks what a change of a property with these traits makes stale.
    pub(crate) fn invalidate(&mut self, node: u32, traits: Traits) {
        let stale = [
            (Traits::PAINT, bit::STALE_ART),
            (Traits::TRANSFORM, bit::STALE_TRANSFORM),
            (Traits::COMPOSITE, bit::STALE_COMPOSITE),
        ];
        let stale = stale.iter().fold(0, |all, &(cause, bits)| all | if traits.has(cause) { bits } else { 0 });
        if stale != 0 {
            self.nodes.mark(node, stale);
        }
        if traits.has(Traits::LAYOUT) {
            self.invalidate_layout(node);
        }
        if traits.has(Traits::INHERITED) {
            self.note_surroundings(self.nodes.node(node).object, traits);
            if self.nodes.child_count(node) > 0 {
                self.each_child(node, |scene, child| scene.invalidate(child, traits));
            }
        }
    }

    /// Calls `visit` for each child in document order, with the scene free to change.
    pub(crate) fn each_child(&mut self, node: u32, mut visit: impl FnMut(&mut Self, u32)) {
        let start = self.child_stack.len();
        self.child_stack.extend(self.nodes.children(node));
        (start..self.child_stack.len()).for_each(|at| visit(self, self.child_stack[at]));
        self.child_stack.truncate(start);
    }

    /// Lays out what needs it, and refreshes every visual that has changed.
    pub fn refresh(&mut self) {
        self.update_layout();
        self.refresh_popups(self.nodes.any_dirty || !self.refresh_queue.waiting.is_empty());
        let mut siblings = self.siblings_of(NONE);
        if std::mem::take(&mut self.nodes.any_dirty) {
            for word in 0..self.nodes.dirty.len() {
                let mut bits = std::mem::take(&mut self.nodes.dirty[word]);
                while bits != 0 {
                    self.refresh_node(word as u32 * 64 + bits.trailing_zeros(), &mut siblings);
                    bits &= bits - 1;
                }
            }
        }
        self.flush(&mut siblings);
        loop {
            let RefreshQueue { waiting, by_depth } = &mut self.refresh_queue;
            let queued = waiting.drain(..).filter(|&node| self.nodes.visual(node).has(bit::QUEUED));
            by_depth.extend(queued.map(|node| (self.nodes.ancestry(node).count(), node)));
            let Some(&(depth, _)) = by_depth.peek() else { break };
            while let Some(&(_, node)) = self.refresh_queue.by_depth.peek().filter(|next| next.0 == depth) {
                self.refresh_queue.by_depth.pop();
                self.settle(node, &mut siblings);
            }
            self.flush(&mut siblings);
        }
    }

    #[inline]
    fn refresh_node(&mut self, node: u32, siblings: &mut Siblings) {
        let [left, top, _] = self.nodes.placement(node).numbers;
        let visual = self.nodes.visual_mut(node);
        let (old, flags) = (visual.placed(), visual.flags);
        // What is not a number counts as unset, and infinity is brought to where it can be added to.
        let finite =
            |number: f64| if number.abs() < 1e15 { number as f32 } else { (number as i64 as f32).clamp(-1e15, 1e15) };
        visual.at = if flags & bit::POSITIONED != 0 { [finite(left), finite(top)] } else { [0.0; 2] };
        const IN_THE_WAY: u16 = bit::STALE | bit::BRANCH | bit::COMPOSITE | bit::HIDDEN;
        if flags & (bit::TURNED | IN_THE_WAY) == bit::TURNED {
            self.turn(node);
            return self.report(node, siblings, [old, self.nodes.visual(node).placed()], true);
        }
        let flags = flags | if flags & bit::TURNED != 0 { bit::STALE_TRANSFORM } else { 0 };
        if flags & bit::STALE != 0 {
            self.rebuild(node, flags);
        }
        if flags & bit::BRANCH != 0 {
            self.report(node, siblings, [old, Bounds::EMPTY], false);
            self.enqueue(node, bit::REPAINT);
        } else {
            if flags & bit::STALE != 0 {
                self.find_bounds(node);
            }
            self.report(node, siblings, [old, self.nodes.visual(node).placed()], true);
        }
    }

    fn settle(&mut self, node: u32, siblings: &mut Siblings) {
        let visual = self.nodes.visual_mut(node);
        let (old, flags) = (visual.placed(), visual.flags);
        visual.flags &= !(bit::QUEUED | bit::REPAINT);
        self.nodes.settle_children(node, flags & bit::SPREADS != 0);
        if self.nodes.composite(node).is_some_and(|composite| self.mask_follows_content(node, composite)) {
            self.nodes.extras_mut(node).composite = self.composite_of(node).map(Box::new);
        }
        self.find_bounds(node);
        let new = self.nodes.visual(node).placed();
        if flags & bit::REPAINT != 0 {
            self.report(node, siblings, [if flags & bit::SPREADS != 0 { old } else { Bounds::EMPTY }, new], true);
        } else if new != old {
            self.report(node, siblings, [Bounds::EMPTY; 2], true);
        }
    }

    /// Damages boxes in the space of a node's parent and, if its bounds are `settled`, passes those up.
    #[inline(always)]
    fn report(&mut self, node: u32, siblings: &mut Siblings, damaged: [Bounds; 2], settled: bool) {
        let visual = self.nodes.visual(node);
        let (parent, placed) = (visual.parent, visual.placed());
        if parent != siblings.parent || parent == NONE {
            self.flush(siblings);
            *siblings = self.siblings_of(parent);
            siblings.to_device = self.damage_space(node);
        }
        if let Some(to_device) = siblings.to_device {
            damaged.into_iter().for_each(|bounds| self.damage.add(bounds.transform(to_device)));
            siblings.to_device.take_if(|_| self.damage.is_full());
        }
        if settled {
            siblings.bounds = siblings.bounds.union(placed);
            siblings.count += 1;
            if siblings.indexed {
                self.nodes.unindex(parent, node);
            }
        }
    }

    fn siblings_of(&self, parent: u32) -> Siblings {
        let indexed = parent != NONE && self.nodes.is_indexed(parent);
        Siblings { parent, to_device: None, indexed, bounds: Bounds::EMPTY, count: 0 }
    }

    fn flush(&mut self, siblings: &mut Siblings) {
        if siblings.parent != NONE && siblings.count > 0 {
            self.nodes.children_changed(siblings.parent, siblings.count, siblings.bounds);
            self.enqueue(siblings.parent, 0);
        }
        *siblings = self.siblings_of(NONE);
    }

    fn enqueue(&mut self, node: u32, repaint: u16) {
        let visual = self.nodes.visual_mut(node);
        if !visual.has(bit::QUEUED) {
            self.refresh_queue.waiting.push(node);
        }
        visual.flags |= bit::QUEUED | repaint;
    }

    /// The matrix from the space of a node's parent to the device, if damage there needs carrying to it.
    fn damage_space(&mut self, node: u32) -> Option<Affine> {
        if self.damage.is_full() {
            return None;
        }
        let (mut matrix, mut top) = (Affine::IDENTITY, node);
        while self.nodes.visual(top).parent != NONE {
            let parent = self.nodes.visual(top).parent;
            let visual = self.nodes.visual(parent);
            if visual.has(bit::SPREADS) {
                self.enqueue(parent, bit::REPAINT);
                return None;
            } else if visual.has(bit::HIDDEN) {
                return None;
            }
            (matrix, top) = (visual.to_parent() * matrix, parent);
        }
        self.drawn_roots().any(|root| root == top).then(|| Affine::scale(self.viewport.scale) * matrix)
    }

    /// Damages where a node was last drawn, because it is about to leave.
    pub(crate) fn damage_node(&mut self, node: u32) {
        if let Some(to_device) = self.damage_space(node) {
            self.damage.add(self.nodes.visual(node).placed().transform(to_device));
        }
        self.enqueue(self.nodes.visual(node).parent, 0);
    }

    fn rebuild(&mut self, node: u32, stale: u16) {
        self.nodes.visual_mut(node).flags &= !(bit::STALE | bit::TURNED);
        self.nodes.pivot_mut(node).and_then(Option::take);
        if stale & bit::STALE_TRANSFORM != 0 {
            let matrix = self.matrix_of(node);
            self.nodes.visual_mut(node).matrix = matrix.as_coeffs().map(|number| number as f32);
        }
        if stale & bit::STALE_ART != 0 {
            self.rebuild_art(node);
        }
        if stale & bit::STALE_COMPOSITE != 0 {
            let composite = self.composite_of(node);
            let index = self.nodes.node(node).object;
            let hidden = self.read(index, Element::VISIBILITY) != Visibility::Visible || self.is_popup(index);
            let bits = [
                (bit::HIDDEN, hidden),
                (bit::COMPOSITE, composite.is_some()),
                (
                    bit::SPREADS,
                    composite.as_ref().is_some_and(|it| it.spreads() || self.mask_follows_content(node, it)),
                ),
            ];
            let flags = &mut self.nodes.visual_mut(node).flags;
            *flags = bits.iter().fold(*flags, |flags, &(bit, set)| if set { flags | bit } else { flags & !bit });
            if composite.is_some() || stale & bit::COMPOSITE != 0 {
                // A camera's clip changes in every frame.
                match (&mut self.nodes.extras_mut(node).composite, composite) {
                    (Some(old), Some(new)) => **old = new,
                    (old, new) => *old = new.map(Box::new),
                }
            }
        }
    }

    /// Whether a mask is mapped to the content, as it is on an element that has no box of its own.
    fn mask_follows_content(&self, node: u32, composite: &Composite) -> bool {
        let size = self.nodes.node(node).size;
        composite.mask.is_some() && size.width * size.height == 0.0
    }

    /// The bounds of a node's art and children in its own space, before clips and effects.
    pub(crate) fn content_bounds(&self, node: u32) -> Bounds {
        let visual = self.nodes.visual(node);
        let own = match visual.look {
            Look::Nothing => Bounds::EMPTY,
            Look::Box | Look::Ellipse | Look::Sprite => Bounds::new(0.0, 0.0, visual.size[0], visual.size[1]),
            Look::Art => crate::art::bounds_of(self.nodes.art(node)),
        };
        if visual.has(bit::BRANCH) { own.union(self.nodes.children_bounds(node)) } else { own }
    }

    fn find_bounds(&mut self, node: u32) {
        let visual = self.nodes.visual(node);
        let mut bounds = if visual.has(bit::HIDDEN) { Bounds::EMPTY } else { self.content_bounds(node) };
        if visual.has(bit::COMPOSITE)
            && let Some(composite) = self.nodes.composite(node)
        {
            bounds = composite.projected(composite.clipped(composite.spread(bounds)));
        }
        self.nodes.visual_mut(node).bounds = bounds.transform(Affine::new(visual.matrix.map(f64::from)));
    }
}
