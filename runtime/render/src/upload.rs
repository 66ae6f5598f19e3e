//! Buffers and data textures that grow to hold what they are given.

use footlight_display::Texel;
use footlight_shaders::TABLE_WIDTH;
use wgpu::TextureUsages as Usage;
use wgpu::util::StagingBelt;

use crate::{Gpu, RenderError};

/// The size of the smallest staging buffer.
const CHUNK_BYTES: u64 = 1 << 16;

/// Where in a staging buffer a table's texels may start. Direct3D is the strictest.
const TEXEL_ALIGNMENT: wgpu::BufferSize = wgpu::BufferSize::new(512).unwrap();

/// Where a frame's uploads are recorded.
///
/// `Queue::write_buffer` takes fresh memory for each call, and faulting that in costs more than the copy.
pub(crate) struct Uploads<'a> {
    pub belt: &'a mut StagingBelt,
    pub encoder: &'a mut wgpu::CommandEncoder,
}

impl Uploads<'_> {
    /// Copies bytes to a place in a buffer.
    pub fn write(&mut self, buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]) -> Result<(), RenderError> {
        let Some(length) = wgpu::BufferSize::new(bytes.len() as u64) else { return Ok(()) };
        // `StagingBelt::write_buffer` would panic on a device that has been lost.
        let staged = self.belt.allocate(length, wgpu::BufferSize::MIN);
        let mut mapped = staged.get_mapped_range_mut().map_err(|error| RenderError::Device(error.to_string()))?;
        mapped.copy_from_slice(bytes);
        self.encoder.copy_buffer_to_buffer(staged.buffer(), staged.offset(), buffer, offset as u64, length.get());
        Ok(())
    }
}

pub(crate) fn staging_belt(gpu: &Gpu) -> StagingBelt {
    StagingBelt::new(gpu.device.clone(), CHUNK_BYTES)
}

/// A vertex or index buffer.
pub(crate) struct Array {
    pub buffer: wgpu::Buffer,
    name: &'static str,
}

impl Array {
    pub fn new(gpu: &Gpu, name: &'static str, usage: wgpu::BufferUsages) -> Self {
        Self { buffer: gpu.buffer(name, 256, usage), name }
    }

    /// Makes it hold `data`, of which it has the first `unchanged` elements already.
    pub fn write<T: bytemuck::Pod>(
        &mut self,
        gpu: &Gpu,
        uploads: &mut Uploads<'_>,
        data: &[T],
        mut unchanged: usize,
    ) -> Result<(), RenderError> {
        let size = size_of_val(data) as u64;
        let limit = gpu.limits.max_buffer_size;
        if size > limit {
            return Err(RenderError::TooMuch(self.name));
        } else if size > self.buffer.size() {
            self.buffer = gpu.buffer(self.name, size.next_power_of_two().min(limit), self.buffer.usage());
            unchanged = 0;
        }
        uploads.write(&self.buffer, size_of_val(&data[..unchanged]), bytemuck::cast_slice(&data[unchanged..]))
    }
}

/// An array of texels that shaders index. WebGL2 has no storage buffers.
pub(crate) struct Table {
    pub view: wgpu::TextureView,
    name: &'static str,
}

impl Table {
    pub fn new(gpu: &Gpu, name: &'static str) -> Self {
        Self::with_rows(gpu, name, 1)
    }

    fn with_rows(gpu: &Gpu, name: &'static str, rows: u32) -> Self {
        let usage = Usage::TEXTURE_BINDING | Usage::COPY_DST;
        Self { view: gpu.texture(name, [TABLE_WIDTH, rows, 1], wgpu::TextureFormat::Rgba32Uint, usage), name }
    }

    pub fn write(&mut self, gpu: &Gpu, uploads: &mut Uploads<'_>, texels: &[Texel]) -> Result<(), RenderError> {
        let width = TABLE_WIDTH as usize;
        let rows = texels.len().div_ceil(width);
        if rows > gpu.max_side() as usize {
            return Err(RenderError::TooMuch(self.name));
        } else if rows as u32 > self.view.texture().height() {
            *self = Self::with_rows(gpu, self.name, (rows as u32).next_power_of_two().min(gpu.max_side()));
        }
        let Some(length) = wgpu::BufferSize::new(size_of_val(texels) as u64) else { return Ok(()) };
        let staged = uploads.belt.allocate(length, TEXEL_ALIGNMENT);
        let mut mapped = staged.get_mapped_range_mut().map_err(|error| RenderError::Device(error.to_string()))?;
        mapped.copy_from_slice(bytemuck::cast_slice(texels));

        let whole_rows = (texels.len() / width) as u32;
        let rest = (texels.len() % width) as u32;
        let row_bytes = TABLE_WIDTH * size_of::<Texel>() as u32;
        for (y, width, height) in [(0, TABLE_WIDTH, whole_rows), (whole_rows, rest, 1)] {
            let offset = staged.offset() + u64::from(y) * u64::from(row_bytes);
            let layout = wgpu::TexelCopyBufferLayout { offset, bytes_per_row: Some(row_bytes), rows_per_image: None };
            let origin = wgpu::Origin3d { x: 0, y, z: 0 };
            if width * height > 0 {
                uploads.encoder.copy_buffer_to_texture(
                    wgpu::TexelCopyBufferInfo { buffer: staged.buffer(), layout },
                    wgpu::TexelCopyTextureInfo { origin, ..self.view.texture().as_image_copy() },
                    wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
                );
            }
        }
        Ok(())
    }
}
