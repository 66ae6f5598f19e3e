//! The tiles of one layer, in chunks, so that an infinite map takes room only where it has tiles.

use std::collections::BTreeMap;

/// Cells along each side of a chunk.
const CHUNK_SIDE: i32 = 16;
/// Columns and rows are within this many of 0.
pub(super) const MAX_COORDINATE: i32 = 1 << 20;

/// A place in a map's grid, as Tiled counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From the left.
    pub column: i32,
    /// From the top.
    pub row: i32,
}

impl Cell {
    /// The cell at a column and a row.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    pub(super) fn is_in_range(self) -> bool {
        [self.column, self.row].iter().all(|it| (-MAX_COORDINATE..=MAX_COORDINATE).contains(it))
    }

    pub(super) fn chunk(self) -> ChunkId {
        ChunkId { row: self.row.div_euclid(CHUNK_SIDE), column: self.column.div_euclid(CHUNK_SIDE) }
    }

    fn index_in_chunk(self) -> usize {
        (self.row.rem_euclid(CHUNK_SIDE) * CHUNK_SIDE + self.column.rem_euclid(CHUNK_SIDE)) as usize
    }
}

/// A rectangle of cells, with both corners included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CellRange {
    pub first: Cell,
    pub last: Cell,
}

impl CellRange {
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.column..=self.last.column).contains(&cell.column)
            && (self.first.row..=self.last.row).contains(&cell.row)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            first: Cell::new(self.first.column.min(other.first.column), self.first.row.min(other.first.row)),
            last: Cell::new(self.last.column.max(other.last.column), self.last.row.max(other.last.row)),
        }
    }

    pub fn columns(self) -> i32 {
        self.last.column - self.first.column + 1
    }

    pub fn rows(self) -> i32 {
        self.last.row - self.first.row + 1
    }
}

/// Tiled's global tile id: a tile's number among all of a map's tilesets, with flags for how it is flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Gid(pub u32);

impl Gid {
    pub const FLIP_X: u32 = 1 << 31;
    pub const FLIP_Y: u32 = 1 << 30;
    /// On a hexagonal map, a turn of 60 degrees.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;
    pub const TURN_120: u32 = 1 << 28;
    const FLAGS: u32 = 0b1111 << 28;

    /// 0 is no tile.
    pub fn tile(self) -> u32 {
        self.0 & !Self::FLAGS
    }

    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    pub fn with_tile(self, tile: u32) -> Self {
        Self(self.0 & Self::FLAGS | tile)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ChunkId {
    pub row: i32,
    pub column: i32,
}

type Chunk = [Gid; (CHUNK_SIDE * CHUNK_SIDE) as usize];

#[derive(Default)]
pub(super) struct Cells {
    chunks: BTreeMap<ChunkId, Box<Chunk>>,
}

fn tiles_of(id: ChunkId, chunk: &Chunk) -> impl Iterator<Item = (Cell, Gid)> {
    let cell =
        move |at: i32| Cell::new(id.column * CHUNK_SIDE + at % CHUNK_SIDE, id.row * CHUNK_SIDE + at / CHUNK_SIDE);
    (0..).zip(chunk).filter(|(_, gid)| gid.tile() != 0).map(move |(at, &gid)| (cell(at), gid))
}

impl Cells {
    pub fn get(&self, cell: Cell) -> Gid {
        self.chunks.get(&cell.chunk()).map_or(Gid(0), |chunk| chunk[cell.index_in_chunk()])
    }

    pub fn set(&mut self, cell: Cell, gid: Gid) {
        if gid.tile() != 0 || self.chunks.contains_key(&cell.chunk()) {
            let chunk = self.chunks.entry(cell.chunk()).or_insert_with(|| Box::new([Gid(0); _]));
            chunk[cell.index_in_chunk()] = gid;
        }
    }

    /// How many cells it has room for.
    pub fn capacity(&self) -> usize {
        self.chunks.len() * (CHUNK_SIDE * CHUNK_SIDE) as usize
    }

    #[cfg(feature = "physics")]
    pub fn chunks(&self) -> impl Iterator<Item = ChunkId> {
        self.chunks.keys().copied()
    }

    /// The tiles of a chunk, row by row.
    #[cfg(feature = "physics")]
    pub fn in_chunk(&self, id: ChunkId) -> impl Iterator<Item = (Cell, Gid)> {
        self.chunks.get(&id).into_iter().flat_map(move |chunk| tiles_of(id, chunk))
    }

    /// The tiles in a range, chunk by chunk. It costs what that range does, however large the layer is.
    pub fn in_range(&self, range: CellRange) -> impl Iterator<Item = (Cell, Gid)> {
        let (first, last) = (range.first.chunk(), range.last.chunk());
        let rows = (first.row..=last.row).filter(move |_| first.column <= last.column);
        let chunks = rows.flat_map(move |row| self.chunks.range(ChunkId { row, ..first }..=ChunkId { row, ..last }));
        chunks.flat_map(|(&id, chunk)| tiles_of(id, chunk)).filter(move |&(cell, _)| range.contains(cell))
    }
}
