//! Elements of XAML, and how they are written.

use std::fmt::{self, Display, Write};

use kurbo::{Affine, BezPath, PathEl, Rect};

/// An attribute that would pass this column starts a new line.
const LINE_WIDTH: usize = 120;

#[derive(Default)]
pub(super) struct Tag {
    pub name: String,
    pub comment: Option<String>,
    pub attributes: Vec<(&'static str, String)>,
    /// Each property that is written as an element, with its value.
    pub properties: Vec<(&'static str, Tag)>,
    pub children: Vec<Tag>,
}

impl Tag {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.set(name, value);
        self
    }

    pub fn set(&mut self, name: &'static str, value: impl Display) {
        let place = if name == "x:Name" { 0 } else { self.attributes.len() };
        self.attributes.insert(place, (name, value.to_string()));
    }

    /// Sets a number, unless it would be written as the property's default is.
    pub fn set_number(&mut self, name: &'static str, value: impl Into<f64>, default: f64) {
        let text = number(value);
        if text != number(default) {
            self.set(name, text);
        }
    }

    pub fn set_element(&mut self, name: &'static str, value: Self) {
        self.properties.push((name, value));
    }

    pub fn has(&self, name: &str) -> bool {
        self.attributes.iter().any(|(own, _)| *own == name) || self.properties.iter().any(|(own, _)| *own == name)
    }

    /// Moves an attribute to the end, where a long one is out of the way.
    pub fn put_last(&mut self, name: &str) {
        self.attributes.sort_by_key(|(own, _)| *own == name);
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        let indent = "  ".repeat(depth);
        let name = &self.name;
        if let Some(comment) = &self.comment {
            // A comment cannot hold two hyphens together.
            let text = comment.replace(char::is_control, " ").replace("--", "- -").replace("--", "- -");
            writeln!(f, "{indent}<!-- {text} -->")?;
        }
        write!(f, "{indent}<{name}")?;
        let margin = indent.len() + 1 + name.len();
        let mut column = margin;
        for (attribute, value) in &self.attributes {
            let value = value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            let width = attribute.len() + value.len() + 4;
            if column > margin && column + width > LINE_WIDTH {
                write!(f, "\n{:margin$}", "")?;
                column = margin;
            }
            write!(f, " {attribute}=\"{value}\"")?;
            column += width;
        }
        if self.properties.is_empty() && self.children.is_empty() {
            return f.write_str("/>\n");
        }
        f.write_str(">\n")?;
        for (property, value) in &self.properties {
            writeln!(f, "{indent}  <{name}.{property}>")?;
            value.write(f, depth + 2)?;
            writeln!(f, "{indent}  </{name}.{property}>")?;
        }
        for child in &self.children {
            child.write(f, depth + 1)?;
        }
        writeln!(f, "{indent}</{name}>")
    }
}

impl Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}

/// To six figures, which hides the rounding of `f32`.
pub(super) fn number(value: impl Into<f64>) -> String {
    let value: f64 = value.into();
    let rounded: f64 = format!("{value:.5e}").parse().unwrap_or(value);
    if rounded.abs() < 1e-6 { "0".to_owned() } else { rounded.to_string() }
}

pub(super) fn numbers<T: Into<f64>>(values: impl IntoIterator<Item = T>) -> String {
    values.into_iter().map(number).collect::<Vec<_>>().join(",")
}

pub(super) fn rect_text(rect: Rect) -> String {
    numbers([rect.x0, rect.y0, rect.width(), rect.height()])
}

/// In the path mini-language, where `F1` asks for the Nonzero rule.
pub(super) fn path_text(path: &BezPath, is_nonzero: bool) -> String {
    let mut text = if is_nonzero { "F1 " } else { "" }.to_owned();
    for element in path {
        let (letter, points) = match element {
            PathEl::MoveTo(to) => ('M', vec![to]),
            PathEl::LineTo(to) => ('L', vec![to]),
            PathEl::QuadTo(a, to) => ('Q', vec![a, to]),
            PathEl::CurveTo(a, b, to) => ('C', vec![a, b, to]),
            PathEl::ClosePath => ('Z', Vec::new()),
        };
        let points: Vec<_> = points.iter().map(|point| numbers([point.x, point.y])).collect();
        _ = write!(text, "{letter}{} ", points.join(" "));
    }
    text.trim_end().to_owned()
}

/// A matrix as the parts that a storyboard can animate. `None` if it changes nothing.
pub(super) fn transform_tag(matrix: Affine) -> Option<Tag> {
    let [a, b, c, d, x, y] = matrix.as_coeffs();
    let determinant = matrix.determinant();
    if determinant == 0.0 {
        return Some(Tag::new("MatrixTransform").with("Matrix", numbers(matrix.as_coeffs())));
    }
    // A mirror image reads better with a negative scale than with a half turn.
    let scale_x = a.hypot(b) * if determinant < 0.0 && a < 0.0 { -1.0 } else { 1.0 };
    let mut tag = Tag::new("CompositeTransform");
    tag.set_number("ScaleX", scale_x, 1.0);
    tag.set_number("ScaleY", determinant / scale_x, 1.0);
    let degrees = |radians: f64| (radians.to_degrees() * 1e4).round() / 1e4;
    tag.set_number("SkewX", degrees(((a * c + b * d) / determinant).atan()), 0.0);
    tag.set_number("Rotation", degrees((b / scale_x).atan2(a / scale_x)), 0.0);
    tag.set_number("TranslateX", x, 0.0);
    tag.set_number("TranslateY", y, 0.0);
    (!tag.attributes.is_empty()).then_some(tag)
}
