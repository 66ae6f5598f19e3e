//! What code can do to markup's bodies.

use footlight::prelude::*;

use crate::elements::is_in_tree;
use crate::{BodyId, Contact, Hit, Kit, Physics, Query};

/// # Physics
impl Kit {
    /// Uses the world that markup's bodies are in. The kit steps it before each [`Game::update`], and shows it.
    pub fn physics<T>(cx: &mut Context, work: impl FnOnce(&mut Physics, &mut Context) -> Result<T>) -> Result<T> {
        cx.with_extension(|kit: &mut Self, cx| work(&mut kit.physics.bodies.world, cx))
    }

    /// The body of an element that has `Physics.Body`, and is in the tree.
    pub fn body_of(cx: &mut Context, element: Element) -> Result<BodyId> {
        cx.with_extension(|kit: &mut Self, cx| {
            kit.physics.bodies.sync(cx, element)?.ok_or_else(|| {
                Error::new("the element is not a body: it needs `Physics.Body`, a size, and a place in the tree")
            })
        })
    }

    /// The element whose `Physics.Body` made a body.
    pub fn element_of(cx: &mut Context, body: BodyId) -> Result<Option<Element>> {
        cx.with_extension(|kit: &mut Self, _| Ok(kit.physics.bodies.element_of(body)))
    }

    /// Changes the velocity of an element's body at once, by `impulse` over its mass.
    pub fn apply_impulse(cx: &mut Context, element: Element, impulse: Vector) -> Result<()> {
        let body = Self::body_of(cx, element)?;
        cx.with_extension(|kit: &mut Self, cx| {
            kit.physics.bodies.world.apply_impulse(body, impulse)?;
            kit.physics.bodies.write_motion(cx, element)
        })
    }

    /// Has a character fall through the one-way platforms that it stands on. Returns whether it stood on only those.
    pub fn drop_through(cx: &mut Context, element: Element) -> Result<bool> {
        let body = Self::body_of(cx, element)?;
        cx.with_extension(|kit: &mut Self, cx| {
            let has_dropped = kit.physics.bodies.world.drop_through(body)?;
            kit.physics.bodies.write_motion(cx, element)?;
            Ok(has_dropped)
        })
    }

    /// The elements whose bodies a query finds, nearest first. They are where the last step left them.
    pub fn hits(cx: &mut Context, query: &Query) -> Result<Vec<(Element, Hit)>> {
        cx.with_extension(|kit: &mut Self, cx| {
            kit.physics.bodies.sync_changed(cx)?;
            #[cfg(feature = "tiled")]
            kit.tile_maps.update_bodies(cx, &mut kit.physics)?;
            let bodies = &kit.physics.bodies;
            let element_of = |hit: &Hit| bodies.element_of(hit.body()).filter(|&it| is_in_tree(cx, it));
            let hits = bodies.world.hits(query)?;
            Ok(hits.into_iter().filter_map(|hit| Some((element_of(&hit)?, hit))).collect())
        })
    }

    /// The elements that an element's body touched in the last step. Each contact is [seen from](Contact::seen_from)
    /// the other element, so its normal is the way in which this one is pushed.
    pub fn contacts_of(cx: &mut Context, element: Element) -> Result<Vec<(Element, Contact)>> {
        cx.with_extension(|kit: &mut Self, cx| {
            let bodies = &kit.physics.bodies;
            let Some(own) = bodies.body_of(element) else { return Ok(Vec::new()) };
            let describe = |contact: &Contact| {
                let other = contact.other(own)?;
                Some((bodies.element_of(other).filter(|&it| cx.exists(it))?, contact.seen_from(other)?))
            };
            Ok(bodies.world.contacts().iter().filter_map(describe).collect())
        })
    }

    /// Pushes an element's body during the next step.
    pub fn apply_force(cx: &mut Context, element: Element, force: Vector) -> Result<()> {
        let body = Self::body_of(cx, element)?;
        Self::physics(cx, |physics, _| physics.apply_force(body, force))
    }
}
