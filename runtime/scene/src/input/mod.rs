//! Input: its state, and the events that it raises.

mod devices;
mod focus;
mod hit_test;
mod key;

use std::rc::Rc;

pub use devices::{Gamepad, GamepadAxis, GamepadButton, Keyboard, Pointer, PointerButton};
use footlight_markup::{Point, Vector};
pub use key::Key;

use crate::events::Args;
use crate::store::flag;
use crate::{Cursor, Element, EventKind, Object, Result, Scene};

/// More pads than this are ignored.
const MAX_GAMEPADS: usize = 16;

/// The most ticks and pixels between the presses of a double click.
const DOUBLE_CLICK: (i64, f64) = (4_000_000, 5.0);

/// Something that the player has done. Positions are in the viewport's pixels, whatever the display's scale.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A key has gone down, or repeats.
    KeyDown(Key),
    /// A key has come up.
    KeyUp(Key),
    /// Text has been typed.
    Text(String),
    /// The pointer has moved to a place.
    PointerMove(Point),
    /// A button has gone down where the pointer is.
    PointerDown(PointerButton),
    /// A button has come up where the pointer is.
    PointerUp(PointerButton),
    /// The pointer has left the window.
    PointerLeave,
    /// The wheel has turned by some notches. Away from the user is positive y.
    Wheel(Vector),
    /// A finger, told by its number, has done something at a place. The first one down is the pointer too.
    Touch(u64, TouchPhase, Point),
    /// A button of a gamepad, counted from 0, has gone down (true) or up.
    GamepadButton(usize, GamepadButton, bool),
    /// A stick or trigger of a gamepad has moved.
    GamepadAxis(usize, GamepadAxis, f64),
    /// A gamepad has been unplugged.
    GamepadGone(usize),
    /// The clipboard holds this text. A host says so just before the key that pastes it.
    Clipboard(String),
    /// The window has lost the keyboard. Everything that is down comes up.
    FocusLost,
}

/// What a finger has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TouchPhase {
    /// It has touched.
    Down,
    /// It has moved.
    Move,
    /// It has lifted.
    Up,
}

#[derive(Default)]
pub(crate) struct InputState {
    keyboard: Keyboard,
    pointer: Pointer,
    gamepads: Vec<Gamepad>,
    /// The element under the pointer and its ancestors, innermost first.
    hovered: Vec<Object>,
    captor: Option<Element>,
    focused: Option<Element>,
    /// Each finger that is down, with what it touched.
    touches: Vec<(u64, Option<Element>)>,
    /// The finger that stands in for the pointer.
    first_finger: Option<u64>,
    /// Real ticks since the start.
    pub now: i64,
    /// When and where the left button last went down, unless that made a double click.
    last_click: Option<(i64, Point)>,
}

impl Scene {
    /// Forgets which keys and buttons changed in the last frame.
    pub fn begin_frame(&mut self) {
        self.input.keyboard.begin_frame();
        self.input.pointer.begin_frame();
        self.input.gamepads.iter_mut().for_each(Gamepad::begin_frame);
    }

    /// Exchanges the changes of this frame for those since the last fixed update, or back again.
    pub fn swap_input_changes(&mut self) {
        let InputState { keyboard, pointer, gamepads, .. } = &mut self.input;
        keyboard.keys.swap_changes();
        pointer.buttons.swap_changes();
        std::mem::swap(&mut pointer.wheel, &mut pointer.unseen_wheel);
        gamepads.iter_mut().for_each(|gamepad| gamepad.buttons.swap_changes());
    }

    /// The keys.
    pub fn keyboard(&self) -> &Keyboard {
        &self.input.keyboard
    }

    /// The mouse, or the first finger.
    pub fn pointer(&self) -> &Pointer {
        &self.input.pointer
    }

    /// A gamepad, counted from 0. One that is not there has nothing pressed.
    pub fn gamepad(&self, number: usize) -> &Gamepad {
        self.input.gamepads.get(number).unwrap_or(const { &Gamepad::ABSENT })
    }

