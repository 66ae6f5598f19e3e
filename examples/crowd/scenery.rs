//! The parallax layers and the spectators.

use footlight::prelude::*;

use crate::course::LEADER_X;
use crate::person::Person;

/// Each layer of course.xaml, and how fast it passes compared with the road.
const LAYERS: [(&str, f64); 6] =
    [("clouds", 0.03), ("mountains", 0.08), ("village", 0.25), ("fence", FENCE_SPEED), ("road", 1.0), ("verge", 1.4)];
const FENCE_SPEED: f64 = 0.75;
/// How far apart the two pictures of a layer are.
const LAYER_WIDTH: f64 = 639.0;
/// Spectators who leave on the left come back on the right, after this far.
const STANDS_WIDTH: f64 = 1100.0;

pub struct Scenery {
    layers: Vec<(Element, f64)>,
    spectators: Vec<(Person, Point)>,
}

impl Scenery {
    pub fn new(cx: &mut Context, course: Element, person: &Template) -> Result<Self> {
        let layers = LAYERS.iter().map(|&(name, speed)| Ok((part(cx, course, name)?, speed))).collect::<Result<_>>()?;
        let (stands, mut spectators) = (part(cx, course, "stands")?, Vec::new());
        for _ in 0..44 {
            let spectator = Person::new(cx, person, stands, 52.0)?;
            spectator.play(cx, "cheer")?;
            let seat = Point::new(cx.random_range(0.0..STANDS_WIDTH), cx.random_range(250.0..264.0));
            spectators.push((spectator, seat));
        }
        Ok(Self { layers, spectators })
    }

    pub fn show(&self, cx: &mut Context, camera: f64) -> Result<()> {
        for &(layer, speed) in &self.layers {
            cx.set(layer, Canvas::LEFT, -(camera * speed % LAYER_WIDTH))?;
        }
        for &(spectator, seat) in &self.spectators {
            let x = (seat.x - camera * FENCE_SPEED).rem_euclid(STANDS_WIDTH) - 40.0;
            spectator.stand(cx, Point::new(x, seat.y), 0.0)?;
            // They turn to watch the leader go by.
            cx.set(spectator.image(), Image::FLIP_X, x > LEADER_X)?;
        }
        Ok(())
    }
}

/// An element of course.xaml, whose names are its own.
pub fn part(cx: &Context, course: Element, name: &str) -> Result<Element> {
    cx.element(cx.find_in(course, name)?.ok_or_else(|| Error::new(format!("course.xaml has no `{name}`")))?)
}
