//! Glyphs for drawing: bitmaps made at their size on screen, or outlines when they are large.

use std::rc::Rc;

use cosmic_text::{CacheKey, CacheKeyFlags, Command, SwashContent};
use footlight_display::{Bitmap, Bounds, MAX_BITMAP_SIDE, Outline, Pen, PenLineJoin};
use kurbo::{Affine, BezPath, Point};
use rustc_hash::FxHashMap;

use super::{Fonts, Glyph, Glyphs};
use crate::geometry::max_scale;

/// Larger glyphs, in device pixels, are drawn as meshes: their bitmaps would crowd the atlas.
const MAX_BITMAP_SIZE: f64 = 96.0;
/// The size at which outlines are taken.
const OUTLINE_SIZE: f32 = 256.0;
/// When the cache holds this many glyphs, those that were not used since it last did are dropped.
const GENERATION: usize = 8192;

/// Our own flag, for a glyph that is thickened because its family has no bold face.
pub(super) const FAKE_BOLD: CacheKeyFlags = CacheKeyFlags::from_bits_retain(1 << 16);
/// How much wider that makes it, in ems.
const FAKE_BOLD_WIDTH: f64 = 1.0 / 24.0;

pub(crate) enum GlyphImage {
    Bitmap {
        bitmap: Bitmap,
        /// Whether it has colours of its own, as emoji do.
        colored: bool,
    },
    Outline(Rc<Outline>),
    /// From a bitmap font. The text's brush multiplies any colours that it has.
    Pixels {
        bitmap: Bitmap,
        colored: bool,
    },
}

/// A glyph's image with the offset from its origin to its corner, or nothing for a space.
type Entry = Option<(GlyphImage, [f64; 2])>;

#[derive(Default)]
pub(super) struct GlyphCache {
    recent: FxHashMap<CacheKey, Entry>,
    older: FxHashMap<CacheKey, Entry>,
    /// The outlines around glyphs, by the bits of their widths too.
    strokes: FxHashMap<(CacheKey, u64), Option<GlyphImage>>,
}

/// Whether glyphs under a matrix are upright and keep their shape.
fn is_level(matrix: Affine) -> bool {
    let [a, b, c, d, ..] = matrix.as_coeffs();
    a > 0.0 && b.abs() + c.abs() + (a - d).abs() < 1e-6 * a
}

impl Fonts {
    /// Calls `draw` with the image of each glyph in `area`, and the matrix from that image's pixels to the device.
    pub fn draw(&mut self, glyphs: &Glyphs, matrix: Affine, area: Bounds, mut draw: impl FnMut(&GlyphImage, Affine)) {
        let scale = max_scale(matrix);
        let is_level = is_level(matrix);
        for glyph in &glyphs.list {
            if glyphs.has_bitmaps && self.bitmap_fonts.has_face(glyph.key.font_id) {
                self.draw_pixels(glyph, None, matrix, area, &mut draw);
                continue;
            } else if !glyph.reach().meets(area) {
                continue;
            }
            let size = glyph.size();
            let resized = |size: f64| CacheKey { font_size_bits: (size as f32).to_bits(), ..glyph.key };
            let placed = |pixels: f64| matrix.pre_translate(glyph.origin.to_vec2()).pre_scale(size / pixels);
            let (key, matrix) = match size * scale {
                ..0.25 => continue,
                pixels @ ..=MAX_BITMAP_SIZE if is_level => {
                    // Pixel for pixel: on a whole baseline, and at one of four offsets along it.
                    let at = matrix * glyph.origin;
                    let CacheKey { font_id, glyph_id, font_weight, flags, .. } = glyph.key;
                    let pixels = ((pixels * 4.0).round() / 4.0) as f32;
                    let (key, x, _) = CacheKey::new(
                        font_id,
                        glyph_id,
                        pixels,
                        (at.x.clamp(-1e6, 1e6) as f32, 0.0),
                        font_weight,
                        flags,
                    );
                    (key, Affine::translate((f64::from(x), at.y.round())))
                }
                // At up to twice its size, a turned bitmap stays sharp and is still sampled whole.
                pixels if pixels <= MAX_BITMAP_SIZE / 2.0 => {
                    (resized((pixels * 2.0).floor().max(1.0)), placed((pixels * 2.0).floor().max(1.0)))
                }
                _ => (resized(OUTLINE_SIZE.into()), placed(OUTLINE_SIZE.into())),
            };
            if let Some((image, [x, y])) = self.image(key) {
                draw(image, matrix.pre_translate((*x, *y).into()));
            }
        }
    }

    /// As [`draw`](Self::draw), for outlines that reach `width` beyond the glyphs.
    pub fn draw_strokes(
        &mut self,
        glyphs: &Glyphs,
        width: f64,
        matrix: Affine,
        area: Bounds,
        mut draw: impl FnMut(&GlyphImage, Affine),
    ) {
        let area = area.inflate(width as f32);
        for glyph in &glyphs.list {
            if glyphs.has_bitmaps && self.bitmap_fonts.has_face(glyph.key.font_id) {
                self.draw_pixels(glyph, Some(width), matrix, area, &mut draw);
            } else if glyph.reach().meets(area) {
                let scale = glyph.size() / f64::from(OUTLINE_SIZE);
                let mut placed = matrix.pre_translate(glyph.origin.to_vec2()).pre_scale(scale);
                // The glyph itself is then drawn on a whole baseline, at the nearest quarter of a pixel along it.
                if is_level(matrix) && glyph.size() * max_scale(matrix) <= MAX_BITMAP_SIZE {
                    let at = placed.translation();
                    placed = placed.with_translation(((at.x * 4.0).round() / 4.0, at.y.round()).into());
                }
                if let Some(image) = self.stroke(glyph.key, width / scale) {
                    draw(image, placed);
                }
            }
        }
    }

