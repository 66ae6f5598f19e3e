//! Internal to Footlight: its WGSL, and the checking of authors' effects.
//!
//! One shader draws every item. [`item_module`] specialises it for the [`Features`] that a draw
//! uses, because a software GPU pays for each branch and each varying whether or not it is needed.

mod batch;
mod effect;
mod features;
mod item;

pub use batch::{BATCH_ENTRY, BatchKind, MAX_BATCH_BITMAPS, TrackFeatures, batch_module};
pub use effect::{EffectShader, ShaderError};
pub use features::{Features, STYLE_TEXELS, TABLE_WIDTH, style_flag};
pub use item::{FRAGMENT_ENTRY, INSTANCE_ENTRY, STREAM_ENTRY, item_module};

/// Copies a texture to a window. Its entry points are `cover`, and `copy` or `copy_to_srgb`.
pub const BLIT: &str = include_str!("../wgsl/blit.wgsl");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_feature_is_valid_alone_and_with_the_rest() {
        let all = Features::NAMED.iter().fold(Features::NONE, |all, &(_, feature)| all | feature);
        let alone = Features::NAMED.map(|(_, feature)| feature | Features::QUAD | Features::STYLED);
        for features in alone.into_iter().chain([Features::QUAD, Features::MESH, all]) {
            effect::validate(&item_module(features)).unwrap();
        }
    }

    #[test]
    fn each_kind_of_batch_is_valid() {
        let all = TrackFeatures {
            count: 6,
            is_eased: true,
            is_keyed: true,
            is_colored: true,
            is_turned: true,
            has_flipbook: true,
        };
        for kind in [BatchKind::Particles, BatchKind::Tracks(all), BatchKind::Tracks(TrackFeatures::default())] {
            effect::validate(&batch_module(Features::QUAD | Features::SPRITE | Features::NEAREST, kind)).unwrap();
        }
    }

    #[test]
    fn the_blit_is_valid() {
        effect::validate(BLIT).unwrap();
    }
}
