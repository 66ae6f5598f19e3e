//! A property that follows a binding, and the way back to its source.

use footlight_markup::{Code, format};

use super::conversion::like;
use super::precedence::same;
use super::source::Site;
use super::{Duty, Pass};
use crate::builtins::*;
use crate::registry::{PropertyId, Traits};
use crate::{Args, BindingMode, Error, Kind, Object, Result, Scene, UpdateSourceTrigger, Value};

/// A value goes back through at most this many two-way bindings in a row.
const MAX_CHAIN: usize = 32;

pub(super) struct Bound {
    property: PropertyId,
    pub binding: Object,
    /// The source's value when the target was last edited, or a one-time binding's source.
    /// While that stands, the target is left as it is: `1.` must not become `1` under the player's fingers.
    settled: Option<Value>,
    /// Whether the target has an edit that has not gone to the source.
    is_edited: bool,
}

impl Scene {
    /// Has the property at the end of a path follow a binding, written as in an attribute.
    pub fn bind(&mut self, object: Object, path: &str, binding: &str) -> Result<()> {
        let (target, property) = self.resolve_text(object, path, true)?;
        if let Some(why) = self.registry.why_unbindable(property) {
            return Err(Error::new(why));
        }
        let binding = self.build_binding(binding, target.index)?;
        self.install_binding(target.index, property, binding);
        self.react();
        Ok(())
    }

    pub(crate) fn install_binding(&mut self, index: u32, property: PropertyId, binding: Object) {
        self.unbind(index, property);
        self.store.add_owner(binding.index, index);
        let notes = self.notes_mut(index);
        notes.supplied.retain(|&supplied| supplied != property);
        notes.bindings.reserve_exact(1);
        notes.bindings.push(Bound { property, binding, settled: None, is_edited: false });
        self.wake(index, Duty::Bind(property));
    }

    pub(crate) fn copy_bindings(&mut self, from: u32, to: u32) {
        let bounds =
            self.notes(from).into_iter().flat_map(|notes| &notes.bindings).filter(|bound| self.exists(bound.binding));
        for (property, binding) in bounds.map(|bound| (bound.property, bound.binding)).collect::<Vec<_>>() {
            self.install_binding(to, property, binding);
        }
    }

    /// Ends a property's binding, and leaves its value.
    pub(crate) fn unbind(&mut self, index: u32, property: PropertyId) {
        if let Some(binding) = self.bound(index, property).map(|bound| bound.binding) {
            self.notes_mut(index).bindings.retain(|bound| bound.property != property);
            self.dismiss(index, Duty::Bind(property));
            self.release(&binding.into(), index);
        }
    }

    pub(super) fn bound(&self, index: u32, property: PropertyId) -> Option<&Bound> {
        self.notes(index)?.bindings.iter().find(|bound| bound.property == property)
    }

    fn change_bound(&mut self, index: u32, property: PropertyId, change: impl FnOnce(&mut Bound)) {
        self.notes_mut(index).bindings.iter_mut().find(|bound| bound.property == property).map(change);
    }

    pub(super) fn update_binding(&mut self, index: u32, property: PropertyId, pass: &mut Pass) {
        let Some(bound) = self.bound(index, property).filter(|bound| self.exists(bound.binding)) else { return };
        let (binding, settled) = (bound.binding.index, bound.settled.clone());
        let site = Site { target: index, property: Some(property), scope: index };
        let raw = match self.read(binding, Binding::MODE) {
            BindingMode::OneWayToSource => {
                self.source_of(binding, site, pass);
                self.read_watched(index, property, pass);
                return self.write_source(binding, site, 0);
            }
            BindingMode::OneTime => {
                let source = self.source_of(binding, site, pass);
                if source.is_some() && source == settled {
                    return;
                }
                let reads = pass.reads.len();
                let raw = source.clone().and_then(|source| self.follow(binding, source, pass)).map(|found| found.value);
                if raw.is_some() {
                    pass.reads.truncate(reads);
                }
                self.change_bound(index, property, |bound| bound.settled = source.filter(|_| raw.is_some()));
                raw
            }
            _ => {
                let raw = self.raw_value(binding, site, pass);
                if settled.is_some() && same(raw.as_ref(), settled.as_ref()) {
                    return;
                } else if settled.is_some() {
                    self.change_bound(index, property, |bound| (bound.settled, bound.is_edited) = (None, false));
                }
                raw
            }
        };
        let value = self.finish(binding, raw, index, property, pass);
        if !(self.registry.property(property).traits.has(Traits::STRUCTURAL) && self.root_run(index).is_some()) {
            self.offer(index, property, value);
        }
    }

    /// What a binding finds, before any conversion.
    pub(super) fn raw_value(&mut self, binding: u32, site: Site, pass: &mut Pass) -> Option<Value> {
        if self.store[binding].ty != MultiBinding::ID {
            let source = self.source_of(binding, site, pass)?;
            return self.follow(binding, source, pass).map(|found| found.value);
        }
        let mut operands = Vec::new();
        for part in self.read_objects(binding, MultiBinding::BINDINGS).collect::<Vec<_>>() {
            let value = self.raw_value(part, site, pass).and_then(|raw| self.convert(part, raw, false, pass));
            let value = value.or_else(|| self.store[part].local(BindingBase::FALLBACK_VALUE.id).cloned())?;
            operands.push(self.operand(&value));
        }
        let text = format::format(self.read_text(binding, BindingBase::STRING_FORMAT), &operands);
        text.map_err(|error| pass.complain(self, binding, Code::UnresolvedBinding, error)).ok().map(Value::from)
    }

