//! The queues that the host empties: events for a game's handlers, and notices for controls and extensions.

use std::rc::Rc;

use footlight_markup::Code;

use super::Scene;
use crate::events::{Args, Event};
use crate::model::builtins::{ButtonBase, DispatcherTimer, Timeline};
use crate::model::{Element, EventKind, Object, ObjectFlags, Problem, PropertyFlags, Result, TypeId, Value, locate};
use crate::reactive::{KeyStroke, Notice};

impl Scene {
    /// Has an object's events queued from now on, for handlers that the host keeps.
    pub fn listen(&mut self, object: Object, kind: EventKind) -> Result<()> {
        self.model.check_applies(object, kind.0)?;
        self.model.store[object.id].flags |= ObjectFlags::LISTENED;
        if kind == Element::LAYOUT_UPDATED {
            self.events.listen_to_layout(object);
        } else if Timeline::is_clock_event(kind.0) {
            self.animations.watched.add(object);
        }
        Ok(())
    }

    /// Queues an event of a control's, or of a game's own type.
    pub fn raise_event(&mut self, object: Object, kind: EventKind, args: Args) -> Result<()> {
        self.model.check_applies(object, kind.0)?;
        self.events.raise(&self.model, object.id, kind, args);
        Ok(())
    }

    /// Queues Loaded for what has joined the live tree since the last call, parents first.
    pub fn raise_loaded(&mut self) {
        self.react();
        self.reactor().raise_loaded();
    }

    /// The next event to dispatch.
    pub fn next_event(&mut self) -> Option<Event> {
        loop {
            let event = self.events.queue.pop_front()?;
            if event.kind != DispatcherTimer::TICK || self.animations.timers.confirm_tick(event.source) {
                return Some(event);
            }
        }
    }

    /// How many events wait to be dispatched.
    pub fn event_count(&self) -> usize {
        self.events.count()
    }

    /// Drops the events that wait, and warns that their handlers raise each other's events without end.
    pub fn break_event_loop(&mut self) {
        if let Some(event) = self.next_event() {
            let name = self.event_name(event.kind);
            self.warn_of_value(
                event.source,
                format!("handlers raise `{name}` again and again, so it has been dropped"),
            );
        }
        while self.next_event().is_some() {}
    }

    /// Whether an event is the preview of another, which tunnels from the root before that one bubbles.
    pub fn is_preview(&self, kind: EventKind) -> bool {
        self.model.registry.property(kind.0).flags.intersects(PropertyFlags::TUNNELS)
    }

    /// Drops the event that follows a preview which has been handled.
    pub fn drop_previewed(&mut self, preview: EventKind) {
        let name_of = |kind: EventKind| &self.model.registry.property(kind.0).name;
        let name = name_of(preview).trim_start_matches("Preview");
        self.events.queue.pop_front_if(|next| name_of(next.kind) == name);
    }

    /// Runs an object's triggers for an event, and returns the name of the handler that its markup gives.
    pub fn deliver(&mut self, object: Object, kind: EventKind, args: &Args) -> Result<Option<Rc<str>>> {
        let Some(record) = self.model.store.find(object) else { return Ok(None) };
        let text =
            |property| if let Some(Value::Text(name)) = record.local(property) { Some(name.clone()) } else { None };
        let command = || text(ButtonBase::COMMAND.id).filter(|_| kind == ButtonBase::CLICK);
        let handler = text(kind.0).or_else(command);
        if record.has(ObjectFlags::ELEMENT) || self.events.remote_triggers.contains_key(&object) {
            let stroke =
                if let Args::Key { key, .. } = *args { Some(KeyStroke::new(key, self.keyboard())) } else { None };
            self.change(|reactor| reactor.fire_triggers(object, kind, stroke))?;
        }
        Ok(handler)
    }

    /// Whether an object's markup names a handler for an event.
    pub fn names_handler(&self, object: Object, kind: EventKind) -> bool {
        self.model.store.find(object).is_some_and(|record| record.local(kind.0).is_some())
    }

    /// The next notice, once all bindings, styles and templates are up to date.
    #[inline]
    pub fn next_notice(&mut self) -> Option<Notice> {
        self.react();
        self.reactions.notices.pop_front()
    }

    /// Whether any notice waits.
    #[inline]
    pub fn has_notices(&self) -> bool {
        !self.reactions.notices.is_empty()
    }

    /// Warns of a value that an object has.
    pub fn warn_of_value(&self, object: Object, message: String) {
        self.warn_at(object, Code::SuspiciousValue, message);
    }

    /// Warns of a problem at the place in markup where an object was written.
    pub fn warn_at(&self, object: Object, code: Code, message: String) {
        let origin = self.model.store.find(object).and_then(|record| record.origin());
        self.add_warning(locate(origin, code, message.into()));
    }

    /// Fails if a template or a trigger has met an error since the last call.
    pub fn take_errors(&mut self) -> Result<()> {
        self.reactions.take_errors()
    }

    /// The objects that were listened to and have since been freed, whose handlers can be dropped.
    pub fn take_forgotten(&mut self) -> impl Iterator<Item = Object> {
        self.events.forgotten.drain(..)
    }

    /// The name of an event, such as `MouseEnter`.
    pub fn event_name(&self, kind: EventKind) -> &str {
        &self.model.registry.property(kind.0).name
    }

    /// Warns, once, that the game does not take a handler that an object's markup names.
    pub fn warn_of_missing_handler(&self, object: Object, name: &str) {
        if self.exists(object) {
            self.model.warn_of(
                object.id,
                name,
                &Problem::new(Code::MissingHandler, format!("no code handles `{name}`")),
            );
        }
    }

    /// Whether a notice is about an object or a property of one of some types.
    pub fn concerns(&self, notice: Notice, types: &[TypeId]) -> bool {
        let ty = match notice {
            Notice::Changed(_, property) => return types.contains(&property.owner()),
            Notice::Created(object) => self.model.store.find(object).map(|record| record.ty),
            Notice::Removed(_, ty) => Some(ty),
            Notice::Templated(_) | Notice::Listed(_) => None,
        };
        ty.is_some_and(|ty| self.model.registry.lineage(ty).any(|ty| types.contains(&ty)))
    }

    /// Whether an object is of the type that markup calls `name`, or of one that extends it.
    pub fn is_named_type(&self, object: Object, name: &str) -> bool {
        self.model
            .store
            .find(object)
            .zip(self.model.registry.find_type(name))
            .is_some_and(|(record, ty)| self.model.registry.is_a(record.ty, ty))
    }
}
