//! Internal to Footlight: the display list, which is all that a renderer sees of a scene.

mod batch;
mod bitmap;
mod bounds;
mod dashes;
mod list;
mod outline;
mod particles;
mod stroke;
pub mod tracks;

pub use batch::{Batch, BatchDraw, Texel};
pub use bitmap::{Bitmap, Tile, WeakBitmap};
pub use bounds::Bounds;
pub use footlight_shaders::{BatchKind, EffectShader, MAX_BATCH_BITMAPS};
pub use list::*;
pub use outline::{Contours, Outline, Polyline, Vertex, flatten};
pub use particles::{ParticleRun, Particles, Spray};
pub use stroke::{Pen, PenLineCap, PenLineJoin};
