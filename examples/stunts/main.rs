//! A motorbike over levels of markup and Python, with their editor a press of Space away.

mod bike;
mod effects;
mod ride;
mod rider;
mod sounds;
#[cfg(test)]
mod tests;

use bike::Controls;
use effects::Effects;
use footlight::prelude::*;
use footlight_kit::Kit;
use footlight_script::{Editor, Level};
use ride::{Outcome, Ride};
use serde::Serialize;
use sounds::Sounds;

/// The folder and the title of each level.
type Course = &'static [(&'static str, &'static str)];

const OURS: Course = &[
    ("levels/meadow", "1  Meadow"),
    ("levels/canyon", "2  Canyon"),
    ("levels/works", "3  Night Shift"),
    ("levels/summit", "4  Summit"),
];
/// With `--level`, the folder of assets is the level.
const YOURS: Course = &[("", "Your level")];
/// How long a crash is watched for.
const CRASH_SECS: f64 = 2.5;

struct Stunts {
    course: Course,
    number: usize,
    level: Level,
    editor: Editor,
    skin: Object,
    ride: Ride,
    effects: Effects,
    sounds: Sounds,
    hud: Hud,
    hud_data: Object,
    /// Whether the player has been told that leaving the level would lose its edits.
    was_warned: bool,
}

/// What the markup binds to.
#[derive(Default, Serialize)]
struct Hud {
    opacity: f64,
    title: &'static str,
    secs: f64,
    best: Option<f64>,
    banner: &'static str,
    advice: String,
}

fn app() -> App {
    let app = App::from_markup(include_str!("stunts.xaml")).extension(Kit::register).size(1000, 600);
    app.asset_folder(env!("CARGO_MANIFEST_DIR"))
}

fn main() -> Result<()> {
    let mut app = app().id("footlight-stunts").with_flags();
    match app.flag("level", "DIR", "Play the level in this folder") {
        Some(folder) => app.asset_folder(folder).run(|cx| Stunts::new(cx, YOURS)),
        None => app.run(|cx| Stunts::new(cx, OURS)),
    }
}

impl Stunts {
    fn new(cx: &mut Context, course: Course) -> Result<Self> {
        let (skin, effects) = (cx.load(include_str!("skin.xaml"))?, Effects::new(cx)?);
        cx.keep(skin)?;
        let level = Level::new(cx, effects.camera, Some(skin))?;
        let editor = Editor::new(cx, &level, effects.camera)?;
        level.load(cx, course[0].0)?;
        let (ride, hud) = (Ride::new(cx, &level, skin)?, Hud::default());
        let hud_data = cx.data(&hud)?;
        cx.set(cx.root(), Element::DATA_CONTEXT, hud_data)?;
        let sounds = Sounds::new(cx)?;
        let mut game =
            Self { course, number: 0, level, editor, skin, ride, effects, sounds, hud, hud_data, was_warned: false };
        game.present(cx)?;
        Ok(game)
    }

    /// Starts a level, which may be the one that is loaded.
    fn play(&mut self, cx: &mut Context, number: usize) -> Result<()> {
        if number != self.number && !self.level.is_saved() && !std::mem::replace(&mut self.was_warned, true) {
            self.hud.advice = "This level has edits that are not saved. Press again to leave without them.".into();
            return Ok(());
        }
        let loaded =
            if number == self.number { self.level.restart(cx) } else { self.level.load(cx, self.course[number].0) };
        self.number = if loaded.is_ok() { number } else { self.number };
        Kit::physics(cx, |physics, cx| self.ride.bike.remove(cx, physics))?;
        (self.ride, self.was_warned) = (Ride::new(cx, &self.level, self.skin)?, false);
        self.present(cx)?;
        // A file may be broken while its author works on it. The level then plays on as it was.
        if let Err(error) = loaded {
            self.hud.advice = error.to_string();
        }
        Ok(())
    }

    fn present(&mut self, cx: &mut Context) -> Result<()> {
        let (folder, title) = self.course[self.number];
        self.hud = Hud { title, best: cx.settings().get(folder).unwrap_or_default(), ..Hud::default() };
        if self.editor.is_open() { Ok(()) } else { self.effects.cut_to(cx, &self.ride) }
    }

