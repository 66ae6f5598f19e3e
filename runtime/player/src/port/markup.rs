//! The few edits that a ported game's markup needs. The rest of its text stays as it was written.

use footlight_markup::{Document, Source, Tag};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::game::NAMESPACE;

/// What a path cannot have as it is, in a URI within an attribute.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'"').add(b'&').add(b'<').add(b'#').add(b'?').add(b'{');

/// Markup with an `x:Code` as its root's first child.
pub fn with_script(markup: &Source, script: &str) -> Option<String> {
    let text = markup.text();
    let edit = |root: Tag<'_>| {
        let (prefix, _) = name_at(text, root.attribute("Class")?.offset).split_once(':').unwrap_or(("x", ""));
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let code = format!("{line_end}    <{prefix}:Code Source=\"{script}\"/>");
        let end = end_of_tag(text, root.offset())?;
        let (start_tag, rest) = (&text[..end], &text[end + 1..]);
        Some(match start_tag.strip_suffix('/') {
            Some(start_tag) => format!("{start_tag}>{code}{line_end}</{}>{rest}", name_at(text, root.offset() + 1)),
            None => format!("{start_tag}>{code}{rest}"),
        })
    };
    Document::parse(markup, edit).ok()?.map(as_utf8)
}

/// `App.xaml` with a `StartupUri`, in place of any that it has.
pub fn with_start_page(application: Option<&Source>, page: &str) -> Option<String> {
    let attribute = format!("StartupUri=\"{}\"", utf8_percent_encode(page, ESCAPED));
    let Some(application) = application else {
        return Some(format!("<Application xmlns=\"{NAMESPACE}\" {attribute}/>\n"));
    };
    let mut text = application.text().to_owned();
    let place = |root: Tag<'_>| match root.attribute("StartupUri") {
        Some(old) => {
            let quote = &text[old.value_offset - 1..old.value_offset];
            Some((old.offset..old.value_offset + text[old.value_offset..].find(quote)? + 1, attribute))
        }
        None => {
            let after_name = root.offset() + 1 + name_at(&text, root.offset() + 1).len();
            Some((after_name..after_name, format!(" {attribute}")))
        }
    };
    let (place, attribute) = Document::parse(application, place).ok()??;
    text.replace_range(place, &attribute);
    Some(as_utf8(text))
}

/// Whether a page navigates, as those of Windows Phone do.
pub fn needs_frame(page: &Source) -> bool {
    Document::parse(page, |root| matches!(root.name(), "Page" | "PhoneApplicationPage")).unwrap_or(false)
}

pub fn root_frame(page: &str) -> String {
    format!("<Frame xmlns=\"{NAMESPACE}\" Source=\"/{}\"/>\n", utf8_percent_encode(page, ESCAPED))
}

/// The name of a tag or an attribute, with its prefix.
fn name_at(text: &str, offset: usize) -> &str {
    text[offset..].split(|c: char| c.is_whitespace() || matches!(c, '=' | '/' | '>')).next().unwrap_or_default()
}

/// Where the `>` of the tag at `start` is.
fn end_of_tag(text: &str, start: usize) -> Option<usize> {
    let mut quote = None;
    for (offset, character) in text[start..].char_indices() {
        match (quote, character) {
            (None, '>') => return Some(start + offset),
            (None, '"' | '\'') => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            _ => {}
        }
    }
    None
}

/// Edited markup is saved as UTF-8, whatever it declared.
fn as_utf8(text: String) -> String {
    match text.strip_prefix("<?xml ").and_then(|rest| rest.split_once("?>")) {
        Some((_, rest)) => format!("<?xml version=\"1.0\" encoding=\"utf-8\"?>{rest}"),
        None => text,
    }
}
