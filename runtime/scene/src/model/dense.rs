//! The values that games change in every frame, side by side in one array of numbers.
//!
//! Each element, transform and solid brush has a short run of slots. A slot also has a route: the node to mark as
//! dirty when it changes. So a write is a store and a mark, whatever object it is to. A slot with no route, such as
//! one that a binding watches or one of a shared brush, is reported in the change log like any other value.

use std::rc::Rc;

use footlight_markup::Color;

use super::changes::DirtySummary;
use super::{
    Changes, Dirty, Element, FormulaId, Formulas, Id, Interruption, NodeId, ObjectFlags, Property, PropertyId, TypeId,
    Value, typed_id,
};
use crate::model::builtins::*;

typed_id! {
    /// A place among the dense values.
    pub(crate) struct SlotId;
}

impl SlotId {
    /// The slot at one of the [`offset`]s from this first one.
    #[inline(always)]
    pub fn at(self, offset: usize) -> Self {
        Self::from_index(self.index() + offset)
    }
}

/// Where each of an element's values is in its run of slots.
pub(crate) mod offset {
    /// Top and Opacity follow it.
    pub const LEFT: usize = 0;
    /// Height follows it.
    pub const WIDTH: usize = 3;
    pub const FRAME: usize = 5;
    pub const TINT: usize = 6;
    pub const PLAYED_STEPS: usize = 7;
}

/// An element's dense properties, each with what its change makes dirty.
///
/// Most elements have slots only for those before `Width`. An Image has them all, and so has an element whose size is
/// animated or observed.
const ELEMENT: [(PropertyId, Dirty); 8] = [
    (Canvas::LEFT.id, Dirty::PLACEMENT),
    (Canvas::TOP.id, Dirty::PLACEMENT),
    (Element::OPACITY.id, Dirty::PLACEMENT),
    (Element::WIDTH.id, Dirty::SIZE_VALUES),
    (Element::HEIGHT.id, Dirty::SIZE_VALUES),
    (Image::FRAME.id, Dirty::PAINT_VALUES),
    (Image::TINT.id, Dirty::PAINT_VALUES),
    (Internal::PLAYED_STEPS.id, Dirty::PAINT_VALUES),
];

const fn of_transform<const N: usize>(properties: [Property<f64>; N]) -> [(PropertyId, Dirty); N] {
    let mut rows = [(properties[0].id, Dirty::TRANSFORM_VALUES); N];
    let mut at = 1;
    while at < N {
        rows[at].0 = properties[at].id;
        at += 1;
    }
    rows
}

const ROTATE: [(PropertyId, Dirty); 1] = of_transform([RotateTransform::ANGLE]);
const SCALE: [(PropertyId, Dirty); 2] = of_transform([ScaleTransform::SCALE_X, ScaleTransform::SCALE_Y]);
const SKEW: [(PropertyId, Dirty); 2] = of_transform([SkewTransform::ANGLE_X, SkewTransform::ANGLE_Y]);
const TRANSLATE: [(PropertyId, Dirty); 2] = of_transform([TranslateTransform::X, TranslateTransform::Y]);
const COMPOSITE: [(PropertyId, Dirty); 7] = of_transform([
    ScaleTransform::SCALE_X,
    ScaleTransform::SCALE_Y,
    CompositeTransform::SKEW_X,
    CompositeTransform::SKEW_Y,
    CompositeTransform::ROTATION,
    CompositeTransform::TRANSLATE_X,
    CompositeTransform::TRANSLATE_Y,
]);
const SOLID_BRUSH: [(PropertyId, Dirty); 1] = [(SolidColorBrush::COLOR.id, Dirty::PAINT_VALUES)];

/// The dense properties of an object, in the order of its slots.
#[inline]
pub(super) fn dense_properties(ty: TypeId, flags: ObjectFlags) -> &'static [(PropertyId, Dirty)] {
    match ty {
        _ if flags.contains(ObjectFlags::ALL_SLOTS) => &ELEMENT,
        _ if flags.contains(ObjectFlags::ELEMENT) => &ELEMENT[..offset::WIDTH],
        RotateTransform::ID => &ROTATE,
        ScaleTransform::ID => &SCALE,
        SkewTransform::ID => &SKEW,
        TranslateTransform::ID => &TRANSLATE,
        CompositeTransform::ID => &COMPOSITE,
        SolidColorBrush::ID => &SOLID_BRUSH,
        _ => &[],
    }
}

