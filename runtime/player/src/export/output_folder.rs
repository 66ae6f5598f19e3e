//! Writing an export's folder. A record there says which files are the exporter's, and it touches no others.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use footlight::{Error, Result};
use serde_json::{Value, json};

use super::cannot;

const RECORD: &str = ".footlight-export.json";
/// Each file is written under this name first.
const DRAFT: &str = ".footlight-export.draft";
/// The member of the record that gives its format.
const VERSION_KEY: &str = "footlight-export";
/// The newest format that this build reads.
const VERSION: u64 = 1;

/// A file of an export.
#[derive(Clone)]
pub struct Item {
    /// With `/` between its parts.
    pub path: String,
    pub bytes: Vec<u8>,
    /// Only Unix marks a file as one that can be run.
    #[cfg_attr(not(unix), allow(dead_code))]
    pub is_program: bool,
}

impl Item {
    pub fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), is_program: false }
    }

    pub fn program(path: String, bytes: Vec<u8>) -> Self {
        Self { path, bytes, is_program: true }
    }

    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.bytes)
    }
}

/// The checksums that each file may have, by its path. It has two while it is being replaced.
type Checksums = BTreeMap<String, Vec<u32>>;

pub struct OutputFolder {
    pub path: PathBuf,
    made: Checksums,
}

pub fn is_export(folder: &Path) -> bool {
    folder.join(RECORD).exists()
}

impl OutputFolder {
    /// Takes a folder that is absent, empty or an earlier export. Nothing is written yet.
    pub fn prepare(folder: &Path) -> Result<Self> {
        let record = folder.join(RECORD);
        let made = match fs::read_dir(folder).map(|mut entries| entries.next().is_none()) {
            Err(error) if error.kind() == ErrorKind::NotFound => Checksums::new(),
            Err(error) => return Err(cannot("export to", folder)(error)),
            Ok(true) => Checksums::new(),
            Ok(false) if is_export(folder) => {
                parse(&fs::read(&record).map_err(cannot("read", &record))?).map_err(cannot("use", &record))?
            }
            Ok(false) => {
                let why = "it has files that `footlight export` did not make. `-o OUT` names another folder";
                return Err(cannot("export to", folder)(why));
            }
        };
        Ok(Self { path: folder.to_owned(), made })
    }

    /// Writes the items, and removes what an earlier export made and this one does not. Gives their size.
    pub fn write(&self, items: &[Item]) -> Result<u64> {
        for item in items {
            if !self.may_replace(&item.path) {
                let why = "`footlight export` did not make it, or it has been changed since. Move it away, or name \
                           another folder with `-o OUT`";
                return Err(cannot("replace", &self.path.join(&item.path))(why));
            }
        }
        let new: Checksums = items.iter().map(|item| (item.path.clone(), vec![item.checksum()])).collect();
        // Wherever this is cut short, the next export recognises each file as an export's.
        let mut old_or_new = self.made.clone();
        for (path, sums) in &new {
            old_or_new.entry(path.clone()).or_default().extend(sums);
        }
        self.record(&old_or_new)?;
        for item in items {
            self.write_item(item)?;
        }
        for stale in self.made.keys().filter(|&path| !new.contains_key(path) && self.may_replace(path)) {
            _ = fs::remove_file(self.path.join(stale));
            // Only an empty folder goes.
            let folders = Path::new(stale).ancestors().skip(1).filter(|folder| *folder != Path::new(""));
            for folder in folders {
                _ = fs::remove_dir(self.path.join(folder));
            }
        }
        self.record(&new)?;
        Ok(items.iter().map(|item| item.bytes.len() as u64).sum())
    }

    fn may_replace(&self, path: &str) -> bool {
        let file = self.path.join(path);
        let is_as_made = |sums: &Vec<u32>| fs::read(&file).is_ok_and(|bytes| sums.contains(&crc32fast::hash(&bytes)));
        match file.symlink_metadata() {
            Ok(found) => found.is_file() && self.made.get(path).is_some_and(is_as_made),
            Err(error) => error.kind() == ErrorKind::NotFound,
        }
    }

    fn record(&self, files: &Checksums) -> Result<()> {
        self.write_item(&Item::new(RECORD, json!({ VERSION_KEY: VERSION, "files": files }).to_string()))
    }

    /// A rename replaces a file whole, even a program that is running.
    fn write_item(&self, item: &Item) -> Result<()> {
        let path = self.path.join(&item.path);
        let draft = self.path.join(DRAFT);
        let write_item = || -> io::Result<()> {
            fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
            _ = fs::remove_file(&draft);
            let mut options = fs::File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, if item.is_program { 0o777 } else { 0o666 });
            io::Write::write_all(&mut options.write(true).create_new(true).open(&draft)?, &item.bytes)?;
            fs::rename(&draft, &path)
        };
        write_item().inspect_err(|_| _ = fs::remove_file(&draft)).map_err(cannot("write", &path))
    }
}

fn parse(bytes: &[u8]) -> Result<Checksums> {
    let damaged = |why: &dyn std::fmt::Display| Error::new(format!("it is damaged ({why})"));
    let mut record: serde_json::Map<String, Value> = serde_json::from_slice(bytes).map_err(|error| damaged(&error))?;
    let files: Checksums = match (record.get(VERSION_KEY).and_then(Value::as_u64), record.remove("files")) {
        (Some(newer), _) if newer > VERSION => {
            return Err(Error::new(format!(
                "it has version {newer} and needs a newer Footlight: this one reads up to {VERSION}"
            )));
        }
        (Some(VERSION), Some(files)) => serde_json::from_value(files).map_err(|error| damaged(&error))?,
        _ => return Err(damaged(&"it lacks its version or its files")),
    };
    let stays_within = |path: &String| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    if files.keys().all(stays_within) { Ok(files) } else { Err(damaged(&"it names a file outside its folder")) }
}
