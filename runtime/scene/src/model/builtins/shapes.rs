//! Shapes and transforms.

use super::table::*;

declare! {
    after super::text::END;

    /// An element that is filled and then stroked.
    base Shape: Element as Shape {
        /// Paints the inside.
        FILL "Fill": Brush, PAINT;
        /// Paints the outline.
        STROKE "Stroke": Brush, LAYOUT;
        /// The width of the outline.
        STROKE_THICKNESS "StrokeThickness": f64 = "1", LAYOUT;
        /// The shape of an open figure's start.
        STROKE_START_LINE_CAP "StrokeStartLineCap": PenLineCap = "Flat", LAYOUT;
        /// The shape of an open figure's end.
        STROKE_END_LINE_CAP "StrokeEndLineCap": PenLineCap = "Flat", LAYOUT;
        /// The shape of the other ends of dashes.
        STROKE_DASH_CAP "StrokeDashCap": PenLineCap = "Flat", PAINT;
        /// The shape of corners.
        STROKE_LINE_JOIN "StrokeLineJoin": PenLineJoin = "Miter", PAINT;
        /// Where a miter is cut off, in half thicknesses from its corner.
        STROKE_MITER_LIMIT "StrokeMiterLimit": f64 = "10", PAINT;
        /// Dash and gap lengths in turn, in thicknesses.
        STROKE_DASH_ARRAY "StrokeDashArray": Vec<f64> = "", PAINT;
        /// How far into the dashes the outline starts, in thicknesses.
        STROKE_DASH_OFFSET "StrokeDashOffset": f64 = "0", PAINT;
        /// How the geometry is fitted to the box.
        STRETCH "Stretch": Stretch = "None", LAYOUT;
    }

    /// A rectangle whose stroke stays inside its box.
    element Rectangle: Shape [Shape::STRETCH = "Fill"] {
        /// The horizontal radius of the corners.
        RADIUS_X "RadiusX": f64 = "0", PAINT;
        /// The vertical radius of the corners.
        RADIUS_Y "RadiusY": f64 = "0", PAINT;
    }

    /// An ellipse whose stroke stays inside its box.
    element Ellipse: Shape [Shape::STRETCH = "Fill"] {}

    /// A straight line.
    element Line: Shape {
        /// The start's x.
        X1 "X1": f64 = "0", LAYOUT;
        /// The start's y.
        Y1 "Y1": f64 = "0", LAYOUT;
        /// The end's x.
        X2 "X2": f64 = "0", LAYOUT;
        /// The end's y.
        Y2 "Y2": f64 = "0", LAYOUT;
    }

    /// A closed figure of straight lines.
    element Polygon: Shape {
        /// Its corners.
        POINTS "Points": Vec<Point> = "", LAYOUT;
        /// Which parts are inside where it crosses itself.
        FILL_RULE "FillRule": FillRule = "EvenOdd", PAINT;
    }

    /// An open figure of straight lines.
    element Polyline: Shape [Polygon::POINTS, Polygon::FILL_RULE] {}

    /// Any geometry.
    element Path: Shape {
        /// What it draws.
        DATA "Data": Geometry, LAYOUT;
    }

    /// Moves, turns, scales or skews.
    extend Transform: DependencyObject {
        /// What it does, as a matrix. A binding cannot read it.
        VALUE "Value": Matrix = "Identity", READ_ONLY;
        /// A `MatrixTransform` that undoes it, or null if nothing does. A binding cannot read it.
        INVERSE "Inverse": Transform, READ_ONLY;
    }

    /// Moves.
    object TranslateTransform: Transform {
        /// To the right.
        X "X": f64 = "0";
        /// Downwards.
        Y "Y": f64 = "0";
    }

    /// Turns.
    object RotateTransform: Transform {
        /// In degrees, clockwise.
        ANGLE "Angle": f64 = "0";
        /// The x of the point that stays still.
        CENTER_X "CenterX": f64 = "0";
        /// The y of the point that stays still.
        CENTER_Y "CenterY": f64 = "0";
    }

    /// Scales.
    object ScaleTransform: Transform [RotateTransform::CENTER_X, RotateTransform::CENTER_Y] {
        /// The horizontal factor. A negative one mirrors.
        SCALE_X "ScaleX": f64 = "1";
        /// The vertical factor. A negative one mirrors.
        SCALE_Y "ScaleY": f64 = "1";
    }

    /// Slants.
    object SkewTransform: Transform [RotateTransform::CENTER_X, RotateTransform::CENTER_Y] {
        /// How far upright lines lean, in degrees.
        ANGLE_X "AngleX": f64 = "0";
        /// How far level lines lean, in degrees.
        ANGLE_Y "AngleY": f64 = "0";
    }

    /// Any affine transform.
    object MatrixTransform: Transform {
        /// The matrix.
        MATRIX "Matrix": Matrix = "Identity";
    }

    /// Scales, skews, turns and then moves.
    object CompositeTransform: Transform
    [RotateTransform::CENTER_X, RotateTransform::CENTER_Y, ScaleTransform::SCALE_X, ScaleTransform::SCALE_Y] {
        /// How far upright lines lean, in degrees.
        SKEW_X "SkewX": f64 = "0";
        /// How far level lines lean, in degrees.
        SKEW_Y "SkewY": f64 = "0";
        /// In degrees, clockwise.
        ROTATION "Rotation": f64 = "0";
        /// To the right.
        TRANSLATE_X "TranslateX": f64 = "0";
        /// Downwards.
        TRANSLATE_Y "TranslateY": f64 = "0";
    }

    /// Several transforms, the first applied first.
    object TransformGroup: Transform {
        /// The transforms.
        CHILDREN "Children": Vec<Object> [Kind::List(Transform::ID)], CONTENT;
    }
}
