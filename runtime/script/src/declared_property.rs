//! A dependency property that a script's class declares, with `DependencyProperty.Register`.
//!
//! Its value is in the scene, so markup, bindings and storyboards set it. The scene does not say when they do: a
//! property with a callback is compared with its last value, before and after each frame's `Rendering`.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use footlight::reflection::{Kind, Reflection};
use footlight::{Context, Object, Property, Value};
use rustpython_vm::builtins::{PyBoundMethod, PyType, PyTypeRef};
use rustpython_vm::function::PySetterValue;
use rustpython_vm::types::GetDescriptor;
use rustpython_vm::{
    AsObject, Py, PyObject, PyObjectRef, PyPayload, PyRef, PyResult, Traverse, VirtualMachine, pyclass,
};

use crate::arguments::ObjectArg;
use crate::context::{reflect, with_context_as_is};
use crate::native_class::class_of;
use crate::python::Python;
use crate::{handlers, values, wrappers};

#[pyclass(module = "footlight", name = "DeclaredProperty", traverse)]
#[derive(Debug, PyPayload)]
pub(crate) struct DeclaredProperty {
    default: PyObjectRef,
    changed: Option<PyObjectRef>,
    /// Its type, if that is an `Enum`. The scene holds the member's name.
    enumeration: Option<PyObjectRef>,
    #[pytraverse(skip)]
    kind: Kind,
    /// That of the class's attribute, once the class has been made.
    #[pytraverse(skip)]
    name: OnceCell<Rc<str>>,
    /// Where the scene keeps it, once an object has it.
    #[pytraverse(skip)]
    property: Cell<Option<Property<Value>>>,
}

/// Each object's properties that have a callback, by their names.
#[derive(Default)]
pub(crate) struct Watches(RefCell<BTreeMap<(Object, Rc<str>), Watch>>);

struct Watch {
    declared: PyRef<DeclaredProperty>,
    property: Property<Value>,
    last: Value,
}

impl DeclaredProperty {
    pub fn new(class: PyTypeRef, default: PyObjectRef, changed: PyObjectRef, vm: &VirtualMachine) -> PyResult<Self> {
        let is_enumeration = class.has_attr(vm.ctx.intern_str("_member_map_"));
        let kind = match &*class.name() {
            _ if is_enumeration => Kind::Text,
            "bool" => Kind::Bool,
            "int" => Kind::Int,
            "float" => Kind::Number,
            "str" => Kind::Text,
            "Brush" => Kind::Brush,
            "Color" => Kind::Color,
            "Matrix" => Kind::Matrix,
            "Point" => Kind::Point,
            "Rect" => Kind::Rect,
            "Size" => Kind::Size,
            "Thickness" => Kind::Thickness,
            "TimeSpan" => Kind::Time,
            _ => Kind::Any,
        };
        let default = match kind {
            _ if !vm.is_none(&default) => default,
            _ if is_enumeration => {
                vm.unwrap_or_none(class.as_object().try_to_value::<Vec<PyObjectRef>>(vm)?.into_iter().next())
            }
            Kind::Any | Kind::Brush => default,
            Kind::Thickness | Kind::Time => vm.new_pyobj(0),
            _ => class.as_object().call((), vm)?,
        };
        let changed = vm.option_if_none(changed);
        if changed.as_ref().is_some_and(|changed| !changed.is_callable()) {
            return Err(vm.new_type_error("`changed` is a function of (self, old, new)"));
        }
        let enumeration = is_enumeration.then(|| class.into());
        Ok(Self { default, changed, enumeration, kind, name: OnceCell::new(), property: Cell::new(None) })
    }

    pub fn name(&self, vm: &VirtualMachine) -> PyResult<&Rc<str>> {
        self.name.get().ok_or_else(|| vm.new_type_error("a property is registered within the body of a class"))
    }

    fn to_scene(&self, value: &PyObject, vm: &VirtualMachine) -> PyResult<Value> {
        let value = match &self.enumeration {
            Some(class) if value.class().is(class) => {
                values::from_python(vm, &*value.get_attr("name", vm)?, self.kind)?
            }
            Some(class) => return self.to_scene(&*class.get_item(value, vm)?, vm),
            None => values::from_python(vm, value, self.kind)?,
        };
        let name = self.name(vm)?;
        Reflection::convert(value, self.kind)
            .map_err(|error| vm.new_value_error(format!("cannot set `{name}`: {error}")))
    }

    fn to_script(&self, value: Value, vm: &VirtualMachine) -> PyResult {
        let value = values::to_python(vm, self.converted(value))?;
        self.enumeration.as_ref().map_or_else(|| Ok(value.clone()), |class| class.get_item(&*value, vm))
    }

    /// What a binding or a storyboard has written, as the declared type if it can be.
    fn converted(&self, value: Value) -> Value {
        let value = match (self.kind, value) {
            (Kind::Int, Value::Number(number)) => Value::Number(number.round()),
            (_, value) => value,
        };
        Reflection::convert(value.clone(), self.kind).unwrap_or(value)
    }

    /// Gives an object the property, and watches it if it has a callback.
    fn declare(declared: &Py<Self>, object: Object, vm: &VirtualMachine) -> PyResult<Property<Value>> {
        let (name, default) = (declared.name(vm)?, declared.to_scene(&declared.default, vm)?);
        let property = reflect(vm, |it| it.declare_property(object, name, declared.kind, default.clone()))?;
        declared.property.set(Some(property));
        if declared.changed.is_some() {
            let watch = Watch { declared: declared.to_owned(), property, last: default };
            Python::current(vm)?.watches.0.borrow_mut().entry((object, name.clone())).or_insert(watch);
        }
        Ok(property)
    }

