//! A window of the system's, as a [`Platform`].

use std::sync::Arc;
use std::time::{Duration, Instant};

use footlight_render::{Gpu, Placement, Presented, Presenter};
use footlight_scene::Scene;
use image::RgbaImage;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Icon, Window};

use super::clipboard::Clipboard;
use super::report;
use crate::host::fit::{Area, Fit};
use crate::host::real_time::{Platform, TextField};
use crate::host::surface::Surface;
use crate::{Context, Cursor, Error, Result};

/// Wayland never says that a window is hidden. It only stops granting redraws, and after this long we stop drawing.
const HIDDEN_AFTER: Duration = Duration::from_millis(250);
/// A window moves between displays, and on Wayland it is on none until it has shown a frame.
const RATE_CHECK_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct NativeWindow {
    surface: Surface,
    window: Arc<Window>,
    clipboard: Clipboard,
    /// Where the last picture goes.
    fit: Fit,
    /// When a redraw was asked for, until it is granted.
    redraw_requested_at: Option<Instant>,
    has_skipped_drawing: bool,
    next_rate_check: Duration,
    has_text_field: bool,
    allows_ime: bool,
    traces_frames: bool,
}

fn open_graphics(window: &Arc<Window>) -> Result<(Gpu, Presenter)> {
    Presenter::new(window.clone()).map_err(Error::new)
}

fn area_of(window: &Window, surface: &Surface) -> Area {
    Area { pixels: window.inner_size().into(), scale_factor: window.scale_factor(), max_side: surface.max_side() }
}

impl NativeWindow {
    pub fn open(events: &ActiveEventLoop, cx: &mut Context) -> Result<Self> {
        let size = cx.viewport();
        let attributes = Window::default_attributes()
            .with_title(cx.0.requests.title.take().unwrap_or_default())
            .with_inner_size(LogicalSize::new(size.width, size.height));
        // This is Wayland's app id and X11's class, by which a desktop finds the game's name and icon.
        #[cfg(all(unix, not(target_vendor = "apple")))]
        let attributes = {
            let id = &cx.0.requests.app_id;
            winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, id, id)
        };
        let window = Arc::new(events.create_window(attributes).map_err(super::no_display)?);
        let mut surface = Surface::default();
        surface.opened(Ok(open_graphics(&window)?), Duration::ZERO)?;
        Ok(Self {
            fit: Fit::filling(Area { pixels: [1, 1], ..area_of(&window, &surface) }),
            surface,
            window,
            clipboard: Clipboard::default(),
            redraw_requested_at: None,
            has_skipped_drawing: false,
            next_rate_check: Duration::ZERO,
            has_text_field: false,
            allows_ime: false,
            traces_frames: std::env::var_os("FOOTLIGHT_TRACE_FRAMES").is_some(),
        })
    }

    pub fn fit(&self) -> Fit {
        self.fit
    }

    pub fn is_full_screen(&self) -> bool {
        self.window.fullscreen().is_some()
    }

    /// In millihertz.
    pub fn refresh_rate(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    pub fn is_rate_check_due(&mut self, now: Duration) -> bool {
        let is_due = now >= self.next_rate_check;
        if is_due {
            self.next_rate_check = now + RATE_CHECK_INTERVAL;
        }
        is_due
    }

    /// The clipboard's text, if a text box has the focus.
    pub fn paste(&mut self) -> Option<String> {
        if self.has_text_field { self.clipboard.text() } else { None }
    }

    /// Has the last picture shown again.
    pub fn expose(&mut self) {
        self.surface.state.expose();
    }

    pub fn set_occluded(&mut self, is_occluded: bool) {
        self.surface.state.set_occluded(is_occluded);
    }

    /// When there is next something to present, or a lost device to open.
    pub fn next_retry(&self) -> Option<Duration> {
        self.surface.state.retry_at().filter(|_| self.redraw_requested_at.is_none())
    }

    pub fn reopen_if_due(&mut self, now: Duration) -> Result<()> {
        if !self.surface.is_open() && self.surface.is_due(now) {
            self.surface.opened(open_graphics(&self.window), now)?;
        }
        Ok(())
    }

    /// A picture is presented only when the system grants a redraw. At any other time that could block for as long
    /// as a Wayland window is minimised.
    pub fn request_redraw_if_due(&mut self, now: Duration) {
        if self.surface.is_open() && self.surface.is_due(now) && self.redraw_requested_at.is_none() {
            self.redraw_requested_at = Some(Instant::now());
            self.window.request_redraw();
        }
    }

    /// Notes that the system wants the picture. Says whether that is out of date, and needs a frame.
    pub fn begin_redraw(&mut self) -> bool {
        self.redraw_requested_at = None;
        self.expose();
        std::mem::take(&mut self.has_skipped_drawing)
    }

    pub fn present_if_due(&mut self, now: Duration) -> Result<()> {
        if !self.surface.is_open() || !self.surface.is_due(now) {
            return Ok(());
        }
        let start = Instant::now();
        let Fit { area, origin, size, .. } = self.fit;
        let placement = Placement { surface: area.pixels, origin, size };
        let outcome = self.surface.present(Some(placement), || self.window.pre_present_notify(), now)?;
        if outcome == Presented::Shown && self.traces_frames {
            report(format_args!("frame presented in {:.3} ms", start.elapsed().as_secs_f64() * 1000.0));
        }
        Ok(())
    }
}

