//! What the classes of small values share: fields that are read, set, compared, printed and unpacked in order.
//!
//! Each class holds the Rust type of its name. A field that was given as an `int` reads back as one, so that
//! `Point(2, 3)` can index a grid.

use rustpython_vm::builtins::{PyFloat, PyInt, PyType};
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::function::FuncArgs;
use rustpython_vm::types::PyComparisonOp;
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyPayload, PyResult, TryFromObject, VirtualMachine};

use crate::native_class::Call;

/// The most fields that a value has.
pub(super) const MAX_FIELDS: usize = 6;
/// Beyond this, floats skip whole numbers.
const MAX_EXACT_INT: f64 = (1_u64 << 53) as f64;

/// A Rust value that is a few numbers.
pub(crate) trait Fields: Copy + Default + PartialEq + 'static {
    /// The Python class that holds one.
    type Class: PyPayload + std::fmt::Debug + From<Small<Self>> + AsRef<std::cell::Cell<Small<Self>>>;
    const NAME: &'static str;
    /// Each field's attribute, and its parameter in the constructor.
    const FIELDS: &'static [(&'static str, &'static str)];
    const IS_ALWAYS_INT: bool = false;

    fn to_array(self) -> [f64; MAX_FIELDS];
    fn from_array(numbers: [f64; MAX_FIELDS]) -> Self;

    /// Reads a constructor's arguments.
    fn construct(arguments: FuncArgs, vm: &VirtualMachine) -> PyResult<Small<Self>> {
        Small::from_arguments(arguments, vm)
    }

    /// `None` for a comparison that the type does not have.
    fn compare(self, other: Self, operator: PyComparisonOp) -> Option<bool> {
        match operator {
            PyComparisonOp::Eq => Some(self == other),
            PyComparisonOp::Ne => Some(self != other),
            _ => None,
        }
    }

    fn repr(value: Small<Self>, class: &str, vm: &VirtualMachine) -> PyResult<String> {
        let fields = value.fields(vm).into_iter().map(|field| Ok(field.repr(vm)?.to_string_lossy().into_owned()));
        Ok(format!("{class}({})", fields.collect::<PyResult<Vec<_>>>()?.join(", ")))
    }
}

/// A value, and which of its fields are `int`s.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Small<T> {
    pub value: T,
    /// A bit for each field.
    pub(super) ints: u8,
}

/// A number, and whether it is an `int`.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: f64,
    pub is_int: bool,
}

impl<T: Fields> From<T> for Small<T> {
    fn from(value: T) -> Self {
        Self { value, ints: 0 }
    }
}

impl<T: Fields> Small<T> {
    /// The value in an object, if that is of this class.
    #[inline]
    pub fn of(object: &PyObject) -> Option<Self> {
        object.downcast_ref::<T::Class>().map(|class| cell_of::<T>(class).get())
    }

    pub(super) fn from_numbers(numbers: impl IntoIterator<Item = Number>) -> Self {
        let (mut array, mut ints) = ([0.0; MAX_FIELDS], 0);
        for (at, number) in numbers.into_iter().take(MAX_FIELDS).enumerate() {
            array[at] = number.value;
            ints |= u8::from(number.is_int) << at;
        }
        Self { value: T::from_array(array), ints }
    }

    /// From an argument for each field. Those that are left out are zero.
    pub(super) fn from_arguments(arguments: FuncArgs, vm: &VirtualMachine) -> PyResult<Self> {
        let mut call = Call::new(T::NAME, arguments, vm);
        let mut numbers = [Number::float(0.0); MAX_FIELDS];
        for (number, (_, parameter)) in numbers.iter_mut().zip(T::FIELDS) {
            *number = call.take(parameter, Some(*number))?;
        }
        call.finish()?;
        Ok(Self::from_numbers(numbers))
    }

    pub(super) fn field(self, at: usize) -> Number {
        Number { value: self.value.to_array()[at], is_int: T::IS_ALWAYS_INT || self.ints >> at & 1 == 1 }
    }

    pub(super) fn fields(self, vm: &VirtualMachine) -> Vec<PyObjectRef> {
        (0..T::FIELDS.len()).map(|at| self.field(at).to_pyobject(vm)).collect()
    }

    pub(super) fn hash(self) -> i64 {
        // It is the same on every machine, so that a set has one order. Adding zero makes 0.0 of -0.0.
        self.value.to_array().iter().fold(0_i64, |hash, number| {
            let bits = (number + 0.0).to_bits();
            hash.wrapping_mul(1_000_003).wrapping_add((bits ^ bits >> 32 ^ bits >> 47).cast_signed()) & i64::MAX
        })
    }
}

#[inline]
pub(super) fn cell_of<T: Fields>(object: &T::Class) -> &std::cell::Cell<Small<T>> {
    object.as_ref()
}

impl<T: Fields> TryFromObject for Small<T> {
    #[inline]
    fn try_from_object(vm: &VirtualMachine, object: PyObjectRef) -> PyResult<Self> {
        Self::of(&object)
            .ok_or_else(|| vm.new_type_error(format!("expected a {}, not {}", T::NAME, object.class().name())))
    }
}

impl<T: Fields> ToPyObject for Small<T> {
    #[inline]
    fn to_pyobject(self, vm: &VirtualMachine) -> PyObjectRef {
        T::Class::from(self).into_ref(&vm.ctx).into()
    }
}

