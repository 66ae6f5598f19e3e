//! Frames, the lifetimes of their pages, and languages.

use footlight::screens::{Lifetime, Navigator};
use footlight::{Object, languages};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use crate::arguments::{ElementArg, Native, ObjectArg, ValueArg};
use crate::context::{with_context, with_context_as_is};
use crate::python::Python;

/// In Python the game's lifetime is `None`.
fn to_native(lifetime: Lifetime) -> Option<Native> {
    (lifetime != Lifetime::GAME).then(|| Native::new(lifetime))
}

fn from_native(lifetime: Option<PyRef<Native>>) -> footlight::Result<Lifetime> {
    lifetime.map_or(Ok(Lifetime::GAME), |native| native.get().copied())
}

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        value frame_of(cx, object: ObjectArg) { Navigator::of(cx, object.0).map(Navigator::frame) }
        value page_in(cx, frame: ObjectArg) { Navigator::of(cx, frame.0).map(|it| it.page(cx).map(Object::from)) }
        fn lifetime(cx) { Ok(to_native(Lifetime::current(cx))) }
        fn lifetime_of(cx, object: ObjectArg) { Ok(to_native(Lifetime::of(cx, object.0))) }
        fn enter_lifetime(cx, lifetime: Option<PyRef<Native>>) { Ok(to_native(from_native(lifetime)?.enter(cx))) }
        fn is_real_time(cx) { Ok(Lifetime::current(cx).is_real_time(cx)) }
        value current_page(cx) { Ok(Lifetime::current(cx).page().map(Object::from)) }

        fn language(cx) { Ok(languages::current(cx).to_owned()) }
        fn set_language(cx, tag: String) { languages::set_current(cx, &tag) }
        fn language_tags(cx) { Ok(languages::available(cx).join(" ")) }
    }
    globals.set_item("localize", vm.new_function("localize", localize).into(), vm)?;
    globals.set_item("query_string", vm.new_function("query_string", query_string).into(), vm)?;
    globals.set_item("on_page_end", vm.new_function("on_page_end", on_page_end).into(), vm)
}

fn localize(key: String, named: PyDictRef, vm: &VirtualMachine) -> PyResult<String> {
    let mut pairs = Vec::new();
    for (name, value) in named.items_vec() {
        pairs.push((name.try_into_value::<String>(vm)?, value.try_into_value::<ValueArg>(vm)?.0));
    }
    let arguments: Vec<_> = pairs.iter().map(|(name, value)| (name.as_str(), value.clone())).collect();
    with_context_as_is(vm, |cx| Ok(languages::localize(cx, &key, &arguments)))
}

fn query_string(page: ElementArg, vm: &VirtualMachine) -> PyResult<PyDictRef> {
    let query =
        with_context(vm, |cx| Ok(Navigator::of(cx, page.0).map(|it| it.query_of(cx, page.0)).unwrap_or_default()))?;
    let pairs = vm.ctx.new_dict();
    for (name, value) in query {
        pairs.set_item(&*name, vm.new_pyobj(value), vm)?;
    }
    Ok(pairs)
}

/// Has a function called when the current lifetime ends.
fn on_page_end(function: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    let python = Python::current(vm)?.downgrade();
    with_context_as_is(vm, |cx| {
        Lifetime::current(cx).on_end(cx, move |cx| {
            if let Some(python) = python() {
                python.call(cx, &function, |_| Ok(Vec::new()));
            }
        });
        Ok(())
    })
}
