//! A program with its game at its end.

use std::path::Path;

use footlight::{Result, exported};

use super::{Game, Item, cannot};

/// How programs begin: ELF, Windows, and Mach-O of one architecture or several.
const MAGICS: &[&[u8]] = &[b"\x7fELF", WINDOWS, b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
const WINDOWS: &[u8] = b"MZ";

pub fn item(game: &Game, program: &Path, zip: Vec<u8>) -> Result<Item> {
    let mut bytes = std::fs::read(program).map_err(cannot("read", program))?;
    if bytes.starts_with(super::site::WASM_MAGIC) {
        return Err(cannot("use", program)("it is WebAssembly, which needs `--web`"));
    } else if !MAGICS.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(cannot("use", program)("it is not a program"));
    } else if bytes.ends_with(exported::SIGNATURE) {
        return Err(cannot("use", program)("it has a game already"));
    }
    let extension = if bytes.starts_with(WINDOWS) { ".exe" } else { "" };
    bytes.extend_from_slice(&zip);
    bytes.extend_from_slice(&(zip.len() as u64).to_le_bytes());
    bytes.extend_from_slice(exported::SIGNATURE);
    Ok(Item { is_program: true, ..Item::new(format!("{}{extension}", game.file_name()), bytes) })
}
