//! What measure and arrange do for every element: margins, limits, alignment, rounding and clipping.

use footlight_markup::Size;
use kurbo::{Affine, Rect, Vec2};

use super::LayoutPass;
use super::content::{to_extent, to_size};
use super::transformed::layout_transform;
use super::{Measured, is_layout_root, per_axis};
use crate::events::{Args, wants};
use crate::geometry::{Extent, finite, insets};
use crate::model::builtins::{Canvas, Window};
use crate::model::keywords::{HorizontalAlignment, VerticalAlignment, Visibility};
use crate::model::{Dirty, Element, LayoutContext, Model, NodeId, ObjectId, Property, Role};

/// An element's own rules for its size and place.
pub(super) struct Frame {
    pub collapsed: bool,
    pub before: Extent,
    pub margins: Extent,
    pub min: Extent,
    pub max: Extent,
    pub rounds: bool,
    pub transform: Option<Affine>,
}

impl Frame {
    pub(super) fn of(model: &Model, node: NodeId) -> Self {
        let id = model.tree[node].object;
        let local = |property: Property<f64>| model.local(id, property.id).and_then(|value| value.to::<f64>());
        let is_window = Some(node) == model.tree.root && model.registry.is_a(model.store[id].ty, Window::ID);
        let limits = |size, min, max| {
            let min = finite(local(min).unwrap_or(0.0)).max(0.0);
            let max = local(max).unwrap_or(f64::INFINITY);
            match local(size).filter(|size| size.is_finite() && !is_window) {
                Some(size) => [finite(size).min(max).max(min); 2],
                None => [min, if max.is_nan() { f64::INFINITY } else { max.max(min) }],
            }
        };
        let x = limits(Element::WIDTH, Element::MIN_WIDTH, Element::MAX_WIDTH);
        let y = limits(Element::HEIGHT, Element::MIN_HEIGHT, Element::MAX_HEIGHT);
        let (before, margins) = insets(model.read(id, Element::MARGIN));
        let collapsed = model.read(id, Element::VISIBILITY) == Visibility::Collapsed;
        // Graphics in a Canvas keep the fractions that they were drawn with.
        let is_graphic = matches!(model.tree[node].role, Role::Shape | Role::Image | Role::Canvas);
        let rounds = !(is_graphic && model.tree.is_in_canvas(node)) && model.read(id, Element::USE_LAYOUT_ROUNDING);
        let transform = layout_transform(model, id).filter(|_| !collapsed);
        let mut frame = Frame { collapsed, before, margins, min: [x[0], y[0]], max: [x[1], y[1]], rounds, transform };
        frame.min = frame.min.map(|v| frame.round(v));
        frame.max = frame.max.map(|v| frame.round(v));
        frame
    }

    /// What an element needs for content of some size.
    pub(super) fn needed_for(&self, content: Extent, role: Role) -> Extent {
        let is_rounded_up = self.rounds && role == Role::Text;
        let content = content.map(|side| if is_rounded_up { side.ceil() } else { side });
        per_axis(|axis| self.round(finite(content[axis])).max(self.min[axis]))
    }

    pub(super) fn round(&self, value: f64) -> f64 {
        if self.rounds { (value + 0.5).floor() } else { value }
    }
}

