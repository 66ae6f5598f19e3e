//! An emitter's particles as one element, which the GPU animates.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use footlight::custom::{DrawingContext, ElementHooks, ElementView, ParticleBuffer, ParticleLook};
use footlight::prelude::*;

use super::properties::Emission;

struct Layer {
    emitter: Element,
    particles: ParticleBuffer,
}

/// Each layer, by its element.
#[derive(Clone, Default)]
struct LayerMap(Rc<RefCell<BTreeMap<Element, Layer>>>);

pub(super) struct Layers {
    type_name: String,
    all: LayerMap,
}

impl ElementHooks for LayerMap {
    fn draw(&self, element: ElementView<'_>, drawing: &mut DrawingContext) {
        if let Some(layer) = self.0.borrow().get(&element.element()) {
            drawing.particles(&layer.particles);
        }
    }
}

impl Layers {
    pub fn register(types: &mut Types) -> Result<Self> {
        let doc = "What a `ParticleEmitter` adds to its host, to draw particles that are too many to be elements.";
        let type_name = types.free_name("ParticleLayer");
        let ty = types.element(&type_name, "Canvas", doc)?;
        let all = LayerMap::default();
        types.hooks(ty, all.clone())?;
        Ok(Self { type_name, all })
    }

    /// How many particles are alive, of one emitter or of all.
    pub fn live_count(&self, emitter: Option<Element>) -> usize {
        let layers = self.all.0.borrow();
        let wanted = layers.values().filter(|layer| emitter.is_none_or(|emitter| layer.emitter == emitter));
        wanted.map(|layer| layer.particles.live_count()).sum()
    }

    /// Lets time pass, and removes the layers whose particles have all died.
    pub fn advance(&self, cx: &mut Context, secs: f64) -> Result<()> {
        let mut emptied = Vec::new();
        self.all.0.borrow_mut().retain(|&element, layer| {
            layer.particles.advance(secs);
            let is_empty = layer.particles.live_count() == 0;
            emptied.extend((is_empty && cx.exists(element)).then_some(element));
            !is_empty && cx.exists(element)
        });
        for &element in self.all.0.borrow().keys().filter(|_| secs > 0.0) {
            cx.invalidate_visual(element)?;
        }
        if !self.all.0.borrow().is_empty() && !cx.is_world_paused() {
            cx.stay_awake();
        }
        emptied.into_iter().try_for_each(|element| cx.remove(element))
    }

    /// Sends out the particles of an emission.
    pub fn emit(&self, cx: &mut Context, emitter: Element, emission: Emission) -> Result<()> {
        let Emission { mut spray, host, .. } = emission;
        let is_in_host = |element| cx.parent(element).is_ok_and(|parent| parent == Some(host));
        let known =
            self.all.0.borrow().iter().find(|&(&it, layer)| layer.emitter == emitter && is_in_host(it)).map(|it| *it.0);
        let element = known.map_or_else(|| add_layer(cx, &self.type_name, host), Ok)?;
        cx.set(element, Panel::Z_INDEX, emission.z_index)?;

        let mut look = ParticleLook::default();
        look.frames = emission.frames;
        look.is_smooth = emission.scaling_mode != BitmapScalingMode::NearestNeighbor;
        look.blend_mode = emission.blend_mode;
        spray.seed = (cx.random() * f64::from(u32::MAX)) as u32;
        let new_layer = || Layer { emitter, particles: ParticleBuffer::default() };
        self.all.0.borrow_mut().entry(element).or_insert_with(new_layer).particles.add(&spray, &look);
        cx.invalidate_visual(element)
    }
}

fn add_layer(cx: &mut Context, type_name: &str, host: Element) -> Result<Element> {
    let layer = cx.create_by_name(type_name).and_then(|layer| cx.element(layer))?;
    cx.set(layer, Element::IS_HIT_TEST_VISIBLE, false)?;
    cx.add(host, layer).map(|()| layer)
}
