//! From a path on the command line to a game.

use std::path::{Path, PathBuf};

use footlight::reflection::{Kind, Reflection};
use footlight::{App, Headless, Result};

use crate::project::{self, Project};

const MAIN: &str = "main.xaml";
/// The default namespace of WPF's and Silverlight's markup.
pub const NAMESPACE: &str = "http://schemas.microsoft.com/winfx/2006/xaml/presentation";

/// What a path on the command line names.
pub enum Game {
    /// A file of markup, whose assets are beside it.
    Markup(PathBuf),
    Project(Project),
}

impl Game {
    pub fn at(path: &Path) -> Result<Self> {
        let markup = markup_in(path);
        if project::is_xap(path) || (path.is_dir() && !markup.exists()) {
            return Project::open(path).map(Self::Project);
        }
        Ok(Self::Markup(markup))
    }

    pub fn name(&self) -> String {
        match self {
            Self::Markup(markup) => name_of(markup),
            Self::Project(project) => project.name.clone(),
        }
    }

    pub fn app(&self) -> App {
        let app = match self {
            Self::Markup(markup) => App::new(markup),
            Self::Project(project) => project.app(),
        };
        crate::extensions::add_to(app).id(id_from(&self.name()))
    }
}

/// The markup that a path means: the file itself, or a folder's `main.xaml`, or else the file named after the folder.
pub fn markup_in(path: &Path) -> PathBuf {
    if !path.is_dir() {
        return path.to_owned();
    }
    let namesake = path.join(format!("{}.xaml", folder_name(path)));
    if !path.join(MAIN).exists() && namesake.exists() { namesake } else { path.join(MAIN) }
}

/// What a game is called: by its markup's name or, for `main.xaml`, its folder's.
pub fn name_of(markup: &Path) -> String {
    match markup.file_stem().filter(|_| !markup.ends_with(MAIN)) {
        Some(stem) => stem.to_string_lossy().into_owned(),
        None => folder_name(&Path::new(".").join(markup).with_file_name("")),
    }
}

/// What names a game's settings.
pub fn id_from(name: &str) -> String {
    let escape =
        |c: char| if c.is_ascii_alphanumeric() || c == '-' { c.to_string() } else { format!("_{:x}", u32::from(c)) };
    let id: String = name.replace([' ', '_'], "-").chars().map(escape).collect::<String>().chars().take(60).collect();
    if id.is_empty() { "game".to_owned() } else { id }
}

pub fn folder_name(folder: &Path) -> String {
    let folder = folder.canonicalize().unwrap_or_default();
    folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// An empty game that has every type which the command plays.
fn empty_game() -> Result<Headless<()>> {
    crate::extensions::add_to(App::from_markup("<Canvas/>")).headless(|_| Ok(()))
}

/// The text of `footlight.xsd`, for markup whose default namespace is `namespace`.
pub fn schema(namespace: &str) -> Result<String> {
    Ok(empty_game()?.context().schema(namespace))
}

/// The text of `footlight.pyi`, with the names of a game: the one that is given, or else the one in this folder.
pub fn stub(game: Option<&Path>) -> Result<String> {
    let is_in_game = [MAIN, project::APPLICATION].iter().any(|name| Path::new(name).is_file());
    let Some(game) = game.or(is_in_game.then_some(Path::new("."))) else { return general_stub() };
    let mut text = String::new();
    let app = Game::at(game)?.app();
    app.headless(|cx| footlight_script::game_stub(cx).map(|stub| text = stub))?;
    Ok(text)
}

/// The text of `footlight.pyi`, with the names of no game.
pub fn general_stub() -> Result<String> {
    Ok(footlight_script::stub(empty_game()?.context()))
}

/// The name of each event that markup can give a handler.
pub fn event_names() -> Result<Vec<String>> {
    let mut game = empty_game()?;
    let reflection = Reflection::of(game.context());
    let mut names = Vec::new();
    for class in reflection.classes().into_iter().map(|id| reflection.class(id)) {
        let events = class.members().iter().filter(|member| member.kind() == Kind::Handler);
        names.extend(events.map(|event| event.name().to_owned()));
    }
    Ok(names)
}
