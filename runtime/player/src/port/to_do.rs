//! The list of what `port` leaves to the author.

use std::fmt::Write;
use std::path::{Component, Path, PathBuf};

use footlight::Diagnostic;
use footlight_markup::Source;

use super::class::Class;
use crate::project::{Files, ends_with};

pub const FILE: &str = "PORTING.md";
/// Code that tools write.
const GENERATED: [&str; 4] = ["assemblyinfo.cs", "assemblyinfo.vb", ".designer.cs", ".designer.vb"];

#[derive(Default)]
pub struct ToDo {
    classes: Vec<String>,
    /// The paths and lengths in lines of the code that is behind no page.
    code: Vec<(String, usize)>,
    pub problems: Vec<Diagnostic>,
    pub left_out: Vec<String>,
}

impl ToDo {
    pub fn note_code(&mut self, path: &str, files: &Files) {
        if !GENERATED.iter().any(|ending| ends_with(path, ending)) {
            self.code.push((path.to_owned(), files.text(path).map_or(0, |code| code.text().lines().count())));
        }
    }

    pub fn note_class(&mut self, class: &Class, script: String, original: Option<&Source>) {
        let mut line = format!("`{script}`: `{}`, with {}", class.name, count(class.handlers.len(), "handler"));
        if let Some(original) = original {
            self.code.retain(|(path, _)| path != original.name());
            _ = write!(line, ", from `{}` ({})", original.name(), count(original.text().lines().count(), "line"));
        }
        self.classes.push(line);
    }

    /// Paths in it start from `folder`.
    pub fn to_markdown(&self, name: &str, folder: &Path) -> String {
        let code = self.code.iter().map(|(path, lines)| format!("`{path}` ({})", count(*lines, "line")));
        let problems = self.problems.iter().map(|problem| {
            let file = Path::new(problem.file());
            let file = without_parent_steps(file.strip_prefix(folder).unwrap_or(file));
            format!("`{}`, line {}: {}", file.display(), problem.line(), problem.message())
        });
        let sections = [
            ("Classes to fill in", self.classes.clone()),
            ("Other code to write in Python", code.collect()),
            ("Markup to change", problems.collect()),
            ("Files that were not copied", self.left_out.clone()),
        ];
        let mut text =
            format!("# Porting {name}\n\nThe manual's page on porting gives the Python for each .NET idiom.\n");
        for (title, items) in sections.iter().filter(|(_, items)| !items.is_empty()) {
            _ = writeln!(text, "\n## {title}\n");
            for item in items {
                _ = writeln!(text, "- [ ] {item}");
            }
        }
        text
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Diagnostics name a file by way of the first page's folder.
fn without_parent_steps(path: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for part in path.components() {
        if part != Component::ParentDir || !direct.pop() {
            direct.push(part);
        }
    }
    direct
}
