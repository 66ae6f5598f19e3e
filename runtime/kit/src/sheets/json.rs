//! The JSON sheets that Aseprite and TexturePacker export, as a hash or as an array.

use std::collections::BTreeMap;

use footlight::custom::{ImageSheet, ReadImage, SheetAnimation, SheetSlice, SliceKey};
use footlight::{Bitmap, Color, Error, Point, Rect, Result};
use footlight_markup::Source;
use serde::Deserialize;

use super::check_size;
use super::tags::{Direction, Tag};

/// TexturePacker gives its frames no duration.
const DEFAULT_MILLIS: f64 = 100.0;

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    frames: serde_json::Value,
    /// In place of `frames`, as TexturePacker writes for Phaser.
    #[serde(default)]
    textures: Vec<Texture>,
    #[serde(default)]
    meta: Meta,
    /// The names of each animation's frames, as TexturePacker writes them for PixiJS.
    #[serde(default)]
    animations: BTreeMap<String, Vec<String>>,
}

/// An image, and the frames that are in it.
#[derive(Deserialize)]
struct Texture {
    image: String,
    frames: serde_json::Value,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    #[serde(default)]
    frame_tags: Vec<FrameTag>,
    #[serde(default)]
    slices: Vec<Slice>,
}

#[derive(Deserialize)]
struct FrameTag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: String,
    /// A number in a string.
    #[serde(default)]
    repeat: serde_json::Value,
}

#[derive(Deserialize)]
struct Slice {
    name: String,
    keys: Vec<Key>,
}

#[derive(Deserialize)]
struct Key {
    frame: usize,
    bounds: Area,
    center: Option<Area>,
    pivot: Option<Pivot>,
}

#[derive(Clone, Copy, Deserialize)]
struct Pivot {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    #[serde(default)]
    filename: String,
    /// Where it is in the image, with the size that it has upright.
    frame: Area,
    /// Whether it lies in the image turned a quarter clockwise.
    #[serde(default)]
    rotated: bool,
    /// Where it is in the whole frame, from which clear edges were trimmed.
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    duration: Option<f64>,
    /// In shares of the whole frame. For PixiJS, TexturePacker calls it the anchor.
    pivot: Option<Pivot>,
    anchor: Option<Pivot>,
}

#[derive(Clone, Copy, Deserialize)]
struct Area {
    #[serde(default)]
    x: i32,
    #[serde(default)]
    y: i32,
    w: u16,
    h: u16,
}

impl Area {
    fn rect(self) -> Rect {
        Rect::new(self.x.into(), self.y.into(), self.w.into(), self.h.into())
    }
}

impl Frame {
    fn size(&self) -> (u32, u32) {
        let whole = self.source_size.unwrap_or(self.frame);
        (whole.w.into(), whole.h.into())
    }

    /// In pixels.
    fn pivot(&self) -> Option<Point> {
        let (width, height) = self.size();
        self.pivot.or(self.anchor).map(|it| Point::new(it.x * f64::from(width), it.y * f64::from(height)))
    }

    /// Copies it out of the image, upright and untrimmed.
    fn unpack(&self, image: &Bitmap) -> Result<Bitmap> {
        let Area { x, y, w, h } = self.frame;
        let [left, top, packed_width, packed_height]: [i64; 4] = [x.into(), y.into(), w.into(), h.into()];
        let (across, down) = if self.rotated { (packed_height, packed_width) } else { (packed_width, packed_height) };
        if left < 0 || top < 0 || left + across > image.width().into() || top + down > image.height().into() {
            return Err(Error::new(format!("the frame `{}` lies outside the image", self.filename)));
        }
        let trim = self.sprite_source_size.filter(|_| self.source_size.is_some());
        let (trim_x, trim_y) = trim.map_or((0, 0), |it| (i64::from(it.x), i64::from(it.y)));
        let pixel = |x: i64, y: i64| {
            if !(0..packed_width).contains(&x) || !(0..packed_height).contains(&y) {
                return None;
            }
            let (x, y) = if self.rotated { (packed_height - 1 - y, x) } else { (x, y) };
            image.pixel((left + x) as u32, (top + y) as u32)
        };
        let (width, height) = self.size();
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (i64::from(x), i64::from(y))));
        let colors = places.map(|(x, y)| pixel(x - trim_x, y - trim_y).unwrap_or(Color::TRANSPARENT));
        Bitmap::from_rgba(width, height, colors.flat_map(|it| [it.r, it.g, it.b, it.a]).collect())
    }

    /// Its name with no ending such as `.png`.
    fn stem(&self) -> &str {
        self.filename.rsplit_once('.').map_or(&self.filename, |(stem, _)| stem)
    }
}

impl Slice {
    fn into_sheet_slice(self) -> SheetSlice {
        let key = |own: &Key| {
            let mut key = SliceKey::new(own.frame, own.bounds.rect());
            key.center = own.center.map(Area::rect);
            key.pivot = own.pivot.map(|it| Point::new(it.x, it.y));
            key
        };
        SheetSlice::new(self.name, self.keys.iter().map(key).collect())
    }
}

