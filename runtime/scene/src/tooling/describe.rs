//! An object and all within it, as text.

use std::fmt::Write;

use crate::model::builtins::{Canvas, Internal};
use crate::model::{Budget, Model, ObjectFlags, ObjectId, PropertyFlags, PropertyId};

/// An object and all within it, one to a line, with the values that are set on each.
pub(crate) fn describe(model: &Model, id: ObjectId) -> String {
    let mut text = String::new();
    describe_into(model, &mut text, id, "", 0, &Budget::new(model.store.len()));
    text
}

/// A property's name as markup would write it on an object.
pub(super) fn label(model: &Model, id: ObjectId, property: PropertyId) -> String {
    let name = &model.registry.property(property).name;
    let is_own = model.registry.find_property(model.store[id].ty, None, name) == Some(property);
    let is_attached = model.registry.property(property).flags.intersects(PropertyFlags::ATTACHED)
        && (!is_own || property.owner() == Canvas::ID);
    if is_attached { format!("{}.{name}", model.registry.info(property.owner()).name) } else { name.clone() }
}

fn describe_into(model: &Model, text: &mut String, id: ObjectId, role: &str, depth: usize, budget: &Budget) {
    let record = &model.store[id];
    let mut properties = model.set_properties(id);
    // Those that are kept with the object come first, in the order that they were set.
    properties.sort_by_key(|&property| record.local(property).is_none());
    let values = properties.into_iter().filter_map(|property| Some((property, model.local(id, property)?)));
    let (nested, plain): (Vec<_>, Vec<_>) = values
        .filter(|(id, _)| id.owner() != Internal::ID || *id == Internal::VALUE.id)
        .partition(|(_, value)| !value.objects().is_empty());
    let _ = write!(text, "{:indent$}{role}{}", "", model.registry.info(record.ty).name, indent = 2 * depth);
    for (property, value) in plain {
        let _ = write!(text, " {}={:?}", label(model, id, property), value.to_string());
    }
    if let Some(node) = record.node {
        let size = model.tree[node].size;
        let _ = write!(text, " ({} x {})", size.width, size.height);
    }
    text.push('\n');
    let mut resources: Vec<_> = model.resources.get(&id).into_iter().flatten().collect();
    resources.sort_by_key(|(key, _)| *key);
    let resources = resources.into_iter().map(|(key, value)| (format!("Resources[{key}]: "), value.clone()));
    for (role, value) in resources
        .chain(nested.into_iter().map(|(property, value)| (format!("{}: ", label(model, id, property)), value)))
    {
        if value.objects().is_empty()
            || role.starts_with("Storyboard.Target")
            || ["Style: ", "Template: ", "CurrentState: "].contains(&role.as_str())
            || model.live(&value).any(|held| model.store[held].has(ObjectFlags::ELEMENT))
        {
            let _ = writeln!(text, "{:indent$}{role}{value}", "", indent = 2 * depth + 2);
            continue;
        }
        for held in model.live(&value) {
            _ = budget.visit(|| describe_into(model, text, held, &role, depth + 1, budget));
        }
    }
    for child in record.node.into_iter().flat_map(|node| model.tree.children(node)) {
        budget.visit(|| describe_into(model, text, model.tree[child].object, "", depth + 1, budget));
    }
}
