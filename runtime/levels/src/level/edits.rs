//! Bringing a running level in step with another text of its `entities.py`.

use footlight::prelude::*;

use super::Level;
use super::files::Files;
use super::listing::Listing;

impl<L> Level<L> {
    /// Gives `entities.py` another text, which is not saved yet, and makes the entities follow.
    ///
    /// Where the file only declares entities, just those whose lines differ are changed. Otherwise the level
    /// starts again. After an error, the text is as it was.
    pub fn set_source(&self, cx: &mut Context, text: &str) -> Result<()> {
        let listing = self.listing().with_text(text);
        self.set_listing(cx, listing)
    }

    /// Writes the edits to `entities.py`. Lines that have not changed stay byte for byte, and a failure leaves
    /// the old file whole.
    pub fn save(&self, cx: &mut Context) -> Result<()> {
        self.check_loaded()?;
        self.0.files.borrow_mut().save(cx)
    }

    pub(crate) fn listing(&self) -> Listing {
        self.0.files.borrow().entities.clone()
    }

    pub(crate) fn set_listing(&self, cx: &mut Context, listing: Listing) -> Result<()> {
        self.check_loaded()?;
        let old = self.0.files.borrow().clone();
        let new = Files { entities: listing, ..old.clone() };
        match self.patch(cx, &old, &new.entities) {
            Ok(true) => self.record(new.entities),
            Ok(false) => self.play(cx, new)?,
            Err(error) => return self.build(cx).and(Err(error)),
        }
        Ok(())
    }

    /// Takes a text that describes the entities as they are already.
    pub(crate) fn record(&self, listing: Listing) {
        self.0.entities.borrow_mut().link(&listing);
        self.0.files.borrow_mut().entities = listing;
    }

    /// Changes the entities whose lines differ, if that is all that running the files again would do.
    fn patch(&self, cx: &mut Context, old: &Files, new: &Listing) -> Result<bool> {
        let (Some(before), Some(after)) = (old.entities.plain(), new.plain()) else { return Ok(false) };
        let (mut gone, mut moved, mut made) = (Vec::new(), Vec::new(), vec![""; new.len()]);
        gone.extend(before.keys().copied().filter(|name| !after.contains_key(name)));
        for (&name, &line) in &after {
            let was = before.get(name).and_then(|&line| old.entities.declaration(line));
            let Some((is, figure)) = new.declaration(line).and_then(|is| is.literal().map(|figure| (is, figure)))
            else {
                continue;
            };
            match was {
                Some(was) if was.look == is.look && was.literal() == Some(figure) => {}
                Some(was) if was.look == is.look && was.kind == is.kind => moved.push((name, figure)),
                _ => {
                    gone.push(name);
                    made[line] = new.line(line);
                }
            }
        }
        // The logic may have given handlers to an entity that comes or goes.
        if old.logic.words().any(|word| gone.contains(&word)) {
            return Ok(false);
        }
        for name in gone {
            let id = self.0.entities.borrow().named(name);
            id.map_or(Ok(()), |id| self.destroy(cx, id))?;
        }
        for (name, figure) in moved {
            let mut entities = self.0.entities.borrow_mut();
            if let Some(id) = entities.named(name) {
                entities.reshape(cx, id, figure, false)?;
                entities.all.entry(id).and_modify(|entity| entity.declared = figure);
            }
        }
        // The other lines are left blank, so that an error names the right one.
        self.declare(cx, made.join("\n")).map(|()| true)
    }
}
