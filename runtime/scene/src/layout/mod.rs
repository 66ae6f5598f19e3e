//! Measure and arrange.
//!
//! A child of a Canvas cannot affect its parent or siblings, so each is a layout root of its own and
//! invalidation stops there. Moving one is not layout at all.

mod grid;
mod panels;
mod scroll;
mod transformed;

use footlight_markup::{Size, Thickness};
use kurbo::{Affine, Rect, Vec2};

use crate::builtins::*;
use crate::events::Args;
use crate::registry::Role;
use crate::store::NONE;
use crate::visual::{Nodes, bit};
use crate::{Element, HorizontalAlignment, Scene, Stretch, VerticalAlignment, Visibility};

/// A width and a height that can be indexed by axis.
pub(crate) type Extent = [f64; 2];

const UNLIMITED: Extent = [f64::INFINITY; 2];
/// Layout takes larger sizes as this, so that its sums stay finite.
const MAX_SIZE: f64 = 1e12;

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
        let (available, scale) = ([f64::NAN; 2], Vec2::new(1.0, 1.0));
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

impl Nodes {
    pub fn layout(&self, node: u32) -> Option<&LayoutState> {
        self.extras(node)?.layout.as_deref()
    }

    fn layout_mut(&mut self, node: u32) -> &mut LayoutState {
        self.extras_mut(node).layout.get_or_insert_default()
    }

    fn desired(&self, node: u32) -> Extent {
        self.layout(node).map_or([0.0; 2], |state| state.measured.desired)
    }
}

/// An element's own rules for its size and place.
struct Frame {
    collapsed: bool,
    before: Extent,
    margins: Extent,
    min: Extent,
    max: Extent,
    rounds: bool,
    transform: Option<Affine>,
}

impl Frame {
    fn round(&self, value: f64) -> f64 {
        if self.rounds { (value + 0.5).floor() } else { value }
    }
}

fn per_axis(value: impl FnMut(usize) -> f64) -> Extent {
    std::array::from_fn(value)
}

fn finite(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-MAX_SIZE, MAX_SIZE) }
}

/// The room that a thickness takes before the content, and in all.
pub(crate) fn insets(sides: Thickness) -> (Extent, Extent) {
    let [left, top, right, bottom] = [sides.left, sides.top, sides.right, sides.bottom].map(finite);
    ([left, top], [left + right, top + bottom])
}

/// The factors that fit `content` to `room`. An axis with no limit or no content follows the other.
pub(crate) fn stretch_factors(stretch: Stretch, content: Extent, room: Extent) -> Extent {
    let factor = |axis: usize| Some(room[axis] / content[axis]).filter(|factor| factor.is_finite());
    match (stretch, factor(0), factor(1)) {
        (Stretch::None, ..) | (_, None, None) => [1.0; 2],
        (_, Some(only), None) | (_, None, Some(only)) => [only; 2],
        (Stretch::Fill, Some(x), Some(y)) => [x, y],
        (Stretch::Uniform, Some(x), Some(y)) => [x.min(y); 2],
        (Stretch::UniformToFill, Some(x), Some(y)) => [x.max(y); 2],
    }
}

impl Scene {
    pub(crate) fn invalidate_layout(&mut self, mut node: u32) {
        while !self.nodes.visual(node).has(bit::NEEDS_MEASURE) {
            self.nodes.visual_mut(node).flags |= bit::NEEDS_MEASURE;
            if self.is_layout_root(node) {
                return self.layout_roots.push(node);
            }
            node = self.nodes.visual(node).parent;
        }
    }

    fn is_layout_root(&self, node: u32) -> bool {
        let visual = self.nodes.visual(node);
        visual.parent == NONE || visual.has(bit::POSITIONED)
    }

    pub(crate) fn is_in_canvas(&self, node: u32) -> bool {
        let visual = self.nodes.visual(node);
        visual.parent != NONE && visual.has(bit::POSITIONED)
    }

    /// Lays out every element that needs it.
    pub fn update_layout(&mut self) {
        /// Bindings to sizes may ask for more layout. After this many rounds, that waits for the next call.
        const MAX_ROUNDS: usize = 8;
        for _ in 0..MAX_ROUNDS {
            self.react();
            if self.layout_roots.is_empty() {
                break;
            }
            self.lay_out_roots();
            self.raise_layout_updated();
        }
    }

    fn lay_out_roots(&mut self) {
        while let Some(node) = self.layout_roots.pop() {
            if !self.nodes.visual(node).has(bit::NEEDS_MEASURE) || !self.is_layout_root(node) {
                continue;
            }
            let frame = self.frame_of(node);
            let room = if node == self.root { self.viewport.size } else { UNLIMITED };
            let measured = self.measure_anew(node, &frame, room);
            let [width, height] = if node == self.root { room } else { measured.desired };
            self.arrange_anew(node, &frame, Rect::new(0.0, 0.0, width, height), measured, Vec2::new(1.0, 1.0));
        }
    }

