//! Patching children and other lists, among which the game may have put its own.

use rustc_hash::FxHashMap;

use super::Patcher;
use super::pairing::key_of;
use super::patch::{Addition, Patch};
use super::subjects::Subject;
use crate::load::{Item, Prototype, Setting, address};
use crate::model::builtins::TextBlock;
use crate::model::{Element, Kind, Object, ObjectFlags, PropertyId};

fn lists(prototype: &Prototype) -> impl Iterator<Item = (PropertyId, &Setting, &[Item])> {
    prototype
        .settings
        .iter()
        .filter_map(|(id, it)| if let Setting::Many(items) = it { Some((*id, it, &items[..])) } else { None })
}

/// The place of each located item, by its prototype's address.
fn places(items: &[Item]) -> FxHashMap<usize, usize> {
    items.iter().enumerate().filter_map(|(at, item)| Some((address(item.located()?), at))).collect()
}

impl Patcher<'_> {
    fn holds_children(&self, property: PropertyId) -> bool {
        matches!(self.reactor.model.registry.property(property).kind, Kind::Children | Kind::Child)
    }

    fn members(&self, object: Object, property: PropertyId) -> Vec<Object> {
        match self.holds_children(property) {
            true => self
                .reactor
                .model
                .tree
                .children(self.reactor.model.node(object.id))
                .map(|child| self.reactor.model.element(child).0)
                .collect(),
            false => self.reactor.own_value(object.id, property).map_or(Vec::new(), |list| list.objects().to_vec()),
        }
    }

    /// Takes out the items that have gone, and notes the lists that have others to take in.
    pub(super) fn patch_lists<'a>(&mut self, subject: &Subject<'a>, patch: &mut Patch<'a>) {
        let object = subject.object;
        if !self.reactor.model.exists(object) {
            return;
        }
        let successor = |old: &Prototype| subject.new.iter().position(|new| patch.pairs.are_paired(old, new));
        let mut before: Vec<_> =
            subject.old.iter().flat_map(|old| lists(old).map(|(id, _, items)| (successor(old), id, items))).collect();
        for (layer, new) in subject.new.iter().enumerate() {
            for (property, setting, after) in lists(new) {
                let found = before.iter().position(|&(own, id, _)| (own, id) == (Some(layer), property));
                let old = found.map_or(&[][..], |at| before.swap_remove(at).2);
                if old.len() == after.len()
                    && !patch.is_from_past(self.reactor.model, object)
                    && old.iter().zip(after).all(|(old, new)| self.item_stands(object, old, new, patch))
                {
                    continue;
                }
                let merges =
                    self.holds_children(property) || old.iter().chain(after).all(|item| item.located().is_some());
                if self.drop_members(object, property, old, if merges { after } else { &[] }, patch) {
                    let scope = subject.scope_of(layer);
                    let merges_with = merges.then_some(old);
                    patch.additions.push(Addition {
                        object,
                        property,
                        scope,
                        setting,
                        merges_with,
                        follows_others: layer > 0,
                    });
                }
            }
        }
        for (_, property, old) in before {
            _ = self.drop_members(object, property, old, &[], patch);
        }
    }

    /// Drops what was built from `old` and has no successor in `new`. Says whether the list is still the markup's.
    fn drop_members(
        &mut self,
        object: Object,
        property: PropertyId,
        old: &[Item],
        new: &[Item],
        patch: &mut Patch<'_>,
    ) -> bool {
        let members = self.members(object, property);
        let staying = places(new);
        let is_traceable = self.holds_children(property) || old.iter().all(|item| item.located().is_some());
        // Text and plain values cannot be traced, so a list with any is taken to be untouched if it is as long.
        if !is_traceable && members.len() != old.len() {
            return false;
        }
        let has_gone =
            |old: &&Prototype| patch.pairs.successor(old).is_none_or(|new| !staying.contains_key(&address(new)));
        let gone: rustc_hash::FxHashSet<_> =
            old.iter().filter_map(Item::located).filter(has_gone).filter_map(key_of).collect();
        let (going, rest): (Vec<_>, Vec<_>) = members
            .into_iter()
            .partition(|&it| !is_traceable || patch.key(self.reactor.model, it).is_some_and(|key| gone.contains(&key)));
        if !going.is_empty() && !self.holds_children(property) {
            self.reactor.set_own(object.id, property, (!rest.is_empty()).then(|| rest.into()));
        }
        for element in going
            .into_iter()
            .filter(|&it| self.reactor.model.store.find(it).is_some_and(|it| it.has(ObjectFlags::ELEMENT)))
            .collect::<Vec<_>>()
        {
            patch.retired.extend(self.reactor.take_out(Element(element)).ok().map(|()| element));
        }
        patch.touched.insert((object, property));
        true
    }

    pub(super) fn add(&mut self, addition: &Addition<'_>, patch: &mut Patch<'_>) {
        let Addition { object, property, scope, setting, merges_with, .. } = *addition;
        // Text that the game has set overrules the markup's inlines.
        if !self.reactor.model.exists(object)
            || property == TextBlock::INLINES.id && self.reactor.own_value(object.id, TextBlock::TEXT.id).is_some()
        {
            return;
        }
        match (setting, merges_with) {
            (Setting::Many(new), Some(old)) => self.merge(addition, old, new, patch),
            _ => {
                self.reactor.apply_within(object.id, property, setting, scope);
                if self.reactor.animations.is_claimed(object.id, property) {
                    self.reactor.animations.rebase_claims(
                        self.reactor.model,
                        object.id,
                        property,
                        self.reactor.model.local(object.id, property).as_ref(),
                    );
                }
            }
        }
    }

    fn merge(&mut self, addition: &Addition<'_>, old: &[Item], new: &[Item], patch: &Patch<'_>) {
        let Addition { object, property, scope, .. } = *addition;
        let places = places(new);
        let place_of = |old: &Prototype| places.get(&address(patch.pairs.successor(old)?)).copied();
        let mut kept: Vec<_> =
            old.iter().filter_map(Item::located).filter_map(|old| Some((key_of(old)?, place_of(old)?))).collect();
        // While it was out of the markup, some of its members may have been given to others.
        if patch.is_from_past(self.reactor.model, object) {
            let present: Vec<_> =
                self.members(object, property).into_iter().filter_map(|it| patch.key(self.reactor.model, it)).collect();
            kept.retain(|(key, _)| present.contains(key));
        }
        let by_key: FxHashMap<_, _> = kept.iter().copied().collect();
        let place_of = |&member: &Object| (by_key.get(&patch.key(self.reactor.model, member)?)).copied();
        // Each with its place in the new markup, unless it is the game's.
        let mut members: Vec<_> =
            self.members(object, property).iter().map(|member| (place_of(member), *member)).collect();
        if !kept.is_sorted_by_key(|(_, place)| *place) {
            let mut sorted: Vec<_> = members.iter().copied().filter(|(place, _)| place.is_some()).collect();
            sorted.sort_by_key(|(place, _)| *place);
            for (slot, member) in members.iter_mut().filter(|(place, _)| place.is_some()).zip(sorted) {
                *slot = member;
            }
        }

        let (kept, mut fresh): (rustc_hash::FxHashSet<_>, _) = (by_key.values().copied().collect(), Vec::new());
        for (place, item) in
            new.iter().enumerate().filter(|(place, item)| !kept.contains(place) && item.located().is_some())
        {
            if self.reactor.model.registry.property(property).kind == Kind::Child && !members.is_empty() {
                break;
            }
            let Some(built) =
                self.reactor.evaluate_within(object.id, item, scope).and_then(|it| it.objects().first().copied())
            else {
                continue;
            };
            members.retain(|(_, member)| *member != built);
            let after =
                members.iter().rposition(|(other, _)| other.is_some_and(|other| other < place)).map(|at| at + 1);
            let at = after.or_else(|| members.iter().position(|(other, _)| other.is_some()));
            members.insert(at.unwrap_or(if addition.follows_others { members.len() } else { 0 }), (Some(place), built));
            fresh.push(built);
        }

        // A member may have been taken into one that has just been built.
        let is_here =
            |member: &Object| fresh.contains(member) || self.reactor.model.holders(member.id).nth(1) == Some(object.id);
        let members = members.into_iter().map(|(_, member)| member);
        if !self.holds_children(property) {
            return self.reactor.set_own(object.id, property, Some(members.collect::<Vec<_>>().into()));
        }
        let nodes: Vec<_> = members.filter(is_here).map(|member| self.reactor.model.node(member.id)).collect();
        self.reactor.model.set_children(self.reactor.model.node(object.id), &nodes);
        for member in fresh {
            self.reactor.model.mark_placed(self.reactor.model.node(member.id));
        }
    }
}
