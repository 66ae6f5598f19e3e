//! Reading markup, replays and assets from the file system.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use footlight_markup::{Code, MAX_MARKUP_BYTES, Source, ValueError};
pub(crate) use footlight_scene::name_key;

use crate::{Assets, Diagnostic, Result};

/// The most bytes in one asset.
pub(crate) const MAX_ASSET_BYTES: usize = 256 << 20;
/// Markup may have been put in a folder that holds everything else too.
const MAX_LISTED_ENTRIES: usize = 20_000;
const BUILD_FOLDERS: [&str; 4] = ["target", "bin", "obj", "node_modules"];

/// A problem with a file as a whole.
pub(crate) fn problem(code: Code, file: &str, message: String) -> Diagnostic {
    ValueError::new(message).locate(code, &Source::new(file, ""), 0)
}

/// Reads a text file that the user has named. It may be a pipe.
pub(crate) fn read_source(path: &Path) -> Result<Source> {
    decode_source(&path.to_string_lossy(), read_at_most(path, MAX_MARKUP_BYTES))
}

pub(crate) fn decode_source(name: &str, bytes: io::Result<Vec<u8>>) -> Result<Source> {
    bytes.map(|bytes| Source::decode(name, &bytes)).map_err(|error| {
        let code = if error.kind() == ErrorKind::FileTooLarge { Code::Limit } else { Code::Unreadable };
        problem(code, name, format!("cannot read the file: {error}")).into()
    })
}

pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(ErrorKind::FileTooLarge, format!("it is over the limit of {} MiB", limit >> 20));
    let file = File::open(path)?;
    let length =
        usize::try_from(file.metadata()?.len()).ok().filter(|&length| length <= limit).ok_or_else(too_large)?;
    // A pipe or a growing file is longer than it says.
    let mut bytes = Vec::with_capacity(length);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// What differs after any save of a file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) struct FileStamp {
    pub length: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
    /// Tells apart two files that were renamed into place within one tick of the file system's clock.
    #[cfg(unix)]
    inode: u64,
}

#[cfg_attr(target_family = "wasm", allow(dead_code))]
impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            created: metadata.created().ok(),
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&metadata),
        })
    }
}

/// The regular files within a folder, found in any letter case, for [`App::assets`](crate::App::assets).
pub struct AssetFolder {
    /// Canonical, so that it is a prefix of the canonical path of all within it.
    root: PathBuf,
}

impl AssetFolder {
    /// Fails if there is no such folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let root = path
            .canonicalize()
            .and_then(|root| if root.is_dir() { Ok(root) } else { Err(ErrorKind::NotADirectory.into()) });
        let unreadable = |error| {
            problem(Code::Unreadable, &path.to_string_lossy(), format!("cannot open the folder of assets: {error}"))
        };
        Ok(Self { root: root.map_err(unreadable)? })
    }

    /// Where an asset is, or would be.
    pub(crate) fn disk_path(&self, path: &str) -> PathBuf {
        path.split('/').fold(self.root.clone(), |folder, name| entry(&folder, name))
    }

    /// The asset path of another folder, if it is within this one.
    pub(crate) fn path_to(&self, inner: &Path) -> Option<String> {
        let inner = inner.canonicalize().ok()?;
        let parts: Vec<_> = inner.strip_prefix(&self.root).ok()?.iter().map(|part| part.to_string_lossy()).collect();
        Some(parts.join("/"))
    }
}

impl Assets for AssetFolder {
    /// The nearest files first, but no hidden ones, no build output, and none through a link to a folder.
    fn list(&self) -> Vec<String> {
        let mut paths = Vec::new();
        let mut folders = VecDeque::from([String::new()]);
        let mut seen = 0;
        while let Some(folder) = folders.pop_front()
            && seen < MAX_LISTED_ENTRIES
        {
            let entries = sorted_entries(&self.root.join(&folder));
            seen += entries.len();
            for (name, is_folder) in entries.into_iter().filter(|(name, _)| !name.starts_with('.')) {
                if !is_folder {
                    paths.push(format!("{folder}{name}"));
                } else if !BUILD_FOLDERS.contains(&name.to_lowercase().as_str()) {
                    folders.push_back(format!("{folder}{name}/"));
                }
            }
        }
        paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let path = self.disk_path(path).canonicalize()?;
        if !path.starts_with(&self.root) {
            Err(io::Error::other("it links to somewhere outside the game's folder; `--assets DIR` names another"))
        } else if !path.is_file() {
            // Opening a pipe or a device could wait for ever.
            Err(io::Error::other("it is not a regular file"))
        } else {
            read_at_most(&path, MAX_ASSET_BYTES)
        }
    }

    fn locate(&self, path: &str) -> Option<PathBuf> {
        let path = self.disk_path(path).canonicalize().ok()?;
        (path.starts_with(&self.root) && path.is_file()).then_some(path)
    }
}

/// The name of each entry of a folder, and whether it is a folder itself.
fn sorted_entries(folder: &Path) -> Vec<(String, bool)> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_LISTED_ENTRIES) {
        if let (Ok(name), Ok(kind)) = (entry.file_name().into_string(), entry.file_type()) {
            entries.push((name, kind.is_dir()));
        }
    }
    entries.sort();
    entries
}

/// The entry of a folder that has a name, or else the first whose name has the same [key](name_key).
fn entry(folder: &Path, name: &str) -> PathBuf {
    let exact = folder.join(name);
    if exact.exists() {
        return exact;
    }
    let key = name_key(name);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let alike = entries.filter(|entry| name_key(&entry.file_name().to_string_lossy()) == key);
    alike.map(|entry| entry.path()).min().unwrap_or(exact)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_asset_is_found_in_another_letter_case_and_a_folder_is_not_read() -> Result<()> {
        let game = tempfile::tempdir()?;
        fs::create_dir(game.path().join("Art"))?;
        fs::write(game.path().join("Art/Ship.PNG"), "ship")?;
        let folder = AssetFolder::open(game.path())?;
        assert_eq!(folder.read("art/ship.png")?, b"ship");
        assert!(folder.read("art").is_err());
        Ok(())
    }

    #[test]
    fn an_accented_name_finds_its_file_however_either_spells_the_accent() -> Result<()> {
        let game = tempfile::tempdir()?;
        fs::write(game.path().join("cha\u{302}teau.png"), "mac")?;
        fs::write(game.path().join("\u{c9}t\u{e9}.png"), "windows")?;
        let folder = AssetFolder::open(game.path())?;
        assert_eq!(folder.read("ch\u{e2}teau.png")?, b"mac");
        assert_eq!(folder.read("e\u{301}te\u{301}.png")?, b"windows");
        Ok(())
    }

    #[test]
    #[cfg(unix)]
    fn a_link_may_not_leave_the_folder() -> Result<()> {
        let game = tempfile::tempdir()?;
        let elsewhere = tempfile::NamedTempFile::new()?;
        std::os::unix::fs::symlink(elsewhere.path(), game.path().join("link"))?;
        assert!(AssetFolder::open(game.path())?.read("link").unwrap_err().to_string().contains("outside"));
        Ok(())
    }

    #[test]
    fn markup_over_the_limit_is_refused_by_its_length() -> Result<()> {
        let file = tempfile::NamedTempFile::new()?;
        file.as_file().set_len(MAX_MARKUP_BYTES as u64 + 1)?;
        assert_eq!(read_source(file.path()).unwrap_err().diagnostics()[0].code(), "limit");
        Ok(())
    }
}
