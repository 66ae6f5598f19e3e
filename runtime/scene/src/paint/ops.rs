//! Turns an element's art into items.

use kurbo::{Affine, Rect};

use super::layers::{MAX_RESAMPLED_SIDE, Subject};
use super::{BLEED, Context, Painter, fade};
use crate::Bitmap;
use crate::art::{self, Figure, Ink, Op, Picture};
use crate::display_list::{Item, MAX_BITMAP_SIDE, Paint, Pattern, Source, Texture, Tiling, kind};
use crate::geometry::{Homography, max_scale};
use crate::text::{GlyphArt, Glyphs};
use crate::visual::{Bounds, Visual};

/// The matrix from the unit square to `rect` under `matrix`.
#[inline]
pub(super) fn quad(rect: Rect, matrix: Affine) -> [f32; 6] {
    let ([a, b, c, d, ..], corner) = (matrix.as_coeffs(), matrix * rect.origin());
    [a * rect.width(), b * rect.width(), c * rect.height(), d * rect.height(), corner.x, corner.y].map(|n| n as f32)
}

pub(super) fn whole(bitmap: &Bitmap) -> Rect {
    Rect::new(0.0, 0.0, bitmap.width().into(), bitmap.height().into())
}

#[inline]
fn squared_sides(quad: &[f32; 6]) -> [f32; 2] {
    [quad[0] * quad[0] + quad[1] * quad[1], quad[2] * quad[2] + quad[3] * quad[3]]
}

/// Whether a bitmap is drawn in a quad as it is, with no need of a smaller copy or of tiles.
#[inline]
pub(super) fn is_drawn_whole(bitmap: &Bitmap, quad: &[f32; 6]) -> bool {
    let fits = |squared: f32, side: u32| side <= MAX_BITMAP_SIDE && 4.0 * squared >= (side * side) as f32;
    let [across, down] = squared_sides(quad);
    fits(across, bitmap.width()) && fits(down, bitmap.height())
}

/// A bitmap's place in the frame's list, to which it is added if need be.
#[inline]
pub(super) fn place_of(bitmap: &Bitmap, bitmaps: &mut Vec<Bitmap>) -> u32 {
    // Sprites tend to come from a few bitmaps, and finding one again is quicker than holding it again.
    let recent = bitmaps.iter().rev().take(8).position(|other| other == bitmap);
    if recent.is_none() {
        bitmaps.push(bitmap.clone());
    }
    (bitmaps.len() - 1 - recent.unwrap_or(0)) as u32
}

