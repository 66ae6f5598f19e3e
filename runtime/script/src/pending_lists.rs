//! Edits of long lists that have not been written to the scene yet.
//!
//! A property's list is one value, so writing it takes time in proportion to its length. A loop that wrote it for each
//! `Add` would be quadratic. A long list is therefore edited here, and written once: before the scene is next used in
//! a way that may depend on it, or else when the script's call ends.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use footlight::reflection::Kind;
use footlight::{Context, Object, Point, Property, Result, Value};

/// A list with fewer items is written at each edit, so that the edit's own line raises any error.
const LONG: usize = 32;

/// A list that a property holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct List {
    pub owner: Object,
    pub property: Property<Value>,
    pub kind: Kind,
}

thread_local! {
    static PENDING: RefCell<Vec<(List, VecDeque<Value>)>> = const { RefCell::new(Vec::new()) };
    /// Whether there are any. It is asked at every use of the scene.
    static HAS_ANY: Cell<bool> = const { Cell::new(false) };
}

/// Writes every pending list. After an error, it writes the others all the same.
#[inline]
pub(crate) fn write(cx: &mut Context) -> Result<()> {
    if HAS_ANY.replace(false) { write_all(cx) } else { Ok(()) }
}

/// Writes the pending lists if an object has one, before another of its properties is used.
#[inline]
pub(crate) fn write_for(cx: &mut Context, object: Object) -> Result<()> {
    let is_pending = HAS_ANY.get() && PENDING.with_borrow(|all| all.iter().any(|(list, _)| list.owner == object));
    if is_pending { write(cx) } else { Ok(()) }
}

#[cold]
fn write_all(cx: &mut Context) -> Result<()> {
    let mut outcome = Ok(());
    for (list, items) in PENDING.take() {
        outcome = outcome.and(list.store(cx, &items));
    }
    outcome
}

impl List {
    fn pending<T>(self, read: impl FnOnce(&mut VecDeque<Value>) -> T) -> Option<T> {
        PENDING.with_borrow_mut(|all| all.iter_mut().find(|(list, _)| *list == self).map(|(_, items)| read(items)))
    }

    pub fn len(self, cx: &Context) -> Result<usize> {
        self.pending(|items| items.len()).map_or_else(|| Ok(length_of(&cx.get(self.owner, self.property)?)), Ok)
    }

    pub fn get(self, cx: &Context, at: usize) -> Result<Option<Value>> {
        let pending = self.pending(|items| items.get(at).cloned());
        pending.map_or_else(|| Ok(item_of(&cx.get(self.owner, self.property)?, at)), Ok)
    }

    pub fn items(self, cx: &Context) -> Result<VecDeque<Value>> {
        if let Some(items) = self.pending(|items| items.clone()) {
            return Ok(items);
        }
        let stored = cx.get(self.owner, self.property)?;
        Ok((0..).map_while(|at| item_of(&stored, at)).collect())
    }

    pub fn edit(self, cx: &mut Context, edit: impl FnOnce(&mut VecDeque<Value>)) -> Result<()> {
        if self.pending(|_| ()).is_some() {
            self.pending(edit);
            return Ok(());
        }
        let mut items = self.items(cx)?;
        edit(&mut items);
        if items.len() < LONG {
            return self.store(cx, &items);
        }
        PENDING.with_borrow_mut(|all| all.push((self, items)));
        HAS_ANY.set(true);
        Ok(())
    }

    fn store(self, cx: &mut Context, items: &VecDeque<Value>) -> Result<()> {
        let value: Value = match self.kind {
            Kind::Points => items.iter().filter_map(Value::to).collect::<Vec<Point>>().into(),
            Kind::Numbers => items.iter().filter_map(Value::to).collect::<Vec<f64>>().into(),
            _ => items.iter().filter_map(|item| item.to::<Option<Object>>()?).collect::<Vec<_>>().into(),
        };
        cx.set(self.owner, self.property, value)
    }
}

fn length_of(list: &Value) -> usize {
    match list {
        Value::List(objects) => objects.len(),
        Value::Points(points) => points.len(),
        Value::Numbers(numbers) => numbers.len(),
        _ => 0,
    }
}

fn item_of(list: &Value, at: usize) -> Option<Value> {
    match list {
        Value::List(objects) => objects.get(at).copied().map(Value::from),
        Value::Points(points) => points.get(at).copied().map(Value::from),
        Value::Numbers(numbers) => numbers.get(at).copied().map(Value::from),
        _ => None,
    }
}
