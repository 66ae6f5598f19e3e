//! Patching an object's resources, and its properties that hold one thing.

use super::Patcher;
use super::pairing::key_of;
use super::patch::{Addition, Patch};
use super::subjects::Subject;
use crate::load::{Item, Prototype, Setting};
use crate::model::builtins::{BeginStoryboard, DependencyObject, MatrixTransform, SolidColorBrush};
use crate::model::{Element, Object, ObjectFlags, ObjectId, PropertyId, Value, is_same};

/// What markup says that a property is.
#[derive(Clone, Copy)]
enum Written<'a> {
    Plain(&'a Value),
    Built(&'a Setting),
}

impl Patcher<'_> {
    pub(super) fn patch_resources(&mut self, subject: &Subject<'_>, patch: &mut Patch<'_>) {
        let id = subject.object.id;
        let mut old = Vec::new();
        for layer in subject.old.iter() {
            layer.entries(&mut old);
        }
        let mut old: rustc_hash::FxHashMap<_, _> = old.into_iter().collect();
        let mut new = Vec::new();
        for (layer, prototype) in subject.new.iter().enumerate() {
            let mut entries = Vec::new();
            prototype.entries(&mut entries);
            new.extend(entries.into_iter().map(|(key, item)| (key, item, layer)));
        }
        let last: rustc_hash::FxHashMap<_, _> = new.iter().enumerate().map(|(at, (key, ..))| (*key, at)).collect();
        for (at, &(key, item, layer)) in new.iter().enumerate() {
            if last[key] != at {
                continue;
            }
            let is_settled = old.remove(key).is_some_and(|was| {
                patch.pairs.agree(was, item)
                    || matches!(was, Item::Value(value) if !is_same(self.reactor.model.own_resource(id, key), Some(value)))
            });
            if !is_settled && let Some(value) = self.reactor.evaluate_within(id, item, subject.scope_of(layer)) {
                self.reactor.put_resource(id, key.clone(), value);
            }
        }
        for key in old.into_keys() {
            self.drop_resource(id, key);
        }
    }

    fn drop_resource(&mut self, id: ObjectId, key: &str) {
        if let Some(value) = self.reactor.model.resources.get_mut(&id).and_then(|entries| entries.remove(key)) {
            self.reactor.model.release(&value, id);
        }
    }

    /// Gives a template its new content, and the resources that this names.
    pub(super) fn patch_deferred(&mut self, subject: &Subject<'_>) {
        let settings = subject.new.iter().flat_map(|layer| &layer.settings);
        let Some((property, setting)) = settings.into_iter().find(|(_, it)| matches!(it, Setting::Deferred(_))) else {
            return;
        };
        for (key, _) in subject
            .old
            .iter()
            .filter_map(|layer| layer.deferred_content())
            .flat_map(|deferred_content| &deferred_content.uses)
        {
            self.drop_resource(subject.object.id, key);
        }
        self.reactor.apply_within(subject.object.id, *property, setting, subject.scope);
    }

    /// What the last of some prototypes to set each property says, with that prototype's place among them.
    fn written<'a>(&mut self, layers: &[&'a Prototype]) -> Vec<(PropertyId, Written<'a>, usize)> {
        let mut all: Vec<(PropertyId, Written<'a>, usize)> = Vec::new();
        for (layer, prototype) in layers.iter().enumerate() {
            let built = prototype.settings.iter().filter_map(|(property, setting)| match setting {
                Setting::One(Item::Value(value)) => Some((*property, Written::Plain(value))),
                Setting::One(_) | Setting::Binding(_) => Some((*property, Written::Built(setting))),
                Setting::Field(name, _) => Some((self.reactor.model.field_named(name).ok()?, Written::Built(setting))),
                _ => None,
            });
            let plain = prototype.block.values.iter().map(|(property, value)| (*property, Written::Plain(value)));
            for (property, written) in plain.chain(built).filter(|(property, _)| *property != DependencyObject::NAME.id)
            {
                all.retain(|(other, ..)| *other != property);
                all.push((property, written, layer));
            }
        }
        all
    }

    pub(super) fn patch_values<'a>(&mut self, subject: &Subject<'a>, patch: &mut Patch<'a>) {
        let object = subject.object;
        if !self.reactor.model.exists(object) {
            return;
        }
        let old = self.written(&subject.old);
        let new = self.written(&subject.new);
        let gone =
            old.iter().map(|(property, ..)| *property).filter(|gone| new.iter().all(|(property, ..)| property != gone));
        let changes =
            gone.map(|property| (property, None, 0)).chain(new.iter().map(|&(id, it, layer)| (id, Some(it), layer)));
        for (property, after, layer) in changes {
            let before = old.iter().find(|(other, ..)| *other == property).map(|&(_, written, _)| written);
            // While it was out of the markup, its content may have been given to another.
            let was_taken = || {
                patch.is_from_past(self.reactor.model, object) && self.reactor.own_value(object.id, property).is_none()
            };
            let before =
                before.filter(|it| !(matches!(it, Written::Built(Setting::One(Item::Object(_)))) && was_taken()));
            let key = match after {
                Some(Written::Built(Setting::One(Item::Resource(key, _))))
                    if property != BeginStoryboard::STORYBOARD.id =>
                {
                    Some(key)
                }
                _ => None,
            };
            let applies = self.reactor.model.registry.applies(self.reactor.model.store[object.id].ty, property);
            if !applies || key.is_none() && self.is_as_before(object, before, after, patch) {
                continue;
            }
            let (target, inner) = self.promoted(object, property, before).unwrap_or((object, property));
            if !self.is_untouched(target, inner, before, patch) {
                continue;
            }
            if let Some(key) = key.filter(|_| self.reactor.model.content_of(object.id).next().is_none()) {
                patch.lookups.push((object, subject.scope_of(layer), property, key));
                continue;
            }
            let plain = if let Some(Written::Plain(value)) = after { Some(value.clone()) } else { None };
            patch.touched.extend([(target, inner), (object, property)]);
            if target != object && matches!(plain, Some(Value::Color(_) | Value::Matrix(_))) {
                self.reactor.set_own(target.id, inner, plain);
                continue;
            }
            let held =
                self.reactor.own_value(object.id, property).into_iter().flat_map(|value| value.objects().to_vec());
            for element in
                held.filter(|&it| self.reactor.model.logical_parent(it.id) == Some(object.id)).collect::<Vec<_>>()
            {
                patch.retired.extend(self.reactor.take_out(Element(element)).ok().map(|()| element));
            }
            self.reactor.set_own(object.id, property, plain);
            if let Some(Written::Built(setting)) = after {
                let scope = subject.scope_of(layer);
                patch.additions.push(Addition {
                    object,
                    property,
                    scope,
                    setting,
                    merges_with: None,
                    follows_others: false,
                });
            }
        }
    }

    pub(super) fn look_up_resources(&mut self, patch: &mut Patch<'_>) {
        for (object, scope, property, key) in std::mem::take(&mut patch.lookups) {
            if !self.reactor.model.exists(object) {
                continue;
            }
            let found = self.reactor.model.resource_in(self.reactor.reach_of(object.id, Some(scope)), key).cloned();
            let value = found.and_then(|found| self.reactor.model.accept(object.id, property, found).ok());
            let is_as_before = is_same(self.reactor.own_value(object.id, property).as_ref(), value.as_ref());
            if !is_as_before || self.reactor.binding_of(object.id, property).is_some() {
                patch.touched.insert((object, property));
                self.reactor.set_own(object.id, property, value);
            }
        }
    }

    /// A colour or a matrix becomes an object once a property path has gone through it.
    fn promoted(
        &self,
        object: Object,
        property: PropertyId,
        before: Option<Written<'_>>,
    ) -> Option<(Object, PropertyId)> {
        let held = self.reactor.own_value(object.id, property)?.to::<Option<Object>>()??;
        match (self.reactor.model.store.find(held).filter(|record| record.origin().is_none())?.ty, before?) {
            (SolidColorBrush::ID, Written::Plain(Value::Color(_))) => Some((held, SolidColorBrush::COLOR.id)),
            (MatrixTransform::ID, Written::Plain(Value::Matrix(_))) => Some((held, MatrixTransform::MATRIX.id)),
            _ => None,
        }
    }

    /// What a key had before the edit, in each dictionary that an object could reach, nearest first.
    fn old_resources<'p>(object: Object, key: &'p str, patch: &'p Patch<'_>) -> impl Iterator<Item = &'p Value> {
        patch.reach.get(&object).into_iter().flatten().filter_map(move |owner| patch.resources.get(owner)?.get(key))
    }

    /// Whether an item that an object has been given needs no change but to the objects within it.
    pub(super) fn item_stands(&self, object: Object, before: &Item, after: &Item, patch: &Patch<'_>) -> bool {
        match (before, after) {
            (Item::Resource(old, _), Item::Resource(new, _)) => {
                let found = self.reactor.model.authored_resource(self.reactor.reach_of(object.id, None), new);
                is_same(Self::old_resources(object, old, patch).next(), found) && (old == new || found.is_some())
            }
            _ => patch.pairs.agree(before, after),
        }
    }

    fn is_as_before(
        &self,
        object: Object,
        before: Option<Written<'_>>,
        after: Option<Written<'_>>,
        patch: &Patch<'_>,
    ) -> bool {
        match (before, after) {
            (Some(Written::Plain(old)), Some(Written::Plain(new))) => is_same(Some(old), Some(new)),
            (Some(Written::Built(Setting::Binding(old))), Some(Written::Built(Setting::Binding(new)))) => {
                patch.pairs.are_paired(old, new)
            }
            (Some(Written::Built(old)), Some(Written::Built(new))) => old
                .items()
                .next()
                .zip(new.items().next())
                .is_some_and(|(old, new)| self.item_stands(object, old, new, patch)),
            _ => false,
        }
    }

    /// Whether a property still has what the old markup gave it, and so nothing of the game's.
    fn is_untouched(
        &self,
        object: Object,
        property: PropertyId,
        before: Option<Written<'_>>,
        patch: &Patch<'_>,
    ) -> bool {
        let own = self.reactor.own_value(object.id, property);
        let binding = self.reactor.binding_of(object.id, property);
        let is_from = |held: Option<Object>, prototype| {
            held.is_some_and(|held| patch.key(self.reactor.model, held) == key_of(prototype))
        };
        let is = |value: Option<&Value>| binding.is_none() && is_same(own.as_ref(), value);
        let held = own.as_ref().and_then(|own| own.objects().first().copied());
        let is_from_past = |object| patch.is_from_past(self.reactor.model, object);
        match before {
            None => is(None),
            Some(Written::Plain(value)) => is(Some(value)),
            Some(Written::Built(Setting::Binding(prototype))) => is_from(binding, prototype),
            Some(Written::Built(setting)) => match setting.items().next() {
                Some(Item::Value(value)) => is(Some(value)),
                Some(Item::Object(prototype)) => is_from(binding.or(held), prototype),
                // What the key gave when the object was last in the markup is no longer known.
                Some(Item::Resource(..)) if [object].into_iter().chain(held).any(is_from_past) => true,
                Some(Item::Resource(key, _)) => {
                    let mut old = Self::old_resources(object, key, patch).peekable();
                    // A template's instance has its own copy of a storyboard, and a default style is in no old dictionary.
                    let is_from_markup = held
                        .and_then(|held| self.reactor.model.store.find(held))
                        .is_some_and(|it| it.origin().is_some() && !it.has(ObjectFlags::KEPT));
                    let is_lent =
                        is_from_markup && (old.peek().is_none() || property == BeginStoryboard::STORYBOARD.id);
                    let is_unset = old.peek().is_none() && is(None);
                    is_lent
                        || is_unset
                        || old.any(|old| is(self.reactor.model.accept(object.id, property, old.clone()).ok().as_ref()))
                }
                _ => binding.is_none(),
            },
        }
    }
}
