//! The files of a game's site.

use std::io::ErrorKind;
use std::path::Path;

use footlight::exported::bundled_fonts::Face;
use footlight::{Error, Result};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use super::fonts::{FontUse, Need};
use super::pack::Pack;
use super::{Game, Item, cannot};

/// The page, which a game's folder may have its own of.
pub const PAGE: &str = "index.html";
pub const WASM_MAGIC: &[u8] = b"\0asm";

/// A program as a browser can load it.
#[derive(Clone)]
pub struct Player {
    pub wasm: Item,
    pub glue: Item,
    /// The scripts that the glue imports.
    pub imports: Vec<Item>,
}

/// With `has_all_fonts`, the site also has the faces that the game does not seem to use.
pub fn items(game: &Game, player: Player, pack: Pack, has_all_fonts: bool) -> Result<Vec<Item>> {
    let Player { wasm, glue, imports: mut items } = player;
    let font_use = FontUse::of(&pack.sources);
    let pack = Item::new("game.zip", pack.zip);
    // The checksum keeps a browser from mixing the files of two exports. The size is for the loading bar.
    let entry =
        |item: &Item| json!({ "url": format!("{}?{:08x}", item.path, item.checksum()), "size": item.bytes.len() });
    // The glue names these itself, with no checksum.
    let imports: Vec<_> = items.iter().map(|item| json!({ "url": item.path, "size": item.bytes.len() })).collect();
    let mut fonts = Vec::new();
    for face in Face::all() {
        let need = font_use.need(face);
        if let Some(bytes) = face.bytes().filter(|_| has_all_fonts || need != Need::Never) {
            let item = Item::new(format!("fonts/{}", face.file_name()), bytes);
            let mut font = entry(&item);
            font["isEarly"] = json!(need == Need::AtStart);
            fonts.push(font);
            items.push(item);
        }
    }
    let files =
        json!({ "wasm": entry(&wasm), "glue": entry(&glue), "pack": entry(&pack), "imports": imports, "fonts": fonts });
    let loader = include_str!("../../site/footlight.js").replace("FOOTLIGHT_FILES", &files.to_string());
    items.extend([wasm, glue, pack, Item::new("footlight.js", loader), Item::new(PAGE, page(game)?)]);
    Ok(items)
}

fn page(game: &Game) -> Result<Vec<u8>> {
    let own = game.folder.join(PAGE);
    match std::fs::read(&own) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let title = super::escape_markup(&game.name);
            Ok(include_str!("../../site/index.html").replace("FOOTLIGHT_TITLE", &title).into())
        }
        read => read.map_err(cannot("read", &own)),
    }
}

impl Player {
    /// From what the compiler made.
    pub fn bind(program: &Path) -> Result<Self> {
        let bytes = std::fs::read(program).map_err(cannot("read", program))?;
        if !bytes.starts_with(WASM_MAGIC) {
            return Err(cannot("use", program)("it is not WebAssembly, which `--web` needs"));
        }
        let mut bindgen = Bindgen::new();
        bindgen.input_bytes("game", bytes).typescript(false).remove_name_section(true).remove_producers_section(true);
        let mut bound = (bindgen.web(true).and_then(Bindgen::generate_output))
            .map_err(|error| cannot("use", program)(format!("{error:#}")))?;
        if !bound.local_modules().keys().any(|path| path.starts_with("footlight-")) {
            return Err(Error::new(format!("cannot use `{}`: it does not run a Footlight game", program.display())));
        }

        let modules = bound.local_modules().iter().map(|(path, text)| Item::new(format!("snippets/{path}"), &**text));
        let inline = bound.snippets().iter().flat_map(|(owner, texts)| {
            (0..)
                .zip(texts)
                .map(move |(number, text)| Item::new(format!("snippets/{owner}/inline{number}.js"), &**text))
        });
        let imports = modules.chain(inline).collect();
        let wasm = Item::new("game.wasm", bound.wasm_mut().emit_wasm());
        Ok(Self { wasm, glue: Item::new("game.js", bound.js()), imports })
    }
}
