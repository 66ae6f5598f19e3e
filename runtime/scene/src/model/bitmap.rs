//! Decoded images, as games see them.

use std::fmt;

use footlight_markup::Color;

use super::{Error, Result};

/// The longest side of an image or a target.
pub const MAX_IMAGE_SIDE: u32 = 16_384;

/// Decoded pixels. Clones share them, and are equal to each other.
#[derive(Clone, PartialEq)]
pub struct Bitmap(pub(crate) footlight_display::Bitmap);

impl Bitmap {
    /// From rows of RGBA bytes with straight alpha.
    pub fn from_rgba(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self> {
        check_size(width, height)?;
        if rgba.len() != width as usize * height as usize * 4 {
            return Err(Error::new(format!("{} bytes are not {width}x{height} RGBA pixels", rgba.len())));
        }
        Ok(Self(footlight_display::Bitmap::straight(width, height, rgba)))
    }

    /// Its width in pixels.
    pub fn width(&self) -> u32 {
        self.0.width()
    }

    /// Its height in pixels.
    pub fn height(&self) -> u32 {
        self.0.height()
    }

    /// The colour of a pixel, unless it is outside. A translucent one may be off by rounding.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        (x < self.width() && y < self.height()).then(|| straight(self.0.texel(x, y)))
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// As much of a bitmap as is in a rectangle, to whole pixels.
pub(crate) fn crop(
    bitmap: &footlight_display::Bitmap,
    rect: footlight_markup::Rect,
) -> Option<footlight_display::Bitmap> {
    let x = rect.x.round();
    let y = rect.y.round();
    let size = [rect.width.round() + x.min(0.0), rect.height.round() + y.min(0.0)];
    bitmap.part([x as u32, y as u32], size.map(|side| side as u32))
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
    is_whole
        .then(|| Bitmap(footlight_display::Bitmap::premultiplied(width, height, pixels)))
        .ok_or_else(|| Error::new("nothing was rendered"))
}
