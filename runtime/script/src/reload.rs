//! Running a script again after it has been saved, without losing the game's state.
//!
//! Of its top level, only definitions and the statements whose text has changed are run. Functions and classes are
//! updated in place, so handlers and instances get the new code.

use footlight::reflection::{Reflection, Source};
use footlight::screens::Lifetime;
use footlight::{Context, Result};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::compiler::Mode;
use rustpython_vm::compiler::ast::{Expr, Stmt};
use rustpython_vm::compiler::parser::parse_module;
use rustpython_vm::scope::Scope;
use rustpython_vm::{AsObject, PyResult, VirtualMachine};

use crate::imports;
use crate::python::Python;

/// A script that has been run.
pub(crate) struct RunScript {
    /// Its path among the assets or, for one within markup, a name that is no path.
    key: String,
    globals: PyDictRef,
    text: String,
    /// The statements of that text which raised, and so are tried again.
    failed: Vec<String>,
}

struct Statement<'a> {
    text: &'a str,
    line: usize,
    /// The names that it binds.
    names: Vec<String>,
    /// Whether running it has no effect but to define a function or class.
    only_defines: bool,
    /// For a class, the statements of its body.
    members: Vec<Self>,
}

fn statements(text: &str) -> Vec<Statement<'_>> {
    parse_module(text).map_or(Vec::new(), |parsed| parsed.syntax().body.iter().map(|it| statement(it, text)).collect())
}

fn statement<'a>(node: &Stmt, text: &'a str) -> Statement<'a> {
    macro_rules! range {
        ($($kind:ident)*) => { match node { $(Stmt::$kind(it) => it.range,)* } };
    }
    let range = range!(FunctionDef ClassDef Return Delete TypeAlias Assign AugAssign AnnAssign For While If With Match
        Raise Try Assert Import ImportFrom Global Nonlocal Expr Pass Break Continue IpyEscapeCommand);
    let (names, only_defines, body) = match node {
        Stmt::FunctionDef(it) => (vec![it.name.to_string()], it.decorator_list.is_empty(), &[][..]),
        Stmt::ClassDef(it) => (vec![it.name.to_string()], it.decorator_list.is_empty(), &it.body[..]),
        Stmt::Assign(it) => (it.targets.iter().flat_map(names_in).collect(), false, &[][..]),
        Stmt::AnnAssign(it) => (names_in(&it.target), false, &[][..]),
        _ => (Vec::new(), false, &[][..]),
    };
    let (start, end) = (range.start().to_usize(), range.end().to_usize());
    let members = body.iter().map(|member| statement(member, text)).collect();
    Statement { text: &text[start..end], line: text[..start].matches('\n').count(), names, only_defines, members }
}

fn names_in(target: &Expr) -> Vec<String> {
    match target {
        Expr::Name(name) => vec![name.id.to_string()],
        Expr::Tuple(tuple) => tuple.elts.iter().flat_map(names_in).collect(),
        _ => Vec::new(),
    }
}

impl Statement<'_> {
    /// Whether it works out constants, which are in capitals, from any of these names.
    fn derives_from(&self, changed: &[String]) -> bool {
        let is_constant = !self.names.is_empty() && self.names.iter().all(|name| *name == name.to_uppercase());
        is_constant
            && self
                .text
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| changed.iter().any(|name| name == word))
    }
}

fn with_line_feeds(source: &Source) -> String {
    source.text().replace("\r\n", "\n").replace('\r', "\n")
}

impl Python {
    /// Runs a script of the game's, or what has changed in it if it has been run in these globals before.
    pub fn run_script(&self, key: &str, globals: &PyDictRef, source: Source, vm: &VirtualMachine) -> PyResult<()> {
        let (text, name) = (with_line_feeds(&source), source.name().to_owned());
        let code = self.compile(source, Mode::Exec, vm)?;
        let earlier = self.ran.borrow_mut().extract_if(.., |ran| ran.key == key && ran.globals.is(globals)).next();
        let mut ran = RunScript { key: key.to_owned(), globals: globals.clone(), text, failed: Vec::new() };
        // A script's top level belongs to no page, although one may be the first to need it.
        let outer = footlight::reflection::with_current(|cx| Lifetime::GAME.enter(cx));
        let outcome = match earlier {
            Some(earlier) => ran.revise(&earlier, &name, vm),
            None => {
                vm.run_code_obj(code, Scope::with_builtins(None, globals.clone(), vm)).map(drop).inspect_err(|error| {
                    let line = error.__traceback__().map_or(0, |outermost| outermost.lineno.get());
                    let all = statements(&ran.text);
                    let first = all.iter().rposition(|statement| statement.line < line).unwrap_or(0);
                    ran.failed = all[first..].iter().map(|statement| statement.text.to_owned()).collect();
                })
            }
        };
        footlight::reflection::with_current(|cx| outer.map(|outer| outer.enter(cx)));
        self.ran.borrow_mut().push(ran);
        outcome
    }

