//! Internal to Footlight: depend on `footlight` instead.
//!
//! Objects and their properties, the loader, layout, text, storyboards, input and painting.
//! This crate reads no clock, touches no file and knows no GPU: a host hands it time, input and bytes.

// Several modules have a method or a field that only reloading uses.
#![cfg_attr(not(feature = "reload"), allow(dead_code))]

// The layers, lowest first. Each imports only those before it, except that `reactive` and `load` use each other.
// `layer_tests.rs` holds them to that.
mod model;

mod assets;
mod devices;
mod publish;

mod events;
mod geometry;

mod text;

mod drawing;

mod layout;

mod visual;

mod input;
mod paint;

mod animation;

mod load;
mod offload;
mod reactive;

mod tooling;

mod scene;

#[cfg(test)]
mod layer_tests;

/// What an inspector shows of a running scene.
pub mod probe {
    pub use crate::animation::Driver;
    pub use crate::tooling::Reading;
}

/// What the decoder of a format of vector art makes, and what it can reach.
pub mod vector {
    pub use footlight_display::{Bitmap, Gradient, Outline, Pen};

    pub use crate::model::{
        Face, FaceQuery, RasterPart, VectorBrush, VectorFiles, VectorGroup, VectorImage, VectorNode,
    };
}

pub use animation::{ClockState, Easing, Elapsed, Repeat, Storyboard, Tween};
pub use assets::{Assets, Mount, NoAssets, name_key};
pub use devices::{Gamepad, GamepadAxis, GamepadButton, Key, Keyboard, Pointer, PointerButton};
pub use events::{Args, Dragged, Event, Manipulation, ManipulationDelta};
pub use footlight_display as display_list;
pub use input::{Input, TouchPhase};
#[cfg(feature = "reload")]
pub use load::Edit;
pub use load::{Template, code_behind};
pub use model::keywords::*;
pub use model::{
    Bitmap, Brush, DataShape, DrawingContext, Element, ElementHooks, ElementView, Error, EventKind, Geometry,
    ImageSheet, ImageSource, Kind, LayoutContext, MAX_IMAGE_SIDE, Object, ObjectType, ParticleBuffer, ParticleLook,
    PathData, Property, PropertyFlags, PropertyId, PropertyInfo, PropertyType, ReadImage, Registry, Result,
    SheetAnimation, SheetSlice, SliceKey, Spray, SpriteOptions, Transform, TypeId, Value, WriteableBitmap, builtins,
    keywords, rendered_bitmap,
};
pub use reactive::{Converter, Localizer, Notice, Objection, ValidationRule};
pub use scene::{MediaRequest, Scene, reflection};
pub use text::{TextLine, bundled_fonts};
pub use tooling::{reference_page, schema};
