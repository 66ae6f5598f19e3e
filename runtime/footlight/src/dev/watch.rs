//! Noticing that a game's files have been saved.
//!
//! It looks at the files that the game has read, by their paths, many times a second. So it does not matter whether
//! an editor writes in place, renames a draft or moves the old file to a backup, nor whether the disk sends events.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use footlight_markup::{MAX_MARKUP_BYTES, Source};
use rustc_hash::FxBuildHasher;

use crate::files::{self, AssetFolder, FileStamp};
use crate::{Assets, Result};

/// A file is reloaded once it is unchanged from one poll to the next.
const INTERVAL: Duration = Duration::from_millis(60);
/// How long a file that is empty or missing is taken to be in the middle of a save.
const MID_SAVE_GRACE: Duration = Duration::from_millis(600);
/// How often the folder is searched for new markup.
const LISTING_INTERVAL: Duration = Duration::from_secs(1);
/// A game may lie in a folder that holds everything else too.
const MAX_UNUSED_FILES: usize = 500;

pub(super) struct Watch {
    files: Rc<Files>,
    /// Where the markup's paths start.
    start: String,
    due: Duration,
    listing_due: Duration,
}

/// The game's assets, and what is known of each that has been asked for.
struct Files {
    assets: Rc<dyn Assets>,
    folder: AssetFolder,
    /// By their paths in lower case.
    known: RefCell<BTreeMap<String, File>>,
}

#[derive(Default)]
struct File {
    path: String,
    /// For the root markup, which need not be among the assets: where it is.
    root: Option<PathBuf>,
    stamp: Option<FileStamp>,
    /// When the stamp last changed, until the save has ended.
    changed_at: Option<Duration>,
    /// Whether its bytes are to be compared with those that the game runs with.
    needs_check: bool,
    /// Whether the game has asked for it. Other markup is watched because a program may have it built in.
    is_used: bool,
    /// It could not be reloaded, and is tried again after a save of any file.
    is_broken: bool,
    /// Of the bytes that the game runs with, if there are any.
    hash: Option<u64>,
    /// Those bytes, for markup.
    markup: Option<Vec<u8>>,
}

/// A file whose bytes differ from those that the game runs with.
pub(super) struct Change {
    key: String,
    /// As [`Context::read_asset`](crate::Context::read_asset) takes it.
    pub path: String,
    /// What diagnostics call it, if it is the root markup.
    pub root_name: Option<String>,
    pub is_markup: bool,
    pub old_markup: Option<Vec<u8>>,
    pub bytes: io::Result<Vec<u8>>,
}

impl File {
    fn is_markup(&self) -> bool {
        self.root.is_some() || self.path.to_lowercase().ends_with(".xaml")
    }

    fn current_stamp(&self, folder: &AssetFolder) -> Option<FileStamp> {
        FileStamp::of(&self.root.clone().unwrap_or_else(|| folder.disk_path(&self.path)))
    }

    fn read(&self, assets: &dyn Assets) -> io::Result<Vec<u8>> {
        match &self.root {
            Some(root) => files::read_at_most(root, MAX_MARKUP_BYTES),
            None => assets.read(&self.path),
        }
    }

    fn set_current(&mut self, bytes: Option<&[u8]>) {
        self.hash = bytes.map(|bytes| FxBuildHasher.hash_one(bytes));
        self.markup = bytes.filter(|_| self.is_markup()).map(<[u8]>::to_vec);
    }
}

impl Files {
    fn unknown_markup(&self) -> Vec<String> {
        let known = self.known.borrow();
        let mut paths = self.assets.list();
        paths.retain(|path| path.to_lowercase().ends_with(".xaml") && !known.contains_key(&path.to_lowercase()));
        paths.truncate(MAX_UNUSED_FILES.saturating_sub(known.values().filter(|file| !file.is_used).count()));
        paths
    }

    fn add(&self, mut file: File) -> io::Result<Vec<u8>> {
        file.stamp = file.current_stamp(&self.folder);
        let bytes = file.read(&*self.assets);
        file.set_current(bytes.as_deref().ok());
        self.known.borrow_mut().insert(file.path.to_lowercase(), file);
        bytes
    }
}

impl Assets for Files {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let known = self.known.borrow_mut().get_mut(&path.to_lowercase()).map(|file| {
            file.is_used = true;
            file.markup.clone()
        });
        match known {
            // Until a save of markup has been accepted, the game goes on with the last good version.
            Some(Some(markup)) => Ok(markup),
            Some(None) => self.assets.read(path),
            None => self.add(File { path: path.to_owned(), is_used: true, ..File::default() }),
        }
    }

    fn list(&self) -> Vec<String> {
        self.assets.list()
    }

    fn locate(&self, path: &str) -> Option<PathBuf> {
        self.assets.locate(path)
    }
}

