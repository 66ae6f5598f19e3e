//! Lists the pictures of a map that lie in an area, from the back to the front.

use footlight::{Bitmap, Color, Matrix, Point, Rect, Vector};

use super::grid::union;
use super::map::{Layer, LayerContent, Map, PlacedTile};
use super::tileset::{Picture, Tileset};

/// A repeated image is drawn at most this many times along each axis, however far out the view is.
const MAX_REPEATS: f64 = 512.0;
/// How far a layer that repeats or has parallax is taken to reach, in pixels.
const BOUNDLESS: f64 = 1e7;

/// A rectangle of a bitmap, and the matrix from that rectangle's own pixels to the element.
pub(super) struct Quad<'a> {
    pub bitmap: &'a Bitmap,
    pub source: Rect,
    pub matrix: Matrix,
    /// With the layer's opacity.
    pub tint: Color,
}

/// What a map's looks depend on, beyond the map.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct View {
    /// The middle of the camera's view, in the element. Without one, there is no parallax.
    pub center: Option<Point>,
    /// Whether parallax moves layers by whole pixels.
    pub snaps_to_pixels: bool,
    pub millis: u64,
}

fn moved(rect: Rect, by: Vector) -> Rect {
    Rect::new(rect.x + by.x, rect.y + by.y, rect.width, rect.height)
}

impl Layer {
    pub fn has_parallax(&self) -> bool {
        self.style.parallax != Vector::new(1.0, 1.0)
    }
}

impl Map {
    /// From a layer's space to the element's, with no parallax.
    pub fn layer_shift(&self, layer: &Layer) -> Vector {
        self.origin_shift() + layer.style.offset
    }

    fn parallax_shift(&self, layer: &Layer, view: View) -> Vector {
        let travel = view.center.map_or(Vector::ZERO, |center| center - self.parallax_origin - self.origin_shift());
        let along = |travel: f64, factor: f64| {
            let shift = travel * (1.0 - factor);
            if view.snaps_to_pixels { shift.round() } else { shift }
        };
        Vector::new(along(travel.x, layer.style.parallax.x), along(travel.y, layer.style.parallax.y))
    }

    /// How far a tile can reach out of its cell, even when it is turned.
    pub fn overhang(&self) -> f64 {
        self.tilesets.iter().map(Tileset::reach).fold(self.grid.cell.width.max(self.grid.cell.height), f64::max)
    }

    /// A box of the element that holds all that a layer can draw.
    pub fn layer_bounds(&self, layer: &Layer, overhang: f64) -> Rect {
        let own = match &layer.content {
            LayerContent::Tiles(_) if !self.is_infinite && !layer.has_parallax() => self.bounds().inflate(overhang),
            LayerContent::Objects(objects) if !layer.has_parallax() => {
                let tiles = objects.iter().filter_map(|object| self.place_object(object, None));
                tiles.map(|tile| tile.bounds().inflate(overhang)).fold(self.bounds(), union)
            }
            LayerContent::Image { picture, repeats_x: false, repeats_y: false } if !layer.has_parallax() => {
                picture.as_ref().map_or(self.bounds(), |picture| picture.source)
            }
            _ => self.bounds().inflate(BOUNDLESS),
        };
        moved(own, self.layer_shift(layer))
    }

    /// Calls `emit` for each picture of a layer that meets an area of the element.
    /// `is_replaced` says whether the object with an index has become an element.
    pub fn draw_layer<'a>(
        &'a self,
        layer: &'a Layer,
        view: View,
        area: Rect,
        overhang: f64,
        is_replaced: impl Fn(usize) -> bool,
        mut emit: impl FnMut(Quad<'a>),
    ) {
        let shift = self.layer_shift(layer) + self.parallax_shift(layer, view);
        let area = moved(area, -shift);
        let mut emit_faded = |tile: PlacedTile<'a>, opacity: f64| {
            if tile.bounds().intersects(area) {
                let alpha = (f64::from(layer.style.tint.a) * layer.style.opacity * opacity).round() as u8;
                let matrix = tile.matrix.then(Matrix::translation(shift.x, shift.y));
                emit(Quad {
                    bitmap: tile.bitmap,
                    source: tile.source,
                    matrix,
                    tint: Color { a: alpha, ..layer.style.tint },
                });
            }
        };
        match &layer.content {
            LayerContent::Tiles(cells) => {
                let mut tiles: Vec<_> = cells.in_range(self.grid.cells_near(area.inflate(overhang))).collect();
                tiles.sort_unstable_by_key(|&(cell, _)| self.grid.draw_order(cell));
                tiles
                    .into_iter()
                    .filter_map(|(cell, gid)| self.place_tile(cell, gid, Some(view.millis)))
                    .for_each(|tile| emit_faded(tile, 1.0));
            }
            LayerContent::Objects(objects) => {
                let shown =
                    objects.iter().enumerate().filter(|&(index, object)| object.is_visible && !is_replaced(index));
                for (_, object) in shown {
                    if let Some(tile) = self.place_object(object, Some(view.millis)) {
                        emit_faded(tile, object.opacity);
                    }
                }
            }
            LayerContent::Image { picture: Some(picture), repeats_x, repeats_y } => {
                repeat(picture, area, *repeats_x, *repeats_y).for_each(|tile| emit_faded(tile, 1.0));
            }
            LayerContent::Image { picture: None, .. } => {}
        }
    }
}

impl PlacedTile<'_> {
    fn bounds(&self) -> Rect {
        self.matrix.transform_bounds(self.source.size().into())
    }
}

/// The copies of an image layer's picture that cover an area.
fn repeat(picture: &Picture, area: Rect, repeats_x: bool, repeats_y: bool) -> impl Iterator<Item = PlacedTile<'_>> {
    let starts = |repeats: bool, from: f64, to: f64, length: f64| {
        let first = if repeats { (from / length).floor() } else { 0.0 };
        let count = if repeats { ((to / length).ceil() - first).min(MAX_REPEATS) as u32 } else { 1 };
        (0..count).map(move |index| (first + f64::from(index)) * length)
    };
    let Picture { bitmap, source } = picture;
    starts(repeats_y, area.y, area.bottom(), source.height).flat_map(move |y| {
        let place = move |x| PlacedTile { bitmap, source: *source, matrix: Matrix::translation(x, y) };
        starts(repeats_x, area.x, area.right(), source.width).map(place)
    })
}
