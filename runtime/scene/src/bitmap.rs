//! Decoded images, with the smaller copies and tiles that drawing needs.

use std::fmt;
use std::io::Cursor;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use footlight_markup::{Code, Color};
use rustc_hash::FxHashMap;

use crate::display_list::MAX_BITMAP_SIDE;
use crate::visual::Bounds;
use crate::{Error, Result};

/// The longest side of an image or a target.
pub const MAX_IMAGE_SIDE: u32 = 16_384;

/// Decoded pixels. Clones share them, and are equal to each other.
#[derive(Clone)]
pub struct Bitmap(Arc<Pixels>);

struct Pixels {
    id: u64,
    width: u32,
    height: u32,
    premultiplied: Vec<u8>,
    /// Copies at half the size, half the width and half the height.
    halves: [OnceLock<Bitmap>; 3],
    tiles: OnceLock<Vec<Tile>>,
    parts: Mutex<Parts>,
}

/// The rectangles that have been cut from a bitmap.
#[derive(Default)]
struct Parts {
    /// By corner and size.
    cut: FxHashMap<[[u32; 2]; 2], Bitmap>,
    bytes: usize,
}

/// A part of a bitmap that is too large for the renderer.
pub(crate) struct Tile {
    pub bitmap: Bitmap,
    /// The pixels that it holds: its own, and one more to each side so that it joins its neighbours smoothly.
    pub held: Bounds,
    pub own: Bounds,
}

impl Bitmap {
    /// From rows of RGBA bytes with straight alpha.
    pub fn from_rgba(width: u32, height: u32, mut rgba: Vec<u8>) -> Result<Self> {
        check_size(width, height)?;
        if rgba.len() != width as usize * height as usize * 4 {
            return Err(Error::new(format!("{} bytes are not {width}x{height} RGBA pixels", rgba.len())));
        }
        for [r, g, b, a] in rgba.as_chunks_mut().0 {
            for channel in [r, g, b] {
                *channel = ((u16::from(*channel) * u16::from(*a) + 127) / 255) as u8;
            }
        }
        Ok(Self::premultiplied(width, height, rgba))
    }

    pub(crate) fn premultiplied(width: u32, height: u32, premultiplied: Vec<u8>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let (halves, tiles, parts) = Default::default();
        Self(Arc::new(Pixels { id, width, height, premultiplied, halves, tiles, parts }))
    }

    /// Its width in pixels.
    #[inline]
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// Its height in pixels.
    #[inline]
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// The colour of a pixel, unless it is outside. A translucent one may be off by rounding.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        (x < self.width() && y < self.height()).then(|| straight(self.texel(x, y)))
    }

    /// As much of a rectangle as is inside. It is a bitmap of its own, so no filter can reach what lay around it.
    pub(crate) fn part(&self, [x, y]: [u32; 2], size: [u32; 2]) -> Option<Self> {
        let [width, height] = [size[0].min(self.width().checked_sub(x)?), size[1].min(self.height().checked_sub(y)?)];
        if width == 0 || height == 0 {
            return None;
        } else if [width, height] == [self.width(), self.height()] {
            return Some(self.clone());
        }
        let (key, mut parts) = ([[x, y], [width, height]], self.0.parts.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some(part) = parts.cut.get(&key) {
            return Some(part.clone());
        }
        // Every frame of a sheet fits, but not every place that a scrolling rectangle has been.
        if parts.bytes > 2 * self.0.premultiplied.len() {
            *parts = Parts::default();
        }
        let rows = self.0.premultiplied.chunks(self.width() as usize * 4).skip(y as usize).take(height as usize);
        let pixels = rows.map(|row| &row[x as usize * 4..][..width as usize * 4]).collect::<Vec<_>>().concat();
        parts.bytes += pixels.len();
        Some(parts.cut.entry(key).or_insert(Self::premultiplied(width, height, pixels)).clone())
    }

    fn texel(&self, x: u32, y: u32) -> [u8; 4] {
        self.0.premultiplied.as_chunks().0[y as usize * self.width() as usize + x as usize]
    }

    /// The largest copy that bilinear sampling can shrink to `size` pixels without skipping any of its own.
    #[inline]
    pub(crate) fn level_for(&self, size: [f32; 2]) -> &Self {
        let mut level = self;
        loop {
            let (width, height) = (level.width(), level.height());
            let (x, y) = (width as f32 / size[0], height as f32 / size[1]);
            if !(x > 2.0 && width > 1 || y > 2.0 && height > 1) {
                return level;
            }
            // A side that is not being shrunk keeps its detail.
            let (slot, width, height) = match (x > 1.0, y > 1.0) {
                (true, true) => (0, width.div_ceil(2), height.div_ceil(2)),
                (true, false) => (1, width.div_ceil(2), height),
                (false, _) => (2, width, height.div_ceil(2)),
            };
            level = level.0.halves[slot].get_or_init(|| level.resized(width, height));
        }
    }

    fn resized(&self, width: u32, height: u32) -> Self {
        // The filter treats each channel alike, which is right for premultiplied pixels.
        let image =
            image::ImageBuffer::<image::Rgba<u8>, _>::from_raw(self.width(), self.height(), &self.0.premultiplied[..]);
        let smaller =
            image.map(|image| image::imageops::resize(&image, width, height, image::imageops::FilterType::Triangle));
        smaller.map_or_else(|| self.clone(), |image| Self::premultiplied(width, height, image.into_raw()))
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        let spans = |side: u32| {
            let step = MAX_BITMAP_SIDE - 2;
            (0..side)
                .step_by(step as usize)
                .map(move |at| (at..(at + step).min(side), at.saturating_sub(1)..(at + step + 1).min(side)))
        };
        let bounds = |x: &std::ops::Range<u32>, y: &std::ops::Range<u32>| {
            Bounds::new(x.start as f32, y.start as f32, x.end as f32, y.end as f32)
        };
        self.0.tiles.get_or_init(|| {
            let cells =
                spans(self.height()).flat_map(|row| spans(self.width()).map(move |column| (column, row.clone())));
            let tiles = cells.map(|((own_x, held_x), (own_y, held_y))| {
                let pixels = held_y.clone().flat_map(|y| held_x.clone().flat_map(move |x| self.texel(x, y))).collect();
                let bitmap = Self::premultiplied(held_x.len() as u32, held_y.len() as u32, pixels);
                // The outermost tiles own the smoothed edge of what they paint too.
                let mut own = bounds(&own_x, &own_y);
                let grow = |edge: &mut f32, is_outer: bool, by: f32| *edge += if is_outer { by } else { 0.0 };
                grow(&mut own.x0, own_x.start == 0, -1e4);
                grow(&mut own.y0, own_y.start == 0, -1e4);
                grow(&mut own.x1, own_x.end == self.width(), 1e4);
                grow(&mut own.y1, own_y.end == self.height(), 1e4);
                Tile { bitmap, held: bounds(&held_x, &held_y), own }
            });
            tiles.collect()
        })
    }
}

