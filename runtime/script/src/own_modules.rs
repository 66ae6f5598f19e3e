//! The modules of `python/_footlight`, which are compiled with the crate.

use rustpython_vm::builtins::PyCode;
use rustpython_vm::frozen::FrozenCodeObject;
use rustpython_vm::scope::Scope;
use rustpython_vm::{PyObjectRef, PyResult, VirtualMachine, py_compile};

use crate::imports;

struct OwnModule {
    name: &'static str,
    text: &'static str,
    /// A function, since `py_compile!` does not give a constant.
    code: fn() -> FrozenCodeObject<&'static [u8]>,
}

const ALL: &[OwnModule] = include!(concat!(env!("OUT_DIR"), "/own_modules.rs"));

/// The modules whose public names make up `footlight`. The others are loaded when they are needed.
#[rustfmt::skip]
pub(crate) const API: [&str; 13] = [
    "values", "events", "resources", "objects", "data", "devices", "routines", "game", "dotnet", "services", "kit",
    "levels", "screens",
];

/// The source of a module, or nothing if there is no such module.
pub(crate) fn text_of(name: &str) -> &'static str {
    ALL.iter().find(|module| module.name == name).map_or("", |module| module.text)
}

/// Runs the module of this name, as `_footlight.name`.
pub(crate) fn load(name: &str, vm: &VirtualMachine) -> PyResult<Option<PyObjectRef>> {
    let Some(own) = ALL.iter().find(|module| module.name == name) else { return Ok(None) };
    let full_name = format!("_footlight.{name}");
    let (module, globals) = imports::new_module(&full_name, "_footlight", "", vm)?;
    let code = PyCode::new_ref_from_frozen(vm, (own.code)());
    if let Err(exception) = vm.run_code_obj(code, Scope::with_builtins(None, globals, vm)) {
        imports::modules(vm)?.del_item(&*full_name, vm)?;
        return Err(exception);
    }
    Ok(Some(module))
}
