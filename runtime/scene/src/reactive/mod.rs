//! Values that follow other values: bindings, styles, triggers, templates and lists.
//!
//! Each is a *job*. A run of a job records the properties that it reads, and a change of one of them queues it again,
//! so the cost of a frame follows what changed. An object that has a job or a watcher is flagged as observed, and all
//! else about it is in a side table: a plain element pays for none of this.
//!
//! Templates build markup, and markup installs bindings, so this layer and `load` use each other.

mod actions;
mod binding;
mod blend;
mod conversion;
mod edits;
mod inline_elements;
mod jobs;
mod lifetime;
mod links;
mod list;
mod loaded;
mod localized;
mod notices;
mod precedence;
mod presenter;
#[cfg(feature = "reload")]
mod revise;
mod source;
mod style;
mod templates;
mod triggers;
mod validation;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use footlight_markup::property_path::Step;
use footlight_markup::{Code, Report, ValueError};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub(crate) use self::blend::KeyStroke;
pub use self::conversion::Converter;
use self::jobs::{JobId, JobKind, JobRun, Jobs, Watcher};
pub(crate) use self::list::item_values;
pub use self::localized::Localizer;
pub use self::notices::Notice;
use self::validation::Validations;
pub use self::validation::{Objection, ValidationRule};
use crate::animation::{Animations, Animator};
use crate::assets::AssetLibrary;
use crate::events::Events;
use crate::load::{Compiled, Definitions, Loader};
use crate::model::builtins::Internal;
use crate::model::{
    Element, Error, Model, Object, ObjectFlags, ObjectId, Owner, PropertyFlags, PropertyId, Result, TypeId, Value,
    locate,
};
use crate::text::Fonts;

/// The state of all bindings, styles, templates and lists.
#[derive(Default)]
pub(crate) struct Reactions {
    states: FxHashMap<ObjectId, ObjectState>,
    jobs: Jobs,
    /// What templates and triggers have met since the host last asked.
    errors: Report,
    pub notices: VecDeque<Notice>,
    /// The types that some dictionary has a style for, with the key of that.
    styled_types: FxHashMap<TypeId, Rc<str>>,
    /// The keys that a `DynamicResource` has named.
    dynamic_keys: FxHashSet<String>,
    converters: FxHashMap<String, [Option<Converter>; 2]>,
    localizer: Option<Localizer>,
    /// Whether any binding has asked for a message.
    has_localized_text: bool,
    pub validations: Validations,
    /// The paths of bindings, by their text.
    paths: FxHashMap<Rc<str>, Rc<[Step]>>,
    /// Empty between calls, and kept so that a steady frame allocates nothing.
    spare_objects: Vec<Object>,
}

/// What is known of an observed object.
#[derive(Default)]
pub(crate) struct ObjectState {
    watchers: Vec<(PropertyId, SmallVec<[Watcher; 2]>)>,
    jobs: SmallVec<[(JobKind, JobId); 2]>,
    bindings: Vec<binding::ActiveBinding>,
    /// The properties that a template's trigger has taken over, each with the value beneath.
    overrides: Vec<(PropertyId, Option<Value>)>,
    styles: Option<Box<style::AppliedStyles>>,
    /// The root of a control's template, or what a presenter shows.
    shown: Option<Object>,
    list: Option<Box<list::List>>,
    /// For a list's control, the element that has the `list`.
    items_presenter: Option<Object>,
    /// For data that is an entity, the element that shows it.
    pub entity_visual: Option<Object>,
    instance: Option<Box<templates::Instance>>,
    /// For a template or a style, what it builds for each use.
    pub deferred_content: Option<Rc<Compiled>>,
    /// For a template or a style, about how many objects one use comes to.
    expanded_size: Option<usize>,
}

/// Runs jobs, builds markup and carries out what code asks: all that creates, frees or restructures objects.
///
/// It knows nothing of layout, visuals or input. Those learn of its work from the model's change log.
pub(crate) struct Reactor<'a> {
    pub model: &'a mut Model,
    pub assets: &'a AssetLibrary,
    pub fonts: &'a RefCell<Fonts>,
    pub events: &'a mut Events,
    pub animations: &'a mut Animations,
    pub reactions: &'a mut Reactions,
    pub definitions: &'a mut Definitions,
}

impl Reactions {
    pub fn is_pending(&self) -> bool {
        self.has_jobs() || !self.notices.is_empty()
    }