impl Platform for NativeWindow {
    const CAN_RESIZE: bool = true;

    fn area(&self) -> Area {
        area_of(&self.window, &self.surface)
    }

    fn request_size(&mut self, pixels: [u32; 2]) {
        _ = self.window.request_inner_size(PhysicalSize::<u32>::from(pixels));
    }

    fn can_draw(&self) -> bool {
        self.surface.is_open()
    }

    fn draw(&mut self, scene: &mut Scene, fit: Option<Fit>) -> Result<Option<usize>> {
        self.surface.state.set_empty(fit.is_none());
        if let Some(fit) = fit.filter(|&fit| fit != self.fit) {
            self.fit = fit;
            self.expose();
        }
        if self.redraw_requested_at.is_some_and(|at| at.elapsed() > HIDDEN_AFTER) {
            self.has_skipped_drawing = true;
            scene.refresh();
            return Ok(None);
        }
        self.surface.draw(scene)
    }

    fn set_title(&mut self, title: &str) {
        self.window.set_title(title);
    }

    fn set_icon(&mut self, icon: RgbaImage) {
        let (width, height) = icon.dimensions();
        self.window.set_window_icon(Icon::from_rgba(icon.into_raw(), width, height).ok());
    }

    fn set_cursor(&mut self, cursor: Cursor) {
        self.window.set_cursor_visible(cursor != Cursor::None);
        self.window.set_cursor(cursor_icon(cursor));
    }

    fn set_full_screen(&mut self, is_full_screen: bool) {
        self.window.set_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
    }

    fn set_text_field(&mut self, field: Option<TextField>) {
        self.has_text_field = field.is_some();
        // An input method would show a password, and may remember it.
        let field = field.filter(|field| !field.is_password);
        if self.allows_ime != field.is_some() {
            self.allows_ime = field.is_some();
            self.window.set_ime_allowed(self.allows_ime);
        }
        if let Some(TextField { bounds, .. }) = field {
            let position = PhysicalPosition::new(bounds.x, bounds.y);
            self.window.set_ime_cursor_area(position, PhysicalSize::new(bounds.width, bounds.height));
        }
    }

    fn copy(&mut self, text: String) {
        self.clipboard.set_text(text);
    }
}

fn cursor_icon(cursor: Cursor) -> CursorIcon {
    match cursor {
        Cursor::Hand => CursorIcon::Pointer,
        Cursor::Wait => CursorIcon::Wait,
        Cursor::IBeam => CursorIcon::Text,
        Cursor::Cross | Cursor::Stylus => CursorIcon::Crosshair,
        Cursor::Eraser => CursorIcon::Cell,
        Cursor::Help => CursorIcon::Help,
        Cursor::No => CursorIcon::NotAllowed,
        Cursor::SizeAll => CursorIcon::Move,
        Cursor::SizeNS => CursorIcon::NsResize,
        Cursor::SizeWE => CursorIcon::EwResize,
        Cursor::SizeNESW => CursorIcon::NeswResize,
        Cursor::SizeNWSE => CursorIcon::NwseResize,
        _ => CursorIcon::Default,
    }
}
