//! Which frame an Image shows of a `SpriteSheet`, or of a file that has frames.

use std::rc::Rc;

use footlight_display::tracks::{DURATIONS, Flipbook, MAX_FRAMES};
use footlight_markup::time::{TICKS_PER_SECOND, ticks};
use footlight_markup::{Code, Point, Thickness, nearest};

use super::{DenseValues, ImageSheet, Model, ObjectId, Problem, SheetAnimation, SliceKey, SlotId, Value, offset};
use crate::model::builtins::{Image, SpriteAnimation, SpriteSheet};

/// The longest that a file's frame shows, in seconds. It keeps the sum of them in range.
const MAX_FRAME_SECS: f64 = 86_400.0;

/// An animation with at least one frame.
#[derive(Clone, PartialEq)]
pub(crate) struct SpriteClip {
    frames: Rc<[f64]>,
    timing: Timing,
    pub loops: bool,
    /// Whether its image changes size as it plays.
    pub resizes: bool,
}

#[derive(Clone, PartialEq)]
enum Timing {
    PerSecond(f64),
    /// The tick at which each frame ends. They rise.
    Ends(Rc<[i64]>),
}

impl SpriteClip {
    /// Frame times are rounded to ticks, which must not hold a step back for a whole frame. So it runs this far ahead.
    pub const LEAD: i64 = 1;

    /// The animation that an image names, if its source has that. `file` is the sheet that its source is, if any.
    pub fn of(model: &Model, image: ObjectId, file: Option<&ImageSheet>) -> Option<Self> {
        let label = model.read_text(image, Image::ANIMATION);
        if let Some(file) = file {
            let animation = file.animations.iter().find(|it| it.label == label && !it.frames.is_empty())?;
            return Some(Self::of_file(file, animation, !model.read_text(image, Image::SLICE).is_empty()));
        }
        let found = animations_for(model, image).find(|&it| model.read_text(it, SpriteAnimation::LABEL) == label)?;
        let Value::Numbers(frames) = model.sparse(found, SpriteAnimation::FRAMES.id) else { return None };
        (!frames.is_empty()).then(|| Self {
            frames: frames.clone(),
            // A storyboard can take the speed out of its range.
            timing: Timing::PerSecond(model.read(found, SpriteAnimation::FRAMES_PER_SECOND).max(0.0)),
            loops: model.read(found, SpriteAnimation::LOOPS),
            resizes: false,
        })
    }

    fn of_file(file: &ImageSheet, animation: &SheetAnimation, is_sliced: bool) -> Self {
        let ends = animation.frames.iter().scan(0, |end, &(_, secs)| {
            *end += ticks(secs.clamp(0.0, MAX_FRAME_SECS)).max(1);
            Some(*end)
        });
        let size_of = |&(frame, _): &(usize, f64)| file.frames.get(frame).map(|it| (it.width(), it.height()));
        Self {
            frames: animation.frames.iter().map(|&(frame, _)| frame as f64).collect(),
            timing: Timing::Ends(ends.collect()),
            loops: animation.loops,
            resizes: is_sliced || animation.frames.windows(2).any(|pair| size_of(&pair[0]) != size_of(&pair[1])),
        }
    }

    /// How many frames have passed after some ticks.
    pub fn steps_at(&self, age: i64) -> i64 {
        let age = age + Self::LEAD;
        match &self.timing {
            Timing::PerSecond(rate) => (age as f64 * rate / TICKS_PER_SECOND as f64) as i64,
            Timing::Ends(ends) => {
                let length = ends[ends.len() - 1];
                age / length * ends.len() as i64 + ends.partition_point(|&end| end <= age % length) as i64
            }
        }
    }

    /// The age, in ticks, at which a step ends.
    pub fn end_of_step(&self, step: i64) -> i64 {
        match &self.timing {
            Timing::PerSecond(rate) => ((step as f64 + 1.0) * TICKS_PER_SECOND as f64 / rate).ceil() as i64,
            Timing::Ends(ends) => {
                let count = ends.len() as i64;
                step / count * ends[ends.len() - 1] + ends[(step % count) as usize]
            }
        }
    }

