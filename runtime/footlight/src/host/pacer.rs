//! When frames run, and how much time each takes. All times count from one instant of the host's choosing.

use std::time::Duration;

/// The most time that one frame takes beyond a sleep. A suspended process resumes where it was.
pub(super) const MAX_STEP: Duration = Duration::from_millis(100);
/// The period of a display that does not tell its own.
const DEFAULT_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A browser does not tell its display's period. The common ones, at 30, 60 and 120 Hz, are multiples of this.
const BROWSER_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 120);
/// Browsers round their clocks to as much as a millisecond, and a thread wakes about as late.
const MAX_JITTER: Duration = Duration::from_micros(1100);

pub(super) struct Pacer {
    period: Duration,
    /// Whether the platform calls once for each refresh of the display, so that no frame need be held back.
    follows_platform: bool,
    /// The time of the last frame, after snapping.
    last_frame: Option<Duration>,
    /// When the display is ready for another frame.
    earliest: Duration,
    /// How long after the last frame the game needs no other. `None` is for ever.
    sleep: Option<Duration>,
    is_woken: bool,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            period: DEFAULT_PERIOD,
            follows_platform: false,
            last_frame: None,
            earliest: Duration::ZERO,
            sleep: None,
            is_woken: true,
        }
    }
}

impl Pacer {
    /// For a browser's animation frames.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn following_platform() -> Self {
        Self { period: BROWSER_PERIOD, follows_platform: true, ..Self::default() }
    }

    /// Follows a display. Virtual ones report nothing, or nonsense.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn set_rate(&mut self, millihertz: Option<u32>) {
        let plausible = millihertz.filter(|rate| (20_000..=1_000_000).contains(rate));
        self.period = plausible.map_or(DEFAULT_PERIOD, |rate| Duration::from_secs(1000) / untruncated(rate));
    }

    /// Cuts a sleep short.
    pub fn wake(&mut self) {
        self.is_woken = true;
    }

    pub fn sleep_for(&mut self, sleep: Option<Duration>) {
        self.sleep = sleep;
    }

    /// Has no time pass between the last frame and the next.
    pub fn suspend(&mut self) {
        self.last_frame = None;
        self.wake();
    }

    /// When the next frame is due, if ever.
    pub fn due(&self) -> Option<Duration> {
        if self.is_woken {
            return Some(self.earliest);
        }
        Some(self.earliest.max(self.last_frame? + self.sleep?))
    }

    /// Notes that a frame starts, and gives its elapsed time.
    pub fn begin_frame(&mut self, now: Duration) -> Duration {
        self.is_woken = false;
        if !self.follows_platform {
            // Counting from the last deadline stops late wake-ups from lowering the rate. Missed frames are dropped.
            let next_deadline = self.earliest + self.period;
            self.earliest = if next_deadline > now { next_deadline } else { now + self.period };
        }
        let Some(last_frame) = self.last_frame else {
            self.last_frame = Some(now);
            return Duration::ZERO;
        };
        let elapsed = self.snap(now.saturating_sub(last_frame));
        // What snapping adds or takes is carried to the next frame, so the game's clock does not drift.
        self.last_frame = Some(last_frame + elapsed);
        // After a sleep with no end nothing was counting the time, so one frame's worth will do.
        let limit = self.sleep.map_or(self.period, |sleep| sleep + MAX_STEP);
        elapsed.min(limit)
    }

    /// The nearest whole number of the display's periods, if only jitter sets a time apart from that.
    /// Without this, frames at the rate of the fixed updates would get 0 or 2 of them by turns.
    fn snap(&self, elapsed: Duration) -> Duration {
        let periods = elapsed.div_duration_f64(self.period).round() as u32;
        let snapped = self.period * periods;
        let is_jitter = periods > 0 && elapsed <= MAX_STEP && snapped.abs_diff(elapsed) <= MAX_JITTER;
        if is_jitter { snapped } else { elapsed }
    }
}

/// Windows reports whole hertz, rounded down: 59 for 59.94. Taken as exact, that would repeat a frame each second.
/// At the next rate up, the wait for the vertical blank lets the display set the pace.
fn untruncated(millihertz: u32) -> u32 {
    let next = millihertz + 1000;
    let is_whole = millihertz.is_multiple_of(1000);
    let next_is_common = next.is_multiple_of(5000) || next.is_multiple_of(12_000);
    let is_common = millihertz.is_multiple_of(5000) || millihertz.is_multiple_of(12_000);
    if is_whole && next_is_common && !is_common { next } else { millihertz }
}

#[cfg(test)]
mod tests {
    use footlight_markup::time::ticks;

    use super::*;
    use crate::timestep::Timestep;

    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    /// At 50 Hz, with frame 0 at 1 s.
    fn after_one_frame(sleep: Option<Duration>) -> Pacer {
        let mut pacer = Pacer::default();
        pacer.set_rate(Some(50_000));
        assert_eq!(pacer.begin_frame(ms(1000)), Duration::ZERO);
        pacer.sleep_for(sleep);
        pacer
    }

    /// The elapsed times of a minute of frames in a browser whose clock has whole milliseconds.
    fn browser_frames(hz: f64) -> Vec<Duration> {
        let mut pacer = Pacer::following_platform();
        pacer.sleep_for(Some(Duration::ZERO));
        let times = (0..=(60.0 * hz) as u32).map(|frame| ms((1234.5 + f64::from(frame) * 1000.0 / hz) as u64));
        times.map(|now| pacer.begin_frame(now)).skip(1).collect()
    }

    #[test]
    fn a_frame_that_starts_late_does_not_delay_the_next() {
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

    #[test]
    fn with_a_rounded_clock_each_frame_at_60_hz_gets_one_update() {
        for (hz, most_uneven) in [(60.0, 0), (59.94, 12)] {
            let mut timestep = Timestep::default();
            let updates = browser_frames(hz).into_iter().map(|elapsed| timestep.advance(ticks(elapsed.as_secs_f64())));
            let uneven = updates.filter(|&count| count != 1).count();
            assert!(uneven <= most_uneven, "{uneven} frames in a minute at {hz} Hz");
        }
    }

    #[test]
    fn snapping_does_not_make_the_clock_drift_at_any_rate() {
        for hz in [30.0, 59.94, 60.0, 75.0, 110.0, 144.0, 240.0] {
            let total: Duration = browser_frames(hz).into_iter().sum();
            let real = (60.0 * hz).floor() / hz;
            assert!((total.as_secs_f64() - real).abs() < 0.0025, "{total:?} at {hz} Hz");
        }
    }

    #[test]
    fn a_rate_that_windows_has_rounded_down_is_not_taken_as_exact() {
        let reported = [59_000, 119_000, 143_000, 23_000, 74_000, 60_000, 24_000, 59_940];
        assert_eq!(reported.map(untruncated), [60_000, 120_000, 144_000, 24_000, 75_000, 60_000, 24_000, 59_940]);
    }
}
