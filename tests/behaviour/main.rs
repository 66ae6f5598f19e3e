//! The rules of time, names and input, through the public API.
//!
//! Expected values come from Silverlight's documented behaviour, and never from Footlight's output.

mod bindings;
mod clock;
mod completed;
mod components;
mod control;
mod controls;
mod damaged_markup;
mod devices;
mod dialogs;
mod hand_off;
mod hit_testing;
mod layout;
mod lifetime;
mod lists;
mod menus;
mod names;
mod pointer;
mod random_calls;
mod reflection;
mod seeking;
mod settling;
mod stage;
mod styles;
mod text;
mod text_boxes;
mod timers;
mod touch;
mod tracks;
mod triggers;
mod unimplemented;
mod values;
mod visual_states;
mod wpf;
