//! How native functions reach the game's `Context`.

use footlight::reflection::{self, Reflection};
use footlight::{Context, Error, Result};
use rustpython_vm::builtins::PyBaseExceptionRef;
use rustpython_vm::{PyResult, VirtualMachine};

use crate::pending_lists;

/// Uses the current context. An error becomes an exception.
#[inline]
pub(crate) fn with_context<T>(vm: &VirtualMachine, work: impl FnOnce(&mut Context) -> Result<T>) -> PyResult<T> {
    with_context_as_is(vm, |cx| {
        pending_lists::write(cx)?;
        work(cx)
    })
}

/// As [`with_context`], for work that does not depend on the [pending lists](pending_lists).
#[inline]
pub(crate) fn with_context_as_is<T>(vm: &VirtualMachine, work: impl FnOnce(&mut Context) -> Result<T>) -> PyResult<T> {
    match reflection::with_current(work) {
        Some(outcome) => outcome.map_err(|error| exception(vm, &error)),
        None => Err(vm.new_runtime_error("the scene cannot be reached from a converter or a `__del__`")),
    }
}

/// As [`with_context_as_is`], through reflection.
#[inline]
pub(crate) fn reflect<T>(vm: &VirtualMachine, work: impl FnOnce(&mut Reflection<'_>) -> Result<T>) -> PyResult<T> {
    with_context_as_is(vm, |cx| work(&mut Reflection::of(cx)))
}

#[cold]
pub(crate) fn exception(vm: &VirtualMachine, error: &Error) -> PyBaseExceptionRef {
    let class = if error.is_stale() { vm.ctx.exceptions.reference_error } else { vm.ctx.exceptions.value_error };
    vm.new_exception_msg(class.to_owned(), crate::traceback::in_brief(error).into())
}
