//! Turns a display list into passes and draws.
//!
//! Each level has one page. As many of a level's layers as fit are packed into it and drawn
//! together, and then the level above goes on until it needs a layer that did not fit.

mod draws;

use std::ops::Range;
use std::rc::Rc;

use footlight_display::{DisplayList, EffectShader, Item, Region};
use footlight_shaders::Features;

use crate::atlas::Slot;
use crate::mesh::{Mesh, Meshes};
use crate::pipelines::Blend;
use crate::shelves::Shelves;
use crate::stream::{Stream, StreamDraw};
use crate::{Gpu, RenderError, styles};

/// Draws to one page, with no other page drawn to in between.
pub(crate) struct Pass {
    pub level: usize,
    pub start: Start,
    pub has_depth: bool,
    pub draws: Range<usize>,
    /// The places in `captures` of the views that are finished after it.
    pub captures: Range<usize>,
}

/// What a pass starts from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Start {
    /// These RGBA bytes.
    Clear(u32),
    /// The last frame, of which it clears each region itself.
    LastFrame,
    /// What an earlier pass of this frame left.
    Resume,
}

pub(crate) struct Draw {
    pub geometry: Geometry,
    pub features: Features,
    pub blend: Blend,
    pub effect: Option<Rc<EffectShader>>,
    /// x, y, width and height.
    pub scissor: Option<[u32; 4]>,
}

pub(crate) enum Geometry {
    /// Items of the pass's level.
    Instances(Range<usize>),
    Stream(StreamDraw),
    /// A place in `clears`.
    Clear(usize),
    /// A place in `batches`.
    Batch(usize),
}

/// What a frame needs of one level.
pub(crate) struct LevelPlan {
    /// The size that its page must have.
    pub page_size: [u32; 2],
    /// Whether any of its items are drawn as instances.
    pub has_instances: bool,
    shelves: Shelves,
    /// The first of its layers that has not been drawn.
    next_layer: usize,
    /// How its next pass starts.
    start: Start,
}

/// It keeps its buffers between frames.
#[derive(Default)]
pub(crate) struct Plan {
    pub passes: Vec<Pass>,
    pub draws: Vec<Draw>,
    pub levels: Vec<LevelPlan>,
    /// A box for each region that is not the whole target.
    pub clears: Vec<Item>,
    /// For each view, its corner in its page.
    pub corners: Vec<[f32; 2]>,
    /// The level of each batch that is drawn, and its place there.
    pub batches: Vec<(usize, usize)>,
    /// The level of each view that is kept in a bitmap, and its place in the list's `views`.
    pub captures: Vec<(usize, usize)>,
    pub item_count: usize,
    style_features: Vec<Features>,
}

pub(crate) struct Planner<'a> {
    pub gpu: &'a Gpu,
    pub list: &'a mut DisplayList,
    pub slots: &'a [Slot],
    pub quad: &'a Mesh,
    pub meshes: &'a mut Meshes,
    pub stream: &'a mut Stream,
    pub plan: &'a mut Plan,
}

/// Where items are drawn.
#[derive(Clone, Copy)]
struct Place {
    level: usize,
    scissor: Option<[u32; 4]>,
}

