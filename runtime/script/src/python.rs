//! One game's interpreter, and the ways into it.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Deref;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use footlight::reflection::{self, Reflection, Source};
use footlight::{Context, Error, Result};
use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyCode, PyDictRef};
use rustpython_vm::compiler::Mode;
use rustpython_vm::scope::Scope;
use rustpython_vm::{Interpreter, PyObject, PyObjectRef, PyRef, PyResult, Settings, VirtualMachine, signal};

use crate::code_behind::CodeBehind;
use crate::declared_property::Watches;
use crate::events::GameEvents;
use crate::guard::Guard;
use crate::markup_code::MarkupCode;
use crate::mirror::Mirrors;
use crate::wrappers::Wrappers;
use crate::{ScriptOptions, handlers, imports, library, pending_lists, sandbox, traceback};

/// How much printed text is kept for a console, or while a line waits for its end.
const MAX_OUTPUT: usize = 1 << 16;

thread_local! {
    static CURRENT: RefCell<Option<Python>> = const { RefCell::new(None) };
}

/// A game's interpreter. Clones are the same one.
#[derive(Clone)]
pub(crate) struct Python(Rc<Runtime>);

pub(crate) struct Runtime {
    pub wrappers: Wrappers,
    pub mirrors: Mirrors,
    pub markup: MarkupCode,
    pub code_behind: CodeBehind,
    pub watches: Watches,
    /// The globals of `_footlight.classes`, which has what native code calls.
    hooks: OnceCell<PyDictRef>,
    events: OnceCell<GameEvents>,
    /// What has been run, by the name that tracebacks give it.
    pub sources: RefCell<FxHashMap<String, Rc<Source>>>,
    /// The handlers that had to be stopped. Each would stall every frame.
    pub stopped: RefCell<Vec<PyObjectRef>>,
    /// The game's scripts, for reloading.
    pub ran: RefCell<Vec<crate::reload::RunScript>>,
    was_stopped: Cell<bool>,
    pub options: RefCell<ScriptOptions>,
    unfinished_line: RefCell<String>,
    captured: RefCell<Option<String>>,
    guard: Guard,
    interpreter: Interpreter,
}

impl Deref for Python {
    type Target = Runtime;
    fn deref(&self) -> &Runtime {
        &self.0
    }
}

impl Python {
    /// The game's interpreter, which is started if it has none.
    pub fn of(cx: &mut Context) -> Result<Self> {
        Self::existing(cx).map_or_else(|| Self::start(cx, ScriptOptions::new()), Ok)
    }

    /// The game's interpreter, if it has one.
    pub fn existing(cx: &mut Context) -> Option<Self> {
        Reflection::of(cx).interpreter().clone()?.downcast().ok().map(Self)
    }

    /// The interpreter that has called a native function.
    pub fn current(vm: &VirtualMachine) -> PyResult<Self> {
        CURRENT.with_borrow(Clone::clone).ok_or_else(|| vm.new_runtime_error("the game has ended"))
    }

    /// A way back to it that does not keep it alive.
    pub fn downgrade(&self) -> impl Fn() -> Option<Self> + use<> {
        let weak = Rc::downgrade(&self.0);
        move || weak.upgrade().map(Self)
    }

    /// Gives the game a new interpreter.
    pub fn start(cx: &mut Context, options: ScriptOptions) -> Result<Self> {
        let mut settings = Settings::default();
        (settings.hash_seed, settings.install_signal_handlers, settings.isolated) = (Some(0), false, true);
        let (sender, receiver) = signal::user_signal_channel();
        let builder = Interpreter::builder(settings).init_hook(|vm| vm.set_user_signal_channel(receiver));
        let native_modules = library::native_modules(&builder.ctx);
        let python = Self(Rc::new(Runtime {
            wrappers: Wrappers::default(),
            mirrors: Mirrors::default(),
            markup: MarkupCode::default(),
            code_behind: CodeBehind::default(),
            watches: Watches::default(),
            hooks: OnceCell::new(),
            events: OnceCell::new(),
            sources: RefCell::default(),
            stopped: RefCell::default(),
            ran: RefCell::default(),
            was_stopped: Cell::new(false),
            guard: Guard::new(options.uses_thread.then_some(sender)),
            options: RefCell::default(),
            unfinished_line: RefCell::default(),
            captured: RefCell::default(),
            interpreter: builder.add_native_modules(&native_modules).build(),
        }));
        python.options.borrow_mut().time_limit = std::time::Duration::MAX;
        // Start-up makes next to no garbage, and what it makes lives as long as the game.
        // Collections need not visit it.
        python.interpreter.global_state.gc.disable();
        python.enter(cx, |vm| {
            python.guard.install(vm)?;
            sandbox::install(vm)?;
            let classes = imports::own_module("classes", vm)?.dict();
            let events = GameEvents::find(vm)?;
            python.events.get_or_init(|| events);
            python.hooks.get_or_init(|| classes.unwrap_or_else(|| vm.ctx.new_dict()));
            crate::wrappers::publish(&python, vm)
        })?;
        python.interpreter.global_state.gc.freeze();
        python.interpreter.global_state.gc.enable();
        *python.options.borrow_mut() = options;
        *Reflection::of(cx).interpreter() = Some(python.0.clone());
        Ok(python)
    }

