//! The file of settings, in a folder on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::format::MAX_BYTES;
use super::{FILE, names_for_damaged};
use crate::files::{self, FileStamp};

/// Differs after each save.
pub(super) type Revision = Option<FileStamp>;

/// Keeps other copies of the game from saving, until it is dropped.
pub(super) struct Lock {
    _file: File,
}

/// Why there is no storage at all. A disk always has some.
pub(super) fn denial() -> Option<String> {
    None
}

/// A game's folder within the user's data folder.
pub(super) fn folder_of(id: &str) -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_dir().join("footlight").join(id))
}

pub(super) fn revision(folder: &Path) -> Revision {
    FileStamp::of(&folder.join(FILE))
}

pub(super) fn read(folder: &Path) -> io::Result<Vec<u8>> {
    files::read_at_most(&folder.join(FILE), MAX_BYTES)
}

/// Renames the file to the first free name, and returns that.
pub(super) fn set_aside(folder: &Path) -> io::Result<String> {
    let name = names_for_damaged().find(|name| !folder.join(name).exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(folder.join(FILE), folder.join(&name))?;
    Ok(name)
}

pub(super) fn lock(folder: &Path) -> io::Result<Lock> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("settings.lock"))?;
    match file.lock() {
        Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
        _ => Ok(Lock { _file: file }),
    }
}

pub(super) fn replace(folder: &Path, _: &Lock, bytes: &[u8]) -> io::Result<()> {
    // Its name is fixed, so that killed runs do not leave one each.
    let draft = folder.join("settings.draft");
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    // The bytes must reach the disk before the name does.
    file.sync_all()?;
    drop(file);
    fs::rename(draft, folder.join(FILE))
}
