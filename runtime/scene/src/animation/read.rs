//! Reads timeline objects into a plan, resolving their names and paths.

use std::rc::Rc;

use footlight_markup::property_path::{self, Step};
use footlight_markup::{Code, MAX_DEPTH, ValueError};
use rustc_hash::FxHashMap;

use super::Animations;
use super::clock::{Timing, ticks};
use super::curve::{MotionPath, PathOutput};
use super::plan::{self, Key, KeyTime, Motion, Node};
use super::quantity::Unit;
use super::{Easing, Repeat};
use crate::geometry::figures;
use crate::model::builtins::*;
use crate::model::keywords::FillBehavior;
use crate::model::{Budget, Error, Kind, Model, Object, ObjectId, PathError, Property, PropertyFlags, Result, Value};

/// What a timeline takes from those around it.
#[derive(Clone, Default)]
struct TargetSpec {
    target: Option<Object>,
    name: Option<Rc<str>>,
    path: Option<Rc<str>>,
}

/// The element that a storyboard is begun for, which is the default target, and the object whose scope has its names.
pub(crate) type Cause = (Object, ObjectId);

/// Property paths by their text.
pub(super) type Paths = FxHashMap<Rc<str>, Box<[Step]>>;

pub(super) struct Reader<'a> {
    model: &'a mut Model,
    root: ObjectId,
    trigger: Option<Cause>,
    paths: Paths,
    budget: Budget,
    pub nodes: Vec<Node>,
    /// One for each timeline that cannot run.
    pub errors: Vec<Error>,
}

impl<'a> Reader<'a> {
    pub fn read(model: &'a mut Model, animations: &mut Animations, root: ObjectId, trigger: Option<Cause>) -> Self {
        /// A game uses a few short paths again and again. More than these are not worth the memory of keeping.
        const MAX_KEPT_TEXT: usize = 512;
        let budget = Budget::new(model.store.len());
        let nodes = std::mem::take(&mut animations.spare_plan);
        let paths = std::mem::take(&mut animations.paths);
        let mut reader = Self { model, root, trigger, paths, budget, nodes, errors: Vec::new() };
        reader.timeline(root, 0, &TargetSpec::default(), 0);
        if reader.paths.keys().map(|text| text.len()).sum::<usize>() <= MAX_KEPT_TEXT {
            animations.paths = std::mem::take(&mut reader.paths);
        }
        reader
    }

