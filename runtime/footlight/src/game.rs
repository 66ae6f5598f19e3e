//! What a game implements.

use std::any::Any;

use footlight_markup::time::seconds;
use footlight_scene::Elapsed;

use crate::{Context, Event, Result};

/// A game's state and its callbacks, which are all optional. An `Err` from one ends the run.
///
/// `()` is the game with no code, which only plays its markup.
pub trait Game: Any {
    /// Called at a [fixed rate](crate::App::update_rate) of the world's time, after storyboards and before
    /// [`rendering`](Self::rendering): in one frame that may be several times, or not at all.
    ///
    /// `frame` has the update's own number and times, with a constant delta. Here `was_pressed` and `was_released`
    /// tell what has happened since the last update, so each press is seen by exactly one.
    fn update(&mut self, cx: &mut Context, _frame: Frame) -> Result<()> {
        cx.0.timestep.is_used = false;
        Ok(())
    }

    /// Called once a frame, after storyboards and layout: Silverlight's `CompositionTarget.Rendering`.
    ///
    /// The default [sleeps](Context::sleep), so that a still scene costs nothing.
    fn rendering(&mut self, cx: &mut Context, _frame: Frame) -> Result<()> {
        cx.sleep();
        Ok(())
    }

    /// Called for each handler that markup names, as in `MouseEnter="Glow"`. [`Event::handler`] gives the name.
    ///
    /// The default [warns](Context::warn_unhandled), once for each name.
    fn event(&mut self, cx: &mut Context, event: &Event) -> Result<()> {
        cx.warn_unhandled(event);
        Ok(())
    }

    /// Called for each event of a page in a frame, such as [`Page::NAVIGATED_TO`](crate::Page::NAVIGATED_TO), before
    /// its handlers: Silverlight's `OnNavigatedTo` and its kin. [`Navigation::current`](crate::screens::Navigation::current)
    /// has the details. What it starts ends with the page.
    fn page_event(&mut self, _cx: &mut Context, _event: &Event) -> Result<()> {
        Ok(())
    }

    /// Called while a run watches its files, for each that the game has read and that has been saved since. Markup
    /// and images have been reloaded by then. `path` is as [`Context::read_asset`] takes it.
    ///
    /// An `Err` from this is shown in the window, and the game runs on.
    fn file_changed(&mut self, _cx: &mut Context, _path: &str) -> Result<()> {
        Ok(())
    }
}

impl Game for () {}

/// The times of one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub(crate) number: u64,
    pub(crate) total: Elapsed,
    pub(crate) delta: Elapsed,
    /// The bits of a fraction.
    pub(crate) interpolation: u64,
}

impl Frame {
    /// How many frames came before this one.
    pub fn number(self) -> u64 {
        self.number
    }

    /// The world's time since frame 0.
    pub fn total_secs(self) -> f64 {
        seconds(self.total.world)
    }

    /// The world's time since the last frame: scaled, and zero on frame 0 and while the world is paused.
    pub fn delta_secs(self) -> f64 {
        seconds(self.delta.world)
    }

    /// How far the world is from the last [update](Game::update) to the next, from 0 up to 1. Draw things
    /// that far from their previous places to their latest, and they move smoothly. Within an update it is 0.
    pub fn interpolation(self) -> f64 {
        f64::from_bits(self.interpolation)
    }

    /// The time since frame 0, whatever the world's scale or pause.
    pub fn real_total_secs(self) -> f64 {
        seconds(self.total.real)
    }

    /// The time since the last frame, whatever the world's scale or pause.
    pub fn real_delta_secs(self) -> f64 {
        seconds(self.delta.real)
    }
}