    /// Takes one input, and queues the events that it raises.
    pub fn input(&mut self, input: &Input) {
        match *input {
            Input::KeyDown(key) => {
                let repeat = !self.input.keyboard.keys.press(key as u8);
                self.raise_at_focus([Element::PREVIEW_KEY_DOWN, Element::KEY_DOWN], Args::Key { key, repeat });
                if key == Key::Tab {
                    self.tab(self.keyboard().is_shift_down());
                }
            }
            Input::KeyUp(key) if self.input.keyboard.keys.release(key as u8) => {
                self.raise_at_focus([Element::PREVIEW_KEY_UP, Element::KEY_UP], Args::Key { key, repeat: false });
            }
            Input::Text(ref text) => self.raise_at_focus(
                [Element::PREVIEW_TEXT_INPUT, Element::TEXT_INPUT],
                Args::Text(Rc::from(text.as_str())),
            ),
            Input::PointerMove(position) => {
                self.input.pointer.position = Some(position);
                self.raise_at_pointer(&[Element::PREVIEW_MOUSE_MOVE, Element::MOUSE_MOVE], None, Vector::ZERO);
            }
            Input::PointerDown(button) if self.input.pointer.buttons.press(button as u8) => self.button(button, true),
            Input::PointerUp(button) if self.input.pointer.buttons.release(button as u8) => self.button(button, false),
            Input::PointerLeave if self.captor().is_none() => {
                self.hover(None);
                self.input.pointer.position = None;
            }
            Input::Wheel(notches) => {
                self.input.pointer.wheel += notches;
                self.input.pointer.unseen_wheel += notches;
                self.raise_at_pointer(&[Element::PREVIEW_MOUSE_WHEEL, Element::MOUSE_WHEEL], None, notches);
            }
            Input::Touch(id, phase, position) => self.touch(id, phase, position),
            Input::GamepadButton(number, button, down) => {
                self.change_gamepad(number, |pad| pad.set_button(button, down))
            }
            Input::GamepadAxis(number, axis, value) => self.change_gamepad(number, |pad| pad.set_axis(axis, value)),
            Input::GamepadGone(number) => self.change_gamepad(number, Gamepad::unplug),
            Input::FocusLost => {
                Key::ALL.iter().for_each(|&key| self.input(&Input::KeyUp(key)));
                PointerButton::ALL.iter().for_each(|&button| self.input(&Input::PointerUp(button)));
            }
            Input::KeyUp(_)
            | Input::PointerDown(_)
            | Input::PointerUp(_)
            | Input::PointerLeave
            | Input::Clipboard(_) => {}
        }
    }

    fn change_gamepad(&mut self, number: usize, change: impl FnOnce(&mut Gamepad)) {
        if number < MAX_GAMEPADS {
            let pads = &mut self.input.gamepads;
            pads.resize(pads.len().max(number + 1), Gamepad::ABSENT);
            change(&mut pads[number]);
        }
    }

    fn if_live(&self, element: Option<Element>) -> Option<Element> {
        element.filter(|&element| self.node_of(element).is_ok_and(|node| self.is_live(node)))
    }

    fn pointer_args(&self, button: Option<PointerButton>, wheel: Vector) -> Args {
        Args::Pointer { position: self.input.pointer.position.unwrap_or_default(), button, wheel }
    }

    fn under_pointer(&mut self) -> Option<Element> {
        let hit = self.captor().or_else(|| self.hit_test(self.input.pointer.position?))?;
        // What is disabled covers what is behind it, and passes the pointer to what is around it.
        let target =
            self.disabled_holder(hit.0.index).map_or(Some(hit.0.index), |disabled| self.holders(disabled).nth(1));
        target.map(|index| Element(self.store.handle(index)))
    }

    pub(crate) fn is_hovered(&self, index: u32) -> bool {
        self.input.hovered.contains(&self.store.handle(index))
    }

    fn raise_at_pointer(&mut self, kinds: &[EventKind], button: Option<PointerButton>, wheel: Vector) {
        let target = self.under_pointer();
        self.hover(target);
        if let Some(Element(target)) = target {
            kinds.iter().for_each(|&kind| self.raise(target.index, kind, self.pointer_args(button, wheel)));
        }
    }

    fn button(&mut self, button: PointerButton, down: bool) {
        let mut kinds = match (button, down) {
            (PointerButton::Left, true) => {
                vec![Element::PREVIEW_MOUSE_LEFT_BUTTON_DOWN, Element::MOUSE_LEFT_BUTTON_DOWN]
            }
            (PointerButton::Left, false) => vec![Element::PREVIEW_MOUSE_LEFT_BUTTON_UP, Element::MOUSE_LEFT_BUTTON_UP],
            (PointerButton::Right, true) => {
                vec![Element::PREVIEW_MOUSE_RIGHT_BUTTON_DOWN, Element::MOUSE_RIGHT_BUTTON_DOWN]
            }
            (PointerButton::Right, false) => {
                vec![Element::PREVIEW_MOUSE_RIGHT_BUTTON_UP, Element::MOUSE_RIGHT_BUTTON_UP]
            }
            _ => Vec::new(),
        };
        kinds.extend(if down {
            [Element::PREVIEW_MOUSE_DOWN, Element::MOUSE_DOWN]
        } else {
            [Element::PREVIEW_MOUSE_UP, Element::MOUSE_UP]
        });
        if button == PointerButton::Left && down {
            let (now, here) = (self.input.now, self.input.pointer.position.unwrap_or_default());
            let is_second = |&(then, there): &(i64, Point)| {
                now - then <= DOUBLE_CLICK.0 && (here - there).length() <= DOUBLE_CLICK.1
            };
            let is_double = self.input.last_click.filter(is_second).is_some();
            self.input.last_click = (!is_double).then_some((now, here));
            kinds.extend(is_double.then_some(Element::MOUSE_DOUBLE_CLICK));
        }
        self.raise_at_pointer(&kinds, Some(button), Vector::ZERO);
        if button == PointerButton::Left && !down {
            self.release_pointer();
        } else if button == PointerButton::Left
            && let Some(&clicked) = self.input.hovered.iter().find(|object| self.takes_focus(object.index))
        {
            self.move_focus(Some(Element(clicked)));
        }
    }

