//! Markup to objects, in two steps: compile once into a [`Template`], then instantiate many times.
//!
//! Compiling resolves every name against the registry and parses every value, so instantiating is
//! little more than allocation.

mod attributes;
mod compile;
mod content;
mod declarations;
mod definitions;
mod dictionaries;
mod documents;
mod extensions;
mod instantiate;
mod revision;
mod stand_ins;
mod styles;
mod type_names;
mod values;

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use footlight_markup::{Diagnostic, Document, Source};

pub(crate) use self::definitions::Definitions;
pub use self::revision::Edit;
pub(crate) use self::revision::Revisions;
pub(crate) use self::values::VALUE_ELEMENTS;
use crate::builtins::DependencyObject;
use crate::registry::{PropertyId, Registry, TypeId};
use crate::store::Block;
use crate::{Error, Object, Result, Scene, Value};

/// Markup that has been parsed once and can be spawned many times. Clones are cheap.
#[derive(Clone)]
pub struct Template {
    compiled: Rc<RefCell<Rc<Compiled>>>,
    /// The template object in a scene that it is the content of.
    origin: Option<Object>,
}

impl Template {
    /// Parses a fragment of markup. It needs no namespace declarations.
    pub fn parse(markup: &str) -> Result<Self> {
        let (source, registry) = (Rc::new(Source::new("<markup string>", markup)), Registry::builtin());
        let compiled = Document::parse(&source, |tag| compile::Compiler::new(&source, &registry).compile(tag))??;
        Ok(Self { compiled: Rc::new(RefCell::new(Rc::new(compiled))), origin: None })
    }

    /// The form for a scene, which may know more types than there were when it was parsed.
    fn compiled_for(&self, scene: &mut Scene) -> Result<Rc<Compiled>> {
        if scene.revisions.is_some() {
            let latest = scene.latest(&self.compiled.borrow(), self.origin);
            latest.into_iter().for_each(|latest| *self.compiled.borrow_mut() = latest);
        }
        let compiled = self.compiled.borrow().clone();
        match compiled.validity {
            Validity::Anywhere => Ok(compiled),
            Validity::Scene(own) if own == scene.definitions.scene => Ok(compiled),
            Validity::Template if self.is_from(scene) => Ok(compiled),
            Validity::Template => Err(Error::new("the template has been removed, or is from another scene")),
            _ => Ok(Rc::new(scene.compile(compiled.source.clone())?))
                .inspect(|own| *self.compiled.borrow_mut() = own.clone()),
        }
    }

    fn is_from(&self, scene: &Scene) -> bool {
        let notes = self.origin.filter(|&origin| scene.exists(origin)).and_then(|origin| scene.notes(origin.index));
        notes.and_then(|notes| notes.blueprint.as_ref()).is_some_and(|own| Rc::ptr_eq(own, &self.compiled.borrow()))
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Template").field("objects", &self.compiled.borrow().objects).finish_non_exhaustive()
    }
}

impl Scene {
    /// What a `DataTemplate`, or another template object, holds. It can be spawned while that object lives.
    pub fn template_of(&self, object: Object) -> Result<Template> {
        let is_template = self.registry.is_a(self.store.get(object)?.ty, crate::builtins::FrameworkTemplate::ID);
        let blueprint = self.notes(object.index).and_then(|notes| notes.blueprint.clone()).filter(|_| is_template);
        let compiled = blueprint.ok_or_else(|| Error::new("the object is not a template that holds an element"))?;
        Ok(Template { compiled: Rc::new(RefCell::new(compiled)), origin: Some(object) })
    }

    /// The markup that names an object's handler for an event. For a component, that may be its own file.
    pub fn markup_of_handler(&self, object: Object, event: crate::EventKind) -> Option<&Source> {
        let record = self.store.find(object)?;
        let mut files = self.registry.lineage(record.ty).filter_map(|ty| self.definitions.markup_of(ty));
        let own = files.find(|file| file.root.block.get(event.0).is_some_and(|it| Some(it) == record.local(event.0)));
        own.map(|file| &*file.source).or_else(|| self.markup_of(object))
    }

    /// A file among the assets, as a template.
    pub fn template_in_file(&mut self, uri: &str) -> Result<Template> {
        Ok(Template { compiled: Rc::new(RefCell::new(self.compiled_file(uri)?)), origin: None })
    }

    /// Creates an object of a type that is, or may be, defined by markup.
    pub(crate) fn create_component(&mut self, name: &str) -> Option<Result<Object>> {
        name.chars().all(|c| c.is_alphanumeric() || c == '_').then_some(())?;
        let prefix = if self.registry.find_type(name).is_some() { "" } else { "local:" };
        match self.compile(Rc::new(Source::new("<created from code>", format!("<{prefix}{name}/>")))) {
            Ok(compiled) if compiled.root.definition.is_some() => Some(
                self.prepare(&compiled)
                    .and_then(|()| self.build_compiled(&compiled, self.root().map(|it| it.0.index), None)),
            ),
            Err(error) if error.diagnostics().iter().any(|it| !it.file().starts_with('<')) => Some(Err(error)),
            _ => None,
        }
    }
}

/// A document, or what a template holds.
pub(crate) struct Compiled {
    source: Rc<Source>,
    root: Prototype,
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
    Code(crate::code_behind::Request),
}

/// An object to be.
struct Prototype {
    ty: TypeId,
    /// The type whose markup it is built from first.
    definition: Option<TypeId>,
    /// The values that need no work, ready to be shared.
    block: Rc<Block>,
    /// The rest, with `Resources` first.
    settings: Vec<(PropertyId, Setting)>,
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

    fn name(&self) -> Option<&Rc<str>> {
        match self.block.get(DependencyObject::NAME.id) {
            Some(Value::Text(name)) if !name.is_empty() => Some(name),
            _ => None,
        }
    }
}

enum Setting {
    One(Item),
    Many(Vec<Item>),
    Keyed(Vec<(Rc<str>, Item)>),
    /// A binding for the property to follow.
    Bound(Prototype),
    /// A field, in place of the property.
    Field(Rc<str>, Item),
    /// What a template builds for each use, in place of the property.
    Blueprint(Rc<Compiled>),
}

enum Item {
    Value(Value),
    Object(Prototype),
    /// A list that is a value, such as a `GradientStopCollection` that is a resource.
    List(Vec<Item>),
    /// A `StaticResource`: its key and where it was written.
    Resource(Rc<str>, usize),
    /// In a dictionary, all the entries of another file.
    Merge(Rc<Compiled>),
}
