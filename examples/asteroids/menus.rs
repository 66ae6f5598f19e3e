//! What the markup's bindings read and edit, and what its buttons do.

use footlight::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Asteroids, LIVES, Phase};

/// The player's choices, which outlast the run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub volume: f64,
    /// How many rocks the first wave has.
    pub rocks: usize,
    pub shakes: bool,
}

/// The root's DataContext.
#[derive(Serialize)]
struct Hud {
    score: u32,
    best: u32,
    wave: usize,
    ships: [bool; LIVES],
    has_begun: bool,
    options: Object,
}

pub struct Menus {
    element: Element,
    hud: Object,
    options: Object,
    is_in_options: bool,
}

impl Menus {
    pub fn new(cx: &mut Context) -> Result<(Self, Options)> {
        // Each radio button stands for one number, and has nothing to say when it is unchecked.
        cx.add_converter("Is", |value, number| Ok((value.to_string() == number.to_string()).into()));
        cx.add_back_converter("Is", |checked, number| match checked {
            Value::Bool(true) => Ok(number.clone()),
            _ => Err(Error::new("another button has been chosen")),
        });
        let chosen = cx.settings().get("options")?.unwrap_or(Options { volume: 1.0, rocks: 4, shakes: true });
        let (hud, options) = (cx.data(&())?, cx.data(&chosen)?);
        cx.set(cx.root(), Element::DATA_CONTEXT, hud)?;
        cx.on(options, Data::CHANGED, move |game: &mut Asteroids, cx, _| {
            game.options = cx.fetch(options)?;
            game.sounds.volume = game.options.volume;
            Ok(())
        })?;
        Ok((Self { element: cx.find("menus")?, hud, options, is_in_options: false }, chosen))
    }
}

impl Asteroids {
    /// Brings the markup up to date with the game.
    pub fn show(&self, cx: &mut Context) -> Result<()> {
        let (Self { score, best, wave, .. }, Menus { element, hud, options, is_in_options }) = (self, &self.menus);
        let (ships, has_begun) = (std::array::from_fn(|ship| ship < self.lives), self.phase != Phase::Title);
        cx.publish(*hud, &Hud { score: *score, best: *best, wave: *wave, ships, has_begun, options: *options })?;
        let state = match self.phase {
            _ if *is_in_options => "Options",
            _ if cx.is_world_paused() => "Paused",
            Phase::Title => "Title",
            Phase::GameOver => "GameOver",
            Phase::Flying | Phase::Wrecked => "Playing",
        };
        cx.go_to_state(*element, state, true).map(drop)
    }

    /// Takes a handler that the markup names.
    pub fn choose(&mut self, cx: &mut Context, event: &Event) -> Result<()> {
        match event.handler() {
            "Key" if event.key() == Some(Key::Escape) && !event.is_repeat() => self.pause(cx),
            "Key" if event.key() == Some(Key::M) && !event.is_repeat() => cx.set_muted(!cx.is_muted()),
            "Key" => {}
            "Play" => self.start(cx)?,
            "Resume" => cx.resume_world(),
            "Options" => self.menus.is_in_options = true,
            "Back" => {
                self.menus.is_in_options = false;
                self.save(cx)?;
            }
            "GiveUp" => {
                cx.resume_world();
                self.phase = Phase::Title;
                self.ship.hide(cx)?;
                self.save(cx)?;
            }
            "Quit" => cx.exit(),
            _ => cx.warn_unhandled(event),
        }
        Ok(())
    }

    pub fn pause(&mut self, cx: &mut Context) {
        if matches!(self.phase, Phase::Flying | Phase::Wrecked) {
            self.sounds.engine(cx, &self.ship.body, false);
            cx.pause_world();
        }
    }

    pub fn save(&self, cx: &mut Context) -> Result<()> {
        cx.settings().set("options", self.options)?;
        cx.settings().set("best", self.best)?;
        // A full disk is no reason to end the game.
        cx.settings().save().unwrap_or_else(|error| eprintln!("{error}"));
        Ok(())
    }
}
