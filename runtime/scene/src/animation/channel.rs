//! The general form of an animated property, for what no [`Track`](super::track::Track) can hold.
//!
//! That is a value of several numbers or of none, several animations in turn, one that adds to others or gives its
//! property back, and one whose time runs unevenly.

use smallvec::SmallVec;

use super::curve::{Curve, Output};
use super::quantity::{Quantity, Unit};
use super::run::Timeline;
use crate::model::{Model, ObjectId, PropertyId, Value};

/// One property, and the animations that write it in turn.
pub(super) struct Channel {
    pub object: ObjectId,
    pub property: PropertyId,
    pub unit: Option<Unit>,
    pub origin: Output,
    pub base: Quantity,
    /// With `HandoffBehavior="Compose"`: what it last wrote. Anything else found there is an earlier animation's output.
    pub composed: Option<Output>,
    /// Whether it still has its property.
    pub is_enabled: bool,
    /// Each with its place among the run's timelines.
    pub curves: SmallVec<[(usize, Curve); 1]>,
}

impl Channel {
    /// Whether all of its animations have given the property back.
    pub fn is_stopped(&self, timelines: &[Timeline]) -> bool {
        self.curves.iter().all(|(at, _)| timelines[*at].is_stopped())
    }

    /// Writes the value for the timelines' last samples.
    pub fn write(&mut self, model: &mut Model, timelines: &[Timeline]) {
        if let Some(written) = &self.composed {
            let found = self.current(model);
            if found != *written {
                self.origin = found;
            }
        }
        let mut output = None;
        for (at, curve) in &self.curves {
            let timeline = &timelines[*at];
            let origin = output.as_ref().unwrap_or(&self.origin);
            output = match timeline.sample {
                // One that has stopped leaves what the others give, or else what was there before them all.
                _ if timeline.is_stopped() => Some(origin.clone()),
                Some(sample) => curve.at(&sample, origin, self.base).or(output),
                None => output,
            };
        }
        match output {
            Some(Output::Value(value)) => model.write(self.object, self.property, Some(value)),
            Some(Output::Quantity(quantity)) => self.write_quantity(model, quantity),
            None => {}
        }
        if self.composed.is_some() {
            self.composed = Some(self.current(model));
        }
    }

    fn current(&self, model: &Model) -> Output {
        Output::new(self.unit, &model.current(self.object, self.property))
    }

    fn write_quantity(&self, model: &mut Model, quantity: Quantity) {
        let unit = self.unit.unwrap_or(Unit::Number);
        // A boxed value is changed in place, so that a steady frame allocates nothing.
        if matches!(unit, Unit::Rect | Unit::Thickness | Unit::Matrix)
            && let Some(held) = model.store[self.object].block_mut().get_mut(self.property)
            && matches!(held, Value::Rect(_) | Value::Thickness(_) | Value::Matrix(_))
        {
            if unit.read(held) != quantity {
                unit.store(quantity, held);
                model.log_value(self.object, self.property);
            }
            return;
        }
        let mut value = Value::Null;
        unit.store(quantity, &mut value);
        model.write(self.object, self.property, Some(value));
    }
}
