//! What one `<TileMap>` has: its map, and which of that it shows.

use std::collections::{BTreeMap, BTreeSet};

use footlight::{Element, Error, Result, Value};

use super::cells::{Cell, ChunkId, Gid};
use super::draw::View;
use super::map::{Layer, LayerContent, Map, TiledObject};
use super::read::MAX_CELLS;

pub(super) struct MapState {
    pub map: Map,
    /// The indices of the layers that `Layers` picks.
    pub chosen_layers: Vec<usize>,
    /// The elements that objects have become, by the index of the layer and of the object.
    pub spawned: BTreeMap<(usize, usize), Element>,
    /// The chunks whose tiles have been set since the body last took them.
    pub changed_chunks: BTreeSet<(usize, ChunkId)>,
    /// Whether a tile's properties have been set since then.
    pub has_changed_tileset: bool,
    pub view: View,
    /// See [`Map::overhang`].
    pub overhang: f64,
    /// The tiles that have an animation.
    animated_tiles: Vec<u32>,
}

impl MapState {
    pub fn new(map: Map) -> Self {
        let tiles = map.tilesets.iter().flat_map(|tileset| {
            let animated = tileset.tiles.iter().filter(|(_, tile)| !tile.animation.is_empty());
            animated.map(|(&own, _)| tileset.first_tile.saturating_add(own))
        });
        Self {
            animated_tiles: tiles.collect(),
            overhang: map.overhang(),
            map,
            chosen_layers: Vec::new(),
            spawned: BTreeMap::new(),
            changed_chunks: BTreeSet::new(),
            has_changed_tileset: false,
            view: View::default(),
        }
    }

    /// Picks the layers and groups in a list such as `"Sky, Ground"`, or all if it is empty.
    /// A name that the map lacks is an error, and the others are still picked.
    pub fn choose_layers(&mut self, list: &str) -> Result<()> {
        let names: Vec<_> = list.split(',').map(str::trim).filter(|name| !name.is_empty()).collect();
        let layers = &self.map.layers;
        let is_chosen = |&index: &usize| names.is_empty() || names.iter().any(|name| layers[index].is_within(name));
        self.chosen_layers = (0..layers.len()).filter(is_chosen).collect();
        match names.iter().find(|name| !layers.iter().any(|layer| layer.is_within(name))) {
            Some(missing) => Err(self.map.no_such_layer(missing)),
            None => Ok(()),
        }
    }

    pub fn chosen(&self) -> impl Iterator<Item = (usize, &Layer)> {
        self.chosen_layers.iter().map(|&index| (index, &self.map.layers[index]))
    }

    pub fn visible(&self) -> impl Iterator<Item = (usize, &Layer)> {
        self.chosen().filter(|(_, layer)| layer.style.is_visible && layer.style.opacity > 0.0)
    }

    /// The objects of the chosen layers, each with the index of its layer and its own.
    pub fn objects(&self) -> impl Iterator<Item = ((usize, usize), &TiledObject)> {
        self.chosen().flat_map(|(layer_index, layer)| {
            let objects = if let LayerContent::Objects(objects) = &layer.content { &objects[..] } else { &[] };
            objects.iter().enumerate().map(move |(index, object)| ((layer_index, index), object))
        })
    }

    pub fn is_animated(&self) -> bool {
        !self.animated_tiles.is_empty()
    }

    /// Whether any animated tile shows another frame at one time than at another.
    pub fn frames_differ(&self, one: u64, other: u64) -> bool {
        let mut tiles = self.animated_tiles.iter().filter_map(|&tile| self.map.tile(tile));
        tiles.any(|tile| tile.frame_at(one) != tile.frame_at(other))
    }

    pub fn tile_at(&self, layer: &str, cell: Cell) -> Result<Gid> {
        match &self.map.layers[self.map.find_layer(layer)?].content {
            LayerContent::Tiles(cells) => Ok(cells.get(cell)),
            _ => Err(has_no_tiles(layer)),
        }
    }

    pub fn set_tile_property(&mut self, tile: u32, name: &str, value: Value) -> Result<()> {
        let has_tile = self.map.has_tile(tile);
        let tileset = self.map.tilesets.iter_mut().rfind(|tileset| tileset.first_tile <= tile).filter(|_| has_tile);
        let tileset = tileset.ok_or_else(|| Error::new(format!("the map has no tile {tile}")))?;
        // Only properties that are true or false bear on the body.
        self.has_changed_tileset |= matches!(value, Value::Bool(_));
        tileset.tiles.entry(tile - tileset.first_tile).or_default().properties.insert(name.to_owned(), value);
        Ok(())
    }

    pub fn set_tile(&mut self, layer: &str, cell: Cell, gid: Gid) -> Result<()> {
        if gid.tile() != 0 && !self.map.has_tile(gid.tile()) {
            return Err(Error::new(format!("the map has no tile {}", gid.tile())));
        }
        if !cell.is_in_range() || !self.map.is_infinite && !self.map.extent.contains(cell) {
            return Err(Error::new(format!("the cell {},{} is outside the map", cell.column, cell.row)));
        }
        let index = self.map.find_layer(layer)?;
        let LayerContent::Tiles(cells) = &mut self.map.layers[index].content else { return Err(has_no_tiles(layer)) };
        if cells.capacity() > MAX_CELLS {
            return Err(Error::new(format!("a layer has at most {MAX_CELLS} cells")));
        }
        cells.set(cell, gid);
        self.changed_chunks.insert((index, cell.chunk()));
        Ok(())
    }
}

fn has_no_tiles(layer: &str) -> Error {
    Error::new(format!("`{layer}` is not a layer of tiles"))
}
