//! Rockets that climb, and then burst.

use footlight::prelude::*;
use footlight_kit::ParticleFactory;

use crate::Show;

const CLIMB_SECONDS: f64 = 0.9;
/// The top of the water, where rockets start.
const HORIZON: f64 = 520.0;

pub struct Fireworks {
    rockets: ParticleFactory,
    /// One for each colour, used in turn.
    sparks: Vec<ParticleFactory>,
    launched: usize,
}

impl Fireworks {
    pub fn new(sky: Element) -> Result<Self> {
        let factory = |markup| Template::parse(markup).map(|particle| ParticleFactory::new(particle, sky));
        let late = Easing::QUADRATIC.mode(EasingMode::EaseIn);
        let sparks =
            [include_str!("spark-red.xaml"), include_str!("spark-green.xaml"), include_str!("spark-violet.xaml")]
                .map(|markup| Ok(factory(markup)?.life_span(1.5).gravity(50.0).opacity(1.0, 0.0).ease(late)));
        Ok(Self {
            rockets: factory(include_str!("star.xaml"))?.life_span(CLIMB_SECONDS).rotation(0.0, 360.0),
            sparks: sparks.into_iter().collect::<Result<_>>()?,
            launched: 0,
        })
    }

    pub fn live_count(&self) -> usize {
        self.rockets.live_count() + self.sparks.iter().map(ParticleFactory::live_count).sum::<usize>()
    }

    /// Sends a rocket to somewhere high in the sky.
    pub fn launch(&mut self, cx: &mut Context) -> Result<()> {
        let target = Point::new(cx.random_range(120.0..840.0), cx.random_range(110.0..230.0));
        self.launch_to(cx, target)
    }

    pub fn launch_to(&mut self, cx: &mut Context, target: Point) -> Result<()> {
        let start = Point::new(target.x + cx.random_range(-60.0..60.0), HORIZON);
        self.rockets.emit(cx, start, (target - start) / CLIMB_SECONDS)?;

        let colour = self.launched % self.sparks.len();
        self.launched += 1;
        cx.after(CLIMB_SECONDS, move |show: &mut Show, cx| {
            let sparks = &show.fireworks.sparks[colour];
            sparks.burst(cx, target, 90, 85.0..100.0)?;
            sparks.burst(cx, target, 70, 10.0..80.0)
        })?;
        Ok(())
    }
}
