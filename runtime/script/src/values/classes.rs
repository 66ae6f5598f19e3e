//! `Point`, `Vector`, `Size`, `Rect`, `Thickness`, `Matrix`, `Color` and `TimeSpan`. Their arithmetic is Rust's.

use std::cell::Cell;

use footlight::{Color, Matrix, Point, Rect, Size, Thickness, Vector};
use rustpython_vm::builtins::{PyDictRef, PyType};
use rustpython_vm::function::{FuncArgs, PyComparisonValue};
use rustpython_vm::protocol::PyNumberMethods;
use rustpython_vm::types::{
    AsNumber, Comparable, Constructor, Hashable, Initializer, Iterable, PyComparisonOp, Representable,
};
use rustpython_vm::{
    AsObject, Py, PyObject, PyObjectRef, PyPayload, PyRef, PyResult, TryFromObject, VirtualMachine, pyclass,
};

use super::fields::{Fields, MAX_FIELDS, Number, Small, cell_of, define_fields};
use crate::arguments::{NumberArg, PointArg};
use crate::native_class::{Call, class_of};

/// A length of time. In Rust that is a bare number of seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TimeSpan {
    pub seconds: f64,
}

small_class!(PyPoint, "Point", Point, POINT_OPERATORS);
small_class!(PyVector, "Vector", Vector, VECTOR_OPERATORS);
small_class!(PySize, "Size", Size, NO_OPERATORS);
small_class!(PyRect, "Rect", Rect, NO_OPERATORS);
small_class!(PyThickness, "Thickness", Thickness, NO_OPERATORS);
small_class!(PyMatrix, "Matrix", Matrix, NO_OPERATORS);
small_class!(PyColor, "Color", Color, NO_OPERATORS);
small_class!(PyTimeSpan, "TimeSpan", TimeSpan, TIME_OPERATORS);

/// The part of [`Fields`] that follows from a struct's fields.
macro_rules! struct_fields {
    ($class:ident, $name:literal, $($attribute:literal $field:ident),*) => {
        type Class = $class;
        const NAME: &'static str = $name;
        const FIELDS: &'static [(&'static str, &'static str)] = &[$(($attribute, stringify!($field))),*];

        #[inline]
        fn to_array(self) -> [f64; MAX_FIELDS] {
            let own = [$(f64::from(self.$field)),*];
            std::array::from_fn(|at| own.get(at).copied().unwrap_or(0.0))
        }

        #[inline]
        fn from_array([$($field,)* ..]: [f64; MAX_FIELDS]) -> Self {
            Self { $($field: $field as _),* }
        }
    };
}

impl Fields for Point {
    struct_fields!(PyPoint, "Point", "X" x, "Y" y);
}

impl Fields for Vector {
    struct_fields!(PyVector, "Vector", "X" x, "Y" y);
}

impl Fields for Size {
    struct_fields!(PySize, "Size", "Width" width, "Height" height);
}

impl Fields for Color {
    struct_fields!(PyColor, "Color", "A" a, "R" r, "G" g, "B" b);
    const IS_ALWAYS_INT: bool = true;
}

impl Fields for Rect {
    struct_fields!(PyRect, "Rect", "X" x, "Y" y, "Width" width, "Height" height);

    /// From four numbers, two corners, a corner and a size or a vector, or a size.
    fn construct(arguments: FuncArgs, vm: &VirtualMachine) -> PyResult<Small<Self>> {
        let size =
            |size: &PyObject| Small::<Size>::of(size).map(|size| Vector::new(size.value.width, size.value.height));
        let (from, to) = match &arguments.args[..] {
            [only] if let Some(size) = size(only) => (Point::ZERO, Point::ZERO + size),
            [corner, second] if Number::of(corner, vm).is_none() => {
                let PointArg(corner) = PointArg::try_from_object(vm, corner.clone())?;
                match size(second).or_else(|| Some(Small::<Vector>::of(second)?.value)) {
                    Some(offset) => (corner, corner + offset),
                    None => (corner, PointArg::try_from_object(vm, second.clone())?.0),
                }
            }
            _ => return Small::from_arguments(arguments, vm),
        };
        Ok(Self::new(from.x.min(to.x), from.y.min(to.y), (to.x - from.x).abs(), (to.y - from.y).abs()).into())
    }
}

impl Fields for Thickness {
    struct_fields!(PyThickness, "Thickness", "Left" left, "Top" top, "Right" right, "Bottom" bottom);

    fn construct(arguments: FuncArgs, vm: &VirtualMachine) -> PyResult<Small<Self>> {
        let sides = numbers("Thickness", arguments, vm)?;
        if !matches!(sides.len(), 1 | 2 | 4) {
            return Err(vm.new_type_error("a Thickness takes 1, 2 or 4 numbers"));
        }
        Ok(Small::from_numbers(sides.into_iter().cycle()))
    }
}

