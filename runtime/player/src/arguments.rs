//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, value_parser};
use footlight::{App, Color, Replay, Result};

use crate::game::Game;

/// The latest `--time`: a day, which is five million frames.
pub const MAX_SECS: f64 = 86_400.0;
const SCALES: std::ops::RangeInclusive<f64> = 0.001..=1000.0;

/// Plays, draws and checks Silverlight-style XAML. Only `run` needs a display.
#[derive(Parser)]
#[command(name = "footlight", version)]
pub enum Command {
    /// Make a starter game that runs at once
    New(crate::new::New),
    /// Play a file in a window. F3 shows frame statistics, F11 fills the screen, and F12 opens the inspector
    Run {
        #[command(flatten)]
        play: RunOptions,
        #[command(flatten)]
        draw: DrawOptions,
        /// Save the run, for --replay to repeat exactly
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Reload markup, scripts and assets as they are saved. F5 restarts
        #[arg(long, conflicts_with = "record")]
        watch: bool,
        /// Serve it to a browser on localhost, and reload it on each save
        #[arg(long, conflicts_with_all = ["record", "replay", "seed", "size", "assets", "background", "language"])]
        web: bool,
        /// The port of --web
        #[arg(long, value_name = "N", default_value = "8000", requires = "web")]
        port: u16,
    },
    /// Save one frame as a PNG, or many as a GIF or an animated PNG
    Render(Render),
    /// Print the tree with its values, or chosen values as JSON. Needs no GPU
    Inspect {
        #[command(flatten)]
        play: RunOptions,
        /// A value to print, such as 'ship:(Canvas.Left)'; repeatable
        #[arg(long, value_name = "NAME:PATH", value_parser = query)]
        get: Vec<Query>,
        /// A time in seconds to print at; repeatable
        #[arg(long, value_name = "S", default_value = "0", value_parser = time, allow_negative_numbers = true)]
        time: Vec<f64>,
    },
    /// Report the problems in files. Needs no GPU
    Check(Check),
    /// Time frames that are drawn offscreen
    Bench(Bench),
    /// Compare frames with their reference pictures
    Test(Test),
    /// Pack a game for its players: as one program, or as a site
    Export(crate::export::Export),
    /// Make a game's folder from a Silverlight or WPF project, with Python classes to fill in
    Port(crate::port::Port),
    /// Write an SVG drawing as XAML, with its ids as names
    Convert(crate::convert::Convert),
    /// Print footlight.pyi, which tells editors and type checkers what scripts can use
    Stub {
        /// The game whose names it has too [default: this folder, if it has a main.xaml]
        #[arg(value_name = "FILE")]
        game: Option<PathBuf>,
    },
    /// Print an XSD of the markup, for completion in XML editors
    Schema {
        /// The markup's default namespace. Give '' if it declares none
        #[arg(long, value_name = "URI", default_value = crate::game::NAMESPACE)]
        namespace: String,
    },
    /// Print a script that has a shell complete this command
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    pub play: RunOptions,
    #[command(flatten)]
    pub draw: DrawOptions,
    /// The picture to write: a PNG, or a GIF if its name ends in .gif
    #[arg(short, long, value_name = "OUT.png")]
    pub output: PathBuf,
    /// The first frame's time in seconds, reached in steps of 1/60 s
    #[arg(long, value_name = "S", default_value = "0", value_parser = time, allow_negative_numbers = true)]
    pub time: f64,
    /// Enlarge the picture and its content
    #[arg(long, value_name = "K", default_value = "1", value_parser = scale, allow_negative_numbers = true)]
    pub scale: f64,
    /// Save an animation that is this many seconds long
    #[arg(long, value_name = "S", value_parser = time, allow_negative_numbers = true)]
    pub duration: Option<f64>,
    /// The animation's frames a second
    #[arg(long, value_name = "N", default_value = "30", requires = "duration", value_parser = value_parser!(u16).range(1..=240))]
    pub fps: u16,
}

#[derive(Args)]
pub struct Test {
    /// A folder, which is searched for .test files, or one such file
    #[arg(value_name = "DIR", default_value = ".")]
    pub path: PathBuf,
    /// Write each reference picture that is missing or differs
    #[arg(long)]
    pub bless: bool,
}

#[derive(Args)]
pub struct Check {
    /// The markup, a game's or a project's folder, or a .xap
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print each problem as a line of JSON, to standard output
    #[arg(long)]
    pub json: bool,
    /// Fail on warnings too
    #[arg(long)]
    pub strict: bool,
    /// Play to this time in seconds, to meet later errors [default: the replay's end, or else 0]
    #[arg(long, value_name = "S", value_parser = time, allow_negative_numbers = true)]
    pub time: Option<f64>,
    #[command(flatten)]
    pub load: LoadOptions,
    #[command(flatten)]
    pub playback: PlaybackOptions,
}

