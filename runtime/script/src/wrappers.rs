//! The scene's objects in Python: a class for each type of the table, and one wrapper for each object.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use footlight::reflection::{ClassId, Kind};
use footlight::{HandlerId, Object};
use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyDictRef, PyStr, PyType, PyTypeRef};
use rustpython_vm::function::{FuncArgs, PySetterValue};
use rustpython_vm::types::{Constructor, SetAttr};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyPayload, PyRef, PyResult, VirtualMachine, pyclass};

use crate::arguments::ObjectArg;
use crate::context::{reflect, with_context, with_context_as_is};
use crate::member::Member;
use crate::method::Method;
use crate::python::Python;
use crate::{code_behind, imports, native_class, values};

/// The native base of every wrapper.
#[pyclass(module = "footlight", name = "Handle")]
#[derive(Debug, PyPayload)]
pub(crate) struct Handle {
    pub object: Object,
    /// Whether a script made the element or took it out of the tree, so that nothing else will remove it.
    pub is_detached: Cell<bool>,
    pub listeners: RefCell<Vec<HandlerId>>,
}

#[derive(Default)]
pub(crate) struct Wrappers {
    /// In a fixed order, so that objects are freed alike in every run.
    pub by_object: RefCell<BTreeMap<Object, PyRef<Handle>>>,
    classes: RefCell<FxHashMap<ClassId, PyTypeRef>>,
    /// What was counted after the last collection.
    pub survivors: Cell<[usize; 3]>,
}

#[pyclass(flags(BASETYPE), with(Constructor, SetAttr))]
impl Handle {}

impl Constructor for Handle {
    type Args = FuncArgs;

    fn slot_new(class: PyTypeRef, _: FuncArgs, vm: &VirtualMachine) -> PyResult {
        if is_of_table(&class, vm) { create(class, vm) } else { code_behind::construct(class, vm) }
    }

    fn py_new(_: &Py<PyType>, _: FuncArgs, vm: &VirtualMachine) -> PyResult<Self> {
        Err(vm.new_type_error("a handle has no meaning without its object"))
    }
}

impl SetAttr for Handle {
    /// A capital begins a property's name, so a misspelt one is an error. Other names are the script's to use.
    fn setattro(zelf: &Py<Self>, name: &Py<PyStr>, value: PySetterValue, vm: &VirtualMachine) -> PyResult<()> {
        let attribute = vm.ctx.interned_str(name).and_then(|name| zelf.class().get_attr(name));
        if let Some(attribute) = &attribute
            && let Some(set) = attribute.class().slots.descr_set.load()
        {
            return set(attribute, zelf.as_object().to_owned(), value, vm);
        } else if name.as_bytes().first().is_some_and(u8::is_ascii_uppercase) && is_of_table(zelf.class(), vm) {
            let name = name.to_string_lossy();
            // A component has the properties that its markup has given it, declared or not.
            if let PySetterValue::Assign(value) = value
                && with_context(vm, |cx| Ok(cx.get_by_name(zelf.object, &name).is_ok()))?
            {
                let value = values::from_python(vm, &value, Kind::Content)?;
                return with_context(vm, |cx| cx.set_by_name(zelf.object, &name, value));
            }
            let why = reflect(vm, |reflection| reflection.explain_missing_member(zelf.object, &name))?;
            return Err(vm.new_attribute_error(why));
        }
        zelf.as_object().generic_setattr(name, value, vm)
    }
}

/// Makes an object of the type of the table that a class stands for or extends.
pub(crate) fn create(class: PyTypeRef, vm: &VirtualMachine) -> PyResult {
    let name: String = class.as_object().get_attr("_type", vm)?.try_into_value(vm)?;
    let object = with_context_as_is(vm, |cx| cx.create_by_name(&name))?;
    let wrapper = adopt(&Python::current(vm)?, object, class, vm)?;
    wrapper.is_detached.set(true);
    code_behind::initialize_new(vm)?;
    Ok(wrapper.into())
}

/// The named objects of the scope that an object is the root of.
pub(crate) fn names_in(scope: Object, vm: &VirtualMachine) -> PyResult<PyDictRef> {
    let named = vm.ctx.new_dict();
    for (name, object) in reflect(vm, |reflection| Ok(reflection.names_in(scope)))? {
        named.set_item(&*name, wrap(vm, object)?, vm)?;
    }
    Ok(named)
}

/// Whether a class stands for a type of the table. The author's own subclasses may have attributes of any name.
fn is_of_table(class: &Py<PyType>, vm: &VirtualMachine) -> bool {
    class.attributes.contains(vm.ctx.intern_str("_type"))
}

/// `Handle`, with the methods that are used too often to be written in Python.
pub(crate) fn class(vm: &VirtualMachine) -> &'static Py<PyType> {
    native_class::class_of::<Handle>(vm, |class, vm| {
        members! { class, vm;
            fn FindName(from: ObjectArg, name: String) {
                values::to_python(vm, with_context(vm, |cx| cx.find_in(from.0, &name))?.into())?
            }
            fn GetValue(target: PyObjectRef, property: PyObjectRef) { get_value(&target, &property, vm)? }
            fn SetValue(target: PyObjectRef, property: PyObjectRef, value: PyObjectRef) {
                set_value(target, &property, value, vm)?
            }
        }
    })
}

