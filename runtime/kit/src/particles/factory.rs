//! Particles that are ordinary elements.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use footlight::prelude::*;

use crate::{random_direction, random_offset};

/// Adds a new particle to the host.
type Spawn = dyn Fn(&mut Context) -> Result<Element>;

/// Makes particles. Each is an element that one storyboard moves, and that is removed when it completes.
///
/// ```
/// # use footlight::prelude::*;
/// # use footlight_kit::ParticleFactory;
/// # fn explode(cx: &mut Context, sky: Element) -> Result<()> {
/// let spark = Template::parse(r#"<Ellipse Width="4" Height="4" Fill="Gold"/>"#)?;
/// let sparks = ParticleFactory::new(spark, sky).life_span(0.5).opacity(1.0, 0.0);
/// sparks.burst(cx, Point::new(200.0, 100.0), 20, 60.0..100.0)
/// # }
/// ```
#[must_use = "a factory does nothing until it emits"]
pub struct ParticleFactory {
    spawn: Box<Spawn>,
    deviation: f64,
    life_span: f64,
    gravity: f64,
    drag: f64,
    easing: Easing,
    opacity: Option<(f64, f64)>,
    scale: Option<(f64, f64)>,
    rotation: Option<(f64, f64)>,
    /// Each particle's handler holds a clone, so the count stays right even when something else removes the particle.
    alive: Rc<()>,
}

impl ParticleFactory {
    /// A factory of copies of `particle`, on the canvas `host`. They live for 1 s and keep their looks.
    pub fn new(particle: Template, host: Element) -> Self {
        Self::with(Box::new(move |cx| cx.spawn(&particle, host)))
    }

    /// A factory of whatever `make` returns: any element that has no parent yet.
    pub fn from_fn(make: impl Fn(&mut Context) -> Result<Element> + 'static, host: Element) -> Self {
        Self::with(Box::new(move |cx| {
            let particle = make(cx)?;
            cx.add(host, particle)?;
            Ok(particle)
        }))
    }

    fn with(spawn: Box<Spawn>) -> Self {
        Self {
            spawn,
            deviation: 0.0,
            life_span: 1.0,
            gravity: 0.0,
            drag: 0.0,
            easing: Easing::LINEAR,
            opacity: None,
            scale: None,
            rotation: None,
            alive: Rc::new(()),
        }
    }

    /// Scatters each particle up to this far from where it is emitted.
    pub fn deviation(self, pixels: f64) -> Self {
        Self { deviation: pixels, ..self }
    }

    /// How long each particle lives.
    pub fn life_span(self, seconds: f64) -> Self {
        Self { life_span: seconds, ..self }
    }

    /// Pulls particles down, in pixels a second squared.
    pub fn gravity(self, acceleration: f64) -> Self {
        Self { gravity: acceleration, ..self }
    }

    /// Slows particles: their speed falls to 37% in `1 / rate` seconds. With gravity, this replaces their own `RenderTransform`.
    pub fn drag(self, rate: f64) -> Self {
        Self { drag: rate, ..self }
    }

    /// Fades each particle over its life.
    pub fn opacity(self, from: f64, to: f64) -> Self {
        Self { opacity: Some((from, to)), ..self }
    }

    /// Grows or shrinks each particle about its middle. This replaces its own `RenderTransform`.
    pub fn scale(self, from: f64, to: f64) -> Self {
        Self { scale: Some((from, to)), ..self }
    }

    /// Turns each particle about its middle, in degrees. This replaces its own `RenderTransform`.
    pub fn rotation(self, from: f64, to: f64) -> Self {
        Self { rotation: Some((from, to)), ..self }
    }

    /// Shapes the changes of opacity, scale and rotation, which are steady by default.
    pub fn ease(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }

    /// How many of its particles are alive.
    pub fn live_count(&self) -> usize {
        Rc::strong_count(&self.alive) - 1
    }

    /// Sends one particle from `start`, in pixels a second, and returns it.
    ///
    /// A particle that has a `Width` and `Height` is centred on `start`. Any other has its 0,0 there.
    pub fn emit(&self, cx: &mut Context, start: Point, velocity: Vector) -> Result<Element> {
        let particle = (self.spawn)(cx)?;
        self.launch(cx, particle, start, velocity, Storyboard::new())?;
        Ok(particle)
    }

