//! What is done to an element and its descendants as one: effect, mask, clip, projection and blend, in that order.

use std::rc::Rc;

use footlight_markup::Code;
use footlight_shaders::EffectShader;
use kurbo::{Rect, Vec2};

use super::{Artist, Figure, Ink};
use crate::assets::Problem;
use crate::builtins::*;
use crate::geometry::{Homography, Outline};
use crate::visual::Bounds;
use crate::{BlendMode, Element, Scene, Value};

/// Blurs, shadows and padding reach no further than this, in the element's units.
const MAX_SPREAD: f64 = 1000.0;

#[derive(Default)]
pub(crate) struct Composite {
    pub filter: Option<Filter>,
    pub mask: Option<Ink>,
    pub clip_figure: Option<Figure>,
    pub clip_rect: Option<Rect>,
    pub projection: Option<Homography>,
    pub blend: Option<BlendMode>,
}

pub(crate) enum Filter {
    Blur { radius: f64 },
    Shadow { color: u32, radius: f64, offset: Vec2 },
    Shader { shader: Rc<EffectShader>, arguments: Rc<[[f32; 4]]>, padding: f64, frame: Rect },
}

impl Composite {
    /// Whether a change to one descendant can alter pixels outside that descendant's bounds.
    pub fn spreads(&self) -> bool {
        self.filter.is_some() || self.projection.is_some()
    }

    /// The bounds of content after the effect.
    pub fn spread(&self, content: Bounds) -> Bounds {
        match self.filter {
            None => content,
            Some(Filter::Blur { radius }) => content.inflate(radius as f32),
            Some(Filter::Shadow { radius, offset, .. }) => {
                content.union(content.inflate(radius as f32).offset([offset.x as f32, offset.y as f32]))
            }
            // A shader works on the element's box where it has one, so that its coordinates keep still.
            Some(Filter::Shader { padding, frame, .. }) => {
                if frame.area() > 0.0 { frame.into() } else { content }.inflate(padding as f32)
            }
        }
    }

    pub fn clipped(&self, content: Bounds) -> Bounds {
        let clips = self.clip_rect.map(Bounds::from).into_iter().chain(self.clip_figure.as_ref().map(Figure::bounds));
        clips.fold(content, Bounds::intersect)
    }

    pub fn projected(&self, content: Bounds) -> Bounds {
        self.projection.map_or(content, |projection| projection.bounds(content))
    }

    fn clip_to(&mut self, rect: Rect) {
        self.clip_rect = Some(self.clip_rect.map_or(rect, |other| other.intersect(rect)));
    }
}

impl Scene {
    /// How a node is composited, unless it is drawn plainly.
    pub(crate) fn composite_of(&self, node: u32) -> Option<Composite> {
        let (artist, size) = (Artist::new(self, node), self.nodes.node(node).size);
        let (index, layout_clip) = (artist.index, self.nodes.layout(node).and_then(|layout| layout.clip));
        let matters = |(id, _): &(_, Value)| self.registry.property(*id).traits.has(crate::Traits::COMPOSITE);
        let scrolls = self.nodes.visual(node).role == crate::registry::Role::Scroll;
        if layout_clip.is_none() && !scrolls && !self.store[index].values().iter().any(matters) {
            return None;
        }
        let painted = || if artist.frame.area() > 0.0 { artist.frame } else { self.content_bounds(node).rect() };
        let mut composite = Composite {
            filter: self.read_objects(index, Element::EFFECT).next().and_then(|effect| artist.filter(effect)),
            mask: artist.ink(self.sparse(index, Element::OPACITY_MASK.id), painted),
            clip_figure: None,
            clip_rect: layout_clip,
            projection: self
                .read_objects(index, Element::PROJECTION)
                .next()
                .and_then(|plane| self.projection(plane, size)),
            blend: Some(self.read(index, Element::BLEND_MODE)).filter(|&mode| mode != BlendMode::Normal),
        };
        artist.add_clip(self.sparse(index, Element::CLIP.id), &mut composite);
        if self.read(index, Element::CLIP_TO_BOUNDS) {
            composite.clip_to(artist.frame);
        }
        let Composite { mask, clip_figure, clip_rect, blend, .. } = &composite;
        (composite.spreads() || mask.is_some() || clip_figure.is_some() || clip_rect.is_some() || blend.is_some())
            .then_some(composite)
    }
}

