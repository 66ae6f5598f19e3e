//! Moving between controls with arrows, a D-pad or a stick, and the buttons and focus that markup asks for.

use footlight_markup::time::ticks;
use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, GamepadAxis, GamepadButton, Input, Key, Object, Property, Result, Scene};

use crate::behaviour::{Command, Direction, ancestry, span_of};

/// Seconds before a held direction repeats, and between repeats.
const REPEAT: [f64; 2] = [0.4, 0.1];
/// How far a stick must be pushed to count, and how far it must come back.
const STICK: [f64; 2] = [0.6, 0.4];

#[derive(Default)]
pub(crate) struct Navigation {
    /// These are as they were before the input at hand, so that the key which opens a menu does not also act in it.
    pub focus: Option<Element>,
    pub default_button: Option<Element>,
    pub cancel_button: Option<Element>,
    pub is_key_taken: bool,
    is_repeat: bool,
    /// The buttons that have had `IsDefault` or `IsCancel` set.
    special_buttons: Vec<Element>,
    /// The elements that have a `FocusedElement`, and whether that has had its turn since they were shown.
    focus_owners: Vec<(Element, bool)>,
    stick: Option<Direction>,
    /// The direction that a gamepad is held in, and when it repeats.
    held: Option<(Direction, i64)>,
}

impl Navigation {
    pub fn note(&mut self, scene: &Scene, object: Object, property: Property<bool>) -> Result<()> {
        if property == Button::IS_DEFAULT || property == Button::IS_CANCEL {
            self.special_buttons.retain(|&button| button != object && scene.exists(button.into()));
            self.special_buttons.push(scene.as_element(object)?);
        } else if property == FocusManager::FOCUSED_ELEMENT {
            self.focus_owners.retain(|&(owner, _)| owner != object);
            self.focus_owners.push((scene.as_element(object)?, false));
        }
        Ok(())
    }

    pub fn follow_markup(&mut self, scene: &mut Scene) -> Result<()> {
        self.focus_owners.retain(|&(owner, _)| scene.exists(owner.into()));
        for (owner, has_had_turn) in &mut self.focus_owners {
            let wanted =
                scene.get((*owner).into(), FocusManager::FOCUSED_ELEMENT)?.and_then(|it| scene.as_element(it).ok());
            let wanted = wanted.filter(|&it| scene.is_shown(*owner) && scene.is_shown(it) && scene.is_enabled(it));
            if !std::mem::replace(has_had_turn, wanted.is_some()) && wanted.is_some() {
                scene.focus(wanted)?;
            }
        }
        Ok(())
    }

    pub fn before_input(&mut self, scene: &Scene, input: &Input) {
        if matches!(input, Input::KeyDown(_) | Input::GamepadButton(..) | Input::GamepadAxis(..)) {
            let usable =
                self.special_buttons.iter().rev().copied().filter(|&it| scene.is_shown(it) && scene.is_enabled(it));
            let with = |flag| usable.clone().find(|&it| scene.get(it.into(), flag).unwrap_or(false));
            (self.default_button, self.cancel_button) = (with(Button::IS_DEFAULT), with(Button::IS_CANCEL));
            (self.focus, self.is_key_taken) = (scene.focused(), false);
            self.is_repeat = matches!(*input, Input::KeyDown(key) if scene.keyboard().is_down(key) && !scene.keyboard().was_released(key));
        }
    }

    /// What an input asks, and whether the focus has had it already as a key.
    pub fn command_of(&mut self, input: &Input, now: i64) -> Option<(Command, bool)> {
        let direction = match *input {
            Input::KeyDown(key) if !self.is_key_taken && key != Key::Space => {
                return Command::of_key(Element::KEY_DOWN, &Args::Key { key, repeat: self.is_repeat })
                    .map(|command| (command, true));
            }
            Input::GamepadButton(_, GamepadButton::South, down) => {
                return Some((if down { Command::Press } else { Command::Release }, false));
            }
            Input::GamepadButton(_, GamepadButton::East, true) => return Some((Command::Cancel, false)),
            Input::GamepadButton(_, GamepadButton::LeftBumper, true) => return Some((Command::Page(-1), false)),
            Input::GamepadButton(_, GamepadButton::RightBumper, true) => return Some((Command::Page(1), false)),
            Input::GamepadButton(_, GamepadButton::Left, down) => down.then_some(Direction::LEFT),
            Input::GamepadButton(_, GamepadButton::Right, down) => down.then_some(Direction::RIGHT),
            Input::GamepadButton(_, GamepadButton::Up, down) => down.then_some(Direction::UP),
            Input::GamepadButton(_, GamepadButton::Down, down) => down.then_some(Direction::DOWN),
            Input::GamepadAxis(_, stick @ (GamepadAxis::LeftX | GamepadAxis::LeftY), push) => {
                let new =
                    Direction { axis: usize::from(stick == GamepadAxis::LeftY), sign: if push < 0.0 { -1 } else { 1 } };
                match self.stick {
                    Some(old) if old.axis != new.axis || old == new && push.abs() > STICK[1] => return None,
                    None if push.abs() < STICK[0] => return None,
                    _ => self.stick = Some(new).filter(|_| push.abs() >= STICK[0]),
                }
                self.stick
            }
            Input::GamepadGone(_) => self.stick.take().and(None),
            _ => return None,
        };
        self.held = direction.filter(|_| self.focus.is_some()).map(|direction| (direction, now + ticks(REPEAT[0])));
        direction.map(|direction| (Command::Move(direction), false))
    }

    /// The command of a direction that is still held, when it is due.
    pub fn repeat(&mut self, scene: &Scene, now: i64) -> Option<Command> {
        let (direction, _) = self.held.take_if(|(_, due)| *due <= now)?;
        self.focus = Some(scene.focused()?);
        self.held = Some((direction, now + ticks(REPEAT[1])));
        Some(Command::Move(direction))
    }

    pub fn next_repeat(&self) -> Option<i64> {
        self.held.map(|(_, due)| due)
    }
}

/// Gives the focus to the nearest stop in a direction. Those that are in line with the old one come first.
pub(crate) fn move_focus(scene: &mut Scene, from: Element, Direction { axis, sign }: Direction) -> Result<()> {
    let Some(own) = span_of(scene, from, None) else { return Ok(()) };
    let stops = scene.focus_stops();
    let ancestors = stops.iter().flat_map(|&stop| ancestry(scene, Some(stop)).skip(1));
    let containers: rustc_hash::FxHashSet<_> = ancestors.collect();
    let middle = |[start, end]: [f64; 2]| (start + end) / 2.0;
    let gap = |a: [f64; 2], b: [f64; 2]| (a[0] - b[1]).max(b[0] - a[1]).max(0.0);
    let costs = stops.into_iter().filter(|stop| *stop != from && !containers.contains(stop)).filter_map(|stop| {
        let other = span_of(scene, stop, None)?;
        let is_ahead = if sign > 0 { other[axis][0] >= middle(own[axis]) } else { other[axis][1] <= middle(own[axis]) };
        let aside = 3.0 * gap(own[1 - axis], other[1 - axis]).sqrt()
            + 0.001 * (middle(own[1 - axis]) - middle(other[1 - axis])).abs();
        is_ahead.then(|| (gap(own[axis], other[axis]) + aside, stop))
    });
    let nearest = costs.min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or(Ok(()), |(_, stop)| scene.focus(Some(stop)))
}
