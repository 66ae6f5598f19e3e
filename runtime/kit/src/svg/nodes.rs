//! Turns a drawing into what the renderer draws. Transforms are applied to the paths, so that most of it is a flat list.

use std::rc::Rc;

use footlight::custom::vector::{Gradient, Outline, Pen, VectorBrush, VectorGroup, VectorImage, VectorNode};
use footlight::{Color, GradientSpreadMethod, PenLineCap, PenLineJoin};
use kurbo::{Affine, BezPath, Point, Rect, Shape, Size, Vec2};
use resvg::usvg::{self, BlendMode, ClipPath, FillRule, Group, ImageKind, ImageRendering, Node, Paint, PaintOrder};

use super::geometry::{affine, as_rectangle, bez_path, holds, rect, uniform_scale};
use super::raster::raster_part;
use super::read::{Bitmaps, Drawing};

/// Rasterised parts that cover a drawing this many times over take less memory as one.
const MAX_RASTER_COVER: f64 = 4.0;
/// The most shapes of a clip that are compared with each other, to see whether they can be one.
const MAX_CLIP_SHAPES: usize = 256;

pub(super) fn vector_image(drawing: Drawing) -> VectorImage {
    let Drawing { tree, bitmaps, mut warnings } = drawing;
    let size = Size::new(tree.size().width().into(), tree.size().height().into());
    let space = Space { matrix: Affine::IDENTITY, visible: size.to_rect() };
    let mut builder = Builder { bitmaps: &bitmaps, raster_area: 0.0, max_scale: f64::INFINITY };
    let mut nodes = Vec::new();
    builder.isolated(tree.root(), space, &mut nodes);
    if builder.raster_area > MAX_RASTER_COVER * size.area() {
        nodes.clear();
        builder.rasterize(as_node(tree.root()), space, &mut nodes);
    }
    if builder.max_scale < 1.0 {
        warnings.unsupported("its filters or patterns are too costly to draw at its own size, and are blurred".into());
    }
    if !layer_bounds(tree.root(), Affine::IDENTITY).is_some_and(|content| holds(space.visible, content)) {
        nodes = vec![VectorGroup { clip_rect: Some(space.visible), ..VectorGroup::of(nodes) }.into()];
    }
    let (whole, _) = raster_part(as_node(tree.root()), Affine::IDENTITY, space.visible);
    VectorImage::new(size, nodes, whole, warnings.0)
}

/// Where a node's parent is.
#[derive(Clone, Copy)]
struct Space {
    /// To the space of the drawing, or of a pattern's tile.
    matrix: Affine,
    /// What can be seen of that.
    visible: Rect,
}

impl Space {
    fn within(self, group: &Group) -> Self {
        Self { matrix: self.matrix * affine(group.transform()), ..self }
    }
}

fn as_node(group: &Group) -> Node {
    Node::Group(Box::new(group.clone()))
}

/// A box that holds all that a group draws, given the matrix of its parent's space.
fn layer_bounds(group: &Group, matrix: Affine) -> Option<Rect> {
    Some((matrix * affine(group.transform())).transform_rect_bbox(rect(group.layer_bounding_box()?.to_rect())))
}

/// A box that holds all that a node draws, given the matrix of its parent's space.
fn node_bounds(node: &Node, matrix: Affine) -> Option<Rect> {
    match node {
        Node::Group(group) => layer_bounds(group, matrix),
        other => other.stroke_bounding_box().map(|own| matrix.transform_rect_bbox(rect(own))),
    }
}

/// Whether a clip would cut nothing from a group. The group's own bounds cannot tell, since they are clipped already.
fn holds_children(clip: Rect, group: &Group, matrix: Affine) -> bool {
    group.children().iter().filter_map(|child| node_bounds(child, matrix)).all(|content| holds(clip, content))
}

/// Whether something within a group has a blend mode that mixes it with the rest of that group.
fn has_blending(group: &Group) -> bool {
    group.children().iter().any(|child| match child {
        Node::Group(inner) => {
            inner.blend_mode() != BlendMode::Normal || (!inner.should_isolate() && has_blending(inner))
        }
        _ => false,
    })
}

