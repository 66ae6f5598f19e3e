//! Running a level's Python: its two files, `init`, `tick` and `onContact`.

use std::rc::Rc;

use footlight::prelude::*;
use footlight_kit::{Contact, Kit};
use rustc_hash::FxHashMap;
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{AsObject, PyObjectRef, PyResult, VirtualMachine};

use super::files::ENTITIES;
use super::{Level, Run};
use crate::arguments::Native;
use crate::python::Python;
use crate::values::to_python;
use crate::wrappers::wrap;

fn entities_module(vm: &VirtualMachine) -> PyResult {
    crate::imports::find("_footlight.entities", "", vm)?.ok_or_else(|| vm.new_runtime_error("entities are missing"))
}

impl Level {
    /// Makes the level anew from its files.
    pub(super) fn build(&self, cx: &mut Context) -> Result<()> {
        self.clear(cx)?;
        let (python, files) = (Python::of(cx)?, self.0.files.borrow().clone());
        let mut layer = |markup: &Option<Template>, layer| markup.as_ref().map_or(Ok(layer), |it| cx.spawn(it, layer));
        let layers = [layer(&files.background, self.0.background)?, layer(&files.foreground, self.0.foreground)?];

        let globals = python.scope(cx, "level", &files.folder)?;
        python.enter(cx, |vm| {
            let level = Native::new(Rc::downgrade(&self.0));
            let arguments = (globals.clone(), level, wrap(vm, layers[0].into())?, wrap(vm, layers[1].into())?);
            entities_module(vm)?.get_attr("install", vm)?.call(arguments, vm).map(drop)
        })?;
        self.0.run.replace(Some(Run { globals: globals.clone(), ticks: 0, secs: 0.0 }));
        self.declare(cx, files.entities.text())?;
        self.0.entities.borrow_mut().link(&files.entities);

        let ran = python.enter(cx, |vm| python.execute(&globals, files.source("logic.py", files.logic.text()), vm));
        ran.unwrap_or_else(|error| python.report(cx, &error));
        self.call(cx, "init", |_| Ok(Vec::new()))?;
        self.name_entities(cx)
    }

    /// Runs `entities.py`, or some of its lines.
    pub(super) fn declare(&self, cx: &mut Context, text: String) -> Result<()> {
        let (python, globals, source) =
            (Python::of(cx)?, self.globals()?, self.0.files.borrow().source(ENTITIES, text));
        self.0.entities.borrow_mut().is_listing = true;
        let ran = python.enter(cx, |vm| python.execute(&globals, source, vm));
        self.0.entities.borrow_mut().is_listing = false;
        ran.and_then(|()| self.name_entities(cx))
    }

    /// Gives each entity that has no name that of the first variable which holds it.
    pub(crate) fn name_entities(&self, cx: &mut Context) -> Result<()> {
        let Ok(globals) = self.globals() else { return Ok(()) };
        Python::of(cx)?.enter(cx, |vm| {
            self.name_from(&globals, vm);
            Ok(())
        })
    }

    /// Has the variable of an entity's name hold it.
    pub(crate) fn publish_name(&self, cx: &mut Context, id: super::entities::Id) -> Result<()> {
        let found = self.0.entities.borrow().all.get(&id).map(|entity| (entity.name.clone(), entity.wrapper.clone()));
        let (Some((name, wrapper)), globals) = (found, self.globals()?) else { return Ok(()) };
        Python::of(cx)?.enter(cx, |vm| globals.set_item(name.as_str(), wrapper, vm))
    }

    fn name_from(&self, globals: &PyDictRef, vm: &VirtualMachine) {
        let (variables, mut entities) = (globals.items_vec(), self.0.entities.borrow_mut());
        let unnamed = entities.all.values_mut().filter(|entity| entity.name.is_empty());
        let mut unnamed: FxHashMap<_, _> = unnamed.map(|entity| (entity.wrapper.get_id(), entity)).collect();
        for (name, value) in &variables {
            if let Some(entity) = unnamed.remove(&value.get_id()) {
                entity.name = name.try_to_value(vm).unwrap_or_default();
            }
        }
    }

