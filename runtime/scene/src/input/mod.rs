//! Input: its state, and the events that it raises.

mod focus;
mod hit_test;
mod manipulation;
mod probe;
mod taps;

use std::rc::Rc;

use self::focus::{tab, takes_focus};

pub(crate) use self::focus::{focus_stops, move_focus};
pub(crate) use self::hit_test::Search;
use footlight_markup::{Point, Vector};

use self::manipulation::Manipulating;
use self::taps::Taps;
use crate::devices::{Gamepad, GamepadAxis, GamepadButton, Key, Keyboard, Pointer, PointerButton};
use crate::events::{Args, Events};
use crate::model::{Element, EventKind, Model, NodeId, Object, ObjectFlags, Result};
use crate::visual::Visuals;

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
    /// The window has the keyboard again.
    FocusGained,
    /// The key that goes down next has this meaning in the player's layout.
    KeyMeaning(Key),
    /// An input method's unfinished text.
    Composition(String),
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
    /// The system has taken it away. That is no tap.
    Cancel,
}

#[derive(Default)]
pub(crate) struct InputState {
    pub keyboard: Keyboard,
    pub pointer: Pointer,
    pub gamepads: Vec<Gamepad>,
    /// The element under the pointer and its ancestors, innermost first.
    hovered: Vec<Object>,
    captor: Option<Element>,

    /// Each finger that is down, with what it touched.
    touches: Vec<(u64, Option<Element>)>,
    /// The finger that stands in for the pointer.
    first_finger: Option<u64>,
    /// Real ticks since the start.
    now: i64,
    /// When and where the left button last went down, unless that made a double click.
    last_click: Option<(i64, Point)>,
    taps: Taps,
    manipulation: Option<Manipulating>,
    /// Empty between hit tests, and kept so that they allocate nothing.
    search_stack: Vec<NodeId>,
}

/// Turns input into events. Of the model it writes the focus, and which elements are hovered.
pub(crate) struct InputRouter<'a> {
    pub model: &'a mut Model,
    /// These must be up to date for any input that [may hit-test](Input::may_hit_test).
    pub visuals: &'a Visuals,
    pub events: &'a mut Events,
    pub input: &'a mut InputState,
}

impl Input {
    pub(crate) fn may_hit_test(&self) -> bool {
        matches!(
            self,
            Self::PointerMove(_)
                | Self::PointerDown(_)
                | Self::PointerUp(_)
                | Self::Wheel(_)
                | Self::Touch(..)
                | Self::FocusLost
        )
    }
}

impl InputState {
    /// How many real ticks can pass before a press becomes a Hold.
    pub fn idle_for(&self) -> Option<i64> {
        self.taps.hold_time().map(|due| due - self.now)
    }

    /// Forgets which keys and buttons changed in the last frame.
    pub fn begin_frame(&mut self) {
        self.keyboard.begin_frame();
        self.pointer.begin_frame();
        self.gamepads.iter_mut().for_each(Gamepad::begin_frame);
    }

    /// Exchanges the changes of this frame for those since the last fixed update, or back again.
    pub fn swap_changes(&mut self) {
        let InputState { keyboard, pointer, gamepads, .. } = self;
        keyboard.keys.swap_changes();
        pointer.buttons.swap_changes();
        std::mem::swap(&mut pointer.wheel, &mut pointer.unseen_wheel);
        for gamepad in gamepads.iter_mut() {
            gamepad.buttons.swap_changes();
        }
    }

    /// Lets some real ticks pass.
    pub fn advance(&mut self, ticks: i64) {
        self.now = self.now.saturating_add(ticks);
    }

    /// The element that has captured the pointer.
    pub fn captor(&self, model: &Model) -> Option<Element> {
        model.if_live(self.captor)
    }

    /// Whether the element that has captured the pointer has left the live tree.
    #[inline]
    pub fn has_lost_capture(&self, model: &Model) -> bool {
        self.captor.is_some() && self.captor(model).is_none()
    }

    /// The element under the pointer.
    pub fn hovered(&self, model: &Model) -> Option<Element> {
        model.if_live(self.hovered.first().copied().map(Element))
    }
}

