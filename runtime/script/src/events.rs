//! Events on their way to Python's handlers.

use footlight::{Context, Event, Frame, Game, RangeBase, Result, Value};
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use crate::context::with_context;
use crate::member::Member;
use crate::python::Python;
use crate::values::to_python;
use crate::wrappers::{Handle, wrap};

/// Has an object's event go to the handlers that its wrapper holds.
pub(crate) fn listen(wrapper: PyRef<Handle>, member: PyRef<Member>, vm: &VirtualMachine) -> PyResult<()> {
    let name = member.row.name().to_owned();
    let listener = move |_: &mut (), cx: &mut Context, event: &mut Event| {
        let python = Python::of(cx)?;
        let handlers = python.enter(cx, |vm| {
            python.hook("handlers", vm)?.call((wrap(vm, event.sender())?, name.as_str()), vm)?.try_into_value(vm)
        });
        let handlers: Vec<PyObjectRef> = handlers.inspect_err(|error| python.report(cx, error)).unwrap_or_default();
        handlers.iter().take_while(|_| !event.handled()).for_each(|handler| python.deliver(cx, handler, event));
        Ok(())
    };
    let id = with_context(vm, |cx| cx.on(wrapper.object, member.row.event(), listener))?;
    wrapper.listeners.borrow_mut().push(id);
    Ok(())
}

impl Python {
    /// Calls `handler(sender, args)`.
    pub fn deliver(&self, cx: &mut Context, handler: &PyObjectRef, event: &Event) {
        let mut details = None;
        self.call(cx, handler, |vm| {
            Ok(vec![wrap(vm, event.sender())?, details.insert(self.details(event, vm)?).clone()])
        });
        if let Some(details) = details {
            let handled = self.enter(cx, move |vm| details.get_attr("Handled", vm)?.is_true(vm));
            event.set_handled(handled.unwrap_or(false));
        }
    }

    fn details(&self, event: &Event, vm: &VirtualMachine) -> PyResult {
        let is_key = event.key().is_some();
        let has_value = event.kind() == RangeBase::VALUE_CHANGED;
        let new_value = with_context(vm, |cx| Ok(has_value.then(|| cx.get(event.source(), RangeBase::VALUE).ok())))?;
        let fields: [(&'static str, Option<Value>); 14] = [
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
        Ok(details)
    }

    /// Raises `Game.Update`.
    pub fn update(&self, cx: &mut Context, frame: Frame) -> Result<()> {
        if self.raise_for_frame(cx, "UPDATE", frame)? { Ok(()) } else { ().update(cx, frame) }
    }

    /// Raises `CompositionTarget.Rendering`, and frees what scripts have let go of. Says whether they want another frame.
    pub fn rendering(&self, cx: &mut Context, frame: Frame) -> Result<bool> {
        self.raise_for_frame(cx, "RENDERING", frame)?;
        self.mirrors.refresh(self, cx).unwrap_or_else(|error| self.report(cx, &error));
        crate::collector::collect_if_due(self, cx).unwrap_or_else(|error| self.report(cx, &error));
        Ok(!self.frame_handlers(cx, "RENDERING")?.is_empty() || !self.frame_handlers(cx, "UPDATE")?.is_empty())
    }

    fn frame_handlers(&self, cx: &mut Context, event: &'static str) -> Result<Vec<PyObjectRef>> {
        self.enter(cx, |vm| self.hook(event, vm)?.get_attr("handlers", vm)?.try_into_value(vm))
    }

    /// Says whether the event has handlers.
    fn raise_for_frame(&self, cx: &mut Context, event: &'static str, frame: Frame) -> Result<bool> {
        let (handlers, root) = (self.frame_handlers(cx, event)?, cx.root().into());
        let times =
            (frame.number(), frame.total_secs(), frame.delta_secs(), frame.real_delta_secs(), frame.interpolation());
        for handler in &handlers {
            self.call(cx, handler, |vm| {
                Ok(vec![wrap(vm, root)?, self.hook("RenderingEventArgs", vm)?.call(times, vm)?])
            });
        }
        Ok(!handlers.is_empty())
    }
}
