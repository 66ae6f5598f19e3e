//! The scripts and handlers that markup names, kept for whatever runs the game's code.

use std::rc::Rc;

use footlight_markup::{Code, Content, Diagnostic, Namespace, Source, Tag, ValueError};
use rustc_hash::FxHashSet;

use crate::model::{Object, Result};

/// What markup asks of the game's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    /// To run the file that an `<x:Code Source=..>` names.
    File,
    /// To run the text within an `<x:Code>`.
    Inline,
    /// To have a handler of this name.
    Handler,
}

/// A place in markup that asks something of the game's code.
#[derive(Clone, Debug)]
pub struct Mention {
    /// What it asks.
    pub request: Request,
    /// The path, the code or the name.
    pub text: Rc<str>,
    /// The markup.
    pub source: Rc<Source>,
    /// Where in the markup the text starts.
    pub offset: usize,
}

impl Mention {
    /// A problem at this place.
    pub fn problem(&self, code: Code, problem: impl Into<ValueError>) -> Diagnostic {
        problem.into().locate(code, &self.source, self.offset)
    }
}

/// Each mention once, however many times its markup is spawned.
#[derive(Default)]
pub(crate) struct Mentions {
    pub waiting: Vec<Mention>,
    seen: FxHashSet<(Request, Rc<str>, usize, usize)>,
}

impl Mentions {
    /// Beyond this many, a game that makes up new markup all the time would only fill memory.
    const MAX: usize = 10_000;

    /// Drops what waits, and has each mention be made again.
    #[cfg(feature = "reload")]
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Whether a script waits to be run.
    pub fn has_scripts(&self) -> bool {
        self.waiting.iter().any(|mention| mention.request != Request::Handler)
    }

    pub fn add(&mut self, request: Request, text: &Rc<str>, source: &Rc<Source>, offset: usize) {
        if self.seen.len() < Self::MAX && self.seen.insert((request, text.clone(), offset, source.text().len())) {
            self.waiting.push(Mention { request, text: text.clone(), source: source.clone(), offset });
        }
    }
}

/// The elements with an `x:Class` that the game's code has not taken yet.
#[derive(Default)]
pub(crate) struct Instances {
    pub waiting: Vec<Object>,
    /// Whether the game's code takes them. It is `None` until the game has started.
    pub is_wanted: Option<bool>,
}

/// The `x:Class` of a file of markup, without its namespace.
pub fn class_of(markup: &Source) -> Option<&str> {
    super::type_names::class_in(markup.text()).rsplit('.').next().filter(|name| !name.is_empty())
}

/// Whether a tag is `<x:Code>`.
pub(crate) fn is_code(tag: Tag<'_>) -> bool {
    tag.name() == "Code" && tag.namespace() == Namespace::Xaml
}

/// What an `<x:Code>` asks, with its path or text and where that starts.
pub(crate) fn read(tag: Tag<'_>) -> Result<(Request, Rc<str>, usize), &'static str> {
    let attribute = |name: &str| tag.attributes().find(|attribute| attribute.name == name);
    let path = attribute("Source");
    let is_python = match attribute("Type") {
        Some(language) => language.value.to_ascii_lowercase().contains("python"),
        None => path.as_ref().is_some_and(|path| path.value.trim().to_ascii_lowercase().ends_with(".py")),
    };
    if !is_python {
        return Err("`x:Code` runs only Python: give it `Type=\"text/python\"`, or a `Source` that ends in `.py`");
    } else if let Some(path) = path {
        return Ok((Request::File, path.value.trim().into(), path.value_offset));
    }
    let pieces =
        || tag.content().filter_map(|piece| if let Content::Text(text, at) = piece { Some((text, at)) } else { None });
    let text: String = pieces().map(|(text, _)| text).collect();
    Ok((Request::Inline, text.into(), pieces().next().map_or(tag.offset(), |(_, at)| at)))
}
