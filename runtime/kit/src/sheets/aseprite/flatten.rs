//! Blends the visible layers of a frame into one picture.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use footlight::{Bitmap, Error, Result};

use super::blend::{BlendMode, Rgba, scale};
use super::bytes::{Bytes, inflate};
use super::file::{Cel, CelContent, ColorMode, Frame, Layer, Sprite, TileMasks};
use crate::sheets::MAX_PIXELS;

/// The most pixels that are blended for one file, over all its layers and frames.
const MAX_WORK: u64 = 4 * MAX_PIXELS;

/// One frame's pixels, row by row.
struct Canvas {
    width: i64,
    height: i64,
    pixels: Vec<Rgba>,
}

/// How a cel or a group goes onto what is behind it.
#[derive(Clone, Copy)]
struct Paint {
    mode: BlendMode,
    opacity: u8,
}

impl Canvas {
    /// Blends a picture of some size, whose corner is at `left`, `top`. `pixel` takes the picture's own x and y.
    fn draw(&mut self, (left, top): (i64, i64), size: (u16, u16), paint: Paint, pixel: impl Fn(usize, usize) -> Rgba) {
        for y in top.max(0)..(top + i64::from(size.1)).min(self.height) {
            for x in left.max(0)..(left + i64::from(size.0)).min(self.width) {
                let source = pixel((x - left) as usize, (y - top) as usize);
                if source[3] > 0 {
                    let target = &mut self.pixels[(y * self.width + x) as usize];
                    *target = paint.mode.blend(*target, source, paint.opacity);
                }
            }
        }
    }
}

pub(super) struct Flattener<'a> {
    sprite: &'a Sprite<'a>,
    /// The pixels of each tileset.
    tiles: BTreeMap<u32, Vec<u8>>,
}

fn area(width: u16, height: u16) -> u64 {
    u64::from(width) * u64::from(height)
}

