//! Begin, Stop, Pause, Seek and the getters.

use footlight::prelude::*;

use crate::stage::{Stage, slide, storyboard};

fn sliding(attributes: &str) -> (Stage, Object) {
    let mut stage = Stage::playing(attributes, &slide(""));
    let storyboard = stage.object("s");
    (stage, storyboard)
}

fn clock(stage: &mut Stage, storyboard: Object) -> (ClockState, f64) {
    (stage.cx().clock_state(storyboard).unwrap(), stage.cx().current_time(storyboard).unwrap())
}

#[test]
fn begin_writes_nothing_until_the_next_tick_which_is_time_zero() {
    let mut stage = Stage::with_storyboards(&storyboard("s", "", &slide("")));
    stage.start("s");
    assert_eq!(stage.left(), 10.0);
    stage.step(0.3);
    assert_eq!(stage.left(), 0.0);
    stage.step(0.3);
    assert_eq!(stage.left(), 30.0);
}

#[test]
fn stop_restores_the_base_value_before_it_returns_and_is_harmless_twice() {
    let (mut stage, s) = sliding("");
    stage.step(0.5);
    for _ in 0..2 {
        stage.cx().stop(s).unwrap();
        assert_eq!((stage.left(), clock(&mut stage, s)), (10.0, (ClockState::Stopped, 0.0)));
    }
}

#[test]
fn cancel_keeps_the_current_value_and_raises_no_completed() {
    let (mut stage, s) = sliding("");
    stage.watch("s", Timeline::COMPLETED);
    stage.step(0.5);
    stage.cx().cancel(s).unwrap();
    stage.step(5.0);
    stage.cx().stop(s).unwrap();
    assert_eq!((stage.left(), stage.take_log().len()), (50.0, 0));
}

#[test]
fn pause_freezes_time_and_resume_carries_on() {
    let (mut stage, s) = sliding("");
    stage.step(0.25);
    stage.cx().pause(s).unwrap();
    stage.step(3.0);
    assert_eq!((stage.left(), clock(&mut stage, s)), (25.0, (ClockState::Active, 0.25)));
    stage.cx().resume(s).unwrap();
    stage.step(0.25);
    assert_eq!(stage.left(), 50.0);
}

#[test]
fn a_restart_cancels_a_pause_and_a_pending_seek() {
    let (mut stage, s) = sliding("");
    stage.cx().pause(s).unwrap();
    stage.cx().seek(s, 0.9).unwrap();
    stage.start("s");
    stage.frame();
    stage.step(0.25);
    assert_eq!(stage.left(), 25.0);
}

