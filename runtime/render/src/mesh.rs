//! Outlines as triangles with a fringe, cached by content and scale.
//!
//! Each corner of the boundary has an inner and an outer vertex at the same place. The vertex
//! shader moves them half a pixel apart each way, so one mesh is smooth under any transform.

use std::f32::consts::SQRT_2;

use footlight_display::Outline;
use rustc_hash::FxHashMap;

use crate::ribbon::ribbon;
use crate::tessellation::{Triangles, tessellate};

/// How far a mesh may stray from a curve, in pixels at its band's scale.
const TOLERANCE: f64 = 0.05;
/// Bands beyond this, in either direction, share its mesh.
const MAX_BAND: i32 = 60;
/// A mesh that goes unused for this many frames may be dropped.
const KEPT_FRAMES: u64 = 256;
/// After this many new vertices, as from a path that changes in each frame, unused meshes are dropped at once.
const MAX_NEW_VERTICES: usize = 1 << 21;
const NONE: u32 = u32::MAX;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Vertex {
    pub at: [f32; 2],
    /// The unit directions of the edges in and out, with the inside on their right. Zero if it has no fringe.
    pub tangents: [i16; 4],
    /// 1 on the outer side of the fringe. The stream adds twice its entry's number.
    pub tag: u32,
    /// In a ribbon, the stroke's width: positive on one side and negative on the other. Otherwise 0.
    pub across: f32,
}

/// A direction as a vertex holds it.
pub(crate) fn packed_direction(x: f64, y: f64) -> [i16; 2] {
    [x, y].map(|part| (part / x.hypot(y) * f64::from(i16::MAX)).round() as i16)
}

/// An outline's key, a scale band, and whether the transform keeps angles.
pub(crate) type MeshKey = (u64, i32, bool);

#[inline]
pub(crate) fn mesh_key(outline: &Outline, matrix: &[f32; 6]) -> MeshKey {
    let &[a, b, c, d, ..] = matrix;
    let keeps_angles = a * a + b * b + c * c + d * d <= 2.0002 * (a * d - b * c).abs();
    (outline.key(), band(matrix), keeps_angles)
}

#[derive(Debug, Default)]
pub(crate) struct Mesh {
    /// Never used again for another mesh.
    pub id: u64,
    pub key: Option<MeshKey>,
    pub vertices: Vec<Vertex>,
    /// The fringe comes first: the depth test lets only the first triangle at a pixel blend.
    pub indices: Vec<u32>,
    /// Less than 1 for a hairline that was widened to a pixel.
    pub alpha: f32,
}

impl Mesh {
    /// The unit square, for a box or a sprite.
    pub fn quad() -> Self {
        let vertices = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|at| Vertex { at, ..Vertex::default() });
        Self { id: 0, key: None, vertices: vertices.into(), indices: vec![0, 1, 2, 2, 1, 3], alpha: 1.0 }
    }

    fn new(id: u64, outline: &Outline, key @ (_, band, keeps_angles): MeshKey) -> Self {
        let scale = (f64::from(band) / 2.0).exp2();
        let contours = outline.contours(TOLERANCE / scale, 1.0 / scale);
        // A power of two scales without rounding.
        let triangles = tessellate(&contours, outline.is_nonzero(), f64::from(band / 2).exp2()).unwrap_or_default();
        let alpha = outline.pen_width().map_or(1.0, |width| (width * scale).min(1.0) as f32);
        let mut mesh = Self { id, key: Some(key), alpha, ..Self::default() };
        let width = outline.pen_width().filter(|_| keeps_angles).map(|width| width.max(1.0 / scale));
        if let Some(strip) = width.and_then(|width| ribbon(&contours, &triangles, width)) {
            (mesh.vertices, mesh.indices) = strip;
        } else if outline.is_covered() {
            mesh.vertices.extend(triangles.points.iter().map(|at| Vertex { at: at.to_array(), ..Vertex::default() }));
            mesh.indices = triangles.corners;
        } else {
            mesh.add_with_fringe(triangles);
        }
        mesh
    }

    /// An edge is named by the corner that it leaves, as a place in `corners`.
    fn add_with_fringe(&mut self, mut triangles: Triangles) {
        wind_clockwise(&mut triangles);
        let Triangles { points, corners } = &triangles;
        let twins = twins(corners);
        let boundary = || (0..corners.len()).filter(|&edge| twins[edge] == NONE);
        let tangent = |edge: usize| {
            let along = (points[corners[next(edge)] as usize] - points[corners[edge] as usize]).to_f64();
            packed_direction(along.x, along.y)
        };

        // Where the boundary touches itself, each fan of triangles round the point gets vertices of its own.
        let mut vertex_of = vec![NONE; corners.len()];
        for edge_in in boundary() {
            let mut edge_out = next(edge_in);
            loop {
                vertex_of[edge_out] = self.vertices.len() as u32;
                match twins[edge_out] {
                    NONE => break,
                    twin => edge_out = next(twin as usize),
                }
            }
            let [a, b] = tangent(edge_in);
            let [c, d] = tangent(edge_out);
            let at = points[corners[edge_out] as usize].to_array();
            self.vertices.extend([0, 1].map(|tag| Vertex { at, tangents: [a, b, c, d], tag, across: 0.0 }));
        }
        for edge in boundary() {
            let from = vertex_of[edge];
            let to = vertex_of[next(edge)];
            self.indices.extend([from, from + 1, to, to, from + 1, to + 1]);
        }

        let mut inside = vec![NONE; points.len()];
        for (&vertex, &point) in vertex_of.iter().zip(corners) {
            let point = point as usize;
            if vertex == NONE && inside[point] == NONE {
                inside[point] = self.vertices.len() as u32;
                self.vertices.push(Vertex { at: points[point].to_array(), ..Vertex::default() });
            }
            self.indices.push(if vertex == NONE { inside[point] } else { vertex });
        }
    }
}

