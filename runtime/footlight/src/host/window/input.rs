//! From winit's events to inputs.

use winit::dpi::PhysicalPosition;
use winit::event::{self, Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, WindowEvent};
use winit::keyboard::{self as winit_keys, PhysicalKey};

use super::keys;
use crate::host::fit::Fit;
use crate::host::keyboard::{self, KeyTranslator, Modifiers};
use crate::{Input, Key, Point, PointerButton, Rect, TouchPhase, Vector};

/// How far a touchpad scrolls, in the scene's pixels, for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 48.0;

#[derive(Default)]
pub(super) struct InputTranslator {
    keys: KeyTranslator,
    has_had_focus: bool,
    /// Whether the pointer is over the bars beside a scaled game, which are as if outside the window.
    is_over_bars: bool,
    /// The buttons that went down over the game. While there is one, the game hears of every move.
    held_buttons: Vec<PointerButton>,
}

/// What matters of a [`KeyEvent`], which only winit can make.
struct Keystroke<'a> {
    /// By its place.
    key: Option<Key>,
    meaning: Option<Key>,
    text: Option<&'a str>,
    is_pressed: bool,
    is_synthetic: bool,
}

impl InputTranslator {
    /// Adds the inputs that an event means.
    pub fn translate(&mut self, event: &WindowEvent, fit: Fit, inputs: &mut Vec<Input>) {
        match *event {
            WindowEvent::KeyboardInput { ref event, is_synthetic, .. } => {
                let is_pressed = event.state.is_pressed();
                let text = event.text.as_deref();
                self.keystroke(
                    Keystroke { key: physical_key(event), meaning: meaning(event), text, is_pressed, is_synthetic },
                    inputs,
                );
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                let state = modifiers.state();
                let modifiers = Modifiers {
                    shift: state.shift_key(),
                    ctrl: state.control_key(),
                    alt: state.alt_key(),
                    meta: state.super_key(),
                };
                self.keys.set_modifiers(modifiers, inputs);
            }
            WindowEvent::Ime(Ime::Preedit(ref text, _)) => inputs.push(Input::Composition(text.clone())),
            WindowEvent::Ime(Ime::Commit(ref text)) => inputs.extend(typed(text)),
            WindowEvent::CursorMoved { position, .. } => self.pointer_moved(position, fit, inputs),
            WindowEvent::CursorLeft { .. } => inputs.push(Input::PointerLeave),
            WindowEvent::MouseInput { state, button, .. } => {
                inputs.extend(pointer_button(button).and_then(|button| self.button(button, state.is_pressed())));
            }
            WindowEvent::MouseWheel { delta, .. } => inputs.push(Input::Wheel(notches(delta, fit))),
            WindowEvent::Touch(event) => inputs.extend(touch(event, fit)),
            WindowEvent::Focused(true) => {
                self.has_had_focus = true;
                inputs.push(Input::FocusGained);
            }
            // winit starts every window with this event. A game that pauses on it would start paused.
            WindowEvent::Focused(false) if self.has_had_focus => {
                self.held_buttons.clear();
                self.keys.focus_lost(inputs);
            }
            _ => {}
        }
    }

    pub fn is_paste(&self, event: &WindowEvent) -> bool {
        let WindowEvent::KeyboardInput { event, is_synthetic: false, .. } = event else { return false };
        let Modifiers { shift, ctrl, meta, .. } = self.keys.modifiers;
        match meaning(event).or(physical_key(event)) {
            Some(Key::V) => event.state.is_pressed() && (ctrl || meta),
            Some(Key::Insert) => event.state.is_pressed() && shift,
            _ => false,
        }
    }

    /// Whether it is Cmd+Q.
    pub fn is_quit(&self, event: &KeyEvent) -> bool {
        self.keys.modifiers.meta && meaning(event).or(physical_key(event)) == Some(Key::Q)
    }

    fn keystroke(&mut self, stroke: Keystroke<'_>, inputs: &mut Vec<Input>) {
        // winit makes up a press for each key that is down as focus returns, such as the Tab of Alt+Tab.
        if stroke.is_pressed && stroke.is_synthetic {
            return;
        }
        match stroke.key {
            Some(key) if stroke.is_pressed => self.keys.key_down(key, stroke.meaning, inputs),
            Some(key) => self.keys.key_up(key, inputs),
            None => {}
        }
        if stroke.is_pressed {
            inputs.extend(stroke.text.and_then(typed));
        }
    }

    fn pointer_moved(&mut self, position: PhysicalPosition<f64>, fit: Fit, inputs: &mut Vec<Input>) {
        let point = fit.to_scene(Point::new(position.x, position.y));
        let was_over_bars = self.is_over_bars;
        self.is_over_bars = self.held_buttons.is_empty() && is_in_bars(position, fit);
        if !self.is_over_bars {
            inputs.push(Input::PointerMove(point));
        } else if !was_over_bars {
            inputs.push(Input::PointerLeave);
        }
    }

    fn button(&mut self, button: PointerButton, is_pressed: bool) -> Option<Input> {
        self.held_buttons.retain(|&held| held != button);
        if !is_pressed {
            return Some(Input::PointerUp(button));
        } else if self.is_over_bars {
            return None;
        }
        self.held_buttons.push(button);
        Some(Input::PointerDown(button))
    }
}

