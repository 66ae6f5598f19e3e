//! Measure and arrange.
//!
//! A child of a Canvas cannot affect its parent or siblings, so each is a layout root of its own and
//! invalidation stops there. Moving one is not layout at all.

mod content;
mod element;
mod grid;
mod on_demand;
mod panels;
mod scroll;
mod transformed;

use std::cell::RefCell;

use footlight_markup::Size;
use kurbo::{Rect, Vec2};

use self::element::Frame;
use crate::assets::AssetLibrary;
use crate::events::Events;
use crate::geometry::{Extent, finite};
use crate::model::builtins::{Ellipse, Rectangle};
use crate::model::{
    Arena, ChildCursor, Dirty, Element, IdMap, Model, NodeId, PropertyFlags, PropertyId, Tree, TreeChange, Value,
    is_size, typed_id,
};
use crate::text::{Fonts, TextLayout};

const UNLIMITED: Extent = [f64::INFINITY; 2];

/// What layout remembers of an element. A Canvas child that sits plainly at its corner has none.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct LayoutState {
    available: Extent,
    measured: Measured,
    slot: Rect,
    pub offset: Vec2,
    /// What a Viewbox scales it by.
    pub scale: Vec2,
    /// The part that is shown, when it was given less room than it needs.
    pub clip: Option<Rect>,
    /// With a LayoutTransform: from the space that `offset` is in to the parent's.
    pub outer: Option<[f32; 6]>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Measured {
    /// What it asks of its parent, with its margin.
    desired: Extent,
    /// What its content needs, however little room there is.
    needed: Extent,
}

impl Default for LayoutState {
    fn default() -> Self {
        let available = [f64::NAN; 2];
        let scale = Vec2::new(1.0, 1.0);
        Self {
            available,
            measured: Measured::default(),
            slot: Rect::ZERO,
            offset: Vec2::ZERO,
            scale,
            clip: None,
            outer: None,
        }
    }
}

#[derive(Default)]
struct NodeLayout {
    needs_measure: bool,
    needs_arrange: bool,
    /// Whether it is a Rectangle or an Ellipse in a Canvas, for which only Width and Height bear on layout.
    is_plain_shape: bool,
    details: Option<DetailsId>,
}

typed_id! { struct DetailsId; }

/// What only some elements need.
#[derive(Default)]
struct Details {
    state: Option<LayoutState>,
    text: Option<TextLayout>,
}

/// What layout has found for each node, and which must be laid out again.
#[derive(Default)]
pub(crate) struct Layout {
    nodes: IdMap<NodeId, NodeLayout>,
    details: Arena<DetailsId, Details>,
    /// The layout roots within which something needs measuring.
    invalid_roots: Vec<NodeId>,
}

/// Lays out what is invalid. Of the model it writes actual sizes and a ScrollViewer's extents, and marks visuals dirty.
pub(crate) struct LayoutPass<'a> {
    pub model: &'a mut Model,
    pub assets: &'a AssetLibrary,
    pub fonts: &'a RefCell<Fonts>,
    /// For SizeChanged and LayoutUpdated.
    pub events: &'a mut Events,
    pub layout: &'a mut Layout,
    /// The room that the root has.
    pub viewport: Extent,
}

fn per_axis(value: impl FnMut(usize) -> f64) -> Extent {
    std::array::from_fn(value)
}

fn is_layout_root(tree: &Tree, node: NodeId) -> bool {
    tree[node].parent.is_none() || tree[node].is_positioned
}

impl Layout {
    /// Follows a change of the tree.
    pub fn apply(&mut self, change: TreeChange) {
        if let TreeChange::Created(node) | TreeChange::Freed(node) = change {
            self.reset(node);
        }
    }

    fn reset(&mut self, node: NodeId) {
        if let Some(details) = std::mem::take(self.nodes.entry(node)).details {
            self.details.remove(details);
        }
    }

    /// Has a node measured again, and its ancestors as far as its layout root.
    pub fn invalidate(&mut self, tree: &Tree, node: NodeId) {
        for node in tree.ancestry(node) {
            let own = &mut self.nodes[node];
            own.is_plain_shape = false;
            if std::mem::replace(&mut own.needs_measure, true) {
                return;
            } else if is_layout_root(tree, node) {
                return self.invalid_roots.push(node);
            }
        }
    }

    /// As `invalidate`, for a node whose new ancestors do not know that it may need measuring already.
    pub fn invalidate_attached(&mut self, tree: &Tree, node: NodeId) {
        self.nodes[node].needs_measure = false;
        self.invalidate(tree, node);
    }

    /// Whether anything needs laying out.
    pub fn is_pending(&self, model: &Model) -> bool {
        !self.invalid_roots.is_empty() || model.changes.any_dirty(Dirty::SIZE_VALUES)
    }

    /// Whether an element is a Rectangle or an Ellipse whose size is just its Width and Height.
    pub fn is_plain_shape(&self, node: NodeId) -> bool {
        self.nodes[node].is_plain_shape
    }

    pub fn state(&self, node: NodeId) -> Option<&LayoutState> {
        self.details[self.nodes[node].details?].state.as_ref()
    }

    /// A TextBlock's glyphs.
    pub fn text(&self, node: NodeId) -> Option<&TextLayout> {
        self.details[self.nodes[node].details?].text.as_ref()
    }

    fn details_mut(&mut self, node: NodeId) -> &mut Details {
        let details = *self.nodes[node].details.get_or_insert_with(|| self.details.insert(Details::default()));
        &mut self.details[details]
    }

