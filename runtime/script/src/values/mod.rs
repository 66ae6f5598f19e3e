//! The values of properties, to and from Python.

#[macro_use]
mod fields;
mod classes;

use std::rc::Rc;

use classes::TimeSpan;
pub(crate) use classes::define;
pub(crate) use fields::Small;
use footlight::reflection::Kind;
use footlight::{Color, Matrix, Point, Rect, Size, Thickness, Value, Vector};
use rustpython_vm::builtins::{PyFloat, PyInt, PyList, PyStr, PyTuple};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

use crate::arguments::{Native, NumberArg, PointArg};
use crate::context::reflect;
use crate::declared_property::DeclaredProperty;
use crate::member::Member;
use crate::mirror;
use crate::wrappers::{self, Handle};

#[inline]
pub(crate) fn to_python(vm: &VirtualMachine, value: Value) -> PyResult {
    if let Value::Number(number) = value { Ok(vm.ctx.new_float(number).into()) } else { other_to_python(vm, value) }
}

fn other_to_python(vm: &VirtualMachine, value: Value) -> PyResult {
    let list = |items: Vec<Value>| {
        Ok(vm.new_pyobj(items.into_iter().map(|item| to_python(vm, item)).collect::<PyResult<Vec<_>>>()?))
    };
    match value {
        Value::Null => Ok(vm.ctx.none()),
        Value::Bool(flag) => Ok(vm.new_pyobj(flag)),
        Value::Int(number) => Ok(vm.new_pyobj(number)),
        Value::Number(number) => Ok(vm.new_pyobj(number)),
        Value::Text(_) | Value::Keyword(_) | Value::Star(_) | Value::Path(_) => Ok(vm.new_pyobj(value.to_string())),
        Value::Time(secs) => Ok(vm.new_pyobj(classes::seconds(secs))),
        Value::Color(color) => Ok(vm.new_pyobj(Small::from(color))),
        Value::Point(point) => Ok(vm.new_pyobj(Small::from(point))),
        Value::Size(size) => Ok(vm.new_pyobj(Small::from(size))),
        Value::Rect(rect) => Ok(vm.new_pyobj(Small::from(*rect))),
        Value::Thickness(sides) => Ok(vm.new_pyobj(Small::from(*sides))),
        Value::Matrix(matrix) => Ok(vm.new_pyobj(Small::from(*matrix))),
        Value::Numbers(numbers) => list(numbers.iter().map(|&number| number.into()).collect()),
        Value::Points(points) => list(points.iter().map(|&point| point.into()).collect()),
        Value::List(objects) => list(objects.iter().map(|&object| object.into()).collect()),
        Value::Object(object) => wrappers::wrap(vm, object),
        other => Ok(vm.new_pyobj(Native::new(other))),
    }
}

/// A value for a property of this kind. The scene reads text, and checks the rest.
#[inline]
pub(crate) fn from_python(vm: &VirtualMachine, value: &PyObject, kind: Kind) -> PyResult<Value> {
    match (value.downcast_ref::<PyFloat>(), kind) {
        (Some(number), Kind::Time | Kind::Duration | Kind::KeyTime) => Ok(Value::Time(number.to_f64())),
        (Some(number), _) => Ok(Value::Number(number.to_f64())),
        (None, _) => other_from_python(vm, value, kind),
    }
}

fn other_from_python(vm: &VirtualMachine, value: &PyObject, kind: Kind) -> PyResult<Value> {
    let is_list = value.downcastable::<PyTuple>() || value.downcastable::<PyList>();
    match (plain(vm, value, kind)?, kind) {
        (Some(plain), _) => Ok(plain),
        (None, Kind::Any | Kind::Content) if is_list => mirror::data_for(value, vm),
        (None, _) if is_list => from_items(vm, value, kind),
        (None, Kind::Any | Kind::Content | Kind::Animated) if mirror::is_record(value) => mirror::data_for(value, vm),
        (None, _) => Err(unfit(vm, value)),
    }
}

