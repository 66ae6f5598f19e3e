//! Giving a running game the files that have been saved.

use footlight_markup::{Code, Source};
use footlight_scene::Edit;

use super::watch::{Change, Watch};
use crate::{Context, Diagnostic, Error, Game, Result, files};

#[derive(Default)]
pub(super) struct Outcome {
    /// The names of the files that the game now runs with.
    pub reloaded: Vec<String>,
    /// What is wrong with the others.
    pub problems: Vec<Diagnostic>,
}

pub(super) fn apply(watch: &mut Watch, cx: &mut Context, game: &mut dyn Game) -> Outcome {
    let mut waiting = watch.changes();
    // One file may need another that was saved with it, so those that fail are tried again after any success.
    let mut outcome = Outcome::default();
    loop {
        let count = outcome.reloaded.len();
        let mut failed = Vec::new();
        outcome.problems.clear();
        for change in waiting {
            match apply_one(watch, &change, cx, game) {
                Ok(()) => outcome.reloaded.push(change.path.rsplit('/').next().unwrap_or_default().to_owned()),
                Err(error) => {
                    outcome.problems.extend(located(&error, &change));
                    failed.push(change);
                }
            }
        }
        waiting = failed;
        if waiting.is_empty() || outcome.reloaded.len() == count {
            break;
        }
    }
    for change in &waiting {
        watch.mark_broken(change);
    }
    outcome
}

fn apply_one(watch: &mut Watch, change: &Change, cx: &mut Context, game: &mut dyn Game) -> Result<()> {
    let bytes = change.bytes.as_ref().map_err(|error| Error::new(format!("cannot read the file: {error}")))?;
    watch.set_current(change, Some(bytes));
    let state = &mut *cx.0;
    if change.is_markup {
        let old = change.old_markup.as_ref().map(|old| Source::decode("", old));
        let new = Source::decode("", bytes);
        let edit = Edit {
            path: &change.path,
            is_root: change.root_name.is_some(),
            old: old.as_ref().map(Source::text),
            new: new.text(),
        };
        state.scene.reload_markup(&edit).inspect_err(|_| watch.set_current(change, change.old_markup.as_deref()))?;
    } else {
        state.scene.reload_asset(&change.path)?;
        state.mixer.library.reload(&state.scene, &state.packs, &change.path)?;
    }
    cx.each_extension(|extension, cx| extension.file_changed(cx, &change.path))?;
    game.file_changed(cx, &change.path)
}

fn located(error: &Error, change: &Change) -> Vec<Diagnostic> {
    match error.diagnostics() {
        [] => {
            vec![files::problem(Code::Unreadable, change.root_name.as_ref().unwrap_or(&change.path), error.to_string())]
        }
        found => found.to_vec(),
    }
}
