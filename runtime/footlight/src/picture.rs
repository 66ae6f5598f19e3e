//! A frame's pixels.

use std::fmt;
use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::{Color, Error, Result};

/// The pixels of a frame, from [`Headless::picture`](crate::Headless::picture).
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Picture {
    pub(crate) fn from_premultiplied([width, height]: [u32; 2], mut rgba: Vec<u8>) -> Self {
        for [red, green, blue, alpha] in rgba.as_chunks_mut().0 {
            let alpha = u32::from(*alpha);
            if (1..255).contains(&alpha) {
                for channel in [red, green, blue] {
                    *channel = ((u32::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
                }
            }
        }
        Self { width, height, rgba }
    }

    /// Its width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The colour of a pixel.
    ///
    /// # Panics
    ///
    /// If the pixel is outside the picture.
    #[track_caller]
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        assert!(x < self.width && y < self.height, "{x},{y} is outside a {}x{} picture", self.width, self.height);
        let [red, green, blue, alpha] = self.rgba.as_chunks().0[y as usize * self.width as usize + x as usize];
        Color::argb(alpha, red, green, blue)
    }

    /// Its rows from the top, as RGBA bytes with straight alpha.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// Writes it to a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let mut png = Vec::new();
        PngEncoder::new(&mut png)
            .write_image(&self.rgba, self.width, self.height, ExtendedColorType::Rgba8)
            .map_err(Error::new)?;
        std::fs::write(path, png).map_err(|error| Error::new(format!("cannot write `{}`: {error}", path.display())))
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("width", &self.width).field("height", &self.height).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translucent_pixels_get_straight_alpha() {
        let picture = Picture::from_premultiplied([2, 1], vec![0, 0, 0, 0, 128, 64, 0, 128]);
        assert_eq!(
            [picture.pixel(0, 0), picture.pixel(1, 0)],
            [Color::argb(0, 0, 0, 0), Color::argb(128, 255, 128, 0)]
        );
    }
}
