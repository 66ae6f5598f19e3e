//! `import`, which finds Footlight's own modules, the game's files and the library, and nothing else.

use footlight::reflection::Source;
use rustpython_vm::builtins::{PyBaseExceptionRef, PyDictRef, PyStrRef};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::{PyObjectRef, PyResult, VirtualMachine};

use crate::context::with_context;
use crate::python::Python;
use crate::{library, own_modules};

/// The standard modules that a file of the game's cannot hide. It does hide the rest of the library.
const RESERVED: [&str; 9] =
    ["__future__", "codecs", "collections.abc", "copyreg", "itertools", "math", "random", "time", "typing"];

/// The key, in a module's globals, of the folder of assets that its imports look in first.
pub(crate) const FOLDER: &str = "__folder__";

pub(crate) fn modules(vm: &VirtualMachine) -> PyResult<PyDictRef> {
    vm.sys_module.get_attr("modules", vm)?.try_into_value(vm)
}

/// `__import__(name, globals, locals, fromlist, level)`
pub(crate) fn import(arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    let argument =
        |at: usize, name: &str| arguments.args.get(at).or(arguments.kwargs.get(name)).filter(|it| !vm.is_none(it));
    let name: String =
        argument(0, "name").ok_or_else(|| vm.new_type_error("__import__ needs a name"))?.try_to_value(vm)?;
    let global = |key: &str| argument(1, "globals")?.get_item(key, vm).ok()?.try_to_value::<String>(vm).ok();
    let wanted: Vec<String> = argument(3, "fromlist").map_or(Ok(Vec::new()), |names| names.try_to_value(vm))?;
    let level: usize = argument(4, "level").map_or(Ok(0), |level| level.try_to_value(vm))?;
    let folder = global(FOLDER).unwrap_or_default();

    let package = global("__package__").unwrap_or_default();
    let mut parts: Vec<&str> = package.split('.').filter(|part| level > 0 && !part.is_empty()).collect();
    parts.truncate((parts.len() + 1).saturating_sub(level));
    parts.extend(name.split('.').filter(|part| !part.is_empty()));
    let is_library = argument(1, "globals").is_some_and(|globals| globals.get_item(library::MARK, vm).is_ok());
    let find = |name: &str| if is_library { library::find(name, vm) } else { find(name, &folder, vm) };
    let name = parts.join(".");
    if find(&name)?.is_none() {
        // A folder with no `__init__.py` is known only by the files in it.
        wanted.iter().try_for_each(|part| find(&format!("{name}.{part}")).map(drop))?;
    }
    let module = find(&name)?.ok_or_else(|| not_found(&name, vm))?;
    for part in &wanted {
        if part != "*" && vm.get_attribute_opt(&module, &vm.ctx.new_str(&**part))?.is_none() {
            find(&format!("{name}.{part}"))?;
        }
    }
    match parts[..] {
        [top, _, ..] if wanted.is_empty() => find(top)?.ok_or_else(|| not_found(top, vm)),
        _ => Ok(module),
    }
}

/// The module of this name, which is loaded if it has not been.
pub(crate) fn find(name: &str, folder: &str, vm: &VirtualMachine) -> PyResult<Option<PyObjectRef>> {
    let (modules, key) = (modules(vm)?, key_of(name));
    if let Some(module) = modules.get_item_opt(&*key, vm)? {
        return Ok(Some(module));
    }
    let module = match name {
        "random" | "time" => Some(own_module(name, vm)?),
        "math" => Some(crate::math::module(vm)?),
        "_footlight" => Some(new_module(name, name, "", vm)?.0),
        "_footlight.host" => Some(crate::host::module(vm)?),
        // IronPython's imports of Silverlight's types.
        _ if name == "System" || name.split('.').take(2).eq(["System", "Windows"]) => {
            let ((module, globals), api) = (new_module(name, name, "", vm)?, modules.get_item("footlight", vm)?);
            for name in api.get_attr("__all__", vm)?.try_into_value::<Vec<PyStrRef>>(vm)? {
                globals.set_item(&*name, api.get_attr(&name, vm)?, vm)?;
            }
            Some(module)
        }
        _ => match name.strip_prefix("_footlight.") {
            Some(part) => own_modules::load(part, vm)?,
            None if RESERVED.contains(&name) => library::find_public(name, vm)?,
            None => match load_file(name, folder, vm)? {
                Some(module) => Some(module),
                None => library::find_public(name, vm)?,
            },
        },
    };
    let Some(module) = module else { return Ok(None) };
    modules.set_item(&*key, module.clone(), vm)?;
    if let Some((package, part)) = name.rsplit_once('.') {
        package_named(package, folder, vm)?.set_attr(&vm.ctx.new_str(part), module.clone(), vm)?;
    }
    Ok(Some(module))
}

