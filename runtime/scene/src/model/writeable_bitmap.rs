//! Pixels that a game changes.

use std::cell::OnceCell;
use std::fmt;

use super::bitmap::{check_size, straight};

use footlight_markup::Color;

use super::{Bitmap, ImageSource, Result};

/// Pixels that a game changes. An image shows them as they were when it was last given them:
/// `cx.set(image, Image::SOURCE, &pixels)`. That costs nothing unless they have changed.
#[derive(Clone)]
pub struct WriteableBitmap {
    width: u32,
    height: u32,
    premultiplied: Vec<[u8; 4]>,
    /// A copy that is handed out until the next change, so that the renderer uploads it once.
    snapshot: OnceCell<Bitmap>,
}

impl WriteableBitmap {
    /// A transparent one.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        check_size(width, height)?;
        let premultiplied = vec![[0; 4]; width as usize * height as usize];
        Ok(Self { width, height, premultiplied, snapshot: OnceCell::new() })
    }

    /// Its width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The colour of a pixel, unless it is outside. A translucent one may be off by rounding.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        self.place(x, y).map(|at| straight(self.premultiplied[at]))
    }

    /// Replaces a pixel, unless it is outside.
    pub fn set_pixel(&mut self, x: u32, y: u32, color: Color) {
        if let Some(at) = self.place(x, y) {
            self.premultiplied[at] = premultiply(color);
            self.snapshot.take();
        }
    }

    /// Replaces every pixel.
    pub fn fill(&mut self, color: Color) {
        self.premultiplied.fill(premultiply(color));
        self.snapshot.take();
    }

    /// Blends a bitmap over it, with that one's top left corner at `x`, `y`.
    pub fn draw(&mut self, bitmap: &Bitmap, x: i32, y: i32) {
        let rows = bitmap.0.bytes().as_chunks::<4>().0.chunks(bitmap.width() as usize);
        let skipped = |at: i32| (at.max(0) as usize, at.min(0).unsigned_abs() as usize);
        let (left, cut_left) = skipped(x);
        let (top, cut_top) = skipped(y);
        for (own, row) in self.premultiplied.chunks_mut(self.width as usize).skip(top).zip(rows.skip(cut_top)) {
            for (under, over) in own.iter_mut().skip(left).zip(row.iter().skip(cut_left)) {
                *under = std::array::from_fn(|at| over[at].saturating_add(scale(under[at], 255 - over[3])));
            }
        }
        self.snapshot.take();
    }

    /// Its pixels as they are now. Until they change, this is the same bitmap each time.
    pub fn to_bitmap(&self) -> Bitmap {
        let copy = || {
            Bitmap(footlight_display::Bitmap::premultiplied(
                self.width,
                self.height,
                self.premultiplied.as_flattened().to_vec(),
            ))
        };
        self.snapshot.get_or_init(copy).clone()
    }

    fn place(&self, x: u32, y: u32) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y as usize * self.width as usize + x as usize)
    }
}

impl From<&Bitmap> for WriteableBitmap {
    fn from(bitmap: &Bitmap) -> Self {
        let premultiplied = bitmap.0.bytes().as_chunks().0.to_vec();
        Self { width: bitmap.width(), height: bitmap.height(), premultiplied, snapshot: bitmap.clone().into() }
    }
}

impl From<&WriteableBitmap> for ImageSource {
    fn from(pixels: &WriteableBitmap) -> Self {
        pixels.to_bitmap().into()
    }
}

impl fmt::Debug for WriteableBitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WriteableBitmap({}x{})", self.width, self.height)
    }
}

fn scale(channel: u8, share: u8) -> u8 {
    ((u16::from(channel) * u16::from(share) + 127) / 255) as u8
}

#[inline]
pub(crate) fn premultiply(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, 255].map(|channel| scale(channel, color.a))
}
