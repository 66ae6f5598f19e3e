//! Internal to Footlight: the packed game that `footlight export` puts with a program.
//!
//! It is a zip of the game's folder with a [manifest](MANIFEST). A page fetches it. A native program ends with it,
//! followed by its length as eight little-endian bytes and by [`SIGNATURE`], or else has it in a file of its own.

#[cfg(not(target_family = "wasm"))]
mod locate;

use std::path::{Component, Path};
use std::rc::Rc;
use std::sync::OnceLock;

pub use footlight_scene::bundled_fonts;
use serde_json::{Value, json};

use crate::files::name_key;
use crate::{App, Archive, Assets, Error, Result};

/// The entry that says what the zip holds.
pub const MANIFEST: &str = ".footlight-game.json";
/// The last bytes of a program that has a game.
pub const SIGNATURE: &[u8; 16] = b"\0FOOTLIGHT-GAME\0";
/// A pack that is not within its program has the program's name, with this extension.
pub const PACK_EXTENSION: &str = "footlight";
/// The member of the manifest that gives the format.
const VERSION_KEY: &str = "footlight-game";
/// The newest format that this build reads.
const VERSION: u64 = 1;

/// The text of a manifest. A game in Rust has no `main`: its code names its markup.
pub fn manifest(main: Option<&str>, name: &str, id: &str) -> String {
    json!({ VERSION_KEY: VERSION, "main": main, "name": name, "id": id }).to_string()
}

/// The game of markup and scripts that came with this program, if one did.
pub fn app() -> Result<Option<App>> {
    let Some(packed) = Packed::own()? else { return Ok(None) };
    let member = |name: &str| packed.manifest[name].as_str().ok_or_else(|| damaged(format!("it names no `{name}`")));
    Ok(Some(App::new(member("main")?).id(member("id")?).named(member("name")?)))
}

/// Writes what a script prints to the browser's console.
#[cfg(target_family = "wasm")]
pub fn print(text: &str) {
    crate::host::web::page::log(text.trim_end_matches('\n'));
}

/// Has the page show an error from before the game runs.
#[cfg(target_family = "wasm")]
pub fn fail(error: &Error) {
    crate::host::web::page::end(Some(&error.to_string()));
}

pub(crate) struct Packed {
    archive: Rc<Archive>,
    manifest: Value,
}

impl Packed {
    /// What came with this program.
    pub fn own() -> Result<Option<Self>> {
        static BYTES: OnceLock<Result<Option<Vec<u8>>, String>> = OnceLock::new();
        BYTES.get_or_init(own_bytes).as_ref().map_err(damaged)?.as_deref().map(Self::open).transpose()
    }

    fn open(bytes: &'static [u8]) -> Result<Self> {
        let archive = Archive::from_bytes(bytes).map_err(damaged)?;
        let manifest: Value = serde_json::from_slice(&archive.read(MANIFEST).map_err(damaged)?).map_err(damaged)?;
        match manifest[VERSION_KEY].as_u64() {
            Some(VERSION) => Ok(Self { archive: Rc::new(archive), manifest }),
            Some(newer) if newer > VERSION => Err(Error::new(format!(
                "the packed game has version {newer} and needs a newer Footlight: this one reads up to {VERSION}"
            ))),
            _ => Err(damaged("it lacks its version")),
        }
    }

    pub fn assets(&self) -> Rc<dyn Assets> {
        self.archive.clone()
    }

    /// The packed file that a path on the author's machine means. If there is none, the path's last part.
    pub fn find_file(&self, path: &Path) -> String {
        let mut endings = endings(path);
        let found = endings.iter().position(|ending| self.has(|file| file == name_key(ending)));
        found.map(|index| endings.swap_remove(index)).or_else(|| endings.pop()).unwrap_or_default()
    }

    /// The packed folder that a path on the author's machine means. If there is none, the top one.
    pub fn find_folder(&self, path: &Path) -> String {
        let is_packed = |ending: &String| self.has(|file| file.starts_with(&(name_key(ending) + "/")));
        endings(path).into_iter().find(is_packed).unwrap_or_default()
    }

    fn has(&self, is_it: impl Fn(&str) -> bool) -> bool {
        self.archive.files().any(|(file, _)| is_it(file))
    }
}

/// Each way to end a path, as an asset path, the longest first.
fn endings(path: &Path) -> Vec<String> {
    // A program for the web may have been built on Windows.
    let path = path.to_string_lossy().replace('\\', "/");
    let mut parts = Vec::new();
    for part in Path::new(&path).components() {
        match part {
            Component::Normal(name) => parts.push(name.to_string_lossy()),
            Component::ParentDir => _ = parts.pop(),
            _ => {}
        }
    }
    (0..parts.len()).map(|first| parts[first..].join("/")).collect()
}

fn damaged(why: impl std::fmt::Display) -> Error {
    Error::new(format!("the packed game is damaged: {why}"))
}

#[cfg(target_family = "wasm")]
fn own_bytes() -> Result<Option<Vec<u8>>, String> {
    Ok(crate::host::web::page::take_pack())
}

#[cfg(not(target_family = "wasm"))]
fn own_bytes() -> Result<Option<Vec<u8>>, String> {
    let Ok(program) = std::env::current_exe() else { return Ok(None) };
    locate::pack_of(&program).map_err(|error| error.to_string())
}
