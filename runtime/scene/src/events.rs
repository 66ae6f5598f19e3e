//! The queue of raised events. The host takes each and calls the game's handlers along its route.

use std::collections::VecDeque;
use std::rc::Rc;

use footlight_markup::{Point, Size, Vector};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::assets::AssetLibrary;
use crate::devices::{Key, PointerButton};
use crate::model::builtins::{BitmapImage, ButtonBase, Data, Image, Internal, Popup};
use crate::model::{Element, EventKind, Model, NodeId, Object, ObjectFlags, ObjectId, PropertyFlags, Value};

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
    /// What fingers or the pointer have done.
    Manipulation(Rc<Manipulation>),
    /// A drag and drop.
    DragDrop(Rc<Dragged>),
    /// A binding has found or lost an error.
    Validation {
        /// The `ValidationError`.
        error: Object,
        /// Whether it has been found.
        is_added: bool,
    },
    /// A change of size.
    Size {
        /// The old size.
        previous: Size,
        /// The new size.
        new: Size,
    },
}

/// How far a manipulation has moved, scaled and turned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ManipulationDelta {
    /// In the space of the touched element's parent, so that adding it to that element's position follows the finger.
    pub translation: Vector,
    /// The factor by which two fingers have spread. It is 1 for one finger.
    pub scale: f64,
    /// How many degrees clockwise two fingers have turned.
    pub rotation: f64,
}

impl ManipulationDelta {
    pub(crate) const NONE: Self = Self { translation: Vector::ZERO, scale: 1.0, rotation: 0.0 };
}

/// The details of a manipulation event.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Manipulation {
    /// Where the finger is in the viewport, or the middle of two.
    pub position: Point,
    /// That point within the element that was touched, which is the event's source.
    pub origin: Point,
    /// The change since the last event.
    pub delta: ManipulationDelta,
    /// The change since the start.
    pub total: ManipulationDelta,
    /// The translation in a second, going by the last tenth of one.
    pub velocity: Vector,
    /// How many fingers are down. The mouse counts as one.
    pub contacts: usize,
}

/// The details of an event of drag and drop.
#[derive(Clone, Debug, PartialEq)]
pub struct Dragged {
    /// The element that the drag began on.
    pub source: Element,
    /// What it carries.
    pub data: Value,
    /// The element that it is over, or has been dropped on.
    pub target: Option<Element>,
    /// Where it is in the viewport.
    pub position: Point,
}

/// An event to dispatch.
#[derive(Clone, Debug)]
pub struct Event {
    /// Which event.
    pub kind: EventKind,
    /// Where it began.
    pub source: Object,
    /// The objects to call `Scene::deliver` for, in order, until one handles it. Some may be removed by then.
    pub route: SmallVec<[Object; 4]>,
    /// Its details.
    pub args: Args,
}

#[derive(Default)]
pub(crate) struct Events {
    pub queue: VecDeque<Event>,
    /// The tops of subtrees that have joined the live tree.
    pub arrivals: Vec<Element>,
    /// Triggers that listen to another element by SourceName, with their owners, by that element.
    pub remote_triggers: FxHashMap<Object, Vec<(Object, Object)>>,
    /// The objects that were listened to and have since been freed.
    pub forgotten: Vec<Object>,
    /// The popups that have raised `Opened`, and not yet `Closed`.
    pub open_popups: Vec<Object>,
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
    #[cfg(feature = "reload")]
    pub fn drop_loaded_after(&mut self, count: usize, is_loaded: impl Fn(Object) -> bool) {
        let later = self.queue.split_off(count);
        self.queue.extend(later.into_iter().filter(|event| event.kind != Element::LOADED || !is_loaded(event.source)));
    }

    pub fn forget(&mut self, object: Object) {
        self.remote_triggers.remove(&object);
        self.forgotten.push(object);
    }

