//! What a frame draws, in device pixels.
//!
//! Level 0 is drawn to the target. Content that must be finished before it is faded, clipped or
//! blurred is one level deeper, in a [`Layer`], and an item of the level above then samples it.

use std::ops::Range;
use std::rc::Rc;

use footlight_markup::Color;

use footlight_shaders::EffectShader;

use crate::{BatchDraw, Bitmap, Bounds, Outline};

/// The longest side of a bitmap in a display list. Larger ones arrive in tiles.
pub const MAX_BITMAP_SIDE: u32 = 2046;

/// The low byte of [`Item::code`]. An item with neither `SPRITE` nor `MESH` is a box.
pub mod kind {
    /// A bitmap in the unit square. `data[0]` is its place in `bitmaps`.
    pub const SPRITE: u32 = 1;
    /// An outline. `data[0]` is its place in `outlines`.
    pub const MESH: u32 = 1 << 1;
    /// The box has corners whose radii, as fractions of its sides, are the floats `data[0..2]`.
    pub const ROUND: u32 = 1 << 2;
    /// Only a band inside the box's edge is drawn, whose widths are the floats `data[2..4]`.
    pub const RING: u32 = 1 << 3;
    /// A sprite's texels, or a box's or an outline's edges, are not smoothed.
    pub const NEAREST: u32 = 1 << 4;
    /// Adds to what is behind.
    pub const ADD: u32 = 1 << 5;
    /// Darkens what is behind.
    pub const MULTIPLY: u32 = 1 << 6;
    /// Lightens what is behind.
    pub const SCREEN: u32 = 1 << 7;
}

/// One shape in one paint, in the form that the GPU reads.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Item {
    /// From the unit square, or from an outline's space, to the device.
    pub matrix: [f32; 6],
    /// Premultiplied RGBA bytes that multiply the paint.
    pub color: u32,
    /// [`kind`] bits, and above them its place in `styles`. Style 0 is plain.
    pub code: u32,
    /// What its kind says.
    pub data: [u32; 4],
}

impl Item {
    /// Its place in `styles`.
    pub fn style(&self) -> usize {
        self.code as usize >> 8
    }
}

/// What only some items have.
#[derive(Clone, Debug)]
pub struct Style {
    /// The view that it is drawn in, or `None` for the target.
    pub view: Option<u32>,
    /// Nothing is drawn outside this.
    pub clip: Bounds,
    /// Multiplies the item's colour.
    pub paint: Paint,
    /// If there is one, it is drawn in place of the paint, which then only masks it.
    pub source: Option<Source>,
}

/// A brush.
#[derive(Clone, Debug)]
pub enum Paint {
    /// White.
    Plain,
    /// A gradient, with the rows that take a device position to its unit space.
    Gradient(Rc<Gradient>, [[f32; 3]; 3]),
    /// A gradient, with the rows that take each box's own unit square to its unit space. Many boxes can share one.
    ItemGradient(Rc<Gradient>, [[f32; 3]; 3]),
    /// A picture in a tile.
    Pattern(Pattern),
    /// A sprite's own bitmap, with colours replaced.
    Swaps(Swaps),
}

/// How many colours of a sprite can be replaced.
pub const MAX_SWAPS: usize = 4;

/// Replacements of colours. The first that matches wins, so a spare one repeats the first.
#[derive(Clone, Copy, Debug)]
pub struct Swaps {
    /// RGB bytes, and a fourth that says how far each may be off.
    pub from: [u32; MAX_SWAPS],
    /// RGBA bytes with straight alpha.
    pub to: [u32; MAX_SWAPS],
}

/// What a gradient paints beyond its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GradientSpreadMethod {
    /// The colours of its ends.
    Pad,
    /// Itself, with every second copy mirrored.
    Reflect,
    /// Itself.
    Repeat,
}

/// A linear gradient runs from x = 0 to 1. A radial one ends on the unit circle.
#[derive(Clone, Debug, PartialEq)]
pub struct Gradient {
    /// At least two, in rising order.
    pub stops: Vec<(f32, Color)>,
    /// Where a radial gradient starts.
    pub focus: Option<[f32; 2]>,
    /// What lies beyond its ends.
    pub spread: GradientSpreadMethod,
    /// Whether it mixes linear light.
    pub linear_light: bool,
    /// Multiplies its alpha.
    pub opacity: f32,
}

/// A texture placed in a tile, which is the unit square.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// The rows that take a device position to the tile's space, in perspective.
    pub rows: [[f32; 3]; 3],
    /// What is sampled.
    pub texture: Texture,
    /// Where the whole texture lies in the tile's space.
    pub placed: Bounds,
    /// The part of the tile's space that is painted.
    pub cut: Bounds,
    /// Whether the cut has a hard edge, as where two tiles of a large bitmap meet.
    pub hard: bool,
    /// How the tile repeats.
    pub tiling: Tiling,
    /// Whether it is sampled smoothly.
    pub smooth: bool,
}

