//! Playing a level: its two files of Python, `init`, `tick` and `onContact`.

use footlight::prelude::*;
use footlight_kit::{Contact, Kit};

use super::files::ENTITIES;
use super::{Level, Run};
use crate::{EntityId, ScriptAccess, Touched};

impl<L> Level<L> {
    /// Makes the level anew from its files.
    pub(super) fn build(&self, cx: &mut Context) -> Result<()> {
        self.clear(cx)?;
        let files = self.0.files.borrow().clone();
        let mut layer = |markup: &Option<Template>, layer| markup.as_ref().map_or(Ok(layer), |it| cx.spawn(it, layer));
        let layers = [layer(&files.background, self.0.background)?, layer(&files.foreground, self.0.foreground)?];

        self.0.logic.begin(cx, ScriptAccess::of(self), &files.folder, layers)?;
        self.0.run.replace(Some(Run { ticks: 0, secs: 0.0 }));
        self.declare(cx, files.entities.text())?;
        self.0.entities.borrow_mut().link(&files.entities);

        if let Err(error) = self.0.logic.run(cx, files.source("logic.py", files.logic.text())) {
            self.0.logic.report(cx, &error)?;
        }
        self.0.logic.init(cx)?;
        self.name_entities(cx)
    }

    /// Runs `entities.py`, or some of its lines.
    pub(super) fn declare(&self, cx: &mut Context, text: String) -> Result<()> {
        self.check_loaded()?;
        let source = self.0.files.borrow().source(ENTITIES, text);
        self.0.entities.borrow_mut().is_listing = true;
        let outcome = self.0.logic.run(cx, source);
        self.0.entities.borrow_mut().is_listing = false;
        outcome?;
        self.name_entities(cx)
    }

    /// Gives each entity that has no name that of the first variable which holds it.
    pub(crate) fn name_entities(&self, cx: &mut Context) -> Result<()> {
        let variables = self.0.logic.variables(cx)?;
        let mut entities = self.0.entities.borrow_mut();
        for (name, id) in variables {
            if let Some(entity) = entities.all.get_mut(&id)
                && entity.name.is_empty()
            {
                entity.name = name;
            }
        }
        Ok(())
    }

    /// Has the variable of an entity's name hold it.
    pub(crate) fn publish_name(&self, cx: &mut Context, id: EntityId) -> Result<()> {
        let name = self.0.entities.borrow().all.get(&id).map(|entity| entity.name.clone());
        name.map_or(Ok(()), |name| self.0.logic.assign(cx, &name, id))
    }

    pub(crate) fn step(&self, cx: &mut Context, secs: f64) -> Result<()> {
        let Some(contacts) = self.wanted_contacts(cx)? else { return Ok(()) };
        self.0.entities.borrow_mut().follow_bodies(cx)?;
        for (contact, side) in contacts {
            self.raise_contact(cx, contact, side)?;
        }
        let Some((number, milliseconds)) = self.0.run.borrow_mut().as_mut().map(|run| run.advance(secs)) else {
            return Ok(());
        };
        self.0.logic.tick(cx, number, milliseconds)
    }

    /// Each contact that has a handler, with which of its bodies does. `None` while the physics is frozen.
    fn wanted_contacts(&self, cx: &mut Context) -> Result<Option<Vec<(Contact, usize)>>> {
        let entities = self.0.entities.borrow();
        let is_wanted = |body| entities.by_body.get(&body).is_some_and(|id| entities.all[id].raises_contacts);
        Kit::physics(cx, |physics, _| {
            let sides = physics.contacts().iter().flat_map(|&contact| [(contact, 0), (contact, 1)]);
            let wanted = sides.filter(|(contact, side)| is_wanted(contact.bodies()[*side]));
            Ok((!physics.is_frozen()).then(|| wanted.collect()))
        })
    }

    fn raise_contact(&self, cx: &mut Context, contact: Contact, side: usize) -> Result<()> {
        let entity_of = |body| self.0.entities.borrow().by_body.get(&body).copied();
        // An earlier handler may have destroyed it.
        let Some(entity) = entity_of(contact.bodies()[side]) else { return Ok(()) };
        let other_body = contact.bodies()[1 - side];
        let other = match entity_of(other_body) {
            Some(other) => Touched::Entity(other),
            None => Touched::Body(Kit::element_of(cx, other_body)?),
        };
        self.0.logic.raise_contact(cx, entity, other, contact)
    }
}

impl Run {
    /// The next tick's number, and its whole milliseconds. They are rounded so that they add up to the time played.
    fn advance(&mut self, secs: f64) -> (u64, i64) {
        let millis = |secs: f64| (secs * 1000.0).round() as i64;
        let before = millis(self.secs);
        self.secs += secs;
        self.ticks += 1;
        (self.ticks, millis(self.secs) - before)
    }
}
