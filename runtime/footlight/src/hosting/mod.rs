//! What the window host and the web host share.

pub mod gamepads;
pub mod overlay;
pub mod pacer;