    pub(crate) fn step(&self, cx: &mut Context, secs: f64) -> Result<()> {
        let Some(contacts) = self.heard_contacts(cx)? else { return Ok(()) };
        self.0.entities.borrow_mut().follow_bodies(cx)?;
        for (contact, side) in contacts {
            self.raise_contact(cx, contact, side)?;
        }
        let Some((ticks, millis)) = self.0.run.borrow_mut().as_mut().map(|run| run.advance(secs)) else {
            return Ok(());
        };
        self.call(cx, "tick", |vm| Ok(vec![vm.new_pyobj(ticks), vm.new_pyobj(millis)]))
    }

    /// Each contact that has a handler, with which of its bodies does. `None` while the physics is frozen.
    fn heard_contacts(&self, cx: &mut Context) -> Result<Option<Vec<(Contact, usize)>>> {
        let entities = self.0.entities.borrow();
        let is_heard = |body| entities.by_body.get(&body).is_some_and(|id| entities.all[id].is_heard);
        Kit::physics(cx, |physics, _| {
            let sides = physics.contacts().iter().flat_map(|&contact| [(contact, 0), (contact, 1)]);
            Ok((!physics.is_frozen())
                .then(|| sides.filter(|(contact, side)| is_heard(contact.bodies()[*side])).collect()))
        })
    }

    fn raise_contact(&self, cx: &mut Context, contact: Contact, side: usize) -> Result<()> {
        let (python, [own, other]) = (Python::of(cx)?, [side, 1 - side].map(|side| contact.bodies()[side]));
        let wrapper = |body| {
            let entities = self.0.entities.borrow();
            entities.by_body.get(&body).map(|id| entities.all[id].wrapper.clone())
        };
        let element = Kit::element_of(cx, other)?;
        // An earlier handler may have destroyed it.
        let Some(sender) = wrapper(own) else { return Ok(()) };
        let found = python.enter(cx, |vm| {
            let other = wrapper(other).map_or_else(|| to_python(vm, element.map(Object::from).into()), Ok)?;
            let details = (other, contact.point().x, contact.point().y, contact.impulse(), contact.is_new());
            let details = entities_module(vm)?.get_attr("Contact", vm)?.call(details, vm)?;
            let handlers: Vec<PyObjectRef> =
                sender.get_attr("onContact", vm)?.get_attr("handlers", vm)?.try_into_value(vm)?;
            Ok((handlers, details))
        });
        match found {
            Ok((handlers, details)) => {
                for handler in &handlers {
                    python.call(cx, handler, |_| Ok(vec![sender.clone(), details.clone()]));
                }
                super::discard(cx, (handlers, details, sender))?;
            }
            Err(error) => python.report(cx, &error),
        }
        Ok(())
    }

    /// Calls a function of the level's, if it has it.
    fn call(
        &self,
        cx: &mut Context,
        name: &str,
        arguments: impl FnOnce(&VirtualMachine) -> PyResult<Vec<PyObjectRef>>,
    ) -> Result<()> {
        let (python, Ok(globals)) = (Python::of(cx)?, self.globals()) else { return Ok(()) };
        if let Some(function) = python.enter(cx, |vm| globals.get_item_opt(name, vm))? {
            python.call(cx, &function, arguments);
        }
        Ok(())
    }
}

impl Run {
    /// The next tick's number, and its whole milliseconds. They are rounded so that they add up to the time played.
    fn advance(&mut self, secs: f64) -> (u64, i64) {
        let millis = |secs: f64| (secs * 1000.0).round() as i64;
        let before = millis(self.secs);
        self.secs += secs;
        self.ticks += 1;
        (self.ticks, millis(self.secs) - before)
    }
}
