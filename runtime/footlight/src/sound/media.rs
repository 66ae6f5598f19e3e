//! Playing what a MediaElement's properties ask for.

use std::rc::Rc;

use footlight_scene::Scene;

use super::channel::Channel;
use super::{Playback, Sound};
use crate::{Element, MediaElement, Result};

pub(super) struct Player {
    element: Element,
    source: Option<Rc<str>>,
    sound: Option<Sound>,
    /// The ticks last written to `Position`. Any other value there is a seek.
    position: i64,
    pub channel: Option<Channel>,
}

impl Player {
    pub fn new(element: Element) -> Self {
        Self { element, source: None, sound: None, position: 0, channel: None }
    }

    /// Lets real ticks pass and obeys the element. Says whether that still exists.
    pub fn advance(&mut self, scene: &mut Scene, ticks: i64, open: impl FnOnce(&Scene, &str) -> Result<Sound>) -> bool {
        let Some(mut request) = scene.media_request(self.element) else { return false };
        if request.position != self.position {
            self.channel = None;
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
            None => self.channel = None,
            Some(sound) => {
                let start = if self.position == duration { 0 } else { self.position };
                let channel = self.channel.get_or_insert_with(|| Channel::new(sound.clone(), Playback::new(), start));
                channel.playback = Playback::new().volume(request.volume).pan(request.balance);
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

    fn open(&mut self, scene: &mut Scene, source: Option<Rc<str>>, open: impl FnOnce(&Scene, &str) -> Result<Sound>) {
        (self.source, self.sound, self.channel) = (source, None, None);
        let Some(source) = &self.source else { return };
        match open(scene, source) {
            Ok(sound) => {
                self.sound = Some(sound);
                scene.raise_media(self.element, MediaElement::MEDIA_OPENED);
            }
            Err(why) => scene.fail_media(self.element, source, why.to_string()),
        }
    }

    /// The real ticks until MediaEnded.
    pub fn idle_for(&self) -> Option<i64> {
        Some(self.sound.as_ref()?.ticks() - self.channel.as_ref()?.position())
    }
}
