//! The files of a game's site.

use std::io::ErrorKind;
use std::path::Path;

use footlight::exported::bundled_fonts::Face;
use footlight::{Error, Result};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use super::download::Download;
use super::fonts::{FontUse, Need};
use super::pack::Pack;
use super::trim::trim;
use super::{Game, Item, cannot};

/// The page, which a game's folder may have its own of.
pub const PAGE: &str = "index.html";
pub const WASM_MAGIC: &[u8] = b"\0asm";
/// What a program has only so that it can be trimmed.
const LINKER_SECTIONS: [&str; 3] = ["linking", "reloc.CODE", "reloc.DATA"];

/// A program as a browser can load it.
#[derive(Clone)]
pub struct Player {
    pub wasm: Item,
    pub glue: Item,
    /// The scripts that the glue imports.
    pub imports: Vec<Item>,
    /// The names of the parts that were trimmed from it.
    pub left_out: Vec<&'static str>,
}

/// How much is done to make a site small.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Whether it also has the faces that the game does not seem to use.
    pub has_all_fonts: bool,
    /// Whether its program and fonts are compressed, which takes some seconds.
    pub is_compressed: bool,
}

pub fn items(game: &Game, player: Player, pack: Pack, options: Options) -> Result<Vec<Item>> {
    let Player { wasm, glue, imports: mut items, left_out } = player;
    let font_use = FontUse::of(&pack.sources);
    // The glue names these itself, with no checksum.
    let imports: Vec<_> = items.iter().map(|item| json!({ "url": item.path, "size": item.bytes.len() })).collect();
    let mut add = |download: Download| {
        items.push(download.item);
        download.listing
    };
    let large = |item| if options.is_compressed { Download::compressed(item) } else { Ok(Download::plain(item)) };

    let mut fonts = Vec::new();
    for face in Face::all() {
        let need = font_use.need(face);
        if let Some(bytes) = face.bytes().filter(|_| options.has_all_fonts || need != Need::Never) {
            let mut font = add(large(Item::new(format!("fonts/{}", face.file_name()), bytes))?);
            font["name"] = json!(face.file_name());
            font["isEarly"] = json!(need == Need::AtStart);
            fonts.push(font);
        }
    }
    let files = json!({
        "wasm": add(large(wasm)?),
        "glue": add(Download::plain(glue)),
        "pack": add(Download::plain(Item::new("game.zip", pack.zip))),
        "imports": imports,
        "fonts": fonts,
        "leftOut": left_out,
    });
    let loader = include_str!("../../site/footlight.js")
        .replace("FOOTLIGHT_LZMA", include_str!("../../site/lzma.js"))
        .replace("FOOTLIGHT_FILES", &files.to_string());
    items.extend([Item::new("footlight.js", loader), Item::new(PAGE, page(game)?)]);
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
    /// From what the compiler made, whole.
    pub fn bind(program: &Path) -> Result<Self> {
        Self::bind_bytes(program, read_wasm(program)?)
    }

    /// From what the compiler made, with only the parts that a game uses.
    pub fn bind_trimmed(program: &Path, game: &Game, pack: &Pack) -> Result<Self> {
        let mut bytes = read_wasm(program)?;
        let left_out = trim(&mut bytes, &pack.sources, game.main.is_some()).map_err(cannot("use", program))?;
        Ok(Self { left_out, ..Self::bind_bytes(program, bytes)? })
    }

    fn bind_bytes(program: &Path, bytes: Vec<u8>) -> Result<Self> {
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
        for section in LINKER_SECTIONS {
            bound.wasm_mut().customs.remove_raw(section);
        }
        let wasm = Item::new("game.wasm", bound.wasm_mut().emit_wasm());
        Ok(Self { wasm, glue: Item::new("game.js", bound.js()), imports, left_out: Vec::new() })
    }
}

fn read_wasm(program: &Path) -> Result<Vec<u8>> {
    let bytes = std::fs::read(program).map_err(cannot("read", program))?;
    if !bytes.starts_with(WASM_MAGIC) {
        return Err(cannot("use", program)("it is not WebAssembly, which `--web` needs"));
    }
    Ok(bytes)
}
