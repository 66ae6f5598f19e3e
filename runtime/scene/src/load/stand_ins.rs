//! Keeps the names of markup that was left out, so that a storyboard which targets one still runs.

use footlight_markup::Tag;
use std::collections::BTreeSet;

use super::{Item, Prototype, Setting};
use crate::model::Element;
use crate::model::builtins::{DependencyObject, UnknownElement};

/// Gives `root` an unknown element as a resource for each name that it was written with and lacks. Says how many.
pub(super) fn add(root: &mut Prototype, tag: Tag<'_>) -> usize {
    let mut names = BTreeSet::new();
    gather(tag, &mut names);
    strike_off(root, &mut names);
    let entries = names.iter().map(|&name| {
        let stand_in = Prototype::plain(UnknownElement::ID, DependencyObject::NAME.id, name.into());
        // `{StaticResource}` must not find it by that name.
        (format!("{name} (not implemented)").into(), Item::Object(stand_in))
    });
    root.settings.push((Element::RESOURCES.id, Setting::Keyed(entries.collect())));
    names.len()
}

fn gather<'a>(tag: Tag<'a>, names: &mut BTreeSet<&'a str>) {
    let own = tag.attributes().find(|attribute| attribute.name == "Name" && !attribute.value.is_empty());
    names.extend(own.map(|attribute| attribute.value));
    // A template has its own names.
    let inner = tag.tags().filter(|inner| {
        !matches!(inner.name(), "ControlTemplate" | "DataTemplate" | "HierarchicalDataTemplate" | "Style")
    });
    for inner in inner {
        gather(inner, names);
    }
}

fn strike_off(prototype: &Prototype, names: &mut BTreeSet<&str>) {
    if let Some(name) = prototype.name() {
        names.remove(&**name);
    }
    for (_, setting) in &prototype.settings {
        match setting {
            Setting::One(item) | Setting::Field(_, item) => strike_off_item(item, names),
            Setting::Binding(binding) => strike_off(binding, names),
            Setting::Deferred(_) => {}
            Setting::Many(items) => items.iter().for_each(|item| strike_off_item(item, names)),
            Setting::Keyed(entries) => entries.iter().for_each(|(_, item)| strike_off_item(item, names)),
        }
    }
}

fn strike_off_item(item: &Item, names: &mut BTreeSet<&str>) {
    match item {
        Item::Object(prototype) => strike_off(prototype, names),
        Item::List(items) => items.iter().for_each(|item| strike_off_item(item, names)),
        Item::Value(_) | Item::Resource(..) | Item::Merge(_) => {}
    }
}
