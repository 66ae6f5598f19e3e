//! Frees the objects that only a script could reach, once it cannot.
//!
//! In Silverlight an element that is removed is garbage when nothing refers to it, even if its own handlers do.
//! So handlers are kept on wrappers, where Python's collector sees them. For a collection, the wrappers of each
//! tree that is outside the live one are tied together and let go of. The trees whose wrappers die are freed.

use std::collections::BTreeMap;

use footlight::reflection::Reflection;
use footlight::{Context, Object, Result};
use rustpython_vm::{AsObject, PyObjectRef, PyRef, PyResult, VirtualMachine, gc_state};

use crate::context::with_context;
use crate::python::Python;
use crate::wrappers::Handle;

/// How many wrappers, objects of the scene or containers of Python's are made between collections, beyond as many as
/// survived the last. By itself the interpreter only ever collects its youngest.
const SLACK: [usize; 3] = [200, 5000, 20_000];
const FAMILY: &str = "_family";

/// The wrappers within each tree, by its top.
type Families = BTreeMap<Object, Vec<PyRef<Handle>>>;

/// Collects, if there is much more than after the last time. One wrapper can hold a large tree.
pub(crate) fn collect_if_due(python: &Python, cx: &mut Context) -> Result<()> {
    let counts = |cx: &Context| {
        let (_, older, oldest) = gc_state::gc_state().get_count();
        [python.wrappers.by_object.borrow().len(), cx.object_count(), older + oldest]
    };
    let (now, last) = (counts(cx), python.wrappers.survivors.get());
    if (0..SLACK.len()).any(|at| now[at] > 2 * last[at] + SLACK[at]) {
        python.enter(cx, |vm| collect(python, vm))?;
        python.wrappers.survivors.set(counts(cx));
    }
    Ok(())
}

fn collect(python: &Python, vm: &VirtualMachine) -> PyResult<()> {
    let mut watched = Vec::new();
    for (top, family) in take_unanchored(python, vm)? {
        let ties: PyObjectRef =
            vm.new_pyobj(family.iter().map(|wrapper| wrapper.clone().into()).collect::<Vec<PyObjectRef>>());
        for wrapper in family {
            wrapper.as_object().dict().iter().try_for_each(|dict| dict.set_item(FAMILY, ties.clone(), vm))?;
            let listeners = wrapper.listeners.borrow().clone();
            watched.push((top, wrapper.object, listeners, wrapper.downgrade(None, vm)?));
        }
    }
    vm.state.gc.collect_force(2);
    for (top, object, listeners, wrapper) in watched {
        if let Some(wrapper) = wrapper.upgrade() {
            wrapper.as_object().dict().iter().try_for_each(|dict| dict.del_item(FAMILY, vm))?;
            python.wrappers.by_object.borrow_mut().insert(object, wrapper);
            continue;
        }
        with_context(vm, |cx| {
            listeners.into_iter().for_each(|listener| cx.off(listener));
            Reflection::of(cx).unpin(object);
            if object == top && cx.element(top).is_ok() { cx.remove(top) } else { Ok(()) }
        })?;
    }
    Ok(())
}

/// Takes out of the cache the wrappers that the scene gives no reason to keep.
fn take_unanchored(python: &Python, vm: &VirtualMachine) -> PyResult<Families> {
    let (mut families, mut freed) = (Families::new(), Vec::new());
    let all = python.wrappers.by_object.take();
    let has_handlers = |wrapper: &PyRef<Handle>| !wrapper.listeners.borrow().is_empty();
    with_context(vm, |cx| {
        for (object, wrapper) in all {
            match Reflection::of(cx).outermost_holder(object) {
                Ok(top) => families.entry(top).or_default().push(wrapper),
                Err(_) => freed.push(wrapper),
            }
        }
        families.retain(|&top, family| {
            let is_scripts = family.iter().any(|wrapper| wrapper.object == top && wrapper.is_detached.get());
            let is_anchored = (cx.element(top).is_ok() && !is_scripts)
                || family.iter().any(|wrapper| has_handlers(wrapper) && Reflection::of(cx).is_active(wrapper.object));
            if is_anchored {
                python
                    .wrappers
                    .by_object
                    .borrow_mut()
                    .extend(family.drain(..).map(|wrapper| (wrapper.object, wrapper)));
            }
            !is_anchored
        });
        Ok(())
    })?;
    Ok(families)
}
