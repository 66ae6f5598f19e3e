//! The structure of an `.aseprite` file, as `docs/ase-file-specs.md` in Aseprite's repository gives it.
//!
//! The `aseprite-loader` crate is not used: it flattens neither tile maps nor groups.

use std::collections::BTreeMap;
use std::rc::Rc;

use footlight::custom::{SheetSlice, SliceKey};
use footlight::{Error, Point, Rect, Result};

use super::blend::{BlendMode, Rgba};
use super::bytes::Bytes;
use crate::sheets::tags::{Direction, Tag};

const FILE_MAGIC: u16 = 0xA5E0;
const FRAME_MAGIC: u16 = 0xF1FA;
const MAX_GROUP_DEPTH: u16 = 64;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ColorMode {
    Rgba,
    Grayscale,
    /// With the index that is clear on every layer but the background.
    Indexed(u8),
}

impl ColorMode {
    pub fn bytes_per_pixel(self) -> usize {
        match self {
            Self::Rgba => 4,
            Self::Grayscale => 2,
            Self::Indexed(_) => 1,
        }
    }
}

pub(super) type Palette = [Rgba; 256];

pub(super) struct Layer {
    /// Whether it is visible itself, and is not a reference for tracing.
    pub is_shown: bool,
    pub is_background: bool,
    pub is_group: bool,
    /// How many groups it is in. It follows the innermost of them.
    pub depth: u16,
    pub blend_mode: BlendMode,
    pub opacity: u8,
    pub tileset: Option<u32>,
}

/// What one layer has in one frame.
#[derive(Clone, Copy)]
pub(super) struct Cel<'a> {
    pub x: i16,
    pub y: i16,
    pub opacity: u8,
    /// Moves it forwards by some layers.
    pub z_index: i16,
    /// In pixels, or in tiles.
    pub width: u16,
    pub height: u16,
    pub content: CelContent,
    pub data: &'a [u8],
}

#[derive(Clone, Copy)]
pub(super) enum CelContent {
    Raw,
    Compressed,
    Tiles(TileMasks),
}

/// Which bits of a tile say what.
#[derive(Clone, Copy)]
pub(super) struct TileMasks {
    pub index: u32,
    pub flip_x: u32,
    pub flip_y: u32,
    pub flip_diagonal: u32,
}

pub(super) struct Tileset<'a> {
    pub count: u32,
    pub width: u16,
    pub height: u16,
    /// The compressed pixels of all its tiles, one under another. `None` if they are in another file.
    pub data: Option<&'a [u8]>,
}

pub(super) struct Frame<'a> {
    pub millis: u16,
    /// By the indices of their layers.
    pub cels: BTreeMap<usize, Cel<'a>>,
    pub palette: Rc<Palette>,
}

pub(super) struct Sprite<'a> {
    pub width: u16,
    pub height: u16,
    pub color_mode: ColorMode,
    has_layer_opacity: bool,
    /// Whether a group is flattened first, and then blended as one.
    pub composes_groups: bool,
    /// Whether a palette in the newer form has been read, which outranks one in the older.
    has_new_palette: bool,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame<'a>>,
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    pub tags: Vec<Tag>,
    pub slices: Vec<SheetSlice>,
}