fn physical_key(event: &KeyEvent) -> Option<Key> {
    match event.physical_key {
        PhysicalKey::Code(code) => keys::key(code),
        PhysicalKey::Unidentified(_) => None,
    }
}

/// What the key means in the player's layout, if that is one of a US keyboard's keys.
fn meaning(event: &KeyEvent) -> Option<Key> {
    match &event.logical_key {
        winit_keys::Key::Character(text) => keyboard::key_of_text(text),
        winit_keys::Key::Named(name) => keys::editing_key(*name),
        _ => None,
    }
}

fn typed(text: &str) -> Option<Input> {
    let is_text = !text.is_empty() && !text.contains(char::is_control);
    is_text.then(|| Input::Text(text.to_owned()))
}

fn is_in_bars(position: PhysicalPosition<f64>, fit: Fit) -> bool {
    let [left, top] = fit.origin.map(f64::from);
    let [width, height] = fit.size.map(f64::from);
    fit.size != fit.area.pixels && !Rect::new(left, top, width, height).contains(Point::new(position.x, position.y))
}

fn notches(delta: MouseScrollDelta, fit: Fit) -> Vector {
    match delta {
        MouseScrollDelta::LineDelta(x, y) => Vector::new(x.into(), y.into()),
        MouseScrollDelta::PixelDelta(pixels) => {
            let notch = fit.scale() * PIXELS_PER_NOTCH;
            Vector::new(pixels.x / notch, pixels.y / notch)
        }
    }
}

fn touch(touch: Touch, fit: Fit) -> Option<Input> {
    let phase = match touch.phase {
        event::TouchPhase::Started if is_in_bars(touch.location, fit) => return None,
        event::TouchPhase::Started => TouchPhase::Down,
        event::TouchPhase::Moved => TouchPhase::Move,
        event::TouchPhase::Ended => TouchPhase::Up,
        event::TouchPhase::Cancelled => TouchPhase::Cancel,
    };
    Some(Input::Touch(touch.id, phase, fit.to_scene(Point::new(touch.location.x, touch.location.y))))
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

#[cfg(test)]
mod tests {
    use winit::event::{DeviceId, ElementState};

    use super::*;
    use crate::Size;
    use crate::host::fit::Area;

    const AREA: Area = Area { pixels: [600, 600], scale_factor: 1.5, max_side: 4096 };

    fn translated(fit: Fit, events: &[WindowEvent]) -> Vec<Input> {
        let mut translator = InputTranslator::default();
        let mut inputs = Vec::new();
        for event in events {
            translator.translate(event, fit, &mut inputs);
        }
        inputs
    }

    fn moved(x: f64, y: f64) -> WindowEvent {
        WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position: (x, y).into() }
    }

    fn left_down() -> WindowEvent {
        WindowEvent::MouseInput {
            device_id: DeviceId::dummy(),
            state: ElementState::Pressed,
            button: MouseButton::Left,
        }
    }

    fn pressed(key: Key, text: Option<&str>, is_synthetic: bool) -> Vec<Input> {
        let mut inputs = Vec::new();
        let stroke = Keystroke { key: Some(key), meaning: None, text, is_pressed: true, is_synthetic };
        InputTranslator::default().keystroke(stroke, &mut inputs);
        inputs
    }

    #[test]
    fn the_pointer_is_in_the_scenes_pixels_whatever_the_displays_scale() {
        let inputs = translated(Fit::filling(AREA), &[moved(157.5, 6.0)]);
        assert_eq!(inputs, [Input::PointerMove(Point::new(105.0, 4.0))]);
    }

    #[test]
    fn the_bars_are_outside_the_game_but_a_drag_may_cross_them() {
        let fit = Fit::scaled(AREA, Size::new(200.0, 100.0), false);
        assert_eq!(translated(fit, &[moved(30.0, 0.0), moved(30.0, 9.0), left_down()]), [Input::PointerLeave]);
        let drag = translated(fit, &[moved(30.0, 180.0), left_down(), moved(30.0, 0.0)]);
        assert_eq!(drag[1..], [Input::PointerDown(PointerButton::Left), Input::PointerMove(Point::new(10.0, -50.0))]);
    }

    #[test]
    fn a_window_that_has_never_had_the_focus_does_not_lose_it() {
        let inputs = translated(Fit::filling(AREA), &[false, true, false].map(WindowEvent::Focused));
        assert_eq!(inputs, [Input::FocusGained, Input::FocusLost]);
    }

    #[test]
    fn what_an_input_method_commits_is_text() {
        let inputs = translated(Fit::filling(AREA), &[WindowEvent::Ime(Ime::Commit("名前".into()))]);
        assert_eq!(inputs, [Input::Text("名前".into())]);
    }

    #[test]
    fn a_key_that_is_down_as_focus_returns_is_no_press() {
        assert_eq!(pressed(Key::Right, None, true), []);
    }

    #[test]
    fn a_key_is_named_for_its_place_and_its_text_for_the_layout() {
        assert_eq!(pressed(Key::W, Some("z"), false), [Input::KeyDown(Key::W), Input::Text("z".into())]);
    }

    #[test]
    fn control_characters_are_not_text() {
        assert_eq!(pressed(Key::Back, Some("\u{8}"), false), [Input::KeyDown(Key::Back)]);
    }
}
