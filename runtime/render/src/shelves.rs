//! Packs layers into a page, in the order that they come.

use footlight_display::Layer;

/// A page is no larger than this a side, unless one layer is.
const PAGE_SIDE: u32 = 2048;

/// Rows of rectangles, each as tall as its tallest.
pub(crate) struct Shelves {
    limit: [u32; 2],
    /// Where the next rectangle goes, if it fits on the last shelf.
    cursor: [u32; 2],
    /// The size of all that has been placed.
    pub used: [u32; 2],
}

impl Shelves {
    /// Shelves that can take any one of these layers, and are about square if they can take them all.
    pub fn for_layers(layers: &[Layer]) -> Self {
        let area: f64 = layers.iter().map(|layer| f64::from(layer.size[0]) * f64::from(layer.size[1])).sum();
        let least = [((2.0 * area).sqrt() as u32).min(PAGE_SIDE), PAGE_SIDE];
        Self::new(layers.iter().fold(least, |[x, y], layer| [x.max(layer.size[0]), y.max(layer.size[1])]))
    }

    fn new(limit: [u32; 2]) -> Self {
        Self { limit, cursor: [0; 2], used: [0; 2] }
    }

    /// Empty shelves with the same limit.
    pub fn emptied(&self) -> Self {
        Self::new(self.limit)
    }

    /// The corner for a rectangle, if there is room.
    pub fn place(&mut self, [width, height]: [u32; 2]) -> Option<[u32; 2]> {
        let [x, y] = if self.cursor[0] + width <= self.limit[0] { self.cursor } else { [0, self.used[1]] };
        if y + height > self.limit[1] {
            return None;
        }
        self.cursor = [x + width, y];
        self.used = [self.used[0].max(x + width), self.used[1].max(y + height)];
        Some([x, y])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_shelf_starts_below_the_tallest_so_far() {
        let mut shelves = Shelves::new([100, 100]);
        let corners = [[60, 10], [40, 70], [10, 30], [95, 1]].map(|size| shelves.place(size));
        assert_eq!(corners, [Some([0, 0]), Some([60, 0]), Some([0, 70]), None]);
    }
}
