//! One indexed stream of meshes and quads, in painter's order.
//!
//! A vertex names its entry, and the entry's item is in a table. So however meshes move or fade, only the table is
//! uploaded. A frame draws runs of the entries that the GPU has, so a mesh that is added or restacked costs a draw or
//! two and not an upload of those after it. One that is removed or out of view stays in its run, with a blank item.
//! When the runs grow many, the stream is written again in order.

use std::ops::Range;

use footlight_display::Item;
use rustc_hash::FxHashMap;

use crate::mesh::{Mesh, MeshKey, Vertex};
use crate::upload::{Array, Table, Uploads};
use crate::{Gpu, RenderError};

/// As many as the shader has depths for.
const MAX_ENTRIES: usize = 1 << 23;
/// A draw costs about as much as an upload of this many vertices.
const VERTICES_A_RUN: usize = 2048;
const MAX_RUNS: usize = 64;
/// How many entries are searched in turn for a mesh, before the index of them all is asked.
const LOOKAHEAD: usize = 16;
/// It is transparent, and far from any target.
const BLANK: Item = Item { matrix: [1.0, 0.0, 0.0, 1.0, -1e7, -1e7], color: 0, code: 0, data: [0; 4] };

#[derive(Clone, Copy, Default)]
struct Entry {
    mesh: u64,
    /// What the mesh was found by, and its alpha.
    outline: Option<(MeshKey, f32)>,
    vertex_end: usize,
    index_end: usize,
}

/// Entries that follow each other both in the stream and in a frame.
struct Run {
    first_item: usize,
    entries: Range<usize>,
}

/// One draw of the stream.
pub(crate) struct StreamDraw {
    pub indices: Range<u32>,
    /// What the shader adds to an entry's number, modulo `MAX_ENTRIES`, to find its item.
    pub instance: u32,
}

pub(crate) struct Stream {
    pub vertex_array: Array,
    pub index_array: Array,
    pub item_table: Table,
    /// This frame's.
    items: Vec<Item>,
    runs: Vec<Run>,
    entries: Vec<Entry>,
    /// The entry that the next item is likely to have.
    next: usize,
    /// The entry that was expected when this frame last had to go elsewhere.
    skipped: usize,
    /// The first entry of each mesh, among the first `indexed` entries.
    first_entries: FxHashMap<u64, usize>,
    indexed: usize,
    /// The most vertices that a frame has drawn since the stream was last written in order.
    most_drawn: usize,
    /// The vertices that this frame draws with blank items.
    blank_vertices: usize,
    /// Whether a frame has had to upload meshes again for want of runs.
    is_fragmented: bool,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    /// How many entries the GPU has.
    uploaded: usize,
    max_bytes: usize,
}

