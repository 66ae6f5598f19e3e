//! The visual tree: for each element, what is needed to draw and hit it, derived from its properties.
//!
//! A [`Visual`] has all that painting a plain box, ellipse or sprite reads, which is what a particle usually is.
//! What only some elements need is in arenas beside the visuals, so that a walk over many reads memory in order.

mod batches;
mod children;
mod damage;
mod dense_transform;
mod fill;
mod matrix;
mod offloaded;
mod pictures;
mod popups;
mod rebuild;
mod refresh;
mod spatial_index;
mod visual_brushes;

use footlight_display::Bounds;
use kurbo::Affine;
use smallvec::SmallVec;

pub(crate) use self::batches::{Batches, ElementBatch, MIN_BATCH, Step};
use self::children::ChildBounds;
pub(crate) use self::damage::{BLEED, Damage};
use self::dense_transform::DenseTransform;
pub(crate) use self::fill::{BoxGradient, Fill, fade};
pub(crate) use self::pictures::{PictureCache, PictureKind, Resampling, Tile};
pub(crate) use self::refresh::Refresher;
use crate::drawing::{Composite, Figure, Op, bounds_of};
use crate::geometry::Homography;
use crate::model::{Arena, Element, Id, IdMap, Model, NodeId, Object, SlotId, TreeChange, typed_id};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct VisualFlags: u16 {
        /// Nothing has been built for it yet.
        const NEW = 1;
        /// Left and Top apply.
        const POSITIONED = 1 << 1;
        const HIDDEN = 1 << 2;
        /// It has, or has had, children.
        const HAS_CHILDREN = 1 << 3;
        /// It has an effect, a mask, a clip, a projection or a blend mode.
        const COMPOSITE = 1 << 4;
        /// A change of one descendant can alter pixels outside that descendant's bounds.
        const HAS_EFFECT_BOUNDS = 1 << 5;
        /// Its bounds wait to be found from its children's.
        const QUEUED = 1 << 6;
        /// When they are, all of them are damaged.
        const REPAINT = 1 << 7;
        /// A new size changes nothing of it but `size`.
        const RESIZABLE = 1 << 8;
        /// Its box or ellipse is painted with a [`Fill::Gradient`].
        const GRADIENT = 1 << 9;
        const FLIP_X = 1 << 10;
        const FLIP_Y = 1 << 11;
        /// Its sprite is not smoothed.
        const NEAREST = 1 << 12;
        /// It draws nothing itself, and its few children are leaves in document order.
        const SPRITE_GROUP = 1 << 13;
        /// As a sprite group: no two of its children overlap, so that each can be faded on its own.
        const DISJOINT = 1 << 14;
    }
}

/// What an element draws of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawKind {
    Nothing,
    /// Its box.
    Box,
    /// The ellipse in its box.
    Ellipse,
    /// A bitmap that fills its box.
    Sprite,
    /// Anything else, as a list of [`Op`]s.
    Drawing,
}

/// An element as it was last drawn.
#[derive(Clone, Copy)]
pub(crate) struct Visual {
    /// From its own space to its parent's, but for `position`.
    pub matrix: [f32; 6],
    /// It and its descendants in its parent's space, but for `position`.
    pub bounds: Bounds,
    /// Left and Top.
    pub position: [f32; 2],
    pub size: [f32; 2],
    /// The premultiplied RGBA bytes of a box or an ellipse, or a sprite's tint.
    pub color: u32,
    /// At most 1.
    pub opacity: f32,
    pub parent: Option<NodeId>,
    /// The first of the element's dense values, unless it is new.
    first_slot: Option<SlotId>,
    parts: Option<PartsId>,
    pub flags: VisualFlags,
    pub kind: DrawKind,
    /// Whether the GPU animates it. Then only [`Visuals::current`] has its place and opacity.
    pub is_offloaded: bool,
}

impl Default for Visual {
    fn default() -> Self {
        Self {
            matrix: [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
            bounds: Bounds::EMPTY,
            position: [0.0; 2],
            size: [0.0; 2],
            color: 0,
            opacity: 1.0,
            parent: None,
            first_slot: None,
            parts: None,
            flags: VisualFlags::NEW,
            kind: DrawKind::Nothing,
            is_offloaded: false,
        }
    }
}

impl Visual {
    /// Whether it has any of these flags.
    #[inline]
    pub fn has(&self, flags: VisualFlags) -> bool {
        self.flags.intersects(flags)
    }

    /// From its own space to its parent's.
    #[inline]
    pub fn to_parent(self) -> Affine {
        let [a, b, c, d, x, y] = self.matrix.map(f64::from);
        Affine::new([a, b, c, d, x + f64::from(self.position[0]), y + f64::from(self.position[1])])
    }

    /// Its bounds in its parent's space.
    #[inline]
    pub fn placed(&self) -> Bounds {
        self.bounds.offset(self.position)
    }

