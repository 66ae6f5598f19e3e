use std::collections::HashSet;

use super::*;
use crate::course::JUMP_LENGTH;
use crate::race::STARTERS;

const ONE_JUMP: &str = include_str!("replays/one-jump.replay");
const START: &str = "footlight-replay 1\n0.5 key press Space";

fn play(replay: &str, seconds: f64) -> Result<Headless<Crowd>> {
    let mut host = app().replay(Replay::parse(replay)?).headless(Crowd::new)?;
    host.run_to(seconds)?;
    Ok(host)
}

fn race(host: &Headless<Crowd>) -> &Race {
    let Phase::Running(race) = &host.game().phase else { panic!("the packs have not loaded") };
    race
}

#[test]
fn a_perfect_jump_takes_the_whole_crowd_over() -> Result<()> {
    let mut host = play(ONE_JUMP, 5.1)?;
    assert_eq!((race(&host).score, race(&host).runner_count()), (80, 80));
    assert!(host.warnings().is_empty(), "{:?}", host.warnings());
    Ok(())
}

#[test]
fn a_jump_that_is_a_third_too_soon_costs_some_runners() -> Result<()> {
    let host = play(&format!("{START}\n{} key press Space", 3.2 - JUMP_LENGTH / 3.0 / 200.0), 5.1)?;
    assert!((20..60).contains(&race(&host).score), "{}", race(&host).score);
    assert!((40..STARTERS).contains(&race(&host).runner_count()));
    Ok(())
}

#[test]
fn the_race_ends_with_the_last_runner_and_its_score_is_saved_with_the_mute_setting() -> Result<()> {
    let mut host = play(ONE_JUMP, 40.0)?;
    assert!(!race(&host).is_on && race(&host).runner_count() == 0);
    assert_eq!(host.context().settings().get("best")?, Some(80));
    assert_eq!(host.context().settings().get("muted")?, Some(true));

    host.send(Input::KeyDown(Key::Space));
    host.run_to(40.1)?;
    assert_eq!((race(&host).score, race(&host).runner_count(), host.game().best), (0, STARTERS, 80));
    Ok(())
}

#[test]
fn a_replay_gives_the_same_picture_each_time_in_a_few_draws() -> Result<()> {
    let (mut first, mut second) = (play(ONE_JUMP, 4.0)?, play(ONE_JUMP, 4.0)?);
    assert!(first.draw()?.draw_calls() <= 8);
    let picture = first.picture()?;
    assert_eq!(picture, second.picture()?);

    // Pink and turquoise clothes are in no file: only swaps can have drawn them.
    let colors: HashSet<_> = picture.rgba().chunks(4).collect();
    assert!(colors.contains(&[0xFF, 0x8F, 0xD0, 0xFF][..]) && colors.contains(&[0x2C, 0xD3, 0xD0, 0xFF][..]));
    Ok(())
}

#[test]
fn a_star_brings_ten_runners() -> Result<()> {
    let mut host = play(ONE_JUMP, 3.0)?;
    let Phase::Running(running) = &mut host.game_mut().phase else { panic!("the packs have not loaded") };
    running.course.stars = vec![running.course.bales[0]];
    host.run_to(4.0)?;
    assert_eq!(race(&host).runner_count(), STARTERS + 10);
    Ok(())
}
