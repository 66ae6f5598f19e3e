//! Reads timeline objects into a plan, resolving their names and paths.

use std::rc::Rc;

use footlight_markup::property_path::{self, Step};
use footlight_markup::{Code, MAX_DEPTH, ValueError};
use rustc_hash::FxHashMap;

use super::clock::{Timing, ticks};
use super::curve::{Gives, Route};
use super::plan::{self, Key, KeyTime, Motion, Node};
use super::quantity::Unit;
use super::{Easing, Repeat};
use crate::builtins::*;
use crate::geometry::Budget;
use crate::property_path::Miss;
use crate::{Error, FillBehavior, Kind, Object, Result, Scene, Storyboard, Value};

/// What a timeline takes from those around it.
#[derive(Clone, Default)]
struct Aim {
    target: Option<Object>,
    name: Option<Rc<str>>,
    path: Option<Rc<str>>,
}

/// The element that a storyboard is begun for, which is the default target, and the object whose scope has its names.
pub(super) type Cause = (Object, u32);

/// Property paths by their text.
pub(super) type Paths = FxHashMap<Rc<str>, Box<[Step]>>;

pub(super) struct Reader<'a> {
    scene: &'a mut Scene,
    root: u32,
    trigger: Option<Cause>,
    paths: Paths,
    budget: Budget,
    pub nodes: Vec<Node>,
    /// One for each timeline that cannot run.
    pub errors: Vec<Error>,
}

impl<'a> Reader<'a> {
    pub fn read(scene: &'a mut Scene, root: u32, trigger: Option<Cause>) -> Self {
        /// A game uses a few short paths again and again. More than these are not worth the memory of keeping.
        const MAX_KEPT_TEXT: usize = 512;
        let (budget, nodes) = (Budget::new(scene.store.len()), std::mem::take(&mut scene.animations.spare_plan));
        let paths = std::mem::take(&mut scene.animations.paths);
        let mut reader = Self { scene, root, trigger, paths, budget, nodes, errors: Vec::new() };
        reader.timeline(root, 0, &Aim::default(), 0);
        if reader.paths.keys().map(|text| text.len()).sum::<usize>() <= MAX_KEPT_TEXT {
            reader.scene.animations.paths = std::mem::take(&mut reader.paths);
        }
        reader
    }

    fn fail(&mut self, index: u32, code: Code, problem: impl Into<ValueError>) {
        /// Enough to work on. Each error may cost a search for a near miss.
        const MAX_ERRORS: usize = 100;
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(self.scene.error_at(index, code, problem));
        } else {
            self.budget.spend(usize::MAX);
        }
    }

    fn timeline(&mut self, index: u32, parent: u32, outer: &Aim, depth: usize) {
        if !self.budget.spend(1) || depth > MAX_DEPTH {
            return self.fail(self.root, Code::Limit, "the storyboard expands to too many timelines");
        }
        let scene = &*self.scene;
        let text = |property: crate::Property<String>| match scene.store[index].local(property.id) {
            Some(Value::Text(text)) if !text.is_empty() => Some(text.clone()),
            _ => None,
        };
        let (target, name) = (scene.read(index, Storyboard::TARGET), text(Storyboard::TARGET_NAME));
        let aim = Aim {
            target: target.or(outer.target.filter(|_| name.is_none())),
            name: name.or_else(|| outer.name.clone()),
            path: text(Storyboard::TARGET_PROPERTY).or_else(|| outer.path.clone()),
        };
        let mut node =
            Node { parent, timing: scene.timing(index), source: Some(scene.store.handle(index)), animation: None };
        if let Err(problem) = node.timing.check() {
            return self.fail(index, Code::InvalidValue, problem);
        } else if scene.registry.is_a(scene.store[index].ty, ParallelTimeline::ID) {
            let (children, at) = (scene.sparse(index, ParallelTimeline::CHILDREN.id).clone(), self.nodes.len() as u32);
            self.nodes.push(node);
            for &child in children.objects() {
                if self.scene.exists(child) {
                    self.timeline(child.index, at, &aim, depth + 1);
                }
            }
            return;
        }
        match self.animation(index, &aim) {
            Ok(animation) => node.animation = Some(animation),
            Err(Miss::Wrong(problem)) => return self.fail(index, Code::UnresolvedTarget, problem),
            // It keeps its length, so that the storyboard completes when its author meant it to.
            Err(Miss::Unknown) => node.timing.duration = node.timing.duration.or(Some(ticks(1.0))),
        }
        self.nodes.push(node);
    }

    fn animation(&mut self, index: u32, aim: &Aim) -> Result<plan::Animation, Miss> {
        let wrong = |message: &str| Miss::Wrong(message.into());
        let from = self.trigger.map_or(self.root, |(_, scope)| scope);
        let named = |name: &Rc<str>| {
            let found = self.scene.find_target(from, name).or_else(|| self.scene.find_target(self.root, name));
            // What is written on a component's tag is in the scope around the component's own.
            let found = found.or_else(|| {
                self.scene
                    .find_outwards(self.trigger?.0.index, name)
                    .filter(|_| self.scene.is_component(self.trigger.map_or(from, |it| it.0.index)))
            });
            found.ok_or_else(|| Miss::Wrong(self.scene.no_such_name(self.scene.store.handle(from), name)))
        };
        let target = match (aim.target, &aim.name) {
            (Some(target), _) => Some(target)
                .filter(|&target| self.scene.exists(target))
                .ok_or_else(|| wrong("the target has been removed"))?,
            (None, Some(name)) => named(name)?,
            (None, None) => self
                .trigger
                .map(|(element, _)| element)
                .ok_or_else(|| wrong("the animation has no `Storyboard.TargetName`"))?,
        };
        let path = aim.path.as_ref().ok_or_else(|| wrong("the animation has no `Storyboard.TargetProperty`"))?;
        if !self.paths.contains_key(path) {
            self.paths.insert(path.clone(), property_path::parse(path).map_err(Miss::Wrong)?.into());
        }
        let (target, property) = self.scene.resolve_path(target, &self.paths[path], true)?;

        let (scene, registry) = (&*self.scene, &self.scene.registry);
        let (own, wanted) =
            (registry.info(scene.store[index].ty), registry.kind(scene.store[target.index].ty, property));
        let fits = match own.animated {
            None | Some(Kind::Any) => true,
            Some(_) if matches!(wanted, Kind::Brush | Kind::Transform) => false,
            Some(kind) => {
                kind == wanted
                    || matches!(wanted, Kind::Any | Kind::Content)
                    || Unit::of(kind).is_some_and(|unit| Some(unit) == Unit::of(wanted))
            }
        };
        if !fits {
            let name = &registry.property(property).name;
            let inner = (wanted == Kind::Brush).then(|| format!("({name}).(SolidColorBrush.Color)"));
            let problem =
                ValueError::new(format!("a {} cannot animate `{name}`, which is {}", own.name, wanted.describe()));
            return Err(Miss::Wrong(problem.suggest(inner)));
        }
        let [additive, cumulative] =
            [AnimationTimeline::IS_ADDITIVE, AnimationTimeline::IS_CUMULATIVE].map(|flag| scene.read(index, flag));
        let mut animation =
            plan::Animation { target, property, motion: scene.motion(index, &self.budget)?, additive, cumulative };
        scene.check_animation(&mut animation).map_err(Miss::Wrong)?;
        Ok(animation)
    }
}

