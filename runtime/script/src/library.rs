//! Python's standard library, as far as it reaches nothing outside the game.
//!
//! The modules are RustPython's. Those written in Python are embedded as text, and compiled when they are first
//! imported. The library's own imports never find a file of the game's.

use rustpython_vm::builtins::{PyModuleDef, PyStrRef};
use rustpython_vm::compiler::Mode;
use rustpython_vm::function::FuncArgs;
use rustpython_vm::scope::Scope;
use rustpython_vm::{Context, PyObjectRef, PyResult, VirtualMachine, import};

use crate::context::with_context;
use crate::imports;

/// How the names of the library's files start in tracebacks.
pub(crate) const FILES: &str = "<library>";
/// A key in the globals of each of the library's modules.
pub(crate) const MARK: &str = "__library__";

struct Embedded {
    name: &'static str,
    is_package: bool,
    text: &'static str,
}

const EMBEDDED: &[Embedded] = include!(concat!(env!("OUT_DIR"), "/library.rs"));
/// Modules that the interpreter has compiled already.
const FROZEN: [&str; 3] = ["_thread", "codecs", "copyreg"];
const NATIVE: [&str; 4] = ["binascii", "itertools", "pyexpat", "unicodedata"];
/// Native modules that only the library may import.
#[rustfmt::skip]
const PRIVATE_NATIVE: [&str; 24] = [
    "_abc", "_ast", "_bisect", "_codecs", "_collections", "_contextvars", "_csv", "_elementtree", "_functools",
    "_heapq", "_io", "_json", "_opcode", "_operator", "_sre", "_string", "_struct", "_tokenize", "_types", "_typing",
    "_warnings", "_weakref", "atexit", "errno",
];
/// What the library imports for work with files, which scripts cannot ask of it. It gets empty modules.
const EMPTY: [&str; 4] = ["importlib", "importlib.machinery", "linecache", "os"];

/// The native modules to start an interpreter with, beyond its own.
pub(crate) fn native_modules(context: &Context) -> Vec<&'static PyModuleDef> {
    let mut all = rustpython_stdlib::stdlib_module_defs(context);
    all.retain(|module| module.name.as_str() == "math" || is_native(module.name.as_str()));
    all
}

fn is_native(name: &str) -> bool {
    NATIVE.contains(&name) || PRIVATE_NATIVE.contains(&name)
}

/// Whether a module that the interpreter has loaded for itself is one of the library's.
pub(crate) fn is_loaded_at_start(name: &str) -> bool {
    is_native(name) || FROZEN.contains(&name)
}

/// Whether a module's name, or that of its outermost package, is one of the library's.
pub(crate) fn has_name(name: &str) -> bool {
    let top = name.split('.').next().unwrap_or(name);
    is_native(top) || FROZEN.contains(&top) || EMPTY.contains(&top) || EMBEDDED.iter().any(|it| it.name == top)
}

/// As [`find`], for a script.
pub(crate) fn find_public(name: &str, vm: &VirtualMachine) -> PyResult<Option<PyObjectRef>> {
    let is_public = has_name(name) && !PRIVATE_NATIVE.contains(&name) && !EMPTY.contains(&name);
    if is_public { find(name, vm) } else { Ok(None) }
}

/// The module of this name, which is loaded if it has not been.
pub(crate) fn find(name: &str, vm: &VirtualMachine) -> PyResult<Option<PyObjectRef>> {
    match name {
        // `datetime` needs the date, where a script's `time.time()` counts from the first frame.
        "time" => return imports::own_module("clock", vm).map(Some),
        "builtins" | "math" | "sys" => return imports::find(name, "", vm),
        _ if !has_name(name) => return Ok(None),
        _ => {}
    }
    let parent = match name.rsplit_once('.') {
        Some((package, part)) => find(package, vm)?.map(|package| (package, part)),
        None => None,
    };
    if let Some(module) = imports::modules(vm)?.get_item_opt(name, vm)? {
        return Ok(Some(module));
    }
    let module = if let Some(embedded) = EMBEDDED.iter().find(|it| it.name == name) {
        load(embedded, vm)?
    } else if is_native(name) {
        import::import_builtin(vm, name)?
    } else if FROZEN.contains(&name) {
        import::import_frozen(vm, name)?
    } else if EMPTY.contains(&name) {
        imports::empty_module(name, "", vm)?.0
    } else {
        return Ok(None);
    };
    if let Some((package, part)) = parent {
        package.set_attr(&vm.ctx.new_str(part), module.clone(), vm)?;
    }
    Ok(Some(module))
}

fn load(&Embedded { name, is_package, text }: &Embedded, vm: &VirtualMachine) -> PyResult {
    let package = if is_package { name } else { name.rsplit_once('.').map_or("", |(package, _)| package) };
    let (module, globals) = imports::empty_module(name, package, vm)?;
    globals.set_item(MARK, vm.new_pyobj(true), vm)?;
    let code = vm.compile(text, Mode::Exec, format!("{FILES}/{name}"));
    let code = code.map_err(|error| error.into_pyexception(vm, Some(text)))?;
    if let Err(exception) = vm.run_code_obj(code, Scope::with_builtins(None, globals, vm)) {
        imports::modules(vm)?.del_item(name, vm)?;
        return Err(exception);
    }
    if name == "xml.etree.ElementTree" {
        module.set_attr("open", vm.new_function("open", open_asset), vm)?;
        vm.call_method(&*imports::own_module("checked_xml", vm)?, "install", (module.clone(),))?;
    }
    Ok(module)
}

/// Finds a codec that the interpreter has not got built in, such as `cp1252` or `us-ascii`.
pub(crate) fn find_codec(name: PyStrRef, vm: &VirtualMachine) -> PyResult {
    vm.call_method(&vm.unwrap_or_none(find("encodings", vm)?), "search_function", (name,))
}

/// `open` for `ElementTree.parse(path)`, which reads an asset.
fn open_asset(arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    let path: PyStrRef = vm.unwrap_or_none(arguments.args.first().cloned()).try_into_value(vm)?;
    let mode: String = vm.unwrap_or_none(arguments.args.get(1).cloned()).try_into_value(vm)?;
    if mode != "rb" {
        return crate::sandbox::refuse_files(arguments, vm);
    }
    let path = path.to_string_lossy();
    let bytes = with_context(vm, |cx| cx.read_asset(&path))?;
    import::import_builtin(vm, "_io")?.get_attr("BytesIO", vm)?.call((vm.ctx.new_bytes(bytes),), vm)
}

/// A native module that is in no table of modules, for one of ours to take functions from.
pub(crate) fn detached_native(name: &str, vm: &VirtualMachine) -> PyResult {
    let definition = vm.state.module_defs.get(name).ok_or_else(|| vm.new_runtime_error(format!("no `{name}`")))?;
    let module = definition.create_module(vm)?;
    definition.exec_module(vm, &module)?;
    Ok(module.into())
}