impl<'a> Flattener<'a> {
    /// Refuses a file that would take too long, before any of it is unpacked.
    pub fn new(sprite: &'a Sprite<'a>) -> Result<Self> {
        let whole = area(sprite.width, sprite.height);
        let cels = || sprite.frames.iter().flat_map(|frame| frame.cels.values());
        let tileset_pixels = sprite.tilesets.values().map(|it| area(it.width, it.height) * u64::from(it.count));
        let tileset_pixels = tileset_pixels.fold(0, u64::saturating_add);
        let cel_work = |cel: &Cel<'_>| {
            area(cel.width, cel.height) + if matches!(cel.content, CelContent::Tiles(_)) { whole } else { 0 }
        };
        let groups = sprite.layers.iter().filter(|layer| layer.is_group && sprite.composes_groups).count() as u64;
        let work_per_frame = groups.saturating_mul(whole).saturating_add(sprite.layers.len() as u64);
        let work =
            cels().map(cel_work).fold(work_per_frame.saturating_mul(sprite.frames.len() as u64), u64::saturating_add);
        if work > MAX_WORK || tileset_pixels > MAX_PIXELS || cels().any(|cel| area(cel.width, cel.height) > MAX_PIXELS)
        {
            return Err(Error::new(format!("its layers are over the limit of {} million pixels", MAX_WORK >> 20)));
        }
        let mut tiles = BTreeMap::new();
        for (&id, tileset) in &sprite.tilesets {
            let data = tileset.data.ok_or_else(|| Error::new("a tileset that is in another file is not read"))?;
            let pixels = area(tileset.width, tileset.height) * u64::from(tileset.count);
            tiles.insert(id, inflate(data, pixels as usize * sprite.color_mode.bytes_per_pixel())?);
        }
        Ok(Self { sprite, tiles })
    }

    pub fn flatten(&self, frame: &Frame<'_>) -> Result<Bitmap> {
        let canvas = self.compose(frame, 0..self.sprite.layers.len())?;
        Bitmap::from_rgba(self.sprite.width.into(), self.sprite.height.into(), canvas.pixels.into_flattened())
    }

    /// The layers that are within a group.
    fn members(&self, group: usize) -> Range<usize> {
        let layers = &self.sprite.layers;
        let count = layers[group + 1..].iter().take_while(|layer| layer.depth > layers[group].depth).count();
        group + 1..group + 1 + count
    }

    /// Blends some layers onto a clear canvas.
    fn compose(&self, frame: &Frame<'_>, layers: Range<usize>) -> Result<Canvas> {
        let Sprite { width, height, composes_groups, .. } = *self.sprite;
        let mut shown = Vec::new();
        let mut index = layers.start;
        while index < layers.end {
            let layer = &self.sprite.layers[index];
            if layer.is_shown && (composes_groups || !layer.is_group) {
                shown.push(index);
            }
            let skips_members = layer.is_group && (composes_groups || !layer.is_shown);
            index = if skips_members { self.members(index).end } else { index + 1 };
        }
        shown.sort_by_key(|index| {
            let z_index = frame.cels.get(index).map_or(0, |cel| i64::from(cel.z_index));
            (*index as i64 + z_index, z_index)
        });

        let pixels = vec![[0; 4]; area(width, height) as usize];
        let mut canvas = Canvas { width: width.into(), height: height.into(), pixels };
        for index in shown {
            let layer = &self.sprite.layers[index];
            if layer.is_group {
                let group = self.compose(frame, self.members(index))?;
                let paint = Paint { mode: layer.blend_mode, opacity: layer.opacity };
                canvas.draw((0, 0), (width, height), paint, |x, y| group.pixels[y * usize::from(width) + x]);
            } else if let Some(cel) = frame.cels.get(&index) {
                self.draw_cel(&mut canvas, frame, layer, cel)?;
            }
        }
        Ok(canvas)
    }

    /// The colour of the pixel that has an index among some pixels.
    fn color(&self, frame: &Frame<'_>, layer: &Layer, pixels: &[u8], index: usize) -> Rgba {
        let size = self.sprite.color_mode.bytes_per_pixel();
        match (self.sprite.color_mode, pixels.get(index * size..(index + 1) * size)) {
            (ColorMode::Rgba, Some(&[r, g, b, a])) => [r, g, b, a],
            (ColorMode::Grayscale, Some(&[value, a])) => [value, value, value, a],
            (ColorMode::Indexed(clear), Some(&[at])) if at != clear || layer.is_background => {
                frame.palette[usize::from(at)]
            }
            _ => [0; 4],
        }
    }

    fn draw_cel(&self, canvas: &mut Canvas, frame: &Frame<'_>, layer: &Layer, cel: &Cel<'_>) -> Result<()> {
        let length = area(cel.width, cel.height) as usize * self.sprite.color_mode.bytes_per_pixel();
        let paint = Paint { mode: layer.blend_mode, opacity: scale(cel.opacity, layer.opacity) };
        let pixels = match cel.content {
            CelContent::Raw => Cow::Borrowed(Bytes(cel.data).take(length)?),
            CelContent::Compressed => Cow::Owned(inflate(cel.data, length)?),
            CelContent::Tiles(masks) => return self.draw_tiles(canvas, frame, layer, cel, masks, paint),
        };
        let pixel = |x, y| self.color(frame, layer, &pixels, y * usize::from(cel.width) + x);
        canvas.draw((cel.x.into(), cel.y.into()), (cel.width, cel.height), paint, pixel);
        Ok(())
    }

    fn draw_tiles(
        &self,
        canvas: &mut Canvas,
        frame: &Frame<'_>,
        layer: &Layer,
        cel: &Cel<'_>,
        masks: TileMasks,
        paint: Paint,
    ) -> Result<()> {
        let found = layer.tileset.and_then(|id| self.sprite.tilesets.get(&id).zip(self.tiles.get(&id)));
        let (tileset, pixels) = found.ok_or_else(|| Error::new("a layer of tiles has no tileset"))?;
        let (width, height) = (usize::from(tileset.width), usize::from(tileset.height));
        let tiles = inflate(cel.data, area(cel.width, cel.height) as usize * 4)?;
        for (at, tile) in (0..).zip(tiles.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile))) {
            let index = tile & masks.index;
            if index >= tileset.count {
                continue;
            }
            let (column, row) = (at % i64::from(cel.width), at / i64::from(cel.width));
            let corner = (i64::from(cel.x) + column * width as i64, i64::from(cel.y) + row * height as i64);
            canvas.draw(corner, (tileset.width, tileset.height), paint, |x, y| {
                let x = if tile & masks.flip_x != 0 { width - 1 - x } else { x };
                let y = if tile & masks.flip_y != 0 { height - 1 - y } else { y };
                let (x, y) = if tile & masks.flip_diagonal != 0 { (y, x) } else { (x, y) };
                let is_in_tile = x < width && y < height;
                if is_in_tile {
                    self.color(frame, layer, pixels, (index as usize * height + y) * width + x)
                } else {
                    [0; 4]
                }
            });
        }
        Ok(())
    }
}