    /// The fewest steps, in whole loops, that take a whole number of ticks. Its timing then repeats exactly.
    fn exact_period(&self) -> Option<i64> {
        let count = self.frames.len();
        let Timing::PerSecond(rate) = self.timing else { return Some(count as i64) };
        let is_whole = |&steps: &usize| (steps as f64 * TICKS_PER_SECOND as f64 / rate).fract() == 0.0;
        (count..=MAX_FRAMES).step_by(count).find(is_whole).map(|steps| steps as i64)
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
#[derive(Clone, PartialEq)]
pub(crate) struct SheetFrames {
    source: FrameSource,
    clip: Option<SpriteClip>,
}

#[derive(Clone)]
enum FrameSource {
    Grid { sheet: footlight_display::Bitmap, columns: u32, rows: u32 },
    File { file: Rc<ImageSheet>, slice: Option<usize> },
}

impl PartialEq for FrameSource {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Grid { sheet, columns, rows }, Self::Grid { sheet: other, columns: across, rows: down }) => {
                (sheet, columns, rows) == (other, across, down)
            }
            (Self::File { file, slice }, Self::File { file: other, slice: other_slice }) => {
                Rc::ptr_eq(file, other) && slice == other_slice
            }
            _ => false,
        }
    }
}

impl SheetFrames {
    /// The frames of an image whose source is `file`, or is a `SpriteSheet` that has the pixels `sheet`.
    pub fn of(
        model: &Model,
        image: ObjectId,
        sheet: &footlight_display::Bitmap,
        file: Option<Rc<ImageSheet>>,
    ) -> Option<Self> {
        let is_playing = !model.read_text(image, Image::ANIMATION).is_empty();
        let clip = is_playing.then(|| SpriteClip::of(model, image, file.as_deref())).flatten();
        if is_playing && clip.is_none() {
            warn_of_missing_animation(model, image, file.as_deref());
        }
        let slice = find_slice(model, image, file.as_deref());
        if let Some(file) = file {
            return Some(Self { source: FrameSource::File { file, slice }, clip });
        }
        let source = sheet_of(model, image)?;
        let count = |property, side: u32| (model.read::<i32>(source, property).max(1) as u32).min(side);
        let columns = count(SpriteSheet::COLUMNS, sheet.width());
        let rows = count(SpriteSheet::ROWS, sheet.height());
        Some(Self { source: FrameSource::Grid { sheet: sheet.clone(), columns, rows }, clip })
    }

    /// The frames of an ImageBrush whose source is `file`.
    pub fn of_brush(model: &Model, brush: ObjectId, file: Option<Rc<ImageSheet>>) -> Option<Self> {
        let slice = find_slice(model, brush, file.as_deref());
        Some(Self { source: FrameSource::File { file: file?, slice }, clip: None })
    }

    /// The frame that is shown now, given the first of the image's dense values.
    #[inline]
    pub fn current(&self, values: &DenseValues, image: SlotId) -> Option<footlight_display::Bitmap> {
        self.frame(self.current_number(values, image))
    }

    #[inline]
    pub fn current_number(&self, values: &DenseValues, image: SlotId) -> i64 {
        let ahead = SpriteClip::steps_ahead(values, image);
        let Some(clip) = &self.clip else { return ahead };
        let played = values.get_or(image.at(offset::PLAYED_STEPS), 0.0) as i64;
        clip.frame(played.saturating_add(ahead))
    }

    /// The grid that the chosen slice has in a frame.
    pub fn nine_grid(&self, number: i64) -> Option<Thickness> {
        let FrameSource::File { file, slice } = &self.source else { return None };
        file.slices[(*slice)?].key_in(index_in(file, number))?.nine_grid()
    }

    /// The pivot of the chosen slice. With none chosen, it is the frame's own, or that of the first slice with one.
    pub fn pivot(&self, number: i64) -> Option<Point> {
        let FrameSource::File { file, slice } = &self.source else { return None };
        let index = index_in(file, number);
        if let Some(slice) = *slice {
            return file.slices[slice].key_in(index)?.pivot;
        }
        let in_frame =
            |key: &SliceKey| key.pivot.map(|pivot| Point::new(key.bounds.x + pivot.x, key.bounds.y + pivot.y));
        let own = file.pivots.get(index).copied().flatten();
        own.or_else(|| file.slices.iter().find_map(|slice| in_frame(slice.key_in(index)?)))
    }

