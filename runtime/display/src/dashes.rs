//! Cuts figures into dashes. kurbo's dasher cannot say which ends are a figure's own, which take other caps.

use kurbo::Vec2;

use super::outline::Polyline;
use super::stroke::Pen;
use crate::PenLineCap;

/// A stroke with more dashes than this is drawn solid.
const MAX_DASHES: f64 = 50_000.0;

/// Calls `draw` with each dash, its two caps, and its heading in case it has no length.
pub(super) fn dash(lines: &[Polyline], pen: &Pen, mut draw: impl FnMut(&Polyline, [PenLineCap; 2], Vec2)) {
    let mut pattern: Vec<f64> = pen.dashes.iter().map(|length| length.abs() * pen.width).collect();
    if pattern.len() % 2 == 1 {
        pattern.extend_from_within(..);
    }
    let period: f64 = pattern.iter().sum();
    if period == 0.0 && !pattern.is_empty() {
        return;
    }
    let length: f64 = lines.iter().flat_map(Polyline::sides).map(|(a, b)| a.at.distance(b.at)).sum();
    let phase = (pen.dash_offset * pen.width).rem_euclid(period);
    let dashed = phase.is_finite() && period.is_finite() && length / period * pattern.len() as f64 <= 2.0 * MAX_DASHES;
    for line in lines {
        if dashed && line.points.len() > 1 {
            dash_figure(line, pen, &pattern, phase, &mut draw);
        } else {
            draw(line, pen.caps, Vec2::new(1.0, 0.0));
        }
    }
}

fn dash_figure(
    line: &Polyline,
    pen: &Pen,
    pattern: &[f64],
    phase: f64,
    draw: &mut impl FnMut(&Polyline, [PenLineCap; 2], Vec2),
) {
    // `left` is what remains of entry `at`; the even entries are dashes.
    let mut at = 0;
    let mut left = pattern[0] - phase;
    while left < 0.0 || (left == 0.0 && pattern[at] > 0.0) {
        at = (at + 1) % pattern.len();
        left += pattern[at];
    }
    let mut current = Polyline::default();
    let mut heading = Vec2::new(1.0, 0.0);
    // A dash that begins with the figure is held back: it takes the start cap, or joins a closed figure's last dash.
    let mut is_first = at % 2 == 0;
    let mut first = None;
    current.push(line.points[0].at, false);
    for (from, to) in line.sides() {
        let length = from.at.distance(to.at);
        let mut done = 0.0;
        heading = (to.at - from.at) / length;
        while left < length - done {
            done += left;
            let cut = from.at + heading * done;
            current.push(cut, false);
            if std::mem::take(&mut is_first) {
                first = Some((current.clone(), heading));
            } else if at % 2 == 0 {
                draw(&current, [pen.dash_cap; 2], heading);
            }
            current.points.clear();
            current.push(cut, false);
            at = (at + 1) % pattern.len();
            left = pattern[at];
        }
        left -= length - done;
        current.push(to.at, to.smooth);
    }
    let [start_cap, end_cap] = if line.closed { [pen.dash_cap; 2] } else { pen.caps };
    if is_first {
        return draw(line, pen.caps, heading);
    } else if at % 2 == 0 {
        let joined = first.take_if(|_| line.closed).into_iter().flat_map(|(first, _)| first.points);
        for vertex in joined {
            current.push(vertex.at, vertex.smooth);
        }
        draw(&current, [pen.dash_cap, end_cap], heading);
    }
    if let Some((first, heading)) = first {
        draw(&first, [start_cap, pen.dash_cap], heading);
    }
}
