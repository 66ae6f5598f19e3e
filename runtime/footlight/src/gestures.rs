//! What fingers and the pointer do over time: manipulations, and drag and drop.
//!
//! ```no_run
//! use footlight::gestures::Drag;
//! use footlight::prelude::*;
//!
//! # fn start(cx: &mut Context, sword: Element, slot: Element) -> Result<()> {
//! cx.on(sword, Element::MOUSE_LEFT_BUTTON_DOWN, move |_: &mut (), cx, _| Drag::start(cx, sword, "sword"))?;
//! cx.set(slot, Element::ALLOW_DROP, true)?;
//! cx.on(slot, Element::DROP, |_: &mut (), _, event| {
//!     println!("{:?}", Drag::of(event).map(|drag| drag.data().clone()));
//!     Ok(())
//! })?;
//! # Ok(())
//! # }
//! ```

use std::rc::Rc;

use footlight_scene::{Args, Dragged};
pub use footlight_scene::{Manipulation, ManipulationDelta};

use crate::{Context, Element, Event, Result, Value};

/// Ends the manipulation that is under way, with `ManipulationCompleted`. Fingers that are down do nothing more.
pub fn complete_manipulation(cx: &mut Context) {
    cx.0.scene.complete_manipulation();
}

/// A drag and drop, as one of its events finds it.
#[derive(Clone, Debug)]
pub struct Drag(Rc<Dragged>);

impl Drag {
    /// Starts one, in place of any other. It ends when the left button comes up or, if that is up, at the next press.
    pub fn start(cx: &mut Context, source: Element, data: impl Into<Value>) -> Result<()> {
        let state = &mut *cx.0;
        state.controls.start_drag(&mut state.scene, source, data.into())
    }

    /// Ends any drag with no drop.
    pub fn cancel(cx: &mut Context) -> Result<()> {
        let state = &mut *cx.0;
        state.controls.cancel_drag(&mut state.scene)
    }

    /// The drag that an event is about.
    pub fn of(event: &Event) -> Option<Self> {
        if let Args::DragDrop(dragged) = &event.args { Some(Self(dragged.clone())) } else { None }
    }

    /// What it carries.
    pub fn data(&self) -> &Value {
        &self.0.data
    }

    /// The element that it began on.
    pub fn source(&self) -> Element {
        self.0.source
    }

    /// The element that it is over, or has been dropped on.
    pub fn target(&self) -> Option<Element> {
        self.0.target
    }
}
