//! The layout of Grid.
//!
//! Each child is measured once, in an order that lets Auto tracks settle before the star tracks that
//! share what they leave.

use std::ops::Range;

use kurbo::Rect;
use smallvec::SmallVec;

use super::LayoutPass;
use super::per_axis;
use crate::geometry::{Extent, finite};
use crate::model::builtins::{ColumnDefinition, Grid, RowDefinition};
use crate::model::{NodeId, Value};

/// How far rounding to whole pixels can move a size.
const ROUNDING_SLACK: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Sizing {
    Pixels,
    Auto,
    Star(f64),
}

/// A row or a column.
#[derive(Clone, Copy)]
struct Track {
    sizing: Sizing,
    min: f64,
    max: f64,
    /// What its content needs.
    needed: f64,
    size: f64,
}

type Tracks = SmallVec<[Track; 4]>;

struct Cell {
    child: NodeId,
    spans: [Range<usize>; 2],
}

impl LayoutPass<'_> {
    /// The columns and the rows.
    fn tracks(&self, node: NodeId) -> [Tracks; 2] {
        let declared = [
            (
                Grid::COLUMN_DEFINITIONS,
                ColumnDefinition::WIDTH,
                ColumnDefinition::MIN_WIDTH,
                ColumnDefinition::MAX_WIDTH,
            ),
            (Grid::ROW_DEFINITIONS, RowDefinition::HEIGHT, RowDefinition::MIN_HEIGHT, RowDefinition::MAX_HEIGHT),
        ];
        std::array::from_fn(|axis| {
            let (list, length, min, max) = declared[axis];
            let track = |length: &Value, min: f64, max: f64| {
                let (sizing, size) = match *length {
                    Value::Number(pixels) => (Sizing::Pixels, finite(pixels).min(max).max(min)),
                    Value::Star(share) => (Sizing::Star(finite(share)), min),
                    _ => (Sizing::Auto, min),
                };
                Track { sizing, min, max: max.max(min), needed: size, size }
            };
            let read = |id| {
                track(
                    self.model.sparse(id, length.id),
                    finite(self.model.read(id, min)).max(0.0),
                    self.model.read(id, max),
                )
            };
            let mut tracks: Tracks = self.model.read_objects(self.model.tree[node].object, list).map(read).collect();
            if tracks.is_empty() {
                tracks.push(track(&Value::Star(1.0), 0.0, f64::INFINITY));
            }
            tracks
        })
    }

    /// The children's cells, those with the shortest spans first.
    fn cells(&self, node: NodeId, tracks: &[Tracks; 2]) -> SmallVec<[Cell; 8]> {
        let cell = |child: NodeId| {
            let read = |property| {
                usize::try_from(self.model.read::<i32>(self.model.tree[child].object, property)).unwrap_or(0)
            };
            let span = |first, count, tracks: &Tracks| {
                let first = read(first).min(tracks.len() - 1);
                first..(first + read(count).max(1)).min(tracks.len())
            };
            Cell {
                child,
                spans: [span(Grid::COLUMN, Grid::COLUMN_SPAN, &tracks[0]), span(Grid::ROW, Grid::ROW_SPAN, &tracks[1])],
            }
        };
        let mut cells: SmallVec<[Cell; 8]> = self.model.tree.children(node).map(cell).collect();
        cells.sort_by_key(|cell| cell.spans[0].len() + cell.spans[1].len());
        cells
    }

    pub(super) fn measure_grid(&mut self, node: NodeId, room: Extent) -> Extent {
        let mut tracks = self.tracks(node);
        let cells = self.cells(node, &tracks);
        for stars in [[false, false], [false, true], [true, false], [true, true]] {
            for axis in 0..2 {
                share_out(&mut tracks[axis], room[axis]);
            }
            for cell in &cells {
                let spanned = |axis: usize| &tracks[axis][cell.spans[axis].clone()];
                if [0, 1].map(|axis| spanned(axis).iter().any(Track::is_star)) == stars {
                    let limit = |track: &Track, axis: usize| {
                        if track.sizing == Sizing::Auto && !stars[axis] { track.max } else { track.size }
                    };
                    let available = per_axis(|axis| spanned(axis).iter().map(|track| limit(track, axis)).sum());
                    let desired = self.measure(cell.child, available);
                    for axis in 0..2 {
                        make_room(&mut tracks[axis][cell.spans[axis].clone()], desired[axis]);
                    }
                }
            }
        }
        per_axis(|axis| tracks[axis].iter().map(|track| track.needed).sum())
    }

    pub(super) fn arrange_grid(&mut self, node: NodeId, size: Extent) {
        let mut tracks = self.tracks(node);
        let cells = self.cells(node, &tracks);
        let edges: [SmallVec<[f64; 5]>; 2] = std::array::from_fn(|axis| {
            let tracks = &mut tracks[axis];
            for cell in &cells {
                make_room(&mut tracks[cell.spans[axis].clone()], self.layout.desired(cell.child)[axis]);
            }
            // A grid that has just the size that it asked for gives each star what its content needs.
            if (tracks.iter().map(|track| track.needed).sum::<f64>() - size[axis]).abs() <= ROUNDING_SLACK {
                for track in tracks.iter_mut() {
                    track.size = track.needed;
                }
            } else {
                share_out(tracks, size[axis]);
            }
            let ends = tracks.iter().scan(0.0, |edge, track| {
                *edge += track.size;
                Some(*edge)
            });
            std::iter::once(0.0).chain(ends).collect()
        });
        self.report_track_sizes(node, &tracks);
        for Cell { child, spans: [columns, rows] } in cells {
            self.arrange(
                child,
                Rect::new(edges[0][columns.start], edges[1][rows.start], edges[0][columns.end], edges[1][rows.end]),
            );
        }
    }

    fn report_track_sizes(&mut self, node: NodeId, tracks: &[Tracks; 2]) {
        let lists = [Grid::COLUMN_DEFINITIONS, Grid::ROW_DEFINITIONS];
        let actual = [ColumnDefinition::ACTUAL_WIDTH, RowDefinition::ACTUAL_HEIGHT];
        for axis in 0..2 {
            let definitions: SmallVec<[_; 4]> =
                self.model.read_objects(self.model.tree[node].object, lists[axis]).collect();
            for (definition, track) in definitions.into_iter().zip(&tracks[axis]) {
                self.model.write_computed(definition, actual[axis].id, track.size.into());
            }
        }
    }
}

