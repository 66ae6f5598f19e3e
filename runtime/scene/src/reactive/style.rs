//! Styles and their triggers: the values that an element is given from outside.

use footlight_markup::{Code, MAX_DEPTH};

use super::Reactor;
use super::conversion::{like, number};
use super::source::Site;
use super::source::read_watched;
use super::{JobKind, JobRun};
use crate::model::builtins::*;
use crate::model::{
    Element, Object, ObjectFlags, ObjectId, Property, PropertyFlags, PropertyId, TypeFlags, Value, ValueSource,
    is_same, split_property,
};

/// What an element's styles and triggers have done to it.
#[derive(Default)]
pub(super) struct AppliedStyles {
    setters: Vec<AppliedSetter>,
    /// Each style that has triggers, with this element's own set of them.
    sets: Vec<(Object, Object)>,
    /// The triggers that are on, and the event triggers that listen.
    active: Vec<Object>,
    /// What each PropertyChangedTrigger found when it last looked.
    last_values: Vec<(Object, Value)>,
}

impl AppliedStyles {
    pub fn trigger_sets(&self) -> impl Iterator<Item = Object> {
        self.sets.iter().map(|&(_, set)| set)
    }
}

struct AppliedSetter {
    target: Object,
    property: PropertyId,
    /// Whether it is for a template's part, whose own value it overrules.
    is_override: bool,
    setter: ObjectId,
    scope: ObjectId,
    binding: Option<Object>,
    value: Option<Value>,
}

/// Whether a value is the one that a condition names, which markup may have given as text.
fn is_equal(actual: &Value, wanted: &Value) -> bool {
    match (actual, wanted) {
        (Value::Keyword(word), Value::Text(text)) => word.eq_ignore_ascii_case(text.trim()),
        (Value::Int(whole), _) => as_number(wanted) == Some(f64::from(*whole)),
        _ => like(actual, wanted.clone()).is_ok_and(|wanted| is_same(Some(actual), Some(&wanted))),
    }
}

fn as_number(value: &Value) -> Option<f64> {
    number(&like(&0.0.into(), value.clone()).ok()?)
}

/// Applies a `Comparison`. Only numbers have an order.
fn compare(actual: &Value, comparison: &Value, wanted: &Value) -> bool {
    let numbers = || as_number(actual).zip(as_number(wanted));
    match comparison {
        Value::Keyword("NotEqual") => !is_equal(actual, wanted),
        Value::Keyword("LessThan") => numbers().is_some_and(|(actual, wanted)| actual < wanted),
        Value::Keyword("LessThanOrEqual") => numbers().is_some_and(|(actual, wanted)| actual <= wanted),
        Value::Keyword("GreaterThan") => numbers().is_some_and(|(actual, wanted)| actual > wanted),
        Value::Keyword("GreaterThanOrEqual") => numbers().is_some_and(|(actual, wanted)| actual >= wanted),
        _ => is_equal(actual, wanted),
    }
}

