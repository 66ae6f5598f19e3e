//! Python code-behind.

mod bindings;
mod breakout;
mod code_behind;
mod collections;
mod controls;
mod dotnet;
mod faults;
mod kit;
mod library;
mod lifetimes;
mod objects;
mod play;
mod routines;
mod sandbox;
mod screens;
mod sprite_batch;
mod standard_library;
mod tutorial;
mod values;

use std::cell::RefCell;
use std::rc::Rc;

use footlight::prelude::*;
use footlight_script::{Script, ScriptOptions};
use tempfile::TempDir;

/// A scripted game in a folder of its own.
struct Scripted {
    host: Headless<Script>,
    printed: Rc<RefCell<String>>,
    _folder: Option<TempDir>,
}

/// A 200x100 canvas called `root` that holds `content` and runs `page.py`.
fn page(content: &str) -> String {
    format!(
        r#"<Canvas x:Name="root" Width="200" Height="100"><x:Code Source="page.py" Type="text/ironpython"/>{content}</Canvas>"#
    )
}

impl Scripted {
    fn new(content: &str, code: &str) -> Self {
        Self::with_files(&[("main.xaml", &page(content)), ("page.py", code)], ScriptOptions::new()).unwrap()
    }

    fn with_files(files: &[(&str, &str)], options: ScriptOptions) -> Result<Self> {
        let folder = TempDir::new()?;
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap())?;
            std::fs::write(path, text)?;
        }
        Self::in_folder(folder, options, |app| app)
    }

    fn in_folder(folder: TempDir, options: ScriptOptions, adjust: impl FnOnce(App) -> App) -> Result<Self> {
        let game = Self::of(adjust(App::new(folder.path().join("main.xaml"))), options)?;
        Ok(Self { _folder: Some(folder), ..game })
    }

    fn of(app: App, options: ScriptOptions) -> Result<Self> {
        let printed = Rc::new(RefCell::new(String::new()));
        let sink = printed.clone();
        let options = options.output(move |text| sink.borrow_mut().push_str(text));
        let host = app.headless(|cx| options.start(cx))?;
        Ok(Self { host, printed, _folder: None })
    }

    fn try_eval(&mut self, code: &str) -> Result<String> {
        let (script, cx) = self.host.game_and_context();
        Ok(script.eval(cx, code)?.unwrap_or_else(|| "None".to_owned()))
    }

    /// The `repr` of an expression.
    #[track_caller]
    fn eval(&mut self, code: &str) -> String {
        self.try_eval(code).unwrap()
    }

    /// Asserts what each expression gives, in order.
    #[track_caller]
    fn gives(&mut self, cases: &[(&str, &str)]) {
        self.assert_no_problems();
        for (code, expected) in cases {
            assert_eq!(self.eval(code), *expected, "{code}");
        }
    }

    /// Asserts that each line raises, with these words in its message.
    #[track_caller]
    fn refuses(&mut self, cases: &[(&str, &str)]) {
        for (code, words) in cases {
            let said = self.try_eval(code).expect_err(code).to_string();
            assert!(said.contains(words), "`{words}` is not in:\n{said}");
        }
    }

    fn run_to(&mut self, secs: f64) -> &mut Self {
        self.host.run_to(secs).unwrap();
        self
    }

    /// Sends an input, and runs a frame.
    fn send(&mut self, input: Input) -> &mut Self {
        self.host.send(input);
        self.host.step(1.0 / 60.0).unwrap();
        self
    }

    #[track_caller]
    fn assert_no_problems(&mut self) {
        let problems: Vec<_> = self.host.warnings().iter().map(ToString::to_string).collect();
        assert!(problems.is_empty(), "{}", problems.join("\n"));
    }

    #[track_caller]
    fn only_problem(&mut self) -> Diagnostic {
        match self.host.warnings() {
            [only] => only.clone(),
            all => panic!("{}", all.iter().map(|it| format!("{it}\n")).collect::<String>()),
        }
    }
}
