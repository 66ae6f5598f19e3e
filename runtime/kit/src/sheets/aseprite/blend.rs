//! Aseprite's blend modes, in the 8-bit arithmetic that gives the pixels that it shows.

use footlight::{Error, Result};

/// Not premultiplied.
pub(super) type Rgba = [u8; 4];
/// Red, green and blue, from 0 to 1.
type Rgb = [f64; 3];

#[derive(Clone, Copy)]
pub(super) enum BlendMode {
    Normal,
    /// Mixes each channel of the backdrop with the same one of the source.
    Separable(fn(i32, i32) -> i32),
    /// Mixes the backdrop's colour with the source's.
    Whole(fn(Rgb, Rgb) -> Rgb),
}

impl BlendMode {
    pub fn from_number(number: u16) -> Result<Self> {
        Ok(match number {
            0 => Self::Normal,
            1 => Self::Separable(multiply),
            2 => Self::Separable(screen),
            3 => Self::Separable(|back, source| hard_light(source, back)),
            4 => Self::Separable(i32::min),
            5 => Self::Separable(i32::max),
            6 => Self::Separable(|back, source| divide(back, 255 - source)),
            7 => Self::Separable(|back, source| 255 - divide(255 - back, source)),
            8 => Self::Separable(hard_light),
            9 => Self::Separable(soft_light),
            10 => Self::Separable(|back, source| (back - source).abs()),
            11 => Self::Separable(|back, source| back + source - 2 * multiply(back, source)),
            12 => Self::Whole(|back, source| with_luma(with_saturation(source, saturation(back)), luma(back))),
            13 => Self::Whole(|back, source| with_luma(with_saturation(back, saturation(source)), luma(back))),
            14 => Self::Whole(|back, source| with_luma(source, luma(back))),
            15 => Self::Whole(|back, source| with_luma(back, luma(source))),
            16 => Self::Separable(|back, source| (back + source).min(255)),
            17 => Self::Separable(|back, source| (back - source).max(0)),
            18 => Self::Separable(divide),
            _ => return Err(Error::new(format!("its blend mode {number} is unknown"))),
        })
    }

    pub fn blend(self, back: Rgba, source: Rgba, opacity: u8) -> Rgba {
        let plain = over(back, source, opacity);
        let to_rgb = |color: Rgba| [0, 1, 2].map(|at| f64::from(color[at]) / 255.0);
        let [r, g, b] = match self {
            _ if back[3] == 0 || source[3] == 0 => return plain,
            Self::Normal => return plain,
            Self::Separable(mix) => [0, 1, 2].map(|at| mix(back[at].into(), source[at].into()) as u8),
            Self::Whole(mix) => mix(to_rgb(back), to_rgb(source)).map(|channel| (channel * 255.0) as u8),
        };
        // The mode applies only as far as there is a backdrop.
        let mixed = over(back, [r, g, b, source[3]], opacity);
        lerp(lerp(plain, mixed, back[3]), mixed, scale(back[3], scale(source[3], opacity)))
    }
}

/// The product of two values for which 255 is 1.
fn multiply(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    ((product >> 8) + product) >> 8
}

pub(super) fn scale(a: u8, b: u8) -> u8 {
    multiply(a.into(), b.into()) as u8
}

fn divide(a: i32, b: i32) -> i32 {
    match a {
        0 => 0,
        _ if a >= b => 255,
        _ => (a * 255 + b / 2) / b,
    }
}

fn over(back: Rgba, source: Rgba, opacity: u8) -> Rgba {
    let coverage = scale(source[3], opacity);
    if back[3] == 0 {
        return [source[0], source[1], source[2], coverage];
    }
    let alpha = i32::from(coverage) + i32::from(back[3]) - i32::from(scale(back[3], coverage));
    let channel = |at: usize| {
        let (back, source) = (i32::from(back[at]), i32::from(source[at]));
        (back + (source - back) * i32::from(coverage) / alpha) as u8
    };
    [channel(0), channel(1), channel(2), alpha as u8]
}

fn lerp(from: Rgba, to: Rgba, share: u8) -> Rgba {
    [0, 1, 2, 3].map(|at| (i32::from(from[at]) + multiply(i32::from(to[at]) - i32::from(from[at]), share.into())) as u8)
}

fn screen(back: i32, source: i32) -> i32 {
    back + source - multiply(back, source)
}

fn hard_light(back: i32, source: i32) -> i32 {
    if source < 128 { multiply(back, 2 * source) } else { screen(back, 2 * source - 255) }
}

fn soft_light(back: i32, source: i32) -> i32 {
    let (back, source) = (f64::from(back) / 255.0, f64::from(source) / 255.0);
    let lightened = if back <= 0.25 { ((16.0 * back - 12.0) * back + 4.0) * back } else { back.sqrt() };
    let reach = if source <= 0.5 { back * (1.0 - back) } else { lightened - back };
    ((back + (2.0 * source - 1.0) * reach) * 255.0).round() as i32
}

fn luma([r, g, b]: Rgb) -> f64 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn saturation([r, g, b]: Rgb) -> f64 {
    r.max(g).max(b) - r.min(g).min(b)
}

fn with_luma(color: Rgb, wanted: f64) -> Rgb {
    let mut color = color.map(|channel| channel + wanted - luma(color));
    let (least, most) = (color[0].min(color[1]).min(color[2]), color[0].max(color[1]).max(color[2]));
    if least < 0.0 {
        color = color.map(|channel| wanted + (channel - wanted) * wanted / (wanted - least));
    }
    if most > 1.0 {
        color = color.map(|channel| wanted + (channel - wanted) * (1.0 - wanted) / (most - wanted));
    }
    color
}

/// Where channels are equal, Aseprite can take one of them for both the least and the middle one, and leave another
/// as it was. The same comparisons are made here, so that such colours look as they do there.
fn with_saturation(mut color: Rgb, wanted: f64) -> Rgb {
    let [r, g, b] = color;
    let least = if r < g.min(b) { 0 } else { 1 + usize::from(g >= b) };
    let most = if r > g.max(b) { 0 } else { 1 + usize::from(g <= b) };
    let middle = match (r > g, g > b) {
        (true, false) => 2 * usize::from(r > b),
        (false, true) => 2 * usize::from(b > r),
        _ => 1,
    };
    if color[most] > color[least] {
        color[middle] = (color[middle] - color[least]) * wanted / (color[most] - color[least]);
        color[most] = wanted;
    } else {
        (color[middle], color[most]) = (0.0, 0.0);
    }
    color[least] = 0.0;
    color
}