/// Pixels to sample.
#[derive(Clone, Copy, Debug)]
pub enum Texture {
    /// A place in `bitmaps`.
    Bitmap(u32),
    /// A place in `views`.
    View(u32),
}

/// How a tile repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tiling {
    /// It does not.
    Once {
        /// Whether what overflows the tile is cut off.
        cropped: bool,
    },
    /// Endlessly.
    Repeat {
        /// For x and y, whether every second tile is mirrored.
        flip: [bool; 2],
    },
}

/// A way of reading a view of the next level, pixel for pixel.
#[derive(Clone, Debug)]
pub struct Source {
    /// A place in `views`.
    pub view: u32,
    /// How it is read.
    pub read: Read,
}

/// How a [`Source`] is read.
#[derive(Clone, Debug)]
pub enum Read {
    /// As it is.
    Plain,
    /// Through one pass of a Gaussian blur.
    Blur {
        /// How far it reaches in x and in y; one of them is 0.
        reach: [f32; 2],
        /// How far the result is moved.
        offset: [f32; 2],
        /// Whether only its alpha is kept, and takes the item's colour.
        shadow: bool,
    },
    /// Through an author's shader, whose coordinates run from 0 to 1 over the item.
    Shader(Rc<EffectShader>, Rc<[[f32; 4]]>),
}

/// A rectangle of device space that is drawn off screen.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// In whole pixels.
    pub rect: Bounds,
    /// How far down its layer it is placed.
    pub top: f32,
    /// The place in `bitmaps` of an [off-screen bitmap](Bitmap::off_screen) of its size, in which it is kept.
    pub capture: Option<u32>,
}

/// Views that are needed at the same time, stacked.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its places in `views`.
    pub views: smallvec::SmallVec<[u32; 2]>,
    /// Its width and height.
    pub size: [u32; 2],
    /// Its first item. It runs to the next layer's.
    pub first_item: usize,
    /// The first item of the level above that may sample it. None do from the next layer's on.
    pub first_user: usize,
}

/// The items at one depth of nesting.
#[derive(Clone, Debug, Default)]
pub struct Level {
    /// In drawing order.
    pub items: Vec<Item>,
    /// Empty for level 0.
    pub layers: Vec<Layer>,
    /// In the order of their items.
    pub batches: Vec<BatchDraw>,
}

/// A part of the target that is drawn anew.
#[derive(Clone, Debug)]
pub struct Region {
    /// In whole pixels.
    pub rect: Bounds,
    /// The premultiplied RGBA bytes that it starts as.
    pub clear: u32,
    /// Its items in level 0.
    pub items: Range<usize>,
}

/// One frame. It keeps its buffers, so that a steady frame allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct DisplayList {
    /// The target's width and height.
    pub size: [u32; 2],
    /// None if nothing has changed.
    pub regions: Vec<Region>,
    /// At least one.
    pub levels: Vec<Level>,
    /// What items refer to.
    pub styles: Vec<Style>,
    /// What styles and layers refer to.
    pub views: Vec<View>,
    /// What sprites and patterns refer to.
    pub bitmaps: Vec<Bitmap>,
    /// What meshes refer to.
    pub outlines: Vec<Rc<Outline>>,
    /// Where in `bitmaps` each bitmap was last put, by the low bits of its id.
    bitmap_places: Vec<u32>,
}

impl DisplayList {
    /// A bitmap's place in `bitmaps`, to which it is added if need be.
    #[inline]
    pub fn add_bitmap(&mut self, bitmap: &Bitmap) -> u32 {
        // Ids are given out in turn, so the frames of a sheet and the glyphs of a text rarely collide.
        const CACHED_PLACES: usize = 1024;
        if self.bitmap_places.is_empty() {
            self.bitmap_places.resize(CACHED_PLACES, 0);
        }
        let place = &mut self.bitmap_places[bitmap.id() as usize % CACHED_PLACES];
        if self.bitmaps.get(*place as usize) != Some(bitmap) {
            *place = self.bitmaps.len() as u32;
            self.bitmaps.push(bitmap.clone());
        }
        *place
    }

    /// Empties it, for a target of this size.
    pub fn reset(&mut self, size: [u32; 2]) {
        self.size = size;
        self.levels.resize_with(self.levels.len().max(1), Level::default);
        for level in &mut self.levels {
            level.items.clear();
            level.layers.clear();
            level.batches.clear();
        }
        self.regions.clear();
        self.styles.clear();
        self.views.clear();
        self.bitmaps.clear();
        self.outlines.clear();
        self.styles.push(Style {
            view: None,
            clip: Bounds::new(0.0, 0.0, size[0] as f32, size[1] as f32),
            paint: Paint::Plain,
            source: None,
        });
    }
}
