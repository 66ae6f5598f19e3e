//! Tells taps, drags and scrolls apart.
//!
//! The scene raises touch events for every finger, and then mouse events for the first. Touch events bubble, so the
//! innermost control that wants a finger claims it by setting its [`Gesture`]. Mouse events are then read in the light
//! of that gesture: see [`PointerAction`](super::PointerAction).

use std::collections::VecDeque;

use footlight_markup::time::ticks;
use footlight_markup::{Point, Vector};
use footlight_scene::{Args, Element, Input, TouchPhase};

use crate::axis::Axis;

/// How many pixels a finger may stray and still tap.
const TOUCH_SLOP: f64 = 8.0;
const LONG_PRESS_SECS: f64 = 0.5;
/// A finger's velocity is measured over this many seconds before it lifts.
const VELOCITY_WINDOW_SECS: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// Nothing under the finger can scroll, so it acts as a mouse does.
    Direct,
    /// It is within something that can scroll, and nothing has claimed it yet.
    Undecided,
    /// A control has claimed it, so it acts as a mouse does, and scrolls nothing.
    Drag,
    /// It moves the content of this ScrollViewer.
    Scroll(Element),
}

pub(crate) struct Finger {
    pub gesture: Gesture,
    pub is_cancelled: bool,
    /// Where it went down, in the viewport.
    pub start: Point,
    id: u64,
    /// Whether the scene raises mouse events for it.
    is_pointer: bool,
    has_moved: bool,
    /// When it becomes a long press, unless it has moved or has been one.
    long_press_at: Option<i64>,
    /// Its latest times and positions, oldest first. Never empty.
    samples: VecDeque<(i64, Point)>,
}

impl Finger {
    pub fn is_pointer(&self) -> bool {
        self.is_pointer
    }

    fn position(&self) -> Point {
        self.samples.back().map_or(self.start, |&(_, position)| position)
    }

    /// The axis that it has mostly moved along, once it has moved too far for a tap.
    pub fn drag_axis(&self) -> Option<Axis> {
        self.has_moved.then(|| Axis::dominant(self.position() - self.start))
    }

    /// In pixels of the viewport a second.
    pub fn velocity(&self) -> Vector {
        match (self.samples.front(), self.samples.back()) {
            (Some(&(then, from)), Some(&(now, to))) if now > then => {
                (to - from) * (ticks(1.0) as f64 / (now - then) as f64)
            }
            _ => Vector::ZERO,
        }
    }

    fn move_to(&mut self, position: Point, now: i64) {
        self.samples.retain(|&(time, _)| now - time <= ticks(VELOCITY_WINDOW_SECS));
        // Inputs carry the time of their frame, so only the last of each frame is a sample.
        self.samples.pop_back_if(|(time, _)| *time == now);
        self.samples.push_back((now, position));
        if position.distance(self.start) > TOUCH_SLOP {
            self.has_moved = true;
            self.long_press_at = None;
        }
    }
}

/// The fingers that are down.
#[derive(Default)]
pub(crate) struct Touches {
    fingers: Vec<Finger>,
}

/// Whether an input ends a touch without the finger's lifting.
pub(crate) fn is_cancelled_touch(input: &Input) -> bool {
    matches!(input, Input::Touch(_, phase, _) if !matches!(phase, TouchPhase::Down | TouchPhase::Move | TouchPhase::Up))
}

impl Touches {
    pub fn before_input(&mut self, input: &Input, now: i64) {
        let Input::Touch(id, phase, position) = *input else { return };
        if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) {
            finger.is_cancelled = is_cancelled_touch(input);
            finger.move_to(position, now);
        } else if phase == TouchPhase::Down {
            let is_pointer = self.fingers.is_empty();
            self.fingers.push(Finger {
                gesture: Gesture::Direct,
                is_cancelled: false,
                start: position,
                id,
                is_pointer,
                has_moved: false,
                long_press_at: is_pointer.then(|| now.saturating_add(ticks(LONG_PRESS_SECS))),
                samples: VecDeque::from([(now, position)]),
            });
        }
    }

    pub fn after_input(&mut self, input: &Input) {
        if let Input::Touch(id, phase, _) = *input
            && !matches!(phase, TouchPhase::Down | TouchPhase::Move)
        {
            self.fingers.retain(|finger| finger.id != id);
        }
    }

    /// The finger that the scene raises mouse events for.
    pub fn pointer_finger(&self) -> Option<&Finger> {
        self.fingers.iter().find(|finger| finger.is_pointer)
    }

    /// The finger that a touch event is about.
    pub fn finger_of(&mut self, args: &Args) -> Option<&mut Finger> {
        let &Args::Touch { id, .. } = args else { return None };
        self.fingers.iter_mut().find(|finger| finger.id == id)
    }

    /// Keeps the pointer's finger from scrolling anything.
    pub fn claim_pointer(&mut self) {
        if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.is_pointer)
            && !matches!(finger.gesture, Gesture::Scroll(_))
        {
            finger.gesture = Gesture::Drag;
        }
    }

    pub fn next_long_press(&self) -> Option<i64> {
        self.pointer_finger()?.long_press_at
    }

    /// Where the pointer's finger is, if it has just become a long press.
    pub fn take_long_press(&mut self, now: i64) -> Option<Point> {
        let finger = self.fingers.iter_mut().find(|finger| finger.is_pointer)?;
        finger.long_press_at.take_if(|due| *due <= now)?;
        Some(finger.position())
    }
}
