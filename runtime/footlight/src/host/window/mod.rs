//! The host that plays a game in a window.
//!
//! Events only queue input and wake the [`Pacer`]. Frames run when the event loop is about to wait.

mod clipboard;
mod keys;
mod screen;
mod translate;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::{Duration, Instant};

use super::close_prompt::ClosePrompt;
use clipboard::Clipboard;
use footlight_markup::time::ticks;
use screen::Screen;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::WindowId;

use crate::dev::Tools;
use crate::host::FrameDriver;
use crate::host::gamepads::Gamepads;
use crate::host::pacer::{self, Pacer};
use crate::host::stats_overlay::{self, StatsOverlay};
use crate::{Error, Game, Result, Stats};

/// Writes a line to standard error. A game goes on even if nothing reads it.
pub(crate) fn report(line: impl Display) {
    _ = writeln!(std::io::stderr(), "{line}");
}

pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

pub(crate) fn run(mut driver: FrameDriver, game: Box<dyn Game>) -> Result<()> {
    let (mut tools, warnings) = (std::mem::take(&mut driver.tools), driver.scene().take_warnings());
    warnings.iter().for_each(report);
    tools.note(&warnings, Duration::ZERO);
    let events = EventLoop::new().map_err(no_display)?;
    let mut host = Host {
        tools,
        clipboard: Clipboard::default(),
        modifiers: ModifiersState::empty(),
        driver,
        game,
        screen: None,
        overlay: None,
        close_prompt: ClosePrompt::default(),
        gamepads: Gamepads::new(),
        pacer: Pacer::default(),
        stats: Stats::default(),
        epoch: Instant::now(),
        outcome: Ok(()),
    };
    let ended = events.run_app(&mut host);
    host.outcome?;
    host.driver.close(&mut *host.game)?;
    ended.map_err(|error| Error::new(format!("the connection to the display has failed: {error}")))?;
    host.tools.finish()
}

fn no_display(error: impl Display) -> Error {
    // winit starts some messages with a place in its own source, which tells a player nothing.
    let error = error.to_string();
    let cause =
        error.strip_prefix("os error at ").and_then(|rest| rest.split_once(": ")).map_or(&*error, |(_, cause)| cause);
    Error::new(format!(
        "cannot open a window, as there is no display to use: {}.\n\
         `footlight render`, `inspect` and `check` need no display, nor does a game's `--render OUT.png`.",
        cause.trim_end_matches('.')
    ))
}

struct Host {
    driver: FrameDriver,
    game: Box<dyn Game>,
    screen: Option<Screen>,
    overlay: Option<StatsOverlay>,
    close_prompt: ClosePrompt,
    tools: Tools,
    clipboard: Clipboard,
    modifiers: ModifiersState,
    gamepads: Gamepads,
    pacer: Pacer,
    /// What the last drawn frame cost.
    stats: Stats,
    /// What the pacer's times count from.
    epoch: Instant,
    outcome: Result<()>,
}

impl Host {
    /// Does `work` unless the run is ending, and ends it if that fails.
    fn attempt(&mut self, events: &ActiveEventLoop, work: impl FnOnce(&mut Self) -> Result<()>) {
        if !events.exiting() {
            self.outcome = work(self);
            let warnings = self.driver.scene().take_warnings();
            warnings.iter().for_each(report);
            if self.tools.note(&warnings, self.epoch.elapsed()) {
                self.pacer.wake();
            }
            if self.outcome.is_err() || self.driver.cx.0.requests.exit {
                events.exit();
            }
        }
    }

    /// Runs a frame if one is due, and shows what has not been shown.
    fn turn(&mut self) -> Result<()> {
        self.gamepads.poll(&mut self.driver.inputs);
        if self.tools.poll(&mut self.driver, &mut *self.game, self.epoch.elapsed()) || !self.driver.inputs.is_empty() {
            self.pacer.wake();
        }
        let now = self.epoch.elapsed();
        if self.screen.is_some() && self.pacer.due().is_some_and(|due| due <= now) {
            self.frame(now)?;
        }
        if let Some(screen) = &mut self.screen
            && screen.present(self.epoch.elapsed())?
        {
            self.pacer.wake();
        }
        Ok(())
    }

