//! Python as the logic of a level.

use std::cell::RefCell;
use std::collections::BTreeMap;

use footlight::reflection::Source;
use footlight::{Context, Element, Error, Object, Result};
use footlight_kit::Contact;
use footlight_levels::{EntityId, Logic, ScriptAccess, Touched};
use rustc_hash::FxHashMap;
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{AsObject, PyObjectRef, PyResult, VirtualMachine};

use crate::arguments::Native;
use crate::python::Python;
use crate::values::to_python;
use crate::wrappers::wrap;

/// Runs a [`Level`](crate::Level)'s `entities.py` and `logic.py`, in the game's interpreter.
#[derive(Default)]
pub struct PythonLogic {
    globals: RefCell<Option<PyDictRef>>,
    /// The object that stands for each entity.
    pub(crate) entities: RefCell<BTreeMap<EntityId, PyObjectRef>>,
}

impl PythonLogic {
    pub(crate) fn globals(&self) -> Result<PyDictRef> {
        self.globals.borrow().clone().ok_or_else(|| Error::new("no level is loaded"))
    }

    fn entity(&self, id: EntityId) -> Option<PyObjectRef> {
        self.entities.borrow().get(&id).cloned()
    }

    /// Calls a function of the level's, if it has it.
    fn call(&self, cx: &mut Context, name: &str, arguments: &[i64]) -> Result<()> {
        let Ok(globals) = self.globals() else { return Ok(()) };
        let python = Python::of(cx)?;
        if let Some(function) = python.enter(cx, |vm| globals.get_item_opt(name, vm))? {
            python.call(cx, &function, |vm| Ok(arguments.iter().map(|&number| vm.new_pyobj(number)).collect()));
        }
        Ok(())
    }
}

impl Logic for PythonLogic {
    fn check(&self, cx: &mut Context, source: Source) -> Result<()> {
        let python = Python::of(cx)?;
        python.enter(cx, |vm| python.check(source, vm))
    }

    fn begin(&self, cx: &mut Context, level: ScriptAccess, folder: &str, layers: [Element; 2]) -> Result<()> {
        let python = Python::of(cx)?;
        let globals = python.scope(cx, "level", folder)?;
        python.enter(cx, |vm| {
            let [background, foreground] = layers.map(|layer| wrap(vm, layer.into()));
            let arguments = (globals.clone(), Native::new(level), background?, foreground?);
            entities_module(vm)?.get_attr("install", vm)?.call(arguments, vm).map(drop)
        })?;
        self.globals.replace(Some(globals));
        Ok(())
    }

    fn end(&self, cx: &mut Context) -> Result<()> {
        discard(cx, self.globals.take())
    }

    fn run(&self, cx: &mut Context, source: Source) -> Result<()> {
        let (python, globals) = (Python::of(cx)?, self.globals()?);
        python.enter(cx, |vm| python.execute(&globals, source, vm))
    }

    fn eval(&self, cx: &mut Context, code: &str) -> Result<Option<String>> {
        Python::of(cx)?.eval(cx, &self.globals()?, code)
    }

    fn report(&self, cx: &mut Context, error: &Error) -> Result<()> {
        Python::of(cx).map(|python| python.report(cx, error))
    }

    fn init(&self, cx: &mut Context) -> Result<()> {
        self.call(cx, "init", &[])
    }

    fn tick(&self, cx: &mut Context, number: u64, milliseconds: i64) -> Result<()> {
        self.call(cx, "tick", &[number.cast_signed(), milliseconds])
    }

    fn raise_contact(&self, cx: &mut Context, entity: EntityId, other: Touched, contact: Contact) -> Result<()> {
        let Some(sender) = self.entity(entity) else { return Ok(()) };
        let python = Python::of(cx)?;
        let found = python.enter(cx, |vm| {
            let other = match other {
                Touched::Entity(other) => vm.unwrap_or_none(self.entity(other)),
                Touched::Body(element) => to_python(vm, element.map(Object::from).into())?,
            };
            let details = (other, contact.point().x, contact.point().y, contact.impulse(), contact.is_new());
            let details = entities_module(vm)?.get_attr("Contact", vm)?.call(details, vm)?;
            let handlers: Vec<PyObjectRef> =
                sender.get_attr("onContact", vm)?.get_attr("handlers", vm)?.try_into_value(vm)?;
            Ok((handlers, details))
        });
        let Ok((handlers, details)) = found.inspect_err(|error| python.report(cx, error)) else { return Ok(()) };
        for handler in &handlers {
            python.call(cx, handler, |_| Ok(vec![sender.clone(), details.clone()]));
        }
        discard(cx, (handlers, details, sender))
    }

    fn variables(&self, cx: &mut Context) -> Result<Vec<(String, EntityId)>> {
        let Ok(globals) = self.globals() else { return Ok(Vec::new()) };
        let ids: FxHashMap<_, _> = self.entities.borrow().iter().map(|(&id, entity)| (entity.get_id(), id)).collect();
        Python::of(cx)?.enter(cx, |vm| {
            let variable = |(name, value): (PyObjectRef, PyObjectRef)| {
                let id = *ids.get(&value.get_id())?;
                Some((name.try_into_value(vm).ok()?, id))
            };
            Ok(globals.items_vec().into_iter().filter_map(variable).collect())
        })
    }

    fn assign(&self, cx: &mut Context, name: &str, entity: EntityId) -> Result<()> {
        let globals = self.globals()?;
        Python::of(cx)?.enter(cx, |vm| globals.set_item(name, vm.unwrap_or_none(self.entity(entity)), vm))
    }

    fn forget(&self, cx: &mut Context, entity: EntityId) -> Result<()> {
        let entity = self.entities.borrow_mut().remove(&entity);
        discard(cx, entity)
    }

    fn collect_garbage(&self, cx: &mut Context) -> Result<()> {
        let python = Python::of(cx)?;
        crate::collector::collect_if_due(&python, cx).unwrap_or_else(|error| python.report(cx, &error));
        Ok(())
    }

    fn take_output(&self, cx: &mut Context) -> Result<String> {
        Ok(Python::of(cx)?.take_output())
    }
}

fn entities_module(vm: &VirtualMachine) -> PyResult {
    crate::imports::own_module("entities", vm)
}

/// Drops Python's objects within the interpreter, where their finalizers can run.
fn discard<T>(cx: &mut Context, objects: T) -> Result<()> {
    Python::of(cx)?.enter(cx, |_| {
        drop(objects);
        Ok(())
    })
}
