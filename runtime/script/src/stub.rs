//! `footlight.pyi`, written from the property table and from the signatures of the API's Python half.

use std::collections::BTreeMap;
use std::fmt::Write;

use footlight::reflection::{Class, Kind, MentionKind, Reflection, Source};
use footlight::{Context, GamepadAxis, GamepadButton, Key, PointerButton, Result};
use rustpython_vm::compiler::parser;

use crate::own_modules::{self, API};

const HEAD: &str = r#""""What Footlight gives to scripts. Keep this file beside them, for editors and type checkers."""

# Written from the property table: `footlight stub` prints it.
# mypy: disable-error-code="assignment,override,misc"
# ruff: noqa
# fmt: off

from collections.abc import Callable, Coroutine, Generator, Iterable, Iterator
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

import footlight

_Pair = Point | Vector | tuple[float, float]
_FOREVER: float
"#;
const NATIVE: &str = include_str!("../python/_footlight/native.pyi");

/// The text of `footlight.pyi`, which tells editors and type checkers what this game's scripts can use.
pub fn stub(cx: &mut Context) -> String {
    let table = Reflection::of(cx);
    let mut written: Vec<_> = API.iter().flat_map(|module| declarations(own_modules::text_of(module))).collect();
    let mut classes = String::new();
    for class in table.classes().into_iter().map(|ty| table.class(ty)) {
        let own = written.iter().position(|(name, _)| *name == class.name()).map(|at| written.remove(at).1);
        let methods = own.as_deref().and_then(|text| text.split_once('\n')).map_or("", |(_, body)| body);
        write_class(&mut classes, &table, &class, methods);
    }
    let native = NATIVE.find("\n_Get = ").map_or("", |start| &NATIVE[start..]);
    let mut text =
        written.iter().fold(HEAD.to_owned() + native, |text, (_, declaration)| text + "\n" + declaration) + &classes;
    for (name, words) in enumerations(&table) {
        _ = writeln!(text, "\nclass {name}:");
        words
            .iter()
            .filter(|word| !matches!(**word, "None" | "True" | "False"))
            .for_each(|word| _ = writeln!(text, "    {word}: ClassVar[str]"));
    }
    text + "\nUIElement = Element\nFrameworkElement = Element\n"
}

/// As [`stub`], with the names in this game's markup. It runs no script: call it in place of starting one.
///
/// Each `x:Name` of the root is a variable. For each `x:Class`, such as `Tank`, there is a class `TankMarkup` to
/// extend, whose attributes are the `x:Name`s of that file.
pub fn game_stub(cx: &mut Context) -> Result<String> {
    let root = cx.root().into();
    let mut scopes = Vec::new();
    for class in Reflection::of(cx).markup_classes() {
        let is_root = Reflection::of(cx).class_name_of(root) == Some(&class);
        // A file with an error is told of when it is played or checked.
        let instance = if is_root { Ok(root) } else { cx.load(&format!("<local:{class}/>")) };
        scopes.extend(instance.ok().map(|instance| (class, instance)));
    }
    let modules = modules_of(scopes.iter().map(|(class, _)| class), cx);
    let mut text = stub(cx);

    let reflection = Reflection::of(cx);
    let type_of = |object| -> Result<String> {
        Ok(match reflection.class_name_of(object) {
            Some(class) if modules.contains_key(class) => format!("_{class}"),
            Some(class) if scopes.iter().any(|(known, _)| known == class) => format!("{class}Markup"),
            _ => format!("footlight.{}", reflection.class(reflection.class_of(object)?).name()),
        })
    };
    let names_in = |scope| reflection.names_in(scope).into_iter().filter(|(name, _)| is_identifier(name));
    let mut own = String::from("\n# The names in this game's markup.\n");
    for (class, module) in &modules {
        _ = writeln!(own, "from {module} import {class} as _{class}");
    }
    for (name, object) in names_in(root) {
        let is_taken = [format!("\nclass {name}("), format!("\nclass {name}:"), format!("\n{name}: ")];
        if !is_taken.iter().any(|declaration| text.contains(declaration)) {
            _ = writeln!(own, "{name}: {}", type_of(object)?);
        }
    }
    for (class, instance) in &scopes {
        let base = reflection.class(reflection.class_of(*instance)?);
        _ = writeln!(own, "\nclass {class}Markup(footlight.{}):", base.name());
        _ = writeln!(own, "    \"\"\"What the markup of `{class}` gives that class.\"\"\"");
        for (name, object) in names_in(*instance) {
            _ = writeln!(own, "    {name}: {}", type_of(object)?);
        }
    }
    text.push_str(&own);
    Ok(text)
}

