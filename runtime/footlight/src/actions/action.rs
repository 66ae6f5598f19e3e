//! One `<InputAction>`: its bindings, and whether it is held.

use super::binding::{Binding, Device, PRESS_POINT};
use crate::{Context, Element};

/// How far a stick must come back to count as released. Between this and the press point, a shaky hand changes nothing.
const RELEASE_POINT: f64 = 0.4;

pub(super) struct Action {
    pub element: Element,
    pub name: String,
    /// What its markup binds it to.
    pub defaults: Vec<Binding>,
    /// The same, with the player's choices.
    pub bindings: Vec<Binding>,
    pub is_down: bool,
    pub value: f64,
    /// What has happened in the frame of this number.
    in_frame: (u64, Edges),
    /// What no fixed update has seen yet, and what the current one sees.
    since_update: Edges,
    in_update: Edges,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Edges {
    pub pressed: bool,
    pub released: bool,
}

impl Edges {
    fn add(&mut self, other: Self) {
        self.pressed |= other.pressed;
        self.released |= other.released;
    }
}

/// An action as the current frame or update sees it.
pub(super) struct Reading {
    pub is_down: bool,
    pub was_pressed: bool,
    pub was_released: bool,
    pub value: f64,
}

impl Action {
    pub fn new(element: Element) -> Self {
        Self {
            element,
            name: String::new(),
            defaults: Vec::new(),
            bindings: Vec::new(),
            is_down: false,
            value: 0.0,
            in_frame: Default::default(),
            since_update: Edges::default(),
            in_update: Edges::default(),
        }
    }

    pub fn bindings_on(&self, device: Device) -> impl Iterator<Item = Binding> {
        self.bindings.iter().copied().filter(move |binding| binding.device() == device)
    }

    pub fn set_bindings(&mut self, device: Device, bindings: &[Binding]) {
        self.bindings.retain(|binding| binding.device() != device);
        self.bindings.extend(bindings);
    }

    /// Takes how far its bindings are pushed, and gives what that has changed.
    pub fn set_push(&mut self, push: f64, dead_zone: f64, frame: u64, counts_as_press: bool) -> Edges {
        let was_down = self.is_down;
        self.value = ((push - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0);
        self.is_down = self.value > 0.0 && push >= if was_down { RELEASE_POINT } else { PRESS_POINT };
        let edges =
            Edges { pressed: counts_as_press && self.is_down && !was_down, released: was_down && !self.is_down };
        if self.in_frame.0 != frame {
            self.in_frame = (frame, Edges::default());
        }
        self.in_frame.1.add(edges);
        self.since_update.add(edges);
        edges
    }

    pub fn begin_update(&mut self) {
        self.in_update = std::mem::take(&mut self.since_update);
    }

    pub fn hide_from_updates(&mut self) {
        self.since_update = Edges::default();
    }

    pub fn read(&self, cx: &Context) -> Reading {
        let edges = match self.in_frame {
            _ if cx.0.timestep.is_updating => self.in_update,
            (frame, edges) if frame == cx.frame().number() => edges,
            _ => Edges::default(),
        };
        let was_tapped = edges.pressed && !self.is_down;
        Reading {
            is_down: self.is_down || was_tapped,
            was_pressed: edges.pressed,
            was_released: edges.released,
            value: if was_tapped { 1.0 } else { self.value },
        }
    }
}
