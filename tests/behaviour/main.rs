//! The rules of time, names and input, through the public API.
//!
//! Expected values come from Silverlight's documented behaviour, and never from Footlight's output.

mod bindings;
mod blend;
mod clock;
mod completed;
mod components;
mod control;
mod controls;
mod damaged_markup;
mod devices;
mod dialogs;
mod gestures;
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
mod rich_text;
mod seeking;
mod settling;
mod stage;
mod styles;
mod text;
mod text_boxes;
mod timers;
mod tool_tips;
mod touch;
mod tracks;
mod trees_and_tabs;
mod triggers;
mod unimplemented;
mod validation;
mod values;
mod visual_states;
mod wpf;
