//! Internal to Footlight: depend on `footlight` instead.
//!
//! The behaviours of Button and its kin. Their properties are rows of the scene's table, and their looks are the
//! templates in `theme.xaml`. A behaviour never draws: it sets properties and picks visual states.

mod behaviour;
mod button;
mod editor;
mod menu;
mod navigation;
mod range;
mod scroll_viewer;
mod selector;
mod text_box;

use footlight_scene::builtins::*;
use footlight_scene::{Args, Element, EventKind, Input, Notice, Object, Registry, Result, Scene};
use rustc_hash::FxHashMap;

use crate::behaviour::{Behaviour, Command, Cx, Shared};
use crate::navigation::Navigation;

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
    /// Calls a control's behaviour, and then has it brought up to date. Gives the default if it has none.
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
        cx.show_states(&**behaviour, true).map(|()| outcome)
    }

    fn refresh(&mut self, scene: &mut Scene, control: Object) -> Result<()> {
        self.call(scene, control, |_, _| Ok(()))
    }

    /// Takes news from the scene.
    pub fn notice(&mut self, scene: &mut Scene, notice: Notice) -> Result<()> {
        match notice {
            Notice::Created(object) => {
                if let Some(behaviour) = behaviour::of(scene, object) {
                    scene.listen(object, Element::LOADED)?;
                    self.behaviours.insert(object, behaviour);
                    self.take_template(scene, object)?;
                }
            }
            Notice::Templated(control) => self.take_template(scene, control.into())?,
            Notice::Listed(control) => self.refresh(scene, control.into())?,
            Notice::Changed(object, property) if scene.exists(object) => {
                self.navigation.note(scene, object, property.typed())?;
                self.refresh(scene, object)?;
                if property.typed::<bool>() == ListBoxItem::IS_SELECTED
                    && let Some(list) = selector::owner_of(scene, object)
                {
                    self.refresh(scene, list.into())?;
                }
            }
            Notice::Changed(..) => {}
            Notice::Removed(object, _) => {
                self.behaviours.remove(&object);
                self.shared.radio_buttons.retain(|&button| button != object);
            }
        }
        Ok(())
    }

    /// A new template starts in the right states, with no transition.
    fn take_template(&mut self, scene: &mut Scene, control: Object) -> Result<()> {
        self.call(scene, control, |behaviour, cx| {
            behaviour.take_template(cx)?;
            behaviour.refresh(cx)?;
            cx.show_states(behaviour, false)
        })
    }

    /// Gives an event to an object on its route. Says whether that is a control which has taken it.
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
        if kind == Element::SIZE_CHANGED
            && let Some(control) = scene.templated_parent(sender)
        {
            self.refresh(scene, control.into())?;
        }
        let is_taken = self.call(scene, sender, |behaviour, cx| {
            let command = Command::of_key(kind, args).filter(|_| cx.is_enabled());
            Ok(behaviour.event(cx, source, kind, args)?
                || command.map_or(Ok(false), |command| behaviour.command(cx, command))?)
        })?;
        self.navigation.is_key_taken |= is_taken && kind == Element::KEY_DOWN;
        Ok(is_taken)
    }

    /// Looks at an input before the scene and the game do.
    pub fn before_input(&mut self, scene: &mut Scene, input: &Input) -> Result<()> {
        self.shared.is_cancelling = *input == Input::FocusLost;
        match input {
            Input::Clipboard(text) => self.shared.clipboard.clone_from(text),
            Input::PointerDown(_) => {
                // A list that is open has the focus, and closes on a click anywhere else.
                let open =
                    scene.focused().filter(|&it| scene.get(it.into(), ComboBox::IS_DROP_DOWN_OPEN).unwrap_or(false));
                if let Some(list) = open.filter(|&it| !scene.get(it.into(), Element::IS_MOUSE_OVER).unwrap_or(true)) {
                    scene.set_current(list.into(), ComboBox::IS_DROP_DOWN_OPEN, false)?;
                }
            }
            _ => {}
        }
        self.shared.menus.before_input(scene, input)?;
        self.navigation.before_input(scene, input);
        Ok(())
    }

    /// Acts on a key that no control has taken, or on a gamepad.
    pub fn after_input(&mut self, scene: &mut Scene, input: &Input) -> Result<()> {
        match self.navigation.command_of(input, self.shared.now) {
            Some((command, is_key)) => self.obey(scene, command, is_key),
            None => Ok(()),
        }
    }

    /// Offers a command to the focus and its ancestors, unless they have had it as a key, and else to the whole scene.
    fn obey(&mut self, scene: &mut Scene, command: Command, is_key: bool) -> Result<()> {
        let focus = self.navigation.focus.filter(|&focus| scene.focused() == Some(focus) && scene.is_enabled(focus));
        let mut next = focus.filter(|_| !is_key);
        while let Some(element) = next {
            next = scene.parent(element)?;
            if self.call(scene, element.into(), |behaviour, cx| behaviour.command(cx, command))? {
                return Ok(());
            }
        }
        // Arrows are the game's own unless a control has the focus.
        let focus = focus.filter(|&focus| self.behaviours.contains_key(&focus.into()));
        let button = match (command, focus) {
            (Command::Move(direction), Some(focus)) => return navigation::move_focus(scene, focus, direction),
            (Command::Enter | Command::Press, _) if command == Command::Enter || !is_key => {
                self.navigation.default_button
            }
            (Command::Cancel, _) => self.navigation.cancel_button,
            _ => None,
        };
        button.map_or(Ok(()), |button| {
            self.call(scene, button.into(), |behaviour, cx| behaviour.command(cx, Command::Enter).map(drop))
        })
    }

    /// Lets some ticks of real time pass.
    pub fn tick(&mut self, scene: &mut Scene, real: i64) -> Result<()> {
        self.shared.now = self.shared.now.saturating_add(real);
        let now = self.shared.now;
        for control in
            self.shared.alarms.extract_if(.., |(_, time)| *time <= now).map(|(control, _)| control).collect::<Vec<_>>()
        {
            self.call(scene, control.into(), |behaviour, cx| behaviour.alarm(cx))?;
        }
        self.navigation.repeat(scene, now).map_or(Ok(()), |command| self.obey(scene, command, false))
    }

    /// Takes the focus from a control that can no longer use it, and gives it to what has asked for it.
    pub fn keep_focus(&mut self, scene: &mut Scene) -> Result<()> {
        let control = scene.focused().filter(|&focus| self.behaviours.contains_key(&focus.into()));
        if control.is_some_and(|control| !scene.is_shown(control) || !scene.is_enabled(control)) {
            scene.focus(None)?;
        }
        self.navigation.follow_markup(scene)
    }

    /// How many real ticks can pass before a control has work to do. `None` is for ever.
    pub fn idle_for(&self) -> Option<i64> {
        let times = self.shared.alarms.iter().map(|&(_, time)| time).chain(self.navigation.next_repeat());
        times.min().map(|time| time - self.shared.now)
    }

    /// The text that has been copied since the last call, for the host to put on the system's clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        std::mem::take(&mut self.shared.has_copied).then(|| self.shared.clipboard.clone())
    }
}