    /// Raises Leave for what is only in the old chain, then Enter for what is only in the new one.
    fn hover(&mut self, target: Option<Element>) {
        let chain = target.into_iter().flat_map(|target| self.holders(target.0.index));
        if chain.map(|index| self.store.handle(index)).eq(self.input.hovered.iter().copied()) {
            return;
        }
        let new: Vec<_> = target
            .into_iter()
            .flat_map(|target| self.holders(target.0.index))
            .map(|index| self.store.handle(index))
            .collect();
        let old = std::mem::replace(&mut self.input.hovered, new.clone());
        for (kind, these, others) in [(Element::MOUSE_LEAVE, &old, &new), (Element::MOUSE_ENTER, &new, &old)] {
            for &object in these.iter().filter(|object| !others.contains(object)) {
                if self.exists(object) {
                    self.raise(object.index, kind, self.pointer_args(None, Vector::ZERO));
                    if self.store[object.index].has(flag::WATCHED) {
                        self.note_change(object.index, Element::IS_MOUSE_OVER.id);
                    }
                }
            }
        }
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, position: Point) {
        if phase == TouchPhase::Down && self.input.touches.iter().all(|touch| touch.0 != id) {
            let touched = self.hit_test(position);
            if self.input.touches.is_empty() {
                self.input.first_finger = Some(id);
            }
            self.input.touches.push((id, touched));
        }
        let Some(at) = self.input.touches.iter().position(|touch| touch.0 == id) else { return };
        let (kind, click) = match phase {
            TouchPhase::Down => (Element::TOUCH_DOWN, Some(Input::PointerDown(PointerButton::Left))),
            TouchPhase::Move => (Element::TOUCH_MOVE, None),
            TouchPhase::Up => (Element::TOUCH_UP, Some(Input::PointerUp(PointerButton::Left))),
        };
        if let Some(touched) = self.if_live(self.input.touches[at].1) {
            self.raise(touched.0.index, kind, Args::Touch { id, position });
        }
        if self.input.first_finger == Some(id) {
            std::iter::once(Input::PointerMove(position)).chain(click).for_each(|input| self.input(&input));
        }
        if phase == TouchPhase::Up {
            self.input.touches.remove(at);
            self.input.first_finger.take_if(|first| *first == id);
        }
    }

    /// The element that has captured the pointer.
    pub fn captor(&self) -> Option<Element> {
        self.if_live(self.input.captor)
    }

    /// Sends all mouse events to an element until the left button comes up.
    /// Fails, with `false`, unless that button is down and no other element has the pointer.
    pub fn capture_pointer(&mut self, element: Element) -> Result<bool> {
        let is_free = self.captor().is_none_or(|captor| captor == element);
        let captured = self.is_live(self.node_of(element)?)
            && is_free
            && self.input.pointer.buttons.is_held(PointerButton::Left as u8);
        self.input.captor = if captured { Some(element) } else { self.input.captor };
        Ok(captured)
    }

    /// Ends any capture of the pointer.
    pub fn release_pointer(&mut self) {
        if let Some(captor) = self.input.captor.take().filter(|captor| self.exists(captor.0)) {
            self.raise(captor.0.index, Element::LOST_MOUSE_CAPTURE, self.pointer_args(None, Vector::ZERO));
            self.raise_at_pointer(&[], None, Vector::ZERO);
        }
    }

    /// Ends the capture and the focus of elements that have just left the live tree.
    pub(crate) fn check_input_targets(&mut self) {
        if self.input.captor.is_some() && self.captor().is_none() {
            self.release_pointer();
        }
        if self.input.focused.is_some() && self.focused().is_none() {
            self.move_focus(None);
        }
    }

    /// The shape that the pointer should have.
    pub fn cursor(&self) -> Cursor {
        let over = self.if_live(self.input.hovered.first().copied().map(Element));
        over.map_or(Cursor::Default, |element| self.read(element.0.index, Element::CURSOR))
    }

    fn raise_at_focus(&mut self, kinds: [EventKind; 2], args: Args) {
        if let Some(target) = self.focused().or(self.root()) {
            kinds.into_iter().for_each(|kind| self.raise(target.0.index, kind, args.clone()));
        }
    }
}
