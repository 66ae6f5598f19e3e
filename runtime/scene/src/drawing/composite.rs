//! What is done to an element and its descendants as one: effect, mask, clip, projection and blend, in that order.

use std::rc::Rc;

use footlight_display::{Bounds, Outline};
use footlight_markup::Code;
use footlight_shaders::EffectShader;
use kurbo::{Rect, Vec2};

use super::{DrawingBuilder, Figure, ResolvedBrush};
use crate::geometry::{Homography, figures, plain_rectangle, projection};
use crate::model::builtins::*;
use crate::model::keywords::BlendMode;
use crate::model::{Element, ObjectId, Problem, PropertyFlags, Role, Value};

/// Blurs, shadows and padding reach no further than this, in the element's units.
const MAX_SPREAD: f64 = 1000.0;

#[derive(Default)]
pub(crate) struct Composite {
    pub filter: Option<Filter>,
    pub mask: Option<ResolvedBrush>,
    pub clip_figure: Option<Figure>,
    pub clip_rect: Option<Rect>,
    /// Whether an upright `clip_rect` keeps to whole pixels, so that it leaves no seam with its neighbour's.
    pub snaps_clip: bool,
    pub projection: Option<Homography>,
    pub blend: Option<BlendMode>,
    pub is_pixelated: bool,
    /// Whether its `CacheMode` asks for a picture of it to be kept.
    pub is_cached: bool,
}

pub(crate) enum Filter {
    Blur { radius: f64 },
    Shadow { color: u32, radius: f64, offset: Vec2 },
    Shader { shader: Rc<EffectShader>, arguments: Rc<[[f32; 4]]>, padding: f64, frame: Rect },
}

impl Composite {
    /// Whether a change to one descendant can alter pixels outside that descendant's bounds.
    pub fn has_effect_bounds(&self) -> bool {
        self.filter.is_some() || self.projection.is_some() || self.is_pixelated
    }