    fn conclude(&mut self, cx: &mut Context, outcome: Outcome) -> Result<()> {
        self.effects.mark(cx, &self.ride, outcome)?;
        self.sounds.mark(cx, outcome);
        let is_record = self.hud.best.is_none_or(|best| self.ride.secs < best);
        (self.hud.banner, self.hud.advice) = match outcome {
            Outcome::Finished => {
                (if is_record { "Best time!" } else { "Finished" }, "Enter goes on, and R tries again".into())
            }
            Outcome::Crashed(_) => ("Ouch!", "R tries again".into()),
            Outcome::Fell => return self.play(cx, self.number),
        };
        if outcome == Outcome::Finished && is_record && self.course == OURS && self.level.is_saved() {
            self.hud.best = Some(self.ride.secs);
            cx.settings().set(self.course[self.number].0, self.ride.secs)?;
            cx.settings().save().unwrap_or_else(|error| self.hud.advice = error.to_string());
        }
        Ok(())
    }

    fn take_keys(&mut self, cx: &mut Context) -> Result<Controls> {
        let (keys, pad) = (cx.keyboard(), cx.gamepad(0));
        let pedals =
            f64::from(i8::from(pad.is_down(GamepadButton::South)) - i8::from(pad.is_down(GamepadButton::West)));
        let throttle = (keys.axis(Key::Down, Key::Up) + keys.axis(Key::S, Key::W) + pedals).clamp(-1.0, 1.0);
        let lean = (keys.axis(Key::Left, Key::Right) + keys.axis(Key::A, Key::D) + pad.axis(GamepadAxis::LeftX))
            .clamp(-1.0, 1.0);
        if (keys.was_pressed(Key::X) || pad.was_pressed(GamepadButton::East)) && self.ride.outcome.is_none() {
            self.ride.bike.facing *= -1.0;
        }
        let goes_on = keys.was_pressed(Key::Enter) || pad.was_pressed(GamepadButton::Start);
        let chosen = match [Key::D1, Key::D2, Key::D3, Key::D4].iter().position(|&key| keys.was_pressed(key)) {
            _ if keys.was_pressed(Key::R) || pad.was_pressed(GamepadButton::North) => Some(self.number),
            _ if goes_on && self.ride.outcome == Some(Outcome::Finished) => Some((self.number + 1) % self.course.len()),
            digit => digit.filter(|&number| number < self.course.len()),
        };
        if keys.was_pressed(Key::M) {
            cx.set_muted(!cx.is_muted());
        }
        chosen.map_or(Ok(()), |number| self.play(cx, number))?;
        Ok(Controls { throttle, lean })
    }
}

impl Game for Stunts {
    fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.level.update(cx, frame)?;
        let controls = if self.editor.is_open() { Controls::default() } else { self.take_keys(cx)? };
        let outcome = Kit::physics(cx, |physics, _| match physics.is_frozen() {
            true => Ok(None),
            false => self.ride.step(physics, &self.level, controls, frame.delta_secs()),
        })?;
        if matches!(self.ride.outcome, Some(Outcome::Crashed(_))) && self.ride.secs_since_outcome > CRASH_SECS {
            self.play(cx, self.number)?;
        }
        outcome.map_or(Ok(()), |outcome| self.conclude(cx, outcome))
    }

    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.editor.update(cx)?;
        Kit::physics(cx, |physics, cx| self.ride.bike.show(cx, physics, frame.interpolation()))?;
        self.effects.raise_dust(cx, &self.ride)?;
        self.sounds.rev(cx, &self.ride, !self.editor.is_open(), frame)?;
        if !self.editor.is_open() {
            self.effects.follow(cx, &self.ride, frame)?;
        }
        (self.hud.secs, self.hud.opacity) = (self.ride.secs, if self.editor.is_open() { 0.0 } else { 1.0 });
        cx.publish(self.hud_data, &self.hud)
    }
}