impl Fields for Matrix {
    type Class = PyMatrix;
    const NAME: &'static str = "Matrix";
    const FIELDS: &'static [(&'static str, &'static str)] =
        &[("M11", ""), ("M12", ""), ("M21", ""), ("M22", ""), ("OffsetX", ""), ("OffsetY", "")];

    fn to_array(self) -> [f64; MAX_FIELDS] {
        self.coefficients()
    }

    fn from_array(numbers: [f64; MAX_FIELDS]) -> Self {
        Self::new(numbers)
    }

    fn construct(arguments: FuncArgs, vm: &VirtualMachine) -> PyResult<Small<Self>> {
        let parts = numbers("Matrix", arguments, vm)?;
        match parts.len() {
            0 => Ok(Self::IDENTITY.into()),
            6 => Ok(Small::from_numbers(parts)),
            _ => Err(vm.new_type_error("a Matrix takes 6 numbers, or none")),
        }
    }
}

impl Fields for TimeSpan {
    struct_fields!(PyTimeSpan, "TimeSpan", "TotalSeconds" seconds);

    /// From hours, minutes and seconds; or from days, hours, minutes, seconds and perhaps milliseconds.
    fn construct(mut arguments: FuncArgs, vm: &VirtualMachine) -> PyResult<Small<Self>> {
        let named = ["hours", "minutes", "seconds"].map(|name| arguments.take_keyword(name));
        arguments.args.extend(named.into_iter().flatten());
        let counts = numbers("TimeSpan", arguments, vm)?;
        let units = match counts.len() {
            3 => &[3600.0, 60.0, 1.0][..],
            4 | 5 => &[86_400.0, 3600.0, 60.0, 1.0, 0.001],
            _ => return Err(vm.new_type_error("a TimeSpan takes hours, minutes and seconds: see TimeSpan.FromSeconds")),
        };
        Ok(seconds(counts.iter().zip(units).map(|(count, unit)| count.value * unit).sum()))
    }

    fn compare(self, other: Self, operator: PyComparisonOp) -> Option<bool> {
        Some(self.seconds.partial_cmp(&other.seconds).is_some_and(|order| operator.eval_ord(order)))
    }

    fn repr(time: Small<Self>, _: &str, vm: &VirtualMachine) -> PyResult<String> {
        Ok(format!("TimeSpan.FromSeconds({})", vm.new_pyobj(time.value.seconds).repr(vm)?.to_string_lossy()))
    }
}

pub(crate) fn seconds(seconds: f64) -> Small<TimeSpan> {
    TimeSpan { seconds }.into()
}

/// The arguments of a constructor that takes any number of numbers.
fn numbers(class: &str, mut arguments: FuncArgs, vm: &VirtualMachine) -> PyResult<Vec<Number>> {
    let positional = std::mem::take(&mut arguments.args);
    Call::new(class, arguments, vm).finish()?;
    positional.into_iter().map(|number| Number::try_from_object(vm, number)).collect()
}

/// The result of an operator, or else `NotImplemented`.
fn outcome<T: Fields>(result: Option<Small<T>>, vm: &VirtualMachine) -> PyResult {
    Ok(result.map_or_else(|| vm.ctx.not_implemented(), |result| vm.new_pyobj(result)))
}

/// A vector, or a point as its offset from the origin.
fn offset_of(object: &PyObject) -> Option<Small<Vector>> {
    let point = || Small::<Point>::of(object).map(|Small { value, ints }| Small { value: value - Point::ZERO, ints });
    Small::<Vector>::of(object).or_else(point)
}

/// Applies an operator to a point or vector and an offset.
fn displace<T: Fields>(left: &PyObject, right: &PyObject, operator: fn(T, Vector) -> T) -> Option<Small<T>> {
    let (left, right) = (Small::<T>::of(left)?, offset_of(right)?);
    Some(Small { value: operator(left.value, right.value), ints: left.ints & right.ints })
}

fn scale(vector: &PyObject, factor: &PyObject, vm: &VirtualMachine) -> Option<Small<Vector>> {
    let (vector, factor) = (Small::<Vector>::of(vector)?, Number::of(factor, vm)?);
    Some(Small { value: vector.value * factor.value, ints: if factor.is_int { vector.ints } else { 0 } })
}

static NO_OPERATORS: PyNumberMethods = PyNumberMethods::NOT_IMPLEMENTED;

static POINT_OPERATORS: PyNumberMethods = PyNumberMethods {
    add: Some(|left, right, vm| outcome(displace::<Point>(left, right, |point, by| point + by), vm)),
    subtract: Some(|left, right, vm| match (Small::<Point>::of(left), Small::<Point>::of(right)) {
        (Some(to), Some(from)) => outcome(Some(Small { value: to.value - from.value, ints: to.ints & from.ints }), vm),
        _ => outcome(displace::<Point>(left, right, |point, by| point - by), vm),
    }),
    ..PyNumberMethods::NOT_IMPLEMENTED
};