/// Where a property is in the run of each type that has it densely. For a constant, this compiles to a constant.
#[inline(always)]
pub(crate) fn dense_offset(property: PropertyId) -> Option<usize> {
    let find = |rows: &[(PropertyId, Dirty)]| rows.iter().position(|row| row.0 == property);
    match property.owner() {
        Canvas::ID | Element::ID | Image::ID | Internal::ID => find(&ELEMENT),
        ScaleTransform::ID | CompositeTransform::ID => find(&COMPOSITE),
        RotateTransform::ID => find(&ROTATE),
        SkewTransform::ID => find(&SKEW),
        TranslateTransform::ID => find(&TRANSLATE),
        SolidColorBrush::ID => find(&SOLID_BRUSH),
        _ => None,
    }
}

/// What a slot with no local value holds: a NaN that no arithmetic gives.
pub(crate) const UNSET: f64 = f64::from_bits(0x7FF8_0000_0000_0001);

/// Whether a slot's number is a local value.
#[inline(always)]
pub(crate) fn is_set(number: f64) -> bool {
    number.to_bits() != UNSET.to_bits()
}

/// A colour as the whole number that a slot holds for it.
#[inline(always)]
pub(crate) fn pack_color(color: Color) -> f64 {
    u32::from_le_bytes([color.r, color.g, color.b, color.a]).into()
}

#[inline(always)]
pub(crate) fn unpack_color(number: f64) -> Color {
    let [r, g, b, a] = (number as u32).to_le_bytes();
    Color::argb(a, r, g, b)
}

/// Whether a property is Width or Height, which the instances of a template share until an element has slots for them.
#[inline(always)]
pub(crate) fn is_size(property: PropertyId) -> bool {
    property == Element::WIDTH.id || property == Element::HEIGHT.id
}

/// Whether a dense property's numbers are packed colours.
#[inline(always)]
pub(crate) fn holds_color(property: PropertyId) -> bool {
    property == SolidColorBrush::COLOR.id || property == Image::TINT.id
}

/// What a slot holds for a number that is set.
#[inline(always)]
pub(crate) fn to_slot_number(number: f64) -> f64 {
    // Other NaNs have meanings of their own.
    if number.is_nan() { f64::NAN } else { number }
}

/// What a slot holds for a value, or for none.
#[inline]
pub(super) fn to_number(value: Option<&Value>) -> f64 {
    match value {
        Some(&Value::Number(number)) => to_slot_number(number),
        Some(&Value::Color(color)) => pack_color(color),
        _ => UNSET,
    }
}

#[inline(always)]
pub(super) fn to_value(property: PropertyId, number: f64) -> Option<Value> {
    is_set(number).then(|| if holds_color(property) { unpack_color(number).into() } else { number.into() })
}

/// A node's index above the [`Dirty`] bits to give it. With no bits, changes go to the log.
#[derive(Clone, Copy, PartialEq)]
struct Route(u32);

const _: () = assert!(footlight_markup::MAX_OBJECTS < 1 << 24);

impl Route {
    const NONE: Self = Self(0);
    /// No route, and none is to be given: something observes the slot.
    const OBSERVED: Self = Self(1 << 8);

    fn node(self) -> Option<NodeId> {
        (self.0 as u8 != 0).then(|| NodeId::from_index(self.0 as usize >> 8))
    }
}

#[derive(Default)]
pub(crate) struct DenseValues {
    numbers: Vec<f64>,
    routes: Vec<Route>,
    /// The first slots of the free runs, by their lengths.
    free: [Vec<SlotId>; ELEMENT.len() + 1],
    formulas: Option<Rc<dyn Formulas>>,
    /// Those that animations and visuals have yet to hear of.
    pub interruptions: Vec<Interruption>,
}

