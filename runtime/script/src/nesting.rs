//! Refuses source that nests so deeply that the parser or the compiler would overflow the stack.

use rustpython_vm::builtins::PyCode;
use rustpython_vm::compiler::{CompileOpts, Mode};
use rustpython_vm::{PyRef, PyResult, VirtualMachine};

/// How many words and signs there can be on the way to any place in a statement. Commas start the count again.
const MAX_WEIGHT: usize = 1000;
/// What an open bracket counts for.
const BRACKET: usize = 10;
const MAX_INDENT: usize = 200;

/// Compiles text that does not nest too deeply.
pub(crate) fn compile(text: &str, mode: Mode, file: &str, vm: &VirtualMachine) -> PyResult<PyRef<PyCode>> {
    check(text, file, vm)?;
    // The compiler would take the limit of calls for its own, and refuse a sum of 200 terms.
    let options = CompileOpts { recursion_limit: 2 * MAX_WEIGHT, ..vm.compile_opts() };
    vm.compile_with_opts(text, mode, file, options).map_err(|error| error.into_pyexception(vm, Some(text)))
}

fn check(text: &str, file: &str, vm: &VirtualMachine) -> PyResult<()> {
    let Some(offset) = too_deep_at(text) else { return Ok(()) };
    let place = (file, text[..offset].matches('\n').count() + 1, 1, "");
    let details = vec![vm.new_pyobj("this nests too deeply: break it into several statements"), vm.new_pyobj(place)];
    Err(vm.invoke_exception(vm.ctx.exceptions.syntax_error, details)?)
}

fn too_deep_at(text: &str) -> Option<usize> {
    // The weight at each open bracket.
    let (mut opened, mut weight, mut rest) = (Vec::new(), 0, text);
    let until = |rest: &str, ends: fn(char) -> bool| rest.find(ends).unwrap_or(rest.len());
    while let Some(next) = rest.chars().next() {
        let mut taken = next.len_utf8();
        match next {
            '"' | '\'' => taken = string_length(rest),
            '#' => taken = until(rest, |c| c == '\n'),
            '\\' if rest[1..].starts_with('\n') => taken = 2,
            '(' | '[' | '{' => {
                opened.push(weight);
                weight += BRACKET;
            }
            ')' | ']' | '}' => weight = opened.pop().unwrap_or(0) + 1,
            ',' | ';' => weight = opened.last().map_or(0, |outer| outer + BRACKET),
            '\n' if opened.is_empty() => {
                let indent = until(&rest[1..], |c| c != ' ' && c != '\t');
                let is_code = !rest[1 + indent..].starts_with(['\n', '#']);
                (weight, taken) = (if is_code && indent > MAX_INDENT { usize::MAX } else { 0 }, 1 + indent);
            }
            _ if next.is_whitespace() => {}
            _ => (weight, taken) = (weight + 1, until(rest, |c| !c.is_alphanumeric() && c != '_').max(taken)),
        }
        rest = &rest[taken..];
        if weight > MAX_WEIGHT {
            return Some(text.len() - rest.len());
        }
    }
    None
}

/// The bytes of the string literal that `text` starts with.
fn string_length(text: &str) -> usize {
    let quote = ["\"\"\"", "'''"].into_iter().find(|triple| text.starts_with(triple)).unwrap_or(&text[..1]);
    let mut inside = text.char_indices().skip(quote.len());
    while let Some((at, next)) = inside.next() {
        if next == '\\' {
            inside.next();
        } else if text[at..].starts_with(quote) {
            return at + quote.len();
        }
    }
    text.len()
}
