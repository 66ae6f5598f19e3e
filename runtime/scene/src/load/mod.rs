//! Markup to objects, in two steps: compile once into a [`Template`], then instantiate many times.
//!
//! Compiling resolves every name against the registry and parses every value, so instantiating is
//! little more than allocation.

mod attributes;
pub mod code_behind;
mod compile;
mod content;
mod declarations;
mod definitions;
mod dictionaries;
mod documents;
mod extensions;
mod instantiate;
mod revisions;
mod stand_ins;
mod styles;
mod type_names;
mod values;

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use footlight_markup::{Diagnostic, Document, Source};

pub(crate) use self::definitions::Definitions;
#[cfg(feature = "reload")]
pub use self::definitions::Edit;
#[cfg(feature = "reload")]
pub(crate) use self::definitions::{Before, Version};
pub(crate) use self::revisions::Revisions;
#[cfg(feature = "reload")]
pub(crate) use self::revisions::address;
pub(crate) use self::values::VALUE_ELEMENTS;
use crate::assets::AssetLibrary;
use crate::model::builtins::DependencyObject;
use crate::model::{Block, Error, Model, Object, PropertyId, Registry, Result, TypeId, Value};
use crate::reactive::Reactor;
use crate::text::Fonts;

/// Compiles markup, with the files that it names. Of the model it changes only the table of types.
pub(crate) struct Loader<'a> {
    pub model: &'a mut Model,
    pub assets: &'a AssetLibrary,
    pub fonts: &'a RefCell<Fonts>,
    pub definitions: &'a mut Definitions,
}

/// Markup that has been parsed once and can be spawned many times. Clones are cheap.
#[derive(Clone)]
pub struct Template {
    compiled: Rc<RefCell<Rc<Compiled>>>,
    /// The template object in a scene that it is the content of.
    origin: Option<Object>,
}

impl Template {
    pub(crate) fn new(compiled: Rc<Compiled>, origin: Option<Object>) -> Self {
        Self { compiled: Rc::new(RefCell::new(compiled)), origin }
    }

    /// Parses a fragment of markup. It needs no namespace declarations.
    pub fn parse(markup: &str) -> Result<Self> {
        let source = Rc::new(Source::new("<markup string>", markup));
        let registry = Registry::builtin();
        let compiled = Document::parse(&source, |tag| compile::Compiler::new(&source, &registry).compile(tag))??;
        Ok(Self::new(Rc::new(compiled), None))
    }

    /// The form for a scene, which may know more types than there were when it was parsed.
    fn compiled_for(&self, reactor: &mut Reactor<'_>) -> Result<Rc<Compiled>> {
        if reactor.definitions.revisions.is_some() {
            let latest = reactor.latest(&self.compiled.borrow(), self.origin);
            if let Some(latest) = latest {
                *self.compiled.borrow_mut() = latest;
            }
        }
        let compiled = self.compiled.borrow().clone();
        match compiled.validity {
            Validity::Anywhere => Ok(compiled),
            Validity::Scene(own) if own == reactor.definitions.scene => Ok(compiled),
            Validity::Template if self.is_from(reactor) => Ok(compiled),
            Validity::Template => Err(Error::new("the template has been removed, or is from another scene")),
            _ => Ok(Rc::new(reactor.loader().compile(compiled.source.clone())?))
                .inspect(|own| *self.compiled.borrow_mut() = own.clone()),
        }
    }

    fn is_from(&self, reactor: &Reactor<'_>) -> bool {
        let state =
            self.origin.filter(|&origin| reactor.model.exists(origin)).and_then(|origin| reactor.state(origin.id));
        state
            .and_then(|state| state.deferred_content.as_ref())
            .is_some_and(|own| Rc::ptr_eq(own, &self.compiled.borrow()))
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Template").field("objects", &self.compiled.borrow().objects).finish_non_exhaustive()
    }
}

impl Reactor<'_> {
    /// Creates an object of a type that is, or may be, defined by markup.
    pub fn create_component(&mut self, name: &str) -> Option<Result<Object>> {
        name.chars().all(|c| c.is_alphanumeric() || c == '_').then_some(())?;
        let prefix = if self.model.registry.find_type(name).is_some() { "" } else { "local:" };
        match self.loader().compile(Rc::new(Source::new("<created from code>", format!("<{prefix}{name}/>")))) {
            Ok(compiled) if compiled.root.definition.is_some() => Some(
                self.loader()
                    .prepare(&compiled)
                    .and_then(|()| self.build_compiled(&compiled, self.model.root().map(|it| it.0.id), None)),
            ),
            Err(error) if error.diagnostics().iter().any(|it| !it.file().starts_with('<')) => Some(Err(error)),
            _ => None,
        }
    }
}

/// A document, or what a template holds.
pub(crate) struct Compiled {
    pub source: Rc<Source>,
    pub root: Prototype,
    /// How many objects it builds, with those of its components and dictionaries.
    pub objects: usize,
    /// How deeply it nests elements.
    pub height: usize,
    warnings: Vec<Diagnostic>,
    /// What must be looked for when it is first used, and where it was named.
    needs: Vec<(Need, Rc<str>, usize)>,
    /// For a template, the keys of the resources and styles that it uses, and how often.
    pub uses: Vec<(Rc<str>, usize)>,
    validity: Validity,
}

/// The scenes in which compiled markup means what it should.
#[derive(Clone, Copy)]
enum Validity {
    Anywhere,
    /// It has types or files of this scene's, or lacks some that another might have.
    Scene(u64),
    /// It was compiled with no scene, and lacks something.
    Nowhere,
    /// It belongs to a template object.
    Template,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Need {
    Image,
    Font,
    Shader,
    /// A script or a handler.
    Code(code_behind::Request),
}

/// An object to be.
pub(crate) struct Prototype {
    pub ty: TypeId,
    /// The type whose markup it is built from first.
    pub definition: Option<TypeId>,
    /// The values that need no work, ready to be shared.
    pub block: Rc<Block>,
    /// The rest, with `Resources` first.
    pub settings: Vec<(PropertyId, Setting)>,
}

impl Compiled {
    /// The type of its root, if that is a component.
    pub fn component(&self) -> Option<TypeId> {
        self.root.definition.map(|_| self.root.ty)
    }
}

impl Prototype {
    fn plain(ty: TypeId, property: PropertyId, value: Value) -> Self {
        Self {
            ty,
            definition: None,
            block: Rc::new(Block { values: vec![(property, value)], origin: None }),
            settings: Vec::new(),
        }
    }

    pub fn name(&self) -> Option<&Rc<str>> {
        match self.block.get(DependencyObject::NAME.id) {
            Some(Value::Text(name)) if !name.is_empty() => Some(name),
            _ => None,
        }
    }
}

pub(crate) enum Setting {
    One(Item),
    Many(Vec<Item>),
    Keyed(Vec<(Rc<str>, Item)>),
    /// A binding for the property to follow.
    Binding(Prototype),
    /// A field, in place of the property.
    Field(Rc<str>, Item),
    /// What a template builds for each use, in place of the property.
    Deferred(Rc<Compiled>),
}

pub(crate) enum Item {
    Value(Value),
    Object(Prototype),
    /// A list that is a value, such as a `GradientStopCollection` that is a resource.
    List(Vec<Item>),
    /// A `StaticResource`: its key and where it was written.
    Resource(Rc<str>, usize),
    /// In a dictionary, all the entries of another file.
    Merge(Rc<Compiled>),
}
