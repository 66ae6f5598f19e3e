//! The parts of the kit that are not types of markup.

use footlight::{Point, Value};
use footlight_kit::{Kit, NavGrid};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyRef, PyResult, VirtualMachine};

use crate::arguments::{El, Native, Num, Pair};
use crate::lending::with_context;

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        fn burst(cx, emitter: El, count: usize) { Kit::burst(cx, emitter.0, count) }
        fn shake(cx, camera: El, pixels: Num, secs: Num) { Kit::shake(cx, camera.0, pixels.0, secs.0) }
        fn apply_impulse(cx, body: El, impulse: Pair) { Kit::apply_impulse(cx, body.0, impulse.0 - Point::ZERO) }
        fn apply_force(cx, body: El, force: Pair) { Kit::apply_force(cx, body.0, force.0 - Point::ZERO) }
        fn grid(_cx, columns: u16, rows: u16, cell_size: Num, open: Vec<bool>) {
            let is_open = |x, y| open.get(usize::from(y) * usize::from(columns) + usize::from(x)) == Some(&true);
            NavGrid::from_fn(columns, rows, cell_size.0, is_open).map(Native::new)
        }
        fn grid_from_mask(cx, path: String, cell_size: u32) { NavGrid::from_mask(&cx.bitmap(&path)?, cell_size).map(Native::new) }
        fn is_open(_cx, grid: PyRef<Native>, point: Pair) { Ok(grid.get::<NavGrid>()?.is_open(point.0)) }
        fn is_clear(_cx, grid: PyRef<Native>, from: Pair, to: Pair) { Ok(grid.get::<NavGrid>()?.is_clear(from.0, to.0)) }
        value route(_cx, grid: PyRef<Native>, from: Pair, to: Pair) {
            Ok(grid.get::<NavGrid>()?.route(from.0, to.0).map_or(Value::Null, <Vec<Point>>::into))
        }
        value nearest_open(_cx, grid: PyRef<Native>, point: Pair, reach: Num) {
            Ok(grid.get::<NavGrid>()?.nearest_open(point.0, reach.0).map_or(Value::Null, Value::from))
        }
    }
    Ok(())
}
