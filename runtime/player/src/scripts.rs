//! How the commands start scripts, and what they say of them at the end.

use std::io::Write;

use footlight::{Context, Result};
use footlight_script::{ErrorLog, Profile, Script, ScriptOptions};

use crate::output;

thread_local! {
    /// Every game that one command runs shares these.
    static ERRORS: ErrorLog = ErrorLog::new();
    static PROFILE: std::cell::OnceCell<Profile> = const { std::cell::OnceCell::new() };
}

/// Has the scripts that start from now on be timed.
pub fn enable_profile() {
    PROFILE.with(|profile| _ = profile.get_or_init(Profile::new));
}

fn options() -> ScriptOptions {
    let options = ERRORS.with(|log| ScriptOptions::new().error_log(log));
    match PROFILE.with(|profile| profile.get().cloned()) {
        Some(profile) => options.profile(&profile),
        None => options,
    }
}

/// Starts a game whose `print` writes to standard output.
pub fn start(cx: &mut Context) -> Result<Script> {
    options().start(cx)
}

/// Starts a game whose `print` writes to standard error, because standard output is for the command's results.
pub fn start_printing_to_stderr(cx: &mut Context) -> Result<Script> {
    options().output(|text| _ = std::io::stderr().write_all(text.as_bytes())).start(cx)
}

/// Reports how often errors recurred, and the profile. Says whether a script has raised.
pub fn conclude() -> bool {
    let profile = PROFILE.with(|profile| profile.get().map(Profile::to_string)).unwrap_or_default();
    let summary = ERRORS.with(ErrorLog::to_string) + &profile;
    if !summary.is_empty() {
        output::report(summary.trim_end());
    }
    ERRORS.with(ErrorLog::count) > 0
}
