//! Blend's triggers for timers, storyboards and keys, and its action that plays a sound.

use super::Reactor;
use crate::devices::{Key, Keyboard};
use crate::model::builtins::*;
use crate::model::{Element, EventKind, Object, ObjectId, Result, Value};

/// A key, with the modifiers that were down at its event.
#[derive(Clone, Copy)]
pub(crate) struct KeyStroke {
    key: Key,
    /// For each modifier: its name in `Modifiers`, how the names of its keys end, and whether it is down.
    modifiers: [(&'static str, &'static str, bool); 3],
}

impl KeyStroke {
    pub fn new(key: Key, keyboard: &Keyboard) -> Self {
        let modifiers = [
            ("Control", "Ctrl", keyboard.is_ctrl_down()),
            ("Shift", "Shift", keyboard.is_shift_down()),
            ("Alt", "Alt", keyboard.is_alt_down()),
        ];
        Self { key, modifiers }
    }

    /// Whether a KeyTrigger can name a key so. `Shift`, `Ctrl` and `Alt` stand for either side.
    pub fn is_key_name(name: &str) -> bool {
        Key::from_name(name).or_else(|| Key::from_name(&format!("Left{name}"))).is_some()
    }

    fn matches(self, name: &str, modifiers: &str) -> bool {
        let spellings = ["", "Left", "Right"].map(|side| Key::from_name(&format!("{side}{name}")));
        let is_wanted = |modifier: &str| modifiers.split(',').any(|word| word.trim().eq_ignore_ascii_case(modifier));
        let agrees = |(modifier, ending, is_down): (&str, &str, bool)| {
            self.key.name().ends_with(ending) || is_down == is_wanted(modifier)
        };
        spellings.contains(&Some(self.key)) && self.modifiers.into_iter().all(agrees)
    }
}

impl Reactor<'_> {
    /// The object that a trigger listens to, if a property other than `SourceName` says which.
    pub(super) fn given_source(&self, trigger: ObjectId) -> Option<Object> {
        let source = match self.model.store[trigger].ty {
            StoryboardCompletedTrigger::ID => self.model.read_objects(trigger, BeginStoryboard::STORYBOARD).next(),
            KeyTrigger::ID if !self.model.read(trigger, KeyTrigger::ACTIVE_ON_FOCUS) => {
                return self.model.root().map(Object::from);
            }
            _ => self.model.read_objects(trigger, EventTrigger::SOURCE_OBJECT).next(),
        };
        source.map(|source| self.model.store.handle(source))
    }

    /// Whether an event of a trigger's source is the one that it waits for.
    pub(super) fn waits_for(&self, trigger: ObjectId, kind: EventKind, stroke: Option<KeyStroke>) -> bool {
        let event = self.model.registry.property(kind.0).name.as_str();
        if self.model.store[trigger].ty != KeyTrigger::ID {
            let wanted = self.model.read_text(trigger, EventTrigger::ROUTED_EVENT);
            return wanted.rsplit('.').next().map(str::trim) == Some(event);
        }
        let key = self.model.read_text(trigger, KeyTrigger::KEY).trim();
        let modifiers = self.model.read_text(trigger, KeyTrigger::MODIFIERS);
        matches!(self.model.read(trigger, KeyTrigger::FIRED_ON), Value::Keyword(wanted) if wanted == event)
            && stroke.is_some_and(|stroke| stroke.matches(key, modifiers))
    }

    /// Starts a TimerTrigger's timer, in place of any that it has.
    pub(super) fn start_trigger_timer(&mut self, trigger: Object, owner: Object) -> Result<()> {
        self.stop_trigger_timer(trigger.id);
        let seconds = self.model.read(trigger.id, TimerTrigger::MILLISECONDS_PER_TICK).max(0.0) / 1000.0;
        let timer = self.animator().start_timer(seconds, crate::model::keywords::Clock::World, true)?;
        self.model.write(trigger.id, Internal::HELPER.id, Some(timer.into()));
        self.model.write(trigger.id, Internal::TICKS.id, None);
        self.listen_remotely(timer, trigger, owner);
        Ok(())
    }

    fn stop_trigger_timer(&mut self, trigger: ObjectId) {
        if let Value::Object(timer) = self.model.read(trigger, Internal::HELPER)
            && self.model.exists(timer)
        {
            self.model.write(timer.id, DispatcherTimer::IS_ENABLED.id, Some(false.into()));
        }
        self.model.write(trigger, Internal::HELPER.id, None);
    }

    /// Counts a tick of a TimerTrigger's timer, and says whether its actions are due.
    pub(super) fn count_tick(&mut self, trigger: ObjectId, owner: Object) -> bool {
        let ticks = self.model.read(trigger, Internal::TICKS).saturating_add(1);
        self.model.write(trigger, Internal::TICKS.id, Some(ticks.into()));
        let is_live = self.model.if_live(Some(Element(owner))).is_some();
        if !is_live || ticks == self.model.read(trigger, TimerTrigger::TOTAL_TICKS) {
            self.stop_trigger_timer(trigger);
        }
        is_live
    }

    /// Plays a PlaySoundAction's sound, on a MediaElement that lives as long as the action.
    pub(super) fn play_sound(&mut self, action: ObjectId) -> Result<()> {
        let known = self.model.read_objects(action, Internal::HELPER).next();
        let media = match known {
            Some(media) => media,
            None => {
                self.model.check_room(1)?;
                let media = self.allocate(MediaElement::ID, None);
                self.model.write(action, Internal::HELPER.id, Some(media.into()));
                self.model.set_other_root(self.model.node(media.id), true);
                media.id
            }
        };
        for property in [MediaElement::SOURCE.id, MediaElement::VOLUME.id] {
            self.model.write(media, property, self.model.local(action, property));
        }
        self.model.write(media, MediaElement::POSITION.id, Some(Value::Time(0.0)));
        self.model.write(media, MediaElement::IS_PLAYING.id, Some(true.into()));
        Ok(())
    }
}
