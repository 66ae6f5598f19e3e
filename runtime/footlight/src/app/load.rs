//! From an [`App`] to a game that is ready for its first frame.

use std::any::TypeId;
use std::path::Path;
use std::rc::Rc;

use footlight_markup::Code;
use footlight_scene::Scene;

use super::App;
use super::source::{self, Markup, Opened, TEXT_NAME};
use crate::context::StartDate;
use crate::extension::{Installed, Registration};
use crate::host::{self, FrameDriver, Viewport, WindowProperties};
use crate::languages::{self, LanguageMarkup, Preferences};
use crate::reflection::Method;
use crate::replay::FrameInputs;
use crate::screens::ScreenMarkup;
use crate::settings::{self, Settings};
use crate::sound::Output;
use crate::system_fonts::WithSystemFonts;
use crate::{Context, Diagnostic, Element, Game, Result, Size, Types, files};

/// The viewport's size where neither the root nor the app gives one.
const DEFAULT_SIZE: Size = Size { width: 800.0, height: 600.0 };

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    /// In a window or a page.
    RealTime,
    Headless,
}

/// A scene with its root loaded.
struct Loaded {
    scene: Scene,
    root: Element,
    extensions: Vec<Installed>,
    methods: Vec<Method>,
    /// What diagnostics call the root's markup.
    file_name: String,
}

impl App {
    pub(crate) fn load<G: Game>(
        mut self,
        setup: impl FnOnce(&mut Context) -> Result<G>,
        mode: Mode,
    ) -> Result<(FrameDriver, G)> {
        let has_code = TypeId::of::<G>() != TypeId::of::<()>();
        let Loaded { mut scene, root, extensions, methods, file_name } = self.load_scene(mode, has_code)?;
        let zoom = if mode == Mode::Headless { self.scale } else { 1.0 };
        self.set_viewport(&mut scene, zoom, &file_name)?;
        let title = self.window_title(&scene, &file_name);

        // Any other run gives the same result each time.
        let is_live = mode == Mode::RealTime && self.replay.next_time().is_none();
        let seed = self.seed.or(self.replay.seed()).or_else(|| is_live.then(host::fresh_seed)).unwrap_or(0);
        let mut cx = Context::new(scene, root, seed);
        cx.set_title(title);
        if let Some(hz) = self.update_rate {
            cx.set_update_rate(hz)?;
        }
        let (settings, warning) = self.open_settings(is_live)?;
        let state = &mut *cx.0;
        if let Some(warning) = warning {
            state.scene.add_warning(warning);
        }
        state.settings = settings;
        state.extensions = extensions;
        state.reflection.methods = methods;
        state.start_date =
            self.replay.date().unwrap_or_else(if is_live { host::current_date } else { StartDate::default });
        state.languages.preferences = Preferences {
            forced: self.language.or_else(|| self.replay.languages().forced.clone()),
            system: if is_live { languages::of_system() } else { self.replay.languages().system.clone() },
        };
        state.requests.app_id = self.id.unwrap_or_else(|| "footlight".to_owned());
        state.timestep.is_used = has_code;
        state.packs.is_lockstep = !is_live;
        if mode == Mode::RealTime {
            state.mixer.output = Output::device();
        } else if self.captures_sound {
            state.mixer.output = Output::capture();
        }

        let mut frame_inputs = FrameInputs::new(self.replay, zoom);
        if let Some(path) = self.recording {
            frame_inputs.record(path, seed, state)?;
        }
        cx.deliver_notices()?;
        languages::start(&mut cx)?;
        let game = setup(&mut cx)?;
        cx.0.scene.warn_of_unrun_scripts();
        Ok((FrameDriver::new(cx, frame_inputs, self.tools, self.size.is_some()), game))
    }

