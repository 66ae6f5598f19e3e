//! Turns an element's drawing into items.

use footlight_display::{Bitmap, Bounds, Item, MAX_BITMAP_SIDE, Paint, Pattern, Source, Texture, Tiling, kind};
use kurbo::{Affine, Rect};

use super::layers::{MAX_RESAMPLED_SIDE, Subject};
use super::{Context, Painter, fade};
use crate::drawing::{Figure, Op, Picture, ResolvedBrush, ResolvedPattern};
use crate::geometry::{Homography, is_upright, max_scale, unit_to};
use crate::text::{GlyphImage, Glyphs};
use crate::visual::BLEED;

/// The matrix from the unit square to `rect` under `matrix`.
#[inline]
pub(super) fn quad(rect: Rect, matrix: Affine) -> [f32; 6] {
    let [a, b, c, d, ..] = matrix.as_coeffs();
    let corner = matrix * rect.origin();
    [a * rect.width(), b * rect.width(), c * rect.height(), d * rect.height(), corner.x, corner.y].map(|n| n as f32)
}

/// An upright quad with its edges moved to the nearest edges of pixels, so that quads which touch leave no seam.
/// One that is turned by other than right angles stays as it is.
#[inline]
pub(super) fn snapped(quad: [f32; 6]) -> [f32; 6] {
    // Edges are often on the middle of a pixel, so the tie is put elsewhere.
    const ROUNDING: f32 = 0.4871;
    // More than the error between two quads' copies of one edge. At a tie they then overlap, and never part.
    const OVERLAP: f32 = 0.001;
    let snap = |start: f32, length: f32| {
        let outwards = OVERLAP.copysign(length);
        let snapped_start = floor(start + ROUNDING - outwards);
        (snapped_start, floor(start + length + ROUNDING + outwards) - snapped_start)
    };
    let [a, b, c, d, x, y] = quad;
    if b.abs().max(c.abs()) < OVERLAP {
        let ((x, width), (y, height)) = (snap(x, a), snap(y, d));
        [width, 0.0, 0.0, height, x, y]
    } else if a.abs().max(d.abs()) < OVERLAP {
        let ((x, width), (y, height)) = (snap(x, c), snap(y, b));
        [0.0, height, width, 0.0, x, y]
    } else {
        quad
    }
}

