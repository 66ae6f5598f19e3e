//! A row of the property table as a Python descriptor. It holds the row's id, so that no access looks up a name.

use footlight::Value;
use footlight::reflection::{self, Kind};
use rustpython_vm::function::PySetterValue;
use rustpython_vm::types::{GetDescriptor, Representable};
use rustpython_vm::{Py, PyObject, PyObjectRef, PyPayload, PyResult, VirtualMachine, pyclass};

use crate::context::{reflect, with_context};
use crate::python::Python;
use crate::{values, wrappers};

#[pyclass(module = "footlight", name = "DependencyProperty")]
#[derive(Debug, PyPayload)]
pub(crate) struct Member {
    pub row: reflection::Member,
    view: Option<&'static str>,
}

/// How Python sees a kind of property that is more than a value.
pub(crate) fn view_of(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Handler => Some("event"),
        Kind::Children => Some("children"),
        Kind::Child => Some("child"),
        Kind::Resources => Some("resources"),
        Kind::List(_) | Kind::Points | Kind::Numbers => Some("list"),
        _ => None,
    }
}

impl Member {
    pub fn new(row: reflection::Member) -> Self {
        Self { view: view_of(row.kind()), row }
    }

    /// It as a property path.
    pub fn path(&self) -> String {
        format!("({}.{})", self.row.owner(), self.row.name())
    }

    #[inline]
    fn load(&self, target: &PyObject, vm: &VirtualMachine) -> PyResult {
        let object = wrappers::unwrap(target, vm)?;
        let value = reflect(vm, |reflection| reflection.get(object, &self.row))?;
        match (self.row.kind(), value) {
            // A bare number from Python is a time here.
            (Kind::KeyTime, Value::Number(fraction)) => Ok(vm.new_pyobj(format!("{}%", fraction * 100.0))),
            (_, value) => values::to_python(vm, value),
        }
    }

    #[inline]
    fn store(&self, target: &PyObject, value: &PyObject, vm: &VirtualMachine) -> PyResult<()> {
        let (object, value) = (wrappers::unwrap(target, vm)?, values::from_python(vm, value, self.row.kind())?);
        with_context(vm, |cx| cx.set(object, self.row.property(), value))
    }
}

#[pyclass(flags(DISALLOW_INSTANTIATION), with(GetDescriptor, Representable))]
impl Member {
    #[pyslot]
    fn descr_set(zelf: &PyObject, target: PyObjectRef, value: PySetterValue, vm: &VirtualMachine) -> PyResult<()> {
        let member = zelf.try_to_ref::<Self>(vm)?;
        match (value, member.view) {
            (PySetterValue::Delete, _) => Self::clear(member, target, vm),
            (PySetterValue::Assign(value), None) => member.store(&target, &value, vm),
            (PySetterValue::Assign(value), Some(view)) => {
                Python::current(vm)?.hook("assign", vm)?.call((target, zelf.to_owned(), view, value), vm).map(drop)
            }
        }
    }

    /// The plain value, where the descriptor may give a live view of it.
    #[pymethod]
    fn read(zelf: &Py<Self>, target: PyObjectRef, vm: &VirtualMachine) -> PyResult {
        zelf.load(&target, vm)
    }

    #[pymethod]
    fn write(zelf: &Py<Self>, target: PyObjectRef, value: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
        zelf.store(&target, &value, vm)
    }

    #[pymethod]
    fn clear(zelf: &Py<Self>, target: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
        let object = wrappers::unwrap(&target, vm)?;
        with_context(vm, |cx| cx.clear(object, zelf.row.property()))
    }

    #[pygetset]
    fn name(zelf: &Py<Self>) -> String {
        zelf.row.name().to_owned()
    }

    #[pygetset]
    fn view(zelf: &Py<Self>) -> Option<String> {
        zelf.view.map(str::to_owned)
    }

    #[pygetset]
    fn is_attached(zelf: &Py<Self>) -> bool {
        zelf.row.is_attached()
    }
}

impl GetDescriptor for Member {
    fn descr_get(zelf: &PyObject, target: Option<&PyObject>, _: Option<&PyObject>, vm: &VirtualMachine) -> PyResult {
        let Some(target) = target.filter(|target| !vm.is_none(target)) else { return Ok(zelf.to_owned()) };
        let member = zelf.try_to_ref::<Self>(vm)?;
        match member.view {
            None => member.load(target, vm),
            Some(view) => Python::current(vm)?.hook("view", vm)?.call((target.to_owned(), zelf.to_owned(), view), vm),
        }
    }
}

impl Representable for Member {
    fn repr_str(zelf: &Py<Self>, _: &VirtualMachine) -> PyResult<String> {
        Ok(zelf.path())
    }
}
