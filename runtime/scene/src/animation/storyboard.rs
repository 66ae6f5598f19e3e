//! Storyboards that are built in Rust.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;

use footlight_markup::{Point, path_data};

use super::clock::{Timing, ticks};
use super::curve::{MotionPath, PathOutput};
use super::plan::{Animation, Key, KeyTime, MAX_SPARE_NODES, Motion, Node};
use super::{Easing, Repeat};
use crate::model::builtins;
use crate::model::keywords::{Clock, FillBehavior, PathAnimationSource};
use crate::model::{Error, Object, Property, PropertyType, Result, TypeId, Value};

/// Animations that run together. Beginning one makes a storyboard that frees itself after Completed.
///
/// Its constants are the properties of `<Storyboard>` in markup.
#[derive(Clone, Debug)]
#[must_use = "a storyboard does nothing until it is begun"]
pub struct Storyboard {
    pub(super) nodes: Vec<Node>,
    pub(super) clock: Clock,
}

thread_local! {
    /// The memory of the last storyboard that was begun, for the next. A game may build thousands in a frame.
    static SPARE_NODES: Cell<Vec<Node>> = const { Cell::new(Vec::new()) };
}

/// How one property moves: between two values, through key frames, or along a path.
#[derive(Clone, Debug)]
#[must_use = "a tween does nothing until it is in a storyboard"]
pub struct Tween<T> {
    timing: Timing,
    motion: Motion,
    additive: bool,
    cumulative: bool,
    value: PhantomData<fn(T)>,
}

macro_rules! timing_methods {
    ($self:ident => $timing:expr) => {
        /// The length of one pass. A tween's default is 1 s, or its last key frame; a storyboard's is its longest child.
        #[inline]
        pub fn secs(mut $self, seconds: f64) -> Self {
            $timing.duration = Some(if seconds == f64::INFINITY { seconds } else { ticks(seconds) });
            $self
        }

        /// Waits before it starts. A negative delay starts it part-way through.
        pub fn delay(mut $self, seconds: f64) -> Self {
            $timing.begin = ticks(seconds);
            $self
        }

        /// Makes more than one pass.
        pub fn repeat(mut $self, repeat: Repeat) -> Self {
            $timing.repeat = repeat;
            $self
        }

        /// Makes each pass there and back.
        pub fn auto_reverse(mut $self) -> Self {
            $timing.reverses = true;
            $self
        }

        /// Runs its time faster or slower than its parent's.
        pub fn speed(mut $self, ratio: f64) -> Self {
            $timing.speed = ratio;
            $self
        }

        /// Whether it holds its last values, as it does by default, or gives the properties back.
        pub fn fill(mut $self, fill: FillBehavior) -> Self {
            $timing.holds = fill == FillBehavior::HoldEnd;
            $self
        }

        /// The parts of each pass that it spends speeding up and slowing down.
        pub fn accelerate(mut $self, acceleration: f64, deceleration: f64) -> Self {
            $timing.acceleration = acceleration;
            $timing.deceleration = deceleration;
            $self
        }
    };
}

impl Default for Storyboard {
    fn default() -> Self {
        Self::new()
    }
}

impl Storyboard {
    /// The name of the object to animate. Children inherit it.
    pub const TARGET_NAME: Property<String> = builtins::Storyboard::TARGET_NAME;
    /// The object to animate, in place of a name.
    pub const TARGET: Property<Option<Object>> = builtins::Storyboard::TARGET;
    /// The path to the property to animate. Children inherit it.
    pub const TARGET_PROPERTY: Property<String> = builtins::Storyboard::TARGET_PROPERTY;
    /// The time that it follows.
    pub const CLOCK: Property<Clock> = builtins::Storyboard::CLOCK;
    pub(super) const ID: TypeId = builtins::Storyboard::ID;

    /// An empty storyboard, which completes on the first tick after it is begun.
    pub fn new() -> Self {
        let mut nodes = SPARE_NODES.take();
        nodes.reserve(4);
        nodes.push(Node { parent: 0, timing: Timing::DEFAULT, source: None, animation: None });
        Self { nodes, clock: Clock::World }
    }

    /// Adds an animation. Several on one property take over from each other as they start.
    #[inline]
    pub fn animate<T: PropertyType>(
        mut self,
        target: impl Into<Object>,
        property: Property<T>,
        tween: Tween<impl Into<T>>,
    ) -> Self {
        let Tween { timing, motion, additive, cumulative, .. } = tween;
        let animation = Animation { target: target.into(), property: property.id, motion, additive, cumulative };
        self.nodes.push(Node { parent: 0, timing, source: None, animation: Some(animation) });
        self
    }

