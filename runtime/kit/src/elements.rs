//! What the kit's parts all do with elements: read their sizes and ancestors, resolve names, and set transforms.

use footlight::prelude::*;

/// An element's size, even before its first layout.
pub(crate) fn size_of(cx: &Context, element: Element) -> Result<Size> {
    let side = |explicit, actual| {
        let length: f64 = cx.get(element, explicit)?;
        if length.is_nan() { cx.get(element, actual) } else { Ok(length) }
    };
    let width = side(Element::WIDTH, Element::ACTUAL_WIDTH)?;
    let height = side(Element::HEIGHT, Element::ACTUAL_HEIGHT)?;
    Ok(Size::new(width, height))
}

/// An element, and then its ancestors.
pub(crate) fn self_and_ancestors(cx: &Context, element: Element) -> impl Iterator<Item = Element> {
    std::iter::successors(Some(element), |&element| cx.parent(element).ok().flatten())
}

/// Whether an element is under the game's root.
pub(crate) fn is_in_tree(cx: &Context, element: Element) -> bool {
    self_and_ancestors(cx, element).last() == Some(cx.root())
}

/// Fails unless an element is of the type that markup calls `expected`.
pub(crate) fn expect_type(cx: &Context, element: Element, expected: &str) -> Result<()> {
    let found = cx.type_name(element)?;
    if cx.is_a(element, expected) { Ok(()) } else { Err(Error::new(format!("expected a {expected}, not a {found}"))) }
}

/// The element that a property holds or names.
///
/// A name is looked for in the namescope of `owner`, and then in that of each ancestor.
/// A missing name gets a warning, unless it `was_found` before: games remove elements.
pub(crate) fn resolve_element(
    cx: &Context,
    owner: Element,
    property: Property<Value>,
    was_found: bool,
) -> Result<Option<Element>> {
    match cx.get(owner, property)? {
        Value::Object(object) => Ok(cx.element(object).ok()),
        Value::Text(name) if !name.is_empty() => {
            let find_in = |scope| cx.element(cx.find_in(scope, &name).ok()??).ok();
            let found = self_and_ancestors(cx, owner).find_map(find_in);
            if found.is_none() && !was_found {
                cx.warn(owner, format!("no element is named `{name}`"));
            }
            Ok(found)
        }
        _ => Ok(None),
    }
}

/// Whether an element is within a `<PixelView>`, where things move by whole pixels.
pub(crate) fn is_in_pixel_view(cx: &Context, element: Element) -> bool {
    self_and_ancestors(cx, element).any(|it| cx.get(it, RenderOptions::IS_PIXELATED).unwrap_or(false))
}

/// Scales an element about its 0,0 and moves it, by a `RenderTransform` that is then the caller's own.
pub(crate) fn set_scale_and_offset(cx: &mut Context, element: Element, scale: f64, offset: Vector) -> Result<()> {
    let own = cx.get(element, Element::RENDER_TRANSFORM)?.object();
    let transform = match own.filter(|&own| cx.type_name(own).is_ok_and(|name| name == "CompositeTransform")) {
        Some(transform) => transform,
        None => {
            let transform = cx.create(CompositeTransform)?;
            cx.set(element, Element::RENDER_TRANSFORM, transform)?;
            cx.clear(element, Element::RENDER_TRANSFORM_ORIGIN)?;
            transform
        }
    };
    scale_and_move(cx, transform, scale, offset)
}

/// Sets what differs in a `CompositeTransform`.
pub(crate) fn scale_and_move(cx: &mut Context, transform: Object, scale: f64, offset: Vector) -> Result<()> {
    for (property, value) in [
        (ScaleTransform::SCALE_X, scale),
        (ScaleTransform::SCALE_Y, scale),
        (CompositeTransform::TRANSLATE_X, offset.x),
        (CompositeTransform::TRANSLATE_Y, offset.y),
    ] {
        if cx.get(transform, property)? != value {
            cx.set(transform, property, value)?;
        }
    }
    Ok(())
}
