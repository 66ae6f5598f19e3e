//! The GPU's copies of batches, which it keeps for as long as the scene has them.

use std::rc::{Rc, Weak};

use footlight_display::{Batch, BatchDraw, BatchKind, DisplayList, MAX_BATCH_BITMAPS};
use rustc_hash::FxHashMap;
use wgpu::BufferUsages;

use crate::atlas::Slot;
use crate::pipelines::Pipelines;
use crate::upload::{Array, Table, Uploads};
use crate::{Gpu, RenderError};

const WORD: usize = size_of::<u32>();
/// With more blanked instances than this in a frame, one upload of all from the first to the last is quicker.
const MAX_PATCHES: usize = 32;

/// `BatchState` of `batch.wgsl`, padded to where the next may start.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct State {
    matrix: [f32; 6],
    opacity: f32,
    code: u32,
    ticks: u32,
    seconds: f32,
    bitmap_count: u32,
    padding: u32,
    slots: [[u32; 4]; MAX_BATCH_BITMAPS],
    more_padding: [[u32; 4]; 13],
}

const _: () = assert!(size_of::<State>().is_multiple_of(256));

/// Where each attribute of a batch's instances is.
pub(crate) fn instance_layout(kind: BatchKind) -> (u64, Vec<wgpu::VertexAttribute>) {
    use wgpu::VertexFormat::{Float32x4, Uint32x2, Uint32x4};
    const FLOATS: u32 = 5;
    const BEFORE_TRACKS: u32 = 7;
    let BatchKind::Tracks(features) = kind else {
        return (Uint32x2.size(), vec![wgpu::VertexAttribute { format: Uint32x2, offset: 0, shader_location: 0 }]);
    };
    let stride = (u64::from(BEFORE_TRACKS) + features.count as u64) * Uint32x4.size();
    let attributes = (0..BEFORE_TRACKS + footlight_display::tracks::MAX_TRACKS as u32).map(|shader_location| {
        let format = if shader_location < FLOATS { Float32x4 } else { Uint32x4 };
        // The shader declares every track, and does not read those that the instances lack.
        let offset = Some(u64::from(shader_location) * format.size()).filter(|&offset| offset < stride).unwrap_or(0);
        wgpu::VertexAttribute { format, offset, shader_location }
    });
    (stride, attributes.collect())
}

/// What the GPU has of one batch.
struct Resident {
    /// While this is kept, no other batch can have the same address.
    batch: Weak<Batch>,
    instances: wgpu::Buffer,
    table: Table,
    table_group: Option<wgpu::BindGroup>,
    // How much of each has been uploaded.
    words: usize,
    texels: usize,
    blanked: usize,
}

pub(crate) struct Batches {
    residents: FxHashMap<*const Batch, Resident>,
    /// One for each of the frame's draws.
    states: Vec<State>,
    state_array: Array,
    state_group: Option<(wgpu::Buffer, wgpu::BindGroup)>,
}

impl Batches {
    pub fn new(gpu: &Gpu) -> Self {
        let state_array = Array::new(gpu, "batches", BufferUsages::UNIFORM);
        Self { residents: FxHashMap::default(), states: Vec::new(), state_array, state_group: None }
    }

