//! Packs styles into texels, in the layout that `tables.wgsl` describes.

use std::rc::Rc;

use footlight_display::GradientSpreadMethod;
use footlight_display::{
    Bounds, DisplayList, Gradient, Paint, Pattern, Read, Source, Style, Texel, Texture, Tiling, View,
};
use footlight_shaders::{Features, STYLE_TEXELS, style_flag as flag};
use rustc_hash::FxHashMap;

use crate::atlas::Slot;
use crate::upload::{Table, Uploads};
use crate::{Gpu, RenderError};

/// Beyond any tile.
const FAR: f32 = 1e9;

#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
struct Record {
    clip: [f32; 4],
    to_page: [f32; 2],
    opacity: f32,
    padding: f32,
    flags: u32,
    /// A gradient's first segment, a sprite's swaps, or a pattern's atlas layer.
    paint: u32,
    segments: u32,
    more_padding: u32,
    /// Each ends with a coordinate of a gradient's focus.
    rows: [[f32; 4]; 2],
    divisor: [f32; 3],
    first_argument: u32,
    tile_to_texel: [f32; 4],
    cut: [f32; 4],
    texels: [f32; 4],
    source_rect: [f32; 4],
    to_source: [f32; 2],
    reach: [f32; 2],
}

const _: () = assert!(size_of::<Record>() == STYLE_TEXELS * size_of::<Texel>());

/// What an item with this style needs from the shader.
pub(crate) fn features(style: &Style) -> Features {
    let paint = match &style.paint {
        Paint::Plain => Features::NONE,
        Paint::Gradient(gradient, _) | Paint::ItemGradient(gradient, _) if gradient.linear_light => {
            Features::GRADIENT | Features::LINEAR_LIGHT
        }
        Paint::Gradient(..) | Paint::ItemGradient(..) => Features::GRADIENT,
        Paint::Pattern(_) => Features::PATTERN,
        Paint::Swaps(_) => Features::SWAPS,
    };
    let source = match style.source.as_ref().map(|source| &source.read) {
        None => Features::NONE,
        Some(Read::Plain) => Features::SOURCE,
        Some(Read::Blur { .. }) => Features::SOURCE | Features::BLUR,
        Some(Read::Shader(..)) => Features::EFFECT,
    };
    Features::STYLED | paint | source
}

/// Where the things that styles refer to have been put.
#[derive(Clone, Copy)]
pub(crate) struct Places<'a> {
    /// For each bitmap.
    pub slots: &'a [Slot],
    /// For each view, its corner in its page.
    pub corners: &'a [[f32; 2]],
}

impl Places<'_> {
    /// A view's rectangle of its page, and the offset from the device to there.
    fn view(&self, views: &[View], view: u32) -> ([f32; 4], [f32; 2]) {
        let [x, y] = self.corners[view as usize];
        let rect = views[view as usize].rect;
        ([x, y, x + rect.width(), y + rect.height()], [x - rect.x0, y - rect.y0])
    }
}

pub(crate) struct Styles {
    pub table: Table,
    texels: Vec<Texel>,
    /// The first segment of each gradient of the frame, by its address.
    gradients: FxHashMap<usize, u32>,
}

impl Styles {
    pub fn new(gpu: &Gpu) -> Self {
        Self { table: Table::new(gpu, "brushes and clips"), texels: Vec::new(), gradients: FxHashMap::default() }
    }

    pub fn upload(
        &mut self,
        gpu: &Gpu,
        uploads: &mut Uploads<'_>,
        list: &DisplayList,
        places: Places<'_>,
    ) -> Result<(), RenderError> {
        self.gradients.clear();
        self.texels.resize(list.styles.len() * STYLE_TEXELS, [0; 4]);
        for (index, style) in list.styles.iter().enumerate() {
            let mut record = Record { clip: edges(style.clip), opacity: 1.0, ..Record::default() };
            if let Some(view) = style.view {
                record.to_page = places.view(&list.views, view).1;
            }
            match &style.paint {
                Paint::Plain => {}
                Paint::Gradient(gradient, rows) => self.add_gradient(&mut record, gradient, rows),
                Paint::ItemGradient(gradient, rows) => {
                    self.add_gradient(&mut record, gradient, rows);
                    record.flags |= flag::IN_ITEM;
                }
                Paint::Pattern(pattern) => add_pattern(&mut record, pattern, &list.views, places),
                Paint::Swaps(swaps) => {
                    record.flags = flag::SWAPPED;
                    record.paint = self.texels.len() as u32;
                    self.texels.extend([swaps.from, swaps.to]);
                }
            }
            if let Some(source) = &style.source {
                (record.source_rect, record.to_source) = places.view(&list.views, source.view);
                self.add_read(&mut record, source);
            }
            self.texels[index * STYLE_TEXELS..][..STYLE_TEXELS].copy_from_slice(bytemuck::cast_slice(&[record]));
        }
        self.table.write(gpu, uploads, &self.texels)
    }

