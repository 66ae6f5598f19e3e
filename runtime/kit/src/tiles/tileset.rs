//! Tilesets: the pictures, animations, properties and collision shapes of tiles.

use std::collections::BTreeMap;

use footlight::{Bitmap, Matrix, Point, Rect, Size, Vector};

use super::cells::Gid;
use super::map::{Properties, TiledObject};

/// A rectangle of a bitmap.
#[derive(Clone)]
pub(super) struct Picture {
    pub bitmap: Bitmap,
    pub source: Rect,
}

impl Picture {
    pub fn whole(bitmap: Bitmap) -> Self {
        Self { source: Rect::new(0.0, 0.0, bitmap.width().into(), bitmap.height().into()), bitmap }
    }
}

/// One image, cut into tiles of one size.
pub(super) struct Atlas {
    pub bitmap: Bitmap,
    pub margin: u32,
    pub spacing: u32,
    pub columns: u32,
    pub rows: u32,
}

/// What a tileset says of one tile. Most have nothing to say.
#[derive(Default)]
pub(super) struct Tile {
    pub class: String,
    pub properties: Properties,
    /// Its own, in a collection of images.
    pub picture: Option<Picture>,
    /// Tiles of the same set, each with the milliseconds that it shows for.
    pub animation: Vec<(u32, u32)>,
    #[cfg_attr(not(feature = "physics"), expect(dead_code, reason = "only a body has a use for them"))]
    pub shapes: Vec<TiledObject>,
}

impl Tile {
    /// The tile that its animation shows at a time.
    pub fn frame_at(&self, millis: u64) -> Option<u32> {
        let length: u64 = self.animation.iter().map(|&(_, duration)| u64::from(duration)).sum();
        let mut left = millis.checked_rem(length)?;
        for &(tile, duration) in &self.animation {
            match left.checked_sub(duration.into()) {
                Some(rest) => left = rest,
                None => return Some(tile),
            }
        }
        None
    }
}

pub(super) struct Tileset {
    pub name: String,
    /// Its own file, if it is not in the map's.
    pub path: Option<String>,
    /// The map's number for its tile 0.
    pub first_tile: u32,
    pub tile_size: Size,
    pub atlas: Option<Atlas>,
    pub tiles: BTreeMap<u32, Tile>,
    /// Moves its tiles from their cells.
    pub offset: Vector,
    /// The point of a tile object that its position gives, in shares of its size.
    pub object_anchor: Option<Point>,
    /// Whether its tiles are drawn at the size of the map's cells, and not at their own.
    pub fills_cells: bool,
    /// Whether a tile keeps its proportions when it is drawn at another size.
    pub keeps_aspect: bool,
}

impl Tileset {
    /// One more than its highest tile.
    pub fn tile_count(&self) -> u32 {
        let listed = self.tiles.keys().next_back().map_or(0, |last| last.saturating_add(1));
        self.atlas.as_ref().map_or(listed, |atlas| atlas.columns * atlas.rows)
    }

    pub fn picture(&self, tile: u32) -> Option<(&Bitmap, Rect)> {
        let Some(atlas) = &self.atlas else {
            let picture = self.tiles.get(&tile)?.picture.as_ref()?;
            return Some((&picture.bitmap, picture.source));
        };
        let Size { width, height } = self.tile_size;
        let start =
            |index: u32, length: f64| f64::from(atlas.margin) + f64::from(index) * (length + f64::from(atlas.spacing));
        let row = tile.checked_div(atlas.columns).filter(|&row| row < atlas.rows)?;
        Some((&atlas.bitmap, Rect::new(start(tile % atlas.columns, width), start(row, height), width, height)))
    }

    /// The longest side of any of its tiles, and then as far as they are moved.
    pub fn reach(&self) -> f64 {
        let sizes = self.tiles.values().filter_map(|tile| Some(tile.picture.as_ref()?.source.size()));
        let longest = sizes.chain([self.tile_size]).map(|size| size.width.max(size.height)).fold(0.0, f64::max);
        longest + self.offset.length()
    }

    /// From the pixels of a tile's picture to the box that it fills, flipped and turned as its id says.
    pub fn placement(&self, picture: Size, gid: Gid, bounds: Rect, is_hexagonal: bool) -> Matrix {
        let mut scale = Vector::new(bounds.width / picture.width, bounds.height / picture.height);
        if self.keeps_aspect {
            scale = Vector::new(1.0, 1.0) * scale.x.min(scale.y);
        }
        let mut center = bounds.center() + Vector::new(self.offset.x * scale.x, self.offset.y * scale.y);
        let sign = |flag| if gid.has(flag) { -1.0 } else { 1.0 };
        let flip = Matrix::scale(sign(Gid::FLIP_X), sign(Gid::FLIP_Y));
        let orientation = if is_hexagonal {
            let turns = u8::from(gid.has(Gid::FLIP_DIAGONAL)) + 2 * u8::from(gid.has(Gid::TURN_120));
            flip.then(Matrix::rotation(60.0 * f64::from(turns)))
        } else if gid.has(Gid::FLIP_DIAGONAL) {
            // An oblong tile on its side keeps its bottom left corner.
            center += Vector::new(1.0, 1.0) * ((bounds.height - bounds.width) / 2.0);
            Matrix::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]).then(flip)
        } else {
            flip
        };
        Matrix::translation(-picture.width / 2.0, -picture.height / 2.0)
            .then(Matrix::scale(scale.x, scale.y))
            .then(orientation)
            .then(Matrix::translation(center.x, center.y))
    }
}