impl Scene {
    fn timing(&self, index: u32) -> Timing {
        let value = |property: crate::Property<Value>| self.sparse(index, property.id);
        Timing {
            begin: if let Value::Time(seconds) = value(Timeline::BEGIN_TIME) { ticks(*seconds) } else { 0.0 },
            duration: match value(Timeline::DURATION) {
                Value::Time(seconds) => Some(ticks(*seconds)),
                other => (*other == Value::Keyword("Forever")).then_some(f64::INFINITY),
            },
            repeat: match *value(Timeline::REPEAT_BEHAVIOR) {
                Value::Number(count) => Repeat::Count(count),
                Value::Time(seconds) => Repeat::Secs(seconds),
                _ => Repeat::Forever,
            },
            speed: self.read(index, Timeline::SPEED_RATIO),
            reverses: self.read(index, Timeline::AUTO_REVERSE),
            holds: self.read(index, Timeline::FILL_BEHAVIOR) == FillBehavior::HoldEnd,
            acceleration: self.read(index, Timeline::ACCELERATION_RATIO),
            deceleration: self.read(index, Timeline::DECELERATION_RATIO),
        }
    }

    fn motion(&self, index: u32, budget: &Budget) -> Result<Motion, Miss> {
        let gives = match self.store[index].ty {
            DoubleAnimationUsingPath::ID => Gives::Number(self.read(index, DoubleAnimationUsingPath::SOURCE)),
            PointAnimationUsingPath::ID => Gives::Point,
            MatrixAnimationUsingPath::ID => Gives::Matrix {
                turns: self.read(index, MatrixAnimationUsingPath::DOES_ROTATE_WITH_TANGENT),
                offset_adds_up: self.read(index, MatrixAnimationUsingPath::IS_OFFSET_CUMULATIVE),
                angle_adds_up: self.read(index, MatrixAnimationUsingPath::IS_ANGLE_CUMULATIVE),
            },
            ty if self.registry.is_a(ty, Animation::ID) => {
                let [from, to, by] = [Animation::FROM, Animation::TO, Animation::BY].map(|end| self.read(index, end));
                return Ok(Motion::Between { from, to, by, easing: self.easing(index) });
            }
            _ => {
                let frames = self.read_objects(index, KeyFrameAnimation::KEY_FRAMES).take_while(|_| budget.spend(1));
                return Ok(Motion::Keys(frames.map(|frame| self.key(frame)).collect()));
            }
        };
        let path = self.figures(self.sparse(index, PathAnimation::PATH_GEOMETRY.id), budget).all();
        Ok(Motion::Along(Rc::new(
            Route::new(&path, gives).ok_or_else(|| Miss::Wrong("the `PathGeometry` has no length".into()))?,
        )))
    }

