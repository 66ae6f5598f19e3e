//! The details of the events of gestures, trees and validation, under Silverlight's names.

use footlight::forms::TreeView;
use footlight::gestures::{Drag, Manipulation, ManipulationDelta};
use footlight::{Element, Event, Object, Point, Value, Vector};
use rustpython_vm::{PyObject, PyResult, VirtualMachine};

use crate::context::with_context_as_is;
use crate::python::Python;
use crate::values::to_python;

/// A slower finger has been lifted, and not flicked. In pixels a second.
const MIN_FLICK_SPEED: f64 = 50.0;

fn set_all<const N: usize>(target: &PyObject, fields: [(&'static str, Value); N], vm: &VirtualMachine) -> PyResult<()> {
    for (name, value) in fields {
        target.set_attr(name, to_python(vm, value)?, vm)?;
    }
    Ok(())
}

fn as_point(vector: Vector) -> Value {
    Point::new(vector.x, vector.y).into()
}

impl Python {
    /// Gives an `EventArgs` what only these events have.
    pub fn add_control_details(&self, details: &PyObject, event: &Event, vm: &VirtualMachine) -> PyResult<()> {
        if let Some(manipulation) = event.manipulation() {
            self.add_manipulation(details, event, manipulation, vm)
        } else if let Some(drag) = Drag::of(event) {
            let target = drag.target().map(Object::from);
            let fields =
                [("Data", drag.data().clone()), ("DragSource", drag.source().into()), ("DropTarget", target.into())];
            // A handler may have destroyed what the event tells of.
            for field in fields {
                _ = set_all(details, [field], vm);
            }
            Ok(())
        } else if let Some((error, is_added)) = event.validation_error() {
            set_all(
                details,
                [("Error", error.into()), ("Action", if is_added { "Added" } else { "Removed" }.into())],
                vm,
            )
        } else if event.kind() == TreeView::SELECTED_ITEM_CHANGED {
            let item = with_context_as_is(vm, |cx| cx.get(event.source(), TreeView::SELECTED_ITEM))?;
            set_all(details, [("NewValue", item)], vm)
        } else {
            Ok(())
        }
    }

    fn add_manipulation(
        &self,
        details: &PyObject,
        event: &Event,
        manipulation: Manipulation,
        vm: &VirtualMachine,
    ) -> PyResult<()> {
        let delta_of = |delta: ManipulationDelta| -> PyResult {
            // Windows Phone's scale is 0 when there is no pinch.
            let scale = if manipulation.contacts > 1 || delta.scale != 1.0 { delta.scale } else { 0.0 };
            let fields = [
                ("Translation", as_point(delta.translation)),
                ("Scale", Point::new(scale, scale).into()),
                ("Rotation", delta.rotation.into()),
            ];
            let described = self.hook("ManipulationDelta", vm)?.call((), vm)?;
            set_all(&described, fields, vm).map(|()| described)
        };
        details.set_attr("DeltaManipulation", delta_of(manipulation.delta)?, vm)?;
        for name in ["CumulativeManipulation", "TotalManipulation"] {
            details.set_attr(name, delta_of(manipulation.total)?, vm)?;
        }
        let velocities = self.hook("ManipulationVelocities", vm)?.call((), vm)?;
        set_all(&velocities, [("LinearVelocity", as_point(manipulation.velocity))], vm)?;
        for name in ["Velocities", "FinalVelocities"] {
            details.set_attr(name, velocities.clone(), vm)?;
        }
        let is_flick =
            event.kind() == Element::MANIPULATION_COMPLETED && manipulation.velocity.length() > MIN_FLICK_SPEED;
        let fields = [
            ("ManipulationOrigin", manipulation.origin.into()),
            ("ManipulationContainer", event.source().into()),
            ("IsInertial", is_flick.into()),
        ];
        set_all(details, fields, vm)
    }
}
