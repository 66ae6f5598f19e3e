//! Fountains and fireworks. Up and Down change the rate; Space or a click sends up a firework.
//! M starts and stops an emitter that keeps a million alive.
//!
//! Any markup can be a particle. This code only emits them: each has a storyboard that does the rest.

mod fireworks;
#[cfg(test)]
mod tests;

use footlight::prelude::*;
use footlight_kit::{Kit, ParticleFactory};

use fireworks::Fireworks;

/// The rates that Up and Down step through, in particles a second from all the fountains together.
const RATES: [f64; 9] = [0.0, 100.0, 300.0, 1000.0, 2000.0, 5000.0, 10_000.0, 20_000.0, 50_000.0];
/// In pixels a second squared.
const GRAVITY: f64 = 300.0;

struct Fountain {
    particles: ParticleFactory,
    spout: Point,
    /// Its part of the rate.
    share: f64,
    /// The fastest that a particle leaves, in pixels a second.
    speed: f64,
    /// The part of a particle that was due but not yet emitted.
    owed: f64,
}

impl Fountain {
    fn new(particles: ParticleFactory, x: f64, share: f64, speed: f64) -> Self {
        let particles = particles.deviation(5.0).gravity(GRAVITY).ease(Easing::CUBIC.mode(EasingMode::EaseIn));
        // Each lives about as long as it takes to come down again.
        let particles = particles.life_span(1.62 * speed / GRAVITY).opacity(1.0, 0.0);
        Self { particles, spout: Point::new(x, 532.0), share, speed, owed: 0.0 }
    }

    fn spray(&mut self, cx: &mut Context, rate: f64, seconds: f64, lean: f64) -> Result<()> {
        self.owed += rate * seconds * self.share;
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            // The sum of two random numbers favours the middle, which gives the jet a core.
            let angle = lean - 90.0 + cx.random_range(-7.0..7.0) + cx.random_range(-7.0..7.0);
            let velocity = Vector::from_angle(angle, self.speed * cx.random_range(0.78..1.0));
            // Each was due at some time during the frame. Starting them all at the spout would make clumps.
            let start = self.spout + velocity * (seconds * cx.random());
            self.particles.emit(cx, start, velocity)?;
        }
        Ok(())
    }
}

struct Show {
    fountains: [Fountain; 3],
    fireworks: Fireworks,
    /// An index into `RATES`.
    rate: usize,
    /// Smoothed, so that it can be read.
    frame_ms: f64,
    million: Element,
    count_label: Element,
    pace_label: Element,
}

fn app() -> App {
    App::new(concat!(env!("CARGO_MANIFEST_DIR"), "/particles/particles.xaml")).extension(Kit::register).size(960, 600)
}

fn main() -> Result<()> {
    app().with_flags().run(Show::new)
}

impl Show {
    fn new(cx: &mut Context) -> Result<Self> {
        let stars = ParticleFactory::new(Template::parse(include_str!("star.xaml"))?, cx.find("stars")?);
        let drops = ParticleFactory::new(Template::parse(include_str!("drop.xaml"))?, cx.find("drops")?);
        let blossoms = ParticleFactory::new(Template::parse(include_str!("blossom.xaml"))?, cx.find("blossoms")?);

        let sky = cx.find("sky")?;
        cx.on(sky, Element::MOUSE_LEFT_BUTTON_DOWN, move |show: &mut Self, cx, event| {
            let Some(pointer) = event.position() else { return Ok(()) };
            let target = cx.point_in(sky, pointer)?;
            show.fireworks.launch_to(cx, target)
        })?;
        cx.every(0.8, |show: &mut Self, cx| show.fireworks.launch(cx))?;

        Ok(Self {
            fountains: [
                Fountain::new(stars.scale(0.6, 1.5), 200.0, 0.1, 350.0),
                Fountain::new(drops, 480.0, 0.85, 440.0),
                Fountain::new(blossoms.scale(0.7, 1.2).rotation(0.0, 300.0), 760.0, 0.05, 350.0),
            ],
            fireworks: Fireworks::new(sky)?,
            rate: 3,
            frame_ms: 1000.0 / 60.0,
            million: cx.find("million")?,
            count_label: cx.find("count")?,
            pace_label: cx.find("pace")?,
        })
    }

    fn live_count(&self) -> usize {
        self.fireworks.live_count() + self.fountains.iter().map(|it| it.particles.live_count()).sum::<usize>()
    }
}

impl Game for Show {
    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        if cx.keyboard().was_pressed(Key::Up) {
            self.rate = (self.rate + 1).min(RATES.len() - 1);
        }
        if cx.keyboard().was_pressed(Key::Down) {
            self.rate = self.rate.saturating_sub(1);
        }
        if cx.keyboard().was_pressed(Key::Space) {
            self.fireworks.launch(cx)?;
        }

        if cx.keyboard().was_pressed(Key::M) {
            let is_emitting = cx.get_by_name(self.million, "IsEmitting")? == Value::from(true);
            cx.set_by_name(self.million, "IsEmitting", !is_emitting)?;
        }

        // Without the limit, a slow frame would emit more particles and make the next one slower still.
        let seconds = frame.delta_secs().min(0.1);
        let rate = RATES[self.rate];
        let lean = 5.0 * frame.total_secs().sin();
        for (fountain, lean) in self.fountains.iter_mut().zip([lean, 0.0, -lean]) {
            fountain.spray(cx, rate, seconds, lean)?;
        }

        self.frame_ms += (frame.real_delta_secs() * 1000.0 - self.frame_ms) * 0.1;
        let count = self.live_count() + Kit::particle_count(cx, self.million)?;
        cx.set(self.count_label, TextBlock::TEXT, format!("{count} particles"))?;
        cx.set(self.pace_label, TextBlock::TEXT, format!("{rate} a second  ·  {:.1} ms a frame", self.frame_ms))
    }
}
