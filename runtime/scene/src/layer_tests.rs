//! Holds the crate to its layers.

use std::path::{Path, PathBuf};

/// Lowest first. A module may name those of earlier rows, and no other.
const LAYERS: &[&[&str]] = &[
    &["model"],
    &["assets", "devices", "publish"],
    &["events", "geometry"],
    &["text"],
    &["drawing"],
    &["layout"],
    &["visual"],
    &["input", "paint"],
    &["animation"],
    &["load", "offload", "reactive"],
    &["tooling"],
    &["scene"],
];

/// The one cycle: templates build markup, and markup installs bindings.
const CYCLE: [&str; 2] = ["load", "reactive"];

/// Those that work on the model alone, and must not come to depend on how it is shown.
const BLIND: [&str; 3] = ["animation", "load", "reactive"];
const SHOWING: [&str; 5] = ["drawing", "layout", "visual", "input", "paint"];

fn rank(module: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&module))
}

fn may_import(importer: &str, imported: &str) -> bool {
    let is_lower = rank(imported).zip(rank(importer)).is_some_and(|(imported, importer)| imported < importer);
    let is_hidden = BLIND.contains(&importer) && SHOWING.contains(&imported);
    importer == imported || (is_lower && !is_hidden) || (CYCLE.contains(&importer) && CYCLE.contains(&imported))
}

/// What follows each path to the crate's root, in a file that is `depth` modules below it.
fn imports(code: &str, depth: usize) -> Vec<String> {
    let code: Vec<_> = code.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
    let code = code.join("\n");
    let code = code.split("#[cfg(test)]\nmod tests").next().unwrap_or_default();
    let first_word = |rest: &str| rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let roots = ["crate::".to_owned(), "super::".repeat(depth)];
    roots.iter().flat_map(|root| code.split(root.as_str()).skip(1).map(first_word)).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn no_layer_imports_a_higher_one() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut offences = Vec::new();
    for file in files_in(&root) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let modules: Vec<_> = path.iter().filter_map(|part| part.to_str()).filter(|&part| part != "mod").collect();
        if matches!(modules[0], "lib" | "layer_tests") {
            continue;
        }
        assert!(rank(modules[0]).is_some(), "`{}` is in no layer", modules[0]);
        let imports = imports(&std::fs::read_to_string(&file).unwrap(), modules.len());
        let forbidden = imports.into_iter().filter(|imported| !may_import(modules[0], imported));
        offences.extend(forbidden.map(|imported| format!("{} names crate::{imported}", path.display())));
    }
    assert!(offences.is_empty(), "{}", offences.join("\n"));
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let code = "use crate::layout::Layout;\nuse crate::{Scene};\nlet x = super::super::paint::y; // crate::input";
    assert_eq!(imports(code, 2), ["layout", "", "paint"]);
    assert!(imports(code, 2).iter().all(|imported| !may_import("model", imported)));
}
