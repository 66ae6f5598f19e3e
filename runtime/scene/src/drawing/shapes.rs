//! The size and drawing of shapes and borders.

use footlight_display::{Outline, Pen};
use footlight_markup::Size;
use kurbo::{Affine, BezPath, Insets, PathEl, Point, Rect, Shape as _, Vec2};

use super::{DrawingBuilder, Figure, Op};
use crate::geometry::{Extent, Figures, corner_radii, ellipse, figures, rounded_rectangle, stretch_factors};
use crate::model::builtins::*;
use crate::model::keywords::{FillRule, PenLineCap, PenLineJoin, Stretch};
use crate::model::{Budget, Element, Model, NodeId, ObjectId, Role, Value};

/// The width of a shape's stroke, or 0 if it has none.
fn stroke_width(model: &Model, id: ObjectId) -> f64 {
    let width = model.read(id, Shape::STROKE_THICKNESS);
    if *model.sparse(id, Shape::STROKE.id) != Value::Null && width > 0.0 { width.min(Pen::MAX_WIDTH) } else { 0.0 }
}

/// Whether a shape is a Rectangle or an Ellipse whose drawing is its whole box, whatever size that is.
pub(crate) fn fills_any_box(model: &Model, id: ObjectId) -> bool {
    let record = &model.store[id];
    let outline = [Shape::STROKE.id, Shape::STRETCH.id, Rectangle::RADIUS_X.id];
    matches!(record.ty, Rectangle::ID | Ellipse::ID)
        && !record.values().iter().any(|(property, _)| outline.contains(property))
}

fn is_boxed_shape(model: &Model, id: ObjectId) -> bool {
    [Rectangle::ID, Ellipse::ID].into_iter().any(|ty| model.registry.is_a(model.store[id].ty, ty))
}

/// The figures of a shape that has coordinates of its own, before it is stretched.
fn shape_figures(model: &Model, id: ObjectId) -> Figures {
    let is = |ty| model.registry.is_a(model.store[id].ty, ty);
    if is(Path::ID) {
        return figures(model, model.sparse(id, Path::DATA.id), &Budget::new(model.store.len()));
    } else if is(Line::ID) {
        let [x1, y1, x2, y2] = [Line::X1, Line::Y1, Line::X2, Line::Y2].map(|property| model.read(id, property));
        return Figures { hollow: kurbo::Line::new((x1, y1), (x2, y2)).into_path(0.0), ..Figures::default() };
    }
    let points = model.read(id, Polygon::POINTS).into_iter().map(|point| Point::new(point.x, point.y));
    let mut path: BezPath = (0..)
        .zip(points)
        .map(|(at, point)| if at == 0 { PathEl::MoveTo(point) } else { PathEl::LineTo(point) })
        .collect();
    if is(Polygon::ID) && path.elements().len() > 1 {
        path.close_path();
    }
    Figures { nonzero: model.read(id, Polygon::FILL_RULE) == FillRule::Nonzero, ..Figures::filled(path) }
}

pub(crate) fn measure_shape(model: &Model, node: NodeId, room: Extent) -> Extent {
    let id = model.tree[node].object;
    let stretch = model.read(id, Shape::STRETCH);
    let pen = stroke_width(model, id);
    if is_boxed_shape(model, id) {
        // A square that overflows is clipped, but a blob of stroke is not.
        let is_square =
            stretch == Stretch::Uniform || (stretch == Stretch::UniformToFill && pen < room[0].min(room[1]));
        let has_limit = room.iter().any(|room| room.is_finite());
        return if is_square && has_limit { stretch_factors(stretch, [1.0; 2], room) } else { [0.0; 2] };
    }
    let Some(bounds) = shape_figures(model, id).bounds() else { return [0.0; 2] };
    if stretch == Stretch::None {
        return [bounds.x1 + pen / 2.0, bounds.y1 + pen / 2.0].map(f64::ceil);
    }
    let [x, y] = shape_scale(stretch, bounds, room.map(|room| room - pen));
    let size = [bounds.width() * x + pen, bounds.height() * y + pen];
    // A pen that is wider than the box spills out of it, and is not clipped.
    if stretch == Stretch::UniformToFill { size } else { [size[0].min(room[0]), size[1].min(room[1])] }
}

