//! The text of a level's Python file, changed a line at a time and saved as it was found.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::declaration::{Declaration, is_name_part};
use super::figure::Figure;

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Listing {
    /// Each with its own line end, if it has one.
    lines: Vec<String>,
    encoding: Encoding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Encoding {
    #[default]
    Utf8,
    MarkedUtf8,
    /// Whatever is not UTF-8 is read a byte to a character, and so is written back as it was.
    Bytes,
}

fn content(line: &str) -> &str {
    line.trim_end_matches(['\r', '\n'])
}

impl Listing {
    pub fn decode(bytes: &[u8]) -> Self {
        let (text, encoding) = match str::from_utf8(bytes).map(|text| (text, text.strip_prefix(BYTE_ORDER_MARK))) {
            Ok((_, Some(text))) => (text.to_owned(), Encoding::MarkedUtf8),
            Ok((text, None)) => (text.to_owned(), Encoding::Utf8),
            Err(_) => (bytes.iter().copied().map(char::from).collect(), Encoding::Bytes),
        };
        Self { lines: text.split_inclusive('\n').map(String::from).collect(), encoding }
    }

    pub fn encode(&self) -> Vec<u8> {
        let text = self.lines.concat();
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::MarkedUtf8 => [BYTE_ORDER_MARK, &text].concat().into_bytes(),
            Encoding::Bytes => {
                text.chars().map(|c| u8::try_from(c).ok()).collect::<Option<_>>().unwrap_or_else(|| text.into_bytes())
            }
        }
    }

    /// The text, with `\n` for every line end.
    pub fn text(&self) -> String {
        self.lines.concat().replace("\r\n", "\n")
    }

    /// This file with another text. A line that it had before keeps its line end.
    pub fn with_text(&self, text: &str) -> Self {
        let known: BTreeMap<_, _> =
            self.lines.iter().filter(|it| it.ends_with('\n')).map(|it| (content(it), it)).collect();
        let lines = text.split_inclusive('\n').map(|line| match known.get(content(line)) {
            _ if !line.ends_with('\n') => line.to_owned(),
            Some(&known) => known.clone(),
            None => [content(line), self.line_end()].concat(),
        });
        Self { lines: lines.collect(), encoding: self.encoding }
    }

    fn line_end(&self) -> &'static str {
        if self.lines.first().is_some_and(|line| line.ends_with("\r\n")) { "\r\n" } else { "\n" }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self, index: usize) -> &str {
        self.lines.get(index).map_or("", |line| content(line))
    }

    pub fn declaration(&self, index: usize) -> Option<Declaration<'_>> {
        Declaration::parse(self.line(index))
    }

    pub fn replace(&mut self, index: usize, text: &str) {
        if let Some(line) = self.lines.get_mut(index) {
            line.replace_range(..content(line).len(), text);
        }
    }

    /// Rewrites the arguments, of the declaration on a line, that differ between two figures.
    pub fn rewrite(&mut self, index: usize, old: &Figure, new: &Figure) {
        if let Some(text) = self.declaration(index).map(|declaration| declaration.rewritten(old, new)) {
            self.replace(index, &text);
        }
    }

    /// Removes the declaration on a line. A comment beside it stays.
    pub fn remove(&mut self, index: usize) {
        match self.declaration(index).map(|declaration| declaration.comment.to_owned()) {
            Some(comment) if comment.is_empty() => _ = self.lines.remove(index),
            Some(comment) => self.replace(index, &comment),
            None => {}
        }
    }

    pub fn append(&mut self, text: &str) {
        let end = self.line_end();
        if let Some(last) = self.lines.last_mut().filter(|last| !last.ends_with('\n')) {
            last.push_str(end);
        }
        self.lines.push([text, end].concat());
    }

    /// The line of each name, if the file holds only comments and declarations that stand alone, each of its own name.
    /// Then a change to one line changes one entity, and nothing else need be run again.
    pub fn plain(&self) -> Option<BTreeMap<&str, usize>> {
        let mut names = BTreeMap::new();
        for (index, line) in self.lines.iter().enumerate() {
            if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
                let declaration = self.declaration(index).filter(|it| !it.name.is_empty() && it.literal().is_some())?;
                names.insert(declaration.name, index).is_none().then_some(())?;
            }
        }
        Some(names)
    }

    /// Every word of the file, which takes in every name that it uses.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().flat_map(|line| line.split(|c| !is_name_part(c))).filter(|word| !word.is_empty())
    }

    /// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let permissions = fs::metadata(path).map(|file| file.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let draft = path.with_extension("py.saving");
        let saved = fs::File::create(&draft).and_then(|mut file| {
            file.write_all(&self.encode())?;
            permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
            file.sync_all()?;
            fs::rename(&draft, path)
        });
        saved.inspect_err(|_| _ = fs::remove_file(&draft))
    }
}