    /// A matrix from the unit square, with the axes that a sprite flips running backwards.
    #[inline(always)]
    pub fn mirrored(&self, [a, b, c, d, x, y]: [f32; 6]) -> [f32; 6] {
        if !self.flags.intersects(VisualFlags::FLIP_X | VisualFlags::FLIP_Y) {
            return [a, b, c, d, x, y];
        }
        let [flip_x, flip_y] =
            [VisualFlags::FLIP_X, VisualFlags::FLIP_Y].map(|flip| f32::from(u8::from(self.flags.contains(flip))));
        let [sign_x, sign_y] = [flip_x, flip_y].map(|flip| 1.0 - 2.0 * flip);
        [a * sign_x, b * sign_x, c * sign_y, d * sign_y, x + a * flip_x + c * flip_y, y + b * flip_x + d * flip_y]
    }

    /// Whether it is a box, an ellipse or a sprite, with no children and no compositing.
    #[inline]
    pub fn is_leaf(&self) -> bool {
        let is_one_item = matches!(self.kind, DrawKind::Box | DrawKind::Ellipse | DrawKind::Sprite);
        is_one_item && !self.has(VisualFlags::HAS_CHILDREN | VisualFlags::COMPOSITE)
    }
}

typed_id! { struct PartsId; }
typed_id! { struct FillId; }
typed_id! { struct TransformId; }
typed_id! { struct DrawingId; }
typed_id! { struct ChildBoundsId; }

/// Where a node's optional parts are.
#[derive(Clone, Copy, Default)]
struct Parts {
    fill: Option<FillId>,
    transform: Option<TransformId>,
    drawing: Option<DrawingId>,
    children: Option<ChildBoundsId>,
}

#[derive(Default)]
struct Drawing {
    ops: SmallVec<[Op; 2]>,
    composite: Option<Box<Composite>>,
}

/// The target that a scene is drawn to.
#[derive(Clone, Copy)]
pub(crate) struct Viewport {
    pub pixels: [u32; 2],
    /// Device pixels to each of the scene's.
    pub scale: f64,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { pixels: [800, 600], scale: 1.0 }
    }
}

impl Viewport {
    /// In the scene's pixels.
    pub fn size(self) -> [f64; 2] {
        self.pixels.map(|side| f64::from(side) / self.scale)
    }
}

/// The visual of each node, and the parts of the target that are out of date.
#[derive(Default)]
pub(crate) struct Visuals {
    visuals: IdMap<NodeId, Visual>,
    parts: Arena<PartsId, Parts>,
    fills: Arena<FillId, Fill>,
    transforms: Arena<TransformId, DenseTransform>,
    drawings: Arena<DrawingId, Drawing>,
    child_bounds: Arena<ChildBoundsId, ChildBounds>,
    gradients: fill::RecentGradients,
    pub viewport: Viewport,
    pub damage: Damage,
    pub batches: Batches,
    pub pictures: PictureCache,
    /// Unattached elements that are drawn over the root.
    pub overlays: Vec<Element>,
    /// The popups that may be open, lowest first.
    popups: Vec<Object>,
    /// Each with the size that its element last had.
    visual_brushes: Vec<(Object, footlight_markup::Size)>,
    queue: refresh::BoundsQueue,
    /// Empty between calls, and kept so that a steady frame allocates nothing.
    spare_ops: Vec<Op>,
}

impl std::ops::Index<NodeId> for Visuals {
    type Output = Visual;

    #[inline(always)]
    fn index(&self, node: NodeId) -> &Visual {
        &self.visuals[node]
    }
}

impl Visuals {
    /// Follows a change of the tree.
    pub fn apply(&mut self, model: &Model, change: TreeChange) {
        match change {
            TreeChange::Created(node) => *self.visuals.entry(node) = Visual::default(),
            TreeChange::Attached { node, parent } => {
                self.visuals[node].parent = Some(parent);
                self.visuals[node].bounds = Bounds::EMPTY;
                self.visuals[parent].flags |= VisualFlags::HAS_CHILDREN;
                if let Some(grandparent) = self[parent].parent {
                    self.visuals[grandparent].flags -= VisualFlags::SPRITE_GROUP;
                }
            }
            TreeChange::Detached(node) => self.detach(model, node),
            TreeChange::Freed(node) => self.free(node),
        }
    }

    /// Drops the cached pictures that show a node's children.
    fn content_changed(&mut self, node: NodeId) {
        let mut next = Some(node).filter(|_| !self.pictures.is_empty());
        while let Some(node) = next {
            self.pictures.invalidate(node);
            next = self[node].parent;
        }
    }

    fn free(&mut self, node: NodeId) {
        self.batches.forget(node);
        self.pictures.invalidate(node);
        let Some(parts) = std::mem::take(&mut self.visuals[node]).parts else { return };
        let Parts { mut fill, mut transform, mut drawing, mut children } = self.parts.remove(parts);
        replace_part(&mut self.fills, &mut fill, None);
        replace_part(&mut self.transforms, &mut transform, None);
        replace_part(&mut self.drawings, &mut drawing, None);
        replace_part(&mut self.child_bounds, &mut children, None);
    }

