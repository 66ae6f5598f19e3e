//! A game's settings and saves.

mod format;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
mod store;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use footlight_markup::Code;
use format::{ReadError, Values};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Diagnostic, Error, Result, files};

const FILE: &str = "settings.json";

/// Named values that outlast a run, from [`Context::settings`](crate::Context::settings).
///
/// Several copies of a game may share them. Each reads what the others have saved, and saves only what it has set.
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
    /// `get` and `save` bring it up to date through a shared reference.
    cache: Mutex<Cache>,
    storage: Storage,
    /// While a run is recorded it reads no other's saves, which a replay could not repeat.
    is_isolated: bool,
}

#[derive(Debug, Default)]
struct Cache {
    values: Values,
    /// The names that have been set or removed since the last save.
    unsaved: BTreeSet<String>,
    /// Of the file, when it was last read.
    revision: store::Revision,
}

#[derive(Debug, Default)]
enum Storage {
    #[default]
    Memory,
    Folder(PathBuf),
    /// Saving fails, for this reason.
    Unavailable(String),
}

impl Settings {
    /// The value of a name, if it has one. It is an error for the value to be of another type.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let mut cache = self.cache();
        if let Storage::Folder(folder) = &self.storage
            && !self.is_isolated
        {
            cache.refresh(folder);
        }
        let value = cache.values.get(name).map(T::deserialize).transpose();
        value.map_err(|error| Error::new(format!("cannot read the setting `{name}`: {error}")))
    }

    /// Gives a name a value, which lasts beyond the run once it is [saved](Self::save).
    pub fn set(&mut self, name: &str, value: impl Serialize) -> Result<()> {
        let value = serde_json::to_value(value)
            .map_err(|error| Error::new(format!("cannot store the setting `{name}`: {error}")))?;
        let mut cache = self.cache();
        cache.values.insert(name.to_owned(), value);
        cache.unsaved.insert(name.to_owned());
        Ok(())
    }

    /// Takes a name's value away.
    pub fn remove(&mut self, name: &str) {
        let mut cache = self.cache();
        cache.values.remove(name);
        cache.unsaved.insert(name.to_owned());
    }

    /// Writes the values that have been set or removed since the last save, and leaves the others as they are stored.
    /// However the process ends, the file has all of those changes or none.
    pub fn save(&self) -> Result<()> {
        let folder = match &self.storage {
            Storage::Memory => return Ok(()),
            Storage::Unavailable(why) => return Err(cannot_save(why)),
            Storage::Folder(folder) => folder,
        };
        let in_folder = |error| cannot_save(format_args!("{}: {error}", folder.display()));
        let mut cache = self.cache();
        let lock = store::lock(folder).map_err(in_folder)?;
        let stored = match read(folder) {
            Ok(stored) => stored,
            Err(ReadError::Unusable(why)) => return Err(cannot_save(left_alone(why))),
            Err(ReadError::Damaged(_)) => {
                store::set_aside(folder).map_err(in_folder)?;
                None
            }
        };
        // If the file has gone, what this run knows is all that there is.
        let merged = stored.map_or_else(|| cache.values.clone(), |stored| cache.merged_with(stored));
        let bytes = format::write(merged).map_err(cannot_save)?;
        store::replace(folder, &lock, &bytes).map_err(in_folder)?;
        cache.unsaved.clear();
        // The file may hold changes of another run's that this one has not read.
        cache.revision = store::Revision::default();
        Ok(())
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The settings of a game in the user's data folder.
    pub(crate) fn of_user(id: Option<&str>) -> (Self, Option<Diagnostic>) {
        match id.map(store::folder_of) {
            Some(Some(folder)) => Self::in_folder(&folder),
            Some(None) => (Self::unavailable("the user has no data folder".to_owned()), None),
            None => (Self::unavailable("the game needs an `App::id` to name its folder".to_owned()), None),
        }
    }

    /// The settings in a folder, with a warning if its file cannot be used.
    pub(crate) fn in_folder(folder: &Path) -> (Self, Option<Diagnostic>) {
        let path = folder.join(FILE);
        let warning = |message| Some(files::problem(Code::UnusableSettings, &path.to_string_lossy(), message));
        if let Some(why) = store::denial() {
            return (Self::default(), warning(format!("settings last only until the page is closed: {why}")));
        }
        let revision = store::revision(folder);
        let stored = |values| {
            let cache = Mutex::new(Cache { values, revision, ..Cache::default() });
            Self { cache, storage: Storage::Folder(folder.to_owned()), is_isolated: false }
        };
        let why = match read(folder) {
            Ok(values) => return (stored(values.unwrap_or_default()), None),
            Err(ReadError::Unusable(why)) => why,
            Err(ReadError::Damaged(why)) => match store::set_aside(folder) {
                Ok(name) => {
                    let message =
                        format!("the file of settings is damaged ({why}), and has been set aside as `{name}`");
                    return (stored(Values::new()), warning(message));
                }
                Err(error) => format!("is damaged ({why}) and cannot be set aside ({error})"),
            },
        };
        let message = left_alone(why);
        (Self::unavailable(message.clone()), warning(message))
    }

    /// Values that are never written.
    pub(crate) fn in_memory(values: Values) -> Self {
        Self { cache: Mutex::new(Cache { values, ..Cache::default() }), ..Self::default() }
    }

    /// Stops reading what other runs save.
    pub(crate) fn isolate(&mut self) {
        self.is_isolated = true;
    }

    /// The values as one line of JSON.
    pub(crate) fn to_line(&self) -> String {
        Value::Object(self.cache().values.clone()).to_string()
    }

    fn unavailable(why: String) -> Self {
        Self { storage: Storage::Unavailable(why), ..Self::default() }
    }
}

impl Cache {
    /// Takes in what another run has saved. A file that cannot be used is left for `save` to report.
    fn refresh(&mut self, folder: &Path) {
        let revision = store::revision(folder);
        if self.revision != revision {
            self.revision = revision;
            if let Ok(Some(stored)) = read(folder) {
                self.values = self.merged_with(stored);
            }
        }
    }

    /// The stored values, with this run's unsaved changes.
    fn merged_with(&self, mut stored: Values) -> Values {
        stored.retain(|name, _| self.values.contains_key(name) || !self.unsaved.contains(name));
        for (name, value) in &self.values {
            if self.unsaved.contains(name) {
                stored.insert(name.clone(), value.clone());
            }
        }
        stored
    }
}

/// The stored values. `None` if there is no file.
fn read(folder: &Path) -> Result<Option<Values>, ReadError> {
    match store::read(folder) {
        Ok(bytes) => format::parse(&bytes).map(Some),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(ReadError::Damaged(error.to_string())),
        Err(error) => Err(ReadError::Unusable(format!("cannot be read ({error})"))),
    }
}

fn cannot_save(why: impl Display) -> Error {
    Error::new(format!("cannot save the settings: {why}"))
}

fn left_alone(why: String) -> String {
    format!("the file of settings {why}; it is left as it is")
}

/// Refuses an id that is not one plain folder name on every system.
pub(crate) fn check_id(id: &str) -> Result<()> {
    let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if is_plain && (1..=100).contains(&id.len()) && !id.starts_with('.') && !id.ends_with('.') {
        return Ok(());
    }
    Err(Error::new(format!("a game's id is 1 to 100 letters, digits, `-`, `_` and inner dots, not `{id}`")))
}

/// The names that a damaged file may be set aside under, in the order to try them.
fn names_for_damaged() -> impl Iterator<Item = String> {
    (1..10_000).map(|number| format!("settings.damaged-{number}.json"))
}
