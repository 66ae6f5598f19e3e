//! Timers, the world's time and sequences.

use footlight::prelude::*;

use crate::stage::{Log, Stage, slide};

fn note(word: &'static str) -> impl Fn(&mut Log, &mut Context) -> Result<()> {
    move |log, _| {
        log.push(word);
        Ok(())
    }
}

/// How many entries each of these frames logs.
fn counts<const N: usize>(stage: &mut Stage, steps: [f64; N]) -> [usize; N] {
    steps.map(|step| {
        stage.step(step);
        stage.take_log().len()
    })
}

#[test]
fn a_timer_keeps_its_rhythm_but_ticks_at_most_once_a_frame() -> Result<()> {
    let mut stage = Stage::new("<Canvas/>");
    let timer = stage.cx().every(1.0, note("tick"))?;
    assert_eq!(counts(&mut stage, [0.7, 0.7, 0.6, 5.0, 0.1]), [0, 1, 1, 1, 0]);
    stage.cx().remove(timer)?;
    assert_eq!(counts(&mut stage, [5.0]), [0]);
    Ok(())
}

#[test]
fn after_calls_once_and_frees_its_timer() -> Result<()> {
    let mut stage = Stage::new("<Canvas/>");
    let timer = stage.cx().after(1.0, note("rang"))?;
    assert_eq!(counts(&mut stage, [0.9, 0.1, 5.0]), [0, 1, 0]);
    assert!(!stage.cx().exists(timer));
    Ok(())
}

#[test]
fn a_timer_in_markup_waits_a_whole_interval_after_each_start() -> Result<()> {
    let mut stage =
        Stage::with_storyboards(r#"<DispatcherTimer x:Name="t" IsEnabled="True" Interval="0:0:1" Tick="OnTick"/>"#);
    assert_eq!(counts(&mut stage, [0.9, 0.1, 0.9]), [0, 1, 0]);
    let timer = stage.object("t");
    stage.cx().set(timer, DispatcherTimer::IS_ENABLED, false)?;
    assert_eq!(counts(&mut stage, [5.0]), [0]);
    stage.cx().set(timer, DispatcherTimer::IS_ENABLED, true)?;
    assert_eq!(counts(&mut stage, [0.9, 0.1]), [0, 1]);
    Ok(())
}

#[test]
fn the_time_scale_slows_the_world_and_not_the_real_clock() -> Result<()> {
    for (clock, left) in [("World", 20.0), ("Real", 80.0)] {
        let mut stage = Stage::playing(&format!(r#"Clock="{clock}""#), &slide(""));
        stage.cx().set_time_scale(0.25)?;
        stage.expect_left(&[(0.8, left)]);
        let frame = stage.cx().frame();
        assert_eq!((frame.delta_secs(), frame.real_delta_secs()), (0.2, 0.8));
    }
    Ok(())
}

#[test]
fn pausing_the_world_leaves_its_menus_running() -> Result<()> {
    let mut stage = Stage::playing("", &slide(""));
    let cx = stage.cx();
    let root = cx.root();
    cx.pause_world();
    cx.after(0.1, note("world"))?;
    cx.after_on(Clock::Real, 0.1, note("real"))?;
    cx.begin(Storyboard::new().animate(root, Element::OPACITY, Tween::to(0.0)).clock(Clock::Real))?;
    stage.frame();
    stage.expect_left(&[(0.5, 0.0)]);
    assert_eq!((stage.cx().get(root, Element::OPACITY)?, stage.take_log()), (0.5, vec!["real".to_owned()]));
    stage.cx().resume_world();
    stage.expect_left(&[(0.75, 25.0)]);
    assert_eq!(stage.take_log(), ["world"]);
    Ok(())
}

#[test]
fn each_step_of_a_sequence_starts_from_where_the_last_one_ended() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let target = stage.element("box");
    let walk = |by: f64| Storyboard::new().animate(target, Canvas::LEFT, Tween::by(by));
    stage.cx().run(Sequence::new().play(walk(100.0)).wait(1.0).play(walk(-40.0)).call(note("arrived")))?;
    stage.frame();
    stage.expect_left(&[(0.5, 60.0), (1.0, 110.0), (2.0, 110.0), (2.0, 110.0), (2.5, 90.0)]);
    assert_eq!(counts(&mut stage, [0.4, 0.1, 5.0]), [0, 1, 0]);
    Ok(())
}

#[test]
fn a_sequence_is_dropped_when_what_it_would_animate_is_removed() -> Result<()> {
    let mut stage = Stage::with_storyboards("");
    let target = stage.element("box");
    let fade = Storyboard::new().animate(target, Element::OPACITY, Tween::to(0.0));
    let sequence = stage.cx().run(Sequence::new().wait(1.0).play(fade).call(note("faded")))?;
    stage.cx().remove(target)?;
    assert_eq!(counts(&mut stage, [2.0; 3]), [0; 3]);
    assert!(!stage.cx().is_running(sequence));
    Ok(())
}
