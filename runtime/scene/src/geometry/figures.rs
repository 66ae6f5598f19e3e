//! Geometry objects as paths.

use footlight_markup::path_data::arc_to;
use i_overlay::core::{fill_rule, overlay_rule::OverlayRule};
use i_overlay::float::overlay::FloatOverlay;
use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape as _, Vec2};

use footlight_display::{Bounds, flatten};

use super::{is_upright, transform_matrix};
use crate::model::builtins::*;
use crate::model::keywords::{FillRule, GeometryCombineMode, SweepDirection};
use crate::model::{Budget, Geometry, Model, ObjectId, Value};

/// The figures of a geometry.
#[derive(Clone, Debug, Default)]
pub(crate) struct Figures {
    /// Those that are filled and stroked.
    pub filled: BezPath,
    /// Those that are only stroked.
    pub hollow: BezPath,
    /// What is stroked, where some segments are not.
    pub stroked: Option<BezPath>,
    pub nonzero: bool,
}

impl Figures {
    pub fn filled(path: BezPath) -> Self {
        Self { filled: path, ..Self::default() }
    }

    /// Everything that is stroked.
    pub fn all(&self) -> BezPath {
        self.stroked.clone().unwrap_or_else(|| self.filled.iter().chain(&self.hollow).collect())
    }

    fn append(&mut self, other: Self) {
        if self.stroked.is_some() || other.stroked.is_some() {
            let mut stroked = self.stroked.take().unwrap_or_else(|| self.all());
            stroked.extend(other.all());
            self.stroked = Some(stroked);
        }
        self.filled.extend(other.filled);
        self.hollow.extend(other.hollow);
    }

    /// The bounds, if there are closed figures of one point. Exporters add those to give an icon a margin.
    pub fn padded_bounds(&self) -> Option<Rect> {
        let points = self.filled.elements().windows(2).filter_map(|pair| match pair {
            [PathEl::MoveTo(point), PathEl::ClosePath] if point.is_finite() => Some(Rect::from_points(*point, *point)),
            _ => None,
        });
        let around = points.reduce(|all, next| all.union(next))?;
        Some(self.bounds().map_or(around, |bounds| bounds.union(around)))
    }

    pub fn transform(&mut self, matrix: Affine) {
        if matrix != Affine::IDENTITY {
            self.filled.apply_affine(matrix);
            self.hollow.apply_affine(matrix);
            if let Some(stroked) = &mut self.stroked {
                stroked.apply_affine(matrix);
            }
        }
    }

    /// The tight bounds, unless there is no segment or a coordinate is not a number.
    pub fn bounds(&self) -> Option<Rect> {
        let paths = [&self.filled, &self.hollow];
        let boxes = paths.into_iter().flat_map(BezPath::segments).map(|segment| segment.bounding_box());
        boxes.reduce(|all, next| all.union(next)).filter(|_| paths.into_iter().all(BezPath::is_finite))
    }
}

fn point(point: footlight_markup::Point) -> Point {
    Point::new(point.x, point.y)
}

/// An ellipse that starts at its right and runs clockwise.
pub(crate) fn ellipse(center: Point, radii: Vec2) -> BezPath {
    let mut path = BezPath::from_vec(vec![PathEl::MoveTo(center + Vec2::new(radii.x, 0.0))]);
    for quarter in 0..4 {
        quarter_turn(&mut path, center, radii, quarter);
    }
    path.close_path();
    path
}

/// Adds a quarter of an ellipse as two curves, which stay within a pixel of it up to a radius of 200,000.
fn quarter_turn(path: &mut BezPath, center: Point, radii: Vec2, quarter: u8) {
    let eighth = std::f64::consts::FRAC_PI_4;
    let reach = 4.0 / 3.0 * (eighth / 4.0).tan();
    let place = |unit: Vec2| center + Vec2::new(unit.x * radii.x, unit.y * radii.y);
    for step in [2 * quarter, 2 * quarter + 1] {
        let [from, to] = [step, step + 1].map(|step| Vec2::from_angle(f64::from(step) * eighth));
        path.curve_to(place(from + from.turn_90() * reach), place(to - to.turn_90() * reach), place(to));
    }
}

