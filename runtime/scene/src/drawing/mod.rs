//! What an element draws, as plain data in its own space. It is rebuilt only when a property changes it.

mod brushes;
mod composite;
mod custom;
mod nine_grid;
mod pictures;
mod shapes;
mod sprite;
mod tint;
mod vector;

use std::rc::Rc;

use footlight_markup::Color;
use kurbo::{Affine, Rect, Vec2};

pub(crate) use self::composite::{Composite, Filter};
use self::custom::VisibleDrawing;
pub(crate) use self::shapes::{fills_any_box, measure_shape, origin_box};
pub(crate) use self::sprite::Sprite;
use footlight_display::{Bitmap, Bounds, Gradient, Outline, ParticleRun, Tiling};

use crate::assets::AssetLibrary;
use crate::model::builtins::{Panel, RenderOptions, TextBlock};
use crate::model::keywords::{BitmapScalingMode, EdgeMode};
use crate::model::{Brush, Budget, Element, Model, NodeId, ObjectFlags, ObjectId, Property, RasterPart, Role};
use crate::text::{Glyphs, TextLayout};

/// The furthest that an outline reaches beyond text, in the element's units.
const MAX_TEXT_STROKE: f64 = 1000.0;

/// One step of a drawing.
pub(crate) enum Op {
    Fill(Figure, ResolvedBrush),

    Sprite(Box<Sprite>),
    Glyphs(Rc<Glyphs>, ResolvedBrush),
    /// The outlines around glyphs, with how far they reach beyond them.
    GlyphStrokes(Rc<Glyphs>, ResolvedBrush, f64),
    /// With the premultiplied RGBA bytes that multiply it.
    Raster(Rc<RasterPart>, u32),
    /// Ops that are drawn in several places.
    Shared(Rc<[Op]>),
    Group(Box<Group>),
    Visible(Box<VisibleDrawing>),
    Particles(Box<ParticleRun>),
    /// Draws nothing, and widens the bounds.
    Extent(Rect),
}

/// Ops that are transformed, faded, clipped or masked as one.
pub(crate) struct Group {
    pub transform: Affine,
    pub opacity: f32,
    pub composite: Composite,
    /// Whether its figures and sprites have hard edges.
    pub is_aliased: bool,
    pub ops: Vec<Op>,
}

impl Group {
    fn transformed(transform: Affine, ops: Vec<Op>) -> Self {
        Self { transform, opacity: 1.0, composite: Composite::default(), is_aliased: false, ops }
    }

    /// Replaces the ops from `first` on with a group that draws them with hard edges.
    fn alias(ops: &mut Vec<Op>, first: usize) {
        let group = Self { is_aliased: true, ..Self::transformed(Affine::IDENTITY, ops.split_off(first)) };
        ops.push(Op::Group(Box::new(group)));
    }
}

#[derive(Clone)]
pub(crate) enum Figure {
    /// A rectangle with rounded corners, or an ellipse. With a `ring`, only a band of that width inside its edge.
    Box {
        rect: Rect,
        radii: Vec2,
        ring: f64,
    },
    Outline(Rc<Outline>),
}

impl Figure {
    pub fn rectangle(rect: Rect) -> Self {
        Self::Box { rect, radii: Vec2::ZERO, ring: 0.0 }
    }

    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Box { rect, .. } => (*rect).into(),
            Self::Outline(outline) => outline.bounds(),
        }
    }

    /// The box that a brush is mapped to.
    fn brush_box(&self) -> Rect {
        match self {
            Self::Box { rect, .. } => *rect,
            Self::Outline(outline) => outline.brush_box(),
        }
    }
}

impl From<Outline> for Figure {
    fn from(outline: Outline) -> Self {
        Self::Outline(Rc::new(outline))
    }
}

/// A brush, mapped to what it paints.
#[derive(Clone)]
pub(crate) enum ResolvedBrush {
    /// Premultiplied RGBA bytes.
    Solid(u32),
    /// With the matrix from the gradient's unit space to the element's.
    Gradient(Rc<Gradient>, Box<Affine>),
    Pattern(Rc<ResolvedPattern>),
}

impl ResolvedBrush {
    /// Paints nothing, but is still hit.
    pub const CLEAR: Self = Self::Solid(0);

    pub fn solid(color: Color, opacity: f64) -> Self {
        Self::Solid(premultiplied(color, opacity))
    }

    fn is_opaque(&self) -> bool {
        match self {
            Self::Solid(color) => color >> 24 == 255,
            Self::Gradient(gradient, _) => gradient.opacity == 1.0 && gradient.stops.iter().all(|stop| stop.1.a == 255),
            _ => false,
        }
    }
}

/// A picture in a tile.
pub(crate) struct ResolvedPattern {
    pub picture: Picture,
    /// From the picture's space to the tile's, which is the unit square.
    pub to_tile: Affine,
    /// From the tile's space to the element's.
    pub from_tile: Affine,
    pub tiling: Tiling,
    /// Premultiplied RGBA bytes that multiply the picture.
    pub tint: u32,
    pub opacity: f32,
    pub smooth: bool,
}

pub(crate) enum Picture {
    Bitmap(Bitmap),
    Drawing(Vec<Op>, Rect),
    /// Patches that fill a box, and leave no seam as long as they are upright.
    NineGrid(Vec<Op>, Rect),
    /// An element as it is when it is painted, and its box.
    Element(Element, Rect),
}

