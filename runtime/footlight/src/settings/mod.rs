//! A game's settings and saves, and the file that keeps them.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

#[cfg(target_family = "wasm")]
use browser as store;
#[cfg(not(target_family = "wasm"))]
use disk as store;
use footlight_markup::Code;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{Diagnostic, Error, Result, files};

const FILE: &str = "settings.json";
/// The member of the file that gives its format.
const VERSION_KEY: &str = "footlight-settings";
/// The newest format that this build reads.
const VERSION: u64 = 1;
const MAX_BYTES: usize = 64 << 20;

/// Named values that outlast a run, from [`Context::settings`](crate::Context::settings).
///
/// ```
/// # use footlight::prelude::*;
/// # App::from_markup("<Canvas/>").id("rocks").headless(|cx| {
/// let best: u32 = cx.settings().get("best")?.unwrap_or(0);
/// cx.settings().set("best", best.max(1200))?;
/// cx.settings().save()
/// # })?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Settings {
    values: Map<String, Value>,
    home: Home,
}

#[derive(Debug, Default)]
enum Home {
    #[default]
    Memory,
    Folder(PathBuf),
    /// Saving fails, for this reason.
    Barred(String),
}

/// Why a file gives no values.
enum Flaw {
    Damaged(String),
    /// It may be sound, so it must stay as it is.
    Foreign(String),
}

impl Settings {
    /// The value of a name, if it has one. It is an error for the value to be of another type.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let value = self.values.get(name).map(T::deserialize).transpose();
        value.map_err(|error| Error::new(format!("cannot read the setting `{name}`: {error}")))
    }

    /// Gives a name a value, which lasts beyond the run once it is [saved](Self::save).
    pub fn set(&mut self, name: &str, value: impl Serialize) -> Result<()> {
        let value = serde_json::to_value(value)
            .map_err(|error| Error::new(format!("cannot store the setting `{name}`: {error}")))?;
        self.values.insert(name.to_owned(), value);
        Ok(())
    }

    /// Takes a name's value away.
    pub fn remove(&mut self, name: &str) {
        self.values.remove(name);
    }

    /// Writes every value. However the process ends, the file has all of the old ones or all of the new.
    pub fn save(&self) -> Result<()> {
        let refuse = |why: &dyn std::fmt::Display| Error::new(format!("cannot save the settings: {why}"));
        let folder = match &self.home {
            Home::Memory => return Ok(()),
            Home::Barred(why) => return Err(refuse(why)),
            Home::Folder(folder) => folder,
        };
        let bytes = serde_json::to_vec_pretty(&json!({ VERSION_KEY: VERSION, "values": self.values }))
            .map_err(|error| refuse(&error))?;
        // What the next run could not read must not replace what it can.
        if bytes.len() > MAX_BYTES || parse(&bytes).is_err() {
            return Err(refuse(&format!("they are over {} MiB, or nested too deeply", MAX_BYTES >> 20)));
        }
        store::replace(folder, &bytes).map_err(|error| refuse(&format!("{}: {error}", folder.display())))
    }

    /// The settings of a game in the user's data folder.
    pub(crate) fn of_user(id: Option<&str>) -> (Self, Option<Diagnostic>) {
        match id.map(store::folder_of) {
            Some(Some(folder)) => Self::in_folder(&folder),
            Some(None) => (Self::barred("the user has no data folder".to_owned()), None),
            None => (Self::barred("the game needs an `App::id` to name its folder".to_owned()), None),
        }
    }

    /// The settings in a folder, with a warning if its file cannot be used.
    pub(crate) fn in_folder(folder: &Path) -> (Self, Option<Diagnostic>) {
        let path = folder.join(FILE);
        let with = |values| Self { values, home: Home::Folder(folder.to_owned()) };
        let found = match store::read(folder) {
            Ok(bytes) => parse(&bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Map::new()),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(Flaw::Damaged(error.to_string())),
            Err(error) => Err(Flaw::Foreign(format!("cannot be read ({error})"))),
        };
        let warning = |message| Some(files::problem(Code::UnusableSettings, &path.to_string_lossy(), message));
        let why = match found {
            Ok(values) => return (with(values), None),
            Err(Flaw::Foreign(why)) => why,
            Err(Flaw::Damaged(why)) => match store::set_aside(folder) {
                Ok(name) => {
                    let message =
                        format!("the file of settings is damaged ({why}), and has been set aside as `{name}`");
                    return (with(Map::new()), warning(message));
                }
                Err(error) => format!("is damaged ({why}) and cannot be set aside ({error})"),
            },
        };
        let message = format!("the file of settings {why}; it is left as it is");
        (Self::barred(message.clone()), warning(message))
    }

    /// Values that are never written.
    pub(crate) fn in_memory(values: Map<String, Value>) -> Self {
        Self { values, home: Home::Memory }
    }

    /// The values as one line of JSON.
    pub(crate) fn to_line(&self) -> String {
        Value::Object(self.values.clone()).to_string()
    }

    fn barred(why: String) -> Self {
        Self { values: Map::new(), home: Home::Barred(why) }
    }
}

/// Refuses an id that is not one plain folder name on every system.
pub(crate) fn check_id(id: &str) -> Result<()> {
    let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if is_plain && (1..=100).contains(&id.len()) && !id.starts_with('.') && !id.ends_with('.') {
        return Ok(());
    }
    Err(Error::new(format!("a game's id is 1 to 100 letters, digits, `-`, `_` and inner dots, not `{id}`")))
}

fn parse(bytes: &[u8]) -> Result<Map<String, Value>, Flaw> {
    let mut file: Map<String, Value> =
        serde_json::from_slice(bytes).map_err(|error| Flaw::Damaged(error.to_string()))?;
    match (file.get(VERSION_KEY).and_then(Value::as_u64), file.remove("values")) {
        (Some(newer), _) if newer > VERSION => Err(Flaw::Foreign(format!(
            "has version {newer} and needs a newer Footlight: this one reads up to {VERSION}"
        ))),
        (Some(VERSION), Some(Value::Object(values))) => Ok(values),
        _ => Err(Flaw::Damaged("it lacks its version or its values".to_owned())),
    }
}

/// The names that a damaged file may be set aside under, in the order to try them.
fn names_for_damaged() -> impl Iterator<Item = String> {
    (1..10_000).map(|number| format!("settings.damaged-{number}.json"))
}
