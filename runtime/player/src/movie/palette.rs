//! Choosing a GIF's colours, and the one for each pixel.
//!
//! The quantisers at hand shift flat colours, which are most of a game. This one splits the colours where that
//! removes the most error, and keeps exactly a colour that fills most of its share.

use rustc_hash::FxHashMap;

use super::frame_spool::Pixel;

/// The index of no colour.
pub const CLEAR: u8 = 255;
/// How much the eye makes of an error in red, green and blue.
const SENSITIVITY: [f64; 3] = [3.0, 4.0, 2.0];
/// An error that is not worth the bytes that dithering costs: two levels in each channel.
const UNSEEN_ERROR: f64 = 36.0;
/// Colours further apart than about 24 levels make speckles, and not a blend.
const MAX_BLEND_ERROR: f64 = 5200.0;
/// A fixed pattern stays the same from frame to frame, where diffused error would crawl.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

type Rgb = [u8; 3];

/// How often each colour is drawn.
#[derive(Default)]
pub struct Histogram(FxHashMap<Rgb, u64>);

/// Sums over some colours, each weighed by the root of its count so that small sprites are not outvoted.
#[derive(Clone, Copy, Default)]
struct Moments {
    weight: f64,
    sums: [f64; 3],
    squares: [f64; 3],
}

impl Moments {
    fn with(mut self, &(color, count): &(Rgb, u64)) -> Self {
        let weight = (count as f64).sqrt();
        self.weight += weight;
        for (channel, level) in color.map(f64::from).into_iter().enumerate() {
            self.sums[channel] += weight * level;
            self.squares[channel] += weight * level * level;
        }
        self
    }

    fn of(colors: &[(Rgb, u64)]) -> Self {
        colors.iter().fold(Self::default(), Self::with)
    }

    fn error(&self, channel: usize) -> f64 {
        SENSITIVITY[channel] * (self.squares[channel] - self.sums[channel].powi(2) / self.weight)
    }
}

/// Colours that share an entry of the palette.
struct Group {
    colors: Vec<(Rgb, u64)>,
    moments: Moments,
}

impl Group {
    fn new(colors: Vec<(Rgb, u64)>) -> Self {
        Self { moments: Moments::of(&colors), colors }
    }

    fn error(&self) -> f64 {
        (0..3).map(|channel| self.moments.error(channel)).sum()
    }

    /// Cuts it at its mean, across the channel in which it varies most. It has two colours or more.
    fn split(self) -> [Self; 2] {
        let Self { mut colors, moments } = self;
        let channel = (0..3).max_by(|&a, &b| moments.error(a).total_cmp(&moments.error(b))).unwrap_or(0);
        colors.sort_unstable_by_key(|&(color, _)| (color[channel], color));
        let mean = moments.sums[channel] / moments.weight;
        let cut = colors.partition_point(|(color, _)| f64::from(color[channel]) < mean).clamp(1, colors.len() - 1);
        [Self::new(colors.split_off(cut)), Self::new(colors)]
    }

    fn color(&self) -> Rgb {
        let total: u64 = self.colors.iter().map(|(_, count)| count).sum();
        let flat = self.colors.iter().find(|(_, count)| 2 * count > total).map(|&(color, _)| color);
        flat.unwrap_or(self.moments.sums.map(|sum| (sum / self.moments.weight).round() as u8))
    }
}

impl Histogram {
    pub fn add(&mut self, [red, green, blue, _]: Pixel) {
        *self.0.entry([red, green, blue]).or_default() += 1;
    }

    pub fn palette(self) -> Palette {
        let mut groups = vec![Group::new(self.0.into_iter().collect())];
        while groups.len() < usize::from(CLEAR)
            && let Some(worst) = (0..groups.len())
                .filter(|&at| groups[at].colors.len() > 1)
                .max_by(|&a, &b| groups[a].error().total_cmp(&groups[b].error()))
        {
            let halves = groups.swap_remove(worst).split();
            groups.extend(halves);
        }
        Palette { colors: groups.iter().map(Group::color).collect(), blends: FxHashMap::default() }
    }
}

pub struct Palette {
    colors: Vec<Rgb>,
    blends: FxHashMap<Rgb, Blend>,
}

/// A colour as two of the palette's, with the second in some of every 16 pixels.
#[derive(Clone, Copy)]
struct Blend {
    indices: [u8; 2],
    share: u8,
}

fn difference(from: Rgb, to: Rgb) -> [f64; 3] {
    [0, 1, 2].map(|channel| f64::from(to[channel]) - f64::from(from[channel]))
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    SENSITIVITY[0] * a[0] * b[0] + SENSITIVITY[1] * a[1] * b[1] + SENSITIVITY[2] * a[2] * b[2]
}

impl Palette {
    /// All 256 entries, as a GIF stores them.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.colors.concat();
        bytes.resize(3 * 256, 0);
        bytes
    }

    /// The entry for a pixel at a place.
    pub fn index(&mut self, [red, green, blue, _]: Pixel, x: usize, y: usize) -> u8 {
        let color = [red, green, blue];
        let blend = *self.blends.entry(color).or_insert_with(|| Blend::of(color, &self.colors));
        blend.indices[usize::from(BAYER[y % 4][x % 4] < blend.share)]
    }
}

impl Blend {
    fn of(color: Rgb, palette: &[Rgb]) -> Self {
        let errors = (0..CLEAR).zip(palette).map(|(index, &entry)| (index, entry, difference(entry, color)));
        let nearest = errors.min_by(|a, b| dot(a.2, a.2).total_cmp(&dot(b.2, b.2)));
        let (first, base, error) = nearest.unwrap_or_default();
        let mut best = Self { indices: [first; 2], share: 0 };
        let mut least = dot(error, error);
        if least <= UNSEEN_ERROR {
            return best;
        }
        for (second, &entry) in (0..CLEAR).zip(palette) {
            let step = difference(base, entry);
            let length = dot(step, step);
            let along = dot(error, step);
            if along > 0.0 && length <= MAX_BLEND_ERROR {
                let share = along / length;
                // What the blend leaves of the error, and a little for the pattern that it makes.
                let left = dot(error, error) - share * along + 0.1 * share * (1.0 - share) * length;
                if left < least {
                    best = Self { indices: [first, second], share: (share * 16.0).round() as u8 };
                    least = left;
                }
            }
        }
        best
    }
}
