//! Vector art from a file, such as an SVG, as a decoder hands it to the scene.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use footlight_display::{Bitmap, Gradient, Outline};
use footlight_markup::{Code, Color};
use kurbo::{Affine, Rect, Size};
use rustc_hash::FxHashMap;

use super::Result;

/// The longest side of the bitmap that stands for vector art where only pixels will do.
const MAX_BITMAP_SIDE: f64 = 4096.0;

/// A picture that is sharp at any scale. It fills the box from 0,0 to its size.
pub struct VectorImage {
    pub(crate) size: Size,
    pub(crate) nodes: Vec<VectorNode>,
    pub(crate) warnings: Vec<(Code, String)>,
    whole: RasterPart,
    bitmap: OnceCell<Bitmap>,
}

impl VectorImage {
    /// `whole` draws the same as `nodes`. `warnings` say what the file has that is not drawn.
    pub fn new(size: Size, nodes: Vec<VectorNode>, whole: RasterPart, warnings: Vec<(Code, String)>) -> Self {
        Self { size, nodes, warnings, whole, bitmap: OnceCell::new() }
    }

    /// Its pixels at its own size, or fewer if that is very large.
    pub(crate) fn bitmap(&self) -> &Bitmap {
        self.bitmap.get_or_init(|| {
            let scale = (MAX_BITMAP_SIDE / self.size.max_side()).min(self.whole.max_scale).min(1.0);
            let pixels = (self.size * scale).round();
            let [width, height] = [pixels.width.max(1.0), pixels.height.max(1.0)];
            let matrix = Affine::scale_non_uniform(width / self.size.width, height / self.size.height);
            (self.whole.draw)(matrix, [width as u32, height as u32])
        })
    }
}

/// One step of vector art.
pub enum VectorNode {
    /// An area in a paint.
    Fill(Rc<Outline>, VectorBrush),
    /// A bitmap.
    Bitmap {
        /// Its pixels.
        bitmap: Bitmap,
        /// From the unit square to its place.
        placement: Affine,
        /// Whether it is smoothed when it is scaled.
        is_smooth: bool,
    },
    /// Steps that are transformed, clipped or faded as one.
    Group(Box<VectorGroup>),
    /// What the renderer cannot draw.
    Raster(Rc<RasterPart>),
}

/// What an area is painted with.
pub enum VectorBrush {
    /// One colour.
    Solid(Color),
    /// A gradient, with the matrix from its unit space.
    Gradient(Rc<Gradient>, Affine),
    /// Steps that repeat.
    Pattern {
        /// What one tile holds, from 0,0 to `size`.
        nodes: Vec<VectorNode>,
        /// The size of a tile.
        size: Size,
        /// From the first tile's space.
        transform: Affine,
        /// Multiplies its alpha.
        opacity: f32,
    },
}

/// Steps that are transformed, clipped or faded as one.
pub struct VectorGroup {
    /// From the space of its steps and clips.
    pub transform: Affine,
    /// Fades it.
    pub opacity: f32,
    /// Hides what is outside a rectangle.
    pub clip_rect: Option<Rect>,
    /// Hides what is outside an area.
    pub clip_outline: Option<Rc<Outline>>,
    /// Whether its edges are hard.
    pub is_aliased: bool,
    /// From the back to the front.
    pub nodes: Vec<VectorNode>,
}

impl VectorGroup {
    /// One that changes nothing.
    pub fn of(nodes: Vec<VectorNode>) -> Self {
        Self {
            transform: Affine::IDENTITY,
            opacity: 1.0,
            clip_rect: None,
            clip_outline: None,
            is_aliased: false,
            nodes,
        }
    }
}

impl From<VectorGroup> for VectorNode {
    fn from(group: VectorGroup) -> Self {
        Self::Group(Box::new(group))
    }
}

type Rasterize = dyn Fn(Affine, [u32; 2]) -> Bitmap;

/// A part of vector art that its decoder draws itself, at the scale at which it is shown.
pub struct RasterPart {
    pub(crate) bounds: Rect,
    pub(crate) max_scale: f64,
    pub(crate) draw: Box<Rasterize>,
    /// The most recently shown is last.
    pub(crate) levels: RefCell<Vec<RasterLevel>>,
}

impl RasterPart {
    /// `draw` makes a bitmap of a size, given the matrix to its pixels. It is asked for no scale over `max_scale`.
    pub fn new(bounds: Rect, max_scale: f64, draw: impl Fn(Affine, [u32; 2]) -> Bitmap + 'static) -> Self {
        Self { bounds, max_scale, draw: Box::new(draw), levels: RefCell::default() }
    }
}

/// What has been drawn of a [`RasterPart`] at one scale.
pub(crate) struct RasterLevel {
    pub scale: [f64; 2],
    /// By column and row.
    pub tiles: FxHashMap<[u32; 2], Bitmap>,
}

/// The face that a drawing's text asks for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FaceQuery {
    /// In order of choice.
    pub families: Vec<String>,
    /// From 100 to 900.
    pub weight: u16,
    /// Whether it slants.
    pub is_italic: bool,
    /// Whether it is narrow.
    pub is_condensed: bool,
    /// A character that it must have, whatever its family.
    pub character: Option<char>,
}

/// A face of a font.
#[derive(Clone)]
pub struct Face {
    /// The font's file.
    pub file: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which of the file's faces it is.
    pub index: u32,
    /// Whether it stands in for families that could not be had.
    pub is_stand_in: bool,
}

/// All that a decoder can reach beyond its own file.
pub trait VectorFiles {
    /// The bytes of an asset, by a URI from the file's own folder.
    fn read(&self, uri: &str) -> Result<Vec<u8>>;

    /// The pixels of a plain image file.
    fn decode(&self, bytes: &[u8]) -> Result<Bitmap>;

    /// The nearest face among the game's fonts, the bundled ones and the machine's.
    fn face(&self, query: &FaceQuery) -> Option<Face>;
}
