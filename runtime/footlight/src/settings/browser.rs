//! The file of settings, in the browser's local storage. Its path is its key.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{FILE, names_for_damaged};
use crate::host::web::page;

/// Differs after each save of another tab's.
pub(super) type Revision = Option<u32>;

/// Local storage has no lock. A save reads and writes it in one go, with no wait in between.
pub(super) struct Lock;

/// Why there is no storage at all, as in an embedded frame of a browser that blocks third-party data.
pub(super) fn denial() -> Option<String> {
    let error = page::stored(FILE).err()?;
    Some(format!("the browser denies storage ({})", page::describe(&error)))
}

pub(super) fn revision(_: &Path) -> Revision {
    Some(page::storage_changes())
}

pub(super) fn lock(_: &Path) -> io::Result<Lock> {
    Ok(Lock)
}

pub(super) fn folder_of(id: &str) -> Option<PathBuf> {
    Some(Path::new("footlight").join(id))
}

pub(super) fn read(folder: &Path) -> io::Result<Vec<u8>> {
    Ok(get(folder, FILE)?.ok_or(ErrorKind::NotFound)?.into_bytes())
}

/// Moves the text to the first free name, and returns that.
pub(super) fn set_aside(folder: &Path) -> io::Result<String> {
    let is_free = |name: &String| matches!(get(folder, name), Ok(None));
    let name = names_for_damaged().find(is_free).ok_or(ErrorKind::AlreadyExists)?;
    set(folder, &name, get(folder, FILE)?.as_deref())?;
    set(folder, FILE, None)?;
    Ok(name)
}

pub(super) fn replace(folder: &Path, _: &Lock, bytes: &[u8]) -> io::Result<()> {
    set(folder, FILE, Some(&String::from_utf8_lossy(bytes)))
}

fn get(folder: &Path, name: &str) -> io::Result<Option<String>> {
    page::stored(&folder.join(name).to_string_lossy()).map_err(|error| io::Error::other(page::describe(&error)))
}

fn set(folder: &Path, name: &str, text: Option<&str>) -> io::Result<()> {
    page::store(&folder.join(name).to_string_lossy(), text).map_err(|error| io::Error::other(page::describe(&error)))
}
