//! Exhaust and explosions. Once emitted, they need no more code.

use footlight::prelude::*;
use footlight_kit::ParticleFactory;

pub struct Effects {
    exhaust: ParticleFactory,
    embers: ParticleFactory,
    flash: ParticleFactory,
    shake: Object,
}

impl Effects {
    pub fn new(cx: &mut Context) -> Result<Self> {
        let sparks = cx.find("sparks")?;
        let factory = |markup| Template::parse(markup).map(|particle| ParticleFactory::new(particle, sparks));
        Ok(Self {
            exhaust: factory(include_str!("exhaust.xaml"))?.deviation(5.0).life_span(0.2).opacity(1.0, 0.3),
            embers: factory(include_str!("ember.xaml"))?.deviation(16.0).life_span(1.0).opacity(1.0, 0.0),
            flash: factory(include_str!("flash.xaml"))?.life_span(0.5).scale(0.4, 2.2).opacity(1.0, 0.0),
            shake: cx.find_object("shake")?,
        })
    }

    pub fn exhaust(&self, cx: &mut Context, ship: Point, forward: Vector) -> Result<()> {
        for _ in 0..3 {
            let velocity = -forward * cx.random_range(150.0..250.0);
            self.exhaust.emit(cx, ship - forward * 17.0, velocity)?;
        }
        Ok(())
    }

    pub fn explode(&self, cx: &mut Context, at: Point) -> Result<()> {
        self.flash.emit(cx, at, Vector::ZERO)?;
        self.embers.burst(cx, at, 20, 60.0..100.0)
    }

    pub fn shake(&self, cx: &mut Context) -> Result<()> {
        cx.begin(self.shake)?;
        Ok(())
    }
}
