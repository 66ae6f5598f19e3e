//! Cached layers: pictures of effects and of costly drawings, which the renderer keeps while their content stays the same.
//!
//! A picture is captured in tiles, at the scale and the fraction of a pixel that its element then has. It is shown
//! resampled only while the element moves.

use footlight_display::{Bitmap, Bounds, MAX_BITMAP_SIDE};
use kurbo::Affine;
use rustc_hash::FxHashMap;

use crate::geometry::max_scale;
use crate::model::NodeId;

/// The most bytes that all pictures take together.
const BUDGET: usize = 96 << 20;
/// The side of the tiles of a picture that is too large for one. With their borders, four fill a layer of the atlas.
const TILE_SIDE: f32 = 1016.0;
/// Beyond this many pixels from the target, `f32` cannot place a tile well.
const MAX_COORDINATE: f32 = 1e5;

/// An element has stopped after this many frames in one place. A game may move it less often than it is drawn.
const SETTLING_FRAMES: u32 = 4;

/// What a picture shows of its element.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum PictureKind {
    /// Its drawing and its children.
    Content,
    /// Those with their blur or shadow.
    Effect,
}

/// When a picture may be shown off its own pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Resampling {
    /// While it moves.
    InMotion,
    /// While it moves, turns or is scaled a little.
    InAnyChange,
}

#[derive(Clone)]
pub(crate) struct Tile {
    pub bitmap: Bitmap,
    /// The pixels that it draws. The bitmap has one more to each side.
    pub own: Bounds,
    last_used: u64,
    /// The frame in which it was last drawn into. The renderer captures it at the end of that.
    pub drawn_in: u64,
}

pub(crate) struct Picture {
    /// From the element's space to the picture's pixels.
    pub matrix: Affine,
    pub tiles: Vec<Tile>,

    /// To the device, in `last_frame`.
    last_matrix: Affine,
    last_frame: u64,
    /// How many frames that has been the same for.
    still_frames: u32,
    /// How many frames in a row have wanted it like this.
    pub age: u32,
}

#[derive(Default)]
pub(crate) struct PictureCache {
    pictures: FxHashMap<(NodeId, PictureKind), Picture>,
    bytes: usize,
    /// The nodes that the last frame showed resampled. The next draws them again, exactly once they have stopped.
    pub resampled: Vec<NodeId>,
    pub frame: u64,
    /// Whether this frame is a still, in which nothing is resampled.
    pub is_still: bool,
}

impl Tile {
    pub fn held(&self) -> Bounds {
        self.own.inflate(1.0)
    }
}

fn bytes_of(own: Bounds) -> usize {
    4 * own.inflate(1.0).area() as usize
}