    fn state_mut(&mut self, node: NodeId) -> &mut LayoutState {
        self.details_mut(node).state.get_or_insert_default()
    }

    fn desired(&self, node: NodeId) -> Extent {
        self.state(node).map_or([0.0; 2], |state| state.measured.desired)
    }
}

impl LayoutPass<'_> {
    /// Lays out every element that needs it, once.
    pub fn run(&mut self) {
        self.follow_dense_sizes();
        while let Some(node) = self.layout.invalid_roots.pop() {
            if self.layout.nodes[node].needs_measure && is_layout_root(&self.model.tree, node) {
                self.lay_out_root(node);
            }
        }
        self.events.raise_layout_updated(self.model);
    }

    /// Resizes or invalidates each element whose Width or Height has been written to its slot.
    fn follow_dense_sizes(&mut self) {
        let mut resized = self.model.changes.take_dirty(Dirty::SIZE_VALUES);
        while let Some((node, _)) = resized.next(&mut self.model.changes) {
            if self.layout.nodes[node].is_plain_shape
                && let Some(size) = self.explicit_size(node)
            {
                let previous = std::mem::replace(&mut self.model.tree[node].size, size);
                if previous != size {
                    if !self.is_resized_on_gpu(node, previous, size) {
                        self.model.changes.mark(node, Dirty::SIZE);
                    }
                    self.size_changed(node, previous);
                }
            } else {
                self.layout.invalidate(&self.model.tree, node);
            }
        }
    }

    /// Whether each side that has changed is a deferred value, which the element's visual need not follow.
    #[inline(always)]
    fn is_resized_on_gpu(&self, node: NodeId, previous: Size, size: Size) -> bool {
        let store = &self.model.store;
        let Some(width) = store[self.model.tree[node].object].slot(Element::WIDTH.id) else { return false };
        (previous.width == size.width || store.dense.is_deferred(width))
            && (previous.height == size.height || store.dense.is_deferred(width.at(1)))
    }

    fn lay_out_root(&mut self, node: NodeId) {
        if self.is_plain_shape(node)
            && let Some(size) = self.explicit_size(node)
        {
            self.layout.reset(node);
            self.layout.nodes[node].is_plain_shape = true;
            return self.resize(node, size);
        }
        let is_root = Some(node) == self.model.tree.root;
        let frame = self.frame_of(node);
        let room = if is_root { self.viewport } else { UNLIMITED };
        let measured = self.measure_anew(node, &frame, room);
        let [width, height] = if is_root { room } else { measured.desired };
        self.arrange_anew(node, &frame, Rect::new(0.0, 0.0, width, height), measured, Vec2::splat(1.0));
        if self.layout.state(node).is_some() {
            self.layout.state_mut(node).measured = measured;
        }
    }

    fn is_plain_shape(&self, node: NodeId) -> bool {
        let record = &self.model.store[self.model.tree[node].object];
        let bears_on_layout = |(property, _): &(PropertyId, Value)| {
            !is_size(*property) && self.model.registry.property(*property).flags.contains(PropertyFlags::LAYOUT)
        };
        matches!(record.ty, Rectangle::ID | Ellipse::ID)
            && self.model.tree.is_in_canvas(node)
            && self.layout.state(node).is_none()
            && !record.values().iter().any(bears_on_layout)
    }

    /// Width and Height, if both are set to sizes that layout would leave as they are.
    #[inline(always)]
    fn explicit_size(&self, node: NodeId) -> Option<Size> {
        let id = self.model.tree[node].object;
        let sides = match self.model.store[id].slot(Element::WIDTH.id) {
            Some(slot) => self.model.store.dense.run(slot),
            None => [self.model.read(id, Element::WIDTH), self.model.read(id, Element::HEIGHT)],
        };
        sides.iter().all(|&side| side >= 0.0 && side == finite(side)).then(|| Size::new(sides[0], sides[1]))
    }

    /// Calls `visit` for each child in document order.
    fn each_child(&mut self, node: NodeId, mut visit: impl FnMut(&mut Self, NodeId)) {
        let mut children = ChildCursor::new(node);
        while let Some(child) = children.next(&self.model.tree) {
            visit(self, child);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::assets::NoAssets;
    use crate::model::Registry;
    use crate::model::builtins::StackPanel;

    #[test]
    fn a_stack_puts_each_child_below_the_last() {
        let mut model = Model::new(Registry::builtin());
        let [stack, first, second] =
            [StackPanel::ID, Rectangle::ID, Rectangle::ID].map(|ty| model.allocate(ty, None).id);
        for child in [first, second] {
            model.write(child, Element::HEIGHT.id, Some(30.0.into()));
            model.link(model.node(stack), model.node(child), None);
        }
        model.set_root(model.node(stack));

        let mut layout = Layout::default();
        for &change in &model.changes.tree_log {
            layout.apply(change);
        }
        layout.invalidate(&model.tree, model.node(stack));
        let assets = &AssetLibrary::new(Rc::new(NoAssets), "", Vec::new());
        let events = &mut Events::default();
        LayoutPass {
            model: &mut model,
            assets,
            fonts: &RefCell::default(),
            events,
            layout: &mut layout,
            viewport: [200.0, 100.0],
        }
        .run();

        assert_eq!(model.tree[model.node(second)].size, Size::new(200.0, 30.0));
        assert_eq!(layout.state(model.node(second)).map(|state| state.offset), Some(Vec2::new(0.0, 30.0)));
    }
}