    fn property(declared: &Py<Self>, object: Object, vm: &VirtualMachine) -> PyResult<Property<Value>> {
        declared.property.get().map_or_else(|| Self::declare(declared, object, vm), Ok)
    }

    fn get(declared: &Py<Self>, object: Object, vm: &VirtualMachine) -> PyResult {
        let property = Self::property(declared, object, vm)?;
        match with_context_as_is(vm, |cx| cx.get(object, property))? {
            // Its binding has found nothing, or it has been cleared.
            Value::Null if !matches!(declared.kind, Kind::Any | Kind::Brush) => {
                declared.to_script(declared.to_scene(&declared.default, vm)?, vm)
            }
            value => declared.to_script(value, vm),
        }
    }

    fn set(declared: &Py<Self>, object: Object, value: &PyObject, vm: &VirtualMachine) -> PyResult<()> {
        let (property, value) = (Self::property(declared, object, vm)?, declared.to_scene(value, vm)?);
        with_context_as_is(vm, |cx| cx.set(object, property, value))?;
        Self::call_back(declared, object, vm)
    }

    /// Calls the callback, if the value is not the one that it was last told of.
    fn call_back(declared: &Py<Self>, object: Object, vm: &VirtualMachine) -> PyResult<()> {
        let Some(changed) = &declared.changed else { return Ok(()) };
        let (python, key) = (Python::current(vm)?, (object, declared.name(vm)?.clone()));
        let change = with_context_as_is(vm, |cx| {
            Ok(python.watches.0.borrow_mut().get_mut(&key).and_then(|watch| {
                let new = watch.new_value(object, cx)?;
                Some((std::mem::replace(&mut watch.last, new.clone()), new))
            }))
        })?;
        let Some((old, new)) = change else { return Ok(()) };
        let method = PyBoundMethod::new(wrappers::wrap(vm, object)?, changed.clone()).into_pyobject(vm);
        handlers::call(&method, vec![declared.to_script(old, vm)?, declared.to_script(new, vm)?], vm)
    }
}

impl Watch {
    fn new_value(&self, object: Object, cx: &Context) -> Option<Value> {
        let value = cx.get(object, self.property).ok().filter(|value| *value != self.last)?;
        let value = self.declared.converted(value);
        let is_nan = |value: &Value| matches!(value, Value::Number(number) if number.is_nan());
        let is_unset = value == Value::Null && !matches!(self.declared.kind, Kind::Any | Kind::Brush);
        let is_same = value == self.last || is_nan(&value) && is_nan(&self.last);
        (!is_same && !is_unset).then_some(value)
    }
}

impl Watches {
    /// Calls back for each property that markup, a binding or a storyboard has changed.
    pub fn poll(&self, python: &Python, cx: &mut Context) {
        let mut changed = Vec::new();
        self.0.borrow_mut().retain(|&(object, _), watch| {
            if watch.new_value(object, cx).is_some() {
                changed.push((object, watch.declared.clone()));
            }
            cx.exists(object)
        });
        for (object, declared) in changed {
            let outcome = python.enter(cx, |vm| {
                if declared.changed.as_ref().is_some_and(|changed| python.is_stopped(changed, vm)) {
                    return Ok(());
                }
                DeclaredProperty::call_back(&declared, object, vm)
            });
            if let Some(changed) = &declared.changed {
                python.note_if_stopped(changed);
            }
            outcome.unwrap_or_else(|error| python.report(cx, &error));
        }
    }
}

#[pyclass(flags(DISALLOW_INSTANTIATION), with(GetDescriptor))]
impl DeclaredProperty {
    #[pyslot]
    fn descr_set(declared: &PyObject, target: PyObjectRef, value: PySetterValue, vm: &VirtualMachine) -> PyResult<()> {
        let (declared, object) = (declared.try_to_ref::<Self>(vm)?, wrappers::unwrap(&target, vm)?);
        match value {
            PySetterValue::Assign(value) => Self::set(declared, object, &value, vm),
            PySetterValue::Delete => Self::set(declared, object, &declared.default, vm),
        }
    }
}

impl GetDescriptor for DeclaredProperty {
    fn descr_get(
        declared: &PyObject,
        target: Option<&PyObject>,
        _: Option<&PyObject>,
        vm: &VirtualMachine,
    ) -> PyResult {
        match target.filter(|target| !vm.is_none(target)) {
            Some(target) => Self::get(declared.try_to_ref::<Self>(vm)?, wrappers::unwrap(target, vm)?, vm),
            None => Ok(declared.to_owned()),
        }
    }
}

pub(crate) fn class(vm: &VirtualMachine) -> &'static Py<PyType> {
    type Own = PyRef<DeclaredProperty>;
    class_of::<DeclaredProperty>(vm, |class, vm| {
        members! { class, vm;
            fn __set_name__(declared: Own, owner: PyObjectRef, name: String) {
                _ = declared.name.set(name.as_str().into());
                reflect(vm, |reflection| {
                    reflection.note_declared(&name);
                    Ok(())
                })?;
                owner.set_attr(&vm.ctx.new_str(format!("{name}Property")), declared, vm)?
            }
            fn declare(declared: Own, object: ObjectArg) {
                DeclaredProperty::declare(&declared, object.0, vm).map(drop)?
            }
        }
    })
}
