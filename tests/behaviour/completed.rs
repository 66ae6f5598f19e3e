//! When Completed is raised, and the game loop that is built on it.

use footlight::prelude::*;

use crate::stage::{Log, Stage, slide, storyboard};

#[test]
fn an_empty_storyboard_that_is_stopped_before_its_tick_never_completes() {
    let mut stage = Stage::with_storyboards(&storyboard("s", "", ""));
    stage.watch("s", Timeline::COMPLETED);
    let s = stage.start("s");
    stage.cx().stop(s).unwrap();
    stage.step(1.0);
    assert_eq!(stage.take_log(), [""; 0]);
}

/// How often a storyboard that begins itself from Completed completes in each of six frames of 0.1 s.
fn game_loop(attributes: &str) -> [usize; 6] {
    let mut stage = Stage::with_storyboards(&storyboard("s", attributes, ""));
    let s = stage.start("s");
    stage.watch("s", Timeline::COMPLETED);
    stage.cx().on(s, Timeline::COMPLETED, move |_: &mut Log, cx, _| cx.begin(s).map(drop)).unwrap();
    [(); 6].map(|()| {
        stage.step(0.1);
        stage.take_log().len()
    })
}

#[test]
fn an_empty_storyboard_that_restarts_itself_completes_exactly_once_a_frame() {
    assert_eq!(game_loop(""), [1; 6]);
    assert_eq!(game_loop(r#"Duration="0:0:0""#), [1; 6]);
}

#[test]
fn a_loop_with_a_duration_rounds_up_to_whole_frames_and_carries_nothing_over() {
    assert_eq!(game_loop(r#"Duration="0:0:0.11""#), [0, 0, 1, 0, 0, 1]);
}

#[test]
fn completed_is_not_raised_for_each_repeat_for_a_restart_or_for_an_endless_run() {
    for (attributes, expected) in [(r#"RepeatBehavior="3x""#, 1), (r#"RepeatBehavior="Forever""#, 0)] {
        let mut stage = Stage::playing(attributes, &slide(""));
        stage.watch("s", Timeline::COMPLETED);
        stage.step(2.5);
        stage.start("s");
        (0..20).for_each(|_| stage.step(0.5));
        assert_eq!(stage.take_log().len(), expected, "{attributes}");
    }
}

#[test]
fn children_complete_at_their_own_ends_and_after_a_parent_that_ends_with_them() {
    let early = r#"<DoubleAnimation x:Name="early" Storyboard.TargetProperty="Opacity" Duration="0:0:0.5"/>"#;
    let mut stage = Stage::playing("", &(storyboard("inner", "", &slide(r#"x:Name="late""#)) + early));
    ["late", "early", "inner", "s"].into_iter().for_each(|name| stage.watch(name, Timeline::COMPLETED));
    stage.step(0.5);
    assert_eq!(stage.take_log(), ["early"]);
    stage.step(0.5);
    assert_eq!(stage.take_log(), ["s", "inner", "late"]);
}

#[test]
fn a_child_completes_once_even_when_a_frame_skips_its_end_in_a_repeating_parent() {
    let mut stage = Stage::playing(r#"RepeatBehavior="3x""#, &slide(r#"x:Name="child""#));
    stage.watch("child", Timeline::COMPLETED);
    (0..9).for_each(|_| stage.step(0.7));
    assert_eq!(stage.take_log(), ["child"]);
}

#[test]
fn unrelated_storyboards_complete_in_the_order_that_they_were_begun() {
    let mut stage = Stage::with_storyboards(&["a", "b", "c"].map(|name| storyboard(name, "", "")).concat());
    for name in ["b", "c", "a"] {
        stage.watch(name, Timeline::COMPLETED);
        stage.start(name);
    }
    stage.frame();
    assert_eq!(stage.take_log(), ["b", "c", "a"]);
}

#[test]
fn a_handler_sees_the_held_values_or_with_fill_stop_the_restored_ones() {
    for (attributes, seen) in [("", "100 Filling"), (r#"FillBehavior="Stop""#, "10 Stopped")] {
        let mut stage = Stage::playing(attributes, &slide(""));
        let (s, target) = (stage.object("s"), stage.element("box"));
        let report = move |log: &mut Log, cx: &mut Context| {
            log.push(format!("{} {:?}", cx.get(target, Canvas::LEFT)?, cx.clock_state(s)?));
            Ok(())
        };
        stage.cx().on_completed(s, report).unwrap();
        stage.step(1.5);
        assert_eq!(stage.take_log(), [seen]);
    }
}

#[test]
fn a_handler_named_in_markup_reaches_the_game() {
    let mut stage = Stage::playing(r#"Completed="javascript:OnDone""#, &slide(""));
    stage.step(1.0);
    assert_eq!(stage.take_log(), ["OnDone"]);
}

#[test]
fn an_error_from_a_handler_ends_the_run_with_that_error() {
    let mut stage = Stage::playing("", &slide(""));
    let s = stage.object("s");
    stage.cx().on_completed(s, |_: &mut Log, _| Err(Error::new("out of fuel"))).unwrap();
    assert_eq!(stage.host.step(1.0).unwrap_err().to_string(), "out of fuel");
}
