//! Named collision layers, and the rule for which bodies meet.

use footlight::{Error, Result};
use rapier2d::prelude::{Collider, Group};

/// The layer of a body that names none.
const DEFAULT_LAYER: &str = "Default";

/// The names that a world has seen. Each has the bit of its place in the list.
pub(super) struct Layers {
    names: Vec<String>,
}

impl Default for Layers {
    fn default() -> Self {
        Self { names: vec![DEFAULT_LAYER.to_owned()] }
    }
}

impl Layers {
    pub const DEFAULT: Group = Group::GROUP_1;

    fn bit_of(&self, name: &str) -> Option<Group> {
        let index = self.names.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some(Group::from_bits_retain(1 << index))
    }

    /// The bits of some names. One that no body has used adds none.
    pub fn find(&self, names: &[String]) -> Group {
        names.iter().filter_map(|name| self.bit_of(name)).collect()
    }

    /// The bits of some names, which new ones are given.
    pub fn find_or_add(&mut self, names: &[String]) -> Result<Group> {
        for name in names {
            if self.bit_of(name).is_some() {
                continue;
            }
            if self.names.len() == u32::BITS as usize {
                return Err(Error::new(format!("a world has at most 32 layers, and `{name}` is one more")));
            }
            self.names.push(name.clone());
        }
        Ok(self.find(names))
    }
}

/// The names in a list such as `"Ground, Enemy"`.
pub(super) fn split_names(list: &str) -> Vec<String> {
    list.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

/// What we keep in a collider's `user_data`.
#[derive(Clone, Copy)]
pub(super) struct ColliderTag {
    pub group: i32,
    pub is_one_way: bool,
}

impl ColliderTag {
    pub fn of(collider: &Collider) -> Self {
        Self { group: (collider.user_data as u32).cast_signed(), is_one_way: collider.user_data >> u32::BITS != 0 }
    }

    pub fn to_user_data(self) -> u128 {
        u128::from(self.group.cast_unsigned()) | u128::from(self.is_one_way) << u32::BITS
    }
}

/// Whether two colliders' groups and layers let them touch.
pub(super) fn can_meet(a: &Collider, b: &Collider) -> bool {
    let group = ColliderTag::of(a).group;
    let shares_group = group != 0 && group == ColliderTag::of(b).group;
    !shares_group && a.parent() != b.parent() && a.collision_groups().test(b.collision_groups())
}