static VECTOR_OPERATORS: PyNumberMethods = PyNumberMethods {
    add: Some(|left, right, vm| outcome(displace::<Vector>(left, right, |own, other| own + other), vm)),
    subtract: Some(|left, right, vm| outcome(displace::<Vector>(left, right, |own, other| own - other), vm)),
    multiply: Some(|left, right, vm| outcome(scale(left, right, vm).or_else(|| scale(right, left, vm)), vm)),
    true_divide: Some(|left, right, vm| match Small::<Vector>::of(left).zip(Number::of(right, vm)) {
        Some((_, divisor)) if divisor.value == 0.0 => Err(vm.new_zero_division_error("division by zero")),
        operands => outcome(operands.map(|(vector, divisor)| Small::from(vector.value / divisor.value)), vm),
    }),
    negative: Some(|own, vm| outcome(Small::<Vector>::of(own.obj).map(|it| Small { value: -it.value, ..it }), vm)),
    ..PyNumberMethods::NOT_IMPLEMENTED
};

fn seconds_of(time: &PyObject) -> Option<f64> {
    Small::<TimeSpan>::of(time).map(|time| time.value.seconds)
}

static TIME_OPERATORS: PyNumberMethods = PyNumberMethods {
    add: Some(|left, right, vm| outcome(seconds_of(left).zip(seconds_of(right)).map(|(a, b)| seconds(a + b)), vm)),
    subtract: Some(|left, right, vm| outcome(seconds_of(left).zip(seconds_of(right)).map(|(a, b)| seconds(a - b)), vm)),
    float: Some(|own, vm| Ok(vm.new_pyobj(seconds_of(own.obj).unwrap_or_default()))),
    ..PyNumberMethods::NOT_IMPLEMENTED
};

/// Adds the classes to a module's globals.
pub(crate) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    macro_rules! classes {
        ($($type:ident $members:expr),*) => {$(
            let class = class_of::<<$type as Fields>::Class>(vm, |class, vm| {
                define_fields::<$type>(class, vm);
                $members(class, vm);
            });
            globals.set_item(<$type as Fields>::NAME, class.to_owned().into(), vm)?;
        )*};
    }
    fn no_members(_: &Py<PyType>, _: &VirtualMachine) {}
    classes!(
        Point point_members, Vector vector_members, Size no_members, Rect rect_members, Thickness no_members,
        Matrix matrix_members, Color color_members, TimeSpan time_members
    );
    Ok(())
}

fn point_members(class: &'static Py<PyType>, vm: &VirtualMachine) {
    members! { class, vm;
        fn Distance(point: PointArg, other: PointArg) { point.0.distance(other.0) }
        fn Lerp(point: PointArg, other: PointArg, share: NumberArg) { Small::from(point.0.lerp(other.0, share.0)) }
    }
}

fn vector_members(class: &'static Py<PyType>, vm: &VirtualMachine) {
    members! { class, vm;
        static FromAngle(degrees: NumberArg, length: NumberArg = NumberArg(1.0)) {
            Small::from(Vector::from_angle(degrees.0, length.0))
        }
        get Length(vector: Small<Vector>) { vector.value.length() }
        get Angle(vector: Small<Vector>) { vector.value.angle() }
        fn Normalized(vector: Small<Vector>) { Small::from(vector.value.normalize()) }
        fn Rotated(vector: Small<Vector>, degrees: NumberArg) { Small::from(vector.value.rotate(degrees.0)) }
        fn Dot(vector: Small<Vector>, other: PointArg) { vector.value.dot(other.0 - Point::ZERO) }
    }
}