impl Painter<'_> {
    pub(super) fn ops(&mut self, ops: &[Op], context: &Context) {
        // An element's bounds have been tested, which is enough for a fill and its stroke.
        for op in ops {
            if ops.len() > 2 && !op.bounds().transform(context.matrix).inflate(BLEED).meets(context.cull) {
                continue;
            }
            match op {
                Op::Fill(figure, ink) => self.fill(figure, context.matrix, ink, None, context),
                Op::Image { bitmap, rect, smooth } => self.image(bitmap, *rect, *smooth, context),
                Op::Sprite(sprite) => self.sprite(sprite, context),
                Op::Glyphs(glyphs, ink) => {
                    self.with_ink(ink, glyphs.bounds, None, context, |painter, color, style| {
                        painter.glyphs(glyphs, color, style, context)
                    });
                }
                Op::Group(group) if group.opacity > 0.0 => {
                    let context = Context { matrix: context.matrix * group.transform, ..*context };
                    self.composite(Subject::Drawing(&group.ops), Some(&group.composite), group.opacity, &context);
                }
                Op::Group(_) => {}
            }
        }
    }

    /// Fills a figure whose space is `matrix`. The ink is in the context's space.
    pub(super) fn fill(
        &mut self,
        figure: &Figure,
        matrix: Affine,
        ink: &Ink,
        source: Option<Source>,
        context: &Context,
    ) {
        if let (&Ink::Solid(color @ 1..), None) = (ink, &source) {
            return self.figure(figure, matrix, color, context.style, context);
        }
        // Only a figure in the context's space says which part of a pattern shows.
        let bounds = if matrix == context.matrix { figure.bounds() } else { Bounds::EMPTY };
        self.with_ink(ink, bounds, source, context, |painter, color, style| {
            painter.figure(figure, matrix, color, style, context)
        });
    }

    pub(super) fn figure(&mut self, figure: &Figure, matrix: Affine, color: u32, style: u32, context: &Context) {
        let (matrix, kind, data) = match *figure {
            Figure::Box { rect, radii, ring } => {
                let (width, height) = (rect.width(), rect.height());
                let data =
                    [radii.x / width, radii.y / height, ring / width, ring / height].map(|n| (n as f32).to_bits());
                let round = if radii.x * radii.y > 0.0 { kind::ROUND } else { 0 };
                (quad(rect, matrix), round | if ring > 0.0 { kind::RING } else { 0 }, data)
            }
            Figure::Outline(ref outline) => {
                self.list.outlines.push(outline.clone());
                (matrix.as_coeffs().map(|n| n as f32), kind::MESH, [self.list.outlines.len() as u32 - 1, 0, 0, 0])
            }
        };
        self.push(matrix, color, kind | style << 8, data, context);
    }

    #[inline]
    pub(super) fn push(&mut self, matrix: [f32; 6], color: u32, code: u32, data: [u32; 4], context: &Context) {
        let area = matrix[0] * matrix[3] - matrix[1] * matrix[2];
        if area != 0.0 && (area + matrix[4] + matrix[5]).is_finite() {
            let item = Item { matrix, color: fade(color, context.opacity), code: code | context.blend, data };
            self.list.levels[context.level].items.push(item);
        }
    }

    #[inline]
    pub(super) fn add_bitmap(&mut self, bitmap: &Bitmap) -> u32 {
        place_of(bitmap, &mut self.list.bitmaps)
    }

    pub(super) fn whole_image(&mut self, visual: &Visual, context: &Context) {
        if let Some(bitmap) = self.scene.nodes.sprite(visual) {
            self.image(bitmap, Rect::new(0.0, 0.0, visual.size[0].into(), visual.size[1].into()), true, context);
        }
    }

    fn image(&mut self, bitmap: &Bitmap, rect: Rect, smooth: bool, context: &Context) {
        let matrix = quad(rect, context.matrix);
        let level = if smooth { bitmap.level_for(squared_sides(&matrix).map(f32::sqrt)) } else { bitmap };
        if level.width().max(level.height()) > MAX_BITMAP_SIDE {
            let (to_tile, from_tile) = (art::unit_to(whole(bitmap)).inverse(), art::unit_to(rect));
            let (picture, tiling) = (Picture::Bitmap(bitmap.clone()), Tiling::Once { cropped: false });
            let pattern = art::Pattern { picture, to_tile, from_tile, tiling, opacity: 1.0, smooth };
            let draw = |painter: &mut Self, color, style| {
                painter.figure(&Figure::rectangle(rect), context.matrix, color, style, context)
            };
            return self.with_pattern(&pattern, rect.into(), None, context, draw);
        }
        let (data, nearest) = ([self.add_bitmap(level), 0, 0, 0], if smooth { 0 } else { kind::NEAREST });
        self.push(matrix, u32::MAX, kind::SPRITE | nearest | context.style << 8, data, context);
    }

    fn glyphs(&mut self, glyphs: &Glyphs, color: u32, style: u32, context: &Context) {
        let area = context.cull.inflate(BLEED).transform(context.matrix.inverse());
        self.scene.fonts.borrow_mut().draw(glyphs, context.matrix, area, |art, matrix| match art {
            GlyphArt::Bitmap { bitmap, colored } => {
                let color = if *colored { (color >> 24) * 0x0101_0101 } else { color };
                let data = [self.add_bitmap(bitmap), 0, 0, 0];
                self.push(quad(whole(bitmap), matrix), color, kind::SPRITE | style << 8, data, context);
            }
            GlyphArt::Outline(figure) => self.figure(figure, matrix, color, style, context),
        });
    }

    /// Calls `draw` with the colour and style of an ink that paints `bounds`: once, or for each tile of a large bitmap.
    fn with_ink(
        &mut self,
        ink: &Ink,
        bounds: Bounds,
        source: Option<Source>,
        context: &Context,
        mut draw: impl FnMut(&mut Self, u32, u32),
    ) {
        let (color, paint) = match ink {
            Ink::Solid(0) => return,
            Ink::Solid(color) => (*color, Paint::Plain),
            Ink::Gradient(gradient, space) => (
                u32::MAX,
                Paint::Gradient(gradient.clone(), Homography::from((context.matrix * **space).inverse()).rows()),
            ),
            Ink::Pattern(pattern) => return self.with_pattern(pattern, bounds, source, context, draw),
        };
        let style = self.add_style(context, paint, source);
        draw(self, color, style);
    }

    fn with_pattern(
        &mut self,
        pattern: &art::Pattern,
        bounds: Bounds,
        source: Option<Source>,
        context: &Context,
        mut draw: impl FnMut(&mut Self, u32, u32),
    ) {
        const UNIT: Bounds = Bounds::new(0.0, 0.0, 1.0, 1.0);
        const EVERYWHERE: Bounds = Bounds::new(-1e9, -1e9, 1e9, 1e9);
        let art::Pattern { picture, to_tile, from_tile, tiling, opacity, smooth } = pattern;
        let tile_to_device = context.matrix * *from_tile;
        let placed = Bounds::from(picture.bounds()).transform(*to_tile);
        let mut cut = if *tiling == (Tiling::Once { cropped: false }) { placed } else { placed.intersect(UNIT) };
        let shown = cut;
        // A picture that covers all that is painted has no edge of its own to smooth.
        let needed = if matches!(tiling, Tiling::Once { .. }) { bounds.transform(from_tile.inverse()) } else { UNIT };
        if !needed.is_empty() && cut.inflate(1e-4).contains(needed) {
            cut = EVERYWHERE;
        }
        let rows = Homography::from(tile_to_device.inverse()).rows();
        let mut paint = |painter: &mut Self, texture, placed, cut, hard| {
            let pattern = Pattern { rows, texture, placed, cut, hard, tiling: *tiling, smooth: *smooth };
            let style = painter.new_style(context, Paint::Pattern(pattern), source.clone());
            draw(painter, fade(u32::MAX, *opacity), style);
        };
        let [a, b, c, d, ..] = tile_to_device.as_coeffs();
        let pixels = [a.hypot(b), c.hypot(d)];
        match picture {
            _ if shown.area() == 0.0 || !tile_to_device.inverse().is_finite() => {}
            Picture::Bitmap(bitmap) => {
                let size = [pixels[0] as f32 * placed.width(), pixels[1] as f32 * placed.height()];
                let level = if *smooth { bitmap.level_for(size) } else { bitmap };
                if level.width().max(level.height()) <= MAX_BITMAP_SIDE {
                    let texture = Texture::Bitmap(self.add_bitmap(level));
                    return paint(self, texture, placed, cut, false);
                }
                let to_tile = art::unit_to(placed.rect()) * art::unit_to(whole(level)).inverse();
                let visible = context.cull.inflate(BLEED).transform(tile_to_device.inverse());
                for tile in level.tiles() {
                    let own = tile.own.transform(to_tile).intersect(cut);
                    if matches!(tiling, Tiling::Repeat { .. }) || own.meets(visible) {
                        let texture = Texture::Bitmap(self.add_bitmap(&tile.bitmap));
                        paint(self, texture, tile.held.transform(to_tile), own, true);
                    }
                }
            }
            Picture::Drawing(ops, _) => {
                let side =
                    |pixels: f64, share: f32| (pixels * f64::from(share)).round().clamp(1.0, MAX_RESAMPLED_SIDE) as f32;
                let rect = Bounds::new(0.0, 0.0, side(pixels[0], shown.width()), side(pixels[1], shown.height()));
                let matrix = art::unit_to(rect.rect()) * art::unit_to(shown.rect()).inverse() * *to_tile;
                if max_scale(matrix).is_finite()
                    && let Some(source) =
                        self.layer(rect, context, |painter, inner| painter.ops(ops, &Context { matrix, ..*inner }))
                {
                    paint(self, Texture::View(source.view), shown, cut, false);
                }
            }
        }
    }
}
