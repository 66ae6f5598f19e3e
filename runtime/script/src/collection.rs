//! `Collection`: a live view of an element's children, or of a list that a property holds.

use footlight::reflection::{Kind, Reflection};
use footlight::{Element, Error, Object, Value};
use rustpython_vm::Traverse;
use rustpython_vm::builtins::{PyInt, PyStr, PyType};
use rustpython_vm::protocol::{PyMappingMethods, PySequenceMethods};
use rustpython_vm::types::{AsMapping, AsSequence, Iterable, Representable};
use rustpython_vm::{
    AsObject, Py, PyObject, PyObjectRef, PyPayload, PyRef, PyResult, TryFromObject, VirtualMachine, atomic_func,
    pyclass,
};

use crate::arguments::{NumberArg, PointArg};
use crate::context::{with_context, with_context_as_is};
use crate::native_class::class_of;
use crate::pending_lists::List;
use crate::values::{from_python, to_python};
use crate::wrappers::{self, Handle};

#[pyclass(module = "footlight", name = "Collection", traverse)]
#[derive(Debug, PyPayload)]
pub(crate) struct Collection {
    /// It keeps the object alive.
    owner: PyObjectRef,
    #[pytraverse(skip)]
    items: Items,
}

#[derive(Clone, Copy, Debug)]
enum Items {
    Children(Element),
    List(List),
}

#[pyclass(flags(DISALLOW_INSTANTIATION), with(AsMapping, AsSequence, Iterable, Representable))]
impl Collection {}

impl Collection {
    /// The view of a property whose kind is a list, or else of the children.
    pub fn new(
        owner: &PyObject,
        property: footlight::Property<Value>,
        kind: Kind,
        vm: &VirtualMachine,
    ) -> PyResult<Self> {
        let object = wrappers::unwrap(owner, vm)?;
        let items = match kind {
            Kind::Children | Kind::Child => Items::Children(with_context_as_is(vm, |cx| cx.element(object))?),
            _ => Items::List(List { owner: object, property, kind }),
        };
        Ok(Self { owner: owner.to_owned(), items })
    }

    fn len(&self, vm: &VirtualMachine) -> PyResult<usize> {
        with_context_as_is(vm, |cx| match self.items {
            Items::Children(parent) => Ok(cx.children(parent)?.count()),
            Items::List(list) => list.len(cx),
        })
    }

    /// The item at a place, if there is one.
    pub fn item(&self, at: usize, vm: &VirtualMachine) -> PyResult<Option<PyObjectRef>> {
        let item = with_context_as_is(vm, |cx| match self.items {
            Items::Children(parent) => Ok(cx.children(parent)?.nth(at).map(|child| Object::from(child).into())),
            Items::List(list) => list.get(cx, at),
        })?;
        item.map(|item| to_python(vm, item)).transpose()
    }

    fn values(&self, vm: &VirtualMachine) -> PyResult<Vec<Value>> {
        with_context_as_is(vm, |cx| match self.items {
            Items::Children(parent) => Ok(cx.children(parent)?.map(|child| Object::from(child).into()).collect()),
            Items::List(list) => list.items(cx).map(Vec::from),
        })
    }

    /// The items that there are now, as a Python list.
    fn snapshot(&self, vm: &VirtualMachine) -> PyResult {
        let items = self.values(vm)?.into_iter().map(|item| to_python(vm, item));
        Ok(vm.ctx.new_list(items.collect::<PyResult<_>>()?).into())
    }

    /// The place that an index names, which counts from the end if it is negative.
    fn place(&self, index: isize, vm: &VirtualMachine) -> PyResult<usize> {
        let length = self.len(vm)?;
        let at = if index < 0 { length.checked_add_signed(index) } else { Some(index.cast_unsigned()) };
        at.filter(|&at| at < length).ok_or_else(|| vm.new_index_error("list index out of range"))
    }

