//! Running a game: in a window, in a browser, or headless.
//!
//! [`FrameDriver`] runs the frames of all three. [`Headless`] steps it when its caller says so. A window and a page
//! both use [`real_time::RealTimeHost`], which paces it by the clock, and differ only in their [`real_time::Platform`].

#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod close_prompt;
mod dispatch;
mod fit;
mod frame_driver;
mod gamepads;
mod headless;
mod keyboard;
mod pacer;
mod present_state;
mod real_time;
mod render_target;
mod stats_overlay;
mod surface;
#[cfg(target_family = "wasm")]
pub(crate) mod web;
#[cfg(not(target_family = "wasm"))]
mod window;
mod window_properties;

pub(crate) use fit::{Scaling, Viewport};
pub(crate) use frame_driver::FrameDriver;
pub use headless::Headless;
#[cfg(target_family = "wasm")]
pub(crate) use web::{Snapshots, current_date, fresh_seed, report, run};
pub(crate) use window_properties::WindowProperties;
#[cfg(not(target_family = "wasm"))]
pub(crate) use {
    headless::Snapshots,
    window::{current_date, fresh_seed, report, run},
};
