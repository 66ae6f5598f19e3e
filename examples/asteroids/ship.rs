//! The ship and its shots.

use footlight::prelude::*;

use crate::body::{Body, FIELD};
use crate::effects::Effects;

use crate::sounds::Sounds;

/// In degrees a second.
const TURN_RATE: f64 = 230.0;
/// In pixels a second squared.
const THRUST: f64 = 320.0;
/// The ship slows at this many times its speed, which also gives it a top speed.
const DRAG: f64 = 0.6;
/// In pixels a second.
const SHOT_SPEED: f64 = 520.0;
const SHOT_SECONDS: f64 = 0.95;
const RELOAD_SECONDS: f64 = 0.17;
const SHIELD_SECONDS: f64 = 2.5;

pub struct Ship {
    pub body: Body,
    /// In degrees, clockwise from pointing right.
    heading: f64,
    /// The seconds until it can fire again, and until it can be hit.
    reload: f64,
    shielded: f64,
    shots: Vec<Shot>,
    rotation: Object,
    flame: Element,
    shield: Element,
    shot_template: Template,
    shot_canvas: Element,
}

struct Shot {
    body: Body,
    seconds_left: f64,
}

impl Ship {
    pub fn new(cx: &mut Context) -> Result<Self> {
        Ok(Self {
            body: Body { element: cx.find("ship")?, position: FIELD.center(), velocity: Vector::ZERO, radius: 15.0 },
            heading: 0.0,
            reload: 0.0,
            shielded: 0.0,
            shots: Vec::new(),
            rotation: cx.find_object("heading")?,
            flame: cx.find("flame")?,
            shield: cx.find("shield")?,
            shot_template: Template::parse(include_str!("shot.xaml"))?,
            shot_canvas: cx.find("shots")?,
        })
    }

    /// Starts in the middle, pointing up and safe for a while.
    pub fn launch(&mut self, cx: &mut Context) -> Result<()> {
        (self.body.position, self.body.velocity) = (FIELD.center(), Vector::ZERO);
        (self.heading, self.shielded) = (-90.0, SHIELD_SECONDS);
        self.body.drift(cx, 0.0)?;
        set_visible(cx, self.body.element, true)
    }

    pub fn hide(&self, cx: &mut Context) -> Result<()> {
        set_visible(cx, self.body.element, false)
    }

    pub fn fly(&mut self, cx: &mut Context, seconds: f64, effects: &Effects, sounds: &mut Sounds) -> Result<()> {
        let (keys, pad) = (cx.keyboard(), cx.gamepad(0));
        let turn = keys.axis(Key::Left, Key::Right) + pad.axis(GamepadAxis::LeftX);
        let thrusting = keys.is_down(Key::Up) || pad.is_down(GamepadButton::RightTrigger);
        let firing = keys.is_down(Key::Space) || pad.is_down(GamepadButton::South);
        self.heading += turn.clamp(-1.0, 1.0) * TURN_RATE * seconds;
        let forward = Vector::from_angle(self.heading, 1.0);

        if thrusting {
            self.body.velocity += forward * (THRUST * seconds);
            effects.exhaust(cx, self.body.position, forward)?;
        }
        sounds.engine(cx, &self.body, thrusting);
        self.body.velocity *= (-DRAG * seconds).exp();
        self.body.drift(cx, seconds)?;

        self.reload -= seconds;
        if self.reload <= 0.0 && firing {
            self.fire(cx, forward)?;
            sounds.shot(cx, &self.body);
        }

        self.shielded -= seconds;
        cx.set(self.shield, Element::OPACITY, self.shielded.clamp(0.0, 1.0))?;
        cx.set(self.rotation, RotateTransform::ANGLE, self.heading)?;
        set_visible(cx, self.flame, thrusting)
    }

    fn fire(&mut self, cx: &mut Context, forward: Vector) -> Result<()> {
        let element = cx.spawn(&self.shot_template, self.shot_canvas)?;
        cx.set(element, Element::RENDER_TRANSFORM, Matrix::rotation(self.heading))?;
        let position = self.body.position + forward * 20.0;
        let mut body = Body { element, position, velocity: self.body.velocity + forward * SHOT_SPEED, radius: 4.0 };
        body.drift(cx, 0.0)?;
        self.shots.push(Shot { body, seconds_left: SHOT_SECONDS });
        self.reload = RELOAD_SECONDS;
        Ok(())
    }

    pub fn move_shots(&mut self, cx: &mut Context, seconds: f64) -> Result<()> {
        for shot in &mut self.shots {
            shot.seconds_left -= seconds;
            shot.body.drift(cx, seconds)?;
        }
        self.shots.extract_if(.., |shot| shot.seconds_left <= 0.0).try_for_each(|shot| cx.remove(shot.body.element))
    }

    /// Says whether a shot has hit the rock. That shot hits nothing else.
    pub fn spend_shot_on(&mut self, rock: &Body) -> bool {
        let hit = self.shots.iter_mut().find(|shot| shot.seconds_left > 0.0 && shot.body.touches(rock));
        let Some(shot) = hit else { return false };
        shot.seconds_left = 0.0;
        true
    }

    pub fn is_hit_by(&self, rock: &Body) -> bool {
        self.shielded <= 0.0 && self.body.touches(rock)
    }
}

fn set_visible(cx: &mut Context, element: Element, visible: bool) -> Result<()> {
    cx.set(element, Element::VISIBILITY, if visible { Visibility::Visible } else { Visibility::Collapsed })
}
