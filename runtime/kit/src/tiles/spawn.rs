//! Turns the objects whose class names a template or a component into elements.

use std::collections::BTreeSet;

use footlight::prelude::*;
use footlight::reflection::Reflection;

use super::MapObject;
use super::hooks::SharedState;

/// Gives the objects of the chosen layers their elements, and removes those of other layers.
pub(super) fn update(cx: &mut Context, owner: Element, state: &SharedState) -> Result<()> {
    let chosen = state.borrow().chosen_layers.clone();
    remove(cx, state, |layer| !chosen.contains(&layer))?;

    let waiting: Vec<_> = {
        let state = state.borrow();
        let objects =
            state.objects().filter(|(key, object)| !object.class.is_empty() && !state.spawned.contains_key(key));
        objects.map(|(key, object)| (key, MapObject::new(&state, key, object))).collect()
    };
    // The classes that only label their objects, or are faulty.
    let mut skipped = BTreeSet::new();
    for (key, object) in waiting {
        if skipped.contains(&object.class) {
            continue;
        }
        match spawn(cx, owner, &object) {
            Ok(Some(element)) => _ = state.borrow_mut().spawned.insert(key, element),
            Ok(None) => _ = skipped.insert(object.class),
            Err(error) => {
                cx.warn(owner, format!("the map's object {} cannot be a `{}`: {error}", object.id, object.class));
                skipped.insert(object.class);
            }
        }
    }
    Ok(())
}

/// Removes the elements of the objects on some layers.
pub(super) fn remove(cx: &mut Context, state: &SharedState, is_removed: impl Fn(usize) -> bool) -> Result<()> {
    let removed: Vec<_> = state.borrow_mut().spawned.extract_if(.., |&(layer, _), _| is_removed(layer)).collect();
    for (_, element) in removed {
        if cx.exists(element) {
            cx.remove(element)?;
        }
    }
    Ok(())
}

fn spawn(cx: &mut Context, owner: Element, object: &MapObject) -> Result<Option<Element>> {
    let element = match cx.resource(owner, &object.class)? {
        Some(Value::Object(template)) if cx.is_a(template, "DataTemplate") => from_template(cx, template, object)?,
        _ => match component(cx, &object.class)? {
            Some(element) => element,
            None => return Ok(None),
        },
    };
    place(cx, element, object)?;
    for (name, value) in &object.properties {
        // An attached property, such as `Physics.Mass`, is a path in brackets.
        let path = if name.contains('.') { format!("({name})") } else { name.clone() };
        if cx.get_by_name(element, &path).is_ok()
            && let Err(error) = cx.set_by_name(element, &path, value.clone())
        {
            cx.warn(owner, format!("the `{name}` of the map's object {} cannot be used: {error}", object.id));
        }
    }
    cx.add(owner, element)?;
    Ok(Some(element))
}

/// A template's bindings read the object's properties, and its `Name`, `Class`, `Id` and `Text`.
fn from_template(cx: &mut Context, template: Object, object: &MapObject) -> Result<Element> {
    let root = cx.instantiate(&cx.template(template)?)?;
    let data = Reflection::of(cx).new_data(&object.class)?;
    cx.set_field(data, "Name", object.name.as_str())?;
    cx.set_field(data, "Class", object.class.as_str())?;
    cx.set_field(data, "Text", object.text.as_str())?;
    cx.set_field(data, "Id", object.id.cast_signed())?;
    for (name, value) in &object.properties {
        cx.set_field(data, name, value.clone())?;
    }
    cx.set_by_name(root, "DataContext", data)?;
    cx.element(root)
}

/// `None` if the game has no component of that name. A class such as `Path` or `Button` does not mean our type.
fn component(cx: &mut Context, class: &str) -> Result<Option<Element>> {
    let object = match cx.create_by_name(class) {
        Ok(object) => object,
        // Only a fault within a component's file has a place.
        Err(error) if error.diagnostics().is_empty() => return Ok(None),
        Err(error) => return Err(error),
    };
    let reflection = Reflection::of(cx);
    if reflection.class(reflection.class_of(object)?).is_component() {
        cx.element(object).map(Some)
    } else {
        cx.remove(object).map(|()| None)
    }
}

fn place(cx: &mut Context, element: Element, object: &MapObject) -> Result<()> {
    let Rect { x, y, width, height } = object.bounds;
    cx.set_position(element, Point::new(x, y))?;
    if !object.name.is_empty() {
        cx.set(element, DependencyObject::NAME, object.name.as_str())?;
    }
    // A tile only stands for its element in the editor, so an element with a size of its own keeps that.
    for (side, length) in [(Element::WIDTH, width), (Element::HEIGHT, height)] {
        if length > 0.0 && (object.tile == 0 || cx.get(element, side)?.is_nan()) {
            cx.set(element, side, length)?;
        }
    }
    if object.rotation != 0.0 {
        let rotation = cx.create(RotateTransform)?;
        cx.set(rotation, RotateTransform::ANGLE, object.rotation)?;
        cx.set(rotation, RotateTransform::CENTER_X, object.pivot.x - x)?;
        cx.set(rotation, RotateTransform::CENTER_Y, object.pivot.y - y)?;
        cx.set(element, Element::RENDER_TRANSFORM, rotation)?;
        cx.clear(element, Element::RENDER_TRANSFORM_ORIGIN)?;
    }
    Ok(())
}
