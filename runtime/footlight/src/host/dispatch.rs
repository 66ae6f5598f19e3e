//! Giving inputs to the scene, and the events that follow to controls and handlers.

use footlight_scene::{Args, Scene};

use super::FrameDriver;
use crate::screens::Lifetime;
use crate::{ChildWindow, Element, Event, EventKind, Game, Input, Object, Result};

/// How often a step is repeated for what its handlers changed. The rest waits for the next frame.
const MAX_ROUNDS: usize = 8;
/// One dispatch takes the events that wait, this many more, and a few for each object. Any beyond those come from
/// handlers that raise each other's events for ever.
const SPARE_EVENTS: usize = 4096;
const EVENTS_PER_OBJECT: usize = 4;

impl FrameDriver {
    pub(super) fn take_inputs(&mut self, game: &mut dyn Game) -> Result<()> {
        let mut inputs = std::mem::take(&mut self.inputs);
        for input in inputs.drain(..) {
            self.take_input(game, &input)?;
            self.key_meaning = if let Input::KeyMeaning(key) = input { Some(key) } else { None };
        }
        self.inputs = inputs;
        Ok(())
    }

    fn take_input(&mut self, game: &mut dyn Game, input: &Input) -> Result<()> {
        let state = &mut *self.cx.0;
        match input {
            Input::FocusLost => state.is_window_active = false,
            Input::FocusGained => state.is_window_active = true,
            // A replay from before version 3 does not say when the focus returns.
            Input::KeyDown(_) | Input::PointerDown(_) | Input::Touch(..) => state.is_window_active = true,
            _ => {}
        }
        if self.cx.any_extension(|extension, cx| extension.preview_input(cx, input))? {
            return self.dispatch(game).map(drop);
        }
        self.is_input_handled = false;
        let state = &mut *self.cx.0;
        if state.controls.before_input(&mut state.scene, input)? {
            return self.dispatch(game).map(drop);
        }
        self.scene().input(input);
        self.dispatch(game)?;
        let state = &mut *self.cx.0;
        let is_command = state.controls.after_input(&mut state.scene, input)?;
        let is_handled = self.is_input_handled || is_command;
        self.dispatch(game)?;
        self.cx.each_extension(|extension, cx| extension.input(cx, input, is_handled))?;
        self.dispatch(game)?;
        Ok(())
    }

    /// Takes a step and dispatches its events, again and again until it raises none.
    pub(super) fn settle(&mut self, game: &mut dyn Game, step: fn(&mut Scene)) -> Result<()> {
        for _ in 0..MAX_ROUNDS {
            step(self.scene());
            if !self.dispatch(game)? {
                break;
            }
        }
        Ok(())
    }

    /// Delivers the queued events and notices, and says whether there were any.
    pub(super) fn dispatch(&mut self, game: &mut dyn Game) -> Result<bool> {
        let mut had_notices = false;
        for delivered in 0..self.scene().event_count() + SPARE_EVENTS + EVENTS_PER_OBJECT * self.cx.object_count() {
            had_notices |= self.cx.deliver_notices()?;
            match self.scene().next_event() {
                Some(event) => self.route(game, event)?,
                None if self.navigate(game)? => {}
                None => return Ok(delivered > 0 || had_notices),
            }
        }
        self.scene().break_event_loop();
        Ok(true)
    }

    /// Takes an event along its route, until a control or a handler takes it.
    fn route(&mut self, game: &mut dyn Game, event: footlight_scene::Event) -> Result<()> {
        let footlight_scene::Event { kind, source, route, args } = event;
        let is_preview = self.scene().is_preview(kind);
        let is_hover = kind == Element::MOUSE_ENTER || kind == Element::MOUSE_LEAVE;
        let is_device_event = !is_hover && matches!(args, Args::Key { .. } | Args::Pointer { .. } | Args::Touch { .. });
        let mut event = Event::new(kind, source, args, self.key_meaning);
        for sender in route {
            event.sender = sender;
            // What a control has taken still reaches its own handlers, but goes no further.
            let state = &mut *self.cx.0;
            let is_taken = !is_preview && state.controls.event(&mut state.scene, sender, source, kind, &event.args)?;
            let outer = Lifetime::of(&self.cx, sender).enter(&mut self.cx);
            let delivered = self.deliver(game, &mut event);
            outer.enter(&mut self.cx);
            delivered?;
            if is_taken || event.handled() {
                self.is_input_handled |= is_device_event;
                break;
            }
        }
        if is_preview && event.handled() {
            self.scene().drop_previewed(kind);
        } else if kind == ChildWindow::CLOSING {
            let state = &mut *self.cx.0;
            state.controls.finish_closing(&mut state.scene, source, event.is_cancelled())?;
        }
        Ok(())
    }

    /// Delivers an event of a frame or a page ahead of those that wait, and says whether a handler has cancelled it.
    pub(crate) fn deliver_now(
        &mut self,
        game: &mut dyn Game,
        sender: Object,
        kind: EventKind,
        is_page: bool,
    ) -> Result<bool> {
        self.cx.deliver_notices()?;
        let mut event = Event::new(kind, sender, Args::None, None);
        let outer = Lifetime::of(&self.cx, sender).enter(&mut self.cx);
        let told = if is_page { game.page_event(&mut self.cx, &event) } else { Ok(()) };
        let delivered = told.and_then(|()| self.deliver(game, &mut event));
        outer.enter(&mut self.cx);
        delivered.map(|()| event.is_cancelled())
    }

    /// Gives an event to its sender's triggers, then to the handler in its markup, then to those from code.
    fn deliver(&mut self, game: &mut dyn Game, event: &mut Event) -> Result<()> {
        let mut serials = self.cx.0.handlers.serials();
        event.handler = self.scene().deliver(event.sender, event.kind, &event.args)?;
        if event.handler.is_some() {
            game.event(&mut self.cx, event)?;
        }
        while !event.handled()
            && self.cx.exists(event.sender)
            && let Some((id, mut callback)) = self.cx.0.handlers.take_next(event.sender, event.kind, &mut serials)
        {
            let result = callback(game, &mut self.cx, event);
            self.cx.0.handlers.put_back(id, callback);
            result?;
        }
        Ok(())
    }
}
