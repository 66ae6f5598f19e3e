//! `footlight export`: a game's files and a program that plays them, as a folder for players or as a site.

mod cargo;
mod contents;
mod download;
mod fonts;
mod game;
mod native;
mod output_folder;
mod pack;
mod release_archive;
pub mod serve;
mod site;
mod site_zip;
mod trim;
mod web_player;

use std::path::PathBuf;

use clap::Args;
use footlight::{App, Archive, Error, Result};
use game::Game;
use native::Program;
use output_folder::{Item, OutputFolder};
use pack::Pack;
use site::Player;
use site_zip::SiteZip;

use crate::output::{self, cannot};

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
    /// Make the site one zip, as itch.io takes it [default: dist/NAME-web.zip]
    #[arg(long, requires = "web")]
    zip: bool,
    /// Put every bundled font in the site, and not only those that the game's files ask for
    #[arg(long, requires = "web")]
    all_fonts: bool,
    /// Keep all of the site's program, and not only the parts that the game's files use
    #[arg(long, requires = "web")]
    no_trim: bool,
    /// Make a program for another system, from Footlight's archive or wheel for that system
    #[arg(long, value_name = "ARCHIVE", conflicts_with_all = ["web", "program", "cargo"])]
    target: Option<PathBuf>,
    /// Put the game in a file beside the program, which can then be signed or stripped
    #[arg(long, conflicts_with = "web")]
    separate_pack: bool,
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

/// Where an export goes.
enum Destination {
    Folder(OutputFolder),
    Zip(SiteZip),
}

pub fn run(export: &Export) -> Result<()> {
    let game = Game::find(&export.game, export.name.as_deref(), !export.cargo.is_empty(), export.program.is_some())?;
    if export.target.is_some() && game.main.is_none() {
        return Err(Error::new(
            "`--target` is for games of markup and scripts. For one in Rust, give cargo its target: `-- --target TRIPLE`",
        ));
    }
    let other_system = export.target.as_deref().map(release_archive::program).transpose()?;
    // These come before the build, which may take minutes.
    let destination = prepare_destination(export, &game, other_system.as_ref())?;
    let pack = pack::make(&game, &export.exclude)?;
    check(&game, &pack.zip)?;
    let files = if pack.count == 1 { "1 file".to_owned() } else { format!("{} files", pack.count) };

    let mut items = match other_system {
        Some(program) => native::items(&game, program, pack.zip, export.separate_pack),
        None if export.web => site_items(export, &game, pack)?,
        None => native::items(&game, Program::read(find_program(export, &game)?)?, pack.zip, export.separate_pack),
    };
    items.push(Item::new("LICENSES.txt", NOTICES));
    let (path, bytes) = match &destination {
        Destination::Folder(folder) => (&folder.path, folder.write(&items)?),
        Destination::Zip(zip) => (&zip.path, zip.write(&items)?),
    };
    let megabytes = bytes as f64 / 1e6;
    output::print(format_args!(
        "Exported {} to {} ({files} of the game's, {megabytes:.1} MB in all)",
        game.name,
        path.display()
    ))
}

fn site_items(export: &Export, game: &Game, pack: Pack) -> Result<Vec<Item>> {
    let program = find_program(export, game)?;
    let player = if export.no_trim { Player::bind(&program)? } else { Player::bind_trimmed(&program, game, &pack)? };
    site::items(game, player, pack, site::Options { has_all_fonts: export.all_fonts, is_compressed: true })
}

fn prepare_destination(export: &Export, game: &Game, other_system: Option<&Program>) -> Result<Destination> {
    if export.zip {
        return SiteZip::prepare(game, export.output.as_deref()).map(Destination::Zip);
    }
    let system = match other_system {
        Some(program) => program.system.name(),
        None if export.web => "web",
        None => std::env::consts::OS,
    };
    let folder = export.output.clone().unwrap_or_else(|| game.folder.join(pack::EXPORTS).join(system));
    OutputFolder::prepare(&folder).map(Destination::Folder)
}

/// The program that is to play the game, which is built if need be.
fn find_program(export: &Export, game: &Game) -> Result<PathBuf> {
    match (&export.program, &game.main) {
        (Some(program), _) => Ok(program.clone()),
        (None, None) => cargo::build(&game.folder, export.web, &export.cargo),
        (None, Some(_)) if export.web => web_player::find(),
        (None, Some(_)) => Ok(std::env::current_exe()?),
    }
}

/// Loads the game as its players will: from the pack, and with none of this machine's fonts.
fn check(game: &Game, zip: &[u8]) -> Result<()> {
    let archive = Archive::from_bytes(zip.to_vec())?;
    let Some(main) = &game.main else { return Ok(()) };
    let mut host =
        crate::extensions::add_to(App::new(main).assets(archive)).headless(crate::scripts::start_printing_to_stderr)?;
    host.warnings().iter().for_each(output::report);
    Ok(())
}

/// Text as the content of an element of HTML or XML.
fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
