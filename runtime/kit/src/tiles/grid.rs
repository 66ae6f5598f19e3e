//! Where cells are, and the order in which they are drawn, for each of Tiled's orientations.
//!
//! Points are in Tiled's screen space, where an orthogonal map has the corner of cell 0,0 at 0,0.

use footlight::{Point, Rect, Size, Vector};

use super::cells::{Cell, CellRange, MAX_COORDINATE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Orientation {
    Orthogonal {
        is_leftwards: bool,
        is_upwards: bool,
    },
    /// Boxes that are sheared: each row is `skew.x` to the right of the last, and each column `skew.y` below it.
    Oblique {
        is_leftwards: bool,
        is_upwards: bool,
        skew: Vector,
    },
    /// Cell 0,0 is at the top, `rows` half-cells from the left.
    Isometric {
        rows: i32,
    },
    /// Diamonds, with every other row or column shifted.
    Staggered(Stagger),
    Hexagonal(Stagger),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stagger {
    /// Whether columns are shifted down, and not rows to the right.
    pub shifts_columns: bool,
    pub shifts_even: bool,
    /// The length of a hexagon's flat side. 0 for a diamond.
    pub side: f64,
}

impl Stagger {
    fn is_shifted(self, cell: Cell) -> bool {
        let index = if self.shifts_columns { cell.column } else { cell.row };
        (index % 2 == 0) == self.shifts_even
    }

    /// From one column to the next, and from one row to the next.
    fn pitch(self, cell: Size) -> Vector {
        let overlapped = |length: f64| ((length - self.side) / 2.0).trunc() + self.side;
        match self.shifts_columns {
            true => Vector::new(overlapped(cell.width), cell.height),
            false => Vector::new(cell.width, overlapped(cell.height)),
        }
    }

    fn shift(self, cell: Size) -> Vector {
        if self.shifts_columns { Vector::new(0.0, cell.height / 2.0) } else { Vector::new(cell.width / 2.0, 0.0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Grid {
    pub orientation: Orientation,
    pub cell: Size,
}

fn whole(coordinate: f64) -> i32 {
    // Two beyond the limit, so that a cell next to this one is beyond it too.
    (coordinate.floor() as i32).clamp(-MAX_COORDINATE - 2, MAX_COORDINATE + 2)
}

impl Grid {
    /// The box of a cell. A tile has its bottom left corner at the box's.
    pub fn bounds(self, cell: Cell) -> Rect {
        let (column, row) = (f64::from(cell.column), f64::from(cell.row));
        let Size { width, height } = self.cell;
        let corner = match self.orientation {
            Orientation::Orthogonal { .. } => Point::new(column * width, row * height),
            Orientation::Oblique { .. } => {
                self.project(Point::new(column * width, (row + 1.0) * height)) - Vector::new(0.0, height)
            }
            Orientation::Isometric { rows } => {
                Point::new((column - row + f64::from(rows) - 1.0) * width / 2.0, (column + row) * height / 2.0)
            }
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                let pitch = stagger.pitch(self.cell);
                let shift = if stagger.is_shifted(cell) { stagger.shift(self.cell) } else { Vector::ZERO };
                Point::new(column * pitch.x, row * pitch.y) + shift
            }
        };
        Rect::new(corner.x, corner.y, width, height)
    }

    /// The corners of a cell's own shape: a box, a parallelogram, a diamond or a hexagon.
    #[cfg(feature = "physics")]
    pub fn outline(self, cell: Cell) -> Vec<Point> {
        let (x, y) = (self.cell.width / 2.0, self.cell.height / 2.0);
        let corners = match self.orientation {
            Orientation::Oblique { .. } => return self.sheared_corners(CellRange { first: cell, last: cell }).to_vec(),
            Orientation::Orthogonal { .. } => vec![(-x, -y), (x, -y), (x, y), (-x, y)],
            Orientation::Isometric { .. } | Orientation::Staggered(_) => vec![(0.0, -y), (x, 0.0), (0.0, y), (-x, 0.0)],
            Orientation::Hexagonal(Stagger { shifts_columns, side, .. }) => match (shifts_columns, side / 2.0) {
                (true, half) => vec![(-half, -y), (half, -y), (x, 0.0), (half, y), (-half, y), (-x, 0.0)],
                (false, half) => vec![(0.0, -y), (x, -half), (x, half), (0.0, y), (-x, half), (-x, -half)],
            },
        };
        let center = self.bounds(cell).center();
        corners.into_iter().map(|(x, y)| center + Vector::new(x, y)).collect()
    }

    /// The corners of a range of an oblique grid's cells.
    fn sheared_corners(self, range: CellRange) -> [Point; 4] {
        let [left, right] = [range.first.column, range.last.column + 1].map(|it| f64::from(it) * self.cell.width);
        let [top, bottom] = [range.first.row, range.last.row + 1].map(|it| f64::from(it) * self.cell.height);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| self.project(Point::new(x, y)))
    }

    /// The box around a range of cells.
    pub fn bounds_of_range(self, range: CellRange) -> Rect {
        if let Orientation::Oblique { .. } = self.orientation {
            let corners = self.sheared_corners(range).map(|corner| Rect::new(corner.x, corner.y, 0.0, 0.0));
            return corners.into_iter().reduce(union).unwrap_or_default();
        }
        let CellRange { first, last } = range;
        // A staggered range reaches farthest in one of its two outer columns and rows.
        let columns = [first.column, (first.column + 1).min(last.column), last.column];
        let rows = [first.row, (first.row + 1).min(last.row), last.row];
        let boxes = columns.into_iter().flat_map(|column| rows.map(|row| self.bounds(Cell::new(column, row))));
        boxes.reduce(union).unwrap_or_default()
    }

    /// The cell that covers a point.
    pub fn cell_at(self, point: Point) -> Cell {
        let (x, y) = (point.x / self.cell.width, point.y / self.cell.height);
        match self.orientation {
            Orientation::Orthogonal { .. } => Cell::new(whole(x), whole(y)),
            Orientation::Oblique { skew, .. } => {
                let shear = Vector::new(skew.x / self.cell.width, skew.y / self.cell.height);
                let area = 1.0 - shear.x * shear.y;
                Cell::new(whole((x - shear.x * y) / area), whole((y - shear.y * x) / area))
            }
            Orientation::Isometric { rows } => {
                let x = x - f64::from(rows) / 2.0;
                Cell::new(whole(y + x), whole(y - x))
            }
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                let pitch = stagger.pitch(self.cell);
                let near = Cell::new(whole(point.x / pitch.x), whole(point.y / pitch.y));
                let cells = [(0, 0), (-1, 0), (0, -1), (-1, -1)].map(|(x, y)| Cell::new(near.column + x, near.row + y));
                let reach = |&cell: &Cell| self.reach(stagger, point - self.bounds(cell).center());
                cells.into_iter().min_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or(near)
            }
        }
    }

    /// How many times its own size a hexagon or diamond must be to cover a point this far from its middle.
    fn reach(self, stagger: Stagger, offset: Vector) -> f64 {
        let (x, y) = (2.0 * offset.x.abs() / self.cell.width, 2.0 * offset.y.abs() / self.cell.height);
        let (to_point, to_side, flat_share) = match stagger.shifts_columns {
            true => (x, y, stagger.side / self.cell.width),
            false => (y, x, stagger.side / self.cell.height),
        };
        to_side.max(to_point + to_side * (1.0 - flat_share))
    }

    /// A range that holds every cell whose box meets an area.
    pub fn cells_near(self, area: Rect) -> CellRange {
        // An oblique cell's box shares only one corner with its shape.
        let is_oblique = matches!(self.orientation, Orientation::Oblique { .. });
        let area = if is_oblique { area.inflate(self.cell.width.max(self.cell.height)) } else { area };
        let corners =
            [(area.x, area.y), (area.right(), area.y), (area.x, area.bottom()), (area.right(), area.bottom())];
        let around = |(x, y)| {
            let Cell { column, row } = self.cell_at(Point::new(x, y));
            CellRange { first: Cell::new(column - 1, row - 1), last: Cell::new(column + 1, row + 1) }
        };
        let [a, b, c, d] = corners.map(around);
        a.union(b).union(c).union(d)
    }

    /// Cells are drawn in rising order of this.
    pub fn draw_order(self, cell: Cell) -> (i32, bool, i32) {
        let Cell { column, row } = cell;
        match self.orientation {
            Orientation::Orthogonal { is_leftwards, is_upwards }
            | Orientation::Oblique { is_leftwards, is_upwards, .. } => {
                (if is_upwards { -row } else { row }, false, if is_leftwards { -column } else { column })
            }
            Orientation::Isometric { .. } => (column + row, false, column),
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                (row, stagger.is_shifted(cell), column)
            }
        }
    }

    /// Where a point of an object layer is. On an isometric or oblique map, those run along the grid.
    pub fn project(self, point: Point) -> Point {
        if let Orientation::Oblique { skew, .. } = self.orientation {
            return point + Vector::new(skew.x * point.y / self.cell.height, skew.y * point.x / self.cell.width);
        }
        let Orientation::Isometric { rows } = self.orientation else { return point };
        let (column, row) = (point.x / self.cell.height, point.y / self.cell.height);
        Point::new((column - row + f64::from(rows)) * self.cell.width / 2.0, (column + row) * self.cell.height / 2.0)
    }
}

pub(super) fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_grid() -> Vec<Grid> {
        let mut orientations = vec![
            Orientation::Orthogonal { is_leftwards: false, is_upwards: false },
            Orientation::Isometric { rows: 5 },
        ];
        for (shifts_columns, shifts_even) in [(false, false), (false, true), (true, false), (true, true)] {
            orientations.push(Orientation::Staggered(Stagger { shifts_columns, shifts_even, side: 0.0 }));
            orientations.push(Orientation::Hexagonal(Stagger { shifts_columns, shifts_even, side: 12.0 }));
        }
        orientations.into_iter().map(|orientation| Grid { orientation, cell: Size::new(32.0, 24.0) }).collect()
    }

    #[test]
    fn points_near_the_middle_and_the_four_tips_of_a_cell_are_in_it() {
        for grid in every_grid() {
            for cell in (-3..3).flat_map(|column| (-3..3).map(move |row| Cell::new(column, row))) {
                for (x, y) in [(0.0, 0.0), (15.0, 0.0), (-15.0, 0.0), (0.0, 11.0), (0.0, -11.0)] {
                    assert_eq!(grid.cell_at(grid.bounds(cell).center() + Vector::new(x, y)), cell, "{grid:?}");
                }
            }
        }
    }

    #[test]
    fn the_cells_near_an_area_include_all_that_meet_it() {
        let area = Rect::new(-21.0, 7.0, 90.0, 50.0);
        for grid in every_grid() {
            let near = grid.cells_near(area);
            for cell in (-12..12).flat_map(|column| (-12..12).map(move |row| Cell::new(column, row))) {
                assert!(near.contains(cell) || !grid.bounds(cell).intersects(area), "{grid:?} {cell:?}");
            }
        }
    }
}
