//! The properties of a `<ParticleEmitter>`.

use footlight::custom::Spray;
use footlight::prelude::*;

use crate::elements::resolve_element;

pub(super) struct Properties {
    template: Property<Value>,
    source: Property<ImageSource>,
    host: Property<Value>,
    rate: Property<f64>,
    pub burst: Property<f64>,
    is_emitting: Property<bool>,
    pub max_particles: Property<i32>,
    life_span: Property<f64>,
    area: Property<Point>,
    angle: Property<f64>,
    spread: Property<f64>,
    speed: Property<f64>,
    speed_variation: Property<f64>,
    gravity: Property<f64>,
    drag: Property<f64>,
    size: Property<f64>,
    color: Property<Color>,
    end_color: Property<Color>,
    end_opacity: Property<f64>,
    end_scale: Property<f64>,
    spin: Property<f64>,
}

/// What an emitter's properties say of the particles that it sends out now.
pub(super) struct Emission {
    /// Their motion and their changes, in the host's space. It has no count yet.
    pub spray: Spray,
    /// The canvas that they join.
    pub host: Element,
    pub template: Option<Template>,
    pub source: ImageSource,
    /// The frames of `source`.
    pub frames: Vec<Bitmap>,
    /// `Color` and `EndColor`, where they are set.
    pub colors: [Option<Color>; 2],
    pub blend_mode: BlendMode,
    pub scaling_mode: BitmapScalingMode,
    pub z_index: i32,
}

/// A number that is safe to compute with.
pub(super) fn clamp_finite(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-1e9, 1e9) }
}

impl Properties {
    pub fn register(types: &mut Types) -> Result<Self> {
        let ty = types.element("ParticleEmitter", "Canvas", "Sends out particles from its 0,0.")?;
        let mut number = |name, default: f64, doc| types.property(ty, name, default, doc);
        Ok(Self {
            rate: number("Rate", 0.0, "How many particles it sends out in a second.")?,
            burst: number(
                "Burst",
                0.0,
                "It sends out this many at once when it appears, and then as many as this rises by.",
            )?,
            life_span: number("LifeSpan", 1.0, "How many seconds a particle lives.")?,
            angle: number("Angle", -90.0, "The direction of the particles. The default is up.")?,
            spread: number("Spread", 360.0, "The width of their fan, in degrees.")?,
            speed: number("Speed", 100.0, "Their speed at the start.")?,
            speed_variation: number("SpeedVariation", 0.0, "How much faster or slower a particle may be.")?,
            gravity: number("Gravity", 0.0, "Their acceleration downwards.")?,
            drag: number("Drag", 0.0, "How quickly they lose speed: it falls to 37% in `1 / Drag` seconds.")?,
            size: number("ParticleSize", 6.0, "The width of a particle that has no template. ")?,
            end_opacity: number("EndOpacity", 0.0, "What a particle fades to, from the emitter's `Opacity`.")?,
            end_scale: number("EndScale", 1.0, "What a particle grows or shrinks to.")?,
            spin: number("Spin", 0.0, "The most degrees a second that a particle turns, either way.")?,
            area: types.property(
                ty,
                "Area",
                Point::ZERO,
                "The width and height of the box about its 0,0 that particles start in.",
            )?,
            is_emitting: types.property(ty, "IsEmitting", true, "Whether `Rate` applies.")?,
            max_particles: types.property(
                ty,
                "MaxParticles",
                10_000,
                "It sends out no more while this many are alive.",
            )?,
            color: types.property(
                ty,
                "Color",
                Color::TRANSPARENT,
                "A shape's fill, text's colour or an image's tint. `Transparent` leaves it as it is.",
            )?,
            end_color: types.property(
                ty,
                "EndColor",
                Color::TRANSPARENT,
                "What that colour turns into. `Transparent` keeps it.",
            )?,
            host: types.property(
                ty,
                "Host",
                Value::Null,
                "The canvas that particles join, or its name. The default is its parent.",
            )?,
            source: types.property(
                ty,
                "Source",
                ImageSource::NONE,
                "A bitmap that each particle shows, or a sheet whose frames it shows in the course of its life.",
            )?,
            template: types.template(ty, "Template", "What a particle is: any element. The default is a white dot.")?,
        })
    }