impl DenseValues {
    pub(super) fn allocate(&mut self, count: usize) -> SlotId {
        if let Some(first) = self.free[count].pop() {
            self.numbers[first.index()..][..count].fill(UNSET);
            self.routes[first.index()..][..count].fill(Route::NONE);
            return first;
        }
        let first = self.numbers.len();
        // Runs are of odd lengths, so doubling would leave up to half of a large array unused.
        if self.numbers.capacity() < first + count {
            self.numbers.reserve_exact(count + first / 8);
            self.routes.reserve_exact(count + first / 8);
        }
        self.numbers.resize(first + count, UNSET);
        self.routes.resize(first + count, Route::NONE);
        SlotId::from_index(first)
    }

    pub(super) fn release(&mut self, first: SlotId, count: usize) {
        for offset in 0..count {
            self.interrupt(first.at(offset));
        }
        self.free[count].push(first);
    }

    /// What a slot holds. With no local value, that is a NaN for which [`is_set`] is false.
    #[inline(always)]
    pub fn get(&self, slot: SlotId) -> f64 {
        self.resolve(self.numbers[slot.index()])
    }

    #[inline(always)]
    fn resolve(&self, number: f64) -> f64 {
        FormulaId::in_number(number).map_or(number, |formula| self.compute(formula))
    }

    #[cold]
    fn compute(&self, formula: FormulaId) -> f64 {
        self.formulas.as_ref().map_or(f64::NAN, |formulas| formulas.value(formula))
    }

    /// The node that a change of a slot marks. There is none if the change is logged.
    pub fn routed_node(&self, slot: SlotId) -> Option<NodeId> {
        self.routes[slot.index()].node()
    }

    /// Has a routed slot be computed when it is read. All formulas are of the same `formulas`.
    pub fn defer(&mut self, slot: SlotId, formula: FormulaId, formulas: &Rc<impl Formulas + 'static>) {
        self.formulas.get_or_insert_with(|| formulas.clone());
        self.numbers[slot.index()] = formula.to_number();
    }

    /// Whether a slot is computed when it is read.
    #[inline(always)]
    pub fn is_deferred(&self, slot: SlotId) -> bool {
        FormulaId::in_number(self.numbers[slot.index()]).is_some()
    }

    /// If a slot is deferred, stores the value that it has now.
    #[inline(always)]
    pub fn interrupt(&mut self, slot: SlotId) {
        if let Some(formula) = FormulaId::in_number(self.numbers[slot.index()]) {
            self.numbers[slot.index()] = self.compute(formula);
            self.interruptions.extend(self.routed_node(slot).map(|node| Interruption { formula, node }));
        }
    }

    #[inline(always)]
    pub fn get_or(&self, slot: SlotId, default: f64) -> f64 {
        let number = self.get(slot);
        if is_set(number) { number } else { default }
    }

    /// What some slots in a row hold.
    #[inline(always)]
    pub fn run<const N: usize>(&self, first: SlotId) -> [f64; N] {
        let numbers = &self.numbers[first.index()..][..N];
        std::array::from_fn(|at| self.resolve(numbers[at]))
    }

    /// Stores a number whose change nothing needs to hear of.
    pub fn set_quietly(&mut self, slot: SlotId, number: f64) {
        self.interrupt(slot);
        self.numbers[slot.index()] = number;
    }

    /// Has a change of a slot mark a node or, with `None`, go to the log.
    pub(super) fn set_route(&mut self, slot: SlotId, target: Option<(NodeId, Dirty)>) {
        self.interrupt(slot);
        let route = &mut self.routes[slot.index()];
        if *route != Route::OBSERVED {
            *route =
                target.map_or(Route::NONE, |(node, dirty)| Route((node.index() as u32) << 8 | u32::from(dirty.bits())));
        }
    }

    pub(super) fn copy(&mut self, from: SlotId, to: SlotId) {
        self.interrupt(from);
        self.numbers[to.index()] = self.numbers[from.index()];
        self.routes[to.index()] = self.routes[from.index()];
    }

    /// Has every change of a slot go to the log from now on.
    pub(super) fn observe(&mut self, slot: SlotId) {
        self.interrupt(slot);
        self.routes[slot.index()] = Route::OBSERVED;
    }