    fn key(&self, frame: u32) -> Key {
        let is = |base| self.registry.is_a(self.store[frame].ty, base);
        let time = match *self.sparse(frame, KeyFrame::KEY_TIME.id) {
            Value::Time(seconds) => KeyTime::Ticks(ticks(seconds)),
            Value::Number(fraction) => KeyTime::Fraction(fraction),
            Value::Keyword("Paced") => KeyTime::Paced,
            _ => KeyTime::Uniform,
        };
        let easing = match self.read(frame, SplineKeyFrame::KEY_SPLINE)[..] {
            [x1, y1, x2, y2] if is(SplineKeyFrame::ID) => Some(Easing::spline(x1, y1, x2, y2)),
            _ => (!is(DiscreteKeyFrame::ID)).then(|| self.easing(frame)),
        };
        let mut value = self.read(frame, KeyFrame::VALUE);
        if let (Value::Null, Some(unit)) =
            (&value, self.registry.info(self.store[frame].ty).animated.and_then(Unit::of))
        {
            unit.store(unit.read(&Value::Null), &mut value);
        }
        Key { time, value, easing }
    }

    fn is_component(&self, index: u32) -> bool {
        self.registry.definition_of(self.store[index].ty).is_some()
    }

    fn easing(&self, owner: u32) -> Easing {
        self.read_easing(owner, Animation::EASING_FUNCTION)
    }

    pub(super) fn read_easing(&self, owner: u32, property: crate::Property<Option<Object>>) -> Easing {
        let Some(index) = self.read_objects(owner, property).next() else { return Easing::LINEAR };
        let count = |property| u32::try_from(self.read::<i32>(index, property)).unwrap_or(0);
        let easing = match self.store[index].ty {
            QuadraticEase::ID => Easing::QUADRATIC,
            CubicEase::ID => Easing::CUBIC,
            QuarticEase::ID => Easing::QUARTIC,
            QuinticEase::ID => Easing::QUINTIC,
            PowerEase::ID => Easing::power(self.read(index, PowerEase::POWER)),
            SineEase::ID => Easing::SINE,
            CircleEase::ID => Easing::CIRCLE,
            BackEase::ID => Easing::back(self.read(index, BackEase::AMPLITUDE)),
            ExponentialEase::ID => Easing::exponential(self.read(index, ExponentialEase::EXPONENT)),
            ElasticEase::ID => {
                Easing::elastic(count(ElasticEase::OSCILLATIONS), self.read(index, ElasticEase::SPRINGINESS))
            }
            BounceEase::ID => Easing::bounce(count(BounceEase::BOUNCES), self.read(index, BounceEase::BOUNCINESS)),
            _ => Easing::LINEAR,
        };
        easing.mode(self.read(index, EasingFunctionBase::EASING_MODE))
    }

    /// Checks that an animation can write its property, and converts its key frames' values to that type.
    pub(super) fn check_animation(&self, animation: &mut plan::Animation) -> Result<(), ValueError> {
        let ty = self.store.find(animation.target).ok_or("the target has been removed")?.ty;
        let (property, info) = (animation.property, self.registry.property(animation.property));
        let is_fixed = info.traits.has(crate::Traits::READ_ONLY | crate::Traits::STRUCTURAL)
            || property == DependencyObject::NAME.id;
        if !self.registry.applies(ty, property) {
            return Err(self.registry.no_property(ty, None, &info.name));
        } else if is_fixed || matches!(info.kind, Kind::Children | Kind::Child | Kind::Resources) {
            return Err(format!("`{}` cannot be animated", info.name).into());
        }
        if let Motion::Keys(keys) = &mut animation.motion {
            for key in keys {
                key.value = self.accept(animation.target.index, property, std::mem::take(&mut key.value))?;
            }
        }
        let jumps = matches!(&animation.motion, Motion::Keys(keys) if keys.iter().all(|key| key.easing.is_none()));
        if !jumps && self.unit_for(animation).is_none() {
            return Err(format!("`{}` can only jump between values", info.name).into());
        }
        Ok(())
    }

    /// The unit that an animation works in, unless its values can only be swapped.
    pub(super) fn unit_for(&self, animation: &plan::Animation) -> Option<Unit> {
        let kind = self.registry.kind(self.store[animation.target.index].ty, animation.property);
        if !matches!(kind, Kind::Brush | Kind::Transform | Kind::Any | Kind::Content) {
            return Unit::of(kind);
        }
        // These hold several types, so the values decide. Jumps swap whole values, whatever was there.
        let of = |value: &Value| match value {
            Value::Number(_) => Some(Unit::Number),
            Value::Color(_) => Some(Unit::Color),
            Value::Point(_) => Some(Unit::Point),
            Value::Matrix(_) => Some(Unit::Matrix),
            _ => None,
        };
        match &animation.motion {
            Motion::Between { from, to, by, .. } => [from, to, by].into_iter().find_map(of),
            Motion::Keys(keys) => keys.iter().find(|key| key.easing.is_some()).and_then(|key| of(&key.value)),
            Motion::Along(_) => None,
        }
    }
}
