//! The texture that one level is drawn to. Level 0's is the target.

use std::sync::mpsc;

use wgpu::TextureUsages as Usage;

use crate::{Gpu, RenderError};

/// Not sRGB, because colours blend as they are encoded.
pub(crate) const COLOR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub(crate) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// A page of layers grows by this many pixels at a time.
const GROWTH: u32 = 128;
/// After this many frames of being far too large, a page of layers shrinks. Each use clears all of it.
const PATIENCE: u32 = 60;
/// Pixels are read back in bands of at most this many bytes, well within any device's largest buffer.
const BAND_BYTES: u32 = 1 << 24;

/// What a level's items read: the item table, the style table, the atlas and the next level's page.
pub(crate) type Inputs<'a> = [&'a wgpu::TextureView; 4];

pub(crate) struct Page {
    pub size: [u32; 2],
    pub color: wgpu::TextureView,
    /// Made when a mesh is first drawn here.
    depth: Option<wgpu::TextureView>,
    bindings: Option<([wgpu::TextureView; 4], wgpu::BindGroup)>,
    oversized_frames: u32,
}

impl Page {
    pub fn new(gpu: &Gpu, size: [u32; 2]) -> Self {
        let usage = Usage::RENDER_ATTACHMENT | Usage::TEXTURE_BINDING | Usage::COPY_SRC;
        let color = gpu.texture("page", [size[0], size[1], 1], COLOR_FORMAT, usage);
        Self { size, color, depth: None, bindings: None, oversized_frames: 0 }
    }

    /// Makes it at least as large as `needed`, which may lose its content.
    pub fn fit(&mut self, gpu: &Gpu, needed: [u32; 2]) {
        let snug = needed.map(|side| side.max(1).next_multiple_of(GROWTH).min(gpu.max_side()));
        let is_oversized = self.size[0] * self.size[1] > 4 * snug[0] * snug[1];
        self.oversized_frames = if is_oversized { self.oversized_frames + 1 } else { 0 };
        if self.oversized_frames > PATIENCE {
            *self = Self::new(gpu, snug);
        } else if needed[0] > self.size[0] || needed[1] > self.size[1] {
            *self = Self::new(gpu, [snug[0].max(self.size[0]), snug[1].max(self.size[1])]);
        }
    }

    pub fn depth(&mut self, gpu: &Gpu) -> wgpu::TextureView {
        let size = [self.size[0], self.size[1], 1];
        self.depth.get_or_insert_with(|| gpu.texture("depth", size, DEPTH_FORMAT, Usage::RENDER_ATTACHMENT)).clone()
    }

    /// The bind group for drawing here, which is kept until an input is replaced.
    pub fn bindings(&mut self, gpu: &Gpu, layout: &wgpu::BindGroupLayout, inputs: Inputs<'_>) -> &wgpu::BindGroup {
        self.bindings.take_if(|(bound, _)| bound.each_ref() != inputs);
        let (_, group) =
            self.bindings.get_or_insert_with(|| (inputs.map(Clone::clone), bind(gpu, layout, self.size, inputs)));
        group
    }

    /// Its RGBA bytes, in tight rows.
    pub fn read(&self, gpu: &Gpu) -> Result<Vec<u8>, RenderError> {
        let [width, height] = self.size;
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let band = (BAND_BYTES / stride).min(height);
        let buffer = gpu.buffer("pixels", u64::from(stride * band), wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let failed = |error: &dyn std::error::Error| RenderError::Device(error.to_string());
        let mut pixels = Vec::with_capacity(width as usize * height as usize * 4);
        for y in (0..height).step_by(band as usize) {
            let rows = band.min(height - y);
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            encoder.copy_texture_to_buffer(
                wgpu::TexelCopyTextureInfo {
                    origin: wgpu::Origin3d { x: 0, y, z: 0 },
                    ..self.color.texture().as_image_copy()
                },
                wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
                wgpu::Extent3d { width, height: rows, depth_or_array_layers: 1 },
            );
            gpu.queue.submit([encoder.finish()]);
            let (sender, receiver) = mpsc::channel();
            buffer.map_async(wgpu::MapMode::Read, .., move |outcome| sender.send(outcome).unwrap_or_default());
            gpu.wait();
            gpu.check()?;
            receiver.recv().map_err(|error| failed(&error))?.map_err(|error| failed(&error))?;
            let bytes = buffer.get_mapped_range(..).map_err(|error| failed(&error))?;
            for row in bytes.chunks(stride as usize).take(rows as usize) {
                pixels.extend_from_slice(&row[..width as usize * 4]);
            }
            drop(bytes);
            buffer.unmap();
        }
        Ok(pixels)
    }
}

fn bind(gpu: &Gpu, layout: &wgpu::BindGroupLayout, size: [u32; 2], inputs: Inputs<'_>) -> wgpu::BindGroup {
    let next = inputs[3].texture();
    let sizes = [size[0] as f32, size[1] as f32, 1.0 / next.width() as f32, 1.0 / next.height() as f32];
    let uniform = gpu.buffer("page size", size_of_val(&sizes) as u64, wgpu::BufferUsages::UNIFORM);
    gpu.queue.write_buffer(&uniform, 0, bytemuck::bytes_of(&sizes));
    let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let resources = std::iter::once(uniform.as_entire_binding())
        .chain(inputs.map(wgpu::BindingResource::TextureView))
        .chain([wgpu::BindingResource::Sampler(&sampler)]);
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}
