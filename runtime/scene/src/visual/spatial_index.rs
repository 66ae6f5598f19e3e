//! Finds which of many still siblings lie in a box.
//!
//! A balanced tree of boxes that is built once. Siblings that move or arrive afterwards are set aside
//! and returned by every search, until there are enough of them to make a new tree worthwhile.

use footlight_display::Bounds;

const LEAF: usize = 8;

pub(super) struct SpatialIndex {
    /// Each slot with its bounds, ordered so that every subtree is a range.
    entries: Vec<(Bounds, u32)>,
    /// The bounds of the subtrees, as a binary heap from 1.
    tree: Vec<Bounds>,
    /// How many slots there were.
    slots: usize,
    aside: Vec<u32>,
    /// A bit for each slot in `aside`.
    aside_bits: Vec<u64>,
    /// A bit for each slot that a search has found. Reading these in order is quicker than sorting.
    hits: Vec<u64>,
    found: Vec<u32>,
}

impl SpatialIndex {
    pub fn new(bounds: impl ExactSizeIterator<Item = Bounds>) -> Self {
        let slots = bounds.len();
        let mut entries: Vec<_> = bounds.zip(0..).filter(|(bounds, _)| !bounds.is_empty()).collect();
        let mut tree = vec![Bounds::EMPTY; 2 * entries.len().div_ceil(LEAF).next_power_of_two()];
        split(&mut entries, &mut tree, 1);
        let bits = vec![0; slots.div_ceil(64)];
        Self { entries, tree, slots, aside: Vec::new(), aside_bits: bits.clone(), hits: bits, found: Vec::new() }
    }

    /// Whether few enough of the slots, which now number `slots`, lie outside the tree.
    pub fn is_useful(&self, slots: usize) -> bool {
        self.aside.len() + (slots - self.slots) <= self.slots / 16
    }

    /// Notes that a slot's bounds have changed, and says whether the index is still useful.
    pub fn set_aside(&mut self, slot: u32) -> bool {
        let mask = 1 << (slot % 64);
        if (slot as usize) < self.slots && self.aside_bits[slot as usize / 64] & mask == 0 {
            self.aside_bits[slot as usize / 64] |= mask;
            self.aside.push(slot);
        }
        self.is_useful(self.slots)
    }

    /// In rising order, slots that include all that meet `area`.
    pub fn search(&mut self, area: Bounds, slots: usize) -> &mut [u32] {
        self.found.clear();
        descend(&self.entries, &self.tree, 1, area, &mut self.found);
        self.found.extend(&self.aside);
        if self.found.len() * 8 < self.hits.len() {
            self.found.sort_unstable();
            self.found.dedup();
        } else {
            for slot in self.found.drain(..) {
                self.hits[slot as usize / 64] |= 1 << (slot % 64);
            }
            for (first, word) in (0..).step_by(64).zip(&mut self.hits) {
                while *word != 0 {
                    self.found.push(first + word.trailing_zeros());
                    *word &= *word - 1;
                }
            }
        }
        self.found.extend(self.slots as u32..slots as u32);
        &mut self.found
    }
}

fn split(entries: &mut [(Bounds, u32)], tree: &mut [Bounds], at: usize) {
    let all = entries.iter().fold(Bounds::EMPTY, |all, (bounds, _)| all.union(*bounds));
    tree[at] = all;
    if entries.len() > LEAF {
        let middle = |b: &Bounds| if all.width() > all.height() { b.x0 + b.x1 } else { b.y0 + b.y1 };
        let half = entries.len() / 2;
        entries.select_nth_unstable_by(half, |a, b| middle(&a.0).total_cmp(&middle(&b.0)));
        split(&mut entries[..half], tree, 2 * at);
        split(&mut entries[half..], tree, 2 * at + 1);
    }
}

fn descend(entries: &[(Bounds, u32)], tree: &[Bounds], at: usize, area: Bounds, found: &mut Vec<u32>) {
    if !tree[at].meets(area) {
    } else if entries.len() <= LEAF || area.contains(tree[at]) {
        found.extend(entries.iter().filter(|(bounds, _)| bounds.meets(area)).map(|(_, slot)| slot));
    } else {
        let (left, right) = entries.split_at(entries.len() / 2);
        descend(left, tree, 2 * at, area, found);
        descend(right, tree, 2 * at + 1, area, found);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(slot: u32) -> Bounds {
        Bounds::new(0.0, 0.0, 5.0, 5.0).offset([(slot % 100 * 10) as f32, (slot / 100 * 10) as f32])
    }

    #[test]
    fn a_search_returns_what_meets_it_and_what_has_moved_or_arrived() {
        let mut index = SpatialIndex::new((0..10_000).map(cell));
        let area = Bounds::new(22.0, 12.0, 32.0, 22.0);
        assert_eq!(index.search(area, 10_000), [102, 103, 202, 203]);
        assert!(index.set_aside(7) && index.set_aside(103));
        assert_eq!(index.search(area, 10_001), [7, 102, 103, 202, 203, 10_000]);
        assert_eq!(index.search(Bounds::new(0.0, 0.0, 999.0, 5.0), 10_000).len(), 101);
    }
}
