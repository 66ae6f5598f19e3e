//! What the inspector's panel lists.

use footlight_scene::Scene;
use footlight_scene::probe::{Driver, Reading};

use crate::{DependencyObject, Element, Object, Value};

/// A panel of particles has too many to list.
const MAX_CHILDREN: usize = 100;
const MAX_STORYBOARDS: usize = 30;

pub(super) enum Row {
    /// A section's name, and a remark on it.
    Heading(&'static str, String),
    Hint(&'static str),
    /// An element, with how far it is indented.
    Element(Element, usize),
    /// A line of markup with its number, and whether the element starts on it.
    Source(usize, String, bool),
    Value(Reading),
    Storyboard(Driver),
}

pub(super) fn list(scene: &Scene, picked: Option<Element>) -> Vec<Row> {
    let mut rows = Vec::new();
    let Some(element) = picked else {
        rows.push(Row::Heading("ELEMENT", String::new()));
        rows.extend(scene.root().map(|root| Row::Element(root, 0)));
        rows.extend(["Click one to pick it, and again for", "what is beneath. Right-click for none."].map(Row::Hint));
        add_storyboards(&mut rows, scene.drivers(None, MAX_STORYBOARDS), "None has begun.");
        return rows;
    };
    let mut ancestors: Vec<_> = std::iter::successors(Some(element), |&it| scene.parent(it).ok().flatten()).collect();
    ancestors.truncate(4);
    rows.push(Row::Heading("ELEMENT", String::new()));
    rows.extend(ancestors.iter().rev().enumerate().map(|(depth, &it)| Row::Element(it, depth)));
    add_source(&mut rows, scene, element);
    add_storyboards(&mut rows, scene.drivers(Some(element), MAX_STORYBOARDS), "None drives it.");
    rows.push(Row::Heading("VALUES", String::new()));
    rows.extend(scene.readings(element).into_iter().map(Row::Value));

    let children = || scene.children(element).into_iter().flatten();
    if let count @ 1.. = children().count() {
        rows.push(Row::Heading("CHILDREN", count.to_string()));
        rows.extend(children().take(MAX_CHILDREN).map(|child| Row::Element(child, 0)));
    }
    rows
}

fn add_source(rows: &mut Vec<Row>, scene: &Scene, element: Element) {
    rows.push(Row::Heading("SOURCE", place(scene, element.into())));
    let Some((source, offset)) = scene.place_of(element.into()) else { return rows.push(Row::Hint("Made by code.")) };
    let (number, line, column) = source.line_at(offset);
    let from_line = &source.text()[offset - column..];
    // In markup that is all on one line, what comes before the element is noise.
    let start = line[..(column + 1).min(line.len())].rfind('<').unwrap_or(0);
    let indent = line.len() - line.trim_start().len();
    rows.push(Row::Source(number, line[start..].chars().take(200).collect(), true));
    for (number, line) in (number..).zip(from_line.lines()).skip(1).take(2) {
        let margin = (line.len() - line.trim_start_matches([' ', '\t']).len()).min(indent);
        rows.push(Row::Source(number, line[margin..].chars().take(200).collect(), false));
    }
}

fn add_storyboards(rows: &mut Vec<Row>, drivers: Vec<Driver>, hint_if_none: &'static str) {
    rows.push(Row::Heading("STORYBOARDS", String::new()));
    rows.extend(drivers.is_empty().then_some(Row::Hint(hint_if_none)));
    rows.extend(drivers.into_iter().map(Row::Storyboard));
}

/// The file and line at which an object was written, or nothing.
pub(super) fn place(scene: &Scene, object: Object) -> String {
    scene.place_of(object).map_or(String::new(), |(source, offset)| {
        format!("{}:{}", source.name().rsplit(['/', '\\']).next().unwrap_or_default(), source.line_at(offset).0)
    })
}

/// An object's type and name.
pub(super) fn title(scene: &Scene, object: Object) -> (String, String) {
    let name = scene.get(object, DependencyObject::NAME).unwrap_or_default();
    (scene.type_name(object).unwrap_or_default().to_owned(), name)
}

/// A value in few enough digits to be read while it moves.
pub(super) fn format_value(scene: &Scene, value: &Value) -> String {
    let short = |number: f64| match number.is_nan() {
        true => "Auto".to_owned(),
        false => ((number * 100.0).round() / 100.0 + 0.0).to_string(),
    };
    match value {
        Value::Number(number) => short(*number),
        Value::Point(point) => format!("{}, {}", short(point.x), short(point.y)),
        Value::Size(size) => format!("{} × {}", short(size.width), short(size.height)),
        Value::Matrix(matrix) => matrix.coefficients().map(short).join(","),
        Value::Text(text) => format!("\"{}\"", text.chars().take(100).collect::<String>()),
        Value::Object(object) => title(scene, *object).0,
        other => other.to_string(),
    }
}