/// Whether a paint is a radial gradient that starts on a circle, or outside the one on which it ends.
pub(super) fn is_conical(paint: &Paint) -> bool {
    let Paint::RadialGradient(it) = paint else { return false };
    it.fr().get() > 0.0 || (it.fx() - it.cx()).hypot(it.fy() - it.cy()) >= it.r().get()
}

struct Builder<'a> {
    bitmaps: &'a Bitmaps,
    raster_area: f64,
    /// The highest scale at which every rasterised part is sharp.
    max_scale: f64,
}

impl Builder<'_> {
    /// Adds a group with which nothing outside it is blended.
    fn isolated(&mut self, group: &Group, space: Space, nodes: &mut Vec<VectorNode>) {
        if has_blending(group) || group.mask().is_some() || !group.filters().is_empty() {
            return self.rasterize(as_node(group), space, nodes);
        }
        let own = space.within(group);
        let chain = std::iter::successors(group.clip_path(), |clip| clip.clip_path());
        let Some(clips) = chain.map(|clip| clip_area(clip, own.matrix)).collect::<Option<Vec<_>>>() else {
            return self.rasterize(as_node(group), space, nodes);
        };
        let mut inner = Vec::new();
        self.children(group, own, &mut inner);
        for (path, rule) in clips {
            let (clip_rect, clip_outline) = match as_rectangle(&path) {
                Some(clip) if holds_children(clip, group, own.matrix) => continue,
                Some(clip) => (Some(clip), None),
                None => (None, Some(Rc::new(Outline::fill(path, rule == FillRule::NonZero, false)))),
            };
            inner = vec![VectorGroup { clip_rect, clip_outline, ..VectorGroup::of(inner) }.into()];
        }
        match group.opacity().get() {
            1.0 => nodes.extend(inner),
            opacity => nodes.push(VectorGroup { opacity, ..VectorGroup::of(inner) }.into()),
        }
    }

    fn children(&mut self, group: &Group, space: Space, nodes: &mut Vec<VectorNode>) {
        for child in group.children() {
            match child {
                Node::Group(inner) if inner.should_isolate() => self.isolated(inner, space, nodes),
                Node::Group(inner) => self.children(inner, space.within(inner), nodes),
                Node::Text(text) => self.isolated(text.flattened(), space, nodes),
                Node::Image(image) if image.is_visible() => self.image(image, space, nodes),
                Node::Path(path) if path.is_visible() => {
                    let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
                    // resvg draws no path by itself that has no area.
                    if paints.into_iter().flatten().any(is_conical) && child.abs_layer_bounding_box().is_some() {
                        self.rasterize(child.clone(), space, nodes);
                    } else {
                        self.path(path, space.matrix, nodes);
                    }
                }
                Node::Image(_) | Node::Path(_) => {}
            }
        }
    }

    fn rasterize(&mut self, node: Node, space: Space, nodes: &mut Vec<VectorNode>) {
        let bounds = node_bounds(&node, space.matrix);
        if let Some(bounds) = bounds.map(|all| all.intersect(space.visible)).filter(|bounds| bounds.area() > 0.0) {
            let (part, max_scale) = raster_part(node, space.matrix, bounds);
            self.raster_area += bounds.area();
            self.max_scale = self.max_scale.min(max_scale);
            nodes.push(VectorNode::Raster(Rc::new(part)));
        }
    }

    fn image(&mut self, image: &usvg::Image, space: Space, nodes: &mut Vec<VectorNode>) {
        let size = Size::new(image.size().width().into(), image.size().height().into());
        if let ImageKind::SVG(tree) = image.kind() {
            let mut inner = Vec::new();
            self.isolated(tree.root(), Space { matrix: Affine::IDENTITY, visible: size.to_rect() }, &mut inner);
            let group =
                VectorGroup { transform: space.matrix, clip_rect: Some(size.to_rect()), ..VectorGroup::of(inner) };
            nodes.push(group.into());
        } else if let Some(bitmap) = self.bitmaps.of(image.kind()) {
            let placement = space.matrix.pre_scale_non_uniform(size.width, size.height);
            nodes.push(VectorNode::Bitmap { bitmap: bitmap.clone(), placement, is_smooth: is_smooth(image) });
        }
    }

    fn path(&mut self, path: &usvg::Path, matrix: Affine, nodes: &mut Vec<VectorNode>) {
        let data = bez_path(path.data());
        let fill = path.fill().map(|fill| {
            let outline = Outline::fill(matrix * &data, fill.rule() == FillRule::NonZero, false);
            VectorNode::Fill(Rc::new(outline), self.brush(fill.paint(), fill.opacity(), matrix))
        });
        let stroke = path.stroke().map(|stroke| self.stroke(stroke, data, matrix));
        let ordered = if path.paint_order() == PaintOrder::FillAndStroke { [fill, stroke] } else { [stroke, fill] };
        let both = ordered.into_iter().flatten();
        if path.rendering_mode().use_shape_antialiasing() {
            nodes.extend(both);
        } else {
            nodes.push(VectorGroup { is_aliased: true, ..VectorGroup::of(both.collect()) }.into());
        }
    }

    fn stroke(&mut self, stroke: &usvg::Stroke, data: BezPath, matrix: Affine) -> VectorNode {
        let mut under = |matrix: Affine, scale: f64| {
            let pen = pen_of(stroke);
            let outline = Outline::stroke(matrix * &data, Pen { width: pen.width * scale, ..pen }.sanitized());
            VectorNode::Fill(Rc::new(outline), self.brush(stroke.paint(), stroke.opacity(), matrix))
        };
        match uniform_scale(matrix) {
            Some(scale) => under(matrix, scale),
            None => VectorGroup { transform: matrix, ..VectorGroup::of(vec![under(Affine::IDENTITY, 1.0)]) }.into(),
        }
    }

    fn brush(&mut self, paint: &Paint, opacity: usvg::Opacity, matrix: Affine) -> VectorBrush {
        let point = |x: f32, y: f32| Point::new(x.into(), y.into());
        match paint {
            Paint::Color(color) => VectorBrush::Solid(color_of(*color, opacity)),
            Paint::LinearGradient(it) => {
                let start = point(it.x1(), it.y1());
                let Vec2 { x, y } = point(it.x2(), it.y2()) - start;
                gradient(
                    it,
                    None,
                    opacity,
                    matrix * affine(it.transform()) * Affine::new([x, y, -y, x, start.x, start.y]),
                )
            }
            Paint::RadialGradient(it) => {
                let radius = it.r().get();
                let circle = Affine::scale(radius.into()).then_translate(point(it.cx(), it.cy()).to_vec2());
                let focus = [(it.fx() - it.cx()) / radius, (it.fy() - it.cy()) / radius];
                gradient(it, Some(focus), opacity, matrix * affine(it.transform()) * circle)
            }
            Paint::Pattern(pattern) => {
                let tile = rect(pattern.rect().to_rect());
                let space = Space { matrix: Affine::IDENTITY, visible: tile.size().to_rect() };
                let mut nodes = Vec::new();
                self.isolated(pattern.root(), space, &mut nodes);
                let transform = (matrix * affine(pattern.transform())).pre_translate(tile.origin().to_vec2());
                VectorBrush::Pattern { nodes, size: tile.size(), transform, opacity: opacity.get() }
            }
        }
    }
}

