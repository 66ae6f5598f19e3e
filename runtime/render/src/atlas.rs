//! All bitmaps, in one texture array, so that a change of bitmap never ends a draw.

use etagere::{AllocId, AtlasAllocator, size2};
use footlight_display::Bitmap;
use footlight_display::MAX_BITMAP_SIDE;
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
    is_uploaded: bool,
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
        let mut is_ready = true;
        for bitmap in bitmaps {
            match self.entries.get_mut(&bitmap.id()) {
                Some(entry) => {
                    entry.last_used = self.frame;
                    is_ready &= entry.is_uploaded;
                    self.slots.push(entry.slot);
                }
                None => is_ready = false,
            }
        }
        if is_ready {
            return Ok(());
        }
        for bitmap in bitmaps {
            if !self.entries.contains_key(&bitmap.id()) {
                let entry = self.allocate(gpu, [bitmap.width(), bitmap.height()])?;
                self.entries.insert(bitmap.id(), entry);
            }
        }
        self.slots.clear();
        for bitmap in bitmaps {
            let Some(entry) = self.entries.get_mut(&bitmap.id()) else { continue };
            let Slot { corner: [x, y], size, layer } = entry.slot;
            if !std::mem::replace(&mut entry.is_uploaded, true) {
                gpu.write_texels(&self.view, [x, y, layer], size, bitmap.bytes());
            }
            self.slots.push(entry.slot);
        }
        Ok(())
    }

    fn allocate(&mut self, gpu: &Gpu, size: [u32; 2]) -> Result<Entry, RenderError> {
        if size[0].max(size[1]) > MAX_BITMAP_SIDE {
            return Err(RenderError::TooLarge { width: size[0], height: size[1], limit: MAX_BITMAP_SIDE });
        }
        let [width, height] = size.map(|side| (side + 2 * GUTTER) as i32);
        loop {
            for (layer, allocator) in (0..).zip(&mut self.layers) {
                if let Some(found) = allocator.allocate(size2(width, height)) {
                    let corner = found.rectangle.min.to_array().map(|at| at as u32 + GUTTER);
                    let slot = Slot { corner, size, layer };
                    return Ok(Entry { slot, allocation: found.id, last_used: self.frame, is_uploaded: false });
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
        for (_, entry) in self.entries.extract_if(|_, entry| entry.last_used != self.frame) {
            self.layers[entry.slot.layer as usize].deallocate(entry.allocation);
        }
    }

    /// Eviction has left only this frame's bitmaps, so they are all at hand to be uploaded again.
    fn grow(&mut self, gpu: &Gpu) -> Result<(), RenderError> {
        let count = (self.layers.len() * 2).max(MIN_LAYERS);
        if count > gpu.limits.max_texture_array_layers as usize {
            return Err(RenderError::TooMuch("images"));
        }
        self.layers.resize_with(count, || AtlasAllocator::new(size2(SIDE as i32, SIDE as i32)));
        self.view = texture(gpu, SIDE, count);
        for entry in self.entries.values_mut() {
            entry.is_uploaded = false;
        }
        Ok(())
    }
}

fn texture(gpu: &Gpu, side: u32, layers: usize) -> wgpu::TextureView {
    gpu.texture("atlas", [side, side, layers as u32], COLOR_FORMAT, Usage::TEXTURE_BINDING | Usage::COPY_DST)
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