    /// Whether an animation of the sheet's own changes the frame.
    pub fn is_playing(&self) -> bool {
        self.clip.is_some()
    }

    /// Its animation in the GPU's form, if that loops and has frames of one size.
    pub fn flipbook(&self) -> Option<Flipbook> {
        let clip = self.clip.as_ref().filter(|clip| clip.loops && !clip.resizes)?;
        let steps = clip.exact_period().filter(|&steps| steps <= MAX_FRAMES as i64)?;
        let start_of = |step: i64| if step == 0 { Some(0) } else { u32::try_from(clip.end_of_step(step - 1)).ok() };
        let frames = (0..steps).map(|step| Some((start_of(step)?, self.frame(clip.frame(step))?)));
        let duration = start_of(steps).filter(|duration| DURATIONS.contains(duration))?;
        Some(Flipbook { frames: frames.collect::<Option<_>>()?, duration })
    }

    /// Each frame, in order.
    pub fn all(&self) -> impl Iterator<Item = footlight_display::Bitmap> {
        let count = match &self.source {
            FrameSource::Grid { columns, rows, .. } => i64::from(columns * rows),
            FrameSource::File { file, .. } => file.frames.len() as i64,
        };
        (0..count).filter_map(|number| self.frame(number))
    }

    pub fn frame(&self, number: i64) -> Option<footlight_display::Bitmap> {
        match &self.source {
            FrameSource::Grid { sheet, columns, rows } => {
                let cell = number.rem_euclid(i64::from(columns * rows)) as u32;
                let width = sheet.width() / columns;
                let height = sheet.height() / rows;
                sheet.part([cell % columns * width, cell / columns * height], [width, height])
            }
            FrameSource::File { file, slice } => {
                let index = index_in(file, number);
                let frame = &file.frames[index].0;
                match slice.and_then(|slice| file.slices[slice].key_in(index)) {
                    Some(key) => super::crop(frame, key.bounds),
                    None => Some(frame.clone()),
                }
            }
        }
    }
}

fn index_in(file: &ImageSheet, number: i64) -> usize {
    number.rem_euclid(file.frames.len() as i64) as usize
}

fn sheet_of(model: &Model, image: ObjectId) -> Option<ObjectId> {
    model.read_objects(image, Image::SOURCE).find(|&source| model.store[source].ty == SpriteSheet::ID)
}

fn animations_for(model: &Model, image: ObjectId) -> impl Iterator<Item = ObjectId> {
    sheet_of(model, image).into_iter().flat_map(|sheet| model.read_objects(sheet, SpriteSheet::ANIMATIONS))
}

/// The index of the slice that an image names. One that its file lacks gets a warning.
fn find_slice(model: &Model, image: ObjectId, file: Option<&ImageSheet>) -> Option<usize> {
    let name = Some(model.read_text(image, Image::SLICE)).filter(|name| !name.is_empty())?;
    let names = || file.into_iter().flat_map(|file| &file.slices).map(|slice| slice.name.as_str());
    let found = names().position(|own| own == name);
    if found.is_none() {
        warn_of_missing(model, image, "slice", name, names());
    }
    found
}

fn warn_of_missing_animation(model: &Model, image: ObjectId, file: Option<&ImageSheet>) {
    let in_markup = animations_for(model, image).map(|other| model.read_text(other, SpriteAnimation::LABEL));
    let in_file = file.into_iter().flat_map(|file| &file.animations).map(|animation| animation.label.as_str());
    let label = model.read_text(image, Image::ANIMATION);
    warn_of_missing(model, image, "frames for the animation", label, in_markup.chain(in_file));
}

fn warn_of_missing<'a>(model: &Model, image: ObjectId, what: &str, name: &str, known: impl Iterator<Item = &'a str>) {
    let near = nearest(name, known).filter(|&near| near != name);
    let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
    let message = format!("the image's source has no {what} `{name}`{hint}");
    model.warn_of(image, name, &Problem::new(Code::MissingResource, message));
}