    /// How many particles an emitter sends out in a second, as it is now.
    pub fn rate(&self, cx: &Context, emitter: Element) -> Result<f64> {
        let is_on =
            cx.get(emitter, Element::VISIBILITY)? == Visibility::Visible && cx.get(emitter, self.is_emitting)?;
        Ok(if is_on { clamp_finite(cx.get(emitter, self.rate)?).max(0.0) } else { 0.0 })
    }

    /// `None` if the host is scaled to nothing, and so has no inverse transform.
    pub fn emission(&self, cx: &mut Context, emitter: Element) -> Result<Option<Emission>> {
        let host = self.host(cx, emitter)?;
        let Ok(to_host) = cx.transform_between(emitter, host) else { return Ok(None) };
        let template = cx.get(emitter, self.template)?.to::<Option<Object>>().flatten();
        let source = cx.get(emitter, self.source)?;
        let frames = frames_of(cx, &source)?;
        let colors =
            [self.color, self.end_color].map(|it| cx.get(emitter, it).ok().filter(|&it| it != Color::TRANSPARENT));

        let number = |property| cx.get(emitter, property).map(clamp_finite);
        let area = cx.get(emitter, self.area)?;
        let first_color = colors[0].unwrap_or(Color::WHITE);
        let width = number(self.size)?.max(0.0);
        let aspect = frames.first().map_or(1.0, |frame| f64::from(frame.height()) / f64::from(frame.width()));
        let mut spray = Spray::default();
        spray.transform = to_host;
        spray.last_position = to_host.transform_point(Point::ZERO);
        spray.area = Size::new(clamp_finite(area.x), clamp_finite(area.y));
        spray.angle = number(self.angle)?;
        spray.spread = number(self.spread)?;
        spray.speed = number(self.speed)?;
        spray.speed_variation = number(self.speed_variation)?;
        spray.gravity = number(self.gravity)?;
        spray.drag = number(self.drag)?.max(0.0);
        spray.life_span = number(self.life_span)?.max(0.0);
        spray.size = Size::new(width, width * aspect);
        spray.end_scale = number(self.end_scale)?;
        spray.spin = number(self.spin)?;
        spray.colors = [first_color, colors[1].unwrap_or(first_color)];
        spray.opacities = [number(Element::OPACITY)?, number(self.end_opacity)?];
        Ok(Some(Emission {
            spray,
            host,
            template: template.map(|template| cx.template(template)).transpose()?,
            source,
            frames,
            colors,
            blend_mode: cx.get(emitter, Element::BLEND_MODE)?,
            scaling_mode: cx.get(emitter, RenderOptions::BITMAP_SCALING_MODE)?,
            z_index: cx.get(emitter, Panel::Z_INDEX)?,
        }))
    }

    /// Only a canvas places particles, so an emitter in any other panel keeps them itself.
    fn host(&self, cx: &Context, emitter: Element) -> Result<Element> {
        let is_canvas = |&parent: &Element| cx.is_a(parent, "Canvas");
        Ok(resolve_element(cx, emitter, self.host, false)?.or(cx.parent(emitter)?.filter(is_canvas)).unwrap_or(emitter))
    }
}

fn frames_of(cx: &mut Context, source: &ImageSource) -> Result<Vec<Bitmap>> {
    if *source == ImageSource::NONE {
        return Ok(Vec::new());
    }
    let image = cx.create(Image)?;
    let frames = cx.set(image, Image::SOURCE, source.clone()).and_then(|()| cx.image_frames(image));
    cx.remove(image).and(frames)
}
