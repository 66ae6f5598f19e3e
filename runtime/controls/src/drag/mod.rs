//! Drag and drop: what starts a drag, moves it and ends it, from the pointer, a finger, the keys and a gamepad.

mod moving;
mod session;

use footlight_markup::Point;
use footlight_scene::builtins::interactivity::DragDrop;
use footlight_scene::builtins::*;
use footlight_scene::{Element, Error, Input, Key, PointerButton, Result, Scene, TouchPhase, Value};

use self::moving::Moving;
use self::session::Session;
use crate::controls::ChildWindows;
use crate::elements::{bounds_of, is_a, is_within, self_and_ancestors};
use crate::input::{Command, Gesture, Touches, nearest_toward};

/// How many pixels the mouse must move before its press is a drag.
const MOUSE_SLOP: f64 = 4.0;

#[derive(Default)]
pub(crate) struct Drags {
    was_down: bool,
    /// A press on something that can be dragged, which has not moved far yet.
    press: Option<(Element, Point)>,
    session: Option<Session>,
    moving: Option<Moving>,
    /// The key that last picked something up or put it down, until it comes up. Its repeats do nothing.
    held_key: Option<Key>,
}

fn data_of(scene: &Scene, element: Element) -> Option<Value> {
    scene.get(element.into(), DragDrop::DATA).ok().filter(|data| *data != Value::Null)
}

/// What a press on an element would drag. Controls that are dragged for their own ends keep the press.
fn source_around(scene: &Scene, pressed: Option<Element>) -> Option<Element> {
    let keeps_press = |it| ["Thumb", "RangeBase", "TextBox"].iter().any(|name| is_a(scene, it, name));
    let nearest = self_and_ancestors(scene, pressed).find(|&it| data_of(scene, it).is_some() || keeps_press(it));
    nearest.filter(|&it| !keeps_press(it))
}

/// An element and its descendants that are shown and enabled, in the order of the markup.
fn usable_within(scene: &Scene, top: Option<Element>) -> Vec<Element> {
    let mut pending = Vec::from_iter(top);
    let mut found = Vec::new();
    while let Some(element) = pending.pop() {
        if scene.is_shown(element) && scene.is_enabled(element) {
            found.push(element);
            let first = pending.len();
            pending.extend(scene.children(element).into_iter().flatten());
            pending[first..].reverse();
        }
    }
    found
}

/// What Space would pick up: the element that has the focus, or something in the selected item of that.
fn focused_source(scene: &Scene) -> Option<Element> {
    let focus = scene.focused().filter(|&focus| !is_a(scene, focus, "TextBox"))?;
    let index = scene.get(focus.into(), Selector::SELECTED_INDEX).ok().and_then(|index| usize::try_from(index).ok());
    let selected = index.and_then(|index| scene.item_containers(focus).get(index).copied());
    std::iter::once(focus).chain(usable_within(scene, selected)).find(|&it| data_of(scene, it).is_some())
}

fn takes_drops(scene: &Scene, element: Element, windows: &ChildWindows) -> bool {
    scene.get(element.into(), Element::ALLOW_DROP).unwrap_or(false)
        && scene.is_enabled(element)
        && windows.allows(scene, element)
}

impl Drags {
    pub fn is_active(&self) -> bool {
        self.session.is_some()
    }

    /// Starts a drag, in place of any other. If the left button is down, it lasts until that comes up.
    pub fn start(&mut self, scene: &mut Scene, source: Element, data: Value) -> Result<()> {
        if !scene.is_shown(source) {
            return Err(Error::new("only an element that is shown can be dragged"));
        }
        self.cancel(scene)?;
        let pointer = scene.pointer().position().filter(|_| scene.pointer().is_held(PointerButton::Left));
        let grabbed_at = self.press.take().map(|(_, position)| position).or(pointer);
        self.session = Some(Session::begin(scene, source, data, grabbed_at.filter(|_| pointer.is_some()))?);
        Ok(())
    }

    /// Ends any drag with no drop.
    pub fn cancel(&mut self, scene: &mut Scene) -> Result<()> {
        self.session.take().map_or(Ok(()), |session| session.finish(scene, false))
    }

    fn drop_here(&mut self, scene: &mut Scene) -> Result<()> {
        self.session.take().map_or(Ok(()), |session| session.finish(scene, true))
    }

    fn move_to(&mut self, scene: &mut Scene, position: Point, windows: &ChildWindows) -> Result<()> {
        let Some(session) = &mut self.session else { return Ok(()) };
        // The source may be what the game moves under the pointer.
        let hits = scene.elements_at(position);
        let hit = hits.into_iter().find(|&hit| !is_within(scene, Some(hit), session.source));
        let target = self_and_ancestors(scene, hit).find(|&it| takes_drops(scene, it, windows));
        session.move_to(scene, position, target)
    }

    /// Gives up a drag whose source has gone.
    pub fn update(&mut self, scene: &mut Scene) -> Result<()> {
        if self.session.as_ref().is_some_and(|session| !scene.exists(session.source.into())) {
            self.cancel(scene)?;
        }
        Ok(())
    }

