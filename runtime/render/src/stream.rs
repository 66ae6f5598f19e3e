//! One indexed stream of meshes and quads, in painter's order.
//!
//! A vertex names its entry, and the entry's item is in a table. So while the same meshes come in
//! the same order, however they move or fade, only the table is uploaded.

use footlight_display::Item;

use crate::mesh::{Mesh, MeshKey, Vertex};
use crate::upload::{Array, Table, Uploads};
use crate::{Gpu, RenderError};

/// As many as the shader has depths for.
const MAX_ENTRIES: usize = 1 << 23;

#[derive(Clone, Copy, Default)]
struct Entry {
    mesh: u64,
    /// What the mesh was found by, and its alpha.
    outline: Option<(MeshKey, f32)>,
    vertex_end: usize,
    index_end: usize,
}

pub(crate) struct Stream {
    pub vertex_array: Array,
    pub index_array: Array,
    pub item_table: Table,
    /// This frame's, one for each entry so far.
    items: Vec<Item>,
    /// This frame's, then what is left of earlier frames'.
    entries: Vec<Entry>,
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
            entries: Vec::new(),
            vertices: Vec::new(),
            indices: Vec::new(),
            uploaded: 0,
            max_bytes: gpu.limits.max_buffer_size as usize,
        }
    }

    pub fn start_frame(&mut self) {
        self.items.clear();
    }

    /// How many indices this frame has so far.
    pub fn position(&self) -> u32 {
        self.end_of(self.items.len()).index_end as u32
    }

    fn end_of(&self, entries: usize) -> Entry {
        self.entries[..entries].last().copied().unwrap_or_default()
    }

    #[inline]
    pub fn push(&mut self, item: Item, mesh: &Mesh) -> Result<(), RenderError> {
        if self.entries.get(self.items.len()).is_none_or(|entry| entry.mesh != mesh.id) {
            self.replace_rest(mesh)?;
        }
        self.items.push(item);
        Ok(())
    }

    /// The alpha of the next entry's mesh, if the last frame left this outline there. `push_again` then keeps it.
    #[inline]
    pub fn next_alpha_if(&self, key: MeshKey) -> Option<f32> {
        self.entries.get(self.items.len())?.outline.filter(|(held, _)| *held == key).map(|(_, alpha)| alpha)
    }

    pub fn push_again(&mut self, item: Item) {
        self.items.push(item);
    }

    fn replace_rest(&mut self, mesh: &Mesh) -> Result<(), RenderError> {
        let number = self.items.len();
        let kept = self.end_of(number);
        let vertex_end = kept.vertex_end + mesh.vertices.len();
        let index_end = kept.index_end + mesh.indices.len();
        if number >= MAX_ENTRIES || vertex_end * size_of::<Vertex>() > self.max_bytes {
            return Err(RenderError::TooMuch("path vertices"));
        }
        self.uploaded = self.uploaded.min(number);
        self.entries.truncate(number);
        self.vertices.truncate(kept.vertex_end);
        self.indices.truncate(kept.index_end);
        self.entries.push(Entry {
            mesh: mesh.id,
            outline: mesh.key.map(|key| (key, mesh.alpha)),
            vertex_end,
            index_end,
        });
        self.vertices
            .extend(mesh.vertices.iter().map(|&vertex| Vertex { tag: vertex.tag + 2 * number as u32, ..vertex }));
        self.indices.extend(mesh.indices.iter().map(|index| index + kept.vertex_end as u32));
        Ok(())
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