/// A rectangle with the radii of each corner, clockwise from the top left. It starts there and runs clockwise.
pub(crate) fn rounded_rectangle(rect: Rect, radii: [Vec2; 4]) -> BezPath {
    let corners = [
        (rect.x0, rect.y0, 1.0, 1.0),
        (rect.x1, rect.y0, -1.0, 1.0),
        (rect.x1, rect.y1, -1.0, -1.0),
        (rect.x0, rect.y1, 1.0, -1.0),
    ];
    let mut path = BezPath::new();
    for (at, ((x, y, inward_x, inward_y), radii)) in (0..).zip(corners.into_iter().zip(radii)) {
        let radii = if radii.x > 0.0 && radii.y > 0.0 { radii } else { Vec2::ZERO };
        let center = Point::new(x + inward_x * radii.x, y + inward_y * radii.y);
        let start = if at % 2 == 0 { Point::new(x, center.y) } else { Point::new(center.x, y) };
        path.push(if at == 0 { PathEl::MoveTo(start) } else { PathEl::LineTo(start) });
        if radii != Vec2::ZERO {
            quarter_turn(&mut path, center, radii, (at + 2) % 4);
        }
    }
    path.close_path();
    path
}

/// The figures of a geometry property's value.
pub(crate) fn figures(model: &Model, value: &Value, budget: &Budget) -> Figures {
    match value {
        Value::Path(data) if budget.spend(data.0.path.elements().len() / 256) => {
            Figures { nonzero: data.0.nonzero, ..Figures::filled(data.0.path.clone()) }
        }
        _ => model.live(value).next().and_then(|id| geometry(model, id, budget)).unwrap_or_default(),
    }
}

/// The radii of a Rectangle or RectangleGeometry, within half of `rect`'s sides.
pub(crate) fn corner_radii(model: &Model, id: ObjectId, rect: Rect) -> Vec2 {
    let radius = |property, side: f64| model.read::<f64>(id, property).abs().max(0.0).min(side / 2.0);
    Vec2::new(radius(Rectangle::RADIUS_X, rect.width()), radius(Rectangle::RADIUS_Y, rect.height()))
}

/// The rectangle that a geometry is, if it is a plain one.
pub(crate) fn plain_rectangle(model: &Model, value: &Value) -> Option<Rect> {
    let id = model.live(value).next().filter(|&id| model.store[id].ty == RectangleGeometry::ID)?;
    let rect = rectangle(model, id);
    let matrix = transform_matrix(model, model.sparse(id, Geometry::TRANSFORM.id));
    let radii = corner_radii(model, id, rect);
    (radii.x * radii.y == 0.0 && is_upright(matrix)).then(|| matrix.transform_rect_bbox(rect))
}

fn rectangle(model: &Model, id: ObjectId) -> Rect {
    let rect = model.read(id, RectangleGeometry::RECT);
    Rect::from_origin_size((rect.x, rect.y), (rect.width.max(0.0), rect.height.max(0.0)))
}

fn geometry(model: &Model, id: ObjectId, budget: &Budget) -> Option<Figures> {
    let nonzero = model.read(id, Polygon::FILL_RULE) == FillRule::Nonzero;
    let mut figures = budget.visit(|| match model.store[id].ty {
        LineGeometry::ID => {
            let [start, end] = [LineGeometry::START_POINT, LineGeometry::END_POINT].map(|p| point(model.read(id, p)));
            Figures::filled(BezPath::from_vec(vec![PathEl::MoveTo(start), PathEl::LineTo(end)]))
        }
        RectangleGeometry::ID => {
            let rect = rectangle(model, id);
            Figures::filled(rounded_rectangle(rect, [corner_radii(model, id, rect); 4]))
        }
        EllipseGeometry::ID => {
            let [x, y] = [EllipseGeometry::RADIUS_X, EllipseGeometry::RADIUS_Y].map(|r| model.read(id, r).abs());
            Figures::filled(ellipse(point(model.read(id, EllipseGeometry::CENTER)), Vec2::new(x, y)))
        }
        CombinedGeometry::ID => combine(model, id, budget),
        PathGeometry::ID => {
            let list = model.sparse(id, PathGeometry::FIGURES.id);
            let mut all =
                if matches!(list, Value::Path(_)) { figures(model, list, budget) } else { Figures::default() };
            for figure in model.live(list) {
                all.append(path_figure(model, figure, budget));
            }
            Figures { nonzero: nonzero || all.nonzero, ..all }
        }
        _ => {
            let mut all = Figures { nonzero, ..Figures::default() };
            for part in
                model.read_objects(id, GeometryGroup::CHILDREN).map_while(|child| geometry(model, child, budget))
            {
                all.append(part);
            }
            all
        }
    })?;
    figures.transform(transform_matrix(model, model.sparse(id, Geometry::TRANSFORM.id)));
    Some(figures)
}