/// The box that `RenderTransformOrigin` is a fraction of.
pub(crate) fn origin_box(model: &Model, node: NodeId) -> Size {
    let own = &model.tree[node];
    if has_free_coordinates(model, node) && model.read(own.object, Shape::STRETCH) == Stretch::None {
        return explicit_size(model, own.object).unwrap_or_default();
    }
    own.size
}

/// Whether it is a line, path or poly-shape in a Canvas, which has no box unless it is given one.
fn has_free_coordinates(model: &Model, node: NodeId) -> bool {
    let is_shape = model.tree[node].role == Role::Shape;
    is_shape && model.tree.is_in_canvas(node) && !is_boxed_shape(model, model.tree[node].object)
}

/// Width and Height with 0 for the one that is unset, unless both are.
fn explicit_size(model: &Model, id: ObjectId) -> Option<Size> {
    let [width, height] = [Element::WIDTH, Element::HEIGHT].map(|side| model.read(id, side));
    (!width.is_nan() || !height.is_nan()).then(|| Size::new(width.max(0.0), height.max(0.0)))
}

/// The factors that stretch a geometry to `room`. An axis of no extent is not scaled on its own.
fn shape_scale(stretch: Stretch, bounds: Rect, room: Extent) -> Extent {
    let content = [bounds.width(), bounds.height()];
    let room = room.map(|room| room.max(0.0));
    let factors = stretch_factors(stretch, content, room);
    [0, 1].map(|axis| if stretch == Stretch::Fill && room[axis].is_infinite() { 1.0 } else { factors[axis] })
}

/// Has each two corners that would overlap share their side, in proportion to their radii.
fn fit_corners(radii: [Vec2; 4], rect: Rect) -> [Vec2; 4] {
    let fit = |own: f64, other: f64, side: f64| if own + other > side { side * (own / (own + other)) } else { own };
    [0, 1, 2, 3].map(|at| {
        let across = radii[at ^ 1];
        let down = radii[3 - at];
        Vec2::new(fit(radii[at].x, across.x, rect.width()), fit(radii[at].y, down.y, rect.height()))
    })
}