impl LayoutPass<'_> {
    pub(super) fn frame_of(&self, node: NodeId) -> Frame {
        Frame::of(self.model, node)
    }

    /// Finds what a panel's child asks for, given the room available.
    pub(super) fn measure(&mut self, node: NodeId, available: Extent) -> Extent {
        if self.layout.nodes[node].needs_measure || self.layout.state_mut(node).available != available {
            let measured = self.measure_anew(node, &self.frame_of(node), available);
            let state = self.layout.state_mut(node);
            state.available = available;
            state.measured = measured;
        }
        self.layout.desired(node)
    }

    pub(super) fn measure_anew(&mut self, node: NodeId, frame: &Frame, available: Extent) -> Measured {
        if let Some(matrix) = frame.transform {
            return self.measure_transformed(node, frame, matrix, available);
        }
        self.layout.nodes[node].needs_measure = false;
        self.layout.nodes[node].needs_arrange = true;
        if frame.collapsed {
            return Measured::default();
        }
        let room = per_axis(|axis| (available[axis] - frame.margins[axis]).min(frame.max[axis]).max(frame.min[axis]));
        let content = match self.model.hooks(node).cloned() {
            Some(hooks) => to_extent(hooks.measure(&mut LayoutContext::new(self, node), to_size(room))),
            None => self.measure_content(node, room),
        };
        let needed = frame.needed_for(content, self.model.tree[node].role);
        let desired =
            |axis: usize| (needed[axis].min(frame.max[axis]) + frame.margins[axis]).min(available[axis]).max(0.0);
        Measured { desired: per_axis(desired), needed }
    }

    /// Gives a panel's child its place.
    pub(super) fn arrange(&mut self, node: NodeId, slot: Rect) {
        self.arrange_scaled(node, slot, Vec2::new(1.0, 1.0));
    }

    pub(super) fn arrange_scaled(&mut self, node: NodeId, slot: Rect, scale: Vec2) {
        let state = *self.layout.state_mut(node);
        if self.layout.nodes[node].needs_arrange || (state.slot, state.scale) != (slot, scale) {
            self.layout.state_mut(node).slot = slot;
            self.arrange_anew(node, &self.frame_of(node), slot, state.measured, scale);
        }
    }

    pub(super) fn arrange_anew(&mut self, node: NodeId, frame: &Frame, slot: Rect, measured: Measured, scale: Vec2) {
        if let Some(matrix) = frame.transform {
            return self.arrange_transformed(node, frame, matrix, slot, measured, scale);
        }
        self.layout.nodes[node].needs_arrange = false;
        if frame.collapsed {
            return self.model.changes.mark(node, Dirty::COMPOSITE);
        }
        let id = self.model.tree[node].object;
        let role = self.model.tree[node].role;
        let alignment = self.alignment(id);
        let corner = [slot.x0, slot.y0];
        let span = [slot.width(), slot.height()];
        let room = per_axis(|axis| {
            let start = corner[axis] + frame.before[axis];
            (frame.round(start + span[axis] - frame.margins[axis]) - frame.round(start)).max(0.0)
        });
        let offered = per_axis(|axis| match alignment[axis] {
            None => room[axis].min(frame.max[axis]).max(measured.needed[axis]),
            Some(_) => measured.needed[axis],
        });
        let size = match role {
            // These fit themselves to the box, so they take no more than their own limits allow.
            Role::Shape | Role::Image | Role::Text => per_axis(|axis| offered[axis].min(frame.max[axis])),
            _ => offered,
        };
        match self.model.hooks(node).cloned() {
            Some(hooks) => hooks.arrange(&mut LayoutContext::new(self, node), to_size(size)),
            None => self.arrange_content(node, size),
        }

        let shown = per_axis(|axis| size[axis].min(frame.max[axis]));
        let shift = per_axis(|axis| {
            let spare = room[axis] - shown[axis];
            // A root Canvas stays in the corner of a larger viewport, where other roots are centred.
            let stretched =
                if spare < 0.0 || (Some(node) == self.model.tree.root && role == Role::Canvas) { 0.0 } else { 0.5 };
            frame.round(spare * alignment[axis].unwrap_or(stretched))
        });
        let [x, y] = per_axis(|axis| frame.round(corner[axis] + frame.before[axis]) + shift[axis]);
        let squeezed = |axis: usize| !is_layout_root(&self.model.tree, node) && shown[axis] > room[axis] + 1e-6;
        let clip = (role != Role::Canvas
            && (0..2).any(|axis| measured.needed[axis] > shown[axis] + 1e-6 || squeezed(axis)))
        .then(|| {
            let span = |axis: usize| {
                if squeezed(axis) { (-shift[axis], room[axis] - shift[axis]) } else { (0.0, shown[axis]) }
            };
            Rect::new(span(0).0, span(1).0, span(0).1, span(1).1)
        });
        // An image's box is its picture, along each axis that has no size of its own.
        let is_fitted = role == Role::Image && clip.is_none() && !is_layout_root(&self.model.tree, node);
        let picture = if is_fitted { self.fitted_picture(node, size) } else { size };
        let spare = per_axis(|axis| size[axis] - picture[axis].max(frame.min[axis]).min(size[axis]));
        let size = per_axis(|axis| size[axis] - spare[axis]);
        let offset = Vec2::new(x + spare[0] / 2.0, y + spare[1] / 2.0);
        if self.layout.state(node).is_some() || offset != Vec2::ZERO || clip.is_some() {
            let state = self.layout.state_mut(node);
            let moved = (state.offset, state.scale, state.clip) != (offset, scale, clip);
            state.offset = offset;
            state.scale = scale;
            state.clip = clip;
            state.outer = None;
            if moved {
                self.model.changes.mark(node, Dirty::VISUAL);
            }
        }
        self.resize(node, Size::new(size[0], size[1]));
    }

    pub(super) fn resize(&mut self, node: NodeId, size: Size) {
        let previous = std::mem::replace(&mut self.model.tree[node].size, size);
        let role = self.model.tree[node].role;
        // A panel whose children were laid out again looks the same, unless a property of its own changed.
        if previous != size
            || self.model.tree.child_count(node) == 0
            || role == Role::Border
            || self.model.hooks(node).is_some()
        {
            self.model.changes.mark(node, Dirty::VISUAL);
        }
        if previous != size {
            self.size_changed(node, previous);
        }
        if previous != size && role == Role::Canvas {
            for child in self.model.tree.children(node) {
                let record = &self.model.store[self.model.tree[child].object];
                if record.local(Canvas::RIGHT.id).or(record.local(Canvas::BOTTOM.id)).is_some() {
                    self.model.changes.mark(child, Dirty::TRANSFORM);
                }
            }
        }
    }

    /// Raises SizeChanged, and tells bindings.
    #[inline]
    pub(super) fn size_changed(&mut self, node: NodeId, previous: Size) {
        let id = self.model.tree[node].object;
        if wants(self.model, id, Element::SIZE_CHANGED) {
            self.events.raise(
                self.model,
                id,
                Element::SIZE_CHANGED,
                Args::Size { previous, new: self.model.tree[node].size },
            );
        }
        self.model.notify(id, Element::ACTUAL_WIDTH.id);
        self.model.notify(id, Element::ACTUAL_HEIGHT.id);
        self.model.notify(id, Element::RENDER_SIZE.id);
    }

    /// For each axis, the share of spare room that goes before the element, or `None` to stretch.
    pub(super) fn alignment(&self, id: ObjectId) -> [Option<f64>; 2] {
        let x = match self.model.read(id, Element::HORIZONTAL_ALIGNMENT) {
            HorizontalAlignment::Stretch => None,
            HorizontalAlignment::Left => Some(0.0),
            HorizontalAlignment::Center => Some(0.5),
            HorizontalAlignment::Right => Some(1.0),
        };
        let y = match self.model.read(id, Element::VERTICAL_ALIGNMENT) {
            VerticalAlignment::Stretch => None,
            VerticalAlignment::Top => Some(0.0),
            VerticalAlignment::Center => Some(0.5),
            VerticalAlignment::Bottom => Some(1.0),
        };
        [x, y]
    }
}
