//! From an image file's bytes to upright pixels in sRGB.

use std::fmt::Display;
use std::io::Cursor;

use footlight_markup::Code;
use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout};

use super::{Bitmap, MAX_IMAGE_SIDE};

type Result<T> = std::result::Result<T, (Code, String)>;

/// The gamma that stands for sRGB, and how far from it the values that tools write are.
const SRGB_GAMMA: f64 = 1.0 / 2.2;
const GAMMA_TOLERANCE: f64 = 0.01;

/// Pixels as a file has them, and what it says of them.
struct Decoded {
    image: DynamicImage,
    icc_profile: Option<Vec<u8>>,
    gamma: Option<f64>,
    orientation: Option<Orientation>,
}

fn unusable(error: impl Display) -> (Code, String) {
    (Code::MissingAsset, error.to_string())
}

fn check_dimensions((width, height): (u32, u32)) -> Result<()> {
    if width.max(height) > MAX_IMAGE_SIDE {
        return Err((
            Code::Limit,
            format!("it is {width}x{height}, and an image is at most {MAX_IMAGE_SIDE} pixels a side"),
        ));
    }
    Ok(())
}

/// Decodes a PNG, JPEG, GIF, BMP or WebP, told by its content.
pub(crate) fn decode_bitmap(bytes: &[u8]) -> Result<Bitmap> {
    let pixels = decode_pixels(bytes)?;
    Bitmap::from_rgba(pixels.width(), pixels.height(), pixels.into_raw()).map_err(unusable)
}

/// As [`decode_bitmap`], with straight alpha.
pub(crate) fn decode_pixels(bytes: &[u8]) -> Result<RgbaImage> {
    let Decoded { mut image, icc_profile, gamma, orientation } = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => decode_png(bytes)?,
        Ok(format) => decode_other(bytes, format)?,
        Err(_) => return Err(unusable("it is not a PNG, JPEG, GIF, BMP or WebP image")),
    };
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    let pixels = match (icc_profile, gamma) {
        (Some(profile), _) => {
            let pixels = image.into_rgba8();
            // As in a browser, a profile that cannot be used is passed over.
            apply_profile(&pixels, &profile).unwrap_or(pixels)
        }
        (None, Some(gamma)) if gamma > 0.0 && (gamma - SRGB_GAMMA).abs() > GAMMA_TOLERANCE => apply_gamma(image, gamma),
        _ => image.into_rgba8(),
    };
    Ok(pixels)
}

fn decode_png(bytes: &[u8]) -> Result<Decoded> {
    let decoded = read(PngDecoder::with_limits(Cursor::new(bytes), limits()).map_err(unusable)?)?;
    let header = png::Decoder::new(Cursor::new(bytes)).read_info().ok();
    let gamma = header.and_then(|header| header.info().gamma());
    Ok(Decoded { gamma: gamma.map(|gamma| gamma.into_value().into()), ..decoded })
}

// An entry point that a site can leave out, by its name in the exporter's `parts.rs`.
#[inline(never)]
fn decode_other(bytes: &[u8], format: ImageFormat) -> Result<Decoded> {
    if format == ImageFormat::WebP {
        return decode_webp(bytes);
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits());
    read(reader.into_decoder().map_err(unusable)?)
}

/// The limit on an image's sides is the one that counts.
fn limits() -> image::Limits {
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(8 * u64::from(MAX_IMAGE_SIDE).pow(2));
    limits
}

fn read(mut decoder: impl ImageDecoder) -> Result<Decoded> {
    check_dimensions(decoder.dimensions())?;
    Ok(Decoded {
        icc_profile: decoder.icc_profile().ok().flatten(),
        gamma: None,
        orientation: decoder.orientation().ok(),
        image: DynamicImage::from_decoder(decoder).map_err(unusable)?,
    })
}

fn decode_webp(bytes: &[u8]) -> Result<Decoded> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(unusable)?;
    let (width, height) = decoder.dimensions();
    check_dimensions((width, height))?;
    let mut pixels = vec![0; decoder.output_buffer_size().unwrap_or(0)];
    decoder.read_image(&mut pixels).map_err(unusable)?;
    // No chunk is longer than its file.
    decoder.set_memory_limit(bytes.len());
    let image = if decoder.has_alpha() {
        RgbaImage::from_raw(width, height, pixels).map(DynamicImage::from)
    } else {
        RgbImage::from_raw(width, height, pixels).map(DynamicImage::from)
    };
    Ok(Decoded {
        image: image.ok_or_else(|| unusable("it has too few pixels"))?,
        icc_profile: decoder.icc_profile().ok().flatten(),
        gamma: None,
        orientation: decoder.exif_metadata().ok().flatten().and_then(|exif| Orientation::from_exif_chunk(&exif)),
    })
}

