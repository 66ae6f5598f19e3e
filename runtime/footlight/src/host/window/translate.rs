//! Between winit's events and cursors and Footlight's.

use winit::dpi::PhysicalPosition;
use winit::event::{self, ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::PhysicalKey;
use winit::window::CursorIcon;

use super::keys;
use crate::{Cursor, Input, Point, PointerButton, TouchPhase, Vector};

/// How far a touchpad scrolls, in the scene's pixels, for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 48.0;

/// Adds the inputs that an event means. `scale` is device pixels to each of the scene's.
pub(super) fn inputs(event: &WindowEvent, scale: f64, inputs: &mut Vec<Input>) {
    let point = |position: PhysicalPosition<f64>| Point::new(position.x / scale, position.y / scale);
    match *event {
        WindowEvent::KeyboardInput { ref event, is_synthetic, .. } => {
            keystroke(event.physical_key, event.state, event.text.as_deref(), is_synthetic, inputs);
        }
        WindowEvent::CursorMoved { position, .. } => inputs.push(Input::PointerMove(point(position))),
        WindowEvent::CursorLeft { .. } => inputs.push(Input::PointerLeave),
        WindowEvent::MouseInput { state, button, .. } => {
            inputs.extend(pointer_button(button).map(if state.is_pressed() {
                Input::PointerDown
            } else {
                Input::PointerUp
            }));
        }
        WindowEvent::MouseWheel { delta, .. } => inputs.push(Input::Wheel(match delta {
            MouseScrollDelta::LineDelta(x, y) => Vector::new(x.into(), y.into()),
            MouseScrollDelta::PixelDelta(by) => {
                Vector::new(point(by).x / PIXELS_PER_NOTCH, point(by).y / PIXELS_PER_NOTCH)
            }
        })),
        WindowEvent::Touch(touch) => {
            let phase = match touch.phase {
                event::TouchPhase::Started => TouchPhase::Down,
                event::TouchPhase::Moved => TouchPhase::Move,
                event::TouchPhase::Ended | event::TouchPhase::Cancelled => TouchPhase::Up,
            };
            inputs.push(Input::Touch(touch.id, phase, point(touch.location)));
        }
        WindowEvent::Focused(false) => inputs.push(Input::FocusLost),
        _ => {}
    }
}

fn keystroke(key: PhysicalKey, state: ElementState, text: Option<&str>, is_synthetic: bool, inputs: &mut Vec<Input>) {
    let key = if let PhysicalKey::Code(code) = key { keys::key(code) } else { None };
    if !state.is_pressed() {
        inputs.extend(key.map(Input::KeyUp));
    } else if !is_synthetic {
        // winit makes up a press for each key that is down as focus returns, such as the Tab of Alt+Tab.
        inputs.extend(key.map(Input::KeyDown));
        inputs.extend(text.filter(|text| !text.contains(char::is_control)).map(|text| Input::Text(text.to_owned())));
    }
}

fn pointer_button(button: MouseButton) -> Option<PointerButton> {
    match button {
        MouseButton::Left => Some(PointerButton::Left),
        MouseButton::Right => Some(PointerButton::Right),
        MouseButton::Middle => Some(PointerButton::Middle),
        MouseButton::Back => Some(PointerButton::Back),
        MouseButton::Forward => Some(PointerButton::Forward),
        MouseButton::Other(_) => None,
    }
}

pub(super) fn cursor(cursor: Cursor) -> CursorIcon {
    match cursor {
        Cursor::Hand => CursorIcon::Pointer,
        Cursor::Wait => CursorIcon::Wait,
        Cursor::IBeam => CursorIcon::Text,
        Cursor::Cross | Cursor::Stylus => CursorIcon::Crosshair,
        Cursor::Eraser => CursorIcon::Cell,
        Cursor::Help => CursorIcon::Help,
        Cursor::No => CursorIcon::NotAllowed,
        Cursor::SizeAll => CursorIcon::Move,
        Cursor::SizeNS => CursorIcon::NsResize,
        Cursor::SizeWE => CursorIcon::EwResize,
        Cursor::SizeNESW => CursorIcon::NeswResize,
        Cursor::SizeNWSE => CursorIcon::NwseResize,
        _ => CursorIcon::Default,
    }
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;
    use winit::keyboard::KeyCode;

    use super::*;
    use crate::{App, Key, Result};

    fn pressed(code: KeyCode, text: Option<&str>, is_synthetic: bool) -> Vec<Input> {
        let mut found = Vec::new();
        keystroke(code.into(), ElementState::Pressed, text, is_synthetic, &mut found);
        found
    }

    #[test]
    fn at_scale_one_and_a_half_physical_157_hits_a_box_at_100_and_105_does_not() -> Result<()> {
        let markup = r#"<Canvas><Rectangle Canvas.Left="100" Width="10" Height="10" Fill="Red"/></Canvas>"#;
        let mut host = App::from_markup(markup).scale(1.5).headless(|_| Ok(()))?;
        for (x, hits) in [(157.0, true), (105.0, false)] {
            let mut found = Vec::new();
            inputs(
                &WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position: (x, 6.0).into() },
                1.5,
                &mut found,
            );
            let [Input::PointerMove(point)] = found[..] else { panic!("{found:?}") };
            assert_eq!(host.context().hit_test(point).is_some(), hits);
        }
        Ok(())
    }

    #[test]
    fn a_key_that_is_down_as_focus_returns_is_no_press() {
        assert_eq!(pressed(KeyCode::ArrowRight, None, true), []);
    }

    #[test]
    fn a_key_is_named_for_its_place_and_its_text_for_the_layout() {
        assert_eq!(pressed(KeyCode::KeyW, Some("z"), false), [Input::KeyDown(Key::W), Input::Text("z".into())]);
    }

    #[test]
    fn control_characters_are_not_text() {
        assert_eq!(pressed(KeyCode::Backspace, Some("\u{8}"), false), [Input::KeyDown(Key::Back)]);
    }
}
