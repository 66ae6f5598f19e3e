//! The code that markup names: running its scripts, and finding its handlers.

use std::cell::{Cell, RefCell};

use footlight::reflection::{self, Mention, MentionKind, Problem, ProblemKind, Reflection, Source};
use footlight::{Context, Diagnostic, Event, Result};
use footlight_markup::nearest;
use rustc_hash::FxHashMap;
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{AsObject, PyObjectRef};

use crate::python::Python;
use crate::{code_behind, imports, wrappers};

/// The names of the API that an `x:Name` does not hide. It does hide any that is added, so this list never grows.
pub(crate) const RESERVED_NAMES: &str = include_str!("reserved_names.txt");

#[derive(Default)]
pub(crate) struct MarkupCode {
    /// The globals that the scripts of one file of markup share, by that file's name. The root's come first.
    scopes: RefCell<Vec<(String, PyDictRef)>>,
    /// The globals of each file that has been imported or is being, by its path.
    pub imported: RefCell<Vec<(String, PyDictRef)>>,
    /// The `x:Class` of each file of markup whose handlers have been called.
    classes: RefCell<FxHashMap<String, Option<String>>>,
    /// The handlers to look for, once every script has run.
    unchecked: RefCell<Vec<Mention>>,
    /// Whether a script's top level is running. It can load markup, whose scripts then run within it.
    is_running: Cell<bool>,
    /// Whether a script has failed to load, which explains any handler that is missing.
    pub has_failed: Cell<bool>,
}

impl Python {
    /// Runs the scripts among some mentions, and those of any markup that they load.
    pub fn run_scripts(&self, cx: &mut Context, mut mentions: Vec<Mention>) -> Result<()> {
        while !mentions.is_empty() {
            let (handlers, scripts): (Vec<_>, Vec<_>) =
                mentions.into_iter().partition(|mention| mention.kind() == MentionKind::Handler);
            self.markup.unchecked.borrow_mut().extend(handlers);
            for (at, mention) in scripts.iter().enumerate() {
                let is_alike = |other: &&Mention| {
                    other.kind() == MentionKind::Inline && other.source().name() == mention.source().name()
                };
                let inline = format!("<x:Code {}>", scripts[..at].iter().filter(is_alike).count());
                let key = if mention.kind() == MentionKind::File { mention.text() } else { &inline };
                let is_nested = self.markup.is_running.replace(true);
                let outcome = self.run_mention(cx, mention, key);
                self.markup.is_running.set(is_nested);
                outcome?;
                if !is_nested {
                    code_behind::call(self, cx, "initialize_waiting");
                }
            }
            mentions = Reflection::of(cx).take_mentions();
        }
        Ok(())
    }

