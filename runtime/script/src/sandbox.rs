//! Takes away what could reach outside the game.
//!
//! The interpreter is built without files, processes or sockets. What is left of them is here removed: hooks that
//! print source lines from disk, the command line, and the loader of further built-in modules.

use rustpython_vm::builtins::{PyDictRef, PyStr, PyTypeRef};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::{AsObject, PyObjectRef, PyResult, VirtualMachine};

use crate::python::Python;
use crate::{imports, library, limits};

/// Each level takes a few kibibytes of a stack that is one mebibyte in a browser and on Windows.
const RECURSION_LIMIT: usize = 200;

#[rustfmt::skip]
const KEPT_IN_SYS: [&str; 27] = [
    "__doc__", "__name__", "__spec__", "_getframe", "_getframemodulename", "_clear_type_descriptors", "audit",
    "byteorder", "exc_info", "exception", "exit", "flags", "float_info", "float_repr_style", "get_int_max_str_digits",
    "getdefaultencoding", "getrecursionlimit", "hash_info", "implementation", "int_info", "intern", "maxsize",
    "maxunicode", "modules", "version", "version_info", "warnoptions",
];

pub(crate) fn install(vm: &VirtualMachine) -> PyResult<()> {
    vm.recursion_limit.set(RECURSION_LIMIT);
    limits::install(vm)?;
    // The interpreter panics when it is asked for the name of one of its inner types, unless the name is interned.
    let classes = vm.call_method(vm.ctx.types.object_type.as_object(), "__subclasses__", ())?;
    for class in classes.try_into_value::<Vec<PyTypeRef>>(vm)? {
        vm.ctx.intern_str(&*class.name());
    }

    let modules = imports::modules(vm)?;
    modules.get_item("_imp", vm)?.dict().iter().for_each(|functions| functions.clear());
    retain(&modules, |name| matches!(name, "sys" | "builtins") || library::is_loaded_at_start(name), vm)?;
    let sys = vm.sys_module.dict();
    retain(&sys, |name| KEPT_IN_SYS.contains(&name), vm)?;
    sys.set_item("platform", vm.new_pyobj("footlight"), vm)?;
    sys.set_item("unraisablehook", vm.new_function("unraisablehook", report_unraisable).into(), vm)?;

    vm.state.codec_registry.register(vm.new_function("find_codec", library::find_codec).into(), vm)?;

    let builtins = vm.builtins.dict();
    builtins.set_item("__import__", vm.new_function("__import__", imports::import).into(), vm)?;
    for name in ["open", "input", "breakpoint"] {
        builtins.set_item(name, vm.new_function(name, refuse_files).into(), vm)?;
    }
    Ok(())
}

pub(crate) fn refuse_files(_: FuncArgs, vm: &VirtualMachine) -> PyResult {
    let why = "scripts have no files or terminal: `Game.ReadText` reads an asset, and `Settings` keeps saves";
    Err(vm.invoke_exception(vm.ctx.exceptions.permission_error, vec![vm.new_pyobj(why)])?)
}

fn retain(entries: &PyDictRef, keeps: impl Fn(&str) -> bool, vm: &VirtualMachine) -> PyResult<()> {
    let is_kept = |key: &PyObjectRef| key.downcast_ref::<PyStr>().is_some_and(|key| keeps(&key.to_string_lossy()));
    entries.keys_vec().iter().filter(|key| !is_kept(key)).try_for_each(|key| entries.del_item(&**key, vm))
}

/// Reports an exception that has no caller to go to, such as one in `__del__`.
fn report_unraisable(details: PyObjectRef, vm: &VirtualMachine) {
    if let Ok(python) = Python::current(vm)
        && let Ok(exception) = details.get_attr("exc_value", vm).and_then(|value| value.try_into_value(vm))
    {
        let error = crate::traceback::describe(&python, &exception, vm);
        _ = crate::context::with_context(vm, |cx| {
            python.report(cx, &error);
            Ok(())
        });
    }
}