    /// The bounds of content after the effect.
    pub fn with_effect(&self, content: Bounds) -> Bounds {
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

impl DrawingBuilder<'_> {
    /// How the element is composited, unless it is drawn plainly. `content` gives the bounds of it and its children.
    pub fn composite(&self, layout_clip: Option<Rect>, content: impl FnOnce() -> Bounds) -> Option<Composite> {
        let model = self.model;
        let matters =
            |(property, _): &(_, Value)| model.registry.property(*property).flags.contains(PropertyFlags::COMPOSITE);
        let scrolls = model.tree[self.node].role == Role::Scroll;
        if layout_clip.is_none() && !scrolls && !model.store[self.id].values().iter().any(matters) {
            return None;
        }
        let painted = || if self.frame.area() > 0.0 { self.frame } else { content().rect() };
        let plane = model.read_objects(self.id, Element::PROJECTION).next();
        let mut composite = Composite {
            filter: model.read_objects(self.id, Element::EFFECT).next().and_then(|effect| self.filter(effect)),
            mask: self.resolve_brush(model.sparse(self.id, Element::OPACITY_MASK.id), painted),
            clip_figure: None,
            clip_rect: layout_clip,
            snaps_clip: false,
            projection: plane.and_then(|plane| projection(model, plane, model.tree[self.node].size)),
            blend: Some(model.read(self.id, Element::BLEND_MODE)).filter(|&mode| mode != BlendMode::Normal),
            is_pixelated: model.read(self.id, RenderOptions::IS_PIXELATED),
            is_cached: self.is_cached(),
        };
        self.add_clip(model.sparse(self.id, Element::CLIP.id), &mut composite);
        if model.read(self.id, Element::CLIP_TO_BOUNDS) {
            composite.clip_to(self.frame);
        }
        let Composite { mask, clip_figure, clip_rect, blend, .. } = &composite;
        let is_clipped = clip_figure.is_some() || clip_rect.is_some();
        (composite.has_effect_bounds() || is_clipped || mask.is_some() || blend.is_some() || composite.is_cached)
            .then_some(composite)
    }

    fn is_cached(&self) -> bool {
        match self.model.sparse(self.id, Element::CACHE_MODE.id) {
            Value::Text(mode) => mode.trim().eq_ignore_ascii_case("BitmapCache"),
            mode => self.model.live(mode).any(|cache| self.model.is_a(cache, BitmapCache::ID)),
        }
    }

    pub(super) fn add_clip(&self, geometry: &Value, composite: &mut Composite) {
        if let Some(rect) = plain_rectangle(self.model, geometry) {
            composite.clip_to(rect);
        } else if *geometry != Value::Null {
            let figures = figures(self.model, geometry, &self.budget);
            composite.clip_figure = Some(Outline::fill(figures.filled, figures.nonzero, false).into());
        }
    }

    fn filter(&self, effect: ObjectId) -> Option<Filter> {
        let model = self.model;
        let length = |property| {
            Some(model.read::<f64>(effect, property)).filter(|&n| n > 0.0).map_or(0.0, |n| n.min(MAX_SPREAD))
        };
        match model.store[effect].ty {
            BlurEffect::ID => {
                Some(length(BlurEffect::RADIUS)).filter(|&radius| radius > 0.0).map(|radius| Filter::Blur { radius })
            }
            DropShadowEffect::ID | OuterGlowBitmapEffect::ID | DropShadowBitmapEffect::ID => {
                let direction =
                    Some(model.read(effect, DropShadowEffect::DIRECTION)).filter(|angle| angle.is_finite())?;
                let offset = Vec2::from_angle(-direction.to_radians()) * length(DropShadowEffect::SHADOW_DEPTH);
                let paint = ResolvedBrush::solid(
                    model.read(effect, DropShadowEffect::COLOR),
                    model.read(effect, DropShadowEffect::OPACITY),
                );
                let ResolvedBrush::Solid(color @ 1..) = paint else { return None };
                let softness = model.store[effect]
                    .local(DropShadowBitmapEffect::SOFTNESS.id)
                    .map(|_| length(DropShadowBitmapEffect::SOFTNESS));
                let radius =
                    softness.map_or(length(DropShadowEffect::BLUR_RADIUS), |softness| 10.0 * softness.min(1.0));
                Some(Filter::Shadow { color, radius, offset })
            }
            _ => {
                let path = Some(model.read_text(effect, ShaderEffect::SOURCE)).filter(|path| !path.is_empty())?;
                let shader = self.assets.shader(path).map_err(|problem| model.warn_of(effect, path, &problem)).ok()?;
                let arguments = self.arguments(effect, &shader);
                Some(Filter::Shader { shader, arguments, padding: length(ShaderEffect::PADDING), frame: self.frame })
            }
        }
    }

    /// The value of each of a shader's arguments. Those that no parameter names are zero.
    fn arguments(&self, effect: ObjectId, shader: &EffectShader) -> Rc<[[f32; 4]]> {
        let model = self.model;
        let mut values = vec![[0.0; 4]; shader.arguments().len()];
        for parameter in model.read_objects(effect, ShaderEffect::PARAMETERS) {
            let name = model.read_text(parameter, ShaderParameter::ARGUMENT);
            let value = match *model.sparse(parameter, ShaderParameter::VALUE.id) {
                Value::Number(number) => [number as f32; 4],
                Value::Point(point) => [point.x as f32, point.y as f32, 0.0, 0.0],
                Value::Color(color) => [color.r, color.g, color.b, color.a].map(|channel| f32::from(channel) / 255.0),
                _ => [0.0; 4],
            };
            match shader.arguments().iter().position(|argument| argument == name) {
                Some(at) => values[at] = value,
                None => model.warn_of(
                    parameter,
                    name,
                    &Problem::new(Code::UnknownProperty, format!("the shader has no argument `{name}`")),
                ),
            }
        }
        values.into()
    }
}
