//! Frees the detached subtrees that no script refers to.
//!
//! In Silverlight an element that is removed is garbage when nothing refers to it, even if its own handlers do.
//! So handlers are kept on wrappers, where Python's collector sees them. For a collection, the wrappers of each
//! detached subtree are made to refer to each other, and are taken out of the cache. If they die, the subtree is freed.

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
/// During a collection, the attribute through which a wrapper refers to the others of its subtree.
const SUBTREE: &str = "_subtree";

/// The wrappers within each subtree, by its outermost object.
type Subtrees = BTreeMap<Object, Vec<PyRef<Handle>>>;

/// Collects, if there is much more than after the last time. One wrapper can hold a large tree.
pub(crate) fn collect_if_due(python: &Python, cx: &mut Context) -> Result<()> {
    let counts = |cx: &Context| {
        let (_, older, oldest) = gc_state::gc_state().get_count();
        [python.wrappers.by_object.borrow().len(), cx.object_count(), older + oldest]
    };
    let now = counts(cx);
    let last = python.wrappers.survivors.get();
    if (0..SLACK.len()).any(|at| now[at] > 2 * last[at] + SLACK[at]) {
        python.enter(cx, |vm| collect(python, vm))?;
        python.wrappers.survivors.set(counts(cx));
    }
    Ok(())
}

fn collect(python: &Python, vm: &VirtualMachine) -> PyResult<()> {
    let mut candidates = Vec::new();
    for (top, wrappers) in take_detached(python, vm)? {
        let subtree = vm.new_pyobj(wrappers.iter().map(|wrapper| wrapper.clone().into()).collect::<Vec<PyObjectRef>>());
        for wrapper in wrappers {
            if let Some(attributes) = wrapper.as_object().dict() {
                attributes.set_item(SUBTREE, subtree.clone(), vm)?;
            }
            let listeners = wrapper.listeners.borrow().clone();
            candidates.push((top, wrapper.object, listeners, wrapper.downgrade(None, vm)?));
        }
    }
    vm.state.gc.collect_force(2);
    for (top, object, listeners, wrapper) in candidates {
        if let Some(survivor) = wrapper.upgrade() {
            if let Some(attributes) = survivor.as_object().dict() {
                attributes.del_item(SUBTREE, vm)?;
            }
            python.wrappers.by_object.borrow_mut().insert(object, survivor);
            continue;
        }
        with_context(vm, |cx| {
            for listener in listeners {
                cx.off(listener);
            }
            Reflection::of(cx).unpin(object);
            if object == top && cx.element(top).is_ok() { cx.remove(top) } else { Ok(()) }
        })?;
    }
    Ok(())
}

/// Takes out of the cache the wrappers that the scene gives no reason to keep.
fn take_detached(python: &Python, vm: &VirtualMachine) -> PyResult<Subtrees> {
    let mut subtrees = Subtrees::new();
    // These are dropped at the end, where a `__del__` can reach the scene.
    let mut of_freed_objects = Vec::new();
    let all = python.wrappers.by_object.take();
    with_context(vm, |cx| {
        for (object, wrapper) in all {
            match Reflection::of(cx).outermost_holder(object) {
                Ok(top) => subtrees.entry(top).or_default().push(wrapper),
                Err(_) => of_freed_objects.push(wrapper),
            }
        }
        for (_, wrappers) in subtrees.extract_if(.., |&top, wrappers| is_in_use(top, wrappers, cx)) {
            python.wrappers.by_object.borrow_mut().extend(wrappers.into_iter().map(|it| (it.object, it)));
        }
        Ok(())
    })?;
    Ok(subtrees)
}

/// Whether a subtree is the scene's and not a script's, or has a running timer or storyboard with a handler.
fn is_in_use(top: Object, wrappers: &[PyRef<Handle>], cx: &mut Context) -> bool {
    let is_detached = wrappers.iter().any(|wrapper| wrapper.object == top && wrapper.is_detached.get());
    if cx.element(top).is_ok() && !is_detached {
        return true;
    }
    let reflection = Reflection::of(cx);
    wrappers.iter().any(|wrapper| !wrapper.listeners.borrow().is_empty() && reflection.is_active(wrapper.object))
}
