//! BMFont's text and XML forms, which have the same tags and attributes.

use footlight_markup::{Document, Source, Tag};

use super::{Character, Description};
use crate::model::{Error, Result};

/// A line of the text form, or an element of the XML one.
struct Entry<'a> {
    tag: &'a str,
    attributes: Vec<(&'a str, &'a str)>,
}

pub(super) fn parse(bytes: &[u8]) -> Result<Description> {
    let source = Source::decode("", bytes);
    let mut description = Description::default();
    let on_line = |line: usize| move |why| Error::new(format!("on line {line}, {why}"));
    if source.text().trim_start().starts_with('<') {
        let outcome = Document::parse(&source, |root| add_element(root, &mut description));
        let outcome = outcome.map_err(|damage| on_line(damage.line())(damage.message().to_owned()))?;
        outcome.map_err(|(offset, why)| on_line(source.line_at(offset).0)(why))?;
    } else {
        for (number, line) in (1..).zip(source.text().lines()) {
            for part in line.split('\r') {
                Entry::of_line(part).add_to(&mut description).map_err(on_line(number))?;
            }
        }
    }
    Ok(description)
}

/// An error comes with its byte offset.
fn add_element(tag: Tag<'_>, description: &mut Description) -> Result<(), (usize, String)> {
    let entry = Entry { tag: tag.name(), attributes: tag.attributes().map(|it| (it.name, it.value)).collect() };
    entry.add_to(description).map_err(|why| (tag.offset(), why))?;
    tag.tags().try_for_each(|inner| add_element(inner, description))
}

impl<'a> Entry<'a> {
    fn of_line(line: &'a str) -> Self {
        let (tag, mut rest) = line.trim().split_once(char::is_whitespace).unwrap_or_default();
        let mut attributes = Vec::new();
        while let Some((name, after)) = rest.split_once('=') {
            let after = after.trim_start();
            let (value, after) = match after.strip_prefix('"') {
                // Some tools write `letter="""`, so only a quote before a space or the end closes a value.
                Some(quoted) => {
                    let ends_value = |&at: &usize| quoted[at + 1..].chars().next().is_none_or(char::is_whitespace);
                    let end = quoted.match_indices('"').map(|(at, _)| at).find(ends_value);
                    end.map_or((quoted, ""), |end| (&quoted[..end], &quoted[end + 1..]))
                }
                None => after.split_once(char::is_whitespace).unwrap_or((after, "")),
            };
            attributes.push((name.trim(), value));
            rest = after;
        }
        Self { tag, attributes }
    }

    fn text(&self, name: &str) -> Option<&'a str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|&(_, value)| value)
    }

    /// Some tools write fractions, which are rounded.
    fn optional(&self, name: &str) -> Result<Option<i32>, String> {
        let Some(text) = self.text(name) else { return Ok(None) };
        match text.trim().parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Some(number.round() as i32)),
            _ => Err(format!("`{name}` must be a number, not `{text:.40}`")),
        }
    }

    fn number(&self, name: &str) -> Result<i32, String> {
        self.optional(name)?.ok_or_else(|| format!("the `{}` has no `{name}`", self.tag))
    }

    fn add_to(&self, description: &mut Description) -> Result<(), String> {
        match self.tag {
            "info" => description.size = self.optional("size")?.unwrap_or(0),
            "common" => {
                description.line_height = self.number("lineHeight")?;
                description.base = self.optional("base")?.unwrap_or(description.line_height);
                description.is_packed = self.optional("packed")?.is_some_and(|packed| packed != 0);
            }
            "page" => {
                let file = self.text("file").ok_or("the `page` has no `file`")?;
                description.pages.insert(self.optional("id")?.unwrap_or(0), file.to_owned());
            }
            "char" => description.characters.push(Character {
                id: self.number("id")?,
                corner: [self.number("x")?, self.number("y")?],
                size: [self.number("width")?, self.number("height")?],
                offset: [self.number("xoffset")?, self.number("yoffset")?],
                advance: self.number("xadvance")?,
                page: self.optional("page")?.unwrap_or(0),
                channels: self.optional("chnl")?.unwrap_or(15),
            }),
            "kerning" => {
                description.kernings.push([self.number("first")?, self.number("second")?, self.number("amount")?]);
            }
            "distanceField" => return Err("it says that its pages are distance fields, which are not read".to_owned()),
            _ => {}
        }
        Ok(())
    }
}
