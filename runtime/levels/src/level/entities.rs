//! The entities of a level: their bodies, their visuals, and the lines that declare them.

use std::collections::BTreeMap;

use footlight::prelude::*;
use footlight_kit::{BodyId, Kit};

use super::figure::Figure;
use super::listing::Listing;
use crate::EntityId;

/// How an entity that is not active is drawn.
const INACTIVE_OPACITY: f64 = 0.2;
/// The farthest that a script moves ground in a step while it carries what stands on it. Farther is a jump.
const LONGEST_GLIDE: f64 = 40.0;
/// A loop that makes entities for ever ends here.
const MAX_ENTITIES: usize = 100_000;

pub(crate) struct Entity {
    /// Empty until a variable holds it.
    pub name: String,
    pub figure: Figure,
    /// As it was made, or as its line now has it. Scripts and gravity may have moved it since.
    pub declared: Figure,
    pub look: Option<String>,
    /// Whether it comes from `entities.py`, and not from the logic.
    pub is_listed: bool,
    /// The index of its line there, if one line declares it.
    pub line: Option<usize>,
    pub is_active: bool,
    pub body: BodyId,
    pub visual: Element,
    /// Whether a script has asked for its `onContact`.
    pub raises_contacts: bool,
    fields: Object,
    has_moved: bool,
}

pub(crate) struct Entities {
    pub all: BTreeMap<EntityId, Entity>,
    pub by_body: BTreeMap<BodyId, EntityId>,
    /// Whether what is made now comes from `entities.py`.
    pub is_listing: bool,
    pub next_id: EntityId,
    canvas: Element,
    /// The game's skin, if it has one, and then the plain one.
    skins: Vec<Object>,
}

impl Entities {
    pub fn new(canvas: Element, skins: Vec<Object>) -> Self {
        Self { all: BTreeMap::new(), by_body: BTreeMap::new(), is_listing: false, next_id: 0, canvas, skins }
    }

    pub fn add(&mut self, cx: &mut Context, figure: Figure, look: Option<String>) -> Result<EntityId> {
        if self.all.len() >= MAX_ENTITIES {
            return Err(Error::new(format!("a level has at most {MAX_ENTITIES} entities")));
        }
        // A level made for one skin still plays under another that lacks its looks.
        let choices = [look.as_deref().unwrap_or_default(), figure.kind.look()];
        let found = choices.into_iter().find_map(|look| {
            Some((*self.skins.iter().find(|&&skin| cx.has_visual(skin, look).unwrap_or(false))?, look))
        });
        let (skin, shown) = found.ok_or_else(|| Error::new(format!("no skin has a `{}`", figure.kind.look())))?;
        let (body, fields) = Kit::physics(cx, |physics, cx| {
            let body = physics.add(figure.body(false))?;
            Ok((body, physics.dress(cx, body, skin, shown, self.canvas).inspect_err(|_| physics.remove(body))?))
        })?;
        let entity = Entity {
            name: String::new(),
            figure,
            declared: figure,
            look,
            is_listed: self.is_listing,
            line: None,
            is_active: true,
            body,
            visual: cx.visual_of(fields)?,
            raises_contacts: false,
            fields,
            has_moved: false,
        };
        self.next_id += 1;
        self.by_body.insert(body, self.next_id);
        self.all.insert(self.next_id, entity);
        Ok(self.next_id)
    }

    pub fn remove(&mut self, cx: &mut Context, id: EntityId) -> Result<()> {
        let Some(entity) = self.all.remove(&id) else { return Ok(()) };
        self.by_body.remove(&entity.body);
        Kit::physics(cx, |physics, _| {
            physics.remove(entity.body);
            Ok(())
        })?;
        if cx.exists(entity.fields) {
            cx.remove(entity.fields)?;
        }
        Ok(())
    }

    pub fn named(&self, name: &str) -> Option<EntityId> {
        self.all.iter().rfind(|(_, entity)| entity.name == name).map(|(&id, _)| id)
    }

    /// Gives an entity other arguments. What a script moves a little `glides`, and so carries what stands on it.
    pub fn reshape(&mut self, cx: &mut Context, id: EntityId, figure: Figure, glides: bool) -> Result<()> {
        let Some(entity) = self.all.get_mut(&id) else { return Ok(()) };
        let (old, center) = (entity.figure, figure.center());
        let glides = glides && !figure.kind.falls() && center.distance(old.center()) <= LONGEST_GLIDE;
        Kit::physics(cx, |physics, _| {
            if glides && !entity.has_moved || figure.collider() != old.collider() {
                physics.reshape(entity.body, figure.body(glides || entity.has_moved))?;
                entity.has_moved |= glides;
            }
            if glides { physics.move_to(entity.body, center, 0.0) } else { physics.place(entity.body, center, 0.0) }
        })?;
        entity.figure = figure;
        Ok(())
    }

    pub fn set_active(&mut self, cx: &mut Context, id: EntityId, is_active: bool) -> Result<()> {
        let Some(entity) = self.all.get_mut(&id).filter(|entity| entity.is_active != is_active) else { return Ok(()) };
        entity.is_active = is_active;
        Kit::physics(cx, |physics, _| physics.set_active(entity.body, is_active))?;
        cx.set(entity.visual, Element::OPACITY, if is_active { 1.0 } else { INACTIVE_OPACITY })
    }

    /// Notes where the entities that fall have got to.
    pub fn follow_bodies(&mut self, cx: &mut Context) -> Result<()> {
        Kit::physics(cx, |physics, _| {
            for entity in self.all.values_mut().filter(|entity| entity.figure.kind.falls()) {
                if let Ok(Point { x, y }) = physics.position(entity.body) {
                    entity.figure.values[..2].copy_from_slice(&[x, y]);
                }
            }
            Ok(())
        })
    }

    /// Finds the line that declares each entity: by its name or, where names repeat or are missing, its arguments.
    pub fn link(&mut self, listing: &Listing) {
        let mut free: BTreeMap<String, Vec<EntityId>> = BTreeMap::new();
        for (&id, entity) in self.all.iter_mut().filter(|(_, entity)| entity.is_listed) {
            entity.line = None;
            free.entry(entity.name.clone()).or_default().push(id);
        }
        for (line, declaration) in (0..listing.len()).rev().filter_map(|line| Some((line, listing.declaration(line)?)))
        {
            let literal = declaration.literal();
            let is_exact = |id: &EntityId| literal.is_some_and(|literal| literal.is_like(&self.all[id].declared));
            let is_akin = |id: &EntityId| !declaration.name.is_empty() && self.all[id].figure.kind == declaration.kind;
            let mut take = |name: &str, fits: &dyn Fn(&EntityId) -> bool| {
                let ids = free.get_mut(name)?;
                Some(ids.remove(ids.iter().rposition(fits)?))
            };
            let found = take(declaration.name, &is_exact)
                .or_else(|| take("", &is_exact))
                .or_else(|| take(declaration.name, &is_akin));
            if let Some(entity) = found.and_then(|id| self.all.get_mut(&id)) {
                (entity.line, entity.name) = (Some(line), declaration.name.to_owned());
            }
        }
    }
}
