//! What mouse events mean to a control, whether they come from the left button or from a finger.

use footlight_markup::Point;
use footlight_scene::{Args, Element, EventKind, Input, PointerButton, Scene, TouchPhase};

use super::{Finger, Gesture};
use crate::elements::self_and_ancestors;

/// Positions are in the viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PointerAction {
    /// The left button is down, or a finger is down where nothing can scroll.
    Press(Point),
    /// A finger is down, and may yet turn out to scroll. A control shows that it is pressed, but changes no value.
    TentativePress(Point),
    /// The finger of a tentative press has lifted without moving. It stands for a press and its release.
    Tap(Point),
    Move(Point),
    Release,
    /// The press has come to nothing: the finger scrolls, the system has cancelled it, or the capture has ended.
    Cancel,
    /// Nothing to act on: the `MouseDown` or `MouseUp` that follows the left button's own event, or a press that
    /// stops a scroll.
    Ignore,
}

impl PointerAction {
    /// `finger` is the one that stands in for the pointer, if any does.
    pub fn of(kind: EventKind, args: &Args, finger: Option<&Finger>) -> Option<Self> {
        let &Args::Pointer { position, button, .. } = args else { return None };
        let gesture = finger.map_or(Gesture::Direct, |finger| finger.gesture);
        let is_scrolling = matches!(gesture, Gesture::Scroll(_));
        let is_undecided = gesture == Gesture::Undecided;
        Some(match kind {
            Element::MOUSE_LEFT_BUTTON_DOWN if is_scrolling => Self::Ignore,
            Element::MOUSE_LEFT_BUTTON_DOWN if is_undecided => Self::TentativePress(position),
            Element::MOUSE_LEFT_BUTTON_DOWN => Self::Press(position),
            Element::MOUSE_MOVE if is_scrolling => return None,
            Element::MOUSE_MOVE => Self::Move(position),
            Element::MOUSE_LEFT_BUTTON_UP => match finger {
                Some(finger) if is_scrolling || finger.is_cancelled => Self::Cancel,
                Some(finger) if is_undecided && finger.drag_axis().is_none() => Self::Tap(position),
                _ => Self::Release,
            },
            Element::LOST_MOUSE_CAPTURE => Self::Cancel,
            _ if button == Some(PointerButton::Left) => Self::Ignore,
            _ => return None,
        })
    }

    pub fn is_part_of_click(self) -> bool {
        !matches!(self, Self::Move(_) | Self::Cancel)
    }
}

/// A button or a finger that is about to go down. Open popups close unless it is on them.
#[derive(Clone, Copy)]
pub(crate) struct Press {
    target: Option<Element>,
}

impl Press {
    pub fn of(scene: &mut Scene, input: &Input) -> Option<Self> {
        let position = match *input {
            Input::PointerDown(_) => scene.pointer().position(),
            Input::Touch(_, TouchPhase::Down, position) => Some(position),
            _ => return None,
        };
        Some(Self { target: position.and_then(|position| scene.hit_test(position)) })
    }

    /// Whether it is on an element, or on anything within that.
    pub fn is_within(self, scene: &Scene, element: Element) -> bool {
        self_and_ancestors(scene, self.target).any(|it| it == element)
    }
}
