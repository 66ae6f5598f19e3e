//! All bitmaps, in one texture array, so that a change of bitmap never ends a draw.

use etagere::{AllocId, AtlasAllocator, size2};
use footlight_display::{Bitmap, MAX_BITMAP_SIDE, WeakBitmap};
use rustc_hash::FxHashMap;
use wgpu::TextureUsages as Usage;

use crate::page::COLOR_FORMAT;
use crate::{Gpu, RenderError};

/// Shaders never sample beyond a bitmap's edge texels. The gutter absorbs their rounding.
const GUTTER: u32 = 1;
const SIDE: u32 = MAX_BITMAP_SIDE + 2 * GUTTER;
/// OpenGL takes a texture of one layer for a plain one.
const MIN_LAYERS: usize = 2;

/// Where a bitmap is, in texels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub corner: [u32; 2],
    pub size: [u32; 2],
    pub layer: u32,
}

impl Slot {
    /// The last three words of a sprite's data.
    pub fn words(&self) -> [u32; 3] {
        [self.corner[0] | self.corner[1] << 16, self.size[0] | self.size[1] << 16, self.layer]
    }
}

struct Entry {
    slot: Slot,
    allocation: AllocId,
    last_used: u64,
    /// An off-screen bitmap cannot be uploaded again, so it keeps its slot for as long as it lives.
    off_screen: Option<WeakBitmap>,
}

impl Entry {
    fn living_off_screen(&self) -> Option<Bitmap> {
        self.off_screen.as_ref()?.upgrade()
    }
}

pub(crate) struct Atlas {
    pub view: wgpu::TextureView,
    /// One for each bitmap of the frame.
    pub slots: Vec<Slot>,
    layers: Vec<AtlasAllocator>,
    entries: FxHashMap<u64, Entry>,
    frame: u64,
    last_eviction: u64,
}

impl Atlas {
    /// It takes no memory until it has a bitmap.
    pub fn new(gpu: &Gpu) -> Self {
        let view = texture(gpu, 1, MIN_LAYERS);
        Self { view, slots: Vec::new(), layers: Vec::new(), entries: FxHashMap::default(), frame: 0, last_eviction: 0 }
    }

    /// Finds a slot for each bitmap of a frame, and uploads those that are new.
    pub fn prepare(&mut self, gpu: &Gpu, bitmaps: &[Bitmap]) -> Result<(), RenderError> {
        self.frame += 1;
        self.slots.clear();
        for bitmap in bitmaps {
            if let Some(entry) = self.entries.get_mut(&bitmap.id()) {
                entry.last_used = self.frame;
                self.slots.push(entry.slot);
            }
        }
        if self.slots.len() == bitmaps.len() {
            return Ok(());
        }
        self.slots.clear();
        for bitmap in bitmaps {
            let slot = self.entries.get(&bitmap.id()).map(|entry| entry.slot);
            let slot = slot.map_or_else(|| self.add(gpu, bitmap), Ok)?;
            self.slots.push(slot);
        }
        Ok(())
    }

    /// Fills a slot with the part of a texture that starts at a corner.
    pub fn copy_to(&self, encoder: &mut wgpu::CommandEncoder, slot: Slot, from: &wgpu::TextureView, [x, y]: [u32; 2]) {
        let to = wgpu::Origin3d { x: slot.corner[0], y: slot.corner[1], z: slot.layer };
        encoder.copy_texture_to_texture(
            wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..from.texture().as_image_copy() },
            wgpu::TexelCopyTextureInfo { origin: to, ..self.view.texture().as_image_copy() },
            wgpu::Extent3d { width: slot.size[0], height: slot.size[1], depth_or_array_layers: 1 },
        );
    }

    fn add(&mut self, gpu: &Gpu, bitmap: &Bitmap) -> Result<Slot, RenderError> {
        let (slot, allocation) = self.allocate(gpu, [bitmap.width(), bitmap.height()])?;
        let off_screen = bitmap.is_off_screen().then(|| bitmap.downgrade());
        if off_screen.is_none() {
            gpu.write_texels(&self.view, [slot.corner[0], slot.corner[1], slot.layer], slot.size, bitmap.bytes());
        }
        self.entries.insert(bitmap.id(), Entry { slot, allocation, last_used: self.frame, off_screen });
        Ok(slot)
    }

    fn allocate(&mut self, gpu: &Gpu, size: [u32; 2]) -> Result<(Slot, AllocId), RenderError> {
        if size[0].max(size[1]) > MAX_BITMAP_SIDE {
            return Err(RenderError::TooLarge { width: size[0], height: size[1], limit: MAX_BITMAP_SIDE });
        }
        let [width, height] = size.map(|side| (side + 2 * GUTTER) as i32);
        loop {
            for (layer, allocator) in (0..).zip(&mut self.layers) {
                if let Some(found) = allocator.allocate(size2(width, height)) {
                    let corner = found.rectangle.min.to_array().map(|at| at as u32 + GUTTER);
                    return Ok((Slot { corner, size, layer }, found.id));
                }
            }
            if self.last_eviction == self.frame {
                self.grow(gpu)?;
            } else {
                self.evict();
            }
        }
    }

    fn evict(&mut self) {
        self.last_eviction = self.frame;
        let is_needed = |entry: &Entry| entry.last_used == self.frame || entry.living_off_screen().is_some();
        for (_, entry) in self.entries.extract_if(|_, entry| !is_needed(entry)) {
            self.layers[entry.slot.layer as usize].deallocate(entry.allocation);
        }
    }

    /// Doubles the layers, and keeps what they hold.
    fn grow(&mut self, gpu: &Gpu) -> Result<(), RenderError> {
        let count = (self.layers.len() * 2).max(MIN_LAYERS);
        if count > gpu.limits.max_texture_array_layers as usize {
            return Err(RenderError::TooMuch("images"));
        }
        let old = std::mem::replace(&mut self.view, texture(gpu, SIDE, count));
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        // OpenGL copies one layer at a time.
        for z in 0..self.layers.len() as u32 {
            let origin = wgpu::Origin3d { x: 0, y: 0, z };
            encoder.copy_texture_to_texture(
                wgpu::TexelCopyTextureInfo { origin, ..old.texture().as_image_copy() },
                wgpu::TexelCopyTextureInfo { origin, ..self.view.texture().as_image_copy() },
                wgpu::Extent3d { width: SIDE, height: SIDE, depth_or_array_layers: 1 },
            );
        }
        gpu.queue.submit([encoder.finish()]);
        self.layers.resize_with(count, || AtlasAllocator::new(size2(SIDE as i32, SIDE as i32)));
        Ok(())
    }
}

impl Drop for Atlas {
    fn drop(&mut self) {
        for bitmap in self.entries.values().filter_map(Entry::living_off_screen) {
            bitmap.set_captured(false);
        }
    }
}

fn texture(gpu: &Gpu, side: u32, layers: usize) -> wgpu::TextureView {
    let usage = Usage::TEXTURE_BINDING | Usage::COPY_DST | Usage::COPY_SRC;
    gpu.texture("atlas", [side, side, layers as u32], COLOR_FORMAT, usage)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_bitmap_in_every_frame_reuses_the_room_of_the_old_ones() {
        let gpu = Gpu::headless().unwrap();
        let mut atlas = Atlas::new(&gpu);
        // Eight of these fill the first layers.
        for _ in 0..20 {
            atlas.prepare(&gpu, &[Bitmap::premultiplied(1000, 1000, vec![0; 4_000_000])]).unwrap();
        }
        assert_eq!(atlas.layers.len(), MIN_LAYERS);
    }
}