    fn load_scene(&mut self, mode: Mode, has_code: bool) -> Result<Loaded> {
        let folder = source::asset_folder(&self.markup, &self.files);
        let markup = std::mem::replace(&mut self.markup, Markup::Text(String::new()));
        let Opened { source, assets, start } = source::open(markup, &self.files)?;
        let mut assets = self.tools.track(assets, folder.as_deref(), &start, &source)?;
        if self.system_fonts.unwrap_or(mode == Mode::RealTime || self.replay.has_frames()) {
            assets = Rc::new(WithSystemFonts::new(assets));
        }

        let mut types = Types::new(footlight_controls::registry(), assets.clone());
        crate::built_in_methods::add_to(&mut types)?;
        let built_in: [Registration; 3] = [
            Box::new(|types| Ok(Box::new(WindowProperties::register(types)?))),
            Box::new(|types| Ok(Box::new(ScreenMarkup::register(types)?))),
            Box::new(|types| Ok(Box::new(LanguageMarkup::register(types)?))),
        ];
        let mut extensions = Vec::new();
        for register in self.extensions.drain(..).chain(built_in) {
            extensions.push(Installed::new(register, &mut types)?);
        }
        extensions.extend(crate::extension::register_built_in(&mut types)?);

        let mut scene = Scene::new(Rc::new(types.registry), assets, &start, has_code);
        scene.set_background(self.background);
        #[cfg(feature = "dev")]
        if self.tools.watches {
            scene.allow_reloads();
        }
        let file_name = source.name().to_owned();
        let root = scene.load_root(source)?;
        Ok(Loaded { scene, root, extensions, methods: types.methods, file_name })
    }

    fn set_viewport(&self, scene: &mut Scene, zoom: f64, file_name: &str) -> Result<()> {
        let viewport = match (self.replay.viewport(), self.size) {
            (Some(recorded), _) => Viewport::new(recorded.size(), recorded.scale * zoom),
            (None, Some([width, height])) => Viewport::new(Size::new(width.into(), height.into()), zoom),
            (None, None) => Viewport::new(size_for_root(scene.root_size()), zoom),
        };
        match viewport {
            Ok(viewport) => viewport.apply(scene),
            Err(why) => {
                let mut problems = scene.take_warnings();
                problems.push(files::problem(Code::Limit, file_name, why));
                return Err(problems.into());
            }
        }
        scene.update_layout();
        Ok(())
    }

    fn window_title(&self, scene: &Scene, file_name: &str) -> String {
        let stem =
            Path::new(file_name).file_stem().filter(|_| file_name != TEXT_NAME).map(|stem| stem.to_string_lossy());
        let titles = [self.title.as_deref(), scene.title(), self.name.as_deref(), stem.as_deref()];
        titles.into_iter().flatten().next().unwrap_or("Footlight").to_owned()
    }

    fn open_settings(&self, is_live: bool) -> Result<(Settings, Option<Diagnostic>)> {
        if let Some(id) = &self.id {
            settings::check_id(id)?;
        }
        Ok(match (self.replay.settings(), &self.data_folder) {
            (Some(recorded), _) => (recorded, None),
            (None, Some(folder)) => Settings::in_folder(folder),
            (None, None) if is_live => Settings::of_user(self.id.as_deref()),
            (None, None) => (Settings::default(), None),
        })
    }
}

/// The viewport for a root, whose sides are NaN where they are not set.
fn size_for_root(root: Size) -> Size {
    let side = |own: f64, default: f64| if own > 0.0 { own.ceil() } else { default };
    Size::new(side(root.width, DEFAULT_SIZE.width), side(root.height, DEFAULT_SIZE.height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_of_the_viewport_is_the_roots_or_else_the_default() {
        assert_eq!(size_for_root(Size::new(100.5, f64::NAN)), Size::new(101.0, 600.0));
    }

    #[test]
    fn a_root_beyond_the_largest_target_is_a_limit_error() {
        let error = App::from_markup(r#"<Canvas Width="16385"/>"#).headless(|_| Ok(())).err().unwrap();
        assert_eq!(error.diagnostics()[0].code(), "limit");
    }

    #[test]
    fn the_date_is_fixed_unless_a_replay_gives_one() -> Result<()> {
        let date = |app: App| app.headless(|_| Ok(())).map(|mut host| host.context().start_date());
        let replay = crate::Replay::parse("footlight-replay 3\ndate 1700000000.5 -18000")?;
        assert_eq!(date(App::from_markup("<Canvas/>"))?, (946_728_000.0, 0));
        assert_eq!(date(App::from_markup("<Canvas/>").replay(replay))?, (1_700_000_000.5, -18_000));
        Ok(())
    }
}
