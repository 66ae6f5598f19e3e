//! One language's file.

use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use footlight_markup::{Code, Report, Source, ValueError};
use unic_langid::LanguageIdentifier;

use crate::Value;

/// The parser takes stack for each level of `{ }` and `( )`.
const MAX_NESTING: usize = 64;
/// The rules for plurals take no number beyond this, so a larger one counts as text.
const MAX_NUMBER: f64 = 1e15;

pub(super) fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    tag.trim().parse().ok().filter(|id: &LanguageIdentifier| !id.language.is_empty())
}

pub(super) struct Language {
    pub id: LanguageIdentifier,
    pub tag: String,
    pub source: Source,
    /// The key of each message and attribute, with where its name is in the file.
    pub keys: BTreeMap<String, usize>,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    /// What can be used of a file. Its faults go into the report.
    pub fn parse(id: LanguageIdentifier, file: &Source, report: &mut Report) -> Self {
        let source = Source::new(file.name(), file.text().replace("\r\n", "\n").replace('\r', "\n"));
        let mut warn = |offset: usize, message: String| {
            report.add(Code::MissingText, &source, source.text().floor_char_boundary(offset), message);
        };
        let mut text = source.text();
        if let Some(offset) = too_deep(text) {
            warn(offset, format!("this is nested more than {MAX_NESTING} deep, so the file is not used"));
            text = "";
        }
        let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                warn(error.pos.start, format!("this message does not parse: {error}"));
            }
            resource
        });

        let mut keys = BTreeMap::new();
        let offset_of = |name: &str| name.as_ptr().addr().saturating_sub(resource.source().as_ptr().addr());
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let (name, offset) = (message.id.name, offset_of(message.id.name));
            if message.value.is_some() && keys.insert(name.to_owned(), offset).is_some() {
                warn(offset, format!("`{name}` is defined twice, and the last counts"));
            }
            for attribute in &message.attributes {
                keys.insert(format!("{name}.{}", attribute.id.name), offset_of(attribute.id.name));
            }
        }

        let mut bundle = FluentBundle::new(vec![id.clone()]);
        // Few games' fonts have glyphs for the marks that would isolate each argument.
        bundle.set_use_isolating(false);
        _ = bundle.add_builtins();
        bundle.add_resource_overriding(resource);
        Self { tag: id.to_string(), id, source, keys, bundle }
    }

    /// A message's text and its first fault, if this language has the message.
    pub fn format(&self, key: &str, arguments: &[(&str, Value)]) -> Option<(String, Option<ValueError>)> {
        let pattern = match key.split_once('.') {
            Some((message, attribute)) => self.bundle.get_message(message)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(key)?.value()?,
        };
        let mut named = FluentArgs::new();
        for (name, value) in arguments {
            named.set(*name, fluent_value(value));
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&named), &mut errors).into_owned();
        let fault = errors.first().map(|error| match error {
            fluent_bundle::FluentError::ResolverError(cause) => cause.to_string(),
            other => other.to_string(),
        });
        Some((text, fault.map(|fault| ValueError::new(format!("in `{key}` of `{}`: {fault}", self.tag)))))
    }
}

fn fluent_value(value: &Value) -> FluentValue<'static> {
    match *value {
        Value::Int(number) => number.into(),
        Value::Number(number) | Value::Time(number) if number.abs() < MAX_NUMBER => number.into(),
        Value::Null => "".into(),
        _ => value.to_string().into(),
    }
}

/// Where an entry first nests too deeply. Each entry starts with a letter or `-` at the start of a line.
fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut previous = '\n';
    for (offset, character) in text.char_indices() {
        match character {
            '{' | '(' => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ if previous == '\n' && (character.is_ascii_alphabetic() || character == '-') => depth = 0,
            _ => {}
        }
        if depth > MAX_NESTING {
            return Some(offset);
        }
        previous = character;
    }
    None
}
