//! Fixed-rate updates.

use footlight::prelude::*;

#[derive(Default)]
struct Counter {
    updates: Vec<Frame>,
    /// The updates that saw Space go down, and how many frames did.
    presses: Vec<u64>,
    frames_with_press: u32,
}

impl Game for Counter {
    fn update(&mut self, cx: &mut Context, frame: Frame) -> Result<()> {
        self.updates.push(frame);
        self.presses.extend(cx.keyboard().was_pressed(Key::Space).then_some(frame.number()));
        Ok(())
    }

    fn rendering(&mut self, cx: &mut Context, _: Frame) -> Result<()> {
        self.frames_with_press += u32::from(cx.keyboard().was_pressed(Key::Space));
        Ok(())
    }
}

fn start(hz: f64) -> Result<Headless<Counter>> {
    App::from_markup("<Canvas/>").update_rate(hz).headless(|_| Ok(Counter::default()))
}

fn tap(host: &mut Headless<Counter>) {
    host.send(Input::KeyDown(Key::Space));
    host.send(Input::KeyUp(Key::Space));
}

#[test]
fn uneven_frames_give_exactly_the_rate_and_even_times() -> Result<()> {
    let mut host = start(24.0)?;
    // 400 rounds of a quarter of a second.
    [0.001, 0.13, 0.0, 0.016, 0.04, 0.063].repeat(400).into_iter().try_for_each(|secs| host.step(secs))?;
    assert_eq!(host.game().updates.len(), 2400);
    for (index, frame) in host.game().updates.iter().enumerate() {
        assert!((frame.delta_secs() - 1.0 / 24.0).abs() < 1e-7);
        assert!((frame.total_secs() - (index + 1) as f64 / 24.0).abs() < 1e-6, "{frame:?}");
    }
    Ok(())
}

#[test]
fn at_the_rate_of_the_frames_each_has_one_update() -> Result<()> {
    let mut host = start(60.0)?;
    for frame in 1..=600 {
        host.run_to(frame as f64 / 60.0)?;
        assert_eq!(host.game().updates.len(), frame);
    }
    Ok(())
}

#[test]
fn a_stall_is_made_up_for_by_a_quarter_of_a_second_and_no_more() -> Result<()> {
    let mut host = start(24.0)?;
    host.step(60.0)?;
    host.step(0.01)?;
    assert_eq!(host.game().updates.len(), 6);
    Ok(())
}

#[test]
fn interpolation_is_the_part_of_an_update_that_is_left_over() -> Result<()> {
    let mut host = start(10.0)?;
    host.step(0.125)?;
    assert_eq!(host.context().frame().interpolation(), 0.25);
    Ok(())
}

#[test]
fn a_tap_is_seen_by_one_update_and_one_frame_however_they_fall() -> Result<()> {
    let mut host = start(10.0)?;
    tap(&mut host);
    [0.02, 0.02, 0.02, 0.2].into_iter().try_for_each(|secs| host.step(secs))?;
    tap(&mut host);
    [0.2, 0.2].into_iter().try_for_each(|secs| host.step(secs))?;
    assert_eq!((&host.game().presses[..], host.game().frames_with_press), (&[0, 2][..], 2));
    Ok(())
}

#[test]
fn updates_follow_the_worlds_time_and_do_not_see_what_was_pressed_in_a_pause() -> Result<()> {
    let mut host = start(10.0)?;
    host.context().pause_world();
    tap(&mut host);
    host.run_to(1.0)?;
    host.context().resume_world();
    host.context().set_time_scale(2.0)?;
    host.run_to(2.0)?;
    assert_eq!((host.game().updates.len(), host.game().presses.len()), (20, 0));
    Ok(())
}

#[test]
fn a_rate_that_is_not_positive_and_finite_is_refused() {
    assert!([0.0, -1.0, f64::NAN, f64::INFINITY].into_iter().all(|hz| start(hz).is_err()));
}
