//! `footlight check`

use std::path::Path;
use std::process::ExitCode;

use footlight::{Diagnostic, Error, Result, Severity};
use serde_json::json;

use crate::arguments::Check;
use crate::output;

pub fn run(check: &Check) -> Result<ExitCode> {
    let mut failed = false;
    for file in &check.files {
        let found = match check.load.app(file).headless(crate::game::start_printing_to_stderr) {
            Ok(mut host) => host.warnings().to_vec(),
            Err(error) if error.diagnostics().is_empty() => {
                failed = true;
                print_unlocated(file, &error, check.json)?;
                continue;
            }
            Err(error) => error.diagnostics().to_vec(),
        };
        for diagnostic in &found {
            failed |= check.strict || diagnostic.severity() == Severity::Error;
            if check.json { output::print(to_json(diagnostic))? } else { output::report(diagnostic) }
        }
    }
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Prints an error from the first frame that has no place in the file.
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
