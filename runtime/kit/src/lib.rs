//! Game parts for Footlight: particles, sprites, a camera, collision, path-finding and pixel art. Features add
//! rigid bodies (`physics`), maps from Tiled (`tiled`), Aseprite's files and JSON sheets (`sheets`), and SVG (`svg`).
//!
//! Lengths are in pixels, times in seconds, and angles in degrees, clockwise from pointing right.
//! All randomness comes from the game's [`Context`](footlight::Context), so that replays repeat it.

mod camera;
mod circle;
mod elements;
mod kit;
mod nav_grid;
mod particles;
#[cfg(feature = "physics")]
mod physics;
mod pixel_view;
#[cfg(feature = "sheets")]
mod sheets;
mod sprites;
#[cfg(feature = "svg")]
mod svg;
#[cfg(feature = "tiled")]
mod tiles;
mod vectors;
#[cfg(any(feature = "svg", feature = "tiled"))]
mod xml_depth;

pub use camera::Camera;
pub use circle::Circle;
pub use kit::Kit;
pub use nav_grid::NavGrid;
pub use particles::ParticleFactory;
#[cfg(feature = "physics")]
pub use physics::{Body, BodyId, Collider, Contact, Hit, Joint, JointId, Physics, Query, Surroundings};
pub use sprites::{Sprite, SpriteBatch, SpriteId, SpriteLayer};
#[cfg(feature = "svg")]
pub use svg::ConvertedSvg;
#[cfg(feature = "tiled")]
pub use tiles::{MapObject, TileCell, TileMap};
pub use vectors::{random_direction, random_offset, wrap};