    /// Returns whether it has taken the input, which nothing else then sees.
    pub fn before_input(&mut self, scene: &mut Scene, input: &Input, windows: &ChildWindows) -> Result<bool> {
        let is_carried = self.session.as_ref().is_some_and(|session| !session.is_held);
        let position = match *input {
            Input::KeyDown(key) => return self.key_down(scene, key, windows),
            Input::KeyUp(key) if self.held_key == Some(key) => {
                self.held_key = None;
                None
            }
            Input::FocusLost => {
                self.held_key = None;
                self.cancel(scene)?;
                None
            }
            Input::PointerDown(PointerButton::Left) if is_carried => scene.pointer().position(),
            Input::Touch(_, TouchPhase::Down, position) if is_carried => Some(position),
            _ => None,
        };
        let Some(position) = position else { return Ok(false) };
        self.move_to(scene, position, windows)?;
        self.drop_here(scene).map(|()| true)
    }

    fn key_down(&mut self, scene: &mut Scene, key: Key, windows: &ChildWindows) -> Result<bool> {
        if self.held_key == Some(key) {
            return Ok(true);
        }
        if key == Key::Tab && self.session.as_ref().is_some_and(|session| !session.is_held) {
            let is_backwards = scene.keyboard().is_shift_down();
            return self.choose_target(scene, windows, |_, session, mut targets| {
                if is_backwards {
                    targets.reverse();
                }
                let after = targets.iter().position(|&it| Some(it) == session.target).map_or(0, |at| at + 1);
                targets.get(after).or(targets.first()).copied()
            });
        }
        let Some(command) = Command::of_key_down(key, scene.keyboard().is_down(key)) else { return Ok(false) };
        let is_taken = self.command(scene, command, windows)?;
        if is_taken && !matches!(command, Command::Move(_)) {
            self.held_key = Some(key);
        }
        Ok(is_taken)
    }

    /// Returns whether it has used the command.
    pub fn command(&mut self, scene: &mut Scene, command: Command, windows: &ChildWindows) -> Result<bool> {
        match (command, &self.session) {
            (Command::Press, None) => {
                let Some(source) = focused_source(scene) else { return Ok(false) };
                let data = data_of(scene, source).unwrap_or_default();
                self.session = Some(Session::begin(scene, source, data, None)?);
            }
            (Command::Cancel, Some(_)) => self.cancel(scene)?,
            (_, Some(Session { is_held: true, .. }) | None) => return Ok(false),
            (Command::Press | Command::Enter, _) => self.drop_here(scene)?,
            (Command::Move(direction), _) => {
                return self.choose_target(scene, windows, |scene, session, mut targets| {
                    let from = session.target.unwrap_or(session.source);
                    targets.retain(|&it| it != from);
                    let bounds = bounds_of(scene, from, None)?;
                    nearest_toward(scene, bounds, targets, direction)
                });
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Moves the drag to the middle of one of the elements that could take it.
    fn choose_target(
        &mut self,
        scene: &mut Scene,
        windows: &ChildWindows,
        choose: impl FnOnce(&mut Scene, &Session, Vec<Element>) -> Option<Element>,
    ) -> Result<bool> {
        let Some(session) = &mut self.session else { return Ok(false) };
        let mut targets = usable_within(scene, scene.root());
        targets.retain(|&it| takes_drops(scene, it, windows) && !is_within(scene, Some(it), session.source));
        if let Some(target) = choose(scene, session, targets)
            && let Some(bounds) = bounds_of(scene, target, None)
        {
            session.move_to(scene, bounds.center(), Some(target))?;
        }
        Ok(true)
    }

    /// Follows the pointer, once its events have been dispatched.
    pub fn after_input(
        &mut self,
        scene: &mut Scene,
        input: &Input,
        touches: &mut Touches,
        windows: &ChildWindows,
    ) -> Result<()> {
        let is_down = scene.pointer().is_held(PointerButton::Left);
        let was_down = std::mem::replace(&mut self.was_down, is_down);
        let is_motion = matches!(input, Input::PointerMove(_) | Input::Touch(..));
        let position = scene.pointer().position();
        if is_down && !was_down && self.session.is_none() {
            self.press = source_around(scene, scene.hovered()).zip(position);
            self.moving = position.map(|position| Moving::begin(scene, position)).transpose()?.flatten();
        }
        if let Some(position) = position.filter(|_| is_motion) {
            if let Some(moving) = &self.moving {
                moving.move_to(scene, position)?;
            }
            let has_moved = |&(_, start): &(Element, Point)| match touches.pointer_finger() {
                Some(finger) => finger.drag_axis().is_some(),
                None => start.distance(position) > MOUSE_SLOP,
            };
            if is_down && self.press.as_ref().is_some_and(has_moved) {
                self.pick_up(scene, touches)?;
            }
            self.move_to(scene, position, windows)?;
        }
        if is_down && self.is_active() {
            touches.claim_pointer();
        }
        if was_down && !is_down {
            self.press = None;
            self.moving.take().map_or(Ok(()), |moving| moving.finish(scene))?;
            if let Some(session) = self.session.take_if(|session| session.is_held) {
                session.finish(scene, !crate::input::is_cancelled_touch(input))?;
            }
        }
        Ok(())
    }

    /// Makes a drag of the press that waits, unless its finger scrolls.
    pub fn pick_up(&mut self, scene: &mut Scene, touches: &mut Touches) -> Result<()> {
        let is_scroll = touches.pointer_finger().is_some_and(|finger| matches!(finger.gesture, Gesture::Scroll(_)));
        let source = self.press.map(|(source, _)| source).filter(|&source| !is_scroll && scene.is_shown(source));
        if let Some((source, data)) = source.and_then(|source| Some((source, data_of(scene, source)?))) {
            self.start(scene, source, data)?;
            touches.claim_pointer();
        }
        self.press = None;
        Ok(())
    }
}
