//! Values written as elements, such as `<Color>Red</Color>`, and `x:Static`.

use std::rc::Rc;

use footlight_markup::{
    Argument, Color, Content, Extension, Matrix, Point, Rect, Size, Tag, Thickness, ValueError, color, number,
};

use crate::model::{Kind, Registry, Result, Value, keywords};

/// The elements that stand for values, beside enumerations and `Collection`s.
pub(crate) const VALUE_ELEMENTS: &str = "Double Single Decimal Int32 Int16 Int64 Byte Boolean String FontFamily PropertyPath Uri \
    Color Brush Point Size Rect Thickness CornerRadius Matrix Duration TimeSpan RepeatBehavior KeyTime KeySpline GridLength \
    DoubleCollection PointCollection Geometry StreamGeometry ImageSource Null StaticResource StaticResourceExtension \
    UIElementCollection";

/// The kind of value that an element of this name holds as text or in attributes.
pub(super) fn kind_named(registry: &Registry, name: &str) -> Option<Kind> {
    Some(match name {
        "Double" | "Single" | "Decimal" => Kind::Number,
        "Int32" | "Int16" | "Int64" | "Byte" => Kind::Int,
        "Boolean" => Kind::Bool,
        "String" | "FontFamily" | "PropertyPath" | "Uri" => Kind::Text,
        "Color" => Kind::Color,
        "Brush" => Kind::Brush,
        "Point" => Kind::Point,
        "Size" => Kind::Size,
        "Rect" => Kind::Rect,
        "Thickness" | "CornerRadius" => Kind::Thickness,
        "Matrix" => Kind::Matrix,
        "Duration" => Kind::Duration,
        "TimeSpan" => Kind::Time,
        "RepeatBehavior" => Kind::Repeat,
        "KeyTime" => Kind::KeyTime,
        "KeySpline" => Kind::KeySpline,
        "GridLength" => Kind::GridLength,
        "DoubleCollection" => Kind::Numbers,
        "PointCollection" => Kind::Points,
        "Geometry" | "StreamGeometry" => Kind::Geometry,
        "ImageSource" => Kind::ImageSource,
        _ if let Some((_, words)) = keywords::ALL.iter().find(|(own, _)| *own == name) => Kind::Keyword(words),
        // Any other enumeration goes by the name of a property that has it.
        _ => {
            let mut properties = registry.types().flat_map(|(_, info)| &info.properties);
            properties.find(|property| property.name == name && matches!(property.kind, Kind::Keyword(_)))?.kind
        }
    })
}

/// The markup extension that an element such as `<x:Null/>` or `<StaticResource ResourceKey="a"/>` spells out.
pub(super) fn extension_of(tag: Tag<'_>) -> Option<Extension> {
    let name = tag.name().trim_end_matches("Extension");
    let arguments = tag.attributes().filter(|attribute| attribute.name != "Key");
    let arguments =
        arguments.map(|attribute| (Some(attribute.name.to_owned()), Argument::Text(attribute.value.to_owned())));
    matches!(name, "Null" | "StaticResource" | "Static")
        .then(|| Extension { name: name.to_owned(), arguments: arguments.collect() })
}