    fn frame_of(&self, node: u32) -> Frame {
        let index = self.nodes.node(node).object;
        let local =
            |property: crate::Property<f64>| self.store[index].local(property.id).and_then(|value| value.to::<f64>());
        let is_window = node == self.root && self.registry.is_a(self.store[index].ty, Window::ID);
        let limits = |size, min, max| {
            let (min, max) = (finite(local(min).unwrap_or(0.0)).max(0.0), local(max).unwrap_or(f64::INFINITY));
            match local(size).filter(|size| size.is_finite() && !is_window) {
                Some(size) => [finite(size).min(max).max(min); 2],
                None => [min, if max.is_nan() { f64::INFINITY } else { max.max(min) }],
            }
        };
        let x = limits(Element::WIDTH, Element::MIN_WIDTH, Element::MAX_WIDTH);
        let y = limits(Element::HEIGHT, Element::MIN_HEIGHT, Element::MAX_HEIGHT);
        let (before, margins) = insets(self.read(index, Element::MARGIN));
        let collapsed = self.read(index, Element::VISIBILITY) == Visibility::Collapsed;
        // Art in a Canvas keeps the fractions that it was drawn with.
        let is_art = matches!(self.nodes.visual(node).role, Role::Shape | Role::Image | Role::Canvas);
        let rounds = !(is_art && self.is_in_canvas(node)) && self.read(index, Element::USE_LAYOUT_ROUNDING);
        let transform = self.layout_transform(index).filter(|_| !collapsed);
        let mut frame = Frame { collapsed, before, margins, min: [x[0], y[0]], max: [x[1], y[1]], rounds, transform };
        (frame.min, frame.max) = (frame.min.map(|v| frame.round(v)), frame.max.map(|v| frame.round(v)));
        frame
    }

    /// Finds what a panel's child asks for, given the room available.
    fn measure(&mut self, node: u32, available: Extent) -> Extent {
        if self.nodes.visual(node).has(bit::NEEDS_MEASURE) || self.nodes.layout_mut(node).available != available {
            let measured = self.measure_anew(node, &self.frame_of(node), available);
            let state = self.nodes.layout_mut(node);
            (state.available, state.measured) = (available, measured);
        }
        self.nodes.desired(node)
    }

    fn measure_anew(&mut self, node: u32, frame: &Frame, available: Extent) -> Measured {
        if let Some(matrix) = frame.transform {
            return self.measure_transformed(node, frame, matrix, available);
        }
        let flags = &mut self.nodes.visual_mut(node).flags;
        *flags = *flags & !bit::NEEDS_MEASURE | bit::NEEDS_ARRANGE;
        if frame.collapsed {
            return Measured::default();
        }
        let room = per_axis(|axis| (available[axis] - frame.margins[axis]).min(frame.max[axis]).max(frame.min[axis]));
        let content = match self.nodes.visual(node).role {
            Role::None | Role::Canvas => [0.0; 2],
            Role::Grid => self.measure_grid(node, room),
            Role::Stack => self.measure_stack(node, room),
            Role::Dock => self.measure_dock(node, room),
            Role::Wrap => self.measure_wrap(node, room),
            Role::Uniform => self.measure_uniform(node, room),
            Role::Border => self.measure_border(node, room),
            Role::Viewbox => self.measure_viewbox(node, room),
            Role::Scroll => self.measure_scroll(node, room),
            Role::Shape => self.measure_shape(node, room),
            Role::Image => self.measure_image(node, room),
            Role::Text => self.measure_text(node, room).map(|size| if frame.rounds { size.ceil() } else { size }),
        };
        let needed = per_axis(|axis| frame.round(finite(content[axis])).max(frame.min[axis]));
        let desired =
            |axis: usize| (needed[axis].min(frame.max[axis]) + frame.margins[axis]).min(available[axis]).max(0.0);
        Measured { desired: per_axis(desired), needed }
    }

    /// Gives a panel's child its place.
    fn arrange(&mut self, node: u32, slot: Rect) {
        self.arrange_scaled(node, slot, Vec2::new(1.0, 1.0));
    }

    fn arrange_scaled(&mut self, node: u32, slot: Rect, scale: Vec2) {
        let state = *self.nodes.layout_mut(node);
        if self.nodes.visual(node).has(bit::NEEDS_ARRANGE) || (state.slot, state.scale) != (slot, scale) {
            self.nodes.layout_mut(node).slot = slot;
            self.arrange_anew(node, &self.frame_of(node), slot, state.measured, scale);
        }
    }