/// Reads a property that is given as its descriptor or as a path.
fn get_value(target: &PyObject, property: &PyObject, vm: &VirtualMachine) -> PyResult {
    if let Some(get) = property.class().slots.descr_get.load() {
        return get(property, Some(target), None, vm);
    }
    let (object, path) = (unwrap(target, vm)?, property.try_to_value::<String>(vm)?);
    values::to_python(vm, with_context(vm, |cx| cx.get_by_name(object, &path))?)
}

fn set_value(target: PyObjectRef, property: &PyObject, value: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    if let Some(set) = property.class().slots.descr_set.load() {
        return set(property, target, PySetterValue::Assign(value), vm);
    }
    let (object, path) = (unwrap(&target, vm)?, property.try_to_value::<String>(vm)?);
    let value = values::from_python(vm, &value, Kind::Animated)?;
    with_context(vm, |cx| cx.set_by_name(object, &path, value))
}

/// The object that a wrapper stands for.
#[inline]
pub(crate) fn unwrap(wrapper: &PyObject, vm: &VirtualMachine) -> PyResult<Object> {
    handle(wrapper, vm).map(|handle| handle.object)
}

#[inline]
pub(crate) fn handle<'a>(wrapper: &'a PyObject, vm: &VirtualMachine) -> PyResult<&'a Py<Handle>> {
    let wrong = || vm.new_type_error(format!("expected an object of the scene, not {}", wrapper.class().name()));
    wrapper.downcast_ref::<Handle>().ok_or_else(wrong)
}

/// The script's view of an object: the same each time, or `None` if the object has been freed.
pub(crate) fn wrap(vm: &VirtualMachine, object: Object) -> PyResult {
    let python = Python::current(vm)?;
    if let Some(known) = python.wrappers.by_object.borrow().get(&object) {
        return Ok(known.clone().into());
    } else if let Some(source) = python.mirrors.source_of(object) {
        return Ok(source);
    }
    if reflect(vm, |reflection| Ok(reflection.has_new_instances()))? {
        code_behind::initialize_new(vm)?;
        return wrap(vm, object);
    }
    let boxed = reflect(vm, |reflection| Ok(reflection.unbox(object)))?;
    if let Some(value) = boxed {
        return vm.with_recursion("", || values::to_python(vm, value));
    }
    match reflect(vm, |reflection| Ok(reflection.class_of(object).ok()))? {
        Some(ty) => Ok(adopt(&python, object, class_of(&python, ty, vm)?, vm)?.into()),
        None => Ok(vm.ctx.none()),
    }
}

/// Wraps an object that is the script's to keep: it is freed once the script has let go of it.
pub(crate) fn wrap_detached(vm: &VirtualMachine, object: Object) -> PyResult {
    wrap(vm, object).inspect(|wrapper| set_detached(wrapper, true))
}

pub(crate) fn set_detached(wrapper: &PyObject, is_detached: bool) {
    if let Some(handle) = wrapper.downcast_ref::<Handle>() {
        handle.is_detached.set(is_detached);
    }
}

fn adopt(python: &Python, object: Object, class: PyTypeRef, vm: &VirtualMachine) -> PyResult<PyRef<Handle>> {
    let handle = Handle { object, is_detached: Cell::new(false), listeners: RefCell::default() };
    let wrapper = handle.into_ref_with_type(vm, class)?;
    reflect(vm, |reflection| {
        reflection.pin(object);
        Ok(())
    })?;
    python.wrappers.by_object.borrow_mut().insert(object, wrapper.clone());
    Ok(wrapper)
}

pub(crate) fn class_of(python: &Python, ty: ClassId, vm: &VirtualMachine) -> PyResult<PyTypeRef> {
    if let Some(class) = python.wrappers.classes.borrow().get(&ty) {
        return Ok(class.clone());
    }
    let row = reflect(vm, |reflection| Ok(reflection.class(ty)))?;
    let base = row.base().map(|base| class_of(python, base, vm)).transpose()?;
    let members: Vec<PyObjectRef> =
        row.members().iter().cloned().map(|member| vm.new_pyobj(Member::new(member))).collect();
    let methods: Vec<PyObjectRef> = row.methods().iter().map(|method| vm.new_pyobj(Method(method.clone()))).collect();
    let class: PyTypeRef = python
        .hook("declare", vm)?
        .call((row.name(), base, members, methods, row.is_component()), vm)?
        .try_into_value(vm)?;
    python.wrappers.classes.borrow_mut().insert(ty, class.clone());
    Ok(class)
}

/// Makes the module `footlight`, with a class for each type and enumeration of the table.
pub(crate) fn publish(python: &Python, vm: &VirtualMachine) -> PyResult<()> {
    let (classes, enumerations) = reflect(vm, |it| Ok((it.classes(), crate::stub::enumerations(it))))?;
    let classes = classes.into_iter().map(|ty| class_of(python, ty, vm).map(PyObjectRef::from));
    let classes = classes.collect::<PyResult<Vec<_>>>()?;
    let enumerations = enumerations.into_iter().map(|(name, words)| {
        vm.new_pyobj((name, words.into_iter().map(|word| vm.new_pyobj(word)).collect::<Vec<_>>()))
    });
    let modules = crate::own_modules::API.iter().map(|name| imports::find(&format!("_footlight.{name}"), "", vm));
    let modules: Vec<_> = modules.collect::<PyResult<Vec<_>>>()?.into_iter().flatten().collect();
    let (module, _) = imports::new_module("footlight", "", "", vm)?;
    let arguments = (module, modules, classes, enumerations.collect::<Vec<_>>(), crate::markup_code::RESERVED_NAMES);
    python.hook("publish", vm)?.call(arguments, vm).map(drop)
}
