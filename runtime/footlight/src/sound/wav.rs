//! Mends the sizes in a WAV file's header, which other players ignore.

/// Gives a WAV file the sizes that its length implies. A program that writes to a pipe cannot go back to fill them in,
/// and others count wrongly. Any other file is left alone.
pub(super) fn mend_sizes(file: &mut [u8]) {
    if !file.starts_with(b"RIFF") || file.get(8..12) != Some(b"WAVE") {
        return;
    }
    let size_from = |start: usize| u32::try_from(file.len() - start).unwrap_or(u32::MAX);
    let mut sizes = vec![(4, size_from(8))];
    let mut at = 12_usize;
    while let Some(&[a, b, c, d, size @ ..]) = file.get(at..).and_then(<[u8]>::first_chunk::<8>) {
        let size = u32::from_le_bytes(size);
        if &[a, b, c, d] == b"data" {
            let rest = size_from(at + 8);
            sizes.push((at + 4, if size == 0 { rest } else { size.min(rest) }));
            break;
        }
        // A chunk is padded to an even size.
        at = at.saturating_add(8).saturating_add(size as usize).saturating_add(size as usize % 2);
    }
    for (at, size) in sizes {
        file[at..at + 4].copy_from_slice(&size.to_le_bytes());
    }
}
