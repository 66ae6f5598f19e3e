//! The rules of time, names and input, through the public API.
//!
//! Expected values come from Silverlight's documented behaviour, and never from Footlight's output.

mod clock;
mod completed;
mod control;
mod damaged_markup;
mod devices;
mod hand_off;
mod hit_testing;
mod lifetime;
mod names;
mod pointer;
mod random_calls;
mod seeking;
mod stage;
mod timers;
mod triggers;
mod unimplemented;
mod values;
