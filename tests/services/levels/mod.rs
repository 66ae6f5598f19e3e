//! Levels and their editor. Every level here is written with tabs and CRLF, as SilverStunts' are.

mod editing;
mod form;
mod texts;

use std::path::PathBuf;

use footlight::prelude::*;
use footlight_kit::Kit;
use footlight_script::{Editor, Level};
use tempfile::TempDir;

/// The camera starts with the world's points at the viewport's.
const MARKUP: &str = r#"<Canvas><Camera Name="camera" Width="1000" Height="600"/></Canvas>"#;

/// Every entity that a variable holds, with its arguments.
const WORLD: &str =
    "sorted((n, repr(e)) for n, e in globals().items() if isinstance(e, Entity) and e.xaml is not None)";

struct Race {
    level: Level,
    editor: Editor,
}

impl Game for Race {
    fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.level.update(cx, frame)
    }

    fn rendering(&mut self, cx: &mut Context, _: Frame) -> Result<()> {
        self.editor.update(cx)
    }
}

struct Played {
    host: Headless<Race>,
    level: Level,
    folder: TempDir,
}

fn crlf(text: &str) -> String {
    text.replace('\n', "\r\n")
}

fn write_files(files: &[(&str, &str)]) -> Result<TempDir> {
    let folder = TempDir::new()?;
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap())?;
        std::fs::write(path, crlf(text))?;
    }
    Ok(folder)
}

impl Played {
    #[track_caller]
    fn new(entities: &str, logic: &str) -> Self {
        Self::with_files(&[("one/entities.py", entities), ("one/logic.py", logic)]).unwrap()
    }

    /// Plays the level in the folder `one`, with the skin `skin.xaml` if there is one.
    fn with_files(files: &[(&str, &str)]) -> Result<Self> {
        let folder = write_files(files)?;
        let host =
            App::from_markup(MARKUP).size(1000, 600).asset_folder(folder.path()).extension(Kit::register).headless(
                |cx| {
                    let (camera, skin) = (cx.find("camera")?, cx.load_skin("skin.xaml").ok());
                    let level = Level::new(cx, camera, skin)?;
                    let editor = Editor::new(cx, &level, camera)?;
                    level.load(cx, "one")?;
                    Ok(Race { level, editor })
                },
            )?;
        Ok(Self { level: host.game().level.clone(), host, folder })
    }

    /// With the editor open.
    fn edited(entities: &str, logic: &str) -> Self {
        let mut played = Self::new(entities, logic);
        played.play("key press Space");
        played
    }

    #[track_caller]
    fn eval(&mut self, code: &str) -> String {
        self.level.eval(self.host.context(), code).unwrap().unwrap_or_default()
    }

    fn wait(&mut self, secs: f64) -> &mut Self {
        self.host.run_to(self.host.time() + secs).unwrap();
        self
    }

    /// Plays steps, a frame each: `key press A`, `ctrl A`, `click X Y`, `drag X Y X Y`, `type TEXT` and their kin.
    fn play(&mut self, steps: &str) -> &mut Self {
        for step in steps.split("; ") {
            let (verb, rest) = step.split_once(' ').unwrap();
            let numbers: Vec<f64> = rest.split(' ').filter_map(|word| word.parse().ok()).collect();
            let (key, point) = (
                || Key::from_name(rest.rsplit(' ').next().unwrap()).unwrap(),
                |at: usize| Point::new(numbers[at], numbers[at + 1]),
            );
            let (tap, moved) = (|key| [Input::KeyDown(key), Input::KeyUp(key)], |at| Input::PointerMove(point(at)));
            let held = |button, inner: Vec<Input>| {
                [vec![moved(0), Input::PointerDown(button)], inner, vec![Input::PointerUp(button)]].concat()
            };
            let inputs = match (verb, rest.split(' ').next().unwrap()) {
                ("key", "press") => tap(key()).into(),
                ("key", "down") => vec![Input::KeyDown(key())],
                ("key", _) => vec![Input::KeyUp(key())],
                ("ctrl", _) => {
                    [&[Input::KeyDown(Key::LeftCtrl)], &tap(key())[..], &[Input::KeyUp(Key::LeftCtrl)]].concat()
                }
                ("move", _) => vec![moved(0)],
                ("hold", _) => vec![moved(0), Input::PointerDown(PointerButton::Left)],
                ("click", _) => held(PointerButton::Left, Vec::new()),
                ("drag", _) => held(PointerButton::Left, vec![moved(2)]),
                ("pan", _) => held(PointerButton::Right, vec![moved(2)]),
                ("wheel", _) => vec![moved(0), Input::Wheel(Vector::new(0.0, numbers[2]))],
                ("type", _) => [&[Input::Text(rest.into())], &tap(Key::Enter)[..]].concat(),
                _ => panic!("{step}"),
            };
            inputs.into_iter().for_each(|input| self.host.send(input));
            self.host.step(1.0 / 60.0).unwrap();
        }
        self
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("one/entities.py")
    }

    fn world(&mut self) -> String {
        self.eval(WORLD)
    }

    /// Asserts what the text is, and that running it afresh gives the entities as they are now.
    #[track_caller]
    fn assert_source(&mut self, expected: &str) {
        assert_eq!(self.level.source(), expected);
        std::fs::write(self.folder.path().join("entities.py"), expected).unwrap();
        let (world, cx) = (self.world(), self.host.context());
        let fresh = Level::new(cx, cx.root(), None).unwrap();
        fresh.load(cx, "").unwrap();
        assert_eq!(fresh.eval(cx, WORLD).unwrap(), Some(world));
        fresh.unload(cx).unwrap();
    }

    /// Whether some text in the scene has these words.
    fn shows(&mut self, words: &str) -> bool {
        let cx = self.host.context();
        cx.describe(cx.root()).unwrap().contains(words)
    }

    #[track_caller]
    fn assert_no_problems(&mut self) {
        assert!(self.host.warnings().is_empty(), "{:?}", self.host.warnings());
    }
}
