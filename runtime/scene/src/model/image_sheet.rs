//! Image files that have frames, animations and slices, and the decoders that extensions give for them.

use std::fmt;
use std::rc::Rc;

use footlight_markup::{Point, Rect, Thickness};

use super::{Bitmap, Result, VectorFiles, VectorImage};

/// What a file such as Aseprite's holds. An `Image` picks from it by `Frame`, `Animation` and `Slice`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ImageSheet {
    /// At least one.
    pub frames: Vec<Bitmap>,
    /// Of two with one label, the first is played.
    pub animations: Vec<SheetAnimation>,
    /// Named parts of the frames.
    pub slices: Vec<SheetSlice>,
    /// The pivot of each frame that has one of its own, in its pixels. It may be empty.
    pub pivots: Vec<Option<Point>>,
}

impl ImageSheet {
    /// A sheet of frames, animations and slices.
    pub fn new(frames: Vec<Bitmap>, animations: Vec<SheetAnimation>, slices: Vec<SheetSlice>) -> Self {
        Self { frames, animations, slices, pivots: Vec::new() }
    }
}

/// Frames of an [`ImageSheet`] that are shown in turn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SheetAnimation {
    /// What an image's `Animation` calls it.
    pub label: String,
    /// The index of each frame, and the seconds that it shows for.
    pub frames: Vec<(usize, f64)>,
    /// Whether it starts over, or stays on its last frame.
    pub loops: bool,
}

impl SheetAnimation {
    /// An animation of frames, each with its seconds.
    pub fn new(label: String, frames: Vec<(usize, f64)>, loops: bool) -> Self {
        Self { label, frames, loops }
    }
}

/// A named part of an [`ImageSheet`]'s frames.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SheetSlice {
    /// What an image's `Slice` calls it.
    pub name: String,
    /// In the order of their frames.
    pub keys: Vec<SliceKey>,
}

impl SheetSlice {
    /// A slice that is as each key says from that key's frame on.
    pub fn new(name: String, keys: Vec<SliceKey>) -> Self {
        Self { name, keys }
    }

    /// Before its first key, it is as that says.
    pub(crate) fn key_in(&self, frame: usize) -> Option<&SliceKey> {
        self.keys.iter().rfind(|key| key.frame <= frame).or(self.keys.first())
    }
}

/// Where a [`SheetSlice`] is, from one frame on.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SliceKey {
    /// The index of that frame.
    pub frame: usize,
    /// Its pixels.
    pub bounds: Rect,
    /// The middle of its nine-slice grid, from its own corner.
    pub center: Option<Rect>,
    /// The point that it is placed by, from its own corner.
    pub pivot: Option<Point>,
}

impl SliceKey {
    /// One with no centre and no pivot.
    pub fn new(frame: usize, bounds: Rect) -> Self {
        Self { frame, bounds, center: None, pivot: None }
    }

    /// The width of each side around its centre.
    pub(crate) fn nine_grid(&self) -> Option<Thickness> {
        let center = self.center?;
        Some(Thickness::new(
            center.x,
            center.y,
            self.bounds.width - center.right(),
            self.bounds.height - center.bottom(),
        ))
    }
}

/// Gives the bitmap of a file that a sheet names, by a path from the sheet's own folder.
pub type ReadImage<'a> = &'a dyn Fn(&str) -> Result<Bitmap>;

type DecodeSheet = dyn Fn(&[u8], ReadImage<'_>) -> Result<ImageSheet>;
type DecodeVector = dyn Fn(&[u8], &dyn VectorFiles) -> Result<VectorImage>;

#[derive(Clone)]
pub(crate) enum Decoder {
    Sheet(Rc<DecodeSheet>),
    Vector(Rc<DecodeVector>),
}

/// The decoder of the files whose names have some endings.
#[derive(Clone)]
pub(crate) struct ImageFormat {
    pub endings: &'static [&'static str],
    pub decoder: Decoder,
}

impl ImageFormat {
    pub fn reads(&self, path: &str) -> bool {
        let ending = path.trim_end().rsplit_once('.').map_or("", |(_, ending)| ending);
        self.endings.iter().any(|own| own.eq_ignore_ascii_case(ending))
    }
}

impl fmt::Debug for ImageFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.endings.fmt(f)
    }
}
