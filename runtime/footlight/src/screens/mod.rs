//! Screens: a `<Frame>` shows one page at a time, and remembers the way back.
//!
//! ```
//! # use footlight::prelude::*;
//! use footlight::screens::Navigator;
//!
//! let pages = Embedded::new().file("Title.xaml", b"<Page/>").file("Level.xaml", b"<Page/>");
//! let mut host = App::from_markup(r#"<Frame Source="Title.xaml"/>"#).assets(pages).headless(|_| Ok(()))?;
//! let cx = host.context();
//! let screens = Navigator::of(cx, cx.root())?;
//! screens.navigate(cx, "Level.xaml?number=2")?;
//! host.step(0.01)?;
//! assert_eq!(screens.query(host.context())["number"], "2");
//! assert!(screens.can_go_back(host.context()));
//! # Ok::<(), Error>(())
//! ```

mod address;
mod check;
mod frame;
mod lifetime;
mod markup;
mod navigation;
mod navigator;
mod transition;

pub use check::check;
use frame::PageFrame;
pub use lifetime::Lifetime;
pub(crate) use lifetime::{Lifetimes, Started};
pub(crate) use markup::ScreenMarkup;
pub use navigation::{Navigation, NavigationMode};
pub use navigator::Navigator;

use crate::{Context, Element, Error, Result};

/// Every frame of a game.
#[derive(Default)]
pub(crate) struct Screens {
    /// In the order of their making.
    frames: Vec<PageFrame>,
    pub lifetimes: Lifetimes,
    /// The navigation whose event is being delivered.
    announced: Option<Navigation>,
    /// While an overlay pauses the world, whether the game had paused it already.
    was_paused: Option<bool>,
    /// The focus of a page that has been uncovered in this frame.
    restored_focus: Option<Element>,
}

impl Screens {
    fn frame(&self, element: Element) -> Result<&PageFrame> {
        self.frames.iter().find(|frame| frame.element == element).ok_or_else(freed_frame)
    }

    fn frame_mut(&mut self, element: Element) -> Result<&mut PageFrame> {
        self.frames.iter_mut().find(|frame| frame.element == element).ok_or_else(freed_frame)
    }

    /// `Some(0)` while a navigation or a transition needs frames.
    pub fn idle_for(&self) -> Option<i64> {
        self.frames.iter().any(PageFrame::is_busy).then_some(0)
    }
}

fn freed_frame() -> Error {
    Error::new("the frame has been removed")
}

/// Lets real ticks pass for the transitions.
pub(crate) fn tick(cx: &mut Context, real: i64) -> Result<()> {
    for at in 0..cx.0.screens.frames.len() {
        let Some(frame) = cx.0.screens.frames.get_mut(at) else { break };
        frame.navigations_in_frame = 0;
        let element = frame.element;
        transition::advance(cx, element, real)?;
    }
    Ok(())
}

/// An uncovered page keeps the focus that it had, although its `FocusManager.FocusedElement` has just been shown.
pub(crate) fn restore_focus(cx: &mut Context) -> Result<()> {
    let state = &mut *cx.0;
    match state.screens.restored_focus.take() {
        Some(focus) if state.scene.is_shown(focus) && state.scene.takes_input(focus) => state.scene.focus(Some(focus)),
        _ => Ok(()),
    }
}

/// Pauses the world when the first overlay asks for that, and puts it back as it was after the last.
fn update_pause(cx: &mut Context) {
    let state = &mut *cx.0;
    let is_wanted = state.screens.frames.iter().any(|frame| frame.pauses_world(&state.scene));
    match (is_wanted, state.screens.was_paused) {
        (true, None) => state.screens.was_paused = Some(std::mem::replace(&mut state.world_paused, true)),
        (false, Some(was_paused)) => {
            state.world_paused = was_paused;
            state.screens.was_paused = None;
        }
        _ => {}
    }
}