impl DrawingBuilder<'_> {
    fn pen(&self) -> Option<Pen> {
        let model = self.model;
        let id = self.id;
        let width = Some(stroke_width(model, id)).filter(|&width| width > 0.0)?;
        let pen = Pen {
            width,
            caps: [Shape::STROKE_START_LINE_CAP, Shape::STROKE_END_LINE_CAP].map(|cap| model.read(id, cap)),
            dash_cap: model.read(id, Shape::STROKE_DASH_CAP),
            join: model.read(id, Shape::STROKE_LINE_JOIN),
            miter_limit: model.read(id, Shape::STROKE_MITER_LIMIT),
            bevels_long_miters: false,
            dashes: model.read(id, Shape::STROKE_DASH_ARRAY),
            dash_offset: model.read(id, Shape::STROKE_DASH_OFFSET),
        };
        Some(pen.sanitized())
    }

    pub(super) fn shape(&self, ops: &mut Vec<Op>) {
        let model = self.model;
        let id = self.id;
        let pen = self.pen();
        let stretch = model.read(id, Shape::STRETCH);
        let width = pen.as_ref().map_or(0.0, |pen| pen.width);
        let [has_width, has_height] = [Element::WIDTH, Element::HEIGHT].map(|side| !model.read(id, side).is_nan());
        let in_canvas = model.tree.is_in_canvas(self.node);
        let is_boxed = is_boxed_shape(model, id);
        // In a Canvas, Silverlight takes the side that is missing as 0 once the other is given.
        let is_flattened = in_canvas && has_width != has_height && (is_boxed || stretch != Stretch::None);
        if is_flattened || [Element::WIDTH, Element::HEIGHT].into_iter().any(|side| model.read(id, side) < 0.0) {
            return;
        } else if is_boxed {
            return self.boxed_shape(stretch, pen, ops);
        }
        let mut figures = shape_figures(model, id);
        // With no size and no area there is nothing to fit, and the geometry stays where it was written.
        let is_fitted = |bounds: &Rect| stretch != Stretch::None && (!in_canvas || has_width || bounds.area() > 0.0);
        if let Some(bounds) = figures.bounds().filter(is_fitted) {
            let room = self.frame.inset(-width / 2.0);
            let [x, y] = shape_scale(stretch, bounds, [room.width(), room.height()]);
            let spare = Vec2::new(room.width() - bounds.width() * x, room.height() - bounds.height() * y);
            let corner = room.origin() + if stretch == Stretch::Uniform { spare / 2.0 } else { Vec2::ZERO };
            let scaled = Affine::translate(-bounds.origin().to_vec2()).then_scale_non_uniform(x, y);
            figures.transform(scaled.then_translate(corner.to_vec2()));
        }
        self.fill_and_stroke(
            figures,
            model.sparse(id, Shape::FILL.id),
            pen.map(|pen| (pen, model.sparse(id, Shape::STROKE.id))),
            ops,
        );
    }

    pub(super) fn fill_and_stroke(
        &self,
        figures: Figures,
        fill: &Value,
        stroke: Option<(Pen, &Value)>,
        ops: &mut Vec<Op>,
    ) {
        let closings =
            |wanted: fn(&PathEl) -> bool| figures.filled.elements().iter().filter(|element| wanted(element)).count();
        let all_closed = closings(|e| matches!(e, PathEl::MoveTo(_))) == closings(|e| matches!(e, PathEl::ClosePath));
        let mut covered = false;
        let stroke = stroke.filter(|(pen, _)| pen.width > 0.0).and_then(|(pen, brush)| {
            let hides_edge = all_closed && figures.stroked.is_none() && pen.dashes.is_empty() && pen.width >= 1.5;
            let outline = Outline::stroke(figures.all(), pen);
            let paint = self.resolve_brush(brush, || outline.brush_box())?;
            covered = hides_edge && paint.is_opaque();
            Some(Op::Fill(outline.into(), paint))
        });
        if let Some(paint) =
            self.resolve_brush(fill, || figures.bounds().unwrap_or_default()).filter(|_| !figures.filled.is_empty())
        {
            ops.push(Op::Fill(Outline::fill(figures.filled, figures.nonzero, covered).into(), paint));
        }
        ops.extend(stroke);
    }

    /// A Rectangle or an Ellipse, whose stroke stays inside its box.
    fn boxed_shape(&self, stretch: Stretch, pen: Option<Pen>, ops: &mut Vec<Op>) {
        let model = self.model;
        let id = self.id;
        let size = self.frame.size();
        let size = match stretch {
            Stretch::None => kurbo::Size::ZERO,
            Stretch::Fill => size,
            Stretch::Uniform => (size.min_side(), size.min_side()).into(),
            Stretch::UniformToFill => (size.max_side(), size.max_side()).into(),
        };
        let half = pen.as_ref().map_or(0.0, |pen| pen.width / 2.0);
        let is_ellipse = model.registry.is_a(model.store[id].ty, Ellipse::ID);
        // A stroke as wide as the box is a blob. A rectangle's spills out all round; an ellipse's to the right and down.
        let outline = match !is_ellipse && size.max_side() > 0.0 && size.min_side() <= 2.0 * half {
            true => size.to_rect(),
            false => Rect::new(half, half, (size.width - half).max(half), (size.height - half).max(half)),
        };
        let radii = if is_ellipse { outline.size().to_vec2() / 2.0 } else { corner_radii(model, id, outline) };
        let radii = if radii.x * radii.y > 0.0 { radii } else { Vec2::ZERO };
        if size.min_side() > 2.0 * half {
            ops.extend(self.fill(Figure::Box { rect: outline, radii, ring: 0.0 }, id, Shape::FILL));
        }
        let Some(pen) = pen else { return };
        // The offset of a circular corner is circular too, so the shader can draw these without a mesh.
        let is_sharp = radii == Vec2::ZERO && !is_ellipse && pen.join == PenLineJoin::Miter && pen.miter_limit >= 1.5;
        let figure = if pen.dashes.is_empty() && (is_sharp || (radii.x > 0.0 && radii.x == radii.y)) {
            let outer = if is_sharp { radii } else { radii + Vec2::new(half, half) };
            let is_blob = size.min_side() <= pen.width;
            Figure::Box { rect: outline.inset(half), radii: outer, ring: if is_blob { 0.0 } else { pen.width } }
        } else {
            let path = if is_ellipse {
                ellipse(outline.center(), outline.size().to_vec2() / 2.0)
            } else {
                rounded_rectangle(outline, [radii; 4])
            };
            let join = if is_ellipse { PenLineJoin::Round } else { pen.join };
            Outline::stroke(path, Pen { join, caps: [PenLineCap::Flat; 2], ..pen }).into()
        };
        ops.extend(self.fill(figure, id, Shape::STROKE));
    }

    pub(super) fn border(&self, ops: &mut Vec<Op>) {
        let model = self.model;
        let id = self.id;
        let frame = self.frame;
        let sides = |property| {
            let sides: footlight_markup::Thickness = model.read(id, property);
            [sides.left, sides.top, sides.right, sides.bottom]
                .map(|side| if side > 0.0 { side.min(Pen::MAX_WIDTH) } else { 0.0 })
        };
        let widths @ [left, top, right, bottom] = sides(Border::BORDER_THICKNESS);
        let corners = sides(Border::CORNER_RADIUS);
        let inner = Rect::new(left, top, (frame.x1 - right).max(left), (frame.y1 - bottom).max(top)).intersect(frame);
        if frame.area() <= 0.0 {
            return;
        }
        // A radius is that of the middle of the frame.
        let beside = [(left, top), (right, top), (right, bottom), (left, bottom)].map(|sides| Vec2::from(sides) / 2.0);
        let radii = |rect: Rect, outwards: f64| {
            let radii = [0, 1, 2, 3].map(|at| {
                let radii = Vec2::splat(corners[at]) + beside[at] * if corners[at] > 0.0 { outwards } else { 0.0 };
                Vec2::new(radii.x.max(0.0), radii.y.max(0.0))
            });
            fit_corners(radii, rect)
        };
        let frame_brush =
            self.resolve_brush(model.sparse(id, Border::BORDER_BRUSH.id), || frame).filter(|_| widths != [0.0; 4]);
        // Under an opaque frame the background runs on to its middle, so that no seam shows between them.
        let (under, outwards) = match &frame_brush {
            Some(paint) if paint.is_opaque() => {
                (inner + Insets::new(left / 2.0, top / 2.0, right / 2.0, bottom / 2.0), 0.0)
            }
            _ => (inner, -1.0),
        };
        let is_even = widths == [left; 4] && corners == [corners[0]; 4];
        let background = match is_even {
            true => Figure::Box { rect: under, radii: radii(under, outwards)[0], ring: 0.0 },
            false => Outline::fill(rounded_rectangle(under, radii(under, outwards)), false, false).into(),
        };
        ops.extend(
            self.resolve_brush(model.sparse(id, Panel::BACKGROUND.id), || inner)
                .map(|paint| Op::Fill(background, paint)),
        );
        ops.extend(frame_brush.map(|paint| {
            if is_even {
                return Op::Fill(Figure::Box { rect: frame, radii: radii(frame, 1.0)[0], ring: left }, paint);
            }
            let mut path = rounded_rectangle(frame, radii(frame, 1.0));
            path.extend(rounded_rectangle(inner, radii(inner, -1.0)));
            Op::Fill(Outline::fill(path, false, false).into(), paint)
        }));
    }
}
