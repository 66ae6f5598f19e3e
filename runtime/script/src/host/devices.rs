//! Input devices, hit testing and coordinate spaces.

use footlight::{Error, GamepadAxis, GamepadButton, Key, PointerButton, Result, Value};
use footlight_markup::{ValueError, nearest};
use rustpython_vm::builtins::PyDictRef;
use rustpython_vm::{PyResult, VirtualMachine};

use super::list;
use crate::arguments::{ElementArg, ObjectArg, ValueArg};
use crate::context::with_context;

/// The key, button or axis that a word names.
macro_rules! named {
    ($kind:ident, $word:expr) => {
        $kind::from_name(&$word)
            .ok_or_else(|| unknown(stringify!($kind), &$word, $kind::ALL.iter().map(|it| it.name())))?
    };
}

/// Whether a button is down (0), was pressed (1) or was released (2).
macro_rules! state {
    ($device:expr, $button:expr, $question:expr) => {
        match $question {
            0 => $device.is_down($button),
            1 => $device.was_pressed($button),
            _ => $device.was_released($button),
        }
    };
}

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    define! { globals, vm;
        fn key(cx, key: String, question: u8) {
            let keys = either_side(&key).map_or_else(|| Ok::<_, Error>([named!(Key, key); 2]), Ok)?;
            Ok(keys.into_iter().any(|key| state!(cx.keyboard(), key, question)))
        }
        fn button(cx, button: String, question: u8) {
            Ok(state!(cx.pointer(), named!(PointerButton, button), question))
        }
        fn pad_button(cx, pad: usize, button: String, question: u8) {
            Ok(state!(cx.gamepad(pad), named!(GamepadButton, button), question))
        }
        fn pad_axis(cx, pad: usize, axis: String) { Ok(cx.gamepad(pad).axis(named!(GamepadAxis, axis))) }
        fn pad_is_connected(cx, pad: usize) { Ok(cx.gamepad(pad).is_connected()) }
        value pointer(cx) { Ok(cx.pointer().position().map_or(Value::Null, Value::from)) }
        fn wheel(cx) { Ok((cx.pointer().wheel().x, cx.pointer().wheel().y)) }
        value elements_at(cx, place: ValueArg) { elements_at(cx, &place.0).map(list) }
        value transform_between(cx, from: Option<ElementArg>, to: Option<ElementArg>) {
            cx.transform_between(from.map(|from| from.0), to.map(|to| to.0))
        }
        value matrix_of(cx, transform: ObjectArg) { cx.matrix_of(transform.0) }
        fn capture(cx, element: ElementArg) { cx.capture_pointer(element.0) }
        fn release(cx) { done!(cx.release_pointer()) }
        fn focus(cx, element: Option<ElementArg>) { cx.focus(element.map(|element| element.0)) }
        value focused(cx) { Ok(cx.focused().map(footlight::Object::from)) }
        fn update_layout(cx) { done!(cx.update_layout()) }
    }
    Ok(())
}

/// The two keys that Silverlight has one word for.
fn either_side(word: &str) -> Option<[Key; 2]> {
    match word {
        "Alt" => Some([Key::LeftAlt, Key::RightAlt]),
        "Ctrl" => Some([Key::LeftCtrl, Key::RightCtrl]),
        "Shift" => Some([Key::LeftShift, Key::RightShift]),
        "Windows" => Some([Key::LeftMeta, Key::RightMeta]),
        _ => None,
    }
}

fn elements_at(cx: &mut footlight::Context, place: &Value) -> Result<Vec<footlight::Element>> {
    match place {
        Value::Point(point) => Ok(cx.elements_at(*point)),
        Value::Rect(rect) => Ok(cx.elements_in(**rect)),
        _ => Err(Error::new("expected a Point or a Rect")),
    }
}

fn unknown<'a>(kind: &str, word: &str, known: impl Iterator<Item = &'a str>) -> Error {
    Error::new(ValueError::new(format!("`{word}` is not a {kind}")).suggest(nearest(word, known)))
}
