//! Python's objects, dicts and lists as sources for bindings.
//!
//! A plain object tells nobody that it has changed. So each one that a property holds has a *mirror*: a piece of the
//! scene's data, which is compared with it once a frame. A mirror ends when the scene frees its data.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use footlight::reflection::{Kind, Reflection};
use footlight::{Context, Data, Event, Object, Result, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use rustpython_vm::builtins::{PyDict, PyDictRef, PyList, PyModule, PyStr, PyTuple};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

use crate::context::with_context_as_is;
use crate::python::Python;
use crate::values;

const MAX_NESTING: usize = 32;
/// How often a class's properties are followed to new objects of that class. A vector's `flipped` would never end.
const MAX_RECURRENCE: usize = 2;

#[derive(Default)]
pub(crate) struct Mirrors(RefCell<Table>);

#[derive(Default)]
struct Table {
    /// In the order of their making, so that a source comes before its parts.
    all: BTreeMap<u64, Rc<Mirror>>,
    by_source: FxHashMap<usize, Rc<Mirror>>,
    by_data: FxHashMap<Object, Rc<Mirror>>,
    count: u64,
}

struct Mirror {
    source: PyObjectRef,
    data: Object,
    /// What each field was when it was last copied. A list's own items are under the empty name.
    seen: RefCell<FxHashMap<String, Seen>>,
    /// Whether a property gave its source, and has not given it again. Such a source is likely made anew each time.
    is_temporary: Cell<bool>,
}

#[derive(Clone, PartialEq)]
enum Seen {
    One(Value),
    Items(Vec<Value>),
}

/// One comparison of sources with their mirrors.
struct Pass<'a> {
    python: &'a Python,
    vm: &'a VirtualMachine,
    /// The data that has been reached, and whether it is finished.
    reached: FxHashMap<Object, bool>,
    depth: usize,
    /// The classes whose properties have led to the source at hand.
    computed_by: Vec<usize>,
}

fn is_list(value: &PyObject) -> bool {
    value.downcastable::<PyList>() || value.downcastable::<PyTuple>()
}

fn is_named_tuple(value: &PyObject, vm: &VirtualMachine) -> bool {
    value.downcastable::<PyTuple>() && value.class().has_attr(vm.ctx.intern_str("_fields"))
}

/// A field's name and value.
type Field = (String, PyObjectRef);

/// The entries whose keys are text.
fn named_entries(entries: &PyDict) -> Vec<Field> {
    let field = |(key, value): (PyObjectRef, PyObjectRef)| {
        let name = key.downcast_ref::<PyStr>()?.to_str().filter(|name| !name.is_empty())?;
        Some((name.to_owned(), value))
    };
    entries.items_vec().into_iter().filter_map(field).collect()
}

/// Whether a value is a dict, or an instance of a script's class.
pub(crate) fn is_record(value: &PyObject) -> bool {
    value.downcastable::<PyDict>()
        || (value.class().heaptype_ext.is_some() && !value.is_callable() && !value.downcastable::<PyModule>())
}

/// The data that mirrors a list or a record.
pub(crate) fn data_for(source: &PyObject, vm: &VirtualMachine) -> PyResult<Value> {
    Pass::new(&Python::current(vm)?, vm).reflect(source)
}

impl Mirrors {
    /// What some data mirrors.
    pub fn source_of(&self, data: Object) -> Option<PyObjectRef> {
        self.0.borrow().by_data.get(&data).map(|mirror| mirror.source.clone())
    }

    /// Copies what has changed in every source.
    pub fn refresh(&self, python: &Python, cx: &mut Context) -> Result<()> {
        if self.0.borrow().all.is_empty() {
            return Ok(());
        }
        let ended: Vec<_> = {
            let Table { all, by_source, by_data, .. } = &mut *self.0.borrow_mut();
            let ended = all.extract_if(.., |_, mirror| !cx.exists(mirror.data));
            ended.inspect(|(_, it)| drop((by_source.remove(&it.source.get_id()), by_data.remove(&it.data)))).collect()
        };
        let all = self.0.borrow().all.clone();
        python.enter(cx, |vm| {
            drop(ended);
            let mut pass = Pass::new(python, vm);
            let mut outcome = Ok(());
            for (number, mirror) in all.iter().filter(|(_, mirror)| !mirror.is_temporary.get()) {
                // One source that raises does not hold up the others.
                // One that had to be stopped would stall every frame.
                outcome = outcome.and(pass.visit(mirror).map(drop));
                if outcome.is_err() && crate::guard::check(vm).is_err() {
                    self.0.borrow_mut().all.remove(number);
                    break;
                }
            }
            outcome
        })
    }
}

