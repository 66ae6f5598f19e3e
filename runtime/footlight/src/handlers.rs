//! The closures that a game has attached to objects' events.

use std::any::{Any, type_name};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{Context, Error, Event, EventKind, Object, Result};

pub(crate) type Callback = Box<dyn FnMut(&mut dyn Any, &mut Context, &mut Event) -> Result<()>>;

/// Names a handler, for [`Context::off`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HandlerId {
    object: Object,
    serial: u64,
}

struct Handler {
    serial: u64,
    kind: EventKind,
    /// `None` while it is being called.
    callback: Option<Callback>,
}

#[derive(Default)]
pub(crate) struct Handlers {
    /// Places in `lists`. Every particle has an entry, and a hash map leaves up to half of its entries empty.
    by_object: FxHashMap<Object, u32>,
    /// Each in rising order of serial.
    lists: Vec<SmallVec<[Handler; 1]>>,
    free_lists: Vec<u32>,
    next_serial: u64,
}

impl Handlers {
    pub fn add(&mut self, object: Object, kind: EventKind, callback: Callback) -> HandlerId {
        let serial = self.next_serial;
        self.next_serial += 1;
        let list = *self.by_object.entry(object).or_insert_with(|| {
            self.free_lists.pop().unwrap_or_else(|| {
                self.lists.push(SmallVec::new());
                self.lists.len() as u32 - 1
            })
        });
        self.lists[list as usize].push(Handler { serial, kind, callback: Some(callback) });
        HandlerId { object, serial }
    }

    fn list_of(&mut self, object: Object) -> Option<&mut SmallVec<[Handler; 1]>> {
        self.lists.get_mut(*self.by_object.get(&object)? as usize)
    }

    pub fn remove(&mut self, id: HandlerId) {
        if let Some(list) = self.list_of(id.object) {
            list.retain(|handler| handler.serial != id.serial);
        }
    }

    pub fn forget(&mut self, object: Object) {
        if let Some(list) = self.by_object.remove(&object) {
            self.lists[list as usize] = SmallVec::new();
            self.free_lists.push(list);
        }
    }

    /// The serials of the handlers that there are now. One that is added during an event does not get that event.
    pub fn serials(&self) -> std::ops::Range<u64> {
        0..self.next_serial
    }

    /// Takes out the first handler among `serials`, and moves their start past it.
    pub fn take_next(
        &mut self,
        object: Object,
        kind: EventKind,
        serials: &mut std::ops::Range<u64>,
    ) -> Option<(HandlerId, Callback)> {
        let list = self.list_of(object)?;
        let first = list.partition_point(|handler| handler.serial < serials.start);
        let handler = list[first..].iter_mut().find(|handler| handler.kind == kind && handler.serial < serials.end)?;
        serials.start = handler.serial + 1;
        Some((HandlerId { object, serial: handler.serial }, handler.callback.take()?))
    }

    /// Puts a handler back after its call, unless it has been removed meanwhile.
    pub fn put_back(&mut self, id: HandlerId, callback: Callback) {
        if let Some(list) = self.list_of(id.object)
            && let Ok(at) = list.binary_search_by_key(&id.serial, |handler| handler.serial)
        {
            list[at].callback = Some(callback);
        }
    }
}

/// Calls `call` with the game as a `G`. Any game passes for `()`, so that libraries need not know its type.
pub(crate) fn with_game<G: Any>(game: &mut dyn Any, call: impl FnOnce(&mut G) -> Result<()>) -> Result<()> {
    let mut unit = ();
    match game.downcast_mut().or((&mut unit as &mut dyn Any).downcast_mut()) {
        Some(game) => call(game),
        None => Err(Error::new(format!(
            "a handler takes `&mut {}`, which is not the type of the running game; take that type, or `&mut ()`",
            type_name::<G>()
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handler_that_takes_unit_runs_in_any_game() {
        assert!(with_game(&mut 5_u8, |_: &mut ()| Ok(())).is_ok());
    }

    #[test]
    fn a_handler_for_another_game_is_an_error_that_names_its_type() {
        assert!(with_game(&mut 5_u8, |_: &mut u16| Ok(())).unwrap_err().to_string().contains("`&mut u16`"));
    }
}
