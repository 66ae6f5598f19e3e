//! Brushes, mapped to the box that they paint.

use std::rc::Rc;

use footlight_display::{Gradient, Tiling};
use kurbo::{Affine, Point, Rect, Vec2};

use super::nine_grid::pattern_of;
use super::{DrawingBuilder, Picture, ResolvedBrush, ResolvedPattern};
use crate::geometry::{stretch_factors, transform_matrix, unit_to};
use crate::model::builtins::*;
use crate::model::keywords::{AlignmentX, AlignmentY, BrushMappingMode, ColorInterpolationMode, TileMode};
use crate::model::{Brush, ObjectId, Property, SheetFrames, Value};

impl DrawingBuilder<'_> {
    /// A brush property's value, resolved, or `None` for null. `painted` gives the box of what it paints.
    pub(super) fn resolve_brush(&self, value: &Value, painted: impl FnOnce() -> Rect) -> Option<ResolvedBrush> {
        if let Value::Color(color) = value {
            return Some(ResolvedBrush::solid(*color, 1.0));
        }
        let model = self.model;
        let brush = self.model.live(value).next()?;
        let ty = model.store[brush].ty;
        let opacity = model.read(brush, Brush::OPACITY).clamp(0.0, 1.0);
        if ty == SolidColorBrush::ID {
            return Some(ResolvedBrush::solid(model.read(brush, SolidColorBrush::COLOR), opacity));
        }
        let painted = painted();
        let [relative, absolute] =
            [Brush::RELATIVE_TRANSFORM, Brush::TRANSFORM].map(|t| transform_matrix(model, model.sparse(brush, t.id)));
        let transform = match relative {
            Affine::IDENTITY => absolute,
            _ => absolute * unit_to(painted) * relative * unit_to(painted).inverse(),
        };
        let paint = match model.registry.is_a(ty, GradientBrush::ID) {
            true => self.gradient(brush, painted, transform, opacity),
            false => self.budget.visit(|| self.pattern(brush, painted, transform, opacity)).flatten(),
        };
        Some(paint.unwrap_or(ResolvedBrush::CLEAR))
    }

    /// The matrix from the units that a brush's property chooses to those of `relative_to`.
    fn units(&self, brush: ObjectId, mode: Property<BrushMappingMode>, relative_to: Rect) -> Affine {
        match self.model.read(brush, mode) {
            BrushMappingMode::RelativeToBoundingBox => unit_to(relative_to),
            BrushMappingMode::Absolute => Affine::IDENTITY,
        }
    }

    fn gradient(&self, brush: ObjectId, painted: Rect, transform: Affine, opacity: f64) -> Option<ResolvedBrush> {
        let model = self.model;
        let stops = model.read_objects(brush, GradientBrush::GRADIENT_STOPS);
        let mut stops: Vec<_> = stops
            .map(|stop| (model.read(stop, GradientStop::OFFSET) as f32, model.read(stop, GradientStop::COLOR)))
            .collect();
        stops.retain(|(offset, _)| offset.is_finite());
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        let last = ResolvedBrush::solid(stops.last()?.1, opacity);

        let units = self.units(brush, GradientBrush::MAPPING_MODE, painted);
        let point = |property: Property<footlight_markup::Point>| {
            let point = model.read(brush, property);
            Point::new(point.x, point.y)
        };
        let (space, focus) = if model.store[brush].ty == LinearGradientBrush::ID {
            // The bands are square to the line in pixels, not in the unit box as SVG has them.
            let start = units * point(LinearGradientBrush::START_POINT);
            let end = units * point(LinearGradientBrush::END_POINT);
            let along = end - start;
            (Affine::new([along.x, along.y, -along.y, along.x, start.x, start.y]), None)
        } else {
            let [x, y] =
                [RadialGradientBrush::RADIUS_X, RadialGradientBrush::RADIUS_Y].map(|r| model.read(brush, r).abs());
            let ellipse = Affine::scale_non_uniform(x, y).then_translate(point(RadialGradientBrush::CENTER).to_vec2());
            let focus = ellipse.inverse() * point(RadialGradientBrush::GRADIENT_ORIGIN);
            (units * ellipse, Some([focus.x as f32, focus.y as f32]))
        };
        let matrix = transform * space;
        if stops.len() == 1 || !matrix.inverse().is_finite() {
            return Some(last);
        }
        let gradient = Gradient {
            stops,
            focus,
            spread: model.read(brush, GradientBrush::SPREAD_METHOD),
            linear_light: model.read(brush, GradientBrush::COLOR_INTERPOLATION_MODE)
                == ColorInterpolationMode::ScRgbLinearInterpolation,
            opacity: opacity as f32,
        };
        Some(ResolvedBrush::Gradient(Rc::new(gradient), Box::new(matrix)))
    }

    fn pattern(&self, brush: ObjectId, painted: Rect, transform: Affine, opacity: f64) -> Option<ResolvedBrush> {
        let model = self.model;
        let mut nine_grid = None;
        let picture = match model.store[brush].ty {
            DrawingBrush::ID => self.drawing_picture(model.read_objects(brush, DrawingBrush::DRAWING).next()?)?,
            VisualBrush::ID => {
                let node = model.visual_of_brush(brush)?;
                let size = model.tree[node].size;
                Picture::Element(model.element(node), Rect::new(0.0, 0.0, size.width, size.height))
            }
            _ => {
                let whole = self.picture(brush, ImageBrush::IMAGE_SOURCE)?;
                let frames =
                    SheetFrames::of_brush(model, brush, self.assets.sheet_in(model, brush, ImageBrush::IMAGE_SOURCE));
                nine_grid = self.nine_grid(brush, frames.as_ref().and_then(|frames| frames.nine_grid(0)));
                frames.map_or(Some(whole), |frames| frames.frame(0).map(Picture::Bitmap))?
            }
        };
        let rect = |property: Property<footlight_markup::Rect>, mode, relative_to| {
            let rect = model.read(brush, property);
            self.units(brush, mode, relative_to).transform_rect_bbox(Rect::new(
                rect.x,
                rect.y,
                rect.right(),
                rect.bottom(),
            ))
        };
        let tile = rect(TileBrush::VIEWPORT, TileBrush::VIEWPORT_UNITS, painted);
        let viewbox = rect(TileBrush::VIEWBOX, TileBrush::VIEWBOX_UNITS, picture.bounds());
        if let Some(grid) = nine_grid {
            let patches = grid.patches(picture.cropped(viewbox)?, tile.size(), self.is_smooth());
            let pattern = pattern_of(patches, tile.size(), transform * unit_to(tile), self.is_smooth());
            let pattern = ResolvedPattern { opacity: opacity as f32, ..pattern };
            return (tile.area() > 0.0).then(|| ResolvedBrush::Pattern(Rc::new(pattern)));
        }
        let [x, y] = stretch_factors(
            model.read(brush, TileBrush::STRETCH),
            [viewbox.width(), viewbox.height()],
            [tile.width(), tile.height()],
        );
        let across = match model.read(brush, TileBrush::ALIGNMENT_X) {
            AlignmentX::Left => 0.0,
            AlignmentX::Center => 0.5,
            AlignmentX::Right => 1.0,
        };
        let down = match model.read(brush, TileBrush::ALIGNMENT_Y) {
            AlignmentY::Top => 0.0,
            AlignmentY::Center => 0.5,
            AlignmentY::Bottom => 1.0,
        };
        let corner =
            Vec2::new((tile.width() - viewbox.width() * x) * across, (tile.height() - viewbox.height() * y) * down);
        let is_whole = viewbox == picture.bounds();
        // Where nothing outside the viewbox is in the tile, its neighbours in a sheet must not bleed in at the edges.
        let frame = (corner.x.max(corner.y) < 1e-6).then(|| cut_out(&picture, viewbox)).flatten();
        let origin = if frame.is_some() { Vec2::ZERO } else { viewbox.origin().to_vec2() };
        let picture = frame.unwrap_or(picture);
        let fitted = Affine::translate(-origin).then_scale_non_uniform(x, y).then_translate(corner);
        let tiling = match model.read(brush, TileBrush::TILE_MODE) {
            // A whole picture that overflows its tile stays whole, so that a transform can slide a sprite sheet along.
            TileMode::None => Tiling::Once { cropped: tile != painted || !is_whole },
            mode => Tiling::Repeat {
                flip: [TileMode::FlipX, TileMode::FlipY].map(|flip| mode == flip || mode == TileMode::FlipXY),
            },
        };
        let to_tile = fitted.then_scale_non_uniform(1.0 / tile.width(), 1.0 / tile.height());
        let from_tile = transform * unit_to(tile);
        let pattern = ResolvedPattern {
            picture,
            to_tile,
            from_tile,
            tiling,
            tint: u32::MAX,
            opacity: opacity as f32,
            smooth: self.is_smooth(),
        };
        (from_tile * to_tile).inverse().is_finite().then(|| ResolvedBrush::Pattern(Rc::new(pattern)))
    }
}

/// The part of a bitmap that a viewbox is, if that is whole pixels within it.
fn cut_out(picture: &Picture, viewbox: Rect) -> Option<Picture> {
    let Picture::Bitmap(bitmap) = picture else { return None };
    let pixels = viewbox.round();
    let is_whole =
        (pixels.origin() - viewbox.origin()).hypot() + (pixels.size() - viewbox.size()).to_vec2().hypot() < 1e-3;
    (is_whole && picture.bounds().contains_rect(pixels)).then_some(())?;
    bitmap
        .part([pixels.x0 as u32, pixels.y0 as u32], [pixels.width() as u32, pixels.height() as u32])
        .map(Picture::Bitmap)
}
