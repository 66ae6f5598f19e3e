//! Lends the game's `Context` to the interpreter for the length of a call.
//!
//! A `Context` is one pointer. It is swapped into a slot of the thread's, where native functions find it,
//! and a vacant one stands in its place meanwhile.

use std::cell::{Cell, RefCell};

use footlight::{Context, Error, Result};
use rustpython_vm::builtins::PyBaseExceptionRef;
use rustpython_vm::{PyResult, VirtualMachine};

thread_local! {
    static LENT: Cell<Option<Context>> = const { Cell::new(None) };
    static VACANT: RefCell<Vec<Context>> = const { RefCell::new(Vec::new()) };
}

/// Runs `work` while [`with_context`] reaches `cx`.
pub(crate) fn lend<T>(cx: &mut Context, work: impl FnOnce() -> T) -> Result<T> {
    struct Loan<'a> {
        home: &'a mut Context,
        outer: Option<Context>,
    }
    impl Drop for Loan<'_> {
        fn drop(&mut self) {
            if let Some(lent) = LENT.replace(self.outer.take()) {
                let vacant = std::mem::replace(self.home, lent);
                VACANT.with_borrow_mut(|spare| spare.push(vacant));
            }
        }
    }
    let vacant = VACANT.with_borrow_mut(Vec::pop).map_or_else(Context::vacant, Ok)?;
    let outer = LENT.replace(Some(std::mem::replace(cx, vacant)));
    let _loan = Loan { home: cx, outer };
    Ok(work())
}

/// Uses the lent context. An error becomes an exception.
#[inline]
pub(crate) fn with_context<T>(vm: &VirtualMachine, work: impl FnOnce(&mut Context) -> Result<T>) -> PyResult<T> {
    struct Taken(Option<Context>);
    impl Drop for Taken {
        #[inline]
        fn drop(&mut self) {
            LENT.set(self.0.take());
        }
    }
    let outcome = Taken(LENT.take()).0.as_mut().map(work);
    match outcome {
        Some(outcome) => outcome.map_err(|error| exception(vm, &error)),
        None => Err(vm.new_runtime_error("the scene cannot be reached from a converter or a `__del__`")),
    }
}

#[cold]
pub(crate) fn exception(vm: &VirtualMachine, error: &Error) -> PyBaseExceptionRef {
    let class = if error.is_stale() { vm.ctx.exceptions.reference_error } else { vm.ctx.exceptions.value_error };
    vm.new_exception_msg(class.to_owned(), crate::traceback::in_brief(error).into())
}
