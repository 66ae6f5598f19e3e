//! Asteroids. Left and Right turn, Up thrusts, Space fires, Escape pauses and M mutes. A gamepad works too.
//!
//! The looks are in the markup beside this file. The rendering callback moves whatever can collide,
//! and storyboards do the rest: particles, spinning rocks and menus. The score and the options are bound.

mod body;
mod effects;
mod menus;
mod rock;
mod ship;
mod sounds;
#[cfg(test)]
mod tests;

use footlight::prelude::*;
use footlight_kit::random_direction;

use body::Body;
use effects::Effects;
use menus::{Menus, Options};
use rock::Rocks;
use ship::Ship;
use sounds::Sounds;

const LIVES: usize = 3;
/// The seconds that the game waits before a new ship or a new wave.
const PAUSE: f64 = 1.5;
/// A slow frame is played in steps no longer than this, so that no shot jumps over a small rock.
const LONGEST_STEP: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Title,
    Flying,
    Wrecked,
    GameOver,
}

struct Asteroids {
    phase: Phase,
    ship: Ship,
    rocks: Rocks,
    effects: Effects,
    sounds: Sounds,
    menus: Menus,
    options: Options,
    score: u32,
    best: u32,
    lives: usize,
    wave: usize,
    /// The seconds since the ship was wrecked or the last rock was shot.
    waited: f64,
}

fn app() -> App {
    App::new(concat!(env!("CARGO_MANIFEST_DIR"), "/asteroids/asteroids.xaml")).size(960, 600).id("asteroids")
}

fn main() -> Result<()> {
    app().with_flags().run(Asteroids::new)
}

impl Game for Asteroids {
    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        if cx.gamepad(0).was_pressed(GamepadButton::Start) {
            self.pause(cx);
        }
        let seconds = if cx.is_world_paused() { 0.0 } else { frame.delta_secs().min(0.25) };
        let steps = (seconds / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            self.step(cx, seconds / steps)?;
        }
        self.show(cx)
    }

    fn event(&mut self, cx: &mut Context, event: &Event) -> Result<()> {
        self.choose(cx, event)
    }
}

impl Asteroids {
    fn new(cx: &mut Context) -> Result<Self> {
        let (menus, options) = Menus::new(cx)?;
        let mut game = Self {
            phase: Phase::Title,
            ship: Ship::new(cx)?,
            rocks: Rocks::new(cx)?,
            effects: Effects::new(cx)?,
            sounds: Sounds::new(cx, options.volume)?,
            menus,
            options,
            score: 0,
            best: cx.settings().get("best")?.unwrap_or(0),
            lives: LIVES,
            wave: 0,
            waited: 0.0,
        };
        game.scatter_rocks(cx, 6)?;
        Ok(game)
    }

    fn start(&mut self, cx: &mut Context) -> Result<()> {
        (self.phase, self.score, self.lives, self.wave) = (Phase::Flying, 0, LIVES, 0);
        self.rocks.clear(cx)?;
        self.ship.launch(cx)?;
        self.next_wave(cx)
    }

    fn next_wave(&mut self, cx: &mut Context) -> Result<()> {
        (self.wave, self.waited) = (self.wave + 1, 0.0);
        cx.begin(cx.find_object("announce")?)?;
        self.scatter_rocks(cx, self.options.rocks + self.wave - 1)
    }

    /// New rocks keep their distance from the ship.
    fn scatter_rocks(&mut self, cx: &mut Context, count: usize) -> Result<()> {
        for _ in 0..count {
            let position = self.ship.body.position + random_direction(cx) * cx.random_range(220.0..320.0);
            self.rocks.add(cx, position, rock::LARGEST)?;
        }
        Ok(())
    }

    fn step(&mut self, cx: &mut Context, seconds: f64) -> Result<()> {
        self.rocks.drift(cx, seconds)?;
        self.ship.move_shots(cx, seconds)?;
        while let Some(rock) = self.rocks.take_first(|rock| self.ship.spend_shot_on(rock)) {
            self.smash(cx, rock)?;
        }
        if self.phase == Phase::Flying {
            self.ship.fly(cx, seconds, &self.effects, &mut self.sounds)?;
            if let Some(rock) = self.rocks.take_first(|rock| self.ship.is_hit_by(rock)) {
                self.smash(cx, rock)?;
                self.lose_life(cx)?;
            }
        }

        if self.phase == Phase::Wrecked || self.rocks.bodies.is_empty() {
            self.waited += seconds;
        }
        match self.phase {
            Phase::Wrecked if self.waited > PAUSE => {
                (self.phase, self.waited) = (Phase::Flying, 0.0);
                self.ship.launch(cx)
            }
            Phase::Flying if self.waited > PAUSE => self.next_wave(cx),
            _ => Ok(()),
        }
    }

    fn smash(&mut self, cx: &mut Context, rock: Body) -> Result<()> {
        // 25, 50 and 100 points: smaller rocks are harder to hit.
        if self.phase != Phase::Title {
            self.score += (1000.0 / rock.radius) as u32;
            self.best = self.best.max(self.score);
        }
        self.effects.explode(cx, rock.position)?;
        self.sounds.blast(cx, &rock);
        self.rocks.split(cx, rock)
    }

    fn lose_life(&mut self, cx: &mut Context) -> Result<()> {
        self.lives -= 1;
        self.waited = 0.0;
        self.phase = if self.lives == 0 { Phase::GameOver } else { Phase::Wrecked };
        self.effects.explode(cx, self.ship.body.position)?;
        if self.options.shakes {
            self.effects.shake(cx)?;
        }
        if self.phase == Phase::GameOver {
            self.save(cx)?;
        }
        self.sounds.blast(cx, &self.ship.body);
        self.sounds.engine(cx, &self.ship.body, false);
        self.ship.hide(cx)
    }
}
