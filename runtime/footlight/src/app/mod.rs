//! Choosing what to run, and how.

mod load;
mod source;

use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use load::Mode;
use source::{Files, Markup};

use crate::dev::Tools;
use crate::extension::{Factory, Registration};
use crate::flags::{Flags, OwnFlag};
use crate::{Assets, Color, Context, Element, Extension, Game, Headless, Replay, Result, Types};

/// A game's markup and settings. Nothing is read until it is [run](Self::run).
#[must_use = "an app does nothing until it is run"]
pub struct App {
    markup: Markup,
    files: Files,
    size: Option<[u32; 2]>,
    scale: f64,
    title: Option<String>,
    /// An exported game's name, which stands in for its file's.
    name: Option<String>,
    background: Color,
    seed: Option<u64>,
    language: Option<String>,
    system_fonts: Option<bool>,
    replay: Replay,
    recording: Option<PathBuf>,
    pub(crate) tools: Tools,
    takes_flags: bool,
    own_flags: Vec<OwnFlag>,
    update_rate: Option<f64>,
    id: Option<String>,
    data_folder: Option<PathBuf>,
    captures_sound: bool,
    extensions: Vec<Registration>,
}

impl App {
    /// An app whose markup is a file. Its assets come from that file's folder.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self::with(Markup::File(path.as_ref().to_owned()))
    }

    /// An app whose markup is a string. It has no assets until it is given some.
    pub fn from_markup(text: impl Into<String>) -> Self {
        Self::with(Markup::Text(text.into()))
    }

    fn with(markup: Markup) -> Self {
        Self {
            markup,
            files: Files::BesideMarkup,
            size: None,
            scale: 1.0,
            title: None,
            name: None,
            background: Color::WHITE,
            seed: None,
            language: None,
            system_fonts: None,
            replay: Replay::default(),
            recording: None,
            tools: Tools::default(),
            takes_flags: false,
            own_flags: Vec::new(),
            update_rate: None,
            id: None,
            data_folder: None,
            captures_sound: false,
            extensions: Vec::new(),
        }
    }

    /// Sets the size that the viewport starts at. The default is the root's, or else 800x600.
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: Some([width, height]), ..self }
    }

    /// Sets how many pixels of a headless picture make one of the scene's. A window follows its display.
    pub fn scale(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    /// Sets the window's title. The default is the root's, or else the file's name.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    pub(crate) fn named(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }

    /// Sets the colour behind the root. The default is white.
    pub fn background(self, background: Color) -> Self {
        Self { background, ..self }
    }

    /// Seeds [`Context::random`]. The default is the replay's seed, or else 0. Only a window with no
    /// replay gets a new one each time.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Starts in a [language](crate::languages), such as `de`, whatever the player's is.
    pub fn language(self, tag: impl Into<String>) -> Self {
        Self { language: Some(tag.into()), ..self }
    }

    /// Takes all files from `assets`, the markup's own too.
    pub fn assets(self, assets: impl Assets + 'static) -> Self {
        Self { files: Files::Custom(Rc::new(assets)), ..self }
    }

    /// Sets the folder that assets may come from. If the markup is within it, paths still start beside the markup.
    pub fn asset_folder(self, folder: impl AsRef<Path>) -> Self {
        Self { files: Files::Folder(folder.as_ref().to_owned()), ..self }
    }

    /// Sets whether the machine's fonts are used. By default a window or a recording does and any other
    /// run does not, so that tests give the same pictures everywhere.
    pub fn system_fonts(self, used: bool) -> Self {
        Self { system_fonts: Some(used), ..self }
    }

    /// Sets how many times [`Game::update`] is called in a second of the world's time. The default is 60.
    pub fn update_rate(self, hz: f64) -> Self {
        Self { update_rate: Some(hz), ..self }
    }

    /// Names the game's folder of [`Settings`] within the user's data folder: letters, digits, `-`, `_` and `.`.
    /// A headless run or a replay starts with no settings, and keeps them in memory.
    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// Keeps the [`Settings`] in this folder, in every kind of run.
    pub fn data_folder(self, folder: impl AsRef<Path>) -> Self {
        Self { data_folder: Some(folder.as_ref().to_owned()), ..self }
    }

    /// Adds types, properties and events for markup to name. `register` returns the code behind them.
    pub fn extension<E: Extension>(mut self, register: impl FnOnce(&mut Types) -> Result<E> + 'static) -> Self {
        self.extensions.push(Box::new(|types| Ok(Box::new(register(types)?))));
        self
    }

    /// Adds an element that extends `base`, such as `Canvas`, and has `fill` make each one what it is.
    pub fn component(
        self,
        name: &str,
        base: &str,
        fill: impl FnMut(&mut Context, Element) -> Result<()> + 'static,
    ) -> Self {
        let name = name.to_owned();
        let base = base.to_owned();
        self.extension(move |types| types.element(&name, &base, "").map(|_| Factory(fill)))
    }

    /// Has a headless run mix its sound, for [`Headless::take_samples`].
    pub fn capture_sound(self) -> Self {
        Self { captures_sound: true, ..self }
    }

    /// Plays timed input, or a recording. A recording's viewport and settings overrule the app's.
    pub fn replay(self, replay: Replay) -> Self {
        Self { replay, ..self }
    }

    /// Writes the run to a file, from which a [`Replay`] repeats it exactly. Each frame is written before it
    /// runs, so the file is whole however the game ends. It replaces no file but an earlier replay.
    pub fn record(self, path: impl AsRef<Path>) -> Self {
        Self { recording: Some(path.as_ref().to_owned()), ..self }
    }

    /// Reloads markup, scripts and assets as they are saved. Handles and handlers stay valid, elements keep what the
    /// game has set, and storyboards keep their time. A broken save is shown in the window, and the game runs on.
    #[cfg(feature = "dev")]
    pub fn watch(mut self) -> Self {
        self.tools.watches = true;
        self
    }

    /// Has F12 open the inspector.
    #[cfg(feature = "dev")]
    pub fn inspector(mut self) -> Self {
        self.tools.inspects = true;
        self
    }

    /// Has [`run`](Self::run) take `--render OUT --time S --seed N --replay FILE --record FILE` from the
    /// command line. With the `dev` feature it takes `--watch` too, and has the inspector unless it is exported.
    pub fn with_flags(self) -> Self {
        Self { takes_flags: true, ..self }
    }

    /// Adds a flag of the game's own to [those](Self::with_flags), and gives its value from the command line:
    /// `app.flag("level", "DIR", "Play this level")` reads `--level DIR`.
    pub fn flag(&mut self, name: &'static str, value_name: &'static str, help: &'static str) -> Option<String> {
        self.takes_flags = true;
        self.own_flags.push_mut(OwnFlag { name, value_name, help }).value()
    }

    /// Loads and lays out the markup, makes the game with `setup`, and plays it in a window.
    /// Warnings go to standard error. In a browser it returns at once, and the page shows any error.
    pub fn run<G: Game>(mut self, setup: impl FnOnce(&mut Context) -> Result<G> + 'static) -> Result<()> {
        // A page has no command line, so the parser is left out of its program.
        if std::mem::take(&mut self.takes_flags) && cfg!(not(target_family = "wasm")) {
            return Flags::from_command_line(&self.own_flags).run(self, setup);
        }
        crate::host::run(move || self.load(setup, Mode::RealTime))
    }

    /// As [`run`](Self::run), with no window and with time under the caller's control. Frame 0 has run when it returns.
    pub fn headless<G: Game>(self, setup: impl FnOnce(&mut Context) -> Result<G>) -> Result<Headless<G>> {
        let (driver, game) = self.load(setup, Mode::Headless)?;
        Headless::start(driver, game)
    }
}
