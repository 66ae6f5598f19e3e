//! The queue of raised events. The host takes each and calls the game's handlers along its route.

use std::collections::VecDeque;
use std::rc::Rc;

use footlight_markup::{Code, Point, Size, Vector};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::assets::Problem;
use crate::store::flag;
use crate::visual::bit;
use crate::{Element, EventKind, Key, Object, PointerButton, Result, Scene, Traits, Value};

/// What comes with an event. Positions are in the viewport's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Args {
    /// Nothing.
    None,
    /// A mouse event.
    Pointer {
        /// Where the pointer is.
        position: Point,
        /// The button that went down or up.
        button: Option<PointerButton>,
        /// How far the wheel turned, in notches. Away from the user is positive y.
        wheel: Vector,
    },
    /// A touch event.
    Touch {
        /// Which finger.
        id: u64,
        /// Where it is.
        position: Point,
    },
    /// A key event.
    Key {
        /// Which key.
        key: Key,
        /// Whether it was down already.
        repeat: bool,
    },
    /// Typed text.
    Text(Rc<str>),
    /// How far something has been dragged.
    Drag(Vector),
    /// The other object that took part, as in a collision.
    Other(Object),
    /// A change of size.
    Size {
        /// The old size.
        previous: Size,
        /// The new size.
        new: Size,
    },
}

/// An event to dispatch.
#[derive(Clone, Debug)]
pub struct Event {
    /// Which event.
    pub kind: EventKind,
    /// Where it began.
    pub source: Object,
    /// The objects to call [`Scene::deliver`] for, in order, until one handles it. Some may be removed by then.
    pub route: SmallVec<[Object; 4]>,
    /// Its details.
    pub args: Args,
}

#[derive(Default)]
pub(crate) struct Events {
    queue: VecDeque<Event>,
    /// The tops of subtrees that have joined the live tree.
    arrivals: Vec<Object>,
    /// Triggers that listen to another element by SourceName, with their owners, by that element.
    pub remote_triggers: FxHashMap<Object, Vec<(Object, Object)>>,
    forgotten: Vec<Object>,
    /// Those that want `LayoutUpdated`.
    layout_listeners: Vec<Object>,
}

impl Events {
    pub fn is_pending(&self) -> bool {
        !self.queue.is_empty() || !self.arrivals.is_empty()
    }

    pub fn count(&self) -> usize {
        self.queue.len()
    }

    /// Takes back Loaded for some objects, from the events after the first `count`.
    pub fn drop_loaded_after(&mut self, count: usize, is_loaded: impl Fn(Object) -> bool) {
        let later = self.queue.split_off(count);
        self.queue.extend(later.into_iter().filter(|event| event.kind != Element::LOADED || !is_loaded(event.source)));
    }

    pub fn forget(&mut self, object: Object) {
        self.remote_triggers.remove(&object);
        self.forgotten.push(object);
    }
}

impl Scene {
    /// Has an object's events queued from now on, for handlers that the host keeps.
    pub fn listen(&mut self, object: Object, kind: EventKind) -> Result<()> {
        self.get_value(object, kind.0)?;
        self.store[object.index].flags |= flag::LISTENED;
        if kind == Element::LAYOUT_UPDATED {
            self.listen_to_layout(object);
        }
        Ok(())
    }

    pub(crate) fn listen_to_layout(&mut self, object: Object) {
        if !self.events.layout_listeners.contains(&object) {
            self.events.layout_listeners.push(object);
        }
    }

    pub(crate) fn raise_layout_updated(&mut self) {
        let mut listeners = std::mem::take(&mut self.events.layout_listeners);
        listeners.retain(|&listener| self.exists(listener));
        listeners.iter().for_each(|listener| self.raise(listener.index, Element::LAYOUT_UPDATED, Args::None));
        self.events.layout_listeners = listeners;
    }

    /// Queues Unloaded for a subtree that has left the live tree, parents first.
    pub(crate) fn raise_unloaded(&mut self, node: u32) {
        self.raise(self.nodes.node(node).object, Element::UNLOADED, Args::None);
        self.each_child(node, Self::raise_unloaded);
    }

    /// Queues an Image's ImageOpened or ImageFailed, if it names a file.
    pub(crate) fn raise_image_outcome(&mut self, index: u32) {
        use crate::builtins::{BitmapImage, Image};
        let source = self.sparse(index, Image::SOURCE.id);
        let source = self.live(source).next().map_or(source, |bitmap| self.sparse(bitmap, BitmapImage::URI_SOURCE.id));
        if let Value::Text(path) = source
            && [Image::IMAGE_OPENED, Image::IMAGE_FAILED].into_iter().any(|kind| self.wants(index, kind))
            && self.is_live(self.store[index].link)
        {
            self.raise(
                index,
                if self.library.bitmap(path).is_ok() { Image::IMAGE_OPENED } else { Image::IMAGE_FAILED },
                Args::None,
            );
        }
    }