impl PictureCache {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pictures.is_empty()
    }

    #[inline]
    pub fn get_mut(&mut self, node: NodeId, kind: PictureKind) -> Option<&mut Picture> {
        self.pictures.get_mut(&(node, kind))
    }

    /// Drops the pictures of a node whose content has changed.
    #[inline]
    pub(super) fn invalidate(&mut self, node: NodeId) {
        if !self.is_empty() {
            self.remove(node, PictureKind::Content);
            self.remove(node, PictureKind::Effect);
        }
    }

    pub(super) fn invalidate_all(&mut self) {
        self.pictures.clear();
        self.bytes = 0;
    }

    pub fn remove(&mut self, node: NodeId, kind: PictureKind) {
        if let Some(picture) = self.pictures.remove(&(node, kind)) {
            self.bytes -= picture.tiles.iter().map(|tile| bytes_of(tile.own)).sum::<usize>();
        }
    }

    /// Notes that this frame wants a picture under a matrix. Tiles that cannot be shown so are dropped.
    pub fn want(&mut self, node: NodeId, kind: PictureKind, matrix: Affine, resampling: Resampling) -> &mut Picture {
        let frame = self.frame;
        let picture = self.pictures.entry((node, kind)).or_insert(Picture {
            matrix,
            tiles: Vec::new(),

            last_matrix: matrix,
            last_frame: frame,
            still_frames: SETTLING_FRAMES,
            age: 0,
        });
        if std::mem::replace(&mut picture.last_frame, frame) != frame {
            let has_moved = std::mem::replace(&mut picture.last_matrix, matrix) != matrix;
            picture.still_frames = if has_moved { 0 } else { picture.still_frames.saturating_add(1) };
            picture.age = picture.age.saturating_add(1);
        }
        let is_moving = picture.still_frames < SETTLING_FRAMES && !self.is_still;
        let is_shifted = matrix.as_coeffs()[..4] == picture.matrix.as_coeffs()[..4];
        let is_near = || (0.5..=1.5).contains(&max_scale(matrix * picture.matrix.inverse()));
        let fits = picture.is_exact(matrix)
            || match resampling {
                Resampling::InMotion => is_shifted && is_moving,
                Resampling::InAnyChange => is_moving && is_near(),
            };
        if !fits {
            self.bytes -= picture.tiles.drain(..).map(|tile| bytes_of(tile.own)).sum::<usize>();
            picture.age = if is_shifted { picture.age } else { 0 };
        }
        if picture.tiles.is_empty() && (!fits || is_shifted) {
            picture.matrix = matrix;
        }
        picture
    }

    /// Gives a picture the tiles that cover `needed` of its `bounds`. Returns false if the budget has no room for them.
    pub fn add_tiles(&mut self, key: (NodeId, PictureKind), bounds: Bounds, needed: Bounds) -> bool {
        let frame = self.frame;
        let is_placeable = Bounds::around([0.0; 2], [MAX_COORDINATE; 2]).contains(needed);
        let Some(picture) = self.pictures.get_mut(&key).filter(|_| is_placeable) else { return false };
        let mut missing_bytes = 0;
        for own in tiles_over(bounds, needed) {
            match picture.tiles.iter_mut().find(|tile| tile.own == own) {
                Some(tile) => tile.last_used = frame,
                None => missing_bytes += bytes_of(own),
            }
        }
        if missing_bytes == 0 {
            return true;
        }
        self.evict(BUDGET.saturating_sub(missing_bytes));
        let has_room = self.bytes + missing_bytes <= BUDGET;
        let Some(picture) = self.pictures.get_mut(&key).filter(|_| has_room) else { return false };
        for own in tiles_over(bounds, needed) {
            if !picture.tiles.iter().any(|tile| tile.own == own) {
                let bitmap = Bitmap::off_screen(own.width() as u32 + 2, own.height() as u32 + 2);
                picture.tiles.push(Tile { bitmap, own, last_used: frame, drawn_in: 0 });
            }
        }
        self.bytes += missing_bytes;
        true
    }

    /// Drops the tiles that were used longest ago, until `limit` is kept or only those of the last two frames are left.
    fn evict(&mut self, limit: usize) {
        while self.bytes > limit {
            let uses = self.pictures.values().flat_map(|picture| &picture.tiles).map(|tile| tile.last_used);
            let Some(oldest) = uses.min().filter(|&oldest| oldest + 1 < self.frame) else { return };
            for picture in self.pictures.values_mut() {
                let evicted = picture.tiles.extract_if(.., |tile| tile.last_used == oldest);
                self.bytes -= evicted.map(|tile| bytes_of(tile.own)).sum::<usize>();
            }
        }
    }

    /// How many elements have a picture.
    pub fn count(&self) -> usize {
        self.pictures.values().filter(|picture| !picture.tiles.is_empty()).count()
    }
}

impl Picture {
    /// Whether a matrix puts its pixels on the device's.
    pub fn is_exact(&self, matrix: Affine) -> bool {
        const TOLERANCE: f64 = 1.0 / 512.0;
        let shift = matrix.translation() - self.matrix.translation();
        matrix.as_coeffs()[..4] == self.matrix.as_coeffs()[..4] && (shift - shift.round()).hypot() < TOLERANCE
    }
}

/// The tiles of a picture with these bounds that meet `needed`.
fn tiles_over(bounds: Bounds, needed: Bounds) -> impl Iterator<Item = Bounds> {
    let is_whole = bounds.width().max(bounds.height()) + 2.0 <= MAX_BITMAP_SIDE as f32;
    let cells = move |low: f32, high: f32| match is_whole {
        true => 0..1,
        false => (low / TILE_SIDE).floor() as i32..(high / TILE_SIDE).ceil() as i32,
    };
    let cell = move |column: i32, row: i32| {
        let [x, y] = [column, row].map(|at| at as f32 * TILE_SIDE);
        if is_whole { bounds } else { Bounds::new(x, y, x + TILE_SIDE, y + TILE_SIDE).intersect(bounds) }
    };
    cells(needed.y0, needed.y1).flat_map(move |row| cells(needed.x0, needed.x1).map(move |column| cell(column, row)))
}
