//! The native half of code-behind classes. `_footlight/code_behind.py` gives instances their classes.

use std::cell::Cell;

use footlight::reflection::Reflection;
use footlight::{Context, Object};
use rustpython_vm::builtins::{PyDictRef, PyTypeRef};
use rustpython_vm::{AsObject, PyObjectRef, PyRef, PyResult, VirtualMachine};

use crate::arguments::{Native, ObjectArg};
use crate::context::{reflect, with_context_as_is};
use crate::python::Python;
use crate::{imports, wrappers};

#[derive(Default)]
pub(crate) struct CodeBehind {
    /// Whether the Python half has been loaded. A game with no `x:Class` and no subclass never needs it.
    is_in_use: Cell<bool>,
    /// Whether instances wait for a script to define their classes.
    has_waiting: Cell<bool>,
}

fn module(vm: &VirtualMachine) -> PyResult {
    imports::own_module("code_behind", vm)
}

/// Calls a function of the Python half, if that is in use. An exception is reported.
pub(crate) fn call(python: &Python, cx: &mut Context, function: &'static str) {
    if python.code_behind.is_in_use.get()
        && let Err(error) = python.enter(cx, |vm| vm.call_method(&*module(vm)?, function, ()).map(drop))
    {
        python.report(cx, &error);
    }
}

/// Gives their classes to the instances that have been built. A script does not see one before that.
#[inline]
pub(crate) fn initialize_new(vm: &VirtualMachine) -> PyResult<()> {
    if reflect(vm, |reflection| Ok(reflection.has_new_instances()))? {
        vm.call_method(&*module(vm)?, "initialize", (take_new_instances(vm)?,))?;
    }
    Ok(())
}

/// Once every script has run: an instance that still has no class stays as it is.
pub(crate) fn catch_up(python: &Python, cx: &mut Context) {
    if !Reflection::of(cx).has_new_instances() {
        // This has the scene go on noting them.
        Reflection::of(cx).take_new_instances();
    } else if let Err(error) = python.enter(cx, initialize_new) {
        python.report(cx, &error);
    }
    if python.code_behind.has_waiting.take() {
        call(python, cx, "stop_waiting");
    }
}

/// The wrappers of the new instances, after the scripts that their markup names have run.
fn take_new_instances(vm: &VirtualMachine) -> PyResult<Vec<PyObjectRef>> {
    let python = Python::current(vm)?;
    python.code_behind.has_waiting.set(true);
    let instances = with_context_as_is(vm, |cx| {
        let mut reflection = Reflection::of(cx);
        let (instances, mentions) = (reflection.take_new_instances(), reflection.take_mentions());
        python.run_scripts(cx, mentions).map(|()| instances)
    })?;
    instances.into_iter().map(|instance| wrappers::wrap(vm, instance)).collect()
}

/// Makes the object for a call of a script's subclass.
pub(crate) fn construct(class: PyTypeRef, vm: &VirtualMachine) -> PyResult {
    vm.call_method(&*module(vm)?, "construct", (class,))
}

/// A method of the nearest of some objects whose class is, or extends, the code-behind class of this name.
pub(crate) fn method(
    python: &Python,
    holders: &[Object],
    class: &str,
    name: &str,
    vm: &VirtualMachine,
) -> PyResult<Option<PyObjectRef>> {
    let is_the_class = |it: &PyTypeRef| &*it.name() == class && it.attributes.contains(vm.ctx.intern_str("_markup"));
    let mut known = holders.iter().filter_map(|holder| python.wrappers.by_object.borrow().get(holder).cloned());
    let Some(instance) = known.find(|wrapper| wrapper.class().mro_collect().iter().any(is_the_class)) else {
        return Ok(None);
    };
    Ok(vm.get_attribute_opt(instance.as_object(), &vm.ctx.new_str(name))?.filter(|found| found.is_callable()))
}

/// The methods of the code-behind class of this name. There are none if no script has defined it.
pub(crate) fn method_names(class: &str, vm: &VirtualMachine) -> PyResult<Vec<String>> {
    vm.call_method(&*module(vm)?, "method_names", (class,))?.try_into_value(vm)
}

/// Adds the native functions that the Python half uses.
pub(crate) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    let use_code_behind =
        |vm: &VirtualMachine| Python::current(vm).map(|python| python.code_behind.is_in_use.set(true));
    let type_of_class = |name: String, vm: &VirtualMachine| {
        let python = Python::current(vm)?;
        let id = reflect(vm, |reflection| reflection.type_of_class(&name))?;
        id.map(|id| wrappers::class_of(&python, id, vm)).transpose()
    };
    let class_name_of = |object: ObjectArg, vm: &VirtualMachine| {
        reflect(vm, |reflection| Ok(reflection.class_name_of(object.0).map(str::to_owned)))
    };
    let build = |template: PyRef<Native>, vm: &VirtualMachine| {
        let object = with_context_as_is(vm, |cx| cx.instantiate(template.get()?))?;
        let others = take_new_instances(vm)?;
        PyResult::Ok((wrappers::wrap_detached(vm, object)?, others))
    };
    // An exception in it is reported at its place, and does not reach the caller.
    let call_and_report = |function: PyObjectRef, vm: &VirtualMachine| {
        let python = Python::current(vm)?;
        with_context_as_is(vm, |cx| {
            python.call(cx, &function, |_| Ok(Vec::new()));
            Ok(())
        })
    };
    let all_wrappers = |vm: &VirtualMachine| {
        let python = Python::current(vm)?;
        PyResult::Ok(
            python.wrappers.by_object.borrow().values().map(|it| it.clone().into()).collect::<Vec<PyObjectRef>>(),
        )
    };
    let names_in = |scope: ObjectArg, vm: &VirtualMachine| wrappers::names_in(scope.0, vm);
    macro_rules! add {
        ($($function:ident),*) => {$(
            globals.set_item(stringify!($function), vm.new_function(stringify!($function), $function).into(), vm)?;
        )*};
    }
    let create = wrappers::create;
    add!(use_code_behind, type_of_class, class_name_of, build, call_and_report, all_wrappers, names_in, create);
    Ok(())
}