/// Reads a value element from its text, or else from attributes such as `X` and `Y`.
pub(super) fn read(tag: Tag<'_>, kind: Kind, text: &str) -> Result<Value, ValueError> {
    if !text.is_empty() || kind == Kind::Text {
        return kind.parse(text);
    }
    let field = |name: &str| tag.attributes().find(|attribute| attribute.name == name).map(|attribute| attribute.value);
    let number = |name: &str, default: f64| field(name).map_or(Ok(default), number::number);
    let zero = |name: &str| number(name, 0.0);
    let point = |name: &str, default: Point| field(name).map_or(Ok(default), number::point);
    Ok(match kind {
        Kind::Point => Point::new(zero("X")?, zero("Y")?).into(),
        Kind::Size => Size::new(zero("Width")?, zero("Height")?).into(),
        Kind::Rect => Rect::new(zero("X")?, zero("Y")?, zero("Width")?, zero("Height")?).into(),
        Kind::Thickness if tag.name() == "CornerRadius" => {
            Thickness::new(zero("TopLeft")?, zero("TopRight")?, zero("BottomRight")?, zero("BottomLeft")?).into()
        }
        Kind::Thickness => Thickness::new(zero("Left")?, zero("Top")?, zero("Right")?, zero("Bottom")?).into(),
        Kind::Matrix => {
            let m11 = number("M11", 1.0)?;
            let m22 = number("M22", 1.0)?;
            Matrix::new([m11, zero("M12")?, zero("M21")?, m22, zero("OffsetX")?, zero("OffsetY")?]).into()
        }
        Kind::Color if ["ScA", "ScR", "ScG", "ScB"].into_iter().any(|name| field(name).is_some()) => {
            color::from_linear([zero("ScA")?, zero("ScR")?, zero("ScG")?, zero("ScB")?]).into()
        }
        Kind::Color => Color::argb(zero("A")? as u8, zero("R")? as u8, zero("G")? as u8, zero("B")? as u8).into(),
        Kind::KeySpline => {
            let first = point("ControlPoint1", Point::ZERO)?;
            let second = point("ControlPoint2", Point::new(1.0, 1.0))?;
            kind.coerce(vec![first.x, first.y, second.x, second.y].into())?
        }
        Kind::Points => {
            let tags =
                tag.content().filter_map(|content| if let Content::Tag(tag) = content { Some(tag) } else { None });
            let points = tags.map(|tag| Ok(read(tag, Kind::Point, &text_of(tag))?.to().unwrap_or_default()));
            Value::Points(points.collect::<Result<Rc<[Point]>, ValueError>>()?)
        }
        _ => kind.parse(text)?,
    })
}

/// An element's own text, with white space treated as XAML treats it.
pub(super) fn text_of(tag: Tag<'_>) -> String {
    let text: String =
        tag.content().filter_map(|c| if let Content::Text(text, _) = c { Some(text) } else { None }).collect();
    if tag.preserves_space() { text } else { footlight_markup::collapse_whitespace(&text).trim_matches(' ').to_owned() }
}

/// WPF's system colours, as a light desktop has them.
const SYSTEM_COLORS: [(&[&str], &str); 7] = [
    (&["Window", "ControlLightLight", "HighlightText"], "White"),
    (&["WindowText", "ControlText", "MenuText", "InfoText", "ActiveCaptionText", "Desktop"], "Black"),
    (&["Control", "Menu", "MenuBar"], "#F0F0F0"),
    (&["ControlLight"], "#E3E3E3"),
    (&["ControlDark", "ActiveBorder", "AppWorkspace"], "#A0A0A0"),
    (&["ControlDarkDark", "GrayText", "WindowFrame"], "#6D6D6D"),
    (&["Highlight", "HotTrack", "MenuHighlight"], "#0078D7"),
];

/// The text that `{x:Static Owner.Member}` stands for, where the owner is a list of values.
pub(super) fn static_text<'a>(registry: &Registry, member: &'a str) -> Option<&'a str> {
    let (owner, member) = member.rsplit(':').next()?.split_once('.')?;
    match (owner, member) {
        ("Double", "PositiveInfinity") => Some("Infinity"),
        ("Double", "NegativeInfinity") => Some("-Infinity"),
        ("Double", "MaxValue") => Some("1.7976931348623157e308"),
        ("Int32", "MaxValue") => Some("2147483647"),
        ("Math", "PI") => Some("3.141592653589793"),
        ("String", "Empty") => Some(""),
        ("Environment", "NewLine") => Some("\n"),
        ("TimeSpan", "Zero") => Some("0"),
        ("Transform" | "Matrix", "Identity") => Some(member),
        ("SystemColors", _) => {
            let part = member.trim_end_matches("Brush").trim_end_matches("Color");
            SYSTEM_COLORS.iter().find(|(names, _)| names.contains(&part)).map(|(_, color)| *color)
        }
        ("Double", "NaN") | ("Colors" | "Brushes" | "FontWeights" | "FontStyles" | "FontStretches" | "Cursors", _) => {
            Some(member)
        }
        _ => {
            kind_named(registry, owner).filter(|kind| kind.parse(member).is_ok() && *kind != Kind::Text).map(|_| member)
        }
    }
}