    /// Runs what has changed in a file, if it is a script that has been run.
    pub fn reload(&self, cx: &mut Context, path: &str) -> Result<()> {
        let reflection = Reflection::of(cx);
        let is_it = |ran: &&RunScript| reflection.is_same_asset(&ran.key, path);
        let scripts: Vec<_> =
            self.ran.borrow().iter().filter(is_it).map(|it| (it.key.clone(), it.globals.clone())).collect();
        for (key, globals) in scripts {
            let source = self.read(cx, &key)?;
            self.options.borrow().error_log.forget_shown();
            self.enter(cx, |vm| self.run_script(&key, &globals, source, vm))?;
            // One that never returned may have been mended.
            self.stopped.take();
        }
        Ok(())
    }
}

impl RunScript {
    /// Goes on past a statement that raises, and gives the first exception.
    fn revise(&mut self, earlier: &Self, file: &str, vm: &VirtualMachine) -> PyResult<()> {
        let mut old = statements(&earlier.text);
        old.retain(|statement| !earlier.failed.iter().any(|failed| failed == statement.text));
        let new = statements(&self.text);
        let future = new.iter().find(|it| it.text.starts_with("from __future__") && !it.text.contains('\n'));
        let (mut changed, mut outcome) = (Vec::new(), Ok(()));
        for statement in &new {
            let is_same = old.iter().position(|it| it.text == statement.text).map(|at| old.remove(at)).is_some();
            // Definitions that have only moved are run too, so that tracebacks have the right lines.
            if is_same && !statement.only_defines && !statement.derives_from(&changed) {
                continue;
            }
            let was = old.iter().find(|it| it.names == statement.names).map_or(&[][..], |it| &it.members);
            let is_edited = |member: &&Statement<'_>| !is_same && was.iter().all(|it| it.text != member.text);
            let edited = statement.members.iter().filter(is_edited).flat_map(|member| member.names.clone()).collect();
            let lead = future.filter(|it| it.line < statement.line).map_or("", |it| it.text);
            let text = format!("{lead}{}{}", "\n".repeat(statement.line), statement.text);
            if let Err(error) = run(&self.globals, &text, file, &statement.names, edited, vm) {
                self.failed.push(statement.text.to_owned());
                outcome = outcome.and(Err(error));
            } else if !is_same || !statement.only_defines {
                changed.extend_from_slice(&statement.names);
            }
        }
        outcome
    }
}

/// Runs a statement that binds `names`. If it is a class, `edited` are the members whose text has changed.
fn run(
    globals: &PyDictRef,
    text: &str,
    file: &str,
    names: &[String],
    edited: Vec<String>,
    vm: &VirtualMachine,
) -> PyResult<()> {
    let before = names.iter().map(|name| globals.get_item_opt(&**name, vm)).collect::<PyResult<Vec<_>>>()?;
    let code = crate::nesting::compile(text, Mode::Exec, file, vm)?;
    vm.run_code_obj(code, Scope::with_builtins(None, globals.clone(), vm))?;
    let Some(helpers) = imports::find("_footlight.reload", "", vm)? else { return Ok(()) };
    for (name, old) in names.iter().zip(before) {
        if let (Some(old), Some(new)) = (old, globals.get_item_opt(&**name, vm)?) {
            let kept = vm.call_method(&helpers, "merge", (old.clone(), new, edited.join(" ")))?;
            globals.set_item(&**name, kept.clone(), vm)?;
            vm.call_method(&helpers, "share", (name.clone(), old, kept))?;
        }
    }
    Ok(())
}
