//! An animation's value at each moment.

use std::rc::Rc;

use footlight_display::flatten;
use footlight_markup::time::TICKS_PER_SECOND;
use kurbo::{Affine, BezPath, Point, Vec2};
use smallvec::SmallVec;

use super::Easing;
use super::clock::Sample;
use super::plan::{Animation, Key, KeyTime, Motion};
use super::quantity::{Quantity, Unit};
use crate::model::Value;
use crate::model::keywords::PathAnimationSource;

const ONE_SECOND: f64 = TICKS_PER_SECOND as f64;

/// What an animation puts out, or starts from.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Output {
    Quantity(Quantity),
    /// Of a type that can only jump.
    Value(Value),
}

impl Output {
    pub fn new(unit: Option<Unit>, value: &Value) -> Self {
        unit.map_or_else(|| Self::Value(value.clone()), |unit| Self::Quantity(unit.read(value)))
    }

    fn quantity(&self) -> Quantity {
        if let Self::Quantity(quantity) = self { *quantity } else { Quantity::default() }
    }
}

pub(super) struct Curve {
    shape: Form,
    additive: bool,
    cumulative: bool,
}

enum Form {
    Between {
        from: Option<Quantity>,
        to: Option<Quantity>,
        by: Option<Box<Quantity>>,
        easing: Easing,
    },
    /// In order of time.
    Keys(Vec<(f64, Output, Option<Easing>)>),
    Along(Rc<MotionPath>),
}

impl Motion {
    /// What an `Automatic` duration stands for.
    pub(super) fn natural_duration(&self) -> f64 {
        let Self::Keys(keys) = self else { return ONE_SECOND };
        let times = keys.iter().filter_map(|key| if let KeyTime::Ticks(ticks) = key.time { Some(ticks) } else { None });
        times.reduce(f64::max).unwrap_or(ONE_SECOND)
    }
}

impl Curve {
    pub fn new(animation: &Animation, unit: Option<Unit>, duration: f64) -> Self {
        let shape = match &animation.motion {
            Motion::Between { from, to, by, easing } => {
                let [from, to, by] =
                    [from, to, by].map(|value| unit.filter(|_| *value != Value::Null).map(|unit| unit.read(value)));
                Form::Between { from, to, by: by.map(Box::new), easing: *easing }
            }
            Motion::Keys(keys) => {
                let frames = timed_keys(
                    keys,
                    unit,
                    if duration.is_finite() { duration } else { animation.motion.natural_duration() },
                );
                Form::Keys(
                    frames.into_iter().map(|(at, key)| (at, Output::new(unit, &key.value), key.easing)).collect(),
                )
            }
            Motion::Along(route) => Form::Along(route.clone()),
        };
        Self { shape, additive: animation.additive, cumulative: animation.cumulative }
    }

    /// `origin` is what the property showed before this animation, and `base` its unanimated value.
    pub fn at(&self, sample: &Sample, origin: &Output, base: Quantity) -> Option<Output> {
        let (value, per_pass, can_add) = match &self.shape {
            Form::Between { from, to, by, easing } => {
                let start = from.unwrap_or(origin.quantity());
                let end = to.or(by.as_deref().map(|&by| start.plus(by, 1.0))).unwrap_or(base);
                (
                    start.lerp(end, easing.apply(sample.progress)),
                    end.plus(start, -1.0),
                    from.is_some() && (to.is_some() || by.is_some()),
                )
            }
            Form::Keys(frames) => {
                let last = &frames.last()?.1;
                let next = frames.partition_point(|frame| frame.0 <= sample.local);
                let zero = Output::Quantity(Quantity::default());
                let first = if self.additive && matches!(origin, Output::Quantity(_)) { &zero } else { origin };
                let (since, previous) = next.checked_sub(1).map_or((0.0, first), |at| (frames[at].0, &frames[at].1));
                let value = match (previous, frames.get(next)) {
                    (Output::Value(_), _) => return Some(previous.clone()),
                    (Output::Quantity(from), Some((until, to, Some(easing)))) => {
                        from.lerp(to.quantity(), easing.apply((sample.local - since) / (until - since)))
                    }
                    (Output::Quantity(held), _) => *held,
                };
                (value, last.quantity(), true)
            }
            Form::Along(route) if matches!(route.output, PathOutput::Matrix { .. }) => {
                let [own, origin] =
                    [route.at(sample.progress, sample.passes), origin.quantity()].map(|it| Affine::new(it.0));
                return Some(Output::Quantity(Quantity(if self.additive { own * origin } else { own }.as_coeffs())));
            }
            Form::Along(route) => {
                (route.at(sample.progress, 0.0), route.at(1.0, 0.0).plus(route.at(0.0, 0.0), -1.0), true)
            }
        };
        let value = if self.cumulative { value.plus(per_pass, sample.passes) } else { value };
        Some(Output::Quantity(if self.additive && can_add { value.plus(origin.quantity(), 1.0) } else { value }))
    }
}