impl Planner<'_> {
    /// Fills the plan and the stream, and writes into each item what the shader needs to know of its bitmap.
    pub fn run(mut self) -> Result<(), RenderError> {
        self.reset()?;
        self.load_first_layers(0)?;
        for index in 0..self.list.regions.len() {
            let Region { rect, clear, items } = self.list.regions[index].clone();
            let [width, height] = self.list.size;
            let x = (rect.x0 as u32).min(width);
            let y = (rect.y0 as u32).min(height);
            let scissor = [x, y, (rect.x1 as u32).clamp(x, width) - x, (rect.y1 as u32).clamp(y, height) - y];
            let place = Place { level: 0, scissor: Some(scissor) };
            if index == 0 && scissor == [0, 0, width, height] {
                self.plan.levels[0].start = Start::Clear(clear);
                self.open_pass(0);
            } else {
                let matrix = [rect.width() + 2.0, 0.0, 0.0, rect.height() + 2.0, rect.x0 - 1.0, rect.y0 - 1.0];
                self.plan.clears.push(Item { matrix, color: clear, ..Item::default() });
                self.add_draw(place, Geometry::Clear(self.plan.clears.len() - 1), Features::QUAD, Blend::Replace, None);
            }
            self.items_with_layers(place, items)?;
        }
        Ok(())
    }

    fn reset(&mut self) -> Result<(), RenderError> {
        let plan = &mut *self.plan;
        let list = &*self.list;
        self.meshes.start_frame();
        self.stream.start_frame();
        plan.passes.clear();
        plan.draws.clear();
        plan.clears.clear();
        plan.batches.clear();
        plan.captures.clear();
        plan.item_count = 0;
        plan.corners.resize(list.views.len(), [0.0; 2]);
        plan.style_features.clear();
        plan.style_features.push(Features::NONE);
        plan.style_features.extend(list.styles.iter().skip(1).map(styles::features));
        plan.levels.clear();
        for level in &list.levels {
            level.layers.iter().try_for_each(|layer| self.gpu.check_size(layer.size))?;
            let shelves = Shelves::for_layers(&level.layers);
            plan.levels.push(LevelPlan {
                page_size: [0; 2],
                has_instances: false,
                shelves,
                next_layer: 0,
                start: Start::LastFrame,
            });
        }
        Ok(())
    }

    /// The first item of `level` that needs a layer which has not been drawn.
    fn next_user(&self, level: usize) -> Option<usize> {
        let layers = &self.list.levels.get(level + 1)?.layers;
        Some(layers.get(self.plan.levels[level + 1].next_layer)?.first_user)
    }

    /// While the next page holds nothing, filling it before `level` starts saves a pass.
    fn load_first_layers(&mut self, level: usize) -> Result<(), RenderError> {
        if self.next_user(level).is_some() && self.plan.levels[level + 1].next_layer == 0 {
            self.load_layers(level + 1)?;
        }
        Ok(())
    }

    /// Fills a level's page with as many of its next layers as fit, which is at least one.
    fn load_layers(&mut self, level: usize) -> Result<(), RenderError> {
        self.load_first_layers(level)?;
        let content = &self.list.levels[level];
        let state = &mut self.plan.levels[level];
        let first_item = |layer: usize| content.layers.get(layer).map_or(content.items.len(), |layer| layer.first_item);
        let first_layer = state.next_layer;
        let start = first_item(first_layer);
        let mut shelves = state.shelves.emptied();
        while let Some(layer) = content.layers.get(state.next_layer)
            && let Some([x, y]) = shelves.place(layer.size)
        {
            for &view in &layer.views {
                self.plan.corners[view as usize] = [x as f32, y as f32 + self.list.views[view as usize].top];
            }
            state.next_layer += 1;
        }
        state.page_size = [0, 1].map(|axis| state.page_size[axis].max(shelves.used[axis]));
        state.start = Start::Clear(0);
        let items = start..first_item(state.next_layer);
        let layers = first_layer..state.next_layer;
        self.open_pass(level);
        self.items_with_layers(Place { level, scissor: None }, items)?;

        let views = self.list.levels[level].layers[layers].iter().flat_map(|layer| &layer.views);
        let captured = views.map(|&view| view as usize).filter(|&view| self.list.views[view].capture.is_some());
        self.plan.captures.extend(captured.map(|view| (level, view)));
        if let Some(pass) = self.plan.passes.last_mut() {
            pass.captures.end = self.plan.captures.len();
        }
        Ok(())
    }

    fn items_with_layers(&mut self, place: Place, mut items: Range<usize>) -> Result<(), RenderError> {
        while !items.is_empty() {
            let end = self.next_user(place.level).map_or(items.end, |user| user.min(items.end));
            if end <= items.start {
                self.load_layers(place.level + 1)?;
            } else {
                self.items_with_batches(place, items.start..end)?;
                items.start = end;
            }
        }
        Ok(())
    }

    fn open_pass(&mut self, level: usize) {
        let start = std::mem::replace(&mut self.plan.levels[level].start, Start::Resume);
        let first = self.plan.draws.len();
        let captures = self.plan.captures.len()..self.plan.captures.len();
        self.plan.passes.push(Pass { level, start, has_depth: false, draws: first..first, captures });
    }

    fn add_draw(
        &mut self,
        place: Place,
        geometry: Geometry,
        features: Features,
        blend: Blend,
        effect: Option<Rc<EffectShader>>,
    ) {
        if self.plan.passes.last().is_none_or(|pass| pass.level != place.level) {
            self.open_pass(place.level);
        }
        self.plan.draws.push(Draw { geometry, features, blend, effect, scissor: place.scissor });
        if let Some(pass) = self.plan.passes.last_mut() {
            pass.draws.end += 1;
            pass.has_depth |= features.has(Features::MESH);
        }
    }
}
