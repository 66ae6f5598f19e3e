//! Lead a crowd over hay bales. Space or a click jumps, everyone jumps where you did, and M mutes.
//!
//! It shows sprites, sound, packs and settings, with rules that run 24 times a second and are drawn smoothly.
//! `build-packs.sh` makes the two packs.

mod course;
mod person;
mod race;
mod scenery;
#[cfg(test)]
mod tests;

use footlight::prelude::*;

use race::Race;

/// So long after a race, the button does nothing: the player is still trying to jump.
const REST_SECS: f64 = 1.0;

struct Crowd {
    phase: Phase,
    best: u32,
    /// When the next race can start.
    rested_at: f64,
}

enum Phase {
    LoadingMenu(Pack),
    LoadingGame(Pack),
    Running(Box<Race>),
}

fn app() -> App {
    App::new(concat!(env!("CARGO_MANIFEST_DIR"), "/crowd/crowd.xaml"))
        .id("footlight-crowd")
        .size(800, 600)
        .update_rate(24.0)
}

fn main() -> Result<()> {
    app().with_flags().run(Crowd::new)
}

impl Crowd {
    fn new(cx: &mut Context) -> Result<Self> {
        let best = cx.settings().get("best")?.unwrap_or(0);
        let muted = cx.settings().get("muted")?.unwrap_or(false);
        cx.set_muted(muted);
        Ok(Self { phase: Phase::LoadingMenu(cx.load_pack("menu.zip")), best, rested_at: 0.0 })
    }

    /// The small pack comes first, so that there is something to look at while the large one loads.
    fn load(&mut self, cx: &mut Context) -> Result<()> {
        match self.phase {
            Phase::LoadingMenu(pack) if cx.is_pack_loaded(pack)? => {
                cx.set(cx.find("sky")?, Image::SOURCE, "menu/sky.png")?;
                cx.set(cx.find("title")?, Image::SOURCE, "menu/title.png")?;
                self.phase = Phase::LoadingGame(cx.load_pack("game.zip"));
            }
            Phase::LoadingGame(pack) if cx.is_pack_loaded(pack)? => {
                show(cx, "loading", false)?;
                show(cx, "hint", true)?;
                write(cx, "headline", "Where you jump, they all jump")?;
                let music = cx.sound("game/music.ogg")?;
                cx.play_with(&music, Playback::new().looping().volume(0.6));
                self.phase = Phase::Running(Box::new(Race::new(cx)?));
            }
            Phase::LoadingGame(pack) => {
                cx.set(cx.find_object("progress")?, ScaleTransform::SCALE_X, cx.pack_progress(pack))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self, cx: &mut Context, score: u32) -> Result<()> {
        let verdict = if score > self.best { "a new best!" } else { "and nobody left to lead" };
        write(cx, "headline", format!("{score} jumps, {verdict}"))?;
        show(cx, "menu", true)?;
        (self.best, self.rested_at) = (self.best.max(score), cx.frame().total_secs() + REST_SECS);
        race::sound(cx, "game/over.wav", 1.0)?;
        self.save(cx)
    }

    fn save(&self, cx: &mut Context) -> Result<()> {
        let muted = cx.is_muted();
        cx.settings().set("best", self.best)?;
        cx.settings().set("muted", muted)?;
        // A full disk is no reason to stop playing.
        if let Err(error) = cx.settings().save() {
            eprintln!("{error}");
        }
        Ok(())
    }
}

impl Game for Crowd {
    fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        let Phase::Running(race) = &mut self.phase else { return Ok(()) };
        let was_on = race.is_on;
        race.update(cx, frame.delta_secs())?;
        let score = race.score;
        if was_on && !race.is_on { self.finish(cx, score) } else { Ok(()) }
    }

    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.load(cx)?;
        if cx.keyboard().was_pressed(Key::M) {
            cx.set_muted(!cx.is_muted());
            self.save(cx)?;
        }
        write(cx, "best", format!("Best {}", self.best))?;
        write(cx, "mute", if cx.is_muted() { "M: sound is off" } else { "M: sound is on" })?;

        let Phase::Running(race) = &mut self.phase else { return Ok(()) };
        let is_pressed = cx.keyboard().was_pressed(Key::Space) || cx.pointer().was_pressed(PointerButton::Left);
        if is_pressed && race.is_on {
            race.jump(cx)?;
        } else if is_pressed && frame.total_secs() >= self.rested_at {
            show(cx, "menu", false)?;
            show(cx, "hud", true)?;
            race.start(cx)?;
        }
        write(cx, "score", race.score.to_string())?;
        write(cx, "runners", format!("Runners {}", race.runner_count()))?;
        race.show(cx, frame.interpolation(), frame.delta_secs())
    }
}

fn write(cx: &mut Context, name: &str, text: impl Into<String>) -> Result<()> {
    cx.set(cx.find(name)?, TextBlock::TEXT, text)
}

fn show(cx: &mut Context, name: &str, is_shown: bool) -> Result<()> {
    cx.set(cx.find(name)?, Element::VISIBILITY, if is_shown { Visibility::Visible } else { Visibility::Collapsed })
}
