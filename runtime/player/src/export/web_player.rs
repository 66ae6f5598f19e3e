//! The program that plays games of markup and scripts in a browser. A release has it beside the command.
//! Otherwise it is built once, from the source that this command was built from, and kept in the user's cache.

use std::fs;
use std::path::{Path, PathBuf};

use footlight::{Error, Result};

use super::{cannot, cargo};
use crate::output;

/// A checkout, or where `cargo install` unpacked the crate.
const SOURCE: &str = env!("CARGO_MANIFEST_DIR");
/// `scripts/release` puts this beside the command.
const RELEASED_NAME: &str = "footlight-web.wasm";

pub fn find() -> Result<PathBuf> {
    let released = std::env::current_exe()?.canonicalize()?.with_file_name(RELEASED_NAME);
    if released.is_file() { Ok(released) } else { build() }
}

fn build() -> Result<PathBuf> {
    let advice = "or name a web player with `--program FILE`";
    let folders = directories::BaseDirs::new()
        .ok_or_else(|| Error::new(format!("set HOME to give the web player a place, {advice}")))?;
    let cache = folders.cache_dir().join("footlight");
    let player =
        cache.join(format!("web-player-{}-{:08x}.wasm", env!("CARGO_PKG_VERSION"), crc32fast::hash(SOURCE.as_bytes())));
    // A command that has been built again may have other source, under the same version.
    let time_of = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
    if time_of(&player).is_some_and(|built| Some(built) >= std::env::current_exe().ok().and_then(|own| time_of(&own))) {
        return Ok(player);
    } else if !Path::new(SOURCE).join("Cargo.toml").is_file() {
        return Err(Error::new(format!(
            "the web player is built from Footlight's source, which is no longer in `{SOURCE}`. Install `footlight` again, {advice}"
        )));
    }

    output::report(format_args!(
        "Building the web player, which takes some minutes. It is kept as {}",
        player.display()
    ));
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(Ok(cache.join("target")), std::path::absolute)?;
    // The parser of Python declares a newer Rust than a release build of it needs.
    let choice = ["--locked", "--ignore-rust-version", "--bin", "footlight-web", "--features", "web", "--target-dir"]
        .map(PathBuf::from);
    let built = cargo::build(Path::new(SOURCE), true, &[&choice[..], &[target]].concat())?;
    let draft = player.with_extension(std::process::id().to_string());
    // Not `fs::copy`, which on some systems keeps the time of an older build.
    let keep = || {
        fs::create_dir_all(&cache)
            .and_then(|()| fs::write(&draft, fs::read(&built)?))
            .and_then(|()| fs::rename(&draft, &player))
    };
    keep().map_err(cannot("write", &player))?;
    Ok(player)
}