impl Artist<'_> {
    pub(super) fn add_clip(&self, geometry: &Value, composite: &mut Composite) {
        if let Some(rect) = self.scene.plain_rectangle(geometry) {
            composite.clip_to(rect);
        } else if *geometry != Value::Null {
            let figures = self.scene.figures(geometry, &self.budget);
            composite.clip_figure = Some(Outline::fill(figures.filled, figures.nonzero, false).into());
        }
    }

    fn filter(&self, effect: u32) -> Option<Filter> {
        let scene = self.scene;
        let length = |property| {
            Some(scene.read::<f64>(effect, property)).filter(|&n| n > 0.0).map_or(0.0, |n| n.min(MAX_SPREAD))
        };
        match scene.store[effect].ty {
            BlurEffect::ID => {
                Some(length(BlurEffect::RADIUS)).filter(|&radius| radius > 0.0).map(|radius| Filter::Blur { radius })
            }
            DropShadowEffect::ID | OuterGlowBitmapEffect::ID | DropShadowBitmapEffect::ID => {
                let direction =
                    Some(scene.read(effect, DropShadowEffect::DIRECTION)).filter(|angle| angle.is_finite())?;
                let offset = Vec2::from_angle(-direction.to_radians()) * length(DropShadowEffect::SHADOW_DEPTH);
                let ink = Ink::solid(
                    scene.read(effect, DropShadowEffect::COLOR),
                    scene.read(effect, DropShadowEffect::OPACITY),
                );
                let Ink::Solid(color @ 1..) = ink else { return None };
                let softness = scene.store[effect]
                    .local(DropShadowBitmapEffect::SOFTNESS.id)
                    .map(|_| length(DropShadowBitmapEffect::SOFTNESS));
                let radius =
                    softness.map_or(length(DropShadowEffect::BLUR_RADIUS), |softness| 10.0 * softness.min(1.0));
                Some(Filter::Shadow { color, radius, offset })
            }
            _ => {
                let path = Some(scene.read_text(effect, ShaderEffect::SOURCE)).filter(|path| !path.is_empty())?;
                let shader =
                    scene.library.shader(path).map_err(|problem| scene.warn_of(effect, path, &problem)).ok()?;
                let arguments = self.arguments(effect, &shader);
                Some(Filter::Shader { shader, arguments, padding: length(ShaderEffect::PADDING), frame: self.frame })
            }
        }
    }

    /// The value of each of a shader's arguments. Those that no parameter names are zero.
    fn arguments(&self, effect: u32, shader: &EffectShader) -> Rc<[[f32; 4]]> {
        let (scene, mut values) = (self.scene, vec![[0.0; 4]; shader.arguments().len()]);
        for parameter in scene.read_objects(effect, ShaderEffect::PARAMETERS) {
            let name = scene.read_text(parameter, ShaderParameter::ARGUMENT);
            let value = match *scene.sparse(parameter, ShaderParameter::VALUE.id) {
                Value::Number(number) => [number as f32; 4],
                Value::Point(point) => [point.x as f32, point.y as f32, 0.0, 0.0],
                Value::Color(color) => [color.r, color.g, color.b, color.a].map(|channel| f32::from(channel) / 255.0),
                _ => [0.0; 4],
            };
            match shader.arguments().iter().position(|argument| argument == name) {
                Some(at) => values[at] = value,
                None => scene.warn_of(
                    parameter,
                    name,
                    &Problem::new(Code::UnknownProperty, format!("the shader has no argument `{name}`")),
                ),
            }
        }
        values.into()
    }
}