    /// `key` tells the script from the others of its markup, so that a reload does not run it all again.
    fn run_mention(&self, cx: &mut Context, mention: &Mention, key: &str) -> Result<()> {
        let markup = mention.source().name();
        self.root_scope(cx)?;
        let (source, folder) = match mention.kind() {
            MentionKind::File if self.adopt_imported(cx, markup, key) => return Ok(()),
            MentionKind::File => match self.read(cx, key) {
                Ok(source) => (source, imports::folder_of(key)),
                Err(error) => {
                    self.markup.has_failed.set(true);
                    let problem = Problem::new(ProblemKind::MissingFile, error.to_string());
                    Reflection::of(cx).report(problem.at(mention.source(), mention.offset()));
                    return Ok(());
                }
            },
            _ => (inline_source(mention), ""),
        };
        let globals = self.scope_of(cx, markup)?;
        let outcome = self.enter(cx, |vm| {
            globals.set_item(imports::FOLDER, vm.new_pyobj(folder), vm)?;
            // A sibling that imports this file gets these globals, and does not run it again.
            if let Some(path) = key.strip_suffix(".py") {
                let modules = imports::modules(vm)?;
                let module = modules.get_item(&*globals.get_item("__name__", vm)?, vm)?;
                let dotted = path.trim_start_matches('/').replace(['/', '\\'], ".");
                for name in [dotted.rsplit('.').next().unwrap_or_default(), &dotted] {
                    let name_key = imports::key_of(name);
                    if !modules.contains_key(&*name_key, vm) && !imports::is_reserved(name) {
                        modules.set_item(&*name_key, module.clone(), vm)?;
                    }
                }
            }
            self.run_script(key, &globals, source, vm)
        });
        match outcome {
            Err(error) if error.diagnostics().iter().any(|found| found.code() == "script-error") => {
                self.markup.has_failed.set(true);
                self.report(cx, &error);
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Gives markup the globals of its script, if that has been imported already. Says whether it has.
    fn adopt_imported(&self, cx: &mut Context, markup: &str, path: &str) -> bool {
        let reflection = Reflection::of(cx);
        let imported = self.markup.imported.borrow();
        let Some((_, globals)) = imported.iter().find(|(own, _)| reflection.is_same_asset(own, path)) else {
            return false;
        };
        let mut scopes = self.markup.scopes.borrow_mut();
        if !scopes.iter().any(|(name, known)| name == markup && known.is(globals)) {
            scopes.push((markup.to_owned(), globals.clone()));
        }
        true
    }

    fn scope_of(&self, cx: &mut Context, markup: &str) -> Result<PyDictRef> {
        if let Some((_, globals)) = self.markup.scopes.borrow().iter().find(|(name, _)| name == markup) {
            return Ok(globals.clone());
        }
        let globals = self.scope(cx, markup, "")?;
        self.markup.scopes.borrow_mut().push((markup.to_owned(), globals.clone()));
        Ok(globals)
    }

    /// The globals of the root markup's scripts, which start with its named objects.
    pub fn root_scope(&self, cx: &mut Context) -> Result<PyDictRef> {
        if let Some((_, globals)) = self.markup.scopes.borrow().first() {
            return Ok(globals.clone());
        }
        let root = cx.root().into();
        let globals = self.scope(cx, "__main__", "")?;
        let markup = Reflection::of(cx).markup_of(root).unwrap_or_default().to_owned();
        self.markup.scopes.borrow_mut().push((markup, globals.clone()));
        self.add_names(cx)?;
        Ok(globals)
    }

    /// Gives the root's scripts its named objects, under each name that is free. The module `footlight` has them too.
    pub fn add_names(&self, cx: &mut Context) -> Result<()> {
        let Some((_, globals)) = self.markup.scopes.borrow().first().cloned() else { return Ok(()) };
        let root = cx.root().into();
        self.enter(cx, |vm| {
            code_behind::initialize_new(vm)?;
            let named = wrappers::names_in(root, vm)?;
            self.hook("add_names", vm)?.call((globals, named, RESERVED_NAMES), vm).map(drop)
        })
    }

    /// Warns of each handler that markup has named and no script has.
    pub fn check_handlers(&self, cx: &mut Context) -> Result<()> {
        for mention in self.markup.unchecked.take() {
            if self.markup.has_failed.get() || self.function(cx, mention.source().name(), mention.text())?.is_some() {
                continue;
            }
            let mut names = match reflection::class_of_markup(mention.source()) {
                Some(class) => self.enter(cx, |vm| code_behind::method_names(class, vm))?,
                None => Vec::new(),
            };
            if !names.iter().any(|name| name == mention.text()) {
                names.extend(self.function_names(cx)?);
                Reflection::of(cx).report(missing_handler(&mention, &names));
            }
        }
        Ok(())
    }

    /// The handler that markup names for an event: a method of the instance that the markup was built for, or else a
    /// function.
    pub fn handler_of(&self, cx: &mut Context, event: &Event) -> Result<Option<PyObjectRef>> {
        let reflection = Reflection::of(cx);
        let source = reflection.markup_of_handler(event);
        let markup = source.map_or("", Source::name).to_owned();
        let class_of_source = || source.and_then(reflection::class_of_markup).map(str::to_owned);
        let class = match markup.starts_with('<') {
            // Markup from strings shares one name.
            true => class_of_source(),
            false => self.markup.classes.borrow_mut().entry(markup.clone()).or_insert_with(class_of_source).clone(),
        };
        if let Some(class) = class {
            let holders = reflection.holders_of(event.sender());
            if let Some(method) =
                self.enter(cx, |vm| code_behind::method(self, &holders, &class, event.handler(), vm))?
            {
                return Ok(Some(method));
            }
        }
        self.function(cx, &markup, event.handler())
    }

    /// The function of this name in the scripts of a file of markup, or else in the root's, or else in any.
    fn function(&self, cx: &mut Context, markup: &str, name: &str) -> Result<Option<PyObjectRef>> {
        self.enter(cx, |vm| {
            let all = self.markup.scopes.borrow();
            let scopes = all.iter().filter(|(own, _)| own == markup).chain(&*all);
            let mut found = scopes.filter_map(|(_, globals)| globals.get_item_opt(name, vm).ok().flatten());
            Ok(found.find(|found| found.is_callable()))
        })
    }

    fn function_names(&self, cx: &mut Context) -> Result<Vec<String>> {
        self.enter(cx, |vm| {
            let scopes = self.markup.scopes.borrow();
            let functions =
                scopes.iter().flat_map(|(_, globals)| globals.items_vec()).filter(|(_, it)| it.is_callable());
            Ok(functions.filter_map(|(name, _)| name.try_into_value(vm).ok()).collect())
        })
    }

    /// Takes note that a file of markup or code has been saved.
    pub fn markup_changed(&self, cx: &mut Context) -> Result<()> {
        self.markup.classes.take();
        self.add_names(cx)?;
        code_behind::call(self, cx, "refresh_names");
        Ok(())
    }
}

pub(crate) fn missing_handler(mention: &Mention, known: &[String]) -> Diagnostic {
    let problem = Problem::new(ProblemKind::MissingHandler, format!("no code handles `{}`", mention.text()));
    problem.suggest(nearest(mention.text(), known.iter().map(String::as_str))).at(mention.source(), mention.offset())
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
