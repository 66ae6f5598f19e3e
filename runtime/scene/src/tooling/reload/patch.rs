//! The order in which a scene takes on an edit.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Patcher;
use super::pairing::{Key, Pairs};
use super::storyboards::Playing;
use super::subjects::{Markup, Subject};
use crate::load::{Compiled, Item, Setting, Version, address};
use crate::model::builtins::{DispatcherTimer, Storyboard};
use crate::model::{Element, Error, Object, ObjectFlags, ObjectId, PropertyFlags, PropertyId, Resources};

pub(super) struct Patch<'a> {
    pub pairs: Pairs<'a>,
    /// The sources that stand for another of the same text.
    pub aliases: FxHashMap<usize, usize>,
    /// The keys of the elements whose types have changed.
    pub keys: FxHashMap<Object, Key>,
    /// The dictionaries as they were, and for each subject that names a resource, those that it could reach.
    pub resources: Resources,
    pub reach: FxHashMap<Object, Vec<ObjectId>>,
    /// The properties that have changed.
    pub touched: FxHashSet<(Object, PropertyId)>,
    /// What waits to be built until all that goes has gone, so that nothing can come to hold itself.
    pub additions: Vec<Addition<'a>>,
    /// The properties that name resources, each with its object's scope. They are looked up once all is in its place.
    pub lookups: Vec<(Object, ObjectId, PropertyId, &'a Rc<str>)>,
    /// The sources of the versions before the last, from which only objects that were edited out still come.
    pub past: FxHashSet<usize>,
    /// The elements that have been taken from their places.
    pub retired: Vec<Object>,
}

/// What is left to do after a patch, and what the scene was before it.
pub(super) struct Patched {
    existing: FxHashSet<Object>,
    /// The elements that were in the live tree.
    shown: FxHashSet<Object>,
    /// The objects that are no longer in the markup.
    dropped: FxHashSet<Object>,
    /// Each named object, with its scope.
    named: Vec<(Object, Object)>,
    playing: Vec<Playing>,
    event_count: usize,
    touched: FxHashSet<(Object, PropertyId)>,
    retired: Vec<Object>,
}

#[derive(Clone, Copy)]
pub(super) struct Addition<'a> {
    pub object: Object,
    pub property: PropertyId,
    pub scope: ObjectId,
    pub setting: &'a Setting,
    /// For a list whose other items stay, what it was.
    pub merges_with: Option<&'a [Item]>,
    /// Whether a component's own items come before these.
    pub follows_others: bool,
}

