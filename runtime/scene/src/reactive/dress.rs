//! Styles and their triggers: the values that an element is given from outside.

use std::rc::Rc;

use footlight_markup::{Code, MAX_DEPTH};

use super::conversion::{like, number};
use super::precedence::same;
use super::source::Site;
use super::{Duty, Pass};
use crate::builtins::*;
use crate::registry::{Duties, PropertyId, Traits};
use crate::resources::type_of_key;
use crate::store::flag;
use crate::{Element, Object, Scene, Value};

/// What an element's styles and triggers have done to it.
#[derive(Default)]
pub(super) struct Dress {
    supplies: Vec<Supply>,
    /// Each style that has triggers, with this element's own set of them.
    sets: Vec<(Object, Object)>,
    /// The triggers that are on, and the event triggers that listen.
    active: Vec<Object>,
}

impl Dress {
    pub fn trigger_sets(&self) -> impl Iterator<Item = Object> {
        self.sets.iter().map(|&(_, set)| set)
    }
}

struct Supply {
    target: Object,
    property: PropertyId,
    /// Whether it is for a template's part, whose own value it overrules.
    covers: bool,
    setter: u32,
    scope: u32,
    binding: Option<Object>,
    value: Option<Value>,
}

impl Scene {
    /// Has elements of a type look for a style from now on, if the key is that of one with no name.
    pub(crate) fn note_resource_key(&mut self, key: &Rc<str>) {
        if let Some(ty) = type_of_key(key).and_then(|name| self.registry.find_type(name)) {
            self.reactions.styled_types.insert(ty, key.clone());
        }
    }

    pub(super) fn supplying_binding(&self, index: u32, property: PropertyId) -> Option<Object> {
        let mut supplies = self.notes(index)?.dress.as_ref()?.supplies.iter();
        let supply = supplies.find(|supply| supply.target.index == index && supply.property == property)?;
        supply.binding.filter(|_| self.is_supplied(index, property))
    }

    pub(super) fn dress(&mut self, index: u32, pass: &mut Pass) {
        let mut dress = self.notes_mut(index).dress.take().unwrap_or_default();
        let (styles, mut wanted) = (self.styles_of(index, pass), Vec::new());
        for &style in &styles {
            self.want(style, Style::SETTERS, index, index, &mut wanted, pass);
        }
        self.renew_sets(index, &styles, &mut dress);

        let (mut active, mut actions) = (Vec::new(), Vec::new());
        let triggers = self.lent_triggers_of(index, &dress);
        for &(trigger, scope) in &triggers {
            let was_on = dress.active.contains(&trigger);
            if self.store[trigger.index].ty == EventTrigger::ID {
                if !was_on {
                    self.connect_trigger(trigger, self.store.handle(index), true);
                }
                active.push(trigger);
            } else if self.is_on(trigger.index, index, scope, pass) {
                self.want(trigger.index, ConditionalTrigger::SETTERS, index, scope, &mut wanted, pass);
                actions.extend(self.read_objects(trigger.index, ConditionalTrigger::ENTER_ACTIONS).filter(|_| !was_on));
                active.push(trigger);
            } else if was_on {
                // What one trigger stops, another may begin.
                actions.splice(0..0, self.read_objects(trigger.index, ConditionalTrigger::EXIT_ACTIONS));
            }
        }
        dress.active = active;
        // A trigger may test what has just been written.
        if self.supply(wanted, &mut dress.supplies, pass) && !triggers.is_empty() {
            self.wake(index, Duty::Dress);
        }
        self.notes_mut(index).dress = Some(dress);
        for action in actions {
            if let Err(error) = self.act(action, self.store.handle(index)) {
                self.fault_with(action, &error);
            }
        }
    }

    /// The styles that apply to an element, weakest first.
    fn styles_of(&mut self, index: u32, pass: &mut Pass) -> Vec<u32> {
        pass.read(self, index, Internal::PLACE.id);
        let ty = self.store[index].ty;
        let is_control = self.registry.info(ty).duties.has(Duties::CONTROL);
        let theme = is_control.then(|| self.theme_style(ty)).flatten();
        let own = match self.store[index].local(Element::STYLE.id) {
            Some(own) => Some(own),
            None => self.reactions.styled_types.get(&ty).and_then(|key| {
                // The plain elements in a control's template are its own business.
                let boundary = self.logical_holders(index).position(|holder| self.is_template_root(holder));
                match boundary.filter(|_| !is_control) {
                    Some(at) => {
                        self.logical_holders(index).take(at + 1).find_map(|owner| self.own_resource(owner, key))
                    }
                    None => self.authored_resource(self.logical_holders(index), key),
                }
            }),
        };
        let own = own.and_then(|own| self.live(own).find(|&style| self.store[style].ty == Style::ID));
        let chain = |first| {
            std::iter::successors(first, |&style| self.read_objects(style, Style::BASED_ON).next()).take(MAX_DEPTH)
        };
        let mut styles: Vec<_> = chain(own).collect();
        styles.extend(chain(theme).filter(|theme| !styles.contains(theme)).collect::<Vec<_>>());
        styles.reverse();
        styles
    }

