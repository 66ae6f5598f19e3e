//! Exceptions as diagnostics.

use std::fmt::Write;

use footlight::reflection::{Problem, ProblemKind, Source};
use footlight::{Diagnostic, Error};
use rustpython_vm::builtins::{PyBaseExceptionRef, PyCode};
use rustpython_vm::{AsObject, PyObject, VirtualMachine, suggestion};

use crate::python::Python;

/// How the names of Footlight's own Python files start. Tracebacks leave them out.
pub(crate) const OWN_FILES: &str = "<footlight>";
/// How many calls are shown at each end of a long traceback.
const SHOWN: usize = 6;

struct Call {
    file: String,
    line: usize,
    function: String,
}

/// An error at the innermost line of the author's that the exception passed through.
pub(crate) fn describe(python: &Python, exception: &PyBaseExceptionRef, vm: &VirtualMachine) -> Error {
    describe_at(python, exception, None, vm)
}

/// As [`describe`], at the definition of the function that was being called if the exception passed through no line.
pub(crate) fn describe_at(
    python: &Python,
    exception: &PyBaseExceptionRef,
    function: Option<&PyObject>,
    vm: &VirtualMachine,
) -> Error {
    let calls = calls(exception);
    let definition = || {
        let code = function?.get_attr("__code__", vm).ok()?.downcast::<PyCode>().ok()?;
        Some((code.source_path().as_str().to_owned(), code.first_line_number?.get()))
    };
    let attribute = |name: &'static str| exception.as_object().get_attr(name, vm).ok();
    let text = |name| attribute(name)?.try_to_value::<String>(vm).ok();
    let number = |name| attribute(name)?.try_to_value::<usize>(vm).ok();
    let source = |file: &str| python.sources.borrow().get(file).cloned();

    let is_syntax = exception.fast_isinstance(vm.ctx.exceptions.syntax_error);
    let bad_file = text("filename").filter(|file| is_syntax && source(file).is_some());
    let (code, file, line, column, detail) = match (bad_file, calls.last()) {
        (Some(file), _) => (ProblemKind::Syntax, file, number("lineno").unwrap_or(1), number("offset"), text("msg")),
        (None, Some(call)) => (ProblemKind::Exception, call.file.clone(), call.line, None, None),
        (None, None) => {
            let (file, line) = definition().unwrap_or_else(|| ("<script>".to_owned(), 1));
            (ProblemKind::Exception, file, line, None, None)
        }
    };
    let detail = detail.or_else(|| Some(exception.as_object().str(vm).ok()?.to_string_lossy().into_owned()));
    let class = exception.class().name().to_string();
    let message = detail
        .filter(|detail| !detail.is_empty())
        .map_or(class.clone(), |detail| format!("{class}: {}", detail.trim_end()));
    let near = suggestion::offer_suggestions(exception, vm).map(|word| word.to_string_lossy().into_owned());

    // Code from `exec` has no file to quote.
    let quoted = source(&file).unwrap_or_else(|| Source::new(&file, "\n".repeat(line.min(1 << 20))).into());
    let at = offset(quoted.text(), line, column);
    // IronPython was Python 2.
    let is_old_print = code == ProblemKind::Syntax && quoted.line_at(at).1.trim_start().starts_with("print ");
    let near = near.or(is_old_print.then(|| "print(...)".to_owned()));
    let problem = Problem::new(code, message).suggest(near);

    let mut traceback = String::from(if calls.is_empty() { "" } else { "Traceback (most recent call last):\n" });
    for (at, call) in calls.iter().enumerate() {
        if at < SHOWN || at + SHOWN >= calls.len() {
            _ = writeln!(traceback, "  File \"{}\", line {}, in {}", call.file, call.line, call.function);
            if let Some(source) = source(&call.file) {
                let line = source.line_at(offset(source.text(), call.line, None)).1.trim();
                _ = writeln!(traceback, "    {}", &line[..line.floor_char_boundary(200)]);
            }
        } else if at == SHOWN {
            _ = writeln!(traceback, "  [{} more calls]", calls.len() - 2 * SHOWN);
        }
    }
    problem.traceback(traceback).at(&quoted, at).into()
}

/// Whether a file is Footlight's or the library's, and not the author's.
pub(crate) fn is_own(file: &str) -> bool {
    file.starts_with(OWN_FILES) || file.starts_with(crate::library::FILES)
}

/// The author's calls, outermost first. With none, Footlight's own.
fn calls(exception: &PyBaseExceptionRef) -> Vec<Call> {
    let mut entries: Vec<_> = exception.__traceback__().iter().flat_map(|first| first.iter()).collect();
    // Raising it again adds an entry, and the innermost is where it began.
    entries.reverse();
    entries.dedup_by(|outer, inner| outer.frame.is(&inner.frame));
    let calls = entries.iter().rev().map(|entry| Call {
        file: entry.frame.iframe().code().source_path().as_str().to_owned(),
        line: entry.lineno.get(),
        function: entry.frame.iframe().code().obj_name.as_str().to_owned(),
    });
    let (own, authors): (Vec<_>, Vec<_>) = calls.partition(|call| is_own(&call.file));
    if authors.is_empty() { own } else { authors }
}

/// The byte offset of a line's column, both from 1, or else of its first word.
fn offset(text: &str, line: usize, column: Option<usize>) -> usize {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let own = text[start..].lines().next().unwrap_or_default();
    let within = match column {
        Some(column) => own.char_indices().nth(column.saturating_sub(1)).map_or(own.len(), |(at, _)| at),
        None => own.len() - own.trim_start().len(),
    };
    start + within
}

/// An error's diagnostics, or one that stands for it if it has no place.
pub(crate) fn diagnostics(error: &Error) -> Vec<Diagnostic> {
    match error.diagnostics() {
        [] => vec![Problem::new(ProblemKind::Exception, error.to_string()).at(&Source::new("<script>", ""), 0)],
        located => located.to_vec(),
    }
}

/// An error on one line, with its places.
pub(crate) fn in_brief(error: &Error) -> String {
    let located = error.diagnostics().iter().filter(|found| found.severity() == footlight::Severity::Error);
    let located = located.map(|it| format!("{}:{}:{}: {}", it.file(), it.line(), it.column(), it.message()));
    located.reduce(|all, next| format!("{all}; {next}")).unwrap_or_else(|| error.to_string())
}