    #[inline(always)]
    fn parts(&self, node: NodeId) -> Parts {
        self[node].parts.map_or_else(Parts::default, |parts| self.parts[parts])
    }

    /// Where a node's parts are listed, which it is given a place for if need be.
    fn parts_id(&mut self, node: NodeId) -> PartsId {
        *self.visuals[node].parts.get_or_insert_with(|| self.parts.insert(Parts::default()))
    }

    /// Has everything be drawn again.
    pub fn damage_all(&mut self) {
        let [width, height] = self.viewport.pixels;
        self.damage.reset(Bounds::new(0.0, 0.0, width as f32, height as f32));
    }

    /// The root, and then the overlays.
    pub fn drawn_roots(&self, model: &Model) -> impl Iterator<Item = NodeId> {
        let overlays = self.overlays.iter().filter_map(|&overlay| model.node_of(overlay).ok());
        model.tree.root.into_iter().chain(overlays)
    }

    #[inline]
    pub fn fill(&self, node: NodeId) -> Option<&Fill> {
        self.parts(node).fill.map(|fill| &self.fills[fill])
    }

    /// What a [`DrawKind::Drawing`] draws.
    #[inline]
    pub fn ops(&self, node: NodeId) -> &[Op] {
        self.parts(node).drawing.map_or(&[], |drawing| &self.drawings[drawing].ops)
    }

    pub fn composite(&self, node: NodeId) -> Option<&Composite> {
        self.drawings[self.parts(node).drawing?].composite.as_deref()
    }

    fn drawing_mut(&mut self, node: NodeId) -> &mut Drawing {
        let parts = self.parts_id(node);
        let drawing = *self.parts[parts].drawing.get_or_insert_with(|| self.drawings.insert(Drawing::default()));
        &mut self.drawings[drawing]
    }

    fn set_fill(&mut self, node: NodeId, fill: Option<Fill>) {
        if fill.is_some() || self[node].parts.is_some() {
            let parts = self.parts_id(node);
            replace_part(&mut self.fills, &mut self.parts[parts].fill, fill);
        }
    }

    fn set_transform(&mut self, node: NodeId, transform: Option<DenseTransform>) {
        if transform.is_some() || self[node].parts.is_some() {
            let parts = self.parts_id(node);
            replace_part(&mut self.transforms, &mut self.parts[parts].transform, transform);
        }
    }

    /// The bounds of a node's own drawing and children in its own space, before clips and effects.
    pub fn content_bounds(&self, node: NodeId) -> Bounds {
        let visual = &self[node];
        let own = match visual.kind {
            DrawKind::Nothing => Bounds::EMPTY,
            DrawKind::Box | DrawKind::Ellipse | DrawKind::Sprite => {
                Bounds::new(0.0, 0.0, visual.size[0], visual.size[1])
            }
            DrawKind::Drawing => bounds_of(self.ops(node)),
        };
        if visual.has(VisualFlags::HAS_CHILDREN) { own.union(self.children_bounds(node)) } else { own }
    }

    /// The node, its parent, and so on.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self[node].parent)
    }

    /// The matrix from a node's space to that of the top of its tree's parent. Projections are left out.
    pub fn to_top(&self, model: &Model, node: NodeId) -> Affine {
        self.ancestry(node).fold(Affine::IDENTITY, |inner, node| self.current(model, node).to_parent() * inner)
    }

    /// The map from a node's space to the viewport, through projections too.
    pub fn to_viewport(&self, model: &Model, node: NodeId) -> Homography {
        self.ancestry(node).fold(Affine::IDENTITY.into(), |inner, node| {
            let projection = self.composite(node).and_then(|composite| composite.projection);
            let projected = projection.map_or(inner, |projection| projection.after(inner));
            Homography::from(self.current(model, node).to_parent()).after(projected)
        })
    }

    /// Reads what drawing these nodes will read. In a loop this short the waits for memory overlap.
    pub fn preload(&self, nodes: &[NodeId]) {
        let mut checksum = 0;
        for &node in nodes {
            checksum ^= u64::from(self[node].flags.bits());
            for op in self.ops(node).iter().take(2) {
                checksum ^= if let Op::Fill(Figure::Outline(outline), _) = op { outline.key() } else { 1 };
            }
        }
        std::hint::black_box(checksum);
    }
}

/// Gives a node a part, in the place of any that it has, or takes that away.
fn replace_part<I: Id, T: Default>(arena: &mut Arena<I, T>, place: &mut Option<I>, part: Option<T>) {
    if let Some(old) = place.take() {
        arena.remove(old);
    }
    *place = part.map(|part| arena.insert(part));
}
