//! Results go to standard output, and diagnostics to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use footlight::{Error, Result};

/// Prints a line of results. A reader that has had enough, as `head` does, is no error.
pub fn print(line: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the results: {error}")))
        }
        _ => Ok(()),
    }
}

/// Prints a diagnostic. If that fails there is nowhere left to say so.
pub fn report(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

pub fn report_error(error: &Error) {
    if error.diagnostics().is_empty() { report(format_args!("error: {error}")) } else { report(error) }
}
