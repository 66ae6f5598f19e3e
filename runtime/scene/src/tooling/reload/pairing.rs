//! Which new prototype stands for each old one: by name, by key, or else by likeness among its siblings.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use crate::load::{Compiled, Item, Prototype, Setting, address};
use crate::model::{Origin, PropertyId, Registry, TypeId, Value, is_same};

/// Beyond this many comparisons in one list, siblings of a type are paired in their order.
const MAX_COMPARISONS: usize = 40_000;

/// A prototype, as an object built from it can tell: its source's address, its offset there and its type.
pub(super) type Key = (usize, u32, TypeId);

pub(super) fn key_of(prototype: &Prototype) -> Option<Key> {
    prototype.block.origin.as_ref().map(|Origin { source, offset }| (address(&**source), *offset, prototype.ty))
}

pub(super) struct Pairs<'a> {
    registry: Rc<Registry>,
    pub by_old: FxHashMap<Key, (&'a Prototype, &'a Prototype)>,
    /// The old roots of documents and templates.
    pub roots: FxHashSet<Key>,
    fingerprints: FxHashMap<usize, u64>,
}

impl Prototype {
    pub(super) fn deferred_content(&self) -> Option<&Rc<Compiled>> {
        self.settings.iter().find_map(|(_, setting)| if let Setting::Deferred(it) = setting { Some(it) } else { None })
    }

    /// Its resources, with those of merged files. A later one overrules an earlier.
    pub(super) fn entries<'a>(&'a self, found: &mut Vec<(&'a Rc<str>, &'a Item)>) {
        let entries =
            self.settings.iter().flat_map(|(_, it)| if let Setting::Keyed(entries) = it { &entries[..] } else { &[] });
        for (key, item) in entries {
            if let Item::Merge(file) = item { file.root.entries(found) } else { found.push((key, item)) }
        }
    }

    fn gather_names<'a>(&'a self, names: &mut Vec<(&'a str, &'a Self)>) {
        names.extend(self.name().map(|name| (&**name, self)));
        for (_, setting) in &self.settings {
            for item in setting.items() {
                item.each_object(&mut |object| object.gather_names(names));
            }
        }
    }

    /// The values that are written in its own tag.
    fn plain_values(&self) -> impl Iterator<Item = (PropertyId, &Value)> {
        let settled = self
            .settings
            .iter()
            .filter_map(|(id, it)| if let Setting::One(Item::Value(value)) = it { Some((*id, value)) } else { None });
        self.block.values.iter().map(|(id, value)| (*id, value)).chain(settled)
    }

    fn likeness(&self, other: &Self) -> usize {
        self.plain_values().filter(|&own| other.plain_values().any(|theirs| theirs == own)).count()
    }
}

impl Setting {
    pub(super) fn items(&self) -> impl Iterator<Item = &Item> {
        let (plain, keyed): (&[Item], &[(Rc<str>, Item)]) = match self {
            Self::One(item) | Self::Field(_, item) => (std::slice::from_ref(item), &[]),
            Self::Many(items) => (items, &[]),
            Self::Keyed(entries) => (&[], entries),
            Self::Binding(_) | Self::Deferred(_) => (&[], &[]),
        };
        plain.iter().chain(keyed.iter().map(|(_, item)| item))
    }
}

impl Item {
    /// Its prototype, if objects built from that can be traced back to it.
    pub(super) fn located(&self) -> Option<&Prototype> {
        if let Self::Object(prototype) = self { Some(prototype).filter(|it| it.block.origin.is_some()) } else { None }
    }

    fn each_object<'a>(&'a self, visit: &mut dyn FnMut(&'a Prototype)) {
        match self {
            Self::Object(prototype) => visit(prototype),
            Self::List(items) => items.iter().for_each(|item| item.each_object(visit)),
            Self::Value(_) | Self::Resource(..) | Self::Merge(_) => {}
        }
    }
}

impl<'a> Pairs<'a> {
    pub fn new(registry: Rc<Registry>) -> Self {
        Self { registry, by_old: FxHashMap::default(), roots: FxHashSet::default(), fingerprints: FxHashMap::default() }
    }

