//! The two other places where `entities.py` can be changed: the source pane, and the file itself.

use std::collections::BTreeSet;

use footlight::prelude::*;

use super::Session;
use super::panel::{Panel, text_of};
use crate::level::listing::Listing;

/// The real seconds between looks at the file, and for which typing must rest before it counts.
const INTERVAL: f64 = 0.4;

#[derive(Default)]
pub(super) struct Texts {
    secs_to_wait: f64,
    /// The level's text when the pane was last in step with it.
    shown: String,
    /// What the pane held at the last look, and whether that has been tried.
    typed: (String, bool),
    /// A text of the file that could not be run, and whether the author has been told that a save would replace it.
    refused: Option<(Listing, bool)>,
}

impl Texts {
    /// Has the next update look at the file.
    pub fn hurry(&mut self) {
        self.secs_to_wait = 0.0;
    }

    pub fn update(&mut self, cx: &mut Context, panel: &Panel, session: &mut Session) -> Result<()> {
        self.secs_to_wait -= cx.frame().real_delta_secs();
        if self.secs_to_wait <= 0.0 && session.gesture.is_none() {
            self.secs_to_wait = INTERVAL;
            self.take_typing(cx, panel, session, false)?;
            self.take_file(cx, session)?;
        }
        let text = if session.has_source { session.document.level.source() } else { String::new() };
        if self.shown != text {
            panel.write(cx, "source", &text)?;
            self.typed = (text.clone(), true);
            self.shown = text;
        }
        Ok(())
    }

    /// Gives the level what has been typed in the pane, once the typing rests or, `at_once`, now.
    pub fn take_typing(&mut self, cx: &mut Context, panel: &Panel, session: &mut Session, at_once: bool) -> Result<()> {
        let text = text_of(cx, panel.source)?.replace("\r\n", "\n").replace('\r', "\n");
        let has_rested = self.typed.0 == text;
        if text == self.shown || !session.has_source || !at_once && (!has_rested || self.typed.1) {
            self.typed = (text, has_rested && self.typed.1);
            return Ok(());
        }
        let listing = session.document.level.listing().with_text(&text);
        self.typed = (text, true);
        session.status.clear();
        session.document.commit(cx, listing, BTreeSet::new())?;
        self.shown = session.document.level.source();
        Ok(())
    }

    /// Gives the level a text that another program has saved, and says whether there was one.
    fn take_file(&mut self, cx: &mut Context, session: &mut Session) -> Result<bool> {
        let level = session.document.level.clone();
        let (found, saved) = (level.0.files.borrow().on_disk(cx), level.0.files.borrow().saved.clone());
        self.refused.take_if(|(refused, _)| Some(&*refused) != found.as_ref());
        let Some(found) = found.filter(|found| *found != saved && self.refused.is_none()) else { return Ok(false) };
        let had_edits = !level.is_saved();
        self.refused = Some((found.clone(), false));
        session.document.commit(cx, found.clone(), BTreeSet::new())?;
        (self.refused, level.0.files.borrow_mut().saved) = (None, found);
        let note = if had_edits { " Ctrl+Z brings back the edits that were not saved." } else { "" };
        session.status = format!("entities.py has changed, and the level with it.{note}");
        Ok(true)
    }

    /// Saves, unless that would replace, unseen, what another program has saved.
    pub fn save(&mut self, cx: &mut Context, panel: &Panel, session: &mut Session) -> Result<()> {
        self.take_typing(cx, panel, session, true)?;
        if self.take_file(cx, session)? {
            return Ok(());
        }
        if self.refused.as_mut().is_some_and(|(_, was_told)| !std::mem::replace(was_told, true)) {
            return Err(Error::new(
                "entities.py has been changed elsewhere, and has an error. Save again to replace it.",
            ));
        }
        session.document.level.save(cx)?;
        session.status = "Saved entities.py".into();
        Ok(())
    }
}
