use std::io::{Cursor, Write};

use wasm_encoder::{
    CodeSection, ConstExpr, CustomSection, DataSection, DataSymbolDefinition, Encode, ExportKind, ExportSection,
    Function, FunctionSection, LinkingSection, Module, SymbolTable, TypeSection,
};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::trim;

const JPEG: &[u8] = b"\xff\xd8\xff\xe0";
const GIF: &[u8] = b"GIF89a\x01\0\x01\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x01D\0;";

/// Each function with what it refers to. Data is named by the word that it starts with.
const FUNCTIONS: &[(&str, &[&str])] = &[
    ("main", &[OTHER_IMAGES, SVG, NAMES, PARSER, "SHARED", "EMBEDDED"]),
    ("lzma_code", &["LZMA"]),
    (OTHER_IMAGES, &["helper", "SHARED"]),
    ("helper", &["HUFFMAN", OTHER_IMAGES]),
    (SVG, &["FILTERS"]),
    (NAMES, &[]),
    (PARSER, &["MESSAGE", "NAMES"]),
];
const OTHER_IMAGES: &str = "footlight_scene::model::decode::decode_other";
const SVG: &str = "footlight_kit::svg::decode";
const NAMES: &str = "rustpython_unicode::data::character_name";
const PARSER: &str = "ruff_python_parser::string::StringParser::parse_escaped_char";
const DATA: [&str; 7] = ["SHARED", "LZMA", "HUFFMAN", "FILTERS", "MESSAGE", "NAMES", "EMBEDDED"];

/// A program as the linker leaves it, in which `embedded` is a constant.
fn program(embedded: &[u8], has_relocations: bool) -> Vec<u8> {
    const CODE_SECTION: u32 = 3;
    const FUNCTION_INDEX_RELOCATION: u8 = 0;
    let names: Vec<_> = FUNCTIONS.iter().map(|(name, _)| *name).chain(DATA).collect();
    let mut types = TypeSection::new();
    types.ty().function([], []);
    let mut functions = FunctionSection::new();
    let mut code = CodeSection::new();
    let mut symbols = SymbolTable::new();
    let mut relocations = Vec::new();
    for (index, (name, references)) in (0..).zip(FUNCTIONS) {
        let mut body = Function::new([]);
        for reference in *references {
            // The section starts with a count, and the body with its size.
            let place = 1 + code.byte_len() + 1 + body.byte_len();
            relocations.push((place, names.iter().position(|name| name == reference).unwrap()));
            body.instructions().nop();
        }
        body.instructions().end();
        functions.function(0);
        code.function(&body);
        symbols.function(0, index, Some(name));
    }
    let mut memory = Vec::new();
    for name in DATA {
        let bytes = match name {
            "NAMES" => name.repeat(1000).into_bytes(),
            "EMBEDDED" => embedded.to_vec(),
            _ => name.into(),
        };
        let definition = DataSymbolDefinition { index: 0, offset: memory.len() as u32, size: bytes.len() as u32 };
        symbols.data(0, "", Some(definition));
        memory.extend(bytes);
    }

    let mut module = Module::new();
    module.section(&types).section(&functions);
    module.section(ExportSection::new().export("main", ExportKind::Func, 0).export("lzma_code", ExportKind::Func, 1));
    module.section(&code).section(DataSection::new().active(0, &ConstExpr::i32_const(0), memory));
    if has_relocations {
        let mut data = Vec::new();
        CODE_SECTION.encode(&mut data);
        relocations.len().encode(&mut data);
        for (place, symbol) in relocations {
            data.push(FUNCTION_INDEX_RELOCATION);
            place.encode(&mut data);
            symbol.encode(&mut data);
        }
        module.section(LinkingSection::new().symbol_table(&symbols));
        module.section(&CustomSection { name: "reloc.CODE".into(), data: data.into() });
    }
    module.finish()
}

/// Trims a program for a game of one file. Gives the parts that it leaves out, and the data that it still has.
fn trimmed(mut program: Vec<u8>, (name, bytes): (&str, &[u8]), is_scripted: bool) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    std::fs::write(&file, bytes).unwrap();
    let left_out = trim(&mut program, &[file], is_scripted).unwrap();
    let kept = DATA.into_iter().filter(|name| memchr::memmem::find(&program, name.as_bytes()).is_some());
    (left_out.join(", "), kept.collect::<Vec<_>>().join(" "))
}

fn kept_for(name: &str, bytes: &[u8]) -> String {
    trimmed(program(b"", true), (name, bytes), true).1
}

fn zip_of(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
    zip.write_all(bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn what_only_unused_parts_lead_to_is_blanked_and_the_parts_are_named() {
    let (left_out, kept) = trimmed(program(b"", true), ("main.xaml", b"<Canvas/>"), true);
    assert_eq!(left_out, "images other than PNG, SVG, Python's names of characters");
    assert_eq!(kept, "SHARED MESSAGE");
}

#[test]
fn an_image_is_told_by_its_content_even_within_a_pack() {
    assert_eq!(kept_for("photo.png", JPEG), "SHARED HUFFMAN MESSAGE");
    assert_eq!(kept_for("level.zip", &zip_of("photo", JPEG)), "SHARED HUFFMAN MESSAGE");
}

#[test]
fn an_svg_keeps_the_decoders_of_the_images_that_it_can_hold() {
    assert_eq!(kept_for("Ship.SVG", b"<svg/>"), "SHARED HUFFMAN FILTERS MESSAGE");
}

#[test]
fn the_names_of_characters_stay_for_a_script_that_writes_one_in_any_encoding() {
    let script = r"print('\N{BLACK STAR}')";
    let wide: Vec<u8> = script.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(kept_for("game.py", script.as_bytes()), "SHARED MESSAGE NAMES");
    assert_eq!(kept_for("game.py", &wide), "SHARED MESSAGE NAMES");
    assert_eq!(kept_for("game.py", br"print(f'score\n{score}')"), "SHARED MESSAGE");
}

#[test]
fn a_game_in_rust_keeps_its_features_and_the_decoder_of_a_file_that_it_embeds() {
    let kept = |embedded| trimmed(program(embedded, true), ("main.rs", b""), false).1;
    assert_eq!(kept(b"GIF89a"), "SHARED FILTERS MESSAGE NAMES");
    assert_eq!(kept(GIF), "SHARED HUFFMAN FILTERS MESSAGE NAMES");
}

#[test]
fn a_program_without_relocations_stays_whole() {
    let mut program = program(b"", false);
    let before = program.clone();
    assert!(trim(&mut program, &[], true).unwrap().is_empty());
    assert_eq!(program, before);
}

#[test]
fn a_damaged_program_is_refused_or_trimmed_without_a_panic() {
    let whole = program(b"", true);
    let places = (0..whole.len()).filter(|&place| !b"NAMES".contains(&whole[place]));
    for place in places {
        let mut damaged = whole.clone();
        damaged[place] ^= 0x5f;
        let _ = trim(&mut damaged, &[], true);
    }
    assert!(trim(&mut whole[..whole.len() - 3].to_vec(), &[], true).is_err());
}
