//! The visual tree: for each element, what is needed to draw and hit it, derived from its properties.
//!
//! Three parallel arrays split an element by how often its parts are touched. Animations write
//! [`Placement`], drawing reads that and [`Visual`], and [`Node`] has the rest. A plain rectangle or
//! ellipse, which is what a particle usually is, needs no allocation beyond these.

mod bounds;
mod branch;
mod damage;
mod placing;
mod refresh;
mod spatial_index;

pub use bounds::Bounds;
pub(crate) use damage::Damage;
pub(crate) use refresh::RefreshQueue;

use footlight_markup::{Point, Size};
use kurbo::Affine;
use smallvec::SmallVec;

use self::branch::Branch;
use self::placing::Pivot;
use crate::art::{Composite, Figure, Op};
use crate::builtins::Canvas;
use crate::layout::LayoutState;
use crate::registry::{PropertyId, Role};
use crate::store::NONE;
use crate::text::TextLayout;
use crate::{Bitmap, Element};

/// The numbers that are stored densely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dense {
    Left,
    Top,
    Opacity,
}

impl Dense {
    const DEFAULTS: [f64; 3] = [0.0, 0.0, 1.0];

    #[inline]
    pub fn of(property: PropertyId) -> Option<Self> {
        match property {
            id if id == Canvas::LEFT.id => Some(Self::Left),
            id if id == Canvas::TOP.id => Some(Self::Top),
            id if id == Element::OPACITY.id => Some(Self::Opacity),
            _ => None,
        }
    }
}

/// The properties that games change every frame.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub numbers: [f64; 3],
    pub z: i32,
    /// A bit for each number, and one for `z`: whether it has a local value.
    local: u8,
}

impl Placement {
    const Z_BIT: u8 = 1 << 3;

    pub fn is_set(&self, slot: Dense) -> bool {
        self.local & 1 << slot as u8 != 0
    }

    pub fn local_z(&self) -> Option<i32> {
        (self.local & Self::Z_BIT != 0).then_some(self.z)
    }

    /// The opacity that is drawn.
    #[inline]
    pub fn opacity(&self) -> f32 {
        let opacity = self.numbers[Dense::Opacity as usize] as f32;
        if opacity < 1.0 { opacity } else { 1.0 }
    }
}

/// Bits of `Visual::flags`.
pub(crate) mod bit {
    pub const STALE_TRANSFORM: u16 = 1;
    pub const STALE_ART: u16 = 1 << 1;
    pub const STALE_COMPOSITE: u16 = 1 << 2;
    /// Only the values of its own transform object have changed.
    pub const TURNED: u16 = 1 << 13;
    pub const STALE: u16 = STALE_TRANSFORM | STALE_ART | STALE_COMPOSITE;
    pub const NEEDS_MEASURE: u16 = 1 << 3;
    pub const NEEDS_ARRANGE: u16 = 1 << 4;
    /// Left and Top apply: it is the root, or in a Canvas.
    pub const POSITIONED: u16 = 1 << 5;
    pub const HIDDEN: u16 = 1 << 6;
    /// It has, or has had, children.
    pub const BRANCH: u16 = 1 << 7;
    pub const COMPOSITE: u16 = 1 << 8;
    /// An effect or projection moves its descendants' pixels about.
    pub const SPREADS: u16 = 1 << 9;
    /// Its bounds wait to be found from its children's.
    pub const QUEUED: u16 = 1 << 10;
    /// When they are, all of them are damaged.
    pub const REPAINT: u16 = 1 << 11;
    pub const AWAITS_LOADED: u16 = 1 << 12;
}

/// What an element draws of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Nothing,
    /// Its box, in `Visual::color`.
    Box,
    /// The ellipse in its box, in `Visual::color`.
    Ellipse,
    /// A smooth bitmap that fills its box. `Visual::color` is its place among the extras.
    Sprite,
    /// `Extras::art`
    Art,
}

/// An element as it was last drawn.
#[derive(Clone, Copy)]
pub(crate) struct Visual {
    /// From its own space to its parent's, but for `at`.
    pub matrix: [f32; 6],
    /// It and its descendants in its parent's space, but for `at`.
    pub bounds: Bounds,
    /// Left and Top.
    pub at: [f32; 2],
    pub size: [f32; 2],
    /// Premultiplied RGBA bytes.
    pub color: u32,
    pub parent: u32,
    pub flags: u16,
    pub look: Look,
    pub role: Role,
}

impl Visual {
    #[inline]
    pub fn has(&self, bits: u16) -> bool {
        self.flags & bits != 0
    }

    /// From its own space to its parent's.
    #[inline]
    pub fn to_parent(self) -> Affine {
        let [a, b, c, d, x, y] = self.matrix.map(f64::from);
        Affine::new([a, b, c, d, x + f64::from(self.at[0]), y + f64::from(self.at[1])])
    }

