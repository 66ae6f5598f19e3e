//! What code asks of layout between its passes: sizes that are known at once, and `Measure` and `Arrange`.

use std::cell::RefCell;

use footlight_markup::{Rect, Size};

use super::content::to_size;
use super::{Frame, Layout, LayoutPass, NodeLayout, is_layout_root, per_axis};
use crate::assets::AssetLibrary;
use crate::drawing::{DrawingBuilder, measure_shape};
use crate::model::{Dirty, LayoutHost, Model, NodeId, Role};
use crate::text::{Fonts, TextShaper};

impl Layout {
    /// An element's size. That of a Canvas, shape, image or text which no panel sizes does not wait for layout.
    pub fn actual_size(&self, model: &Model, assets: &AssetLibrary, fonts: &RefCell<Fonts>, node: NodeId) -> Size {
        let own = &model.tree[node];
        let NodeLayout { needs_measure, needs_arrange, .. } = self.nodes[node];
        let is_stale = needs_measure || needs_arrange || model.changes.is_dirty(node, Dirty::SIZE_VALUES);
        let sizes_itself = is_layout_root(&model.tree, node) && Some(node) != model.tree.root;
        if !is_stale || !sizes_itself || model.hooks(node).is_some() {
            return own.size;
        }
        let frame = Frame::of(model, node);
        let content = match own.role {
            _ if frame.collapsed => return own.size,
            Role::Canvas => [0.0; 2],
            Role::Shape => measure_shape(model, node, frame.max),
            Role::Image => DrawingBuilder::new(model, assets, node).measure_image(frame.max),
            Role::Text if model.tree.child_count(node) == 0 => {
                TextShaper { model, assets }
                    .lay_out_any(own.object, &[], frame.max, false, &mut fonts.borrow_mut())
                    .size
            }
            _ => return own.size,
        };
        let needed = frame.needed_for(content, own.role);
        to_size(per_axis(|axis| needed[axis].min(frame.max[axis])))
    }

    /// What an element asked for when it was last measured.
    pub fn desired_size(&self, model: &Model, node: NodeId) -> Size {
        let frame = Frame::of(model, node);
        let size = model.tree[node].size;
        match self.state(node) {
            _ if frame.collapsed => Size::ZERO,
            Some(state) => to_size(state.measured.desired),
            None if size == Size::ZERO => size,
            // Layout keeps nothing of a Canvas's child that has just what it asked for.
            None => Size::new(size.width + frame.margins[0], size.height + frame.margins[1]),
        }
    }
}

impl LayoutPass<'_> {
    /// Measures an element now. If it has a parent, the next pass measures it again.
    pub fn measure_now(&mut self, node: NodeId, available: Size) {
        self.follow_dense_sizes();
        self.layout.invalidate(&self.model.tree, node);
        self.measure_child(node, available);
        self.return_to_parent(node);
    }

    /// Arranges an element now, and first measures it if need be. If it has a parent, the next pass puts it back.
    pub fn arrange_now(&mut self, node: NodeId, slot: Rect) {
        self.follow_dense_sizes();
        if self.layout.nodes[node].needs_measure || self.layout.state(node).is_none() {
            self.layout.invalidate(&self.model.tree, node);
            self.measure_child(node, slot.size());
        }
        self.arrange_child(node, slot, 1.0);
        self.return_to_parent(node);
    }

    fn return_to_parent(&mut self, node: NodeId) {
        if self.model.tree[node].parent.is_some() || Some(node) == self.model.tree.root {
            self.layout.invalidate_attached(&self.model.tree, node);
        }
    }
}
