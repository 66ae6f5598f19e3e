//! What an inspector shows of a running scene.

use super::describe::label;
use crate::animation::Animations;
use crate::model::builtins::{Control, DependencyObject};
use crate::model::{Element, Kind, Model, NodeId, ObjectFlags, ObjectId, Value};

/// A path with a thousand figures is not worth listing.
const MAX_READINGS: usize = 200;
const MAX_DEPTH: usize = 5;

/// A value of an element, or of a brush, transform or other object that it holds.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The property's name or, in a list, the item's number.
    pub name: String,
    /// How many objects lie between it and the element.
    pub depth: usize,
    /// Its current value.
    pub value: Value,
    /// Whether a storyboard owns it.
    pub is_animated: bool,
}

/// An element's size, and the values that are set on it and within it.
pub(crate) fn readings(model: &Model, animations: &Animations, node: NodeId) -> Vec<Reading> {
    let size = model.tree[node].size;
    let mut readings =
        vec![Reading { name: "ActualSize".to_owned(), depth: 0, value: size.into(), is_animated: false }];
    read_into(model, animations, &mut readings, model.tree[node].object, 0);
    readings
}

fn read_into(model: &Model, animations: &Animations, readings: &mut Vec<Reading>, id: ObjectId, depth: usize) {
    for property in model.set_properties(id) {
        let Some(value) = model.local(id, property) else { continue };
        let is_hidden = model.registry.property(property).name.starts_with('#');
        if is_hidden
            || property == DependencyObject::NAME.id
            || property == Element::TRIGGERS.id
            || readings.len() > MAX_READINGS
        {
            continue;
        }
        let name = label(model, id, property);
        let is_animated = animations.is_claimed(id, property);
        let is_bulky = property == Element::STYLE.id || property == Control::TEMPLATE.id;
        let opens = !is_bulky && depth < MAX_DEPTH && model.registry.property(property).kind != Kind::Reference;
        let held: Vec<ObjectId> =
            model.live(&value).filter(|&held| opens && !model.store[held].has(ObjectFlags::ELEMENT)).collect();
        if let Value::List(items) = &value {
            readings.push(Reading { name, depth, value: (items.len() as i32).into(), is_animated });
            for (number, &item) in held.iter().enumerate().take(MAX_READINGS) {
                let name = format!("[{number}]");
                let value = model.store.handle(item).into();
                readings.push(Reading { name, depth: depth + 1, value, is_animated: false });
                read_into(model, animations, readings, item, depth + 2);
            }
        } else {
            readings.push(Reading { name, depth, value, is_animated });
            for held in held {
                read_into(model, animations, readings, held, depth + 1);
            }
        }
    }
}
