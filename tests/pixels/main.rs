//! What Footlight draws, checked pixel by pixel. These tests need a graphics adapter; a software one will do.
//!
//! `FOOTLIGHT_BLESS=1` rewrites the reference pictures and the generated files in `docs`. Look at them before
//! you commit them.

mod cached_layers;
mod custom_elements;
mod damage;
mod dense_values;
mod documents;
mod equivalents;
mod fonts;
mod glyph_runs;
mod layout;
mod offloading;
mod picture;
mod pitfalls;
mod scenes;
mod shaders;
mod sprites;
mod stage;

use std::path::{Path, PathBuf};

/// A path from the root of the repository.
fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn is_blessing() -> bool {
    std::env::var_os("FOOTLIGHT_BLESS").is_some_and(|value| value == "1")
}