#[derive(Args)]
pub struct Bench {
    #[command(flatten)]
    pub play: RunOptions,
    #[command(flatten)]
    pub draw: DrawOptions,
    /// How many frames to measure, 1/60 s apart
    #[arg(long, value_name = "N", default_value = "120", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub frames: u32,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    /// Save the last frame
    #[arg(short, long, value_name = "OUT.png")]
    pub output: Option<PathBuf>,
}

// What every command loads a file with.
#[derive(Args)]
pub struct LoadOptions {
    /// The folder that assets may come from [default: the file's own]
    #[arg(long, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// The size that the viewport starts at [default: the root's size, or else 800x600]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// The language to start in, such as de [default: the player's]
    #[arg(long, value_name = "TAG")]
    pub language: Option<String>,
}

impl LoadOptions {
    pub fn app(&self, game: &Game) -> App {
        let mut app = game.app().system_fonts(true);
        if let Some(folder) = &self.assets {
            app = app.asset_folder(folder);
        }
        if let Some((width, height)) = self.size {
            app = app.size(width, height);
        }
        if let Some(tag) = &self.language {
            app = app.language(tag);
        }
        app
    }
}

// What the commands that run one file's frames share.
#[derive(Args)]
pub struct RunOptions {
    /// The markup, a game's or a project's folder, or a .xap
    pub file: PathBuf,
    #[command(flatten)]
    load: LoadOptions,
    #[command(flatten)]
    playback: PlaybackOptions,
}

impl RunOptions {
    pub fn app(&self) -> Result<App> {
        Ok(self.playback.apply(self.load.app(&Game::at(&self.file)?), self.playback.replay()?))
    }
}

// How a game is played.
#[derive(Args)]
pub struct PlaybackOptions {
    /// Seed the random numbers
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play a recording, or the timed input in a file
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// At the end, print which of the scripts' functions took the frames' time
    #[arg(long)]
    profile: bool,
}

impl PlaybackOptions {
    pub fn replay(&self) -> Result<Option<Replay>> {
        self.replay.as_ref().map(Replay::read).transpose()
    }

    pub fn apply(&self, mut app: App, replay: Option<Replay>) -> App {
        if let Some(seed) = self.seed {
            app = app.seed(seed);
        }
        if let Some(replay) = replay {
            app = app.replay(replay);
        }
        if self.profile {
            crate::scripts::enable_profile();
        }
        app
    }
}

// What the commands that draw share.
#[derive(Args)]
pub struct DrawOptions {
    /// The colour behind the root
    #[arg(long, value_name = "COLOR", default_value = "White", value_parser = color)]
    background: Color,
}

impl DrawOptions {
    pub fn apply(&self, app: App) -> App {
        app.background(self.background)
    }
}

/// A value that `inspect` is asked for.
#[derive(Clone)]
pub struct Query {
    pub name: String,
    pub path: String,
}

fn query(text: &str) -> Result<Query, &'static str> {
    let parts = text.split_once(':').filter(|(name, path)| !name.is_empty() && !path.is_empty());
    let (name, path) = parts.ok_or("expected a name and a property path, such as ship:(Canvas.Left)")?;
    Ok(Query { name: name.to_owned(), path: path.to_owned() })
}

pub fn time(text: &str) -> Result<f64, String> {
    let secs = text.parse().ok().filter(|secs| (0.0..=MAX_SECS).contains(secs));
    secs.ok_or_else(|| format!("expected seconds from 0 to {MAX_SECS}"))
}

pub fn scale(text: &str) -> Result<f64, String> {
    let scale = text.parse().ok().filter(|scale| SCALES.contains(scale));
    scale.ok_or_else(|| format!("expected a number from {} to {}", SCALES.start(), SCALES.end()))
}

/// A size that is too large parses, and then gets the `limit` diagnostic, as a root's does.
pub fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or("expected a width and a height in whole pixels from 1 up, such as 800x600")
}

pub fn color(text: &str) -> Result<Color, &'static str> {
    Color::parse(text).ok_or("expected a colour as markup spells it, such as Black, Transparent or #FF8800")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_that_make_no_sense_are_wrong_usage() {
        let wrong = [
            "--time NaN",
            "--time -1",
            "--time 1e30",
            "--size 0x5",
            "--size 80",
            "--scale 0",
            "--scale inf",
            "--background Whte",
        ];
        let parse =
            |flags: &str| Command::try_parse_from(format!("footlight render a.xaml -o a.png {flags}").split(' '));
        assert!(parse("--time 1.5 --size 80x60 --scale 2 --background #123").is_ok());
        for flags in wrong {
            assert_eq!(parse(flags).err().map(|error| error.exit_code()), Some(2), "{flags}");
        }
    }

    #[test]
    fn a_query_splits_at_its_first_colon() {
        let Query { name, path } = query("ship:(local:Hull.Mass)").unwrap();
        assert_eq!((&*name, &*path), ("ship", "(local:Hull.Mass)"));
    }
}
