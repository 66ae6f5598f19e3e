//! Timelines, key frames, easing functions, triggers and timers.

use super::table::*;

declare! {
    after super::media::END;

    /// What storyboards and animations share.
    base Timeline: DependencyObject {
        /// How long it waits. A negative time starts it part-way through.
        BEGIN_TIME "BeginTime": Value [Kind::Time] = "0";
        /// The length of one pass.
        DURATION "Duration": Value [Kind::Duration] = "Automatic";
        /// How many passes it makes, or for how long.
        REPEAT_BEHAVIOR "RepeatBehavior": Value [Kind::Repeat] = "1x";
        /// Whether each pass is there and back.
        AUTO_REVERSE "AutoReverse": bool = "False";
        /// How fast its time runs against its parent's.
        SPEED_RATIO "SpeedRatio": f64 [Kind::Positive] = "1";
        /// Whether it holds its last value or gives the property back.
        FILL_BEHAVIOR "FillBehavior": FillBehavior = "HoldEnd";
        /// The part of a pass spent speeding up.
        ACCELERATION_RATIO "AccelerationRatio": f64 [Kind::Fraction] = "0";
        /// The part of a pass spent slowing down.
        DECELERATION_RATIO "DecelerationRatio": f64 [Kind::Fraction] = "0";
        /// A hint to WPF.
        DESIRED_FRAME_RATE "DesiredFrameRate": i32 = "60", INERT;
    }
    + events {
        /// Its active period has ended. Raised once for each Begin.
        COMPLETED "Completed";
        /// It has become `Active`, `Filling` or `Stopped`, which is the event's text.
        CURRENT_STATE_INVALIDATED "CurrentStateInvalidated", NOTIFIES;
        /// Its time has moved.
        CURRENT_TIME_INVALIDATED "CurrentTimeInvalidated", NOTIFIES;
    }

    /// Timelines that run side by side.
    object ParallelTimeline: Timeline {
        /// The timelines.
        CHILDREN "Children": Vec<Object> [Kind::List(Timeline::ID)], CONTENT, STRUCTURAL;
    }

    /// A group of timelines that can be begun, paused, sought and stopped.
    private Storyboard: ParallelTimeline {
        /// The name of the object to animate. Children inherit it.
        TARGET_NAME "TargetName": String, ATTACHED, STRUCTURAL;
        /// The object to animate, in place of a name.
        TARGET "Target": Option<Object>, ATTACHED, STRUCTURAL;
        /// The path to the property to animate. Children inherit it.
        TARGET_PROPERTY "TargetProperty": String, ATTACHED, STRUCTURAL;
        /// The time that it follows.
        CLOCK "Clock": Clock = "World";
    }

    /// A timeline that writes a property.
    base AnimationTimeline: Timeline {
        /// Adds the property's own value to the output.
        IS_ADDITIVE "IsAdditive": bool = "False";
        /// Starts each pass where the last one ended.
        IS_CUMULATIVE "IsCumulative": bool = "False";
    }

    /// Goes from one value to another.
    base Animation: AnimationTimeline {
        /// The start. Without it, the property's value at Begin.
        FROM "From": Value [Kind::Animated];
        /// The end. Without it or `By`, the property's unanimated value.
        TO "To": Value [Kind::Animated];
        /// How far the end is from the start.
        BY "By": Value [Kind::Animated];
        /// Shapes the way there.
        EASING_FUNCTION "EasingFunction": Option<Object> [Kind::Object(EasingFunctionBase::ID)];
    }

    /// Passes through a list of values.
    base KeyFrameAnimation: AnimationTimeline {
        /// The values and their times.
        KEY_FRAMES "KeyFrames": Vec<Object> [Kind::List(KeyFrame::ID)], CONTENT;
    }

    /// Follows a geometry at a steady speed.
    base PathAnimation: AnimationTimeline {
        /// The way.
        PATH_GEOMETRY "PathGeometry": Geometry;
    }

    /// Gives the x, y or direction along a path.
    object DoubleAnimationUsingPath: PathAnimation {
        /// Which of them.
        SOURCE "Source": PathAnimationSource = "X";
    }

    /// Gives the point along a path.
    object PointAnimationUsingPath: PathAnimation {}

    /// Gives a matrix that carries an element along a path.
    object MatrixAnimationUsingPath: PathAnimation {
        /// Whether it also turns to face along the path.
        DOES_ROTATE_WITH_TANGENT "DoesRotateWithTangent": bool = "False";
        /// Starts each pass where the last one ended.
        IS_OFFSET_CUMULATIVE "IsOffsetCumulative": bool = "False";
        /// Starts each pass at the angle that the last one ended at.
        IS_ANGLE_CUMULATIVE "IsAngleCumulative": bool = "False";
    }

    /// A value that is reached at a time.
    base KeyFrame: DependencyObject {
        /// When it is reached.
        KEY_TIME "KeyTime": Value [Kind::KeyTime] = "Uniform";
        /// The value.
        VALUE "Value": Value [Kind::Animated], CONTENT;
    }

    /// Jumps to its value.
    base DiscreteKeyFrame: KeyFrame {}

    /// Goes to its value at a steady rate.
    base LinearKeyFrame: KeyFrame {}

    /// Goes to its value along a timing curve.
    base SplineKeyFrame: KeyFrame {
        /// The curve's two control points.
        KEY_SPLINE "KeySpline": Vec<f64> [Kind::KeySpline] = "0,0 1,1";
    }

    /// Goes to its value by an easing function.
    base EasingKeyFrame: KeyFrame [Animation::EASING_FUNCTION] {}

    /// Shapes an animation's progress.
    base EasingFunctionBase: DependencyObject {
        /// Which end it shapes.
        EASING_MODE "EasingMode": EasingMode = "EaseOut";
    }

    /// The second power.
    object QuadraticEase: EasingFunctionBase {}

    /// The third power.
    object CubicEase: EasingFunctionBase {}

    /// The fourth power.
    object QuarticEase: EasingFunctionBase {}

    /// The fifth power.
    object QuinticEase: EasingFunctionBase {}

    /// Any power.
    object PowerEase: EasingFunctionBase {
        /// The exponent.
        POWER "Power": f64 = "2";
    }

    /// A quarter of a sine wave.
    object SineEase: EasingFunctionBase {}

    /// A quarter of a circle.
    object CircleEase: EasingFunctionBase {}

    /// Overshoots.
    object BackEase: EasingFunctionBase {
        /// How far.
        AMPLITUDE "Amplitude": f64 = "1";
    }

    /// Exponential growth.
    object ExponentialEase: EasingFunctionBase {
        /// How steep.
        EXPONENT "Exponent": f64 = "2";
    }

    /// Swings like a spring.
    object ElasticEase: EasingFunctionBase {
        /// How many swings.
        OSCILLATIONS "Oscillations": i32 = "3";
        /// How fast they die away.
        SPRINGINESS "Springiness": f64 = "3";
    }

    /// Bounces like a ball.
    object BounceEase: EasingFunctionBase {
        /// How many bounces.
        BOUNCES "Bounces": i32 = "3";
        /// How much larger each is than the next.
        BOUNCINESS "Bounciness": f64 = "2";
    }

    /// Responds to an event or a condition.
    base TriggerBase: DependencyObject {}

    /// Takes actions when an event is raised.
    object EventTrigger: TriggerBase {
        /// The event. An owner before its name is ignored.
        ROUTED_EVENT "RoutedEvent": String = "Loaded";
        /// The name of the element to listen to, if not the trigger's own.
        SOURCE_NAME "SourceName": String;
        /// The object to listen to, in place of a name.
        SOURCE_OBJECT "SourceObject": Option<Object>;
        /// What it does, in order.
        ACTIONS "Actions": Vec<Object> [Kind::List(TriggerAction::ID)], CONTENT;
    }

    /// Something that a trigger does.
    base TriggerAction: DependencyObject {}

    /// Begins a storyboard.
    object BeginStoryboard: TriggerAction {
        /// The storyboard.
        STORYBOARD "Storyboard": Option<Object> [Kind::Object(Storyboard::ID)], CONTENT;
        /// Whether it replaces running animations or builds on them.
        HANDOFF_BEHAVIOR "HandoffBehavior": HandoffBehavior = "SnapshotAndReplace";
    }

    /// Controls a storyboard that a trigger began.
    base StoryboardAction: TriggerAction {
        /// The name of the `BeginStoryboard`.
        BEGIN_STORYBOARD_NAME "BeginStoryboardName": String = "";
    }

    /// Pauses it.
    object PauseStoryboard: StoryboardAction {}

    /// Resumes it.
    object ResumeStoryboard: StoryboardAction {}

    /// Stops it and restores the base values.
    object StopStoryboard: StoryboardAction {}

    /// The same as `StopStoryboard`.
    object RemoveStoryboard: StopStoryboard {}

    /// Moves it to its end.
    object SkipStoryboardToFill: StoryboardAction {}

    /// Multiplies its speed, until it is begun again.
    object SetStoryboardSpeedRatio: StoryboardAction {
        /// The factor.
        SPEED_RATIO "SpeedRatio": f64 [Kind::Positive] = "1";
    }

    /// Moves it to a time.
    object SeekStoryboard: StoryboardAction {
        /// The time.
        OFFSET "Offset": Value [Kind::Time] = "0";
        /// What the time counts from.
        ORIGIN "Origin": TimeSeekOrigin = "BeginTime";
    }

    /// Raises `Tick` at an interval, at most once a frame.
    object DispatcherTimer: DependencyObject [Storyboard::CLOCK] {
        /// The time between ticks.
        INTERVAL "Interval": Value [Kind::Time] = "0";
        /// Whether it runs. Each start waits a whole interval.
        IS_ENABLED "IsEnabled": bool = "False";
    }
    + events {
        /// The interval has passed.
        TICK "Tick";
    }
}

