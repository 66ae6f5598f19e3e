//! Aseprite's own files.

mod blend;
mod bytes;
mod file;
mod flatten;

use footlight::Result;
use footlight::custom::ImageSheet;

use self::file::Sprite;
use self::flatten::Flattener;
use super::check_size;

pub(super) fn decode(bytes: &[u8]) -> Result<ImageSheet> {
    let sprite = Sprite::parse(bytes)?;
    check_size(sprite.frames.iter().map(|_| (sprite.width.into(), sprite.height.into())))?;
    let durations: Vec<_> = sprite.frames.iter().map(|frame| f64::from(frame.millis) / 1000.0).collect();
    let animations = sprite.tags.iter().map(|tag| tag.animation(&durations)).collect::<Result<_>>()?;
    let flattener = Flattener::new(&sprite)?;
    let frames = sprite.frames.iter().map(|frame| flattener.flatten(frame)).collect::<Result<_>>()?;
    Ok(ImageSheet::new(frames, animations, sprite.slices))
}
