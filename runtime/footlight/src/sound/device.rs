//! The sound device, which is opened when it is needed and again whenever it has been lost.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use footlight_markup::time::TICKS_PER_SECOND;
use kira::backend::Backend;
use kira::info::Info;
use kira::sound::SoundData;
use kira::{AudioManager, Frame};

/// How often a device is looked at, and a missing one looked for, while anything plays.
pub(super) const CHECK_INTERVAL: i64 = 2 * TICKS_PER_SECOND;

pub(crate) struct Device<B: Backend> {
    manager: Option<AudioManager<B>>,
    /// Set whenever the device takes samples. Systems report an unplugged one in many ways, and some in none.
    has_pulse: Arc<AtomicBool>,
    /// The real ticks until the next check.
    wait: i64,
    /// How many times a device has been opened.
    openings: u32,
    has_failed: bool,
}

impl<B: Backend> Default for Device<B> {
    fn default() -> Self {
        Self { manager: None, has_pulse: Arc::default(), wait: 0, openings: 0, has_failed: false }
    }
}

impl<B: Backend<Settings: Default>> Device<B> {
    pub(super) fn advance(&mut self, ticks: i64) {
        self.wait = self.wait.saturating_sub(ticks).max(0);
    }

    /// Opens a device, if a check is due and none is working. Only the first failure is given.
    pub(super) fn keep_open(&mut self) -> Option<B::Error> {
        if self.wait > 0 {
            return None;
        }
        self.wait = CHECK_INTERVAL;
        // A browser follows its devices itself, and stops taking samples while its page is hidden.
        let is_working = self.has_pulse.swap(false, Ordering::Relaxed) || cfg!(target_family = "wasm");
        if is_working && self.manager.is_some() {
            return None;
        }
        self.manager = None;
        // With no device, ALSA would print a dozen lines of its own beside the one warning.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        match AudioManager::new(super::output::settings()) {
            Ok(manager) => {
                self.has_pulse = Arc::default();
                self.openings += 1;
                _ = self.manager.insert(manager).play(Pulse(self.has_pulse.clone()));
                None
            }
            Err(error) => (!std::mem::replace(&mut self.has_failed, true)).then_some(error),
        }
    }

    pub(super) fn manager(&mut self) -> Option<&mut AudioManager<B>> {
        self.manager.as_mut()
    }

    pub(super) fn openings(&self) -> u32 {
        self.openings
    }
}

/// A silent sound that never ends.
struct Pulse(Arc<AtomicBool>);

impl kira::sound::Sound for Pulse {
    fn process(&mut self, out: &mut [Frame], _: f64, _: &Info) {
        self.0.store(true, Ordering::Relaxed);
        out.fill(Frame::ZERO);
    }

    fn finished(&self) -> bool {
        false
    }
}

impl SoundData for Pulse {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use kira::backend::Renderer;

    use super::*;

    thread_local! {
        static IS_PLUGGED_IN: Cell<bool> = const { Cell::new(true) };
    }

    struct Speaker(Option<Renderer>);

    impl Backend for Speaker {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            IS_PLUGGED_IN.get().then_some((Self(None), 48_000)).ok_or(())
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    /// Lets the time to the next check pass. Says whether that gave an error.
    fn pass_interval(device: &mut Device<Speaker>) -> bool {
        if let Some(renderer) = device.manager().and_then(|it| it.backend_mut().0.as_mut())
            && IS_PLUGGED_IN.get()
        {
            renderer.on_start_processing();
            renderer.process(&mut [0.0; 8], 2);
        }
        device.advance(CHECK_INTERVAL);
        device.keep_open().is_some()
    }

    #[test]
    fn a_working_device_stays_and_an_unplugged_one_is_looked_for_with_one_warning() {
        let mut device = Device::<Speaker>::default();
        assert_eq!([(); 3].map(|()| pass_interval(&mut device)), [false; 3]);
        assert_eq!(device.openings(), 1);

        IS_PLUGGED_IN.set(false);
        assert_eq!([(); 3].map(|()| pass_interval(&mut device)), [true, false, false]);
        assert!(device.manager().is_none());

        IS_PLUGGED_IN.set(true);
        assert_eq!([(); 3].map(|()| pass_interval(&mut device)), [false; 3]);
        assert_eq!(device.openings(), 2);
    }
}
