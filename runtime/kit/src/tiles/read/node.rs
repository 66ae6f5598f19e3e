//! An element of a Tiled file. The JSON formats are read into the shape of the XML ones.

use std::str::FromStr;

use footlight::{Color, Error, Result};
use footlight_markup::Source;

use crate::xml_depth::check_depth;

const MAX_ELEMENTS: u32 = 4_000_000;
/// The largest length or offset, in pixels.
const MAX_NUMBER: f64 = 1e7;

#[derive(Default)]
pub(super) struct Node {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    /// A JSON array of whole numbers.
    pub numbers: Vec<u32>,
    pub children: Vec<Node>,
}

impl Node {
    /// Reads XML or JSON, going by the first character.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let source = Source::decode("", bytes);
        match source.text().trim_start() {
            text if text.starts_with('{') => super::json::parse(source.text()),
            text if text.starts_with('<') => Self::parse_xml(text),
            "" => Err(Error::new("the file is empty")),
            _ => Err(Error::new("it is neither XML nor JSON")),
        }
    }

    fn parse_xml(text: &str) -> Result<Self> {
        check_depth(text)?;
        // Old versions of Tiled name a DTD. None declares entities, which could multiply the text.
        let allow_dtd = !text.contains("<!ENTITY");
        let options = roxmltree::ParsingOptions { allow_dtd, nodes_limit: MAX_ELEMENTS, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(text, options);
        let document = document.map_err(|error| Error::new(format!("its XML is damaged: {error}")))?;
        Ok(Self::of_xml(document.root_element()))
    }

    fn of_xml(element: roxmltree::Node<'_, '_>) -> Self {
        Self {
            tag: element.tag_name().name().to_owned(),
            attributes: element.attributes().map(|it| (it.name().to_owned(), it.value().to_owned())).collect(),
            text: element.children().filter(|it| it.is_text()).filter_map(|it| it.text()).collect(),
            numbers: Vec::new(),
            children: element.children().filter(|it| it.is_element()).map(Self::of_xml).collect(),
        }
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn all<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// An attribute, or nothing if it is missing.
    pub fn text_of(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    /// Tiled 1.9 wrote `class` where other versions write `type`.
    pub fn class(&self) -> Option<&str> {
        [self.get("class"), self.get("type")].into_iter().flatten().find(|class| !class.is_empty())
    }

    fn parsed<T>(&self, name: &str, expected: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let wrong = || Error::new(format!("the `{name}` of a `{}` must be {expected}, not `{text:.40}`", self.tag));
        parse(text.trim()).map(Some).ok_or_else(wrong)
    }

    pub fn whole<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.parsed(name, "a whole number in range", |text| text.parse().ok())
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        self.whole(name)?.ok_or_else(|| Error::new(format!("a `{}` has no `{name}`", self.tag)))
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>> {
        self.parsed(name, "a number within ten million of 0", parse_number)
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>> {
        self.parsed(name, "0 or 1", |text| match text {
            "1" | "true" => Some(true),
            "0" | "false" => Some(false),
            _ => None,
        })
    }

    pub fn color(&self, name: &str) -> Result<Option<Color>> {
        self.parsed(name, "a colour such as #FF8000", parse_color)
    }
}

pub(super) fn parse_number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.abs() <= MAX_NUMBER)
}

pub(super) fn parse_color(text: &str) -> Option<Color> {
    Color::parse(&format!("#{}", text.trim_start_matches('#')))
}
