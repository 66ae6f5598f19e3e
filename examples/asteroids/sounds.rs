//! Shots, blasts and the engine. Each comes from the side of the field where it happens.

use footlight::prelude::*;

use crate::body::{Body, FIELD};

pub struct Sounds {
    shot: Sound,
    blast: Sound,
    engine: Sound,
    /// The engine's loop, while the ship thrusts.
    rumble: Option<Voice>,
    pub volume: f64,
}

impl Sounds {
    pub fn new(cx: &mut Context, volume: f64) -> Result<Self> {
        Ok(Self {
            shot: cx.sound("sounds/shot.wav")?,
            blast: cx.sound("sounds/blast.wav")?,
            engine: cx.sound("sounds/engine.wav")?,
            rumble: None,
            volume,
        })
    }

    pub fn shot(&self, cx: &mut Context, ship: &Body) {
        cx.play_with(&self.shot, Playback::new().volume(self.volume).pan(pan(ship)));
    }

    /// Smaller things burst at a higher pitch.
    pub fn blast(&self, cx: &mut Context, body: &Body) {
        cx.play_with(
            &self.blast,
            Playback::new().volume(self.volume).pan(pan(body)).pitch((30.0 / body.radius).sqrt()),
        );
    }

    pub fn engine(&mut self, cx: &mut Context, ship: &Body, thrusting: bool) {
        if thrusting {
            let rumble = *self
                .rumble
                .get_or_insert_with(|| cx.play_with(&self.engine, Playback::new().volume(self.volume).looping()));
            cx.set_pan(rumble, pan(ship));
        } else if let Some(rumble) = self.rumble.take() {
            cx.stop_voice(rumble);
        }
    }
}

/// Never wholly to one side, which is tiring in headphones.
fn pan(body: &Body) -> f64 {
    0.7 * (body.position.x / FIELD.center().x - 1.0)
}