/// The next corner of the same triangle.
fn next(corner: usize) -> usize {
    if corner % 3 == 2 { corner - 2 } else { corner + 1 }
}

/// Clockwise with y down. The total area decides, because the sign of a sliver's is noise.
fn wind_clockwise(Triangles { points, corners }: &mut Triangles) {
    let (triangles, _) = corners.as_chunks_mut::<3>();
    let area = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|corner| points[corner as usize].to_f64());
        (b - a).cross(c - a)
    };
    if triangles.iter().map(area).sum::<f64>() < 0.0 {
        for triangle in triangles.iter_mut() {
            triangle.swap(0, 1);
        }
    }
}

/// For each edge, the one that runs the other way in the neighbouring triangle.
fn twins(corners: &[u32]) -> Vec<u32> {
    let mut twins = vec![NONE; corners.len()];
    let mut single = FxHashMap::default();
    for edge in 0..corners.len() {
        let from = corners[edge];
        let to = corners[next(edge)];
        if let Some(twin) = single.remove(&(to, from)) {
            twins[edge] = twin as u32;
            twins[twin] = edge as u32;
        } else {
            single.insert((from, to), edge);
        }
    }
    twins
}

/// The nearest power of √2 to the most that a matrix stretches.
fn band(&[a, b, c, d, ..]: &[f32; 6]) -> i32 {
    let mean = (a * a + b * b + c * c + d * d) / 2.0;
    let area = a * d - b * c;
    let stretch_squared = mean + (mean * mean - area * area).max(0.0).sqrt();
    let exponent = ((stretch_squared * SQRT_2).to_bits() >> 23 & 0xFF) as i32 - 127;
    exponent.clamp(-MAX_BAND, MAX_BAND)
}

#[derive(Default)]
pub(crate) struct Meshes {
    /// With the frame that last used each.
    cache: FxHashMap<MeshKey, (Mesh, u64)>,
    frame: u64,
    last_id: u64,
    new_vertices: usize,
}

impl Meshes {
    pub fn start_frame(&mut self) {
        let is_crowded = self.new_vertices > MAX_NEW_VERTICES;
        if is_crowded || self.frame.is_multiple_of(KEPT_FRAMES) {
            let oldest = self.frame.saturating_sub(if is_crowded { 0 } else { KEPT_FRAMES });
            self.cache.retain(|_, (_, last_used)| *last_used >= oldest);
            self.new_vertices = 0;
        }
        self.frame += 1;
    }

    /// Whether every mesh that this frame draws must be asked for, so that it is not dropped as unused.
    pub fn is_taking_roll(&self) -> bool {
        self.frame.is_multiple_of(KEPT_FRAMES / 4) || self.new_vertices > MAX_NEW_VERTICES / 2
    }

    pub fn get(&mut self, outline: &Outline, key: MeshKey) -> &Mesh {
        let (mesh, last_used) = self.cache.entry(key).or_insert_with(|| {
            self.last_id += 1;
            let mesh = Mesh::new(self.last_id, outline, key);
            self.new_vertices += mesh.vertices.len();
            (mesh, 0)
        });
        *last_used = self.frame;
        mesh
    }
}

#[cfg(test)]
mod tests {
    use footlight_display::Contours;

    use super::*;

    fn mesh(points: impl IntoIterator<Item = (f64, f64)>) -> Mesh {
        let points: Vec<_> = points.into_iter().map(kurbo::Point::from).collect();
        let contours = Contours { ends: vec![points.len()], points };
        let mut mesh = Mesh::default();
        mesh.add_with_fringe(tessellate(&contours, false, 1.0).unwrap_or_default());
        mesh
    }

    #[test]
    fn rotation_never_changes_the_band() {
        for degrees in 0..360 {
            let (sin, cos) = (degrees as f32).to_radians().sin_cos();
            assert_eq!(band(&[cos, sin, -sin, cos, 5.0, 5.0]), 0);
            assert_eq!(band(&[2.0 * cos, 2.0 * sin, -sin, cos, 0.0, 0.0]), 2);
        }
    }

    #[test]
    fn only_the_boundary_has_a_fringe() {
        for height in [30.0, 300.0] {
            let flower = mesh((0..200).map(|step| {
                let angle = f64::from(step) * std::f64::consts::TAU / 200.0;
                let radius = 1.0 + 0.4 * (angle * 7.0).sin();
                (100.0 * radius * angle.cos(), height * radius * angle.sin())
            }));
            assert_eq!(flower.vertices.len(), 2 * 200);
        }
    }

    #[test]
    fn a_crossing_is_a_corner_of_each_side() {
        let bow_tie = mesh([(0.0, 0.0), (10.0, 10.0), (10.0, 0.0), (0.0, 10.0)]);
        assert_eq!(bow_tie.vertices.iter().filter(|vertex| vertex.at == [5.0, 5.0]).count(), 4);
    }

    #[test]
    fn absurd_coordinates_draw_nothing() {
        for bad in [f64::NAN, f64::INFINITY, 1e300] {
            assert!(mesh([(0.0, 0.0), (bad, 1.0), (1.0, 5.0)]).indices.is_empty());
        }
    }
}
