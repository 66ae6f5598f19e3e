//! A method that an extension has given a type, as a Python method.

use footlight::reflection::{self, Reflection};
use rustpython_vm::builtins::{PyBoundMethod, PyType};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::types::{Callable, GetDescriptor};
use rustpython_vm::{Py, PyObject, PyObjectRef, PyPayload, PyRef, PyResult, VirtualMachine, pyclass};

use crate::arguments::ObjectArg;
use crate::context::with_context;
use crate::native_class::{Call, class_of};
use crate::values::{from_python, to_python};

#[pyclass(module = "footlight", name = "Method")]
#[derive(Debug, PyPayload)]
pub(crate) struct Method(pub reflection::Method);

#[pyclass(flags(DISALLOW_INSTANTIATION), with(Callable, GetDescriptor))]
impl Method {}

impl Callable for Method {
    type Args = FuncArgs;

    fn call(method: &Py<Self>, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
        let method = &method.payload().0;
        let mut call = Call::new(method.name(), arguments, vm);
        let ObjectArg(object) = call.take("self", None)?;
        let mut values = Vec::new();
        for parameter in method.parameters() {
            let default = parameter.default().map(|default| to_python(vm, default.clone())).transpose()?;
            let argument: PyObjectRef = call.take(parameter.name(), default)?;
            values.push(from_python(vm, &argument, parameter.kind())?);
        }
        call.finish()?;
        to_python(vm, with_context(vm, |cx| Reflection::of(cx).call(object, method, values))?)
    }
}

impl GetDescriptor for Method {
    fn descr_get(method: &PyObject, target: Option<&PyObject>, _: Option<&PyObject>, vm: &VirtualMachine) -> PyResult {
        Ok(match target.filter(|target| !vm.is_none(target)) {
            Some(target) => PyBoundMethod::new(target.to_owned(), method.to_owned()).into_pyobject(vm),
            None => method.to_owned(),
        })
    }
}

pub(crate) fn class(vm: &VirtualMachine) -> &'static Py<PyType> {
    class_of::<Method>(vm, |class, vm| {
        members! { class, vm;
            get __name__(method: PyRef<Method>) { method.payload().0.name().to_owned() }
        }
    })
}
