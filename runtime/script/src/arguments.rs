//! The types that native functions take from Python and give back.

use std::any::{Any, type_name};

use footlight::reflection::Kind;
use footlight::{Color, Element, Object, Point, Value};
use rustpython_vm::builtins::PyFloat;
use rustpython_vm::convert::ToPyResult;
use rustpython_vm::{PyObjectRef, PyPayload, PyResult, TryFromObject, VirtualMachine, pyclass};

use crate::context::with_context_as_is;
use crate::{values, wrappers};

/// Any number.
pub(crate) struct NumberArg(pub f64);

impl TryFromObject for NumberArg {
    #[inline]
    fn try_from_object(vm: &VirtualMachine, number: PyObjectRef) -> PyResult<Self> {
        if let Some(float) = number.downcast_ref::<PyFloat>() {
            return Ok(Self(float.to_f64()));
        }
        Ok(Self(number.try_float(vm)?.to_f64()))
    }
}

/// An object of the scene.
pub(crate) struct ObjectArg(pub Object);

impl TryFromObject for ObjectArg {
    fn try_from_object(vm: &VirtualMachine, wrapper: PyObjectRef) -> PyResult<Self> {
        wrappers::unwrap(&wrapper, vm).map(Self)
    }
}

/// An element of the scene.
pub(crate) struct ElementArg(pub Element);

impl TryFromObject for ElementArg {
    fn try_from_object(vm: &VirtualMachine, wrapper: PyObjectRef) -> PyResult<Self> {
        let object = wrappers::unwrap(&wrapper, vm)?;
        with_context_as_is(vm, |cx| cx.element(object)).map(Self)
    }
}

/// A `Point`, a `Vector`, a pair of numbers, or any object with an `X` and a `Y`.
pub(crate) struct PointArg(pub Point);

impl TryFromObject for PointArg {
    fn try_from_object(vm: &VirtualMachine, pair: PyObjectRef) -> PyResult<Self> {
        if let Some(point) = values::point_of(&pair) {
            return Ok(Self(point));
        }
        let of_attributes = || {
            let coordinate = |name: &'static str| NumberArg::try_from_object(vm, pair.get_attr(name, vm).ok()?).ok();
            Some(Point::new(coordinate("X")?.0, coordinate("Y")?.0))
        };
        let point = values::from_python(vm, &pair, Kind::Point).ok().and_then(|it| it.to()).or_else(of_attributes);
        point.map(Self).ok_or_else(|| vm.new_type_error(format!("expected a point, not {}", pair.class().name())))
    }
}

/// A `Color`, or text that is one.
pub(crate) struct ColorArg(pub Color);

impl TryFromObject for ColorArg {
    fn try_from_object(vm: &VirtualMachine, color: PyObjectRef) -> PyResult<Self> {
        let value = values::from_python(vm, &color, Kind::Color)?;
        let color = value.to().or_else(|| Color::parse(&value.to::<String>()?));
        color.map(Self).ok_or_else(|| vm.new_value_error(format!("`{value}` is not a colour")))
    }
}

/// Any value of a property.
pub(crate) struct ValueArg(pub Value);

impl TryFromObject for ValueArg {
    fn try_from_object(vm: &VirtualMachine, value: PyObjectRef) -> PyResult<Self> {
        values::from_python(vm, &value, Kind::Animated).map(Self)
    }
}

/// A value for the scene to keep. A list, a dict or an object of the script's is mirrored.
pub(crate) struct ContentArg(pub Value);

impl TryFromObject for ContentArg {
    fn try_from_object(vm: &VirtualMachine, value: PyObjectRef) -> PyResult<Self> {
        values::from_python(vm, &value, Kind::Content).map(Self)
    }
}

/// What a native function gives back.
pub(crate) struct Returned(pub PyResult<Value>);

impl ToPyResult for Returned {
    fn to_pyresult(self, vm: &VirtualMachine) -> PyResult {
        values::to_python(vm, self.0?)
    }
}

/// A Rust value that Python only holds, such as a sound or a template.
#[pyclass(module = false, name = "Native")]
#[derive(Debug, PyPayload)]
pub(crate) struct Native(Box<dyn Any>);

#[pyclass(flags(DISALLOW_INSTANTIATION))]
impl Native {}

impl Native {
    pub fn new(value: impl Any) -> Self {
        Self(Box::new(value))
    }

    pub fn get<T: Any>(&self) -> footlight::Result<&T> {
        let name = || type_name::<T>().rsplit("::").next().unwrap_or_default();
        self.0.downcast_ref().ok_or_else(|| footlight::Error::new(format!("expected a {}", name())))
    }
}
