//! Paints and masks as brushes.

use footlight::{Color, GradientSpreadMethod};
use kurbo::{Affine, Rect};
use resvg::usvg::{self, BaseGradient, Group, MaskType, Opacity, Paint};

use super::markup::{Tag, number, numbers, rect_text, transform_tag};
use super::{Mode, Writer};
use crate::svg::geometry::{affine, rect};
use crate::svg::nodes::{color_of, is_conical, spread_of};

pub(super) fn color_text(color: Color) -> String {
    let Color { a, r, g, b } = color;
    let alpha = if a == u8::MAX { String::new() } else { format!("{a:02X}") };
    format!("#{alpha}{r:02X}{g:02X}{b:02X}")
}

impl Writer {
    fn color(&mut self, color: usvg::Color, opacity: Opacity) -> String {
        let color = color_of(color, opacity);
        if self.mode != Mode::LuminanceMask {
            return color_text(color);
        }
        let luminance =
            (0.2125 * f64::from(color.r) + 0.7154 * f64::from(color.g) + 0.0721 * f64::from(color.b)) / 255.0;
        color_text(Color { a: (luminance * f64::from(color.a)).round() as u8, ..Color::WHITE })
    }

    pub(super) fn set_brush(&mut self, tag: &mut Tag, property: &'static str, paint: &Paint, opacity: Opacity) {
        if is_conical(paint) {
            self.warn("a radial gradient that starts on a circle, or outside its own, is only roughly converted");
        }
        let (mut brush, transform) = match paint {
            Paint::Color(color) => return tag.set(property, self.color(*color, opacity)),
            Paint::LinearGradient(it) => {
                let mut brush = Tag::new("LinearGradientBrush");
                brush.set("StartPoint", numbers([it.x1(), it.y1()]));
                brush.set("EndPoint", numbers([it.x2(), it.y2()]));
                (self.with_stops(brush, it), it.transform())
            }
            Paint::RadialGradient(it) => {
                let mut brush = Tag::new("RadialGradientBrush");
                brush.set("Center", numbers([it.cx(), it.cy()]));
                brush.set("GradientOrigin", numbers([it.fx(), it.fy()]));
                brush.set("RadiusX", number(it.r().get()));
                brush.set("RadiusY", number(it.r().get()));
                (self.with_stops(brush, it), it.transform())
            }
            Paint::Pattern(it) => {
                let mode = if self.mode == Mode::Scene { Mode::Brush } else { self.mode };
                let brush = self.visual_brush(it.root(), rect(it.rect().to_rect()), Affine::IDENTITY, mode);
                (brush.with("TileMode", "Tile"), it.transform())
            }
        };
        brush.set_number("Opacity", opacity.get(), 1.0);
        if let Some(transform) = transform_tag(affine(transform)) {
            brush.set_element("Transform", transform);
        }
        tag.set_element(property, brush);
    }

    fn with_stops(&mut self, mut brush: Tag, gradient: &BaseGradient) -> Tag {
        brush.set("MappingMode", "Absolute");
        if spread_of(gradient) != GradientSpreadMethod::Pad {
            brush.set("SpreadMethod", format!("{:?}", spread_of(gradient)));
        }
        if gradient.color_interpolation() == usvg::ColorInterpolation::LinearRGB {
            brush.set("ColorInterpolationMode", "ScRgbLinearInterpolation");
        }
        for stop in gradient.stops() {
            let color = self.color(stop.color(), stop.opacity());
            brush
                .children
                .push(Tag::new("GradientStop").with("Offset", number(stop.offset().get())).with("Color", color));
        }
        brush
    }

    pub(super) fn mask(&mut self, mask: &usvg::Mask) -> Tag {
        let is_luminance = mask.kind() == MaskType::Luminance;
        if mask.mask().is_some() {
            self.warn("the mask of a mask is left out");
        }
        if is_luminance && darkens_itself(mask.root(), &mut Vec::new()) {
            self.warn("a dark shape in a mask does not hide the light ones that are under it");
        }
        let area = rect(mask.rect().to_rect());
        let mode = if is_luminance { Mode::LuminanceMask } else { Mode::Brush };
        self.visual_brush(mask.root(), area, Affine::translate(-area.origin().to_vec2()), mode)
    }

    /// A brush that shows a group in a rectangle. `to_tile` moves the group so that the rectangle starts at 0,0.
    fn visual_brush(&mut self, root: &Group, area: Rect, to_tile: Affine, mode: Mode) -> Tag {
        let outer = std::mem::replace(&mut self.mode, mode);
        let mut children = self.content(root);
        self.mode = outer;
        if let Some(transform) = transform_tag(to_tile) {
            let mut moved = Tag::new("Canvas");
            moved.set_element("RenderTransform", transform);
            moved.children = children;
            children = vec![moved];
        }
        let mut tile = Tag::new("Canvas").with("Width", number(area.width())).with("Height", number(area.height()));
        tile.set("UseLayoutRounding", "False");
        tile.children = children;
        let mut brush = Tag::new("VisualBrush").with("Viewport", rect_text(area)).with("ViewportUnits", "Absolute");
        brush.children.push(tile);
        brush
    }
}

/// Whether a shape that is not plain white lies over an earlier one. `under` has the boxes of those.
fn darkens_itself(group: &Group, under: &mut Vec<Rect>) -> bool {
    /// With more shapes than this, some surely do.
    const MAX_COMPARED: usize = 1000;
    group.children().iter().any(|child| match child {
        usvg::Node::Group(inner) => darkens_itself(inner, under),
        usvg::Node::Text(text) => darkens_itself(text.flattened(), under),
        usvg::Node::Image(_) => false,
        usvg::Node::Path(path) => {
            let Some(own) = path.abs_stroke_bounding_box().map(rect) else { return false };
            let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
            let is_white = paints.into_iter().flatten().all(|paint| *paint == Paint::Color(usvg::Color::white()));
            let covers = !is_white && (under.len() > MAX_COMPARED || under.iter().any(|other| other.overlaps(own)));
            under.push(own);
            covers
        }
    })
}