pub(super) fn is_smooth(image: &usvg::Image) -> bool {
    use ImageRendering::{CrispEdges, OptimizeSpeed, Pixelated};
    !matches!(image.rendering_mode(), OptimizeSpeed | CrispEdges | Pixelated)
}

pub(super) fn color_of(color: usvg::Color, opacity: usvg::Opacity) -> Color {
    Color::argb(opacity.to_u8(), color.red, color.green, color.blue)
}

pub(super) fn spread_of(gradient: &usvg::BaseGradient) -> GradientSpreadMethod {
    match gradient.spread_method() {
        usvg::SpreadMethod::Pad => GradientSpreadMethod::Pad,
        usvg::SpreadMethod::Reflect => GradientSpreadMethod::Reflect,
        usvg::SpreadMethod::Repeat => GradientSpreadMethod::Repeat,
    }
}

pub(super) fn pen_of(stroke: &usvg::Stroke) -> Pen {
    let width = f64::from(stroke.width().get());
    let cap = match stroke.linecap() {
        usvg::LineCap::Butt => PenLineCap::Flat,
        usvg::LineCap::Round => PenLineCap::Round,
        usvg::LineCap::Square => PenLineCap::Square,
    };
    Pen {
        width,
        caps: [cap; 2],
        dash_cap: cap,
        join: match stroke.linejoin() {
            usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => PenLineJoin::Miter,
            usvg::LineJoin::Round => PenLineJoin::Round,
            usvg::LineJoin::Bevel => PenLineJoin::Bevel,
        },
        miter_limit: stroke.miterlimit().get().into(),
        bevels_long_miters: stroke.linejoin() == usvg::LineJoin::Miter,
        dashes: stroke.dasharray().unwrap_or_default().iter().map(|&length| f64::from(length) / width).collect(),
        dash_offset: f64::from(stroke.dashoffset()) / width,
    }
}

