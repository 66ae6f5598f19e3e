//! The window, and the GPU that draws in it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use footlight_render::{Gpu, Presented, Presenter, Renderer};
use footlight_scene::Scene;
use footlight_scene::display_list::DisplayList;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::{report, translate};
use crate::host::present_state::PresentState;
use crate::{Context, Cursor, Error, Result};

pub(super) struct Screen {
    /// `None` from when the device or surface is lost until it is opened again.
    graphics: Option<Graphics>,
    window: Arc<Window>,
    list: DisplayList,
    pub present_state: PresentState,
    cursor: Cursor,
    is_full_screen: bool,
    /// A recording's size and scale, which last until the player resizes the window.
    followed: Option<([u32; 2], f64)>,
    traces: bool,
}

struct Graphics {
    presenter: Presenter,
    renderer: Renderer,
    gpu: Gpu,
}

impl Graphics {
    fn open(window: &Arc<Window>) -> Result<Self> {
        let (gpu, presenter) = Presenter::new(window.clone()).map_err(Error::new)?;
        Ok(Self { presenter, renderer: Renderer::new(&gpu), gpu })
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
            present_state: PresentState::default(),
            cursor: Cursor::Default,
            is_full_screen: false,
            followed: None,
            traces: std::env::var_os("FOOTLIGHT_TRACE_FRAMES").is_some(),
        })
    }

    /// Device pixels to each of the scene's.
    pub fn scale(&self) -> f64 {
        self.followed.map_or_else(|| self.window.scale_factor(), |(_, scale)| scale)
    }

    /// In millihertz.
    pub fn refresh_rate(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    /// Gives the scene the window's size. With no area, as when it is minimised, the scene keeps its layout.
    pub fn fit(&mut self, scene: &mut Scene) {
        let size = self.window.inner_size();
        if let Some(pixels) = self.present_state.resize([size.width, size.height])
            && self.followed.is_none()
        {
            scene.set_viewport(pixels, self.scale());
        }
    }

    /// Takes on the viewport that a recording has given the scene.
    pub fn follow(&mut self, scene: &Scene) {
        let target = scene.target();
        if self.followed.replace(target) != Some(target) {
            _ = self.window.request_inner_size(PhysicalSize::<u32>::from(target.0));
        }
    }

    /// Asks for a size in the scene's pixels.
    pub fn ask_for(&self, size: crate::Size) {
        _ = self.window.request_inner_size(LogicalSize::new(size.width, size.height));
    }

    /// Lets go of a recording's viewport, unless this new size is that.
    pub fn resized(&mut self, size: PhysicalSize<u32>) {
        self.followed.take_if(|(pixels, _)| *pixels != [size.width, size.height]);
    }

    /// Draws what has changed, if that can be seen, and gives the number of draw calls.
    pub fn draw(&mut self, scene: &mut Scene) -> Result<Option<usize>> {
        let is_visible = self.present_state.is_visible();
        let Some(graphics) = self.graphics.as_mut().filter(|_| is_visible) else {
            // What has changed is queued until a refresh, and that queue must not grow while the window is hidden.
            scene.refresh();
            return Ok(None);
        };
        if self.present_state.is_blank() {
            scene.damage_all();
        }
        scene.paint(&mut self.list);
        if self.list.regions.is_empty() {
            return Ok(None);
        }
        self.present_state.drawn();
        match graphics.renderer.render(&mut self.list) {
            Ok(stats) => Ok(Some(stats.draw_calls as usize)),
            Err(_) if graphics.gpu.is_lost() => Ok(None),
            Err(error) => Err(Error::new(error)),
        }
    }

    /// Shows the last frame, unless it is shown. Says whether the GPU was opened anew, and so needs a frame.
    pub fn present(&mut self, now: Duration) -> Result<bool> {
        if self.present_state.retry_at().is_none_or(|at| at > now) {
            return Ok(false);
        }
        let Some(Graphics { presenter, renderer, gpu, .. }) = &mut self.graphics else { return self.reopen(now) };
        let start = Instant::now();
        let outcome = match if gpu.is_lost() { Ok(Presented::Lost) } else { presenter.present(renderer) } {
            Err(error) if !gpu.is_lost() => return Err(Error::new(error)),
            outcome => outcome.unwrap_or(Presented::Lost),
        };
        self.present_state.presented(outcome, now);
        if outcome == Presented::Lost {
            self.graphics = None;
        } else if outcome == Presented::Shown && self.traces {
            report(format_args!("frame presented in {:.3} ms", start.elapsed().as_secs_f64() * 1000.0));
        }
        Ok(false)
    }

    fn reopen(&mut self, now: Duration) -> Result<bool> {
        match Graphics::open(&self.window) {
            Ok(graphics) => {
                self.graphics = Some(graphics);
                self.present_state.reopened();
            }
            Err(_) if self.present_state.may_reopen_again(now) => {}
            Err(error) => return Err(error),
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