/// A value that is neither a list nor a record of the script's own.
pub(crate) fn plain(vm: &VirtualMachine, value: &PyObject, kind: Kind) -> PyResult<Option<Value>> {
    Ok(Some(if vm.is_none(value) {
        Value::Null
    } else if value.downcastable::<PyFloat>() {
        from_python(vm, value, kind)?
    } else if value.class().is(vm.ctx.types.bool_type) {
        Value::Bool(value.try_to_value(vm)?)
    } else if let Some(whole) = value.downcast_ref::<PyInt>() {
        match i32::try_from(whole.as_bigint()) {
            Ok(whole) if matches!(kind, Kind::Int | Kind::Any | Kind::Content | Kind::Text) => Value::Int(whole),
            _ => from_python(vm, value.try_float(vm)?.as_object(), kind)?,
        }
    } else if let Some(text) = value.downcast_ref::<PyStr>() {
        Value::Text(text.to_string_lossy().into())
    } else if let Some(handle) = value.downcast_ref::<Handle>() {
        // An element that becomes a control's content is that control's, even while it is not shown.
        handle.is_detached.set(handle.is_detached.get() && kind != Kind::Content);
        handle.object.into()
    } else if let Some(member) = value.downcast_ref::<Member>() {
        member.path().into()
    } else if let Some(declared) = value.downcast_ref::<DeclaredProperty>() {
        Value::Text(declared.name(vm)?.clone())
    } else if let Some(held) = value.downcast_ref::<Native>().and_then(|native| native.get::<Value>().ok()) {
        held.clone()
    } else if let Some(small) = small_value(value) {
        small
    } else if let Some(convert) = value.class().get_attr(vm.ctx.intern_str("_as_value")) {
        let converted = convert.call((value.to_owned(),), vm)?;
        vm.with_recursion("", || from_python(vm, &converted, kind))?
    } else {
        return Ok(None);
    }))
}

/// The place that a `Point` or a `Vector` stands for.
#[inline]
pub(crate) fn point_of(value: &PyObject) -> Option<Point> {
    let vector = || Small::<Vector>::of(value).map(|vector| Point::ZERO + vector.value);
    Small::<Point>::of(value).map(|point| point.value).or_else(vector)
}

fn small_value(value: &PyObject) -> Option<Value> {
    point_of(value)
        .map(Value::from)
        .or_else(|| Some(Small::<Color>::of(value)?.value.into()))
        .or_else(|| Some(Value::Time(Small::<TimeSpan>::of(value)?.value.seconds)))
        .or_else(|| Some(Small::<Size>::of(value)?.value.into()))
        .or_else(|| Some(Small::<Rect>::of(value)?.value.into()))
        .or_else(|| Some(Small::<Thickness>::of(value)?.value.into()))
        .or_else(|| Some(Small::<Matrix>::of(value)?.value.into()))
}

/// Reads a list or tuple as the kind suggests.
fn from_items(vm: &VirtualMachine, items: &PyObject, kind: Kind) -> PyResult<Value> {
    let all: Vec<PyObjectRef> = items.try_to_value(vm)?;
    let is_number = |item: &PyObjectRef| item.downcastable::<PyFloat>() || item.downcastable::<PyInt>();
    if matches!(kind, Kind::List(_)) || all.first().is_some_and(|item| item.downcastable::<Handle>()) {
        let boxed = |item: &PyObjectRef| {
            let item = from_python(vm, item, Kind::Content)?;
            reflect(vm, |reflection| reflection.box_value(item))
        };
        return Ok(all.iter().map(boxed).collect::<PyResult<Vec<_>>>()?.into());
    } else if kind == Kind::Points && !all.first().is_some_and(is_number) {
        let points = vm.with_recursion("", || items.try_to_value::<Vec<PointArg>>(vm))?;
        return Ok(Value::Points(points.iter().map(|point| point.0).collect()));
    } else if !all.iter().all(is_number) {
        return Err(unfit(vm, items));
    }
    let numbers: Vec<f64> = items.try_to_value::<Vec<NumberArg>>(vm)?.iter().map(|number| number.0).collect();
    Ok(match (kind, &numbers[..]) {
        (Kind::Point | Kind::Animated, &[x, y]) => Point::new(x, y).into(),
        (Kind::Size, &[width, height]) => Size::new(width, height).into(),
        (Kind::Rect, &[x, y, width, height]) => Rect { x, y, width, height }.into(),
        (Kind::Thickness, &[left, top, right, bottom]) => Thickness { left, top, right, bottom }.into(),
        (Kind::Matrix, &[a, b, c, d, e, f]) => Matrix::new([a, b, c, d, e, f]).into(),
        (Kind::Color, &[a, r, g, b]) => Color::argb(a as u8, r as u8, g as u8, b as u8).into(),
        _ => Value::Numbers(Rc::from(numbers)),
    })
}

fn unfit(vm: &VirtualMachine, value: &PyObject) -> rustpython_vm::builtins::PyBaseExceptionRef {
    vm.new_type_error(format!("a property cannot hold this {}", value.class().name()))
}