    fn index_of(&self, item: &PyObject, vm: &VirtualMachine) -> PyResult<Option<usize>> {
        let values = self.values(vm)?;
        if let Some(handle) = item.downcast_ref::<Handle>() {
            return Ok(values.iter().position(|value| *value == handle.object.into()));
        }
        for (at, value) in values.into_iter().enumerate() {
            if vm.identical_or_equal(&*to_python(vm, value)?, item)? {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    fn contains(&self, item: &PyObject, vm: &VirtualMachine) -> PyResult<bool> {
        let Items::Children(parent) = self.items else { return Ok(self.index_of(item, vm)?.is_some()) };
        let Some(handle) = item.downcast_ref::<Handle>() else { return Ok(false) };
        with_context_as_is(vm, |cx| {
            Ok(cx.element(handle.object).and_then(|child| cx.parent(child)).ok() == Some(Some(parent)))
        })
    }

    /// Adds an item at a place, or else last.
    fn insert(&self, at: Option<usize>, item: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
        match self.items {
            Items::Children(parent) => {
                let child = wrappers::unwrap(&item, vm)?;
                with_context(vm, |cx| {
                    let child = cx.element(child)?;
                    if let Some(at) = at { cx.insert(parent, at, child) } else { cx.add(parent, child) }
                })?;
                wrappers::set_detached(&item, false);
                Ok(())
            }
            Items::List(list) => {
                let item = list_item(list.kind, item, vm)?;
                with_context_as_is(vm, |cx| {
                    list.edit(cx, |items| items.insert(at.map_or(items.len(), |at| at.min(items.len())), item))
                })
            }
        }
    }

    fn remove_at(&self, at: usize, vm: &VirtualMachine) -> PyResult<()> {
        match self.items {
            Items::Children(_) => self.item(at, vm)?.map_or(Ok(()), |child| detach(&child, vm)),
            Items::List(list) => with_context_as_is(vm, |cx| list.edit(cx, |items| _ = items.remove(at))),
        }
    }

    fn remove(&self, item: &PyObject, vm: &VirtualMachine) -> PyResult<bool> {
        match self.items {
            Items::Children(_) if self.contains(item, vm)? => detach(item, vm).map(|()| true),
            Items::Children(_) => Ok(false),
            Items::List(_) => self.index_of(item, vm)?.map_or(Ok(false), |at| self.remove_at(at, vm).map(|()| true)),
        }
    }

    fn set(&self, at: usize, item: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
        match self.items {
            Items::Children(_) => {
                let Some(old) = self.item(at, vm)?.filter(|old| !old.is(&item)) else { return Ok(()) };
                self.insert(Some(at), item, vm)?;
                detach(&old, vm)
            }
            Items::List(list) => {
                let item = list_item(list.kind, item, vm)?;
                with_context_as_is(vm, |cx| list.edit(cx, |items| _ = items.get_mut(at).map(|old| *old = item)))
            }
        }
    }

    /// Gives it the items of an iterable. A list also takes text, as markup would write it.
    pub fn replace(&self, items: &PyObject, vm: &VirtualMachine) -> PyResult<()> {
        let Items::List(list) = self.items else { return self.replace_children(items.try_to_value(vm)?, vm) };
        let value = if items.downcastable::<PyStr>() {
            from_python(vm, items, list.kind)?
        } else {
            from_python(vm, vm.ctx.new_list(items.try_to_value(vm)?).as_object(), list.kind)?
        };
        with_context(vm, |cx| cx.set(list.owner, list.property, value))
    }

    pub fn replace_children(&self, children: Vec<PyObjectRef>, vm: &VirtualMachine) -> PyResult<()> {
        for old in self.values(vm)? {
            detach(&*to_python(vm, old)?, vm)?;
        }
        children.into_iter().try_for_each(|child| self.insert(None, child, vm))
    }

    fn subscript(&self, index: &PyObject, vm: &VirtualMachine) -> PyResult {
        if !index.downcastable::<PyInt>() {
            return self.snapshot(vm)?.get_item(index, vm);
        }
        let index: isize = index.try_to_value(vm)?;
        let at = usize::try_from(index).or_else(|_| self.place(index, vm))?;
        self.item(at, vm)?.ok_or_else(|| vm.new_index_error("list index out of range"))
    }
}

/// Takes a child out of its parent. It can be added again, and is freed once no script refers to it.
fn detach(child: &PyObject, vm: &VirtualMachine) -> PyResult<()> {
    let object = wrappers::unwrap(child, vm)?;
    with_context(vm, |cx| cx.detach(cx.element(object)?))?;
    wrappers::set_detached(child, true);
    Ok(())
}

/// Converts and checks an item now, because a pending list is not checked until it is written.
fn list_item(kind: Kind, item: PyObjectRef, vm: &VirtualMachine) -> PyResult<Value> {
    let class = match kind {
        Kind::List(class) => class,
        Kind::Points => return Ok(PointArg::try_from_object(vm, item)?.0.into()),
        _ => return Ok(NumberArg::try_from_object(vm, item)?.0.into()),
    };
    let value = from_python(vm, &item, Kind::Content)?;
    with_context_as_is(vm, |cx| {
        let mut reflection = Reflection::of(cx);
        let object = reflection.box_value(value)?;
        reflection.class_of(object)?;
        if reflection.is_instance(object, class) {
            return Ok(object.into());
        }
        Err(Error::new(format!("a {} is not a {}", item.class().name(), reflection.class(class).name())))
    })
}

impl AsSequence for Collection {
    fn as_sequence() -> &'static PySequenceMethods {
        static METHODS: PySequenceMethods = PySequenceMethods {
            length: atomic_func!(|items, vm| Collection::sequence_downcast(items).len(vm)),
            item: atomic_func!(|items, at, vm| Collection::sequence_downcast(items).subscript(&vm.new_pyobj(at), vm)),
            contains: atomic_func!(|items, item, vm| Collection::sequence_downcast(items).contains(item, vm)),
            ..PySequenceMethods::NOT_IMPLEMENTED
        };
        &METHODS
    }
}

impl AsMapping for Collection {
    fn as_mapping() -> &'static PyMappingMethods {
        static METHODS: PyMappingMethods = PyMappingMethods {
            length: atomic_func!(|items, vm| Collection::mapping_downcast(items).len(vm)),
            subscript: atomic_func!(|items, index, vm| Collection::mapping_downcast(items).subscript(index, vm)),
            ass_subscript: atomic_func!(|items, index, item, vm| {
                let items = Collection::mapping_downcast(items);
                let at = items.place(index.try_to_value(vm)?, vm)?;
                item.map_or_else(|| items.remove_at(at, vm), |item| items.set(at, item, vm))
            }),
        };
        &METHODS
    }
}

impl Iterable for Collection {
    /// Goes over the items that there are now, so the loop may change the list.
    fn iter(items: PyRef<Self>, vm: &VirtualMachine) -> PyResult {
        items.snapshot(vm)?.get_iter(vm).map(Into::into)
    }
}

impl Representable for Collection {
    fn repr_str(items: &Py<Self>, vm: &VirtualMachine) -> PyResult<String> {
        Ok(items.snapshot(vm)?.repr(vm)?.to_string_lossy().into_owned())
    }
}

pub(crate) fn class(vm: &VirtualMachine) -> &'static Py<PyType> {
    type Own = PyRef<Collection>;
    class_of::<Collection>(vm, |class, vm| {
        members! { class, vm;
            get Count(items: Own) { items.len(vm)? }
            fn Add(items: Own, item: PyObjectRef) { items.insert(None, item, vm)? }
            fn Insert(items: Own, index: isize, item: PyObjectRef) {
                let at = usize::try_from(index).or_else(|_| items.len(vm).map(|it| it.saturating_add_signed(index)))?;
                items.insert(Some(at), item, vm)?
            }
            fn Remove(items: Own, item: PyObjectRef) { items.remove(&item, vm)? }
            fn RemoveAt(items: Own, index: isize) { items.remove_at(items.place(index, vm)?, vm)? }
            fn Clear(items: Own) { items.replace(vm.ctx.empty_tuple.as_object(), vm)? }
            fn Contains(items: Own, item: PyObjectRef) { items.contains(&item, vm)? }
            fn IndexOf(items: Own, item: PyObjectRef) { items.index_of(&item, vm)?.map_or(-1, usize::cast_signed) }
        }
    })
}
