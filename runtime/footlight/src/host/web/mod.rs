//! The host that plays a game in a browser.
//!
//! `page.js` queues the page's events, and calls [`Host::turn`] in an animation frame after each, or when the
//! [`Pacer`] has asked for one. So a sleeping game costs nothing, and a hidden one is paused.

mod audio;
mod canvas;
pub(crate) mod page;
mod translate;

use std::fmt::Display;
use std::time::Duration;

use super::fit::Fit;
pub(crate) use audio::WebAudio;
use canvas::Drawn;
pub(crate) use canvas::photograph;
use footlight_markup::time::{seconds, ticks};
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::spawn_local;
use web_time::Instant;

use crate::host::FrameDriver;
use crate::host::gamepads::Gamepads;
use crate::host::pacer::{self, Pacer};
use crate::host::stats_overlay::{self, StatsOverlay};
use crate::{Cursor, Game, Result, Size, Stats};

/// The browser keeps the display's beat, so the pacer is told of a rate that never holds a frame back. In millihertz.
const ANY_RATE: u32 = 1_000_000;

/// Writes a line to the console.
pub(crate) fn report(line: impl Display) {
    page::warn(&line.to_string());
}

pub(crate) fn fresh_seed() -> u64 {
    (page::random() * 2_f64.powi(f64::MANTISSA_DIGITS as i32)) as u64
}

/// Returns at once. The GPU opens before the game loads, since its set-up may draw into bitmaps.
pub(crate) fn run<G: Game>(is_sized: bool, load: impl FnOnce() -> Result<(FrameDriver, G)> + 'static) -> Result<()> {
    std::panic::set_hook(Box::new(|panic| page::end(Some(&panic.to_string()))));
    page::claim();
    spawn_local(async move {
        match canvas::open().await.and_then(|()| load()) {
            Ok((driver, game)) => Host::new(driver, Box::new(game), is_sized).start(),
            Err(error) => page::end(Some(&error.to_string())),
        }
    });
    Ok(())
}

struct Host {
    driver: FrameDriver,
    game: Box<dyn Game>,
    /// The size that the app or the root gives, if either does.
    own_size: Option<Size>,
    fitting: Option<Fit>,
    overlay: Option<StatsOverlay>,
    gamepads: Gamepads,
    pacer: Pacer,
    cursor: Cursor,
    is_full_screen: bool,
    wants_text: bool,
    has_shown: bool,
}

impl Host {
    fn new(mut driver: FrameDriver, game: Box<dyn Game>, is_sized: bool) -> Self {
        let root = driver.scene().root_size();
        let own_size = (is_sized || (root.width > 0.0 && root.height > 0.0)).then(|| driver.cx.viewport());
        let mut pacer = Pacer::default();
        pacer.set_rate(Some(ANY_RATE));
        Self {
            driver,
            game,
            own_size,
            fitting: None,
            overlay: None,
            gamepads: Gamepads::new(),
            pacer,
            cursor: Cursor::Default,
            is_full_screen: false,
            wants_text: false,
            has_shown: false,
        }
    }

    fn start(mut self) {
        let turn = Closure::new(move |milliseconds: f64| {
            let outcome = self.turn(Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default());
            self.driver.scene().take_warnings().iter().for_each(report);
            match outcome {
                Err(error) => page::end(Some(&error.to_string())),
                Ok(()) if self.driver.cx.0.requests.exit => page::end(None),
                Ok(()) => {}
            }
        });
        page::listen(&turn);
        // The game lasts as long as its page.
        turn.forget();
    }

    /// Runs a frame if one is due, and asks for the next turn.
    fn turn(&mut self, now: Duration) -> Result<()> {
        self.take_events(now)?;
        self.gamepads.poll(&mut self.driver.inputs);
        if !self.driver.inputs.is_empty() {
            self.pacer.wake();
        }
        if self.pacer.due().is_some_and(|due| due <= now) {
            self.frame(now)?;
        }
        let wait = self.pacer.due().map(|due| due.saturating_sub(now));
        if let Some(wait) = wait.into_iter().chain(self.gamepads.interval()).min() {
            // The next animation frame is about this far off in any case, and a timer could miss it.
            page::wake_in(wait.saturating_sub(Duration::from_millis(16)).as_secs_f64() * 1000.0);
        }
        Ok(())
    }

