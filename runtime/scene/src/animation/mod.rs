//! Storyboards.
//!
//! Timelines from markup and [`Storyboard`]s from Rust are both read into a flat plan. Begin turns
//! the plan into a run: its targets are resolved, it claims their properties, and from then on a
//! tick is a loop over tracks with no names, hashing or allocation.

mod actions;
mod claims;
mod clock;
mod control;
mod curve;
mod easing;
mod plan;
pub(crate) mod probe;
mod quantity;
mod read;
mod resume;
mod run;
mod states;
mod storyboard;
mod tick;
mod timers;
mod triggers;

pub use clock::{ClockState, Repeat};
pub use easing::Easing;
pub use storyboard::{Storyboard, Tween};

use crate::{Clock, Object};

#[derive(Default)]
pub(crate) struct Animations {
    runs: Slab<run::Run>,
    claims: Slab<claims::Claim>,
    /// The runs that tick, in Begin order. An entry whose ticket is not its run's is out of date.
    playing: Vec<Ticket>,
    /// How many at the start of `playing` have had their first values written.
    primed: usize,
    tickets: u32,
    /// One-shot storyboards and timers whose last event has been raised.
    finished: Vec<Object>,
    timers: Vec<timers::Timer>,
    passages: Vec<states::Passage>,
    /// The plan of the last storyboard from markup, kept for its memory.
    spare_plan: Vec<plan::Node>,
    /// The paths that recent storyboards from markup had.
    paths: read::Paths,
}

#[derive(Clone, Copy)]
struct Ticket {
    run: u32,
    number: u32,
}

impl Animations {
    /// Whether a run on this clock will change anything at the next tick.
    pub fn is_moving(&self, clock: Clock) -> bool {
        let mut runs = self
            .playing
            .iter()
            .filter_map(|ticket| self.runs.get(ticket.run).filter(|run| run.ticket == ticket.number));
        // A Begin or a seek is carried out even if its clock stands still.
        runs.any(|run| run.held && clock == Clock::Real || run.clock == clock && !run.paused)
    }
}

/// A vector whose slots are reused.
struct Slab<T> {
    slots: Vec<Option<T>>,
    free: Vec<u32>,
}

impl<T> Default for Slab<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new() }
    }
}

impl<T> Slab<T> {
    fn insert(&mut self, value: T) -> u32 {
        let index = self.reserve();
        self.slots[index as usize] = Some(value);
        index
    }

    /// Takes a slot, to be filled by `put`.
    fn reserve(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as u32 - 1
        })
    }

    /// Borrows a value out of its slot, until `put` returns it.
    fn take(&mut self, index: u32) -> Option<T> {
        self.slots.get_mut(index as usize)?.take()
    }

    fn put(&mut self, index: u32, value: T) {
        self.slots[index as usize] = Some(value);
    }

    fn remove(&mut self, index: u32) -> Option<T> {
        self.take(index).inspect(|_| self.free.push(index))
    }

    fn get(&self, index: u32) -> Option<&T> {
        self.slots.get(index as usize)?.as_ref()
    }

    fn get_mut(&mut self, index: u32) -> Option<&mut T> {
        self.slots.get_mut(index as usize)?.as_mut()
    }
}