/// As `f32::floor` for any place near a target, without the call that the baseline x86-64 makes for that.
#[inline(always)]
fn floor(number: f32) -> f32 {
    let truncated = number as i64 as f32;
    truncated - f32::from(u8::from(truncated > number))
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
pub(super) fn is_drawn_whole(bitmap: &Bitmap, quad: &[f32; 6], is_smooth: bool) -> bool {
    let fits =
        |squared: f32, side: u32| side <= MAX_BITMAP_SIDE && (!is_smooth || 4.0 * squared >= (side * side) as f32);
    let [across, down] = squared_sides(quad);
    fits(across, bitmap.width()) && fits(down, bitmap.height())
}

impl Painter<'_> {
    pub(super) fn ops(&mut self, ops: &[Op], context: &Context) {
        // An element's bounds have been tested, which is enough for a fill and its stroke.
        for op in ops {
            if ops.len() > 2 && !op.bounds().transform(context.matrix).inflate(BLEED).meets(context.cull) {
                continue;
            }
            match op {
                Op::Fill(figure, brush) => self.fill(figure, context.matrix, brush, None, context),
                Op::Visible(drawing) => {
                    let area = context.cull.inflate(BLEED).transform(context.matrix.inverse());
                    if area.meets(drawing.bounds.into()) {
                        self.ops(&drawing.ops(self.model, self.assets, area.rect()), context);
                    }
                }
                Op::Sprite(sprite) => self.sprite(sprite, context),
                Op::Particles(run) => self.particles(run, context),
                Op::Glyphs(glyphs, brush) => {
                    self.with_brush(brush, glyphs.bounds, None, context, |painter, color, style| {
                        painter.glyphs(glyphs, None, color, style, context)
                    });
                }
                Op::GlyphStrokes(glyphs, brush, width) => {
                    self.with_brush(brush, op.bounds(), None, context, |painter, color, style| {
                        painter.glyphs(glyphs, Some(*width), color, style, context)
                    });
                }
                Op::Raster(part, tint) => self.raster(part, *tint, context),
                Op::Shared(shared) => self.ops(shared, context),
                Op::Group(group) if group.opacity > 0.0 => {
                    let is_aliased = context.is_aliased || group.is_aliased;
                    let context = Context { matrix: context.matrix * group.transform, is_aliased, ..*context };
                    self.composite(Subject::Drawing(&group.ops), Some(&group.composite), group.opacity, &context);
                }
                Op::Group(_) | Op::Extent(_) => {}
            }
        }
    }

    /// Fills a figure whose space is `matrix`. The brush is in the context's space.
    pub(super) fn fill(
        &mut self,
        figure: &Figure,
        matrix: Affine,
        brush: &ResolvedBrush,
        source: Option<Source>,
        context: &Context,
    ) {
        if let (&ResolvedBrush::Solid(color @ 1..), None) = (brush, &source) {
            return self.figure(figure, matrix, color, context.style, context);
        }
        if let (ResolvedBrush::Pattern(pattern), None) = (brush, &source)
            && self.upright_patches(figure, matrix, pattern, context)
        {
            return;
        }
        // Only a figure in the context's space says which part of a pattern shows.
        let bounds = if matrix == context.matrix { figure.bounds() } else { Bounds::EMPTY };
        self.with_brush(brush, bounds, source, context, |painter, color, style| {
            painter.figure(figure, matrix, color, style, context)
        });
    }

    /// Draws a nine-slice brush's patches as they are, if they are upright and the figure is their box. Says whether.
    fn upright_patches(
        &mut self,
        figure: &Figure,
        matrix: Affine,
        pattern: &ResolvedPattern,
        context: &Context,
    ) -> bool {
        let Picture::NineGrid(patches, bounds) = &pattern.picture else { return false };
        let &Figure::Box { rect, radii: kurbo::Vec2::ZERO, ring: 0.0 } = figure else { return false };
        let placement = pattern.from_tile * pattern.to_tile;
        let covered = placement.transform_rect_bbox(*bounds);
        let is_box = rect.inflate(1e-6, 1e-6).contains_rect(covered) && is_upright(placement);
        let is_direct = is_box && matrix == context.matrix && is_upright(matrix) && pattern.tint == u32::MAX;
        if is_direct {
            let inner = Context { matrix: matrix * placement, ..*context };
            for patch in patches {
                // Patches do not overlap, so each is faded alone.
                let faded = Context { opacity: inner.opacity * pattern.opacity, ..inner };
                match patch {
                    Op::Group(group) if group.is_aliased => {
                        self.ops(&group.ops, &Context { is_aliased: true, ..faded })
                    }
                    _ => self.ops(std::slice::from_ref(patch), &faded),
                }
            }
        }
        is_direct
    }

    pub(super) fn figure(&mut self, figure: &Figure, matrix: Affine, color: u32, style: u32, context: &Context) {
        let (matrix, kind, data) = match *figure {
            Figure::Box { rect, radii, ring } => {
                let width = rect.width();
                let height = rect.height();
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
        if !context.is_aliased {
            return self.push(matrix, color, kind | style << 8, data, context);
        }
        let matrix = if kind == kind::MESH { matrix } else { snapped(matrix) };
        self.push(matrix, color, kind | kind::NEAREST | style << 8, data, context);
    }

    #[inline]
    pub(super) fn push(&mut self, matrix: [f32; 6], color: u32, code: u32, data: [u32; 4], context: &Context) {
        let area = matrix[0] * matrix[3] - matrix[1] * matrix[2];
        if area != 0.0 && (area + matrix[4] + matrix[5]).is_finite() {
            let item = Item { matrix, color: fade(color, context.opacity), code: code | context.blend, data };
            self.list.levels[context.level].items.push(item);
        }
    }

    /// Draws glyphs or, given a width, the outlines around them.
    fn glyphs(&mut self, glyphs: &Glyphs, stroke: Option<f64>, color: u32, style: u32, context: &Context) {
        let area = context.cull.inflate(BLEED).transform(context.matrix.inverse());
        let mut fonts = self.fonts.borrow_mut();
        let alpha_only = (color >> 24) * 0x0101_0101;
        let draw = |image: &GlyphImage, matrix: Affine| match image {
            GlyphImage::Bitmap { bitmap, colored } => {
                let color = if *colored { alpha_only } else { color };
                let data = [self.list.add_bitmap(bitmap), 0, 0, 0];
                self.push(quad(whole(bitmap), matrix), color, kind::SPRITE | style << 8, data, context);
            }
            GlyphImage::Outline(outline) => {
                self.figure(&Figure::Outline(outline.clone()), matrix, color, style, context)
            }
            GlyphImage::Pixels { bitmap, colored } => {
                // Black is the default brush, which must not hide a font's own colours.
                let color = if *colored && color << 8 == 0 { alpha_only } else { color };
                self.glyph_pixels(bitmap, matrix, color, style, context);
            }
        };
        match stroke {
            Some(width) => fonts.draw_strokes(glyphs, width, context.matrix, area, draw),
            None => fonts.draw(glyphs, context.matrix, area, draw),
        }
    }

    /// Draws a glyph of a bitmap font. At a whole scale, its pixels stay square.
    fn glyph_pixels(&mut self, bitmap: &Bitmap, matrix: Affine, color: u32, style: u32, context: &Context) {
        let scale = max_scale(matrix);
        let is_whole = is_upright(matrix) && scale > 0.5 && (scale - scale.round()).abs() < 1e-4;
        let placed = quad(whole(bitmap), matrix);
        let (bitmap, placed, sampling) = if is_whole || context.is_aliased {
            (bitmap, snapped(placed), kind::NEAREST)
        } else {
            (bitmap.level_for(squared_sides(&placed).map(f32::sqrt)), placed, 0)
        };
        let data = [self.list.add_bitmap(bitmap), 0, 0, 0];
        self.push(placed, color, kind::SPRITE | sampling | style << 8, data, context);
    }

    /// Calls `draw` with the colour and style of a brush that paints `bounds`: once, or for each tile of a large bitmap.
    fn with_brush(
        &mut self,
        brush: &ResolvedBrush,
        bounds: Bounds,
        source: Option<Source>,
        context: &Context,
        mut draw: impl FnMut(&mut Self, u32, u32),
    ) {
        let (color, paint) = match brush {
            ResolvedBrush::Solid(0) => return,
            ResolvedBrush::Solid(color) => (*color, Paint::Plain),
            ResolvedBrush::Gradient(gradient, space) => (
                u32::MAX,
                Paint::Gradient(gradient.clone(), Homography::from((context.matrix * **space).inverse()).rows()),
            ),
            ResolvedBrush::Pattern(pattern) => return self.with_pattern(pattern, bounds, source, context, draw),
        };
        let style = self.add_style(context, paint, source);
        draw(self, color, style);
    }

    /// Draws a picture that is not a bitmap. An element that is painted with itself shows that once.
    fn picture(&mut self, picture: &Picture, context: &Context) {
        /// How deep VisualBrushes are followed into each other.
        const MAX_NESTING: usize = 2;
        match *picture {
            Picture::Drawing(ref ops, _) | Picture::NineGrid(ref ops, _) => self.ops(ops, context),
            Picture::Element(element, _)
                if let Ok(node) = self.model.node_of(element)
                    && !self.model.hides(node)
                    && !self.brush_sources.contains(&node)
                    && self.brush_sources.len() < MAX_NESTING =>
            {
                self.brush_sources.push(node);
                let opacity = self.visuals.current(self.model, node).opacity.max(0.0);
                self.composite(Subject::Element(node), self.visuals.composite(node), opacity, context);
                self.brush_sources.pop();
            }
            Picture::Element(..) | Picture::Bitmap(_) => {}
        }
    }

    pub(super) fn with_pattern(
        &mut self,
        pattern: &ResolvedPattern,
        bounds: Bounds,
        source: Option<Source>,
        context: &Context,
        mut draw: impl FnMut(&mut Self, u32, u32),
    ) {
        const UNIT: Bounds = Bounds::new(0.0, 0.0, 1.0, 1.0);
        const EVERYWHERE: Bounds = Bounds::new(-1e9, -1e9, 1e9, 1e9);
        let ResolvedPattern { picture, to_tile, from_tile, tiling, tint, opacity, smooth } = pattern;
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
            draw(painter, fade(*tint, *opacity), style);
        };
        let [a, b, c, d, ..] = tile_to_device.as_coeffs();
        let pixels = [a.hypot(b), c.hypot(d)];
        match picture {
            _ if shown.area() == 0.0 || !tile_to_device.inverse().is_finite() => {}
            Picture::Bitmap(bitmap) => {
                let size = [pixels[0] as f32 * placed.width(), pixels[1] as f32 * placed.height()];
                let level = if *smooth { bitmap.level_for(size) } else { bitmap };
                if level.width().max(level.height()) <= MAX_BITMAP_SIDE {
                    let texture = Texture::Bitmap(self.list.add_bitmap(level));
                    return paint(self, texture, placed, cut, false);
                }
                let to_tile = unit_to(placed.rect()) * unit_to(whole(level)).inverse();
                let visible = context.cull.inflate(BLEED).transform(tile_to_device.inverse());
                for tile in level.tiles() {
                    let own = tile.own.transform(to_tile).intersect(cut);
                    if matches!(tiling, Tiling::Repeat { .. }) || own.meets(visible) {
                        let texture = Texture::Bitmap(self.list.add_bitmap(&tile.bitmap));
                        paint(self, texture, tile.held.transform(to_tile), own, true);
                    }
                }
            }
            Picture::Drawing(..) | Picture::NineGrid(..) | Picture::Element(..) => {
                // Of a picture that is too large for a layer, the part in view can still be sharp.
                let longest = (pixels[0] * f64::from(shown.width())).max(pixels[1] * f64::from(shown.height()));
                let shown = match tiling {
                    Tiling::Once { .. } if longest > MAX_RESAMPLED_SIDE => {
                        shown.intersect(context.cull.inflate(2.0 * BLEED).transform(tile_to_device.inverse()))
                    }
                    _ => shown,
                };
                let side =
                    |pixels: f64, share: f32| (pixels * f64::from(share)).round().clamp(1.0, MAX_RESAMPLED_SIDE) as f32;
                let rect = Bounds::new(0.0, 0.0, side(pixels[0], shown.width()), side(pixels[1], shown.height()));
                // Far into a large picture, the rounding of `shown` would put its pixels off the layer's.
                let scale = |pixels: f64, share: f32, side: f32| {
                    let is_whole = (pixels * f64::from(share) - f64::from(side)).abs() < 0.01;
                    if is_whole { pixels } else { f64::from(side) / f64::from(share) }
                };
                let to_layer = Affine::scale_non_uniform(
                    scale(pixels[0], shown.width(), rect.width()),
                    scale(pixels[1], shown.height(), rect.height()),
                );
                let matrix = to_layer.pre_translate(-shown.rect().origin().to_vec2()) * *to_tile;
                if shown.area() > 0.0
                    && max_scale(matrix).is_finite()
                    && let Some(source) = self
                        .layer(rect, context, |painter, inner| painter.picture(picture, &Context { matrix, ..*inner }))
                {
                    paint(self, Texture::View(source.view), shown, cut, false);
                }
            }
        }
    }
}
