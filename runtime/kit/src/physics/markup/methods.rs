//! What code can do to markup's bodies.

use footlight::prelude::*;

use crate::{BodyId, Kit, Physics};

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
            kit.physics.bodies.write_velocity(cx, element)
        })
    }

    /// Pushes an element's body during the next step.
    pub fn apply_force(cx: &mut Context, element: Element, force: Vector) -> Result<()> {
        let body = Self::body_of(cx, element)?;
        Self::physics(cx, |physics, _| physics.apply_force(body, force))
    }
}
