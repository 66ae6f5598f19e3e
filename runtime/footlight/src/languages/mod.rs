//! Text in the player's language, from one [Fluent](https://projectfluent.org) file a language.
//!
//! ```
//! # use footlight::prelude::*;
//! use footlight::languages;
//!
//! let files = Embedded::new()
//!     .file("languages/en.ftl", b"coins = { $count } coins")
//!     .file("languages/de.ftl", b"coins = { $count } Taler");
//! let mut host = App::from_markup(r#"<TextBlock Text="{Localize coins, count=2}"/>"#).assets(files).headless(|_| Ok(()))?;
//! let cx = host.context();
//! languages::set_current(cx, "de")?;
//! assert_eq!(cx.get(cx.root(), TextBlock::TEXT)?, "2 Taler");
//! assert_eq!(languages::localize(cx, "coins", &[("count", 3.into())]), "3 Taler");
//! # Ok::<(), Error>(())
//! ```

mod catalog;
mod check;
mod language;
mod markup;

use std::rc::Rc;

use catalog::Catalog;
pub use check::check;
use footlight_markup::Code;
pub(crate) use markup::LanguageMarkup;

use crate::{Context, Error, Result, Value};

/// The setting that holds the player's choice. The number is its format's.
const SETTING: &str = "footlight-language-1";

/// What is known of the player's language from outside the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Preferences {
    /// The one that the run has been told to start in.
    pub forced: Option<String>,
    /// Those of the system or browser, the best first.
    pub system: Vec<String>,
}

impl Preferences {
    /// The lines in which a recording holds them.
    pub fn replay_lines(&self) -> String {
        let forced = self.forced.as_deref().and_then(language::parse_tag);
        let mut lines = forced.map(|tag| format!("language {tag}\n")).unwrap_or_default();
        if !self.system.is_empty() {
            lines += &format!("system-languages {}\n", serde_json::Value::from(self.system.clone()));
        }
        lines
    }
}

/// The languages of the player's system or browser, the best first.
pub(crate) fn of_system() -> Vec<String> {
    #[cfg(not(target_family = "wasm"))]
    let tags = sys_locale::get_locales().collect();
    #[cfg(target_family = "wasm")]
    let tags = crate::host::web::preferred_languages().split_whitespace().map(str::to_owned).collect();
    tags
}

pub(crate) struct Languages {
    pub preferences: Preferences,
    folder: String,
    default_tag: String,
    catalog: Rc<Catalog>,
    /// A place among the catalog's languages.
    current: usize,
    /// The tag that the game or the player has switched to in this run.
    chosen: Option<String>,
    has_started: bool,
    /// Rises whenever the catalog or the language changes.
    revision: u64,
}

impl Default for Languages {
    fn default() -> Self {
        Self {
            preferences: Preferences::default(),
            folder: "languages".to_owned(),
            default_tag: "en".to_owned(),
            catalog: Rc::default(),
            current: 0,
            chosen: None,
            has_started: false,
            revision: 0,
        }
    }
}

/// Reads the files for the first time, once the main markup has had its say.
pub(crate) fn start(cx: &mut Context) -> Result<()> {
    cx.0.languages.has_started = true;
    load(cx);
    cx.with_extension(LanguageMarkup::refresh)?;
    let state = &cx.0.languages;
    match &state.preferences.forced {
        Some(tag) if state.catalog.find(tag).is_none() && !state.catalog.languages.is_empty() => Err(no_such(cx, tag)),
        _ => Ok(()),
    }
}

/// Reads the files, and chooses among them.
fn load(cx: &mut Context) {
    let state = &mut *cx.0;
    let catalog = Catalog::read(&mut state.scene, &state.languages.folder, &state.languages.default_tag);
    let saved: Option<String> =
        if catalog.languages.is_empty() { None } else { state.settings.get(SETTING).ok().flatten() };
    let Languages { chosen, preferences, .. } = &state.languages;
    let mut wanted = chosen.iter().chain(&preferences.forced).chain(&saved).chain(&preferences.system);
    let current = wanted.find_map(|tag| catalog.find(tag)).unwrap_or(catalog.default);
    state.languages.catalog = Rc::new(catalog);
    show(cx, current);
}

/// Has all text follow the language at a place.
fn show(cx: &mut Context, current: usize) {
    let state = &mut *cx.0;
    state.languages.current = current;
    state.languages.revision += 1;
    let catalog = state.languages.catalog.clone();
    state.scene.set_localizer(Rc::new(move |key, arguments| catalog.format(current, key, arguments)));
}

fn no_such(cx: &Context, tag: &str) -> Error {
    let known = available(cx);
    let folder = &cx.0.languages.folder;
    match known.is_empty() {
        true => Error::new(format!("the game has no language `{tag}`: there is no `{folder}/{tag}.ftl`")),
        false => Error::new(format!("the game has no language `{tag}`, only {}", known.join(", "))),
    }
}

/// The tags of the game's languages, such as `de` and `pt-BR`, in their order.
pub fn available(cx: &Context) -> Vec<String> {
    cx.0.languages.catalog.languages.iter().map(|language| language.tag.clone()).collect()
}

/// The tag of the language that text is in. It is empty if the game has none.
pub fn current(cx: &Context) -> &str {
    let state = &cx.0.languages;
    state.catalog.languages.get(state.current).map_or("", |language| &language.tag)
}

/// Switches to the language that suits a tag best, and saves that among the settings. It is an error if none does.
pub fn set_current(cx: &mut Context, tag: &str) -> Result<()> {
    let found = cx.0.languages.catalog.find(tag).ok_or_else(|| no_such(cx, tag))?;
    if found != cx.0.languages.current {
        show(cx, found);
    }
    let tag = current(cx).to_owned();
    cx.0.languages.chosen = Some(tag.clone());
    // The switch itself has worked.
    if let Err(error) = cx.settings().set(SETTING, tag).and_then(|()| cx.settings().save()) {
        cx.0.scene.warn_at(cx.root().into(), Code::UnusableSettings, error.to_string());
    }
    // This fails if the switch has come from an element, whose extension then goes on to do the same.
    _ = cx.with_extension(LanguageMarkup::refresh);
    Ok(())
}

/// A message in the current language. One that is missing gives its key, and a warning.
pub fn localize(cx: &Context, key: &str, arguments: &[(&str, Value)]) -> String {
    let state = &cx.0.languages;
    let (text, problem) = state.catalog.format(state.current, key, arguments);
    if let Some(problem) = problem {
        cx.0.scene.add_warning(crate::files::problem(Code::MissingText, &state.folder, problem.to_string()));
    }
    text
}

/// A message that a language need not have, and that the default language does not stand in for.
pub(crate) fn own_message(cx: &Context, key: &str) -> Option<String> {
    let state = &cx.0.languages;
    state.catalog.has(state.current, key).then(|| localize(cx, key, &[]))
}

/// A number that rises whenever a message may have changed.
pub(crate) fn revision(cx: &Context) -> u64 {
    cx.0.languages.revision
}
