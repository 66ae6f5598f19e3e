//! Moving between controls with arrows, a D-pad or a stick, and the buttons and focus that markup asks for.

use std::ops::Range;

use footlight_markup::Rect;
use footlight_markup::time::ticks;
use footlight_scene::builtins::*;
use footlight_scene::{Element, GamepadAxis, GamepadButton, Input, Key, Object, Property, Result, Scene};
use rustc_hash::FxHashSet;

use super::{Command, CommandSource, Direction};
use crate::axis::Axis;
use crate::controls::ChildWindows;
use crate::elements::{bounds_of, self_and_ancestors};

const REPEAT_DELAY_SECS: f64 = 0.4;
const REPEAT_INTERVAL_SECS: f64 = 0.1;
/// How far a stick must be pushed to count, and how far it must come back.
const STICK_PRESS: f64 = 0.6;
const STICK_RELEASE: f64 = 0.4;

#[derive(Default)]
pub(crate) struct Navigation {
    /// These three are as they were before the current input, so that the key which opens a menu does not act in it.
    pub focus: Option<Element>,
    pub default_button: Option<Element>,
    pub cancel_button: Option<Element>,
    pub is_key_handled: bool,
    is_key_repeat: bool,
    /// The buttons that have had `IsDefault` or `IsCancel` set.
    dialog_buttons: Vec<Element>,
    focus_scopes: Vec<FocusScope>,
    stick: Option<Direction>,
    /// The direction that a gamepad is held in, and when it repeats.
    held: Option<(Direction, i64)>,
}

/// An element that has `FocusManager.FocusedElement`.
struct FocusScope {
    owner: Element,
    /// Whether the focus has been given to that element since it was last shown.
    is_applied: bool,
}

fn is_usable(scene: &Scene, element: Element) -> bool {
    scene.is_shown(element) && scene.takes_input(element)
}

impl Navigation {
    pub fn property_changed(&mut self, scene: &Scene, object: Object, property: Property<bool>) -> Result<()> {
        if property == Button::IS_DEFAULT || property == Button::IS_CANCEL {
            self.dialog_buttons.retain(|&button| button != object && scene.exists(button.into()));
            self.dialog_buttons.push(scene.as_element(object)?);
        } else if property == FocusManager::FOCUSED_ELEMENT {
            self.focus_scopes.retain(|scope| scope.owner != object);
            self.focus_scopes.push(FocusScope { owner: scene.as_element(object)?, is_applied: false });
        }
        Ok(())
    }

    /// Focuses each `FocusManager.FocusedElement` that has just been shown.
    pub fn apply_focused_elements(&mut self, scene: &mut Scene) -> Result<()> {
        self.focus_scopes.retain(|scope| scene.exists(scope.owner.into()));
        for scope in &mut self.focus_scopes {
            let wanted = scene.get(scope.owner.into(), FocusManager::FOCUSED_ELEMENT)?;
            let wanted = wanted.and_then(|it| scene.as_element(it).ok());
            let wanted = wanted.filter(|&it| scene.is_shown(scope.owner) && is_usable(scene, it));
            if wanted.is_some() && !scope.is_applied {
                scene.focus(wanted)?;
            }
            scope.is_applied = wanted.is_some();
        }
        Ok(())
    }

    pub fn before_input(&mut self, scene: &Scene, input: &Input, windows: &ChildWindows) {
        if !matches!(input, Input::KeyDown(_) | Input::GamepadButton(..) | Input::GamepadAxis(..)) {
            return;
        }
        let last_with = |flag| {
            let mut buttons = self.dialog_buttons.iter().copied();
            buttons.rfind(|&it| {
                is_usable(scene, it) && windows.allows(scene, it) && scene.get(it.into(), flag).unwrap_or(false)
            })
        };
        self.default_button = last_with(Button::IS_DEFAULT);
        self.cancel_button = last_with(Button::IS_CANCEL);
        self.focus = scene.focused();
        self.is_key_handled = false;
        let keyboard = scene.keyboard();
        self.is_key_repeat =
            matches!(*input, Input::KeyDown(key) if keyboard.is_down(key) && !keyboard.was_released(key));
    }

    /// What an input asks for, unless a control has handled it.
    pub fn command_of(&mut self, input: &Input, now: i64) -> Option<(Command, CommandSource)> {
        match *input {
            Input::KeyDown(key) if self.is_key_handled || key == Key::Space => None,
            Input::KeyDown(key) => Some((Command::of_key_down(key, self.is_key_repeat)?, CommandSource::Keyboard)),
            _ => Some((self.gamepad_command(input, now)?, CommandSource::Gamepad)),
        }
    }

