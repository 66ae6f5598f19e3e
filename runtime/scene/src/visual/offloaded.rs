//! What an offloaded node is on the GPU, and where it really is.

use footlight_display::tracks::{AnimatedQuad, Target};
use footlight_display::{Bounds, kind};
use kurbo::Affine;

use super::{DrawKind, ElementBatch, Fill, Visual, VisualFlags, Visuals};
use crate::model::{DenseValues, Element, Model, NodeId, SlotId, Tree, offset};

impl Visuals {
    /// A node's visual, with the true place and opacity of one that is offloaded.
    pub fn current(&self, model: &Model, node: NodeId) -> Visual {
        let mut visual = self[node];
        if let Some(first_slot) = visual.first_slot.filter(|_| visual.is_offloaded) {
            visual.place(&model.store.dense, first_slot);
            if let Some(transform) = self.parts(node).transform {
                (visual.matrix, visual.bounds) = self.transforms[transform].evaluate(&model.store.dense);
            } else if visual.has(VisualFlags::RESIZABLE) {
                let size = model.tree[node].size;
                let content = Bounds::new(0.0, 0.0, size.width as f32, size.height as f32);
                visual.bounds = content.transform(Affine::new(visual.matrix.map(f64::from)));
            } else {
                visual.bounds = self.content_bounds(node).transform(Affine::new(visual.matrix.map(f64::from)));
            }
        }
        visual
    }

    /// The slots that the GPU can animate for a node, and what each is there.
    pub fn animatable_slots(&self, node: NodeId) -> impl Iterator<Item = (Target, SlotId)> + use<> {
        let visual = &self[node];
        let own = |at: usize| visual.first_slot.map(|first| first.at(at));
        let position = |at| own(offset::LEFT + at).filter(|_| visual.has(VisualFlags::POSITIONED));
        let color = match self.fill(node) {
            Some(Fill::Brush(slot)) => Some(*slot),
            Some(Fill::Bitmap(..)) => own(offset::TINT),
            _ => None,
        };
        let transform = self.parts(node).transform.map(|it| self.transforms[it]).unwrap_or_default();
        let slots = [
            (Target::Left, position(0)),
            (Target::Top, position(1)),
            (Target::Opacity, own(offset::LEFT + 2)),
            (Target::Color, color),
        ];
        slots.into_iter().chain(transform.animatable_slots()).filter_map(|(target, slot)| Some((target, slot?)))
    }

    /// The slots of a node's Width and Height, if the GPU can take those as the scale of a unit square.
    pub fn size_slots(&self, model: &Model, node: NodeId) -> impl Iterator<Item = (Target, SlotId)> + use<> {
        let is_plain = self[node].has(VisualFlags::RESIZABLE) && self.parts(node).transform.is_none();
        let width = model.store[model.tree[node].object].slot(Element::WIDTH.id).filter(|_| is_plain);
        width.into_iter().flat_map(|width| [(Target::ScaleX, width), (Target::ScaleY, width.at(1))])
    }

    /// What draws a node's one item: itself, or the only child of a sprite group.
    pub fn only_leaf(&self, tree: &Tree, node: NodeId) -> Option<NodeId> {
        let is_wrapper = self[node].has(VisualFlags::SPRITE_GROUP) && tree.child_count(node) == 1;
        let leaf = if is_wrapper { tree.children(node).next()? } else { node };
        let is_hidden = self[node].has(VisualFlags::HIDDEN) || self[leaf].has(VisualFlags::HIDDEN);
        (self[leaf].is_leaf() && !is_hidden).then_some(leaf)
    }

    /// A node that `leaf` draws as it is now, with no tracks.
    pub fn still_quad(&self, values: &DenseValues, node: NodeId, leaf: NodeId) -> AnimatedQuad {
        let visual = &self[node];
        let drawn = &self[leaf];
        let [width, height] = drawn.size;
        let mut shape = Affine::new(drawn.mirrored([width, 0.0, 0.0, height, 0.0, 0.0]).map(f64::from));
        let mut color = drawn.color;
        if leaf != node {
            shape = drawn.to_parent() * shape;
            color = super::fade(color, drawn.opacity);
        }
        let bitmap = if let Some(Fill::Bitmap(bitmap, _)) = self.fill(leaf) { Some(bitmap.clone()) } else { None };
        let [a, b, c, d, x, y] = visual.matrix;
        let [left, top] = visual.position;
        let mut quad = AnimatedQuad {
            shape: shape.as_coeffs().map(|number| number as f32),
            center: [x, y],
            skew: [a, b, c, d],
            values: [left, top, visual.opacity, 0.0, 1.0, 1.0, 0.0, 0.0],
            color,
            kinds: match drawn.kind {
                DrawKind::Sprite if drawn.has(VisualFlags::NEAREST) => kind::SPRITE | kind::NEAREST,
                DrawKind::Sprite => kind::SPRITE,
                DrawKind::Ellipse => kind::ROUND,
                _ => 0,
            },
            bitmap,
            flipbook: None,
            tracks: Default::default(),
        };
        if let Some(transform) = self.parts(node).transform {
            self.transforms[transform].apply_to(values, &mut quad);
        }
        quad
    }

    /// Hands siblings to the GPU. `swept` has the bounds that each never leaves.
    pub fn offload(&mut self, tree: &Tree, batch: ElementBatch, swept: &[Bounds]) {
        let is_indexed = self.is_indexed(batch.parent);
        for (&node, &bounds) in batch.members.iter().flatten().zip(swept) {
            let visual = &mut self.visuals[node];
            visual.is_offloaded = true;
            visual.position = [0.0; 2];
            visual.bounds = bounds;
            if is_indexed {
                self.unindex(tree, batch.parent, node);
            }
        }
        self.children_changed(batch.parent, 0, batch.swept);
        self.enqueue(batch.parent, VisualFlags::empty());
        self.batches.insert(batch);
    }

    /// Has an offloaded node's values be written again. Its transform and drawing must then be rebuilt.
    #[cold]
    pub(super) fn take_back(&mut self, model: &mut Model, node: NodeId) {
        self.visuals[node].is_offloaded = false;
        self.batches.remove(node);
        for (_, slot) in self.animatable_slots(node).chain(self.size_slots(model, node)) {
            model.store.dense.interrupt(slot);
        }
    }

    /// Sets the world's time that batches are drawn at, and damages them if it has moved on.
    pub fn advance_batches(&mut self, model: &Model, now: f64) {
        if std::mem::replace(&mut self.batches.now, now) == now {
            return;
        }
        let mut walk = None;
        while let Some(parent) = self.batches.next_parent(walk) {
            walk = Some(parent);
            self.content_changed(parent);
            self.refresh_visual_brushes(true);
            if let Some(to_device) = model.tree.children(parent).next().and_then(|it| self.damage_space(model, it)) {
                for batch in self.batches.of(parent) {
                    self.damage.add(batch.swept.transform(to_device));
                }
            }
        }
    }
}
