//! Keys, gamepads, the pointer and fingers, in the terms that controls act on.

mod command;
mod navigation;
mod pointer;
mod touch;

pub(crate) use command::{Command, CommandSource, Direction};
pub(crate) use navigation::{Navigation, move_focus, nearest_toward};
pub(crate) use pointer::{PointerAction, Press};
pub(crate) use touch::{Finger, Gesture, Touches, is_cancelled_touch};