    /// Adds another storyboard as a child, which runs on this one's time.
    pub fn nest(mut self, child: Self) -> Self {
        let first = self.nodes.len() as u32;
        let moved = (0..)
            .zip(child.nodes)
            .map(|(at, node)| Node { parent: if at == 0 { 0 } else { node.parent + first }, ..node });
        self.nodes.extend(moved);
        self
    }

    /// The time that it follows. The default is [`Clock::World`].
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    timing_methods!(self => self.nodes[0].timing);

    /// Drops it, and leaves its memory to the next that is made.
    pub(super) fn recycle(mut self) {
        if self.nodes.capacity() <= MAX_SPARE_NODES {
            self.nodes.clear();
            SPARE_NODES.set(self.nodes);
        }
    }
}

impl<T: Into<Value>> Tween<T> {
    fn with(motion: Motion) -> Self {
        Self { timing: Timing::DEFAULT, motion, additive: false, cumulative: false, value: PhantomData }
    }

    fn between(from: Value, to: Value, by: Value) -> Self {
        Self::with(Motion::Between { from, to, by, easing: Easing::LINEAR })
    }

    /// From the property's value at Begin to `end`.
    pub fn to(end: T) -> Self {
        Self::between(Value::Null, end.into(), Value::Null)
    }

    /// From the property's value at Begin to that plus `change`.
    pub fn by(change: T) -> Self {
        Self::between(Value::Null, Value::Null, change.into())
    }

    /// From the property's value at Begin back to its unanimated value.
    pub fn to_base() -> Self {
        Self::between(Value::Null, Value::Null, Value::Null)
    }

    /// Through key frames, which [`key`](Self::key) and [`jump`](Self::jump) add.
    pub fn keys() -> Self {
        Self::with(Motion::Keys(Vec::new()))
    }

    /// Starts at `start`, and not at the property's value.
    #[inline(always)]
    pub fn from(mut self, start: T) -> Self {
        match &mut self.motion {
            Motion::Between { from, .. } => *from = start.into(),
            Motion::Keys(keys) => keys.insert(0, Key { time: KeyTime::Ticks(0.0), value: start.into(), easing: None }),
            Motion::Along(_) => {}
        }
        self
    }

    /// Adds a key frame: `value` is reached at `seconds`, at a steady rate. This makes any tween one of key frames.
    pub fn key(self, seconds: f64, value: T) -> Self {
        self.add_key(Key { time: KeyTime::Ticks(ticks(seconds)), value: value.into(), easing: Some(Easing::LINEAR) })
    }

    /// Adds a key frame that jumps to `value` at `seconds`. Any type of value can do that.
    pub fn jump(self, seconds: f64, value: T) -> Self {
        self.add_key(Key { time: KeyTime::Ticks(ticks(seconds)), value: value.into(), easing: None })
    }

    fn add_key(mut self, key: Key) -> Self {
        match &mut self.motion {
            Motion::Keys(keys) => keys.push(key),
            other => *other = Motion::Keys(vec![key]),
        }
        self
    }

    /// Shapes the way to the end, or to the key frame that was added last.
    pub fn ease(mut self, curve: Easing) -> Self {
        match &mut self.motion {
            Motion::Between { easing, .. } => *easing = curve,
            Motion::Keys(keys) => keys.iter_mut().rev().take(1).for_each(|key| key.easing = Some(curve)),
            Motion::Along(_) => {}
        }
        self
    }

    /// Adds the property's value at Begin to the output.
    pub fn additive(self) -> Self {
        Self { additive: true, ..self }
    }

    /// Starts each pass where the last one ended.
    pub fn cumulative(self) -> Self {
        Self { cumulative: true, ..self }
    }

    timing_methods!(self => self.timing);

    fn follow(path: &str, output: PathOutput) -> Result<Self> {
        let route = MotionPath::new(&path_data::parse(path)?.path, output)
            .ok_or_else(|| Error::new("the path has no length"))?;
        Ok(Self::with(Motion::Along(Rc::new(route))))
    }
}

impl Tween<Point> {
    /// Follows a path, written in the mini-language, at a steady speed.
    pub fn along(path: &str) -> Result<Self> {
        Self::follow(path, PathOutput::Point)
    }
}

impl Tween<f64> {
    /// Gives the x, y or direction along a path, written in the mini-language.
    pub fn path_component(path: &str, source: PathAnimationSource) -> Result<Self> {
        Self::follow(path, PathOutput::Number(source))
    }
}
