//! The native half of Python's entities, `Level` and `LevelEditor`.

use std::cell::RefCell;
use std::rc::Rc;

use footlight::{Object, Result, Value};
use footlight_levels::{EntityId, ScriptAccess};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use crate::arguments::{ElementArg, Native, NumberArg};
use crate::context::with_context;
use crate::{Editor, Level, PythonLogic};

type Held = PyRef<Native>;

/// A script's `Level` holds its level. An entity's class holds only access to it, for the level holds the entities.
fn access(held: &Native) -> Result<ScriptAccess> {
    held.get::<ScriptAccess>().cloned().or_else(|_| held.get::<Level>().map(ScriptAccess::of))
}

fn logic(held: &Native) -> Result<Rc<PythonLogic>> {
    access(held)?.logic()
}

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        fn entity_add(cx, held: Held, entity: PyObjectRef, kind: String, values: Vec<NumberArg>, look: Option<String>) {
            let values: Vec<_> = values.iter().map(|value| value.0).collect();
            let id = access(&held)?.add(cx, &kind, &values, look)?;
            logic(&held)?.entities.borrow_mut().insert(id, entity);
            Ok(id)
        }
        fn entity_remove(cx, held: Held, id: EntityId) { access(&held)?.destroy(cx, id) }
        fn entity_get(_cx, held: Held, id: EntityId, index: usize) { access(&held)?.argument(id, index) }
        fn entity_set(cx, held: Held, id: EntityId, index: usize, value: NumberArg) {
            access(&held)?.set_argument(cx, id, index, value.0)
        }
        fn entity_is_active(_cx, held: Held, id: EntityId) { access(&held)?.is_active(id) }
        fn entity_set_active(cx, held: Held, id: EntityId, is_active: bool) {
            access(&held)?.set_active(cx, id, is_active)
        }
        fn entity_listen(_cx, held: Held, id: EntityId) { access(&held)?.listen_for_contacts(id) }
        fn entity_name(cx, held: Held, id: EntityId) { access(&held)?.name(cx, id) }
        value entity_visual(_cx, held: Held, id: EntityId) { Ok(access(&held)?.visual(id)?.map(Object::from)) }

        fn level_new(cx, canvas: ElementArg, skin: Option<String>) {
            let skin = skin.map(|path| cx.load_skin(&path)).transpose()?;
            Level::new(cx, canvas.0, skin).map(Native::new)
        }
        fn level_load(cx, held: Held, folder: String) { held.get::<Level>()?.load(cx, &folder) }
        fn level_restart(cx, held: Held) { held.get::<Level>()?.restart(cx) }
        fn level_unload(cx, held: Held) { held.get::<Level>()?.unload(cx) }
        fn level_step(cx, held: Held, secs: NumberArg) { access(&held)?.step(cx, secs.0) }
        fn level_globals(_cx, held: Held) { Ok(logic(&held)?.globals().ok()) }
        fn level_entities(_cx, held: Held) { Ok(logic(&held)?.entities.borrow().values().cloned().collect::<Vec<_>>()) }
        value level_actors(_cx, held: Held) { Ok(held.get::<Level>()?.actors()) }
        value level_start(_cx, held: Held) { Ok(held.get::<Level>()?.start().map_or(Value::Null, Value::from)) }

        fn editor_new(cx, held: Held, camera: ElementArg) {
            Editor::new(cx, held.get::<Level>()?, camera.0).map(|it| Native::new(RefCell::new(it)))
        }
        fn editor_update(cx, held: Held) {
            held.get::<RefCell<Editor>>()?.try_borrow_mut().map_or(Ok(()), |mut it| it.update(cx))
        }
        // It is in use only while it runs its console.
        fn editor_is_open(_cx, held: Held) {
            Ok(held.get::<RefCell<Editor>>()?.try_borrow().map_or(true, |it| it.is_open()))
        }
    }
    Ok(())
}