    /// Its bounds in its parent's space.
    #[inline]
    pub fn placed(&self) -> Bounds {
        self.bounds.offset(self.at)
    }
}

pub(crate) struct Node {
    pub object: u32,
    /// Its place in its parent's list.
    slot: u32,
    /// ActualWidth and ActualHeight.
    pub size: Size,
    /// Its place among the extras, or `NONE`.
    extras: u32,
}

/// What only some elements need.
#[derive(Default)]
pub(crate) struct Extras {
    pub art: SmallVec<[Op; 2]>,
    pub composite: Option<Box<Composite>>,
    pub layout: Option<Box<LayoutState>>,
    pub text: Option<Box<TextLayout>>,
    branch: Option<Box<Branch>>,
}

/// Writes dense numbers: the inner loop of animation. It gathers neighbours' dirty bits, which would
/// otherwise queue for the same word of memory.
pub(crate) struct DenseWriter<'a> {
    placements: &'a mut [Placement],
    dirty: &'a mut [u64],
    word: usize,
    bits: u64,
}

impl DenseWriter<'_> {
    #[inline(always)]
    pub fn write(&mut self, node: u32, slot: Dense, number: f64) {
        let placement = &mut self.placements[node as usize];
        let old = std::mem::replace(&mut placement.numbers[slot as usize], number);
        placement.local |= 1 << slot as u8;
        if node as usize / 64 != self.word {
            self.flush();
            self.word = node as usize / 64;
        }
        self.bits |= u64::from(old.to_bits() != number.to_bits()) << (node % 64);
    }

    #[inline(always)]
    fn flush(&mut self) {
        if self.bits != 0 {
            self.dirty[self.word] |= std::mem::take(&mut self.bits);
        }
    }
}

impl Drop for DenseWriter<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.flush();
    }
}

#[derive(Default)]
pub(crate) struct Nodes {
    placements: Vec<Placement>,
    visuals: Vec<Visual>,
    nodes: Vec<Node>,
    /// Side by side and not boxed, so that a walk over many sprites reads memory in order.
    extras: Vec<Extras>,
    /// One for each of the extras.
    pivots: Vec<Option<Pivot>>,
    /// One for each of the extras: the bitmap of a `Look::Sprite`.
    sprites: Vec<Option<Bitmap>>,
    free_extras: Vec<u32>,
    /// A bit for each node that has changed since the last refresh.
    dirty: Vec<u64>,
    any_dirty: bool,
    free: Vec<u32>,
}

impl Nodes {
    pub fn len(&self) -> usize {
        self.nodes.len() - self.free.len()
    }

