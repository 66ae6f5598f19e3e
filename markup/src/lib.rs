//! Internal to Footlight: depend on `footlight` instead.
//!
//! Text to a located syntax tree, the grammars of XAML's values, and diagnostics. This crate
//! knows no element types. All leniency about how people write and save files is absorbed here.

pub mod color;
mod diagnostic;
mod document;
mod extension;
pub mod format;
mod matrix;
pub mod number;
pub mod path_data;
mod point;
pub mod property_path;
mod rect;
mod source;
mod thickness;
pub mod time;

pub use color::Color;
pub use diagnostic::{Code, Diagnostic, Report, Severity, ValueError, nearest};
pub use document::{Attribute, Content, Document, Namespace, Tag, collapse_whitespace};
pub use extension::{Argument, AttributeValue, Extension};
pub use matrix::Matrix;
pub use point::{Point, Size, Vector};
pub use rect::Rect;
pub use source::Source;
pub use thickness::Thickness;

/// The most bytes of markup in one file.
pub const MAX_MARKUP_BYTES: usize = 128 << 20;
/// The deepest nesting of elements, in markup and in a scene.
pub const MAX_DEPTH: usize = 256;
/// The most objects in a scene.
pub const MAX_OBJECTS: usize = 4_000_000;
