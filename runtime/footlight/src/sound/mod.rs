//! Sound. What plays, and when it ends, is worked out here from the game's real time, so that a game
//! behaves alike with a device and with none. kira only decodes and mixes, and is told of changes
//! at the end of each frame.

mod bus;
mod channel;
mod clip;
mod device;
mod markup;
mod media;
mod output;
mod playback;
mod source;
mod stream;
mod voice;
mod wav;

use bus::Buses;
pub use bus::SoundBus;
use channel::Channel;
pub use clip::Sound;
use footlight_scene::Scene;
pub(crate) use markup::SoundMarkup;
use media::Player;
pub(crate) use output::Output;
pub use playback::Playback;
use rustc_hash::FxHashMap;
pub use voice::Voice;

use crate::packs::Packs;
use crate::{Error, Result};

/// How many sounds play at once, not counting MediaElements.
const MAX_VOICES: usize = 32;

#[derive(Default)]
pub(crate) struct Mixer {
    pub output: Output,
    pub library: Library,
    pub is_muted: bool,
    buses: Buses,
    /// Oldest first.
    voices: Vec<(Voice, Channel)>,
    count: u64,
    players: Vec<Player>,
}

/// The sounds from outside packs, each decoded once, by their asset paths in lower case.
#[derive(Default)]
pub(crate) struct Library {
    sounds: FxHashMap<String, Sound>,
    /// Sounds that the game may hold, each with the one that a reload has put in its place.
    replaced: Vec<(Sound, Sound)>,
}

impl Library {
    pub fn sound(&mut self, scene: &Scene, packs: &Packs, path: &str) -> Result<Sound> {
        let key = scene.asset_key(path)?;
        if let Some(sound) = packs.sound(&key).or_else(|| self.sounds.get(&key)) {
            return Ok(sound.clone());
        }
        let sound =
            Sound::decode(&scene.read_asset(path)?).map_err(|why| Error::new(format!("cannot use `{path}`: {why}")))?;
        self.sounds.insert(key, sound.clone());
        Ok(sound)
    }

    /// Decodes a file anew, if it has been decoded. If it cannot be, the old sound stays.
    #[cfg(all(feature = "dev", not(target_family = "wasm")))]
    pub fn reload(&mut self, scene: &Scene, packs: &Packs, path: &str) -> Result<()> {
        let key = scene.asset_key(path)?;
        let Some(old) = self.sounds.remove(&key) else { return Ok(()) };
        let new = self.sound(scene, packs, path).inspect_err(|_| _ = self.sounds.insert(key, old.clone()))?;
        self.replaced.iter_mut().filter(|(_, latest)| *latest == old).for_each(|(_, latest)| *latest = new.clone());
        self.replaced.push((old, new));
        Ok(())
    }
}

impl Mixer {
    pub fn play(&mut self, sound: &Sound, playback: Playback) -> Voice {
        if self.voices.len() == MAX_VOICES {
            // A burst of effects must not cut the music off.
            self.voices.remove(self.voices.iter().position(|(_, channel)| !channel.playback.is_looping()).unwrap_or(0));
        }
        let sound = self.library.replaced.iter().find(|(old, _)| old == sound).map_or(sound, |(_, new)| new);
        self.count += 1;
        self.voices.push((Voice(self.count), Channel::new(sound.clone(), playback, 0)));
        Voice(self.count)
    }

    pub fn stop(&mut self, voice: Voice) {
        self.voices.retain(|(other, _)| *other != voice);
    }

    pub fn is_playing(&self, voice: Voice) -> bool {
        self.voices.iter().any(|(other, _)| *other == voice)
    }

    fn channel_of(&mut self, voice: Voice) -> Option<&mut Channel> {
        self.voices.iter_mut().find(|(other, _)| *other == voice).map(|(_, channel)| channel)
    }

    /// Sets a voice's volume, and ends any fade to another.
    pub fn set_volume(&mut self, voice: Voice, volume: f64) {
        if let Some(channel) = self.channel_of(voice) {
            channel.set_volume(volume);
        }
    }

    pub fn adjust(&mut self, voice: Voice, change: impl FnOnce(Playback) -> Playback) {
        if let Some(channel) = self.channel_of(voice) {
            channel.playback = change(channel.playback);
        }
    }

    /// Lets the real ticks since the last frame pass for the voices.
    pub fn begin_frame(&mut self, ticks: i64) {
        self.output.advance(ticks);
        self.voices.retain_mut(|(_, channel)| channel.advance(ticks));
    }

    /// Lets real ticks pass for the MediaElements, applies their properties and queues their events.
    pub fn advance_media(&mut self, scene: &mut Scene, packs: &Packs, ticks: i64) {
        self.players.extend(scene.take_new_media().map(Player::new));
        self.players.retain_mut(|player| {
            player.advance(scene, ticks, &mut self.buses, |scene, path| self.library.sound(scene, packs, path))
        });
    }

    /// Tells the output what the frame has started and changed.
    pub fn end_frame(&mut self, scene: &mut Scene, packs: &Packs) {
        self.advance_media(scene, packs, 0);
        let media = self.players.iter_mut().flat_map(Player::channels);
        for channel in self.voices.iter_mut().map(|(_, channel)| channel).chain(media) {
            if let Some(warning) = self.output.keep_open() {
                scene.add_warning(warning);
            }
            let gain = if self.is_muted { 0.0 } else { self.buses.gain(channel.playback.bus) };
            channel.flush(&mut self.output, gain);
        }
    }

    /// The real ticks until a fade takes a step, a MediaElement ends, or the device is due for a check.
    pub fn idle_for(&self) -> Option<i64> {
        let fades = self.voices.iter().filter(|(_, channel)| channel.is_fading()).map(|_| 0);
        let is_playing = !self.voices.is_empty() || self.players.iter().any(Player::is_playing);
        let check = self.output.idle_for().filter(|_| is_playing);
        self.players.iter().filter_map(Player::idle_for).chain(fades).chain(check).min()
    }
}
