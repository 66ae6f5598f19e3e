//! Tracks give the values of the general path, wherever their animations are written.

use footlight::prelude::*;
use proptest::prelude::*;

use crate::stage::{Stage, assert_near, seeded, slide, storyboard};

const EASINGS: [&str; 8] = [
    "QuadraticEase",
    "QuinticEase",
    "SineEase",
    "CircleEase",
    "BackEase",
    "BounceEase",
    "ElasticEase",
    "ExponentialEase",
];

/// An animation whose attributes end with `MORE`, and the path that it writes.
fn animation() -> impl Strategy<Value = (String, &'static str)> {
    let eased = (0..EASINGS.len(), prop::sample::select(&["EaseIn", "EaseOut", "EaseInOut"][..]), any::<bool>());
    let eased = eased.prop_map(|(at, mode, is_color)| {
        let (kind, ends, path) = match is_color {
            true => ("Color", r##"From="#80FF2000" To="Teal""##, "(Shape.Fill).(SolidColorBrush.Color)"),
            false => ("Double", r#"By="70""#, "(Canvas.Left)"),
        };
        let easing = format!(r#"<{} EasingMode="{mode}"/>"#, EASINGS[at]);
        let inner = format!("<{kind}Animation.EasingFunction>{easing}</{kind}Animation.EasingFunction>");
        (format!("<{kind}Animation {ends} MORE>{inner}</{kind}Animation>"), path)
    });
    let key =
        (prop::sample::select(&["Linear", "Discrete", "Spline"][..]), 0..8, 0..100).prop_map(|(kind, time, value)| {
            let spline = if kind == "Spline" { r#"KeySpline="0.7,0 0.1,1""# } else { "" };
            format!(r#"<{kind}DoubleKeyFrame KeyTime="0:0:{}" Value="{value}" {spline}/>"#, f64::from(time) / 4.0)
        });
    let keyed = (prop::collection::vec(key, 1..5), prop::sample::select(&["Height", "StrokeThickness"][..]));
    let keyed = keyed.prop_map(|(keys, path)| {
        (format!("<DoubleAnimationUsingKeyFrames MORE>{}</DoubleAnimationUsingKeyFrames>", keys.concat()), path)
    });
    prop_oneof![eased, keyed]
}

fn playing(timeline: &str, path: &str) -> Stage {
    let mut stage = Stage::new(&format!(
        r#"<Canvas><Canvas.Resources>
             <Storyboard x:Name="story" Storyboard.TargetName="box" Storyboard.TargetProperty="{path}">{timeline}</Storyboard>
           </Canvas.Resources><Rectangle x:Name="box" Width="5" Height="5" Fill="Red"/></Canvas>"#
    ));
    stage.start("story");
    stage.frame();
    stage
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_track_has_the_values_of_an_animation_that_cannot_be_one(
        (animation, path) in animation(),
        reverses in any::<bool>(),
        is_nested in any::<bool>(),
        steps in prop::collection::vec(1..900_u32, 12),
    ) {
        let timeline = |fill: &str| {
            let timing = format!(r#"Duration="0:0:1.7" BeginTime="0:0:0.1" RepeatBehavior="Forever" AutoReverse="{reverses}""#);
            let own = animation.replace("MORE", &format!(r#"{timing} FillBehavior="{fill}""#));
            if is_nested { format!(r#"<Storyboard SpeedRatio="1.5" BeginTime="0:0:0.2">{own}</Storyboard>"#) } else { own }
        };
        // One that would give its property back is never a track, and this one never ends.
        let mut stages = ["HoldEnd", "Stop"].map(|fill| playing(&timeline(fill), path));
        for milliseconds in steps {
            let [track, general] = stages.each_mut().map(|stage| {
                stage.step(f64::from(milliseconds) / 1000.0 + 0.000_013_7);
                stage.value("box", path)
            });
            match (&track, &general) {
                // A time that lies between two ticks may be rounded either way.
                (Value::Number(track), Value::Number(general)) => prop_assert!((track - general).abs() < 1e-3),
                _ => prop_assert_eq!(track, general),
            }
        }
    }
}

#[test]
fn a_named_animation_in_a_nested_storyboard_completes_at_its_own_end() {
    let inner = slide(r#"x:Name="inner" Completed="inner""#);
    let nested = format!(r#"<Storyboard BeginTime="0:0:1" Duration="0:0:3">{inner}</Storyboard>"#);
    let mut stage = Stage::with_storyboards(&storyboard("story", "", &nested));
    stage.start("story");
    stage.frame();
    stage.step(1.5);
    assert_near(stage.left(), 50.0);
    assert_eq!(stage.take_log(), [""; 0]);
    stage.step(0.5);
    assert_eq!(stage.take_log(), ["inner"]);
}

#[test]
fn a_binding_that_is_made_while_a_track_plays_follows_it() -> Result<()> {
    let mut stage = Stage::with_storyboards(&storyboard("story", "", &slide("")));
    stage.start("story");
    stage.frame();
    stage.step(0.25);
    let follower = stage.load_element(r#"<Ellipse Width="{Binding (Canvas.Left), ElementName=box}"/>"#);
    let root = stage.cx().root();
    stage.cx().add(root, follower)?;
    stage.step(0.25);
    assert_near(stage.cx().get(follower, Element::WIDTH)?, 50.0);
    Ok(())
}
