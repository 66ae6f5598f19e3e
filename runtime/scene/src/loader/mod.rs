//! Markup to objects, in two steps: compile once into a [`Template`], then instantiate many times.
//!
//! Compiling resolves every name against the registry and parses every value, so instantiating is
//! little more than allocation.

mod compile;
mod instantiate;
mod stand_ins;
mod values;

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use footlight_markup::{Diagnostic, Source};

use crate::registry::{PropertyId, Registry, TypeId};
use crate::store::Block;
use crate::{Result, Value};

/// Markup that has been parsed once and can be spawned many times. Clones are cheap.
#[derive(Clone)]
pub struct Template(Rc<RefCell<Rc<Compiled>>>);

impl Template {
    /// Parses a fragment of markup. It needs no namespace declarations.
    pub fn parse(markup: &str) -> Result<Self> {
        let compiled = compile::compile(Rc::new(Source::new("<markup string>", markup)), Registry::builtin())?;
        Ok(Self(Rc::new(RefCell::new(Rc::new(compiled)))))
    }

    /// The form for a scene's registry, which may know more types than the one it was parsed with.
    fn compiled_for(&self, registry: &Rc<Registry>) -> Result<Rc<Compiled>> {
        let mut compiled = self.0.borrow_mut();
        if !Rc::ptr_eq(&compiled.registry, registry) {
            *compiled = Rc::new(compile::compile(compiled.source.clone(), registry.clone())?);
        }
        Ok(compiled.clone())
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Template").field("objects", &self.0.borrow().objects).finish_non_exhaustive()
    }
}

struct Compiled {
    source: Rc<Source>,
    registry: Rc<Registry>,
    root: Prototype,
    objects: usize,
    warnings: Vec<Diagnostic>,
    /// What must be looked for when it is first used, and where it was named.
    needs: Vec<(Need, Rc<str>, usize)>,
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
    /// The values that need no work, ready to be shared.
    block: Rc<Block>,
    /// The rest, with `Resources` first.
    settings: Vec<(PropertyId, Setting)>,
}

enum Setting {
    One(Item),
    Many(Vec<Item>),
    Keyed(Vec<(Rc<str>, Item)>),
}

enum Item {
    Value(Value),
    Object(Prototype),
    /// A collection that is a resource, such as a `GradientStopCollection`.
    List(Vec<Item>),
    /// A `StaticResource`: its key and where it was written.
    Resource(Rc<str>, usize),
}
