//! Lets the native functions of an interpreter reach the game's `Context`, with no `unsafe`.
//!
//! A `Context` is one pointer. For the length of a call it is moved into a thread-local, and an empty one is left in
//! its place.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use footlight_scene::{NoAssets, Registry, Scene};

use crate::{Canvas, Context, Result};

thread_local! {
    static CURRENT: Cell<Option<Context>> = const { Cell::new(None) };
    /// Empty contexts, which are costly to make. One is in use for each nested call.
    static PLACEHOLDERS: RefCell<Vec<Context>> = const { RefCell::new(Vec::new()) };
}

/// Runs `work` with `cx` as this thread's current context. Calls may nest.
pub fn enter<T>(cx: &mut Context, work: impl FnOnce() -> T) -> Result<T> {
    /// Puts the context back, even after a panic.
    struct Restore<'a> {
        place: &'a mut Context,
        outer: Option<Context>,
    }
    impl Drop for Restore<'_> {
        fn drop(&mut self) {
            if let Some(context) = CURRENT.replace(self.outer.take()) {
                let placeholder = std::mem::replace(self.place, context);
                PLACEHOLDERS.with_borrow_mut(|spare| spare.push(placeholder));
            }
        }
    }
    let placeholder = PLACEHOLDERS.with_borrow_mut(Vec::pop).map_or_else(empty_context, Ok)?;
    let outer = CURRENT.replace(Some(std::mem::replace(cx, placeholder)));
    let _restore = Restore { place: cx, outer };
    Ok(work())
}

/// Uses the current context. It gives `None` outside [`enter`], and within another `with_current`.
#[inline]
pub fn with_current<T>(work: impl FnOnce(&mut Context) -> T) -> Option<T> {
    struct Taken(Option<Context>);
    impl Drop for Taken {
        #[inline]
        fn drop(&mut self) {
            CURRENT.set(self.0.take());
        }
    }
    Taken(CURRENT.take()).0.as_mut().map(work)
}

fn empty_context() -> Result<Context> {
    let mut scene = Scene::new(Registry::builtin(), Rc::new(NoAssets), "", false);
    let root = scene.create::<Canvas>()?;
    Ok(Context::new(scene, root, 0))
}