/// `space` is from the gradient's unit space.
fn gradient(base: &usvg::BaseGradient, focus: Option<[f32; 2]>, opacity: usvg::Opacity, space: Affine) -> VectorBrush {
    if base.stops().len() < 2 || !space.inverse().is_finite() {
        let last = base.stops().last().map(|stop| color_of(stop.color(), stop.opacity() * opacity));
        return VectorBrush::Solid(last.unwrap_or(Color::TRANSPARENT));
    }
    let gradient = Gradient {
        stops: base.stops().iter().map(|stop| (stop.offset().get(), color_of(stop.color(), stop.opacity()))).collect(),
        focus,
        spread: spread_of(base),
        linear_light: base.color_interpolation() == usvg::ColorInterpolation::LinearRGB,
        opacity: opacity.get(),
    };
    VectorBrush::Gradient(Rc::new(gradient), space)
}

/// A clip as one path, if its shapes have one rule, do not meet, and are not clipped themselves.
fn clip_area(clip: &ClipPath, matrix: Affine) -> Option<(BezPath, FillRule)> {
    let mut shapes = Vec::new();
    add_clip_shapes(clip.root(), matrix * affine(clip.transform()), &mut shapes)?;
    (shapes.len() <= MAX_CLIP_SHAPES).then_some(())?;
    let rule = shapes.first().map_or(FillRule::NonZero, |(_, rule)| *rule);
    let boxes: Vec<_> = shapes.iter().map(|(path, _)| path.bounding_box()).collect();
    let are_apart = (0..boxes.len()).all(|at| !boxes[..at].iter().any(|other| other.overlaps(boxes[at])));
    let is_one = are_apart && shapes.iter().all(|(_, own)| *own == rule);
    is_one.then(|| (shapes.into_iter().flat_map(|(path, _)| path).collect(), rule))
}

fn add_clip_shapes(group: &Group, matrix: Affine, shapes: &mut Vec<(BezPath, FillRule)>) -> Option<()> {
    for child in group.children() {
        match child {
            Node::Path(path) if path.is_visible() => {
                shapes.extend(path.fill().map(|fill| (matrix * bez_path(path.data()), fill.rule())));
            }
            Node::Group(inner) if inner.clip_path().is_some() => return None,
            Node::Group(inner) => add_clip_shapes(inner, matrix * affine(inner.transform()), shapes)?,
            Node::Text(text) => add_clip_shapes(text.flattened(), matrix, shapes)?,
            Node::Path(_) | Node::Image(_) => {}
        }
    }
    Some(())
}
