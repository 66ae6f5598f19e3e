//! Lists the Python that is embedded: our own, and the part of the standard library that `rustpython-pylib` gives us.

use std::fmt::Write;
use std::path::{Path, PathBuf};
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

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=python/_footlight");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("own_modules.rs"), own_modules()?)?;
    fs::write(out.join("library.rs"), library()?)?;
    Ok(())
}

/// Most of these run at every start, so they are compiled now.
fn own_modules() -> Result<String> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("python/_footlight");
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "py"));
    paths.sort();
    let mut table = String::from("&[\n");
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let code = format!("py_compile!(file = {path:?}, module_name = \"<footlight>/{name}.py\")");
        writeln!(table, "OwnModule {{ name: {name:?}, text: include_str!({path:?}), code: || {code} }},")?;
    }
    Ok(table + "]")
}

fn library() -> Result<String> {
    let mut table = String::from("&[\n");
    for name in MODULES.split_whitespace() {
        let stem = Path::new(rustpython_pylib::LIB_PATH).join(name.replace('.', "/"));
        let is_package = stem.is_dir();
        let path = if is_package { stem.join("__init__.py") } else { stem.with_extension("py") };
        writeln!(table, "Embedded {{ name: {name:?}, is_package: {is_package}, text: include_str!({path:?}) }},")?;
    }
    Ok(table + "]")
}