impl<'a> Sprite<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        if file.get(4..6) != Some(&FILE_MAGIC.to_le_bytes()) {
            return Err(Error::new("it is not an Aseprite file"));
        }
        let mut file = Bytes(file);
        let mut header = Bytes(file.take(128)?);
        header.skip(6)?;
        let [frame_count, width, height, depth] = [header.u16()?, header.u16()?, header.u16()?, header.u16()?];
        let flags = header.u32()?;
        let default_millis = header.u16()?;
        header.skip(8)?;
        let color_mode = match depth {
            32 => ColorMode::Rgba,
            16 => ColorMode::Grayscale,
            8 => ColorMode::Indexed(header.u8()?),
            _ => return Err(Error::new(format!("its colour depth of {depth} bits is unknown"))),
        };
        let mut sprite = Self {
            width,
            height,
            color_mode,
            has_layer_opacity: flags & 1 != 0,
            composes_groups: flags & 2 != 0,
            has_new_palette: false,
            layers: Vec::new(),
            frames: Vec::new(),
            tilesets: BTreeMap::new(),
            tags: Vec::new(),
            slices: Vec::new(),
        };
        for _ in 0..frame_count {
            sprite.read_frame(file.block()?, default_millis)?;
        }
        Ok(sprite)
    }

    fn read_frame(&mut self, mut bytes: Bytes<'a>, default_millis: u16) -> Result<()> {
        if bytes.u16()? != FRAME_MAGIC {
            return Err(Error::new(format!("its frame {} is damaged", self.frames.len())));
        }
        let old_count = bytes.u16()?;
        let millis = Some(bytes.u16()?).filter(|&millis| millis > 0).unwrap_or(default_millis);
        bytes.skip(2)?;
        let count = Some(bytes.u32()?).filter(|&count| count > 0).unwrap_or(old_count.into());
        let palette = self.frames.last().map_or_else(|| Rc::new([[0; 4]; 256]), |last| Rc::clone(&last.palette));
        let mut frame = Frame { millis, cels: BTreeMap::new(), palette };
        for _ in 0..count {
            let mut chunk = bytes.block()?;
            match chunk.u16()? {
                0x0004 if !self.has_new_palette => read_old_palette(chunk, Rc::make_mut(&mut frame.palette), 255)?,
                0x0011 if !self.has_new_palette => read_old_palette(chunk, Rc::make_mut(&mut frame.palette), 63)?,
                0x2004 => self.read_layer(chunk)?,
                0x2005 => frame.cels.extend(self.read_cel(chunk)?),
                0x2018 => self.read_tags(chunk)?,
                0x2019 => {
                    self.has_new_palette = true;
                    read_palette(chunk, Rc::make_mut(&mut frame.palette))?;
                }
                0x2022 => self.read_slice(chunk)?,
                0x2023 => self.read_tileset(chunk)?,
                // Colour profiles, user data and the like do not change the pixels.
                _ => {}
            }
        }
        self.frames.push(frame);
        Ok(())
    }

    fn read_layer(&mut self, mut chunk: Bytes<'_>) -> Result<()> {
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        let [flags, kind, depth] = [chunk.u16()?, chunk.u16()?, chunk.u16()?];
        if depth > MAX_GROUP_DEPTH {
            return Err(Error::new(format!("its groups are nested over {MAX_GROUP_DEPTH} deep")));
        }
        chunk.skip(4)?;
        let blend_mode = BlendMode::from_number(chunk.u16()?)?;
        let opacity = chunk.u8()?;
        chunk.skip(3)?;
        chunk.string()?;
        let is_background = flags & BACKGROUND != 0;
        self.layers.push(Layer {
            is_shown: flags & (VISIBLE | REFERENCE) == VISIBLE,
            is_background,
            is_group: kind == 1,
            depth,
            blend_mode: if is_background { BlendMode::Normal } else { blend_mode },
            opacity: if self.has_layer_opacity && !is_background { opacity } else { u8::MAX },
            tileset: if kind == 2 { Some(chunk.u32()?) } else { None },
        });
        Ok(())
    }

    /// The cel and the index of its layer. `None` for a link to a frame where that layer is empty.
    fn read_cel(&self, mut chunk: Bytes<'a>) -> Result<Option<(usize, Cel<'a>)>> {
        let layer = usize::from(chunk.u16()?);
        let [x, y] = [chunk.i16()?, chunk.i16()?];
        let opacity = chunk.u8()?;
        let kind = chunk.u16()?;
        let z_index = chunk.i16()?;
        chunk.skip(5)?;
        if kind == 1 {
            let linked = self.frames.get(usize::from(chunk.u16()?)).and_then(|frame| frame.cels.get(&layer));
            return Ok(linked.map(|&linked| (layer, Cel { x, y, opacity, z_index, ..linked })));
        }
        let [width, height] = [chunk.u16()?, chunk.u16()?];
        let content = match kind {
            0 => CelContent::Raw,
            2 => CelContent::Compressed,
            3 if chunk.u16()? == 32 => {
                let [index, flip_x, flip_y, flip_diagonal] = [chunk.u32()?, chunk.u32()?, chunk.u32()?, chunk.u32()?];
                chunk.skip(10)?;
                CelContent::Tiles(TileMasks { index, flip_x, flip_y, flip_diagonal })
            }
            _ => return Err(Error::new(format!("its frame {} has a cel of an unknown kind", self.frames.len()))),
        };
        Ok(Some((layer, Cel { x, y, opacity, z_index, width, height, content, data: chunk.0 })))
    }

    fn read_tags(&mut self, mut chunk: Bytes<'_>) -> Result<()> {
        let count = chunk.u16()?;
        chunk.skip(8)?;
        for _ in 0..count {
            let [first, last] = [chunk.u16()?, chunk.u16()?].map(usize::from);
            let direction = match chunk.u8()? {
                1 => Direction::Reverse,
                2 => Direction::PingPong,
                3 => Direction::PingPongReverse,
                _ => Direction::Forward,
            };
            let repeats = chunk.u16()?.into();
            chunk.skip(10)?;
            self.tags.push(Tag { name: chunk.string()?, first, last, direction, repeats });
        }
        Ok(())
    }

    fn read_slice(&mut self, mut chunk: Bytes<'_>) -> Result<()> {
        const HAS_CENTER: u32 = 1;
        const HAS_PIVOT: u32 = 2;
        let [count, flags, _] = [chunk.u32()?, chunk.u32()?, chunk.u32()?];
        let mut slice = SheetSlice::new(chunk.string()?, Vec::new());
        for _ in 0..count {
            let mut key = SliceKey::new(chunk.u32()? as usize, read_rect(&mut chunk)?);
            if flags & HAS_CENTER != 0 {
                key.center = Some(read_rect(&mut chunk)?);
            }
            if flags & HAS_PIVOT != 0 {
                key.pivot = Some(Point::new(chunk.i32()?.into(), chunk.i32()?.into()));
            }
            slice.keys.push(key);
        }
        self.slices.push(slice);
        Ok(())
    }

    fn read_tileset(&mut self, mut chunk: Bytes<'a>) -> Result<()> {
        const IS_LINKED: u32 = 1;
        const HAS_TILES: u32 = 2;
        let [id, flags, count] = [chunk.u32()?, chunk.u32()?, chunk.u32()?];
        let [width, height] = [chunk.u16()?, chunk.u16()?];
        chunk.skip(16)?;
        chunk.string()?;
        chunk.skip(if flags & IS_LINKED != 0 { 8 } else { 0 })?;
        let data =
            if flags & HAS_TILES != 0 { Some(chunk.u32().and_then(|it| chunk.take(it as usize))?) } else { None };
        self.tilesets.insert(id, Tileset { count, width, height, data });
        Ok(())
    }
}