impl<'a> Pass<'a> {
    fn new(python: &'a Python, vm: &'a VirtualMachine) -> Self {
        Self { python, vm, reached: FxHashMap::default(), depth: 0, computed_by: Vec::new() }
    }

    fn reflect(&mut self, source: &PyObject) -> PyResult<Value> {
        if self.depth >= MAX_NESTING {
            return Ok(Value::Null);
        }
        let known = self.python.mirrors.0.borrow().by_source.get(&source.get_id()).cloned();
        let mirror = match known {
            Some(mirror) if with_context_as_is(self.vm, |cx| Ok(cx.exists(mirror.data)))? => {
                mirror.is_temporary.set(false);
                mirror
            }
            _ => self.make(source)?,
        };
        self.visit(&mirror)
    }

    fn make(&self, source: &PyObject) -> PyResult<Rc<Mirror>> {
        let class = source.class().name().to_string();
        let data = with_context_as_is(self.vm, |cx| {
            let data = Reflection::of(cx).new_data(&class)?;
            cx.on(data, Data::CHANGED, write_back).map(|_| data)
        })?;
        let is_temporary = Cell::new(!self.computed_by.is_empty());
        let mirror = Rc::new(Mirror { source: source.to_owned(), data, seen: RefCell::default(), is_temporary });
        let table = &mut *self.python.mirrors.0.borrow_mut();
        table.count += 1;
        table.all.insert(table.count, mirror.clone());
        table.by_source.insert(source.get_id(), mirror.clone());
        table.by_data.insert(data, mirror.clone());
        Ok(mirror)
    }

    fn visit(&mut self, mirror: &Mirror) -> PyResult<Value> {
        // Data is counted, so it cannot hold what holds it.
        if let Some(&is_finished) = self.reached.get(&mirror.data) {
            return Ok(if is_finished { mirror.data.into() } else { Value::Null });
        }
        crate::guard::check(self.vm)?;
        self.reached.insert(mirror.data, false);
        self.depth += 1;
        let outcome = self.copy_fields(mirror);
        self.depth -= 1;
        self.reached.insert(mirror.data, true);
        outcome.map(|()| mirror.data.into())
    }

    fn copy_fields(&mut self, mirror: &Mirror) -> PyResult<()> {
        let (stored, computed) = self.fields_of(mirror)?;
        self.copy(mirror, &stored)?;
        self.computed_by.push(mirror.source.class().get_id());
        let outcome = self.copy(mirror, &computed);
        self.computed_by.pop();
        outcome?;

        if mirror.seen.borrow().len() > stored.len() + computed.len() {
            let present: FxHashSet<_> = stored.iter().chain(&computed).map(|(name, _)| name).collect();
            let mut gone: Vec<_> =
                mirror.seen.borrow().keys().filter(|name| !present.contains(name)).cloned().collect();
            gone.sort();
            for name in gone {
                mirror.write(&name, Seen::One(Value::Null), self.vm)?;
                mirror.seen.borrow_mut().remove(&name);
            }
        }
        Ok(())
    }

    /// The fields that a source stores, and those that its properties compute.
    fn fields_of(&self, mirror: &Mirror) -> PyResult<(Vec<Field>, Vec<Field>)> {
        let (vm, source) = (self.vm, &mirror.source);
        if let Some(entries) = source.downcast_ref::<PyDict>() {
            return Ok((named_entries(entries), Vec::new()));
        } else if is_list(source) && !is_named_tuple(source, vm) {
            return Ok((vec![(String::new(), source.clone())], Vec::new()));
        }
        let recurrence = self.computed_by.iter().filter(|&&class| class == source.class().get_id()).count();
        let has_properties = !mirror.is_temporary.get() || recurrence < MAX_RECURRENCE;
        let fields = self.python.hook("fields", vm)?.call((source.clone(), has_properties), vm)?;
        let (stored, computed): (PyDictRef, PyDictRef) = fields.try_to_ref::<PyTuple>(vm)?.extract_tuple(vm)?;
        Ok((named_entries(&stored), named_entries(&computed)))
    }

    fn copy(&mut self, mirror: &Mirror, fields: &[Field]) -> PyResult<()> {
        for (name, value) in fields {
            let now = if is_list(value) && !is_named_tuple(value, self.vm) {
                let items: Vec<PyObjectRef> = value.try_to_value(self.vm)?;
                Seen::Items(items.iter().map(|item| self.value_of(item)).collect::<PyResult<_>>()?)
            } else {
                Seen::One(self.value_of(value)?)
            };
            mirror.write(name, now, self.vm)?;
        }
        Ok(())
    }

