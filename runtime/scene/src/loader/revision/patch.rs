//! The order in which a scene takes on an edit.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::pairing::{Key, Pairs};
use super::subjects::{Markup, Subject};
use super::{Version, address};
use crate::builtins::*;
use crate::loader::{Compiled, Setting};
use crate::registry::PropertyId;
use crate::resources::Resources;
use crate::store::{NONE, flag};
use crate::{Element, Object, Scene, Traits};

pub(super) struct Patch<'a> {
    pub pairs: Pairs<'a>,
    /// The sources that stand for another of the same text.
    pub aliases: FxHashMap<usize, usize>,
    /// The keys of the elements whose types have changed.
    pub keys: FxHashMap<Object, Key>,
    /// The dictionaries as they were, and for each subject that names a resource, those that it could reach.
    pub resources: Resources,
    pub reach: FxHashMap<Object, Vec<u32>>,
    /// The properties that have changed.
    pub touched: FxHashSet<(Object, PropertyId)>,
    /// What waits to be built until all that goes has gone, so that nothing can come to hold itself.
    pub additions: Vec<Addition<'a>>,
    /// The properties that name resources, each with its object's scope. They are looked up once all is in its place.
    pub lookups: Vec<(Object, u32, PropertyId, &'a Rc<str>)>,
    /// The sources of the versions before the last, from which only objects that were edited out still come.
    pub past: FxHashSet<usize>,
    /// The elements that have been taken from their places.
    pub retired: Vec<Object>,
}

#[derive(Clone, Copy)]
pub(super) struct Addition<'a> {
    pub object: Object,
    pub property: PropertyId,
    pub scope: u32,
    pub setting: &'a Setting,
    /// For a list whose other items stay, what it was.
    pub merges_with: Option<&'a [crate::loader::Item]>,
    /// Whether a component's own items come before these.
    pub follows_others: bool,
}

impl Scene {
    pub(super) fn patch(
        &mut self,
        versions: &[Version],
        past: &[(String, Rc<Compiled>)],
        aliases: FxHashMap<usize, usize>,
        before: &Markup,
    ) {
        let (mut pairs, after) = (Pairs::new(self.registry.clone()), self.definitions.all_markup());
        for Version { key, old, new } in versions {
            pairs.add_unit(&old.root, &new.root);
            past.iter().filter(|(own, _)| own == key).for_each(|(_, older)| pairs.add_unit(&older.root, &new.root));
        }
        let (resources, (keys, reach, touched, additions, lookups, retired)) =
            (self.resources.clone(), Default::default());
        let past = past.iter().map(|(_, older)| address(&*older.source)).collect();
        let mut patch = Patch { pairs, aliases, keys, resources, reach, touched, additions, lookups, past, retired };

        let existing: FxHashSet<Object> = self.store.objects().collect();
        let is_shown = |object: &Object| {
            self.store[object.index].has(flag::ELEMENT) && self.is_live(self.store[object.index].link)
        };
        let shown: FxHashSet<Object> = existing.iter().copied().filter(is_shown).collect();
        let mut subjects: Vec<_> =
            self.store.objects().filter_map(|it| patch.subject(self, it, [before, &after])).collect();
        // A resource may name one that is further out.
        subjects.sort_by_cached_key(|it| {
            (Some(it.object) != self.application, self.logical_holders(it.object.index).count())
        });
        let is_dropped = |&object: &Object| {
            let is_edited = |key: &Key| versions.iter().any(|version| address(&*version.old.source) == key.0);
            patch.key(self, object).is_some_and(|key| is_edited(&key) && !patch.pairs.by_old.contains_key(&key))
        };
        let dropped: FxHashSet<Object> = existing.iter().copied().filter(is_dropped).collect();
        let named = self.store.objects().filter(|it| self.store[it.index].scope != NONE);
        let named: Vec<_> = named.map(|it| (it, self.store.handle(self.store[it.index].scope))).collect();
        let (playing, events) = (self.playing_from_markup(), self.events.count());

        let was_held = std::mem::replace(&mut self.reactions.is_held, true);
        dropped.iter().for_each(|&object| self.lay_by(object));
        subjects.iter().for_each(|subject| self.begin_patch(subject, &mut patch));
        subjects.iter().for_each(|subject| self.patch_resources(subject, &mut patch));
        subjects.iter().for_each(|subject| self.patch_blueprint(subject));
        for subject in &subjects {
            self.patch_values(subject, &mut patch);
            self.patch_lists(subject, &mut patch);
        }
        std::mem::take(&mut patch.additions).into_iter().for_each(|addition| self.add(&addition, &mut patch));
        self.look_up_resources(&mut patch);
        subjects.iter().for_each(|subject| self.finish_patch(subject));
        self.revisions.iter_mut().for_each(|revisions| revisions.kept.clear());
        self.reactions.is_held = was_held;

        self.wake_all();
        self.invalidate(self.root, Traits::INHERITED | Traits::PLACED | Traits::LAYOUT | Traits::PAINT);
        self.react();
        named.into_iter().for_each(|(object, scope)| self.keep_name(object, scope));
        patch.retired.iter().for_each(|&element| self.free_unless_held(element));
        self.sweep();
        self.resume_edited(playing, &patch.touched, &dropped);
        self.raise_loaded();
        self.events.drop_loaded_after(events, |object| shown.contains(&object));
        for element in self.store.objects().filter(|it| shown.contains(it)).collect::<Vec<_>>() {
            self.start_new_triggers(element, |object| !existing.contains(&object));
        }
        // A game that is running must not end for a fault in an edit.
        self.check_faults()
            .err()
            .iter()
            .flat_map(crate::Error::diagnostics)
            .for_each(|fault| self.add_warning(fault.clone()));
        self.damage_all();
    }

