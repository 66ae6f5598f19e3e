//! Attaching handlers to events and timers.

use std::any::Any;

use crate::handlers::with_game;
use crate::screens::{Lifetime, Started};
use crate::{Clock, Context, DispatcherTimer, Error, Event, EventKind, HandlerId, Object, Result, Timeline};

/// # Handlers and timers
///
/// A handler's first parameter is the running game, and needs its type written: `|ship: &mut Ship, cx| ..`.
/// One that takes `&mut ()` works in any game. A handler is dropped when its object is freed.
impl Context {
    /// Calls `handler` whenever an event reaches an object.
    pub fn on<G: Any>(
        &mut self,
        object: impl Into<Object>,
        kind: EventKind,
        mut handler: impl FnMut(&mut G, &mut Context, &mut Event) -> Result<()> + 'static,
    ) -> Result<HandlerId> {
        let object = object.into();
        self.0.scene.listen(object, kind)?;
        if self.0.scene.has_notices() && self.is_a(object, "Control") {
            self.settle_controls()?;
        }
        let state = &mut *self.0;
        state.controls.expect_events(&state.scene, object, kind);
        let mut callback = move |game: &mut dyn Any, cx: &mut Context, event: &mut Event| {
            with_game(game, |game| handler(game, cx, event))
        };
        let lifetime = Lifetime::current(self);
        if lifetime == Lifetime::GAME {
            return Ok(self.0.handlers.add(object, kind, Box::new(callback)));
        }
        let within_lifetime = move |game: &mut dyn Any, cx: &mut Context, event: &mut Event| {
            lifetime.for_handler(cx, Some(object)).map_or(Ok(()), |it| it.run(cx, |cx| callback(game, cx, event)))
        };
        let id = self.0.handlers.add(object, kind, Box::new(within_lifetime));
        lifetime.adopt_handler(self, object, id);
        Ok(id)
    }

    /// Calls `handler` whenever a storyboard or other timeline completes.
    pub fn on_completed<G: Any>(
        &mut self,
        storyboard: Object,
        mut handler: impl FnMut(&mut G, &mut Context) -> Result<()> + 'static,
    ) -> Result<HandlerId> {
        self.on(storyboard, Timeline::COMPLETED, move |game, cx, _| handler(game, cx))
    }

    /// Removes a handler, if it is still there.
    pub fn off(&mut self, handler: HandlerId) {
        self.0.handlers.remove(handler);
    }

    /// Calls `handler` once, after some of the world's time. Returns the timer, which frees itself then.
    pub fn after<G: Any>(
        &mut self,
        secs: f64,
        handler: impl FnOnce(&mut G, &mut Context) -> Result<()> + 'static,
    ) -> Result<Object> {
        self.after_on(Clock::World, secs, handler)
    }

    /// Calls `handler` at an interval of the world's time, at most once a frame, until the timer is removed.
    pub fn every<G: Any>(
        &mut self,
        secs: f64,
        handler: impl FnMut(&mut G, &mut Context) -> Result<()> + 'static,
    ) -> Result<Object> {
        self.every_on(Clock::World, secs, handler)
    }

    /// As [`after`](Self::after), on a chosen clock.
    pub fn after_on<G: Any>(
        &mut self,
        clock: Clock,
        secs: f64,
        handler: impl FnOnce(&mut G, &mut Context) -> Result<()> + 'static,
    ) -> Result<Object> {
        let timer = self.start_timer(clock, secs, false)?;
        let mut handler = Some(handler);
        self.on(timer, DispatcherTimer::TICK, move |game, cx, _| {
            handler.take().map_or(Ok(()), |handler| handler(game, cx))
        })?;
        Ok(timer)
    }

    /// As [`every`](Self::every), on a chosen clock.
    pub fn every_on<G: Any>(
        &mut self,
        clock: Clock,
        secs: f64,
        mut handler: impl FnMut(&mut G, &mut Context) -> Result<()> + 'static,
    ) -> Result<Object> {
        let timer = self.start_timer(clock, secs, true)?;
        self.on(timer, DispatcherTimer::TICK, move |game, cx, _| handler(game, cx))?;
        Ok(timer)
    }

    pub(crate) fn start_timer(&mut self, clock: Clock, secs: f64, repeats: bool) -> Result<Object> {
        if secs.is_nan() {
            return Err(Error::new("a timer's interval is a number of seconds, not NaN"));
        }
        let lifetime = Lifetime::current(self);
        let clock = if lifetime.is_real_time(self) { Clock::Real } else { clock };
        let timer = self.0.scene.start_timer(secs.max(0.0), clock, repeats)?;
        lifetime.adopt(self, timer, Started::Callback);
        Ok(timer)
    }

    /// Warns, once, that the game has no code for the handler that markup names for this event.
    pub fn warn_unhandled(&self, event: &Event) {
        self.0.scene.warn_of_missing_handler(event.sender(), event.handler());
    }
}