    /// Something that `_footlight.classes` has or imports.
    pub fn hook(&self, name: &'static str, vm: &VirtualMachine) -> PyResult {
        self.hooks.get().ok_or_else(|| vm.new_runtime_error("the interpreter is starting"))?.get_item(name, vm)
    }

    pub fn events(&self) -> Result<&GameEvents> {
        self.events.get().ok_or_else(|| Error::new("the interpreter is starting"))
    }

    /// Runs `work` in the interpreter, with `cx` as the current context and under the guard.
    /// An exception becomes a located error.
    pub fn enter<T>(&self, cx: &mut Context, work: impl FnOnce(&VirtualMachine) -> PyResult<T>) -> Result<T> {
        let outcome = reflection::enter(cx, || self.enter_alone(work))?;
        let written = pending_lists::write(cx);
        outcome.and_then(|result| written.map(|()| result))
    }

    /// As [`enter`](Self::enter), where there is no context to give it.
    pub fn enter_alone<T>(&self, work: impl FnOnce(&VirtualMachine) -> PyResult<T>) -> Result<T> {
        let (outer, limit) = (CURRENT.replace(Some(self.clone())), self.options.borrow().time_limit);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            self.interpreter.enter(|vm| {
                let (outcome, stop) = self.guard.watch(limit, || work(vm));
                self.was_stopped.set(stop.is_some());
                // A stop counts even if the script has caught it and come to an end.
                let outcome = stop.map_or(outcome, Err);
                // An exception's `__str__` is the script's code too.
                outcome.map_err(|exception| self.guard.watch(limit, || traceback::describe(self, &exception, vm)).0)
            })
        }));
        CURRENT.set(outer);
        outcome.unwrap_or_else(|_| Err(Error::new("the Python interpreter failed within a script's call")))
    }

    /// Fresh globals, whose imports look in `folder` among the assets.
    pub fn scope(&self, cx: &mut Context, name: &str, folder: &str) -> Result<PyDictRef> {
        self.enter(cx, |vm| Ok(imports::new_module(name, "", folder, vm)?.1))
    }

    /// A script among the assets, named as the game's markup is: by a path from where the game was started.
    pub fn read(&self, cx: &mut Context, path: &str) -> Result<Source> {
        let (bytes, root) = (cx.read_asset(path)?, cx.root().into());
        let reflection = Reflection::of(cx);
        let folder = reflection.markup_of(root).map_or("", imports::folder_of);
        Ok(Source::decode(&imports::join(folder, path.trim_start_matches('/')), &bytes))
    }

    /// Runs a file's text in `globals`, from within the interpreter.
    pub fn execute(&self, globals: &PyDictRef, source: Source, vm: &VirtualMachine) -> PyResult<()> {
        let code = self.compile(source, Mode::Exec, vm)?;
        vm.run_code_obj(code, Scope::with_builtins(None, globals.clone(), vm)).map(drop)
    }

    /// Runs a line of a console. An expression gives its `repr`, unless it is `None`.
    pub fn eval(&self, cx: &mut Context, globals: &PyDictRef, line: &str) -> Result<Option<String>> {
        self.enter(cx, |vm| {
            let compile = |mode| self.compile(Source::new("<console>", line.trim_start()), mode, vm);
            let code = compile(Mode::Eval).or_else(|_| compile(Mode::Exec))?;
            let value = vm.run_code_obj(code, Scope::with_builtins(None, globals.clone(), vm))?;
            (!vm.is_none(&value)).then(|| Ok(value.repr(vm)?.to_string_lossy().into_owned())).transpose()
        })
    }

    /// Finds a syntax error, and runs nothing.
    pub fn check(&self, source: Source, vm: &VirtualMachine) -> PyResult<()> {
        self.compile(source, Mode::Exec, vm).map(drop)
    }

    pub fn compile(&self, source: Source, mode: Mode, vm: &VirtualMachine) -> PyResult<PyRef<PyCode>> {
        let source = Rc::new(source);
        self.sources.borrow_mut().insert(source.name().to_owned(), source.clone());
        let text = source.text().replace("\r\n", "\n").replace('\r', "\n");
        crate::nesting::compile(&text, mode, source.name(), vm)
    }

    /// Calls a handler. If it raises, that is reported and the game goes on. One that has been stopped is passed over.
    pub fn call(
        &self,
        cx: &mut Context,
        handler: &PyObject,
        arguments: impl FnOnce(&VirtualMachine) -> PyResult<Vec<PyObjectRef>>,
    ) {
        let outcome = self.enter(cx, |vm| {
            if self.is_stopped(handler, vm) {
                return Ok(Ok(()));
            }
            match arguments(vm).and_then(|arguments| handlers::call(handler, arguments, vm)) {
                // It was never entered, as when it takes the wrong number of arguments.
                Err(exception) if exception.__traceback__().is_none() => {
                    Ok(Err(traceback::describe_at(self, &exception, Some(handler), vm)))
                }
                outcome => outcome.map(Ok),
            }
        });
        self.note_if_stopped(handler);
        if let Err(error) = outcome.flatten() {
            self.report(cx, &error);
        }
    }

    pub fn is_stopped(&self, handler: &PyObject, vm: &VirtualMachine) -> bool {
        let stopped = self.stopped.borrow().clone();
        stopped.iter().any(|stopped| vm.identical_or_equal(stopped, handler).unwrap_or(false))
    }

    /// Remembers the handler that has just been called, if the guard had to stop it.
    pub fn note_if_stopped(&self, handler: &PyObject) {
        if self.was_stopped.get() {
            self.stopped.borrow_mut().push(handler.to_owned());
        }
    }

    /// Tells the author of an error that the game survives. One that recurs is only counted. `sys.exit()` is none.
    pub fn report(&self, cx: &mut Context, error: &Error) {
        for diagnostic in traceback::diagnostics(error) {
            if diagnostic.message().split(':').next() == Some("SystemExit") {
                return cx.exit();
            }
            if self.captured.borrow().is_some() {
                let (file, line, message) = (diagnostic.file(), diagnostic.line(), diagnostic.message());
                self.keep(&format!("{file}:{line}: {message}\n"));
            }
            let is_error = diagnostic.severity() == footlight::Severity::Error;
            if !is_error || self.options.borrow().error_log.add(&diagnostic) {
                Reflection::of(cx).report(diagnostic);
            }
        }
    }

    /// Takes what a script has printed.
    pub fn write(&self, text: &str) {
        self.keep(text);
        let mut waiting = self.unfinished_line.borrow_mut();
        waiting.push_str(text);
        let end = if waiting.len() > MAX_OUTPUT { waiting.len() } else { waiting.rfind('\n').map_or(0, |at| at + 1) };
        if end > 0 {
            (self.options.borrow_mut().output)(waiting.drain(..end).as_str());
        }
    }

    fn keep(&self, text: &str) {
        if let Some(kept) = &mut *self.captured.borrow_mut() {
            kept.push_str(text);
            if kept.len() > 2 * MAX_OUTPUT {
                kept.drain(..kept.floor_char_boundary(kept.len() - MAX_OUTPUT));
            }
        }
    }

    /// What has been printed or reported since the last call. Nothing is kept before the first.
    pub fn take_output(&self) -> String {
        self.captured.replace(Some(String::new())).unwrap_or_default()
    }
}

impl Drop for Runtime {
    /// Breaks the interpreter's cycles, so that a game which is reloaded again and again does not grow.
    fn drop(&mut self) {
        let options = self.options.get_mut();
        if !self.unfinished_line.get_mut().is_empty() {
            (options.output)(self.unfinished_line.get_mut());
        }
        let (limit, held) = (
            options.time_limit,
            (
                std::mem::take(&mut self.wrappers),
                std::mem::take(&mut self.mirrors),
                std::mem::take(&mut self.markup),
                std::mem::take(&mut self.watches),
                self.hooks.take(),
                self.events.take(),
                self.stopped.take(),
                self.ran.take(),
            ),
        );
        _ = catch_unwind(AssertUnwindSafe(|| {
            self.interpreter.enter(|vm| {
                self.guard.watch(limit, || {
                    drop(held);
                    vm.state.finalizing.store(true, std::sync::atomic::Ordering::Release);
                    vm.state.gc.unfreeze();
                    vm.finalize_modules();
                })
            })
        }));
    }
}