    /// Stills an object that is no longer in the markup. The game may hold one that has a name, so that lives on.
    fn lay_by(&mut self, object: Object) {
        let ty = self.store[object.index].ty;
        if self.registry.is_a(ty, crate::Storyboard::ID) {
            _ = self.stop(object, true);
        } else if ty == DispatcherTimer::ID {
            self.write(object.index, DispatcherTimer::IS_ENABLED.id, None);
        }
        let scope = self.store[object.index].scope;
        if scope != NONE && scope != object.index && !self.registry.is_element(ty) {
            // Within its scope, a storyboard still finds its targets.
            self.put_resource(scope, format!("#{}", object.index).into(), object.into());
        }
    }

    fn begin_patch(&mut self, subject: &Subject<'_>, patch: &mut Patch<'_>) {
        let (object, Some(new)) = (subject.object, subject.new.last()) else { return };
        let items = subject.old.iter().flat_map(|layer| &layer.settings).flat_map(|(_, setting)| setting.items());
        if items.into_iter().any(|item| matches!(item, crate::loader::Item::Resource(..))) {
            patch.reach.insert(
                object,
                self.reach_of(object.index, subject.scope).chain(self.application.map(|it| it.index)).collect(),
            );
        }
        if subject.has_tag
            && new.name().is_some()
            && let Some(revisions) = &mut self.revisions
        {
            revisions.kept.insert((subject.scope, address(*new)), object);
        }
        let ty = if subject.has_tag { new.ty } else { self.store[object.index].ty };
        let record = &self.store[object.index];
        if record.has(flag::ELEMENT)
            && (ty, self.registry.info(ty).role) != (record.ty, self.nodes.visual(record.link).role)
        {
            patch.keys.extend(patch.key(self, object).map(|key| (object, key)));
            patch.retired.extend(self.recast(object, ty));
        }
        if subject.new.len() > usize::from(subject.has_tag) {
            self.store[object.index].flags |= flag::SCOPE;
        }
    }

    fn finish_patch(&mut self, subject: &Subject<'_>) {
        if !self.exists(subject.object) {
            return;
        }
        let index = subject.object.index;
        for (layer, new) in subject.new.iter().enumerate() {
            // Only a root's name can differ from the one that it had.
            if let Some(name) = new.name().filter(|_| subject.scope_of(layer) == index) {
                self.scopes.entry(index).or_default().insert(name.clone(), subject.object);
            }
        }
        if let Some(new) = subject.new.last().filter(|_| subject.has_tag) {
            self.store[index].block_mut().origin.clone_from(&new.block.origin);
        }
    }

    /// Lets an object be found by its name still, unless another has taken that.
    fn keep_name(&mut self, object: Object, scope: Object) {
        let Some(name) =
            self.store.find(object).and(self.store.find(scope)).and_then(|_| self.name_of(object.index).cloned())
        else {
            return;
        };
        match self.scopes.get(&scope.index).and_then(|names| names.get(&name)) {
            Some(&other) if other != object => self.store[object.index].scope = NONE,
            _ => self.register_name(scope.index, name, object.index),
        }
    }

    /// Frees an element that has no place any more, unless the game may hold a handle to anything within it.
    fn free_unless_held(&mut self, element: Object) {
        if !self.exists(element) || self.logical_holders(element.index).nth(1).is_some() {
            return;
        }
        let mut pending = vec![self.store[element.index].link];
        while let Some(node) = pending.pop() {
            let index = self.nodes.node(node).object;
            let record = &self.store[index];
            let is_the_games = record.origin().is_none()
                || record.has(flag::SCOPE) && self.registry.definition_of(record.ty).is_none();
            if self.templated_parent(self.store.handle(index)).is_none() && (record.scope != NONE || is_the_games) {
                return;
            }
            pending.extend(self.nodes.children(node));
        }
        _ = self.remove(Element(element).0);
    }
}