    fn arrange_anew(&mut self, node: u32, frame: &Frame, slot: Rect, measured: Measured, scale: Vec2) {
        if let Some(matrix) = frame.transform {
            return self.arrange_transformed(node, frame, matrix, slot, measured, scale);
        }
        self.nodes.visual_mut(node).flags &= !bit::NEEDS_ARRANGE;
        if frame.collapsed {
            return self.nodes.mark(node, bit::STALE_COMPOSITE);
        }
        let (index, role) = (self.nodes.node(node).object, self.nodes.visual(node).role);
        let alignment = self.alignment(index);
        let (corner, span) = ([slot.x0, slot.y0], [slot.width(), slot.height()]);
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
        match role {
            Role::Grid => self.arrange_grid(node, size),
            Role::Stack => self.arrange_stack(node, size),
            Role::Dock => self.arrange_dock(node, size),
            Role::Wrap => self.arrange_wrap(node, size),
            Role::Uniform => self.arrange_uniform(node, size),
            Role::Border => self.arrange_border(node, size),
            Role::Viewbox => self.arrange_viewbox(node, size),
            Role::Scroll => self.arrange_scroll(node, size),
            Role::Text => self.arrange_text(node, size),
            Role::None | Role::Canvas | Role::Shape | Role::Image => {}
        }

        let shown = per_axis(|axis| size[axis].min(frame.max[axis]));
        let shift = per_axis(|axis| {
            let spare = room[axis] - shown[axis];
            // A root Canvas stays in the corner of a larger viewport, where other roots are centred.
            let stretched = if spare < 0.0 || (node == self.root && role == Role::Canvas) { 0.0 } else { 0.5 };
            frame.round(spare * alignment[axis].unwrap_or(stretched))
        });
        let [x, y] = per_axis(|axis| frame.round(corner[axis] + frame.before[axis]) + shift[axis]);
        let squeezed = |axis: usize| !self.is_layout_root(node) && shown[axis] > room[axis] + 1e-6;
        let clip = (role != Role::Canvas
            && (0..2).any(|axis| measured.needed[axis] > shown[axis] + 1e-6 || squeezed(axis)))
        .then(|| {
            let span = |axis: usize| {
                if squeezed(axis) { (-shift[axis], room[axis] - shift[axis]) } else { (0.0, shown[axis]) }
            };
            Rect::new(span(0).0, span(1).0, span(0).1, span(1).1)
        });
        let offset = Vec2::new(x, y);
        if self.nodes.layout(node).is_some() || offset != Vec2::ZERO || clip.is_some() {
            let state = self.nodes.layout_mut(node);
            let moved = (state.offset, state.scale, state.clip) != (offset, scale, clip);
            (state.offset, state.scale, state.clip, state.outer) = (offset, scale, clip, None);
            if moved {
                self.nodes.mark(node, bit::STALE);
            }
        }
        self.resize(node, Size::new(size[0], size[1]));
    }

    fn resize(&mut self, node: u32, size: Size) {
        let previous = std::mem::replace(&mut self.nodes.node_mut(node).size, size);
        let role = self.nodes.visual(node).role;
        // A panel whose children were laid out again looks the same, unless a property of its own changed.
        if previous != size
            || self.nodes.child_count(node) == 0
            || role == Role::Border
            || self.nodes.visual(node).has(bit::HIDDEN)
        {
            self.nodes.mark(node, bit::STALE);
        }
        if previous != size {
            let index = self.nodes.node(node).object;
            self.raise(index, Element::SIZE_CHANGED, Args::Size { previous, new: size });
            if self.store[index].has(crate::store::flag::WATCHED) {
                [Element::ACTUAL_WIDTH, Element::ACTUAL_HEIGHT]
                    .into_iter()
                    .for_each(|side| self.note_change(index, side.id));
            }
            if role == Role::Canvas {
                self.each_child(node, |scene, child| {
                    let record = &scene.store[scene.nodes.node(child).object];
                    if record.local(Canvas::RIGHT.id).or(record.local(Canvas::BOTTOM.id)).is_some() {
                        scene.nodes.mark(child, bit::STALE_TRANSFORM);
                    }
                });
            }
        }
    }

    /// For each axis, the share of spare room that goes before the element, or `None` to stretch.
    fn alignment(&self, index: u32) -> [Option<f64>; 2] {
        let x = match self.read(index, Element::HORIZONTAL_ALIGNMENT) {
            HorizontalAlignment::Stretch => None,
            HorizontalAlignment::Left => Some(0.0),
            HorizontalAlignment::Center => Some(0.5),
            HorizontalAlignment::Right => Some(1.0),
        };
        let y = match self.read(index, Element::VERTICAL_ALIGNMENT) {
            VerticalAlignment::Stretch => None,
            VerticalAlignment::Top => Some(0.0),
            VerticalAlignment::Center => Some(0.5),
            VerticalAlignment::Bottom => Some(1.0),
        };
        [x, y]
    }
}
