//! The check that `checked_xml.py` makes of a document.

use footlight::reflection::Source;
use roxmltree::{Document, ParsingOptions};
use rustpython_vm::builtins::{PyBytesRef, PyDictRef};
use rustpython_vm::{PyResult, VirtualMachine};

/// The parsers recurse for each level.
const MAX_DEPTH: usize = 250;

/// A message, with its line from 1 and its column from 0.
type Problem = (String, u32, u32);

pub(super) fn define(globals: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    globals.set_item("check_xml", vm.new_function("check_xml", check_xml).into(), vm)
}

/// The document's text without its declaration, whose encoding no longer applies, and what is wrong with it.
fn check_xml(bytes: PyBytesRef) -> (String, Option<Problem>) {
    let source = Source::decode("", bytes.as_bytes());
    let text = source.text();
    if depth_of(text) > MAX_DEPTH {
        return (String::new(), Some((format!("elements are nested more than {MAX_DEPTH} deep"), 1, 0)));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let problem = Document::parse_with_options(text, options).err();
    let body = text.strip_prefix("<?xml ").and_then(|rest| rest.split_once("?>")).map_or(text, |(_, body)| body);
    (body.to_owned(), problem.map(|error| (error.to_string(), error.pos().row, error.pos().col.saturating_sub(1))))
}

/// About how deeply elements nest. Tags within comments count too.
fn depth_of(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['!', '?'])) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.contains("/>") {
            depth += 1;
            deepest = deepest.max(depth);
        }
    }
    deepest
}
