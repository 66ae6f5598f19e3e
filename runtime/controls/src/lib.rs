//! Internal to Footlight: depend on `footlight` instead.
//!
//! The behaviours of Button and its kin, one file a control under `controls/`. Their properties are rows of the
//! scene's table, and their looks are the templates in `theme.xaml`. A behaviour never draws: it sets properties
//! and picks visual states. `input/` turns keys, gamepads, the pointer and fingers into what behaviours act on.

mod axis;
mod behaviour;
mod context;
mod controls;
mod drag;
mod elements;
mod floating;
mod input;
mod settling;

use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, EventKind, GamepadAxis, Input, Notice, Object, Registry, Result, Scene, Value};
use rustc_hash::FxHashMap;

use crate::behaviour::{Behaviour, RoutedEvent};
use crate::context::{Cx, Shared};
pub use crate::controls::{bring_into_view, scroll_into_view};
use crate::elements::self_and_ancestors;
use crate::input::{Command, CommandSource, Navigation, PointerAction, Press};

/// The built-in types, with the controls' default styles.
pub fn registry() -> Registry {
    let mut registry = Registry::clone(&Registry::builtin());
    registry.set_theme(include_str!("theme.xaml"));
    registry
}

/// The state of every control in a scene.
#[derive(Default)]
pub struct Controls {
    behaviours: FxHashMap<Object, Box<dyn Behaviour>>,
    shared: Shared,
    navigation: Navigation,
}

