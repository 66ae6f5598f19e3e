//! Which storyboards drive an element, and moving them by hand.

use footlight_markup::time;

use super::run::{Linear, Run, Sink};
use super::{ClockState, Repeat};
use crate::registry::PropertyId;
use crate::store::flag;
use crate::{Element, Object, Scene};

/// A storyboard that has begun.
#[derive(Clone, Debug)]
pub struct Driver {
    /// Which one.
    pub storyboard: Object,
    /// The names of the properties that it owns.
    pub properties: Vec<String>,
    /// Where it is in its life.
    pub state: ClockState,
    /// Whether the game has paused it.
    pub is_paused: bool,
    /// Whether it never ends.
    pub loops: bool,
    /// Its length or, if it loops, that of its longest pass.
    pub span_secs: f64,
    /// Its time within that.
    pub secs: f64,
}

impl Run {
    /// In ticks.
    fn span(&self) -> f64 {
        if self.end.is_finite() {
            return self.end;
        }
        let passes = self.linear.iter().map(|track| {
            let legs = (track.legs & !Linear::REVERSES).max(1 + u8::from(track.legs & Linear::REVERSES != 0));
            f64::from(track.begin) + f64::from(track.duration) * f64::from(legs)
        });
        let schedules = self.general.iter().flat_map(|general| &general.timelines).map(|timeline| timeline.schedule);
        let ends = schedules.map(|it| match it.timing.repeat {
            Repeat::Forever => it.timing.begin + it.duration * (1.0 + f64::from(it.timing.reverses)) / it.timing.speed,
            _ => it.end,
        });
        passes.chain(ends).filter(|end| end.is_finite()).fold(0.0, f64::max)
    }
}

impl Scene {
    /// The objects and properties that a run still writes.
    pub(super) fn owned_by(&self, run: &Run) -> Vec<(u32, PropertyId)> {
        let linear = run.linear.iter().filter(|track| track.sink != Sink::Nowhere).map(|track| {
            let object = if track.sink == Sink::Sparse { track.target } else { self.nodes.node(track.target).object };
            (object, PropertyId(track.property.into()))
        });
        let channels = run.general.iter().flat_map(|general| &general.channels).filter(|channel| channel.owned);
        linear.chain(channels.map(|channel| (channel.object, channel.property))).collect()
    }

    /// Whether an object is an element, or is held by it through other objects alone.
    fn is_part_of(&self, index: u32, element: u32) -> bool {
        let (mut pending, mut seen) = (vec![index], rustc_hash::FxHashSet::default());
        while let Some(index) = pending.pop() {
            if index == element {
                return true;
            } else if !self.store[index].has(flag::ELEMENT) {
                pending.extend(self.store.owners(index).filter(|&owner| seen.insert(owner)));
            }
        }
        false
    }

    /// Some of the storyboards that drive an element or, for none, anything. Those from markup come first.
    pub fn drivers(&self, element: Option<Element>, most: usize) -> Vec<Driver> {
        let runs = |is_one_shot| {
            let runs = self.animations.runs.slots.iter().flatten();
            runs.filter(move |run| self.store[run.object].has(flag::ONE_SHOT) == is_one_shot)
        };
        let driver = |run: &Run| {
            let mut properties = Vec::new();
            for (object, property) in self.owned_by(run) {
                let name = &self.registry.property(property).name;
                if !properties.contains(name) && element.is_none_or(|it| self.is_part_of(object, it.0.index)) {
                    properties.push(name.clone());
                }
            }
            let (span, loops) = (run.span(), run.end.is_infinite());
            let position = if loops && span > 0.0 { run.position % span } else { run.position.min(span) };
            (!properties.is_empty()).then(|| Driver {
                storyboard: self.store.handle(run.object),
                properties,
                state: run.state,
                is_paused: run.paused,
                loops,
                span_secs: time::seconds(span as i64),
                secs: time::seconds(position as i64),
            })
        };
        runs(false).chain(runs(true)).filter_map(driver).take(most).collect()
    }

    /// Shows a storyboard at a time since its Begin, if it is still there.
    pub fn scrub(&mut self, storyboard: Object, seconds: f64) {
        _ = self.seek(storyboard, seconds, true);
        self.update_layout();
    }
}
