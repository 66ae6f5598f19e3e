//! Markup extensions: `{StaticResource key}`, `{Binding Path, Mode=TwoWay}`.

use crate::ValueError;

const MAX_NESTING: usize = 16;

/// What an attribute's text stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum AttributeValue<'a> {
    /// Plain text, without its `{}` escape.
    Text(&'a str),
    /// A markup extension.
    Extension(Extension),
}

/// A markup extension.
#[derive(Clone, Debug, PartialEq)]
pub struct Extension {
    /// Its name, without a prefix or an `Extension` suffix.
    pub name: String,
    /// Its arguments, each with its name where one was given.
    pub arguments: Vec<(Option<String>, Argument)>,
}

/// An argument of a markup extension.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Text, without quotes and escapes.
    Text(String),
    /// A nested extension.
    Extension(Extension),
}

impl<'a> AttributeValue<'a> {
    /// Reads an attribute. Only a `{` in the very first place opens an extension.
    pub fn parse(text: &'a str) -> Result<Self, ValueError> {
        if let Some(literal) = text.strip_prefix("{}") {
            return Ok(Self::Text(literal));
        } else if !text.starts_with('{') {
            return Ok(Self::Text(text));
        }
        let mut reader = Reader { text, rest: text };
        let extension = reader.extension(0)?;
        match reader.rest.trim() {
            "" => Ok(Self::Extension(extension)),
            _ => Err(reader.error("text follows the closing `}`; write `{}` first for literal braces")),
        }
    }
}

impl Extension {
    /// The text of the argument called `name`, or else of the first unnamed one.
    pub fn main_argument(&self, name: &str) -> Option<&str> {
        self.arguments.iter().find_map(|(key, argument)| match argument {
            Argument::Text(text) if key.as_deref().is_none_or(|key| key == name) => Some(text.as_str()),
            _ => None,
        })
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    fn error(&self, message: &str) -> ValueError {
        ValueError::new(message).at(self.text.len() - self.rest.len())
    }

    fn eat(&mut self, character: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(character).map(|rest| self.rest = rest).is_some()
    }

    fn extension(&mut self, depth: usize) -> Result<Extension, ValueError> {
        if depth > MAX_NESTING {
            return Err(self.error("markup extensions are nested too deeply"));
        }
        self.rest = self.rest[1..].trim_start();
        let end = self.rest.find(|c: char| c.is_whitespace() || c == '}').unwrap_or(self.rest.len());
        let name = self.rest[..end].rsplit(':').next().unwrap_or_default();
        if name.is_empty() {
            return Err(self.error("the markup extension has no name; write `{}` first for literal braces"));
        }
        let mut extension = Extension { name: name.trim_end_matches("Extension").to_owned(), arguments: Vec::new() };
        self.rest = &self.rest[end..];
        while !self.eat('}') {
            if self.rest.is_empty() {
                return Err(self.error("the markup extension has no closing `}`"));
            }
            let argument = match self.argument(depth, true)? {
                Argument::Text(key) if self.eat('=') => (Some(key), self.argument(depth, false)?),
                positional => (None, positional),
            };
            extension.arguments.push(argument);
            self.eat(',');
        }
        Ok(extension)
    }

    fn argument(&mut self, depth: usize, may_be_key: bool) -> Result<Argument, ValueError> {
        self.rest = self.rest.trim_start();
        if let Some(rest) = self.rest.strip_prefix("{}") {
            self.rest = rest;
        } else if self.rest.starts_with('{') {
            return self.extension(depth + 1).map(Argument::Extension);
        }
        let quote = ['\'', '"'].into_iter().find(|&quote| self.eat(quote));
        if quote.is_some() {
            self.rest = self.rest.strip_prefix("{}").unwrap_or(self.rest);
        }
        let mut text = String::new();
        let mut braces = 0_usize;
        let mut characters = self.rest.chars();
        loop {
            self.rest = characters.as_str();
            match characters.next() {
                None if quote.is_some() => return Err(self.error("the quotation is not closed")),
                None => break,
                Some('\\') => text.extend(characters.next()),
                closing if closing == quote => {
                    self.rest = characters.as_str();
                    return Ok(Argument::Text(text));
                }
                Some(',' | '}') if quote.is_none() && braces == 0 => break,
                Some('=') if quote.is_none() && may_be_key => break,
                Some(character) => {
                    braces = (braces + usize::from(character == '{')).saturating_sub(usize::from(character == '}'));
                    text.push(character);
                }
            }
        }
        Ok(Argument::Text(text.trim_end().to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn extension(text: &str) -> Extension {
        match AttributeValue::parse(text) {
            Ok(AttributeValue::Extension(extension)) => extension,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn only_a_leading_brace_opens_an_extension() {
        assert_eq!(AttributeValue::parse(" {Binding}"), Ok(AttributeValue::Text(" {Binding}")));
        assert_eq!(AttributeValue::parse("{}{0}"), Ok(AttributeValue::Text("{0}")));
        assert!(AttributeValue::parse("{ }foo").is_err());
        assert!(AttributeValue::parse("{StaticResource a").is_err());
    }

    #[test]
    fn arguments_nest_quote_and_escape() {
        let found = extension(r"{Binding a\,b, Format={}{0:N1} m, Tip='x, y', Source={StaticResource ResourceKey=k}}");
        let text = |text: &str| Argument::Text(text.into());
        assert_eq!(found.main_argument("Path"), Some("a,b"));
        assert_eq!(found.arguments[1], (Some("Format".into()), text("{0:N1} m")));
        assert_eq!(found.arguments[2], (Some("Tip".into()), text("x, y")));
        assert_eq!(found.arguments[3].1, Argument::Extension(extension("{x:StaticResourceExtension ResourceKey=k}")));
    }
}
