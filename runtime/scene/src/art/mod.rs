//! What an element draws, as plain data in its own space. It is rebuilt only when a property changes it.

mod brushes;
mod composite;
mod pictures;
mod shapes;
mod sprite;

use std::rc::Rc;

use footlight_markup::Color;
use kurbo::{Affine, Rect, Vec2};

pub(crate) use self::brushes::unit_to;
pub(crate) use self::composite::{Composite, Filter};
pub(crate) use self::sprite::Sprite;
use crate::builtins::*;
use crate::display_list::{Gradient, Tiling};
use crate::geometry::{Budget, Outline};
use crate::registry::Role;
use crate::text::Glyphs;
use crate::visual::{Bounds, Look};
use crate::{Bitmap, BitmapScalingMode, Scene};

pub(crate) enum Op {
    Fill(Figure, Ink),
    Image { bitmap: Bitmap, rect: Rect, smooth: bool },
    Sprite(Box<Sprite>),
    Glyphs(Rc<Glyphs>, Ink),
    Group(Box<Group>),
}

/// Art that is transformed, faded, clipped or masked as one.
pub(crate) struct Group {
    pub transform: Affine,
    pub opacity: f32,
    pub composite: Composite,
    pub ops: Vec<Op>,
}

impl Group {
    fn transformed(transform: Affine, ops: Vec<Op>) -> Self {
        Self { transform, opacity: 1.0, composite: Composite::default(), ops }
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
pub(crate) enum Ink {
    /// Premultiplied RGBA bytes.
    Solid(u32),
    /// With the matrix from the gradient's unit space to the element's.
    Gradient(Rc<Gradient>, Box<Affine>),
    Pattern(Rc<Pattern>),
}

impl Ink {
    /// Paints nothing, but is still hit.
    pub const CLEAR: Self = Self::Solid(0);

    pub fn solid(color: Color, opacity: f64) -> Self {
        let alpha = f64::from(color.a) / 255.0 * opacity.clamp(0.0, 1.0);
        Self::Solid(u32::from_le_bytes(
            [color.r, color.g, color.b, 255].map(|channel| (f64::from(channel) * alpha + 0.5) as u8),
        ))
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
pub(crate) struct Pattern {
    pub picture: Picture,
    /// From the picture's space to the tile's, which is the unit square.
    pub to_tile: Affine,
    /// From the tile's space to the element's.
    pub from_tile: Affine,
    pub tiling: Tiling,
    pub opacity: f32,
    pub smooth: bool,
}

pub(crate) enum Picture {
    Bitmap(Bitmap),
    Drawing(Vec<Op>, Rect),
}

impl Picture {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Bitmap(bitmap) => Rect::new(0.0, 0.0, bitmap.width().into(), bitmap.height().into()),
            Self::Drawing(_, bounds) => *bounds,
        }
    }
}

impl Op {
    #[inline]
    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Fill(figure, _) => figure.bounds(),
            Self::Image { rect, .. } => (*rect).into(),
            Self::Sprite(sprite) => sprite.rect.abs().into(),
            Self::Glyphs(glyphs, _) => glyphs.bounds,
            Self::Group(group) => group.composite.clipped(bounds_of(&group.ops)).transform(group.transform),
        }
    }
}

#[inline]
pub(crate) fn bounds_of(ops: &[Op]) -> Bounds {
    ops.iter().fold(Bounds::EMPTY, |all, op| all.union(op.bounds()))
}

/// Reads one element's art.
pub(crate) struct Artist<'a> {
    scene: &'a Scene,
    index: u32,
    /// The element's box.
    frame: Rect,
    budget: Budget,
}

impl<'a> Artist<'a> {
    pub fn new(scene: &'a Scene, node: u32) -> Self {
        let node = scene.nodes.node(node);
        let frame = Rect::new(0.0, 0.0, node.size.width, node.size.height);
        Self { scene, index: node.object, frame, budget: Budget::new(scene.store.len()) }
    }

    fn is_smooth(&self) -> bool {
        self.scene.read(self.index, RenderOptions::BITMAP_SCALING_MODE) != BitmapScalingMode::NearestNeighbor
    }

    /// Fills a figure with a brush property of `index`, unless that is null.
    fn fill(&self, figure: Figure, index: u32, brush: crate::Property<crate::Brush>) -> Option<Op> {
        self.ink(self.scene.sparse(index, brush.id), || figure.brush_box()).map(|ink| Op::Fill(figure, ink))
    }

    fn background(&self) -> Option<Op> {
        self.fill(Figure::rectangle(self.frame), self.index, Panel::BACKGROUND).filter(|_| self.frame.area() > 0.0)
    }

    fn text(&self, node: u32, ops: &mut Vec<Op>) {
        ops.extend(self.background());
        let Some(layout) = self.scene.nodes.extras(node).and_then(|extras| extras.text.as_ref()) else { return };
        for span in &layout.spans {
            if let Some(ink) = self.ink(self.scene.sparse(span.source, TextBlock::FOREGROUND.id), || layout.bounds) {
                ops.extend(span.rules.iter().map(|&rule| Op::Fill(Figure::rectangle(rule), ink.clone())));
                ops.push(Op::Glyphs(span.glyphs.clone(), ink));
            }
        }
    }
}

impl Scene {
    pub(crate) fn rebuild_art(&mut self, node: u32) {
        let mut ops = std::mem::take(&mut self.art_scratch);
        let artist = Artist::new(self, node);
        match self.nodes.visual(node).role {
            Role::Shape => artist.shape(&mut ops),
            Role::Image => ops.extend(artist.image()),
            Role::Text => artist.text(node, &mut ops),
            Role::Border if self.store[artist.index].has(crate::store::flag::TEMPLATED) => {}
            Role::Border => artist.border(&mut ops),
            Role::Viewbox => {}
            _ => ops.extend(artist.background()),
        }
        let frame = artist.frame;
        let (look, color) = match ops[..] {
            [] => (Look::Nothing, 0),
            [Op::Fill(Figure::Box { rect, radii, ring: 0.0 }, Ink::Solid(color))] if rect == frame => match radii {
                Vec2::ZERO => (Look::Box, color),
                _ if radii == frame.size().to_vec2() / 2.0 => (Look::Ellipse, color),
                _ => (Look::Art, 0),
            },
            [Op::Image { rect, smooth: true, .. }] if rect == frame => (Look::Sprite, 0),
            _ => (Look::Art, 0),
        };
        let visual = self.nodes.visual_mut(node);
        let had_art = std::mem::replace(&mut visual.look, look) == Look::Art;
        (visual.color, visual.size) = (color, [frame.x1 as f32, frame.y1 as f32]);
        let bitmap =
            if let (Look::Sprite, [Op::Image { bitmap, .. }]) = (look, &ops[..]) { Some(bitmap.clone()) } else { None };
        self.nodes.set_sprite(node, bitmap);
        if had_art || look == Look::Art {
            let art = &mut self.nodes.extras_mut(node).art;
            art.clear();
            if look == Look::Art {
                art.reserve_exact(ops.len());
                art.extend(ops.drain(..));
            }
        }
        ops.clear();
        self.art_scratch = ops;
    }
}
