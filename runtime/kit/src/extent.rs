//! The box of an element.

use footlight::prelude::*;

/// An element's size, even before its first layout.
pub(crate) fn size_of(cx: &Context, element: Element) -> Result<Size> {
    let side = |set, actual| {
        cx.get(element, set).and_then(|it: f64| if it.is_nan() { cx.get(element, actual) } else { Ok(it) })
    };
    Ok(Size::new(side(Element::WIDTH, Element::ACTUAL_WIDTH)?, side(Element::HEIGHT, Element::ACTUAL_HEIGHT)?))
}
