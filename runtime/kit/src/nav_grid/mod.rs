//! Path-finding over square cells.

use footlight::{Bitmap, Color, Error, Point, Result};
use pathfinding::prelude::astar;

/// A column and a row.
type Cell = (i32, i32);

/// The costs of a step. Their ratio is the square root of two, in the whole numbers that A* can order.
const STRAIGHT: u64 = 1000;
const DIAGONAL: u64 = 1414;

/// How near, in cells, a line may pass to a blocked cell. It keeps rounding from putting a walker inside one.
const CLEARANCE: f64 = 1e-6;

/// A map of where one can walk, as square cells from 0,0. Everything outside it is blocked.
#[derive(Clone, Debug)]
pub struct NavGrid {
    columns: i32,
    rows: i32,
    cell_size: f64,
    open: Vec<bool>,
}

impl NavGrid {
    /// A grid of cells `cell_size` wide, which asks `is_open` about each column and row.
    pub fn from_fn(columns: u16, rows: u16, cell_size: f64, mut is_open: impl FnMut(u16, u16) -> bool) -> Result<Self> {
        if !(cell_size > 0.0 && cell_size.is_finite()) {
            return Err(Error::new(format!("a cell's size must be above 0, not {cell_size}")));
        }
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let open = cells.map(|(column, row)| is_open(column, row)).collect();
        Ok(Self { columns: columns.into(), rows: rows.into(), cell_size, open })
    }

    /// A grid over a mask image. One opaque black pixel blocks its whole cell, so no route crosses even a thin wall.
    /// Pixels past the last whole cell are outside the grid.
    pub fn from_mask(mask: &Bitmap, cell_size: u32) -> Result<Self> {
        let count = |pixels: u32| pixels.checked_div(cell_size).unwrap_or(0) as u16;
        let pixels = |cell: u16| u32::from(cell) * cell_size..(u32::from(cell) + 1) * cell_size;
        Self::from_fn(count(mask.width()), count(mask.height()), cell_size.into(), |column, row| {
            pixels(row).all(|y| pixels(column).all(|x| mask.pixel(x, y) != Some(Color::BLACK)))
        })
    }

    /// Whether the point is in a cell that can be walked on.
    pub fn is_open(&self, point: Point) -> bool {
        self.open_cell(point).is_some()
    }

    /// Whether the straight line between two points stays in open cells. Grazing a blocked corner does not count.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        let (Some(first), Some(last)) = (self.open_cell(from), self.open_cell(to)) else { return false };
        let [(x0, y0), (x1, y1)] = [from, to].map(|point| (point.x / self.cell_size, point.y / self.cell_size));
        let (top, bottom) = (first.1.min(last.1), first.1.max(last.1));
        (first.0.min(last.0)..=first.0.max(last.0)).all(|column| {
            let y_at = |x: i32| y0 + (y1 - y0) * ((f64::from(x) - x0) / (x1 - x0)).clamp(0.0, 1.0);
            let (a, b) = if first.0 == last.0 { (y0, y1) } else { (y_at(column), y_at(column + 1)) };
            let (low, high) = ((a.min(b) - CLEARANCE).floor() as i32, (a.max(b) + CLEARANCE).floor() as i32);
            (low.max(top)..=high.min(bottom)).all(|row| self.is_cell_open((column, row)))
        })
    }

    /// A shortest route, as the middles of the cells from that of `from` to that of `to`, both included.
    ///
    /// It steps in eight directions, but never across the corner of a blocked cell.
    /// There is none if either end is blocked, or if nothing joins them.
    pub fn route(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        let (start, goal) = (self.open_cell(from)?, self.open_cell(to)?);
        let estimate = |&(column, row): &Cell| {
            let (across, down) = (u64::from(column.abs_diff(goal.0)), u64::from(row.abs_diff(goal.1)));
            across.min(down) * DIAGONAL + across.abs_diff(down) * STRAIGHT
        };
        let (cells, _) = astar(&start, |&cell| self.steps_from(cell), estimate, |&cell| cell == goal)?;
        Some(cells.into_iter().map(|cell| self.middle(cell)).collect())
    }

    /// The nearest middle of an open cell, no farther than `reach` from the point.
    pub fn nearest_open(&self, point: Point, reach: f64) -> Option<Point> {
        let span = |at: f64, count: i32| {
            (((at - reach) / self.cell_size) as i32).max(0)..=(((at + reach) / self.cell_size) as i32).min(count - 1)
        };
        span(point.y, self.rows)
            .flat_map(|row| span(point.x, self.columns).map(move |column| (column, row)))
            .filter(|&cell| self.is_cell_open(cell))
            .map(|cell| self.middle(cell))
            .filter(|middle| middle.distance(point) <= reach)
            .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    }

    fn steps_from(&self, (x, y): Cell) -> impl Iterator<Item = (Cell, u64)> {
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
            .into_iter()
            .filter(move |(dx, dy)| [(x + dx, y + dy), (x + dx, y), (x, y + dy)].iter().all(|&c| self.is_cell_open(c)))
            .map(move |(dx, dy)| ((x + dx, y + dy), if dx == 0 || dy == 0 { STRAIGHT } else { DIAGONAL }))
    }

    fn middle(&self, (column, row): Cell) -> Point {
        Point::new((f64::from(column) + 0.5) * self.cell_size, (f64::from(row) + 0.5) * self.cell_size)
    }

    fn open_cell(&self, point: Point) -> Option<Cell> {
        let cell = ((point.x / self.cell_size) as i32, (point.y / self.cell_size) as i32);
        (point.x >= 0.0 && point.y >= 0.0 && self.is_cell_open(cell)).then_some(cell)
    }

    fn is_cell_open(&self, (column, row): Cell) -> bool {
        (0..self.columns).contains(&column)
            && (0..self.rows).contains(&row)
            && self.open[row as usize * self.columns as usize + column as usize]
    }
}

#[cfg(test)]
mod tests;