    /// Makes what a binding found into a value for its target. `None` leaves that unset.
    pub(super) fn finish(
        &self,
        binding: u32,
        raw: Option<Value>,
        index: u32,
        property: PropertyId,
        pass: &mut Pass,
    ) -> Option<Value> {
        let (record, pattern) = (&self.store[binding], self.read_text(binding, BindingBase::STRING_FORMAT));
        let shows_text = matches!(self.registry.property(property).kind, Kind::Text | Kind::Content);
        let value = raw.and_then(|raw| self.convert(binding, raw, false, pass)).map(|value| {
            match record.local(BindingBase::TARGET_NULL_VALUE.id).filter(|_| value == Value::Null) {
                Some(instead) => Ok(instead.clone()),
                None if shows_text && !pattern.is_empty() && record.ty != MultiBinding::ID => {
                    self.text_of(&value, pattern)
                }
                None => Ok(value),
            }
        });
        for candidate in value.into_iter().chain(record.local(BindingBase::FALLBACK_VALUE.id).cloned().map(Ok)) {
            match candidate.and_then(|value| self.adapt(index, property, value, pass)) {
                Ok(value) => return value,
                Err(error) => {
                    let message =
                        format!("the value does not fit `{}`: {error}", self.registry.property(property).name);
                    pass.complain(self, binding, Code::UnresolvedBinding, message);
                }
            }
        }
        None
    }

    /// Follows an edit of a property. Says whether it has a binding that takes edits back to its source.
    pub(super) fn send_back(&mut self, index: u32, property: PropertyId, depth: usize) -> bool {
        let own = self.bound(index, property).map(|bound| bound.binding);
        let Some(binding) = own.or_else(|| self.supplying_binding(index, property)).filter(|&it| self.exists(it))
        else {
            return false;
        };
        let (binding, site) = (binding.index, Site { target: index, property: Some(property), scope: index });
        let mode = self.read(binding, Binding::MODE);
        let is_two_way = match mode {
            BindingMode::Default => {
                self.store[binding].ty == Binding::ID && self.registry.property(property).traits.has(Traits::TWO_WAY)
            }
            _ => matches!(mode, BindingMode::TwoWay | BindingMode::OneWayToSource),
        };
        let waits = matches!(
            self.read(binding, Binding::UPDATE_SOURCE_TRIGGER),
            UpdateSourceTrigger::LostFocus | UpdateSourceTrigger::Explicit
        );
        if is_two_way && !waits {
            self.write_source(binding, site, depth);
        }
        if mode != BindingMode::OneTime {
            let settled = self.raw_value(binding, site, &mut Pass::default());
            self.change_bound(index, property, |bound| {
                (bound.settled, bound.is_edited) = (settled, is_two_way && waits)
            });
        }
        is_two_way
    }

    /// Sends an object's edits back through the bindings that wait to be told.
    pub fn update_sources(&mut self, object: Object) -> Result<()> {
        self.store.get(object)?;
        self.send_waiting(object.index, UpdateSourceTrigger::Explicit);
        self.send_waiting(object.index, UpdateSourceTrigger::LostFocus);
        self.react();
        Ok(())
    }

    pub(crate) fn send_waiting(&mut self, index: u32, trigger: UpdateSourceTrigger) {
        let bounds = self.notes(index).into_iter().flat_map(|notes| &notes.bindings);
        let edited = bounds.filter(|bound| bound.is_edited && self.exists(bound.binding));
        let due = edited.filter(|bound| self.read(bound.binding.index, Binding::UPDATE_SOURCE_TRIGGER) == trigger);
        for (property, binding) in due.map(|bound| (bound.property, bound.binding.index)).collect::<Vec<_>>() {
            self.change_bound(index, property, |bound| bound.is_edited = false);
            self.write_source(binding, Site { target: index, property: Some(property), scope: index }, 0);
        }
    }

    /// A value that the source cannot take, such as a half-typed number, is not sent.
    fn write_source(&mut self, binding: u32, site: Site, depth: usize) {
        let pass = &mut Pass::default();
        let found = self.source_of(binding, site, pass).and_then(|source| self.follow(binding, source, pass));
        let (Some((old, Some((source, property)))), Some(edited)) =
            (found.map(|it| (it.value, it.place)), site.property)
        else {
            return;
        };
        let (info, is_data) = (self.registry.property(property), self.store[source.index].ty == Data::ID);
        let is_writable = depth < MAX_CHAIN
            && self.registry.why_unbindable(property).is_none()
            && !info.traits.has(Traits::STRUCTURAL);
        let value = self.convert(binding, self.current(site.target, edited), true, pass).filter(|_| is_writable);
        let value = value.and_then(|value| if is_data { like(&old, value).ok() } else { Some(value) });
        let name = info.name.as_str().into();
        if let Some(Ok(Some(value))) = value.map(|value| self.adapt(source.index, property, value, pass))
            && !same(Some(&old), Some(&value))
        {
            self.write_current(source.index, property, value, depth + 1);
            if is_data {
                self.raise_on_data(source.index, Args::Text(name));
            }
        }
    }
}
