//! Decoded images, with the smaller copies and tiles that drawing needs.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use rustc_hash::FxHashMap;

use crate::{Bounds, MAX_BITMAP_SIDE};

/// Decoded pixels. Clones share them, and are equal to each other.
#[derive(Clone)]
pub struct Bitmap(Arc<Pixels>);

/// A bitmap, for as long as something else has it.
#[derive(Debug)]
pub struct WeakBitmap(Weak<Pixels>);

impl WeakBitmap {
    /// The bitmap, unless it has been dropped.
    pub fn upgrade(&self) -> Option<Bitmap> {
        self.0.upgrade().map(Bitmap)
    }
}

struct Pixels {
    id: u64,
    width: u32,
    height: u32,
    premultiplied: Vec<u8>,
    is_captured: AtomicBool,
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
pub struct Tile {
    /// Its pixels.
    pub bitmap: Bitmap,
    /// The pixels that it holds: its own, and one more to each side so that it joins its neighbours smoothly.
    pub held: Bounds,
    /// The pixels that it draws.
    pub own: Bounds,
}

impl Bitmap {
    /// From rows of RGBA bytes with straight alpha, of which there must be enough.
    pub fn straight(width: u32, height: u32, mut rgba: Vec<u8>) -> Self {
        for [r, g, b, a] in rgba.as_chunks_mut().0 {
            for channel in [r, g, b] {
                *channel = ((u16::from(*channel) * u16::from(*a) + 127) / 255) as u8;
            }
        }
        Self::premultiplied(width, height, rgba)
    }

    /// From rows of premultiplied RGBA bytes, of which there must be enough.
    pub fn premultiplied(width: u32, height: u32, premultiplied: Vec<u8>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let (is_captured, halves, tiles, parts) = Default::default();
        Self(Arc::new(Pixels { id, width, height, premultiplied, is_captured, halves, tiles, parts }))
    }

    /// One whose pixels only a renderer has, once it has captured a view in it. It can only be drawn whole.
    pub fn off_screen(width: u32, height: u32) -> Self {
        Self::premultiplied(width, height, Vec::new())
    }

    /// Whether it was made by [`off_screen`](Self::off_screen).
    pub fn is_off_screen(&self) -> bool {
        self.0.premultiplied.is_empty()
    }

    /// Whether a renderer has the pixels of an off-screen bitmap.
    pub fn is_captured(&self) -> bool {
        self.0.is_captured.load(Ordering::Relaxed)
    }

    /// For a renderer to say that it has gained or lost them.
    pub fn set_captured(&self, is_captured: bool) {
        self.0.is_captured.store(is_captured, Ordering::Relaxed);
    }

    /// A handle that does not keep it.
    pub fn downgrade(&self) -> WeakBitmap {
        WeakBitmap(Arc::downgrade(&self.0))
    }

    /// Whether it, or a part that was cut from it, has another handle.
    pub fn is_shared(&self) -> bool {
        let parts = self.0.parts.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::strong_count(&self.0) > 1 || parts.cut.values().any(Self::is_shared)
    }

    /// A number that no other bitmap has had.
    #[inline]
    pub fn id(&self) -> u64 {
        self.0.id
    }

    /// Its rows of premultiplied RGBA bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.0.premultiplied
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

    /// As much of a rectangle as is inside. It is a bitmap of its own, so no filter can reach what lay around it.
    pub fn part(&self, [x, y]: [u32; 2], size: [u32; 2]) -> Option<Self> {
        let [width, height] = [size[0].min(self.width().checked_sub(x)?), size[1].min(self.height().checked_sub(y)?)];
        if width == 0 || height == 0 {
            return None;
        } else if [width, height] == [self.width(), self.height()] {
            return Some(self.clone());
        }
        let key = [[x, y], [width, height]];
        let mut parts = self.0.parts.lock().unwrap_or_else(PoisonError::into_inner);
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

    /// The premultiplied RGBA bytes of a pixel that is inside.
    pub fn texel(&self, x: u32, y: u32) -> [u8; 4] {
        self.0.premultiplied.as_chunks().0[y as usize * self.width() as usize + x as usize]
    }

    /// The largest copy that bilinear sampling can shrink to `size` pixels without skipping any of its own.
    #[inline]
    pub fn level_for(&self, size: [f32; 2]) -> &Self {
        let mut level = self;
        loop {
            let width = level.width();
            let height = level.height();
            let x = width as f32 / size[0];
            let y = height as f32 / size[1];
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

    /// It in parts that the renderer can hold.
    pub fn tiles(&self) -> &[Tile] {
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
