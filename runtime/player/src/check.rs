//! `footlight check`

use std::path::Path;
use std::process::ExitCode;

use footlight::{Diagnostic, Error, Replay, Result, Severity};
use serde_json::json;

use crate::arguments::{Check, MAX_SECS};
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
    let started = check.playback.replay().and_then(|replay| {
        let end = check.time.or(replay.as_ref().map(Replay::duration_secs)).unwrap_or(0.0).min(MAX_SECS);
        let host = check.playback.apply(check.load.app(file), replay).headless(scripts::start_printing_to_stderr)?;
        Ok((host, end))
    });
    match started {
        Ok((mut host, end)) => {
            let error = host.run_to(end).err();
            (host.warnings().to_vec(), error)
        }
        Err(error) => (Vec::new(), Some(error)),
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
