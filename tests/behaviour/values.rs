//! What animations write: From, To and By, easing, key frames, other types of value, and paths.

use footlight::prelude::*;

use crate::stage::{Stage, assert_near, slide, storyboard};

/// Checks a value of `box`, as markup would spell it, while one animation of it plays.
#[track_caller]
fn check(path: &str, animation: &str, samples: &[(f64, &str)]) {
    let inner = format!(r#"<Storyboard Storyboard.TargetProperty="{path}">{animation}</Storyboard>"#);
    let mut stage = Stage::playing("", &inner);
    for &(time, expected) in samples {
        stage.go_to(time);
        assert_eq!(stage.value("box", path).to_string(), expected, "at {time} s");
    }
}

fn keys(attributes: &str, frames: &[(&str, &str, f64)]) -> Stage {
    let frame = |(kind, time, value): &(&str, &str, f64)| {
        format!(r#"<{kind}DoubleKeyFrame KeyTime="{time}" Value="{value}"/>"#)
    };
    let frames: String = frames.iter().map(frame).collect();
    Stage::playing("", &format!("<DoubleAnimationUsingKeyFrames {attributes}>{frames}</DoubleAnimationUsingKeyFrames>"))
}

#[test]
fn from_to_and_by_combine_as_documented() {
    for (given, start, end) in [
        (r#"From="20" To="60""#, 20.0, 60.0),
        (r#"From="20" By="60""#, 20.0, 80.0),
        (r#"From="20""#, 20.0, 10.0),
        (r#"To="60""#, 10.0, 60.0),
        (r#"By="60""#, 10.0, 70.0),
        (r#"To="60" By="1""#, 10.0, 60.0),
        (r#"From="20" To="60" IsAdditive="True""#, 30.0, 70.0),
        (r#"From="20" To="60" IsCumulative="True" RepeatBehavior="3x""#, 20.0, 140.0),
    ] {
        Stage::playing("", &format!("<DoubleAnimation {given}/>")).expect_left(&[(0.0, start), (9.0, end)]);
    }
}

#[test]
fn a_to_only_animation_of_an_unset_length_stays_nan() {
    let mut stage = Stage::with_storyboards("");
    let root = stage.cx().root();
    stage.cx().begin(Storyboard::new().animate(root, Element::WIDTH, Tween::to(50.0))).unwrap();
    stage.frame();
    stage.step(0.5);
    assert!(stage.cx().get(root, Element::WIDTH).unwrap().is_nan());
}

#[test]
fn each_easing_function_follows_its_formula_in_all_three_modes() {
    for (name, at_three_tenths) in [
        ("Quadratic", 9.0),
        ("Cubic", 2.7),
        ("Quartic", 0.81),
        ("Quintic", 0.243),
        ("Power", 9.0),
        ("Sine", 10.8993),
        ("Circle", 4.6061),
        ("Back", -21.5705),
        ("Exponential", 12.8676),
        ("Elastic", -1.1964),
        ("Bounce", 13.875),
    ] {
        for (mode, time, left) in [
            ("EaseIn", 0.3, at_three_tenths),
            ("EaseOut", 0.7, 100.0 - at_three_tenths),
            ("EaseInOut", 0.15, at_three_tenths / 2.0),
        ] {
            let animation = format!(
                r#"<DoubleAnimation From="0" To="100"><DoubleAnimation.EasingFunction>
                    <{name}Ease EasingMode="{mode}"/>
                </DoubleAnimation.EasingFunction></DoubleAnimation>"#
            );
            Stage::playing("", &animation).expect_left(&[(time, left), (1.0, 100.0)]);
        }
    }
}

#[test]
fn key_frames_are_sorted_and_each_shapes_the_segment_that_leads_into_it() {
    keys("", &[("Linear", "0:0:3", 90.0), ("Discrete", "0:0:1", 50.0)]).expect_left(&[
        (0.9, 10.0),
        (1.0, 50.0),
        (2.0, 70.0),
        (9.0, 90.0),
    ]);
}

#[test]
fn equal_key_times_make_a_jump() {
    keys("", &[("Linear", "0:0:1", 30.0), ("Linear", "0:0:1", 80.0)]).expect_left(&[(0.5, 20.0), (1.0, 80.0)]);
}

#[test]
fn a_shorter_duration_cuts_key_frames_off() {
    keys(r#"Duration="0:0:1""#, &[("Linear", "0:0:2", 110.0)]).expect_left(&[(9.0, 60.0)]);
}

#[test]
fn percent_uniform_and_paced_key_times_divide_the_duration() {
    let four = r#"Duration="0:0:4""#;
    keys(four, &[("Linear", "25%", 20.0), ("Linear", "100%", 50.0)]).expect_left(&[(1.0, 20.0), (2.0, 30.0)]);
    keys(four, &[("Linear", "Uniform", 20.0), ("Linear", "Uniform", 100.0)]).expect_left(&[(2.0, 20.0), (3.0, 60.0)]);
    keys(four, &[("Linear", "Paced", 0.0), ("Linear", "Paced", 10.0), ("Linear", "Paced", -20.0)]).expect_left(&[
        (0.0, 0.0),
        (1.0, 10.0),
        (3.0, -10.0),
    ]);
}

#[test]
fn a_key_spline_is_the_css_cubic_bezier() {
    let animation = r#"<DoubleAnimationUsingKeyFrames>
        <SplineDoubleKeyFrame KeyTime="0:0:1" Value="11" KeySpline="0.25,0.1 0.25,1"/>
    </DoubleAnimationUsingKeyFrames>"#;
    Stage::playing("", animation).expect_left(&[(0.5, 10.8024)]);
}

#[test]
fn key_frames_from_rust_mix_lines_jumps_and_easing() {
    let mut stage = Stage::with_storyboards("");
    let tween = Tween::keys().key(1.0, 30.0).jump(2.0, 0.0).key(3.0, 100.0).ease(Easing::QUADRATIC);
    let target = stage.element("box");
    stage.cx().begin(Storyboard::new().animate(target, Canvas::LEFT, tween)).unwrap();
    stage.frame();
    stage.expect_left(&[(0.5, 20.0), (1.9, 30.0), (2.5, 75.0), (9.0, 100.0)]);
}

#[test]
fn colours_mix_as_srgb_bytes_and_saturate() {
    let path = "(Panel.Background).(SolidColorBrush.Color)";
    check(path, r##"<ColorAnimation From="#00000000" To="#FEFEFEFE"/>"##, &[(0.5, "#7F7F7F7F")]);
    check(path, r##"<ColorAnimation From="#FFF01000" By="#00401000"/>"##, &[(1.0, "#FFFF2000")]);
}

#[test]
fn points_thicknesses_rects_and_integers_interpolate() {
    check("RenderTransformOrigin", r#"<PointAnimation To="1,3"/>"#, &[(0.5, "0.5,1.5")]);
    check("Margin", r#"<ThicknessAnimation To="4,8,12,16"/>"#, &[(0.25, "1,2,3,4")]);
    check("Clip.Rect", r#"<RectAnimation To="10,20,40,60"/>"#, &[(0.5, "5,10,30,40")]);
    check("(Canvas.ZIndex)", r#"<Int32Animation To="10"/>"#, &[(0.26, "3"), (1.0, "10")]);
}

#[test]
fn booleans_strings_matrices_and_objects_jump() {
    for (family, path, before, after) in [
        ("Boolean", "IsHitTestVisible", "True", "False"),
        ("String", "Tag", "crate", "barrel"),
        ("Matrix", "RenderTransform.Matrix", "1,0,0,1,0,0", "2,0,0,2,5,6"),
        ("Object", "Visibility", "Visible", "Collapsed"),
        ("Object", "(Canvas.ZIndex)", "0", "55"),
    ] {
        let animation = format!(
            r#"<{family}AnimationUsingKeyFrames>
                <Discrete{family}KeyFrame KeyTime="0:0:1" Value="{after}"/>
            </{family}AnimationUsingKeyFrames>"#
        );
        check(path, &animation, &[(0.9, before), (1.0, after)]);
    }
}

#[test]
fn a_value_of_the_wrong_type_fails_begin_and_starts_nothing() {
    for wrong in [
        r#"<DoubleAnimation Storyboard.TargetProperty="(Canvas.ZIndex)" To="3"/>"#,
        r#"<ColorAnimation Storyboard.TargetProperty="Background" To="Red"/>"#,
        r#"<ObjectAnimationUsingKeyFrames Storyboard.TargetProperty="Visibility">
            <DiscreteObjectKeyFrame KeyTime="0" Value="Sometimes"/>
        </ObjectAnimationUsingKeyFrames>"#,
    ] {
        let mut stage = Stage::with_storyboards(&storyboard("s", "", &(slide("") + wrong)));
        let s = stage.object("s");
        assert!(stage.cx().begin(s).is_err(), "{wrong}");
        stage.expect_left(&[(0.1, 10.0), (0.5, 10.0)]);
    }
}

/// 30 pixels to the right, then 10 down.
const CORNER: &str = "M0,0 H30 V10";

#[test]
fn a_path_is_followed_by_arc_length() {
    for (source, early, late) in [("X", 20.0, 30.0), ("Y", 0.0, 6.0), ("Angle", 0.0, 90.0)] {
        let animation = format!(r#"<DoubleAnimationUsingPath PathGeometry="{CORNER}" Source="{source}"/>"#);
        Stage::playing("", &animation).expect_left(&[(0.5, early), (0.9, late)]);
    }
    let animation = format!(r#"<PointAnimationUsingPath PathGeometry="{CORNER}"/>"#);
    check("RenderTransformOrigin", &animation, &[(0.5, "20,0"), (1.0, "30,10")]);
}

#[test]
fn a_matrix_along_a_path_turns_with_the_tangent_and_can_accumulate() {
    let animation = format!(
        r#"<MatrixAnimationUsingPath Storyboard.TargetProperty="RenderTransform.Matrix" PathGeometry="{CORNER}"
            DoesRotateWithTangent="True" IsOffsetCumulative="True" RepeatBehavior="2x"/>"#
    );
    let mut stage = Stage::playing("", &animation);
    stage.go_to(1.9);
    let found = stage.value("box", "RenderTransform.Matrix").to::<Matrix>().unwrap().coefficients();
    found.into_iter().zip([0.0, 1.0, -1.0, 0.0, 60.0, 16.0]).for_each(|(found, expected)| assert_near(found, expected));
}
