//! The Python class for a file of markup.

use std::fmt::Write;

use footlight_markup::{Document, Source, Tag};

use crate::project::split;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

pub struct Class {
    pub name: String,
    pub handlers: Vec<Handler>,
}

pub struct Handler {
    name: String,
    /// What it handles, such as `play.Click`.
    events: Vec<String>,
}

impl Class {
    /// The class that a file names, if its instances are elements. `events` has the name of every event.
    pub fn of(markup: &Source, events: &[String]) -> Option<Self> {
        let read = |root: Tag<'_>| {
            let name = root.attribute("Class")?.value.trim().rsplit('.').next()?;
            if !is_identifier(name) || matches!(root.name(), "Application" | "ResourceDictionary") {
                return None;
            }
            let mut class = Self { name: name.to_owned(), handlers: Vec::new() };
            class.gather(root, events);
            Some(class)
        };
        Document::parse(markup, read).ok()?
    }

    fn gather(&mut self, tag: Tag<'_>, events: &[String]) {
        let sender = tag.attribute("Name").map(|name| name.value).filter(|name| is_identifier(name));
        for attribute in tag.attributes() {
            let event = attribute.name.rsplit('.').next().unwrap_or_default();
            let is_event =
                events.iter().any(|known| known == event) || (tag.name(), event) == ("EventSetter", "Handler");
            let name = attribute.value.trim();
            if is_event && is_identifier(name) && !matches!(name, "true" | "false") {
                self.note_handler(name, format!("{}.{event}", sender.unwrap_or(tag.name())));
            }
        }
        for inner in tag.tags() {
            self.gather(inner, events);
        }
    }

    fn note_handler(&mut self, name: &str, event: String) {
        match self.handlers.iter_mut().find(|handler| handler.name == name) {
            Some(handler) if handler.events.contains(&event) => {}
            Some(handler) => handler.events.push(event),
            None => self.handlers.push(Handler { name: name.to_owned(), events: vec![event] }),
        }
    }

    /// `main_page`, for `MainPage`.
    pub fn module_name(&self) -> String {
        let mut name = String::new();
        let mut follows_lower_case = false;
        for letter in self.name.chars() {
            if letter.is_uppercase() && follows_lower_case {
                name.push('_');
            }
            follows_lower_case = letter.is_lowercase();
            name.extend(letter.to_lowercase());
        }
        name
    }

    /// `original` is the code that this one is to replace.
    pub fn to_python(&self, markup_name: &str, original: Option<&Source>) -> String {
        let name = &self.name;
        let markup_name = in_docstring(markup_name);
        let mut text = format!(
            "\"\"\"The code behind {markup_name}.\"\"\"\n\n\
            from footlight import {}{name}Markup\n\n\n\
            class {name}({name}Markup):\n    \
            def __init__(self) -> None:\n        \
            \"\"\"Each x:Name is an attribute by now.{}\"\"\"\n",
            if self.handlers.is_empty() { "" } else { "EventArgs, " },
            place_of(original, &[&format!(" {name}("), "Sub New("]),
        );
        for Handler { name, events } in &self.handlers {
            let place = place_of(original, &[&format!("void {name}("), &format!("Sub {name}(")]);
            _ = writeln!(text, "\n    def {name}(self, sender: object, args: EventArgs) -> None:");
            _ = writeln!(text, "        \"\"\"Handles {}.{place}\"\"\"", events.join(", "));
        }
        text
    }
}

/// A sentence that says where a method is in the original code, if a line there has one of its signatures.
fn place_of(original: Option<&Source>, signatures: &[&str]) -> String {
    let Some(code) = original else { return String::new() };
    let declares = |line: &str| signatures.iter().any(|signature| line.replace(" (", "(").contains(signature));
    match code.text().lines().position(declares) {
        Some(index) => format!(" To port: {}, line {}.", in_docstring(split(code.name()).1), index + 1),
        None => String::new(),
    }
}

fn in_docstring(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !KEYWORDS.split(' ').any(|keyword| keyword == name)
}
