//! Typed ids, and the vectors that they index.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A position in an [`Arena`]. Each kind of thing has its own type of id.
pub(crate) trait Id: Copy {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Declares an [`Id`] of 32 bits, whose `Option` takes no more.
macro_rules! typed_id {
    ($(#[$doc:meta])* $visibility:vis struct $name:ident;) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        $visibility struct $name(std::num::NonZeroU32);

        impl $crate::model::Id for $name {
            #[inline(always)]
            fn from_index(index: usize) -> Self {
                Self(std::num::NonZeroU32::MIN.saturating_add(index as u32))
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::model::Id::index(*self).fmt(f)
            }
        }
    };
}
pub(crate) use typed_id;

/// A vector whose slots are reused. A released slot keeps its value until it is filled again.
pub(crate) struct Arena<I, T> {
    slots: Vec<T>,
    free: Vec<I>,
}

impl<I, T> Default for Arena<I, T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new() }
    }
}

impl<I: Id, T> Arena<I, T> {
    /// How many slots are in use.
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    /// The id that the next `insert` gives.
    pub fn next_id(&self) -> I {
        self.free.last().copied().unwrap_or(I::from_index(self.slots.len()))
    }

    pub fn insert(&mut self, value: T) -> I {
        let Some(id) = self.free.pop() else {
            self.slots.push(value);
            return I::from_index(self.slots.len() - 1);
        };
        self[id] = value;
        id
    }

    /// Makes room for one more by growing a little, where doubling would leave too much of a large arena unused.
    pub fn reserve_gently(&mut self) {
        if self.free.is_empty() && self.slots.len() == self.slots.capacity() {
            self.slots.reserve_exact(4 + self.slots.len() / 8);
        }
    }

    /// Lets a slot be used again.
    pub fn release(&mut self, id: I) {
        self.free.push(id);
    }

    /// Drops a slot's value, and lets the slot be used again.
    pub fn remove(&mut self, id: I) -> T
    where
        T: Default,
    {
        self.release(id);
        std::mem::take(&mut self[id])
    }

    /// What a slot holds, or last held, if there has been such a slot.
    #[inline]
    pub fn slot(&self, id: I) -> Option<&T> {
        self.slots.get(id.index())
    }

    /// Every slot there has been, released or not.
    pub fn slots(&self) -> impl Iterator<Item = (I, &T)> {
        self.slots.iter().enumerate().map(|(index, value)| (I::from_index(index), value))
    }
}

impl<I: Id, T> Index<I> for Arena<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        &self.slots[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Arena<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.slots[id.index()]
    }
}

/// One layer's own data for the ids of another's arena.
pub(crate) struct IdMap<I, T> {
    values: Vec<T>,
    id: PhantomData<I>,
}

impl<I, T> Default for IdMap<I, T> {
    fn default() -> Self {
        Self { values: Vec::new(), id: PhantomData }
    }
}

impl<I: Id, T: Default> IdMap<I, T> {
    /// An id's value, unless the map has never reached that far.
    #[inline]
    pub fn get(&self, id: I) -> Option<&T> {
        self.values.get(id.index())
    }

    /// An id's value, which starts as the default.
    #[inline]
    pub fn entry(&mut self, id: I) -> &mut T {
        if id.index() >= self.values.len() {
            self.values.resize_with(id.index() + 1, T::default);
        }
        &mut self[id]
    }
}

impl<I: Id, T> Index<I> for IdMap<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        &self.values[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for IdMap<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.values[id.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    typed_id! { struct TestId; }

    #[test]
    fn a_released_slot_is_filled_before_the_arena_grows() {
        let mut arena = Arena::<TestId, &str>::default();
        let first = arena.insert("first");
        let second = arena.insert("second");
        arena.release(first);
        assert_eq!(arena.len(), 1);
        assert_eq!(arena.insert("third"), first);
        assert_eq!([arena[first], arena[second]], ["third", "second"]);
    }
}
