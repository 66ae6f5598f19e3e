//! The trigger actions that change a state or a property, as Blend writes them.

use footlight_markup::Code;

use crate::builtins::*;
use crate::{Object, Result, Scene, Value};

impl Scene {
    /// Takes an action, and says whether it is one of these.
    pub(super) fn act_on_target(&mut self, action: u32, owner: Object) -> Result<bool> {
        let ty = self.store[action].ty;
        if !self.registry.is_a(ty, TargetedAction::ID) {
            return Ok(false);
        }
        let named = self.named_by(owner, action, TargetedAction::TARGET_NAME)?;
        let target =
            self.read_objects(action, TargetedAction::TARGET_OBJECT).next().map(|it| self.store.handle(it)).or(named);
        let outcome = match ty {
            GoToStateAction::ID => self.go_by_action(action, target.unwrap_or(owner)),
            ChangePropertyAction::ID => {
                let (path, value) = (
                    self.read(action, ChangePropertyAction::PROPERTY_NAME),
                    self.read(action, ChangePropertyAction::VALUE),
                );
                self.set_path(target.unwrap_or(owner), &path, value)
            }
            _ => self.control_by_action(action, target.unwrap_or(owner)),
        };
        outcome.map(|()| true).map_err(|error| match error.diagnostics() {
            [] => self.error_at(action, Code::UnresolvedTarget, error.to_string()),
            _ => error,
        })
    }

    /// The state may be that of the target or of any element around it.
    fn go_by_action(&mut self, action: u32, target: Object) -> Result<()> {
        let (name, eases) =
            (self.read(action, GoToStateAction::STATE_NAME), self.read(action, GoToStateAction::USE_TRANSITIONS));
        for holder in
            self.holders(target.index).filter_map(|it| self.as_element(self.store.handle(it)).ok()).collect::<Vec<_>>()
        {
            if self.go_to_state(holder, &name, eases)? {
                return Ok(());
            }
        }
        Err(crate::Error::new(format!("there is no visual state `{name}`")))
    }

    fn control_by_action(&mut self, action: u32, target: Object) -> Result<()> {
        let Some(storyboard) =
            self.read_objects(action, BeginStoryboard::STORYBOARD).next().map(|it| self.store.handle(it))
        else {
            return Ok(());
        };
        let run =
            self.animations.runs.get(self.store[storyboard.index].link).filter(|_| self.is_playing(storyboard.index));
        match (self.read(action, ControlStoryboardAction::CONTROL_STORYBOARD_OPTION), run.map(|run| run.paused)) {
            (Value::Keyword("Stop"), _) => self.stop(storyboard, true),
            (Value::Keyword("Pause"), _) | (Value::Keyword("TogglePlayPause"), Some(false)) => {
                self.set_paused(storyboard, true)
            }
            (Value::Keyword("Resume"), _) | (Value::Keyword("TogglePlayPause"), Some(true)) => {
                self.set_paused(storyboard, false)
            }
            (Value::Keyword("SkipToFill"), _) => self.skip_to_fill(storyboard),
            _ => self.begin_as(storyboard, Some((target, target.index)), false),
        }
    }
}
