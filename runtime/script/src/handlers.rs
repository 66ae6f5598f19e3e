//! `Event`: the handlers of one event, in the order of their adding.

use std::cell::{Cell, RefCell};

use footlight::reflection::with_current;
use footlight::screens::Lifetime;
use footlight::{Context, Object};
use rustc_hash::FxHashMap;
use rustpython_vm::Traverse;
use rustpython_vm::builtins::{PyBoundMethod, PyCoroutine, PyDictRef, PyFunction, PyGenerator, PyType};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::protocol::PyNumberMethods;
use rustpython_vm::types::{AsNumber, Callable, Constructor};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyPayload, PyRef, PyResult, VirtualMachine, pyclass};

use crate::native_class::{Call, class_of};
use crate::python::Python;
use crate::wrappers::Handle;

/// What two handlers that are equal have in common.
type Identity = (usize, usize);

#[pyclass(module = "footlight", name = "Event", traverse)]
#[derive(Debug, PyPayload)]
pub(crate) struct Handlers {
    /// It is a dict so that Python's collector sees the handlers.
    by_serial: PyDictRef,
    /// With this, `-=` does not search them all.
    #[pytraverse(skip)]
    serials: RefCell<FxHashMap<Identity, Vec<u64>>>,
    #[pytraverse(skip)]
    next_serial: Cell<u64>,
    /// The lifetime of each handler that a page has added, by its serial.
    #[pytraverse(skip)]
    lifetimes: RefCell<FxHashMap<u64, (Identity, Lifetime)>>,
}

#[pyclass(flags(BASETYPE), with(Constructor, AsNumber, Callable))]
impl Handlers {}

impl Handlers {
    pub fn new(vm: &VirtualMachine) -> Self {
        let by_serial = vm.ctx.new_dict();
        Self { by_serial, serials: RefCell::default(), next_serial: Cell::new(0), lifetimes: RefCell::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.by_serial.is_empty()
    }

    /// The handlers that there are now.
    pub fn snapshot(&self) -> Vec<PyObjectRef> {
        self.by_serial.values_vec()
    }

    /// The handlers to call now, each with the lifetime to call it in. Those whose pages have been left are dropped.
    ///
    /// `sender` is the object that has this event, if one has.
    pub fn due(&self, sender: Option<Object>, vm: &VirtualMachine) -> PyResult<Vec<(PyObjectRef, Lifetime)>> {
        // An object's event is delivered in that object's lifetime.
        let otherwise = sender.and_then(|_| with_current(|cx| Lifetime::current(cx))).unwrap_or_default();
        if self.lifetimes.borrow().is_empty() {
            return Ok(self.snapshot().into_iter().map(|handler| (handler, otherwise)).collect());
        }
        let mut due = Vec::new();
        for (key, handler) in self.by_serial.items_vec() {
            let serial: u64 = key.try_to_value(vm)?;
            let Some((identity, own)) = self.lifetimes.borrow().get(&serial).copied() else {
                due.push((handler, otherwise));
                continue;
            };
            match with_current(|cx| own.for_handler(cx, sender)).unwrap_or(Some(own)) {
                Some(lifetime) => due.push((handler, lifetime)),
                None => {
                    self.forget(identity, serial);
                    self.by_serial.del_item(&*key, vm)?;
                }
            }
        }
        Ok(due)
    }

    fn add(&self, handler: &PyObject, vm: &VirtualMachine) -> PyResult<()> {
        if !handler.is_callable() {
            let class = handler.class().name();
            return Err(vm.new_type_error(format!("a handler is a function of (sender, args), not {class}")));
        }
        let (serial, identity) = (self.next_serial.replace(self.next_serial.get() + 1), identity_of(handler, vm)?);
        self.serials.borrow_mut().entry(identity).or_default().push(serial);
        let lifetime = lifetime_for(handler, vm)?;
        if lifetime != Lifetime::GAME {
            self.lifetimes.borrow_mut().insert(serial, (identity, lifetime));
        }
        self.by_serial.set_item(&*vm.new_pyobj(serial), handler.to_owned(), vm)
    }

    /// Takes away the last handler that is equal to this one.
    fn remove(&self, handler: &PyObject, vm: &VirtualMachine) -> PyResult<()> {
        let identity = identity_of(handler, vm)?;
        let mut at = self.serials.borrow().get(&identity).map_or(0, Vec::len);
        // A comparison can run a script's code, so nothing stays borrowed across one.
        while let Some(previous) = at.checked_sub(1) {
            at = previous;
            let Some(serial) = self.serials.borrow().get(&identity).and_then(|all| all.get(at).copied()) else {
                continue;
            };
            let key = vm.new_pyobj(serial);
            if let Some(candidate) = self.by_serial.get_item_opt(&*key, vm)?
                && vm.identical_or_equal(&candidate, handler)?
            {
                self.forget(identity, serial);
                return self.by_serial.del_item(&*key, vm);
            }
        }
        Ok(())
    }

    fn forget(&self, identity: Identity, serial: u64) {
        self.lifetimes.borrow_mut().remove(&serial);
        let mut serials = self.serials.borrow_mut();
        let Some(alike) = serials.get_mut(&identity) else { return };
        if let Ok(at) = alike.binary_search(&serial) {
            alike.remove(at);
        }
        if alike.is_empty() {
            serials.remove(&identity);
        }
    }
}

/// The lifetime of a handler that is being added: the current one, or else that of the element whose method it is.
fn lifetime_for(handler: &PyObject, vm: &VirtualMachine) -> PyResult<Lifetime> {
    let receiver = handler.downcastable::<PyBoundMethod>().then(|| handler.get_attr("__self__", vm)).transpose()?;
    let element = receiver.and_then(|it| Some(it.downcast_ref::<Handle>()?.object));
    let choose = |cx: &mut Context| match (Lifetime::current(cx), element) {
        (Lifetime::GAME, Some(element)) => Lifetime::of(cx, element),
        (current, _) => current,
    };
    Ok(with_current(choose).unwrap_or_default())
}

fn identity_of(handler: &PyObject, vm: &VirtualMachine) -> PyResult<Identity> {
    if handler.downcastable::<PyBoundMethod>() {
        return Ok((handler.get_attr("__self__", vm)?.get_id(), handler.get_attr("__func__", vm)?.get_id()));
    }
    // Any other callable may have an `__eq__` of its own.
    Ok((if handler.downcastable::<PyFunction>() { handler.get_id() } else { 0 }, 0))
}

/// Calls a handler. One that is `async`, or that yields, goes on as a routine.
#[inline]
pub(crate) fn call(handler: &PyObject, arguments: Vec<PyObjectRef>, vm: &VirtualMachine) -> PyResult<()> {
    let result = handler.call(arguments, vm)?;
    if result.downcastable::<PyCoroutine>() || result.downcastable::<PyGenerator>() {
        Python::current(vm)?.hook("run_handler", vm)?.call((handler.to_owned(), result), vm)?;
    }
    Ok(())
}

impl Constructor for Handlers {
    type Args = FuncArgs;

