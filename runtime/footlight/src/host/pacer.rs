//! When frames run, and how much time each takes. All times count from one instant of the host's choosing.

use std::time::Duration;

/// The most time that one frame takes beyond a sleep. A suspended process resumes where it was.
pub(crate) const MAX_STEP: Duration = Duration::from_millis(100);
/// The period of a display that does not tell its own.
const DEFAULT_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub(crate) struct Pacer {
    period: Duration,
    last_frame: Option<Duration>,
    /// When the display is ready for another frame.
    earliest: Duration,
    /// How long after the last frame the game needs no other. `None` is for ever.
    rest: Option<Duration>,
    woken: bool,
}

impl Default for Pacer {
    fn default() -> Self {
        Self { period: DEFAULT_PERIOD, last_frame: None, earliest: Duration::ZERO, rest: None, woken: true }
    }
}

impl Pacer {
    /// Follows a display. Virtual ones report nothing, or nonsense.
    pub fn set_rate(&mut self, millihertz: Option<u32>) {
        let plausible = millihertz.filter(|rate| (20_000..=1_000_000).contains(rate));
        self.period = plausible.map_or(DEFAULT_PERIOD, |rate| Duration::from_secs(1000) / rate);
    }

    /// Cuts a rest short.
    pub fn wake(&mut self) {
        self.woken = true;
    }

    pub fn rest_for(&mut self, rest: Option<Duration>) {
        self.rest = rest;
    }

    /// When the next frame is due, if ever.
    pub fn due(&self) -> Option<Duration> {
        if self.woken { Some(self.earliest) } else { Some(self.earliest.max(self.last_frame? + self.rest?)) }
    }

    /// Notes that a frame starts, and gives its elapsed time.
    pub fn begin_frame(&mut self, now: Duration) -> Duration {
        // Keeping the beat stops late wake-ups from lowering the rate, but missed frames are not made up.
        let on_beat = self.earliest + self.period;
        self.earliest = if on_beat > now { on_beat } else { now + self.period };
        self.woken = false;
        // After a rest with no end nothing was counting the time, so one frame's worth will do.
        let limit = self.rest.map_or(self.period, |rest| rest + MAX_STEP);
        self.last_frame.replace(now).map_or(Duration::ZERO, |last| now.saturating_sub(last).min(limit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    /// At 50 Hz, with frame 0 at 1 s.
    fn after_one_frame(rest: Option<Duration>) -> Pacer {
        let mut pacer = Pacer::default();
        pacer.set_rate(Some(50_000));
        assert_eq!(pacer.begin_frame(ms(1000)), Duration::ZERO);
        pacer.rest_for(rest);
        pacer
    }

    #[test]
    fn frames_keep_the_displays_beat_when_one_starts_late() {
        let mut pacer = after_one_frame(Some(Duration::ZERO));
        assert_eq!(pacer.due(), Some(ms(1020)));
        assert_eq!(pacer.begin_frame(ms(1023)), ms(23));
        assert_eq!(pacer.due(), Some(ms(1040)));
    }

    #[test]
    fn a_suspended_process_neither_leaps_nor_catches_up() {
        let mut pacer = after_one_frame(Some(Duration::ZERO));
        assert_eq!(pacer.begin_frame(ms(11_000)), ms(100));
        assert_eq!(pacer.due(), Some(ms(11_020)));
    }

    #[test]
    fn a_still_scene_has_no_frame_due_until_it_is_woken() {
        let mut pacer = after_one_frame(None);
        assert_eq!(pacer.due(), None);
        pacer.wake();
        assert_eq!(pacer.due(), Some(ms(1020)));
        assert_eq!(pacer.begin_frame(ms(9000)), ms(20));
    }

    #[test]
    fn a_sleep_until_a_timer_counts_in_full() {
        let mut pacer = after_one_frame(Some(ms(5000)));
        assert_eq!(pacer.due(), Some(ms(6000)));
        assert_eq!(pacer.begin_frame(ms(6001)), ms(5001));
    }
}
