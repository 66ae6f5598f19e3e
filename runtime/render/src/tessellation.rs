//! Cuts polygons into triangles with lyon, within a budget of work.

use std::panic::{AssertUnwindSafe, catch_unwind};

use footlight_display::Contours;
use lyon::math::{Box2D, Point, point};
use lyon::tessellation::{
    FillGeometryBuilder, FillOptions, FillRule, FillTessellator, FillVertex, GeometryBuilder, GeometryBuilderError,
    Orientation, VertexId,
};

const MAX_VERTICES: usize = 1 << 20;
/// How many times the sweep may visit an edge: a second or two of work.
const MAX_VISITS: usize = 400_000_000;
/// Fewer points than this cannot cross often enough to spend the budget.
const FEW_POINTS: usize = 256;
/// Products of coordinates within this stay finite in `f32`.
const MAX_COORDINATE: f64 = 1e15;
/// How near an edge a point counts as on it, in pixels.
const SNAP: f32 = 0.002;

/// Triangles that do not overlap, and all wind the same way.
#[derive(Debug, Default)]
pub(crate) struct Triangles {
    pub points: Vec<Point>,
    pub corners: Vec<u32>,
}

/// Fills contours, of which one unit is about `scale` pixels. Gives `None` for what is beyond reason.
pub(crate) fn tessellate(contours: &Contours, nonzero: bool, scale: f64) -> Option<Triangles> {
    let is_sane = |at: &kurbo::Point| (at.x * scale).abs() < MAX_COORDINATE && (at.y * scale).abs() < MAX_COORDINATE;
    if contours.points.len() > MAX_VERTICES || !contours.points.iter().all(is_sane) {
        return None;
    }
    // lyon's thresholds are absolute, so it works in pixels.
    let to_pixels = |at: &kurbo::Point| point((at.x * scale) as f32, (at.y * scale) as f32);
    // Sweeping along the longer side meets fewer edges at a time.
    let size = Box2D::from_points(contours.points.iter().map(to_pixels)).size();
    let is_wide = size.width > size.height;
    let options = FillOptions::tolerance(SNAP)
        .with_fill_rule(if nonzero { FillRule::NonZero } else { FillRule::EvenOdd })
        .with_sweep_orientation(if is_wide { Orientation::Horizontal } else { Orientation::Vertical });
    let max_vertices = MAX_VERTICES.min(MAX_VISITS / edges_in_sweep(contours, is_wide).max(1));
    if contours.points.len() > max_vertices {
        return None;
    }

    let mut output = Output { triangles: Triangles::default(), max_vertices };
    // lyon asserts invariants that rounding can break.
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let mut tessellator = FillTessellator::new();
        let mut builder = tessellator.builder(&options, &mut output);
        for polygon in contours.iter().filter(|polygon| polygon.len() > 2) {
            builder.begin(to_pixels(&polygon[0]));
            for at in &polygon[1..] {
                builder.line_to(to_pixels(at));
            }
            builder.end(true);
        }
        builder.build()
    }));
    outcome.ok()?.ok()?;
    for at in output.triangles.points.iter_mut() {
        *at /= scale as f32;
    }
    Some(output.triangles)
}

/// How many edges the sweep line crosses at an average vertex. lyon visits them all at each one.
fn edges_in_sweep(contours: &Contours, is_horizontal: bool) -> usize {
    if contours.points.len() < FEW_POINTS {
        return 1;
    }
    let along = |at: &kurbo::Point| if is_horizontal { at.x } else { at.y };
    let mut stops: Vec<f64> = contours.points.iter().map(along).collect();
    stops.sort_unstable_by(f64::total_cmp);
    let rank = |at| stops.partition_point(|&stop| stop < along(at));
    let edges = contours.iter().flat_map(|polygon| polygon.iter().zip(polygon.iter().cycle().skip(1)));
    (edges.map(|(from, to)| rank(from).abs_diff(rank(to)) as u64).sum::<u64>() / stops.len() as u64) as usize
}

struct Output {
    triangles: Triangles,
    max_vertices: usize,
}

impl GeometryBuilder for Output {
    fn add_triangle(&mut self, a: VertexId, b: VertexId, c: VertexId) {
        self.triangles.corners.extend([a.0, b.0, c.0]);
    }
}

impl FillGeometryBuilder for Output {
    fn add_fill_vertex(&mut self, vertex: FillVertex<'_>) -> Result<VertexId, GeometryBuilderError> {
        let points = &mut self.triangles.points;
        if points.len() >= self.max_vertices {
            return Err(GeometryBuilderError::TooManyVertices);
        }
        points.push(vertex.position());
        Ok(VertexId(points.len() as u32 - 1))
    }
}
