//! The score, the spare ships and the titles.

use footlight::prelude::*;

use crate::Phase;

pub struct Hud {
    score: Element,
    wave: Element,
    lives: Vec<Element>,
    banner: Element,
    announce: Object,
    title: Element,
    game_over: Element,
}

impl Hud {
    pub fn new(cx: &mut Context) -> Result<Self> {
        Ok(Self {
            score: cx.find("score")?,
            wave: cx.find("wave")?,
            lives: cx.children(cx.find("lives")?)?.collect(),
            banner: cx.find("banner")?,
            announce: cx.find_object("announce")?,
            title: cx.find("title")?,
            game_over: cx.find("gameOver")?,
        })
    }

    pub fn show(&self, cx: &mut Context, phase: Phase, score: u32, lives: usize) -> Result<()> {
        cx.set(self.score, TextBlock::TEXT, score.to_string())?;
        for (index, &icon) in self.lives.iter().enumerate() {
            cx.set(icon, Element::OPACITY, if index < lives { 1.0 } else { 0.15 })?;
        }
        set_visible(cx, self.title, phase == Phase::Title)?;
        set_visible(cx, self.game_over, phase == Phase::GameOver)
    }

    pub fn announce_wave(&self, cx: &mut Context, wave: usize) -> Result<()> {
        for label in [self.wave, self.banner] {
            cx.set(label, TextBlock::TEXT, format!("WAVE {wave}"))?;
        }
        cx.begin(self.announce)?;
        Ok(())
    }
}

pub fn set_visible(cx: &mut Context, element: Element, visible: bool) -> Result<()> {
    cx.set(element, Element::VISIBILITY, if visible { Visibility::Visible } else { Visibility::Collapsed })
}
