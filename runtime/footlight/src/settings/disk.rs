//! The file of settings, in a folder on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{FILE, MAX_BYTES, names_for_damaged};
use crate::files;

/// A game's folder within the user's data folder.
pub(super) fn folder_of(id: &str) -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_dir().join("footlight").join(id))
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

pub(super) fn replace(folder: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Two copies of a game share the draft. Its name is fixed so that killed runs leave no litter.
    let lock = File::create(folder.join("settings.lock"))?;
    lock.lock().or_else(|error| if error.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(error) })?;
    let draft = folder.join("settings.draft");
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    // The bytes must reach the disk before the name does.
    file.sync_all()?;
    drop(file);
    fs::rename(draft, folder.join(FILE))
}
