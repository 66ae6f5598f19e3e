//! The window, and the GPU that draws in it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use footlight_render::{Gpu, Presented, Presenter, Renderer};
use footlight_scene::Scene;
use footlight_scene::display_list::DisplayList;
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::pacer::Backoff;
use super::{report, translate};
use crate::{Context, Cursor, Error, MAX_IMAGE_SIDE, Result};

/// A GPU that cannot be opened again after this many tries, about ten seconds, is gone for good.
const MAX_REOPENINGS: u32 = 25;

pub(super) struct Screen {
    /// `None` from when the device or surface is lost until it is opened again.
    graphics: Option<Graphics>,
    window: Arc<Window>,
    list: DisplayList,
    /// Whether the window does not show what the renderer holds.
    is_stale: bool,
    has_area: bool,
    is_occluded: bool,
    backoff: Backoff,
    cursor: Cursor,
    is_full_screen: bool,
    traces: bool,
}

struct Graphics {
    presenter: Presenter,
    renderer: Renderer,
    gpu: Gpu,
    has_drawn: bool,
}

impl Graphics {
    fn open(window: &Arc<Window>) -> Result<Self> {
        let (gpu, presenter) = Presenter::new(window.clone()).map_err(Error::new)?;
        Ok(Self { presenter, renderer: Renderer::new(&gpu), gpu, has_drawn: false })
    }
}

impl Screen {
    pub fn open(events: &ActiveEventLoop, cx: &mut Context) -> Result<Self> {
        let (size, title) = (cx.viewport(), cx.0.requests.title.take().unwrap_or_default());
        let attributes =
            Window::default_attributes().with_title(title).with_inner_size(LogicalSize::new(size.width, size.height));
        let window = Arc::new(events.create_window(attributes).map_err(super::no_display)?);
        Ok(Self {
            graphics: Some(Graphics::open(&window)?),
            window,
            list: DisplayList::default(),
            is_stale: false,
            has_area: true,
            is_occluded: false,
            backoff: Backoff::default(),
            cursor: Cursor::Default,
            is_full_screen: false,
            traces: std::env::var_os("FOOTLIGHT_TRACE_FRAMES").is_some(),
        })
    }

    /// Device pixels to each of the scene's.
    pub fn scale(&self) -> f64 {
        self.window.scale_factor()
    }

    /// In millihertz.
    pub fn refresh_rate(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    /// Has the last frame shown again.
    pub fn expose(&mut self) {
        self.is_stale = true;
    }

    pub fn set_occluded(&mut self, occluded: bool) {
        self.is_occluded = occluded;
        self.expose();
    }

    fn is_visible(&self) -> bool {
        self.has_area && !self.is_occluded
    }

    /// Gives the scene the window's size. With no area, as when it is minimised, the scene keeps its layout.
    pub fn fit(&mut self, scene: &mut Scene) {
        let size = self.window.inner_size();
        self.has_area = size.width > 0 && size.height > 0;
        if self.has_area {
            scene.set_viewport([size.width, size.height].map(|side| side.min(MAX_IMAGE_SIDE)), self.scale());
        }
    }

    /// Draws what has changed, if that can be seen, and gives the number of draw calls.
    pub fn draw(&mut self, scene: &mut Scene) -> Result<Option<usize>> {
        let is_visible = self.is_visible();
        let Some(graphics) = self.graphics.as_mut().filter(|_| is_visible) else {
            // What has changed is queued until a refresh, and that queue must not grow while the window is hidden.
            scene.refresh();
            return Ok(None);
        };
        if !graphics.has_drawn {
            scene.damage_all();
        }
        scene.paint(&mut self.list);
        if self.list.regions.is_empty() {
            return Ok(None);
        }
        (graphics.has_drawn, self.is_stale) = (true, true);
        match graphics.renderer.render(&mut self.list) {
            Ok(stats) => Ok(Some(stats.draw_calls as usize)),
            Err(_) if graphics.gpu.is_lost() => Ok(None),
            Err(error) => Err(Error::new(error)),
        }
    }

    /// When [`present`](Self::present) has work to do, if it has any.
    pub fn retry_at(&self) -> Option<Duration> {
        let has_work = self.graphics.as_ref().is_none_or(|graphics| graphics.has_drawn && self.is_stale);
        (has_work && self.is_visible()).then(|| self.backoff.retry_at())
    }

    /// Shows the last frame, unless it is shown. Says whether the GPU was opened anew, and so needs a frame.
    pub fn present(&mut self, now: Duration) -> Result<bool> {
        if self.retry_at().is_none_or(|at| at > now) {
            return Ok(false);
        }
        let Some(Graphics { presenter, renderer, gpu, .. }) = &mut self.graphics else { return self.reopen(now) };
        let start = Instant::now();
        let presented = if gpu.is_lost() { Ok(Presented::Lost) } else { presenter.present(renderer) };
        match presented {
            Ok(Presented::Shown) => {
                (self.is_stale, self.backoff) = (false, Backoff::default());
                if self.traces {
                    report(format_args!("frame presented in {:.3} ms", start.elapsed().as_secs_f64() * 1000.0));
                }
            }
            Ok(Presented::Retry) => self.backoff.fail(now),
            Err(error) if !gpu.is_lost() => return Err(Error::new(error)),
            Ok(Presented::Lost) | Err(_) => {
                self.graphics = None;
                self.backoff.fail(now);
            }
        }
        Ok(false)
    }

    fn reopen(&mut self, now: Duration) -> Result<bool> {
        match Graphics::open(&self.window) {
            Ok(graphics) => self.graphics = Some(graphics),
            Err(error) if self.backoff.failures() >= MAX_REOPENINGS => return Err(error),
            Err(_) => self.backoff.fail(now),
        }
        Ok(self.graphics.is_some())
    }

    /// Gives the window the title, cursor and mode that the game asks for.
    pub fn obey(&mut self, cx: &mut Context) {
        if let Some(title) = cx.0.requests.title.take() {
            self.window.set_title(&title);
        }
        if std::mem::replace(&mut self.is_full_screen, cx.is_full_screen()) != self.is_full_screen {
            self.window.set_fullscreen(self.is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if std::mem::replace(&mut self.cursor, cx.0.scene.cursor()) != self.cursor {
            self.window.set_cursor_visible(self.cursor != Cursor::None);
            self.window.set_cursor(translate::cursor(self.cursor));
        }
    }
}
