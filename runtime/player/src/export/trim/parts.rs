//! The parts that a program can do without, and what in a game's files shows that it uses them.
//!
//! A part is all that its entry points alone lead to. Our own are `#[inline(never)]`, so that they keep their names.
//! One that has lost its name makes a site larger, and breaks nothing. Each must be a function of some size:
//! the compiler merges small ones that are alike, under any one of their names.

use std::io::Cursor;

use image::{ImageFormat, ImageReader};
use memchr::memmem;

use crate::export::contents::GameFile;

pub struct Part {
    /// As a player's error names it.
    pub name: &'static str,
    pub entry_points: &'static [&'static str],
    /// Functions that are needed for more than this part, but whose large tables are not.
    pub table_readers: &'static [&'static str],
    pub is_used_by: fn(&GameFile) -> bool,
}

/// Native modules of RustPython's that are linked with the others, and that no script can import.
pub const NEVER_USED: &[&str] = &[
    "rustpython_stdlib::_asyncio::_asyncio::module_exec",
    "rustpython_stdlib::_datetime::_datetime::module_exec",
    "rustpython_stdlib::_queue::_queue::module_exec",
    "rustpython_stdlib::_remote_debugging::_remote_debugging::module_exec",
    "rustpython_stdlib::_zoneinfo::_zoneinfo::module_exec",
    "rustpython_stdlib::array::array::module_exec",
    "rustpython_stdlib::blake2::_blake2::module_exec",
    "rustpython_stdlib::bz2::_bz2::module_exec",
    "rustpython_stdlib::cjkcodecs::multibytecodec::_multibytecodec::get_codec",
    "rustpython_stdlib::cjkcodecs::multibytecodec::_multibytecodec::module_exec",
    "rustpython_stdlib::cmath::cmath::module_exec",
    "rustpython_stdlib::hashlib::_hashlib::module_exec",
    "rustpython_stdlib::lzma::_lzma::module_exec",
    "rustpython_stdlib::pickle::_pickle::module_exec",
    "rustpython_stdlib::random::_random::module_exec",
    "rustpython_stdlib::socket::_socket::module_exec",
    "rustpython_stdlib::zlib::zlib::module_exec",
];

/// One of those modules exports a C library with this prefix, which the page never calls.
pub const UNCALLED_EXPORTS: &str = "lzma_";

/// Any program can do without these. They are told by a file's content, as the program tells them.
pub const FORMATS: &[Part] = &[
    Part {
        name: "images other than PNG",
        entry_points: &["footlight_scene::model::decode::decode_other"],
        table_readers: &[],
        is_used_by: may_have_other_image,
    },
    Part {
        name: "colour profiles",
        entry_points: &["footlight_scene::model::decode::apply_profile"],
        table_readers: &[],
        is_used_by: |file| may_have_other_image(file) || memmem::find(file.bytes, b"iCCP").is_some(),
    },
    Part {
        name: "WOFF fonts",
        entry_points: &["footlight_scene::text::woff::decompress"],
        table_readers: &[],
        is_used_by: |file| is_woff(file.bytes),
    },
];

/// The web player can do without these too. A game in Rust leaves them out by its features.
pub const PLAYER_PARTS: &[Part] = &[
    Part { name: "SVG", entry_points: &["footlight_kit::svg::decode"], table_readers: &[], is_used_by: is_svg },
    Part {
        name: "tile maps",
        entry_points: &["footlight_kit::tiles::read::read_map"],
        table_readers: &[],
        is_used_by: |file| file.mentions(&["tilemap"]),
    },
    Part {
        name: "physics",
        entry_points: &[
            "footlight_kit::physics::step::<impl footlight_kit::physics::Physics>::advance",
            "<parry2d::query::default_query_dispatcher::DefaultQueryDispatcher as \
             parry2d::query::query_dispatcher::PersistentQueryDispatcher<ManifoldData,ContactData>>::contact_manifolds",
        ],
        table_readers: &[],
        is_used_by: |file| file.is_named("entities.py") || file.mentions(&["physics", "joint", "leveleditor"]),
    },
    Part {
        name: "the level editor",
        entry_points: &["footlight_levels::editor::Editor::update"],
        table_readers: &[],
        is_used_by: |file| file.mentions(&["leveleditor"]),
    },
    Part {
        name: "Python's XML",
        entry_points: &[
            "rustpython_stdlib::elementtree::_elementtree::module_exec",
            "rustpython_stdlib::pyexpat::_pyexpat::module_exec",
        ],
        table_readers: &[],
        is_used_by: |file| file.mentions(&["etree", "expat"]),
    },
    Part {
        name: "Python's names of characters",
        entry_points: &[
            "rustpython_stdlib::unicodedata::unicodedata::module_exec",
            "rustpython_unicode::data::Ucd::lookup",
            "rustpython_unicode::data::character_name",
        ],
        table_readers: &["ruff_python_parser::string::StringParser::parse_escaped_char"],
        is_used_by: |file| file.mentions(&["unicodedata", "namereplace"]) || file.contains(r"\N{"),
    },
    Part {
        name: "font hinting",
        entry_points: &[
            "skrifa::outline::autohint::instance::Instance::draw",
            "skrifa::outline::autohint::instance::Instance::new",
            "skrifa::outline::glyf::hint::instance::HintInstance::reconfigure",
            "skrifa::outline::glyf::hint::engine::dispatch::<impl skrifa::outline::glyf::hint::engine::Engine>::run_program",
        ],
        table_readers: &[],
        // Text is never hinted.
        is_used_by: |_| false,
    },
];

fn is_svg(file: &GameFile) -> bool {
    file.has_extension(&["svg", "svgz"])
}

fn is_woff(bytes: &[u8]) -> bool {
    bytes.starts_with(b"wOFF") || bytes.starts_with(b"wOF2")
}

/// An SVG can hold images of any kind.
fn may_have_other_image(file: &GameFile) -> bool {
    image::guess_format(file.bytes).is_ok_and(|format| format != ImageFormat::Png) || is_svg(file)
}

/// Whether a constant in a program is a file, and not a table or a signature that starts like one.
pub fn is_file(bytes: &[u8]) -> bool {
    const MIN_BYTES: usize = 26;
    let has_header = |format| ImageReader::with_format(Cursor::new(bytes), format).into_dimensions().is_ok();
    let is_image = || image::guess_format(bytes).is_ok_and(|format| format == ImageFormat::WebP || has_header(format));
    bytes.len() >= MIN_BYTES && (bytes.starts_with(b"PK") || is_woff(bytes) || is_image())
}
