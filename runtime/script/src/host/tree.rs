//! Finding, making and arranging objects.

use footlight::reflection::Reflection;
use footlight::{Color, Error, Object, Template};
use footlight_markup::color;
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyRef, PyResult, VirtualMachine};

use super::list;
use crate::arguments::{Content, El, Native, Obj, Val};
use crate::context::with_context;
use crate::wrappers::{self, Handle};

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        value root(cx) { Ok(cx.root()) }
        value find(cx, from: Obj, name: String) { cx.find_in(from.0, &name) }
        value parent(cx, child: El) { cx.parent(child.0).map(|parent| parent.map(Object::from)) }
        value children(cx, parent: El) { cx.children(parent.0).map(list) }
        value child(cx, parent: El, at: usize) { cx.children(parent.0).map(|mut all| all.nth(at).map(Object::from)) }
        fn child_count(cx, parent: El) { Ok(cx.children(parent.0)?.count()) }
        fn insert(cx, parent: El, at: Option<usize>, child: PyRef<Handle>) {
            let element = cx.element(child.object)?;
            match at {
                Some(at) => cx.insert(parent.0, at, element)?,
                None => cx.add(parent.0, element)?,
            }
            child.is_loose.set(false);
            Ok(())
        }
        fn detach(cx, child: PyRef<Handle>) {
            cx.detach(cx.element(child.object)?)?;
            child.is_loose.set(true);
            Ok(())
        }
        fn remove(cx, object: Obj) { cx.remove(object.0) }
        fn exists(cx, object: Obj) { Ok(cx.exists(object.0)) }
        value get_path(cx, object: Obj, path: String) { cx.get_by_name(object.0, &path) }
        fn set_path(cx, object: Obj, path: String, value: Val) { cx.set_by_name(object.0, &path, value.0) }
        value resource(cx, from: El, key: String) { cx.resource(from.0, &key).map(Option::unwrap_or_default) }
        fn add_resource(cx, owner: El, key: String, value: Content) { cx.add_resource(owner.0, &key, value.0) }
        fn remove_resource(cx, owner: El, key: String) { cx.remove_resource(owner.0, &key) }
        fn parse(_cx, markup: String) { Template::parse(&markup).map(Native::new) }
        fn parse_file(cx, path: String) { Reflection::of(cx).template(&path).map(Native::new) }
        value spawn(cx, template: PyRef<Native>, parent: El) { cx.spawn(template.get()?, parent.0) }
        fn color(_cx, text: String) {
            color::parse(&text).map(|Color { a, r, g, b }| (a, r, g, b)).map_err(Error::new)
        }
    }
    let instantiate = |template: PyRef<Native>, vm: &VirtualMachine| {
        wrappers::wrap_loose(vm, with_context(vm, |cx| cx.instantiate(template.get()?))?)
    };
    globals.set_item("instantiate", vm.new_function("instantiate", instantiate).into(), vm)
}
