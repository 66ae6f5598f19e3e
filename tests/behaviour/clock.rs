//! How a timeline's settings turn time into progress.

use footlight::prelude::*;

use crate::stage::{Stage, slide};

/// Checks the box's position while `slide(animation)` plays in a storyboard with these attributes.
#[track_caller]
fn check(storyboard: &str, animation: &str, samples: &[(f64, f64)]) {
    Stage::playing(storyboard, &slide(animation)).expect_left(samples);
}

#[test]
fn an_auto_reversing_storyboard_comes_back_and_completes_once() {
    let mut stage = Stage::playing(r#"AutoReverse="True""#, &slide(""));
    stage.watch("s", Timeline::COMPLETED);
    stage.expect_left(&[(0.5, 50.0), (1.25, 75.0)]);
    assert_eq!(stage.take_log(), [""; 0]);
    stage.expect_left(&[(2.0, 0.0), (5.0, 0.0)]);
    assert_eq!(stage.take_log(), ["s"]);
}

#[test]
fn nothing_is_written_before_begin_time() {
    check("", r#"BeginTime="0:0:1""#, &[(0.5, 10.0), (1.5, 50.0)]);
}

#[test]
fn a_negative_begin_time_starts_part_way_through() {
    check("", r#"BeginTime="-0:0:0.25""#, &[(0.0, 25.0), (0.5, 75.0), (1.0, 100.0)]);
}

#[test]
fn a_bare_number_is_days_and_gets_a_warning_with_what_was_meant() {
    const DAY: f64 = 86_400.0;
    for (attribute, meant, time, left) in
        [(r#"RepeatBehavior="3""#, "`3x`", 2.0 * DAY + 0.25, 25.0), (r#"Duration="1""#, "`0:0:1`", DAY / 2.0, 50.0)]
    {
        let mut stage = Stage::playing("", &slide(attribute));
        let warnings = stage.warnings();
        assert!(matches!(&warnings[..], [only] if only.contains(meant)), "{warnings:?}");
        let storyboard = stage.object("s");
        stage.cx().seek(storyboard, time).unwrap();
        stage.frame();
        assert_eq!(stage.left(), left);
    }
}

#[test]
fn a_speed_ratio_scales_the_begin_times_of_descendants_but_not_its_own() {
    check("", r#"BeginTime="0:0:1" SpeedRatio="2""#, &[(0.9, 10.0), (1.25, 50.0)]);
    check(r#"SpeedRatio="2""#, r#"BeginTime="0:0:1" SpeedRatio="2""#, &[(0.4, 10.0), (0.625, 50.0)]);
}

#[test]
fn a_delay_is_waited_once_but_a_repeating_parent_replays_it() {
    check("", r#"BeginTime="0:0:1" RepeatBehavior="2x""#, &[(1.5, 50.0), (2.25, 25.0), (4.0, 100.0)]);
    check(r#"RepeatBehavior="2x""#, r#"BeginTime="0:0:1""#, &[(1.5, 50.0), (3.25, 25.0), (5.0, 100.0)]);
}

#[test]
fn a_repeat_that_ends_mid_way_holds_that_point() {
    check("", r#"RepeatBehavior="1.5x""#, &[(9.0, 50.0)]);
    check("", r#"RepeatBehavior="0:0:1.25" AutoReverse="True""#, &[(9.0, 75.0)]);
    check("", r#"RepeatBehavior="0:0:0.25" SpeedRatio="2""#, &[(9.0, 50.0)]);
    check("", r#"RepeatBehavior="0x""#, &[(0.0, 0.0), (9.0, 0.0)]);
}

#[test]
fn forever_goes_on_wrapping() {
    check("", r#"RepeatBehavior="Forever" AutoReverse="True""#, &[(1000.25, 25.0), (1001.25, 75.0)]);
}

#[test]
fn a_zero_duration_sets_the_end_value_at_begin_time() {
    check("", r#"Duration="0" BeginTime="0:0:1" RepeatBehavior="Forever""#, &[(0.9, 10.0), (1.0, 100.0)]);
}

#[test]
fn a_shorter_parent_freezes_its_child_and_a_longer_one_rests_before_repeating() {
    check(r#"Duration="0:0:0.4""#, "", &[(3.0, 40.0)]);
    check(r#"Duration="0:0:0.4""#, r#"BeginTime="0:0:1""#, &[(3.0, 10.0)]);
    check(r#"Duration="0:0:2" RepeatBehavior="2x""#, "", &[(1.5, 100.0), (2.5, 50.0)]);
}

#[test]
fn fill_behavior_stop_gives_the_property_back_until_the_next_begin() {
    check(r#"FillBehavior="Stop""#, "", &[(0.5, 50.0), (1.0, 10.0)]);
    check(r#"Duration="0:0:2" RepeatBehavior="2x""#, r#"FillBehavior="Stop""#, &[(1.5, 10.0), (2.5, 10.0)]);
}

#[test]
fn acceleration_and_deceleration_reshape_progress() {
    let ratios = r#"AccelerationRatio="0.5" DecelerationRatio="0.5""#;
    check("", ratios, &[(0.25, 12.5), (0.5, 50.0), (0.75, 87.5)]);
    check(ratios, "", &[(0.25, 12.5), (0.75, 87.5)]);
}

#[test]
fn speeds_and_delays_compose_through_a_parallel_timeline() {
    let inner = format!(r#"<ParallelTimeline BeginTime="0:0:1" SpeedRatio="0.25">{}</ParallelTimeline>"#, slide(""));
    Stage::playing(r#"SpeedRatio="2""#, &inner).expect_left(&[(0.4, 10.0), (1.5, 50.0), (3.0, 100.0)]);
}

#[test]
fn a_storyboard_from_rust_follows_the_same_clock() {
    let mut stage = Stage::with_storyboards("");
    let tween = Tween::to(100.0).from(0.0).secs(2.0).delay(1.0).auto_reverse();
    let inner = Storyboard::new().animate(stage.element("box"), Canvas::LEFT, tween).speed(2.0);
    stage.cx().begin(Storyboard::new().nest(inner).delay(1.0)).unwrap();
    stage.frame();
    stage.expect_left(&[(1.4, 10.0), (2.0, 50.0), (2.75, 75.0), (9.0, 0.0)]);
}

#[test]
fn impossible_timing_from_rust_fails_begin() {
    let mut stage = Stage::with_storyboards("");
    let empty = Storyboard::new;
    for wrong in [
        empty().speed(0.0),
        empty().speed(f64::NAN),
        empty().secs(-1.0),
        empty().repeat(Repeat::Count(-1.0)),
        empty().accelerate(0.7, 0.7),
    ] {
        assert!(stage.cx().begin(wrong.clone()).is_err(), "{wrong:?}");
    }
}
