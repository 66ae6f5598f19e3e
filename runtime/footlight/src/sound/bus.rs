//! Named groups of sounds that share a volume.

use crate::Context;

/// A group of sounds with one volume, such as the music or the effects. Its name is the same in any letter case.
///
/// ```
/// # use footlight::prelude::*;
/// # fn start(cx: &mut Context) -> Result<()> {
/// let music = SoundBus::named(cx, "Music");
/// let tune = cx.sound("tune.ogg")?;
/// cx.play_with(&tune, Playback::new().looping().bus(music));
/// music.set_volume(cx, 0.5);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SoundBus(usize);

impl SoundBus {
    /// The bus named `Master`, which every sound goes through.
    pub const MASTER: Self = Self(0);

    /// The bus that has a name. A new one is at full volume.
    pub fn named(cx: &mut Context, name: &str) -> Self {
        cx.0.mixer.buses.named(name)
    }

    /// What it multiplies its sounds' amplitudes by.
    pub fn volume(self, cx: &Context) -> f64 {
        cx.0.mixer.buses.level(self).volume
    }

    /// Sets its volume, from 0 to 1. NaN changes nothing.
    pub fn set_volume(self, cx: &mut Context, volume: f64) {
        if let Some(bus) = cx.0.mixer.buses.all.get_mut(self.0).filter(|_| !volume.is_nan()) {
            bus.1.volume = volume.clamp(0.0, 1.0);
        }
    }

    /// Whether it is muted.
    pub fn is_muted(self, cx: &Context) -> bool {
        cx.0.mixer.buses.level(self).is_muted
    }

    /// Mutes it, or not. It keeps its volume, and its sounds play on unheard.
    pub fn set_muted(self, cx: &mut Context, is_muted: bool) {
        if let Some(bus) = cx.0.mixer.buses.all.get_mut(self.0) {
            bus.1.is_muted = is_muted;
        }
    }
}

#[derive(Clone, Copy)]
struct Level {
    volume: f64,
    is_muted: bool,
}

impl Level {
    const FULL: Self = Self { volume: 1.0, is_muted: false };

    fn gain(self) -> f64 {
        if self.is_muted { 0.0 } else { self.volume }
    }
}

pub(super) struct Buses {
    all: Vec<(String, Level)>,
}

impl Default for Buses {
    fn default() -> Self {
        Self { all: vec![("Master".to_owned(), Level::FULL)] }
    }
}

impl Buses {
    /// No name at all is the master's.
    pub fn named(&mut self, name: &str) -> SoundBus {
        let known = self.all.iter().position(|(own, _)| name.is_empty() || own.eq_ignore_ascii_case(name));
        SoundBus(known.unwrap_or_else(|| {
            self.all.push((name.to_owned(), Level::FULL));
            self.all.len() - 1
        }))
    }

    fn level(&self, bus: SoundBus) -> Level {
        self.all.get(bus.0).map_or(Level::FULL, |bus| bus.1)
    }

    /// What a sound on a bus is multiplied by.
    pub fn gain(&self, bus: SoundBus) -> f64 {
        let own = if bus == SoundBus::MASTER { 1.0 } else { self.level(bus).gain() };
        own * self.level(SoundBus::MASTER).gain()
    }
}
