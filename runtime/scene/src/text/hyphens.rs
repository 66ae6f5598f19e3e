//! Shows a hyphen where a line breaks at a soft one.

use cosmic_text::Buffer;

use super::paragraph::{Piece, line_ranges, replace_range, text_of};

const SOFT_HYPHEN: char = '\u{AD}';
/// The most hyphens that a text is given. Each costs a layout.
const MAX_HYPHENS: usize = 64;

pub(super) fn show_hyphens(
    mut buffer: Buffer,
    pieces: &mut [Piece],
    mut shape: impl FnMut(&[Piece]) -> Buffer,
) -> Buffer {
    if !pieces.iter().any(|piece| piece.text.contains(SOFT_HYPHEN)) {
        return buffer;
    }
    for _ in 0..MAX_HYPHENS {
        let text = text_of(pieces);
        let is_soft_break = |&end: &usize| {
            text.split_at_checked(end)
                .is_some_and(|(line, rest)| line.ends_with(SOFT_HYPHEN) && rest.starts_with(|next| next != '\n'))
        };
        let Some(end) = line_ranges(&buffer, &text).into_iter().map(|line| line.end).find(is_soft_break) else { break };
        let at = end - SOFT_HYPHEN.len_utf8();
        replace_range(pieces, at..end, "-");
        buffer = shape(pieces);
        // If the hyphen does not fit, the line must break earlier.
        if !line_ranges(&buffer, &text_of(pieces)).iter().any(|line| line.end == at + 1) {
            replace_range(pieces, at..at + 1, "");
            buffer = shape(pieces);
        }
    }
    buffer
}
