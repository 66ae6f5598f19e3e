//! The host with no window.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use footlight_markup::time::{TICKS_PER_SECOND, seconds, ticks};
use footlight_render::Gpu;
use web_time::Instant;

use super::render_target::RenderTarget;
use super::{FrameDriver, Viewport};
use crate::{Context, Diagnostic, Error, Game, Input, Picture, Result, Size, Stats};

/// The frames a second of [`Headless::run_to`].
const RATE: i128 = 60;

/// A game that runs only when it is stepped, for tests and tools. Only drawing needs a GPU.
///
/// ```
/// # use footlight::prelude::*;
/// let mut host = App::from_markup("<Canvas/>").headless(|_| Ok(()))?;
/// host.send(Input::KeyDown(Key::Up));
/// host.run_to(0.5)?;
/// assert!(host.context().keyboard().is_down(Key::Up));
/// # Ok::<(), Error>(())
/// ```
pub struct Headless<G> {
    game: G,
    driver: FrameDriver,
    warnings: Vec<Diagnostic>,
    target: Option<RenderTarget>,
    /// What the last frame took, until it is drawn.
    step_time: Duration,
}

impl<G: Game> Headless<G> {
    pub(crate) fn start(driver: FrameDriver, game: G) -> Result<Self> {
        let mut host = Self { game, driver, warnings: Vec::new(), target: None, step_time: Duration::ZERO };
        host.frame(0)?;
        Ok(host)
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game's state, to change.
    pub fn game_mut(&mut self) -> &mut G {
        &mut self.game
    }

    /// The scene, to read or change between frames.
    pub fn context(&mut self) -> &mut Context {
        &mut self.driver.cx
    }

    /// The game's state and its scene together, to call the game's own methods.
    pub fn game_and_context(&mut self) -> (&mut G, &mut Context) {
        (&mut self.game, &mut self.driver.cx)
    }

    /// The real seconds since frame 0.
    pub fn time(&self) -> f64 {
        seconds(self.driver.now())
    }

    /// Whether the game has called [`Context::exit`]. No frame runs after that.
    pub fn has_exited(&self) -> bool {
        self.driver.cx.0.requests.exit
    }

    /// Queues an input for the next frame.
    pub fn send(&mut self, input: Input) {
        self.driver.inputs.push(input);
    }

    /// Runs one frame, `secs` after the last. While a recording lasts, it runs those recorded in that time instead.
    pub fn step(&mut self, secs: f64) -> Result<()> {
        self.frame(checked_ticks(secs)?)
    }

    /// Runs frames at 60 Hz, counted from frame 0, with a last one that lands exactly on `secs`.
    /// A time that has been reached already runs none.
    pub fn run_to(&mut self, secs: f64) -> Result<()> {
        let end = checked_ticks(secs)?;
        while self.driver.now() < end && !self.has_exited() {
            self.frame(next_on_grid(self.driver.now()).min(end) - self.driver.now())?;
        }
        Ok(())
    }

    fn frame(&mut self, ticks: i64) -> Result<()> {
        if !self.has_exited() {
            let start = Instant::now();
            self.driver.advance(&mut self.game, ticks)?;
            self.step_time = start.elapsed();
        }
        Ok(())
    }

    /// Sets the viewport's size in the scene's pixels, and how many of a picture's pixels make one of those.
    pub fn resize(&mut self, width: u32, height: u32, scale: f64) -> Result<()> {
        let viewport = Viewport::new(Size::new(width.into(), height.into()), scale).map_err(Error::new)?;
        viewport.apply(self.driver.scene());
        Ok(())
    }

    /// Reloads each file that has changed, if the app [watches](crate::App::watch) them. After an error, the last
    /// good version runs on.
    #[cfg(feature = "dev")]
    pub fn reload(&mut self) -> Result<()> {
        let mut tools = std::mem::take(&mut self.driver.tools);
        let outcome = tools.reload_now(&mut self.driver, &mut self.game);
        self.driver.tools = tools;
        outcome
    }

    /// The sound mixed since the last call, if the app [captures](crate::App::capture_sound) it: left and
    /// right samples, 48,000 a second. What a frame plays is heard from that frame's time on.
    pub fn take_samples(&mut self) -> Vec<[f32; 2]> {
        self.driver.cx.0.mixer.output.take_samples()
    }

    /// Every warning so far, with those that only preparing to draw finds.
    pub fn warnings(&mut self) -> &[Diagnostic] {
        let scene = self.driver.scene();
        scene.update_layout();
        scene.refresh();
        self.warnings.extend(scene.take_warnings());
        &self.warnings
    }

    /// Draws the scene as it is now, and returns its pixels.
    pub fn picture(&mut self) -> Result<Picture> {
        self.driver.scene().request_still();
        self.draw()?;
        let target = offscreen_target(&mut self.target)?;
        let pixels = target.renderer.read_pixels().map_err(Error::new)?;
        Ok(Picture::from_premultiplied(target.size(), pixels))
    }

    /// Submits what has changed to the GPU, and does not wait for it. The time includes the last frame's step.
    pub fn draw(&mut self) -> Result<Stats> {
        let target = offscreen_target(&mut self.target)?;
        let start = Instant::now();
        let scene = self.driver.scene();
        scene.update_layout();
        let draw_calls = target.draw(scene)?.unwrap_or(0);
        let cpu_time = std::mem::take(&mut self.step_time) + start.elapsed();
        Ok(Stats { cpu_time, draw_calls, elements: scene.element_count() })
    }

    /// Waits until the GPU has finished what was drawn.
    pub fn wait(&mut self) {
        if let Some(target) = &mut self.target {
            target.renderer.wait();
        }
    }

    /// Has the next draw cover everything, and not only what has changed.
    pub fn redraw_all(&mut self) {
        self.driver.scene().damage_all();
    }

    /// The name of the graphics adapter that draws.
    pub fn adapter_name(&mut self) -> Result<String> {
        Ok(offscreen_target(&mut self.target)?.gpu.adapter_name())
    }
}

/// Draws elements into bitmaps, with a renderer of its own so that the frame is kept.
#[cfg(not(target_family = "wasm"))]
#[derive(Default)]
pub(crate) struct Snapshots(Option<RenderTarget>);

#[cfg(not(target_family = "wasm"))]
impl Snapshots {
    pub fn take(
        &mut self,
        scene: &mut footlight_scene::Scene,
        element: crate::Element,
        scale: f64,
    ) -> Result<crate::Bitmap> {
        let target = offscreen_target(&mut self.0)?;
        target.draw_element(scene, element, scale)?;
        let pixels = target.renderer.read_pixels().map_err(Error::new)?;
        footlight_scene::rendered_bitmap(target.size(), pixels)
    }
}

/// The target in `slot`, made anew if there is none or its device has been lost.
fn offscreen_target(slot: &mut Option<RenderTarget>) -> Result<&mut RenderTarget> {
    let target = match slot.take() {
        Some(target) if !target.gpu.is_lost() => target,
        _ => RenderTarget::new(shared_gpu()?),
    };
    Ok(slot.insert(target))
}

/// One device for the process: opening one is slow, and some drivers fail when threads do so at once.
fn shared_gpu() -> Result<Gpu> {
    static SHARED: Mutex<Option<Gpu>> = Mutex::new(None);
    let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
    match shared.as_ref().filter(|gpu| !gpu.is_lost()) {
        Some(gpu) => Ok(gpu.clone()),
        None => Ok(shared.insert(Gpu::headless().map_err(Error::new)?).clone()),
    }
}

fn checked_ticks(secs: f64) -> Result<i64> {
    if !(secs.is_finite() && secs >= 0.0) {
        return Err(Error::new(format!("a time is a finite number of seconds from 0 up, not {secs}")));
    }
    Ok(ticks(secs))
}

/// The first multiple of 1/60 s, to the nearest tick, that comes after `now`.
fn next_on_grid(now: i64) -> i64 {
    let second = i128::from(TICKS_PER_SECOND);
    let time_of = |frame: i128| ((frame * second + RATE / 2) / RATE) as i64;
    let frame = i128::from(now) * RATE / second + 1;
    if time_of(frame) > now { time_of(frame) } else { time_of(frame + 1) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::App;

    #[test]
    fn running_to_a_time_keeps_to_the_grid_and_lands_exactly() -> Result<()> {
        let mut host = App::from_markup("<Canvas/>").headless(|_| Ok(()))?;
        for (time, frame) in [(0.0, 0), (1.0, 60), (1.01, 61), (2.0, 121), (0.5, 121)] {
            host.run_to(time)?;
            assert_eq!(host.context().frame().number(), frame);
        }
        assert_eq!(host.time(), 2.0);
        Ok(())
    }

    #[test]
    fn time_cannot_run_backwards_or_for_ever() -> Result<()> {
        let mut host = App::from_markup("<Canvas/>").headless(|_| Ok(()))?;
        assert!(host.step(-1.0).is_err() && host.step(f64::NAN).is_err() && host.run_to(f64::INFINITY).is_err());
        Ok(())
    }
}
