//! An object of a map, as code sees it.

use footlight::{Element, Point, Rect, Value};

use super::map::{ObjectShape, Properties, TiledObject};
use super::state::MapState;

/// An object of one of a map's object layers. Its places are in the space of the `<TileMap>`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapObject {
    /// Tiled's number for it. A property that refers to it has this value.
    pub id: u32,
    /// Its name, which may be empty.
    pub name: String,
    /// Its class, or else its tile's. Older versions of Tiled call that its type.
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// Its box, before it is turned. A point or a polygon has only its place.
    pub bounds: Rect,
    /// How far it is turned about its [`pivot`](Self::pivot).
    pub rotation: f64,
    /// The point that Tiled gives as its position.
    pub pivot: Point,
    /// The corners of its shape, turned. A tile has none.
    pub points: Vec<Point>,
    /// The tile that it shows, or 0.
    pub tile: u32,
    /// Its words, if it is text.
    pub text: String,
    /// The element that it has become.
    pub element: Option<Element>,
    pub(super) properties: Properties,
}

impl MapObject {
    pub(super) fn new(state: &MapState, key: (usize, usize), object: &TiledObject) -> Self {
        let map = &state.map;
        let layer = &map.layers[key.0];
        let shift = map.layer_shift(layer);
        let bounds = map.object_bounds(object);
        Self {
            id: object.id,
            name: object.name.clone(),
            class: object.class.clone(),
            layer: layer.name().to_owned(),
            bounds: Rect::new(bounds.x + shift.x, bounds.y + shift.y, bounds.width, bounds.height),
            rotation: object.rotation,
            pivot: map.grid.project(object.position) + shift,
            points: object.corners(|point| map.grid.project(point)).into_iter().map(|point| point + shift).collect(),
            tile: if let ObjectShape::Tile(gid) = object.shape { gid.tile() } else { 0 },
            text: if let ObjectShape::Text(text) = &object.shape { text.clone() } else { String::new() },
            element: state.spawned.get(&key).copied(),
            properties: object.properties.clone(),
        }
    }

    /// One of its custom properties, or else its tile's.
    pub fn property(&self, name: &str) -> Option<Value> {
        self.properties.get(name).cloned()
    }
}
