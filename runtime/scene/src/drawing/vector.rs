//! Vector art from a file, as ops.

use std::rc::Rc;

use footlight_display::Tiling;
use kurbo::{Affine, Rect};

use super::{Composite, Figure, Group, Op, Picture, ResolvedBrush, ResolvedPattern, Sprite};
use crate::geometry::unit_to;
use crate::model::{VectorBrush, VectorImage, VectorNode};

impl From<&VectorImage> for Picture {
    fn from(image: &VectorImage) -> Self {
        let bounds = image.size.to_rect();
        let mut ops = ops_of(&image.nodes);
        ops.push(Op::Extent(bounds));
        Self::Drawing(ops, bounds)
    }
}

fn ops_of(nodes: &[VectorNode]) -> Vec<Op> {
    nodes.iter().map(op_of).collect()
}

fn op_of(node: &VectorNode) -> Op {
    match node {
        VectorNode::Fill(outline, brush) => Op::Fill(Figure::Outline(outline.clone()), resolve(brush)),
        &VectorNode::Bitmap { ref bitmap, placement, is_smooth } => {
            Op::Sprite(Box::new(Sprite::plain(bitmap.clone(), placement, is_smooth)))
        }
        VectorNode::Group(group) => {
            let clip_figure = group.clip_outline.clone().map(Figure::Outline);
            Op::Group(Box::new(Group {
                transform: group.transform,
                opacity: group.opacity,
                composite: Composite { clip_rect: group.clip_rect, clip_figure, ..Composite::default() },
                is_aliased: group.is_aliased,
                ops: ops_of(&group.nodes),
            }))
        }
        VectorNode::Raster(part) => Op::Raster(part.clone(), u32::MAX),
    }
}

fn resolve(brush: &VectorBrush) -> ResolvedBrush {
    match *brush {
        VectorBrush::Solid(color) => ResolvedBrush::solid(color, 1.0),
        VectorBrush::Gradient(ref gradient, space) => ResolvedBrush::Gradient(gradient.clone(), Box::new(space)),
        VectorBrush::Pattern { ref nodes, size, transform, opacity } => {
            let tile = Rect::from_origin_size((0.0, 0.0), size);
            ResolvedBrush::Pattern(Rc::new(ResolvedPattern {
                picture: Picture::Drawing(ops_of(nodes), tile),
                to_tile: unit_to(tile).inverse(),
                from_tile: transform * Affine::scale_non_uniform(size.width, size.height),
                tiling: Tiling::Repeat { flip: [false; 2] },
                tint: u32::MAX,
                opacity,
                smooth: true,
            }))
        }
    }
}
