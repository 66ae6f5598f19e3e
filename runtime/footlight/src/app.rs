//! Choosing what to run, and how.

use std::any::TypeId;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use footlight_markup::{Code, Source};
use footlight_scene::{NoAssets, Scene};

use crate::dev::Tools;
use crate::exported::Packed;
use crate::extension::{Factory, Installed, Registration};
use crate::files::{self, Folder};
use crate::flags::{Flags, OwnFlag};
use crate::host::FrameDriver;
use crate::replay::FrameInputs;
use crate::settings::{self, Settings};
use crate::sound::Output;
use crate::system_fonts::WithSystemFonts;
use crate::{Assets, Color, Context, Element, Extension, Game, Headless, MAX_IMAGE_SIDE, Replay, Result, Size, Types};

/// The viewport's size where neither the root nor the app gives one.
const DEFAULT_SIZE: Size = Size { width: 800.0, height: 600.0 };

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

enum Markup {
    File(PathBuf),
    Text(String),
}

/// Where assets come from.
enum Files {
    BesideMarkup,
    Folder(PathBuf),
    Custom(Rc<dyn Assets>),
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

    /// Sets the viewport's size, which does not scale the content. The default is the root's, or else 800x600.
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
        let (name, base) = (name.to_owned(), base.to_owned());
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
        if std::mem::take(&mut self.takes_flags) {
            return Flags::from_command_line(&self.own_flags).run(self, setup);
        }
        #[cfg(target_family = "wasm")]
        return crate::host::web::run(self.size.is_some(), move || self.load(setup, true));
        #[cfg(not(target_family = "wasm"))]
        {
            let (driver, game) = self.load(setup, true)?;
            crate::host::window::run(driver, Box::new(game))
        }
    }

    /// As [`run`](Self::run), with no window and with time under the caller's control. Frame 0 has run when it returns.
    pub fn headless<G: Game>(self, setup: impl FnOnce(&mut Context) -> Result<G>) -> Result<Headless<G>> {
        let (driver, game) = self.load(setup, false)?;
        Headless::start(driver, game)
    }

    /// The folder that assets come from, if they are files.
    fn folder(&self) -> Option<PathBuf> {
        match (&self.files, &self.markup) {
            (Files::Folder(folder), _) => Some(folder.clone()),
            (Files::BesideMarkup, Markup::File(path)) => Some(Path::new(".").join(path.parent()?)),
            _ => None,
        }
    }

    pub(crate) fn load<G: Game>(
        self,
        setup: impl FnOnce(&mut Context) -> Result<G>,
        in_window: bool,
    ) -> Result<(FrameDriver, G)> {
        let (folder, mut tools) = (self.folder(), self.tools);
        let (assets, start, source) = open(self.markup, self.files)?;
        let mut assets = tools.track(assets, folder.as_deref(), &start, &source)?;
        if self.system_fonts.unwrap_or(in_window || self.replay.has_frames()) {
            assets = Rc::new(WithSystemFonts::new(assets));
        }
        let name = source.name().to_owned();
        let mut types = Types::new(footlight_controls::registry());
        let extensions =
            self.extensions.into_iter().map(|register| Installed::new(register, &mut types)).collect::<Result<_>>()?;
        let mut scene = Scene::new(Rc::new(types.registry), assets, &start, TypeId::of::<G>() != TypeId::of::<()>());
        scene.set_background(self.background);
        if tools.watches {
            scene.allow_reloads();
        }
        let root = scene.load_root(source)?;

        let size =
            self.size.map_or_else(|| fit(scene.root_size()), |[width, height]| Size::new(width.into(), height.into()));
        let zoom = if in_window { 1.0 } else { self.scale };
        let (size, scale) = self.replay.viewport().map_or((size, zoom), |it| (it.size(), it.scale * zoom));
        match target_pixels(size, scale) {
            Ok(pixels) => scene.set_viewport(pixels, scale),
            Err(why) => {
                return Err([scene.take_warnings(), vec![files::problem(Code::Limit, &name, why)]].concat().into());
            }
        }
        scene.update_layout();

        let file_name = Path::new(&name).file_stem().map(|stem| stem.to_string_lossy()).filter(|_| name != TEXT_NAME);
        let title = self.title.unwrap_or_else(|| {
            scene.title().or(self.name.as_deref()).or(file_name.as_deref()).unwrap_or("Footlight").to_owned()
        });
        let varies = in_window && self.replay.next_time().is_none();
        let seed =
            self.seed.or(self.replay.seed()).unwrap_or_else(|| if varies { crate::host::fresh_seed() } else { 0 });
        let mut cx = Context::new(scene, root, seed);
        cx.set_title(title);
        self.update_rate.map_or(Ok(()), |hz| cx.set_update_rate(hz))?;
        self.id.as_deref().map_or(Ok(()), settings::check_id)?;
        let (settings, warning) = match (self.replay.settings(), &self.data_folder) {
            (Some(recorded), _) => (recorded, None),
            (None, Some(folder)) => Settings::in_folder(folder),
            _ if varies => Settings::of_user(self.id.as_deref()),
            _ => (Settings::default(), None),
        };
        let state = &mut *cx.0;
        (state.settings, state.extensions) = (settings, extensions);
        state.reflection.methods = types.methods;
        warning.into_iter().for_each(|warning| state.scene.add_warning(warning));
        state.timestep.is_used = TypeId::of::<G>() != TypeId::of::<()>();
        state.packs.is_lockstep = !varies;
        if in_window {
            state.mixer.output = Output::Unopened;
        } else if self.captures_sound {
            state.mixer.output = Output::capture();
        }
        let mut frame_inputs = FrameInputs::new(self.replay, zoom);
        self.recording.map_or(Ok(()), |path| frame_inputs.record(path, seed, &state.scene, &state.settings))?;
        cx.deliver_notices()?;
        let game = setup(&mut cx)?;
        cx.0.scene.warn_of_unrun_scripts();
        Ok((FrameDriver::new(cx, frame_inputs, tools), game))
    }
}

