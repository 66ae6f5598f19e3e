//! Which storyboards drive what, for the inspector and for reloading.

use footlight_markup::time;
use rustc_hash::FxHashSet;

use super::run::{Run, RunFlags};
use super::track::Track;
use super::{Animations, ClockState, Repeat};
use crate::model::{Element, Model, Object, ObjectFlags, ObjectId, PropertyId};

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
        let ends = self.timelines().iter().map(|timeline| {
            let schedule = timeline.schedule;
            let timing = schedule.timing;
            match timing.repeat {
                Repeat::Forever => timing.begin + schedule.duration * (1.0 + f64::from(timing.reverses)) / timing.speed,
                _ => schedule.end,
            }
        });
        self.tracks.iter().map(Track::span).chain(ends).filter(|end| end.is_finite()).fold(0.0, f64::max)
    }

    /// It as a driver of an element or, for none, of anything.
    fn as_driver(&self, model: &Model, element: Option<Element>) -> Option<Driver> {
        let mut properties = Vec::new();
        for (object, property) in self.owned() {
            let name = &model.registry.property(property).name;
            if !properties.contains(name) && element.is_none_or(|element| is_part_of(model, object, element.0.id)) {
                properties.push(name.clone());
            }
        }
        let span = self.span();
        let loops = self.end.is_infinite();
        let position = if loops && span > 0.0 { self.position % span } else { self.position.min(span) };
        (!properties.is_empty()).then(|| Driver {
            storyboard: model.store.handle(self.object),
            properties,
            state: self.state,
            is_paused: self.has(RunFlags::PAUSED),
            loops,
            span_secs: time::seconds(span as i64),
            secs: time::seconds(position as i64),
        })
    }
}

/// Whether an object is an element, or is held by it through other objects alone.
fn is_part_of(model: &Model, id: ObjectId, element: ObjectId) -> bool {
    let mut pending = vec![id];
    let mut seen = FxHashSet::default();
    while let Some(id) = pending.pop() {
        if id == element {
            return true;
        }
        pending.extend(model.store.owners(id).filter(|&owner| seen.insert(owner)));
    }
    false
}

impl Animations {
    fn runs_from(&self, model: &Model, is_from_rust: bool) -> impl Iterator<Item = &Run> {
        self.all_runs().filter(move |run| model.store[run.object].has(ObjectFlags::ONE_SHOT) == is_from_rust)
    }

    /// Some of the storyboards that drive an element or, for none, anything. Those from markup come first.
    pub fn drivers(&self, model: &Model, element: Option<Element>, most: usize) -> Vec<Driver> {
        let runs = self.runs_from(model, false).chain(self.runs_from(model, true));
        runs.filter_map(|run| run.as_driver(model, element)).take(most).collect()
    }

    /// Each storyboard from markup that is ticking or holds a value, with the properties that it owns.
    pub fn playing_from_markup(&self, model: &Model) -> Vec<(Object, Vec<(Object, PropertyId)>)> {
        let runs = self.runs_from(model, false).filter(|run| run.claims > 0 || run.ticket.is_some());
        let handles = |(id, property)| (model.store.handle(id), property);
        runs.map(|run| (model.store.handle(run.object), run.owned().map(handles).collect())).collect()
    }
}
