//! The Python console. What a line does to the entities is written to treplacement text too.

use std::collections::{BTreeMap, BTreeSet};

use footlight::prelude::*;

use super::document::{Document, Draft, free_name};
use crate::level::declaration;

/// How many lines of output are shown.
const SHOWN: usize = 7;
/// How many characters of one are.
const WIDEST: usize = 400;
const ECHO: Color = Color::rgb(0x8E, 0x9A, 0xB3);
const OUTPUT: Color = Color::rgb(0xE4, 0xE9, 0xF2);
const ERROR: Color = Color::rgb(0xFF, 0x8A, 0x80);

pub(super) struct Console {
    output: Element,
    entered: Vec<String>,
    /// Which of those the prompt shows. Treplacement count is none.
    recalled: usize,
    last_shown: String,
}

impl Console {
    pub fn new(output: Element) -> Self {
        Self { output, entered: Vec::new(), recalled: 0, last_shown: String::new() }
    }

    /// Shows what scripts have printed, and treplacement errors.
    pub fn show_output(&mut self, cx: &mut Context, document: &Document) -> Result<()> {
        let text = document.level.0.logic.take_output(cx)?;
        // A fault in `tick` comes again in every step.
        if text.is_empty() || text.lines().all(|line| line == self.last_shown && is_error(line)) {
            Ok(())
        } else {
            self.show(cx, &text, OUTPUT)
        }
    }

    pub fn show_error(&mut self, cx: &mut Context, error: &Error) -> Result<()> {
        self.show(cx, &brief(error), ERROR)
    }

    fn show(&mut self, cx: &mut Context, text: &str, color: Color) -> Result<()> {
        for line in text.lines().skip(text.lines().count().saturating_sub(SHOWN)) {
            let block = cx.create(TextBlock)?;
            cx.set(block, TextBlock::TEXT, line.chars().take(WIDEST).collect::<String>())?;
            cx.set(block, TextBlock::FOREGROUND, if color == OUTPUT && is_error(line) { ERROR } else { color })?;
            cx.set(block, TextBlock::TEXT_WRAPPING, TextWrapping::Wrap)?;
            cx.add(self.output, block)?;
            line.clone_into(&mut self.last_shown);
        }
        let blocks: Vec<_> = cx.children(self.output)?.collect();
        blocks.into_iter().rev().skip(SHOWN).try_for_each(|old| cx.remove(old))
    }

    /// The line that was entered before, or after, the one last recalled.
    pub fn recall(&mut self, step: isize) -> &str {
        self.recalled = self.recalled.saturating_add_signed(step).min(self.entered.len());
        self.entered.get(self.recalled).map_or("", String::as_str)
    }

    pub fn enter(&mut self, cx: &mut Context, document: &mut Document, line: String) -> Result<()> {
        if line.trim().is_empty() {
            return Ok(());
        }
        self.show(cx, &format!(">>> {line}"), ECHO)?;
        let outcome = evaluate(cx, document, &line);
        if self.entered.last() != Some(&line) {
            self.entered.push(line);
        }
        self.recalled = self.entered.len();
        self.show_output(cx, document)?;
        match outcome {
            Ok(value) => self.show(cx, &value.unwrap_or_default(), OUTPUT),
            Err(error) => self.show_error(cx, &error),
        }
    }
}

/// Whether a line of output is one that the interpreter writes for an exception, as in `logic.py:3: NameError`.
fn is_error(line: &str) -> bool {
    line.split_once(".py:").is_some_and(|(_, rest)| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// An error on one line.
pub(super) fn brief(error: &Error) -> String {
    let Some(found) = error.diagnostics().iter().find(|found| found.severity() == Severity::Error) else {
        return error.to_string();
    };
    let hint = found.suggestion().map(|word| format!(". Did you mean `{word}`?")).unwrap_or_default();
    match found.file() {
        file if file.starts_with('<') => format!("{}{hint}", found.message()),
        file => format!("{file}:{}: {}{hint}", found.line(), found.message()),
    }
}

/// Runs a line, and writes what it has added, changed and destroyed to the text.
fn evaluate(cx: &mut Context, document: &mut Document, code: &str) -> Result<Option<String>> {
    let level = document.level.clone();
    let (last_id, before) = {
        let entities = level.0.entities.borrow();
        let declared = entities.all.iter().filter_map(|(&id, it)| Some((it.line?, (id, it.name.clone(), it.figure))));
        (entities.next_id, declared.collect::<BTreeMap<_, _>>())
    };
    let outcome = level.eval(cx, code);

    let mut listing = level.listing();
    let (mut taken, mut selection, mut replaced) =
        (document.taken_names(&listing), document.selection.clone(), Vec::new());
    let mut entities = level.0.entities.borrow_mut();
    let mut made: Vec<_> = entities.all.range(last_id + 1..).map(|(&id, _)| id).collect();
    let mut write = |entity: &mut crate::level::entities::Entity| {
        if entity.name.is_empty() {
            entity.name = free_name(&Draft { name: String::new(), figure: entity.figure, look: None }, &mut taken);
        }
        (entity.is_listed, entity.declared) = (true, entity.figure);
        declaration::write(&entity.name, &entity.figure, entity.look.as_deref())
    };
    for (&line, (id, name, figure)) in before.iter().rev() {
        let replacement =
            made.iter().position(|new| !name.is_empty() && entities.all[new].name == *name).map(|at| made.remove(at));
        if let Some(replacement) = replacement.and_then(|replacement| entities.all.get_mut(&replacement)) {
            // A name that is given to another entity takes over the old one's line.
            let comment = listing.declaration(line).map(|it| it.comment.to_owned()).unwrap_or_default();
            listing.replace(line, format!("{}  {comment}", write(replacement)).trim_end());
            replaced.push(*id);
        } else if let Some(entity) = entities.all.get_mut(id) {
            if entity.figure != *figure {
                listing.rewrite(line, &entity.declared, &entity.figure);
                entity.declared = entity.figure;
            }
        } else {
            listing.remove(line);
            selection = BTreeSet::new();
        }
    }
    for id in &made {
        entities.all.entry(*id).and_modify(|entity| listing.append(&write(entity)));
    }
    drop(entities);
    replaced.into_iter().try_for_each(|id| level.destroy(cx, id))?;
    made.into_iter().try_for_each(|id| level.publish_name(cx, id))?;
    level.record(listing);
    document.note_change(selection);
    outcome
}