impl Stream {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            vertex_array: Array::new(gpu, "path vertices", wgpu::BufferUsages::VERTEX),
            index_array: Array::new(gpu, "path triangles", wgpu::BufferUsages::INDEX),
            item_table: Table::new(gpu, "paths"),
            items: Vec::new(),
            runs: Vec::new(),
            entries: Vec::new(),
            next: 0,
            skipped: 0,
            first_entries: FxHashMap::default(),
            indexed: 0,
            most_drawn: 0,
            blank_vertices: 0,
            is_fragmented: false,
            vertices: Vec::new(),
            indices: Vec::new(),
            uploaded: 0,
            max_bytes: gpu.limits.max_buffer_size as usize,
        }
    }

    pub fn start_frame(&mut self) {
        let in_runs: usize = self.runs.iter().map(|run| self.vertices_in(&run.entries)).sum();
        self.most_drawn = self.most_drawn.max(in_runs - std::mem::take(&mut self.blank_vertices));
        let is_mostly_unused = self.vertices.len() > 2 * self.most_drawn;
        if std::mem::take(&mut self.is_fragmented) || is_mostly_unused {
            self.most_drawn = 0;
            self.truncate(0);
        }
        self.items.clear();
        self.runs.clear();
        self.next = 0;
        self.skipped = 0;
    }

    /// How many items this frame has so far.
    pub fn position(&self) -> usize {
        self.items.len()
    }

    fn end_of(&self, entries: usize) -> Entry {
        self.entries[..entries].last().copied().unwrap_or_default()
    }

    fn vertices_in(&self, entries: &Range<usize>) -> usize {
        self.end_of(entries.end).vertex_end - self.end_of(entries.start).vertex_end
    }

    #[inline]
    pub fn push(&mut self, item: Item, mesh: &Mesh) -> Result<(), RenderError> {
        if !self.has_at(self.next, mesh) && !self.skip_to(mesh) {
            self.next = self.find_or_append(mesh)?;
        }
        self.push_again(item);
        Ok(())
    }

    /// The alpha of the next entry's mesh, if an earlier frame left this outline there. `push_again` then keeps it.
    #[inline]
    pub fn next_alpha_if(&self, key: MeshKey) -> Option<f32> {
        self.entries.get(self.next)?.outline.filter(|(held, _)| *held == key).map(|(_, alpha)| alpha)
    }

    #[inline]
    pub fn push_again(&mut self, item: Item) {
        match self.runs.last_mut() {
            Some(run) if run.entries.end == self.next => run.entries.end += 1,
            _ => self.runs.push(Run { first_item: self.items.len(), entries: self.next..self.next + 1 }),
        }
        self.items.push(item);
        self.next += 1;
    }

    /// The draws for some of this frame's items.
    pub fn draws(&self, items: Range<usize>) -> impl Iterator<Item = StreamDraw> {
        self.runs.iter().filter_map(move |run| {
            let start = items.start.max(run.first_item);
            let end = items.end.min(run.first_item + run.entries.len());
            let index_at = |item: usize| self.end_of(item - run.first_item + run.entries.start).index_end as u32;
            let instance = (run.first_item.wrapping_sub(run.entries.start) % MAX_ENTRIES) as u32;
            (start < end).then(|| StreamDraw { indices: index_at(start)..index_at(end), instance })
        })
    }

    #[inline]
    fn has_at(&self, entry: usize, mesh: &Mesh) -> bool {
        self.entries.get(entry).is_some_and(|entry| entry.mesh == mesh.id)
    }

    /// Gives blank items to the entries before a mesh, if it is so near that this costs less than another draw.
    fn skip_to(&mut self, mesh: &Mesh) -> bool {
        let mut near = self.next..self.uploaded.min(self.next + LOOKAHEAD);
        let Some(found) = near.find(|&entry| self.has_at(entry, mesh)) else { return false };
        let gap = self.next..found;
        let vertices = self.vertices_in(&gap);
        if vertices > VERTICES_A_RUN || self.items.len() + gap.len() >= MAX_ENTRIES {
            return false;
        }
        self.skipped = self.next;
        self.blank_vertices += vertices;
        gap.for_each(|_| self.push_again(BLANK));
        true
    }

    /// The entry for a mesh that is not the one expected.
    fn find_or_append(&mut self, mesh: &Mesh) -> Result<usize, RenderError> {
        let affordable_runs = MAX_RUNS.min(self.end_of(self.uploaded).vertex_end / VERTICES_A_RUN);
        if self.runs.len() < affordable_runs {
            let found = self.find(mesh);
            if self.next < self.uploaded {
                self.skipped = self.next;
            }
            return found.map_or_else(|| self.append(mesh), Ok);
        }
        self.truncate(self.runs.iter().map(|run| run.entries.end).max().unwrap_or(0));
        self.is_fragmented = self.runs.len() > 1;
        self.append(mesh)
    }

    fn find(&mut self, mesh: &Mesh) -> Option<usize> {
        let mut near = [self.skipped, self.next].into_iter().flat_map(|first| first..first + LOOKAHEAD);
        if let Some(entry) = near.find(|&entry| entry < self.uploaded && self.has_at(entry, mesh)) {
            return Some(entry);
        }
        for entry in self.indexed..self.uploaded {
            self.first_entries.entry(self.entries[entry].mesh).or_insert(entry);
        }
        self.indexed = self.uploaded;
        self.first_entries.get(&mesh.id).copied()
    }

    fn truncate(&mut self, entries: usize) {
        let kept = self.end_of(entries);
        self.uploaded = self.uploaded.min(entries);
        self.entries.truncate(entries);
        self.vertices.truncate(kept.vertex_end);
        self.indices.truncate(kept.index_end);
        if self.indexed > entries {
            self.first_entries.clear();
            self.indexed = 0;
        }
    }

    fn append(&mut self, mesh: &Mesh) -> Result<usize, RenderError> {
        let number = self.entries.len();
        let kept = self.end_of(number);
        let vertex_end = kept.vertex_end + mesh.vertices.len();
        let index_end = kept.index_end + mesh.indices.len();
        if number.max(self.items.len()) >= MAX_ENTRIES || vertex_end * size_of::<Vertex>() > self.max_bytes {
            return Err(RenderError::TooMuch("path vertices"));
        }
        self.entries.push(Entry {
            mesh: mesh.id,
            outline: mesh.key.map(|key| (key, mesh.alpha)),
            vertex_end,
            index_end,
        });
        self.vertices
            .extend(mesh.vertices.iter().map(|&vertex| Vertex { tag: vertex.tag + 2 * number as u32, ..vertex }));
        self.indices.extend(mesh.indices.iter().map(|index| index + kept.vertex_end as u32));
        Ok(number)
    }

    pub fn upload(&mut self, gpu: &Gpu, uploads: &mut Uploads<'_>) -> Result<(), RenderError> {
        if self.items.is_empty() {
            return Ok(());
        }
        let unchanged = self.end_of(self.uploaded);
        self.vertex_array.write(gpu, uploads, &self.vertices, unchanged.vertex_end)?;
        self.index_array.write(gpu, uploads, &self.indices, unchanged.index_end)?;
        self.uploaded = self.entries.len();
        self.item_table.write(gpu, uploads, bytemuck::cast_slice(&self.items))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Draws meshes by their ids, checks that each item finds its own, and says how many were new to the GPU.
    fn frame(stream: &mut Stream, ids: &[u64]) -> usize {
        stream.start_frame();
        for &id in ids {
            let mesh = Mesh { id, vertices: vec![Vertex::default(); 100], indices: vec![0], ..Mesh::default() };
            stream.push(Item { color: u32::MAX, ..Item::default() }, &mesh).unwrap();
        }
        let mut drawn = Vec::new();
        for StreamDraw { indices, instance } in stream.draws(0..stream.position()) {
            for &vertex in &stream.indices[indices.start as usize..indices.end as usize] {
                let entry = stream.vertices[vertex as usize].tag as usize / 2;
                assert_eq!((entry + instance as usize) % MAX_ENTRIES, drawn.len());
                drawn.push((stream.items[drawn.len()].color != 0).then_some(stream.entries[entry].mesh));
            }
        }
        assert_eq!(drawn.into_iter().flatten().collect::<Vec<_>>(), ids);
        stream.entries.len() - std::mem::replace(&mut stream.uploaded, stream.entries.len())
    }

    #[test]
    fn a_spawn_uploads_one_mesh_and_a_removal_or_a_restacking_none() {
        let stream = &mut Stream::new(&Gpu::headless().unwrap());
        let mut ids: Vec<_> = (1..=1000).collect();
        assert_eq!(frame(stream, &ids), 1000);
        ids.insert(10, 5000);
        assert_eq!(frame(stream, &ids), 1);
        ids.drain(100..300);
        ids.swap(20, 700);
        assert_eq!(frame(stream, &ids), 0);
    }

    #[test]
    fn meshes_that_leave_the_view_and_come_back_cost_no_draw_and_no_upload() {
        let stream = &mut Stream::new(&Gpu::headless().unwrap());
        let all: Vec<_> = (1..=1000).collect();
        frame(stream, &all);
        let most: Vec<_> = all.iter().copied().filter(|id| id % 10 > 1).collect();
        for ids in [&most, &all] {
            assert_eq!((frame(stream, ids), stream.runs.len()), (0, 1));
        }
    }

    #[test]
    fn endless_changes_keep_the_draws_and_the_memory_bounded() {
        let stream = &mut Stream::new(&Gpu::headless().unwrap());
        let mut ids: Vec<_> = (0..1000).map(|at| at % 700).collect();
        let mut uploads = 0;
        for step in 0..400 {
            ids.remove(step * 37 % 1000);
            ids.insert(step * 101 % 1000, 1000 + step as u64);
            uploads += frame(stream, &ids);
            assert!(stream.runs.len() <= MAX_RUNS + 1 && stream.entries.len() <= 3000);
        }
        assert!(uploads < 400 * 1000 / 5, "{uploads}");
    }
}