    pub fn insert(&mut self, object: u32, role: Role) -> u32 {
        let placement = Placement { numbers: Dense::DEFAULTS, z: 0, local: 0 };
        let node = Node { object, slot: NONE, size: Size::ZERO, extras: NONE };
        let visual = Visual {
            matrix: [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
            bounds: Bounds::EMPTY,
            at: [0.0; 2],
            size: [0.0; 2],
            color: 0,
            parent: NONE,
            flags: bit::STALE,
            look: Look::Nothing,
            role,
        };
        if let Some(index) = self.free.pop() {
            let at = index as usize;
            (self.placements[at], self.visuals[at], self.nodes[at]) = (placement, visual, node);
            return index;
        }
        self.placements.push(placement);
        self.visuals.push(visual);
        self.nodes.push(node);
        self.dirty.resize(self.nodes.len().div_ceil(64), 0);
        self.nodes.len() as u32 - 1
    }

    pub fn remove(&mut self, node: u32) {
        let place = std::mem::replace(&mut self.nodes[node as usize].extras, NONE);
        if let Some(extras) = self.extras.get_mut(place as usize) {
            (*extras, self.pivots[place as usize]) = (Extras::default(), None);
            self.sprites[place as usize] = None;
            self.free_extras.push(place);
        }
        self.visuals[node as usize].flags = 0;
        self.dirty[node as usize / 64] &= !(1 << (node % 64));
        self.free.push(node);
    }

    #[inline]
    pub fn placement(&self, node: u32) -> &Placement {
        &self.placements[node as usize]
    }

    #[inline]
    pub fn visual(&self, node: u32) -> &Visual {
        &self.visuals[node as usize]
    }

    #[inline]
    pub fn visual_mut(&mut self, node: u32) -> &mut Visual {
        &mut self.visuals[node as usize]
    }

    #[inline]
    pub fn node(&self, node: u32) -> &Node {
        &self.nodes[node as usize]
    }

    pub fn node_mut(&mut self, node: u32) -> &mut Node {
        &mut self.nodes[node as usize]
    }

    #[inline]
    pub fn extras(&self, node: u32) -> Option<&Extras> {
        self.extras.get(self.node(node).extras as usize)
    }

    pub fn extras_mut(&mut self, node: u32) -> &mut Extras {
        let place = &mut self.nodes[node as usize].extras;
        if *place == NONE {
            *place = self.free_extras.pop().unwrap_or_else(|| {
                self.extras.push(Extras::default());
                self.pivots.push(None);
                self.sprites.push(None);
                self.extras.len() as u32 - 1
            });
        }
        &mut self.extras[*place as usize]
    }

    #[inline]
    pub fn art(&self, node: u32) -> &[Op] {
        self.extras(node).map_or(&[], |extras| &extras.art)
    }

    #[inline]
    fn pivot_mut(&mut self, node: u32) -> Option<&mut Option<Pivot>> {
        self.pivots.get_mut(self.nodes[node as usize].extras as usize)
    }

    /// Reads what drawing these nodes will read. In a loop this short the waits for memory overlap.
    pub fn preload(&self, nodes: &[u32]) {
        let touch = |&node: &u32| {
            let first = |op: &Op| if let Op::Fill(Figure::Outline(outline), _) = op { outline.key() } else { 1 };
            let art = self.art(node).iter().take(2).map(first).fold(0, |all, next| all ^ next);
            art ^ u64::from(self.visual(node).flags) ^ u64::from(self.placement(node).local)
        };
        std::hint::black_box(nodes.iter().map(touch).fold(0, |all, next| all ^ next));
    }

    /// Gives a node the bitmap of a `Look::Sprite`, or takes it away.
    pub fn set_sprite(&mut self, node: u32, bitmap: Option<Bitmap>) {
        if bitmap.is_some() {
            self.extras_mut(node);
            self.visual_mut(node).color = self.node(node).extras;
        }
        if let Some(held) = self.sprites.get_mut(self.nodes[node as usize].extras as usize) {
            *held = bitmap;
        }
    }

    #[inline]
    pub fn sprite(&self, visual: &Visual) -> Option<&Bitmap> {
        self.sprites.get(visual.color as usize)?.as_ref()
    }

    pub fn composite(&self, node: u32) -> Option<&Composite> {
        self.extras(node)?.composite.as_deref()
    }

    pub fn is_canvas(&self, node: u32) -> bool {
        self.visual(node).role == Role::Canvas
    }

    pub fn make_root(&mut self, node: u32) {
        self.visual_mut(node).flags |= bit::POSITIONED;
    }

    /// The node, its parent, and so on.
    pub fn ancestry(&self, node: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(node), |&node| Some(self.visual(node).parent).filter(|&parent| parent != NONE))
    }

    /// Has the next refresh look at a node, and rebuild the parts in `stale`.
    #[inline]
    pub fn mark(&mut self, node: u32, stale: u16) {
        self.visual_mut(node).flags |= stale;
        self.dirty[node as usize / 64] |= 1 << (node % 64);
        self.any_dirty = true;
    }

    #[inline]
    pub fn dense_writer(&mut self) -> DenseWriter<'_> {
        self.any_dirty = true;
        DenseWriter { placements: &mut self.placements, dirty: &mut self.dirty, word: 0, bits: 0 }
    }

    #[inline]
    pub fn set_dense(&mut self, node: u32, slot: Dense, number: Option<f64>) {
        let was_set = self.placement(node).is_set(slot);
        self.dense_writer().write(node, slot, number.unwrap_or(Dense::DEFAULTS[slot as usize]));
        if number.is_none() {
            self.placements[node as usize].local &= !(1 << slot as u8);
        }
        if was_set != number.is_some() {
            // Whether Left is set decides whether Right counts.
            self.mark(node, bit::STALE_TRANSFORM);
        }
    }

    #[inline]
    pub fn set_position(&mut self, node: u32, Point { x, y }: Point) {
        const BOTH: u8 = 1 << Dense::Left as u8 | 1 << Dense::Top as u8;
        let placement = &mut self.placements[node as usize];
        if placement.local & BOTH != BOTH {
            self.set_dense(node, Dense::Left, Some(x));
            self.set_dense(node, Dense::Top, Some(y));
        } else if placement.numbers[..2] != [x, y] {
            placement.numbers[..2].copy_from_slice(&[x, y]);
            self.dirty[node as usize / 64] |= 1 << (node % 64);
            self.any_dirty = true;
        }
    }

    pub fn set_z(&mut self, node: u32, z: Option<i32>) {
        let placement = &mut self.placements[node as usize];
        placement.local = placement.local & !Placement::Z_BIT | if z.is_some() { Placement::Z_BIT } else { 0 };
        if std::mem::replace(&mut placement.z, z.unwrap_or(0)) != placement.z {
            self.restack(node);
            self.mark(node, 0);
        }
    }
}
