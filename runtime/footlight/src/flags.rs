//! The flags that a game can take from its command line.

use std::path::PathBuf;

use clap::{Arg, CommandFactory, FromArgMatches, Parser};

use crate::{App, Context, Game, Replay, Result};

/// The latest `--time`: a day, which is five million frames.
const MAX_SECS: f64 = 86_400.0;

/// A Footlight game. With no flags it plays in a window.
#[derive(Parser)]
#[command(name = "game")]
pub(crate) struct Flags {
    /// Save one frame as a PNG, with no window
    #[arg(long, value_name = "OUT")]
    render: Option<PathBuf>,
    /// The time of that frame, in seconds [default: 0]
    #[arg(long, value_name = "S", requires = "render", value_parser = parse_time, allow_negative_numbers = true)]
    time: Option<f64>,
    /// Seed the random numbers
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play a recording, or the timed input in a file
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Save the run, for --replay to repeat exactly
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Reload markup, scripts and assets as they are saved
    #[cfg(feature = "dev")]
    #[arg(long, conflicts_with_all = ["render", "record"])]
    watch: bool,
}

/// A flag, with a value, that the game has added.
pub(crate) struct OwnFlag {
    pub name: &'static str,
    pub value_name: &'static str,
    pub help: &'static str,
}

impl OwnFlag {
    /// The game needs it before it has named all of its flags, so wrong usage is found only later.
    pub fn value(&self) -> Option<String> {
        let flag = format!("--{}", self.name);
        let mut words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
        let found = words.find(|word| word.split('=').next() == Some(&flag))?;
        found.split_once('=').map(|(_, value)| value.to_owned()).or_else(|| words.next())
    }
}

impl Flags {
    /// Ends the process for `--help` or wrong usage.
    pub fn from_command_line(own: &[OwnFlag]) -> Self {
        let own =
            own.iter().map(|flag| Arg::new(flag.name).long(flag.name).value_name(flag.value_name).help(flag.help));
        Self::from_arg_matches(&Self::command().args(own).get_matches()).unwrap_or_else(|error| error.exit())
    }

    pub fn run<G: Game>(self, mut app: App, setup: impl FnOnce(&mut Context) -> Result<G> + 'static) -> Result<()> {
        if let Some(seed) = self.seed {
            app = app.seed(seed);
        }
        if let Some(path) = self.replay {
            app = app.replay(Replay::read(path)?);
        }
        if let Some(path) = self.record {
            app = app.record(path);
        }
        app.tools.inspects |= crate::exported::Packed::own()?.is_none();
        #[cfg(feature = "dev")]
        if self.watch {
            app = app.watch();
        }
        let Some(out) = self.render else { return app.run(setup) };
        let mut host = app.headless(setup)?;
        let saved = host.run_to(self.time.unwrap_or(0.0)).and_then(|()| host.picture()?.save(out));
        host.warnings().iter().for_each(crate::host::report);
        saved
    }
}

fn parse_time(text: &str) -> Result<f64, String> {
    let secs = text.parse().ok().filter(|secs| (0.0..=MAX_SECS).contains(secs));
    secs.ok_or_else(|| format!("expected seconds from 0 to {MAX_SECS}"))
}
