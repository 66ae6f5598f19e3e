//! Game parts for Footlight: particles, sprites, collision and path-finding.
//!
//! Lengths are in pixels, times in seconds, and angles in degrees, clockwise from pointing right.
//! All randomness comes from the game's [`Context`](footlight::Context), so that replays repeat it.

mod circle;
mod nav_grid;
mod particle_factory;
mod sprite;
mod sprite_layer;
mod vectors;

pub use circle::Circle;
pub use nav_grid::NavGrid;
pub use particle_factory::ParticleFactory;
pub use sprite::Sprite;
pub use sprite_layer::SpriteLayer;
pub use vectors::{random_direction, random_offset, wrap};
