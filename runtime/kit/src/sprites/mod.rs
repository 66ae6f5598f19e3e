//! Sprites that a game draws anew in each frame, or moves in batches.

mod batch;
mod layer;
mod sprite;

pub use batch::{SpriteBatch, SpriteId};
pub use layer::SpriteLayer;
pub use sprite::Sprite;