impl Watch {
    pub fn new(assets: Rc<dyn Assets>, folder: &Path, start: &str, root: &Source) -> Result<Self> {
        let files = Files { assets, folder: AssetFolder::open(folder)?, known: RefCell::default() };
        let root = Path::new(root.name());
        if let Some(name) = root.file_name().filter(|_| root.is_file()) {
            let path = [start, &name.to_string_lossy()].join("/").trim_start_matches('/').to_owned();
            files.add(File { path, root: Some(root.to_owned()), is_used: true, ..File::default() })?;
        }
        for path in files.unknown_markup() {
            _ = files.add(File { path, ..File::default() });
        }
        Ok(Self { files: Rc::new(files), start: start.to_owned(), due: Duration::ZERO, listing_due: LISTING_INTERVAL })
    }

    /// Starts to watch markup that has been made since, which may be a component that was missing.
    fn watch_new_markup(&mut self) {
        let new =
            self.files.unknown_markup().into_iter().map(|path| (path.to_lowercase(), File { path, ..File::default() }));
        self.files.known.borrow_mut().extend(new);
    }

    pub fn assets(&self) -> Rc<dyn Assets> {
        self.files.clone()
    }

    pub fn due(&self) -> Duration {
        self.due
    }

    /// Looks at each file, and says whether any has been saved, and is no longer changing.
    pub fn poll(&mut self, now: Duration) -> bool {
        self.due = now + INTERVAL;
        if now >= self.listing_due {
            self.listing_due = now + LISTING_INTERVAL;
            self.watch_new_markup();
        }
        let mut is_ready = false;
        for file in self.files.known.borrow_mut().values_mut() {
            let stamp = file.current_stamp(&self.files.folder);
            let wait = if stamp.is_some_and(|stamp| stamp.length > 0) { Duration::ZERO } else { MID_SAVE_GRACE };
            if std::mem::replace(&mut file.stamp, stamp) != stamp {
                file.changed_at = Some(now);
            } else if file.changed_at.take_if(|changed_at| now - *changed_at >= wait).is_some() {
                file.needs_check = true;
                is_ready = true;
            }
        }
        is_ready
    }

    pub fn mark_all_for_check(&mut self) {
        self.watch_new_markup();
        for file in self.files.known.borrow_mut().values_mut() {
            file.needs_check = true;
        }
    }

    /// The files to reload, with markup last, since it uses the others.
    pub fn changes(&mut self) -> Vec<Change> {
        let mut changes = Vec::new();
        for (key, file) in self.files.known.borrow_mut().iter_mut() {
            let was_broken = std::mem::take(&mut file.is_broken);
            if !std::mem::take(&mut file.needs_check) && !was_broken {
                continue;
            }
            let bytes = file.read(&*self.files.assets);
            if bytes.is_err() && (!file.is_used || file.hash.is_none()) {
                continue;
            }
            if was_broken || bytes.as_deref().ok().map(|bytes| FxBuildHasher.hash_one(bytes)) != file.hash {
                changes.push(Change {
                    key: key.clone(),
                    path: path_from(&self.start, &file.path),
                    root_name: file.root.as_ref().map(|root| root.to_string_lossy().into_owned()),
                    is_markup: file.is_markup(),
                    old_markup: file.markup.clone(),
                    bytes,
                });
            }
        }
        changes.sort_by_key(|change| (change.is_markup, change.root_name.is_some()));
        changes
    }

    /// Sets the bytes that the game runs with.
    pub fn set_current(&mut self, change: &Change, bytes: Option<&[u8]>) {
        if let Some(file) = self.files.known.borrow_mut().get_mut(&change.key) {
            file.set_current(bytes);
        }
    }

    pub fn mark_broken(&mut self, change: &Change) {
        if let Some(file) = self.files.known.borrow_mut().get_mut(&change.key) {
            file.is_broken = true;
        }
    }
}

/// An asset's path as markup in the folder `start` writes it.
fn path_from(start: &str, path: &str) -> String {
    if start.is_empty() {
        return path.to_owned();
    }
    match path.strip_prefix(&format!("{start}/")) {
        Some(beside) => beside.to_owned(),
        None => format!("/{path}"),
    }
}