    fn fail(&mut self, id: ObjectId, code: Code, problem: impl Into<ValueError>) {
        /// Enough to work on. Each error may cost a search for a near miss.
        const MAX_ERRORS: usize = 100;
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(self.model.error_at(id, code, problem));
        } else {
            self.budget.spend(usize::MAX);
        }
    }

    fn timeline(&mut self, id: ObjectId, parent: u32, outer: &TargetSpec, depth: usize) {
        if !self.budget.spend(1) || depth > MAX_DEPTH {
            return self.fail(self.root, Code::Limit, "the storyboard expands to too many timelines");
        }
        let model = &*self.model;
        let text = |property: Property<String>| match model.store[id].local(property.id) {
            Some(Value::Text(text)) if !text.is_empty() => Some(text.clone()),
            _ => None,
        };
        let target = model.read(id, Storyboard::TARGET);
        let name = text(Storyboard::TARGET_NAME);
        let aim = TargetSpec {
            target: target.or(outer.target.filter(|_| name.is_none())),
            name: name.or_else(|| outer.name.clone()),
            path: text(Storyboard::TARGET_PROPERTY).or_else(|| outer.path.clone()),
        };
        let mut node =
            Node { parent, timing: read_timing(model, id), source: Some(model.store.handle(id)), animation: None };
        if let Err(problem) = node.timing.check() {
            return self.fail(id, Code::InvalidValue, problem);
        } else if model.registry.is_a(model.store[id].ty, ParallelTimeline::ID) {
            let children = model.sparse(id, ParallelTimeline::CHILDREN.id).clone();
            let at = self.nodes.len() as u32;
            self.nodes.push(node);
            for &child in children.objects() {
                if self.model.exists(child) {
                    self.timeline(child.id, at, &aim, depth + 1);
                }
            }
            return;
        }
        match self.animation(id, &aim) {
            Ok(animation) => node.animation = Some(animation),
            Err(PathError::Wrong(problem)) => return self.fail(id, Code::UnresolvedTarget, problem),
            // It keeps its length, so that the storyboard completes when its author meant it to.
            Err(PathError::Unknown) => node.timing.duration = node.timing.duration.or(Some(ticks(1.0))),
        }
        self.nodes.push(node);
    }

    fn animation(&mut self, id: ObjectId, aim: &TargetSpec) -> Result<plan::Animation, PathError> {
        let wrong = |message: &str| PathError::Wrong(message.into());
        let from = self.trigger.map_or(self.root, |(_, scope)| scope);
        let named = |name: &Rc<str>| {
            let found = self.model.find_target(from, name).or_else(|| self.model.find_target(self.root, name));
            // What is written on a component's tag is in the scope around the component's own.
            let found = found.or_else(|| {
                self.model
                    .find_outwards(self.trigger?.0.id, name)
                    .filter(|_| is_component(self.model, self.trigger.map_or(from, |it| it.0.id)))
            });
            found.ok_or_else(|| PathError::Wrong(self.model.no_such_name(self.model.store.handle(from), name)))
        };
        let target = match (aim.target, &aim.name) {
            (Some(target), _) => Some(target)
                .filter(|&target| self.model.exists(target))
                .ok_or_else(|| wrong("the target has been removed"))?,
            (None, Some(name)) => named(name)?,
            (None, None) => self
                .trigger
                .map(|(element, _)| element)
                .ok_or_else(|| wrong("the animation has no `Storyboard.TargetName`"))?,
        };
        let path = aim.path.as_ref().ok_or_else(|| wrong("the animation has no `Storyboard.TargetProperty`"))?;
        if !self.paths.contains_key(path) {
            self.paths.insert(path.clone(), property_path::parse(path).map_err(PathError::Wrong)?.into());
        }
        let (target, property) = self.model.resolve_path(target, &self.paths[path], true)?;

        let model = &*self.model;
        let registry = &self.model.registry;
        let own = registry.info(model.store[id].ty);
        let wanted = registry.kind(model.store[target.id].ty, property);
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
            return Err(PathError::Wrong(problem.suggest(inner)));
        }
        let [additive, cumulative] =
            [AnimationTimeline::IS_ADDITIVE, AnimationTimeline::IS_CUMULATIVE].map(|flag| model.read(id, flag));
        let mut animation =
            plan::Animation { target, property, motion: read_motion(model, id, &self.budget)?, additive, cumulative };
        check_animation(model, &mut animation).map_err(PathError::Wrong)?;
        Ok(animation)
    }
}

fn read_timing(model: &Model, id: ObjectId) -> Timing {
    let value = |property: Property<Value>| model.sparse(id, property.id);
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
        speed: model.read(id, Timeline::SPEED_RATIO),
        reverses: model.read(id, Timeline::AUTO_REVERSE),
        holds: model.read(id, Timeline::FILL_BEHAVIOR) == FillBehavior::HoldEnd,
        acceleration: model.read(id, Timeline::ACCELERATION_RATIO),
        deceleration: model.read(id, Timeline::DECELERATION_RATIO),
    }
}

fn read_motion(model: &Model, id: ObjectId, budget: &Budget) -> Result<Motion, PathError> {
    let output = match model.store[id].ty {
        DoubleAnimationUsingPath::ID => PathOutput::Number(model.read(id, DoubleAnimationUsingPath::SOURCE)),
        PointAnimationUsingPath::ID => PathOutput::Point,
        MatrixAnimationUsingPath::ID => PathOutput::Matrix {
            turns: model.read(id, MatrixAnimationUsingPath::DOES_ROTATE_WITH_TANGENT),
            offset_adds_up: model.read(id, MatrixAnimationUsingPath::IS_OFFSET_CUMULATIVE),
            angle_adds_up: model.read(id, MatrixAnimationUsingPath::IS_ANGLE_CUMULATIVE),
        },
        ty if model.registry.is_a(ty, Animation::ID) => {
            let [from, to, by] = [Animation::FROM, Animation::TO, Animation::BY].map(|end| model.read(id, end));
            return Ok(Motion::Between { from, to, by, easing: read_easing(model, id) });
        }
        _ => {
            let frames = model.read_objects(id, KeyFrameAnimation::KEY_FRAMES).take_while(|_| budget.spend(1));
            return Ok(Motion::Keys(frames.map(|frame| read_key(model, frame)).collect()));
        }
    };
    let path = figures(model, model.sparse(id, PathAnimation::PATH_GEOMETRY.id), budget).all();
    Ok(Motion::Along(Rc::new(
        MotionPath::new(&path, output).ok_or_else(|| PathError::Wrong("the `PathGeometry` has no length".into()))?,
    )))
}

