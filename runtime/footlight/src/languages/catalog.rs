//! All of a game's languages, and which of them a message comes from.

use footlight_markup::{Code, Report, ValueError, nearest};
use footlight_scene::{Scene, name_key};
use unic_langid::LanguageIdentifier;

use super::language::{Language, parse_tag};
use crate::Value;

#[derive(Default)]
pub(super) struct Catalog {
    /// In the order of their tags.
    pub languages: Vec<Language>,
    /// The place of the one that the game is written in.
    pub default: usize,
    folder: String,
}

impl Catalog {
    /// Reads the `.ftl` files in a folder of the assets. Their faults become warnings.
    pub fn read(scene: &mut Scene, folder: &str, default_tag: &str) -> Self {
        let folder_key = scene.asset_key(folder).unwrap_or_default();
        let mut languages: Vec<Language> = Vec::new();
        let mut report = Report::default();
        for path in scene.list_assets() {
            let key = name_key(&path);
            let (own_folder, file) = key.rsplit_once('/').unwrap_or(("", &key));
            let Some(stem) = file.strip_suffix(".ftl").filter(|_| own_folder == folder_key) else { continue };
            match (scene.read_listed(&path), parse_tag(stem)) {
                (Ok(source), Some(id)) if languages.iter().all(|known| known.id != id) => {
                    languages.push(Language::parse(id, &source, &mut report));
                }
                (Ok(source), Some(id)) => report.add(Code::MissingText, &source, 0, format!("`{id}` has another file")),
                (Ok(source), None) => {
                    let why = "the file's name is not a language's tag, such as `de.ftl` or `pt-BR.ftl`";
                    report.add(Code::MissingText, &source, 0, why);
                }
                (Err(error), _) => report.push(crate::files::problem(Code::MissingAsset, &path, error.to_string())),
            }
        }
        for warning in report.take() {
            scene.add_warning(warning);
        }
        languages.sort_by(|a, b| a.tag.cmp(&b.tag));
        let mut catalog = Self { languages, default: 0, folder: folder.to_owned() };
        catalog.default = catalog.find(default_tag).unwrap_or(0);
        catalog
    }

    /// The place of the language that suits a tag best.
    pub fn find(&self, tag: &str) -> Option<usize> {
        let wanted = parse_tag(tag)?;
        let alike = self.languages.iter().enumerate().filter(|(_, it)| it.id.language == wanted.language);
        let distance = |language: &Language| {
            let own = &language.id;
            let has_other_script = script_of(own).zip(script_of(&wanted)).is_some_and(|(own, wanted)| own != wanted);
            (has_other_script, own.region != wanted.region, own.region.is_some())
        };
        alike.min_by_key(|(_, language)| distance(language)).map(|(at, _)| at)
    }

    /// A language, and then the same with no region.
    pub fn with_base(&self, at: usize) -> impl Iterator<Item = &Language> {
        let own = self.languages.get(at);
        let is_base = move |other: &&Language| own.is_some_and(|own| other.id.matches(&own.id, true, false));
        own.into_iter().chain(self.languages.iter().filter(is_base))
    }

    /// A message in the language at a place, and what is wrong, if anything is.
    pub fn format(&self, at: usize, key: &str, arguments: &[(&str, Value)]) -> (String, Option<ValueError>) {
        let mut choices = self.with_base(at).chain(self.with_base(self.default));
        let found = choices.find_map(|language| language.format(key, arguments));
        found.unwrap_or_else(|| (key.to_owned(), Some(self.no_message(key))))
    }

    pub fn has(&self, at: usize, key: &str) -> bool {
        self.with_base(at).any(|language| language.keys.contains_key(key))
    }

    /// Says that the default language lacks a message.
    pub fn no_message(&self, key: &str) -> ValueError {
        let Some(default) = self.languages.get(self.default) else {
            return ValueError::new(format!("there is no message `{key}`: `{}` has no `.ftl` file", self.folder));
        };
        let error = ValueError::new(format!("there is no message `{key}` in `{}.ftl`", default.tag));
        error.suggest(nearest(key, default.keys.keys().map(String::as_str)))
    }
}

/// The script that a tag names. Systems name that of Chinese by a region.
fn script_of(id: &LanguageIdentifier) -> Option<&str> {
    let region = id.region.as_ref().map(|region| region.as_str());
    let of_chinese = if matches!(region, Some("TW" | "HK" | "MO")) { "Hant" } else { "Hans" };
    id.script.as_ref().map(|script| script.as_str()).or((id.language == "zh").then_some(of_chinese))
}
