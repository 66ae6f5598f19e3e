//! A row of the property table as a Python descriptor. It holds the row's id, so that no access looks up a name.

use footlight::Value;
use footlight::reflection::{self, Kind, Reflection};
use rustpython_vm::builtins::{PyType, PyTypeRef};
use rustpython_vm::function::PySetterValue;
use rustpython_vm::types::{GetDescriptor, Representable};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyPayload, PyRef, PyResult, VirtualMachine, pyclass};

use crate::collection::Collection;
use crate::context::{with_context, with_context_as_is};
use crate::declared_property::DeclaredProperty;
use crate::native_class::class_of;
use crate::python::Python;
use crate::{events, pending_lists, values, wrappers};

#[pyclass(module = "footlight", name = "DependencyProperty")]
#[derive(Debug, PyPayload)]
pub(crate) struct Member {
    row: reflection::Member,
}

impl Member {
    pub fn new(row: reflection::Member) -> Self {
        Self { row }
    }

    /// It as a property path.
    pub fn path(&self) -> String {
        format!("({}.{})", self.row.owner(), self.row.name())
    }

    fn collection(&self, target: &PyObject, vm: &VirtualMachine) -> PyResult<Collection> {
        // Reading a TextBlock's inlines makes its plain text the first of them.
        if self.row.name() == "Inlines" {
            let object = wrappers::unwrap(target, vm)?;
            with_context_as_is(vm, |cx| Reflection::of(cx).get(object, &self.row))?;
        }
        Collection::new(target, self.row.property(), self.row.kind(), vm)
    }

    /// The property's value, or a live view of it where it is more than a value.
    #[inline]
    fn get(&self, target: &PyObject, vm: &VirtualMachine) -> PyResult {
        match self.row.kind() {
            Kind::Handler => events::handlers_of(wrappers::handle(target, vm)?, self.row.name(), self.row.event(), vm),
            Kind::Children | Kind::List(_) | Kind::Points | Kind::Numbers => {
                Ok(self.collection(target, vm)?.into_pyobject(vm))
            }
            Kind::Child => Ok(vm.unwrap_or_none(self.collection(target, vm)?.item(0, vm)?)),
            Kind::Resources => Python::current(vm)?.hook("ResourceDictionary", vm)?.call((target.to_owned(),), vm),
            _ => self.load(target, vm),
        }
    }

    #[inline]
    fn set(&self, target: &PyObject, value: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
        match self.row.kind() {
            // `+=` stores back what it has read.
            Kind::Handler if self.get(target, vm)?.is(&value) => Ok(()),
            Kind::Handler => Err(vm.new_type_error("an event takes handlers with += and -=, not with =")),
            Kind::Children | Kind::List(_) | Kind::Points | Kind::Numbers => {
                self.collection(target, vm)?.replace(&value, vm)
            }
            Kind::Child => self.collection(target, vm)?.replace_children(Vec::from_iter(vm.option_if_none(value)), vm),
            Kind::Resources => Err(vm.new_type_error("Resources is changed by adding and removing, not by setting")),
            _ => self.store(target, &value, vm),
        }
    }

    #[inline]
    fn load(&self, target: &PyObject, vm: &VirtualMachine) -> PyResult {
        let object = wrappers::unwrap(target, vm)?;
        let value = with_context_as_is(vm, |cx| {
            pending_lists::write_for(cx, object)?;
            Reflection::of(cx).get(object, &self.row)
        })?;
        match (self.row.kind(), value) {
            // A bare number from Python is a time here.
            (Kind::KeyTime, Value::Number(fraction)) => Ok(vm.new_pyobj(format!("{}%", fraction * 100.0))),
            (_, value) => values::to_python(vm, value),
        }
    }

    #[inline]
    fn store(&self, target: &PyObject, value: &PyObject, vm: &VirtualMachine) -> PyResult<()> {
        let object = wrappers::unwrap(target, vm)?;
        let value = values::from_python(vm, value, self.row.kind())?;
        with_context_as_is(vm, |cx| {
            pending_lists::write_for(cx, object)?;
            cx.set(object, self.row.property(), value)
        })
    }

    fn clear(&self, target: &PyObject, vm: &VirtualMachine) -> PyResult<()> {
        let object = wrappers::unwrap(target, vm)?;
        with_context(vm, |cx| cx.clear(object, self.row.property()))
    }
}

#[pyclass(flags(DISALLOW_INSTANTIATION), with(GetDescriptor, Representable))]
impl Member {
    #[pyslot]
    fn descr_set(member: &PyObject, target: PyObjectRef, value: PySetterValue, vm: &VirtualMachine) -> PyResult<()> {
        let member = member.try_to_ref::<Self>(vm)?;
        match value {
            PySetterValue::Assign(value) => member.set(&target, value, vm),
            PySetterValue::Delete => member.clear(&target, vm),
        }
    }
}

impl GetDescriptor for Member {
    fn descr_get(member: &PyObject, target: Option<&PyObject>, _: Option<&PyObject>, vm: &VirtualMachine) -> PyResult {
        match target.filter(|target| !vm.is_none(target)) {
            Some(target) => member.try_to_ref::<Self>(vm)?.get(target, vm),
            None => Ok(member.to_owned()),
        }
    }
}

impl Representable for Member {
    fn repr_str(member: &Py<Self>, _: &VirtualMachine) -> PyResult<String> {
        Ok(member.path())
    }
}

pub(crate) fn class(vm: &VirtualMachine) -> &'static Py<PyType> {
    type Own = PyRef<Member>;
    class_of::<Member>(vm, |class, vm| {
        members! { class, vm;
            static Register(
                kind: PyTypeRef, default: PyObjectRef = vm.ctx.none(), changed: PyObjectRef = vm.ctx.none()
            ) {
                DeclaredProperty::new(kind, default, changed, vm)?
            }
            get name(member: Own) { member.row.name().to_owned() }
            get is_event(member: Own) { member.row.kind() == Kind::Handler }
            get is_attached(member: Own) { member.row.is_attached() }
            // These are an attached property's `GetName` and `SetName`.
            fn read(member: Own, target: PyObjectRef) { member.load(&target, vm)? }
            fn write(member: Own, target: PyObjectRef, value: PyObjectRef) { member.store(&target, &value, vm)? }
        }
    })
}