/// What diagnostics call markup that has no file.
const TEXT_NAME: &str = "<markup>";

/// The assets, the folder among them where the markup's paths start, and the markup.
fn open(markup: Markup, files: Files) -> Result<(Rc<dyn Assets>, String, Source)> {
    if !matches!(files, Files::Custom(_))
        && let Some(packed) = Packed::own()?
    {
        return open_packed(markup, &files, packed);
    }
    let (path, source) = match (markup, &files) {
        (Markup::Text(text), _) => (None, Source::new(TEXT_NAME, text)),
        (Markup::File(path), Files::Custom(assets)) => {
            let name = path.to_string_lossy().replace('\\', "/");
            let source = files::decode_source(&name, assets.read(&name))?;
            return Ok((assets.clone(), name.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned(), source));
        }
        (Markup::File(path), _) => (Some(path.clone()), files::read_source(&path)?),
    };
    let beside = path.as_deref().and_then(Path::parent).map(|parent| Path::new(".").join(parent));
    let folder = match (files, &beside) {
        (Files::Custom(assets), _) => return Ok((assets, String::new(), source)),
        (Files::BesideMarkup, None) => return Ok((Rc::new(NoAssets), String::new(), source)),
        (Files::BesideMarkup, Some(beside)) => Folder::open(beside)?,
        (Files::Folder(folder), _) => Folder::open(&folder)?,
    };
    let start = beside.and_then(|beside| folder.path_to(&beside)).unwrap_or_default();
    Ok((Rc::new(folder), start, source))
}

/// As [`open`], for an exported game, whose files came with the program.
fn open_packed(markup: Markup, files: &Files, packed: Packed) -> Result<(Rc<dyn Assets>, String, Source)> {
    match (markup, files) {
        (Markup::File(path), _) => open(Markup::File(packed.find_file(&path).into()), Files::Custom(packed.assets())),
        (Markup::Text(text), Files::Folder(folder)) => {
            Ok((packed.assets(), packed.find_folder(folder), Source::new(TEXT_NAME, text)))
        }
        (Markup::Text(text), _) => Ok((Rc::new(NoAssets), String::new(), Source::new(TEXT_NAME, text))),
    }
}

/// The viewport for a root, whose sides are NaN where they are not set.
fn fit(root: Size) -> Size {
    let side = |side: f64, default| if side > 0.0 { side.ceil() } else { default };
    Size::new(side(root.width, DEFAULT_SIZE.width), side(root.height, DEFAULT_SIZE.height))
}

/// The size in device pixels of a viewport, or why there can be none.
pub(crate) fn target_pixels(size: Size, scale: f64) -> Result<[u32; 2], String> {
    let sides = [size.width, size.height].map(|side| side * scale);
    if scale > 0.0 && sides.iter().all(|&side| side > 0.0 && side.round() <= f64::from(MAX_IMAGE_SIDE)) {
        Ok(sides.map(|side| (side.round() as u32).max(1)))
    } else {
        Err(format!(
            "the viewport would be {}x{} pixels, and a side must be from 1 to {MAX_IMAGE_SIDE}",
            sides[0], sides[1]
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_of_the_viewport_is_the_roots_or_else_the_default() {
        assert_eq!(fit(Size::new(100.5, f64::NAN)), Size::new(101.0, 600.0));
    }

    #[test]
    fn a_root_beyond_the_largest_target_is_a_limit_error() {
        let error = App::from_markup(r#"<Canvas Width="16385"/>"#).headless(|_| Ok(())).err().unwrap();
        assert_eq!(error.diagnostics()[0].code(), "limit");
    }

    #[test]
    fn a_scale_that_is_not_positive_and_finite_gives_no_target() {
        for scale in [0.0, -1.0, f64::NAN, f64::INFINITY] {
            assert!(target_pixels(DEFAULT_SIZE, scale).is_err(), "{scale}");
        }
        assert_eq!(target_pixels(DEFAULT_SIZE, 1.5), Ok([1200, 900]));
    }
}