impl Controls {
    /// Calls a control's behaviour, and then refreshes it. Returns the default if the object has no behaviour.
    fn call<T: Default>(
        &mut self,
        scene: &mut Scene,
        control: Object,
        call: impl FnOnce(&mut dyn Behaviour, &mut Cx<'_>) -> Result<T>,
    ) -> Result<T> {
        let Some(behaviour) = self.behaviours.get_mut(&control).filter(|_| scene.exists(control)) else {
            return Ok(T::default());
        };
        let mut cx = Cx { me: scene.as_element(control)?, scene, shared: &mut self.shared };
        let outcome = call(&mut **behaviour, &mut cx)?;
        behaviour.refresh(&mut cx)?;
        cx.update_visual_states(behaviour.visual_states(&cx), true)?;
        Ok(outcome)
    }

    fn refresh(&mut self, scene: &mut Scene, control: Object) -> Result<()> {
        self.call(scene, control, |_, _| Ok(()))
    }

    /// Handles a change in the scene.
    pub fn notice(&mut self, scene: &mut Scene, notice: Notice) -> Result<()> {
        match notice {
            Notice::Created(object) => {
                if let Some(behaviour) = controls::behaviour_for(scene, object) {
                    scene.listen(object, Element::LOADED)?;
                    self.behaviours.insert(object, behaviour);
                    self.apply_template(scene, object)?;
                }
            }
            Notice::Templated(control) => self.apply_template(scene, control.into())?,
            Notice::Listed(control) => self.refresh(scene, control.into())?,
            Notice::Changed(object, property) if scene.exists(object) => {
                self.navigation.property_changed(scene, object, property.typed())?;
                self.shared.tool_tips.property_changed(scene, object, property)?;
                self.refresh(scene, object)?;
                if property.typed::<bool>() == ListBoxItem::IS_SELECTED
                    && let Some(list) = controls::outdated_selector_of(scene, &self.shared, object)
                {
                    self.refresh(scene, list.into())?;
                }
            }
            Notice::Changed(..) => {}
            Notice::Removed(object, _) => {
                self.behaviours.remove(&object);
                self.shared.tool_tips.removed(object);
                self.shared.selected_in.remove(&object);
                self.shared.checked_radio_buttons.retain(|&button| button != object);
            }
        }
        Ok(())
    }

    /// A new template starts in the right states, with no transition.
    fn apply_template(&mut self, scene: &mut Scene, control: Object) -> Result<()> {
        self.call(scene, control, |behaviour, cx| {
            behaviour.apply_template(cx)?;
            behaviour.refresh(cx)?;
            cx.update_visual_states(behaviour.visual_states(cx), false)
        })
    }

    /// Gives an event to an object on its route. Returns whether that is a control which has handled it.
    #[inline]
    pub fn event(
        &mut self,
        scene: &mut Scene,
        sender: Object,
        source: Object,
        kind: EventKind,
        args: &Args,
    ) -> Result<bool> {
        if self.behaviours.is_empty() {
            return Ok(false);
        }
        // A part has a name. The containers that a list makes for its items have none, and may be thousands.
        if kind == Element::SIZE_CHANGED
            && scene.get(sender, DependencyObject::NAME).is_ok_and(|name| !name.is_empty())
            && let Some(control) = scene.templated_parent(sender)
        {
            self.refresh(scene, control.into())?;
        }
        let is_handled = self.call(scene, sender, |behaviour, cx| {
            let pointer = PointerAction::of(kind, args, cx.shared.touches.pointer_finger());
            if behaviour.event(cx, &RoutedEvent { source, kind, args, pointer })? {
                return Ok(true);
            }
            match Command::of_key_event(kind, args) {
                Some(command) if cx.is_enabled() => behaviour.command(cx, command),
                _ => Ok(false),
            }
        })?;
        self.navigation.is_key_handled |= is_handled && kind == Element::KEY_DOWN;
        Ok(is_handled)
    }

    /// Looks at an input before the scene and the game do. Returns whether it has taken it from them.
    pub fn before_input(&mut self, scene: &mut Scene, input: &Input) -> Result<bool> {
        self.shared.tool_tips.before_input(scene, input);
        if self.shared.drags.before_input(scene, input, &self.shared.child_windows)? {
            return Ok(true);
        }
        self.shared.touches.before_input(input, self.shared.now);
        self.shared.is_cancelling = *input == Input::FocusLost || input::is_cancelled_touch(input);
        if let Input::Clipboard(text) = input {
            self.shared.clipboard.clone_from(text);
        }
        if let Input::Composition(text) = input
            && let Some(focus) = scene.focused()
        {
            self.call(scene, focus.into(), |behaviour, cx| behaviour.compose(cx, text))?;
        }
        let press = Press::of(scene, input);
        if let Some(press) = press {
            controls::close_drop_down_outside(scene, press)?;
            controls::close_popups_outside(scene, press)?;
        }
        self.shared.menus.before_input(scene, input, press)?;
        self.shared.child_windows.update(scene)?;
        self.navigation.before_input(scene, input, &self.shared.child_windows);
        Ok(false)
    }

    /// Acts on a key that no control has handled, or on a gamepad. Returns whether the controls have used the input.
    pub fn after_input(&mut self, scene: &mut Scene, input: &Input) -> Result<bool> {
        self.shared.drags.after_input(scene, input, &mut self.shared.touches, &self.shared.child_windows)?;
        self.shared.touches.after_input(input);
        self.shared.key_meaning = if let Input::KeyMeaning(key) = *input { Some(key) } else { None };
        let is_used = match self.navigation.command_of(input, self.shared.now) {
            Some((command, source)) => self.route_command(scene, command, source)?,
            None => false,
        };
        // The stick is theirs for all of its way to a command.
        let is_stick = matches!(input, Input::GamepadAxis(_, GamepadAxis::LeftX | GamepadAxis::LeftY, _));
        let has_focus = self.navigation.focus.is_some_and(|focus| self.behaviours.contains_key(&focus.into()));
        Ok(is_used || (is_stick && has_focus))
    }

    /// Offers a command to the focused element and its ancestors, and then acts on it for the whole scene.
    /// Returns whether anything has used it.
    fn route_command(&mut self, scene: &mut Scene, command: Command, source: CommandSource) -> Result<bool> {
        let focus = self.navigation.focus.filter(|&focus| scene.focused() == Some(focus) && scene.is_enabled(focus));
        // A key has been along this route already, as an event.
        if source == CommandSource::Gamepad {
            if self.shared.drags.command(scene, command, &self.shared.child_windows)? {
                return Ok(true);
            }
            for element in self_and_ancestors(scene, focus).collect::<Vec<_>>() {
                if self.call(scene, element.into(), |behaviour, cx| behaviour.command(cx, command))? {
                    return Ok(true);
                }
            }
        }
        // Arrows are the game's own unless a control has the focus.
        let focus = focus.filter(|&focus| self.behaviours.contains_key(&focus.into()));
        let button = match (command, focus) {
            (Command::Move(direction), Some(focus)) => {
                return input::move_focus(scene, focus, direction).map(|()| true);
            }
            (Command::Enter, _) => self.navigation.default_button,
            (Command::Press, _) if source == CommandSource::Gamepad => self.navigation.default_button,
            (Command::Cancel, _) => self.navigation.cancel_button,
            _ => None,
        };
        if let Some(button) = button {
            self.call(scene, button.into(), |behaviour, cx| behaviour.command(cx, Command::Enter))?;
        }
        Ok(button.is_some())
    }

    /// Lets some ticks of real time pass.
    pub fn tick(&mut self, scene: &mut Scene, real: i64) -> Result<()> {
        self.shared.now = self.shared.now.saturating_add(real);
        let now = self.shared.now;
        let expired: Vec<_> = self.shared.timers.extract_if(.., |(_, due)| *due <= now).collect();
        for (control, _) in expired {
            self.call(scene, control.into(), |behaviour, cx| behaviour.timer_expired(cx))?;
        }
        if let Some(position) = self.shared.touches.take_long_press(now) {
            self.shared.drags.pick_up(scene, &mut self.shared.touches)?;
            if let Some(control) = scene.captor() {
                self.call(scene, control.into(), |behaviour, cx| behaviour.long_press(cx, position))?;
            }
        }
        if let Some(command) = self.navigation.repeat(scene, now) {
            self.route_command(scene, command, CommandSource::Gamepad)?;
        }
        Ok(())
    }

    /// Takes the focus from a control that is hidden or disabled, applies `FocusManager.FocusedElement`, and opens
    /// and closes ChildWindows and tool tips.
    pub fn keep_focus(&mut self, scene: &mut Scene) -> Result<()> {
        let control = scene.focused().filter(|&focus| self.behaviours.contains_key(&focus.into()));
        if control.is_some_and(|control| !scene.is_shown(control) || !scene.is_enabled(control)) {
            scene.focus(None)?;
        }
        self.navigation.apply_focused_elements(scene)?;
        self.shared.child_windows.update(scene)?;
        self.shared.drags.update(scene)?;
        self.shared.tool_tips.update(scene, self.shared.now, self.shared.drags.is_active())
    }

    /// Starts a drag and drop.
    pub fn start_drag(&mut self, scene: &mut Scene, source: Element, data: Value) -> Result<()> {
        self.shared.drags.start(scene, source, data)
    }

    /// Ends any drag and drop, with no drop.
    pub fn cancel_drag(&mut self, scene: &mut Scene) -> Result<()> {
        self.shared.drags.cancel(scene)
    }

    /// Goes on with a ChildWindow whose handlers of `Closing` have run.
    pub fn finish_closing(&mut self, scene: &mut Scene, window: Object, is_cancelled: bool) -> Result<()> {
        self.shared.child_windows.finish_closing(scene, window, is_cancelled)
    }

    /// Opens a ChildWindow.
    pub fn show_window(&mut self, scene: &mut Scene, window: Element) -> Result<()> {
        self.shared.child_windows.show(scene, window)
    }

    /// Closes a ChildWindow.
    pub fn close_window(&mut self, scene: &mut Scene, window: Element) -> Result<()> {
        self.shared.child_windows.close(scene, window)
    }

    /// How many real ticks can pass before a control has work to do. `None` is for ever.
    pub fn idle_for(&self) -> Option<i64> {
        let timers = self.shared.timers.iter().map(|&(_, due)| due);
        let others =
            [self.navigation.next_repeat(), self.shared.touches.next_long_press(), self.shared.tool_tips.next_change()];
        let next = timers.chain(others.into_iter().flatten()).min()?;
        Some(next - self.shared.now)
    }

    /// The text that has been copied since the last call, for the host to put on the system's clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        std::mem::take(&mut self.shared.has_copied).then(|| self.shared.clipboard.clone())
    }
}