    /// Whether an event only foretells another.
    pub fn is_preview(&self, kind: EventKind) -> bool {
        self.registry.property(kind.0).traits.has(Traits::TUNNELS)
    }

    /// Drops the event that a preview, which has been handled, foretold.
    pub fn drop_foretold(&mut self, preview: EventKind) {
        let name = self.registry.property(preview.0).name.trim_start_matches("Preview");
        self.events.queue.pop_front_if(|next| self.registry.property(next.kind.0).name == name);
    }

    /// The objects that were listened to and have since been freed, whose handlers can be dropped.
    pub fn take_forgotten(&mut self) -> impl Iterator<Item = Object> {
        self.events.forgotten.drain(..)
    }

    /// The next event to dispatch.
    pub fn next_event(&mut self) -> Option<Event> {
        self.events.queue.pop_front()
    }

    /// The name of an event, such as `MouseEnter`.
    pub fn event_name(&self, kind: EventKind) -> &str {
        &self.registry.property(kind.0).name
    }

    /// Runs an object's triggers for an event, and returns the name of the handler that its markup gives.
    pub fn deliver(&mut self, object: Object, kind: EventKind) -> Result<Option<Rc<str>>> {
        let Some(record) = self.store.find(object) else { return Ok(None) };
        let handler = if let Some(Value::Text(name)) = record.local(kind.0) { Some(name.clone()) } else { None };
        let command = || match record.local(crate::builtins::ButtonBase::COMMAND.id) {
            Some(Value::Text(name)) if kind == crate::builtins::ButtonBase::CLICK => Some(name.clone()),
            _ => None,
        };
        let handler = handler.or_else(command);
        if record.has(flag::ELEMENT) {
            self.fire_triggers(object, kind)?;
        }
        Ok(handler)
    }

    /// Warns, once, that the game does not take a handler that an object's markup names.
    pub fn warn_of_missing_handler(&self, object: Object, name: &str) {
        if self.exists(object) {
            self.warn_of(object.index, name, &Problem::new(Code::MissingHandler, format!("no code handles `{name}`")));
        }
    }

    pub(crate) fn wants(&self, index: u32, kind: EventKind) -> bool {
        let record = &self.store[index];
        record.has(flag::LISTENED) || record.values().iter().any(|(id, _)| *id == kind.0 || *id == Element::TRIGGERS.id)
    }

    /// Queues an event, if anything on its route wants it. The route is fixed now.
    pub(crate) fn raise(&mut self, index: u32, kind: EventKind, args: Args) {
        let traits = self.registry.property(kind.0).traits;
        let reach = if traits.has(Traits::BUBBLES | Traits::TUNNELS) { usize::MAX } else { 1 };
        let route = self.holders(index).take(reach).filter(|&holder| self.wants(holder, kind));
        let mut route: SmallVec<_> = route.map(|holder| self.store.handle(holder)).collect();
        if traits.has(Traits::TUNNELS) {
            route.reverse();
        }
        self.raise_along(index, kind, route, args);
    }

    /// Queues an event of a control's, or of a game's own type.
    pub fn raise_event(&mut self, object: Object, kind: EventKind, args: Args) -> Result<()> {
        self.get_value(object, kind.0).map(|_| self.raise(object.index, kind, args))
    }

    pub(crate) fn raise_along(&mut self, index: u32, kind: EventKind, route: SmallVec<[Object; 4]>, args: Args) {
        if !route.is_empty() {
            self.events.queue.push_back(Event { kind, source: self.store.handle(index), route, args });
        }
    }

    pub(crate) fn await_loaded(&mut self, node: u32) {
        self.nodes.visual_mut(node).flags |= bit::AWAITS_LOADED;
        self.events.arrivals.push(self.element(node).0);
    }

    /// Queues Loaded for what has joined the live tree since the last call, parents first.
    pub fn raise_loaded(&mut self) {
        self.react();
        let mut arrivals = std::mem::take(&mut self.events.arrivals);
        for object in arrivals.drain(..) {
            let Some(node) = self.store.find(object).map(|record| record.link) else { continue };
            // What arrived within another arrival is reached from that one.
            let awaits = |node: u32| self.nodes.visual(node).has(bit::AWAITS_LOADED);
            if awaits(node) && !self.nodes.ancestry(node).skip(1).any(awaits) && self.is_live(node) {
                self.load_subtree(node);
            }
        }
        self.events.arrivals = arrivals;
    }

    fn load_subtree(&mut self, node: u32) {
        self.nodes.visual_mut(node).flags &= !bit::AWAITS_LOADED;
        let object = self.element(node).0;
        if self.wants(object.index, Element::LOADED) {
            self.connect_triggers(object);
            let event = Event { kind: Element::LOADED, source: object, route: smallvec![object], args: Args::None };
            self.events.queue.push_back(event);
        }
        if self.nodes.visual(node).role == crate::registry::Role::Image {
            self.raise_image_outcome(object.index);
        }
        self.each_child(node, Self::load_subtree);
    }
}
