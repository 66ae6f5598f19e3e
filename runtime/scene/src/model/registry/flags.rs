//! The flags of a row of the table, and of a type.

bitflags::bitflags! {
    /// What a change of a property invalidates, and how the property behaves.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct PropertyFlags: u16 {
        /// Nothing that is drawn depends on it directly.
        const PLAIN = 0;
        /// Sizes and places must be found again.
        const LAYOUT = 1;
        /// The element's own drawing must be rebuilt.
        const PAINT = 1 << 1;
        /// The element's matrix must be rebuilt.
        const TRANSFORM = 1 << 2;
        /// How the element is clipped, masked and blended must be rebuilt.
        const COMPOSITE = 1 << 3;
        /// Descendants take its value unless they set their own.
        const INHERITED = 1 << 4;
        /// It can be set on other types, as `Owner.Name`.
        const ATTACHED = 1 << 5;
        /// It is accepted and has no effect.
        const INERT = 1 << 6;
        /// Only the runtime sets it.
        const READ_ONLY = 1 << 7;
        /// It cannot change while its storyboard plays.
        const STRUCTURAL = 1 << 8;
        /// The event goes on to the ancestors.
        const BUBBLES = 1 << 9;
        /// Child elements and text in markup set it.
        const CONTENT = 1 << 10;
        /// The host hears of each change, as a [`Notice`](Notice).
        const NOTIFIES = 1 << 11;
        /// What the player makes of it goes back through a binding that names no mode.
        const TWO_WAY = 1 << 12;
        /// It can be null, whatever its kind.
        const NULLABLE = 1 << 13;
        /// No property has this. It says that an element has a new place, or new resources in reach.
        const PLACED = 1 << 14;
        /// The event goes from the root inwards. If it is handled, the event that it previews is not raised.
        const TUNNELS = 1 << 15;
    }
}

bitflags::bitflags! {
    /// What the scene must do for each object of a type, from the moment that it is made.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct TypeFlags: u8 {
        /// Tell the host of it.
        const ANNOUNCED = 1;
        /// Tell the host, and give it its theme and its template.
        const CONTROL = 1 << 1;
        const CONTENT_PRESENTER = 1 << 2;
        const ITEMS_PRESENTER = 1 << 3;
        /// Start what it plays: a sprite's animation, or a sound.
        const PLAYS = 1 << 4;
        const OBSERVED = 1 << 5;
        /// Give it its default style, though it is no control.
        const THEMED = 1 << 6;
        /// Have its TextBlock put a button over it.
        const LINK = 1 << 7;
    }
}
