use super::*;

/// Cells of 10 px, where `#` is blocked.
fn grid(rows: &[&str]) -> NavGrid {
    let is_open = |column: u16, row: u16| rows[usize::from(row)].as_bytes()[usize::from(column)] != b'#';
    NavGrid::from_fn(rows[0].len() as u16, rows.len() as u16, 10.0, is_open).unwrap()
}

fn at(x: i32, y: i32) -> Point {
    Point::new(x.into(), y.into())
}

#[test]
fn a_route_over_open_ground_goes_diagonally() {
    assert_eq!(grid(&["..."; 3]).route(at(1, 2), at(29, 21)), Some(vec![at(5, 5), at(15, 15), at(25, 25)]));
}

#[test]
fn a_route_never_cuts_a_corner() {
    let route = grid(&[".#.", "..."]).route(at(5, 5), at(25, 5));
    assert_eq!(route, Some(vec![at(5, 5), at(5, 15), at(15, 15), at(25, 15), at(25, 5)]));
}

#[test]
fn cells_that_meet_only_at_a_corner_are_not_joined() {
    let grid = grid(&[".#", "#."]);
    assert_eq!(grid.route(at(5, 5), at(15, 15)), None);
    assert!(!grid.is_clear(at(5, 5), at(15, 15)));
}

#[test]
fn nothing_leads_into_a_wall_or_off_the_map() {
    let grid = grid(&[".#"]);
    for goal in [at(15, 5), at(-1, 5), at(5, 10), Point::new(f64::NAN, 5.0), Point::new(5.0, f64::INFINITY)] {
        assert_eq!(grid.route(at(5, 5), goal), None);
        assert!(!grid.is_clear(at(5, 5), goal));
    }
}

#[test]
fn a_line_is_blocked_by_any_cell_that_it_clips() {
    let grid = grid(&["...", ".#.", "..."]);
    for (from, to, clear) in [
        (at(1, 18), at(18, 1), true),
        (at(1, 20), at(20, 1), false),
        (at(15, 1), at(15, 29), false),
        (at(1, 20), at(29, 20), true),
        (at(5, 5), at(5, 5), true),
    ] {
        assert_eq!((grid.is_clear(from, to), grid.is_clear(to, from)), (clear, clear), "{from:?} to {to:?}");
    }
}

#[test]
fn the_nearest_open_cell_must_be_within_reach() {
    let grid = grid(&[".##."]);
    assert_eq!(grid.nearest_open(at(22, 5), 20.0), Some(at(35, 5)));
    assert_eq!(grid.nearest_open(at(22, 5), 12.0), None);
}

#[test]
fn one_black_pixel_blocks_its_cell() {
    let mut rgba = vec![255; 4 * 2 * 4];
    rgba[28..31].fill(0);
    let mask = Bitmap::from_rgba(4, 2, rgba).unwrap();
    let grid = NavGrid::from_mask(&mask, 2).unwrap();
    assert!(grid.is_open(at(1, 1)));
    assert!(!grid.is_open(at(2, 0)));
    assert!(NavGrid::from_mask(&mask, 0).is_err());
}
