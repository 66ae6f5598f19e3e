//! Leaving out of a program for the web what its game does not use, with no compiler.

mod linked;
mod parts;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use linked::{Cuts, Linked};
use parts::{FORMATS, NEVER_USED, PLAYER_PARTS, Part, UNCALLED_EXPORTS};

use super::contents::{self, GameFile};

/// Blanks the unused parts of a program, and gives their names.
///
/// The words in a game's files tell what it uses only if it `is_scripted`: a game in Rust may have code elsewhere.
pub fn trim(program: &mut [u8], files: &[PathBuf], is_scripted: bool) -> wasmparser::Result<Vec<&'static str>> {
    let linked = Linked::read(program, |export| !export.starts_with(UNCALLED_EXPORTS))?;
    let mut unused: Vec<&Part> = FORMATS.iter().collect();
    if is_scripted {
        unused.extend(PLAYER_PARTS);
    }
    unused.retain(|part| part.entry_points.iter().any(|name| linked.has_function(name)));

    let mut keep_parts_for = |file: &GameFile| unused.retain(|part| !(part.is_used_by)(file));
    contents::visit(files, &mut keep_parts_for);
    // Each `include_bytes!` is a symbol of its own.
    for bytes in linked.data(program).filter(|bytes| parts::is_file(bytes)) {
        GameFile::new(Path::new(""), bytes).visit(&mut keep_parts_for);
    }

    let mut cuts = Cuts { functions: NEVER_USED.to_vec(), tables_of: Vec::new() };
    for part in &unused {
        cuts.functions.extend(part.entry_points);
        cuts.tables_of.extend(part.table_readers);
    }
    linked.blank(program, &cuts);
    Ok(unused.iter().map(|part| part.name).collect())
}