    /// Draws a glyph of a bitmap font or, given a width, its outline.
    fn draw_pixels(
        &mut self,
        glyph: &Glyph,
        outline: Option<f64>,
        matrix: Affine,
        area: Bounds,
        draw: &mut impl FnMut(&GlyphImage, Affine),
    ) {
        let is_in_view = self.bitmap_fonts.reach(glyph).meets(area);
        let Some(mut placed) = self.bitmap_fonts.place(glyph).filter(|_| is_in_view) else { return };
        if let Some(width) = outline {
            placed = self.bitmap_fonts.outline(placed, width);
        }
        draw(&GlyphImage::Pixels { bitmap: placed.bitmap, colored: placed.is_colored }, matrix * placed.matrix);
    }

    /// The band that reaches `width` to each side of a glyph's edge, at the size at which outlines are taken.
    fn stroke(&mut self, key: CacheKey, width: f64) -> Option<&GlyphImage> {
        if self.cache.strokes.len() >= GENERATION {
            self.cache.strokes.clear();
        }
        let Self { system, scaler, cache, .. } = self;
        let key = CacheKey { font_size_bits: OUTLINE_SIZE.to_bits(), ..key };
        let stroke = cache.strokes.entry((key, width.to_bits())).or_insert_with(|| {
            let commands = scaler.get_outline_commands_uncached(system, key).filter(|commands| !commands.is_empty())?;
            let extra = f64::from(OUTLINE_SIZE) * FAKE_BOLD_WIDTH;
            let path = path_of(&commands);
            let path = if key.flags.contains(FAKE_BOLD) { thickened_path(&path, extra) } else { path };
            let pen = Pen { join: PenLineJoin::Round, ..Pen::solid(2.0 * width) };
            Some(GlyphImage::Outline(Outline::stroke(path, pen).into()))
        });
        stroke.as_ref()
    }

    fn image(&mut self, key: CacheKey) -> &Entry {
        if self.cache.recent.len() >= GENERATION {
            self.cache.older = std::mem::take(&mut self.cache.recent);
        }
        let Self { system, scaler, cache, .. } = self;
        cache.recent.entry(key).or_insert_with(|| {
            cache.older.remove(&key).unwrap_or_else(|| {
                let outline = (key.font_size_bits == OUTLINE_SIZE.to_bits())
                    .then(|| scaler.get_outline_commands_uncached(system, key));
                let is_thickened = key.flags.contains(FAKE_BOLD);
                let extra = f64::from(f32::from_bits(key.font_size_bits)) * FAKE_BOLD_WIDTH;
                match outline.flatten().filter(|commands| !commands.is_empty()) {
                    Some(commands) => {
                        let path = path_of(&commands);
                        let path = if is_thickened { thickened_path(&path, extra) } else { path };
                        Some((GlyphImage::Outline(Outline::fill(path, true, false).into()), [0.0; 2]))
                    }
                    None => {
                        let image = scaler.get_image_uncached(system, key)?;
                        let is_mask = image.content == SwashContent::Mask && !image.data.is_empty();
                        bitmap_of(if is_thickened && is_mask { thickened_mask(image, extra) } else { image })
                    }
                }
            })
        })
    }
}

fn path_of(commands: &[Command]) -> BezPath {
    let mut path = BezPath::new();
    // Fonts have y pointing up.
    let point = |x: f32, y: f32| Point::new(x.into(), (-y).into());
    for command in commands {
        match *command {
            Command::MoveTo(to) => path.move_to(point(to.x, to.y)),
            Command::LineTo(to) => path.line_to(point(to.x, to.y)),
            Command::QuadTo(a, to) => path.quad_to(point(a.x, a.y), point(to.x, to.y)),
            Command::CurveTo(a, b, to) => path.curve_to(point(a.x, a.y), point(b.x, b.y), point(to.x, to.y)),
            Command::Close => path.close_path(),
        }
    }
    path
}

/// An outline overstruck to the right.
fn thickened_path(path: &BezPath, extra: f64) -> BezPath {
    [0.0, extra / 2.0, extra].into_iter().flat_map(|shift| Affine::translate((shift, 0.0)) * path).collect()
}

/// A glyph's coverage, smeared `extra` pixels to the right.
fn thickened_mask(mut image: cosmic_text::SwashImage, extra: f64) -> cosmic_text::SwashImage {
    let width = image.placement.width as usize;
    let reach = extra.ceil() as usize;
    let smear = |row: &[u8], x: usize| {
        let coverage = |back: usize| f64::from(x.checked_sub(back).and_then(|x| row.get(x)).copied().unwrap_or(0));
        let whole = extra as usize;
        let last = coverage(whole) * (1.0 - extra.fract()) + coverage(whole + 1) * extra.fract();
        (0..=whole).map(coverage).fold(last, f64::max).round() as u8
    };
    image.data = image.data.chunks(width).flat_map(|row| (0..width + reach).map(move |x| smear(row, x))).collect();
    image.placement.width += reach as u32;
    image
}

fn bitmap_of(image: cosmic_text::SwashImage) -> Entry {
    let width = image.placement.width;
    let height = image.placement.height;
    let colored = image.content == SwashContent::Color;
    let rgba = if colored { image.data } else { image.data.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect() };
    let is_usable = [width, height].iter().all(|side| (1..=MAX_BITMAP_SIDE).contains(side))
        && rgba.len() == width as usize * height as usize * 4;
    let bitmap = is_usable.then(|| Bitmap::straight(width, height, rgba))?;
    Some((GlyphImage::Bitmap { bitmap, colored }, [image.placement.left.into(), (-image.placement.top).into()]))
}
