//! Dense values that are computed when they are read.
//!
//! While the GPU animates an element, nothing writes its values. Each of their slots holds a NaN that names a formula,
//! so every reader still gets the value of the moment. Whatever needs the slot written again interrupts the formula.

use super::{Id, NodeId, typed_id};

typed_id! {
    /// What computes one deferred value.
    pub(crate) struct FormulaId;
}

/// Computes deferred values.
pub(crate) trait Formulas {
    /// What a slot would hold now if it had been written.
    fn value(&self, formula: FormulaId) -> f64;
}

/// A formula that has lost its slot. Its track must write the slot again, and its element be drawn from that.
#[derive(Clone, Copy)]
pub(crate) struct Interruption {
    pub formula: FormulaId,
    pub node: NodeId,
}

/// The upper half of a NaN whose lower half is a formula.
const TAG: u64 = 0x7FF8_0001;

impl FormulaId {
    /// What a slot holds for it.
    pub(super) fn to_number(self) -> f64 {
        f64::from_bits(TAG << 32 | self.index() as u64)
    }

    /// The formula that a slot's number names, if any.
    #[inline(always)]
    pub(super) fn in_number(number: f64) -> Option<Self> {
        (number.to_bits() >> 32 == TAG).then(|| Self::from_index(number.to_bits() as u32 as usize))
    }
}
