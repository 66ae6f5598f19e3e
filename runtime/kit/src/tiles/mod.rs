//! Maps from the Tiled editor: `<TileMap>`, and [`TileMap`] for code.
//!
//! `read/` turns files into a `map::Map`. `draw` lists its pictures that are in view, and `collision` its solid
//! shapes. `markup` keeps a `state::MapState` for each element, and `spawn` turns its objects into elements.

mod cells;
#[cfg(feature = "physics")]
mod collision;
mod draw;
mod grid;
mod hooks;
mod map;
mod map_object;
mod markup;
mod methods;
mod read;
mod spawn;
mod state;
mod tile_map;
mod tileset;

pub use cells::Cell as TileCell;
pub use map_object::MapObject;
pub(crate) use markup::TileMaps;
pub use tile_map::TileMap;
