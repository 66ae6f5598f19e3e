//! Whether a window shows the last frame, and when to try again if it does not. It knows no window and no GPU.

use std::time::Duration;

use footlight_render::Presented;

use crate::MAX_IMAGE_SIDE;

/// A GPU that cannot be opened again after this many tries, about ten seconds, is gone for good.
const MAX_REOPENINGS: u32 = 25;
const FIRST_WAIT: Duration = Duration::from_millis(8);
const MAX_DOUBLINGS: u32 = 6;

#[derive(Default)]
pub(super) struct PresentState {
    picture: Picture,
    is_flat: bool,
    is_occluded: bool,
    /// How often in a row a picture has not reached the window. Each failure doubles the wait.
    failures: u32,
    retry_at: Duration,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Picture {
    /// The renderer is new, and holds nothing.
    #[default]
    Blank,
    /// The window does not show what the renderer holds.
    Stale,
    Shown,
    /// The device or surface has gone, and this many tries have not brought it back.
    Lost(u32),
}

impl PresentState {
    /// Takes the window's size, and gives the one to draw at. A window with no area has none.
    pub fn resize(&mut self, size: [u32; 2]) -> Option<[u32; 2]> {
        self.is_flat = size.contains(&0);
        (!self.is_flat).then(|| size.map(|side| side.min(MAX_IMAGE_SIDE)))
    }

    pub fn set_occluded(&mut self, occluded: bool) {
        self.is_occluded = occluded;
        self.expose();
    }

    /// Has the last frame shown again.
    pub fn expose(&mut self) {
        if self.picture == Picture::Shown {
            self.picture = Picture::Stale;
        }
    }

    pub fn is_visible(&self) -> bool {
        !self.is_flat && !self.is_occluded
    }

    /// Whether the next frame must draw everything.
    pub fn is_blank(&self) -> bool {
        self.picture == Picture::Blank
    }

    pub fn drawn(&mut self) {
        self.picture = Picture::Stale;
    }

    /// When to present the picture or open the GPU again, if either is needed.
    pub fn retry_at(&self) -> Option<Duration> {
        (matches!(self.picture, Picture::Stale | Picture::Lost(_)) && self.is_visible()).then_some(self.retry_at)
    }

    pub fn presented(&mut self, outcome: Presented, now: Duration) {
        match outcome {
            Presented::Shown => (self.picture, self.failures) = (Picture::Shown, 0),
            Presented::Retry => self.wait(now),
            Presented::Lost => {
                self.picture = Picture::Lost(0);
                self.wait(now);
            }
        }
    }

    pub fn reopened(&mut self) {
        self.picture = Picture::Blank;
    }

    /// Notes that the GPU could not be opened again, and says whether another try is worth making.
    pub fn may_reopen_again(&mut self, now: Duration) -> bool {
        let tries = if let Picture::Lost(tries) = self.picture { tries + 1 } else { 1 };
        self.picture = Picture::Lost(tries);
        self.wait(now);
        tries < MAX_REOPENINGS
    }

    fn wait(&mut self, now: Duration) {
        self.retry_at = now + FIRST_WAIT * (1 << self.failures.min(MAX_DOUBLINGS));
        self.failures = self.failures.saturating_add(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Duration = Duration::from_secs(1);

    fn after(outcomes: &[Presented]) -> PresentState {
        let mut present_state = PresentState::default();
        present_state.drawn();
        outcomes.iter().for_each(|&outcome| present_state.presented(outcome, NOW));
        present_state
    }

    #[test]
    fn a_window_with_no_height_needs_no_work_until_it_has_one_again() {
        let mut present_state = after(&[]);
        assert_eq!((present_state.resize([800, 0]), present_state.retry_at()), (None, None));
        assert_eq!(
            (present_state.resize([800, 600]), present_state.retry_at()),
            (Some([800, 600]), Some(Duration::ZERO))
        );
    }

    #[test]
    fn a_minimised_window_needs_no_work_and_is_presented_once_when_it_returns() {
        let mut present_state = after(&[Presented::Shown]);
        present_state.set_occluded(true);
        assert_eq!(present_state.retry_at(), None);
        present_state.set_occluded(false);
        assert!(present_state.retry_at().is_some_and(|at| at <= NOW));
        present_state.presented(Presented::Shown, NOW);
        assert_eq!(present_state.retry_at(), None);
    }

    #[test]
    fn a_surface_that_keeps_timing_out_is_tried_about_twice_a_second() {
        let wait = |failures| after(&vec![Presented::Retry; failures]).retry_at().map(|at| (at - NOW).as_millis());
        assert_eq!([1, 2, 100].map(wait), [Some(8), Some(16), Some(512)]);
    }

    #[test]
    fn a_lost_device_is_opened_again_after_a_wait_and_then_everything_is_drawn() {
        let mut present_state = after(&[Presented::Shown, Presented::Lost]);
        assert!(present_state.retry_at().is_some_and(|at| at > NOW));
        present_state.reopened();
        assert!(present_state.is_blank() && present_state.retry_at().is_none());
    }

    #[test]
    fn earlier_timeouts_do_not_count_against_opening_a_lost_device() {
        let mut present_state = after(&[Presented::Retry; 100]);
        present_state.presented(Presented::Lost, NOW);
        assert_eq!((0..100).take_while(|_| present_state.may_reopen_again(NOW)).count() + 1, MAX_REOPENINGS as usize);
    }
}
