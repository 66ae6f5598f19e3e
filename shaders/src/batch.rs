//! Assembles the shader that computes a batch's items from the time.

use crate::{Features, item_module};

/// The vertex entry point for a batch.
pub const BATCH_ENTRY: &str = "footlight_batch";
/// How many bitmaps a batch can have.
pub const MAX_BATCH_BITMAPS: usize = 64;

/// What the instances of a batch are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BatchKind {
    /// Quads that tracks animate, as `wgsl/tracks.wgsl` describes them.
    Tracks(TrackFeatures),
    /// Particles, as `wgsl/particles.wgsl` describes them.
    Particles,
}

/// What the tracks of one batch need from the shader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TrackFeatures {
    /// The most tracks that a quad has.
    pub count: usize,
    /// Whether any has an easing.
    pub is_eased: bool,
    /// Whether any has key frames.
    pub is_keyed: bool,
    /// Whether any is of a colour.
    pub is_colored: bool,
    /// Whether any quad has an angle.
    pub is_turned: bool,
    /// Whether any plays a flipbook.
    pub has_flipbook: bool,
}

/// The WGSL that draws a batch.
pub fn batch_module(features: Features, kind: BatchKind) -> String {
    let shared = item_module(features)
        + &format!("const MAX_BATCH_BITMAPS = {MAX_BATCH_BITMAPS};\n")
        + include_str!("../wgsl/batch.wgsl");
    match kind {
        BatchKind::Particles => shared + include_str!("../wgsl/particles.wgsl"),
        BatchKind::Tracks(TrackFeatures { count, is_eased, is_keyed, is_colored, is_turned, has_flipbook }) => format!(
            "{shared}const TRACK_COUNT = {count};\n\
             const EASED = {is_eased};\n\
             const KEYED = {is_keyed};\n\
             const COLORED = {is_colored};\n\
             const TURNED = {is_turned};\n\
             const FLIPBOOK = {has_flipbook};\n\
             {}{}",
            include_str!("../wgsl/easing.wgsl"),
            include_str!("../wgsl/tracks.wgsl"),
        ),
    }
}
