//! Lists the files of Python's standard library that are embedded, which come from `rustpython-pylib`.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

/// What scripts are promised, and what those modules import.
const MODULES: &str = "
    __future__ _collections_abc _opcode_metadata _py_warnings _pycodecs _pydatetime _strptime _weakrefset
    abc annotationlib ast base64 bisect calendar collections contextlib copy csv dataclasses datetime dis
    encodings encodings.aliases encodings.ascii encodings.cp1252 encodings.latin_1 encodings.utf_8 encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le enum fractions functools heapq inspect io
    json json.decoder json.encoder json.scanner keyword locale numbers opcode operator pprint
    re re._casefix re._compiler re._constants re._parser reprlib string string.templatelib struct
    textwrap token tokenize types typing warnings weakref
    xml xml.etree xml.etree.ElementPath xml.etree.ElementTree xml.parsers xml.parsers.expat
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut table = String::from("&[\n");
    for name in MODULES.split_whitespace() {
        let stem = Path::new(rustpython_pylib::LIB_PATH).join(name.replace('.', "/"));
        let is_package = stem.is_dir();
        let path = if is_package { stem.join("__init__.py") } else { stem.with_extension("py") };
        writeln!(table, "Embedded {{ name: {name:?}, is_package: {is_package}, text: include_str!({path:?}) }},")?;
    }
    table.push(']');
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("library.rs"), table)?)
}
