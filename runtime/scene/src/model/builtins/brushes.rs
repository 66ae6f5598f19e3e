//! Brushes, image sources and drawings.

use super::table::*;

declare! {
    after super::geometries::END;

    /// What an area is painted with.
    extend Brush: DependencyObject {
        /// Multiplies its alpha.
        OPACITY "Opacity": f64 = "1";
        /// Transforms it, in pixels.
        TRANSFORM "Transform": Transform;
        /// Transforms it, in fractions of the painted box.
        RELATIVE_TRANSFORM "RelativeTransform": Transform;
    }

    /// One colour.
    object SolidColorBrush: Brush {
        /// The colour.
        COLOR "Color": Color = "#00000000", CONTENT;
    }

    /// Colours that blend into each other.
    base GradientBrush: Brush {
        /// The colours and their places.
        GRADIENT_STOPS "GradientStops": Vec<Object> [Kind::List(GradientStop::ID)], CONTENT;
        /// Whether its points are fractions of the painted box or pixels.
        MAPPING_MODE "MappingMode": BrushMappingMode = "RelativeToBoundingBox";
        /// What it paints beyond its ends.
        SPREAD_METHOD "SpreadMethod": GradientSpreadMethod = "Pad";
        /// Whether it mixes sRGB values or linear light.
        COLOR_INTERPOLATION_MODE "ColorInterpolationMode": ColorInterpolationMode = "SRgbLinearInterpolation";
    }

    /// A colour at a place in a gradient.
    object GradientStop: DependencyObject {
        /// The colour.
        COLOR "Color": Color = "#00000000";
        /// The place, from 0 to 1.
        OFFSET "Offset": f64 = "0";
    }

    /// A gradient along a line.
    object LinearGradientBrush: GradientBrush {
        /// Where offset 0 is.
        START_POINT "StartPoint": Point = "0,0";
        /// Where offset 1 is.
        END_POINT "EndPoint": Point = "1,1";
    }

    /// A gradient from a point to an ellipse.
    object RadialGradientBrush: GradientBrush {
        /// Where offset 0 is.
        GRADIENT_ORIGIN "GradientOrigin": Point = "0.5,0.5";
        /// The middle of the ellipse, which is at offset 1.
        CENTER "Center": Point = "0.5,0.5";
        /// Half the ellipse's width.
        RADIUS_X "RadiusX": f64 = "0.5";
        /// Half the ellipse's height.
        RADIUS_Y "RadiusY": f64 = "0.5";
    }

    /// A picture, fitted to a tile that may repeat.
    base TileBrush: Brush {
        /// How the picture is fitted to the tile.
        STRETCH "Stretch": Stretch = "Fill";
        /// Where the picture sits across the tile.
        ALIGNMENT_X "AlignmentX": AlignmentX = "Center";
        /// Where the picture sits down the tile.
        ALIGNMENT_Y "AlignmentY": AlignmentY = "Center";
        /// How the tile repeats.
        TILE_MODE "TileMode": TileMode = "None";
        /// The first tile.
        VIEWPORT "Viewport": Rect = "0,0,1,1";
        /// Whether `Viewport` is in fractions of the painted box or pixels.
        VIEWPORT_UNITS "ViewportUnits": BrushMappingMode = "RelativeToBoundingBox";
        /// The part of the picture that is fitted.
        VIEWBOX "Viewbox": Rect = "0,0,1,1";
        /// Whether `Viewbox` is in fractions of the picture or its pixels.
        VIEWBOX_UNITS "ViewboxUnits": BrushMappingMode = "RelativeToBoundingBox";
    }

    /// Paints with an image.
    object ImageBrush: TileBrush [Image::SLICE, Image::NINE_GRID, Image::NINE_GRID_SCALE, Image::NINE_GRID_MODE] {
        /// The image.
        IMAGE_SOURCE "ImageSource": ImageSource;
    }

    /// Paints with a drawing.
    object DrawingBrush: TileBrush {
        /// The drawing.
        DRAWING "Drawing": Option<Object> [Kind::Object(Drawing::ID)], CONTENT;
    }

    /// Paints with what an element shows within its box, as that changes.
    object VisualBrush: TileBrush {
        /// The element: one that is written here, or one of the page's, by a binding.
        VISUAL "Visual": Value [Kind::Content], CONTENT, NOTIFIES;
    }

    /// A picture.
    extend ImageSource: DependencyObject {}

    /// An image file.
    object BitmapImage: ImageSource {
        /// The file.
        URI_SOURCE "UriSource": ImageSource;
    }

    /// A part of a bitmap.
    object CroppedBitmap: ImageSource {
        /// The bitmap.
        SOURCE "Source": ImageSource;
        /// The whole pixels of it that are kept. With no area, all are.
        SOURCE_RECT "SourceRect": Rect = "0,0,0,0";
    }

    /// A drawing used as an image.
    object DrawingImage: ImageSource {
        /// The drawing.
        DRAWING "Drawing": Option<Object> [Kind::Object(Drawing::ID)], CONTENT;
    }

    /// Vector art that is not made of elements.
    base Drawing: DependencyObject {}

    /// A filled and stroked geometry.
    object GeometryDrawing: Drawing {
        /// The outline.
        GEOMETRY "Geometry": Geometry;
        /// Paints the inside.
        BRUSH "Brush": Brush;
        /// Draws the outline.
        PEN "Pen": Option<Object> [Kind::Object(Pen::ID)];
    }

    /// An image in a rectangle.
    object ImageDrawing: Drawing {
        /// The image.
        IMAGE_SOURCE "ImageSource": ImageSource;
        /// Where it is drawn.
        RECT "Rect": Rect = "0,0,0,0";
    }

    /// Several drawings as one.
    object DrawingGroup: Drawing {
        /// The drawings.
        CHILDREN "Children": Vec<Object> [Kind::List(Drawing::ID)], CONTENT;
        /// Transforms them.
        TRANSFORM "Transform": Transform;
        /// Fades them as one.
        OPACITY "Opacity": f64 = "1";
        /// Multiplies them by this brush's alpha.
        OPACITY_MASK "OpacityMask": Brush;
        /// Hides what is outside this geometry.
        CLIP_GEOMETRY "ClipGeometry": Geometry;
    }

    /// How a `GeometryDrawing` is stroked.
    object Pen: DependencyObject {
        /// Paints the outline.
        BRUSH "Brush": Brush;
        /// The width of the outline.
        THICKNESS "Thickness": f64 = "1";
        /// The shape of an open figure's start.
        START_LINE_CAP "StartLineCap": PenLineCap = "Flat";
        /// The shape of an open figure's end.
        END_LINE_CAP "EndLineCap": PenLineCap = "Flat";
        /// The shape of the other ends of dashes.
        DASH_CAP "DashCap": PenLineCap = "Square";
        /// The shape of corners.
        LINE_JOIN "LineJoin": PenLineJoin = "Miter";
        /// Where a miter is cut off, in half thicknesses from its corner.
        MITER_LIMIT "MiterLimit": f64 = "10";
        /// Its dashes.
        DASH_STYLE "DashStyle": Option<Object> [Kind::Object(DashStyle::ID)];
    }

    /// The dashes of a `Pen`.
    object DashStyle: DependencyObject {
        /// Dash and gap lengths in turn, in thicknesses.
        DASHES "Dashes": Vec<f64> = "";
        /// How far into the dashes the outline starts, in thicknesses.
        OFFSET "Offset": f64 = "0";
    }
}