impl Patcher<'_> {
    pub(super) fn patch(
        &mut self,
        versions: &[Version],
        past: &[(String, Rc<Compiled>)],
        aliases: FxHashMap<usize, usize>,
        before: &Markup,
    ) -> Patched {
        let mut pairs = Pairs::new(self.reactor.model.registry.clone());
        let after = self.reactor.definitions.all_markup();
        for Version { key, old, new } in versions {
            pairs.add_unit(&old.root, &new.root);
            for (_, older) in past.iter().filter(|(own, _)| own == key) {
                pairs.add_unit(&older.root, &new.root);
            }
        }
        let resources = self.reactor.model.resources.clone();
        let (keys, reach, touched, additions, lookups, retired) = Default::default();
        let past = past.iter().map(|(_, older)| address(&*older.source)).collect();
        let mut patch = Patch { pairs, aliases, keys, resources, reach, touched, additions, lookups, past, retired };

        let existing: FxHashSet<Object> = self.reactor.model.store.objects().collect();
        let is_shown = |object: &Object| {
            self.reactor.model.store[object.id].has(ObjectFlags::ELEMENT)
                && self.reactor.model.tree.is_live(self.reactor.model.node(object.id))
        };
        let shown: FxHashSet<Object> = existing.iter().copied().filter(is_shown).collect();
        let mut subjects: Vec<_> = self
            .reactor
            .model
            .store
            .objects()
            .filter_map(|it| patch.subject(self.reactor.model, it, [before, &after]))
            .collect();
        // A resource may name one that is further out.
        subjects.sort_by_cached_key(|it| {
            (
                Some(it.object) != self.reactor.model.application,
                self.reactor.model.logical_holders(it.object.id).count(),
            )
        });
        let is_dropped = |&object: &Object| {
            let is_edited = |key: &Key| versions.iter().any(|version| address(&*version.old.source) == key.0);
            patch
                .key(self.reactor.model, object)
                .is_some_and(|key| is_edited(&key) && !patch.pairs.by_old.contains_key(&key))
        };
        let dropped: FxHashSet<Object> = existing.iter().copied().filter(is_dropped).collect();
        let named = self
            .reactor
            .model
            .store
            .objects()
            .filter_map(|it| Some((it, self.reactor.model.store.handle(self.reactor.model.store[it.id].scope?))));
        let named: Vec<_> = named.collect();
        let playing = self.reactor.animations.playing_from_markup(self.reactor.model);
        let events = self.reactor.events.count();

        for &object in dropped.iter() {
            self.deactivate(object);
        }
        for subject in subjects.iter() {
            self.begin_patch(subject, &mut patch);
        }
        for subject in subjects.iter() {
            self.patch_resources(subject, &mut patch);
        }
        for subject in subjects.iter() {
            self.patch_deferred(subject);
        }
        for subject in &subjects {
            self.patch_values(subject, &mut patch);
            self.patch_lists(subject, &mut patch);
        }
        for addition in std::mem::take(&mut patch.additions) {
            self.add(&addition, &mut patch);
        }
        self.look_up_resources(&mut patch);
        for subject in subjects.iter() {
            self.finish_patch(subject);
        }
        for revisions in self.reactor.definitions.revisions.iter_mut() {
            revisions.kept.clear();
        }
        self.reactor.reactions.schedule_all(|_| true);
        if let Some(root) = self.reactor.model.tree.root {
            self.reactor.model.invalidate(
                root,
                PropertyFlags::INHERITED | PropertyFlags::PLACED | PropertyFlags::LAYOUT | PropertyFlags::PAINT,
            );
        }
        let Patch { touched, retired, .. } = patch;
        Patched { existing, shown, dropped, named, playing, event_count: events, touched, retired }
    }

    /// Once jobs have run: restores names, frees what has gone, and has storyboards follow their edits.
    pub(super) fn clean_up(&mut self, patched: &Patched) {
        for &(object, scope) in &patched.named {
            self.keep_name(object, scope);
        }
        for &element in &patched.retired {
            self.free_unless_held(element);
        }
        self.reactor.free_orphans();
        self.resume_edited(&patched.playing, &patched.touched, &patched.dropped);
    }

    /// Raises Loaded for what is new, and carries out the new triggers of what was there.
    pub(super) fn start_what_is_new(&mut self, patched: &Patched) {
        self.reactor.raise_loaded();
        self.reactor.events.drop_loaded_after(patched.event_count, |object| patched.shown.contains(&object));
        for element in self.reactor.model.store.objects().filter(|it| patched.shown.contains(it)).collect::<Vec<_>>() {
            self.start_new_triggers(element, |object| !patched.existing.contains(&object));
        }
        // A game that is running must not end for an error in an edit.
        for diagnostic in self.reactor.reactions.take_errors().err().iter().flat_map(Error::diagnostics) {
            self.reactor.model.warnings.add(diagnostic.clone());
        }
    }

    /// Stops an object that is no longer in the markup. The game may hold one that has a name, so that lives on.
    fn deactivate(&mut self, object: Object) {
        let ty = self.reactor.model.store[object.id].ty;
        if self.reactor.model.registry.is_a(ty, Storyboard::ID) {
            _ = self.reactor.animator().stop(object, true);
        } else if ty == DispatcherTimer::ID {
            self.reactor.model.write(object.id, DispatcherTimer::IS_ENABLED.id, None);
        }
        if let Some(scope) = self.reactor.model.store[object.id].scope
            && scope != object.id
            && !self.reactor.model.registry.is_element(ty)
        {
            // Within its scope, a storyboard still finds its targets.
            self.reactor.put_resource(scope, format!("#{:?}", object.id).into(), object.into());
        }
    }

    fn begin_patch(&mut self, subject: &Subject<'_>, patch: &mut Patch<'_>) {
        let (object, Some(new)) = (subject.object, subject.new.last()) else { return };
        let items = subject.old.iter().flat_map(|layer| &layer.settings).flat_map(|(_, setting)| setting.items());
        if items.into_iter().any(|item| matches!(item, Item::Resource(..))) {
            patch.reach.insert(
                object,
                self.reactor
                    .reach_of(object.id, Some(subject.scope))
                    .chain(self.reactor.model.application.map(|it| it.id))
                    .collect(),
            );
        }
        if subject.has_tag
            && new.name().is_some()
            && let Some(revisions) = &mut self.reactor.definitions.revisions
        {
            revisions.kept.insert((subject.scope, address(*new)), object);
        }
        let ty = if subject.has_tag { new.ty } else { self.reactor.model.store[object.id].ty };
        let record = &self.reactor.model.store[object.id];
        if record.node.is_some_and(|node| {
            (ty, self.reactor.model.registry.info(ty).role) != (record.ty, self.reactor.model.tree[node].role)
        }) {
            patch.keys.extend(patch.key(self.reactor.model, object).map(|key| (object, key)));
            patch.retired.extend(self.reactor.change_type(object, ty));
        }
        if subject.new.len() > usize::from(subject.has_tag) {
            self.reactor.model.store[object.id].flags |= ObjectFlags::SCOPE;
        }
    }

    fn finish_patch(&mut self, subject: &Subject<'_>) {
        if !self.reactor.model.exists(subject.object) {
            return;
        }
        let id = subject.object.id;
        for (layer, new) in subject.new.iter().enumerate() {
            // Only a root's name can differ from the one that it had.
            if let Some(name) = new.name().filter(|_| subject.scope_of(layer) == id) {
                self.reactor.model.scopes.entry(id).or_default().insert(name.clone(), subject.object);
            }
        }
        if let Some(new) = subject.new.last().filter(|_| subject.has_tag) {
            self.reactor.model.store[id].block_mut().origin.clone_from(&new.block.origin);
        }
    }

    /// Lets an object be found by its name still, unless another has taken that.
    fn keep_name(&mut self, object: Object, scope: Object) {
        let Some(name) = self
            .reactor
            .model
            .store
            .find(object)
            .and(self.reactor.model.store.find(scope))
            .and_then(|_| self.reactor.model.name_of(object.id).cloned())
        else {
            return;
        };
        match self.reactor.model.scopes.get(&scope.id).and_then(|names| names.get(&name)) {
            Some(&other) if other != object => self.reactor.model.store[object.id].scope = None,
            _ => self.reactor.model.register_name(scope.id, name, object.id),
        }
    }

    /// Frees an element that has no place any more, unless the game may hold a handle to anything within it.
    fn free_unless_held(&mut self, element: Object) {
        if !self.reactor.model.exists(element) || self.reactor.model.logical_holders(element.id).nth(1).is_some() {
            return;
        }
        let mut pending = vec![self.reactor.model.node(element.id)];
        while let Some(node) = pending.pop() {
            let id = self.reactor.model.tree[node].object;
            let record = &self.reactor.model.store[id];
            let is_the_games = record.origin().is_none()
                || record.has(ObjectFlags::SCOPE) && self.reactor.model.registry.definition_of(record.ty).is_none();
            if self.reactor.model.templated_parent(id).is_none() && (record.scope.is_some() || is_the_games) {
                return;
            }
            pending.extend(self.reactor.model.tree.children(node));
        }
        _ = self.reactor.remove(Element(element).0);
    }
}
