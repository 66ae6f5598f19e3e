//! The solid shapes of a map, for its body.

use footlight::{Matrix, Point, Rect, Value};

use super::cells::{ChunkId, Gid};
use super::map::{Layer, LayerContent, Map, ObjectShape, PlacedTile, Properties, TiledObject};
use super::state::MapState;
use crate::physics::{Piece, PieceKey};

/// The custom properties that make a tile, an object or a layer solid, and solid from above only.
const SOLID: &str = "Solid";
const ONE_WAY: &str = "OneWay";

/// A property in any letter case, if it is set to true or false.
fn flag(properties: &Properties, name: &str) -> Option<bool> {
    properties.iter().find_map(|(key, value)| match value {
        Value::Bool(flag) if key.eq_ignore_ascii_case(name) => Some(*flag),
        _ => None,
    })
}

fn add_shape(pieces: &mut Vec<Piece>, shape: &ObjectShape, corners: Vec<Point>, is_one_way: bool) {
    match shape {
        ObjectShape::Polyline(_) => {
            for ends in corners.windows(2).filter(|ends| ends[0] != ends[1]) {
                let [left, right] = if ends[0].x <= ends[1].x { [ends[0], ends[1]] } else { [ends[1], ends[0]] };
                // A line is solid on one side, so it takes two to be solid on both.
                pieces.push(Piece { corners: vec![left, right], is_one_way: false });
                if !is_one_way {
                    pieces.push(Piece { corners: vec![right, left], is_one_way: false });
                }
            }
        }
        _ if corners.len() >= 3 => pieces.push(Piece { corners, is_one_way }),
        _ => {}
    }
}

impl MapState {
    /// The groups of shapes that have changed since the last call, or all of them.
    pub fn take_pieces(&mut self, needs_all: bool) -> Vec<(PieceKey, Vec<Piece>)> {
        let changed = std::mem::take(&mut self.changed_chunks).into_iter();
        let mut groups: Vec<_> = changed.map(|(layer, chunk)| (layer, Some(chunk))).collect();
        groups.retain(|(layer, _)| !needs_all && self.chosen_layers.contains(layer));
        if needs_all || self.has_changed_tileset {
            for (index, layer) in self.chosen() {
                match &layer.content {
                    LayerContent::Tiles(cells) => groups.extend(cells.chunks().map(|chunk| (index, Some(chunk)))),
                    _ => groups.push((index, None)),
                }
            }
        }
        self.has_changed_tileset = false;
        let group = |(layer, chunk): (usize, Option<ChunkId>)| {
            let is_replaced = |index| self.spawned.contains_key(&(layer, index));
            let pieces = self.map.pieces(&self.map.layers[layer], chunk, is_replaced);
            ((layer, chunk.map(|chunk| (chunk.column, chunk.row))), pieces)
        };
        groups.into_iter().map(group).collect()
    }
}

impl Map {
    /// The solid shapes in one chunk of a tile layer or, with no chunk, in an object layer, in the element's space.
    fn pieces(&self, layer: &Layer, chunk: Option<ChunkId>, is_replaced: impl Fn(usize) -> bool) -> Vec<Piece> {
        let mut pieces = Vec::new();
        match (&layer.content, chunk) {
            _ if flag(&layer.properties, SOLID) == Some(false) => {}
            (LayerContent::Tiles(cells), Some(chunk)) => {
                for (cell, gid) in cells.in_chunk(chunk) {
                    if let Some(placed) = self.place_tile(cell, gid, None) {
                        self.add_tile(&mut pieces, layer, gid, &placed, || self.grid.outline(cell));
                    }
                }
            }
            (LayerContent::Objects(objects), None) => {
                for (_, object) in objects.iter().enumerate().filter(|&(index, _)| !is_replaced(index)) {
                    self.add_object(&mut pieces, layer, object);
                }
            }
            _ => {}
        }
        let shift = self.layer_shift(layer);
        for corner in pieces.iter_mut().flat_map(|piece| &mut piece.corners) {
            *corner += shift;
        }
        merge_boxes(pieces)
    }

    /// A tile has the shapes that its tileset gives it. One with none fills `whole` if it, or its layer, is solid.
    fn add_tile(
        &self,
        pieces: &mut Vec<Piece>,
        layer: &Layer,
        gid: Gid,
        placed: &PlacedTile<'_>,
        whole: impl Fn() -> Vec<Point>,
    ) {
        let tile = self.tile(gid.tile());
        let setting = |name| tile.and_then(|tile| flag(&tile.properties, name)).or(flag(&layer.properties, name));
        let is_one_way = setting(ONE_WAY) == Some(true);
        let shapes = tile.map_or(&[][..], |tile| &tile.shapes);
        if shapes.is_empty() && setting(SOLID).unwrap_or(is_one_way) {
            pieces.push(Piece { corners: whole(), is_one_way });
        }
        for shape in shapes.iter().filter(|_| setting(SOLID) != Some(false)) {
            let corners = transformed(shape.corners(|point| point), placed.matrix);
            add_shape(pieces, &shape.shape, corners, flag(&shape.properties, ONE_WAY).unwrap_or(is_one_way));
        }
    }

    fn add_object(&self, pieces: &mut Vec<Piece>, layer: &Layer, object: &TiledObject) {
        if let (&ObjectShape::Tile(gid), Some(placed)) = (&object.shape, self.place_object(object, None)) {
            let picture = TiledObject { size: placed.source.size(), ..TiledObject::default() };
            self.add_tile(pieces, layer, gid, &placed, || transformed(picture.corners(|point| point), placed.matrix));
            return;
        }
        let setting = |name| flag(&object.properties, name).or(flag(&layer.properties, name));
        let is_one_way = setting(ONE_WAY) == Some(true);
        if setting(SOLID).unwrap_or(is_one_way) {
            add_shape(pieces, &object.shape, object.corners(|point| self.grid.project(point)), is_one_way);
        }
    }
}

fn transformed(points: Vec<Point>, matrix: Matrix) -> Vec<Point> {
    points.into_iter().map(|point| matrix.transform_point(point)).collect()
}

/// Joins upright boxes that share a whole side: along rows, and then down columns.
fn merge_boxes(pieces: Vec<Piece>) -> Vec<Piece> {
    let (mut boxes, mut others) = (Vec::new(), Vec::new());
    for piece in pieces {
        match piece.as_box() {
            Some(bounds) => boxes.push((bounds, piece.is_one_way)),
            None => others.push(piece),
        }
    }
    let by = |key: fn(&Rect) -> [f64; 3]| {
        move |a: &(Rect, bool), b: &(Rect, bool)| key(&a.0).partial_cmp(&key(&b.0)).unwrap_or(std::cmp::Ordering::Equal)
    };
    boxes.sort_by(by(|it| [it.y, it.height, it.x]));
    boxes.dedup_by(|(next, is_one_way), (kept, was_one_way)| {
        let joins = is_one_way == was_one_way && (next.y, next.height, next.x) == (kept.y, kept.height, kept.right());
        kept.width += if joins { next.width } else { 0.0 };
        joins
    });
    // One-way boxes that are stacked are each a floor.
    boxes.sort_by(by(|it| [it.x, it.width, it.y]));
    boxes.dedup_by(|(next, is_one_way), (kept, was_one_way)| {
        let joins =
            !*is_one_way && !*was_one_way && (next.x, next.width, next.y) == (kept.x, kept.width, kept.bottom());
        kept.height += if joins { next.height } else { 0.0 };
        joins
    });
    others.extend(boxes.into_iter().map(|(bounds, is_one_way)| Piece::of_box(bounds, is_one_way)));
    others
}
