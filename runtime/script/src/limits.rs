//! Bounds the built-in operations that can take all time or memory in one step, where the guard cannot break in.

use std::cell::{Cell, OnceCell};

use rustpython_vm::builtins::{PyInt, PyType, PyTypeRef};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::protocol::{PyIterReturn, PySequence};
use rustpython_vm::{Py, PyObject, PyObjectRef, PyResult, VirtualMachine};

use crate::guard;

/// The largest whole number that `**` and `<<` make.
const MAX_BITS: f64 = 8_000_000.0;
/// The most items that `*`, padding, `join` or `replace` makes, and that a range or `bytes` may ask room for.
const MAX_ITEMS: usize = 1 << 25;
/// How many items a native loop takes between checks.
const STRIDE: u32 = 1024;

/// Puts a test in front of one slot of a built-in type. Types are shared by the interpreters of a thread.
macro_rules! guard_slot {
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
        guard_slot!($slot, |items: PySequence<'_>, times: isize, vm: &VirtualMachine| -> PyObjectRef,
            items.length(vm).and_then(|length| fits(length.saturating_mul(times.max(0).unsigned_abs()), vm)));
    )*};
}

macro_rules! bound_iterators {
    ($($class:expr),*) => {$(
        guard_slot!($class.slots.iternext, |iterator: &PyObject, vm: &VirtualMachine| -> PyIterReturn, step(vm));
    )*};
}

pub(crate) fn install(vm: &VirtualMachine) -> PyResult<()> {
    type Ref = PyObjectRef;
    let types = &vm.ctx.types;
    let int = &types.int_type.slots.as_number;
    guard_slot!(int.power, |a: &PyObject, b: &PyObject, modulus: &PyObject, vm: &VirtualMachine| -> Ref, {
        let bits = bits(a).filter(|&bits| bits > 1.0 && vm.is_none(modulus)).zip(magnitude(b));
        bits.map_or(Ok(()), |(bits, power)| holds((bits - 1.0) * power, vm))
    });
    guard_slot!(int.lshift, |a: &PyObject, b: &PyObject, vm: &VirtualMachine| -> Ref, {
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
    guard_slot!(sequence(types.range_type).length, |range: PySequence<'_>, vm: &VirtualMachine| -> usize, {
        let part = |name: &'static str| range.obj.get_attr(name, vm)?.try_float(vm).map(|number| number.to_f64());
        (|| fits(((part("stop")? - part("start")?) / part("step")?) as usize, vm))()
    });
    guard_slot!(types.bytes_type.slots.new, |class: PyTypeRef, arguments: FuncArgs, vm: &VirtualMachine| -> Ref,
        sizes_fit(&arguments, 0, vm));
    guard_slot!(types.bytearray_type.slots.init, |array: &PyObject, arguments: FuncArgs, vm: &VirtualMachine| -> (),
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

/// Puts a test in front of the methods whose result can be far larger than their arguments.
fn bound_methods(vm: &VirtualMachine) {
    type Test = fn(&mut FuncArgs, &VirtualMachine) -> PyResult<()>;
    thread_local!(static IS_DONE: Cell<bool> = const { Cell::new(false) });
    if IS_DONE.replace(true) {
        return;
    }
    let bound = |class: &'static Py<PyType>, name: &'static str, test: Test| {
        let key = vm.ctx.intern_str(name);
        let Some(original) = class.get_attr(key) else { return };
        let bounded = move |mut arguments: FuncArgs, vm: &VirtualMachine| {
            test(&mut arguments, vm).and_then(|()| original.call(arguments, vm))
        };
        class.set_attr(key, vm.new_method(name, class, bounded).into());
    };
    let (types, takes_size): (_, Test) = (&vm.ctx.types, |arguments, vm| sizes_fit(arguments, 1, vm));
    for class in [types.str_type, types.bytes_type, types.bytearray_type] {
        for name in ["center", "expandtabs", "ljust", "rjust", "zfill"] {
            bound(class, name, takes_size);
        }
        bound(class, "replace", replacement_fits);
        bound(class, "join", joining_fits);
    }
    bound(types.int_type, "to_bytes", takes_size);
    bound(types.int_type, "__round__", |arguments, vm| {
        let digits = arguments.args.get(1).and_then(|digits| magnitude(digits));
        digits.map_or(Ok(()), |digits| holds(-digits * 10_f64.log2(), vm))
    });
}

/// Tests the arguments of `comb`, `factorial` or `perm`, whose result is about a product of `k` factors up to `n`.
pub(crate) fn product_fits(name: &str, arguments: &FuncArgs, vm: &VirtualMachine) -> PyResult<()> {
    let argument = |at: usize| arguments.args.get(at).and_then(|number| magnitude(number));
    let Some(n) = argument(0).filter(|&n| n > 1.0) else { return Ok(()) };
    let k = argument(1).unwrap_or(n);
    let factors = if name == "comb" { k.min(n - k) } else { k.min(n) };
    holds(factors * arguments.args.first().and_then(|n| bits(n)).unwrap_or(0.0), vm)
}

fn replacement_fits(arguments: &mut FuncArgs, vm: &VirtualMachine) -> PyResult<()> {
    let [text, old, new, rest @ ..] = &arguments.args[..] else { return Ok(()) };
    let length = |text: &PyObject| text.length(vm).unwrap_or(0);
    let growth = length(new).saturating_sub(length(old));
    if growth.saturating_mul(length(text)) <= MAX_ITEMS {
        return Ok(());
    }
    let found: usize = vm.call_method(text, "count", (old.clone(),))?.try_into_value(vm)?;
    let most = rest.first().or(arguments.kwargs.get("count")).and_then(|most| magnitude(most));
    fits(growth.saturating_mul(most.filter(|&most| most >= 0.0).map_or(found, |most| found.min(most as usize))), vm)
}

/// The parts may come from an iterator, so a list of them takes its place.
fn joining_fits(arguments: &mut FuncArgs, vm: &VirtualMachine) -> PyResult<()> {
    let [separator, parts] = &mut arguments.args[..] else { return Ok(()) };
    let (list, between): (Vec<PyObjectRef>, _) = (parts.try_to_value(vm)?, separator.length(vm)?);
    let lengths = list.iter().map(|part| part.length(vm).unwrap_or(0).saturating_add(between));
    fits(lengths.fold(0, usize::saturating_add), vm)?;
    *parts = vm.ctx.new_list(list).into();
    Ok(())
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
