//! Which frame of a sheet an image shows, and the animations that change that by themselves.

use std::collections::BTreeMap;

use footlight_markup::time::{MAX_TICKS, TICKS_PER_SECOND};
use footlight_markup::{Code, nearest};

use crate::assets::Problem;
use crate::builtins::*;
use crate::events::Args;
use crate::visual::bit;
use crate::{Bitmap, Object, Scene, Value};

/// The playback of each image that names an animation, by the image's index.
#[derive(Default)]
pub(crate) struct Playbacks(BTreeMap<u32, Playback>);

struct Playback {
    image: Object,
    /// World ticks since it began.
    age: i64,
    has_completed: bool,
}

/// A `SpriteAnimation` with at least one frame.
struct Reel<'a> {
    frames: &'a [f64],
    per_second: f64,
    loops: bool,
}

impl Reel<'_> {
    /// How many frames have passed.
    fn steps(&self, age: i64) -> f64 {
        // Frame times are rounded to ticks, which must not hold a step back for a whole frame.
        ((age + 1) as f64 * self.per_second / TICKS_PER_SECOND as f64).floor()
    }

    fn is_over(&self, step: f64) -> bool {
        !self.loops && step >= self.frames.len() as f64
    }

    fn frame(&self, step: f64) -> f64 {
        let at = if self.loops { step.rem_euclid(self.frames.len() as f64) } else { step };
        self.frames[(at as usize).min(self.frames.len() - 1)]
    }
}

impl Scene {
    /// Starts an image's animation afresh, or stops it, as its properties say.
    pub(crate) fn restart_playback(&mut self, index: u32) {
        if self.read_text(index, Image::ANIMATION).is_empty() {
            self.playbacks.0.remove(&index);
        } else {
            self.playbacks.0.insert(index, Playback { image: self.store.handle(index), age: 0, has_completed: false });
        }
    }

    pub(crate) fn tick_playbacks(&mut self, ticks: i64) {
        let mut playbacks = std::mem::take(&mut self.playbacks);
        playbacks.0.retain(|&index, playback| {
            if !self.exists(playback.image) {
                return false;
            }
            let Some(reel) = self.reel(index) else { return true };
            let before = reel.steps(playback.age);
            playback.age = playback.age.saturating_add(ticks).min(MAX_TICKS);
            let (after, offset) = (reel.steps(playback.age), self.frame_number(index));
            let (has_moved, is_over) =
                (reel.frame(before + offset) != reel.frame(after + offset), reel.is_over(after + offset));
            if has_moved {
                self.nodes.mark(self.store[index].link, bit::STALE_ART);
            }
            if !std::mem::replace(&mut playback.has_completed, is_over) && is_over {
                self.raise(index, Image::ANIMATION_COMPLETED, Args::None);
            }
            true
        });
        self.playbacks = playbacks;
    }

    /// The world ticks until any image's animation takes its next step.
    pub(crate) fn next_playback_step(&self) -> Option<i64> {
        let playing = self.playbacks.0.values().filter(|playback| !playback.has_completed);
        let waits = playing.filter(|playback| self.exists(playback.image)).filter_map(|playback| {
            let reel = self.reel(playback.image.index)?;
            let due = (reel.steps(playback.age) + 1.0) / reel.per_second * TICKS_PER_SECOND as f64;
            Some((due.ceil() as i64 - playback.age).max(0))
        });
        waits.min()
    }

    /// The frame of a sheet's bitmap that an image shows now. With no sheet, that is all of it.
    pub(crate) fn shown_frame(&self, image: u32, bitmap: Bitmap) -> Option<Bitmap> {
        let (playback, mut number) = (self.playbacks.0.get(&image), self.frame_number(image));
        if let Some(playback) = playback.filter(|playback| self.exists(playback.image)) {
            match self.reel(image) {
                Some(reel) => number = reel.frame(reel.steps(playback.age) + number),
                None => self.warn_of_animation(image),
            }
        }
        let Some(sheet) = self.sheet(image) else { return Some(bitmap) };
        let columns = (self.read(sheet, SpriteSheet::COLUMNS).max(1) as u32).min(bitmap.width());
        let rows = (self.read(sheet, SpriteSheet::ROWS).max(1) as u32).min(bitmap.height());
        let (width, height) = (bitmap.width() / columns, bitmap.height() / rows);
        let cell = (number as i64).rem_euclid(i64::from(columns * rows)) as u32;
        bitmap.part([cell % columns * width, cell / columns * height], [width, height])
    }

    fn frame_number(&self, image: u32) -> f64 {
        Some(self.read(image, Image::FRAME).floor()).filter(|number| number.is_finite()).unwrap_or(0.0)
    }

    fn sheet(&self, image: u32) -> Option<u32> {
        self.read_objects(image, Image::SOURCE).find(|&source| self.store[source].ty == SpriteSheet::ID)
    }

    fn animations_for(&self, image: u32) -> impl Iterator<Item = u32> {
        self.sheet(image).into_iter().flat_map(|sheet| self.read_objects(sheet, SpriteSheet::ANIMATIONS))
    }

    fn reel(&self, image: u32) -> Option<Reel<'_>> {
        let label = self.read_text(image, Image::ANIMATION);
        let found = self.animations_for(image).find(|&found| self.read_text(found, SpriteAnimation::LABEL) == label)?;
        let Value::Numbers(frames) = self.sparse(found, SpriteAnimation::FRAMES.id) else { return None };
        let per_second = self.read(found, SpriteAnimation::FRAMES_PER_SECOND);
        // A storyboard can take the speed out of its range.
        let per_second = if per_second > 0.0 { per_second } else { 0.0 };
        (!frames.is_empty()).then(|| Reel { frames, per_second, loops: self.read(found, SpriteAnimation::LOOPS) })
    }

    fn warn_of_animation(&self, image: u32) {
        let label = self.read_text(image, Image::ANIMATION);
        let labels = self.animations_for(image).map(|other| self.read_text(other, SpriteAnimation::LABEL));
        let near = nearest(label, labels).filter(|&near| near != label);
        let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
        let message = format!("the image's source has no frames for the animation `{label}`{hint}");
        self.warn_of(image, label, &Problem::new(Code::MissingResource, message));
    }
}