impl PartialEq for Bitmap {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitmap({}x{})", self.width(), self.height())
    }
}

pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
    let fits = [width, height].iter().all(|side| (1..=MAX_IMAGE_SIDE).contains(side));
    let error = || Error::new(format!("a bitmap's sides must be from 1 to {MAX_IMAGE_SIDE}, not {width}x{height}"));
    fits.then_some(()).ok_or_else(error)
}

/// The colour of premultiplied RGBA bytes.
pub(crate) fn straight([r, g, b, a]: [u8; 4]) -> Color {
    let undo = |channel: u8| ((u16::from(channel) * 255 + u16::from(a) / 2) / u16::from(a).max(1)).min(255) as u8;
    Color::argb(a, undo(r), undo(g), undo(b))
}

/// A bitmap of the premultiplied RGBA bytes that a renderer has read back.
pub fn rendered_bitmap([width, height]: [u32; 2], pixels: Vec<u8>) -> Result<Bitmap> {
    check_size(width, height)?;
    let is_whole = pixels.len() == width as usize * height as usize * 4;
    is_whole.then(|| Bitmap::premultiplied(width, height, pixels)).ok_or_else(|| Error::new("nothing was rendered"))
}

/// A number that no other bitmap has had.
pub fn bitmap_id(bitmap: &Bitmap) -> u64 {
    bitmap.0.id
}

/// A bitmap's rows of premultiplied RGBA bytes.
pub fn bitmap_pixels(bitmap: &Bitmap) -> &[u8] {
    &bitmap.0.premultiplied
}

/// Decodes a PNG, JPEG, GIF or BMP, told by its content.
pub(crate) fn decode(bytes: &[u8]) -> Result<Bitmap, (Code, String)> {
    let unusable = |error: &dyn fmt::Display| (Code::MissingAsset, error.to_string());
    let open = || image::ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| unusable(&error));
    if open()?.format().is_none() {
        return Err(unusable(&"it is not a PNG, JPEG, GIF or BMP image"));
    }
    let (width, height) = open()?.into_dimensions().map_err(|error| unusable(&error))?;
    if width.max(height) > MAX_IMAGE_SIDE {
        return Err((
            Code::Limit,
            format!("it is {width}x{height}, and an image is at most {MAX_IMAGE_SIDE} pixels a side"),
        ));
    }
    let mut reader = open()?;
    reader.no_limits();
    let pixels = reader.decode().map_err(|error| unusable(&error))?.into_rgba8();
    Bitmap::from_rgba(pixels.width(), pixels.height(), pixels.into_raw()).map_err(|error| unusable(&error))
}
