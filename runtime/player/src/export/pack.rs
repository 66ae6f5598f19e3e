//! Zipping a game's folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use footlight::{Error, Result, exported};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Game, cannot, output_folder, site_zip};
use crate::output;

/// The folder within a game's where its exports go.
pub const EXPORTS: &str = "dist";
/// What only the author needs: at the top of the folder, and by its ending anywhere.
const EXCLUDED_AT_TOP: &[&str] = &[EXPORTS, "target", "tests", "Cargo.toml", "Cargo.lock", super::site::PAGE];
const EXCLUDED_ENDINGS: &[&str] = &[".rs", ".pyi", ".xsd", "~", "__pycache__"];
const COMPRESSED_ENDINGS: &[&str] = &[".png", ".jpg", ".jpeg", ".gif", ".mp3", ".ogg", ".zip", ".xap"];
/// The limits of a pack that Footlight opens, which are tested here before the time and memory are taken.
const MAX_FILES: usize = 65_534;
const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_TOTAL_BYTES: u64 = 1 << 30;

pub struct Pack {
    pub zip: Vec<u8>,
    /// How many of the game's files it holds.
    pub count: usize,
    /// Those files, and the source in Rust that lies among them.
    pub sources: Vec<PathBuf>,
}

/// The same files give the same bytes.
pub fn make(game: &Game, excluded: &[PathBuf]) -> Result<Pack> {
    let walk = Walk::of(game, excluded)?;
    walk.warnings.iter().for_each(output::report);

    let options = |method| SimpleFileOptions::DEFAULT.compression_method(method);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(exported::MANIFEST, options(CompressionMethod::Stored)).map_err(Error::new)?;
    zip.write_all(exported::manifest(game.main.as_deref(), &game.name, &crate::game::id_from(&game.name)).as_bytes())?;
    for (key, (name, path)) in &walk.files {
        let is_compressed = COMPRESSED_ENDINGS.iter().any(|ending| key.ends_with(ending));
        let method = if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, options(method)).map_err(cannot("pack", path))?;
        File::open(path).and_then(|mut file| io::copy(&mut file, &mut zip)).map_err(cannot("pack", path))?;
    }
    let count = walk.files.len();
    let sources = walk.files.into_values().map(|(_, path)| path).chain(walk.rust_files).collect();
    Ok(Pack { zip: zip.finish().map_err(Error::new)?.into_inner(), count, sources })
}

/// A number that changes when a file that an export takes is saved, added or removed.
pub fn revision(game: &Game) -> u64 {
    let mut paths = vec![game.folder.join(super::site::PAGE)];
    let mut hasher = DefaultHasher::new();
    match Walk::of(game, &[]) {
        Ok(walk) => paths.extend(walk.files.into_values().map(|(_, path)| path)),
        Err(error) => error.to_string().hash(&mut hasher),
    }
    for path in paths {
        let stamp = path.metadata().ok().map(|metadata| (metadata.len(), metadata.modified().ok()));
        (path, stamp).hash(&mut hasher);
    }
    hasher.finish()
}

/// The search for a game's files.
#[derive(Default)]
struct Walk {
    excluded: Vec<PathBuf>,
    /// The folders from the game's down to the current one, with links followed.
    ancestors: Vec<PathBuf>,
    /// Each file's name in the pack and its path, by that name in lower case.
    files: BTreeMap<String, (String, PathBuf)>,
    rust_files: Vec<PathBuf>,
    bytes: u64,
    warnings: Vec<String>,
}

impl Walk {
    fn of(game: &Game, excluded: &[PathBuf]) -> Result<Self> {
        let root = game.folder.canonicalize().map_err(cannot("open", &game.folder))?;
        let mut walk = Self { ancestors: vec![root.clone()], ..Self::default() };
        for path in excluded {
            // It may be given from the game's folder, or from where the command runs.
            let found = root.join(path).canonicalize().or_else(|_| path.canonicalize());
            walk.excluded.push(found.map_err(cannot("exclude", path))?);
        }
        walk.folder(&root, "")?;
        Ok(walk)
    }

    /// `prefix` is empty or ends in `/`.
    fn folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in fs::read_dir(folder).map_err(cannot("list", folder))? {
            let entry = entry.map_err(cannot("list", folder))?;
            let own_name = entry.file_name().to_string_lossy().into_owned();
            let name = format!("{prefix}{own_name}");
            if name.ends_with(".rs") {
                self.rust_files.push(entry.path());
            }
            if own_name.starts_with('.')
                || EXCLUDED_AT_TOP.contains(&&*name)
                || EXCLUDED_ENDINGS.iter().any(|ending| name.ends_with(ending))
            {
                continue;
            }
            let mut leave_out = |why: &str| self.warnings.push(format!("warning: `{name}` is left out: {why}"));
            match entry.path().canonicalize() {
                Err(error) => leave_out(&error.to_string()),
                Ok(path)
                    if self.excluded.contains(&path)
                        || output_folder::is_export(&path)
                        || site_zip::is_export(&path) => {}
                Ok(path) if !path.starts_with(&self.ancestors[0]) => {
                    leave_out("it links to somewhere outside the game's folder")
                }
                Ok(path) if self.ancestors.contains(&path) => leave_out("it links to a folder that it is within"),
                Ok(_) if own_name.contains([':', '\\']) => leave_out("no asset's name can have `:` or `\\`"),
                Ok(path) if path.is_dir() => {
                    self.ancestors.push(path.clone());
                    self.folder(&path, &format!("{name}/"))?;
                    self.ancestors.pop();
                }
                Ok(path) if path.is_file() => self.file(name, path)?,
                Ok(_) => leave_out("it is not a regular file"),
            }
        }
        Ok(())
    }

    fn file(&mut self, name: String, path: PathBuf) -> Result<()> {
        let size = path.metadata().map_err(cannot("pack", &path))?.len();
        self.bytes += size;
        let why = if size > MAX_FILE_BYTES {
            format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20)
        } else if self.bytes > MAX_TOTAL_BYTES || self.files.len() == MAX_FILES {
            format!("the game is over the limit of {} MiB or {MAX_FILES} files", MAX_TOTAL_BYTES >> 20)
        } else if let Some((other, _)) = self.files.get(&name.to_lowercase()) {
            format!("its name differs from `{other}` only in letter case")
        } else {
            self.files.insert(name.to_lowercase(), (name, path));
            return Ok(());
        };
        Err(Error::new(format!("cannot pack `{name}`: {why}. `--exclude PATH` leaves a file or folder out")))
    }
}