fn read_key(model: &Model, frame: ObjectId) -> Key {
    let is = |base| model.registry.is_a(model.store[frame].ty, base);
    let time = match *model.sparse(frame, KeyFrame::KEY_TIME.id) {
        Value::Time(seconds) => KeyTime::Ticks(ticks(seconds)),
        Value::Number(fraction) => KeyTime::Fraction(fraction),
        Value::Keyword("Paced") => KeyTime::Paced,
        _ => KeyTime::Uniform,
    };
    let easing = match model.read(frame, SplineKeyFrame::KEY_SPLINE)[..] {
        [x1, y1, x2, y2] if is(SplineKeyFrame::ID) => Some(Easing::spline(x1, y1, x2, y2)),
        _ => (!is(DiscreteKeyFrame::ID)).then(|| read_easing(model, frame)),
    };
    let mut value = model.read(frame, KeyFrame::VALUE);
    if let (Value::Null, Some(unit)) = (&value, model.registry.info(model.store[frame].ty).animated.and_then(Unit::of))
    {
        unit.store(unit.read(&Value::Null), &mut value);
    }
    Key { time, value, easing }
}

fn is_component(model: &Model, id: ObjectId) -> bool {
    model.registry.definition_of(model.store[id].ty).is_some()
}

fn read_easing(model: &Model, owner: ObjectId) -> Easing {
    read_easing_function(model, owner, Animation::EASING_FUNCTION)
}

pub(super) fn read_easing_function(model: &Model, owner: ObjectId, property: Property<Option<Object>>) -> Easing {
    let Some(id) = model.read_objects(owner, property).next() else { return Easing::LINEAR };
    let count = |property| u32::try_from(model.read::<i32>(id, property)).unwrap_or(0);
    let easing = match model.store[id].ty {
        QuadraticEase::ID => Easing::QUADRATIC,
        CubicEase::ID => Easing::CUBIC,
        QuarticEase::ID => Easing::QUARTIC,
        QuinticEase::ID => Easing::QUINTIC,
        PowerEase::ID => Easing::power(model.read(id, PowerEase::POWER)),
        SineEase::ID => Easing::SINE,
        CircleEase::ID => Easing::CIRCLE,
        BackEase::ID => Easing::back(model.read(id, BackEase::AMPLITUDE)),
        ExponentialEase::ID => Easing::exponential(model.read(id, ExponentialEase::EXPONENT)),
        ElasticEase::ID => Easing::elastic(count(ElasticEase::OSCILLATIONS), model.read(id, ElasticEase::SPRINGINESS)),
        BounceEase::ID => Easing::bounce(count(BounceEase::BOUNCES), model.read(id, BounceEase::BOUNCINESS)),
        _ => Easing::LINEAR,
    };
    easing.mode(model.read(id, EasingFunctionBase::EASING_MODE))
}

/// Checks that an animation can write its property, and converts its key frames' values to that type.
pub(super) fn check_animation(model: &Model, animation: &mut plan::Animation) -> Result<(), ValueError> {
    let ty = model.store.find(animation.target).ok_or("the target has been removed")?.ty;
    let property = animation.property;
    let info = model.registry.property(animation.property);
    let is_fixed = info.flags.intersects(PropertyFlags::READ_ONLY | PropertyFlags::STRUCTURAL)
        || property == DependencyObject::NAME.id;
    if !model.registry.applies(ty, property) {
        return Err(model.registry.no_property(ty, None, &info.name));
    } else if is_fixed || matches!(info.kind, Kind::Children | Kind::Child | Kind::Resources) {
        return Err(format!("`{}` cannot be animated", info.name).into());
    }
    if let Motion::Keys(keys) = &mut animation.motion {
        for key in keys {
            key.value = model.accept(animation.target.id, property, std::mem::take(&mut key.value))?;
        }
    }
    let jumps = matches!(&animation.motion, Motion::Keys(keys) if keys.iter().all(|key| key.easing.is_none()));
    if !jumps && unit_for(model, animation).is_none() {
        return Err(format!("`{}` can only jump between values", info.name).into());
    }
    Ok(())
}

/// The unit that an animation works in, unless its values can only be swapped.
pub(super) fn unit_for(model: &Model, animation: &plan::Animation) -> Option<Unit> {
    let kind = model.registry.kind(model.store[animation.target.id].ty, animation.property);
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