fn read_rect(chunk: &mut Bytes<'_>) -> Result<Rect> {
    Ok(Rect::new(chunk.i32()?.into(), chunk.i32()?.into(), chunk.u32()?.into(), chunk.u32()?.into()))
}

fn read_palette(mut chunk: Bytes<'_>, palette: &mut Palette) -> Result<()> {
    const HAS_NAME: u16 = 1;
    let [_, first, last] = [chunk.u32()?, chunk.u32()?, chunk.u32()?];
    chunk.skip(8)?;
    // No pixel can name a colour past the 256th.
    for color in palette.iter_mut().take((last as usize).saturating_add(1)).skip(first as usize) {
        let flags = chunk.u16()?;
        *color = chunk.array()?;
        if flags & HAS_NAME != 0 {
            chunk.string()?;
        }
    }
    Ok(())
}

/// `full` is the value of a channel at its brightest.
fn read_old_palette(mut chunk: Bytes<'_>, palette: &mut Palette, full: u16) -> Result<()> {
    let mut index = 0;
    for _ in 0..chunk.u16()? {
        index += usize::from(chunk.u8()?);
        let count = Some(usize::from(chunk.u8()?)).filter(|&count| count > 0).unwrap_or(256);
        for at in index..index + count {
            let [r, g, b] = chunk.array()?.map(|channel| (u16::from(channel).min(full) * 255 / full) as u8);
            if let Some(color) = palette.get_mut(at) {
                *color = [r, g, b, u8::MAX];
            }
        }
        index += count;
    }
    Ok(())
}
