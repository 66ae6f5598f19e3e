//! Builds the parts of a visual anew from its element's properties.

use footlight_display::Bounds;
use kurbo::{Affine, Rect, Vec2};

use super::dense_transform::DenseTransform;
use super::matrix::{Surroundings, follows_size, layout_transformed_matrix};
use super::{DrawKind, Fill, PictureKind, Refresher, VisualFlags, Visuals};
use crate::drawing::{Composite, DrawingBuilder, Figure, Op, ResolvedBrush, fills_any_box};
use crate::geometry::{transform_matrix, unit_to};
use crate::model::builtins::{Border, Panel, Shape, SolidColorBrush};
use crate::model::keywords::Visibility;
use crate::model::{Brush, Dirty, Element, NodeId, Role};

impl Refresher<'_> {
    /// Rebuilds what is dirty, but for the bounds.
    pub(super) fn rebuild(&mut self, node: NodeId, dirty: Dirty) {
        if dirty.contains(Dirty::TRANSFORM) {
            self.rebuild_transform(node);
        }
        if dirty.contains(Dirty::DRAWING) {
            self.visuals.pictures.invalidate(node);
            self.rebuild_drawing(node);
        }
        if dirty.contains(Dirty::COMPOSITE) {
            self.visuals.pictures.remove(node, PictureKind::Effect);
            self.rebuild_composite(node);
        }
        let is_resizable = self.is_resizable(node);
        self.visuals.visuals[node].flags.set(VisualFlags::RESIZABLE, is_resizable);
    }

    fn is_resizable(&self, node: NodeId) -> bool {
        let visual = &self.visuals[node];
        let id = self.model.tree[node].object;
        let is_plain = visual.is_leaf() && !visual.has(VisualFlags::GRADIENT) && !follows_size(self.model, node);
        is_plain && self.model.tree[node].role == Role::Shape && fills_any_box(self.model, id)
    }

    fn rebuild_transform(&mut self, node: NodeId) {
        let mut folded = None;
        let matrix = layout_transformed_matrix(self.model, self.layout, node).unwrap_or_else(|| {
            let surroundings = Surroundings::of(self.model, self.layout, node);
            let record = &self.model.store[self.model.tree[node].object];
            let Some(value) = record.local(Element::RENDER_TRANSFORM.id) else {
                return surroundings.around(Affine::IDENTITY);
            };
            let matrix = surroundings.around(transform_matrix(self.model, value));
            let object = self.model.live(value).next();
            folded = object.and_then(|object| DenseTransform::fold(self.model, node, object, surroundings));
            matrix
        });
        self.visuals.set_transform(node, folded);
        self.visuals.visuals[node].matrix = matrix.as_coeffs().map(|number| number as f32);
    }

    fn rebuild_drawing(&mut self, node: NodeId) {
        let mut ops = std::mem::take(&mut self.visuals.spare_ops);
        DrawingBuilder::new(self.model, self.assets, node).build(self.layout.text(node), &mut ops);
        let size = self.model.tree[node].size;
        let frame = Rect::new(0.0, 0.0, size.width, size.height);
        let is_custom = self.model.hooks(node).is_some();
        let plain = match &ops[..] {
            [only] if !is_custom => self.as_plain(node, only, frame),
            _ => None,
        };
        let Plain { kind, color, flags, fill } = plain.unwrap_or(Plain {
            kind: if ops.is_empty() { DrawKind::Nothing } else { DrawKind::Drawing },
            color: 0,
            flags: VisualFlags::empty(),
            fill: None,
        });

        let visual = &mut self.visuals.visuals[node];
        let had_drawing = std::mem::replace(&mut visual.kind, kind) == DrawKind::Drawing;
        visual.color = color;
        visual.size = [frame.x1 as f32, frame.y1 as f32];
        visual.flags -= VisualFlags::GRADIENT | VisualFlags::FLIP_X | VisualFlags::FLIP_Y | VisualFlags::NEAREST;
        visual.flags |= flags;
        self.visuals.set_fill(node, fill);
        if had_drawing || kind == DrawKind::Drawing {
            let kept = &mut self.visuals.drawing_mut(node).ops;
            kept.clear();
            if kind == DrawKind::Drawing {
                kept.reserve_exact(ops.len());
                kept.extend(ops.drain(..));
            }
        }
        ops.clear();
        self.visuals.spare_ops = ops;
    }

    /// A node's only op as a box, an ellipse or a sprite that fills its frame, if it is one.
    fn as_plain(&mut self, node: NodeId, op: &Op, frame: Rect) -> Option<Plain> {
        match op {
            Op::Fill(Figure::Box { rect, radii, ring: 0.0 }, brush) if *rect == frame => {
                let kind = match *radii {
                    Vec2::ZERO => DrawKind::Box,
                    radii if radii == frame.size().to_vec2() / 2.0 => DrawKind::Ellipse,
                    _ => return None,
                };
                match brush {
                    ResolvedBrush::Solid(color) => {
                        Some(Plain { kind, color: *color, flags: VisualFlags::empty(), fill: self.route_brush(node) })
                    }
                    ResolvedBrush::Gradient(gradient, space) => {
                        let shared = self.visuals.gradients.share(gradient, space.inverse() * unit_to(frame));
                        let fill = Some(Fill::Gradient(shared));
                        Some(Plain { kind, color: u32::MAX, flags: VisualFlags::GRADIENT, fill })
                    }
                    ResolvedBrush::Pattern(_) => None,
                }
            }
            Op::Sprite(sprite) if sprite.swaps.is_none() => {
                let [width, _, _, height, ..] = sprite.placement.as_coeffs();
                (sprite.placement.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0)) == frame).then_some(())?;
                let mut flags = VisualFlags::empty();
                flags.set(VisualFlags::FLIP_X, width < 0.0);
                flags.set(VisualFlags::FLIP_Y, height < 0.0);
                flags.set(VisualFlags::NEAREST, !sprite.smooth);
                let sheet = DrawingBuilder::new(self.model, self.assets, node).whole_frames()?;
                let fill = Some(Fill::Bitmap(sprite.bitmap.clone(), sheet.map(Box::new)));
                Some(Plain { kind: DrawKind::Sprite, color: sprite.tint, flags, fill })
            }
            _ => None,
        }
    }

    /// Has a change of the colour of a node's own opaque brush mark the node, if it has such a brush.
    fn route_brush(&mut self, node: NodeId) -> Option<Fill> {
        let model = &mut *self.model;
        let id = model.tree[node].object;
        // A lone op could also be a stroke or a border.
        let (property, other) = match model.tree[node].role {
            Role::Shape => (Shape::FILL, Shape::STROKE),
            _ => (Panel::BACKGROUND, Border::BORDER_BRUSH),
        };
        let brush = model.live(model.store[id].local(property.id)?).next()?;
        let slot = model.store[brush].slot(SolidColorBrush::COLOR.id)?;
        let is_alone = model.store[id].local(other.id).is_none() && model.store.is_held_only_by(brush, id);
        (is_alone && model.read(brush, Brush::OPACITY) == 1.0).then(|| {
            model.store.route(brush, node);
            Fill::Brush(slot)
        })
    }

    pub(super) fn rebuild_composite(&mut self, node: NodeId) {
        let layout_clip = self.layout.state(node).and_then(|state| state.clip);
        let builder = DrawingBuilder::new(self.model, self.assets, node);
        let composite = builder.composite(layout_clip, || self.visuals.content_bounds(node));
        let id = self.model.tree[node].object;
        let is_hidden = self.model.read(id, Element::VISIBILITY) != Visibility::Visible || self.model.is_popup(id);
        let has_effect_bounds =
            composite.as_ref().is_some_and(|it| it.has_effect_bounds() || self.mask_follows_content(node, it));

        let flags = &mut self.visuals.visuals[node].flags;
        let had_composite = flags.contains(VisualFlags::COMPOSITE);
        flags.set(VisualFlags::HIDDEN, is_hidden);
        flags.set(VisualFlags::COMPOSITE, composite.is_some());
        flags.set(VisualFlags::HAS_EFFECT_BOUNDS, has_effect_bounds);
        if composite.is_some() || had_composite {
            // A camera's clip changes in every frame, so its box is kept.
            match (&mut self.visuals.drawing_mut(node).composite, composite) {
                (Some(old), Some(new)) => **old = new,
                (old, new) => *old = new.map(Box::new),
            }
        }
    }

    /// Whether a mask is mapped to the content, as it is on an element that has no box of its own.
    pub(super) fn mask_follows_content(&self, node: NodeId, composite: &Composite) -> bool {
        let size = self.model.tree[node].size;
        composite.mask.is_some() && size.width * size.height == 0.0
    }
}

/// What a visual has in place of a drawing.
struct Plain {
    kind: DrawKind,
    color: u32,
    flags: VisualFlags,
    fill: Option<Fill>,
}

impl Visuals {
    /// Finds a node's bounds from its content, its compositing and its matrix.
    #[inline]
    pub(super) fn update_bounds(&mut self, node: NodeId) {
        let visual = &self[node];
        let mut content = if visual.has(VisualFlags::HIDDEN) { Bounds::EMPTY } else { self.content_bounds(node) };
        if let Some(composite) = self.composite(node) {
            content = composite.projected(composite.clipped(composite.with_effect(content)));
        }
        self.visuals[node].bounds = content.transform(Affine::new(visual.matrix.map(f64::from)));
        if let Some(transform) = self.parts(node).transform
            && !self.transforms[transform].set_content(content)
        {
            self.set_transform(node, None);
        }
    }
}