    /// What a binding sees of a value. Functions and their kin are null.
    fn value_of(&mut self, value: &PyObject) -> PyResult<Value> {
        match values::plain(self.vm, value, Kind::Any)? {
            Some(plain) => Ok(plain),
            // A member of an `Enum` is its name, as a variant in Rust is.
            None if value.class().has_attr(self.vm.ctx.intern_str("_member_map_")) => {
                self.value_of(&*value.get_attr("name", self.vm)?)
            }
            None if is_list(value) || is_record(value) => self.reflect(value),
            None => Ok(Value::Null),
        }
    }
}

impl Mirror {
    /// The first plain item of a list that a binding has changed since the list was copied, and its place.
    fn take_edited_item(&self, cx: &mut Context, name: &str, list: &Value) -> Option<(usize, Value)> {
        let mut seen = self.seen.borrow_mut();
        let Seen::Items(items) = seen.get_mut(name)? else { return None };
        let boxes: Vec<Object> = list.to()?;
        boxes.into_iter().zip(items).enumerate().find_map(|(at, (boxed, before))| {
            let now =
                Reflection::of(cx).unbox(boxed).filter(|now| now != before && !matches!(before, Value::Object(_)))?;
            *before = now.clone();
            Some((at, now))
        })
    }

    fn write(&self, name: &str, now: Seen, vm: &VirtualMachine) -> PyResult<()> {
        if self.seen.borrow().get(name) == Some(&now) {
            return Ok(());
        }
        with_context_as_is(vm, |cx| match &now {
            Seen::One(value) => Reflection::of(cx).set_field(self.data, name, value.clone()),
            Seen::Items(items) if name.is_empty() => cx.publish(self.data, items),
            Seen::Items(items) => {
                // A plain item keeps its box, and so its visual, while it keeps its value and its place.
                let seen = self.seen.borrow().get(name).cloned();
                let old = seen.as_ref().and_then(|_| cx.field(self.data, name).ok());
                let boxes: Vec<Object> = old.and_then(|old| old.to()).unwrap_or_default();
                let before = if let Some(Seen::Items(before)) = seen { before } else { Vec::new() };
                let boxed = items.iter().enumerate().map(|(at, item)| match boxes.get(at) {
                    Some(&same) if before.get(at) == Some(item) => Ok(same),
                    _ => Reflection::of(cx).box_value(item.clone()),
                });
                let boxed = boxed.collect::<Result<Vec<_>>>()?;
                Reflection::of(cx).set_field(self.data, name, boxed.into())
            }
        })?;
        self.seen.borrow_mut().insert(name.to_owned(), now);
        Ok(())
    }
}

/// Gives a source what a two-way binding has written to its mirror.
fn write_back((): &mut (), cx: &mut Context, event: &mut Event) -> Result<()> {
    let python = Python::of(cx)?;
    let mirror = python.mirrors.0.borrow().by_data.get(&event.source()).cloned();
    let (Some(mirror), Some(name)) = (mirror, event.text()) else { return Ok(()) };
    // A mirror of a list is a box around its items.
    let own_items = Reflection::of(cx).unbox(mirror.data);
    let name = if own_items.is_some() { "" } else { name };
    let value = own_items.map_or_else(|| cx.field(mirror.data, name), Ok)?;
    if let Some((at, item)) = mirror.take_edited_item(cx, name, &value) {
        let outcome = python.enter(cx, |vm| {
            let list = match &mirror.source {
                source if name.is_empty() => source.clone(),
                source if source.downcastable::<PyDict>() => source.get_item(name, vm)?,
                source => source.get_attr(&vm.ctx.new_str(name), vm)?,
            };
            list.set_item(&*vm.new_pyobj(at), values::to_python(vm, item)?, vm)
        });
        outcome.unwrap_or_else(|error| python.report(cx, &error));
        return Ok(());
    } else if mirror.seen.borrow().get(name).is_some_and(|seen| matches!(seen, Seen::Items(_))) {
        return Ok(());
    }
    // If the source refuses or alters the value, the next comparison finds that.
    mirror.seen.borrow_mut().insert(name.to_owned(), Seen::One(value.clone()));
    match crate::validation::give_edit(&python, cx, event, &mirror.source, (name, value)) {
        Ok(true) => {}
        Ok(false) => _ = mirror.seen.borrow_mut().insert(name.to_owned(), Seen::One(cx.field(mirror.data, name)?)),
        Err(error) => python.report(cx, &error),
    }
    Ok(())
}
