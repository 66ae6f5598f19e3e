//! Groups a run of items into as few draws as their pipelines allow.

use std::ops::Range;
use std::rc::Rc;

use footlight_display::{EffectShader, Item, Read, Source, Style, kind};
use footlight_shaders::Features;
use smallvec::SmallVec;

use super::{Geometry, Place, Planner};
use crate::RenderError;
use crate::atlas::Slot;
use crate::mesh::mesh_key;
use crate::pipelines::Blend;

/// Among meshes, a run of quads gets a draw of its own if it is this long...
const MIN_INSTANCED: usize = 64;
/// ...and there is room for no more than this many like it, so that draws do not grow with the element count.
const MAX_INSTANCED_RUNS: usize = 8;

/// A backdrop is looked for among this many items at the start of a run.
const BACKDROP_ITEMS: usize = 4;

impl Planner<'_> {
    pub(super) fn items_with_batches(&mut self, place: Place, mut range: Range<usize>) -> Result<(), RenderError> {
        let first = self.list.levels[place.level].batches.partition_point(|draw| draw.item < range.start);
        for at in first.. {
            let level = &self.list.levels[place.level];
            let Some(draw) = level.batches.get(at).filter(|draw| draw.item < range.end) else { break };
            let item = draw.item;
            let code = level.items[item].code | draw.batch.kinds;
            let style = self.plan.style_features[level.items[item].style()];
            self.plan.item_count += draw.instances.len();

            self.items(place, range.start..item)?;
            range.start = item + 1;
            self.plan.batches.push((place.level, at));
            let geometry = Geometry::Batch(self.plan.batches.len() - 1);
            self.add_draw(place, geometry, Features::of_kinds(code) | style | Features::QUAD, Blend::of(code), None);
        }
        self.items(place, range)
    }

    /// Tells sprites where their bitmaps are, and gives the backdrops among the first items draws of their own.
    fn items(&mut self, place: Place, mut range: Range<usize>) -> Result<(), RenderError> {
        self.plan.item_count += range.len();
        let items = &mut self.list.levels[place.level].items[range.clone()];
        let mut all = Some(union(items, &self.plan.style_features));
        if all.is_some_and(|(codes, _)| codes & kind::SPRITE != 0) {
            for item in items.iter_mut().filter(|item| item.code & kind::SPRITE != 0) {
                let words = self.slots[item.data[0] as usize].words();
                item.data[1..].copy_from_slice(&words);
            }
        }
        for at in range.clone().take(BACKDROP_ITEMS) {
            if is_aligned_backdrop(&self.list.levels[place.level].items[at], self.slots) {
                self.runs(place, range.start..at, None)?;
                self.instances(place, at..at + 1, Features::SPRITE | Features::ALIGNED, Blend::Over);
                range.start = at + 1;
                all = None;
            }
        }
        self.runs(place, range, all)
    }

    /// Splits items where the blend state or the author's shader changes. `all` is their union, if that is known.
    fn runs(&mut self, place: Place, mut range: Range<usize>, all: Option<(u32, Features)>) -> Result<(), RenderError> {
        if range.is_empty() {
            return Ok(());
        }
        let items = &self.list.levels[place.level].items[range.clone()];
        let (codes, features) = all.unwrap_or_else(|| union(items, &self.plan.style_features));
        if Blend::of(codes) == Blend::Over && !features.has(Features::EFFECT) {
            return self.alike(place, range, features, Blend::Over);
        }
        while !range.is_empty() {
            let items = &self.list.levels[place.level].items[range.clone()];
            let styles = &self.list.styles;
            let state = |item: &Item| (Blend::of(item.code), effect(&styles[item.style()]).map(|shader| shader.key()));
            let (blend, shader) = state(&items[0]);
            let count = items.iter().take_while(|item| state(item) == (blend, shader)).count();
            let (_, features) = union(&items[..count], &self.plan.style_features);
            self.alike(place, range.start..range.start + count, features, blend)?;
            range.start += count;
        }
        Ok(())
    }

    /// Draws items that could share a pipeline.
    fn alike(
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
                self.alike(place, range.start..range.start + plain, before, blend)?;
                return self.alike(place, range.start + plain..range.end, after, blend);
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
        let draws: SmallVec<[_; 4]> = self.stream.draws(start..self.stream.position()).collect();
        for draw in draws.into_iter().filter(|draw| !draw.indices.is_empty()) {
            self.add_draw(place, Geometry::Stream(draw), features | Features::MESH, blend, None);
        }
        Ok(())
    }
}

/// Whether an item is a large bitmap that lies on the pixels. A draw of its own then saves a software adapter much work.
fn is_aligned_backdrop(item: &Item, slots: &[Slot]) -> bool {
    const MIN_PIXELS: u32 = 1 << 17;
    if item.code & !kind::NEAREST != kind::SPRITE {
        return false;
    }
    let [width, height] = slots[item.data[0] as usize].size;
    let [.., x, y] = item.matrix;
    width * height >= MIN_PIXELS && item.matrix == [width as f32, 0.0, 0.0, height as f32, x.round(), y.round()]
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
