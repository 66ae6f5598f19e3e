//! What code can do with a `<TileMap>`.

use footlight::{Context, Element, Error, Point, Rect, Result, Value};

use super::MapObject;
use super::cells::{Cell, Gid};
use super::state::MapState;
use crate::Kit;
use crate::elements::expect_type;

/// A handle on a `<TileMap>` element. Places are in the element's space.
///
/// A tile is Tiled's global number for it: 1 for the first of the first tileset, and 0 for none.
///
/// ```
/// # use footlight::prelude::*;
/// # use footlight_kit::TileMap;
/// # fn dig(cx: &mut Context, spade: Point) -> Result<()> {
/// let map = TileMap::of(cx, cx.find("map")?)?;
/// let cell = map.cell_at(cx, spade)?;
/// let tile = map.tile(cx, "Ground", cell)?;
/// if map.tile_class(cx, tile)? == "Sand" {
///     map.set_tile(cx, "Ground", cell, 0)?;
/// }
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileMap(Element);

impl TileMap {
    /// Added to a tile for [`set_tile`](Self::set_tile), mirrors it left to right.
    pub const FLIP_X: u32 = Gid::FLIP_X;
    /// Mirrors it top to bottom.
    pub const FLIP_Y: u32 = Gid::FLIP_Y;
    /// Swaps its x and y, before any other flip.
    pub const FLIP_DIAGONAL: u32 = Gid::FLIP_DIAGONAL;

    /// It is an error if the element is of another type.
    pub fn of(cx: &mut Context, element: Element) -> Result<Self> {
        cx.with_extension(|kit: &mut Kit, cx| expect_type(cx, element, &kit.tile_maps.type_name))?;
        Ok(Self(element))
    }

    fn with<T>(self, cx: &mut Context, work: impl FnOnce(&mut MapState) -> Result<T>) -> Result<T> {
        cx.type_name(self.0)?;
        let state = cx.with_extension(|kit: &mut Kit, _| Ok(kit.tile_maps.states.of(self.0)))?;
        let state =
            state.ok_or_else(|| Error::new("the `TileMap` has no map: its `Source` is empty or cannot be read"))?;
        work(&mut state.borrow_mut())
    }

    /// The tile in a cell of a layer, without its flips. Outside the map it is 0.
    pub fn tile(self, cx: &mut Context, layer: &str, cell: Cell) -> Result<u32> {
        self.with(cx, |state| Ok(state.tile_at(layer, cell)?.tile()))
    }

    /// Puts a tile in a cell of a layer. The map's picture and its body follow.
    pub fn set_tile(self, cx: &mut Context, layer: &str, cell: Cell, tile: u32) -> Result<()> {
        self.with(cx, |state| state.set_tile(layer, cell, Gid(tile)))?;
        cx.invalidate_visual(self.0)
    }

    /// The first tile that has a class.
    pub fn find_tile(self, cx: &mut Context, class: &str) -> Result<Option<u32>> {
        self.with(cx, |state| {
            Ok(state.map.tilesets.iter().find_map(|tileset| {
                let (own, _) = tileset.tiles.iter().find(|(_, tile)| tile.class == class)?;
                tileset.first_tile.checked_add(*own)
            }))
        })
    }

    /// A tile's class, which may be empty.
    pub fn tile_class(self, cx: &mut Context, tile: u32) -> Result<String> {
        self.with(cx, |state| Ok(state.map.tile(tile).map(|tile| tile.class.clone()).unwrap_or_default()))
    }

    /// One of a tile's custom properties.
    pub fn tile_property(self, cx: &mut Context, tile: u32, name: &str) -> Result<Option<Value>> {
        self.with(cx, |state| Ok(state.map.tile(tile).and_then(|tile| tile.properties.get(name).cloned())))
    }

    /// Sets one of a tile's custom properties, wherever that tile is in this element's map.
    pub fn set_tile_property(self, cx: &mut Context, tile: u32, name: &str, value: impl Into<Value>) -> Result<()> {
        self.with(cx, |state| state.set_tile_property(tile, name, value.into()))
    }

    /// One of the map's own custom properties.
    pub fn property(self, cx: &mut Context, name: &str) -> Result<Option<Value>> {
        self.with(cx, |state| Ok(state.map.properties.get(name).cloned()))
    }

    /// One of the custom properties of a layer, or of a group around it.
    pub fn layer_property(self, cx: &mut Context, layer: &str, name: &str) -> Result<Option<Value>> {
        self.with(cx, |state| Ok(state.map.layers[state.map.find_layer(layer)?].properties.get(name).cloned()))
    }

    /// The cell that covers a point, on a layer with no offset. It may be outside the map.
    pub fn cell_at(self, cx: &mut Context, point: Point) -> Result<Cell> {
        self.with(cx, |state| Ok(state.map.grid.cell_at(point - state.map.origin_shift())))
    }

    /// The box of a cell, on a layer with no offset.
    pub fn cell_bounds(self, cx: &mut Context, cell: Cell) -> Result<Rect> {
        self.with(cx, |state| {
            let (bounds, shift) = (state.map.grid.bounds(cell), state.map.origin_shift());
            Ok(Rect::new(bounds.x + shift.x, bounds.y + shift.y, bounds.width, bounds.height))
        })
    }

    /// The objects of the layers that it uses, in the order in which they are drawn.
    pub fn objects(self, cx: &mut Context) -> Result<Vec<MapObject>> {
        let mut objects: Vec<_> =
            self.with(cx, |state| Ok(state.objects().map(|(key, it)| MapObject::new(state, key, it)).collect()))?;
        for object in &mut objects {
            object.element.take_if(|&mut element| !cx.exists(element));
        }
        Ok(objects)
    }
}