fn rect_members(class: &'static Py<PyType>, vm: &VirtualMachine) {
    /// A side that is the sum of the field at `start` and the extent two fields on.
    fn far_side(rect: Small<Rect>, start: usize, value: f64) -> Number {
        Number { value, is_int: rect.field(start).is_int && rect.field(start + 2).is_int }
    }
    /// Changes a rectangle in place. Its fields stay `int`s if all that they are made from are.
    fn change(rect: &PyRect, other_ints: u8, change: impl FnOnce(Rect) -> Rect) {
        let old = cell_of::<Rect>(rect).get();
        let ints = if old.ints & other_ints == 0b1111 { old.ints } else { 0 };
        cell_of::<Rect>(rect).set(Small { value: change(old.value), ints });
    }
    class.set_attr(vm.ctx.intern_str("Empty"), vm.new_pyobj(Small::from(Rect::EMPTY)));
    members! { class, vm;
        get Left(rect: Small<Rect>) { rect.field(0) }
        get Top(rect: Small<Rect>) { rect.field(1) }
        get Right(rect: Small<Rect>) { far_side(rect, 0, rect.value.right()) }
        get Bottom(rect: Small<Rect>) { far_side(rect, 1, rect.value.bottom()) }
        get Center(rect: Small<Rect>) { Small::from(rect.value.center()) }
        get IsEmpty(rect: Small<Rect>) { rect.value.is_empty() }
        fn Intersect(rect: PyRef<PyRect>, other: Small<Rect>) {
            change(&rect, other.ints, |own| own.intersection(other.value).unwrap_or(Rect::EMPTY))
        }
        fn Union(rect: PyRef<PyRect>, other: PyObjectRef) {
            let other = match Small::<Rect>::of(&other) {
                Some(other) => other,
                None => {
                    let PointArg(point) = PointArg::try_from_object(vm, other)?;
                    Rect::new(point.x, point.y, 0.0, 0.0).into()
                }
            };
            change(&rect, other.ints, |own| own.union(other.value))
        }
        fn Contains(rect: Small<Rect>, point: PointArg) { rect.value.contains(point.0) }
        fn IntersectsWith(rect: Small<Rect>, other: Small<Rect>) { rect.value.intersects(other.value) }
        fn Inflated(rect: Small<Rect>, margin: Number) {
            Small { value: rect.value.inflate(margin.value), ints: if margin.is_int { rect.ints } else { 0 } }
        }
    }
}

fn matrix_members(class: &'static Py<PyType>, vm: &VirtualMachine) {
    members! { class, vm;
        get IsIdentity(matrix: Small<Matrix>) { matrix.value == Matrix::IDENTITY }
        get Inverse(matrix: Small<Matrix>) { matrix.value.inverse().map(Small::from) }
        fn Transform(matrix: Small<Matrix>, point: PointArg) { Small::from(matrix.value.transform_point(point.0)) }
        fn TransformBounds(matrix: Small<Matrix>, rect: Small<Rect>) {
            Small::from(matrix.value.transform_bounds(rect.value))
        }
    }
}

fn color_members(class: &'static Py<PyType>, vm: &VirtualMachine) {
    const OPAQUE: Number = Number::float(255.0);
    members! { class, vm;
        static FromArgb(a: Number, r: Number, g: Number, b: Number) { Small::<Color>::from_numbers([a, r, g, b]) }
        static FromRgb(r: Number, g: Number, b: Number) { Small::<Color>::from_numbers([OPAQUE, r, g, b]) }
        static Parse(text: String) {
            Small::from(footlight_markup::color::parse(&text).map_err(|error| vm.new_value_error(error.to_string()))?)
        }
        fn __str__(color: Small<Color>) { color.value.to_string() }
    }
    class.slots.str.store(Some(|color, vm| {
        Small::<Color>::try_from_object(vm, color.to_owned()).map(|color| vm.ctx.new_str(color.value.to_string()))
    }));
}

fn time_members(class: &'static Py<PyType>, vm: &VirtualMachine) {
    /// How many whole units a time has beyond those that make up the next larger unit.
    fn part(time: Small<TimeSpan>, unit_secs: f64, count: i64) -> i64 {
        // To the nearest tick, so that 0.3 seconds have 300 milliseconds.
        (time.value.seconds * 1e7).round() as i64 / (unit_secs * 1e7) as i64 % count
    }
    members! { class, vm;
        static FromHours(hours: NumberArg) { self::seconds(hours.0 * 3600.0) }
        static FromMinutes(minutes: NumberArg) { self::seconds(minutes.0 * 60.0) }
        static FromSeconds(seconds: NumberArg) { self::seconds(seconds.0) }
        static FromMilliseconds(milliseconds: NumberArg) { self::seconds(milliseconds.0 / 1000.0) }
        get TotalHours(time: Small<TimeSpan>) { time.value.seconds / 3600.0 }
        get TotalMinutes(time: Small<TimeSpan>) { time.value.seconds / 60.0 }
        get TotalMilliseconds(time: Small<TimeSpan>) { time.value.seconds * 1000.0 }
        get Days(time: Small<TimeSpan>) { part(time, 86_400.0, i64::MAX) }
        get Hours(time: Small<TimeSpan>) { part(time, 3600.0, 24) }
        get Minutes(time: Small<TimeSpan>) { part(time, 60.0, 60) }
        get Seconds(time: Small<TimeSpan>) { part(time, 1.0, 60) }
        get Milliseconds(time: Small<TimeSpan>) { part(time, 0.001, 1000) }
    }
    class.set_attr(vm.ctx.intern_str("Zero"), vm.new_pyobj(seconds(0.0)));
}
