//! An element's matrix: its transform about its origin, then what layout and anchors add.

use kurbo::{Affine, Vec2};

use crate::drawing::origin_box;
use crate::geometry::transform_matrix;
use crate::layout::Layout;
use crate::model::builtins::{Canvas, Popup, TextBox};
use crate::model::keywords::FlowDirection;
use crate::model::{Element, Model, NodeId, ObjectId, Property, Role, Value};

/// What is applied around the RenderTransform.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    /// The point that the transform is about.
    pub origin: Vec2,
    /// Applied after the transform.
    pub scale: Vec2,
    /// Applied last.
    pub offset: Vec2,
}

impl Surroundings {
    pub fn of(model: &Model, layout: &Layout, node: NodeId) -> Self {
        Self::unmirrored(model, layout, node).mirrored(model, node)
    }

    /// Mirrors the node within its own box, if it flows the other way from its parent.
    fn mirrored(mut self, model: &Model, node: NodeId) -> Self {
        if changes_direction(model, node) {
            self.offset.x += model.tree[node].size.width * self.scale.x;
            self.scale.x = -self.scale.x;
        }
        self
    }

    fn unmirrored(model: &Model, layout: &Layout, node: NodeId) -> Self {
        let id = model.tree[node].object;
        let share = model.store[id].local(Element::RENDER_TRANSFORM_ORIGIN.id);
        let origin = share.and_then(Value::to::<footlight_markup::Point>).map_or(Vec2::ZERO, |share| {
            let size = origin_box(model, node);
            Vec2::new(share.x * size.width, share.y * size.height)
        });
        let (offset, scale) = layout.state(node).map_or((Vec2::ZERO, Vec2::splat(1.0)), |it| (it.offset, it.scale));
        let scaled_offset = Vec2::new(offset.x * scale.x, offset.y * scale.y);
        Self { origin, scale, offset: scaled_offset + anchor_offset(model, node) + popup_offset(model, id) }
    }

    pub fn around(self, transform: Affine) -> Affine {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let moved = (transform * (-self.origin).to_point()).to_vec2() + self.origin;
        let Vec2 { x, y } = self.scale;
        Affine::new([a * x, b * y, c * x, d * y, moved.x * x + self.offset.x, moved.y * y + self.offset.y])
    }
}

/// Whether a node's x axis runs the other way from its parent's.
fn changes_direction(model: &Model, node: NodeId) -> bool {
    let own = &model.tree[node];
    let may_differ = matches!(own.role, Role::Image | Role::Text)
        || model.store[own.object].local(Element::FLOW_DIRECTION.id).is_some()
        || (own.role == Role::Border && model.is_a(own.object, TextBox::ID));
    may_differ && is_mirrored(model, node) != own.parent.is_some_and(|parent| is_mirrored(model, parent))
}

/// Whether a node's x axis runs to the left. Text is ordered and aligned by its direction, and never mirrored.
fn is_mirrored(model: &Model, node: NodeId) -> bool {
    let own = &model.tree[node];
    model.read(own.object, Element::FLOW_DIRECTION) == FlowDirection::RightToLeft
        && own.role != Role::Text
        && !model.holders(own.object).any(|holder| model.is_a(holder, TextBox::ID))
}

/// From a node's space to its parent's, but for Left and Top, if it has a LayoutTransform.
pub(super) fn layout_transformed_matrix(model: &Model, layout: &Layout, node: NodeId) -> Option<Affine> {
    let state = layout.state(node)?;
    let outer = Affine::new(state.outer?.map(f64::from));
    let inner = Surroundings { scale: Vec2::splat(1.0), offset: state.offset, ..Surroundings::of(model, layout, node) };
    let inner = inner.mirrored(model, node);
    let transform = transform_matrix(model, model.sparse(model.tree[node].object, Element::RENDER_TRANSFORM.id));
    let fitted = Affine::scale_non_uniform(state.scale.x, state.scale.y) * outer;
    Some((fitted * inner.around(transform)).then_translate(anchor_offset(model, node)))
}

/// Whether a node's matrix may depend on its size.
pub(super) fn follows_size(model: &Model, node: NodeId) -> bool {
    let causes = [Element::RENDER_TRANSFORM_ORIGIN.id, Element::FLOW_DIRECTION.id, Canvas::RIGHT.id, Canvas::BOTTOM.id];
    model.store[model.tree[node].object].values().iter().any(|(property, _)| causes.contains(property))
}

/// How far `Canvas.Right` and `Canvas.Bottom` move a node.
fn anchor_offset(model: &Model, node: NodeId) -> Vec2 {
    let own = &model.tree[node];
    let gap = |edge: Property<f64>| model.store[own.object].local(edge.id).and_then(Value::to::<f64>);
    let right = gap(Canvas::RIGHT);
    let bottom = gap(Canvas::BOTTOM);
    let is_anchored = own.is_positioned && right.or(bottom).is_some();
    let Some(parent) = own.parent.filter(|_| is_anchored) else { return Vec2::ZERO };
    let room = model.tree[parent].size;
    let margin = model.read(own.object, Element::MARGIN);
    let from_far = |gap: Option<f64>, near: Property<f64>, spare: f64| match gap {
        Some(gap) if gap.is_finite() && model.local(own.object, near.id).is_none() => spare - gap,
        _ => 0.0,
    };
    Vec2::new(
        from_far(right, Canvas::LEFT, room.width - own.size.width - margin.left - margin.right),
        from_far(bottom, Canvas::TOP, room.height - own.size.height - margin.top - margin.bottom),
    )
}

fn popup_offset(model: &Model, id: ObjectId) -> Vec2 {
    if !model.is_popup(id) {
        return Vec2::ZERO;
    }
    let offset = |property| Some(model.read(id, property)).filter(|it: &f64| it.is_finite()).unwrap_or(0.0);
    Vec2::new(offset(Popup::HORIZONTAL_OFFSET), offset(Popup::VERTICAL_OFFSET))
}