impl Timeline {
    /// Whether a row is one of the events that a timeline must be watched for.
    pub(crate) fn is_clock_event(property: PropertyId) -> bool {
        property == Self::CURRENT_STATE_INVALIDATED.0 || property == Self::CURRENT_TIME_INVALIDATED.0
    }
}

/// The types of value that animate, and whether there is anything between two of them.
const FAMILIES: [(&str, Kind, bool); 11] = [
    ("Double", Kind::Number, true),
    ("Color", Kind::Color, true),
    ("Point", Kind::Point, true),
    ("Size", Kind::Size, true),
    ("Rect", Kind::Rect, true),
    ("Thickness", Kind::Thickness, true),
    ("Int32", Kind::Int, true),
    ("Boolean", Kind::Bool, false),
    ("String", Kind::Text, false),
    ("Matrix", Kind::Matrix, false),
    ("Object", Kind::Any, false),
];

/// Adds `DoubleAnimation`, `LinearColorKeyFrame` and their kin, which differ only in their type of value.
pub(super) fn register_families(registry: &mut Registry) -> Result<()> {
    registry.info_mut(Storyboard::ID).is_abstract = false;
    registry.info_mut(DoubleAnimationUsingPath::ID).animated = Some(Kind::Number);
    registry.info_mut(PointAnimationUsingPath::ID).animated = Some(Kind::Point);
    registry.info_mut(MatrixAnimationUsingPath::ID).animated = Some(Kind::Matrix);
    for (family, kind, continuous) in FAMILIES {
        let members = [
            (format!("{family}Animation"), Animation::ID, continuous),
            (format!("{family}AnimationUsingKeyFrames"), KeyFrameAnimation::ID, true),
            (format!("Discrete{family}KeyFrame"), DiscreteKeyFrame::ID, true),
            (format!("Linear{family}KeyFrame"), LinearKeyFrame::ID, continuous),
            (format!("Spline{family}KeyFrame"), SplineKeyFrame::ID, continuous),
            (format!("Easing{family}KeyFrame"), EasingKeyFrame::ID, continuous),
            (
                format!("{family}Parameter"),
                ShaderParameter::ID,
                matches!(kind, Kind::Number | Kind::Color | Kind::Point),
            ),
        ];
        for (name, base, _) in members.into_iter().filter(|(.., exists)| *exists) {
            let ty = registry.add_type(&name, Some(base), "")?;
            registry.info_mut(ty).animated = Some(kind);
        }
    }
    Ok(())
}
