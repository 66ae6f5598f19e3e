//! Image files that have frames, animations and slices, and the decoders that extensions give for them.

use std::fmt;
use std::rc::Rc;

use footlight_markup::Rect;

use super::{Bitmap, Result};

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
}

impl ImageSheet {
    /// A sheet of frames, animations and slices.
    pub fn new(frames: Vec<Bitmap>, animations: Vec<SheetAnimation>, slices: Vec<SheetSlice>) -> Self {
        Self { frames, animations, slices }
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
    /// Its pixels, from each of some frames on, in order.
    pub keys: Vec<(usize, Rect)>,
}

impl SheetSlice {
    /// A slice that is at each rectangle from the frame with that index on.
    pub fn new(name: String, keys: Vec<(usize, Rect)>) -> Self {
        Self { name, keys }
    }

    /// Before its first key, it is where that says.
    pub(crate) fn bounds_in(&self, frame: usize) -> Option<Rect> {
        self.keys.iter().rfind(|key| key.0 <= frame).or(self.keys.first()).map(|key| key.1)
    }
}

/// Gives the bitmap of a file that a sheet names, by a path from the sheet's own folder.
pub type ReadImage<'a> = &'a dyn Fn(&str) -> Result<Bitmap>;

type Decode = dyn Fn(&[u8], ReadImage<'_>) -> Result<ImageSheet>;

/// The decoder of the files whose names have some endings.
#[derive(Clone)]
pub(crate) struct ImageFormat {
    pub endings: &'static [&'static str],
    pub decode: Rc<Decode>,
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