impl Reactor<'_> {
    pub(super) fn binding_from_style(&self, id: ObjectId, property: PropertyId) -> Option<Object> {
        let mut setters = self.state(id)?.styles.as_ref()?.setters.iter();
        let entry = setters.find(|entry| entry.target.id == id && entry.property == property)?;
        entry.binding.filter(|_| self.is_from_style(id, property))
    }

    pub(super) fn apply_styles(&mut self, id: ObjectId, run: &mut JobRun) {
        let mut applied = self.state_mut(id).styles.take().unwrap_or_default();
        let styles = self.styles_of(id, run);
        let mut wanted = Vec::new();
        for &style in &styles {
            self.collect_setters(style, Style::SETTERS, id, id, &mut wanted, run);
        }
        self.update_trigger_sets(id, &styles, &mut applied);

        let mut active = Vec::new();
        let mut actions = Vec::new();
        let mut last_values = Vec::new();
        let triggers = self.applied_triggers_of(id, &applied);
        for &(trigger, scope) in &triggers {
            let was_on = applied.active.contains(&trigger);
            if self.model.is_a(trigger.id, EventTrigger::ID) {
                if !was_on {
                    self.connect_trigger(trigger, self.model.store.handle(id), true);
                }
                active.push(trigger);
            } else if self.model.is_a(trigger.id, PropertyChangedTrigger::ID) {
                if let Some(value) = self.compared_value(trigger.id, id, scope, run) {
                    let old = applied.last_values.iter().find(|(own, _)| *own == trigger).map(|(_, old)| old);
                    if old.is_some() && !is_same(old, Some(&value)) {
                        actions.extend(self.model.read_objects(trigger.id, ConditionalTrigger::ENTER_ACTIONS));
                    }
                    last_values.push((trigger, value));
                }
            } else if self.is_on(trigger.id, id, scope, run) {
                self.collect_setters(trigger.id, ConditionalTrigger::SETTERS, id, scope, &mut wanted, run);
                actions
                    .extend(self.model.read_objects(trigger.id, ConditionalTrigger::ENTER_ACTIONS).filter(|_| !was_on));
                active.push(trigger);
            } else if was_on {
                // What one trigger stops, another may begin.
                actions.splice(0..0, self.model.read_objects(trigger.id, ConditionalTrigger::EXIT_ACTIONS));
            }
        }
        applied.active = active;
        applied.last_values = last_values;
        // A trigger may test what has just been written.
        if self.apply_setters(wanted, &mut applied.setters, run) && !triggers.is_empty() {
            self.schedule(id, JobKind::Style);
        }
        self.state_mut(id).styles = Some(applied);
        for action in actions {
            if let Err(error) = self.act(action, self.model.store.handle(id)) {
                self.record_error_at(action, &error);
            }
        }
    }

    /// The styles that apply to an element, weakest first.
    fn styles_of(&mut self, id: ObjectId, run: &mut JobRun) -> Vec<ObjectId> {
        run.depend_on(self.model, id, Internal::PLACE.id);
        let ty = self.model.store[id].ty;
        let is_control = self.model.registry.info(ty).flags.intersects(TypeFlags::CONTROL);
        let is_themed = is_control || self.model.registry.info(ty).flags.contains(TypeFlags::THEMED);
        let theme = is_themed.then(|| self.theme_style(ty)).flatten();
        let own = match self.model.store[id].local(Element::STYLE.id) {
            Some(own) => Some(own),
            None => self.reactions.styled_types.get(&ty).and_then(|key| {
                // The plain elements in a control's template are its own business.
                let boundary = self.model.logical_holders(id).position(|holder| self.is_template_root(holder));
                match boundary.filter(|_| !is_control) {
                    Some(at) => self
                        .model
                        .logical_holders(id)
                        .take(at + 1)
                        .find_map(|owner| self.model.own_resource(owner, key)),
                    None => self.model.authored_resource(self.model.logical_holders(id), key),
                }
            }),
        };
        let own = own.and_then(|own| self.model.live(own).find(|&style| self.model.store[style].ty == Style::ID));
        let chain = |first| {
            std::iter::successors(first, |&style| self.model.read_objects(style, Style::BASED_ON).next())
                .take(MAX_DEPTH)
        };
        let mut styles: Vec<_> = chain(own).collect();
        styles.extend(chain(theme).filter(|theme| !styles.contains(theme)).collect::<Vec<_>>());
        styles.reverse();
        styles
    }

    /// Gives the element its own copy of each style's triggers, and drops those of styles that it has lost.
    fn update_trigger_sets(&mut self, id: ObjectId, styles: &[ObjectId], applied: &mut AppliedStyles) {
        let mut old = std::mem::take(&mut applied.sets);
        for style in styles.iter().map(|&style| self.model.store.handle(style)).collect::<Vec<_>>() {
            if let Some(at) = old.iter().position(|&(own, _)| own == style) {
                applied.sets.push(old.swap_remove(at));
            } else if self.state(style.id).is_some_and(|state| state.deferred_content.is_some()) {
                match self.build_deferred(style.id, Some(id)) {
                    Ok(set) => {
                        self.model.store.add_owner(set.id, id);
                        applied.sets.push((style, set));
                    }
                    Err(error) => self.record_error_at(style.id, &error),
                }
            }
        }
        for (_, set) in old.into_iter().filter(|&(_, set)| self.model.store.find(set).is_some()).collect::<Vec<_>>() {
            self.stop_actions_of(set.id);
            self.free(set.id);
        }
    }

    /// The triggers of an element's styles and templates, weakest first, each with where its names are.
    fn applied_triggers_of(&self, id: ObjectId, applied: &AppliedStyles) -> Vec<(Object, ObjectId)> {
        let template = self.reactions.template_root(self.model, id);
        let own = Some(id).filter(|&id| !self.is_template_root(id));
        let sets = applied.trigger_sets().filter(|&set| self.model.exists(set)).map(|set| (set.id, id));
        let holders = template.map(|root| (root, root)).into_iter().chain(sets).chain(own.map(|own| (own, own)));
        let triggers = holders
            .flat_map(|(holder, scope)| self.model.read_objects(holder, Internal::TRIGGERS).map(move |it| (it, scope)));
        triggers.map(|(trigger, scope)| (self.model.store.handle(trigger), scope)).collect()
    }

    /// The triggers that an element has from its styles and templates.
    pub fn applied_triggers(&self, id: ObjectId) -> Vec<Object> {
        let applied = self.state(id).and_then(|state| state.styles.as_ref());
        applied
            .into_iter()
            .flat_map(|applied| self.applied_triggers_of(id, applied))
            .map(|(trigger, _)| trigger)
            .collect()
    }

    /// The object and property that a setter or a condition names. `part` is the property that may name a part.
    fn resolve_setter_target(
        &self,
        holder: ObjectId,
        part: Property<String>,
        id: ObjectId,
        scope: ObjectId,
        run: &mut JobRun,
    ) -> Option<(ObjectId, PropertyId)> {
        let target = match self.model.read_text(holder, part) {
            "" => id,
            name => {
                let found = self.model.find_name(self.model.store.handle(scope), name).ok().flatten();
                let missing = || self.model.no_such_name(self.model.store.handle(scope), name);
                found.ok_or_else(|| run.report(self.model, holder, Code::UnresolvedBinding, missing())).ok()?.id
            }
        };
        let ty = self.model.store[target].ty;
        let is_event = self.model.store[holder].ty == EventSetter::ID;
        let full = self.model.read_text(holder, if is_event { EventSetter::EVENT } else { Setter::PROPERTY });
        let (owner, name) = split_property(full);
        let found = self.model.registry.find_property(ty, owner, name).or_else(|| self.model.field_of(target, name));
        if found.is_none() && !full.is_empty() && !self.model.registry.is_a(ty, UnknownElement::ID) {
            run.report(self.model, holder, Code::UnresolvedBinding, self.model.registry.no_property(ty, owner, name));
        }
        Some((target, found?))
    }

    /// Adds what a style's or a trigger's setters give, in place of what earlier ones gave.
    fn collect_setters(
        &self,
        holder: ObjectId,
        setters: Property<Vec<Object>>,
        id: ObjectId,
        scope: ObjectId,
        wanted: &mut Vec<AppliedSetter>,
        run: &mut JobRun,
    ) {
        for setter in self.model.read_objects(holder, setters) {
            let Some((target, property)) = self.resolve_setter_target(setter, Setter::TARGET_NAME, id, scope, run)
            else {
                continue;
            };
            let is_override = !self.model.read_text(setter, Setter::TARGET_NAME).is_empty();
            if let Some(why) = self.model.registry.why_unsettable(property) {
                run.report(self.model, setter, Code::UnresolvedBinding, why);
            } else if !self.model.registry.property(property).flags.intersects(PropertyFlags::INERT)
                && (is_override || !self.sets_itself(target, property))
            {
                let target = self.model.store.handle(target);
                wanted.retain(|other| (other.target, other.property) != (target, property));
                wanted.push(AppliedSetter { target, property, is_override, setter, scope, binding: None, value: None });
            }
        }
    }

    fn is_on(&mut self, trigger: ObjectId, id: ObjectId, scope: ObjectId, run: &mut JobRun) -> bool {
        match self.model.registry.is_a(self.model.store[trigger].ty, MultiTrigger::ID) {
            true => self
                .model
                .read_objects(trigger, MultiTrigger::CONDITIONS)
                .collect::<Vec<_>>()
                .into_iter()
                .all(|it| self.holds(it, id, scope, run)),
            false => self.holds(trigger, id, scope, run),
        }
    }

    /// The value of the binding or the property that a condition is about.
    fn compared_value(
        &mut self,
        condition: ObjectId,
        id: ObjectId,
        scope: ObjectId,
        run: &mut JobRun,
    ) -> Option<Value> {
        let binding = self.model.read_objects(condition, Condition::BINDING).next();
        match binding {
            Some(binding) => {
                let raw = self.raw_value(binding, Site { target: id, property: None, scope }, run);
                raw.and_then(|raw| self.convert(binding, raw, false, run))
                    .or_else(|| self.model.local(binding, BindingBase::FALLBACK_VALUE.id))
            }
            None => self
                .resolve_setter_target(condition, EventTrigger::SOURCE_NAME, id, scope, run)
                .map(|(source, property)| read_watched(self.model, source, property, run)),
        }
    }

    fn holds(&mut self, condition: ObjectId, id: ObjectId, scope: ObjectId, run: &mut JobRun) -> bool {
        let actual = self.compared_value(condition, id, scope, run);
        let wanted = self.model.sparse(condition, Setter::VALUE.id);
        let comparison = self.model.sparse(condition, InteractionDataTrigger::COMPARISON.id);
        actual.is_some_and(|actual| compare(&actual, comparison, wanted))
    }

    /// Writes the values that differ from those given before, and takes back the rest. Says whether it did either.
    fn apply_setters(
        &mut self,
        mut wanted: Vec<AppliedSetter>,
        given: &mut Vec<AppliedSetter>,
        run: &mut JobRun,
    ) -> bool {
        let mut has_written = false;
        for entry in &mut wanted {
            let AppliedSetter { target, property, is_override, setter, scope, .. } = *entry;
            let is_event = self.model.store[setter].ty == EventSetter::ID;
            let written = self.model.local(setter, if is_event { EventSetter::HANDLER.id } else { Setter::VALUE.id });
            let binding = written.as_ref().and_then(|it| {
                self.model.live(it).find(|&it| self.model.registry.is_a(self.model.store[it].ty, BindingBase::ID))
            });
            entry.binding = binding.map(|binding| self.model.store.handle(binding));
            entry.value = match binding {
                Some(binding) => {
                    let raw = self.raw_value(binding, Site { target: target.id, property: Some(property), scope }, run);
                    self.finish(binding, raw, target.id, property, run)
                }
                None => written.and_then(|value| {
                    let value = self.adapt(target.id, property, value, run);
                    value.map_err(|error| run.report(self.model, setter, Code::UnresolvedBinding, error)).ok()?
                }),
            };
            let old = given
                .iter()
                .position(|old| (old.target, old.property, old.is_override) == (target, property, is_override));
            let old =
                old.map(|at| given.swap_remove(at)).filter(|_| is_override || self.is_from_style(target.id, property));
            if old.as_ref().is_some_and(|old| is_same(old.value.as_ref(), entry.value.as_ref())) {
                continue;
            } else if is_override {
                self.set_trigger_override(target.id, property, entry.value.clone());
            } else {
                self.model.add_source(target.id, property, ValueSource::Style);
                self.set_base_value(target.id, property, entry.value.clone());
            }
            has_written = true;
        }
        for AppliedSetter { target, property, is_override, .. } in std::mem::replace(given, wanted) {
            if !self.model.store.find(target).is_some_and(|record| record.has(ObjectFlags::OBSERVED)) {
                continue;
            } else if is_override {
                self.clear_trigger_override(target.id, property);
            } else if self.is_from_style(target.id, property) {
                self.model.remove_source(target.id, property, ValueSource::Style);
                self.set_base_value(target.id, property, None);
            }
            has_written = true;
        }
        has_written
    }
}
