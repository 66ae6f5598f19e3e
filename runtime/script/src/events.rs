//! Events on their way to Python's handlers.

use footlight::screens::{Lifetime, Navigation};
use footlight::{Context, Event, EventKind, Frame, Game, Object, Page, RangeBase, Result, Value};
use rustpython_vm::builtins::{PyDictRef, PyTypeRef};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyPayload, PyRef, PyResult, VirtualMachine};

use crate::context::with_context_as_is;
use crate::handlers::Handlers;
use crate::python::Python;
use crate::values::to_python;
use crate::wrappers::{Handle, wrap};

/// The attribute of a wrapper that holds its events, by their names.
const EVENTS: &str = "_events";

/// The method of a page's class for each of its events.
const PAGE_METHODS: [(EventKind, &str); 6] = [
    (Page::NAVIGATED_TO, "OnNavigatedTo"),
    (Page::NAVIGATING_FROM, "OnNavigatingFrom"),
    (Page::NAVIGATED_FROM, "OnNavigatedFrom"),
    (Page::FRAGMENT_NAVIGATION, "OnFragmentNavigation"),
    (Page::COVERED, "OnCovered"),
    (Page::UNCOVERED, "OnUncovered"),
];

/// The events of the game as a whole.
pub(crate) struct GameEvents {
    update: PyRef<Handlers>,
    rendering: PyRef<Handlers>,
    pub activated: PyRef<Handlers>,
    pub deactivated: PyRef<Handlers>,
    pub file_changed: PyRef<Handlers>,
}

impl GameEvents {
    /// Takes them from the module `_footlight.events`.
    pub fn find(vm: &VirtualMachine) -> PyResult<Self> {
        let module = crate::imports::own_module("events", vm)?;
        let event = |name: &'static str| module.get_attr(name, vm)?.try_into_value(vm);
        Ok(Self {
            update: event("_UPDATE")?,
            rendering: event("_RENDERING")?,
            activated: event("_ACTIVATED")?,
            deactivated: event("_DEACTIVATED")?,
            file_changed: event("_FILE_CHANGED")?,
        })
    }
}

fn events_of(wrapper: &PyObject, vm: &VirtualMachine) -> PyResult<PyDictRef> {
    let attributes = wrapper.dict().ok_or_else(|| vm.new_type_error("this object cannot hold handlers"))?;
    attributes.get_or_insert(vm, vm.ctx.intern_str(EVENTS).as_object(), || vm.ctx.new_dict().into())?.try_into_value(vm)
}

/// The handlers that a wrapper holds for an event. From the first call on, the event goes to them.
pub(crate) fn handlers_of(wrapper: &Py<Handle>, name: &str, kind: EventKind, vm: &VirtualMachine) -> PyResult {
    let events = events_of(wrapper.as_object(), vm)?;
    if let Some(known) = events.get_item_opt(name, vm)? {
        return Ok(known);
    }
    let key = name.to_owned();
    let listener = move |_: &mut (), cx: &mut Context, event: &mut Event| {
        let python = Python::of(cx)?;
        let handlers = python.enter(cx, |vm| {
            let handlers = events_of(&*wrap(vm, event.sender())?, vm)?.get_item(&*key, vm)?;
            handlers.try_to_ref::<Handlers>(vm)?.due(Some(event.sender()), vm)
        });
        for (handler, lifetime) in handlers.inspect_err(|error| python.report(cx, error)).unwrap_or_default() {
            if !event.handled() {
                lifetime.run(cx, |cx| python.deliver(cx, &handler, event));
            }
        }
        Ok(())
    };
    // It serves the handlers of every page.
    let id = with_context_as_is(vm, |cx| Lifetime::GAME.run(cx, |cx| cx.on(wrapper.object, kind, listener)))?;
    wrapper.listeners.borrow_mut().push(id);
    let handlers = Handlers::new(vm).into_pyobject(vm);
    events.set_item(name, handlers.clone(), vm)?;
    Ok(handlers)
}

impl Python {
    /// Calls `handler(sender, args)`.
    pub fn deliver(&self, cx: &mut Context, handler: &PyObjectRef, event: &Event) {
        self.deliver_with(cx, handler, event, |details, vm| Ok(vec![wrap(vm, event.sender())?, details]));
    }

    /// Calls a page's `OnNavigatedTo(args)`, or whichever method is for the event.
    pub fn deliver_to_page(&self, cx: &mut Context, event: &Event) -> Result<()> {
        let Some(&(_, name)) = PAGE_METHODS.iter().find(|(kind, _)| *kind == event.kind()) else { return Ok(()) };
        let method = self.enter(cx, |vm| vm.get_attribute_opt(&*wrap(vm, event.sender())?, name))?;
        if let Some(method) = method {
            self.deliver_with(cx, &method, event, |details, _| Ok(vec![details]));
        }
        Ok(())
    }

    fn deliver_with(
        &self,
        cx: &mut Context,
        handler: &PyObjectRef,
        event: &Event,
        arguments: impl FnOnce(PyObjectRef, &VirtualMachine) -> PyResult<Vec<PyObjectRef>>,
    ) {
        let mut details = None;
        self.call(cx, handler, |vm| arguments(details.insert(self.details(event, vm)?).clone(), vm));
        if let Some(details) = details {
            let answers = self.enter(cx, move |vm| {
                Ok((details.get_attr("Handled", vm)?.is_true(vm)?, details.get_attr("Cancel", vm)?.is_true(vm)?))
            });
            let (is_handled, is_cancelled) = answers.unwrap_or_default();
            event.set_handled(is_handled);
            event.set_cancelled(is_cancelled || event.is_cancelled());
        }
    }