    /// Sends off a particle that is on its canvas already. `life` has any other animations that it is to play.
    /// Returns its storyboard.
    pub(crate) fn launch(
        &self,
        cx: &mut Context,
        particle: Element,
        start: Point,
        velocity: Vector,
        life: Storyboard,
    ) -> Result<Object> {
        let half = |length: f64| if length.is_nan() { 0.0 } else { length / 2.0 };
        let middle = Vector::new(half(cx.get(particle, Element::WIDTH)?), half(cx.get(particle, Element::HEIGHT)?));
        let corner = start + random_offset(cx, self.deviation) - middle;
        cx.set_position(particle, corner)?;

        let [across, down] = self.flight(corner, velocity);
        let mut life = life.animate(particle, Canvas::LEFT, across).animate(particle, Canvas::TOP, down);
        if let Some(opacity) = self.opacity {
            life = life.animate(particle, Element::OPACITY, self.change(opacity));
        }
        if self.scale.is_some() || self.rotation.is_some() || self.terminal_speed() != 0.0 {
            life = self.transform(cx, particle, life)?;
        }

        let life = cx.begin(life)?;
        let alive = Rc::clone(&self.alive);
        cx.on_completed(life, move |_: &mut (), cx| {
            let _counted_until_now = &alive;
            if cx.exists(particle) { cx.remove(particle) } else { Ok(()) }
        })?;
        Ok(life)
    }

    /// A factory with no particles of its own to make, that counts those it launches among `alive`'s clones.
    pub(crate) fn launcher(alive: Rc<()>) -> Self {
        Self { alive, ..Self::with(Box::new(|_| Err(Error::new("this factory only launches particles")))) }
    }

    /// Sends `count` particles from `start`, each in a random direction and at a random one of the `speeds`.
    pub fn burst(&self, cx: &mut Context, start: Point, count: usize, speeds: Range<f64>) -> Result<()> {
        for _ in 0..count {
            let velocity = random_direction(cx) * cx.random_range(speeds.clone());
            self.emit(cx, start, velocity)?;
        }
        Ok(())
    }

    fn change(&self, (from, to): (f64, f64)) -> Tween<f64> {
        Tween::to(to).from(from).secs(self.life_span).ease(self.easing)
    }

    fn transform(&self, cx: &mut Context, particle: Element, mut life: Storyboard) -> Result<Storyboard> {
        let transform = cx.create(CompositeTransform)?;
        cx.set(particle, Element::RENDER_TRANSFORM, transform)?;
        cx.set(particle, Element::RENDER_TRANSFORM_ORIGIN, Point::new(0.5, 0.5))?;
        for (property, ends) in [
            (ScaleTransform::SCALE_X, self.scale),
            (ScaleTransform::SCALE_Y, self.scale),
            (CompositeTransform::ROTATION, self.rotation),
        ] {
            if let Some(ends) = ends {
                life = life.animate(transform, property, self.change(ends));
            }
        }
        if self.terminal_speed() != 0.0 {
            let sink = Tween::to(self.terminal_speed() * self.life_span).secs(self.life_span);
            life = life.animate(transform, CompositeTransform::TRANSLATE_Y, sink);
        }
        Ok(life)
    }

    fn has_drag(&self) -> bool {
        /// Less changes a flight by no visible amount, and would make the terminal speed huge.
        const LEAST_SLOWING: f64 = 0.01;
        self.drag * self.life_span >= LEAST_SLOWING
    }

    /// The speed at which drag balances gravity, or 0 with no drag.
    fn terminal_speed(&self) -> f64 {
        if self.has_drag() { self.gravity / self.drag } else { 0.0 }
    }

    /// Left and Top over a particle's life. With drag, the transform adds the steady fall at the terminal speed.
    fn flight(&self, corner: Point, velocity: Vector) -> [Tween<f64>; 2] {
        if !self.has_drag() {
            let across = Tween::to(corner.x + velocity.x * self.life_span).secs(self.life_span);
            return [across, self.fall(corner.y, velocity.y)];
        }
        let exponent = -self.drag * self.life_span;
        let reach = -exponent.exp_m1() / self.drag;
        let slowing = Easing::exponential(exponent).mode(EasingMode::EaseIn);
        let ends = [corner.x + velocity.x * reach, corner.y + (velocity.y - self.terminal_speed()) * reach];
        ends.map(|end| Tween::to(end).secs(self.life_span).ease(slowing))
    }

    /// The height of a thrown particle. Easings give its parabola exactly, so it needs no work in each frame.
    fn fall(&self, top: f64, speed: f64) -> Tween<f64> {
        let (life, gravity) = (self.life_span, self.gravity);
        let top_at = |time: f64| top + speed * time + gravity * time * time / 2.0;
        let to_end = Tween::to(top_at(life)).secs(life);
        if gravity == 0.0 || life <= 0.0 {
            return to_end;
        }
        let apex = -speed / gravity;
        if apex > 0.0 && apex < life {
            let rise = Tween::keys().key(apex, top_at(apex)).ease(Easing::QUADRATIC);
            return rise.key(life, top_at(life)).ease(Easing::QUADRATIC.mode(EasingMode::EaseIn));
        }
        // A spline whose handles are at the thirds is a polynomial in time. Its first handle gives the starting slope.
        let slope = speed / (speed + gravity * life / 2.0);
        to_end.ease(Easing::spline(1.0 / 3.0, slope / 3.0, 2.0 / 3.0, (1.0 + slope) / 3.0))
    }
}

impl fmt::Debug for ParticleFactory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ParticleFactory").field("live_count", &self.live_count()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
