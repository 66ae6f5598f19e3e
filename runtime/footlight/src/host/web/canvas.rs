//! The page's one canvas, and the GPU that draws in it.

use std::cell::RefCell;

use footlight_render::{Gpu, Presented, Presenter, RenderError, Renderer};
use footlight_scene::Scene;
use footlight_scene::display_list::DisplayList;

use super::page;
use crate::{Bitmap, Error, Result};

thread_local! {
    /// `None` from when the device is lost until it is opened again.
    static GRAPHICS: RefCell<Option<Graphics>> = const { RefCell::new(None) };
}

struct Graphics {
    presenter: Presenter,
    renderer: Renderer,
    /// Draws elements into bitmaps, so that `renderer` keeps the last frame.
    photographer: Option<Renderer>,
    gpu: Gpu,
    list: DisplayList,
    /// Whether `renderer` holds nothing yet.
    is_blank: bool,
    /// Whether the canvas shows something else than what `renderer` holds.
    is_stale: bool,
}

/// What became of a frame.
pub(super) enum Drawn {
    /// The canvas shows it. If anything had changed, that took this many draw calls.
    Shown(Option<usize>),
    /// It must be drawn again soon.
    Retry,
    /// The device has just gone, and must be [opened](open) again.
    Lost,
    /// There is no device for now.
    Skipped,
}

pub(super) async fn open() -> Result<()> {
    let (gpu, presenter) = Presenter::for_canvas(page::claim(), page::allows_webgpu()).await.map_err(|error| {
        let cause = match error {
            RenderError::NoAdapter(cause) | RenderError::Surface(cause) => cause,
            other => other.to_string(),
        };
        Error::new(format!("the game needs WebGL2 or WebGPU, and this browser gives neither ({cause})"))
    })?;
    let (renderer, list) = (Renderer::new(&gpu), DisplayList::default());
    GRAPHICS.set(Some(Graphics { presenter, renderer, photographer: None, gpu, list, is_blank: true, is_stale: true }));
    Ok(())
}

pub(super) fn close() {
    GRAPHICS.set(None);
}

/// The longest side that the canvas can have.
pub(super) fn max_side() -> Option<u32> {
    GRAPHICS.with_borrow(|graphics| Some(graphics.as_ref()?.gpu.max_side()))
}

/// Draws and shows what has changed.
pub(super) fn draw(scene: &mut Scene) -> Result<Drawn> {
    GRAPHICS.with_borrow_mut(|slot| {
        let Some(graphics) = slot else {
            // What has changed is queued until a refresh, and that queue must not grow.
            scene.refresh();
            return Ok(Drawn::Skipped);
        };
        let drawn = graphics.draw(scene);
        if graphics.gpu.is_lost() || matches!(drawn, Ok(Drawn::Lost)) {
            *slot = None;
            return Ok(Drawn::Lost);
        }
        drawn.map_err(Error::new)
    })
}

impl Graphics {
    fn draw(&mut self, scene: &mut Scene) -> Result<Drawn, RenderError> {
        if std::mem::take(&mut self.is_blank) {
            scene.damage_all();
        }
        scene.paint(&mut self.list);
        let mut draw_calls = None;
        if !self.list.regions.is_empty() {
            draw_calls = Some(self.renderer.render(&mut self.list)?.draw_calls as usize);
            self.is_stale = true;
        }
        if self.is_stale {
            match self.presenter.present(&self.renderer)? {
                Presented::Shown => self.is_stale = false,
                Presented::Retry => return Ok(Drawn::Retry),
                Presented::Lost => return Ok(Drawn::Lost),
            }
        }
        Ok(Drawn::Shown(draw_calls))
    }
}

/// Draws the list that `paint` writes into a bitmap.
///
/// A browser lets nothing wait for a buffer of the GPU's, but gives a canvas's pixels at once. So the picture goes by
/// way of the canvas, which has the frame back before the browser shows it.
pub(crate) fn photograph(paint: impl FnOnce(&mut DisplayList) -> Result<()>) -> Result<Bitmap> {
    let mut list = DisplayList::default();
    paint(&mut list)?;
    GRAPHICS.with_borrow_mut(|graphics| {
        let lost = || Error::new("the browser has taken the graphics device away");
        let Graphics { presenter, photographer, gpu, is_stale, .. } = graphics.as_mut().ok_or_else(lost)?;
        let renderer = photographer.get_or_insert_with(|| Renderer::new(gpu));
        renderer.render(&mut list).map_err(Error::new)?;
        *is_stale = true;
        match presenter.present(renderer).map_err(Error::new)? {
            Presented::Shown => Bitmap::from_rgba(list.size[0], list.size[1], page::read_canvas()),
            Presented::Retry | Presented::Lost => Err(lost()),
        }
    })
}
