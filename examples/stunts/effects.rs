//! Aims the camera and the particle emitters, which are all in the markup.

use footlight::prelude::*;
use footlight_kit::Kit;

use crate::bike::{WHEEL_RADIUS, grips};
use crate::ride::{Outcome, Ride};

/// The camera draws back from the first of these to the second, as the bike speeds up.
const ZOOMS: (f64, f64) = (1.9, 1.4);

/// How far above the bike the camera looks.
const HEADROOM: f64 = 60.0;

pub struct Effects {
    pub camera: Element,
    /// What the camera follows.
    focus: Element,
    dust: Element,
    sparks: Element,
    confetti: [Element; 2],
    zoom: f64,
}

impl Effects {
    pub fn new(cx: &Context) -> Result<Self> {
        Ok(Self {
            camera: cx.find("camera")?,
            focus: cx.find("focus")?,
            dust: cx.find("dust")?,
            sparks: cx.find("sparks")?,
            confetti: [cx.find("gold")?, cx.find("blue")?],
            zoom: ZOOMS.0,
        })
    }

    pub fn cut_to(&mut self, cx: &mut Context, ride: &Ride) -> Result<()> {
        let Point { x, y } = Kit::physics(cx, |physics, _| physics.position(ride.bike.frame))?;
        cx.set_by_name(self.camera, "X", x)?;
        cx.set_by_name(self.camera, "Y", y - HEADROOM)
    }

    pub fn mark(&self, cx: &mut Context, ride: &Ride, outcome: Outcome) -> Result<()> {
        match outcome {
            Outcome::Crashed(point) => {
                cx.set_position(self.sparks, point)?;
                Kit::burst(cx, self.sparks, 24)?;
                Kit::shake(cx, self.camera, 9.0, 0.4)
            }
            Outcome::Finished => self.confetti.into_iter().try_for_each(|emitter| {
                let bike = Kit::physics(cx, |physics, _| physics.position(ride.bike.frame))?;
                cx.set_position(emitter, bike + Vector::new(150.0 * ride.bike.facing, 0.0))?;
                Kit::burst(cx, emitter, 60)
            }),
            Outcome::Fell => Ok(()),
        }
    }

    /// Has the camera look ahead of the bike.
    pub fn follow(&mut self, cx: &mut Context, ride: &Ride, frame: Frame) -> Result<()> {
        let (position, velocity) = Kit::physics(cx, |physics, _| {
            Ok((physics.pose_at(ride.bike.frame, frame.interpolation())?.0, physics.velocity(ride.bike.frame)?))
        })?;
        cx.set_position(self.focus, position + Vector::new(velocity.x * 0.55, velocity.y * 0.25 - HEADROOM))?;
        let wanted = ZOOMS.0 + (ZOOMS.1 - ZOOMS.0) * (velocity.length() / 550.0).min(1.0);
        self.zoom += (wanted - self.zoom) * (1.5 * frame.delta_secs()).min(1.0);
        cx.set_by_name(self.camera, "Zoom", self.zoom)
    }

    pub fn raise_dust(&self, cx: &mut Context, ride: &Ride) -> Result<()> {
        let wheel = ride.bike.wheels[ride.bike.rear_and_front()[0]];
        let (hub, grips) = Kit::physics(cx, |physics, _| {
            Ok((physics.position(wheel)?, grips(physics, wheel) && !physics.is_frozen()))
        })?;
        cx.set_position(self.dust, hub + Vector::new(-10.0 * ride.bike.facing, WHEEL_RADIUS - 3.0))?;
        cx.set_by_name(self.dust, "IsEmitting", grips && ride.controls.throttle > 0.0)
    }
}
