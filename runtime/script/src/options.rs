//! How scripts are run.

use std::time::Duration;

use footlight::{Context, Result};

use crate::{ErrorLog, Profile, Script};

/// Settings for a [`Script`].
#[must_use = "options do nothing until a script is started with them"]
pub struct ScriptOptions {
    pub(crate) output: Box<dyn FnMut(&str)>,
    pub(crate) time_limit: Duration,
    pub(crate) uses_thread: bool,
    pub(crate) error_log: ErrorLog,
    pub(crate) profile: Option<Profile>,
}

impl ScriptOptions {
    /// `print` writes to standard output or the browser's console, and a handler is stopped after five seconds.
    pub fn new() -> Self {
        Self {
            #[cfg(target_family = "wasm")]
            output: Box::new(footlight::exported::print),
            #[cfg(not(target_family = "wasm"))]
            output: Box::new(|text| _ = std::io::Write::write_all(&mut std::io::stdout(), text.as_bytes())),
            time_limit: Duration::from_secs(5),
            uses_thread: cfg!(not(target_family = "wasm")),
            error_log: ErrorLog::new(),
            profile: None,
        }
    }

    /// Takes what scripts print, a whole line or more at a time.
    pub fn output(self, output: impl FnMut(&str) + 'static) -> Self {
        Self { output: Box::new(output), ..self }
    }

    /// Sets how long one handler, or the top level of one file, may run before it is stopped.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Counts the scripts' exceptions in a log.
    pub fn error_log(self, log: &ErrorLog) -> Self {
        Self { error_log: log.clone(), ..self }
    }

    /// Times the scripts' functions.
    pub fn profile(self, profile: &Profile) -> Self {
        Self { profile: Some(profile.clone()), ..self }
    }

    /// Watches for endless loops as a browser must, so that the way can be tested anywhere.
    #[doc(hidden)]
    pub fn without_threads(self) -> Self {
        Self { uses_thread: false, ..self }
    }

    /// As [`Script::start`], with these settings.
    pub fn start(self, cx: &mut Context) -> Result<Script> {
        Script::start_with(cx, self)
    }
}

impl Default for ScriptOptions {
    fn default() -> Self {
        Self::new()
    }
}
