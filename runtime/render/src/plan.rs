//! Turns a display list into passes and draws.
//!
//! Each level has one page. As many of a level's layers as fit are packed into it and drawn
//! together, and then the level above goes on until it needs a layer that did not fit.

use std::ops::Range;
use std::rc::Rc;

use footlight_display::{DisplayList, EffectShader, Item, Read, Region, Source, Style, kind};
use footlight_shaders::Features;

use crate::atlas::Slot;
use crate::mesh::{Mesh, Meshes, mesh_key};
use crate::pipelines::Blend;
use crate::shelves::Shelves;
use crate::stream::Stream;
use crate::{Gpu, RenderError, styles};

/// Among meshes, a run of quads gets a draw of its own if it is this long...
const MIN_INSTANCED: usize = 64;
/// ...and there is room for no more than this many like it, so that draws do not grow with the element count.
const MAX_INSTANCED_RUNS: usize = 8;

/// Draws to one page, with no other page drawn to in between.
pub(crate) struct Pass {
    pub level: usize,
    pub start: Start,
    pub has_depth: bool,
    pub draws: Range<usize>,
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
    /// Indices of the stream.
    Stream(Range<u32>),
    /// A place in `clears`.
    Clear(usize),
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
        let start = first_item(state.next_layer);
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
        self.open_pass(level);
        self.items_with_layers(Place { level, scissor: None }, items)
    }

    fn items_with_layers(&mut self, place: Place, mut items: Range<usize>) -> Result<(), RenderError> {
        while !items.is_empty() {
            let end = self.next_user(place.level).map_or(items.end, |user| user.min(items.end));
            if end <= items.start {
                self.load_layers(place.level + 1)?;
            } else {
                self.items(place, items.start..end)?;
                items.start = end;
            }
        }
        Ok(())
    }

    /// Splits items where the blend state or the author's shader changes.
    fn items(&mut self, place: Place, mut range: Range<usize>) -> Result<(), RenderError> {
        self.plan.item_count += range.len();
        let items = &mut self.list.levels[place.level].items[range.clone()];
        let (codes, features) = union(items, &self.plan.style_features);
        if codes & kind::SPRITE != 0 {
            for item in items.iter_mut().filter(|item| item.code & kind::SPRITE != 0) {
                let words = self.slots[item.data[0] as usize].words();
                item.data[1..].copy_from_slice(&words);
            }
        }
        if Blend::of(codes) == Blend::Over && !features.has(Features::EFFECT) {
            return self.batch(place, range, features, Blend::Over);
        }
        while !range.is_empty() {
            let items = &self.list.levels[place.level].items[range.clone()];
            let styles = &self.list.styles;
            let state = |item: &Item| (Blend::of(item.code), effect(&styles[item.style()]).map(|shader| shader.key()));
            let (blend, shader) = state(&items[0]);
            let count = items.iter().take_while(|item| state(item) == (blend, shader)).count();
            let (_, features) = union(&items[..count], &self.plan.style_features);
            self.batch(place, range.start..range.start + count, features, blend)?;
            range.start += count;
        }
        Ok(())
    }

    /// Draws items that could share a pipeline.
    fn batch(
        &mut self,
        place: Place,
        range: Range<usize>,
        features: Features,
        blend: Blend,
    ) -> Result<(), RenderError> {
        if features.has(Features::SWAPS) {
            // Swapping is dear on a software adapter, so the large backdrops before the first swap are drawn without it.
            let items = &self.list.levels[place.level].items[range.clone()];
            let styles = &self.plan.style_features;
            let plain = items.iter().take_while(|item| !styles[item.style()].has(Features::SWAPS)).count();
            if plain > 0 {
                let (_, before) = union(&items[..plain], styles);
                let (_, after) = union(&items[plain..], styles);
                self.batch(place, range.start..range.start + plain, before, blend)?;
                return self.batch(place, range.start + plain..range.end, after, blend);
            }
        }
        if !features.has(Features::MESH) {
            self.instances(place, range, features, blend);
            return Ok(());
        }
        let long = MIN_INSTANCED.max(range.len() / MAX_INSTANCED_RUNS);
        let mut start = range.start;
        let mut next = range.start;
        while next < range.end {
            let items = &self.list.levels[place.level].items[next..range.end];
            let quads = items.iter().take_while(|item| item.code & kind::MESH == 0).count();
            if quads >= long {
                let (_, features) = union(&items[..quads], &self.plan.style_features);
                self.streamed(place, start..next, blend)?;
                start = next + quads;
                self.instances(place, next..start, features, blend);
            }
            next += quads + 1;
        }
        self.streamed(place, start..range.end, blend)
    }

    fn instances(&mut self, place: Place, range: Range<usize>, features: Features, blend: Blend) {
        let first = &self.list.levels[place.level].items[range.start];
        let shader = effect(&self.list.styles[first.style()]).cloned();
        self.plan.levels[place.level].has_instances = true;
        self.add_draw(place, Geometry::Instances(range), features | Features::QUAD, blend, shader);
    }

    fn streamed(&mut self, place: Place, range: Range<usize>, blend: Blend) -> Result<(), RenderError> {
        let items = &self.list.levels[place.level].items[range];
        let start = self.stream.position();
        let (_, mut features) = union(items, &self.plan.style_features);
        for item in items {
            if item.code & kind::MESH == 0 {
                features |= Features::QUAD;
                self.stream.push(*item, self.quad)?;
            } else {
                let outline = &self.list.outlines[item.data[0] as usize];
                let key = mesh_key(outline, &item.matrix);
                if let Some(alpha) = self.stream.next_alpha_if(key).filter(|_| !self.meshes.is_taking_roll()) {
                    self.stream.push_again(thinned(item, alpha));
                } else {
                    let mesh = self.meshes.get(outline, key);
                    self.stream.push(thinned(item, mesh.alpha), mesh)?;
                }
            }
        }
        let indices = start..self.stream.position();
        if !indices.is_empty() {
            self.add_draw(place, Geometry::Stream(indices), features | Features::MESH, blend, None);
        }
        Ok(())
    }

    fn open_pass(&mut self, level: usize) {
        let start = std::mem::replace(&mut self.plan.levels[level].start, Start::Resume);
        let first = self.plan.draws.len();
        self.plan.passes.push(Pass { level, start, has_depth: false, draws: first..first });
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

/// Fades a hairline that was widened to a pixel by the share of it that is really there.
#[inline]
fn thinned(item: &Item, alpha: f32) -> Item {
    let fade = || u32::from_le_bytes(item.color.to_le_bytes().map(|byte| (f32::from(byte) * alpha + 0.5) as u8));
    Item { color: if alpha < 1.0 { fade() } else { item.color }, ..*item }
}

/// All the bits of the items' codes, and all the features that they need but `QUAD`.
fn union(items: &[Item], style_features: &[Features]) -> (u32, Features) {
    let all = Item { code: items.iter().fold(0, |codes, item| codes | item.code), ..Item::default() };
    let mut features = Features::of_kinds(all.code);
    if all.style() != 0 {
        for item in items.iter() {
            features |= style_features[item.style()];
        }
    }
    (all.code, features)
}

fn effect(style: &Style) -> Option<&Rc<EffectShader>> {
    match &style.source {
        Some(Source { read: Read::Shader(shader, _), .. }) => Some(shader),
        _ => None,
    }
}
