//! Internal to Footlight: depend on `footlight` instead.
//!
//! Objects and their properties, the loader, layout, text, storyboards, input and the display list.
//! This crate reads no clock, touches no file and knows no GPU: a host hands it time, input and bytes.

mod animation;
mod art;
mod assets;
mod bitmap;
pub mod builtins;
pub mod code_behind;
mod data;
pub mod display_list;
mod error;
mod events;
mod geometry;
mod handle;
mod input;
mod inspect;
pub mod keywords;
mod kind;
mod layout;
mod lifetime;
mod loader;
mod media;
mod mount;
mod namescope;
mod paint;
mod popup;
pub mod probe;
mod properties;
mod property_path;
mod reactive;
mod reference;
pub mod reflection;
mod registry;
mod resources;
mod scene;
mod schema;
mod sprite_sheet;
mod store;
mod text;
mod tree;
mod value;
mod visual;
mod writeable_bitmap;

pub use animation::{ClockState, Easing, Repeat, Storyboard, Tween};
pub use assets::{Assets, NoAssets};
pub use bitmap::{Bitmap, MAX_IMAGE_SIDE};
pub use data::Shape as DataShape;
pub use error::{Error, Result};
pub use events::{Args, Event};
pub use handle::{Element, EventKind, Object, ObjectType, Property};
pub use input::{Gamepad, GamepadAxis, GamepadButton, Input, Key, Keyboard, Pointer, PointerButton, TouchPhase};
pub use keywords::*;
pub use kind::Kind;
pub use loader::{Edit, Template};
pub use media::MediaRequest;
pub use mount::Mount;
pub use reactive::{Converter, Notice};
pub use reference::reference_page;
pub use registry::{PropertyId, PropertyInfo, Registry, Traits, TypeId};
pub use scene::{Elapsed, Scene};
pub use schema::schema;
pub use text::TextLine;
pub use value::{Brush, Geometry, ImageSource, PathData, PropertyType, Transform, Value};
pub use writeable_bitmap::WriteableBitmap;
