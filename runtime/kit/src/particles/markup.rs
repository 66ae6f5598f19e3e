//! `<ParticleEmitter>`.

use std::collections::BTreeMap;
use std::rc::Rc;

use footlight::prelude::*;

use super::ParticleFactory;
use crate::elements::{is_in_tree, resolve_element};

/// The most particles that all emitters together have alive. Particles can be emitters too, and so multiply.
const MAX_PARTICLES: usize = 200_000;

pub(crate) struct Emitters {
    properties: Properties,
    all: BTreeMap<Element, Emitter>,
}

struct Properties {
    template: Property<Value>,
    host: Property<Value>,
    rate: Property<f64>,
    burst: Property<f64>,
    is_emitting: Property<bool>,
    max_particles: Property<i32>,
    life_span: Property<f64>,
    area: Property<Point>,
    angle: Property<f64>,
    spread: Property<f64>,
    speed: Property<f64>,
    speed_variation: Property<f64>,
    gravity: Property<f64>,
    size: Property<f64>,
    color: Property<Color>,
    end_color: Property<Color>,
    end_opacity: Property<f64>,
    end_scale: Property<f64>,
    spin: Property<f64>,
}

#[derive(Default)]
struct Emitter {
    /// The fraction of a particle that is carried over to the next frame.
    remainder: f64,
    last_burst: f64,
    /// Each living particle holds a clone.
    alive: Rc<()>,
}

impl Emitter {
    fn live_count(&self) -> usize {
        Rc::strong_count(&self.alive) - 1
    }
}

impl Emitters {
    pub fn register(types: &mut Types) -> Result<Self> {
        let ty = types.element("ParticleEmitter", "Canvas", "Sends out particles from its 0,0.")?;
        let mut number = |name, default: f64, doc| types.property(ty, name, default, doc);
        let properties = Properties {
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
            size: number("ParticleSize", 6.0, "The width of a particle that has no template.")?,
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
            template: types.template(ty, "Template", "What a particle is: any element. The default is a white dot.")?,
        };
        Ok(Self { properties, all: BTreeMap::new() })
    }

    pub fn add(&mut self, element: Element) {
        self.all.entry(element).or_default();
    }

    pub fn burst(&mut self, cx: &mut Context, element: Element, count: usize) -> Result<()> {
        let count = count.min(self.capacity_left());
        self.properties.emit(cx, element, self.all.entry(element).or_default(), count)
    }

    /// How many more particles there can be.
    fn capacity_left(&self) -> usize {
        MAX_PARTICLES.saturating_sub(self.all.values().map(Emitter::live_count).sum())
    }

    pub fn update(&mut self, cx: &mut Context, secs: f64) -> Result<()> {
        self.all.retain(|&element, emitter| cx.exists(element) || emitter.live_count() > 0);
        let (properties, mut capacity_left) = (&self.properties, self.capacity_left());
        for (&element, emitter) in &mut self.all {
            if !is_in_tree(cx, element) {
                continue;
            }
            let is_shown = cx.get(element, Element::VISIBILITY)? == Visibility::Visible;
            let rate = if is_shown && cx.get(element, properties.is_emitting)? {
                clamp_finite(cx.get(element, properties.rate)?)
            } else {
                0.0
            };
            let burst = clamp_finite(cx.get(element, properties.burst)?).floor();
            emitter.remainder +=
                rate.max(0.0) * secs + (burst - std::mem::replace(&mut emitter.last_burst, burst)).max(0.0);
            // Without the slack, rounding would hold back the last particle of a whole second.
            let due = (emitter.remainder + 1e-4).floor();
            emitter.remainder -= due;
            let (count, before) = (capacity_left.min(due as usize), emitter.live_count());
            if count > 0 {
                properties.emit(cx, element, emitter, count).unwrap_or_else(|error| cx.warn(element, error));
                capacity_left -= emitter.live_count() - before;
            }
            if rate > 0.0 && !cx.is_world_paused() {
                cx.stay_awake();
            }
        }
        Ok(())
    }
}

/// A number that is safe to compute with.
fn clamp_finite(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-1e9, 1e9) }
}

