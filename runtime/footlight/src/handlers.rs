//! The closures that a game has attached to objects' events.

use std::any::{Any, type_name};

use rustc_hash::FxHashMap;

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
    /// Each list is in rising order of serial. Every particle has an entry, so entries are small and lists exact.
    by_object: FxHashMap<Object, Box<[Handler]>>,
    next_serial: u64,
}

impl Handlers {
    pub fn add(&mut self, object: Object, kind: EventKind, callback: Callback) -> HandlerId {
        let serial = self.next_serial;
        self.next_serial += 1;
        let list = self.by_object.entry(object).or_default();
        let mut grown = std::mem::take(list).into_vec();
        grown.reserve_exact(1);
        grown.push(Handler { serial, kind, callback: Some(callback) });
        *list = grown.into_boxed_slice();
        HandlerId { object, serial }
    }

    pub fn remove(&mut self, id: HandlerId) {
        if let Some(list) = self.by_object.get_mut(&id.object) {
            *list = std::mem::take(list).into_iter().filter(|handler| handler.serial != id.serial).collect();
        }
    }

    pub fn forget(&mut self, object: Object) {
        self.by_object.remove(&object);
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
        let list = self.by_object.get_mut(&object)?;
        let first = list.partition_point(|handler| handler.serial < serials.start);
        let handler = list[first..].iter_mut().find(|handler| handler.kind == kind && handler.serial < serials.end)?;
        serials.start = handler.serial + 1;
        Some((HandlerId { object, serial: handler.serial }, handler.callback.take()?))
    }

    /// Puts a handler back after its call, unless it has been removed meanwhile.
    pub fn put_back(&mut self, id: HandlerId, callback: Callback) {
        if let Some(list) = self.by_object.get_mut(&id.object)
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
