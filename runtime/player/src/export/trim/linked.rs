//! Removing from a linked WebAssembly program what only some of its functions lead to.
//!
//! With `--emit-relocs` the linker keeps its symbols, and each place where code or data names one. That is the graph
//! which its own `--gc-sections` walks, so the walk can be made again without some of the functions.

use std::ops::Range;

use wasmparser::{ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo, TypeRef};

/// The last byte of a function. The zeros before it read as no locals, and then as `unreachable`.
const END: u8 = 0x0b;
/// Smaller data is taken for the text or the place of a message, and not for a table.
const MIN_TABLE_BYTES: usize = 4096;

/// What to remove, by the paths of functions as Rust writes them.
pub struct Cuts<'a> {
    /// These trap if they are called.
    pub functions: Vec<&'a str>,
    /// These find zeros in the tables that only they read.
    pub tables_of: Vec<&'a str>,
}

/// A program's symbols, and the references between them. Every place is an offset in the file.
#[derive(Default)]
pub struct Linked {
    symbols: Vec<Symbol>,
    /// In the order of their places.
    references: Vec<Reference>,
    /// The functions that the page calls.
    exports: Vec<Range<usize>>,
}

#[derive(Default)]
struct Symbol {
    /// Its body or its data, which is empty for an import. Symbols overlap where the linker has merged strings.
    bytes: Range<usize>,
    /// `None` for data.
    function_name: Option<String>,
}

struct Reference {
    place: usize,
    symbol: usize,
}

/// Where the parts are that symbols and relocations count from.
#[derive(Default)]
struct Layout {
    sections: Vec<usize>,
    /// By index, imports included.
    functions: Vec<Range<usize>>,
    segments: Vec<Range<usize>>,
}

impl Linked {
    /// A program that was linked without `--emit-relocs` has no symbols, and nothing can be removed from it.
    /// `is_called` tells by an export's name whether the page needs it.
    pub fn read(program: &[u8], is_called: impl Fn(&str) -> bool) -> wasmparser::Result<Self> {
        let mut linked = Self::default();
        let mut layout = Layout::default();
        let mut exported = Vec::new();
        for payload in Parser::new(0).parse_all(program) {
            let payload = payload?;
            layout.sections.extend(payload.as_section().map(|(_, range)| range.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        layout.functions.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(0..0));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func && is_called(export.name) {
                            exported.push(export.index);
                        }
                    }
                }
                Payload::StartSection { func, .. } => exported.push(func),
                Payload::CodeSectionEntry(body) => layout.functions.push(body.range()),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        layout.segments.push(segment.range.end - segment.data.len()..segment.range.end);
                    }
                }
                Payload::CustomSection(section) => linked.read_custom(section.as_known(), &layout)?,
                _ => {}
            }
        }
        linked.exports = exported.into_iter().map(|index| layout.function(index)).collect();
        linked.references.sort_unstable_by_key(|reference| reference.place);
        Ok(linked)
    }

    fn read_custom(&mut self, section: KnownCustom, layout: &Layout) -> wasmparser::Result<()> {
        match section {
            KnownCustom::Linking(subsections) => {
                for subsection in subsections {
                    let Linking::SymbolTable(table) = subsection? else { continue };
                    for symbol in table {
                        self.symbols.push(layout.symbol(symbol?));
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let Some(start) = layout.sections.get(relocations.section_index() as usize) else { return Ok(()) };
                for entry in relocations.entries() {
                    let entry = entry?;
                    // This one kind has the index of a type, and not of a symbol.
                    if entry.ty != RelocationType::TypeIndexLeb {
                        self.references
                            .push(Reference { place: start + entry.offset as usize, symbol: entry.index as usize });
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn has_function(&self, path: &str) -> bool {
        self.symbols.iter().any(|symbol| symbol.is_one_of(&[path]))
    }

    /// The bytes of each constant and static.
    pub fn data<'a>(&self, program: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        self.symbols.iter().filter(|symbol| symbol.function_name.is_none()).map(|symbol| &program[symbol.bytes.clone()])
    }

    /// Makes the cuts, and blanks all code and data that only they lead to.
    /// Nothing moves, so every index and address stays right.
    pub fn blank(&self, program: &mut [u8], cuts: &Cuts) {
        let kept = self.reachable(cuts);
        let original = program.to_vec();
        for symbol in &self.symbols {
            program[symbol.bytes.clone()].fill(0);
            if symbol.function_name.is_some() && !symbol.bytes.is_empty() {
                program[symbol.bytes.end - 1] = END;
            }
        }
        for bytes in kept {
            program[bytes.clone()].copy_from_slice(&original[bytes]);
        }
    }

    fn reachable(&self, cuts: &Cuts) -> Vec<Range<usize>> {
        let mut is_settled: Vec<bool> = self.symbols.iter().map(|symbol| symbol.is_one_of(&cuts.functions)).collect();
        let mut kept = Vec::new();
        // Each with whether its tables are cut.
        let mut pending: Vec<_> = self.exports.iter().map(|bytes| (bytes.clone(), false)).collect();
        while let Some((bytes, loses_tables)) = pending.pop() {
            for reference in self.references_in(&bytes) {
                let Some(symbol) = self.symbols.get(reference.symbol) else { continue };
                if is_settled[reference.symbol] || (loses_tables && symbol.is_table()) {
                    continue;
                }
                is_settled[reference.symbol] = true;
                pending.push((symbol.bytes.clone(), symbol.is_one_of(&cuts.tables_of)));
            }
            kept.push(bytes);
        }
        kept
    }

    fn references_in(&self, bytes: &Range<usize>) -> &[Reference] {
        let index_of = |place| self.references.partition_point(|reference| reference.place < place);
        &self.references[index_of(bytes.start)..index_of(bytes.end)]
    }
}

impl Symbol {
    fn is_one_of(&self, functions: &[&str]) -> bool {
        self.function_name.as_deref().is_some_and(|name| functions.contains(&name))
    }

    fn is_table(&self) -> bool {
        self.function_name.is_none() && self.bytes.len() >= MIN_TABLE_BYTES
    }
}

impl Layout {
    fn function(&self, index: u32) -> Range<usize> {
        self.functions.get(index as usize).cloned().unwrap_or_default()
    }

    fn symbol(&self, info: SymbolInfo) -> Symbol {
        match info {
            SymbolInfo::Func { index, name, .. } => {
                let name = format!("{:#}", rustc_demangle::demangle(name.unwrap_or_default()));
                Symbol { bytes: self.function(index), function_name: Some(name) }
            }
            SymbolInfo::Data { symbol: Some(data), .. } => {
                // Data that starts as zeros is in no segment of the file.
                let segment = self.segments.get(data.index as usize).cloned().unwrap_or_default();
                let start = segment.end.min(segment.start + data.offset as usize);
                Symbol { bytes: start..segment.end.min(start + data.size as usize), function_name: None }
            }
            _ => Symbol::default(),
        }
    }
}
