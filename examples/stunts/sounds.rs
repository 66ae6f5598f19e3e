//! The engine, crashes and the finish. They are built in, because with `--level` the assets are the level's.

use footlight::prelude::*;
use footlight_kit::Kit;

use crate::bike::TOP_SPIN;
use crate::ride::{Outcome, Ride};

pub struct Sounds {
    engine: Voice,
    crash: Sound,
    finish: Sound,
    /// From 0 when it idles to about 1.
    revs: f64,
}

impl Sounds {
    pub fn new(cx: &mut Context) -> Result<Self> {
        let engine = Sound::from_bytes(include_bytes!("sounds/engine.wav"))?;
        Ok(Self {
            engine: cx.play_with(&engine, Playback::new().volume(0.0).looping()),
            crash: Sound::from_bytes(include_bytes!("sounds/crash.wav"))?,
            finish: Sound::from_bytes(include_bytes!("sounds/finish.wav"))?,
            revs: 0.0,
        })
    }

    /// Has the engine follow the rear wheel and the throttle.
    pub fn rev(&mut self, cx: &mut Context, ride: &Ride, is_heard: bool, frame: Frame) -> Result<()> {
        let rear = ride.bike.wheels[ride.bike.rear_and_front()[0]];
        let speed = Kit::physics(cx, |physics, _| physics.spin(rear))?.abs() / TOP_SPIN;
        let wanted = speed.min(1.0) * (0.4 + 0.4 * ride.controls.throttle) + 0.2 * ride.controls.throttle.abs();
        self.revs += (wanted - self.revs) * (8.0 * frame.delta_secs()).min(1.0);
        let has_stalled = matches!(ride.outcome, Some(Outcome::Crashed(_)));
        cx.set_pitch(self.engine, 0.7 + 2.0 * self.revs);
        cx.set_volume(self.engine, if is_heard && !has_stalled { 0.35 + 0.45 * self.revs } else { 0.0 });
        Ok(())
    }

    pub fn mark(&self, cx: &mut Context, outcome: Outcome) {
        match outcome {
            Outcome::Crashed(_) => _ = cx.play(&self.crash),
            Outcome::Finished => _ = cx.play(&self.finish),
            Outcome::Fell => {}
        }
    }
}