fn path_figure(model: &Model, figure: ObjectId, budget: &Budget) -> Figures {
    let mut path = BezPath::new();
    // The places in the path of the elements that are not stroked, in rising order.
    let mut gaps = Vec::new();
    path.move_to(point(model.read(figure, PathFigure::START_POINT)));
    for id in model.read_objects(figure, PathFigure::SEGMENTS).take_while(|_| budget.spend(1)) {
        let at = |property| point(model.read(id, property));
        let points: Vec<_> = model.read(id, Polygon::POINTS).into_iter().map(point).collect();
        let first = path.elements().len();
        match model.store[id].ty {
            LineSegment::ID => path.line_to(at(LineSegment::POINT)),
            BezierSegment::ID => {
                path.curve_to(at(BezierSegment::POINT1), at(BezierSegment::POINT2), at(BezierSegment::POINT3))
            }
            QuadraticBezierSegment::ID => {
                path.quad_to(at(QuadraticBezierSegment::POINT1), at(QuadraticBezierSegment::POINT2))
            }
            PolyLineSegment::ID => points.into_iter().for_each(|end| path.line_to(end)),
            PolyBezierSegment::ID => points.as_chunks().0.iter().for_each(|&[a, b, end]| path.curve_to(a, b, end)),
            PolyQuadraticBezierSegment::ID => points.as_chunks().0.iter().for_each(|&[a, end]| path.quad_to(a, end)),
            _ => {
                let ends = [path.current_position().unwrap_or_default(), at(LineSegment::POINT)];
                let size = model.read(id, ArcSegment::SIZE);
                let degrees = model.read(id, ArcSegment::ROTATION_ANGLE);
                let clockwise = model.read(id, ArcSegment::SWEEP_DIRECTION) == SweepDirection::Clockwise;
                let large = model.read(id, ArcSegment::IS_LARGE_ARC);
                arc_to(&mut path, ends, Vec2::new(size.width, size.height), degrees, large, clockwise);
            }
        }
        if !model.read(id, PathSegment::IS_STROKED) {
            gaps.extend(first..path.elements().len());
        }
    }
    if model.read(figure, PathFigure::IS_CLOSED) {
        path.close_path();
    }
    let stroked = (!gaps.is_empty()).then(|| with_gaps(&path, &gaps));
    if model.read(figure, PathFigure::IS_FILLED) {
        Figures { stroked, ..Figures::filled(path) }
    } else {
        Figures { stroked, hollow: path, ..Figures::default() }
    }
}

/// One figure, with moves in place of some of its elements.
fn with_gaps(figure: &BezPath, gaps: &[usize]) -> BezPath {
    let start = figure.elements().first().and_then(PathEl::end_point).unwrap_or_default();
    let elements = figure.iter().enumerate().map(|(at, element)| match element.end_point() {
        Some(end) if gaps.binary_search(&at).is_ok() => PathEl::MoveTo(end),
        Some(_) => element,
        None => PathEl::LineTo(start),
    });
    elements.collect()
}

fn combine(model: &Model, id: ObjectId, budget: &Budget) -> Figures {
    /// The result is made of lines, so it is flattened finely enough to bear enlarging.
    const RELATIVE_TOLERANCE: f64 = 2e-5;
    let [first, second] = [CombinedGeometry::GEOMETRY1, CombinedGeometry::GEOMETRY2].map(|part| {
        let figures = figures(model, model.sparse(id, part.id), budget);
        let Some(bounds) = figures.bounds().filter(|b| Bounds::from(*b).rect().inflate(1.0, 1.0).contains_rect(*b))
        else {
            return Vec::new();
        };
        let lines = flatten(&figures.filled, bounds.size().max_side() * RELATIVE_TOLERANCE);
        let contours: Vec<Vec<[f64; 2]>> =
            lines.iter().map(|l| l.points.iter().map(|p| [p.at.x, p.at.y]).collect()).collect();
        let rule = if figures.nonzero { fill_rule::FillRule::NonZero } else { fill_rule::FillRule::EvenOdd };
        let affordable = budget.spend(contours.iter().map(Vec::len).sum::<usize>() / 16);
        if affordable { FloatOverlay::with_subj(&contours).overlay(OverlayRule::Subject, rule) } else { Vec::new() }
    });
    let operation = match model.read(id, CombinedGeometry::GEOMETRY_COMBINE_MODE) {
        GeometryCombineMode::Union => OverlayRule::Union,
        GeometryCombineMode::Intersect => OverlayRule::Intersect,
        GeometryCombineMode::Xor => OverlayRule::Xor,
        GeometryCombineMode::Exclude => OverlayRule::Difference,
    };
    let mut path = BezPath::new();
    for contour in
        FloatOverlay::with_subj_and_clip(&first, &second).overlay(operation, fill_rule::FillRule::EvenOdd).concat()
    {
        path.extend(
            (0..).zip(contour).map(|(at, [x, y])| if at == 0 { PathEl::MoveTo } else { PathEl::LineTo }((x, y).into())),
        );
        path.close_path();
    }
    Figures::filled(path)
}
