//! A named text, decoded from whatever encoding it was saved in.

use std::cell::OnceCell;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A file or string that diagnostics can point into.
#[derive(Debug)]
pub struct Source {
    name: Box<str>,
    text: String,
    line_starts: OnceCell<Vec<usize>>,
}

impl Source {
    /// Wraps text. `name` is what diagnostics call it.
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Self { name: name.into(), text, line_starts: OnceCell::new() }
    }

    /// Decodes a file. The bytes overrule a declared encoding that does not fit them.
    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        let (text, ..) = detect_encoding(bytes).decode(bytes);
        // Some editors pad a file with NULs, and DOS ended one with Ctrl-Z.
        Self::new(name, text.trim_end_matches(['\0', '\u{1a}']))
    }

    /// The file name, or a description of where the string came from.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line that holds a byte offset: its number from 1, its text, and the offset within it.
    pub fn line_at(&self, offset: usize) -> (usize, &str, usize) {
        let offset = self.text.floor_char_boundary(offset);
        let starts = self.line_starts.get_or_init(|| line_starts(self.text.as_bytes()));
        let number = starts.partition_point(|&start| start <= offset);
        let start = starts[number - 1];
        let end = starts.get(number).copied().unwrap_or(self.text.len());
        let line = self.text[start..end].trim_end_matches(['\r', '\n']);
        (number, line, (offset - start).min(line.len()))
    }

    /// The byte offset of a position whose rows end at line feeds alone, both counted from 1.
    pub(crate) fn offset_in(text: &str, row: usize, column: usize) -> usize {
        let start: usize = text.split_inclusive('\n').take(row.saturating_sub(1)).map(str::len).sum();
        text[start..].char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |(at, _)| start + at)
    }
}

fn line_starts(bytes: &[u8]) -> Vec<usize> {
    let ends_line = |at: usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
    std::iter::once(0).chain((0..bytes.len()).filter(|&at| ends_line(at)).map(|at| at + 1)).collect()
}

fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => declared_encoding(bytes).filter(|e| e.is_ascii_compatible() && *e != UTF_8).unwrap_or(WINDOWS_1252),
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(256)]);
    let declaration = head.trim_start().strip_prefix("<?xml")?.split("?>").next()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bytes_overrule_the_declared_encoding() {
        let text = "<?xml version='1.0' encoding='utf-16'?><a>é</a>";
        assert_eq!(Source::decode("", text.as_bytes()).text(), text);
        assert_eq!(Source::decode("", b"<?xml encoding='utf-8'?>\xe9").text(), "<?xml encoding='utf-8'?>é");
    }

    #[test]
    fn a_declared_code_page_is_used_for_bytes_that_are_not_utf8() {
        assert!(Source::decode("", b"<?xml encoding=\"windows-1251\"?>\xc6").text().ends_with('Ж'));
    }

    #[test]
    fn utf16_needs_no_byte_order_mark() {
        assert_eq!(Source::decode("", b"<\0a\0").text(), "<a");
        assert_eq!(Source::decode("", b"\0<\0a").text(), "<a");
        assert_eq!(Source::decode("", b"\xff\xfe<\0a\0").text(), "<a");
    }

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let source = Source::new("", "a\r\nbb\rccc\nd");
        assert_eq!(source.line_at(4), (2, "bb", 1));
        assert_eq!(source.line_at(6), (3, "ccc", 0));
        assert_eq!(source.line_at(99), (4, "d", 1));
    }
}
