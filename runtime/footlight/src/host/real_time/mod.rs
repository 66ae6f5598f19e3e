//! Playing a game by the clock, in the same way for a window and for a page.
//!
//! The platform's events only queue input and wake the [`Pacer`]. Frames run in [`RealTimeHost::turn`].
//! All times count from one instant of the platform's choosing.

mod platform;
#[cfg(test)]
mod tests;

use std::time::Duration;

use footlight_markup::time::{seconds, ticks};
use platform::AppliedRequests;
pub(super) use platform::{Platform, TextField};
use web_time::Instant;

use super::close_prompt::ClosePrompt;
use super::fit::{Area, Fit};
use super::gamepads::Gamepads;
use super::pacer::{self, Pacer};
use super::stats_overlay::{self, StatsOverlay};
use super::{FrameDriver, Scaling, Viewport, report};
use crate::dev::Tools;
use crate::{Game, Input, Result, Size, Stats, TouchPhase};

pub(super) struct RealTimeHost {
    pub driver: FrameDriver,
    pub pacer: Pacer,
    game: Box<dyn Game>,
    tools: Tools,
    gamepads: Gamepads,
    stats_overlay: Option<StatsOverlay>,
    close_prompt: ClosePrompt,
    applied: AppliedRequests,
    /// The size that the game starts at, which is the one that is scaled to fit.
    own_size: Size,
    /// A recording's viewport, which lasts until the player resizes the window.
    recorded_viewport: Option<Viewport>,
    /// What the last drawn frame cost.
    stats: Stats,
}

impl RealTimeHost {
    pub fn new(mut driver: FrameDriver, game: Box<dyn Game>, pacer: Pacer) -> Self {
        let mut host = Self {
            tools: std::mem::take(&mut driver.tools),
            own_size: driver.cx.viewport(),
            driver,
            game,
            pacer,
            gamepads: Gamepads::new(),
            stats_overlay: None,
            close_prompt: ClosePrompt::default(),
            applied: AppliedRequests::default(),
            recorded_viewport: None,
            stats: Stats::default(),
        };
        host.report_warnings(Duration::ZERO);
        host
    }

    pub fn has_exited(&self) -> bool {
        self.driver.cx.0.requests.exit
    }

    /// Runs a frame if one is due. While the platform cannot draw, the game is paused.
    pub fn turn(&mut self, platform: &mut impl Platform, now: Duration) -> Result<()> {
        self.gamepads.poll(&mut self.driver.inputs);
        if !platform.can_draw() {
            self.driver.inputs.retain(outlasts_a_pause);
            self.pacer.suspend();
            return Ok(());
        }
        let tools_need_frame = self.tools.poll(&mut self.driver, &mut *self.game, now);
        if tools_need_frame || !self.driver.inputs.is_empty() {
            self.pacer.wake();
        }
        if self.pacer.due().is_some_and(|due| due <= now) {
            self.frame(platform, now)?;
        }
        Ok(())
    }

    /// When [`turn`](Self::turn) must next be called, if no event comes before.
    pub fn next_turn(&self, platform: &impl Platform, now: Duration) -> Option<Duration> {
        if !platform.can_draw() {
            return None;
        }
        let gamepad_poll = self.gamepads.interval().map(|interval| now + interval);
        [self.pacer.due(), gamepad_poll, self.tools.due()].into_iter().flatten().min()
    }

    /// Prints the warnings that have come up, and shows them to an author who is watching.
    pub fn report_warnings(&mut self, now: Duration) {
        let warnings = self.driver.scene().take_warnings();
        warnings.iter().for_each(report);
        if self.tools.show_warnings(&warnings, now) {
            self.pacer.wake();
        }
    }

    pub fn toggle_stats(&mut self, now: Duration) -> Result<()> {
        match self.stats_overlay.take() {
            Some(overlay) => overlay.hide(&mut self.driver.cx)?,
            None => self.stats_overlay = Some(StatsOverlay::show(&mut self.driver.cx, now)?),
        }
        Ok(())
    }

    /// Notes that the player, or the system, has given the game's area a new size.
    pub fn resized(&mut self, pixels: [u32; 2]) {
        if !self.driver.follows_recording() {
            self.recorded_viewport.take_if(|viewport| viewport.pixels != pixels);
        }
        self.pacer.wake();
    }

    /// Notes whether the game really fills the screen. The system has ways of its own in and out.
    pub fn full_screen_changed(&mut self, is_full_screen: bool) {
        self.applied.is_full_screen = is_full_screen;
        if !self.driver.follows_recording() {
            self.driver.cx.set_full_screen(is_full_screen);
        }
    }

