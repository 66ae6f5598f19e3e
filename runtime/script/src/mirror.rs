//! Python's objects, dicts and lists as sources for bindings.
//!
//! A plain object tells nobody that it has changed. So each one that a property holds has a *mirror*: a piece of the
//! scene's data, which is compared with it once a frame. A mirror ends when the scene frees its data.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use footlight::reflection::{Kind, Reflection};
use footlight::{Context, Data, Event, Object, Result, Value};
use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyDict, PyList, PyModule, PyStr, PyTuple};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

use crate::context::with_context;
use crate::python::Python;
use crate::values;

const MAX_NESTING: usize = 32;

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
}

fn is_list(value: &PyObject) -> bool {
    value.downcastable::<PyList>() || value.downcastable::<PyTuple>()
}

/// Whether a value is a dict, or an instance of a script's class.
pub(crate) fn is_record(value: &PyObject) -> bool {
    value.downcastable::<PyDict>()
        || (value.class().heaptype_ext.is_some() && !value.is_callable() && !value.downcastable::<PyModule>())
}

/// The data that mirrors a list or a record.
pub(crate) fn data_for(source: &PyObject, vm: &VirtualMachine) -> PyResult<Value> {
    Pass { python: &Python::current(vm)?, vm, reached: FxHashMap::default(), depth: 0 }.reflect(source)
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
            let mut pass = Pass { python, vm, reached: FxHashMap::default(), depth: 0 };
            let mut outcome = Ok(());
            for (number, mirror) in &all {
                // One source that raises does not hold up the others. One that had to be stopped would stall every frame.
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

impl Pass<'_> {
    fn reflect(&mut self, source: &PyObject) -> PyResult<Value> {
        if self.depth >= MAX_NESTING {
            return Ok(Value::Null);
        }
        let known = self.python.mirrors.0.borrow().by_source.get(&source.get_id()).cloned();
        let mirror = match known {
            Some(mirror) if with_context(self.vm, |cx| Ok(cx.exists(mirror.data)))? => mirror,
            _ => self.make(source)?,
        };
        self.visit(&mirror)
    }

    fn make(&self, source: &PyObject) -> PyResult<Rc<Mirror>> {
        let class = source.class().name().to_string();
        let data = with_context(self.vm, |cx| {
            let data = Reflection::of(cx).new_data(&class)?;
            cx.on(data, Data::CHANGED, write_back).map(|_| data)
        })?;
        let mirror = Rc::new(Mirror { source: source.to_owned(), data, seen: RefCell::default() });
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
        let (vm, source) = (self.vm, &mirror.source);
        let fields = match source.downcast_ref::<PyDict>() {
            Some(entries) => entries.items_vec(),
            None if is_list(source) => vec![(vm.new_pyobj(""), source.clone())],
            None => {
                let fields = self.python.hook("fields", vm)?.call((source.clone(),), vm)?;
                fields.try_to_ref::<PyDict>(vm)?.items_vec()
            }
        };
        let named = fields.iter().filter_map(|(name, value)| Some((name.downcast_ref::<PyStr>()?.to_str()?, value)));
        let named: Vec<_> = named.filter(|(name, _)| !name.is_empty() || is_list(source)).collect();
        for &(name, value) in &named {
            let now = if is_list(value) {
                let items: Vec<PyObjectRef> = value.try_to_value(vm)?;
                Seen::Items(items.iter().map(|item| self.value_of(item)).collect::<PyResult<_>>()?)
            } else {
                Seen::One(self.value_of(value)?)
            };
            mirror.write(name, now, vm)?;
        }
        if mirror.seen.borrow().len() > named.len() {
            let is_gone = |name: &&String| named.iter().all(|(own, _)| own != name);
            let mut gone: Vec<_> = mirror.seen.borrow().keys().filter(is_gone).cloned().collect();
            gone.sort();
            for name in gone {
                mirror.write(&name, Seen::One(Value::Null), vm)?;
                mirror.seen.borrow_mut().remove(&name);
            }
        }
        Ok(())
    }

    /// What a binding sees of a value. Functions and their kin are null.
    fn value_of(&mut self, value: &PyObject) -> PyResult<Value> {
        match values::plain(self.vm, value, Kind::Any)? {
            Some(plain) => Ok(plain),
            None if is_list(value) || is_record(value) => self.reflect(value),
            None => Ok(Value::Null),
        }
    }
}

impl Mirror {
    fn write(&self, name: &str, now: Seen, vm: &VirtualMachine) -> PyResult<()> {
        if self.seen.borrow().get(name) == Some(&now) {
            return Ok(());
        }
        with_context(vm, |cx| match &now {
            Seen::One(value) => cx.set_field(self.data, name, value.clone()),
            Seen::Items(items) if name.is_empty() => cx.publish(self.data, items),
            Seen::Items(items) => {
                // A plain item keeps its box, and so its visual, while it keeps its value and its place.
                let boxes: Vec<Object> = cx.field(self.data, name).ok().and_then(|old| old.to()).unwrap_or_default();
                let seen = self.seen.borrow().get(name).cloned();
                let before = if let Some(Seen::Items(before)) = seen { before } else { Vec::new() };
                let boxed = items.iter().enumerate().map(|(at, item)| match boxes.get(at) {
                    Some(&same) if before.get(at) == Some(item) => Ok(same),
                    _ => Reflection::of(cx).box_value(item.clone()),
                });
                let boxed = boxed.collect::<Result<Vec<_>>>()?;
                cx.set_field(self.data, name, boxed)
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
    let value = cx.field(mirror.data, name)?;
    // If the source refuses or alters the value, the next comparison finds that.
    mirror.seen.borrow_mut().insert(name.to_owned(), Seen::One(value.clone()));
    let outcome = python.enter(cx, |vm| match values::to_python(vm, value)? {
        value if mirror.source.downcastable::<PyDict>() => mirror.source.set_item(name, value, vm),
        value => mirror.source.set_attr(&vm.ctx.new_str(name), value, vm),
    });
    outcome.unwrap_or_else(|error| python.report(cx, &error));
    Ok(())
}
