//! Which game is meant, and what it is called.

use std::path::{Path, PathBuf};

use footlight::{Error, Result};

use super::cannot;
use crate::game::{folder_name, markup_in, name_of};
use crate::project::{self, Project};

pub struct Game {
    pub folder: PathBuf,
    /// The markup's file within the folder. A game in Rust has none, since its code names it.
    pub main: Option<String>,
    pub name: String,
}

impl Game {
    /// With arguments for cargo it is a game in Rust. With a built program, it is one if its folder has no markup.
    pub fn find(path: &Path, name: Option<&str>, has_cargo_arguments: bool, has_program: bool) -> Result<Self> {
        let is_folder = path.metadata().map_err(cannot("open", path))?.is_dir();
        let markup = markup_in(path);
        let is_in_rust = has_cargo_arguments || ["Cargo.toml", "main.rs"].iter().any(|name| path.join(name).is_file());
        let named = |own: String| name.map_or(own, str::to_owned);
        if is_folder && (is_in_rust || (has_program && !markup.exists())) {
            Ok(Self { folder: path.to_owned(), main: None, name: named(folder_name(path)) })
        } else if is_in_rust {
            Err(cannot("export", path)("a game in Rust is named by its folder, and this is a file"))
        } else if project::is_xap(path) {
            Err(cannot("export", path)("`footlight port` must first make a game's folder from it"))
        } else if markup.is_file() {
            let folder = markup.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
            let main = markup.file_name().map(|name| name.to_string_lossy().into_owned());
            Ok(Self { folder: folder.to_owned(), main, name: named(name_of(&markup)) })
        } else if let Ok(Project { folder: Some(folder), start, name, .. }) = Project::open(path) {
            Ok(Self { folder, main: Some(start), name: named(name) })
        } else {
            Err(Error::new(format!(
                "`{}` has no main.xaml and no Cargo.toml. Name the game's markup or, after `--`, what cargo is to build",
                path.display()
            )))
        }
    }

    /// The name as a file can have it on every system.
    pub fn file_name(&self) -> String {
        let words = self.name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        let name: String = words.collect::<Vec<_>>().join("-").chars().take(50).collect();
        if name.is_empty() { "game".to_owned() } else { name }
    }
}
