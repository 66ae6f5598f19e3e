//! Drawing to a window or a canvas, with a device that may be lost and opened again.

use std::time::Duration;

use footlight_render::{Gpu, Placement, Presented, Presenter};
use footlight_scene::Scene;

use super::present_state::PresentState;
use super::render_target::RenderTarget;
use crate::{Error, MAX_IMAGE_SIDE, Result};

#[derive(Default)]
pub(super) struct Surface {
    /// `None` from when the device or the surface is lost until it is opened again.
    pub graphics: Option<Graphics>,
    pub state: PresentState,
}

pub(super) struct Graphics {
    pub presenter: Presenter,
    pub target: RenderTarget,
}

impl Surface {
    /// Takes the outcome of a try to open the device. It is an error only when no more tries are worth making.
    pub fn opened(&mut self, outcome: Result<(Gpu, Presenter)>, now: Duration) -> Result<()> {
        match outcome {
            Ok((gpu, presenter)) => {
                let mut target = RenderTarget::new(gpu);
                if !target.gpu.is_software() {
                    target.renderer.warm_pipelines();
                }
                self.graphics = Some(Graphics { presenter, target });
                self.state.reopened();
                Ok(())
            }
            Err(_) if self.state.may_reopen_again(now) => Ok(()),
            Err(error) => Err(error),
        }
    }

    pub fn is_open(&self) -> bool {
        self.graphics.is_some()
    }

    /// Whether it is time to present the picture or, if the device is lost, to open it again.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn is_due(&self, now: Duration) -> bool {
        self.state.retry_at().is_some_and(|at| at <= now)
    }

    /// The longest side that the picture can have.
    pub fn max_side(&self) -> u32 {
        self.graphics.as_ref().map_or(MAX_IMAGE_SIDE, |graphics| graphics.target.gpu.max_side())
    }

    /// Draws what has changed, if that can be seen, and gives the number of draw calls.
    pub fn draw(&mut self, scene: &mut Scene) -> Result<Option<usize>> {
        let Some(graphics) = self.graphics.as_mut().filter(|_| self.state.is_visible()) else {
            // Changes are queued until a refresh, and that queue must not grow while nothing is drawn.
            scene.refresh();
            return Ok(None);
        };
        let drawn = graphics.target.draw(scene);
        if !matches!(drawn, Ok(None)) {
            self.state.drawn();
        }
        // A loss is dealt with when the picture is presented.
        if graphics.target.gpu.is_lost() { Ok(None) } else { drawn }
    }

    /// Shows the last picture, as [`Presenter::present`] does.
    pub fn present(&mut self, placement: Option<Placement>, before: impl FnOnce(), now: Duration) -> Result<Presented> {
        let Some(Graphics { presenter, target }) = &mut self.graphics else { return Ok(Presented::Lost) };
        let outcome = match target.gpu.is_lost() {
            true => Presented::Lost,
            false => presenter.present(&target.renderer, placement, before).map_err(Error::new)?,
        };
        match outcome {
            Presented::Lost => self.lose(now),
            _ => self.state.presented(outcome, now),
        }
        Ok(outcome)
    }

    /// Drops a device that has gone.
    pub fn lose(&mut self, now: Duration) {
        self.graphics = None;
        self.state.presented(Presented::Lost, now);
    }
}
