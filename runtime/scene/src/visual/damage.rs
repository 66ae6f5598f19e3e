//! The parts of the target that must be drawn again.

use smallvec::SmallVec;

use footlight_display::Bounds;

/// How many device pixels a drawing can reach beyond its bounds, by smoothing, widened hairlines and snapped glyphs.
pub(crate) const BLEED: f32 = 3.0;

/// Each region costs a walk of the tree and a draw call or two.
const MAX_REGIONS: usize = 4;
/// Beyond this share of the target, drawing all of it is as quick.
const FULL_SHARE: f32 = 0.6;

/// A few boxes of whole device pixels that do not overlap.
#[derive(Default)]
pub(crate) struct Damage {
    target: Bounds,
    regions: SmallVec<[Bounds; MAX_REGIONS + 1]>,
    full: bool,
}

impl Damage {
    /// Damages everything, on a target of this size.
    pub fn reset(&mut self, target: Bounds) {
        self.target = target;
        self.full = true;
        self.regions.clear();
        self.regions.push(target);
    }

    pub fn is_full(&self) -> bool {
        self.full
    }

    pub fn regions(&self) -> &[Bounds] {
        &self.regions
    }

    pub fn clear(&mut self) {
        self.regions.clear();
        self.full = false;
    }

    #[inline]
    pub fn add(&mut self, bounds: Bounds) {
        let bounds = bounds.inflate(BLEED).intersect(self.target);
        if bounds.area() > 0.0 && !self.regions.iter().any(|region| region.contains(bounds)) {
            self.grow(bounds);
        }
    }

    #[inline(never)]
    fn grow(&mut self, bounds: Bounds) {
        let mut bounds = bounds.round_out();
        loop {
            let growth = |region: &Bounds| region.union(bounds).area() - region.area();
            let touching = self.regions.iter().position(|region| region.meets(bounds));
            let cheapest = || {
                (0..self.regions.len()).min_by(|&a, &b| growth(&self.regions[a]).total_cmp(&growth(&self.regions[b])))
            };
            match touching.or_else(|| cheapest().filter(|_| self.regions.len() >= MAX_REGIONS)) {
                Some(at) => bounds = bounds.union(self.regions.swap_remove(at)),
                None => break,
            }
        }
        self.regions.push(bounds);
        if self.regions.iter().map(|region| region.area()).sum::<f32>() > FULL_SHARE * self.target.area() {
            self.reset(self.target);
        }
    }
}
