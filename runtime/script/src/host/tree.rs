//! Finding, making and arranging objects.

use footlight::reflection::{Kind, Reflection};
use footlight::{Element, Object, Template, Value};
use rustpython_vm::builtins::{PyDictRef, PyFloat, PyInt, PyStr};
use rustpython_vm::{AsObject, PyObjectRef, PyRef, PyResult, VirtualMachine};

use crate::arguments::{ContentArg, ElementArg, Native, ObjectArg};
use crate::context::{with_context, with_context_as_is};
use crate::{values, wrappers};

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        value root(cx) { Ok(cx.root()) }
        value parent(cx, child: ElementArg) { cx.parent(child.0).map(|parent| parent.map(Object::from)) }
        value logical_parent(cx, child: ElementArg) {
            cx.logical_parent(child.0).map(|parent| parent.map(Object::from))
        }
        value child(cx, parent: ElementArg, at: usize) {
            cx.children(parent.0).map(|mut all| all.nth(at).map(Object::from))
        }
        fn child_count(cx, parent: ElementArg) { Ok(cx.children(parent.0)?.count()) }
        fn is_in_tree(cx, object: ObjectArg) {
            let root = Object::from(cx.root());
            Ok(Reflection::of(cx).outermost_holder(object.0).is_ok_and(|top| top == root))
        }
        fn remove(cx, object: ObjectArg) { cx.remove(object.0) }
        fn exists(cx, object: ObjectArg) { Ok(cx.exists(object.0)) }
        value resource(cx, from: ElementArg, key: String) { cx.resource(from.0, &key).map(Option::unwrap_or_default) }
        fn add_resource(cx, owner: ElementArg, key: String, value: ContentArg) {
            cx.add_resource(owner.0, &key, value.0)
        }
        fn remove_resource(cx, owner: ElementArg, key: String) { cx.remove_resource(owner.0, &key) }
        fn parse(_cx, markup: String) { Template::parse(&markup).map(Native::new) }
        fn parse_file(cx, path: String) { Reflection::of(cx).template(&path).map(Native::new) }
        value spawn(cx, template: PyRef<Native>, parent: ElementArg) { cx.spawn(template.get()?, parent.0) }
    }
    let instantiate = |template: PyRef<Native>, vm: &VirtualMachine| {
        wrappers::wrap_detached(vm, with_context_as_is(vm, |cx| cx.instantiate(template.get()?))?)
    };
    globals.set_item("instantiate", vm.new_function("instantiate", instantiate).into(), vm)?;
    globals.set_item("tag", vm.new_function("tag", tag).into(), vm)?;
    globals.set_item("set_tag", vm.new_function("set_tag", set_tag).into(), vm)
}

/// The attribute of a wrapper that holds a `Tag` which the scene cannot.
const OWN_TAG: &str = "_tag";

fn tag(element: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    if let Some(own) = element.dict().map(|attributes| attributes.get_item_opt(OWN_TAG, vm)).transpose()?.flatten() {
        return Ok(own);
    }
    let object = wrappers::unwrap(&element, vm)?;
    values::to_python(vm, with_context_as_is(vm, |cx| cx.get(object, Element::TAG))?)
}

fn set_tag(element: PyObjectRef, tag: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    let is_plain = tag.downcast_ref_if_exact::<PyStr>(vm).is_some()
        || tag.downcast_ref_if_exact::<PyFloat>(vm).is_some()
        || tag.class().is(vm.ctx.types.bool_type)
        || tag.downcast_ref_if_exact::<PyInt>(vm).is_some_and(|whole| i32::try_from(whole.as_bigint()).is_ok());
    let value = if is_plain { values::from_python(vm, &tag, Kind::Any)? } else { Value::Null };
    let object = wrappers::unwrap(&element, vm)?;
    with_context_as_is(vm, |cx| cx.set(object, Element::TAG, value))?;
    let Some(attributes) = element.dict() else { return Ok(()) };
    if is_plain { attributes.pop_item(OWN_TAG, vm).map(drop) } else { attributes.set_item(OWN_TAG, tag, vm) }
}