/// The module that defines each of some classes, among the scripts that markup names.
fn modules_of<'a>(classes: impl Iterator<Item = &'a String> + Clone, cx: &mut Context) -> BTreeMap<String, String> {
    let mut modules = BTreeMap::new();
    for mention in Reflection::of(cx).take_mentions() {
        let Some(path) = mention.text().strip_suffix(".py").filter(|_| mention.kind() == MentionKind::File) else {
            continue;
        };
        let module = path.trim_start_matches('/').replace(['/', '\\'], ".");
        let script = Source::decode("", &cx.read_asset(mention.text()).unwrap_or_default());
        for class in classes.clone().filter(|_| module.split('.').all(is_identifier)) {
            if script.text().lines().any(|line| line.starts_with(&format!("class {class}("))) {
                modules.insert(class.clone(), module.clone());
            }
        }
    }
    modules
}

fn is_identifier(name: &str) -> bool {
    let is_word = !name.starts_with(char::is_numeric) && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_word && parser::parse_module(&format!("{name} = 0")).is_ok()
}

/// Each enumeration's name and words. In Python a word is a string.
pub(crate) fn enumerations(table: &Reflection<'_>) -> Vec<(String, Vec<&'static str>)> {
    let mut all: Vec<_> = table.enumerations().into_iter().map(|(name, words)| (name, words.to_vec())).collect();
    let plurals = all.iter().filter(|(name, _)| matches!(&**name, "Cursor" | "FontWeight" | "FontStyle"));
    all.extend(plurals.map(|(name, words)| (format!("{name}s"), words.clone())).collect::<Vec<_>>());
    let devices = [
        ("Key", Key::ALL.iter().map(|key| key.name()).chain(["Alt", "Ctrl", "Shift", "Windows"]).collect()),
        ("MouseButton", PointerButton::ALL.iter().map(|button| button.name()).collect()),
        ("GamepadButton", GamepadButton::ALL.iter().map(|button| button.name()).collect()),
        ("GamepadAxis", GamepadAxis::ALL.iter().map(|axis| axis.name()).collect()),
        ("ClockState", vec!["Active", "Filling", "Stopped"]),
        ("NavigationMode", vec!["New", "Back", "Forward", "Refresh"]),
        ("UriKind", vec!["Relative", "Absolute", "RelativeOrAbsolute"]),
    ];
    all.retain(|(name, _)| devices.iter().all(|(taken, _)| name != taken));
    all.extend(devices.map(|(name, words)| (name.to_owned(), words)));
    all
}

/// The top-level classes, functions and annotated names of a module, without their bodies and private parts.
///
/// It relies on how the API's files are written: each docstring is on one line.
fn declarations(source: &str) -> Vec<(String, String)> {
    let source = join_signatures(source);
    let mut found: Vec<(String, String)> = Vec::new();
    let (mut lines, mut decorators, mut in_class) = (source.lines().peekable(), String::new(), false);
    while let Some(line) = lines.next() {
        let code = line.trim_start();
        let indent = &line[..line.len() - code.len()];
        in_class = if indent.is_empty() && !code.is_empty() { code.starts_with("class ") } else { in_class };
        if !(indent.is_empty() || in_class && indent.len() == 4) {
            continue;
        }
        let start = code.strip_prefix("class ").or(code.strip_prefix("def ")).unwrap_or(code);
        let name = start.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
        let is_hidden = name.starts_with('_')
            && (!name.ends_with("__")
                || matches!(name, "__init_subclass__" | "__slots__" | "__setattr__" | "__repr__"));
        let text = if code.starts_with('@') {
            if code != "@_native" {
                _ = writeln!(decorators, "{line}");
            }
            continue;
        } else if code.starts_with("class ") || (in_class && code.starts_with("\"\"\"")) {
            format!("{line}\n")
        } else if code.starts_with("def ") {
            let (above, doc) =
                (std::mem::take(&mut decorators), lines.next_if(|next| next.trim_start().starts_with("\"\"\"")));
            if is_hidden {
                continue;
            }
            doc.map_or_else(|| format!("{above}{line} ...\n"), |doc| format!("{above}{line}\n{doc}\n"))
        } else if !is_hidden && !name.is_empty() && code[name.len()..].starts_with(": ") {
            format!("{}\n", line.split(" = ").next().unwrap_or(line))
        } else {
            continue;
        };
        match found.last_mut().filter(|_| !indent.is_empty()) {
            Some((_, class)) => class.push_str(&text),
            None => found.push((name.to_owned(), text)),
        }
    }
    found
}

/// The source with each signature on one line.
fn join_signatures(source: &str) -> String {
    let (mut joined, mut is_in_signature) = (String::new(), false);
    for line in source.lines() {
        if is_in_signature && line.trim_start().starts_with(')') {
            joined.truncate(joined.trim_end_matches([',', ' ']).len());
        }
        joined += if is_in_signature { line.trim_start() } else { line };
        is_in_signature =
            (is_in_signature || line.trim_start().starts_with("def ") && line.ends_with('(')) && !line.ends_with(':');
        if !is_in_signature {
            joined.push('\n');
        } else if line.ends_with(',') {
            joined.push(' ');
        }
    }
    joined
}

