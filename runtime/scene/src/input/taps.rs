//! Windows Phone's gestures that stay in one place: Tap, DoubleTap and Hold.

use footlight_markup::Point;
use footlight_markup::time::ticks;

use crate::model::{Element, EventKind};

/// How far the pointer may stray, in pixels.
const SLOP: f64 = 8.0;
const HOLD_SECS: f64 = 1.0;
/// The longest time from one tap's end to that of the next, and how far apart they may be.
const DOUBLE_TAP_SECS: f64 = 0.4;
const DOUBLE_TAP_SLOP: f64 = 20.0;

#[derive(Clone, Copy)]
struct Contact {
    element: Element,
    position: Point,
    /// In ticks.
    time: i64,
}

/// Recognises the gestures from what the pointer does.
#[derive(Default)]
pub(super) struct Taps {
    /// A press that may yet become a gesture.
    press: Option<Contact>,
    last_tap: Option<Contact>,
}

impl Taps {
    pub fn press(&mut self, element: Option<Element>, position: Point, time: i64) {
        self.press = element.map(|element| Contact { element, position, time });
    }

    pub fn moved(&mut self, position: Point) {
        self.press.take_if(|press| press.position.distance(position) > SLOP);
    }

    pub fn cancel(&mut self) {
        self.press = None;
    }

    /// The gesture that a release completes, and the element that it is on.
    pub fn release(&mut self, time: i64) -> Option<(Element, EventKind)> {
        let tap = Contact { time, ..self.press.take()? };
        let is_double = self.last_tap.take().is_some_and(|last| {
            time - last.time <= ticks(DOUBLE_TAP_SECS) && last.position.distance(tap.position) <= DOUBLE_TAP_SLOP
        });
        self.last_tap = (!is_double).then_some(tap);
        Some((tap.element, if is_double { Element::DOUBLE_TAP } else { Element::TAP }))
    }

    /// When the press will be a Hold.
    pub fn hold_time(&self) -> Option<i64> {
        self.press.map(|press| press.time.saturating_add(ticks(HOLD_SECS)))
    }

    /// Ends a press that has become a Hold.
    pub fn take_hold(&mut self, time: i64) -> Option<(Element, EventKind)> {
        self.hold_time().filter(|&due| due <= time)?;
        Some((self.press.take()?.element, Element::HOLD))
    }
}
