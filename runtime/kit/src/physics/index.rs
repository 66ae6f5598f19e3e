//! Finds colliders by place, as they are now.
//!
//! The solver's own tree learns of a change only in the next step, and cannot be read during one.

use std::collections::BTreeSet;

use rapier2d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier2d::parry::partitioning::Bvh;
use rapier2d::prelude::{Collider, ColliderHandle, ColliderSet, PhysicsWorld};

#[derive(Default)]
pub(super) struct ColliderIndex {
    /// The colliders of fixed bodies, by their slots.
    fixed: Bvh,
    /// The slots of the other colliders that have been added or placed since the last step.
    recent: BTreeSet<u32>,
}

fn slot_of(handle: ColliderHandle) -> u32 {
    handle.into_raw_parts().0
}

impl ColliderIndex {
    /// Notes where a collider is, after it has been added or placed.
    pub fn update(&mut self, handle: ColliderHandle, collider: &Collider, is_fixed: bool) {
        if is_fixed {
            self.fixed.insert(collider.compute_aabb(), slot_of(handle));
        } else {
            self.recent.insert(slot_of(handle));
        }
    }

    pub fn remove(&mut self, handle: ColliderHandle) {
        self.fixed.remove(slot_of(handle));
    }

    /// The solver has taken a step, and so knows where everything is.
    pub fn solver_stepped(&mut self) {
        self.recent.clear();
    }

    /// The enabled colliders of fixed bodies that may overlap an area.
    pub fn fixed_in<'a>(&'a self, colliders: &'a ColliderSet, area: Aabb) -> impl Iterator<Item = &'a Collider> {
        let slots = self.fixed.leaves(move |node| node.aabb().intersects(&area));
        slots.filter_map(|slot| Some(colliders.get_unknown_gen(slot)?.0)).filter(|collider| collider.is_enabled())
    }

    /// The colliders of active bodies whose bounds pass a test, in the order of their handles.
    /// Any bounds that hold bounds which pass must pass too.
    pub fn find<'a>(
        &self,
        world: &'a PhysicsWorld,
        passes: impl Fn(&Aabb) -> bool,
    ) -> Vec<(ColliderHandle, &'a Collider)> {
        let mut slots: Vec<_> = self.fixed.leaves(|node| passes(&node.aabb())).collect();
        slots.extend(world.query_pipeline().bvh.leaves(|node| passes(&node.aabb())));
        slots.extend(&self.recent);
        slots.sort_unstable();
        slots.dedup();
        let is_active = |collider: &Collider| collider.parent().is_some_and(|body| world.bodies[body].is_enabled());
        let colliders = slots.into_iter().filter_map(|slot| world.colliders.get_unknown_gen(slot));
        let found = colliders.filter(|(collider, _)| is_active(collider) && passes(&collider.compute_aabb()));
        found.map(|(collider, handle)| (handle, collider)).collect()
    }

    pub fn find_in<'a>(&self, world: &'a PhysicsWorld, area: Aabb) -> Vec<(ColliderHandle, &'a Collider)> {
        self.find(world, |bounds| bounds.intersects(&area))
    }
}
