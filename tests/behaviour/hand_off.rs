//! Who owns a property: the game, one storyboard or the next.

use footlight::prelude::*;

use crate::stage::{Stage, slide, storyboard};

/// `x` slides from 0 to 100, and has been begun. `y` has not.
fn two_storyboards(y: &str) -> Stage {
    let both = storyboard("x", "", &slide("")) + &storyboard("y", "", &format!("<DoubleAnimation {y}/>"));
    let mut stage = Stage::with_storyboards(&both);
    stage.start("x");
    stage.frame();
    stage
}

fn stop(stage: &mut Stage, name: &str) {
    let storyboard = stage.object(name);
    stage.cx().stop(storyboard).unwrap();
}

fn set_left(stage: &mut Stage, left: f64) {
    let target = stage.element("box");
    stage.cx().set(target, Canvas::LEFT, left).unwrap();
}

#[test]
fn stopping_the_second_storyboard_restores_the_value_from_before_the_first() {
    let mut stage = two_storyboards(r#"To="200""#);
    stage.step(1.0);
    stage.start("y");
    stage.frame();
    stage.expect_left(&[(1.5, 150.0)]);
    stop(&mut stage, "y");
    assert_eq!(stage.left(), 10.0);
    stage.expect_left(&[(2.0, 10.0)]);
}

#[test]
fn a_value_set_after_the_end_shows_and_stays() {
    let mut stage = two_storyboards("");
    stage.step(1.0);
    set_left(&mut stage, 5.0);
    stage.expect_left(&[(1.0, 5.0), (1.5, 5.0), (9.0, 5.0)]);
    stop(&mut stage, "x");
    assert_eq!(stage.left(), 10.0);
}

#[test]
fn a_value_set_during_the_run_is_overwritten_and_is_not_the_base() {
    let mut stage = two_storyboards("");
    set_left(&mut stage, 5.0);
    stage.expect_left(&[(0.5, 50.0)]);
    stop(&mut stage, "x");
    assert_eq!(stage.left(), 10.0);
}

#[test]
fn a_value_set_while_a_child_holds_in_an_active_root_is_overwritten() {
    let mut stage = Stage::playing(r#"Duration="0:0:5""#, &slide(""));
    stage.step(2.0);
    set_left(&mut stage, 5.0);
    stage.expect_left(&[(3.0, 100.0)]);
}

#[test]
fn the_takeover_is_at_begin_so_the_value_is_frozen_during_the_delay() {
    let mut stage = two_storyboards(r#"To="250" BeginTime="0:0:1""#);
    stage.step(0.5);
    stage.start("y");
    stage.frame();
    stage.expect_left(&[(1.0, 50.0), (2.0, 150.0)]);
}

#[test]
fn the_loser_still_completes_and_stopping_it_leaves_the_property_alone() {
    let mut stage = two_storyboards(r#"To="200" Duration="0:0:4""#);
    stage.watch("x", Timeline::COMPLETED);
    stage.start("y");
    stage.frame();
    stage.step(1.0);
    stop(&mut stage, "x");
    assert_eq!((stage.left(), stage.take_log()), (50.0, vec!["x".to_owned()]));
}

#[test]
fn restarting_a_held_by_animation_walks_onward_and_keeps_its_base() {
    let mut stage = Stage::playing("", r#"<DoubleAnimation By="20"/>"#);
    stage.step(1.0);
    stage.start("s");
    stage.frame();
    stage.expect_left(&[(2.0, 50.0)]);
    stop(&mut stage, "s");
    assert_eq!(stage.left(), 10.0);
}

#[test]
fn stop_makes_a_property_that_had_no_value_inherit_again() {
    let mut stage = Stage::new(r#"<UserControl x:Name="root" FontSize="20"><TextBlock x:Name="text"/></UserControl>"#);
    let (root, text) = (stage.element("root"), stage.element("text"));
    let grow = stage.cx().begin(Storyboard::new().animate(text, TextBlock::FONT_SIZE, Tween::to(40.0))).unwrap();
    stage.frame();
    stage.step(0.5);
    assert_eq!(stage.cx().get(text, TextBlock::FONT_SIZE).unwrap(), 30.0);
    stage.cx().stop(grow).unwrap();
    stage.cx().set(root, TextBlock::FONT_SIZE, 7.0).unwrap();
    assert_eq!(stage.cx().get(text, TextBlock::FONT_SIZE).unwrap(), 7.0);
}

#[test]
fn animations_of_one_property_under_one_root_chain_in_document_order() {
    let both = slide("") + r#"<DoubleAnimation BeginTime="0:0:2" By="-40"/>"#;
    Stage::playing("", &both).expect_left(&[(0.5, 50.0), (1.5, 100.0), (2.5, 80.0), (9.0, 60.0)]);
}

#[test]
fn a_one_shot_leaves_its_values_and_stopping_it_afterwards_does_nothing() {
    let mut stage = Stage::with_storyboards("");
    let (target, before) = (stage.element("box"), stage.cx().object_count());
    let shot = stage.cx().begin(Storyboard::new().animate(target, Canvas::LEFT, Tween::to(70.0))).unwrap();
    stage.frame();
    stage.step(1.0);
    assert_eq!(stage.cx().object_count(), before);
    stage.cx().stop(shot).unwrap();
    assert_eq!(stage.left(), 70.0);
}