    /// Gives the element its own copy of each style's triggers, and drops those of styles that it has lost.
    fn renew_sets(&mut self, index: u32, styles: &[u32], dress: &mut Dress) {
        let mut old = std::mem::take(&mut dress.sets);
        for style in styles.iter().map(|&style| self.store.handle(style)).collect::<Vec<_>>() {
            if let Some(at) = old.iter().position(|&(own, _)| own == style) {
                dress.sets.push(old.swap_remove(at));
            } else if self.notes(style.index).is_some_and(|notes| notes.blueprint.is_some()) {
                match self.build_blueprint(style.index, Some(index)) {
                    Ok(set) => {
                        self.store.add_owner(set.index, index);
                        dress.sets.push((style, set));
                    }
                    Err(error) => self.fault_with(style.index, &error),
                }
            }
        }
        for (_, set) in old.into_iter().filter(|&(_, set)| self.store.find(set).is_some()).collect::<Vec<_>>() {
            self.stop_actions_of(set.index);
            self.free(set.index);
        }
    }

    /// The triggers of an element's styles and templates, weakest first, each with where its names are.
    fn lent_triggers_of(&self, index: u32, dress: &Dress) -> Vec<(Object, u32)> {
        let template = self.template_root_of(index);
        let own = Some(index).filter(|&index| !self.is_template_root(index));
        let sets = dress.trigger_sets().filter(|&set| self.exists(set)).map(|set| (set.index, index));
        let holders = template.map(|root| (root, root)).into_iter().chain(sets).chain(own.map(|own| (own, own)));
        let triggers = holders
            .flat_map(|(holder, scope)| self.read_objects(holder, Internal::TRIGGERS).map(move |it| (it, scope)));
        triggers.map(|(trigger, scope)| (self.store.handle(trigger), scope)).collect()
    }

    /// The triggers that an element has from its styles and templates.
    pub(crate) fn lent_triggers(&self, index: u32) -> Vec<Object> {
        let dress = self.notes(index).and_then(|notes| notes.dress.as_ref());
        dress.into_iter().flat_map(|dress| self.lent_triggers_of(index, dress)).map(|(trigger, _)| trigger).collect()
    }

    /// The object and property that a setter or a condition names. `part` is the property that may name a part.
    fn aim(
        &self,
        holder: u32,
        part: crate::Property<String>,
        index: u32,
        scope: u32,
        pass: &mut Pass,
    ) -> Option<(u32, PropertyId)> {
        let target = match self.read_text(holder, part) {
            "" => index,
            name => {
                let found = self.find_name(self.store.handle(scope), name).ok().flatten();
                let missing = || self.no_such_name(self.store.handle(scope), name);
                found.ok_or_else(|| pass.complain(self, holder, Code::UnresolvedBinding, missing())).ok()?.index
            }
        };
        let (ty, is_event) = (self.store[target].ty, self.store[holder].ty == EventSetter::ID);
        let full = self.read_text(holder, if is_event { EventSetter::EVENT } else { Setter::PROPERTY });
        let (owner, name) = crate::registry::split_property(full);
        let found = self.registry.find_property(ty, owner, name).or_else(|| self.field_of(target, name));
        if found.is_none() && !full.is_empty() && !self.registry.is_a(ty, UnknownElement::ID) {
            pass.complain(self, holder, Code::UnresolvedBinding, self.registry.no_property(ty, owner, name));
        }
        Some((target, found?))
    }

