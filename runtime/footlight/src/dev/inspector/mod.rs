//! The inspector: its state, and what the keys and the pointer do to it.

mod panel;
mod rows;

use std::time::Duration;

use super::overlay::OverlaySpace;
use crate::host::FrameDriver;
use crate::{Element, Input, Key, Object, Point, PointerButton, Rect};

/// The time of one step.
const STEP: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The rows that one notch of the wheel scrolls.
const ROWS_PER_NOTCH: f64 = 3.0;

#[derive(Default)]
pub(super) struct Inspector {
    picked: Option<Element>,
    /// The space that it was last drawn in, which its points and rectangles are in too.
    space: OverlaySpace,
    pointer: Option<Point>,
    is_paused: bool,
    is_stepping: bool,
    is_closed: bool,
    is_on_left: bool,
    /// How many rows lie above the panel's top.
    scroll: f64,
    /// The panel and its controls, as they were last drawn.
    panel: Rect,
    controls: Vec<(Rect, Action)>,
    dragged: Option<(Rect, Action)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Pause,
    Step,
    SwitchSides,
    Close,
    Pick(Element),
    /// A storyboard, and the seconds that its bar stands for.
    Scrub(Object, f64),
}

impl Inspector {
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn stops_time(&self) -> bool {
        self.is_paused && !self.is_stepping
    }

    pub fn frame_time(&mut self, elapsed: Duration) -> Option<Duration> {
        if std::mem::take(&mut self.is_stepping) {
            return Some(STEP);
        }
        (!self.is_paused).then_some(elapsed)
    }

    /// Says whether an input is the inspector's. The pointer is, and the game keeps its keys.
    pub fn take_input(&mut self, input: &Input, driver: &mut FrameDriver) -> bool {
        match *input {
            Input::KeyDown(Key::F8) => self.perform(Action::Pause),
            Input::KeyDown(Key::F10) => self.perform(Action::Step),
            Input::PointerMove(point) => self.pointer = Some(self.space.to_overlay(point)),
            Input::PointerDown(PointerButton::Left) => self.press(driver),
            Input::PointerDown(_) => self.picked = None,
            Input::Wheel(notches) => self.scroll -= notches.y * ROWS_PER_NOTCH,
            // The game must hear of these too, or a button that it saw go down would stay down.
            Input::PointerUp(_) => self.dragged = None,
            Input::PointerLeave => self.pointer = None,
            _ => return false,
        }
        if let (Some((bar, Action::Scrub(storyboard, span))), Some(pointer)) = (self.dragged, self.pointer) {
            // The very end of a loop is its start again.
            let share = ((pointer.x - bar.x) / bar.width).clamp(0.0, 1.0 - 1e-6);
            driver.scene().scrub(storyboard, share * span);
        }
        !matches!(input, Input::PointerUp(_) | Input::PointerLeave)
    }

    fn control_under_pointer(&self) -> Option<(Rect, Action)> {
        self.controls.iter().copied().find(|(rect, _)| self.pointer.is_some_and(|pointer| rect.contains(pointer)))
    }

    /// The game's elements under the pointer, topmost first.
    fn under_pointer(&self, driver: &mut FrameDriver) -> Vec<Element> {
        let pointer = self.pointer.filter(|&pointer| !self.panel.contains(pointer) && self.dragged.is_none());
        pointer.map_or(Vec::new(), |pointer| driver.scene().pick(self.space.to_scene(pointer)))
    }

    fn press(&mut self, driver: &mut FrameDriver) {
        if let Some(control @ (_, action)) = self.control_under_pointer() {
            self.dragged = Some(control).filter(|_| matches!(action, Action::Scrub(..)));
            return self.perform(action);
        }
        // Each click on what is picked goes one deeper.
        let stack = self.under_pointer(driver);
        let is_leaf = |element| driver.cx.children(element).is_ok_and(|mut children| children.next().is_none());
        let depth = stack.iter().position(|&it| Some(it) == self.picked && is_leaf(it)).map_or(0, |at| at + 1);
        let beneath = stack.iter().skip(depth).find(|&&element| depth == 0 || is_leaf(element));
        if let Some(&element) = beneath.or(stack.first()) {
            self.perform(Action::Pick(element));
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Pause => self.is_paused ^= true,
            Action::Step => {
                self.is_paused = true;
                self.is_stepping = true;
            }
            Action::SwitchSides => self.is_on_left ^= true,
            Action::Close => self.is_closed = true,
            Action::Pick(element) => {
                self.picked = Some(element);
                self.scroll = 0.0;
            }
            Action::Scrub(..) => self.is_paused = true,
        }
    }
}
