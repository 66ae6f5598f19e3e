//! Internal to Footlight: draws a display list with lyon and wgpu.
//!
//! A frame has three steps. `plan` turns the list into passes and draws, and places layers in
//! pages. Then all data is uploaded at once. Then the passes are encoded. Everything stays within
//! WebGL2's limits, and all colour is premultiplied and gamma-encoded.

mod atlas;
mod batches;
mod error;
mod gpu;
mod mesh;
mod page;
mod pipelines;
mod plan;
mod presenter;
mod renderer;
mod ribbon;
mod shelves;
mod stream;
mod styles;
mod tessellation;
#[cfg(test)]
mod tests;
mod upload;

pub use error::RenderError;
pub use gpu::Gpu;
pub use presenter::{Placement, Presented, Presenter};
pub use renderer::{FrameStats, Renderer};
