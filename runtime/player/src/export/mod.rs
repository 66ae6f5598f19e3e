//! `footlight export`: a game's files and a program that plays them, as a folder for players or as a site.

mod cargo;
mod game;
mod native;
mod output_folder;
mod pack;
mod site;
mod web_player;

use std::path::{Path, PathBuf};

use clap::Args;
use footlight::{App, Archive, Error, Result};
use game::Game;
use output_folder::{Item, OutputFolder};

use crate::output;

/// The licences of Footlight and of all that its programs contain. `scripts/notices` writes it.
const NOTICES: &str = include_str!("../../NOTICES.txt");

#[derive(Args)]
pub struct Export {
    /// The game's folder, with main.xaml or Cargo.toml; or its markup, whose folder goes with it
    #[arg(value_name = "DIR")]
    game: PathBuf,
    /// Make a static site, and not a program for this system
    #[arg(long)]
    web: bool,
    /// The folder to make [default: dist/web or dist/SYSTEM within the game's]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The name of the program, and of its saves [default: the folder's]
    #[arg(long)]
    name: Option<String>,
    /// A file or folder of the game's to leave out; repeatable
    #[arg(long, value_name = "PATH")]
    exclude: Vec<PathBuf>,
    /// A program that is built already: a web player, `footlight` for another system, or a game in Rust
    #[arg(long, value_name = "FILE", conflicts_with = "cargo")]
    program: Option<PathBuf>,
    /// What cargo needs to build a game in Rust, such as `--example NAME`
    #[arg(last = true, value_name = "CARGO ARGUMENTS")]
    cargo: Vec<String>,
}

pub fn run(export: &Export) -> Result<()> {
    let game = Game::find(export)?;
    let system = if export.web { "web" } else { std::env::consts::OS };
    let folder = export.output.clone().unwrap_or_else(|| game.folder.join(pack::EXPORTS).join(system));
    // Before the build, which may take minutes.
    let destination = OutputFolder::prepare(&folder)?;
    let pack = pack::make(&game, &export.exclude)?;
    check(&game, &pack.zip)?;

    let program = match (&export.program, &game.main) {
        (Some(program), _) => program.clone(),
        (None, None) => cargo::build(&game.folder, export.web, &export.cargo)?,
        (None, Some(_)) if export.web => web_player::find()?,
        (None, Some(_)) => std::env::current_exe()?,
    };
    let mut items = if export.web {
        site::items(&game, &program, pack.zip)?
    } else {
        vec![native::item(&game, &program, pack.zip)?]
    };
    items.push(Item::new("LICENSES.txt", NOTICES));
    let megabytes = items.iter().map(|item| item.bytes.len()).sum::<usize>() as f64 / 1e6;
    destination.write(&items)?;
    let files = if pack.count == 1 { "1 file".to_owned() } else { format!("{} files", pack.count) };
    output::print(format_args!(
        "Exported {} to {} ({files} of the game's, {megabytes:.1} MB in all)",
        game.name,
        folder.display()
    ))
}

/// Loads the game as its players will: from the pack, and with none of this machine's fonts.
fn check(game: &Game, zip: &[u8]) -> Result<()> {
    let archive = Archive::from_bytes(zip.to_vec())?;
    let Some(main) = &game.main else { return Ok(()) };
    let mut host = App::new(main)
        .assets(archive)
        .extension(footlight_kit::Kit::register)
        .headless(crate::game::start_printing_to_stderr)?;
    host.warnings().iter().for_each(output::report);
    Ok(())
}

/// The error for a failure to `verb` a file.
fn cannot<E: std::fmt::Display>(verb: &str, path: &Path) -> impl Fn(E) -> Error {
    move |error| Error::new(format!("cannot {verb} `{}`: {error}", path.display()))
}
