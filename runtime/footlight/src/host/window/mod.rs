//! Playing a game in a window: winit's event loop around a [`RealTimeHost`].

mod clipboard;
mod input;
mod keys;
mod native_window;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::{Duration, Instant};

use input::InputTranslator;
use native_window::NativeWindow;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::WindowId;

use super::FrameDriver;
use super::pacer::Pacer;
use super::real_time::RealTimeHost;
use crate::context::StartDate;
use crate::{Error, Game, Result};

/// Writes a line to standard error. A game goes on even if nothing reads it.
pub(crate) fn report(line: impl Display) {
    _ = writeln!(std::io::stderr(), "{line}");
}

pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

pub(crate) fn current_date() -> StartDate {
    let now = jiff::Zoned::now();
    StartDate { unix_secs: now.timestamp().as_millisecond() as f64 / 1000.0, utc_offset_secs: now.offset().seconds() }
}

/// Returns when the game has ended.
pub(crate) fn run<G: Game>(load: impl FnOnce() -> Result<(FrameDriver, G)>) -> Result<()> {
    let outcome = load().and_then(|(driver, game)| play(driver, Box::new(game)));
    #[cfg(windows)]
    if let Err(error) = &outcome {
        show_without_console(error);
    }
    outcome
}

/// An exported game has no console, so the error that ends it would go unseen.
#[cfg(windows)]
fn show_without_console(error: &Error) {
    use std::os::windows::io::AsRawHandle;

    if std::io::stderr().as_raw_handle().is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("The game cannot run").set_description(error.to_string()).show();
    }
}

fn play(driver: FrameDriver, game: Box<dyn Game>) -> Result<()> {
    let host = RealTimeHost::new(driver, game, Pacer::default());
    let mut builder = EventLoop::builder();
    // The default menu's Quit ends the process at once, with no warning of unsaved edits.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    let events = builder.build().map_err(no_display)?;

    let mut application =
        Application { host, window: None, input: InputTranslator::default(), epoch: Instant::now(), outcome: Ok(()) };
    let ended = events.run_app(&mut application);
    application.outcome?;
    application.host.close()?;
    ended.map_err(|error| Error::new(format!("the connection to the display has failed: {error}")))?;
    application.host.restart_if_requested()
}

fn no_display(error: impl Display) -> Error {
    // winit starts some messages with a place in its own source, which tells a player nothing.
    let error = error.to_string();
    let place_and_cause = error.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    let cause = place_and_cause.map_or(&*error, |(_, cause)| cause);
    Error::new(format!(
        "cannot open a window, as there is no display to use: {}.\n\
         `footlight render`, `inspect` and `check` need no display, nor does a game's `--render OUT.png`.",
        cause.trim_end_matches('.')
    ))
}

struct Application {
    host: RealTimeHost,
    window: Option<NativeWindow>,
    input: InputTranslator,
    /// What all times count from.
    epoch: Instant,
    outcome: Result<()>,
}

impl Application {
    fn now(&self) -> Duration {
        self.epoch.elapsed()
    }

    /// Does `work` unless the run is ending, and ends it if that fails.
    fn attempt(&mut self, events: &ActiveEventLoop, work: impl FnOnce(&mut Self) -> Result<()>) {
        if events.exiting() {
            return;
        }
        self.outcome = work(self);
        self.host.report_warnings(self.now());
        if self.outcome.is_err() || self.host.has_exited() {
            events.exit();
        }
    }

    fn open_window(&mut self, events: &ActiveEventLoop) -> Result<()> {
        if self.window.is_none() {
            let window = NativeWindow::open(events, &mut self.host.driver.cx)?;
            self.host.pacer.set_rate(window.refresh_rate());
            self.window = Some(window);
        }
        Ok(())
    }

    /// Runs a frame if one is due, and asks to show what has not been shown.
    fn turn(&mut self) -> Result<()> {
        let Some(window) = &mut self.window else { return Ok(()) };
        window.reopen_if_due(self.epoch.elapsed())?;
        self.host.turn(window, self.epoch.elapsed())?;
        window.request_redraw_if_due(self.epoch.elapsed());
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        let Some(window) = &mut self.window else { return Ok(()) };
        if window.begin_redraw() {
            self.host.pacer.wake();
        }
        // While a window's edge is dragged, some systems send only this event, and the loop never comes to wait.
        self.host.turn(window, self.epoch.elapsed())?;
        let now = self.epoch.elapsed();
        window.present_if_due(now)?;
        if window.is_rate_check_due(now) {
            self.host.pacer.set_rate(window.refresh_rate());
        }
        Ok(())
    }

    fn take_event(&mut self, event: &WindowEvent) -> Result<()> {
        let now = self.now();
        let Some(window) = &mut self.window else { return Ok(()) };
        let inputs = &mut self.host.driver.inputs;
        // A game, or a recording of it, learns what is on the clipboard only when that is pasted into a text box.
        if self.input.is_paste(event) {
            inputs.extend(window.paste().map(crate::Input::Clipboard));
        }
        self.input.translate(event, window.fit(), inputs);
        match event {
            WindowEvent::CloseRequested => self.host.request_close(now)?,
            WindowEvent::Destroyed => self.host.driver.cx.exit(),
            WindowEvent::Resized(size) => {
                window.expose();
                self.host.resized((*size).into());
                self.host.full_screen_changed(window.is_full_screen());
            }
            WindowEvent::ScaleFactorChanged { .. } => {
                window.expose();
                self.host.pacer.wake();
            }
            WindowEvent::Occluded(is_occluded) => {
                window.set_occluded(*is_occluded);
                self.host.pacer.wake();
            }
            WindowEvent::RedrawRequested => self.redraw()?,
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.take_shortcut(event)?,
            _ => {}
        }
        Ok(())
    }

    fn take_shortcut(&mut self, event: &KeyEvent) -> Result<()> {
        if !event.state.is_pressed() || event.repeat {
            return Ok(());
        }
        let cx = &mut self.host.driver.cx;
        match event.physical_key {
            PhysicalKey::Code(KeyCode::F3) => self.host.toggle_stats(self.now())?,
            PhysicalKey::Code(KeyCode::F11) => cx.set_full_screen(!cx.is_full_screen()),
            _ if cfg!(target_os = "macos") && self.input.is_quit(event) => self.host.request_close(self.now())?,
            _ => {}
        }
        Ok(())
    }

    fn next_wake(&self) -> Option<Instant> {
        let window = self.window.as_ref()?;
        let times = [self.host.next_turn(window, self.now()), window.next_retry()];
        self.epoch.checked_add(times.into_iter().flatten().min()?)
    }
}

impl ApplicationHandler for Application {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.attempt(events, |application| application.open_window(events));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(events, |application| application.take_event(&event));
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.attempt(events, Self::turn);
        events.set_control_flow(self.next_wake().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // When macOS quits a program, from the Dock or at logout, the event loop never returns.
        if self.outcome.is_ok() {
            self.outcome = self.host.close();
        }
        // A surface must go before the connection to its display does.
        self.window = None;
    }
}
