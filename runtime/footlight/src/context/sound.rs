//! Playing sounds.

use crate::{Context, Element, MediaElement, Playback, Result, Sound, Value, Voice};

/// # Sound
///
/// Sounds run on real time: pausing or scaling the world does not touch them.
impl Context {
    /// An MP3, Ogg Vorbis or WAV asset, which is decoded only once.
    pub fn sound(&mut self, path: &str) -> Result<Sound> {
        let state = &mut *self.0;
        state.mixer.library.sound(&state.scene, &state.packs, path)
    }

    /// Plays a sound once, as it was recorded.
    pub fn play(&mut self, sound: &Sound) -> Voice {
        self.play_with(sound, Playback::new())
    }

    /// Plays a sound. With all 32 voices busy it takes the oldest that does not loop, or else the oldest.
    pub fn play_with(&mut self, sound: &Sound, playback: Playback) -> Voice {
        let voice = self.0.mixer.play(sound, playback);
        crate::screens::Lifetime::current(self).adopt_voice(self, voice);
        voice
    }

    /// Whether a voice has not yet ended, been stopped or been taken for another sound.
    pub fn is_playing(&self, voice: Voice) -> bool {
        self.0.mixer.is_playing(voice)
    }

    /// Stops a voice.
    pub fn stop_voice(&mut self, voice: Voice) {
        self.0.mixer.stop(voice);
    }

    /// Changes a voice's [volume](Playback::volume).
    pub fn set_volume(&mut self, voice: Voice, volume: f64) {
        self.0.mixer.set_volume(voice, volume);
    }

    /// Changes a voice's [pan](Playback::pan).
    pub fn set_pan(&mut self, voice: Voice, pan: f64) {
        self.0.mixer.adjust(voice, |playback| playback.pan(pan));
    }

    /// Changes a voice's [pitch](Playback::pitch).
    pub fn set_pitch(&mut self, voice: Voice, pitch: f64) {
        self.0.mixer.adjust(voice, |playback| playback.pitch(pitch));
    }

    /// Whether all sound is muted.
    pub fn is_muted(&self) -> bool {
        self.0.mixer.is_muted
    }

    /// Mutes all sound, or not. What is muted plays on, unheard.
    pub fn set_muted(&mut self, muted: bool) {
        self.0.mixer.is_muted = muted;
    }

    /// Has a MediaElement play from its position, or from the start if it has ended.
    pub fn play_media(&mut self, media: Element) -> Result<()> {
        self.set(media, MediaElement::IS_PLAYING, true)
    }

    /// Halts a MediaElement where it is.
    pub fn pause_media(&mut self, media: Element) -> Result<()> {
        self.set(media, MediaElement::IS_PLAYING, false)
    }

    /// Halts a MediaElement and returns it to the start.
    pub fn stop_media(&mut self, media: Element) -> Result<()> {
        self.pause_media(media)?;
        self.set(media, MediaElement::POSITION, Value::Time(0.0))
    }
}
