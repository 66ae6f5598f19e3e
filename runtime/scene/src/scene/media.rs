//! The scene's side of a MediaElement. The host decodes and plays its sound, and reports back.

use std::rc::Rc;

use footlight_markup::Code;
use footlight_markup::time::{seconds, ticks};

use super::Scene;
use crate::events::Args;
use crate::model::builtins::MediaElement;
use crate::model::{Element, EventKind, Problem, Value};

/// What a MediaElement's properties ask of the host.
#[derive(Clone, Debug)]
pub struct MediaRequest {
    /// The file. There is none while the element is outside the live tree.
    pub source: Option<Rc<str>>,
    /// Whether to start on opening.
    pub auto_play: bool,
    /// Whether to play.
    pub is_playing: bool,
    /// In ticks.
    pub position: i64,
    /// Zero while it is muted.
    pub volume: f64,
    /// From left to right.
    pub balance: f64,
}

impl Scene {
    /// The MediaElements made since the last call.
    pub fn take_new_media(&mut self) -> impl Iterator<Item = Element> {
        self.new_media.drain(..)
    }

    /// What a MediaElement asks for, unless it has been removed.
    pub fn media_request(&self, media: Element) -> Option<MediaRequest> {
        let node = self.model.store.find(media.0)?.node?;
        let id = media.0.id;
        let source = match self.model.sparse(id, MediaElement::SOURCE.id) {
            Value::Text(source) if !source.is_empty() && self.model.tree.is_live(node) => Some(source.clone()),
            _ => None,
        };
        Some(MediaRequest {
            source,
            auto_play: self.model.read(id, MediaElement::AUTO_PLAY)
                && self.model.read(id, MediaElement::LOADED_BEHAVIOR) == Value::Keyword("Play"),
            is_playing: self.model.read(id, MediaElement::IS_PLAYING),
            position: if let Value::Time(secs) = self.model.sparse(id, MediaElement::POSITION.id) {
                ticks(*secs)
            } else {
                0
            },
            volume: if self.model.read(id, MediaElement::IS_MUTED) {
                0.0
            } else {
                self.model.read(id, MediaElement::VOLUME)
            },
            balance: self.model.read(id, MediaElement::BALANCE),
        })
    }

    /// Tells a MediaElement how its sound stands. Times are in ticks.
    pub fn report_media(&mut self, media: Element, is_playing: bool, position: i64, duration: i64) {
        if self.exists(media.0) {
            self.write(media.0, MediaElement::IS_PLAYING.id, is_playing.into());
            self.write(media.0, MediaElement::POSITION.id, Value::Time(seconds(position)));
            self.write(media.0, MediaElement::NATURAL_DURATION.id, Value::Time(seconds(duration)));
        }
    }

    /// Queues one of a MediaElement's events.
    pub fn raise_media(&mut self, media: Element, kind: EventKind) {
        if self.exists(media.0) {
            self.events.raise(&self.model, media.0.id, kind, Args::None);
        }
    }

    /// Warns that a MediaElement's source cannot be used, and queues MediaFailed.
    pub fn fail_media(&mut self, media: Element, source: &str, why: String) {
        if self.exists(media.0) {
            self.model.warn_of(media.0.id, source, &Problem::new(Code::MissingAsset, why));
            self.events.raise(&self.model, media.0.id, MediaElement::MEDIA_FAILED, Args::None);
        }
    }
}