    pub fn state(&self, id: ObjectId) -> Option<&ObjectState> {
        self.states.get(&id)
    }

    /// Tells those who watch a property of an observed object that it has changed.
    pub fn property_changed(&mut self, model: &Model, object: Object, property: PropertyId) {
        self.schedule_watchers(object.id, property);
        if model.registry.property(property).flags.intersects(PropertyFlags::NOTIFIES) {
            self.notices.push_back(Notice::Changed(object, property));
        }
    }

    /// Fails if a template or a trigger has met an error since the last call.
    pub fn take_errors(&mut self) -> Result<()> {
        if self.errors.has_errors() { Err(self.errors.take().into()) } else { Ok(()) }
    }
}

impl Reactor<'_> {
    pub fn animator(&mut self) -> Animator<'_> {
        Animator { model: self.model, events: self.events, animations: self.animations }
    }

    pub fn loader(&mut self) -> Loader<'_> {
        Loader { model: self.model, assets: self.assets, fonts: self.fonts, definitions: self.definitions }
    }

    #[inline]
    pub fn state(&self, id: ObjectId) -> Option<&ObjectState> {
        self.model.store[id].has(ObjectFlags::OBSERVED).then(|| self.reactions.state(id))?
    }

    pub fn state_mut(&mut self, id: ObjectId) -> &mut ObjectState {
        self.model.store[id].flags |= ObjectFlags::OBSERVED;
        self.reactions.states.entry(id).or_default()
    }

    /// Tells an element that it may inherit other values or, with `PLACED`, that it has a new place.
    #[inline]
    pub fn surroundings_changed(&mut self, id: ObjectId, flags: PropertyFlags) {
        let record = &self.model.store[id];
        if !record.has(ObjectFlags::OBSERVED) && self.reactions.styled_types.is_empty() {
            return;
        }
        let is_styled = self.reactions.styled_types.contains_key(&record.ty);
        if flags.intersects(PropertyFlags::PLACED | PropertyFlags::NOTIFIES) && record.has(ObjectFlags::TEMPLATED) {
            self.reactions.notices.push_back(Notice::Changed(self.model.store.handle(id), Element::IS_ENABLED.id));
        }
        self.reactions.schedule_watchers(id, Internal::INHERITANCE.id);
        if flags.contains(PropertyFlags::PLACED) {
            self.reactions.schedule_watchers(id, Internal::PLACE.id);
            if is_styled {
                self.schedule(id, JobKind::Style);
            }
        }
    }

    /// Forgets an observed object that is being freed. What lived only for it joins `unused`.
    fn drop_state(&mut self, id: ObjectId, unused: &mut Vec<Object>) {
        unused.extend(self.unplaced_content(id));
        self.announce_removal(id);
        let Some(mut state) = self.reactions.states.remove(&id) else { return };
        for &(_, job) in &state.jobs {
            self.reactions.jobs.cancel(job);
        }
        for (_, watchers) in &mut state.watchers {
            self.reactions.jobs.notify(watchers);
        }
        let trigger_sets = state.styles.iter().flat_map(|styles| styles.trigger_sets());
        for held in state.bindings.iter().map(|active| active.binding).chain(trigger_sets) {
            if self.model.exists(held) && self.model.store.remove_owner(held.id, id) {
                unused.push(held);
            }
        }
        for beneath in state.overrides.iter().flat_map(|(_, beneath)| beneath) {
            self.model.release(beneath, Owner::Pin);
        }
        if let Some(visual) = state.entity_visual
            && let Ok(node) = self.model.node_of(Element(visual))
            && self.model.unlink(node).is_ok()
        {
            unused.push(visual);
        }
    }

    /// Records an error of a job's, at the place where an object was written.
    fn record_error(&mut self, id: ObjectId, code: Code, problem: impl Into<ValueError>) {
        self.reactions.errors.push(locate(self.model.store[id].origin(), code, problem.into()));
    }

    /// Records an error at its own place or, if it has none, where an object was written.
    pub fn record_error_at(&mut self, id: ObjectId, error: &Error) {
        if error.diagnostics().is_empty() {
            self.record_error(id, Code::InvalidContent, error.to_string());
        }
        for diagnostic in error.diagnostics() {
            self.reactions.errors.push(diagnostic.clone());
        }
    }
}
