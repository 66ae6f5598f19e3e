//! The trigger actions that change a state or a property, as Blend writes them.

use footlight_markup::Code;

use super::Reactor;
use crate::model::builtins::{
    BeginStoryboard, ChangePropertyAction, ControlStoryboardAction, GoToStateAction, PlaySoundAction,
    RemoveElementAction, TargetedAction,
};
use crate::model::{Error, Object, ObjectId, Result, Value};

impl Reactor<'_> {
    /// Takes an action, and says whether it is one of these.
    pub(super) fn act_on_target(&mut self, action: ObjectId, owner: Object) -> Result<bool> {
        let ty = self.model.store[action].ty;
        if !self.model.registry.is_a(ty, TargetedAction::ID) {
            return Ok(false);
        }
        let named = self.named_by(owner, action, TargetedAction::TARGET_NAME)?;
        let target = self
            .model
            .read_objects(action, TargetedAction::TARGET_OBJECT)
            .next()
            .map(|it| self.model.store.handle(it))
            .or(named);
        let outcome = match ty {
            GoToStateAction::ID => self.go_by_action(action, target.unwrap_or(owner)),
            ChangePropertyAction::ID => {
                let path = self.model.read(action, ChangePropertyAction::PROPERTY_NAME);
                let value = self.model.read(action, ChangePropertyAction::VALUE);
                let end = self.model.resolve_text(target.unwrap_or(owner), &path, true);
                end.and_then(|(object, property)| self.set_value(object, property, Some(value)))
            }
            RemoveElementAction::ID => {
                self.model.as_element(target.unwrap_or(owner)).and_then(|element| self.detach(element))
            }
            PlaySoundAction::ID => self.play_sound(action),
            _ => self.control_by_action(action, target.unwrap_or(owner)),
        };
        outcome.map(|()| true).map_err(|error| match error.diagnostics() {
            [] => self.model.error_at(action, Code::UnresolvedTarget, error.to_string()),
            _ => error,
        })
    }

    /// The state may be that of the target or of any element around it.
    fn go_by_action(&mut self, action: ObjectId, target: Object) -> Result<()> {
        let name = self.model.read(action, GoToStateAction::STATE_NAME);
        let eases = self.model.read(action, GoToStateAction::USE_TRANSITIONS);
        for holder in self
            .model
            .holders(target.id)
            .filter_map(|it| self.model.as_element(self.model.store.handle(it)).ok())
            .collect::<Vec<_>>()
        {
            if self.animator().go_to_state(holder, &name, eases)? {
                return Ok(());
            }
        }
        Err(Error::new(format!("there is no visual state `{name}`")))
    }

    fn control_by_action(&mut self, action: ObjectId, target: Object) -> Result<()> {
        let Some(storyboard) =
            self.model.read_objects(action, BeginStoryboard::STORYBOARD).next().map(|it| self.model.store.handle(it))
        else {
            return Ok(());
        };

        match (
            self.model.read(action, ControlStoryboardAction::CONTROL_STORYBOARD_OPTION),
            self.animations.is_paused(storyboard.id),
        ) {
            (Value::Keyword("Stop"), _) => self.animator().stop(storyboard, true),
            (Value::Keyword("Pause"), _) | (Value::Keyword("TogglePlayPause"), Some(false)) => {
                self.animator().set_paused(storyboard, true)
            }
            (Value::Keyword("Resume"), _) | (Value::Keyword("TogglePlayPause"), Some(true)) => {
                self.animator().set_paused(storyboard, false)
            }
            (Value::Keyword("SkipToFill"), _) => self.animator().skip_to_fill(storyboard),
            _ => self.animator().begin(storyboard, Some((target, target.id)), false),
        }
    }
}