/// The keys with their times, in the order of those, for an animation that is `span` long.
pub(super) fn timed_keys(keys: &[Key], unit: Option<Unit>, span: f64) -> SmallVec<[(f64, &Key); 4]> {
    let given = |key: &Key| if let KeyTime::Ticks(ticks) = key.time { Some(ticks.round()) } else { None };
    let times: Option<SmallVec<[f64; 4]>> = keys.iter().map(given).collect();
    let times = times.unwrap_or_else(|| {
        let outputs: Vec<_> = keys.iter().map(|key| Output::new(unit, &key.value)).collect();
        key_times(keys, &outputs, span).into()
    });
    let mut timed: SmallVec<_> = times.into_iter().zip(keys).collect();
    timed.sort_by(|a: &(f64, &Key), b| a.0.total_cmp(&b.0));
    timed
}

/// Each key's time in document order, for an animation that is `span` long.
fn key_times(keys: &[Key], outputs: &[Output], span: f64) -> Vec<f64> {
    let fixed = |(at, key): (usize, &Key)| match key.time {
        KeyTime::Ticks(ticks) => Some(ticks),
        KeyTime::Fraction(fraction) => Some(fraction * span),
        _ if at + 1 == keys.len() => Some(span),
        KeyTime::Paced if at == 0 => Some(0.0),
        _ => None,
    };
    let fixed: Vec<_> = keys.iter().enumerate().map(fixed).collect();
    let mut times: Vec<_> = fixed.iter().map(|time| time.unwrap_or(0.0)).collect();
    // Spaces each run of chosen keys between its neighbours, in proportion to the step that leads to each.
    let mut space = |chosen: &dyn Fn(usize) -> bool, step: &dyn Fn(usize) -> f64| {
        let mut start = 0;
        while let Some(first) = (start..keys.len()).find(|&at| chosen(at)) {
            start = (first..keys.len()).find(|&at| !chosen(at)).unwrap_or(keys.len() - 1);
            let mut time = first.checked_sub(1).map_or(0.0, |at| times[at]);
            let total = (first..=start).map(step).sum::<f64>();
            let rate = (times[start] - time) / total;
            for at in (first..start).filter(|_| rate.is_finite()) {
                time += step(at) * rate;
                times[at] = time;
            }
        }
    };
    space(&|at| fixed[at].is_none(), &|_| 1.0);
    space(&|at| fixed[at].is_none() && keys[at].time == KeyTime::Paced, &|at| {
        outputs[at - 1].quantity().distance(outputs[at].quantity())
    });
    times.into_iter().map(f64::round).collect()
}

/// What an animation takes from a path.
#[derive(Clone, Copy, Debug)]
pub(super) enum PathOutput {
    Number(PathAnimationSource),
    Point,
    Matrix { turns: bool, offset_adds_up: bool, angle_adds_up: bool },
}

/// A path, measured by arc length.
#[derive(Debug)]
pub(super) struct MotionPath {
    /// Each straight piece, with the length up to its end.
    pieces: Vec<(f64, Point, Point)>,
    output: PathOutput,
}

impl MotionPath {
    /// `None` if the path has no length.
    pub fn new(path: &BezPath, output: PathOutput) -> Option<Self> {
        let tolerance = Some(path.control_box().size().max_side() * 1e-6)
            .filter(|tolerance| tolerance.is_finite() && path.is_finite())?;
        let lines = flatten(path, tolerance);
        let mut length = 0.0;
        let pieces: Vec<_> = (lines.iter().flat_map(|line| line.sides()))
            .map(|(from, to)| {
                length += from.at.distance(to.at);
                (length, from.at, to.at)
            })
            .collect();
        (length > 0.0).then_some(Self { pieces, output })
    }

    /// The point and the direction in degrees at a fraction of the length.
    fn place(&self, progress: f64) -> (Point, f64) {
        let last = self.pieces.len() - 1;
        let along = progress * self.pieces[last].0;
        let (end, from, to) = self.pieces[self.pieces.partition_point(|piece| piece.0 < along).min(last)];
        let length = from.distance(to);
        (
            if length > 0.0 { to.lerp(from, (end - along) / length) } else { to },
            (to - from).atan2().to_degrees().rem_euclid(360.0),
        )
    }

    fn at(&self, progress: f64, passes: f64) -> Quantity {
        let (point, angle) = self.place(progress);
        let pair = |a, b| Quantity([a, b, 0.0, 0.0, 0.0, 0.0]);
        match self.output {
            PathOutput::Number(PathAnimationSource::X) => pair(point.x, 0.0),
            PathOutput::Number(PathAnimationSource::Y) => pair(point.y, 0.0),
            PathOutput::Number(PathAnimationSource::Angle) => pair(angle, 0.0),
            PathOutput::Point => pair(point.x, point.y),
            PathOutput::Matrix { turns, offset_adds_up, angle_adds_up } => {
                let start = self.place(0.0);
                let end = self.place(1.0);
                let offset = point.to_vec2() + if offset_adds_up { (end.0 - start.0) * passes } else { Vec2::ZERO };
                let angle = angle + if angle_adds_up { (end.1 - start.1) * passes } else { 0.0 };
                Quantity(
                    Affine::rotate(if turns { angle.to_radians() } else { 0.0 }).then_translate(offset).as_coeffs(),
                )
            }
        }
    }
}
