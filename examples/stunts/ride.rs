//! One try at a level: from the start to the goal, a crash or a fall.

use footlight::prelude::*;
use footlight_kit::{Kit, Physics};
use footlight_script::Level;

use crate::bike::{Bike, Controls};

/// Where the bike starts in a level that has no `Start`, and how far its rider's head may fall there.
const START: Point = Point::new(100.0, 300.0);
const FLOOR: f64 = 1000.0;
/// How far above the axles the top of the rider's head is.
const HEAD_HEIGHT: f64 = 42.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Finished,
    /// With where the helmet hit.
    Crashed(Point),
    Fell,
}

pub struct Ride {
    pub bike: Bike,
    pub controls: Controls,
    /// From the first touch of the controls.
    pub secs: f64,
    pub outcome: Option<Outcome>,
    pub secs_since_outcome: f64,
    floor: f64,
}

impl Ride {
    pub fn new(cx: &mut Context, level: &Level, skin: Object) -> Result<Self> {
        let start = level.start().unwrap_or(START);
        let bike = Kit::physics(cx, |physics, cx| Bike::new(cx, physics, skin, level.actors(), start))?;
        let floor = level.start().and(level.bounds()).map_or(FLOOR, |bounds| bounds.bottom().max(FLOOR));
        Ok(Self { bike, controls: Controls::default(), secs: 0.0, outcome: None, secs_since_outcome: 0.0, floor })
    }

    /// Takes one step, and returns the outcome if that decides it.
    pub fn step(
        &mut self,
        physics: &mut Physics,
        level: &Level,
        controls: Controls,
        secs: f64,
    ) -> Result<Option<Outcome>> {
        self.controls = if self.outcome.is_none() { controls } else { Controls::default() };
        self.bike.drive(physics, self.controls)?;
        if self.outcome.is_some() {
            self.secs_since_outcome += secs;
            return self.bike.park(physics).map(|()| None);
        }
        if self.secs > 0.0 || controls != Controls::default() {
            self.secs += secs;
        }

        let parts = [self.bike.frame, self.bike.wheels[0], self.bike.wheels[1]];
        let mut touched = physics.contacts().iter().flat_map(|contact| parts.map(|part| contact.other(part))).flatten();
        if touched.any(|body| level.is_goal(body)) {
            self.outcome = Some(Outcome::Finished);
        } else if physics.position(self.bike.frame)?.y - HEAD_HEIGHT > self.floor {
            self.outcome = Some(Outcome::Fell);
        } else if let Some(point) = self.bike.rider.knock(physics) {
            self.outcome = Some(Outcome::Crashed(point));
            self.bike.rider.throw(physics, self.bike.facing)?;
        }
        Ok(self.outcome)
    }
}
