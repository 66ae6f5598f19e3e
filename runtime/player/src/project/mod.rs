//! A Silverlight or WPF project as it lies on disk: a folder of its source, or a `.xap`.

mod assembly;
mod start_page;
mod xap;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use footlight::{App, AssetFolder, Assets, Error, Result};
use footlight_markup::Source;

use self::xap::Xap;

pub const APPLICATION: &str = "App.xaml";

#[derive(Clone)]
pub struct Project {
    pub name: String,
    /// Where its files are, unless they are in a `.xap`.
    pub folder: Option<PathBuf>,
    pub files: Files,
    /// The path among its files of the page that it shows first.
    pub start: String,
}

impl Project {
    /// A folder may be a solution's, with the project's own within it.
    pub fn open(path: &Path) -> Result<Self> {
        let explain = |why| Error::new(format!("`{}` {why}", path.display()));
        if is_xap(path) {
            let files = Files::of(Xap::open(path)?);
            let start = start_page::find(&files).map_err(explain)?;
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            return Ok(Self { name, folder: None, files, start });
        }
        let all = Files::of(AssetFolder::open(path)?);
        let top = start_page::project_folder(&all).map_err(explain)?;
        let folder = if top.is_empty() { path.to_owned() } else { path.join(top) };
        let files = Files::of(AssetFolder::open(&folder)?);
        let start = start_page::find(&files).map_err(explain)?;
        Ok(Self { name: crate::game::folder_name(&folder), folder: Some(folder), files, start })
    }

    pub fn app(&self) -> App {
        match &self.folder {
            Some(folder) => App::new(folder.join(&self.start)).asset_folder(folder),
            None => App::new(&self.start).assets(self.files.clone()),
        }
    }
}

pub fn is_xap(path: &Path) -> bool {
    !path.is_dir() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xap"))
}

/// A project's files, and their paths.
#[derive(Clone)]
pub struct Files {
    assets: Rc<dyn Assets>,
    /// The nearest to the top come first.
    pub paths: Vec<String>,
}

impl Files {
    fn of(assets: impl Assets + 'static) -> Self {
        let mut paths = assets.list();
        paths.sort_by_key(|path| depth(path));
        Self { assets: Rc::new(assets), paths }
    }

    pub fn markup(&self) -> impl Iterator<Item = &str> {
        self.paths.iter().map(String::as_str).filter(|path| ends_with(path, ".xaml"))
    }

    /// A path as the file itself spells it.
    pub fn find(&self, path: &str) -> Option<&str> {
        let wanted = path.to_lowercase();
        self.paths.iter().map(String::as_str).find(|own| own.to_lowercase() == wanted)
    }

    pub fn text(&self, path: &str) -> Option<Source> {
        self.read(path).ok().map(|bytes| Source::decode(path, &bytes))
    }

    /// The C# or Visual Basic behind a file of markup.
    pub fn code_behind(&self, markup: &str) -> Option<Source> {
        ["cs", "vb"].iter().find_map(|language| self.text(self.find(&format!("{markup}.{language}"))?))
    }
}

impl Assets for Files {
    fn list(&self) -> Vec<String> {
        self.paths.clone()
    }

    fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        self.assets.read(path)
    }
}

/// In any letter case. `ending` is in lower case.
pub fn ends_with(path: &str, ending: &str) -> bool {
    path.to_lowercase().ends_with(ending)
}

/// A path's folder, which is empty at the top, and its file's name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

fn depth(path: &str) -> usize {
    path.matches('/').count()
}
