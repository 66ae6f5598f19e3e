//! Bounds the built-in operations that can take all time or memory in one step, where the guard cannot break in.

use std::cell::{Cell, OnceCell};

use rustpython_vm::builtins::{PyInt, PyType, PyTypeRef};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::protocol::{PyIterReturn, PySequence};
use rustpython_vm::{Py, PyObject, PyResult, VirtualMachine};

use crate::guard;

/// The largest whole number that `**` and `<<` make.
const MAX_BITS: f64 = 8_000_000.0;
/// The most items that `*` or padding makes of a sequence, and that a range or `bytes` may ask room for.
const MAX_ITEMS: usize = 1 << 25;
/// How many items a native loop takes between checks.
const STRIDE: u32 = 1024;

/// Puts a test in front of one slot of a built-in type. Types are shared by the interpreters of a thread.
macro_rules! precede {
    ($slot:expr, |$($argument:ident: $type:ty),*| -> $output:ty, $test:expr) => {{
        thread_local!(static ORIGINAL: OnceCell<fn($($type),*) -> PyResult<$output>> = const { OnceCell::new() });
        if let Some(original) = $slot.load()
            && ORIGINAL.with(|cell| cell.set(original).is_ok())
        {
            $slot.store(Some(|$($argument: $type),*| {
                $test?;
                ORIGINAL.with(|cell| *cell.get().expect("it is set before the slot is"))($($argument),*)
            }));
        }
    }};
}

macro_rules! bound_repeats {
    ($($slot:expr),*) => {$(
        precede!($slot, |items: PySequence<'_>, times: isize, vm: &VirtualMachine| -> rustpython_vm::PyObjectRef,
            items.length(vm).and_then(|length| fits(length.saturating_mul(times.max(0).unsigned_abs()), vm)));
    )*};
}

macro_rules! bound_iterators {
    ($($class:expr),*) => {$(
        precede!($class.slots.iternext, |iterator: &PyObject, vm: &VirtualMachine| -> PyIterReturn, step(vm));
    )*};
}

pub(crate) fn install(vm: &VirtualMachine) -> PyResult<()> {
    use rustpython_vm::PyObjectRef as Ref;
    let types = &vm.ctx.types;
    let int = &types.int_type.slots.as_number;
    precede!(int.power, |a: &PyObject, b: &PyObject, modulus: &PyObject, vm: &VirtualMachine| -> Ref, {
        let bits = bits(a).filter(|&bits| bits > 1.0 && vm.is_none(modulus)).zip(magnitude(b));
        bits.map_or(Ok(()), |(bits, power)| holds((bits - 1.0) * power, vm))
    });
    precede!(int.lshift, |a: &PyObject, b: &PyObject, vm: &VirtualMachine| -> Ref, {
        bits(a).filter(|&bits| bits > 0.0).and(magnitude(b)).map_or(Ok(()), |shift| holds(shift, vm))
    });
    let sequence = |class: &'static Py<PyType>| &class.slots.as_sequence;
    let (list, bytearray) = (sequence(types.list_type), sequence(types.bytearray_type));
    bound_repeats!(list.repeat, list.inplace_repeat, bytearray.repeat, bytearray.inplace_repeat);
    bound_repeats!(
        sequence(types.str_type).repeat,
        sequence(types.tuple_type).repeat,
        sequence(types.bytes_type).repeat
    );
    // `list(range(n))` asks for the length, and takes room for all of it at once.
    precede!(sequence(types.range_type).length, |range: PySequence<'_>, vm: &VirtualMachine| -> usize, {
        let part = |name: &'static str| range.obj.get_attr(name, vm)?.try_float(vm).map(|number| number.to_f64());
        (|| fits(((part("stop")? - part("start")?) / part("step")?) as usize, vm))()
    });
    precede!(types.bytes_type.slots.new, |class: PyTypeRef, arguments: FuncArgs, vm: &VirtualMachine| -> Ref,
        sizes_fit(&arguments, 0, vm));
    precede!(types.bytearray_type.slots.init, |array: Ref, arguments: FuncArgs, vm: &VirtualMachine| -> (),
        sizes_fit(&arguments, 0, vm));
    bound_methods(vm);

    let itertools = rustpython_vm::import::import_builtin(vm, "itertools")?;
    let endless = |name: &'static str| itertools.get_attr(name, vm)?.try_into_value::<PyTypeRef>(vm);
    let (count, cycle, repeat) = (endless("count")?, endless("cycle")?, endless("repeat")?);
    bound_iterators!(
        types.range_iterator_type,
        types.long_range_iterator_type,
        types.callable_iterator,
        count,
        cycle,
        repeat
    );
    Ok(())
}

/// Puts a test in front of the methods that take the size of their result.
fn bound_methods(vm: &VirtualMachine) {
    const PADDING: &[&str] = &["center", "expandtabs", "ljust", "rjust", "zfill"];
    thread_local!(static IS_DONE: Cell<bool> = const { Cell::new(false) });
    if IS_DONE.replace(true) {
        return;
    }
    let types = &vm.ctx.types;
    let methods = [
        (types.str_type, PADDING),
        (types.bytes_type, PADDING),
        (types.bytearray_type, PADDING),
        (types.int_type, &["to_bytes"]),
    ];
    for (class, name) in methods.into_iter().flat_map(|(class, names)| names.iter().map(move |&name| (class, name))) {
        let key = vm.ctx.intern_str(name);
        let Some(original) = class.get_attr(key) else { continue };
        let bounded = move |arguments: FuncArgs, vm: &VirtualMachine| {
            sizes_fit(&arguments, 1, vm).and_then(|()| original.call(arguments, vm))
        };
        class.set_attr(key, vm.new_method(name, class, bounded).into());
    }
}

/// Tests each whole number among the arguments, from the one at `first`.
fn sizes_fit(arguments: &FuncArgs, first: usize, vm: &VirtualMachine) -> PyResult<()> {
    let sizes = arguments.args.iter().skip(first).chain(arguments.kwargs.values());
    sizes.filter_map(|size| magnitude(size)).try_for_each(|size| fits(size as usize, vm))
}

fn bits(number: &PyObject) -> Option<f64> {
    Some(number.downcast_ref::<PyInt>()?.as_bigint().bits() as f64)
}

/// A whole number as a float, which is infinite if it is too large to be one.
fn magnitude(number: &PyObject) -> Option<f64> {
    let number = number.downcast_ref::<PyInt>()?.as_bigint();
    let beyond = if *number > 0.into() { f64::INFINITY } else { f64::NEG_INFINITY };
    Some(i64::try_from(number).map_or(beyond, |number| number as f64))
}

fn holds(bits: f64, vm: &VirtualMachine) -> PyResult<()> {
    if bits <= MAX_BITS {
        Ok(())
    } else {
        Err(vm.new_overflow_error(format!("the result would have over {MAX_BITS} bits")))
    }
}

fn fits(items: usize, vm: &VirtualMachine) -> PyResult<()> {
    if items <= MAX_ITEMS { Ok(()) } else { Err(vm.new_memory_error(format!("that would be over {MAX_ITEMS} items"))) }
}

fn step(vm: &VirtualMachine) -> PyResult<()> {
    thread_local!(static STEPS: Cell<u32> = const { Cell::new(0) });
    STEPS.set((STEPS.get() + 1) % STRIDE);
    if STEPS.get() == 0 { guard::check(vm) } else { Ok(()) }
}
