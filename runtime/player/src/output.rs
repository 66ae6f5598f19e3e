//! Results go to standard output, and diagnostics to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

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

/// The error for a failure to `verb` a file.
pub fn cannot<E: Display>(verb: &str, path: &Path) -> impl Fn(E) -> Error {
    move |error| Error::new(format!("cannot {verb} `{}`: {error}", path.display()))
}

/// A folder as the argument of `cd`.
pub fn shell_word(folder: &Path) -> String {
    let mut path = folder.to_string_lossy().into_owned();
    if path.starts_with('-') {
        path.insert_str(0, "./");
    }
    if cfg!(windows) {
        // A name there cannot have a double quote.
        return format!("\"{path}\"");
    }
    shlex::try_quote(&path).map_or_else(|_| path.clone(), Into::into)
}
