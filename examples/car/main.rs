//! A car in a box. The arrows drive it, and a click on it gives it a boost.
//!
//! Motion that depends on the player in every frame belongs in the rendering callback, not in a storyboard.

mod motion;
#[cfg(test)]
mod tests;

use footlight::prelude::*;
use footlight_kit::ParticleFactory;

use motion::{Motion, Pose};

/// What a click adds, in pixels a second.
const BOOST: f64 = 300.0;

struct Car {
    motion: Motion,
    image: Element,
    walls: Element,
    speedometer: Element,
    dust: ParticleFactory,
}

fn app() -> App {
    App::new(concat!(env!("CARGO_MANIFEST_DIR"), "/car/car.xaml")).size(960, 600)
}

fn main() -> Result<()> {
    app().with_flags().run(Car::new)
}

impl Car {
    fn new(cx: &mut Context) -> Result<Self> {
        let (image, walls) = (cx.find("car")?, cx.find("ContentPanel")?);
        cx.set(walls, Panel::Z_INDEX, 1)?;
        cx.on(image, Element::MOUSE_LEFT_BUTTON_DOWN, |car: &mut Self, _, _| {
            car.motion.speed += BOOST;
            Ok(())
        })?;
        cx.every(0.03, Self::raise_dust)?;

        let size = Size::new(cx.get(image, Element::WIDTH)?, cx.get(image, Element::HEIGHT)?);
        let dust = ParticleFactory::new(Template::parse(include_str!("dust.xaml"))?, cx.find("dust")?);
        Ok(Self {
            motion: Motion { pose: Pose { center: Point::new(350.0, 86.0), heading: 0.0 }, speed: 0.0, size },
            image,
            walls,
            speedometer: cx.find("tbInfo")?,
            dust: dust.deviation(2.0).life_span(0.7).scale(0.7, 2.4).opacity(1.0, 0.0),
        })
    }

    fn raise_dust(&mut self, cx: &mut Context) -> Result<()> {
        let Motion { pose, speed, .. } = self.motion;
        if speed.abs() > 80.0 {
            for rear_wheel in [Vector::new(-24.0, -14.0), Vector::new(-24.0, 14.0)] {
                self.dust.emit(cx, pose.center + rear_wheel.rotate(pose.heading), Vector::ZERO)?;
            }
        }
        Ok(())
    }
}

impl Game for Car {
    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        let throttle = cx.keyboard().axis(Key::Down, Key::Up);
        let steering = cx.keyboard().axis(Key::Left, Key::Right);
        let (width, height) = (cx.get(self.walls, Element::ACTUAL_WIDTH)?, cx.get(self.walls, Element::ACTUAL_HEIGHT)?);
        self.motion.drive(throttle, steering, frame.delta_secs(), Size::new(width, height));

        cx.set(self.image, Element::RENDER_TRANSFORM, self.motion.pose.matrix(self.motion.size))?;
        cx.set(self.speedometer, TextBlock::TEXT, format!(" Speed: {:.1}", self.motion.speed))
    }
}
