//! Quads that stay on the GPU, where the vertex shader computes each from the time.

use std::cell::{Ref, RefCell};
use std::ops::Range;
use std::rc::Rc;

use crate::{BatchKind, Bitmap};

/// Four 32-bit words.
pub type Texel = [u32; 4];

/// Instances, and the table that they share. Both only grow, so a renderer uploads each part once.
pub struct Batch {
    /// What its instances are.
    pub kind: BatchKind,
    /// All the [`kind`](crate::kind) bits that they have.
    pub kinds: u32,
    /// How many words an instance takes.
    pub stride: usize,
    /// How many instances it can come to hold.
    pub capacity: usize,
    /// What its sprites show. There are at most [`MAX_BATCH_BITMAPS`](crate::MAX_BATCH_BITMAPS).
    pub bitmaps: Vec<Bitmap>,
    pub(crate) words: RefCell<Vec<u32>>,
    pub(crate) table: RefCell<Vec<Texel>>,
    blanked: RefCell<Vec<u32>>,
}

impl Batch {
    pub(crate) fn new(kind: BatchKind, kinds: u32, stride: usize, capacity: usize, bitmaps: Vec<Bitmap>) -> Self {
        let words = RefCell::new(Vec::with_capacity(stride * capacity));
        Self { kind, kinds, stride, capacity, bitmaps, words, table: RefCell::default(), blanked: RefCell::default() }
    }

    /// Its instances, end to end.
    pub fn words(&self) -> Ref<'_, [u32]> {
        Ref::map(self.words.borrow(), Vec::as_slice)
    }

    /// What they share.
    pub fn table(&self) -> Ref<'_, [Texel]> {
        Ref::map(self.table.borrow(), Vec::as_slice)
    }

    /// The instances that have been blanked, in the order that they were.
    pub fn blanked(&self) -> Ref<'_, [u32]> {
        Ref::map(self.blanked.borrow(), Vec::as_slice)
    }

    /// Has an animated quad draw nothing from now on.
    pub fn blank(&self, instance: u32) {
        // Its first words are its axes.
        self.words.borrow_mut()[instance as usize * self.stride..][..4].fill(0);
        self.blanked.borrow_mut().push(instance);
    }
}

impl std::fmt::Debug for Batch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Batch").field("kind", &self.kind).field("capacity", &self.capacity).finish_non_exhaustive()
    }
}

/// Some of a batch's instances, at one time.
#[derive(Clone, Debug)]
pub struct BatchDraw {
    /// The empty item that it is drawn in place of. That has its style and blend mode.
    pub item: usize,
    /// What is drawn.
    pub batch: Rc<Batch>,
    /// Which of its instances are.
    pub instances: Range<u32>,
    /// From the batch's space to the device.
    pub matrix: [f32; 6],
    /// Multiplies each instance's.
    pub opacity: f32,
    /// The ticks since the batch began.
    pub ticks: u64,
    /// The place in the list's `bitmaps` from which the batch's follow each other.
    pub first_bitmap: usize,
}

impl BatchDraw {
    /// The time since the batch began.
    pub fn seconds(&self) -> f32 {
        footlight_markup::time::seconds(self.ticks as i64) as f32
    }
}
