//! The files within a .NET assembly.
//!
//! The compiler stores a project's markup and its other resources as streams in a `.resources` table. A table is
//! found by its header, which spares reading the assembly's metadata.

use std::io;
use std::ops::Range;

const MAGIC: [u8; 4] = 0xBEEF_CACE_u32.to_le_bytes();
const READER: &[u8] = b"System.Resources.ResourceReader";
/// From the start of a table to its reader's name: the magic number, a version, a length and the name's length.
const READER_OFFSET: usize = 13;
const BYTE_ARRAY: usize = 0x20;
const STREAM: usize = 0x21;
/// No table has more than a zip can.
const MAX_RESOURCES: usize = 65_535;
const MAX_NAME_BYTES: usize = 2048;

/// Each file's path, in lower case, and where its bytes are.
pub fn resources(assembly: &[u8]) -> io::Result<Vec<(String, Range<usize>)>> {
    let mut found = Vec::new();
    for start in memchr::memmem::find_iter(assembly, &MAGIC) {
        // The reader's name is followed by its assembly's, which may make its length take a second byte.
        let has_reader_at = |offset| assembly.get(start + offset..).is_some_and(|rest| rest.starts_with(READER));
        if has_reader_at(READER_OFFSET) || has_reader_at(READER_OFFSET + 1) {
            read_table(assembly, start, &mut found).ok_or_else(|| io::Error::other("its resources are damaged"))?;
        }
    }
    Ok(found)
}

fn read_table(assembly: &[u8], start: usize, found: &mut Vec<(String, Range<usize>)>) -> Option<()> {
    let mut table = Cursor { bytes: assembly, at: start + 8 };
    let header_length = table.number()?;
    table.take(header_length)?;
    let _version = table.number()?;
    let count = table.number().filter(|&count| count <= MAX_RESOURCES.saturating_sub(found.len()))?;
    for _ in 0..table.number()? {
        let type_name_length = table.short_number()?;
        table.take(type_name_length)?;
    }
    table.at = start + (table.at - start).next_multiple_of(8);
    // A hash and a position for each name, which only serve to search.
    table.take(count * 8)?;
    let data = start.checked_add(table.number()?)?;
    for _ in 0..count {
        let name_length = table.short_number().filter(|&length| length <= MAX_NAME_BYTES)?;
        let (name, ..) = encoding_rs::UTF_16LE.decode(&assembly[table.take(name_length)?]);
        let mut value = Cursor { bytes: assembly, at: data.checked_add(table.number()?)? };
        if matches!(value.short_number()?, BYTE_ARRAY | STREAM) {
            let length = value.number()?;
            let place = value.take(length)?;
            found.extend(path_of(&name).map(|path| (path, place)));
        }
    }
    Some(())
}

/// A resource's name is an escaped URI. One that leads out of the project is no path.
fn path_of(name: &str) -> Option<String> {
    let path = percent_encoding::percent_decode_str(name).decode_utf8_lossy().replace('\\', "/").to_lowercase();
    let is_within = !path.contains(':') && path.split('/').all(|part| !matches!(part, "" | "." | ".."));
    is_within.then_some(path)
}

struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Cursor<'_> {
    fn take(&mut self, length: usize) -> Option<Range<usize>> {
        let place = self.at..self.at.checked_add(length).filter(|&end| end <= self.bytes.len())?;
        self.at = place.end;
        Some(place)
    }

    fn number(&mut self) -> Option<usize> {
        let bytes = self.bytes[self.take(4)?].try_into().ok()?;
        usize::try_from(u32::from_le_bytes(bytes)).ok()
    }

    /// Seven bits to a byte, the lowest first.
    fn short_number(&mut self) -> Option<usize> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = self.bytes[self.take(1)?.start];
            number |= usize::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }
}