impl Track {
    /// How many stars it has.
    fn share(&self) -> f64 {
        if let Sizing::Star(share) = self.sizing { share } else { 0.0 }
    }

    fn is_star(&self) -> bool {
        matches!(self.sizing, Sizing::Star(_))
    }
}

/// Spreads what a child needs beyond its tracks over the stars among them, by their shares, or else over the Autos.
fn make_room(spanned: &mut [Track], desired: f64) {
    let has_star = spanned.iter().any(Track::is_star);
    let weight = |track: &Track| match track.sizing {
        _ if track.needed >= track.max => 0.0,
        Sizing::Auto if !has_star => 1.0,
        _ => track.share(),
    };
    // In each round but the last, a track reaches its maximum and leaves the rest to the others.
    for _ in 0..spanned.len() {
        let lack = desired - spanned.iter().map(|track| track.needed).sum::<f64>();
        let total: f64 = spanned.iter().map(weight).sum();
        if lack <= 1e-9 || total <= 0.0 {
            return;
        }
        for track in spanned.iter_mut() {
            track.needed = (track.needed + lack * weight(track) / total).min(track.max);
            if track.sizing == Sizing::Auto {
                track.size = track.needed;
            }
        }
    }
}

/// Divides what the other tracks leave of `room` among the stars, within their limits.
fn share_out(tracks: &mut [Track], room: f64) {
    if room.is_infinite() {
        for track in tracks.iter_mut().filter(|track| track.is_star()) {
            track.size = track.max;
        }
        return;
    }
    let share = Track::share;
    let spare = room - tracks.iter().filter(|track| !track.is_star()).map(|track| track.size).sum::<f64>();
    let size_at = |track: &Track, unit: f64| (share(track) * unit).min(track.max).max(track.min);
    let stars = || tracks.iter().filter(|track| track.is_star());
    let total_at = |unit: f64| stars().map(|track| size_at(track, unit)).sum::<f64>();

    let mut unit = finite(spare / tracks.iter().map(share).sum::<f64>()).max(0.0);
    if stars().any(|track| size_at(track, unit) != share(track) * unit) {
        // A limit binds. The total rises with the size of one star, so bisect for that.
        let mut low = 0.0;
        let mut high = finite(spare / stars().map(share).filter(|&s| s > 0.0).fold(f64::MAX, f64::min));
        for _ in 0..64 {
            unit = (low + high) / 2.0;
            *(if total_at(unit) < spare { &mut low } else { &mut high }) = unit;
        }
    }
    for track in tracks.iter_mut().filter(|track| track.is_star()) {
        track.size = size_at(track, unit);
    }
}
