//! Sprites that a game draws anew in each frame.

mod layer;
mod sprite;

pub use layer::SpriteLayer;
pub use sprite::Sprite;
