//! Silverlight's methods of the built-in types, for scripts. Rust has each as a property or a method of `Context`.

use crate::reflection::Signature;
use crate::{Context, Object, Rect, Result, ScrollViewer, Size, TextBox, Types, Value};

pub(crate) fn add_to(types: &mut Types) -> Result<()> {
    add_layout(types)?;
    add_controls(types)?;
    let speed =
        Signature::new("SetSpeedRatio", "Multiplies its speed, until it is begun again.").parameter::<f64>("ratio");
    types.method(types.find("Storyboard")?, speed, |cx, storyboard, arguments| {
        cx.set_speed_ratio(storyboard, arguments.get("ratio")?).map(|()| Value::Null)
    })
}

fn add_layout(types: &mut Types) -> Result<()> {
    let element = types.find("Element")?;
    let measure = Signature::new("Measure", "Finds its `DesiredSize` now.").parameter::<Size>("available");
    types.method(element, measure, |cx, element, arguments| {
        cx.measure(cx.element(element)?, arguments.get("available")?).map(|_| Value::Null)
    })?;
    let arrange = Signature::new("Arrange", "Gives it a place and a size now.").parameter::<Rect>("slot");
    types.method(element, arrange, |cx, element, arguments| {
        cx.arrange(cx.element(element)?, arguments.get("slot")?).map(|()| Value::Null)
    })?;
    for name in ["InvalidateMeasure", "InvalidateArrange"] {
        types.method(element, Signature::new(name, "Has it laid out again."), |cx, element, _| {
            cx.invalidate_measure(cx.element(element)?).map(|()| Value::Null)
        })?;
    }
    Ok(())
}

fn add_controls(types: &mut Types) -> Result<()> {
    let text_box = types.find("TextBox")?;
    let select =
        Signature::new("Select", "Selects some characters.").parameter::<i32>("start").parameter::<i32>("length");
    types.method(text_box, select, |cx, text_box, arguments| {
        select_text(cx, text_box, arguments.get("start")?, arguments.get("length")?)
    })?;
    types.method(text_box, Signature::new("SelectAll", "Selects all of its text."), |cx, text_box, _| {
        select_text(cx, text_box, 0, i32::MAX)
    })?;

    let viewer = types.find("ScrollViewer")?;
    let offsets = [
        ("ScrollToHorizontalOffset", "Sets `HorizontalOffset`.", ScrollViewer::HORIZONTAL_OFFSET),
        ("ScrollToVerticalOffset", "Sets `VerticalOffset`.", ScrollViewer::VERTICAL_OFFSET),
    ];
    for (name, doc, offset) in offsets {
        types.method(viewer, Signature::new(name, doc).parameter::<f64>("offset"), move |cx, viewer, arguments| {
            cx.set(viewer, offset, arguments.get::<f64>("offset")?).map(|()| Value::Null)
        })?;
    }

    let window = types.find("ChildWindow")?;
    types.method(
        window,
        Signature::new("Show", "Opens it. With no parent, it is over the whole page."),
        |cx, window, _| cx.show_dialog(cx.element(window)?).map(|()| Value::Null),
    )?;
    types.method(window, Signature::new("Close", "Closes it. It can be shown again."), |cx, window, _| {
        cx.close_dialog(cx.element(window)?).map(|()| Value::Null)
    })
}

fn select_text(cx: &mut Context, text_box: Object, start: i32, length: i32) -> Result<Value> {
    // Both change before the box looks at either, so that it raises one SelectionChanged.
    cx.0.scene.set(text_box, TextBox::SELECTION_START, start)?;
    cx.set(text_box, TextBox::SELECTION_LENGTH, length).map(|()| Value::Null)
}