    pub fn successor(&self, old: &Prototype) -> Option<&'a Prototype> {
        Some(self.by_old.get(&key_of(old)?)?.1)
    }

    pub fn are_paired(&self, old: &Prototype, new: &Prototype) -> bool {
        self.successor(old).is_some_and(|successor| std::ptr::eq(successor, new))
    }

    /// Whether what was built from `old` can stay for `new`, once its objects have been patched themselves.
    pub fn agree(&self, old: &Item, new: &Item) -> bool {
        match (old, new) {
            (Item::Value(old), Item::Value(new)) => is_same(Some(old), Some(new)),
            (Item::Object(old), Item::Object(new)) if key_of(old).is_none() => {
                (old.ty, &old.block.values) == (new.ty, &new.block.values)
            }
            (Item::Object(old), Item::Object(new)) => self.are_paired(old, new),
            (Item::List(old), Item::List(new)) => {
                old.len() == new.len() && old.iter().zip(new).all(|(old, new)| self.agree(old, new))
            }
            _ => false,
        }
    }

    /// Pairs all within two versions of a document or a template, which has its own names.
    pub fn add_unit(&mut self, old: &'a Prototype, new: &'a Prototype) {
        self.roots.extend(key_of(old));
        if self.can_become(old, new) {
            self.pair(old, new);
        }
        let mut before = Vec::new();
        let mut after = Vec::new();
        old.gather_names(&mut before);
        new.gather_names(&mut after);
        let after: FxHashMap<_, _> = after.into_iter().filter(|(_, it)| !std::ptr::eq(*it, new)).collect();
        for (name, named) in before.into_iter().filter(|(_, it)| !std::ptr::eq(*it, old)) {
            if let Some(successor) = after.get(name).filter(|successor| self.can_become(named, successor)) {
                self.pair(named, successor);
            }
        }
    }

    /// An element can change its type. Other objects are told apart by theirs.
    fn can_become(&self, old: &Prototype, new: &Prototype) -> bool {
        let has_same_parts = match (old.deferred_content(), new.deferred_content()) {
            (Some(old), Some(new)) => self.can_become(&old.root, &new.root),
            (old, new) => old.is_none() && new.is_none(),
        };
        has_same_parts && (old.ty == new.ty || self.registry.is_element(old.ty) && self.registry.is_element(new.ty))
    }

    fn pair(&mut self, old: &'a Prototype, new: &'a Prototype) {
        let Some(key) = key_of(old).filter(|key| !self.by_old.contains_key(key)) else { return };
        self.by_old.insert(key, (old, new));
        for (property, before) in &old.settings {
            for (_, after) in new.settings.iter().filter(|(other, _)| other == property) {
                match (before, after) {
                    (Setting::One(before), Setting::One(after)) => self.pair_items(before, after),
                    (Setting::Field(name, before), Setting::Field(other, after)) if name == other => {
                        self.pair_items(before, after)
                    }
                    (Setting::Many(before), Setting::Many(after)) => self.pair_siblings(before, after),
                    // A binding remembers what it has found, so one that is edited is made anew.
                    (Setting::Binding(before), Setting::Binding(after))
                        if self.fingerprint(before) == self.fingerprint(after) =>
                    {
                        self.pair(before, after);
                    }
                    (Setting::Deferred(before), Setting::Deferred(after)) => self.add_unit(&before.root, &after.root),
                    _ => {}
                }
            }
        }
        let mut before = Vec::new();
        let mut after = Vec::new();
        old.entries(&mut before);
        new.entries(&mut after);
        let (before, after): (FxHashMap<_, _>, FxHashMap<_, _>) =
            (before.into_iter().collect(), after.into_iter().collect());
        for (key, item) in before {
            if let Some(successor) = after.get(key) {
                self.pair_items(item, successor);
            }
        }
    }

    fn pair_items(&mut self, old: &'a Item, new: &'a Item) {
        match (old, new) {
            (Item::Object(old), Item::Object(new))
                if old.ty == new.ty && old.name() == new.name() && self.can_become(old, new) =>
            {
                self.pair(old, new);
            }
            (Item::List(old), Item::List(new)) => self.pair_siblings(old, new),
            _ => {}
        }
    }

    /// Pairs those with no names: first the ones that are the same, then the most alike.
    fn pair_siblings(&mut self, old: &'a [Item], new: &'a [Item]) {
        let unnamed = |items: &'a [Item]| items.iter().filter_map(Item::located).filter(|it| it.name().is_none());
        let mut free: Vec<_> = unnamed(new).map(Some).collect();
        let mut by_print: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
        for (at, it) in unnamed(new).enumerate() {
            by_print.entry(self.fingerprint(it)).or_default().push(at);
        }
        for places in by_print.values_mut() {
            places.reverse();
        }

        let mut edited = Vec::new();
        for before in unnamed(old) {
            let print = self.fingerprint(before);
            match by_print.get_mut(&print).and_then(Vec::pop).and_then(|at| free[at].take()) {
                Some(after) => self.pair(before, after),
                None => edited.push(before),
            }
        }
        let mut free: Vec<_> = free.into_iter().flatten().collect();
        let reach = (MAX_COMPARISONS / edited.len().max(1)).max(1);
        for before in edited {
            let fits = free
                .iter()
                .enumerate()
                .take(reach)
                .filter(|(_, after)| after.ty == before.ty && self.can_become(before, after));
            if let Some((at, _)) = fits.min_by_key(|(_, after)| std::cmp::Reverse(before.likeness(after))) {
                self.pair(before, free.remove(at));
            }
        }
    }

    /// The same for prototypes that are written alike.
    fn fingerprint(&mut self, prototype: &Prototype) -> u64 {
        if let Some(&known) = self.fingerprints.get(&address(prototype)) {
            return known;
        }
        let mut hasher = FxHasher::default();
        (prototype.ty, format!("{:?}", prototype.block.values)).hash(&mut hasher);
        for (property, setting) in &prototype.settings {
            property.hash(&mut hasher);
            match setting {
                Setting::Binding(binding) => self.fingerprint(binding).hash(&mut hasher),
                Setting::Deferred(deferred_content) => self.fingerprint(&deferred_content.root).hash(&mut hasher),
                _ => {}
            }
            for item in setting.items() {
                match item {
                    Item::Value(value) => format!("{value:?}").hash(&mut hasher),
                    Item::Resource(key, _) => key.hash(&mut hasher),
                    _ => item.each_object(&mut |object| self.fingerprint(object).hash(&mut hasher)),
                }
            }
        }
        *self.fingerprints.entry(address(prototype)).or_insert(hasher.finish())
    }
}
