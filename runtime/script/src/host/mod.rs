//! `_footlight.host`: the native functions that the Python half of the API is written over.

/// Adds functions that use the current context. Each body gives a `footlight::Result`.
///
/// `value` marks one whose result is a property's value, which is converted after the context is given back.
macro_rules! define {
    ($globals:ident, $vm:ident;) => {};
    ($globals:ident, $vm:ident; value $name:ident($cx:ident $(, $argument:ident: $type:ty)*) $body:block $($rest:tt)*) => {
        let function = |$($argument: $type,)* vm: &VirtualMachine| {
            crate::arguments::Returned(with_context(vm, |$cx| {
                let outcome: footlight::Result<_> = $body;
                outcome.map(footlight::Value::from)
            }))
        };
        $globals.set_item(stringify!($name), $vm.new_function(stringify!($name), function).into(), $vm)?;
        define!($globals, $vm; $($rest)*);
    };
    ($globals:ident, $vm:ident; fn $name:ident($cx:ident $(, $argument:ident: $type:ty)*) $body:block $($rest:tt)*) => {
        let function = |$($argument: $type,)* vm: &VirtualMachine| with_context(vm, |$cx| $body);
        $globals.set_item(stringify!($name), $vm.new_function(stringify!($name), function).into(), $vm)?;
        define!($globals, $vm; $($rest)*);
    };
}

/// The body of a function that makes one call, which cannot fail.
macro_rules! done {
    ($call:expr) => {{
        $call;
        Ok(())
    }};
}

mod data;
mod devices;
mod kit;
mod levels;
mod physics;
mod screens;
mod services;
mod sprite_batch;
mod time;
mod tree;
mod xml;

use rustpython_vm::{PyResult, VirtualMachine};

use crate::arguments::Native;
use crate::python::Python;
use crate::{
    code_behind, collection, declared_property, handlers, library, member, method, native_class, values, wrappers,
};

pub(crate) fn module(vm: &VirtualMachine) -> PyResult {
    let (module, globals) = crate::imports::new_module("_footlight.host", "_footlight", "", vm)?;
    let native = native_class::class_of::<Native>(vm, |_, _| {});
    for class in [
        wrappers::class(vm),
        member::class(vm),
        method::class(vm),
        collection::class(vm),
        handlers::class(vm),
        declared_property::class(vm),
        native,
    ] {
        globals.set_item(&*class.name(), class.to_owned().into(), vm)?;
    }
    values::define(&globals, vm)?;
    code_behind::define(&globals, vm)?;
    let native_time = |vm: &VirtualMachine| library::detached_native("time", vm);
    globals.set_item("native_time", vm.new_function("native_time", native_time).into(), vm)?;
    let write = |text: rustpython_vm::builtins::PyStrRef, vm: &VirtualMachine| {
        Python::current(vm).map(|python| python.write(&text.to_string_lossy()))
    };
    globals.set_item("write", vm.new_function("write", write).into(), vm)?;
    tree::define(&globals, vm)?;
    data::define(&globals, vm)?;
    time::define(&globals, vm)?;
    devices::define(&globals, vm)?;
    services::define(&globals, vm)?;
    screens::define(&globals, vm)?;
    kit::define(&globals, vm)?;
    physics::define(&globals, vm)?;
    sprite_batch::define(&globals, vm)?;
    levels::define(&globals, vm)?;
    xml::define(&globals, vm)?;
    Ok(module)
}

/// Elements as a property's value.
fn list(elements: impl IntoIterator<Item = footlight::Element>) -> Vec<footlight::Object> {
    elements.into_iter().map(Into::into).collect()
}
