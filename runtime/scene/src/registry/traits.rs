//! The flags of a row of the table, and of a type.

use std::ops::BitOr;

/// What a change of a property invalidates, and how the property behaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits(u16);

impl Traits {
    /// Nothing that is drawn depends on it directly.
    pub const PLAIN: Self = Self(0);
    /// Sizes and places must be found again.
    pub const LAYOUT: Self = Self(1);
    /// The element's own art must be rebuilt.
    pub const PAINT: Self = Self(1 << 1);
    /// The element's matrix must be rebuilt.
    pub const TRANSFORM: Self = Self(1 << 2);
    /// How the element is clipped, masked and blended must be rebuilt.
    pub const COMPOSITE: Self = Self(1 << 3);
    /// Descendants take its value unless they set their own.
    pub const INHERITED: Self = Self(1 << 4);
    /// It can be set on other types, as `Owner.Name`.
    pub const ATTACHED: Self = Self(1 << 5);
    /// It is accepted and has no effect.
    pub const INERT: Self = Self(1 << 6);
    /// Only the runtime sets it.
    pub const READ_ONLY: Self = Self(1 << 7);
    /// It cannot change while its storyboard plays.
    pub const STRUCTURAL: Self = Self(1 << 8);
    /// The event goes on to the ancestors.
    pub const BUBBLES: Self = Self(1 << 9);
    /// Child elements and text in markup set it.
    pub const CONTENT: Self = Self(1 << 10);

    /// The host hears of each change, as a [`Notice`](crate::Notice).
    pub const NOTIFIES: Self = Self(1 << 11);
    /// What the player makes of it goes back through a binding that names no mode.
    pub const TWO_WAY: Self = Self(1 << 12);
    /// It can be null, whatever its kind.
    pub const NULLABLE: Self = Self(1 << 13);
    /// No property has this. It says that an element has a new place, or new resources in reach.
    pub(crate) const PLACED: Self = Self(1 << 14);

    /// The event goes from the root inwards. If it is handled, the event that it foretells is not raised.
    pub const TUNNELS: Self = Self(1 << 15);

    /// Whether any of `other` is among these.
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Traits {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What the scene must do for each object of a type, from the moment that it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Duties(pub(super) u8);

impl Duties {
    pub const NONE: Self = Self(0);
    /// Tell the host of it.
    pub const ANNOUNCE: Self = Self(1);
    /// Tell the host, and give it its theme and its template.
    pub const CONTROL: Self = Self(1 << 1);
    pub const PRESENTER: Self = Self(1 << 2);
    pub const LIST: Self = Self(1 << 3);
    pub const SPRITE: Self = Self(1 << 4);
    pub const MEDIA: Self = Self(1 << 5);
    /// Count it as watched.
    pub const WATCH: Self = Self(1 << 6);

    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
