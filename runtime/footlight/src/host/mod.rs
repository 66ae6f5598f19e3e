//! Running a game: in a window, in a browser, or headless.

#[cfg(not(target_family = "wasm"))]
mod close_prompt;
#[cfg(target_family = "wasm")]
mod fit;
mod frame_driver;
mod gamepads;
mod headless;
mod pacer;
#[cfg(not(target_family = "wasm"))]
mod present_state;
mod stats_overlay;
#[cfg(target_family = "wasm")]
pub(crate) mod web;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod window;

pub(crate) use frame_driver::FrameDriver;
pub use headless::Headless;
pub(crate) use headless::Target;
#[cfg(target_family = "wasm")]
pub(crate) use web::{fresh_seed, report};
#[cfg(not(target_family = "wasm"))]
pub(crate) use window::{fresh_seed, report};