impl InputRouter<'_> {
    /// Takes one input, and queues the events that it raises.
    pub fn input(&mut self, input: &Input) {
        match *input {
            Input::KeyDown(key) => {
                let repeat = !self.input.keyboard.keys.press(key as u8);
                self.raise_at_focus([Element::PREVIEW_KEY_DOWN, Element::KEY_DOWN], Args::Key { key, repeat });
                if key == Key::Tab {
                    tab(self.model, self.events, self.input.keyboard.is_shift_down());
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
                self.input.taps.moved(position);
                self.raise_at_pointer(&[Element::PREVIEW_MOUSE_MOVE, Element::MOUSE_MOVE], None, Vector::ZERO);
                self.contact_moved(None, position);
            }
            Input::PointerDown(button) if self.input.pointer.buttons.press(button as u8) => self.button(button, true),
            Input::PointerUp(button) if self.input.pointer.buttons.release(button as u8) => self.button(button, false),
            Input::PointerLeave if self.input.captor(self.model).is_none() => {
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
                self.input.taps.cancel();
                for &key in Key::ALL.iter() {
                    self.input(&Input::KeyUp(key));
                }
                for &button in PointerButton::ALL.iter() {
                    self.input(&Input::PointerUp(button));
                }
                self.complete_manipulation();
            }
            Input::KeyUp(_)
            | Input::PointerDown(_)
            | Input::PointerUp(_)
            | Input::PointerLeave
            | Input::Clipboard(_)
            | Input::FocusGained
            | Input::KeyMeaning(_)
            | Input::Composition(_) => {}
        }
    }

    fn change_gamepad(&mut self, number: usize, change: impl FnOnce(&mut Gamepad)) {
        if number < MAX_GAMEPADS {
            let pads = &mut self.input.gamepads;
            pads.resize(pads.len().max(number + 1), Gamepad::ABSENT);
            change(&mut pads[number]);
        }
    }

    fn pointer_args(&self, button: Option<PointerButton>, wheel: Vector) -> Args {
        Args::Pointer { position: self.input.pointer.position.unwrap_or_default(), button, wheel }
    }

    fn under_pointer(&mut self) -> Option<Element> {
        let hit = self.input.captor(self.model).or_else(|| self.topmost_at(self.input.pointer.position?))?;
        // What is disabled covers what is behind it, and passes the pointer to what is around it.
        let target =
            self.model.disabled_holder(hit.0.id).map_or(Some(hit.0.id), |disabled| self.model.holders(disabled).nth(1));
        target.map(|id| Element(self.model.store.handle(id)))
    }

    fn raise_at_pointer(&mut self, kinds: &[EventKind], button: Option<PointerButton>, wheel: Vector) {
        let target = self.under_pointer();
        self.hover(target);
        if let Some(Element(target)) = target {
            for &kind in kinds.iter() {
                self.events.raise(self.model, target.id, kind, self.pointer_args(button, wheel));
            }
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
            let now = self.input.now;
            let here = self.input.pointer.position.unwrap_or_default();
            let is_second = |&(then, there): &(i64, Point)| {
                now - then <= DOUBLE_CLICK.0 && (here - there).length() <= DOUBLE_CLICK.1
            };
            let is_double = self.input.last_click.filter(is_second).is_some();
            self.input.last_click = (!is_double).then_some((now, here));
            kinds.extend(is_double.then_some(Element::MOUSE_DOUBLE_CLICK));
        }
        self.raise_at_pointer(&kinds, Some(button), Vector::ZERO);
        if button == PointerButton::Left && down {
            let pressed = self.input.hovered.first().copied().map(Element);
            let position = self.input.pointer.position.unwrap_or_default();
            self.input.taps.press(pressed, position, self.input.now);
            if self.input.first_finger.is_none() {
                self.contact_down(None, position, pressed);
            }
        } else if button == PointerButton::Left {
            self.contact_up(None);
            let tap = self.input.taps.release(self.input.now);
            self.raise_gesture(tap);
        }
        if button == PointerButton::Left && !down {
            if self.end_capture() {
                self.update_hover();
            }
        } else if button == PointerButton::Left
            && let Some(&clicked) = self.input.hovered.iter().find(|object| takes_focus(self.model, object.id))
        {
            move_focus(self.model, self.events, Some(Element(clicked)));
        }
    }

    /// Raises Hold, if a press has lasted long enough.
    pub fn raise_hold(&mut self) {
        let hold = self.input.taps.take_hold(self.input.now);
        self.raise_gesture(hold);
    }

    fn raise_gesture(&mut self, gesture: Option<(Element, EventKind)>) {
        if let Some((element, kind)) = gesture
            && self.model.if_live(Some(element)).is_some()
        {
            self.events.raise(self.model, element.0.id, kind, self.pointer_args(None, Vector::ZERO));
        }
    }

    /// Raises Leave for what is only in the old chain, then Enter for what is only in the new one.
    fn hover(&mut self, target: Option<Element>) {
        let chain = target.into_iter().flat_map(|target| self.model.holders(target.0.id));
        if chain.map(|id| self.model.store.handle(id)).eq(self.input.hovered.iter().copied()) {
            return;
        }
        let new: Vec<_> = target
            .into_iter()
            .flat_map(|target| self.model.holders(target.0.id))
            .map(|id| self.model.store.handle(id))
            .collect();
        let old = std::mem::replace(&mut self.input.hovered, new.clone());
        for (kind, these, others) in [(Element::MOUSE_LEAVE, &old, &new), (Element::MOUSE_ENTER, &new, &old)] {
            for &object in these.iter().filter(|object| !others.contains(object)) {
                if self.model.exists(object) {
                    self.events.raise(self.model, object.id, kind, self.pointer_args(None, Vector::ZERO));
                    self.model.store[object.id].flags.set(ObjectFlags::HOVERED, kind == Element::MOUSE_ENTER);
                    self.model.notify(object.id, Element::IS_MOUSE_OVER.id);
                }
            }
        }
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, position: Point) {
        let has_landed = phase == TouchPhase::Down && self.input.touches.iter().all(|touch| touch.0 != id);
        if has_landed {
            let touched = self.topmost_at(position);
            if self.input.touches.is_empty() {
                self.input.first_finger = Some(id);
            }
            self.input.touches.push((id, touched));
        }
        let Some(at) = self.input.touches.iter().position(|touch| touch.0 == id) else { return };
        let (kind, click) = match phase {
            TouchPhase::Down => (Element::TOUCH_DOWN, Some(Input::PointerDown(PointerButton::Left))),
            TouchPhase::Move => (Element::TOUCH_MOVE, None),
            TouchPhase::Up | TouchPhase::Cancel => (Element::TOUCH_UP, Some(Input::PointerUp(PointerButton::Left))),
        };
        if let Some(touched) = self.model.if_live(self.input.touches[at].1) {
            self.events.raise(self.model, touched.0.id, kind, Args::Touch { id, position });
        }
        if self.input.first_finger == Some(id) {
            if phase == TouchPhase::Cancel {
                self.input.taps.cancel();
            }
            for input in std::iter::once(Input::PointerMove(position)).chain(click) {
                self.input(&input);
            }
        }
        if has_landed {
            let touched = self.input.touches[at].1.filter(|it| self.model.disabled_holder(it.0.id).is_none());
            self.contact_down(Some(id), position, touched);
        } else {
            self.contact_moved(Some(id), position);
        }
        if matches!(phase, TouchPhase::Up | TouchPhase::Cancel) {
            self.contact_up(Some(id));
            self.input.touches.remove(at);
            // A finger that has lifted is over nothing.
            if self.input.first_finger.take_if(|first| *first == id).is_some() {
                self.hover(None);
            }
        }
    }

    /// Sends all mouse events to an element until the left button comes up.
    /// Fails, with `false`, unless that button is down and no other element has the pointer.
    pub fn capture_pointer(&mut self, element: Element) -> Result<bool> {
        let is_free = self.input.captor(self.model).is_none_or(|captor| captor == element);
        let captured = self.model.tree.is_live(self.model.node_of(element)?)
            && is_free
            && self.input.pointer.buttons.is_held(PointerButton::Left as u8);
        self.input.captor = if captured { Some(element) } else { self.input.captor };
        Ok(captured)
    }

    /// Ends any capture of the pointer, and says whether what is hovered must now be found again.
    pub fn end_capture(&mut self) -> bool {
        let Some(captor) = self.input.captor.take().filter(|captor| self.model.exists(captor.0)) else { return false };
        self.events.raise(self.model, captor.0.id, Element::LOST_MOUSE_CAPTURE, self.pointer_args(None, Vector::ZERO));
        true
    }

    pub fn update_hover(&mut self) {
        self.raise_at_pointer(&[], None, Vector::ZERO);
    }

    fn topmost_at(&mut self, point: Point) -> Option<Element> {
        let hit = self.search(&[point], Search::Topmost).first().copied()?;
        let mut ancestry = self.model.tree.ancestry(self.model.node(hit.0.id));
        self.model.modal_node().is_none_or(|modal| ancestry.any(|node| node == modal)).then_some(hit)
    }

    fn raise_at_focus(&mut self, kinds: [EventKind; 2], args: Args) {
        if let Some(target) = self.model.focused().or(self.model.root()) {
            for kind in kinds {
                self.events.raise(self.model, target.0.id, kind, args.clone());
            }
        }
    }
}
