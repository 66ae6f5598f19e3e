//! Finding the pack of a native program.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::{PACK_EXTENSION, SIGNATURE};

/// How much may have been appended after the pack. Signing a Windows program adds some kilobytes.
const MAX_APPENDED_BYTES: u64 = 256 << 10;
/// The record that ends a zip with no comment: its signature, and its length.
const ZIP_END: &[u8] = b"PK\x05\x06";
const ZIP_END_BYTES: usize = 22;
const LENGTH_BYTES: usize = size_of::<u64>();

/// The pack that is within a program, beside it, or among the resources of its macOS application.
pub(super) fn pack_of(program: &Path) -> io::Result<Option<Vec<u8>>> {
    // A program that may be run but not read can still have a pack beside it.
    if let Ok(file) = File::open(program)
        && let Some(pack) = embedded_pack(file)?
    {
        return Ok(Some(pack));
    }
    let beside = program.with_extension(PACK_EXTENSION);
    let in_resources = program.with_file_name("../Resources").join(beside.file_name().unwrap_or_default());
    [beside, in_resources].into_iter().find(|path| path.is_file()).map(fs::read).transpose()
}

fn embedded_pack(mut program: File) -> io::Result<Option<Vec<u8>>> {
    let tail_start = program.metadata()?.len().saturating_sub(MAX_APPENDED_BYTES);
    let mut tail = Vec::new();
    program.seek(SeekFrom::Start(tail_start))?;
    program.read_to_end(&mut tail)?;
    let Some((pack_end, length)) = find_trailer(&tail) else { return Ok(None) };

    let start = (tail_start + pack_end as u64).checked_sub(length);
    program.seek(SeekFrom::Start(start.ok_or_else(|| io::Error::other("it is longer than the program"))?))?;
    let mut pack = Vec::new();
    program.take(length).read_to_end(&mut pack)?;
    Ok(Some(pack))
}

/// Where the last pack ends, and its length.
fn find_trailer(tail: &[u8]) -> Option<(usize, u64)> {
    let mut trailers = tail.windows(LENGTH_BYTES + SIGNATURE.len()).enumerate().rev();
    let (pack_end, trailer) = trailers.find(|&(at, trailer)| {
        // Every program has the signature among its constants, but neither at its very end nor after a zip.
        let is_last = || at + trailer.len() == tail.len();
        let follows_zip = || at.checked_sub(ZIP_END_BYTES).is_some_and(|record| tail[record..].starts_with(ZIP_END));
        trailer.ends_with(SIGNATURE) && (is_last() || follows_zip())
    })?;
    Some((pack_end, u64::from_le_bytes(*trailer.first_chunk()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const EMPTY_ZIP: &[u8; ZIP_END_BYTES] = b"PK\x05\x06\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

    #[test]
    fn a_pack_is_found_before_the_bytes_that_signing_appends() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let program = folder.path().join("rocks.exe");
        let code = [&[7; 100][..], SIGNATURE, &[7; 100]].concat();
        fs::write(&program, &code)?;
        assert_eq!(pack_of(&program)?, None);
        fs::write(&program, [&code[..], EMPTY_ZIP, &22_u64.to_le_bytes(), SIGNATURE, &[9; 12_000]].concat())?;
        assert_eq!(pack_of(&program)?, Some(EMPTY_ZIP.to_vec()));
        Ok(())
    }

    #[test]
    fn an_application_has_its_pack_among_its_resources() -> io::Result<()> {
        let contents = tempfile::tempdir()?;
        for (folder, file) in [("MacOS", "rocks"), ("Resources", "rocks.footlight")] {
            fs::create_dir(contents.path().join(folder))?;
            fs::write(contents.path().join(folder).join(file), file)?;
        }
        assert_eq!(pack_of(&contents.path().join("MacOS/rocks"))?, Some(b"rocks.footlight".to_vec()));
        Ok(())
    }
}