    #[inline(always)]
    pub(super) fn writer<'a>(&'a mut self, changes: &'a mut Changes) -> DenseWriter<'a> {
        DenseWriter {
            numbers: &mut self.numbers,
            routes: &self.routes,
            dirty: &mut changes.dirty,
            summary: changes.summary,
            kept_summary: &mut changes.summary,
        }
    }
}

/// Writes slots: the inner loop of animation.
pub(crate) struct DenseWriter<'a> {
    numbers: &'a mut [f64],
    routes: &'a [Route],
    dirty: &'a mut [u8],
    /// A copy that can stay in registers.
    summary: DirtySummary,
    kept_summary: &'a mut DirtySummary,
}

impl DenseWriter<'_> {
    /// Stores a number. Returns false if it is a change that has no route, which the caller must log.
    #[inline(always)]
    #[must_use]
    pub fn write(&mut self, slot: SlotId, number: f64) -> bool {
        let old = std::mem::replace(&mut self.numbers[slot.index()], number);
        if old.to_bits() == number.to_bits() {
            return true;
        }
        let Route(route) = self.routes[slot.index()];
        let bits = route as u8;
        if bits == 0 {
            return false;
        }
        let node = route as usize >> 8;
        self.dirty[node] |= bits;
        self.summary.add(node, Dirty::from_bits_retain(bits));
        true
    }

    /// Stores an element's Left and Top, if they are routed and plain numbers before and after. Says whether it has.
    #[inline(always)]
    #[must_use]
    pub fn write_position(&mut self, left: SlotId, position: [f64; 2]) -> bool {
        let Some(old) = self.numbers[left.index()..].first_chunk_mut::<2>() else { return false };
        let Route(route) = self.routes[left.index()];
        let bits = route as u8;
        // Unset values and formulas are kept as NaN, which any sum of them is too.
        if bits == 0 || !(old[0] + old[1] + position[0] + position[1]).is_finite() {
            return false;
        }
        if std::mem::replace(old, position) != position {
            let node = route as usize >> 8;
            self.dirty[node] |= bits;
            self.summary.add(node, Dirty::from_bits_retain(bits));
        }
        true
    }
}

impl Drop for DenseWriter<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.kept_summary = self.summary;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Change, Model, ObjectId, Owner, Registry};

    /// An Ellipse whose RenderTransform is a group of one RotateTransform, with the group and the rotation routed to it.
    fn routed() -> (Model, ObjectId, ObjectId) {
        let mut model = Model::new(Registry::builtin());
        let [dot, group, rotation] =
            [Ellipse::ID, TransformGroup::ID, RotateTransform::ID].map(|ty| model.allocate(ty, None));
        model.write(group.id, TransformGroup::CHILDREN.id, Some(vec![rotation].into()));
        model.write(dot.id, Element::RENDER_TRANSFORM.id, Some(group.into()));
        for transform in [group, rotation] {
            model.store.route(transform.id, model.node(dot.id));
        }
        model.changes.clear_log();
        (model, group.id, rotation.id)
    }

    fn is_turn_logged(model: &mut Model, rotation: ObjectId) -> bool {
        model.write(rotation, RotateTransform::ANGLE.id, Some(45.0.into()));
        model.changes.log.contains(&Change::Value(model.store.handle(rotation), RotateTransform::ANGLE.id))
    }

    #[test]
    fn a_routed_value_marks_its_element_even_if_it_is_pinned() {
        let (mut model, _, rotation) = routed();
        model.store.add_owner(rotation, Owner::Pin);
        assert!(!is_turn_logged(&mut model, rotation));
        assert!(model.changes.any_dirty(Dirty::TRANSFORM_VALUES));
    }

    #[test]
    fn an_observed_value_is_logged() {
        let (mut model, _, rotation) = routed();
        model.observe(rotation, RotateTransform::ANGLE.id);
        assert!(is_turn_logged(&mut model, rotation));
    }

    #[test]
    fn a_value_is_logged_once_a_second_element_shares_its_group() {
        let (mut model, group, rotation) = routed();
        let other = model.allocate(Ellipse::ID, None);
        model.write(other.id, Element::RENDER_TRANSFORM.id, Some(model.store.handle(group).into()));
        assert!(is_turn_logged(&mut model, rotation));
    }
}
