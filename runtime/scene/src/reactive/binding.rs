//! A property that follows a binding, and the way back to its source.

use footlight_markup::{Code, format};

use super::Reactor;
use super::conversion::like;
use super::source::Site;
use super::source::read_watched;
use super::validation::SentEdit;
use super::{JobKind, JobRun};
use crate::events::Args;
use crate::model::builtins::{Binding, BindingBase, Data, MultiBinding};
use crate::model::keywords::{BindingMode, UpdateSourceTrigger};
use crate::model::{Error, Kind, Object, ObjectId, PropertyFlags, PropertyId, Result, Value, ValueSource, is_same};

/// A value goes back through at most this many two-way bindings in a row.
const MAX_CHAIN: usize = 32;

pub(super) struct ActiveBinding {
    pub property: PropertyId,
    pub binding: Object,
    /// The source's value when the target was last edited, or a one-time binding's source.
    /// While that stands, the target is left as it is: `1.` must not become `1` under the player's fingers.
    settled: Option<Value>,
    /// Whether the target has an edit that has not gone to the source.
    is_edited: bool,
}

impl Reactor<'_> {
    /// Has the property at the end of a path follow a binding, written as in an attribute.
    pub fn bind(&mut self, object: Object, path: &str, binding: &str) -> Result<()> {
        let (target, property) = self.model.resolve_text(object, path, true)?;
        if let Some(why) = self.model.registry.why_unbindable(property) {
            return Err(Error::new(why));
        }
        let binding = self.build_binding(binding, target.id)?;
        self.install_binding(target.id, property, binding);
        Ok(())
    }

    pub fn install_binding(&mut self, id: ObjectId, property: PropertyId, binding: Object) {
        self.unbind(id, property);
        self.model.store.add_owner(binding.id, id);
        self.model.remove_source(id, property, ValueSource::Style);
        self.model.add_source(id, property, ValueSource::Binding);
        let state = self.state_mut(id);
        state.bindings.reserve_exact(1);
        state.bindings.push(ActiveBinding { property, binding, settled: None, is_edited: false });
        self.schedule(id, JobKind::Binding(property));
    }

    pub fn copy_bindings(&mut self, from: ObjectId, to: ObjectId) {
        let bounds = self
            .state(from)
            .into_iter()
            .flat_map(|state| &state.bindings)
            .filter(|bound| self.model.exists(bound.binding));
        for (property, binding) in bounds.map(|bound| (bound.property, bound.binding)).collect::<Vec<_>>() {
            self.install_binding(to, property, binding);
        }
    }

    /// Ends a property's binding, and leaves its value.
    pub fn unbind(&mut self, id: ObjectId, property: PropertyId) {
        if let Some(binding) = self.active_binding(id, property).map(|bound| bound.binding) {
            self.state_mut(id).bindings.retain(|bound| bound.property != property);
            self.model.remove_source(id, property, ValueSource::Binding);
            self.cancel_job(id, JobKind::Binding(property));
            self.model.release(&binding.into(), id);
        }
    }

    pub(super) fn active_binding(&self, id: ObjectId, property: PropertyId) -> Option<&ActiveBinding> {
        self.state(id)?.bindings.iter().find(|bound| bound.property == property)
    }

    fn change_binding(&mut self, id: ObjectId, property: PropertyId, change: impl FnOnce(&mut ActiveBinding)) {
        if let Some(bound) = self.state_mut(id).bindings.iter_mut().find(|bound| bound.property == property) {
            change(bound);
        }
    }

    pub(super) fn update_binding(&mut self, id: ObjectId, property: PropertyId, run: &mut JobRun) {
        let Some(bound) = self.active_binding(id, property).filter(|bound| self.model.exists(bound.binding)) else {
            return;
        };
        let binding = bound.binding.id;
        let settled = bound.settled.clone();
        let site = Site { target: id, property: Some(property), scope: id };
        let raw = match self.model.read(binding, Binding::MODE) {
            BindingMode::OneWayToSource => {
                self.source_of(binding, site, run);
                read_watched(self.model, id, property, run);
                return self.write_source(binding, site, 0);
            }
            BindingMode::OneTime => {
                let source = self.source_of(binding, site, run);
                if source.is_some() && source == settled {
                    return;
                }
                let reads = run.reads.len();
                let raw = source.clone().and_then(|source| self.follow(binding, source, run)).map(|found| found.value);
                if raw.is_some() {
                    run.reads.truncate(reads);
                }
                self.change_binding(id, property, |bound| bound.settled = source.filter(|_| raw.is_some()));
                raw
            }
            _ => {
                let raw = self.raw_value(binding, site, run);
                if settled.is_some() && is_same(raw.as_ref(), settled.as_ref()) {
                    return;
                } else if settled.is_some() {
                    self.change_binding(id, property, |bound| (bound.settled, bound.is_edited) = (None, false));
                    self.set_error(id, property, binding, None);
                }
                raw
            }
        };
        let value = self.finish(binding, raw, id, property, run);
        if !self.animations.is_frozen(self.model, id, property) {
            self.set_base_value(id, property, value);
        }
    }

    /// What a binding finds, before any conversion.
    pub(super) fn raw_value(&mut self, binding: ObjectId, site: Site, run: &mut JobRun) -> Option<Value> {
        if self.model.store[binding].ty != MultiBinding::ID {
            let source = self.source_of(binding, site, run)?;
            return self.follow(binding, source, run).map(|found| found.value);
        } else if self.is_localized(binding) {
            return self.localized_text(binding, site, run);
        }
        let mut operands = Vec::new();
        for part in self.model.read_objects(binding, MultiBinding::BINDINGS).collect::<Vec<_>>() {
            let value = self.raw_value(part, site, run).and_then(|raw| self.convert(part, raw, false, run));
            let value = value.or_else(|| self.model.store[part].local(BindingBase::FALLBACK_VALUE.id).cloned())?;
            operands.push(self.operand(&value));
        }
        let text = format::format(self.model.read_text(binding, BindingBase::STRING_FORMAT), &operands);
        text.map_err(|error| run.report(self.model, binding, Code::UnresolvedBinding, error)).ok().map(Value::from)
    }

    /// Makes what a binding found into a value for its target. `None` leaves that unset.
    pub(super) fn finish(
        &self,
        binding: ObjectId,
        raw: Option<Value>,
        id: ObjectId,
        property: PropertyId,
        run: &mut JobRun,
    ) -> Option<Value> {
        let record = &self.model.store[binding];
        let pattern = self.model.read_text(binding, BindingBase::STRING_FORMAT);
        let shows_text = matches!(self.model.registry.property(property).kind, Kind::Text | Kind::Content);
        let value = raw.and_then(|raw| self.convert(binding, raw, false, run)).map(|value| {
            match record.local(BindingBase::TARGET_NULL_VALUE.id).filter(|_| value == Value::Null) {
                Some(instead) => Ok(instead.clone()),
                None if shows_text && !pattern.is_empty() && record.ty != MultiBinding::ID => {
                    self.text_of(&value, pattern)
                }
                None => Ok(value),
            }
        });
        for candidate in value.into_iter().chain(record.local(BindingBase::FALLBACK_VALUE.id).cloned().map(Ok)) {
            match candidate.and_then(|value| self.adapt(id, property, value, run)) {
                Ok(value) => return value,
                Err(error) => {
                    let message =
                        format!("the value does not fit `{}`: {error}", self.model.registry.property(property).name);
                    run.report(self.model, binding, Code::UnresolvedBinding, message);
                }
            }
        }
        None
    }

    /// Follows an edit of a property. Says whether it has a binding that takes edits back to its source.
    pub(super) fn send_back(&mut self, id: ObjectId, property: PropertyId, depth: usize) -> bool {
        let own = self.active_binding(id, property).map(|bound| bound.binding);
        let Some(binding) = own.or_else(|| self.binding_from_style(id, property)).filter(|&it| self.model.exists(it))
        else {
            return false;
        };
        let binding = binding.id;
        let site = Site { target: id, property: Some(property), scope: id };
        let mode = self.model.read(binding, Binding::MODE);
        let is_two_way = match mode {
            BindingMode::Default => {
                self.model.store[binding].ty == Binding::ID
                    && self.model.registry.property(property).flags.intersects(PropertyFlags::TWO_WAY)
            }
            _ => matches!(mode, BindingMode::TwoWay | BindingMode::OneWayToSource),
        };
        let waits = matches!(
            self.model.read(binding, Binding::UPDATE_SOURCE_TRIGGER),
            UpdateSourceTrigger::LostFocus | UpdateSourceTrigger::Explicit
        );
        if is_two_way && !waits {
            self.write_source(binding, site, depth);
        }
        if mode != BindingMode::OneTime {
            let settled = self.raw_value(binding, site, &mut JobRun::default());
            self.change_binding(id, property, |bound| {
                (bound.settled, bound.is_edited) = (settled, is_two_way && waits)
            });
        }
        is_two_way
    }

    /// Sends an object's edits back through the bindings that wait to be told.
    pub fn update_sources(&mut self, object: Object) -> Result<()> {
        self.model.store.get(object)?;
        self.send_waiting(object.id, UpdateSourceTrigger::Explicit);
        self.send_waiting(object.id, UpdateSourceTrigger::LostFocus);
        Ok(())
    }

    pub fn send_waiting(&mut self, id: ObjectId, trigger: UpdateSourceTrigger) {
        let bounds = self.state(id).into_iter().flat_map(|state| &state.bindings);
        let edited = bounds.filter(|bound| bound.is_edited && self.model.exists(bound.binding));
        let due = edited.filter(|bound| self.model.read(bound.binding.id, Binding::UPDATE_SOURCE_TRIGGER) == trigger);
        for (property, binding) in due.map(|bound| (bound.property, bound.binding.id)).collect::<Vec<_>>() {
            self.change_binding(id, property, |bound| bound.is_edited = false);
            self.write_source(binding, Site { target: id, property: Some(property), scope: id }, 0);
        }
    }

    /// A value that the source cannot take, such as a half-typed number, is not sent.
    fn write_source(&mut self, binding: ObjectId, site: Site, depth: usize) {
        let run = &mut JobRun::default();
        let found = self.source_of(binding, site, run).and_then(|source| self.follow(binding, source, run));
        let (Some((old, Some((source, property)), list)), Some(edited)) =
            (found.map(|it| (it.value, it.place, it.list)), site.property)
        else {
            return;
        };
        let info = self.model.registry.property(property);
        let is_data = self.model.store[source.id].ty == Data::ID;
        let is_writable = depth < MAX_CHAIN
            && self.model.registry.why_unbindable(property).is_none()
            && !info.flags.intersects(PropertyFlags::STRUCTURAL);
        if !is_writable {
            return;
        }
        let edit = self.model.current(site.target, edited);
        let outcome = self.check_rules(binding, &edit).and_then(|()| {
            let converted = self.convert(binding, edit, true, run);
            let converted = converted.ok_or_else(|| run.problem().map(ToString::to_string).unwrap_or_default())?;
            let typed = if is_data { like(&old, converted) } else { Ok(converted) };
            typed.and_then(|value| self.adapt(source.id, property, value, run)).map_err(|error| error.to_string())
        });
        let validates = self.validates(binding);
        if validates {
            self.set_error(site.target, edited, binding, outcome.as_ref().err().map(String::as_str));
        }
        let Some(value) = outcome.ok().flatten() else { return };
        // Data is asked again about a value that it has, since its objection has just been removed.
        if is_same(Some(&old), Some(&value)) && !validates {
            return;
        }
        self.write_current(source.id, property, value, depth + 1);
        if !is_data {
            return;
        }
        // A change of a plain item is one of the field that holds its list.
        let list = list.filter(|(holder, _)| self.model.store[holder.id].ty == Data::ID);
        if validates && list.is_none() {
            let [target, binding] = [site.target, binding].map(|id| self.model.store.handle(id));
            self.note_sent_edit(SentEdit { data: source, field: property, old, target, property: edited, binding });
        }
        let (changed, field) = list.unwrap_or((source, property));
        let name = self.model.registry.property(field).name.as_str().into();
        self.events.raise_on_data(self.model, changed, Args::Text(name));
    }

    /// Leaves a target as it has been edited, for as long as its source has this value.
    pub(super) fn keep_edit(&mut self, id: ObjectId, property: PropertyId, source_value: Value) {
        self.change_binding(id, property, |bound| bound.settled = Some(source_value));
    }
}
