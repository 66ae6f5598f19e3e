//! The game whose code is the Python that its markup names.

use footlight::reflection::{Mention, MentionKind, Problem, ProblemKind, Reflection, Source};
use footlight::{Context, Event, Frame, Game, Result};
use footlight_markup::nearest;
use rustpython_vm::PyObjectRef;
use rustpython_vm::builtins::PyDictRef;

use crate::python::Python;
use crate::{Profile, ScriptOptions, imports, wrappers};

/// The names of the API that an `x:Name` does not hide. It does hide any that is added, so this list never grows.
pub(crate) const RESERVED_NAMES: &str = include_str!("reserved_names.txt");

/// Runs the scripts that markup names with `<x:Code>`, and gives them its events.
///
/// With no script it only plays the markup, and starts no interpreter. An exception does not end the run: it
/// becomes a diagnostic among the game's warnings.
pub struct Script {
    /// Until the interpreter takes them.
    options: Option<ScriptOptions>,
    /// The globals that the scripts of one file of markup share, by that file's name. The root's come first.
    scopes: Vec<(String, PyDictRef)>,
    /// Whether a script has failed to load, which explains any handler that is missing.
    has_failed: bool,
    /// Whether the window had the focus in the last frame.
    was_active: bool,
    /// Until there is an interpreter, and the scripts' top level has run.
    unattached_profile: Option<Profile>,
    profile: Option<Profile>,
}

impl Script {
    /// Runs the top level of the markup's scripts: pass it to `App::run` or `App::headless`.
    ///
    /// A script that does not parse is an error.
    pub fn start(cx: &mut Context) -> Result<Self> {
        Self::start_with(cx, ScriptOptions::new())
    }

    pub(crate) fn start_with(cx: &mut Context, options: ScriptOptions) -> Result<Self> {
        let mut script = Self {
            unattached_profile: options.profile.clone(),
            profile: options.profile.clone(),
            options: Some(options),
            scopes: Vec::new(),
            has_failed: false,
            was_active: true,
        };
        if Python::existing(cx).is_some() {
            script.python(cx)?;
        }
        script.follow_markup(cx).map_err(|error| {
            let warnings = Reflection::of(cx).take_problems();
            if error.diagnostics().is_empty() { error } else { [&warnings, error.diagnostics()].concat().into() }
        })?;
        script.keep_up(cx)?;
        Ok(script)
    }

    /// Runs Python in the globals of the root markup's scripts, and gives the `repr` of an expression that is not
    /// `None`. An exception is an error. It is for tests and consoles.
    pub fn eval(&mut self, cx: &mut Context, code: &str) -> Result<Option<String>> {
        let globals = self.root_scope(cx)?;
        self.python(cx)?.eval(cx, &globals, code)
    }

    fn python(&mut self, cx: &mut Context) -> Result<Python> {
        match (Python::existing(cx), self.options.take()) {
            (None, options) => Python::start(cx, options.unwrap_or_default()),
            (Some(python), options) => {
                options.into_iter().for_each(|options| *python.options.borrow_mut() = options);
                Ok(python)
            }
        }
    }

    /// Runs the scripts, and looks for the handlers, that markup has named since the last call.
    fn follow_markup(&mut self, cx: &mut Context) -> Result<()> {
        let mentions = Reflection::of(cx).take_mentions();
        let (handlers, scripts): (Vec<_>, Vec<_>) = mentions.iter().partition(|it| it.kind() == MentionKind::Handler);
        for (at, mention) in scripts.iter().enumerate() {
            let is_alike = |other: &&&Mention| {
                other.kind() == MentionKind::Inline && other.source().name() == mention.source().name()
            };
            let inline = format!("<x:Code {}>", scripts[..at].iter().filter(is_alike).count());
            self.run(cx, mention, if mention.kind() == MentionKind::File { mention.text() } else { &inline })?;
        }
        for mention in handlers {
            if !self.has_failed && self.handler(cx, mention.source().name(), mention.text())?.is_none() {
                let names = self.function_names(cx)?;
                let problem =
                    Problem::new(ProblemKind::MissingHandler, format!("no code handles `{}`", mention.text()));
                let problem = problem.suggest(nearest(mention.text(), names.iter().map(String::as_str)));
                Reflection::of(cx).report(problem.at(mention.source(), mention.offset()));
            }
        }
        // A script may itself have loaded markup.
        if scripts.is_empty() { Ok(()) } else { self.follow_markup(cx) }
    }

