//! The native half of `SpriteBatch`.

use std::cell::{RefCell, RefMut};

use footlight::{Error, ImageSource, Object, Point, Rect, Result, Template, Value};
use footlight_kit::{Circle, SpriteBatch, SpriteId};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use crate::arguments::{ElementArg, Native, NumberArg, PointArg, ValueArg};
use crate::context::with_context;
use crate::values::Small;

type Held = PyRef<Native>;

fn batch(held: &Native) -> Result<RefMut<'_, SpriteBatch>> {
    Ok(held.get::<RefCell<SpriteBatch>>()?.borrow_mut())
}

fn hold(batch: SpriteBatch, radius: NumberArg) -> Native {
    Native::new(RefCell::new(batch.radius(radius.0)))
}

fn numbers(ids: impl IntoIterator<Item = SpriteId>, vm: &VirtualMachine) -> Vec<PyObjectRef> {
    ids.into_iter().map(|id| vm.new_pyobj(id.to_bits())).collect()
}

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        fn batch_of_template(_cx, canvas: ElementArg, template: Held, radius: NumberArg) {
            Ok(hold(SpriteBatch::new(canvas.0, template.get::<Template>()?.clone()), radius))
        }
        fn batch_of_image(_cx, canvas: ElementArg, source: ValueArg, radius: NumberArg) {
            let source: ImageSource = source.0.to().ok_or_else(|| Error::new("expected a Template or an image"))?;
            Ok(hold(SpriteBatch::of_image(canvas.0, source), radius))
        }
        fn batch_add(cx, held: Held, position: PointArg, velocity: PointArg, lifetime: NumberArg) {
            batch(&held)?.add(cx, position.0, velocity.0 - Point::ZERO, lifetime.0).map(SpriteId::to_bits)
        }
        fn batch_add_many(cx, held: Held, positions: Vec<PointArg>, velocities: Vec<PointArg>, lifetime: NumberArg) {
            if positions.len() != velocities.len() {
                return Err(Error::new(format!("there are {} positions and {} velocities", positions.len(), velocities.len())));
            }
            let mut batch = batch(&held)?;
            for (position, velocity) in positions.iter().zip(velocities) {
                batch.add(cx, position.0, velocity.0 - Point::ZERO, lifetime.0)?;
            }
            Ok(())
        }
        fn batch_step(cx, held: Held, secs: NumberArg, acceleration: PointArg, bounds: Option<Small<Rect>>) {
            let mut batch = batch(&held)?;
            batch.set_acceleration(acceleration.0 - Point::ZERO);
            batch.set_bounds(bounds.map(|bounds| bounds.value));
            batch.step(cx, secs.0)
        }
        fn batch_remove(cx, held: Held, id: u64) { batch(&held)?.remove(cx, SpriteId::from_bits(id)) }
        fn batch_clear(cx, held: Held) { batch(&held)?.clear(cx) }
        fn batch_count(_cx, held: Held) { Ok(batch(&held)?.len()) }
        value batch_position(_cx, held: Held, id: u64) {
            Ok(batch(&held)?.position(SpriteId::from_bits(id)).map_or(Value::Null, Value::from))
        }
        fn batch_velocity(_cx, held: Held, id: u64) {
            Ok(batch(&held)?.velocity(SpriteId::from_bits(id)).map(Small::from))
        }
        value batch_element(_cx, held: Held, id: u64) {
            Ok(batch(&held)?.element(SpriteId::from_bits(id)).map(Object::from))
        }
        fn batch_set_position(cx, held: Held, id: u64, position: PointArg) {
            batch(&held)?.set_position(cx, SpriteId::from_bits(id), position.0)
        }
        fn batch_set_velocity(_cx, held: Held, id: u64, velocity: PointArg) {
            done!(batch(&held)?.set_velocity(SpriteId::from_bits(id), velocity.0 - Point::ZERO))
        }
    }
    let ids = |held: Held, vm: &VirtualMachine| with_context(vm, |_| Ok(numbers(batch(&held)?.ids(), vm)));
    let in_circle = |held: Held, center: PointArg, radius: NumberArg, vm: &VirtualMachine| {
        with_context(vm, |_| Ok(numbers(batch(&held)?.touching_circle(Circle::new(center.0, radius.0)), vm)))
    };
    let in_rect = |held: Held, rect: Small<Rect>, vm: &VirtualMachine| {
        with_context(vm, |_| Ok(numbers(batch(&held)?.touching_rect(rect.value), vm)))
    };
    let pairs = |own: Held, other: Held, vm: &VirtualMachine| {
        with_context(vm, |_| {
            let (own, other) =
                (own.get::<RefCell<SpriteBatch>>()?.borrow(), other.get::<RefCell<SpriteBatch>>()?.borrow());
            let pairs = own.collisions(&other).into_iter();
            Ok(pairs.map(|(own, other)| vm.new_pyobj((own.to_bits(), other.to_bits()))).collect::<Vec<_>>())
        })
    };
    globals.set_item("batch_ids", vm.new_function("batch_ids", ids).into(), vm)?;
    globals.set_item("batch_in_circle", vm.new_function("batch_in_circle", in_circle).into(), vm)?;
    globals.set_item("batch_in_rect", vm.new_function("batch_in_rect", in_rect).into(), vm)?;
    globals.set_item("batch_pairs", vm.new_function("batch_pairs", pairs).into(), vm)
}