    /// Uploads what is new of the batches that a frame draws, which are given by level and place.
    pub fn upload(
        &mut self,
        gpu: &Gpu,
        uploads: &mut Uploads<'_>,
        pipelines: &Pipelines,
        (list, slots): (&DisplayList, &[Slot]),
        draws: &[(usize, usize)],
    ) -> Result<(), RenderError> {
        self.residents.retain(|_, resident| resident.batch.strong_count() > 0);
        self.states.clear();
        for &(level, place) in draws {
            let level = &list.levels[level];
            let draw = &level.batches[place];
            self.states.push(State::new(draw, level.items[draw.item].code, slots));
            let resident = self.residents.entry(Rc::as_ptr(&draw.batch));
            resident.or_insert_with(|| Resident::new(gpu, &draw.batch)).update(gpu, uploads, pipelines, &draw.batch)?;
        }
        if draws.is_empty() {
            return Ok(());
        }
        self.state_array.write(gpu, uploads, &self.states, 0)?;
        let buffer = &self.state_array.buffer;
        if self.state_group.as_ref().is_none_or(|(bound, _)| bound != buffer) {
            let size = wgpu::BufferSize::new(size_of::<State>() as u64);
            let resource = wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size });
            self.state_group = Some((buffer.clone(), bind(gpu, &pipelines.batch_state, resource)));
        }
        Ok(())
    }

    /// Draws the batch that had this place among those that were uploaded.
    pub fn draw(&self, commands: &mut wgpu::RenderPass<'_>, place: usize, draw: &BatchDraw) {
        let (Some(resident), Some((_, states))) = (self.residents.get(&Rc::as_ptr(&draw.batch)), &self.state_group)
        else {
            return;
        };
        commands.set_bind_group(1, states, &[(place * size_of::<State>()) as u32]);
        commands.set_bind_group(2, resident.table_group.as_ref(), &[]);
        let first_byte = draw.instances.start as usize * draw.batch.stride * WORD;
        commands.set_vertex_buffer(0, resident.instances.slice(first_byte as u64..));
        commands.draw(0..4, 0..draw.instances.len() as u32);
    }
}

impl State {
    fn new(draw: &BatchDraw, code: u32, slots: &[Slot]) -> Self {
        let mut state = Self {
            matrix: draw.matrix,
            opacity: draw.opacity,
            code,
            ticks: draw.ticks as u32,
            seconds: draw.seconds(),
            bitmap_count: draw.batch.bitmaps.len() as u32,
            ..bytemuck::Zeroable::zeroed()
        };
        for (data, slot) in state.slots.iter_mut().zip(&slots[draw.first_bitmap..][..draw.batch.bitmaps.len()]) {
            data[1..].copy_from_slice(&slot.words());
        }
        state
    }
}

impl Resident {
    fn new(gpu: &Gpu, batch: &Rc<Batch>) -> Self {
        let instances = gpu.buffer("batch", (batch.capacity * batch.stride * WORD) as u64, BufferUsages::VERTEX);
        let table = Table::new(gpu, "easings and key frames");
        Self { batch: Rc::downgrade(batch), instances, table, table_group: None, words: 0, texels: 0, blanked: 0 }
    }

    fn update(
        &mut self,
        gpu: &Gpu,
        uploads: &mut Uploads<'_>,
        pipelines: &Pipelines,
        batch: &Batch,
    ) -> Result<(), RenderError> {
        let words = batch.words();
        let mut write = |start: usize, end: usize| {
            uploads.write(&self.instances, start * WORD, bytemuck::cast_slice(&words[start..end]))
        };
        let blanked = batch.blanked();
        let starts = blanked[self.blanked..].iter().map(|&instance| instance as usize * batch.stride);
        if starts.len() <= MAX_PATCHES {
            starts.into_iter().try_for_each(|start| write(start, start + batch.stride))?;
        } else if let (Some(first), Some(last)) = (starts.clone().min(), starts.max()) {
            write(first, last + batch.stride)?;
        }
        write(self.words, words.len())?;
        self.blanked = blanked.len();
        self.words = words.len();

        let table = batch.table();
        if std::mem::replace(&mut self.texels, table.len()) != table.len() {
            let old_view = self.table.view.clone();
            self.table.write(gpu, uploads, &table)?;
            self.table_group.take_if(|_| old_view != self.table.view);
        }
        self.table_group.get_or_insert_with(|| {
            bind(gpu, &pipelines.batch_table, wgpu::BindingResource::TextureView(&self.table.view))
        });
        Ok(())
    }
}

fn bind(gpu: &Gpu, layout: &wgpu::BindGroupLayout, resource: wgpu::BindingResource<'_>) -> wgpu::BindGroup {
    let entries = &[wgpu::BindGroupEntry { binding: 0, resource }];
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}