fn write_class(text: &mut String, table: &Reflection<'_>, class: &Class, methods: &str) {
    let base = class.base().map_or(String::new(), |base| format!("({})", table.class(base).name()));
    _ = writeln!(text, "\nclass {}{base}:\n    \"\"\"{}\"\"\"", class.name(), sentence(class.doc()));
    let is_member = |name: &str| class.members().iter().any(|member| member.name() == name);
    // Within a class, a property such as `Color` hides the type of that name.
    let unshadowed = |ty: &str| {
        let words =
            ty.split(' ').map(|word| if is_member(word) { format!("footlight.{word}") } else { word.to_owned() });
        words.collect::<Vec<_>>().join(" ")
    };
    for member in class.members() {
        let name = member.name();
        let (read, written) = types(table, member.kind());
        let (read, written) = (unshadowed(&read), written.as_deref().map(unshadowed));
        if !methods.lines().any(|line| line.starts_with(&format!("    {name}: "))) && !member.is_inert() {
            let ty = written.as_ref().map_or(read.clone(), |written| format!("_Property[{read}, {written}]"));
            _ = writeln!(text, "    {name}: {ty}\n    \"\"\"{}\"\"\"", sentence(member.doc()));
        }
        let suffix = if member.kind() == Kind::Handler { "Event" } else { "Property" };
        if !is_member(&format!("{name}{suffix}")) {
            _ = writeln!(text, "    {name}{suffix}: ClassVar[DependencyProperty]");
        }
        if member.is_attached() && member.kind() != Kind::Handler {
            let written = written.map_or(read.clone(), |written| format!("{written} | str"));
            _ = writeln!(text, "    @staticmethod\n    def Get{name}(target: DependencyObject) -> {read}: ...");
            _ = writeln!(
                text,
                "    @staticmethod\n    def Set{name}(target: DependencyObject, value: {written}) -> None: ..."
            );
        }
    }
    for method in class.methods() {
        let mut parameters = String::from("self");
        for parameter in method.parameters() {
            let (read, written) = types(table, parameter.kind());
            let ty = written.map_or(read, |written| format!("{written} | str"));
            let default = if parameter.default().is_some() { " = ..." } else { "" };
            _ = write!(parameters, ", {}: {}{default}", parameter.name(), unshadowed(&ty));
        }
        let result = match method.result() {
            Some(Kind::Points) => "list[footlight.Point]".to_owned(),
            Some(Kind::Numbers) => "list[float]".to_owned(),
            Some(kind) => unshadowed(&types(table, kind).0),
            None => "None".to_owned(),
        };
        let (name, doc) = (method.name(), sentence(method.doc()));
        _ = writeln!(text, "    def {name}({parameters}) -> {result}:\n        \"\"\"{doc}\"\"\"");
    }
    // The table has given the class its description.
    text.extend(methods.lines().skip_while(|line| line.starts_with("    \"\"\"")).flat_map(|line| [line, "\n"]));
}

fn sentence(doc: &str) -> String {
    doc.trim().replace('\\', "\\\\").replace('"', "'")
}

/// What reading a property gives, and what writing takes if that is more. Those that take more take text too.
fn types(table: &Reflection<'_>, kind: Kind) -> (String, Option<String>) {
    let (read, written) = match kind {
        Kind::Bool => ("bool", None),
        Kind::Int => ("int", None),
        Kind::Number | Kind::Length | Kind::Positive | Kind::Fraction => ("float", None),
        Kind::Text | Kind::Keyword(_) => ("str", None),
        Kind::Color => ("Color", Some("Color")),
        Kind::Point => ("Point", Some("Point | Vector | tuple[float, float]")),
        Kind::Size => ("Size", Some("Size | tuple[float, float]")),
        Kind::Rect => ("Rect", Some("Rect | tuple[float, float, float, float]")),
        Kind::Thickness => ("Thickness", Some("Thickness | tuple[float, float, float, float]")),
        Kind::Matrix => ("Matrix", Some("Matrix")),
        Kind::Time => ("TimeSpan", Some("TimeSpan | float | None")),
        Kind::Brush => ("Any", Some("Brush | Color | None")),
        Kind::Transform => ("Any", Some("Transform | Matrix | None")),
        Kind::List(_) | Kind::Points | Kind::Numbers => ("Collection", Some("Iterable[Any]")),
        Kind::Children => ("UIElementCollection", Some("Iterable[Element]")),
        Kind::Child => ("Any", Some("Element | None")),
        Kind::Resources => ("ResourceDictionary", None),
        Kind::Handler => ("Event", None),
        Kind::Object(ty) => return ("Any".into(), Some(format!("{} | None", table.class(ty).name()))),
        _ => ("Any", None),
    };
    (read.to_owned(), written.map(str::to_owned))
}
