//! How a picture differs from its reference.

use footlight::Picture;
use image::{Rgba, RgbaImage};

use super::case::Case;

const MAGENTA: [u8; 4] = [255, 0, 255, 255];

/// The most that a channel differs by. Colour counts for as much as it shows.
fn distance(a: [u8; 4], b: [u8; 4]) -> u8 {
    let shown = |pixel: [u8; 4], channel: usize| (u16::from(pixel[channel]) * u16::from(pixel[3]) / 255) as u8;
    (0..3).map(|channel| shown(a, channel).abs_diff(shown(b, channel))).fold(a[3].abs_diff(b[3]), u8::max)
}

/// Says how they differ, if that is by more than the test allows.
pub fn difference(expected: &RgbaImage, actual: &Picture, case: &Case) -> Option<String> {
    let (width, height) = expected.dimensions();
    if (actual.width(), actual.height()) != (width, height) {
        return Some(format!("the picture is {}x{}, not {width}x{height}", actual.width(), actual.height()));
    }
    let distances = expected.pixels().zip(actual.rgba().as_chunks().0).map(|(a, b)| distance(a.0, *b));
    let beyond = distances.filter(|&distance| distance > case.tolerance);
    let (count, worst) = beyond.fold((0, 0), |(count, worst), distance| (count + 1, distance.max(worst)));
    let pixels = if count == 1 { "pixel differs" } else { "pixels differ" };
    (count > case.strays).then(|| format!("{count} {pixels} by up to {worst} levels"))
}

/// The reference, the picture, and the pixels that differ in magenta over a faint copy, side by side.
pub fn strip(expected: &RgbaImage, actual: &Picture, tolerance: u8) -> RgbaImage {
    let width = expected.width().max(actual.width());
    let height = expected.height().max(actual.height());
    let pixels = actual.rgba().as_chunks::<4>().0;
    RgbaImage::from_fn(3 * width, height, |x, y| {
        let panel = x / width;
        let x = x % width;
        let wanted = expected.get_pixel_checked(x, y).map(|pixel| pixel.0);
        let drawn = (x < actual.width() && y < actual.height()).then(|| pixels[(y * actual.width() + x) as usize]);
        Rgba(match (panel, wanted, drawn) {
            (0, pixel, _) | (1, _, pixel) => pixel.unwrap_or_default(),
            (_, Some(a), Some(b)) if distance(a, b) <= tolerance => {
                let faint = a[0] / 16 + a[1] / 8 + a[2] / 16;
                [faint, faint, faint, 255]
            }
            _ => MAGENTA,
        })
    })
}