    fn frame(&mut self, platform: &mut impl Platform, now: Duration) -> Result<()> {
        let start = Instant::now();
        let is_replaying = self.driver.follows_recording();
        if let Some(size) = self.tools.take_size() {
            self.own_size = size;
            if let Ok(viewport) = Viewport::new(size, platform.area().scale_factor) {
                platform.request_size(viewport.pixels);
            }
        }
        if !is_replaying && let Some(fit) = self.fit(platform) {
            fit.viewport.apply(self.driver.scene());
        }
        if let Some(elapsed) = self.tools.frame_time(self.pacer.begin_frame(now)) {
            self.advance(elapsed)?;
        }
        if is_replaying {
            self.follow_recorded_viewport(platform);
        }
        // The frame may have changed the scaling, as a first frame's `Loaded` does.
        let fit = self.fit(platform);
        let scene_scale = fit.map_or(1.0, |fit| fit.scale() / fit.area.scale_factor);
        self.update_overlays(scene_scale, now)?;
        if let Some(fit) = fit
            && Viewport::of(self.driver.scene()) != fit.viewport
        {
            self.pacer.wake();
        }
        if let Some(draw_calls) = platform.draw(self.driver.scene(), fit)? {
            self.stats = Stats { cpu_time: start.elapsed(), draw_calls, elements: 0 };
            // A game that acted on what its frames cost could not be repeated.
            if !is_replaying && !self.driver.frame_inputs.is_recording() {
                self.driver.cx.0.stats = self.stats;
            }
        }
        self.applied.apply(&mut self.driver.cx, platform, fit);
        // A replay leaves the player's clipboard alone.
        if let Some(text) = self.driver.cx.0.controls.take_copied().filter(|_| !is_replaying) {
            platform.copy(text);
        }
        self.pacer.sleep_for(self.idle_time());
        Ok(())
    }

    fn advance(&mut self, elapsed: Duration) -> Result<()> {
        let mut real = ticks(elapsed.as_secs_f64());
        // The time slept came before the input that ended it, so a timer which that input starts must not count it.
        if elapsed > pacer::MAX_STEP && !self.driver.inputs.is_empty() {
            let inputs = std::mem::take(&mut self.driver.inputs);
            self.driver.advance(&mut *self.game, std::mem::take(&mut real))?;
            self.driver.inputs = inputs;
        }
        self.driver.advance(&mut *self.game, real)
    }

    /// The picture's size and place. With no area, as in a minimised window, the scene keeps its layout.
    fn fit<P: Platform>(&self, platform: &P) -> Option<Fit> {
        let area: Area = platform.area();
        if area.pixels.contains(&0) {
            return None;
        }
        if let Some(viewport) = self.recorded_viewport {
            return Some(Fit::stretched(area, viewport));
        }
        Some(match self.driver.cx.0.requests.scaling {
            Scaling::Integer => Fit::scaled(area, self.own_size, true),
            Scaling::Uniform => Fit::scaled(area, self.own_size, false),
            Scaling::Auto if self.has_fixed_size(P::CAN_RESIZE) => Fit::scaled(area, self.own_size, false),
            Scaling::Auto | Scaling::None => Fit::filling(area),
        })
    }

    /// Whether the game has a size, and keeps it. A root that lays out to fill a window only starts at its size,
    /// but it is scaled all the same where the host cannot give it that size.
    fn has_fixed_size(&self, host_can_resize: bool) -> bool {
        let cx = &self.driver.cx;
        let Size { width, height } = cx.0.scene.root_size();
        let root_has_size = width > 0.0 && height > 0.0;
        let fills_window = cx.is_a(cx.root(), "Window") || !(root_has_size || cx.is_a(cx.root(), "Canvas"));
        (root_has_size || self.driver.app_has_size) && !(fills_window && host_can_resize)
    }

    fn follow_recorded_viewport(&mut self, platform: &mut impl Platform) {
        let viewport = Viewport::of(self.driver.scene());
        if self.recorded_viewport.replace(viewport) != Some(viewport) {
            platform.request_size(viewport.pixels);
        }
    }

    fn update_overlays(&mut self, scene_scale: f64, now: Duration) -> Result<()> {
        if let Some(overlay) = &mut self.stats_overlay {
            overlay.update(&mut self.driver.cx, self.stats, now)?;
        }
        self.close_prompt.update(&mut self.driver.cx, now)?;
        self.tools.draw(&mut self.driver, scene_scale)
    }

    /// How long no frame is needed, if no input comes. `None` is for ever.
    fn idle_time(&self) -> Option<Duration> {
        let game = self.driver.idle_ticks().filter(|_| !self.tools.is_paused());
        let game = game.map(|ticks| Duration::from_secs_f64(seconds(ticks)));
        let has_overlay = self.stats_overlay.is_some() || self.close_prompt.is_shown();
        let overlays = has_overlay.then_some(stats_overlay::INTERVAL);
        [game, overlays].into_iter().flatten().min()
    }
}

/// A page has no way to close, nor to restart.
#[cfg(not(target_family = "wasm"))]
impl RealTimeHost {
    /// Ends the run, unless that would lose edits and the player has not been warned.
    pub fn request_close(&mut self, now: Duration) -> Result<()> {
        self.pacer.wake();
        self.close_prompt.request_close(&mut self.driver.cx, now)
    }

    /// Tells the game that it ends. A second call does nothing.
    pub fn close(&mut self) -> Result<()> {
        self.driver.close(&mut *self.game)
    }

    /// Runs the program anew, if its author has asked for that.
    pub fn restart_if_requested(self) -> Result<()> {
        self.tools.restart_if_requested()
    }
}

/// Presses are dropped while the game is paused. Releases are kept, so that nothing stays down.
fn outlasts_a_pause(input: &Input) -> bool {
    match input {
        Input::KeyUp(_) | Input::PointerUp(_) | Input::PointerLeave | Input::FocusLost | Input::FocusGained => true,
        Input::GamepadButton(_, _, false) | Input::GamepadAxis(..) | Input::GamepadGone(_) => true,
        Input::Touch(_, phase, _) => !matches!(phase, TouchPhase::Down | TouchPhase::Move),
        _ => false,
    }
}
