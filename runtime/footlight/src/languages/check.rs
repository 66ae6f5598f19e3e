//! Finding missing messages without playing the game.

use footlight_markup::{Argument, AttributeValue, Code, Document, Extension, Source, Tag};

use crate::Context;

/// Warns of each message of the default language that another lacks, and of each key that no file has. Keys are looked
/// for in all of the game's markup, and in the literal `Localize("...")` calls of its scripts.
pub fn check(cx: &mut Context) {
    let catalog = cx.0.languages.catalog.clone();
    let scene = &mut cx.0.scene;
    let Some(default) = catalog.languages.get(catalog.default) else { return };
    for (at, language) in catalog.languages.iter().enumerate() {
        for (key, &offset) in default.keys.iter().filter(|(key, _)| !catalog.has(at, key)) {
            let error = footlight_markup::ValueError::new(format!("`{}.ftl` has no message `{key}`", language.tag));
            scene.add_warning(error.locate(Code::MissingText, &default.source, offset));
        }
    }
    for path in scene.list_assets() {
        let find_keys = match path.to_lowercase().rsplit('.').next() {
            Some("xaml") => keys_in_markup,
            Some("py") => keys_in_script,
            _ => continue,
        };
        let Ok(source) = scene.read_listed(&path) else { continue };
        for (key, offset) in find_keys(&source).into_iter().filter(|(key, _)| !catalog.has(catalog.default, key)) {
            scene.add_warning(catalog.no_message(&key).locate(Code::MissingText, &source, offset));
        }
    }
}

/// A key, and the place that names it.
type Use = (String, usize);

fn keys_in_markup(source: &Source) -> Vec<Use> {
    fn in_tag(tag: Tag<'_>, uses: &mut Vec<Use>) {
        for attribute in tag.attributes() {
            if let Ok(AttributeValue::Extension(extension)) = AttributeValue::parse(attribute.value) {
                in_extension(&extension, attribute.value_offset, uses);
            }
        }
        for inner in tag.tags() {
            in_tag(inner, uses);
        }
    }

    fn in_extension(extension: &Extension, offset: usize, uses: &mut Vec<Use>) {
        let key = extension.main_argument("Key").filter(|_| extension.name == "Localize");
        uses.extend(key.map(|key| (key.to_owned(), offset)));
        for (_, argument) in &extension.arguments {
            if let Argument::Extension(inner) = argument {
                in_extension(inner, offset, uses);
            }
        }
    }

    // Inline scripts are text within it. A file that does not parse gets its error when it is loaded.
    let mut uses = keys_in_script(source);
    _ = Document::parse(source, |root| in_tag(root, &mut uses));
    uses
}

/// The calls whose first argument is one plain string, outside comments.
fn keys_in_script(source: &Source) -> Vec<Use> {
    const CALL: &str = "Localize(";
    let text = source.text();
    let key_at = |offset: usize| {
        let before = text[..offset].rsplit('\n').next().unwrap_or_default();
        if before.trim_start().starts_with('#') || before.ends_with(|c: char| c.is_alphanumeric() || c == '_') {
            return None;
        }
        let rest = text[offset + CALL.len()..].trim_start();
        let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (key, after) = rest[1..].split_once(quote)?;
        after.trim_start().starts_with([',', ')']).then(|| (key.to_owned(), offset))
    };
    text.match_indices(CALL).filter_map(|(offset, _)| key_at(offset)).collect()
}
