//! Compiles `Resources` and `ResourceDictionary`. Merged dictionaries become entries of the one that merges them.

use std::rc::Rc;

use footlight_markup::{Code, Namespace, Tag};
use rustc_hash::FxHashSet;

use super::compile::{Compiler, Draft};
use super::extensions::written_key;
use super::styles::type_in;
use super::{Item, Prototype, Setting};
use crate::model::builtins::ResourceDictionary;
use crate::model::{Element, Kind, PropertyId, data_key, type_key};

type Entries = Vec<(Rc<str>, Item)>;

impl Compiler<'_> {
    pub(super) fn resources(&mut self, draft: &mut Draft, property: PropertyId, tags: &[Tag<'_>]) {
        let mut entries = Vec::new();
        self.entries(tags, &mut entries);
        self.settle(draft, property, Setting::Keyed(entries), tags.first().map_or(0, |tag| tag.offset()));
    }

    /// A dictionary that is the root of a file.
    pub(super) fn dictionary(&mut self, tag: Tag<'_>) -> Prototype {
        let mut draft = self.draft(ResourceDictionary::ID, tag.offset());
        self.resources(&mut draft, ResourceDictionary::ENTRIES.id, &[tag]);
        draft.finish()
    }

    fn merge(&mut self, tag: Tag<'_>, entries: &mut Entries) {
        for attribute in tag.attributes().filter(|attribute| attribute.namespace != Namespace::Xaml) {
            let name = (attribute.namespace, attribute.uri, attribute.name);
            if self.property(ResourceDictionary::ID, name, attribute.offset) == Some(ResourceDictionary::SOURCE.id) {
                self.is_portable = false;
                let file =
                    self.definitions.and_then(|definitions| definitions.dictionary(self.folder, attribute.value));
                self.unit.objects = self.unit.objects.saturating_add(file.as_ref().map_or(0, |file| file.objects));
                entries.extend(file.map(|file| ("".into(), Item::Merge(file))));
            }
        }
        let (parts, own): (Vec<_>, Vec<_>) = tag.tags().partition(|inner| inner.name().contains('.'));
        for part in parts {
            if self
                .property(ResourceDictionary::ID, (part.namespace(), part.uri(), part.name()), part.offset())
                .is_some()
            {
                self.entries(&part.tags().collect::<Vec<_>>(), entries);
            }
        }
        self.entries(&own, entries);
    }

    fn entries(&mut self, tags: &[Tag<'_>], entries: &mut Entries) {
        let mut keys = FxHashSet::default();
        for &tag in tags {
            if self.type_of(tag) == Some(ResourceDictionary::ID) {
                self.merge(tag, entries);
                continue;
            }
            let Some(item) = self.resource(tag) else { continue };
            let written = tag.attribute("Key").map(|key| (written_key(key.value), key.value_offset));
            let name = tag.attribute("Name").map(|name| name.value.to_owned());
            let of_type = |attribute, key: fn(&str) -> String| {
                type_in(tag, attribute).map(|(name, at)| (key(tag.qualify(&name).2), at))
            };
            let implicit = match tag.name() {
                "Style" => of_type("TargetType", type_key),
                "DataTemplate" | "HierarchicalDataTemplate" => of_type("DataType", data_key),
                _ => None,
            };
            // A name that is used twice has been reported as that.
            let key = written
                .map(|(key, at)| (key, Some(at)))
                .or(name.map(|name| (name, None)))
                .or(implicit.map(|(key, at)| (key, Some(at))));
            match key.map(|(key, at)| (self.intern(&key), at)) {
                Some((key, _)) if keys.insert(key.clone()) => entries.push((key, item)),
                Some((key, Some(at))) => {
                    self.problem(Code::DuplicateName, at, format!("the key `{key}` is used twice"))
                }
                Some(_) => {}
                None if self.type_of(tag).is_none() && tag.namespace() == Namespace::Custom => {}
                None => self.problem(Code::InvalidContent, tag.offset(), "a resource needs an `x:Key` or an `x:Name`"),
            }
        }
    }

    fn resource(&mut self, tag: Tag<'_>) -> Option<Item> {
        let member = tag.name().strip_suffix("Collection").and_then(|name| self.registry.find_type(name));
        let Some(member) = member.filter(|_| tag.namespace() != Namespace::Custom) else { return self.any_item(tag) };
        Some(Item::List(tag.tags().filter_map(|tag| self.member(Element::ID, Kind::List(member), tag)).collect()))
    }
}
