//! An event, as a handler sees it.

use std::cell::Cell;
use std::rc::Rc;

use footlight_scene::{Args, Manipulation};

use crate::{EventKind, Key, Object, Point, PointerButton, Size, Vector};

/// Something that has happened to an object. The details that do not apply to its kind are `None`.
#[derive(Clone, Debug)]
pub struct Event {
    pub(crate) kind: EventKind,
    pub(crate) sender: Object,
    pub(crate) source: Object,
    pub(crate) handler: Option<Rc<str>>,
    pub(crate) handled: Cell<bool>,
    pub(crate) is_cancelled: Cell<bool>,
    pub(crate) args: Args,
    /// What its key means in the player's layout, if that is another key.
    pub(crate) key_meaning: Option<Key>,
}

impl Event {
    pub(crate) fn new(kind: EventKind, source: Object, args: Args, key_meaning: Option<Key>) -> Self {
        let handled = Cell::new(false);
        let is_cancelled = Cell::new(false);
        Self { kind, sender: source, source, handler: None, handled, is_cancelled, args, key_meaning }
    }

    /// Which event it is, such as `Element::MOUSE_ENTER`.
    pub fn kind(&self) -> EventKind {
        self.kind
    }

    /// The object whose handler is being called.
    pub fn sender(&self) -> Object {
        self.sender
    }

    /// The object where it began: the sender or, for an event that bubbles, one of its descendants.
    pub fn source(&self) -> Object {
        self.source
    }

    /// The name of the handler in the sender's markup. Empty if it names none.
    pub fn handler(&self) -> &str {
        self.handler.as_deref().unwrap_or_default()
    }

    /// Whether a handler has claimed it.
    pub fn handled(&self) -> bool {
        self.handled.get()
    }

    /// Claims it, so that it reaches no further handler.
    pub fn set_handled(&self, handled: bool) {
        self.handled.set(handled);
    }

    /// Whether a handler has called [`set_cancelled`](Self::set_cancelled).
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.get()
    }

    /// For a `ChildWindow`'s `Closing`, keeps the window open. For a navigation that is about to begin, stays.
    pub fn set_cancelled(&self, is_cancelled: bool) {
        self.is_cancelled.set(is_cancelled);
    }

    /// Where the pointer or finger is in the viewport. [`Context::point_in`](crate::Context::point_in) converts it.
    pub fn position(&self) -> Option<Point> {
        match &self.args {
            Args::Pointer { position, .. } | Args::Touch { position, .. } => Some(*position),
            Args::Manipulation(manipulation) => Some(manipulation.position),
            Args::DragDrop(dragged) => Some(dragged.position),
            _ => None,
        }
    }

    /// What the fingers have done, for the three manipulation events.
    pub fn manipulation(&self) -> Option<Manipulation> {
        if let Args::Manipulation(manipulation) = &self.args { Some(**manipulation) } else { None }
    }

    /// For `BindingValidationError`, the `ValidationError`, and whether it has been found and not lost.
    pub fn validation_error(&self) -> Option<(Object, bool)> {
        if let Args::Validation { error, is_added } = self.args { Some((error, is_added)) } else { None }
    }

    /// The button that went down or up.
    pub fn button(&self) -> Option<PointerButton> {
        if let Args::Pointer { button, .. } = self.args { button } else { None }
    }

    /// How many notches the wheel turned. Away from the user is positive y.
    pub fn wheel(&self) -> Vector {
        if let Args::Pointer { wheel, .. } = self.args { wheel } else { Vector::ZERO }
    }

    /// The key that went down or up.
    pub fn key(&self) -> Option<Key> {
        if let Args::Key { key, .. } = self.args { Some(key) } else { None }
    }

    /// The key that went down, by what it means in the player's layout and not by its place. Use it for shortcuts.
    pub fn logical_key(&self) -> Option<Key> {
        self.key().map(|key| self.key_meaning.unwrap_or(key))
    }

    /// Whether the key was down already.
    pub fn is_repeat(&self) -> bool {
        matches!(self.args, Args::Key { repeat: true, .. })
    }

    /// How far a `Thumb` is from where it was grabbed.
    pub fn change(&self) -> Option<Vector> {
        if let Args::Drag(change) = self.args { Some(change) } else { None }
    }

    /// The other object that took part, as in a collision.
    pub fn other(&self) -> Option<Object> {
        if let Args::Other(other) = self.args { Some(other) } else { None }
    }

    /// What was typed, or the name of the field or the visual state that changed.
    pub fn text(&self) -> Option<&str> {
        if let Args::Text(text) = &self.args { Some(text) } else { None }
    }

    /// Which finger it is.
    pub fn touch_id(&self) -> Option<u64> {
        if let Args::Touch { id, .. } = self.args { Some(id) } else { None }
    }

    /// The size before a change.
    pub fn previous_size(&self) -> Option<Size> {
        if let Args::Size { previous, .. } = self.args { Some(previous) } else { None }
    }

    /// The size after a change.
    pub fn new_size(&self) -> Option<Size> {
        if let Args::Size { new, .. } = self.args { Some(new) } else { None }
    }
}