    fn add_gradient(&mut self, record: &mut Record, gradient: &Rc<Gradient>, rows: &[[f32; 3]; 3]) {
        record.paint = *self.gradients.entry(Rc::as_ptr(gradient).addr()).or_insert_with(|| {
            let first = self.texels.len() as u32;
            self.texels.extend(gradient.stops.windows(2).map(|pair| {
                let stop = |at: usize| {
                    let (offset, color) = pair[at];
                    [offset.to_bits(), u32::from_le_bytes([color.r, color.g, color.b, color.a])]
                };
                bytemuck::cast::<_, Texel>([stop(0), stop(1)])
            }));
            first
        });
        record.segments = gradient.stops.len().saturating_sub(1) as u32;
        record.opacity = gradient.opacity;
        record.rows = with_focus(rows, gradient.focus.unwrap_or_default());
        record.flags = flag::GRADIENT
            | flag_if(gradient.focus.is_some(), flag::RADIAL)
            | flag_if(gradient.linear_light, flag::LINEAR_LIGHT)
            | match gradient.spread {
                GradientSpreadMethod::Repeat => flag::REPEATED,
                GradientSpreadMethod::Reflect => flag::REPEATED | flag::FLIPPED_X,
                _ => 0,
            };
    }

    fn add_read(&mut self, record: &mut Record, source: &Source) {
        record.flags |= flag::SOURCE;
        match &source.read {
            Read::Plain => {}
            Read::Blur { reach, offset, shadow } => {
                record.reach = *reach;
                record.to_source = [record.to_source[0] - offset[0], record.to_source[1] - offset[1]];
                record.flags |= flag_if(*shadow, flag::SHADOW);
            }
            Read::Shader(_, arguments) => {
                record.first_argument = self.texels.len() as u32;
                self.texels.extend_from_slice(bytemuck::cast_slice(arguments));
            }
        }
    }
}

fn add_pattern(record: &mut Record, pattern: &Pattern, views: &[View], places: Places<'_>) {
    record.flags = flag::PATTERN | flag_if(pattern.hard, flag::HARD) | flag_if(!pattern.smooth, flag::NEAREST);
    match pattern.texture {
        Texture::Bitmap(bitmap) => {
            let Slot { corner: [x, y], size: [width, height], layer } = places.slots[bitmap as usize];
            record.texels = [x, y, x + width, y + height].map(|edge| edge as f32);
            record.paint = layer;
        }
        Texture::View(view) => {
            record.texels = places.view(views, view).0;
            record.flags |= flag::IN_PAGE;
        }
    }
    let [x0, y0, x1, y1] = record.texels;
    let placed = pattern.placed;
    let across = (x1 - x0) / placed.width();
    let down = (y1 - y0) / placed.height();
    record.tile_to_texel = [across, down, x0 - placed.x0 * across, y0 - placed.y0 * down];
    record.rows = with_focus(&pattern.rows, [0.0; 2]);
    record.divisor = pattern.rows[2];
    record.cut = edges(pattern.cut);
    if let Tiling::Repeat { flip } = pattern.tiling {
        record.flags |= flag::REPEATED | flag_if(flip[0], flag::FLIPPED_X) | flag_if(flip[1], flag::FLIPPED_Y);
        // Where a picture runs on into the next tile, smoothing its edge would leave a seam.
        for axis in 0..2 {
            if record.cut[axis] < 1e-4 && record.cut[axis + 2] > 1.0 - 1e-4 {
                record.cut[axis] = -FAR;
                record.cut[axis + 2] = FAR;
            }
        }
    }
}

fn with_focus(rows: &[[f32; 3]; 3], focus: [f32; 2]) -> [[f32; 4]; 2] {
    [0, 1].map(|axis| [rows[axis][0], rows[axis][1], rows[axis][2], focus[axis]])
}

fn edges(bounds: Bounds) -> [f32; 4] {
    [bounds.x0, bounds.y0, bounds.x1, bounds.y1]
}

fn flag_if(condition: bool, flag: u32) -> u32 {
    if condition { flag } else { 0 }
}
