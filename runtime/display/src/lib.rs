//! Internal to Footlight: the display list, which is all that a renderer sees of a scene.

mod bitmap;
mod bounds;
mod dashes;
mod list;
mod outline;
mod stroke;

pub use bitmap::{Bitmap, Tile};
pub use bounds::Bounds;
pub use footlight_shaders::EffectShader;
pub use list::*;
pub use outline::{Contours, Outline, Polyline, Vertex, flatten};
pub use stroke::{Pen, PenLineCap, PenLineJoin};