    fn details(&self, event: &Event, vm: &VirtualMachine) -> PyResult {
        let is_key = event.key().is_some();
        let has_value = event.kind() == RangeBase::VALUE_CHANGED;
        let new_value =
            with_context_as_is(vm, |cx| Ok(has_value.then(|| cx.get(event.source(), RangeBase::VALUE).ok())))?;
        let fields: [(&'static str, Option<Value>); 15] = [
            ("OriginalSource", Some(event.source().into())),
            ("Other", event.other().map(Value::from)),
            ("NewValue", new_value.flatten().map(Value::from)),
            ("HorizontalChange", event.change().map(|change| change.x.into())),
            ("VerticalChange", event.change().map(|change| change.y.into())),
            ("Position", event.position().map(Value::from)),
            ("Button", event.button().map(|button| button.name().into())),
            // Silverlight counts 120 to a notch.
            ("Delta", event.position().map(|_| (120.0 * event.wheel().y).into())),
            ("Key", event.key().map(|key| key.name().into())),
            ("LogicalKey", event.logical_key().map(|key| key.name().into())),
            ("IsRepeat", is_key.then(|| event.is_repeat().into())),
            ("Text", event.text().map(Value::from)),
            ("TouchId", event.touch_id().map(|id| Value::Int(id as i32))),
            ("PreviousSize", event.previous_size().map(Value::from)),
            ("NewSize", event.new_size().map(Value::from)),
        ];
        let details = self.hook("EventArgs", vm)?.call((), vm)?;
        for (name, value) in fields.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            details.set_attr(name, to_python(vm, value)?, vm)?;
        }
        if let Some(navigation) = with_context_as_is(vm, |cx| Ok(Navigation::current(cx).cloned()))? {
            details.set_attr("Uri", vm.new_pyobj(navigation.uri), vm)?;
            details.set_attr("Fragment", vm.new_pyobj(navigation.fragment), vm)?;
            details.set_attr("NavigationMode", vm.new_pyobj(format!("{:?}", navigation.mode)), vm)?;
            details.set_attr("Content", to_python(vm, navigation.content.map(Object::from).into())?, vm)?;
        }
        self.add_control_details(&details, event, vm)?;
        Ok(details)
    }

    /// Raises `Game.Update`.
    pub fn update(&self, cx: &mut Context, frame: Frame) -> Result<()> {
        let handlers = &self.events()?.update;
        if handlers.is_empty() {
            return ().update(cx, frame);
        }
        self.raise_on_game(cx, handlers, |vm| self.times(frame, vm));
        Ok(())
    }

    /// Raises `CompositionTarget.Rendering`, and frees what scripts have let go of.
    /// Says whether they want another frame.
    pub fn rendering(&self, cx: &mut Context, frame: Frame) -> Result<bool> {
        let events = self.events()?;
        self.watches.poll(self, cx);
        self.raise_on_game(cx, &events.rendering, |vm| self.times(frame, vm));
        self.mirrors.refresh(self, cx).unwrap_or_else(|error| self.report(cx, &error));
        self.watches.poll(self, cx);
        crate::collector::collect_if_due(self, cx).unwrap_or_else(|error| self.report(cx, &error));
        Ok(!events.rendering.is_empty() || !events.update.is_empty())
    }

    /// Raises one of the [`GameEvents`] with an `EventArgs`, which has a `Text` if one is given.
    pub fn announce(&self, cx: &mut Context, handlers: &Handlers, text: Option<&str>) {
        self.raise_on_game(cx, handlers, |vm| {
            let details = self.hook("EventArgs", vm)?.call((), vm)?;
            details.set_attr("Text", vm.new_pyobj(text), vm)?;
            Ok(details)
        });
    }

    /// Calls each handler with the root as the sender.
    fn raise_on_game(&self, cx: &mut Context, handlers: &Handlers, details: impl FnOnce(&VirtualMachine) -> PyResult) {
        if handlers.is_empty() {
            return;
        }
        let root = cx.root().into();
        match self.enter(cx, |vm| Ok(([wrap(vm, root)?, details(vm)?], handlers.due(None, vm)?))) {
            Ok((arguments, due)) => {
                for (handler, lifetime) in due {
                    lifetime.run(cx, |cx| self.call(cx, &handler, |_| Ok(arguments.to_vec())));
                }
            }
            Err(error) => self.report(cx, &error),
        }
    }

    /// A `RenderingEventArgs`, made without running its `__init__`.
    fn times(&self, frame: Frame, vm: &VirtualMachine) -> PyResult {
        let class: PyTypeRef = self.hook("RenderingEventArgs", vm)?.try_into_value(vm)?;
        let times = vm.call_method(class.as_object(), "__new__", (class.clone(),))?;
        times.set_attr("Frame", vm.new_pyobj(frame.number()), vm)?;
        times.set_attr("Time", vm.new_pyobj(frame.total_secs()), vm)?;
        times.set_attr("Delta", vm.new_pyobj(frame.delta_secs()), vm)?;
        times.set_attr("RealDelta", vm.new_pyobj(frame.real_delta_secs()), vm)?;
        times.set_attr("Interpolation", vm.new_pyobj(frame.interpolation()), vm)?;
        Ok(times)
    }
}