/// A module of Footlight's own Python.
pub(crate) fn own_module(part: &str, vm: &VirtualMachine) -> PyResult {
    let name = format!("_footlight.{part}");
    find(&name, "", vm)?.ok_or_else(|| not_found(&name, vm))
}

/// The package that a module has been found in.
fn package_named(name: &str, folder: &str, vm: &VirtualMachine) -> PyResult {
    if let Some(package) = find(name, folder, vm)? {
        return Ok(package);
    }
    let (package, _) = new_module(name, name, folder, vm)?;
    if let Some((outer, part)) = name.rsplit_once('.') {
        package_named(outer, folder, vm)?.set_attr(&vm.ctx.new_str(part), package.clone(), vm)?;
    }
    Ok(package)
}

/// The key in `sys.modules` of what a script gets when it imports a name. The library keeps its own names, so that a
/// game's `string.py` does not take the place of the one that the library needs.
pub(crate) fn key_of(name: &str) -> String {
    if library::has_name(name) { format!("game:{name}") } else { name.to_owned() }
}

/// An empty module for a script, which `import` finds from now on, and its globals.
pub(crate) fn new_module(
    name: &str,
    package: &str,
    folder: &str,
    vm: &VirtualMachine,
) -> PyResult<(PyObjectRef, PyDictRef)> {
    let (module, globals) = empty_module(&key_of(name), package, vm)?;
    globals.set_item(FOLDER, vm.new_pyobj(folder), vm)?;
    Ok((module, globals))
}

/// An empty module that is in `sys.modules` under exactly this name, and its globals.
pub(crate) fn empty_module(name: &str, package: &str, vm: &VirtualMachine) -> PyResult<(PyObjectRef, PyDictRef)> {
    let globals = vm.ctx.new_dict();
    let module: PyObjectRef = vm.new_module(name, globals.clone(), None).into();
    globals.set_item("__package__", vm.new_pyobj(package), vm)?;
    modules(vm)?.set_item(name, module.clone(), vm)?;
    Ok((module, globals))
}

/// Looks beside the importing file, then beside the markup. A folder is a package, with or without `__init__.py`.
fn load_file(name: &str, folder: &str, vm: &VirtualMachine) -> PyResult<Option<PyObjectRef>> {
    let (python, stem) = (Python::current(vm)?, name.replace('.', "/"));
    let parent = name.rsplit_once('.').map_or("", |(parent, _)| parent);
    for folder in [folder, ""] {
        for (file, package) in [(format!("{stem}.py"), parent), (format!("{stem}/__init__.py"), name)] {
            let path = join(folder, &file);
            if let Some(source) = with_context(vm, |cx| Ok(python.read(cx, &path).ok()))? {
                if !parent.is_empty() {
                    // Its `__init__.py` runs first, and may import this.
                    package_named(parent, folder, vm)?;
                    if let Some(module) = modules(vm)?.get_item_opt(&*key_of(name), vm)? {
                        return Ok(Some(module));
                    }
                }
                return load(name, package, &path, source, vm).map(Some);
            }
        }
    }
    Ok(None)
}

/// Runs a file of the game's as a module. `path` is where it is among the assets.
fn load(name: &str, package: &str, path: &str, source: Source, vm: &VirtualMachine) -> PyResult {
    let python = Python::current(vm)?;
    let (module, globals) = new_module(name, package, folder_of(path), vm)?;
    python.markup.imported.borrow_mut().push((path.to_owned(), globals.clone()));
    python.run_script(path, &globals, source, vm).inspect_err(|_| {
        python.markup.imported.borrow_mut().retain(|(own, _)| own != path);
        _ = modules(vm).and_then(|modules| modules.del_item(&*key_of(name), vm));
    })?;
    Ok(module)
}

pub(crate) fn join(folder: &str, path: &str) -> String {
    if folder.is_empty() { path.to_owned() } else { format!("{folder}/{path}") }
}

pub(crate) fn folder_of(path: &str) -> &str {
    path.rsplit_once(['/', '\\']).map_or("", |(folder, _)| folder)
}

fn not_found(name: &str, vm: &VirtualMachine) -> PyBaseExceptionRef {
    let lead = if name == "clr" {
        "there is no .NET here, so no `clr`".to_owned()
    } else {
        format!("no module named `{name}`")
    };
    let message = format!(
        "{lead}. Scripts can import their sibling files, footlight, and the parts of Python's library \
         that docs/scripting.md lists. They have no access to other files, processes or the network"
    );
    let (Ok(exception) | Err(exception)) =
        vm.invoke_exception(vm.ctx.exceptions.module_not_found_error, vec![vm.new_pyobj(message)]);
    exception
}

/// Whether a standard module has this name, and no file can hide it.
pub(crate) fn is_reserved(name: &str) -> bool {
    RESERVED.contains(&name)
}
