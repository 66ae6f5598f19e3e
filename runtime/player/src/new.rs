//! `footlight new`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use footlight::{Error, Result};

use crate::{game, output};

/// The files of a starter, by their paths within its folder.
type Files = Vec<(&'static str, Vec<u8>)>;

/// The attributes of the starter's touchpad that name its script's handlers.
const POINTER_HANDLERS: &str =
    r#"MouseMove="onMouseMove" TouchDown="onTouchDown" TouchMove="onTouchMove" TouchUp="onTouchUp""#;

macro_rules! text {
    ($path:literal) => {
        include_str!(concat!("../starter/", $path)).replace("\r\n", "\n")
    };
}

/// The files of these paths within a folder of `starter`, as they are.
macro_rules! copies {
    ($folder:literal: $($path:literal),* $(,)?) => {
        vec![$(($path, include_bytes!(concat!("../starter/", $folder, "/", $path)).to_vec())),*]
    };
}

#[derive(Args)]
pub struct New {
    /// The game's folder, which is made if there is none. No file in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write the game in Rust, and not in Python
    #[arg(long)]
    rust: bool,
    /// The kind of game to start from
    #[arg(long, value_enum, default_value_t, conflicts_with = "rust")]
    template: Kind,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Kind {
    /// A firefly catches sparks, in vector art
    #[default]
    Firefly,
    /// A pixel-art hero runs and jumps through a map from Tiled
    Platformer,
}

pub fn run(New { folder, rust, template }: &New) -> Result<()> {
    let whole = folder.canonicalize().or_else(|_| std::path::absolute(folder))?;
    let name = whole.file_name().map_or("game".into(), |name| name.to_string_lossy());
    let mut files = match template {
        _ if *rust => in_rust(&name)?,
        Kind::Firefly => firefly(&name)?,
        Kind::Platformer => platformer(&name)?,
    };
    // A repository that has just been made may have these, and the game does without its own.
    files.retain(|(path, _)| !(matches!(*path, "README.md" | ".gitignore") && exists(&folder.join(path))));
    let taken: Vec<_> = files.iter().map(|(path, _)| *path).filter(|path| exists(&folder.join(path))).collect();
    if !taken.is_empty() {
        return Err(Error::new(format!(
            "`{}` already has {}; nothing was written",
            folder.display(),
            taken.join(", ")
        )));
    }
    let mut written = Vec::new();
    for (path, bytes) in &files {
        let path = folder.join(path);
        if let Err(why) = create(&path, bytes, &mut written) {
            for path in &written {
                _ = fs::remove_file(path);
            }
            return Err(Error::new(format!("cannot write `{}`: {why}", path.display())));
        }
    }
    let place = output::shell_word(folder);
    let command = if *rust { "cargo run -- --watch" } else { "footlight run . --watch" };
    output::print(format_args!(
        "Made {name}. To play it, and to see each change as you save it:\n\n    cd {place}\n    {command}"
    ))
}

/// A link that leads nowhere counts too.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn create(path: &Path, bytes: &[u8], written: &mut Vec<PathBuf>) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::create_new(path)?;
    written.push(path.to_owned());
    file.write_all(bytes)
}

fn firefly(name: &str) -> Result<Files> {
    let mut files: Files = vec![
        ("main.xaml", text!("assets/main.xaml").into()),
        ("spark.xaml", text!("assets/spark.xaml").into()),
        ("game.py", text!("script/game.py").into()),
        ("README.md", text!("script/README.md").replace("{name}", name).into()),
    ];
    files.extend(copies!("script": "tests/catch.test", "tests/catch.replay", "tests/catch.png"));
    with_tool_files(files)
}

fn platformer(name: &str) -> Result<Files> {
    let mut files: Files = copies!("platformer":
        "main.xaml", "Hero.xaml", "game.py", "level.tmx", "wick.ttf",
        "art/beacon.aseprite", "art/beetle.aseprite", "art/firefly.aseprite", "art/hero.aseprite", "art/icons.aseprite",
        "art/raft.aseprite", "art/spark.aseprite",
        "art/tiles.tsx", "art/tiles.png", "art/sky.png", "art/mountains.png", "art/far-trees.png",
        "art/near-trees.png",
        "sounds/firefly.ogg", "sounds/hurt.ogg", "sounds/jump.ogg",
        "tests/finish.test", "tests/finish.replay", "tests/finish.png",
    );
    files.push(("README.md", text!("platformer/README.md").replace("{name}", name).into()));
    with_tool_files(files)
}

/// Adds what editors and Git read to a game in Python.
fn with_tool_files(mut files: Files) -> Result<Files> {
    // The stub is made from the game, and nothing goes into the user's folder until all is ready.
    let draft = tempfile::tempdir()?;
    for (path, bytes) in &files {
        create(&draft.path().join(path), bytes, &mut Vec::new())?;
    }
    files.extend([
        ("footlight.pyi", game::stub(Some(draft.path()))?.into()),
        ("footlight.xsd", game::schema(game::NAMESPACE)?.into()),
        (".gitignore", "*.diff.png\n".into()),
    ]);
    Ok(files)
}

fn in_rust(name: &str) -> Result<Files> {
    let id = package_name(name);
    let markup = text!("assets/main.xaml")
        .replace("\n      x:Class=\"Meadow\"", "")
        .replace(&format!("\n             {POINTER_HANDLERS}"), "")
        .replace(r#" Pressed="onPause""#, "")
        .replace("  <x:Code Source=\"game.py\" Type=\"text/python\"/>\n", "");
    Ok(vec![
        ("Cargo.toml", text!("rust/Cargo.toml.in").replace("{id}", &id).replace("{source}", &source()).into()),
        ("src/main.rs", text!("rust/main.rs").replace("{id}", &id).into()),
        ("assets/main.xaml", markup.into()),
        ("assets/spark.xaml", text!("assets/spark.xaml").replace(r#" x:Class="Spark""#, "").into()),
        ("assets/footlight.xsd", game::schema(game::NAMESPACE)?.into()),
        ("README.md", text!("rust/README.md").replace("{name}", name).into()),
        (".gitignore", "/target\n".into()),
    ])
}

/// A name that Cargo takes for a program.
fn package_name(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let id: String = words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(60).collect();
    let is_reserved = ["footlight", "test", "build", "deps", "examples", "incremental"].contains(&&*id);
    match id.chars().next() {
        None => "game".to_owned(),
        Some(first) if first.is_ascii_digit() || is_reserved => format!("game-{id}"),
        Some(_) => id,
    }
}

/// Where Cargo finds the library that matches this command: beside the source that the command was built from, or
/// else in the registry.
fn source() -> String {
    let version = env!("CARGO_PKG_VERSION");
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_from_registry = own.join(".cargo-ok").exists();
    let beside = ["footlight".to_owned(), format!("footlight-{version}")].map(|name| own.with_file_name(name));
    match beside.iter().find(|folder| !is_from_registry && folder.join("src/lib.rs").is_file()) {
        Some(folder) => {
            format!("version = \"{version}\", path = {}", serde_json::Value::from(folder.to_string_lossy()))
        }
        None => format!("version = \"{version}\""),
    }
}
