//! A storyboard whose names and paths have been resolved: what Begin starts from.

use std::rc::Rc;

use super::Easing;
use super::clock::Timing;
use super::curve::MotionPath;
use crate::model::{Object, PropertyId, Value};

/// A plan that is longer than this is not worth the memory of keeping for the next.
pub(super) const MAX_SPARE_NODES: usize = 64;

/// A timeline. A plan lists them with the root first and each parent before its children.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub parent: u32,
    pub timing: Timing,
    /// The object that it was read from.
    pub source: Option<Object>,
    /// `None` for a group.
    pub animation: Option<Animation>,
}

#[derive(Clone, Debug)]
pub(super) struct Animation {
    pub target: Object,
    pub property: PropertyId,
    pub motion: Motion,
    pub additive: bool,
    pub cumulative: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Motion {
    /// Each of the values may be null.
    Between {
        from: Value,
        to: Value,
        by: Value,
        easing: Easing,
    },
    Keys(Vec<Key>),
    Along(Rc<MotionPath>),
}

#[derive(Clone, Debug)]
pub(super) struct Key {
    pub time: KeyTime,
    pub value: Value,
    /// Shapes the way to it. `None` jumps.
    pub easing: Option<Easing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum KeyTime {
    Ticks(f64),
    Fraction(f64),
    Uniform,
    Paced,
}
