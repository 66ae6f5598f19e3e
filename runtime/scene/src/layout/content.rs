//! The measure and arrange of each built-in kind of content, which a type's own hooks may call on too.

use std::rc::Rc;

use footlight_markup::{Rect, Size, path_data};
use kurbo::{Shape, Vec2};

use super::LayoutPass;
use crate::drawing::{DrawingBuilder, measure_shape};
use crate::geometry::{Extent, finite};
use crate::model::builtins::{HyperlinkArea, Image};
use crate::model::keywords::Stretch;
use crate::model::{Dirty, Element, LayoutHost, Model, NodeId, PathData, Role, Value};
use crate::text::{InlineElement, TextShaper};

pub(super) fn to_size([width, height]: Extent) -> Size {
    Size::new(width, height)
}

pub(super) fn to_extent(size: Size) -> Extent {
    [size.width, size.height]
}

impl LayoutPass<'_> {
    pub(super) fn measure_content(&mut self, node: NodeId, room: Extent) -> Extent {
        match self.model.tree[node].role {
            Role::None | Role::Canvas => [0.0; 2],
            Role::Grid => self.measure_grid(node, room),
            Role::Stack => self.measure_stack(node, room),
            Role::Dock => self.measure_dock(node, room),
            Role::Wrap => self.measure_wrap(node, room),
            Role::Uniform => self.measure_uniform(node, room),
            Role::Border => self.measure_border(node, room),
            Role::Viewbox => self.measure_viewbox(node, room),
            Role::Scroll => self.measure_scroll(node, room),
            Role::Shape => measure_shape(self.model, node, room),
            Role::Image => DrawingBuilder::new(self.model, self.assets, node).measure_image(room),
            Role::Text => self.measure_text(node, room),
        }
    }

    pub(super) fn arrange_content(&mut self, node: NodeId, size: Extent) {
        match self.model.tree[node].role {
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
    }

    /// How much of its box an Image covers. That is all of it, unless the picture is stretched uniformly.
    pub(super) fn fitted_picture(&self, node: NodeId, size: Extent) -> Extent {
        if self.model.read(self.model.tree[node].object, Image::STRETCH) != Stretch::Uniform {
            return size;
        }
        let fitted = DrawingBuilder::new(self.model, self.assets, node).measure_image(size);
        if fitted == [0.0; 2] || self.model.hooks(node).is_some() { size } else { fitted }
    }

    fn measure_text(&mut self, node: NodeId, room: Extent) -> Extent {
        self.lay_out_text(node, room, false)
    }

    fn arrange_text(&mut self, node: NodeId, size: Extent) {
        let text = self.layout.text(node);
        if text.is_none_or(|text| text.follows_width && text.room[0] != size[0]) {
            self.lay_out_text(node, [size[0], text.map_or(size[1], |text| text.room[1])], true);
        }
        self.each_child(node, |pass, child| {
            if pass.model.is_a(pass.model.tree[child].object, HyperlinkArea::ID) {
                return pass.arrange_link_area(node, child);
            }
            // One that has been trimmed away has no place.
            let slot = pass.layout.text(node).and_then(|text| text.slots.iter().find(|(own, _)| *own == child));
            let slot = slot.map_or(kurbo::Rect::ZERO, |&(_, slot)| slot);
            pass.arrange(child, slot);
        });
    }

    /// Puts a HyperlinkArea over its link's text, and clips it to the lines that this runs along.
    fn arrange_link_area(&mut self, block: NodeId, area: NodeId) {
        let id = self.model.tree[area].object;
        let link = self.model.read_objects(id, HyperlinkArea::LINK).next();
        let boxes = self.layout.text(block).zip(link).into_iter().flat_map(|(text, link)| text.links.boxes_of(link));
        let boxes: Vec<_> = boxes.map(|stretch| stretch.round()).collect();
        let slot = boxes.iter().copied().reduce(|all, stretch| all.union(stretch)).unwrap_or_default();
        let path = boxes.iter().flat_map(|&stretch| (stretch - slot.origin().to_vec2()).path_elements(0.0)).collect();
        let clip = PathData(Rc::new(path_data::PathData { path, nonzero: true }));
        self.model.write_computed(id, Element::CLIP.id, Value::Path(clip));
        self.model.changes.mark(area, Dirty::COMPOSITE);
        self.arrange(area, slot);
    }

    /// Lays a TextBlock's text out and keeps that. Returns its size.
    fn lay_out_text(&mut self, node: NodeId, room: Extent, is_arranging: bool) -> Extent {
        let mut elements = Vec::new();
        self.each_child(node, |pass, child| {
            let size =
                if is_arranging { pass.layout.desired(child) } else { pass.measure(child, [room[0], f64::INFINITY]) };
            // Text within text shares its baseline, and anything else stands on that.
            let baseline =
                pass.layout.text(child).map_or(size[1], |text| pass.frame_of(child).before[1] + text.baseline);
            elements.push(InlineElement { node: child, size, baseline: baseline.min(size[1]) });
        });
        let shaper = TextShaper { model: self.model, assets: self.assets };
        let text = shaper.lay_out_any(
            self.model.tree[node].object,
            &elements,
            room,
            is_arranging,
            &mut self.fonts.borrow_mut(),
        );
        self.model.changes.mark(node, Dirty::DRAWING);
        self.layout.details_mut(node).text.insert(text).size
    }
}

impl LayoutHost for LayoutPass<'_> {
    fn model(&self) -> &Model {
        self.model
    }

    fn measure_as_base(&mut self, node: NodeId, available: Size) -> Size {
        to_size(self.measure_content(node, as_room(available)))
    }

    fn arrange_as_base(&mut self, node: NodeId, size: Size) {
        self.arrange_content(node, as_room(size).map(finite));
    }

    fn measure_child(&mut self, child: NodeId, available: Size) -> Size {
        to_size(self.measure(child, as_room(available)))
    }

    fn desired_size(&self, child: NodeId) -> Size {
        to_size(self.layout.desired(child))
    }

    fn arrange_child(&mut self, child: NodeId, slot: Rect, scale: f64) {
        let [width, height] = as_room(Size::new(slot.width, slot.height)).map(finite);
        let slot = kurbo::Rect::from_origin_size((finite(slot.x), finite(slot.y)), (width, height));
        self.arrange_scaled(child, slot, Vec2::splat(finite(scale)));
    }
}

/// A size from outside, with zero for a side that is negative or NaN.
fn as_room(size: Size) -> Extent {
    to_extent(size).map(|side| side.max(0.0))
}
