//! Bindings, converters, skins, visual states and gestures.

use footlight::reflection::{Kind, Reflection};
use footlight::{Error, Value, gestures};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyObjectRef, PyResult, VirtualMachine};

use crate::arguments::{ContentArg, ElementArg, Native, ObjectArg, ValueArg};
use crate::context::with_context;
use crate::python::Python;
use crate::values::{from_python, to_python};
use crate::{mirror, traceback, wrappers};

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        fn bind(cx, object: ObjectArg, path: ValueArg, binding: ValueArg) {
            match binding.0 {
                Value::Object(binding) => Reflection::of(cx).bind(object.0, &path.0.to_string(), binding),
                text => cx.bind(object.0, &path.0.to_string(), &text.to_string()),
            }
        }
        fn update_sources(cx, object: ObjectArg) { cx.update_sources(object.0) }
        value field(cx, data: ObjectArg, name: String) { cx.field(data.0, &name) }
        fn set_field(cx, data: ObjectArg, name: String, value: ContentArg) { cx.set_field(data.0, &name, value.0) }
        value load_skin(cx, path: String) { cx.load_skin(&path) }
        fn has_visual(cx, skin: ObjectArg, name: String) { cx.has_visual(skin.0, &name) }
        fn go_to_state(cx, element: ElementArg, name: String, transitions: bool) {
            cx.go_to_state(element.0, &name, transitions)
        }
        value template_part(cx, control: ElementArg, name: String) { Ok(cx.template_part(control.0, &name)) }
        fn start_drag(cx, source: ElementArg, data: ContentArg) { gestures::Drag::start(cx, source.0, data.0) }
        fn cancel_drag(cx) { gestures::Drag::cancel(cx) }
        fn complete_manipulation(cx) { done!(gestures::complete_manipulation(cx)) }
        fn template_of(cx, template: ObjectArg) { cx.template(template.0).map(Native::new) }
    }
    globals.set_item("spawn_entity", vm.new_function("spawn_entity", spawn_entity).into(), vm)?;
    globals.set_item("add_rule", vm.new_function("add_rule", crate::validation::add_rule).into(), vm)?;
    globals.set_item("add_converter", vm.new_function("add_converter", add_converter).into(), vm)
}

fn spawn_entity(
    skin: ObjectArg,
    name: String,
    parent: ElementArg,
    entity: PyObjectRef,
    vm: &VirtualMachine,
) -> PyResult {
    let data = mirror::is_record(&entity).then(|| mirror::data_for(&entity, vm)).transpose()?;
    let Some(Value::Object(data)) = data else {
        return Err(vm.new_type_error("an entity is a dict, or an object of the script's own class"));
    };
    let visual = with_context(vm, |cx| Reflection::of(cx).spawn_visual(skin.0, &name, parent.0, data))?;
    wrappers::wrap(vm, visual.into())
}

fn add_converter(name: String, is_back: bool, function: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    let python = Python::current(vm)?.downgrade();
    // The scene is busy with the binding, so the function has only its arguments.
    let convert = move |value: &Value, parameter: &Value| {
        let python = python().ok_or_else(|| Error::new("the script has ended"))?;
        let outcome = python.enter_alone(|vm| {
            if python.is_stopped(&function, vm) {
                return Ok(Value::Null);
            }
            let converted = function.call((to_python(vm, value.clone())?, to_python(vm, parameter.clone())?), vm)?;
            from_python(vm, &converted, Kind::Any)
        });
        python.note_if_stopped(&function);
        outcome.map_err(|error| {
            // The binding tells the author, with its own place.
            for diagnostic in error.diagnostics() {
                python.options.borrow().error_log.add(diagnostic);
            }
            Error::new(traceback::in_brief(&error))
        })
    };
    with_context(vm, |cx| {
        if is_back {
            cx.add_back_converter(&name, convert)
        } else {
            cx.add_converter(&name, convert)
        }
        Ok(())
    })
}
