//! What controls ask about elements: their ancestors, sizes and bounds.

use footlight_markup::{Rect, Size};
use footlight_scene::{Element, Scene, Visibility};

/// An element, and then its ancestors.
pub(crate) fn self_and_ancestors(scene: &Scene, element: Option<Element>) -> impl Iterator<Item = Element> {
    std::iter::successors(element, |&it| scene.parent(it).ok()?)
}

/// Whether an element is another, or is in it.
pub(crate) fn is_within(scene: &Scene, element: Option<Element>, outer: Element) -> bool {
    self_and_ancestors(scene, element).any(|it| it == outer)
}

/// Whether an element is of the type that markup calls `name`, or of one that extends it.
pub(crate) fn is_a(scene: &Scene, element: Element, name: &str) -> bool {
    scene.is_named_type(element.into(), name)
}

/// An element's size as of the last layout.
pub(crate) fn size_of(scene: &Scene, element: Element) -> Size {
    let side = |side| scene.get(element.into(), side).unwrap_or(0.0);
    Size::new(side(Element::ACTUAL_WIDTH), side(Element::ACTUAL_HEIGHT))
}

/// The size of a template part with its margin. Zero if the template lacks the part.
pub(crate) fn outer_size_of(scene: &Scene, part: Option<Element>) -> Size {
    let Some(part) = part else { return Size::ZERO };
    let margin = scene.get(part.into(), Element::MARGIN).unwrap_or_default();
    let size = size_of(scene, part);
    Size::new(size.width + margin.left + margin.right, size.height + margin.top + margin.bottom)
}

/// The bounds of an element's box, in the space of another element or of the viewport.
pub(crate) fn bounds_of(scene: &mut Scene, element: Element, within: Option<Element>) -> Option<Rect> {
    let matrix = scene.transform_between(Some(element), within).ok()?;
    Some(matrix.transform_bounds(size_of(scene, element).into()))
}

pub(crate) fn visible_if(is_visible: bool) -> Visibility {
    if is_visible { Visibility::Visible } else { Visibility::Collapsed }
}