impl FrameTag {
    fn into_tag(self) -> Result<Tag> {
        let direction = match self.direction.as_str() {
            "" | "forward" => Direction::Forward,
            "reverse" => Direction::Reverse,
            "pingpong" => Direction::PingPong,
            "pingpong_reverse" => Direction::PingPongReverse,
            other => return Err(Error::new(format!("the direction `{other:.40}` is unknown"))),
        };
        let repeats = self.repeat.to_string().trim_matches('"').parse().unwrap_or(0);
        Ok(Tag { name: self.name, first: self.from, last: self.to, direction, repeats })
    }
}

fn frames_of(list: serde_json::Value) -> serde_json::Result<Vec<Frame>> {
    let serde_json::Value::Object(by_name) = list else { return serde_json::from_value(list) };
    by_name.into_iter().map(|(filename, frame)| Ok(Frame { filename, ..serde_json::from_value(frame)? })).collect()
}

/// `run_01.png` and `run_02.png` make the animation `run`, and each is an animation of one frame by its own name.
fn animations_by_name(frames: &[Frame], durations: &[f64]) -> Vec<SheetAnimation> {
    let mut numbered = BTreeMap::<_, Vec<_>>::new();
    for (index, frame) in frames.iter().enumerate() {
        let prefix = frame.stem().trim_end_matches(|it: char| it.is_ascii_digit());
        if let Ok(number) = frame.stem()[prefix.len()..].parse::<u64>() {
            numbered.entry(prefix.trim_end_matches(['_', '-', ' ', '/'])).or_default().push((number, index));
        }
    }
    let singles = frames.iter().enumerate().map(|(index, frame)| (frame.stem(), vec![(0, index)]));
    let animation = |(label, mut members): (&str, Vec<(u64, usize)>)| {
        members.sort_unstable();
        let frames = members.into_iter().map(|(_, index)| (index, durations[index])).collect();
        SheetAnimation::new(label.to_owned(), frames, true)
    };
    numbered.into_iter().chain(singles).filter(|(label, _)| !label.is_empty()).map(animation).collect()
}

/// Some versions of Aseprite give an image's whole path on the author's disk. Such an image is looked for beside the sheet.
fn from_sheet(image: &str) -> &str {
    let is_absolute = image.starts_with(['/', '\\']) || image.contains(':');
    if is_absolute { image.rsplit(['/', '\\']).next().unwrap_or(image) } else { image }
}

pub(super) fn decode(bytes: &[u8], read_image: ReadImage<'_>) -> Result<ImageSheet> {
    let not_a_sheet = |error| Error::new(format!("it is not a sprite sheet from Aseprite or TexturePacker: {error}"));
    let file: File = serde_json::from_str(Source::decode("", bytes).text()).map_err(not_a_sheet)?;
    let mut textures = file.textures;
    match file.meta.image {
        Some(image) if textures.is_empty() => textures.push(Texture { image, frames: file.frames }),
        None if textures.is_empty() => {
            return Err(Error::new("it is not a sprite sheet from Aseprite or TexturePacker: it names no image"));
        }
        _ => {}
    }
    let mut frames = Vec::new();
    let mut pages = Vec::new();
    for texture in textures {
        let first = frames.len();
        frames.extend(frames_of(texture.frames).map_err(not_a_sheet)?);
        pages.push((texture.image, first..frames.len()));
    }
    check_size(frames.iter().map(Frame::size))?;
    let mut bitmaps = Vec::new();
    for (name, own) in pages {
        let image = read_image(from_sheet(&name))?;
        for frame in &frames[own] {
            bitmaps.push(frame.unpack(&image)?);
        }
    }
    let durations: Vec<_> = frames.iter().map(|frame| frame.duration.unwrap_or(DEFAULT_MILLIS) / 1000.0).collect();

    let mut animations = Vec::new();
    for tag in file.meta.frame_tags {
        animations.push(tag.into_tag()?.animation(&durations)?);
    }
    let indices: BTreeMap<_, _> = frames.iter().enumerate().map(|(index, frame)| (&frame.filename, index)).collect();
    for (label, names) in file.animations {
        let step = |name| match indices.get(name) {
            Some(&index) => Ok((index, durations[index])),
            None => {
                Err(Error::new(format!("the animation `{label}` has the frame `{name}`, which the sheet does not")))
            }
        };
        let frames = names.iter().map(step).collect::<Result<_>>()?;
        animations.push(SheetAnimation::new(label, frames, true));
    }
    animations.extend(animations_by_name(&frames, &durations));

    let slices = file.meta.slices.into_iter().map(Slice::into_sheet_slice).collect();
    let mut sheet = ImageSheet::new(bitmaps, animations, slices);
    sheet.pivots = frames.iter().map(Frame::pivot).collect();
    Ok(sheet)
}
