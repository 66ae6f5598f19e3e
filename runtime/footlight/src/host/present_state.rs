//! Whether a window shows the last frame, and when to try again if it does not. It knows no window and no GPU.

use std::time::Duration;

use footlight_render::Presented;

/// A GPU that cannot be opened again after this many tries, about ten seconds, is gone for good.
const MAX_REOPENINGS: u32 = 25;
const FIRST_WAIT: Duration = Duration::from_millis(8);
const MAX_DOUBLINGS: u32 = 6;

#[derive(Default)]
pub(super) struct PresentState {
    picture: Picture,
    is_empty: bool,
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
    /// Notes whether the window has no area, as when it is minimised.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn set_empty(&mut self, is_empty: bool) {
        self.is_empty = is_empty;
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code))]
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
        !self.is_empty && !self.is_occluded
    }

    pub fn drawn(&mut self) {
        self.picture = Picture::Stale;
    }

    /// When to present the picture or open the GPU again, if either is needed.
    pub fn retry_at(&self) -> Option<Duration> {
        match self.picture {
            Picture::Stale if self.is_visible() => Some(self.retry_at),
            // The game is paused without a device, so even a hidden window opens it again.
            Picture::Lost(_) => Some(self.retry_at),
            _ => None,
        }
    }

    pub fn presented(&mut self, outcome: Presented, now: Duration) {
        match outcome {
            Presented::Shown => {
                self.picture = Picture::Shown;
                self.failures = 0;
            }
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
        let mut state = PresentState::default();
        state.drawn();
        for &outcome in outcomes {
            state.presented(outcome, NOW);
        }
        state
    }

    #[test]
    fn a_window_with_no_height_needs_no_work_until_it_has_one_again() {
        let mut state = after(&[]);
        state.set_empty(true);
        assert_eq!(state.retry_at(), None);
        state.set_empty(false);
        assert_eq!(state.retry_at(), Some(Duration::ZERO));
    }

    #[test]
    fn a_minimised_window_needs_no_work_and_is_presented_once_when_it_returns() {
        let mut state = after(&[Presented::Shown]);
        state.set_occluded(true);
        assert_eq!(state.retry_at(), None);
        state.set_occluded(false);
        assert!(state.retry_at().is_some_and(|at| at <= NOW));
        state.presented(Presented::Shown, NOW);
        assert_eq!(state.retry_at(), None);
    }

    #[test]
    fn a_surface_that_keeps_timing_out_is_tried_about_twice_a_second() {
        let wait = |failures| after(&vec![Presented::Retry; failures]).retry_at().map(|at| (at - NOW).as_millis());
        assert_eq!([1, 2, 100].map(wait), [Some(8), Some(16), Some(512)]);
    }

    #[test]
    fn a_lost_device_is_opened_again_after_a_wait_and_has_nothing_to_present_until_it_draws() {
        let mut state = after(&[Presented::Shown, Presented::Lost]);
        assert!(state.retry_at().is_some_and(|at| at > NOW));
        state.reopened();
        assert!(state.retry_at().is_none());
    }

    #[test]
    fn earlier_timeouts_do_not_count_against_opening_a_lost_device() {
        let mut state = after(&[Presented::Retry; 100]);
        state.presented(Presented::Lost, NOW);
        assert_eq!((0..100).take_while(|_| state.may_reopen_again(NOW)).count() + 1, MAX_REOPENINGS as usize);
    }
}
