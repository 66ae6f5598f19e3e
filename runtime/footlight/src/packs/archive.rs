//! Zip files, checked before anything in them is used.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;

use zip::ZipArchive;

use crate::files::{self, MAX_ASSET_BYTES, name_key};
use crate::{Assets, Error, Result};

const MAX_ENTRIES: usize = 65_535;
/// The most bytes in all of a pack's files, unzipped.
const MAX_TOTAL_BYTES: u64 = 1 << 30;

type Bytes = Cow<'static, [u8]>;

/// The files in a zip, such as a `.xap`, for [`App::assets`](crate::App::assets).
///
/// One that is corrupt, is over a limit or has an entry that points outside it does not open.
pub struct Archive {
    zip: std::cell::RefCell<ZipArchive<Cursor<Bytes>>>,
    /// Each file's place in the zip and its size, by the key of its path.
    entries: BTreeMap<String, (usize, u64)>,
}

impl Archive {
    /// Reads a zip file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        files::read_at_most(path, MAX_ASSET_BYTES)
            .and_then(|bytes| Self::index(bytes.into()))
            .map_err(|why| Error::new(format!("cannot use the pack `{}`: {why}", path.display())))
    }

    /// From the bytes of a zip file, which may come from `include_bytes!`.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self> {
        Self::index(bytes.into()).map_err(|why| Error::new(format!("cannot use the pack: {why}")))
    }

    pub(super) fn index(bytes: Bytes) -> io::Result<Self> {
        let corrupt = |error| io::Error::other(format!("it is corrupt or is not a zip file ({error})"));
        let over = |what: String| Err(io::Error::new(ErrorKind::FileTooLarge, what));
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(corrupt)?;
        if zip.len() > MAX_ENTRIES {
            return over(format!("it is over the limit of {MAX_ENTRIES} entries"));
        }
        let mut entries = BTreeMap::new();
        let mut total = 0;
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(corrupt)?;
            let name = entry.name().map_err(corrupt)?;
            let size = entry.size();
            let Some(path) = inner_path(&name).filter(|_| !entry.is_symlink()) else {
                return Err(io::Error::other(format!("its entry `{name}` points outside it")));
            };
            if size > MAX_ASSET_BYTES as u64 {
                return over(format!("its entry `{name}` is over the limit of {} MiB", MAX_ASSET_BYTES >> 20));
            }
            total += size;
            if total > MAX_TOTAL_BYTES {
                return over(format!("unzipped, it is over the limit of {} MiB", MAX_TOTAL_BYTES >> 20));
            } else if !entry.is_dir() && !is_finder_metadata(&path) {
                entries.insert(path, (index, size));
            }
        }
        Ok(Self { zip: zip.into(), entries })
    }

    /// Each file's path and size.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, u64)> {
        self.entries.iter().map(|(path, &(_, size))| (path.as_str(), size))
    }
}

impl Assets for Archive {
    fn list(&self) -> Vec<String> {
        self.entries.keys().cloned().collect()
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let missing = || io::Error::new(ErrorKind::NotFound, "the pack has no such file");
        let &(index, size) = self.entries.get(&name_key(path)).ok_or_else(missing)?;
        let mut zip = self.zip.borrow_mut();
        let mut bytes = Vec::new();
        let corrupt = |why: &dyn std::fmt::Display| io::Error::other(format!("the entry is corrupt ({why})"));
        // The limits were checked against the stated size, which may be wrong.
        zip.by_index(index)?.take(size + 1).read_to_end(&mut bytes).map_err(|error| corrupt(&error))?;
        if bytes.len() as u64 == size { Ok(bytes) } else { Err(corrupt(&"it is not of the size that it states")) }
    }
}

/// Whether macOS has added an entry for a file's attributes. It has that file's extension, but not its format.
fn is_finder_metadata(path: &str) -> bool {
    path.split('/').any(|part| part == "__macosx" || part.starts_with("._"))
}

/// An entry's name as the key of an asset path, unless it is absolute or has `..`.
fn inner_path(name: &str) -> Option<String> {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let escapes = name.starts_with(['/', '\\']) || name.contains(':') || parts.contains(&"..");
    (!escapes).then(|| name_key(&parts.join("/")))
}
