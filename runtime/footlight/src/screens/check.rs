//! Finding the faults of pages that a run has not come to.

use footlight_markup::{Code, Document, Source, Tag, ValueError};

use super::address::{Address, is_external};
use crate::Context;

/// In a game that has a frame, compiles every page among the assets, and warns of each button that leads to none.
/// Says whether it has a frame.
pub fn check(cx: &mut Context) -> bool {
    let frames = &cx.0.screens.frames;
    if frames.is_empty() {
        return false;
    }
    let mappings = frames.iter().flat_map(|frame| frame.properties.mappings_of(cx, frame.element).unwrap_or_default());
    let mappings: Vec<_> = mappings.collect();
    let scene = &mut cx.0.scene;
    for path in scene.list_assets().into_iter().filter(|path| path.to_lowercase().ends_with(".xaml")) {
        let Ok(source) = scene.read_listed(&path) else { continue };
        // A file that does not parse is compiled too, for its error.
        let (is_page, links) = read(&source).unwrap_or((true, Vec::new()));
        if is_page && let Err(error) = scene.template_in_file(&format!("/{}", path.replace('%', "%25"))) {
            error.diagnostics().iter().for_each(|diagnostic| scene.add_warning(diagnostic.clone()));
        }
        for (uri, offset) in links {
            let file = Address::parse(&uri, &mappings).file;
            if let Some(error) = scene.read_asset(&file).err().filter(|_| !file.is_empty()) {
                scene.add_warning(ValueError::new(error.to_string()).locate(Code::MissingAsset, &source, offset));
            }
        }
    }
    true
}

/// Whether markup is a page, and the addresses that its buttons have, each with its place.
fn read(source: &Source) -> Option<(bool, Vec<(String, usize)>)> {
    fn gather(tag: Tag<'_>, links: &mut Vec<(String, usize)>) {
        for attribute in tag.attributes().filter(|it| matches!(it.name, "Navigation.Uri" | "NavigateUri")) {
            if !attribute.value.starts_with('{') && !is_external(attribute.value) {
                links.push((attribute.value.to_owned(), attribute.value_offset));
            }
        }
        for inner in tag.tags() {
            gather(inner, links);
        }
    }

    let mut links = Vec::new();
    let is_page = Document::parse(source, |root| {
        gather(root, &mut links);
        root.name().ends_with("Page")
    });
    Some((is_page.ok()?, links))
}