    fn py_new(_: &Py<PyType>, _: FuncArgs, vm: &VirtualMachine) -> PyResult<Self> {
        Ok(Self::new(vm))
    }
}

impl AsNumber for Handlers {
    fn as_number() -> &'static PyNumberMethods {
        static METHODS: PyNumberMethods = PyNumberMethods {
            inplace_add: Some(|event, handler, vm| {
                event.try_to_ref::<Handlers>(vm)?.add(handler, vm).map(|()| event.to_owned())
            }),
            inplace_subtract: Some(|event, handler, vm| {
                event.try_to_ref::<Handlers>(vm)?.remove(handler, vm).map(|()| event.to_owned())
            }),
            ..PyNumberMethods::NOT_IMPLEMENTED
        };
        &METHODS
    }
}

impl Callable for Handlers {
    type Args = FuncArgs;

    /// Raises an event of the script's own.
    fn call(event: &Py<Self>, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
        let mut given = Call::new("Event", arguments, vm);
        let sender: PyObjectRef = given.take("sender", Some(vm.ctx.none()))?;
        let details: PyObjectRef = given.take("args", Some(vm.ctx.none()))?;
        given.finish()?;
        for (handler, lifetime) in event.due(None, vm)? {
            let outer = with_current(|cx| lifetime.enter(cx));
            let outcome = call(&handler, vec![sender.clone(), details.clone()], vm);
            with_current(|cx| outer.map(|outer| outer.enter(cx)));
            outcome?;
        }
        Ok(vm.ctx.none())
    }
}

pub(crate) fn class(vm: &VirtualMachine) -> &'static Py<PyType> {
    class_of::<Handlers>(vm, |class, vm| {
        members! { class, vm;
            get handlers(event: PyRef<Handlers>) { event.snapshot() }
            fn __await__(event: PyObjectRef) { Python::current(vm)?.hook("wait_for", vm)?.call((event,), vm)? }
        }
    })
}
