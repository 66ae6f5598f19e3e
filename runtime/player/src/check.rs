//! `footlight check`

use std::path::Path;
use std::process::ExitCode;

use footlight::reflection::Reflection;
use footlight::{App, Diagnostic, Error, Headless, Replay, Result, Severity};
use footlight_script::Script;
use serde_json::json;

use crate::arguments::{Check, MAX_SECS};
use crate::game::Game;
use crate::project::Project;
use crate::{output, scripts};

pub fn run(check: &Check) -> Result<ExitCode> {
    let mut failed = false;
    for file in &check.files {
        let (mut found, error) = play(check, file);
        match error {
            Some(error) if error.diagnostics().is_empty() => {
                failed = true;
                print_unlocated(file, &error, check.json)?;
            }
            Some(error) => found.extend_from_slice(error.diagnostics()),
            None => {}
        }
        for diagnostic in &found {
            failed |= check.strict || diagnostic.severity() == Severity::Error;
            if check.json { output::print(to_json(diagnostic))? } else { output::report(diagnostic) }
        }
    }
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The warnings that a file gives as it is played, and the error that ends it, if one does.
fn play(check: &Check, file: &Path) -> (Vec<Diagnostic>, Option<Error>) {
    let prepared = check.playback.replay().and_then(|replay| {
        let end = check.time.or(replay.as_ref().map(Replay::duration_secs)).unwrap_or(0.0).min(MAX_SECS);
        let game = Game::at(file)?;
        Ok((check.playback.apply(check.load.app(&game), replay), game, end))
    });
    match prepared {
        Ok((app, game, end)) => play_to(app, &game, end),
        Err(error) => (Vec::new(), Some(error)),
    }
}

/// What `check` finds at a place in a game's files.
pub fn problems_in(folder: &Path) -> Vec<Diagnostic> {
    let Ok(game) = Game::at(folder) else { return Vec::new() };
    let (mut found, error) = play_to(game.app(), &game, 0.0);
    found.extend(error.iter().flat_map(Error::diagnostics).cloned());
    found
}

fn play_to(app: App, game: &Game, end: f64) -> (Vec<Diagnostic>, Option<Error>) {
    match app.headless(scripts::start_printing_to_stderr) {
        Ok(mut host) => {
            let error = host.run_to(end).and_then(|()| check_unplayed(&mut host, game)).err();
            (host.warnings().to_vec(), error)
        }
        Err(error) => (Vec::new(), Some(error)),
    }
}

/// Looks at the pages and the text that the run may not have come to.
fn check_unplayed(host: &mut Headless<Script>, game: &Game) -> Result<()> {
    footlight::languages::check(host.context());
    let mut has_more_markup = footlight::screens::check(host.context());
    if let Game::Project(project) = game {
        compile_other_files(host, project);
        has_more_markup = true;
    }
    // In the frame that follows, the pages' scripts are run and their handlers are looked for.
    if has_more_markup { host.step(0.0) } else { Ok(()) }
}

/// A project's code makes pages that no markup names.
fn compile_other_files(host: &mut Headless<Script>, project: &Project) {
    let mut reflection = Reflection::of(host.context());
    for path in project.files.markup().filter(|path| *path != project.start) {
        if let Err(error) = reflection.template(&format!("/{}", path.replace('%', "%25"))) {
            for diagnostic in error.diagnostics() {
                reflection.report(diagnostic.clone());
            }
        }
    }
}

/// Prints an error that has no place in the file.
fn print_unlocated(file: &Path, error: &Error, as_json: bool) -> Result<()> {
    let (file, message) = (file.to_string_lossy(), error.to_string());
    if as_json {
        output::print(
            json!({ "file": file, "line": 1, "column": 1, "severity": "error", "code": "failed", "message": message }),
        )
    } else {
        output::report(format_args!("{file}: error[failed]: {message}"));
        Ok(())
    }
}

fn to_json(diagnostic: &Diagnostic) -> serde_json::Value {
    let hint = diagnostic.suggestion().map(|word| format!("; did you mean `{word}`?")).unwrap_or_default();
    json!({
        "file": diagnostic.file(),
        "line": diagnostic.line(),
        "column": diagnostic.column(),
        "severity": diagnostic.severity().to_string(),
        "code": diagnostic.code(),
        "message": format!("{}{hint}", diagnostic.message()),
    })
}
