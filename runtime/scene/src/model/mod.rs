//! The objects of a scene and their values. This is the lowest layer, and it imports no other.
//!
//! A write stores the value and logs a [`Change`]. It runs no binding, no layout and no animation:
//! the scene hands the log to those before a call returns.

pub mod builtins;
pub mod keywords;

mod arena;
mod bitmap;
mod budget;
mod changes;
mod data;
mod decode;
mod deferred;
mod dense;
mod error;
mod handle;
mod hooks;
mod image_sheet;
mod inlines;
mod kind;
mod lifetime;
mod namescope;
mod particles;
mod properties;
mod property_path;
mod registry;
mod relations;
mod resources;
mod sprite_sheet;
mod store;
mod tree;
mod value;
mod vector_image;
mod visibility;
mod warnings;
mod writeable_bitmap;

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub(crate) use self::arena::{Arena, Id, IdMap, typed_id};
pub(crate) use self::bitmap::crop;
pub use self::bitmap::{Bitmap, MAX_IMAGE_SIDE, rendered_bitmap};
pub(crate) use self::budget::Budget;
pub(crate) use self::changes::{AffectedElements, Change, Changes, Dirty, TreeChange};
pub use self::data::DataShape;
pub(crate) use self::decode::{decode_bitmap, decode_pixels};
pub(crate) use self::deferred::{FormulaId, Formulas, Interruption};
pub(crate) use self::dense::{
    DenseValues, DenseWriter, SlotId, UNSET, dense_offset, holds_color, is_set, is_size, offset, pack_color,
    to_slot_number, unpack_color,
};
pub use self::error::{Error, Result};
pub use self::handle::{Element, EventKind, Object, ObjectType, Property};
pub(crate) use self::hooks::{DrawCommand, DrawVisible, LayoutHost};
pub use self::hooks::{DrawingContext, ElementHooks, ElementView, LayoutContext, SpriteOptions};
pub(crate) use self::image_sheet::{Decoder, ImageFormat};
pub use self::image_sheet::{ImageSheet, ReadImage, SheetAnimation, SheetSlice, SliceKey};
pub use self::kind::Kind;
pub use self::particles::{ParticleBuffer, ParticleLook, Spray};
pub(crate) use self::property_path::PathError;
pub(crate) use self::registry::{Author, Role, TypeFlags, TypeInfo, split_property};
pub use self::registry::{PropertyFlags, PropertyId, PropertyInfo, Registry, TypeId};
pub(crate) use self::relations::ValueSource;
pub(crate) use self::resources::{Resources, data_key, type_key, type_of_key};
pub(crate) use self::sprite_sheet::{SheetFrames, SpriteClip};
pub(crate) use self::store::{Block, ObjectFlags, ObjectId, Origin, Owner, Store};
pub(crate) use self::tree::{ChildCursor, ChildList, NodeId, Tree};
pub(crate) use self::value::is_same;
pub use self::value::{Brush, Geometry, ImageSource, PathData, PropertyType, Transform, Value};
pub(crate) use self::vector_image::RasterLevel;
pub use self::vector_image::{
    Face, FaceQuery, RasterPart, VectorBrush, VectorFiles, VectorGroup, VectorImage, VectorNode,
};
pub(crate) use self::warnings::{Problem, Warnings, locate};
pub use self::writeable_bitmap::WriteableBitmap;
pub(crate) use self::writeable_bitmap::premultiply;

/// Every object, with its values, its name, its resources and its place in the tree.
pub(crate) struct Model {
    pub registry: Rc<Registry>,
    pub store: Store,
    pub tree: Tree,
    pub scopes: namescope::Scopes,
    pub resources: Resources,
    /// The root of `App.xaml`.
    pub application: Option<Object>,
    /// The dictionary of default styles, once it has been loaded.
    pub theme: Option<Object>,
    /// The element that was last given the keyboard's focus. It has it while it is in the live tree.
    pub focus: Option<Element>,
    /// The element outside which nothing takes the pointer or the focus, while it is in the live tree.
    pub modal: Option<Element>,
    /// The elements within which nothing takes the focus or an action, though it looks as it did.
    pub inert: Vec<Element>,
    /// Whether any page may be an overlay. Until then, nothing looks for one.
    pub may_have_overlays: bool,
    /// Objects that have lost their last owner in this frame.
    pub orphans: Vec<Object>,
    pub changes: Changes,
    pub warnings: Warnings,
    relations: FxHashMap<ObjectId, relations::Relations>,
}

impl Model {
    /// A model with no objects.
    pub fn new(registry: Rc<Registry>) -> Self {
        Self {
            registry,
            store: Store::default(),
            tree: Tree::default(),
            scopes: Default::default(),
            resources: Resources::default(),
            application: None,
            theme: None,
            focus: None,
            modal: None,
            inert: Vec::new(),
            may_have_overlays: false,
            orphans: Vec::new(),
            changes: Changes::default(),
            warnings: Warnings::default(),
            relations: FxHashMap::default(),
        }
    }

    /// The hooks of a node's type, if it has its own layout or drawing.
    #[inline]
    pub fn hooks(&self, node: NodeId) -> Option<&Rc<dyn ElementHooks>> {
        self.registry.info(self.store[self.tree[node].object].ty).hooks.as_ref()
    }

    /// Whether an object is of a type, or of one that extends it.
    pub fn is_a(&self, id: ObjectId, base: TypeId) -> bool {
        self.registry.is_a(self.store[id].ty, base)
    }
}
