//! One line of `entities.py` that makes an entity, such as `rock = Circle(10, 20, 5)  # a note`.

use std::ops::Range;

use super::figure::{Figure, Kind};

#[derive(Clone, Debug)]
pub(crate) struct Declaration<'a> {
    line: &'a str,
    /// Empty if the entity is given to no variable.
    pub name: &'a str,
    pub kind: Kind,
    /// Where the text of each field's value is.
    fields: [Option<Range<usize>>; 4],
    /// The text of the value of `look=`.
    pub look: Option<&'a str>,
    /// Where the last argument ends.
    end: usize,
    /// From its `#`, or empty.
    pub comment: &'a str,
}

impl<'a> Declaration<'a> {
    /// Reads a line, without its line end, that is one call of a constructor and is not indented.
    pub fn parse(line: &'a str) -> Option<Self> {
        let open = line.find('(').filter(|_| !line.starts_with(char::is_whitespace))?;
        let (name, kind) = line[..open].split_once('=').map_or(("", &line[..open]), |(name, kind)| (name.trim(), kind));
        let kind = Kind::from_name(kind.trim()).filter(|_| name.chars().all(is_name_part))?;
        let (arguments, close) = split_arguments(line, open)?;
        let comment = line[close + 1..].trim_start_matches([' ', '\t', ';']);
        if !comment.is_empty() && !comment.starts_with('#') {
            return None;
        }
        let mut found = Self { line, name, kind, fields: Default::default(), look: None, end: open + 1, comment };
        for (position, argument) in arguments.into_iter().enumerate() {
            let text = &line[argument.clone()];
            let keyword = text
                .split_once('=')
                .filter(|(key, rest)| key.trim().chars().all(is_name_part) && !rest.starts_with('='));
            let (key, value) = match keyword {
                Some((key, value)) => (key.trim(), value.trim_start()),
                None if text.starts_with('*') => return None,
                None => (*kind.fields().get(position)?, text),
            };
            match kind.fields().iter().position(|&field| field == key) {
                Some(field) => found.fields[field] = Some(argument.end - value.len()..argument.end),
                None if key == "look" => found.look = Some(value),
                None => return None,
            }
            found.end = argument.end;
        }
        Some(found)
    }

    /// What it makes, if that depends on nothing else: if its arguments are plain numbers and text.
    pub fn literal(&self) -> Option<Figure> {
        let mut values = [None; 4];
        for (value, field) in values.iter_mut().zip(&self.fields) {
            if let Some(field) = field {
                let text =
                    Some(&self.line[field.clone()]).filter(|text| text.chars().all(|c| "+-.0123456789".contains(c)));
                *value = Some(text?.parse().ok()?);
            }
        }
        let is_text =
            |look: &str| look.trim_matches(['"', '\'']).chars().all(is_name_part) && look.starts_with(['"', '\'']);
        Figure::new(self.kind, values).filter(|_| self.look.is_none_or(is_text))
    }

    /// The line, with each argument that differs between two figures rewritten. All else stays as it is.
    pub fn rewritten(&self, old: &Figure, new: &Figure) -> String {
        let changed =
            (0..self.kind.fields().len()).filter(|&field| number(old.values[field]) != number(new.values[field]));
        let mut edits: Vec<_> = changed
            .map(|field| match (&self.fields[field], number(new.values[field])) {
                (Some(place), value) => (place.clone(), value),
                (None, value) => (self.end..self.end, format!(", {}={value}", self.kind.fields()[field])),
            })
            .collect();
        edits.sort_by_key(|(place, _)| std::cmp::Reverse(place.start));
        let mut line = self.line.to_owned();
        edits.into_iter().for_each(|(place, text)| line.replace_range(place, &text));
        line
    }
}

/// A new line that makes a figure.
pub(crate) fn write(name: &str, figure: &Figure, look: Option<&str>) -> String {
    let look = look.map(|look| format!("look={look:?}"));
    let arguments: Vec<_> = figure.arguments().iter().map(|&value| number(value)).chain(look).collect();
    format!("{name} = {}({})", figure.kind.name(), arguments.join(", "))
}

/// A number to a thousandth of a pixel, with no needless zeros.
fn number(value: f64) -> String {
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}

pub(crate) fn is_name_part(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The places of the arguments of the call that opens at `open`, and of its closing bracket.
fn split_arguments(line: &str, open: usize) -> Option<(Vec<Range<usize>>, usize)> {
    let (mut arguments, mut start, mut depth, mut quote) = (Vec::new(), open + 1, 0usize, None);
    for (at, character) in line.char_indices().skip_while(|&(at, _)| at <= open) {
        match (quote, character) {
            (Some(_), '\\') | (None, '#') => return None,
            (Some(opening), _) => quote = quote.filter(|_| character != opening),
            (None, '"' | '\'') => quote = Some(character),
            (None, ',' | ')') if depth == 0 => {
                let text = line[start..at].trim_start();
                arguments.extend((!text.is_empty()).then(|| at - text.len()..at - text.len() + text.trim_end().len()));
                if character == ')' {
                    return Some((arguments, at));
                }
                start = at + 1;
            }
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}
