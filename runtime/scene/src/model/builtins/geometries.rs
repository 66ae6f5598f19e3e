//! Geometries and their segments.

use super::table::*;

declare! {
    after super::shapes::END;

    /// An outline to draw or to clip with.
    extend Geometry: DependencyObject {
        /// Transforms the outline, but not the pen.
        TRANSFORM "Transform": Transform;
        /// The smallest upright rectangle around it. A binding cannot read it.
        BOUNDS "Bounds": Rect = "0,0,0,0", READ_ONLY;
    }

    /// A straight line.
    object LineGeometry: Geometry {
        /// Where it starts.
        START_POINT "StartPoint": Point = "0,0";
        /// Where it ends.
        END_POINT "EndPoint": Point = "0,0";
    }

    /// A rectangle.
    object RectangleGeometry: Geometry [Rectangle::RADIUS_X, Rectangle::RADIUS_Y] {
        /// Its place and size.
        RECT "Rect": Rect = "0,0,0,0";
    }

    /// An ellipse.
    object EllipseGeometry: Geometry {
        /// Its middle.
        CENTER "Center": Point = "0,0";
        /// Half its width.
        RADIUS_X "RadiusX": f64 = "0";
        /// Half its height.
        RADIUS_Y "RadiusY": f64 = "0";
    }

    /// Several geometries as one.
    object GeometryGroup: Geometry [Polygon::FILL_RULE] {
        /// The geometries.
        CHILDREN "Children": Vec<Object> [Kind::List(Geometry::ID)], CONTENT;
    }

    /// The union, intersection or difference of two areas.
    object CombinedGeometry: Geometry {
        /// The first area.
        GEOMETRY1 "Geometry1": Geometry;
        /// The second area.
        GEOMETRY2 "Geometry2": Geometry;
        /// How they are joined.
        GEOMETRY_COMBINE_MODE "GeometryCombineMode": GeometryCombineMode = "Union";
    }

    /// Figures of lines and curves.
    object PathGeometry: Geometry [Polygon::FILL_RULE] {
        /// The figures, as objects or as path text.
        FIGURES "Figures": Vec<Object> [Kind::List(PathFigure::ID)], CONTENT;
    }

    /// One connected run of segments.
    object PathFigure: DependencyObject {
        /// Where it starts.
        START_POINT "StartPoint": Point = "0,0";
        /// Whether its end joins its start.
        IS_CLOSED "IsClosed": bool = "False";
        /// Whether it counts towards the fill.
        IS_FILLED "IsFilled": bool = "True";
        /// The segments.
        SEGMENTS "Segments": Vec<Object> [Kind::List(PathSegment::ID)], CONTENT;
    }

    /// A piece of a figure.
    base PathSegment: DependencyObject {
        /// Whether the stroke is drawn along it.
        IS_STROKED "IsStroked": bool = "True";
    }

    /// A straight line.
    object LineSegment: PathSegment {
        /// Where it ends.
        POINT "Point": Point = "0,0";
    }

    /// Part of an ellipse.
    object ArcSegment: PathSegment [LineSegment::POINT] {
        /// The ellipse's radii.
        SIZE "Size": Size = "0,0";
        /// How far the ellipse is turned, in degrees.
        ROTATION_ANGLE "RotationAngle": f64 = "0";
        /// Whether it takes the long way round.
        IS_LARGE_ARC "IsLargeArc": bool = "False";
        /// Which way it turns.
        SWEEP_DIRECTION "SweepDirection": SweepDirection = "Counterclockwise";
    }

    /// A cubic curve.
    object BezierSegment: PathSegment {
        /// The first control point.
        POINT1 "Point1": Point = "0,0";
        /// The second control point.
        POINT2 "Point2": Point = "0,0";
        /// Where it ends.
        POINT3 "Point3": Point = "0,0";
    }

    /// A quadratic curve.
    object QuadraticBezierSegment: PathSegment {
        /// The control point.
        POINT1 "Point1": Point = "0,0";
        /// Where it ends.
        POINT2 "Point2": Point = "0,0";
    }

    /// Straight lines through points.
    object PolyLineSegment: PathSegment [Polygon::POINTS] {}

    /// Cubic curves, three points to each.
    object PolyBezierSegment: PathSegment [Polygon::POINTS] {}

    /// Quadratic curves, two points to each.
    object PolyQuadraticBezierSegment: PathSegment [Polygon::POINTS] {}
}
