//! The page's one canvas, as a [`Platform`].

use std::cell::RefCell;
use std::time::Duration;

use footlight_render::{Gpu, Presented, Presenter, RenderError};
use footlight_scene::Scene;
use image::RgbaImage;
use wasm_bindgen_futures::spawn_local;

use super::page;
use crate::host::fit::{Area, Fit};
use crate::host::real_time::{Platform, TextField};
use crate::host::render_target::RenderTarget;
use crate::host::surface::{Graphics, Surface};
use crate::{Bitmap, Cursor, Element, Error, Result};

thread_local! {
    /// Shared with the task that opens a device, and with [`Snapshots`].
    static SHARED: RefCell<Shared> = RefCell::default();
}

#[derive(Default)]
struct Shared {
    surface: Surface,
    /// Draws elements into bitmaps, so that the surface's renderer keeps the last frame.
    snapshot_target: Option<RenderTarget>,
    is_opening: bool,
}

#[derive(Default)]
pub(super) struct Canvas {
    /// The canvas's left, top, width and height in the page.
    css_box: [f64; 4],
    /// A browser gives a WebGL context back when it chooses to, and until then no device can be opened.
    is_context_lost: bool,
    has_shown_a_frame: bool,
}

async fn open_graphics() -> Result<(Gpu, Presenter)> {
    let graphics = Presenter::for_canvas(page::claim(), page::allows_webgpu()).await.map_err(|error| {
        let cause = match error {
            RenderError::NoAdapter(cause) | RenderError::Surface(cause) => cause,
            other => other.to_string(),
        };
        Error::new(format!("the game needs WebGL2 or WebGPU, and this browser gives neither ({cause})"))
    })?;
    page::use_first_provoking_vertex();
    Ok(graphics)
}

async fn reopen(now: Duration) {
    let outcome = open_graphics().await;
    let opened = SHARED.with_borrow_mut(|shared| {
        shared.is_opening = false;
        shared.snapshot_target = None;
        shared.surface.opened(outcome, now)
    });
    match opened {
        Ok(()) => page::wake(),
        Err(error) => page::end(Some(&error.to_string())),
    }
}

impl Canvas {
    pub async fn open() -> Result<Self> {
        let graphics = open_graphics().await?;
        SHARED.with_borrow_mut(|shared| shared.surface.opened(Ok(graphics), Duration::ZERO))?;
        Ok(Self::default())
    }

    pub fn context_lost(&mut self, now: Duration) {
        self.is_context_lost = true;
        SHARED.with_borrow_mut(|shared| shared.surface.lose(now));
    }

    pub fn context_restored(&mut self) {
        self.is_context_lost = false;
    }

    /// When there is next something to present, or a lost device to open.
    pub fn next_retry(&self) -> Option<Duration> {
        SHARED.with_borrow(|shared| {
            shared.surface.state.retry_at().filter(|_| !shared.is_opening && !self.is_context_lost)
        })
    }

    /// Shows the last picture or opens a lost device again, if it is time to.
    pub fn present_or_reopen(&mut self, now: Duration) -> Result<()> {
        if self.next_retry().is_none_or(|at| at > now) {
            return Ok(());
        }
        if !self.can_draw() {
            SHARED.with_borrow_mut(|shared| shared.is_opening = true);
            spawn_local(reopen(now));
            return Ok(());
        }
        let outcome = SHARED.with_borrow_mut(|shared| shared.surface.present(None, || {}, now))?;
        if outcome == Presented::Shown && !self.has_shown_a_frame {
            self.has_shown_a_frame = true;
            page::started();
        }
        Ok(())
    }

    /// The browser draws the bars. Whole device pixels keep it from resampling the picture.
    fn place(&mut self, Fit { origin, size, .. }: Fit) {
        let ratio = page::pixel_ratio();
        let css_box = [origin[0], origin[1], size[0], size[1]].map(|pixels| f64::from(pixels) / ratio);
        if self.css_box != css_box {
            self.css_box = css_box;
            let [left, top, width, height] = css_box;
            page::place(left, top, width, height);
        }
    }
}

impl Platform for Canvas {
    const CAN_RESIZE: bool = false;

    fn area(&self) -> Area {
        let scale_factor = page::pixel_ratio();
        let pixels =
            [page::container_width(), page::container_height()].map(|side| (side * scale_factor).round() as u32);
        Area { pixels, scale_factor, max_side: SHARED.with_borrow(|shared| shared.surface.max_side()) }
    }

    fn request_size(&mut self, _: [u32; 2]) {}

    fn can_draw(&self) -> bool {
        SHARED.with_borrow(|shared| shared.surface.is_open())
    }

    fn draw(&mut self, scene: &mut Scene, fit: Option<Fit>) -> Result<Option<usize>> {
        if let Some(fit) = fit {
            self.place(fit);
        }
        SHARED.with_borrow_mut(|shared| shared.surface.draw(scene))
    }

    fn set_title(&mut self, title: &str) {
        page::set_title(title);
    }

    fn set_icon(&mut self, icon: RgbaImage) {
        page::set_icon(icon.width(), icon.height(), &icon);
    }

    fn set_cursor(&mut self, cursor: Cursor) {
        page::set_cursor(css_cursor(cursor));
    }

    fn set_full_screen(&mut self, is_full_screen: bool) {
        page::set_full_screen(is_full_screen);
    }

    fn set_text_field(&mut self, field: Option<TextField>) {
        let Some(TextField { is_password, bounds }) = field else { return page::close_text_field() };
        let ratio = page::pixel_ratio();
        page::open_text_field(is_password, bounds.x / ratio, bounds.y / ratio, bounds.height / ratio);
    }

    fn copy(&mut self, text: String) {
        page::copy(&text);
    }
}

/// Draws elements into bitmaps.
///
/// A browser lets nothing wait for a buffer of the GPU's, but gives a canvas's pixels at once. So the picture goes by
/// way of the canvas, which has the frame back before the browser shows it.
#[derive(Default)]
pub(crate) struct Snapshots(());

impl Snapshots {
    pub fn take(&mut self, scene: &mut Scene, element: Element, scale: f64) -> Result<Bitmap> {
        let lost = || Error::new("the browser has taken the graphics device away");
        SHARED.with_borrow_mut(|Shared { surface, snapshot_target, .. }| {
            let Graphics { presenter, target } = surface.graphics.as_mut().ok_or_else(lost)?;
            let snapshot = snapshot_target.get_or_insert_with(|| RenderTarget::new(target.gpu.clone()));
            snapshot.draw_element(scene, element, scale)?;
            surface.state.expose();
            let [width, height] = snapshot.size();
            match presenter.present(&snapshot.renderer, None, || {}).map_err(Error::new)? {
                Presented::Shown => Bitmap::from_rgba(width, height, page::read_canvas()),
                Presented::Retry | Presented::Lost => Err(lost()),
            }
        })
    }
}

fn css_cursor(cursor: Cursor) -> &'static str {
    match cursor {
        Cursor::None => "none",
        Cursor::Hand => "pointer",
        Cursor::Wait => "wait",
        Cursor::IBeam => "text",
        Cursor::Cross | Cursor::Stylus => "crosshair",
        Cursor::Eraser => "cell",
        Cursor::Help => "help",
        Cursor::No => "not-allowed",
        Cursor::SizeAll => "move",
        Cursor::SizeNS => "ns-resize",
        Cursor::SizeWE => "ew-resize",
        Cursor::SizeNESW => "nesw-resize",
        Cursor::SizeNWSE => "nwse-resize",
        _ => "default",
    }
}
