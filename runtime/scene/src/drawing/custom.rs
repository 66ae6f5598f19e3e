//! What a type's own [`ElementHooks`](crate::model::ElementHooks) draw, as ops.

use footlight_markup::Code;
use kurbo::{Affine, Rect, Vec2};

use super::{DrawingBuilder, Figure, Group, Op, Sprite, premultiplied};
use crate::assets::AssetLibrary;
use crate::geometry::figures;
use crate::model::keywords::BlendMode;
use crate::model::{
    DrawCommand, DrawVisible, DrawingContext, ElementHooks, ElementView, Kind, Model, NodeId, Problem, crop,
};

/// A drawing that is made anew for the part that is painted.
pub(crate) struct VisibleDrawing {
    pub bounds: Rect,
    node: NodeId,
    draw: DrawVisible,
}

impl VisibleDrawing {
    /// The ops for the part within `area`.
    pub fn ops(&self, model: &Model, assets: &AssetLibrary, area: Rect) -> Vec<Op> {
        let part = area.intersect(self.bounds);
        let mut drawing = DrawingContext::default();
        (self.draw)(&mut drawing, footlight_markup::Rect::new(part.x0, part.y0, part.width(), part.height()));
        let mut ops = Vec::with_capacity(drawing.commands.len());
        // One that could hold another could do so without end.
        drawing.commands.retain(|command| !matches!(command, DrawCommand::Visible(..)));
        DrawingBuilder::new(model, assets, self.node).add_commands(drawing, &mut ops);
        ops
    }
}

fn to_kurbo(rect: footlight_markup::Rect) -> Rect {
    Rect::new(rect.x, rect.y, rect.right(), rect.bottom())
}

impl DrawingBuilder<'_> {
    pub(super) fn custom(&self, hooks: &dyn ElementHooks, ops: &mut Vec<Op>) {
        // Only what is within an element's bounds is hit, and its hooks may say that any part of its box is.
        let mut drawing = DrawingContext::default();
        hooks.draw(ElementView { model: self.model, node: self.node }, &mut drawing);
        ops.push(Op::Extent(self.frame));
        self.add_commands(drawing, ops);
    }

    fn add_commands(&self, drawing: DrawingContext, ops: &mut Vec<Op>) {
        let smooth = self.is_smooth();
        let first = ops.len();
        for command in drawing.commands {
            match command {
                DrawCommand::Box { rect, radii, brush } => {
                    let rect = to_kurbo(rect).abs();
                    let radii = Vec2::new(radii.width.min(rect.width() / 2.0), radii.height.min(rect.height() / 2.0));
                    let radii = if radii.x > 0.0 && radii.y > 0.0 { radii } else { Vec2::ZERO };
                    let brush = self.resolve_brush(brush.value(), || rect);
                    ops.extend(brush.map(|brush| Op::Fill(Figure::Box { rect, radii, ring: 0.0 }, brush)));
                }
                DrawCommand::Geometry { geometry, fill, stroke, thickness } => match Kind::Geometry
                    .coerce(geometry.into())
                {
                    Ok(geometry) => {
                        let stroke = (footlight_display::Pen::solid(thickness), stroke.value());
                        self.fill_and_stroke(
                            figures(self.model, &geometry, &self.budget),
                            fill.value(),
                            Some(stroke),
                            ops,
                        );
                    }
                    Err(error) => {
                        self.model.warn_of(self.id, "Geometry", &Problem::new(Code::InvalidValue, error.to_string()))
                    }
                },
                DrawCommand::Sprite(bitmap, options) => {
                    let part = options.source.map_or_else(|| Some(bitmap.0.clone()), |rect| crop(&bitmap.0, rect));
                    let Some(bitmap) = part else { continue };
                    let placement = Affine::new(options.transform.coefficients())
                        .pre_scale_non_uniform(bitmap.width().into(), bitmap.height().into());
                    let tint = premultiplied(options.tint, 1.0);
                    let sprite = Op::Sprite(Box::new(Sprite { bitmap, placement, smooth, tint, swaps: None }));
                    if options.blend_mode == BlendMode::Normal {
                        ops.push(sprite);
                    } else {
                        let mut group = Group::transformed(Affine::IDENTITY, vec![sprite]);
                        group.composite.blend = Some(options.blend_mode);
                        ops.push(Op::Group(Box::new(group)));
                    }
                }
                DrawCommand::Particles(run) => ops.push(Op::Particles(Box::new(run))),
                DrawCommand::Visible(bounds, draw) => {
                    ops.push(Op::Visible(Box::new(VisibleDrawing { bounds: to_kurbo(bounds), node: self.node, draw })));
                }
            }
        }
        if drawing.is_aliased {
            Group::alias(ops, first);
        }
    }
}
