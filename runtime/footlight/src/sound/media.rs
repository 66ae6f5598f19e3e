//! Playing what a MediaElement's properties ask for.

use std::rc::Rc;

use footlight_scene::Scene;

use super::bus::Buses;
use super::channel::Channel;
use super::{Playback, Sound, SoundBus};
use crate::{DependencyObject, Element, MediaElement, Object, Result, Value};

/// How many sounds of one element fade out at once. One more cuts the oldest off.
const MAX_FADING: usize = 4;

pub(super) struct Player {
    element: Element,
    source: Option<Rc<str>>,
    sound: Option<Sound>,
    /// The ticks last written to `Position`. Any other value there is a seek.
    position: i64,
    channel: Option<Channel>,
    /// What it has stopped playing, and is still heard.
    fading: Vec<Channel>,
}

/// An element's bus, loop and fade. Its `fade_in` is how long it fades out too.
fn playback_of(scene: &Scene, buses: &mut Buses, media: Object) -> Result<Playback> {
    let bus = match scene.get(media, MediaElement::BUS)? {
        Value::Text(name) => buses.named(&name),
        Value::Object(bus) => buses.named(&scene.get(bus, DependencyObject::NAME)?),
        _ => SoundBus::MASTER,
    };
    let playback = Playback::new().bus(bus).fade_in(scene.get(media, MediaElement::FADE_TIME)?);
    if !scene.get(media, MediaElement::IS_LOOPING)? {
        return Ok(playback);
    }
    let end = Some(scene.get(media, MediaElement::LOOP_END)?).filter(|&end| end > 0.0);
    Ok(playback.loop_between(scene.get(media, MediaElement::LOOP_START)?, end.unwrap_or(f64::INFINITY)))
}

impl Player {
    pub fn new(element: Element) -> Self {
        Self { element, source: None, sound: None, position: 0, channel: None, fading: Vec::new() }
    }

    pub fn is_playing(&self) -> bool {
        self.channel.is_some()
    }

    pub fn channels(&mut self) -> impl Iterator<Item = &mut Channel> {
        self.channel.iter_mut().chain(&mut self.fading)
    }

    /// Lets real ticks pass, and does as the element's properties say. Returns whether it has more to do.
    pub fn advance(
        &mut self,
        scene: &mut Scene,
        ticks: i64,
        buses: &mut Buses,
        open: impl FnOnce(&Scene, &str) -> Result<Sound>,
    ) -> bool {
        self.fading.retain_mut(|channel| channel.advance(ticks));
        let Some(mut request) = scene.media_request(self.element) else {
            self.stop();
            return !self.fading.is_empty();
        };
        let playback = playback_of(scene, buses, self.element.into()).unwrap_or_default();
        if let Some(channel) = &mut self.channel {
            channel.playback.fade_in = playback.fade_in;
        }
        if request.position != self.position {
            self.stop();
        }
        if request.source != self.source {
            if request.position == self.position {
                request.position = 0;
            }
            self.open(scene, request.source, open);
            request.is_playing = self.sound.is_some() && (request.is_playing || request.auto_play);
        } else if self.source.is_none() {
            // What it is asked to do waits until it has a source.
            return true;
        }
        let duration = self.sound.as_ref().map_or(0, Sound::ticks);
        self.position = request.position.clamp(0, duration);
        match self.sound.as_ref().filter(|_| request.is_playing) {
            None => self.stop(),
            Some(sound) => {
                let start = if self.position == duration { 0 } else { self.position };
                let channel = self.channel.get_or_insert_with(|| Channel::new(sound.clone(), playback, start));
                channel.playback = playback.volume(request.volume).pan(request.balance);
                let plays_on = channel.advance(ticks);
                self.position = channel.position();
                if !plays_on {
                    self.channel = None;
                    scene.raise_media(self.element, MediaElement::MEDIA_ENDED);
                }
            }
        }
        scene.report_media(self.element, self.channel.is_some(), self.position, duration);
        true
    }

    /// Ends what it plays: at once, or over its `FadeTime`.
    fn stop(&mut self) {
        if let Some(mut channel) = self.channel.take().filter(|channel| channel.playback.fade_in > 0.0) {
            channel.fade_out(channel.playback.fade_in);
            if self.fading.len() == MAX_FADING {
                self.fading.remove(0);
            }
            self.fading.push(channel);
        }
    }

    fn open(&mut self, scene: &mut Scene, source: Option<Rc<str>>, open: impl FnOnce(&Scene, &str) -> Result<Sound>) {
        self.stop();
        (self.source, self.sound) = (source, None);
        let Some(source) = &self.source else { return };
        match open(scene, source) {
            Ok(sound) => {
                self.sound = Some(sound);
                scene.raise_media(self.element, MediaElement::MEDIA_OPENED);
            }
            Err(why) => scene.fail_media(self.element, source, why.to_string()),
        }
    }

    /// The real ticks until it has work to do: a step of a fade, or `MediaEnded`.
    pub fn idle_for(&self) -> Option<i64> {
        if self.channel.iter().chain(&self.fading).any(Channel::is_fading) {
            return Some(0);
        }
        let channel = self.channel.as_ref().filter(|channel| !channel.playback.is_looping())?;
        Some(self.sound.as_ref()?.ticks() - channel.position())
    }
}
