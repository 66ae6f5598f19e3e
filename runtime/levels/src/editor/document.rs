//! The level as something to edit: a selection, changes to its text, and their history.
//!
//! Every edit is made to the text of `entities.py`, and the level follows that. So the two cannot drift apart.

use std::collections::BTreeSet;

use footlight::prelude::*;

use crate::EntityId;
use crate::Level;
use crate::level::declaration;
use crate::level::figure::Figure;
use crate::level::listing::Listing;

/// How many edits can be undone.
const HISTORY: usize = 500;

/// An entity that is not in the level: one that has been copied, or is about to be added.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub name: String,
    pub figure: Figure,
    pub look: Option<String>,
}

/// A text, and the lines of it that are selected.
type Version = (Listing, BTreeSet<usize>);

pub(super) struct Document {
    pub level: Level,
    /// The selected entities, by their lines. Ids would not outlast a restart of the level.
    pub selection: BTreeSet<usize>,
    undone: Vec<Version>,
    done: Vec<Version>,
    /// The folder and the text that the history leads up to.
    known: (String, Listing),
}

impl Document {
    pub fn new(level: Level) -> Self {
        Self { level, selection: BTreeSet::new(), undone: Vec::new(), done: Vec::new(), known: Default::default() }
    }

    /// Forgets the history and selection, if the game has loaded another level.
    pub fn keep_up(&mut self) {
        let files = self.level.0.files.borrow();
        if (&files.folder, &files.entities) != (&self.known.0, &self.known.1) {
            self.known = (files.folder.clone(), files.entities.clone());
            self.selection.clear();
            self.done.clear();
            self.undone.clear();
        }
    }

    pub fn selected(&self) -> Vec<(EntityId, Draft)> {
        let entities = self.level.0.entities.borrow();
        let selected =
            entities.all.iter().filter(|(_, entity)| entity.line.is_some_and(|line| self.selection.contains(&line)));
        selected
            .map(|(&id, it)| (id, Draft { name: it.name.clone(), figure: it.figure, look: it.look.clone() }))
            .collect()
    }

    /// Gives the level another text, as one step of the history.
    pub fn commit(&mut self, cx: &mut Context, listing: Listing, selection: BTreeSet<usize>) -> Result<()> {
        self.level.set_listing(cx, listing)?;
        self.note_change(selection);
        Ok(())
    }

    /// Adds a step to the history, if the level's text has changed.
    pub fn note_change(&mut self, selection: BTreeSet<usize>) {
        let before = self.turn_to(selection);
        if before.0 != self.known.1 {
            self.done.drain(..(self.done.len() + 1).saturating_sub(HISTORY));
            self.done.push(before);
            self.undone.clear();
        }
    }

    fn turn_to(&mut self, selection: BTreeSet<usize>) -> Version {
        (std::mem::replace(&mut self.known.1, self.level.listing()), std::mem::replace(&mut self.selection, selection))
    }

    /// Says whether there was a step to undo or, `forward`, to redo.
    pub fn travel(&mut self, cx: &mut Context, forward: bool) -> Result<bool> {
        let Some((listing, selection)) = if forward { &mut self.undone } else { &mut self.done }.pop() else {
            return Ok(false);
        };
        self.level.set_listing(cx, listing)?;
        let left = self.turn_to(selection);
        if forward { &mut self.done } else { &mut self.undone }.push(left);
        Ok(true)
    }

    /// Rewrites the lines of some entities.
    pub fn reshape(&mut self, cx: &mut Context, figures: impl IntoIterator<Item = (EntityId, Figure)>) -> Result<()> {
        let mut listing = self.level.listing();
        for (id, figure) in figures {
            if let Some(entity) = self.level.0.entities.borrow().all.get(&id)
                && let Some(line) = entity.line
            {
                listing.rewrite(line, &entity.declared, &figure);
            }
        }
        self.commit(cx, listing, self.selection.clone())
    }

    /// Adds entities under names that are free, and selects them.
    pub fn add(&mut self, cx: &mut Context, drafts: impl IntoIterator<Item = Draft>) -> Result<()> {
        let mut listing = self.level.listing();
        let (first, mut taken) = (listing.len(), self.taken_names(&listing));
        for draft in drafts {
            listing.append(&declaration::write(&free_name(&draft, &mut taken), &draft.figure, draft.look.as_deref()));
        }
        let selection = (first..listing.len()).collect();
        self.commit(cx, listing, selection)
    }

    pub fn delete(&mut self, cx: &mut Context) -> Result<()> {
        let mut listing = self.level.listing();
        self.selection.iter().rev().for_each(|&line| listing.remove(line));
        self.commit(cx, listing, BTreeSet::new())
    }

    /// The entities' names, and every word of the level's Python.
    pub fn taken_names(&self, listing: &Listing) -> BTreeSet<String> {
        let (files, entities) = (self.level.0.files.borrow(), self.level.0.entities.borrow());
        let names = entities.all.values().map(|entity| entity.name.as_str());
        listing.words().chain(files.logic.words()).chain(names).map(String::from).collect()
    }
}

/// A draft's name, or else its kind's, with the least number after it that makes it new. It is taken from then on.
pub(super) fn free_name(draft: &Draft, taken: &mut BTreeSet<String>) -> String {
    let stem = match draft.name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "" => draft.figure.kind.name().to_lowercase(),
        stem => stem.to_owned(),
    };
    (1..).map(|number| format!("{stem}{number}")).find(|name| taken.insert(name.clone())).unwrap_or(stem)
}
