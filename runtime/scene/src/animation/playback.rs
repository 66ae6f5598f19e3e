//! Images that play an animation of their sprite sheet. Each counts its steps in a dense value of the image.

use footlight_markup::time::MAX_TICKS;
use rustc_hash::FxHashMap;

use crate::assets::AssetLibrary;
use crate::events::{Args, Events};
use crate::model::builtins::{Image, Internal};
use crate::model::{Dirty, Model, NodeId, ObjectId, PropertyFlags, SpriteClip, offset};

struct Playback {
    image: ObjectId,
    /// `None` while the image's source has no such animation.
    clip: Option<SpriteClip>,
    /// World ticks since it began.
    age: i64,
    /// How many frames had passed at the last tick.
    steps: i64,
    has_completed: bool,
}

#[derive(Default)]
pub(crate) struct Playbacks {
    playbacks: Vec<Playback>,
    positions: FxHashMap<ObjectId, usize>,
}

impl Playbacks {
    pub(super) fn stop(&mut self, image: ObjectId) {
        if let Some(position) = self.positions.remove(&image) {
            self.playbacks.swap_remove(position);
            if let Some(moved) = self.playbacks.get(position) {
                self.positions.insert(moved.image, position);
            }
        }
    }

    /// Starts an image's animation afresh, or stops it, as its properties say.
    pub fn restart(&mut self, model: &mut Model, assets: &AssetLibrary, image: ObjectId) {
        self.stop(image);
        if model.is_a(image, Image::ID) && !model.read_text(image, Image::ANIMATION).is_empty() {
            self.positions.insert(image, self.playbacks.len());
            self.playbacks.push(Playback { image, clip: None, age: 0, steps: 0, has_completed: false });
            self.reread(model, assets, image);
        }
    }

    /// Follows a change of an image's source, or of anything within that. The image is about to be drawn anew.
    pub fn reread(&mut self, model: &mut Model, assets: &AssetLibrary, image: ObjectId) {
        if let Some(&position) = self.positions.get(&image)
            && let Some(slot) = model.store[image].slot(Internal::PLAYED_STEPS.id)
        {
            let playback = &mut self.playbacks[position];
            playback.clip = SpriteClip::of(model, image, assets.sheet_of(model, image).as_deref());
            playback.steps = playback.clip.as_ref().map_or(0, |clip| clip.steps_at(playback.age));
            model.store.dense.set_quietly(slot, playback.steps as f64);
        }
    }

    /// The world ticks since an image's animation began.
    pub fn age_of(&self, image: ObjectId) -> Option<i64> {
        self.positions.get(&image).map(|&position| self.playbacks[position].age)
    }

    /// Advances each animation by some world ticks, and queues AnimationCompleted.
    ///
    /// A node that `is_offloaded` is not marked, because the GPU finds its frame.
    pub fn tick(&mut self, model: &mut Model, events: &mut Events, ticks: i64, is_offloaded: impl Fn(NodeId) -> bool) {
        for playback in &mut self.playbacks {
            let Some(clip) = &playback.clip else { continue };
            playback.age = playback.age.saturating_add(ticks).min(MAX_TICKS);
            let after = clip.steps_at(playback.age);
            let before = std::mem::replace(&mut playback.steps, after);
            // One that does not loop can also be brought to its end by its image's Frame.
            if before == after && clip.loops {
                continue;
            }
            let Some(first_slot) = model.store[playback.image].first_slot else { continue };
            let ahead = SpriteClip::steps_ahead(&model.store.dense, first_slot);
            let [shown_before, shown_after] = [before, after].map(|steps| steps.saturating_add(ahead));
            model.store.dense.set_quietly(first_slot.at(offset::PLAYED_STEPS), after as f64);
            if clip.frame(shown_before) != clip.frame(shown_after) && !is_offloaded(model.node(playback.image)) {
                model.changes.mark(model.node(playback.image), Dirty::PAINT_VALUES);
                if clip.resizes {
                    model.invalidate(model.node(playback.image), PropertyFlags::LAYOUT | PropertyFlags::PAINT);
                }
            }
            let is_over = clip.is_over(shown_after);
            if !std::mem::replace(&mut playback.has_completed, is_over) && is_over {
                events.raise(model, playback.image, Image::ANIMATION_COMPLETED, Args::None);
            }
        }
    }

    /// The world ticks until any animation takes its next step.
    pub(super) fn next_step(&self) -> Option<i64> {
        let wait = |playback: &Playback| {
            let clip = playback.clip.as_ref().filter(|_| !playback.has_completed)?;
            Some((clip.end_of_step(playback.steps) - playback.age).max(0))
        };
        self.playbacks.iter().filter_map(wait).min()
    }
}
