//! Taking the `footlight` command of another system from the archive or wheel that `scripts/release` made there.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use footlight::{Error, Result};
use zip::ZipArchive;

use super::cannot;
use super::native::Program;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MAX_PROGRAM_BYTES: u64 = 1 << 30;

pub fn program(path: &Path) -> Result<Program> {
    let file = File::open(path).map_err(cannot("open", path))?;
    read_program(file).map_err(cannot("use", path))
}

fn read_program(file: File) -> Result<Program> {
    let not_a_release = |why: &dyn std::fmt::Display| {
        Error::new(format!(
            "it is not an archive or a wheel of Footlight's, such as footlight-{VERSION}-SYSTEM.zip ({why})"
        ))
    };
    let mut archive = ZipArchive::new(file).map_err(|error| not_a_release(&error))?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| not_a_release(&error))?;
        let name = entry.name().map_err(|error| not_a_release(&error))?.into_owned();
        let Some(version) = version_of_command(&name) else { continue };
        if version != VERSION {
            return Err(Error::new(format!("it has Footlight {version}, and this command is {VERSION}")));
        } else if entry.size() > MAX_PROGRAM_BYTES {
            return Err(Error::new("its program is over the limit of 1 GiB"));
        }
        let mut bytes = Vec::new();
        entry.take(MAX_PROGRAM_BYTES).read_to_end(&mut bytes)?;
        return Program::from_bytes(bytes).map_err(|why| Error::new(format!("`{name}`: {why}")));
    }
    Err(not_a_release(&"it has no `footlight` command"))
}

/// The version in an entry's name, if that is the command's: `footlight-VERSION-SYSTEM/footlight` in an archive,
/// and `footlight-VERSION.data/scripts/footlight` in a wheel.
fn version_of_command(name: &str) -> Option<&str> {
    let folder = name.trim_end_matches(".exe").strip_suffix("/footlight")?;
    let rest = folder.strip_prefix("footlight-")?;
    rest.strip_suffix(".data/scripts").or_else(|| rest.split('-').next())
}