impl Properties {
    fn emit(&self, cx: &mut Context, emitter: Element, state: &Emitter, count: usize) -> Result<()> {
        let limit = cx.get(emitter, self.max_particles)?.max(0) as usize;
        let count = count.min(limit.saturating_sub(state.live_count()));
        let numbers = [self.life_span, self.angle, self.spread, self.speed, self.speed_variation, self.gravity];
        let [life_span, angle, spread, speed, variation, gravity] =
            numbers.map(|it| cx.get(emitter, it).map_or(0.0, clamp_finite));
        let numbers = [self.size, Element::OPACITY, self.end_opacity, self.end_scale, self.spin];
        let [size, opacity, end_opacity, end_scale, spin] =
            numbers.map(|it| cx.get(emitter, it).map_or(0.0, clamp_finite));
        let (life_span, area, z_index) =
            (life_span.max(0.0), cx.get(emitter, self.area)?, cx.get(emitter, Panel::Z_INDEX)?);
        let template = cx.get(emitter, self.template)?.to::<Option<Object>>().flatten();
        let template = template.map(|template| cx.template(template)).transpose()?;
        let host = self.host(cx, emitter)?;
        // A host that is scaled to nothing has no inverse transform.
        let Ok(to_host) = cx.transform_between(emitter, host) else { return Ok(()) };

        let mut factory = ParticleFactory::launcher(state.alive.clone()).life_span(life_span).gravity(gravity);
        factory = factory.opacity(opacity, end_opacity);
        if end_scale != 1.0 {
            factory = factory.scale(1.0, end_scale);
        }
        for _ in 0..count {
            let particle = template.as_ref().map_or(Ok(None), |template| cx.spawn(template, host).map(Some))?;
            let particle = particle.map_or_else(|| dot(cx, host, size.max(0.0)), Ok)?;
            cx.set(particle, Element::IS_HIT_TEST_VISIBLE, false)?;
            cx.set(particle, Panel::Z_INDEX, z_index)?;
            let life = self.tint(cx, emitter, particle, life_span)?;
            let mut within = |width: f64| cx.random_range(-0.5..0.5) * width;
            let start = Point::new(within(clamp_finite(area.x)), within(clamp_finite(area.y)));
            let direction = to_host.transform_vector(Vector::from_angle(angle + within(spread), 1.0)).normalize();
            let velocity = direction * (speed + within(2.0 * variation));
            if spin != 0.0 {
                factory = factory.rotation(0.0, within(2.0 * spin) * life_span);
            }
            factory.launch(cx, particle, to_host.transform_point(start), velocity, life)?;
        }
        Ok(())
    }

    /// Only a canvas places particles, so an emitter in any other panel keeps them itself.
    fn host(&self, cx: &Context, emitter: Element) -> Result<Element> {
        let is_canvas = |&parent: &Element| cx.is_a(parent, "Canvas");
        Ok(resolve_element(cx, emitter, self.host, false)?.or(cx.parent(emitter)?.filter(is_canvas)).unwrap_or(emitter))
    }

    /// Colours a particle, and returns the storyboard that changes its colour.
    fn tint(&self, cx: &mut Context, emitter: Element, particle: Element, life_span: f64) -> Result<Storyboard> {
        let [start, end] =
            [self.color, self.end_color].map(|it| cx.get(emitter, it).ok().filter(|&it| it != Color::TRANSPARENT));
        if start.is_none() && end.is_none() {
            return Ok(Storyboard::new());
        }
        let start = start.unwrap_or(Color::WHITE);
        let paint = match ["Image", "TextBlock", "Shape"].map(|name| cx.is_a(particle, name)) {
            [true, ..] => None,
            [_, true, _] => Some(TextBlock::FOREGROUND),
            [.., true] => Some(Shape::FILL),
            _ => Some(Panel::BACKGROUND),
        };
        let (painted, color) = match paint {
            None => (particle.into(), Image::TINT),
            Some(paint) if end.is_none() => return cx.set(particle, paint, start).map(|()| Storyboard::new()),
            Some(paint) => {
                let brush = cx.create(SolidColorBrush)?;
                cx.set(particle, paint, brush)?;
                (brush, SolidColorBrush::COLOR)
            }
        };
        cx.set(painted, color, start)?;
        Ok(end
            .into_iter()
            .fold(Storyboard::new(), |life, end| life.animate(painted, color, Tween::to(end).secs(life_span))))
    }
}

fn dot(cx: &mut Context, host: Element, size: f64) -> Result<Element> {
    let dot = cx.create(Ellipse)?;
    cx.set(dot, Element::WIDTH, size)?;
    cx.set(dot, Element::HEIGHT, size)?;
    cx.set(dot, Shape::FILL, Color::WHITE)?;
    cx.add(host, dot).map(|()| dot)
}
