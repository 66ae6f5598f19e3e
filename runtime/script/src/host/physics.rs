//! Pushing bodies, and asking what they touch and what lies where.

use footlight::{Context, Element, Point, Result, Size, Value};
use footlight_kit::{Collider, Kit, Query};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyObjectRef, PyResult, TryFromObject, VirtualMachine};

use crate::arguments::{ElementArg, PointArg, ValueArg};
use crate::context::with_context;
use crate::values::to_python;

/// A query, from a tuple of its shape, start, end, layers, ignored elements, and whether it finds sensors.
struct Search {
    query: Query,
    ignored: Vec<Element>,
}

impl TryFromObject for Search {
    fn try_from_object(vm: &VirtualMachine, fields: PyObjectRef) -> PyResult<Self> {
        let fields: Vec<PyObjectRef> = fields.try_to_value(vm)?;
        let [shape, from, to, layers, ignored, sensors] =
            fields.try_into().map_err(|_| vm.new_type_error("a query has six fields"))?;
        let (from, to) = (PointArg::try_from_object(vm, from)?.0, PointArg::try_from_object(vm, to)?.0);
        let query = match ValueArg::try_from_object(vm, shape)?.0 {
            Value::Number(radius) => Query::shape_cast(Collider::circle(radius), from, to),
            Value::Size(Size { width, height }) => Query::shape_cast(Collider::rectangle(width, height), from, to),
            _ => Query::ray(from, to),
        };
        let query = query.layers(&layers.try_into_value::<String>(vm)?).include_sensors(sensors.try_to_bool(vm)?);
        let ignored: Vec<ElementArg> = ignored.try_to_value(vm)?;
        Ok(Self { query, ignored: ignored.into_iter().map(|element| element.0).collect() })
    }
}

/// An element, a point, a normal, and a distance or an impulse.
type Row = [Value; 4];

fn hits(cx: &mut Context, search: &Search) -> Result<Vec<Row>> {
    let hits = Kit::hits(cx, &search.query)?.into_iter().filter(|(element, _)| !search.ignored.contains(element));
    Ok(hits
        .map(|(it, hit)| [it.into(), hit.point().into(), (Point::ZERO + hit.normal()).into(), hit.distance().into()])
        .collect())
}

fn contacts(cx: &mut Context, element: Element) -> Result<Vec<Row>> {
    let contacts = Kit::contacts_of(cx, element)?.into_iter();
    Ok(contacts
        .map(|(other, it)| [other.into(), it.point().into(), (Point::ZERO + it.normal()).into(), it.impulse().into()])
        .collect())
}

/// A list of tuples.
fn rows_to_python(vm: &VirtualMachine, rows: Vec<Row>) -> PyResult {
    let tuple = |row: Row| {
        let fields = row.into_iter().map(|value| to_python(vm, value)).collect::<PyResult<_>>()?;
        Ok(vm.ctx.new_tuple(fields).into())
    };
    Ok(vm.ctx.new_list(rows.into_iter().map(tuple).collect::<PyResult<_>>()?).into())
}

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    let find = |search: Search, vm: &VirtualMachine| rows_to_python(vm, with_context(vm, |cx| hits(cx, &search))?);
    globals.set_item("hits", vm.new_function("hits", find).into(), vm)?;
    let touching =
        |body: ElementArg, vm: &VirtualMachine| rows_to_python(vm, with_context(vm, |cx| contacts(cx, body.0))?);
    globals.set_item("contacts", vm.new_function("contacts", touching).into(), vm)?;
    define! { globals, vm;
        fn apply_impulse(cx, body: ElementArg, impulse: PointArg) {
            Kit::apply_impulse(cx, body.0, impulse.0 - Point::ZERO)
        }
        fn apply_force(cx, body: ElementArg, force: PointArg) { Kit::apply_force(cx, body.0, force.0 - Point::ZERO) }
        fn drop_through(cx, body: ElementArg) { Kit::drop_through(cx, body.0) }
    }
    Ok(())
}