/// The pixels in sRGB. `None` if the profile is sRGB already, so that they keep their exact values.
// An entry point that a site can leave out, by its name in the exporter's `parts.rs`.
#[inline(never)]
fn apply_profile(pixels: &RgbaImage, profile: &[u8]) -> Option<RgbaImage> {
    let profile = ColorProfile::new_from_slice(profile).ok().filter(|it| it.color_space == DataColorSpace::Rgb)?;
    let transform =
        profile.create_transform_8bit(Layout::Rgba, &ColorProfile::new_srgb(), Layout::Rgba, Default::default());
    let transform = transform.ok()?;
    let convert = |source: &[u8]| {
        let mut converted = vec![0; source.len()];
        transform.transform(source, &mut converted).ok().map(|()| converted)
    };
    // The many profiles of sRGB differ by rounding, so they are told by what they do to greys and to each primary.
    let ramp =
        |level: u8| [[level; 3], [level, 64, 64], [64, level, 64], [64, 64, level]].map(|[r, g, b]| [r, g, b, 255]);
    let samples: Vec<u8> = (0..=255).step_by(17).flat_map(ramp).flatten().collect();
    let is_srgb = convert(&samples)?.iter().zip(&samples).all(|(after, before)| after.abs_diff(*before) <= 4);
    if is_srgb { None } else { RgbaImage::from_raw(pixels.width(), pixels.height(), convert(pixels)?) }
}

/// From samples that are light to the power of `gamma`. All 16 bits count, or dark linear colours would band.
fn apply_gamma(image: DynamicImage, gamma: f64) -> RgbaImage {
    let encode = |sample: u16| {
        let light = (f64::from(sample) / 65_535.0).powf(1.0 / gamma);
        footlight_markup::color::from_linear([1.0, light, 0.0, 0.0]).r
    };
    let table: Vec<u8> = (0..=u16::MAX).map(encode).collect();
    let source = image.into_rgba16();
    RgbaImage::from_fn(source.width(), source.height(), |x, y| {
        let [r, g, b, a] = source.get_pixel(x, y).0;
        let [r, g, b] = [r, g, b].map(|sample| table[usize::from(sample)]);
        [r, g, b, (a / 257) as u8].into()
    })
}

#[cfg(test)]
mod tests {
    use footlight_markup::Color;
    use image::codecs::png::PngEncoder;
    use image::{ExtendedColorType, ImageEncoder};

    use super::*;

    const BRICK: [u8; 4] = [200, 80, 60, 255];

    fn png(pixels: &[u8], describe: impl FnOnce(&mut PngEncoder<&mut Vec<u8>>)) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = PngEncoder::new(&mut bytes);
        describe(&mut encoder);
        encoder.write_image(pixels, pixels.len() as u32 / 4, 1, ExtendedColorType::Rgba8).unwrap();
        bytes
    }

    fn first_pixel(bytes: &[u8]) -> Color {
        decode_bitmap(bytes).unwrap().pixel(0, 0).unwrap()
    }

    fn with_profile(profile: Vec<u8>) -> Color {
        first_pixel(&png(&BRICK, |encoder| encoder.set_icc_profile(profile).unwrap()))
    }

    #[test]
    fn a_file_in_srgb_or_with_no_usable_profile_keeps_its_exact_values() {
        let brick = Color::argb(255, 200, 80, 60);
        assert_eq!(first_pixel(&png(&BRICK, |_| {})), brick);
        assert_eq!(with_profile(ColorProfile::new_srgb().encode().unwrap()), brick);
        assert_eq!(with_profile(b"not a profile".to_vec()), brick);
    }

    #[test]
    fn a_colour_of_display_p3_is_more_saturated_in_srgb() {
        // By the matrix of CSS Color 4, it is 216, 70, 51.
        let Color { r, g, b, .. } = with_profile(ColorProfile::new_display_p3().encode().unwrap());
        assert!(r.abs_diff(216) <= 2 && g.abs_diff(70) <= 2 && b.abs_diff(51) <= 2, "{r}, {g}, {b}");
    }

    #[test]
    fn a_gamma_is_applied_unless_it_stands_for_srgb() {
        let grey = |gamma: f32| {
            let mut bytes = Vec::new();
            let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
            encoder.set_source_gamma(png::ScaledFloat::new(gamma));
            encoder.write_header().unwrap().write_image_data(&[128]).unwrap();
            first_pixel(&bytes).g
        };
        // Half of the light is 188 in sRGB.
        assert_eq!([grey(1.0), grey(0.45455)], [188, 128]);
    }

    #[test]
    fn a_photograph_is_turned_as_its_exif_says() {
        let quarter_turn = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".to_vec();
        let bytes = png(&[BRICK; 2].concat(), |encoder| encoder.set_exif_metadata(quarter_turn).unwrap());
        let bitmap = decode_bitmap(&bytes).unwrap();
        assert_eq!((bitmap.width(), bitmap.height()), (1, 2));
    }

    #[test]
    fn a_webp_is_read_and_a_cut_one_is_refused() {
        let mut bytes = Vec::new();
        image_webp::WebPEncoder::new(&mut bytes).encode(&BRICK, 1, 1, image_webp::ColorType::Rgba8).unwrap();
        assert_eq!(first_pixel(&bytes), Color::argb(255, 200, 80, 60));
        assert!(decode_bitmap(&bytes[..20]).is_err());
    }
}
