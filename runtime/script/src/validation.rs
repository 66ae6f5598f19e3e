//! Python's side of validation: rules, setters that raise, and `IDataErrorInfo`.

use std::collections::BTreeMap;

use footlight::validation::{self, Objection};
use footlight::{Context, Error, Event, Result, Value};
use rustpython_vm::builtins::PyDict;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

use crate::context::with_context;
use crate::python::Python;
use crate::traceback;
use crate::values::to_python;

/// The message in what a script has given back. `None` and empty text mean that all is well.
fn message_in(result: &PyObject, vm: &VirtualMachine) -> PyResult<Option<String>> {
    if vm.is_none(result) {
        return Ok(None);
    }
    Ok(Some(result.str(vm)?.to_string_lossy().into_owned()).filter(|message| !message.is_empty()))
}

pub(crate) fn add_rule(name: String, function: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    let python = Python::current(vm)?.downgrade();
    // The scene is busy with the binding, so the function has only its arguments.
    let check = move |value: &Value, attributes: &BTreeMap<String, Value>| {
        let python = python().ok_or_else(|| Error::new("the script has ended"))?;
        let outcome = python.enter_alone(|vm| {
            if python.is_stopped(&function, vm) {
                return Ok(None);
            }
            let rule = vm.ctx.new_dict();
            for (name, value) in attributes {
                rule.set_item(name.as_str(), to_python(vm, value.clone())?, vm)?;
            }
            message_in(&*function.call((to_python(vm, value.clone())?, rule), vm)?, vm)
        });
        python.note_if_stopped(&function);
        match outcome {
            Ok(message) => message.map_or(Ok(()), |message| Err(Error::new(message))),
            Err(error) => {
                for diagnostic in error.diagnostics() {
                    python.options.borrow().error_log.add(diagnostic);
                }
                Err(Error::new(traceback::in_brief(&error)))
            }
        }
    };
    with_context(vm, |cx| {
        validation::add_rule(cx, &name, check);
        Ok(())
    })
}

/// Gives a source the value that a binding has written to its mirror. Returns whether it has taken that.
///
/// Where the binding validates, an exception or what `source[name]` says becomes its error.
pub(crate) fn give_edit(
    python: &Python,
    cx: &mut Context,
    event: &Event,
    source: &PyObject,
    (name, value): (&str, Value),
) -> Result<bool> {
    let catches = validation::can_object(cx, event, Objection::Exception);
    let asks = validation::can_object(cx, event, Objection::DataError);
    let objection = python.enter(cx, |vm| {
        let value = to_python(vm, value)?;
        if source.downcastable::<PyDict>() {
            return source.set_item(name, value, vm).map(|()| None);
        }
        match source.set_attr(&vm.ctx.new_str(name), value, vm) {
            Err(raised) if catches && raised.fast_isinstance(vm.ctx.exceptions.exception_type) => {
                let message = message_in(raised.as_object(), vm)?.unwrap_or_else(|| raised.class().name().to_string());
                Ok(Some((Objection::Exception, message)))
            }
            Ok(()) if asks && source.class().has_attr(vm.ctx.intern_str("__getitem__")) => {
                Ok(message_in(&*source.get_item(name, vm)?, vm)?.map(|message| (Objection::DataError, message)))
            }
            outcome => outcome.map(|()| None),
        }
    })?;
    let Some((objection, message)) = objection else { return Ok(true) };
    validation::object(cx, event, objection, &message);
    Ok(objection == Objection::DataError)
}
