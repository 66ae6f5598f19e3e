//! Which frame of a `SpriteSheet` an Image shows.

use std::rc::Rc;

use footlight_markup::{Code, nearest};

use super::{DenseValues, Model, ObjectId, Problem, SlotId, Value, offset};
use crate::model::builtins::{Image, SpriteAnimation, SpriteSheet};

/// A `SpriteAnimation` with at least one frame.
#[derive(Clone)]
pub(crate) struct SpriteClip {
    frames: Rc<[f64]>,
    pub per_second: f64,
    pub loops: bool,
}

impl SpriteClip {
    /// The animation that an image names, if its sheet has that.
    pub fn of(model: &Model, image: ObjectId) -> Option<Self> {
        let label = model.read_text(image, Image::ANIMATION);
        let found = animations_for(model, image).find(|&it| model.read_text(it, SpriteAnimation::LABEL) == label)?;
        let Value::Numbers(frames) = model.sparse(found, SpriteAnimation::FRAMES.id) else { return None };
        (!frames.is_empty()).then(|| Self {
            frames: frames.clone(),
            // A storyboard can take the speed out of its range.
            per_second: model.read(found, SpriteAnimation::FRAMES_PER_SECOND).max(0.0),
            loops: model.read(found, SpriteAnimation::LOOPS),
        })
    }

    /// How many steps ahead an image is, given the first of its dense values.
    pub fn steps_ahead(values: &DenseValues, image: SlotId) -> i64 {
        let frame = values.get(image.at(offset::FRAME));
        if frame.is_finite() { frame.floor() as i64 } else { 0 }
    }

    pub fn is_over(&self, step: i64) -> bool {
        !self.loops && step >= self.frames.len() as i64
    }

    /// The number in the sheet of the frame that a step shows.
    pub fn frame(&self, step: i64) -> i64 {
        let count = self.frames.len() as i64;
        let at = if self.loops { step.rem_euclid(count) } else { step.clamp(0, count - 1) };
        self.frames[at as usize] as i64
    }
}

/// All that decides an image's frame but its dense values, so that a new frame needs no other property.
pub(crate) struct SheetFrames {
    sheet: footlight_display::Bitmap,
    columns: u32,
    rows: u32,
    clip: Option<SpriteClip>,
}

impl SheetFrames {
    /// The frames of an image whose source, which has the pixels `sheet`, is a `SpriteSheet`.
    pub fn of(model: &Model, image: ObjectId, sheet: &footlight_display::Bitmap) -> Option<Self> {
        let is_playing = !model.read_text(image, Image::ANIMATION).is_empty();
        let clip = is_playing.then(|| SpriteClip::of(model, image)).flatten();
        if is_playing && clip.is_none() {
            warn_of_missing_animation(model, image);
        }
        let source = sheet_of(model, image)?;
        let count = |property, side: u32| (model.read::<i32>(source, property).max(1) as u32).min(side);
        Some(Self {
            sheet: sheet.clone(),
            columns: count(SpriteSheet::COLUMNS, sheet.width()),
            rows: count(SpriteSheet::ROWS, sheet.height()),
            clip,
        })
    }

    /// The frame that is shown now, given the first of the image's dense values.
    pub fn current(&self, values: &DenseValues, image: SlotId) -> Option<footlight_display::Bitmap> {
        let mut number = SpriteClip::steps_ahead(values, image);
        if let Some(clip) = &self.clip {
            let played = values.get_or(image.at(offset::PLAYED_STEPS), 0.0) as i64;
            number = clip.frame(played.saturating_add(number));
        }
        let cell = number.rem_euclid(i64::from(self.columns * self.rows)) as u32;
        let width = self.sheet.width() / self.columns;
        let height = self.sheet.height() / self.rows;
        self.sheet.part([cell % self.columns * width, cell / self.columns * height], [width, height])
    }
}

fn sheet_of(model: &Model, image: ObjectId) -> Option<ObjectId> {
    model.read_objects(image, Image::SOURCE).find(|&source| model.store[source].ty == SpriteSheet::ID)
}

fn animations_for(model: &Model, image: ObjectId) -> impl Iterator<Item = ObjectId> {
    sheet_of(model, image).into_iter().flat_map(|sheet| model.read_objects(sheet, SpriteSheet::ANIMATIONS))
}

fn warn_of_missing_animation(model: &Model, image: ObjectId) {
    let label = model.read_text(image, Image::ANIMATION);
    let labels = animations_for(model, image).map(|other| model.read_text(other, SpriteAnimation::LABEL));
    let near = nearest(label, labels).filter(|&near| near != label);
    let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
    let message = format!("the image's source has no frames for the animation `{label}`{hint}");
    model.warn_of(image, label, &Problem::new(Code::MissingResource, message));
}
