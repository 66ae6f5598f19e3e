//! Cuts glyphs from a font's pages, whichever channels hold them.

use std::collections::BTreeMap;

use image::{Rgba, RgbaImage};

use super::{Character, MAX_SIZE};
use crate::model::decode_pixels;

pub(super) struct Page {
    pixels: RgbaImage,
    /// Whether it has no alpha, and shows light glyphs on black.
    is_greyscale: bool,
}

impl Page {
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let pixels = decode_pixels(bytes).map_err(|(_, why)| why)?;
        let is_opaque_grey = pixels.pixels().all(|&Rgba([r, g, b, a])| r == g && g == b && a == u8::MAX);
        let levels = || pixels.pixels().map(|pixel| pixel[0]);
        let is_greyscale = is_opaque_grey && levels().any(|it| it == 0) && levels().any(|it| it > 0);
        Ok(Self { pixels, is_greyscale })
    }

    pub fn area(&self) -> u64 {
        u64::from(self.pixels.width()) * u64::from(self.pixels.height())
    }
}

/// A character's pixels, or `None` if it has none. An error says what is wrong with the character.
pub(super) fn cut(
    character: &Character,
    pages: &BTreeMap<i32, Page>,
    is_packed: bool,
) -> Result<Option<RgbaImage>, String> {
    if character.size.iter().any(|&side| side <= 0) {
        return Ok(None);
    } else if character.size.iter().any(|&side| side > MAX_SIZE) {
        return Err(format!("is over the limit of {MAX_SIZE} pixels a side"));
    }
    let page = pages.get(&character.page);
    let page = page.ok_or_else(|| format!("is on page {}, which the font does not have", character.page))?;
    let [left, top] = character.corner;
    if left >= page.pixels.width() as i32 || top >= page.pixels.height() as i32 {
        return Err("lies outside its page".to_owned());
    }
    let coverage_channel = match character.channels {
        1 if is_packed => Some(2),
        2 if is_packed => Some(1),
        4 if is_packed => Some(0),
        8 if is_packed => Some(3),
        _ => page.is_greyscale.then_some(0),
    };
    // Padding can reach a little way over a page's edge.
    let pixel = |x: u32, y: u32| page.pixels.get_pixel_checked(x.checked_add_signed(left)?, y.checked_add_signed(top)?);
    let [width, height] = character.size.map(i32::unsigned_abs);
    Ok(Some(RgbaImage::from_fn(width, height, |x, y| match (pixel(x, y), coverage_channel) {
        (None, _) => Rgba([0; 4]),
        (Some(pixel), Some(channel)) => Rgba([u8::MAX, u8::MAX, u8::MAX, pixel[channel]]),
        (Some(&pixel), None) => pixel,
    })))
}

/// Makes the glyphs white if only their alpha says anything, and says whether it did.
pub(super) fn whiten_if_plain(glyphs: &mut [Option<RgbaImage>]) -> bool {
    let visible = || glyphs.iter().flatten().flat_map(RgbaImage::pixels).filter(|pixel| pixel[3] > 0);
    // White and black letters, and those that have their coverage in every channel.
    let levels: [fn(u8) -> u8; 3] = [|_| u8::MAX, |_| 0, |alpha| alpha];
    let is_plain = levels.iter().any(|level| visible().all(|&Rgba([r, g, b, a])| [r, g, b] == [level(a); 3]));
    if is_plain {
        for pixel in glyphs.iter_mut().flatten().flat_map(RgbaImage::pixels_mut) {
            pixel.0[..3].fill(u8::MAX);
        }
    }
    is_plain
}