impl Picture {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Bitmap(bitmap) => Rect::new(0.0, 0.0, bitmap.width().into(), bitmap.height().into()),
            Self::Drawing(_, bounds) | Self::NineGrid(_, bounds) | Self::Element(_, bounds) => *bounds,
        }
    }
}

impl Op {
    /// The ops that a group only gives hard edges, or else this one.
    pub fn unaliased(&self) -> &[Self] {
        match self {
            Self::Group(group) if group.is_aliased => &group.ops,
            other => std::slice::from_ref(other),
        }
    }

    #[inline]
    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Fill(figure, _) => figure.bounds(),
            Self::Extent(rect) => (*rect).into(),
            Self::Visible(drawing) => drawing.bounds.into(),
            Self::Sprite(sprite) => sprite.bounds(),
            Self::Particles(run) => run.bounds,
            Self::Glyphs(glyphs, _) => glyphs.bounds,
            // A bitmap font's outline is rounded to its own pixels.
            Self::GlyphStrokes(glyphs, _, width) => glyphs.bounds.inflate(2.0 * *width as f32),
            Self::Raster(part, _) => part.bounds.into(),
            Self::Shared(ops) => bounds_of(ops),
            Self::Group(group) => group.composite.clipped(bounds_of(&group.ops)).transform(group.transform),
        }
    }
}

#[inline]
pub(crate) fn bounds_of(ops: &[Op]) -> Bounds {
    ops.iter().fold(Bounds::EMPTY, |all, op| all.union(op.bounds()))
}

/// Builds one element's drawing from its properties.
pub(crate) struct DrawingBuilder<'a> {
    model: &'a Model,
    assets: &'a AssetLibrary,
    node: NodeId,
    id: ObjectId,
    /// The element's box.
    frame: Rect,
    budget: Budget,
}

impl<'a> DrawingBuilder<'a> {
    pub fn new(model: &'a Model, assets: &'a AssetLibrary, node: NodeId) -> Self {
        let size = model.tree[node].size;
        let frame = Rect::new(0.0, 0.0, size.width, size.height);
        Self { model, assets, node, id: model.tree[node].object, frame, budget: Budget::new(model.store.len()) }
    }

    /// Adds the ops of all that the element draws. A TextBlock needs its layout for that.
    pub fn build(&self, text: Option<&TextLayout>, ops: &mut Vec<Op>) {
        match self.model.tree[self.node].role {
            Role::Shape => self.shape(ops),
            Role::Image => ops.extend(self.image()),
            Role::Text => self.text(text, ops),
            Role::Border if self.model.store[self.id].has(ObjectFlags::TEMPLATED) => {}
            Role::Border => self.border(ops),
            Role::Viewbox => {}
            _ => ops.extend(self.background()),
        }
        if let Some(hooks) = self.model.hooks(self.node) {
            self.custom(&**hooks, ops);
        }
        let has_edges = !ops.is_empty() && self.model.tree[self.node].role != Role::Text;
        if has_edges && self.model.read(self.id, RenderOptions::EDGE_MODE) == EdgeMode::Aliased {
            Group::alias(ops, 0);
        }
    }

    fn is_smooth(&self) -> bool {
        self.model.read(self.id, RenderOptions::BITMAP_SCALING_MODE) != BitmapScalingMode::NearestNeighbor
    }

    /// Fills a figure with a brush property of `index`, unless that is null.
    fn fill(&self, figure: Figure, id: ObjectId, brush: Property<Brush>) -> Option<Op> {
        self.resolve_brush(self.model.sparse(id, brush.id), || figure.brush_box()).map(|paint| Op::Fill(figure, paint))
    }

    fn background(&self) -> Option<Op> {
        self.fill(Figure::rectangle(self.frame), self.id, Panel::BACKGROUND).filter(|_| self.frame.area() > 0.0)
    }

    fn text(&self, layout: Option<&TextLayout>, ops: &mut Vec<Op>) {
        ops.extend(self.background());
        let Some(layout) = layout else { return };
        let first = ops.len();
        // An outline lies behind all the letters, and not only its own.
        for span in &layout.spans {
            if let Some(paint) =
                self.resolve_brush(self.model.sparse(span.source, TextBlock::STROKE.id), || layout.bounds)
                && let width = self.model.read(span.source, TextBlock::STROKE_THICKNESS)
                && width > 0.0
            {
                let width = width.min(MAX_TEXT_STROKE);
                let around = |rule: &Rect| Figure::rectangle(rule.inflate(width, width));
                ops.extend(span.rules.iter().map(|rule| Op::Fill(around(rule), paint.clone())));
                ops.push(Op::GlyphStrokes(span.glyphs.clone(), paint, width));
            }
        }
        for span in &layout.spans {
            if let Some(paint) =
                self.resolve_brush(self.model.sparse(span.source, TextBlock::FOREGROUND.id), || layout.bounds)
            {
                ops.extend(span.rules.iter().map(|&rule| Op::Fill(Figure::rectangle(rule), paint.clone())));
                ops.push(Op::Glyphs(span.glyphs.clone(), paint));
            }
        }
        if layout.spans.iter().any(|span| span.glyphs.has_bitmaps) && !self.is_smooth() {
            Group::alias(ops, first);
        }
    }
}

/// The premultiplied RGBA bytes of a colour that is faded too.
pub(crate) fn premultiplied(color: Color, opacity: f64) -> u32 {
    let alpha = f64::from(color.a) / 255.0 * opacity.clamp(0.0, 1.0);
    u32::from_le_bytes([color.r, color.g, color.b, 255].map(|channel| (f64::from(channel) * alpha + 0.5) as u8))
}