    /// Adds what a style's or a trigger's setters give, in place of what earlier ones gave.
    fn want(
        &self,
        holder: u32,
        setters: crate::Property<Vec<Object>>,
        index: u32,
        scope: u32,
        wanted: &mut Vec<Supply>,
        pass: &mut Pass,
    ) {
        for setter in self.read_objects(holder, setters) {
            let Some((target, property)) = self.aim(setter, Setter::TARGET_NAME, index, scope, pass) else { continue };
            let covers = !self.read_text(setter, Setter::TARGET_NAME).is_empty();
            if let Some(why) = self.registry.why_unsettable(property) {
                pass.complain(self, setter, Code::UnresolvedBinding, why);
            } else if !self.registry.property(property).traits.has(Traits::INERT)
                && (covers || !self.sets_itself(target, property))
            {
                let target = self.store.handle(target);
                wanted.retain(|other| (other.target, other.property) != (target, property));
                wanted.push(Supply { target, property, covers, setter, scope, binding: None, value: None });
            }
        }
    }

    fn is_on(&mut self, trigger: u32, index: u32, scope: u32, pass: &mut Pass) -> bool {
        match self.registry.is_a(self.store[trigger].ty, MultiTrigger::ID) {
            true => self
                .read_objects(trigger, MultiTrigger::CONDITIONS)
                .collect::<Vec<_>>()
                .into_iter()
                .all(|it| self.holds(it, index, scope, pass)),
            false => self.holds(trigger, index, scope, pass),
        }
    }

    fn holds(&mut self, condition: u32, index: u32, scope: u32, pass: &mut Pass) -> bool {
        let binding = self.read_objects(condition, Condition::BINDING).next();
        let actual = match binding {
            Some(binding) => {
                let raw = self.raw_value(binding, Site { target: index, property: None, scope }, pass);
                raw.and_then(|raw| self.convert(binding, raw, false, pass))
                    .or_else(|| self.local(binding, BindingBase::FALLBACK_VALUE.id))
            }
            None => self
                .aim(condition, EventTrigger::SOURCE_NAME, index, scope, pass)
                .map(|(source, property)| self.read_watched(source, property, pass)),
        };
        actual.is_some_and(|actual| match (&actual, self.sparse(condition, Setter::VALUE.id)) {
            (Value::Keyword(word), Value::Text(text)) => word.eq_ignore_ascii_case(text.trim()),
            (Value::Int(whole), wanted) => {
                like(&0.0.into(), wanted.clone()).is_ok_and(|it| number(&it) == Some(f64::from(*whole)))
            }
            (_, wanted) => like(&actual, wanted.clone()).is_ok_and(|wanted| same(Some(&actual), Some(&wanted))),
        })
    }

    /// Writes the values that differ from those given before, and takes back the rest. Says whether it did either.
    fn supply(&mut self, mut wanted: Vec<Supply>, given: &mut Vec<Supply>, pass: &mut Pass) -> bool {
        let mut has_written = false;
        for supply in &mut wanted {
            let Supply { target, property, covers, setter, scope, .. } = *supply;
            let is_event = self.store[setter].ty == EventSetter::ID;
            let written = self.local(setter, if is_event { EventSetter::HANDLER.id } else { Setter::VALUE.id });
            let binding = written
                .as_ref()
                .and_then(|it| self.live(it).find(|&it| self.registry.is_a(self.store[it].ty, BindingBase::ID)));
            supply.binding = binding.map(|binding| self.store.handle(binding));
            supply.value = match binding {
                Some(binding) => {
                    let raw =
                        self.raw_value(binding, Site { target: target.index, property: Some(property), scope }, pass);
                    self.finish(binding, raw, target.index, property, pass)
                }
                None => written.and_then(|value| {
                    let value = self.adapt(target.index, property, value, pass);
                    value.map_err(|error| pass.complain(self, setter, Code::UnresolvedBinding, error)).ok()?
                }),
            };
            let old = given.iter().position(|old| (old.target, old.property, old.covers) == (target, property, covers));
            let old =
                old.map(|at| given.swap_remove(at)).filter(|_| covers || self.is_supplied(target.index, property));
            if old.as_ref().is_some_and(|old| same(old.value.as_ref(), supply.value.as_ref())) {
                continue;
            } else if covers {
                self.cover(target.index, property, supply.value.clone());
            } else {
                self.notes_mut(target.index).supplied.extend(old.is_none().then_some(property));
                self.offer(target.index, property, supply.value.clone());
            }
            has_written = true;
        }
        for Supply { target, property, covers, .. } in std::mem::replace(given, wanted) {
            if !self.store.find(target).is_some_and(|record| record.has(flag::WATCHED)) {
                continue;
            } else if covers {
                self.uncover(target.index, property);
            } else if self.is_supplied(target.index, property) {
                self.notes_mut(target.index).supplied.retain(|&supplied| supplied != property);
                self.offer(target.index, property, None);
            }
            has_written = true;
        }
        has_written
    }
}
