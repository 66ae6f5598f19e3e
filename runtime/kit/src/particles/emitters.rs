//! `<ParticleEmitter>`: how many particles each sends out, and as what.

use std::collections::BTreeMap;
use std::rc::Rc;

use footlight::prelude::*;

use super::elements;
use super::layers::Layers;
use super::properties::{Properties, clamp_finite};
use crate::elements::is_in_tree;

/// An emitter that keeps more particles than this alive draws them in a layer, unless it has a template.
const MAX_ELEMENTS_OF_ONE: usize = 10_000;
/// The most elements that all emitters together have alive. Particles can be emitters too, and so multiply.
const MAX_ELEMENTS: usize = 200_000;
/// The most particles in all layers together.
const MAX_IN_LAYERS: usize = 8_000_000;

pub(crate) struct Emitters {
    properties: Properties,
    layers: Layers,
    all: BTreeMap<Element, Emitter>,
}

#[derive(Default)]
struct Emitter {
    /// The fraction of a particle that is carried over to the next frame.
    remainder: f64,
    last_burst: f64,
    /// Its host in the last frame, if it was emitting then, and where in that it was.
    last_place: Option<(Element, Point)>,
    /// Each of its elements holds a clone.
    alive: Rc<()>,
}

impl Emitter {
    fn element_count(&self) -> usize {
        Rc::strong_count(&self.alive) - 1
    }
}

/// Particles that are due.
#[derive(Clone, Copy)]
enum Due {
    /// All at once.
    Burst(usize),
    /// Evenly over the seconds that have just passed, at this many a second.
    Flow { count: usize, secs: f64, rate: f64 },
}

impl Emitters {
    pub fn register(types: &mut Types) -> Result<Self> {
        Ok(Self { properties: Properties::register(types)?, layers: Layers::register(types)?, all: BTreeMap::new() })
    }

    pub fn add(&mut self, element: Element) {
        self.all.entry(element).or_default();
    }

    pub fn live_count(&self, element: Element) -> usize {
        self.all.get(&element).map_or(0, Emitter::element_count) + self.layers.live_count(Some(element))
    }

    pub fn burst(&mut self, cx: &mut Context, element: Element, count: usize) -> Result<()> {
        let mut sender = Sender::new(&self.properties, &self.layers, &self.all);
        sender.send(cx, element, self.all.entry(element).or_default(), Due::Burst(count))
    }

    pub fn update(&mut self, cx: &mut Context, secs: f64) -> Result<()> {
        self.layers.advance(cx, secs)?;
        self.all.retain(|&element, emitter| cx.exists(element) || emitter.element_count() > 0);
        let mut sender = Sender::new(&self.properties, &self.layers, &self.all);
        for (&element, emitter) in &mut self.all {
            if !is_in_tree(cx, element) {
                emitter.last_place = None;
                continue;
            }
            let rate = self.properties.rate(cx, element)?;
            let burst = clamp_finite(cx.get(element, self.properties.burst)?).floor();
            let rise = burst - std::mem::replace(&mut emitter.last_burst, burst);
            emitter.remainder += rate * secs;
            // Without the slack, rounding would hold back the last particle of a whole second.
            let count = (emitter.remainder + 1e-4).floor();
            emitter.remainder -= count;
            // The place of the last emission says little of the way that a slow emitter has come.
            emitter.last_place.take_if(|_| count == 0.0 && secs > 0.0);
            for due in [Due::Flow { count: count as usize, secs, rate }, Due::Burst(rise as usize)] {
                sender.send(cx, element, emitter, due).unwrap_or_else(|error| cx.warn(element, error));
            }
            if rate > 0.0 && !cx.is_world_paused() {
                cx.stay_awake();
            }
        }
        Ok(())
    }
}

/// Sends out particles within the limits.
struct Sender<'a> {
    properties: &'a Properties,
    layers: &'a Layers,
    /// How many elements all emitters have.
    element_count: usize,
}

impl<'a> Sender<'a> {
    fn new(properties: &'a Properties, layers: &'a Layers, all: &BTreeMap<Element, Emitter>) -> Self {
        Self { properties, layers, element_count: all.values().map(Emitter::element_count).sum() }
    }

    fn send(&mut self, cx: &mut Context, element: Element, emitter: &mut Emitter, due: Due) -> Result<()> {
        let (Due::Burst(count) | Due::Flow { count, .. }) = due;
        if count == 0 {
            return Ok(());
        }
        let Some(mut emission) = self.properties.emission(cx, element)? else { return Ok(()) };
        let spray = &mut emission.spray;
        let limit = cx.get(element, self.properties.max_particles)?.max(0) as usize;
        let alive = emitter.element_count() + self.layers.live_count(Some(element));
        let count = count.min(limit.saturating_sub(alive));
        let mut crowd = alive + count;
        if let Due::Flow { secs, rate, .. } = due {
            let last_place = emitter.last_place.replace((emission.host, spray.last_position));
            spray.last_position = last_place.filter(|it| it.0 == emission.host).map_or(spray.last_position, |it| it.1);
            spray.period = secs;
            crowd = crowd.max(limit.min((rate * spray.life_span) as usize));
        }

        let is_layered = emission.template.is_none() && crowd > MAX_ELEMENTS_OF_ONE;
        let (most, used, what) = match is_layered {
            true => (MAX_IN_LAYERS, self.layers.live_count(None), "particles in layers"),
            false => (MAX_ELEMENTS, self.element_count, "particles that are elements"),
        };
        let room = most.saturating_sub(used);
        if count > room {
            cx.warn(element, format!("all emitters together have at most {most} {what}, so some were not sent out"));
        }
        spray.count = count.min(room) as u32;
        if is_layered {
            return self.layers.emit(cx, element, emission);
        }
        self.element_count += count.min(room);
        elements::emit(cx, &emission, &emitter.alive)
    }
}
