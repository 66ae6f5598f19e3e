//! Shortens text that does not fit, where the shaper's own ellipsis falls short.

use cosmic_text::{Buffer, LayoutRun};

use super::paragraph::{Piece, line_ranges, replace_range, text_of};

const ELLIPSIS: char = '…';
/// The most words or letters that a line gives up to make room for its ellipsis. Each costs a layout.
const MAX_CUTS: usize = 16;

/// Drops the wrapped lines that are below `height`, and ends the last that is not with an ellipsis.
pub(super) fn trim_to_height(
    mut buffer: Buffer,
    pieces: &mut [Piece],
    (height, whole_words): (f64, bool),
    height_of: impl Fn(&LayoutRun<'_>) -> f64,
    mut shape: impl FnMut(&[Piece]) -> Buffer,
) -> Buffer {
    let bottoms = buffer.layout_runs().scan(0.0, |bottom, run| {
        *bottom += height_of(&run);
        Some(*bottom)
    });
    let lines = bottoms.take_while(|&bottom| bottom <= height + 0.01).count().max(1);
    let overflows = |buffer: &Buffer| buffer.layout_runs().nth(lines).is_some();
    let Some(last) = buffer.layout_runs().nth(lines - 1).filter(|_| overflows(&buffer)) else { return buffer };

    let text = text_of(pieces);
    let paragraph: usize = text.split_inclusive('\n').take(last.line_i).map(str::len).sum();
    let start = paragraph + last.glyphs.iter().map(|glyph| glyph.start).min().unwrap_or(0);
    let end = paragraph + last.glyphs.iter().map(|glyph| glyph.end).max().unwrap_or(0);
    let mut kept = text.get(start..end).unwrap_or_default();
    for _ in 0..MAX_CUTS {
        kept = kept.trim_end();
        end_with_ellipsis(pieces, start + kept.len());
        buffer = shape(pieces);
        let word = kept.rfind(char::is_whitespace).filter(|_| whole_words);
        match word.or_else(|| kept.char_indices().next_back().map(|(at, _)| at)) {
            Some(cut) if overflows(&buffer) => kept = &kept[..cut],
            _ => break,
        }
    }
    buffer
}

/// Ends each wrapped line that is wider than `width`, being one long word, with an ellipsis. Says whether any was.
pub(super) fn trim_to_width(buffer: &Buffer, pieces: &mut [Piece], width: f64) -> bool {
    let text = text_of(pieces);
    let runs: Vec<_> = buffer.layout_runs().zip(line_ranges(buffer, &text)).collect();
    let mut has_trimmed = false;
    for (run, line) in runs.into_iter().rev().filter(|(run, _)| f64::from(run.line_w) > width) {
        let mut glyphs: Vec<_> = run.glyphs.iter().collect();
        glyphs.sort_by_key(|glyph| glyph.start);
        let mut used = 0.0;
        // No font's ellipsis is wider than an em.
        let first_cut = glyphs.iter().find(|glyph| {
            used += glyph.w;
            f64::from(used + glyph.font_size) > width
        });
        let Some(cut) = first_cut.map(|glyph| line.start + glyph.start - glyphs[0].start) else { continue };
        let length = text.get(cut..line.end).map_or(0, |rest| rest.trim_end().len());
        replace_range(pieces, cut..cut + length, ELLIPSIS.encode_utf8(&mut [0; 4]));
        has_trimmed = true;
    }
    has_trimmed
}

/// Replaces all but the first `length` bytes of the pieces.
fn end_with_ellipsis(pieces: &mut [Piece], length: usize) {
    let mut left = Some(length);
    for piece in pieces {
        let Some(length) = left else {
            piece.text.clear();
            continue;
        };
        left = length.checked_sub(piece.text.len()).filter(|&left| left > 0);
        if left.is_none() {
            piece.text.truncate(piece.text.floor_char_boundary(length));
            piece.text.push(ELLIPSIS);
        }
    }
}

/// Where the shaper has cut a line within a word, cuts the text back to the last whole word. Says whether it did.
pub(super) fn trim_to_words(buffer: &Buffer, pieces: &mut [Piece]) -> bool {
    // For each paragraph that lost some of its text: its number, and where its last whole word ends.
    let mut cuts = Vec::new();
    let runs = buffer.layout_runs().collect::<Vec<_>>();
    for paragraph in runs.chunk_by(|a, b| a.line_i == b.line_i) {
        let text = paragraph[0].text.trim_end();
        let glyphs = paragraph.iter().flat_map(|run| run.glyphs);
        let shown = glyphs.filter(|glyph| glyph.start < glyph.end).map(|glyph| glyph.end).max().unwrap_or(0);
        let word_end = text
            .char_indices()
            .rev()
            .find(|&(at, c)| at <= shown && c.is_whitespace())
            .map(|(at, _)| text[..at].trim_end().len());
        cuts.extend(word_end.filter(|&end| shown < text.len() && end > 0).map(|end| (paragraph[0].line_i, end)));
    }
    let mut paragraph = 0;
    let mut offset = 0;
    for piece in pieces.iter_mut().filter(|_| !cuts.is_empty()) {
        let kept = piece.text.chars().filter_map(|character| {
            let cut = cuts.binary_search_by_key(&paragraph, |cut| cut.0).map_or(usize::MAX, |at| cuts[at].1);
            let at = offset;
            (paragraph, offset) =
                if character == '\n' { (paragraph + 1, 0) } else { (paragraph, offset + character.len_utf8()) };
            if at < cut || character == '\n' { Some(character) } else { (at == cut).then_some(ELLIPSIS) }
        });
        piece.text = kept.collect();
    }
    !cuts.is_empty()
}
