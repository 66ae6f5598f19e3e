//! Web fonts: WOFF and WOFF2 are compressed TrueType or OpenType.

/// The most bytes in an unpacked font. The decoder has the same limit of its own for WOFF2.
const MAX_BYTES: u64 = 128 << 20;
const HEADER_BYTES: usize = 44;

/// The font within a web font, and any other file as it is. `None` if a web font is damaged or too large.
pub(super) fn unpack(bytes: Vec<u8>) -> Option<Vec<u8>> {
    match bytes.first_chunk() {
        Some(b"wOFF") if unpacked_size(&bytes)? > MAX_BYTES => None,
        Some(b"wOFF" | b"wOF2") => decompress(&bytes),
        _ => Some(bytes),
    }
}

// An entry point that a site can leave out, by its name in the exporter's `parts.rs`.
#[inline(never)]
fn decompress(bytes: &[u8]) -> Option<Vec<u8>> {
    if bytes.starts_with(b"wOFF") { wuff::decompress_woff1(bytes).ok() } else { wuff::decompress_woff2(bytes).ok() }
}

/// The sum of the sizes that the tables of a WOFF file state.
fn unpacked_size(woff: &[u8]) -> Option<u64> {
    let count = u16::from_be_bytes(*woff.get(12..)?.first_chunk()?);
    let (words, _) = woff.get(HEADER_BYTES..)?.as_chunks();
    let (entries, _) = words.as_chunks();
    let sizes =
        entries.iter().take(count.into()).map(|[_tag, _offset, _packed, size, _checksum]| u32::from_be_bytes(*size));
    Some(sizes.map(u64::from).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A WOFF file with one stored table, `test`, which states a size.
    fn woff(size: u32) -> Vec<u8> {
        let header = [u32::from_be_bytes(*b"wOFF"), 0x1_0000, 68, 1 << 16, 32, 0, 0, 0, 0, 0, 0];
        let entry = [u32::from_be_bytes(*b"test"), 64, 4, size, 0];
        let table = [u32::from_be_bytes(*b"data")];
        [&header[..], &entry, &table].concat().into_iter().flat_map(u32::to_be_bytes).collect()
    }

    #[test]
    fn a_web_font_becomes_a_plain_one_unless_it_is_damaged_or_too_large() {
        let font = unpack(woff(4)).unwrap();
        assert!(font.starts_with(&[0, 1, 0, 0, 0, 1]) && font[12..].starts_with(b"test") && font.ends_with(b"data"));
        assert_eq!(unpack(woff(u32::MAX)), None);
        assert_eq!(unpack(b"wOF2 cut".to_vec()), None);
        assert_eq!(unpack(font.clone()), Some(font));
    }
}
