//! The commands that change the level, the selection or the view.

use footlight::prelude::*;

use super::Session;
use super::command::{BUTTONS, Command, Modifiers};
use super::document::Draft;
use crate::level::figure::{Figure, Kind, union};

/// How far a duplicate is from its original.
const ASIDE: Vector = Vector::new(20.0, 20.0);
/// How many of the view's pixels an arrow pans by, for each that it would nudge.
const PAN: f64 = 5.0;

impl Session {
    pub(super) fn obey(&mut self, cx: &mut Context, command: Command) -> Result<()> {
        let selected = self.document.selected();
        let drafts = || selected.iter().map(|(_, draft)| draft.clone());
        match command {
            Command::Tool(tool) => {
                self.tool = tool;
                self.status = BUTTONS[0].iter().find(|button| button.0 == command).map_or("", |button| button.2).into();
            }
            Command::Undo | Command::Redo => {
                if !self.document.travel(cx, command == Command::Redo)? {
                    self.status =
                        format!("There is nothing to {}.", if command == Command::Redo { "redo" } else { "undo" });
                }
            }
            Command::Nudge(by) if selected.is_empty() => self.view.center += by * PAN / self.view.zoom,
            Command::Copy | Command::Cut | Command::Duplicate | Command::Delete | Command::Flip
                if selected.is_empty() =>
            {
                self.status = "Select something first.".into();
            }
            Command::Copy => self.clipboard = drafts().collect(),
            Command::Cut => {
                self.clipboard = drafts().collect();
                self.document.delete(cx)?;
            }
            Command::Paste => self.paste(cx)?,
            Command::Duplicate => {
                self.document.add(cx, drafts().map(|it| Draft { figure: it.figure.moved(ASIDE), ..it }))?
            }
            Command::Delete => self.document.delete(cx)?,
            Command::Nudge(by) => {
                self.document.reshape(cx, selected.iter().map(|(id, it)| (*id, it.figure.moved(by))))?
            }
            Command::Flip => {
                let lines = selected
                    .iter()
                    .filter(|(_, it)| it.figure.kind == Kind::Line)
                    .map(|(id, it)| (*id, it.figure.values));
                let flipped =
                    lines.map(|(id, [x1, y1, x2, y2])| (id, Figure { kind: Kind::Line, values: [x2, y2, x1, y1] }));
                self.document.reshape(cx, flipped)?;
            }
            Command::SelectAll => {
                self.document.selection =
                    self.document.level.0.entities.borrow().all.values().filter_map(|it| it.line).collect();
            }
            Command::Cancel if self.tool.is_some() => self.tool = None,
            Command::Cancel => self.document.selection.clear(),
            Command::Zoom(notches) => self.view.zoom_at(self.view.middle(), notches),
            Command::Fit => {
                let part = drafts().map(|it| it.figure.bounds()).reduce(union).or(self.document.level.bounds());
                part.into_iter().for_each(|part| self.view.fit(part));
            }
            Command::Grid => self.has_grid ^= true,
            Command::Names => self.has_names ^= true,
            Command::Source => self.has_source ^= true,
            Command::Run | Command::Console | Command::Save | Command::Toggle => {}
        }
        Ok(())
    }

    /// Adds what was copied about the pointer, moved by whole steps of the grid.
    fn paste(&mut self, cx: &mut Context) -> Result<()> {
        let Some(bounds) = self.clipboard.iter().map(|it| it.figure.bounds()).reduce(union) else {
            self.status = "Nothing has been copied.".into();
            return Ok(());
        };
        let by = self.view.to_world(self.pointer.unwrap_or(self.view.middle())) - bounds.center();
        let snap = self.snapper(Modifiers::default());
        // A copy on top of its original could not be seen.
        let by = Some(Vector::new(snap(by.x), snap(by.y))).filter(|&by| by != Vector::ZERO).unwrap_or(ASIDE);
        self.document.add(cx, self.clipboard.iter().cloned().map(|it| Draft { figure: it.figure.moved(by), ..it }))
    }
}