impl Number {
    pub const fn float(value: f64) -> Self {
        Self { value, is_int: false }
    }

    /// An `int` or a `float`. Other objects have no say in what an operator does.
    #[inline]
    pub fn of(object: &PyObject, vm: &VirtualMachine) -> Option<Self> {
        match object.downcast_ref::<PyFloat>() {
            Some(float) => Some(Self::float(float.to_f64())),
            None if object.downcastable::<PyInt>() => {
                Some(Self { value: object.try_float(vm).ok()?.to_f64(), is_int: true })
            }
            None => None,
        }
    }
}

impl TryFromObject for Number {
    #[inline]
    fn try_from_object(vm: &VirtualMachine, object: PyObjectRef) -> PyResult<Self> {
        Self::of(&object, vm).map_or_else(|| Ok(Self::float(object.try_float(vm)?.to_f64())), Ok)
    }
}

impl ToPyObject for Number {
    #[inline]
    fn to_pyobject(self, vm: &VirtualMachine) -> PyObjectRef {
        if self.is_int && self.value.abs() <= MAX_EXACT_INT {
            vm.ctx.new_int(self.value as i64).into()
        } else {
            vm.ctx.new_float(self.value).into()
        }
    }
}

/// Gives a class its fields as attributes, and what `match` and `copy` need.
pub(super) fn define_fields<T: Fields>(class: &'static Py<PyType>, vm: &VirtualMachine) {
    for (at, &(name, _)) in T::FIELDS.iter().enumerate() {
        let get = move |value: Small<T>, _: &VirtualMachine| value.field(at);
        let set = move |object: PyObjectRef, number: Number, vm: &VirtualMachine| -> PyResult<()> {
            let cell = cell_of::<T>(object.try_to_ref::<T::Class>(vm)?);
            let old = cell.get();
            cell.set(Small::from_numbers(
                (0..MAX_FIELDS).map(|other| if other == at { number } else { old.field(other) }),
            ));
            Ok(())
        };
        class.set_attr(vm.ctx.intern_str(name), vm.ctx.new_static_getset(name, class, get, set).into());
    }
    let names = T::FIELDS.iter().map(|&(name, _)| vm.new_pyobj(name));
    class.set_attr(vm.ctx.intern_str("__match_args__"), vm.ctx.new_tuple(names.collect()).into());
    members! { class, vm;
        fn __reduce__(object: PyObjectRef) {
            let value = Small::<T>::try_from_object(vm, object.clone())?;
            let fields = vm.ctx.new_dict();
            for (&(name, _), field) in T::FIELDS.iter().zip(value.fields(vm)) {
                fields.set_item(name, field, vm)?;
            }
            // This passes by `__init__`, which a subclass may have changed.
            let own_class = object.class().to_owned();
            (own_class.as_object().get_attr("__new__", vm)?, (own_class,), (object.dict(), fields))
        }
    }
}

/// Declares the Python class of a [`Fields`] type, with its arithmetic operators.
macro_rules! small_class {
    ($class:ident, $name:tt, $type:ty, $operators:ident) => {
        #[pyclass(module = "footlight", name = $name)]
        #[derive(Debug, PyPayload)]
        pub(crate) struct $class(Cell<Small<$type>>);

        #[pyclass(
            flags(BASETYPE),
            with(Constructor, Initializer, Comparable, Hashable, Iterable, Representable, AsNumber)
        )]
        impl $class {}

        impl From<Small<$type>> for $class {
            fn from(value: Small<$type>) -> Self {
                Self(Cell::new(value))
            }
        }

        impl AsRef<Cell<Small<$type>>> for $class {
            fn as_ref(&self) -> &Cell<Small<$type>> {
                &self.0
            }
        }

        impl Constructor for $class {
            type Args = FuncArgs;

            fn py_new(_: &Py<PyType>, _: FuncArgs, _: &VirtualMachine) -> PyResult<Self> {
                Ok(Self(Cell::default()))
            }
        }

        impl Initializer for $class {
            type Args = FuncArgs;

            fn init(object: &Py<Self>, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult<()> {
                <$type>::construct(arguments, vm).map(|value| object.payload().0.set(value))
            }
        }

        impl AsNumber for $class {
            fn as_number() -> &'static PyNumberMethods {
                &$operators
            }
        }

        impl Hashable for $class {
            fn hash(object: &Py<Self>, _: &VirtualMachine) -> PyResult<i64> {
                Ok(object.payload().0.get().hash())
            }
        }

        impl Iterable for $class {
            fn iter(object: PyRef<Self>, vm: &VirtualMachine) -> PyResult {
                let fields = vm.ctx.new_tuple(object.payload().0.get().fields(vm));
                fields.as_object().get_iter(vm).map(Into::into)
            }
        }

        impl Representable for $class {
            fn repr_str(object: &Py<Self>, vm: &VirtualMachine) -> PyResult<String> {
                let class = object.class().name().to_string();
                <$type>::repr(object.payload().0.get(), &class, vm)
            }
        }

        impl Comparable for $class {
            fn cmp(
                object: &Py<Self>,
                other: &PyObject,
                operator: PyComparisonOp,
                _: &VirtualMachine,
            ) -> PyResult<PyComparisonValue> {
                let compared = Small::<$type>::of(other)
                    .and_then(|other| object.payload().0.get().value.compare(other.value, operator));
                Ok(PyComparisonValue::from_option(compared))
            }
        }
    };
}