    /// Queues an event, if anything on its route wants it. The route is fixed now.
    pub fn raise(&mut self, model: &Model, source: ObjectId, kind: EventKind, args: Args) {
        let flags = model.registry.property(kind.0).flags;
        let reach = if flags.intersects(PropertyFlags::BUBBLES | PropertyFlags::TUNNELS) { usize::MAX } else { 1 };
        let listeners = model.holders(source).take(reach).filter(|&holder| wants(model, holder, kind));
        let mut route: SmallVec<_> = listeners.map(|holder| model.store.handle(holder)).collect();
        if flags.contains(PropertyFlags::TUNNELS) {
            route.reverse();
        }
        self.raise_along(model.store.handle(source), kind, route, args);
    }

    fn raise_along(&mut self, source: Object, kind: EventKind, route: SmallVec<[Object; 4]>, args: Args) {
        if !route.is_empty() {
            self.queue.push_back(Event { kind, source, route, args });
        }
    }

    /// Queues `Changed` on some data, and on the data that it was published within.
    pub fn raise_on_data(&mut self, model: &Model, data: Object, args: Args) {
        let outer = |data: &Object| model.read(data.id, Internal::NEST).filter(|&outer| model.exists(outer));
        let chain = std::iter::successors(Some(data), outer).take(footlight_markup::MAX_DEPTH);
        let route = chain.filter(|data| wants(model, data.id, Data::CHANGED)).collect();
        self.raise_along(data, Data::CHANGED, route, args);
    }

    pub fn listen_to_layout(&mut self, object: Object) {
        if !self.layout_listeners.contains(&object) {
            self.layout_listeners.push(object);
        }
    }

    pub fn raise_layout_updated(&mut self, model: &Model) {
        self.layout_listeners.retain(|&listener| model.exists(listener));
        for at in 0..self.layout_listeners.len() {
            self.raise(model, self.layout_listeners[at].id, Element::LAYOUT_UPDATED, Args::None);
        }
    }

    /// Queues a popup's Opened or Closed, if a write of its `IsOpen` has changed that.
    pub fn raise_popup_state(&mut self, model: &Model, popup: Object) {
        let is_open = model.read(popup.id, Popup::IS_OPEN);
        if is_open != self.open_popups.contains(&popup) {
            self.open_popups.retain(|&other| other != popup && model.exists(other));
            self.open_popups.extend(is_open.then_some(popup));
            self.raise(model, popup.id, if is_open { Popup::OPENED } else { Popup::CLOSED }, Args::None);
        }
    }

    /// Queues Unloaded for a subtree that has left the live tree, parents first.
    pub fn raise_unloaded(&mut self, model: &Model, node: NodeId) {
        self.raise(model, model.tree[node].object, Element::UNLOADED, Args::None);
        for child in model.tree.children(node) {
            self.raise_unloaded(model, child);
        }
    }

    /// Queues an Image's ImageOpened or ImageFailed, if it names a file. One that awaits Loaded does so after that.
    pub fn raise_image_outcome(&mut self, model: &Model, assets: &AssetLibrary, image: ObjectId) {
        let node = model.node(image);
        let source = model.sparse(image, Image::SOURCE.id);
        let source =
            model.live(source).next().map_or(source, |bitmap| model.sparse(bitmap, BitmapImage::URI_SOURCE.id));
        if let Value::Text(path) = source
            && (wants(model, image, Image::IMAGE_OPENED) || wants(model, image, Image::IMAGE_FAILED))
            && model.tree.is_live(node)
            && !model.tree.ancestry(node).any(|ancestor| model.tree[ancestor].awaits_loaded)
        {
            let kind = if assets.prepare_image(path).is_ok() { Image::IMAGE_OPENED } else { Image::IMAGE_FAILED };
            self.raise(model, image, kind, Args::None);
        }
    }
}

/// Whether an object may have a handler or a trigger for an event.
#[inline]
pub(crate) fn wants(model: &Model, id: ObjectId, kind: EventKind) -> bool {
    let record = &model.store[id];
    let handles = |property| {
        property == kind.0
            || property == Element::TRIGGERS.id
            || (kind == ButtonBase::CLICK && property == ButtonBase::COMMAND.id)
    };
    record.has(ObjectFlags::LISTENED) || record.values().iter().any(|&(property, _)| handles(property))
}
