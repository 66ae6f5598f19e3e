//! Comparing pictures, and showing how they differ.

use std::path::Path;

use image::{Rgba, RgbaImage, imageops};

/// Adapters round colours and weigh texels a little differently. This is in levels of 255.
const ADAPTER_TOLERANCE: u8 = 6;

pub const WHITE: [u8; 3] = [255; 3];

fn distance(a: &[u8], b: &[u8]) -> u8 {
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0)
}

/// Asserts that a pixel has a colour, give or take one level.
#[track_caller]
pub fn assert_pixel(picture: &RgbaImage, [x, y]: [u32; 2], expected: [u8; 3]) {
    let actual = picture[(x, y)].0;
    assert!(distance(&actual, &expected) <= 1, "the pixel at {x},{y} is {actual:?}, not {expected:?}");
}

/// Where any pixel is off by more than `tolerance`, writes an expected / actual / difference strip and says so.
pub fn compare(name: &str, expected: &RgbaImage, actual: &RgbaImage, tolerance: u8) -> Result<(), String> {
    let (width, height) = expected.dimensions();
    if actual.dimensions() != (width, height) {
        return Err(format!("{name} is {:?}, not {width}x{height}", actual.dimensions()));
    }
    let distances = || expected.pixels().zip(actual.pixels()).map(|(a, b)| distance(&a.0, &b.0));
    let Some(worst) = distances().max().filter(|&worst| worst > tolerance) else { return Ok(()) };

    let mut strip = RgbaImage::from_pixel(3 * width, height, Rgba([0, 0, 0, 255]));
    imageops::replace(&mut strip, expected, 0, 0);
    imageops::replace(&mut strip, actual, width.into(), 0);
    let mut count = 0;
    for (at, _) in (0..).zip(distances()).filter(|&(_, distance)| distance > tolerance) {
        strip[(2 * width + at % width, at / width)] = Rgba([255, 0, 255, 255]);
        count += 1;
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    strip.save(&path).unwrap();
    Err(format!("{name}: {count} pixels differ by up to {worst}; see {}", path.display()))
}

#[track_caller]
pub fn assert_alike(name: &str, expected: &RgbaImage, actual: &RgbaImage, tolerance: u8) {
    assert!(expected.pixels().any(|pixel| pixel.0[..3] != WHITE), "{name} is blank");
    assert_eq!(compare(name, expected, actual, tolerance), Ok(()));
}

/// Compares a picture with the one in a file, or replaces that when blessing.
pub fn compare_with_file(path: &Path, actual: &RgbaImage) -> Result<(), String> {
    let name = path.file_stem().unwrap().to_string_lossy();
    let expected = image::open(path).map_err(|error| format!("{}: {error}", path.display()));
    let outcome = expected.and_then(|expected| compare(&name, &expected.into_rgba8(), actual, ADAPTER_TOLERANCE));
    if outcome.is_err() && crate::is_blessing() {
        return actual.save(path).map_err(|error| error.to_string());
    }
    outcome
}