    /// `key` tells the script from the others of its markup, so that a reload does not run it all again.
    fn run(&mut self, cx: &mut Context, mention: &Mention, key: &str) -> Result<()> {
        let (python, markup) = (self.python(cx)?, mention.source().name());
        let (source, folder) = match mention.kind() {
            MentionKind::File => match python.read(cx, mention.text()) {
                Ok(source) => (source, imports::folder_of(mention.text())),
                Err(error) => {
                    self.has_failed = true;
                    Reflection::of(cx).report(
                        Problem::new(ProblemKind::MissingFile, error.to_string())
                            .at(mention.source(), mention.offset()),
                    );
                    return Ok(());
                }
            },
            _ => (inline_source(mention), ""),
        };
        self.root_scope(cx)?;
        let globals = match self.scopes.iter().find(|(name, _)| name == markup) {
            Some((_, globals)) => globals.clone(),
            None => self.scopes.push_mut((markup.to_owned(), python.scope(cx, markup, "")?)).1.clone(),
        };
        let outcome = python.enter(cx, |vm| {
            globals.set_item(imports::FOLDER, vm.new_pyobj(folder), vm)?;
            // A sibling that imports this file gets these globals, and does not run it again.
            if let Some(stem) = mention.text().strip_suffix(".py").and_then(|path| path.rsplit(['/', '\\']).next()) {
                let modules = imports::modules(vm)?;
                let key = imports::key_of(stem);
                if !modules.contains_key(&*key, vm) && !imports::is_reserved(stem) {
                    modules.set_item(&*key, modules.get_item(&*globals.get_item("__name__", vm)?, vm)?, vm)?;
                }
            }
            python.run_script(key, &globals, source, vm)
        });
        match outcome {
            Err(error) if error.diagnostics().iter().any(|found| found.code() == "script-error") => {
                self.has_failed = true;
                python.report(cx, &error);
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// The globals of the root markup's scripts, which start with its named objects.
    fn root_scope(&mut self, cx: &mut Context) -> Result<PyDictRef> {
        if let Some((_, globals)) = self.scopes.first() {
            return Ok(globals.clone());
        }
        let (python, root) = (self.python(cx)?, cx.root().into());
        let globals = python.scope(cx, "__main__", "")?;
        add_names(&python, cx, &globals)?;
        let markup = Reflection::of(cx).markup_of(root).unwrap_or_default().to_owned();
        self.scopes.push((markup, globals.clone()));
        Ok(globals)
    }

    /// The function of this name in the scripts of a file of markup, or else in the root's, or else in any.
    fn handler(&self, cx: &mut Context, markup: &str, name: &str) -> Result<Option<PyObjectRef>> {
        let Some(python) = Python::existing(cx) else { return Ok(None) };
        let scopes = self.scopes.iter().filter(|(own, _)| own == markup).chain(&self.scopes);
        python.enter(cx, |vm| {
            let mut found = scopes.filter_map(|(_, globals)| globals.get_item_opt(name, vm).ok().flatten());
            Ok(found.find(|found| found.is_callable()))
        })
    }

    fn function_names(&self, cx: &mut Context) -> Result<Vec<String>> {
        let Some(python) = Python::existing(cx) else { return Ok(Vec::new()) };
        python.enter(cx, |vm| {
            let functions =
                self.scopes.iter().flat_map(|(_, globals)| globals.items_vec()).filter(|(_, it)| it.is_callable());
            Ok(functions.filter_map(|(name, _)| name.try_into_value(vm).ok()).collect())
        })
    }

    /// As `follow_markup`, once the game is running and must survive.
    fn keep_up(&mut self, cx: &mut Context) -> Result<()> {
        if let Err(error) = self.follow_markup(cx) {
            self.python(cx)?.report(cx, &error);
        }
        if let Some(python) = Python::existing(cx)
            && let Some(profile) = self.unattached_profile.take()
        {
            python.enter(cx, |vm| {
                profile.attach(vm);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Raises `Game.Activated` or `Game.Deactivated`, if the window has gained or lost the focus.
    fn follow_focus(&mut self, cx: &mut Context, python: &Python) -> Result<()> {
        let is_active = cx.is_window_active();
        if std::mem::replace(&mut self.was_active, is_active) != is_active {
            let events = python.events()?;
            python.announce(cx, if is_active { &events.activated } else { &events.deactivated }, None);
        }
        Ok(())
    }
}

/// Gives globals the root's named objects, under each name that is free. The module `footlight` has them too.
fn add_names(python: &Python, cx: &mut Context, globals: &PyDictRef) -> Result<()> {
    let root = cx.root().into();
    let names = Reflection::of(cx).names_in(root);
    python.enter(cx, |vm| {
        let named = vm.ctx.new_dict();
        for (name, object) in names {
            named.set_item(&*name, wrappers::wrap(vm, object)?, vm)?;
        }
        python.hook("add_names", vm)?.call((globals.clone(), named, RESERVED_NAMES), vm).map(drop)
    })
}

/// The text within an `<x:Code>`, without its common indent, and on the lines that it has in the markup.
fn inline_source(mention: &Mention) -> Source {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let lines = || mention.text().lines().map(|line| if line.trim().is_empty() { "" } else { line });
    let common = lines().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    let mut text = "\n".repeat(mention.source().line_at(mention.offset()).0 - 1);
    text.extend(lines().flat_map(|line| [line.get(common..).unwrap_or_default(), "\n"]));
    Source::new(mention.source().name(), text)
}

impl Game for Script {
    fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        match Python::existing(cx) {
            Some(python) => python.update(cx, frame),
            None => ().update(cx, frame),
        }
    }

    fn rendering(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        let mut is_busy = false;
        if let Some(python) = Python::existing(cx) {
            self.follow_focus(cx, &python)?;
            is_busy = python.rendering(cx, frame)?;
        }
        if let Some(profile) = &self.profile {
            profile.end_frame();
        }
        if !is_busy {
            cx.sleep();
        }
        self.keep_up(cx)
    }

    fn file_changed(&mut self, cx: &mut Context, path: &str) -> Result<()> {
        if let Some(python) = Python::existing(cx) {
            if let Some((_, globals)) = self.scopes.first() {
                add_names(&python, cx, globals)?;
            }
            python.reload(cx, path)?;
            python.announce(cx, &python.events()?.file_changed, Some(path));
        }
        self.follow_markup(cx)
    }

    fn event(&mut self, cx: &mut Context, event: &Event) -> Result<()> {
        self.keep_up(cx)?;
        let markup = Reflection::of(cx).markup_of_handler(event).unwrap_or_default().to_owned();
        match self.handler(cx, &markup, event.handler())? {
            Some(handler) => self.python(cx)?.deliver(cx, &handler, event),
            None if self.has_failed => {}
            None => cx.warn_unhandled(event),
        }
        Ok(())
    }
}
