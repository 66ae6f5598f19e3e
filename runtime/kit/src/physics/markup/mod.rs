//! Physics in markup: the `Physics` properties and `<Joint>`.

mod bodies;
mod body_properties;
mod joints;
mod methods;

use footlight::prelude::*;

use bodies::Bodies;
use joints::Joints;

/// The world that markup's bodies and joints are in.
pub(crate) struct MarkupPhysics {
    pub bodies: Bodies,
    joints: Joints,
}

impl MarkupPhysics {
    pub fn register(types: &mut Types) -> Result<Self> {
        Ok(Self { bodies: Bodies::register(types)?, joints: Joints::register(types)? })
    }

    pub fn created(&mut self, cx: &Context, element: Element) {
        if cx.is_a(element, "Joint") {
            self.joints.add(element);
        }
    }

    pub fn changed(&mut self, cx: &Context, element: Element, property: Property<Value>) -> Result<()> {
        self.bodies.changed(cx, element, property)
    }

    /// Copies what the game has done to elements into the world.
    pub fn sync(&mut self, cx: &mut Context) -> Result<()> {
        self.bodies.sync_changed(cx)?;
        self.bodies.sync_all(cx)?;
        self.joints.sync_all(cx, &mut self.bodies)
    }
}