    fn frame(&mut self, now: Duration) -> Result<()> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let is_replaying = self.driver.follows_recording();
        if is_replaying {
            screen.follow(self.driver.scene());
        }
        self.tools.take_size().into_iter().for_each(|size| screen.ask_for(size));
        screen.fit(self.driver.scene());
        if let Some(mut elapsed) = self.tools.pace(self.pacer.begin_frame(now)) {
            // The time slept came before the input that ended it, so a timer which that input starts must not count it.
            if elapsed > pacer::MAX_STEP && !self.driver.inputs.is_empty() {
                let inputs = std::mem::take(&mut self.driver.inputs);
                self.driver.frame(&mut *self.game, ticks(std::mem::take(&mut elapsed).as_secs_f64()))?;
                self.driver.inputs = inputs;
            }
            self.driver.frame(&mut *self.game, ticks(elapsed.as_secs_f64()))?;
        }
        if is_replaying {
            screen.follow(self.driver.scene());
        }
        if let Some(overlay) = &mut self.overlay {
            overlay.update(&mut self.driver.cx, self.stats, now)?;
        }
        self.close_prompt.update(&mut self.driver.cx, now)?;
        self.tools.draw(&mut self.driver)?;
        if let Some(draw_calls) = screen.draw(self.driver.scene())? {
            self.stats = Stats { cpu_time: self.epoch.elapsed() - now, draw_calls, elements: 0 };
            // A game that acted on what its frames cost could not be repeated.
            if !self.driver.frame_inputs.is_recording() && !is_replaying {
                self.driver.cx.0.stats = self.stats;
            }
        }
        screen.obey(&mut self.driver.cx);
        self.clipboard.collect(&mut self.driver, is_replaying);

        let rest = self.driver.rest().filter(|_| !self.tools.is_paused());
        let rest = rest.map(|ticks| Duration::from_secs_f64(footlight_markup::time::seconds(ticks)));
        let has_overlay = self.overlay.is_some() || self.close_prompt.is_warning();
        self.pacer.rest_for(rest.into_iter().chain(has_overlay.then_some(stats_overlay::INTERVAL)).min());
        Ok(())
    }

    fn take_event(&mut self, event: &WindowEvent) -> Result<()> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let first = self.driver.inputs.len();
        translate::inputs(event, screen.scale(), &mut self.driver.inputs);
        self.clipboard.offer(&mut self.driver, first, self.modifiers);
        if let WindowEvent::Resized(size) = *event
            && !self.driver.follows_recording()
        {
            screen.resized(size);
        }
        match event {
            WindowEvent::CloseRequested => {
                self.close_prompt.ask(&mut self.driver.cx, self.epoch.elapsed())?;
                self.pacer.wake();
            }
            WindowEvent::Destroyed => self.driver.cx.exit(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Moved(_) => self.pacer.set_rate(screen.refresh_rate()),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                screen.present_state.expose();
                self.pacer.wake();
            }
            WindowEvent::Occluded(occluded) => {
                screen.present_state.set_occluded(*occluded);
                self.pacer.wake();
            }
            WindowEvent::RedrawRequested => {
                screen.present_state.expose();
                // While a window's edge is dragged, some systems send this and never come to wait.
                self.turn()?;
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && !event.repeat =>
            {
                match event.physical_key {
                    PhysicalKey::Code(KeyCode::F3) => self.toggle_overlay()?,
                    PhysicalKey::Code(KeyCode::F11) => self.driver.cx.0.requests.full_screen ^= true,
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn toggle_overlay(&mut self) -> Result<()> {
        match self.overlay.take() {
            Some(overlay) => overlay.hide(&mut self.driver.cx),
            None => StatsOverlay::show(&mut self.driver.cx, self.epoch.elapsed())
                .map(|overlay| self.overlay = Some(overlay)),
        }
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.attempt(events, |host| {
            if host.screen.is_none() {
                let screen = host.screen.insert(Screen::open(events, &mut host.driver.cx)?);
                host.pacer.set_rate(screen.refresh_rate());
            }
            Ok(())
        });
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(events, |host| host.take_event(&event));
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.attempt(events, Self::turn);
        let poll = self.gamepads.interval().map(|interval| self.epoch.elapsed() + interval);
        let wake = [
            self.pacer.due(),
            self.screen.as_ref().and_then(|screen| screen.present_state.retry_at()),
            poll,
            self.tools.due(),
        ]
        .into_iter()
        .flatten()
        .min();
        events.set_control_flow(
            wake.and_then(|wake| self.epoch.checked_add(wake)).map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // A surface must go before the connection to its display does.
        self.screen = None;
    }
}
