//! The native half of Python's entities, `Level` and `LevelEditor`.

use std::cell::RefCell;
use std::rc::Weak;

use footlight::{Error, Object, Result, Value};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use crate::Editor;
use crate::arguments::{El, Native, Num};
use crate::lending::with_context;
use crate::level::entities::{Entity, Id};
use crate::level::figure::{Figure, Kind};
use crate::level::{Level, State};

type Held = PyRef<Native>;

/// A script's `Level` holds its level. An entity's class does not, for the level holds the entities.
fn level(held: &Native) -> Result<Level> {
    held.get::<Level>().cloned().or_else(|_| {
        held.get::<Weak<State>>()?.upgrade().map(Level).ok_or_else(|| Error::new("the level is no longer there"))
    })
}

/// Something of an entity's, unless it has been destroyed.
fn of_entity<T>(held: &Native, id: Id, read: impl FnOnce(&mut Entity) -> T) -> Result<Option<T>> {
    Ok(level(held)?.0.entities.borrow_mut().all.get_mut(&id).map(read))
}

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        fn entity_add(cx, held: Held, wrapper: PyObjectRef, kind: String, values: Vec<Num>, look: Option<String>) {
            let values = std::array::from_fn(|at| Some(values.get(at)?.0));
            let figure = Kind::from_name(&kind).and_then(|kind| Figure::new(kind, values));
            let figure = figure.ok_or_else(|| Error::new(format!("a level has no `{kind}`")))?;
            level(&held)?.0.entities.borrow_mut().add(cx, figure, look, wrapper)
        }
        fn entity_remove(cx, held: Held, id: Id) { level(&held)?.destroy(cx, id) }
        fn entity_get(_cx, held: Held, id: Id, field: usize) { of_entity(&held, id, |it| it.figure.values[field % 4]) }
        fn entity_set(cx, held: Held, id: Id, field: usize, value: Num) {
            let Some(mut figure) = of_entity(&held, id, |it| it.figure)? else { return Ok(()) };
            figure.values[field % 4] = value.0;
            level(&held)?.0.entities.borrow_mut().reshape(cx, id, figure, true)
        }
        fn entity_is_active(_cx, held: Held, id: Id) { Ok(of_entity(&held, id, |it| it.is_active)? == Some(true)) }
        fn entity_set_active(cx, held: Held, id: Id, is_active: bool) {
            level(&held)?.0.entities.borrow_mut().set_active(cx, id, is_active)
        }
        fn entity_hear(_cx, held: Held, id: Id) { of_entity(&held, id, |it| it.is_heard = true).map(drop) }
        fn entity_name(cx, held: Held, id: Id) {
            if of_entity(&held, id, |it| it.name.is_empty())? == Some(true) {
                level(&held)?.name_entities(cx)?;
            }
            of_entity(&held, id, |it| it.name.clone())
        }
        value entity_visual(_cx, held: Held, id: Id) { of_entity(&held, id, |it| Object::from(it.visual)) }

        fn level_new(cx, canvas: El, skin: Option<String>) {
            let skin = skin.map(|path| cx.load_skin(&path)).transpose()?;
            Level::new(cx, canvas.0, skin).map(Native::new)
        }
        fn level_load(cx, held: Held, folder: String) { level(&held)?.load(cx, &folder) }
        fn level_restart(cx, held: Held) { level(&held)?.restart(cx) }
        fn level_unload(cx, held: Held) { level(&held)?.unload(cx) }
        fn level_step(cx, held: Held, secs: Num) { level(&held)?.step(cx, secs.0) }
        fn level_globals(_cx, held: Held) { Ok(level(&held)?.globals().ok()) }
        value level_actors(_cx, held: Held) { Ok(level(&held)?.actors()) }
        value level_start(_cx, held: Held) { Ok(level(&held)?.start().map_or(Value::Null, Value::from)) }

        fn editor_new(cx, held: Held, camera: El) {
            Editor::new(cx, &level(&held)?, camera.0).map(|it| Native::new(RefCell::new(it)))
        }
        fn editor_update(cx, held: Held) {
            held.get::<RefCell<Editor>>()?.try_borrow_mut().map_or(Ok(()), |mut it| it.update(cx))
        }
        // It is in use only while it runs its console.
        fn editor_is_open(_cx, held: Held) {
            Ok(held.get::<RefCell<Editor>>()?.try_borrow().map_or(true, |it| it.is_open()))
        }
    }
    let entities = |held: Held, vm: &VirtualMachine| {
        with_context(vm, |_| {
            Ok(level(&held)?.0.entities.borrow().all.values().map(|it| it.wrapper.clone()).collect::<Vec<_>>())
        })
    };
    globals.set_item("level_entities", vm.new_function("level_entities", entities).into(), vm)
}
