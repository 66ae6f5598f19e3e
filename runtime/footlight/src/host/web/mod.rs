//! Playing a game in a browser: the page's events and animation frames around a [`RealTimeHost`].
//!
//! `page.js` queues events, and calls [`WebHost::turn`] in an animation frame after each, or when it has been asked
//! to. So a sleeping game costs nothing, and a hidden one is paused.

mod audio;
mod canvas;
mod input;
pub(crate) mod page;

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;
use std::time::Duration;

pub(crate) use audio::WebAudio;
use canvas::Canvas;
pub(crate) use canvas::Snapshots;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::spawn_local;

use super::FrameDriver;
use super::keyboard::KeyTranslator;
use super::pacer::Pacer;
use super::real_time::{Platform, RealTimeHost};
use crate::context::StartDate;
use crate::{Game, Result};

/// The next animation frame is about this far off in any case, and a timer could miss it.
const FRAME_LEAD: Duration = Duration::from_millis(16);

/// Writes a line to the console.
pub(crate) fn report(line: impl Display) {
    page::warn(&line.to_string());
}

pub(crate) fn fresh_seed() -> u64 {
    (page::random() * 2_f64.powi(f64::MANTISSA_DIGITS as i32)) as u64
}

pub(crate) use page::preferred_languages;

pub(crate) fn current_date() -> StartDate {
    StartDate { unix_secs: page::unix_secs(), utc_offset_secs: page::utc_offset_secs() }
}

/// Returns at once. The GPU opens before the game loads, since its set-up may draw into bitmaps.
pub(crate) fn run<G: Game>(load: impl FnOnce() -> Result<(FrameDriver, G)> + 'static) -> Result<()> {
    std::panic::set_hook(Box::new(|panic| page::end(Some(&panic.to_string()))));
    page::claim();
    footlight_scene::bundled_fonts::FETCH.get_or_init(|| page::bundled_font);
    spawn_local(async move {
        if let Err(error) = start(load).await {
            page::end(Some(&error.to_string()));
        }
    });
    Ok(())
}

async fn start<G: Game>(load: impl FnOnce() -> Result<(FrameDriver, G)>) -> Result<()> {
    let canvas = Canvas::open().await?;
    let (driver, game) = load()?;
    let host = RealTimeHost::new(driver, Box::new(game), Pacer::following_platform());
    let web_host = Rc::new(RefCell::new(WebHost { host, canvas, keys: KeyTranslator::default() }));
    let has_tab_stop = Closure::new({
        let web_host = web_host.clone();
        move |is_backwards: bool| web_host.borrow_mut().has_tab_stop(is_backwards)
    });
    let turn = Closure::new(move |milliseconds: f64| {
        let now = Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
        let mut web_host = web_host.borrow_mut();
        let outcome = web_host.turn(now);
        web_host.host.report_warnings(now);
        match outcome {
            Err(error) => page::end(Some(&error.to_string())),
            Ok(()) if web_host.host.has_exited() => page::end(None),
            Ok(()) => {}
        }
    });
    page::listen(&turn, &has_tab_stop);
    // The game lasts as long as its page.
    turn.forget();
    has_tab_stop.forget();
    Ok(())
}

struct WebHost {
    host: RealTimeHost,
    canvas: Canvas,
    keys: KeyTranslator,
}

impl WebHost {
    /// Runs a frame if one is due, and asks for the next turn.
    fn turn(&mut self, now: Duration) -> Result<()> {
        while let Some(event) = page::next_event() {
            self.take_event(&event, now)?;
        }
        self.host.turn(&mut self.canvas, now)?;
        self.canvas.present_or_reopen(now)?;

        let times = [self.host.next_turn(&self.canvas, now), self.canvas.next_retry()];
        if let Some(next) = times.into_iter().flatten().min() {
            page::wake_in(next.saturating_sub(now + FRAME_LEAD).as_secs_f64() * 1000.0);
        }
        Ok(())
    }

    fn has_tab_stop(&mut self, is_backwards: bool) -> bool {
        let scene = self.host.driver.scene();
        let stops = scene.focus_stops();
        let end = if is_backwards { stops.first() } else { stops.last() };
        end.is_some_and(|&end| scene.focused() != Some(end))
    }

    fn take_event(&mut self, event: &page::PageEvent, now: Duration) -> Result<()> {
        self.host.pacer.wake();
        let kind = event.kind();
        let viewport = self.host.driver.cx.viewport();
        input::translate(&kind, event, viewport, &mut self.keys, &mut self.host.driver.inputs);
        match &*kind {
            "key-down" if event.text() == "F3" && event.number() == 0 => self.host.toggle_stats(now)?,
            "resize" => self.host.resized(self.canvas.area().pixels),
            "full-screen" => self.host.full_screen_changed(event.number() != 0),
            "context-lost" => self.canvas.context_lost(now),
            "context-restored" => self.canvas.context_restored(),
            _ => {}
        }
        Ok(())
    }
}