    fn gamepad_command(&mut self, input: &Input, now: i64) -> Option<Command> {
        let direction = match *input {
            Input::GamepadButton(_, button, is_down) => match button {
                GamepadButton::South => return Some(if is_down { Command::Press } else { Command::Release }),
                GamepadButton::East => return is_down.then_some(Command::Cancel),
                GamepadButton::LeftBumper => return is_down.then_some(Command::Page(-1)),
                GamepadButton::RightBumper => return is_down.then_some(Command::Page(1)),
                GamepadButton::Left => is_down.then_some(Direction::LEFT),
                GamepadButton::Right => is_down.then_some(Direction::RIGHT),
                GamepadButton::Up => is_down.then_some(Direction::UP),
                GamepadButton::Down => is_down.then_some(Direction::DOWN),
                _ => return None,
            },
            Input::GamepadAxis(_, stick @ (GamepadAxis::LeftX | GamepadAxis::LeftY), push) => {
                let axis = if stick == GamepadAxis::LeftX { Axis::Horizontal } else { Axis::Vertical };
                let new = Direction { axis, sign: if push < 0.0 { -1 } else { 1 } };
                match self.stick {
                    Some(old) if old.axis != new.axis || old == new && push.abs() > STICK_RELEASE => return None,
                    None if push.abs() < STICK_PRESS => return None,
                    _ => self.stick = (push.abs() >= STICK_PRESS).then_some(new),
                }
                self.stick
            }
            Input::GamepadGone(_) => {
                self.stick = None;
                None
            }
            _ => return None,
        };
        let repeating = direction.filter(|_| self.focus.is_some());
        self.held = repeating.map(|direction| (direction, now + ticks(REPEAT_DELAY_SECS)));
        direction.map(Command::Move)
    }

    /// The command of a direction that is still held, when it is due.
    pub fn repeat(&mut self, scene: &Scene, now: i64) -> Option<Command> {
        let (direction, _) = self.held.take_if(|(_, due)| *due <= now)?;
        self.focus = Some(scene.focused()?);
        self.held = Some((direction, now + ticks(REPEAT_INTERVAL_SECS)));
        Some(Command::Move(direction))
    }

    pub fn next_repeat(&self) -> Option<i64> {
        self.held.map(|(_, due)| due)
    }
}

/// Gives the focus to the nearest tab stop in a direction.
pub(crate) fn move_focus(scene: &mut Scene, from: Element, direction: Direction) -> Result<()> {
    let Some(own) = bounds_of(scene, from, None) else { return Ok(()) };
    let stops = scene.focus_stops();
    let containers: FxHashSet<_> =
        stops.iter().flat_map(|&stop| self_and_ancestors(scene, Some(stop)).skip(1)).collect();
    let candidates = stops.into_iter().filter(|stop| *stop != from && !containers.contains(stop));
    match nearest_toward(scene, own, candidates, direction) {
        Some(nearest) => scene.focus(Some(nearest)),
        None => Ok(()),
    }
}

/// The element that seems nearest to a box of the viewport, of those that lie in a direction from it.
pub(crate) fn nearest_toward(
    scene: &mut Scene,
    from: Rect,
    candidates: impl IntoIterator<Item = Element>,
    direction: Direction,
) -> Option<Element> {
    let with_cost = |it| Some((travel_cost(from, bounds_of(scene, it, None)?, direction)?, it));
    candidates.into_iter().filter_map(with_cost).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, nearest)| nearest)
}

/// How far `to` seems from `from`, or `None` if it is not that way. What is in line seems nearer.
fn travel_cost(from: Rect, to: Rect, Direction { axis, sign }: Direction) -> Option<f64> {
    let gap = |a: Range<f64>, b: Range<f64>| (a.start - b.end).max(b.start - a.end).max(0.0);
    let middle = axis.coordinate(from.center());
    let is_ahead = if sign > 0 { axis.span(to).start >= middle } else { axis.span(to).end <= middle };
    let cross = axis.cross();
    let ahead = gap(axis.span(from), axis.span(to));
    let aside = gap(cross.span(from), cross.span(to));
    let tie_break = cross.component(to.center() - from.center()).abs();
    is_ahead.then(|| ahead + 3.0 * aside.sqrt() + 0.001 * tie_break)
}