    fn take_events(&mut self, now: Duration) -> Result<()> {
        while let Some(event) = page::next_event() {
            self.pacer.wake();
            let kind = event.kind();
            self.driver.inputs.extend(translate::input(&kind, &event, self.driver.cx.viewport()));
            match &*kind {
                "key-down" if event.text() == "F3" && event.number() == 0 => match self.overlay.take() {
                    Some(overlay) => overlay.hide(&mut self.driver.cx)?,
                    None => self.overlay = Some(StatsOverlay::show(&mut self.driver.cx, now)?),
                },
                "full-screen" => {
                    self.is_full_screen = event.number() != 0;
                    self.driver.cx.set_full_screen(self.is_full_screen);
                }
                "graphics-lost" => canvas::close(),
                "graphics-restored" => reopen(),
                _ => {}
            }
        }
        Ok(())
    }

    fn frame(&mut self, now: Duration) -> Result<()> {
        let start = Instant::now();
        self.fit();
        let mut elapsed = self.pacer.begin_frame(now);
        // The time slept came before the input that ended it, so a timer which that input starts must not count it.
        if elapsed > pacer::MAX_STEP && !self.driver.inputs.is_empty() {
            let inputs = std::mem::take(&mut self.driver.inputs);
            self.driver.frame(&mut *self.game, ticks(std::mem::take(&mut elapsed).as_secs_f64()))?;
            self.driver.inputs = inputs;
        }
        self.driver.frame(&mut *self.game, ticks(elapsed.as_secs_f64()))?;
        if let Some(overlay) = &mut self.overlay {
            let stats = self.driver.cx.0.stats;
            overlay.update(&mut self.driver.cx, stats, now)?;
        }
        let rest = self.driver.rest().map(|ticks| Duration::from_secs_f64(seconds(ticks)));
        self.pacer.rest_for(rest.into_iter().chain(self.overlay.as_ref().map(|_| stats_overlay::INTERVAL)).min());

        match canvas::draw(self.driver.scene())? {
            Drawn::Shown(draw_calls) => {
                // A game that acted on what its frames cost could not be repeated.
                if let Some(draw_calls) =
                    draw_calls.filter(|_| !self.driver.follows_recording() && !self.driver.frame_inputs.is_recording())
                {
                    self.driver.cx.0.stats = Stats { cpu_time: start.elapsed(), draw_calls, elements: 0 };
                }
                if !std::mem::replace(&mut self.has_shown, true) {
                    page::started();
                }
            }
            Drawn::Retry => self.pacer.wake(),
            Drawn::Lost => reopen(),
            Drawn::Skipped => {}
        }
        self.obey();
        Ok(())
    }

    /// Gives the scene and the canvas the page's size. With no area, the scene keeps its layout.
    fn fit(&mut self) {
        let room = Size::new(page::room_width(), page::room_height());
        let fitting = canvas::max_side().and_then(|max| Fit::new(self.own_size, room, page::pixel_ratio(), max));
        let Some(Fit { pixels, scale, place: [left, top, width, height] }) = fitting else { return };
        if !self.driver.follows_recording() {
            self.driver.scene().set_viewport(pixels, scale);
        }
        if std::mem::replace(&mut self.fitting, fitting) != fitting {
            page::place(left, top, width, height);
        }
    }

    /// Gives the page the title, cursor, mode, keyboard and copied text that the game asks for.
    fn obey(&mut self) {
        let cx = &mut self.driver.cx;
        if let Some(title) = cx.0.requests.title.take() {
            page::set_title(&title);
        }
        if std::mem::replace(&mut self.is_full_screen, cx.is_full_screen()) != self.is_full_screen {
            page::set_full_screen(self.is_full_screen);
        }
        if std::mem::replace(&mut self.cursor, cx.0.scene.cursor()) != self.cursor {
            page::set_cursor(translate::cursor(self.cursor));
        }
        let wants_text = cx.focused().is_some_and(|focused| cx.is_a(focused, "TextBox"));
        if std::mem::replace(&mut self.wants_text, wants_text) != wants_text {
            page::set_wants_text(wants_text);
        }
        if let Some(text) = cx.0.controls.take_copied() {
            page::copy(&text);
        }
    }
}

fn reopen() {
    spawn_local(async {
        match canvas::open().await {
            Ok(()) => page::wake(),
            Err(error) => page::end(Some(&error.to_string())),
        }
    });
}