#[test]
fn seek_lands_on_the_next_tick_and_counts_the_delay_and_speed_of_the_root() {
    let (mut stage, s) = sliding(r#"BeginTime="0:0:1" SpeedRatio="2""#);
    stage.cx().seek(s, 1.25).unwrap();
    assert_eq!(stage.left(), 10.0);
    stage.step(0.1);
    assert_eq!(stage.left(), 50.0);
}

#[test]
fn a_paused_storyboard_moves_on_seek_and_a_stopped_one_ignores_it() {
    let (mut stage, s) = sliding("");
    stage.cx().pause(s).unwrap();
    stage.cx().seek(s, 0.75).unwrap();
    stage.expect_left(&[(0.1, 75.0), (1.0, 75.0)]);
    stage.cx().stop(s).unwrap();
    stage.cx().seek(s, 0.5).unwrap();
    stage.cx().resume(s).unwrap();
    stage.expect_left(&[(2.0, 10.0)]);
}

#[test]
fn seek_now_writes_before_it_returns() {
    let (mut stage, s) = sliding("");
    stage.cx().seek_now(s, 0.75).unwrap();
    assert_eq!(stage.left(), 75.0);
}

#[test]
fn seeking_back_into_a_finished_storyboard_plays_it_again_without_a_second_completed() {
    let (mut stage, s) = sliding("");
    stage.watch("s", Timeline::COMPLETED);
    stage.step(2.0);
    stage.cx().seek(s, 0.25).unwrap();
    stage.frame();
    stage.step(0.25);
    assert_eq!((stage.left(), clock(&mut stage, s)), (50.0, (ClockState::Active, 0.5)));
    stage.step(2.0);
    assert_eq!(stage.take_log(), ["s"]);
}

#[test]
fn skip_to_fill_writes_the_end_at_once_and_completed_follows() {
    let (mut stage, s) = sliding(r#"RepeatBehavior="2.5x""#);
    stage.watch("s", Timeline::COMPLETED);
    stage.cx().skip_to_fill(s).unwrap();
    assert_eq!(stage.left(), 50.0);
    stage.frame();
    assert_eq!(stage.take_log(), ["s"]);
}

#[test]
fn skip_to_fill_leaves_an_endless_storyboard_alone() {
    let (mut stage, s) = sliding(r#"RepeatBehavior="Forever""#);
    stage.cx().skip_to_fill(s).unwrap();
    stage.expect_left(&[(0.25, 25.0)]);
}

#[test]
fn the_current_time_wraps_falls_and_holds() {
    let (mut stage, s) = sliding(r#"BeginTime="0:0:1" AutoReverse="True" RepeatBehavior="1.5x""#);
    use ClockState::{Active, Filling};
    for (step, expected) in [(0.5, (Active, 0.0)), (1.75, (Active, 0.75)), (1.0, (Active, 0.25)), (5.0, (Filling, 1.0))]
    {
        stage.step(step);
        assert_eq!(clock(&mut stage, s), expected);
    }
}

#[test]
fn a_fresh_empty_storyboard_reports_stopped_straight_after_begin() {
    let mut stage = Stage::with_storyboards(&storyboard("s", "", ""));
    let s = stage.start("s");
    assert_eq!(clock(&mut stage, s).0, ClockState::Stopped);
}

#[test]
fn a_nested_storyboard_can_be_read_but_not_controlled() {
    let mut stage = Stage::playing("", &storyboard("inner", r#"SpeedRatio="0.5""#, &slide("")));
    let inner = stage.object("inner");
    stage.step(1.0);
    assert_eq!(clock(&mut stage, inner), (ClockState::Active, 0.5));
    let cx = stage.cx();
    let calls = [cx.begin(inner).map(drop), cx.stop(inner), cx.pause(inner), cx.seek(inner, 0.0)];
    assert!(calls.iter().all(Result::is_err), "{calls:?}");
}

#[test]
fn a_target_cannot_change_until_the_root_is_stopped_but_to_can() {
    let mut stage = Stage::playing("", &slide(r#"x:Name="a""#));
    let (s, animation) = (stage.object("s"), stage.object("a"));
    assert!(stage.cx().set(animation, Storyboard::TARGET_NAME, "root").is_err());
    stage.cx().set(animation, Animation::TO, 200.0).unwrap();
    stage.start("s");
    stage.frame();
    stage.expect_left(&[(0.5, 100.0)]);
    stage.cx().stop(s).unwrap();
    stage.cx().set(animation, Storyboard::TARGET_NAME, "root").unwrap();
}

#[test]
fn a_storyboard_carries_on_after_its_target_leaves_the_tree() {
    let (mut stage, _) = sliding("");
    let target = stage.element("box");
    stage.cx().detach(target).unwrap();
    stage.step(0.5);
    assert_eq!(stage.cx().get(target, Canvas::LEFT).unwrap(), 50.0);
}

#[test]
fn a_new_speed_ratio_counts_from_where_the_storyboard_is_and_ends_with_a_restart() -> Result<()> {
    let mut stage = Stage::playing("", &slide(""));
    let storyboard = stage.object("s");
    stage.go_to(0.2);
    stage.cx().set_speed_ratio(storyboard, 3.0)?;
    stage.expect_left(&[(0.2, 20.0), (0.3, 50.0)]);
    assert!(stage.cx().set_speed_ratio(storyboard, f64::NAN).is_err());
    stage.start("s");
    stage.expect_left(&[(0.3, 0.0), (0.4, 10.0)]);
    Ok(())
}

#[test]
fn a_timeline_says_when_its_state_changes() -> Result<()> {
    let child = slide(r#"BeginTime="0:0:1" CurrentStateInvalidated="child""#);
    let mut stage = Stage::playing(r#"Duration="0:0:3" CurrentStateInvalidated="root""#, &child);
    assert_eq!(stage.take_log(), ["root"]);
    for (time, expected) in [(0.5, ""), (1.5, "child"), (1.6, ""), (2.5, "child"), (3.5, "root")] {
        stage.go_to(time);
        assert_eq!(stage.take_log().concat(), expected, "at {time} s");
    }
    let storyboard = stage.object("s");
    stage.cx().stop(storyboard)?;
    stage.frame();
    assert_eq!(stage.take_log().len(), 2);
    Ok(())
}
