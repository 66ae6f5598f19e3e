//! What a binding for another language needs, beyond the rest of the API. Games have no use for it.
//!
//! `footlight-script` binds Python with nothing else. A binding does four things:
//!
//! 1. It makes a class of its language for each [`Class`], with the [`Member`]s and [`Method`]s. Types that an
//!    [`Extension`](crate::Extension) or a file of markup adds are among them.
//! 2. It [pins](Reflection::pin) each object that its code can reach.
//! 3. It runs the code that markup [mentions](Reflection::take_mentions), and [reports](Reflection::report) its errors.
//! 4. It calls that code within [`enter`], so that native functions find the context through [`with_current`].
//!
//! ```
//! use footlight::prelude::*;
//! use footlight::reflection::Reflection;
//!
//! let mut host = App::from_markup(r#"<Ellipse Width="20"/>"#).headless(|_| Ok(()))?;
//! let root = host.context().root().into();
//! let mut reflection = Reflection::of(host.context());
//!
//! let class = reflection.class(reflection.class_of(root)?);
//! assert_eq!(class.name(), "Ellipse");
//!
//! let classes = reflection.classes().into_iter().map(|id| reflection.class(id));
//! let width = classes.flat_map(|it| it.members().to_vec()).find(|it| (it.owner(), it.name()) == ("Element", "Width"));
//! assert_eq!(reflection.get(root, &width.unwrap())?, Value::Number(20.0));
//! # Ok::<(), Error>(())
//! ```

mod class;
mod code;
mod code_behind;
mod current_context;
mod method;

use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;

pub use class::{Class, ClassId, Member};
pub use code::{Mention, MentionKind, Problem, ProblemKind};
pub use code_behind::class_of_markup;
pub use current_context::{enter, with_current};
pub use footlight_markup::Source;
pub use footlight_scene::Kind;
use footlight_scene::{DataShape, Scene};
pub use method::{Arguments, Method, Parameter, Signature};

use crate::{Context, Diagnostic, Element, Error, Event, Object, Result, Template, Value};

/// What a context keeps for reflection.
#[derive(Default)]
pub(crate) struct State {
    pub methods: Vec<Method>,
    pub interpreter: Option<Rc<dyn Any>>,
}

/// A view of a game's [`Context`] in which types are data.
pub struct Reflection<'a>(&'a mut Context);

impl<'a> Reflection<'a> {
    /// The view of a context.
    #[inline]
    pub fn of(cx: &'a mut Context) -> Self {
        Self(cx)
    }

    #[inline]
    fn scene(&self) -> &Scene {
        &self.0.0.scene
    }

    #[inline]
    fn scene_mut(&mut self) -> &mut Scene {
        &mut self.0.0.scene
    }

    /// A place for the binding's own state, which lasts as long as the game.
    pub fn interpreter(self) -> &'a mut Option<Rc<dyn Any>> {
        &mut self.0.0.reflection.interpreter
    }
}

/// # Types
impl Reflection<'_> {
    /// Every type, with each base before those that extend it. Loading markup can add more.
    pub fn classes(&self) -> Vec<ClassId> {
        self.scene().table().type_ids()
    }

    /// Describes one of this game's types.
    pub fn class(&self, id: ClassId) -> Class {
        let methods = self.0.0.reflection.methods.iter().filter(|method| method.owner == id);
        Class::new(self.scene().table().class(id), methods.cloned().collect())
    }

    /// An object's type.
    pub fn class_of(&self, object: Object) -> Result<ClassId> {
        self.scene().type_of(object)
    }

    /// Whether an object is of a type, or of one that extends it.
    pub fn is_instance(&self, object: Object, class: ClassId) -> bool {
        let table = self.scene().table();
        let mut lineage = std::iter::successors(self.class_of(object).ok(), |&ty| table.class(ty).base);
        self.class_of(object).is_ok_and(|own| own == class) || lineage.any(|ty| ty == class)
    }

    /// Each enumeration's name and words.
    pub fn enumerations(&self) -> Vec<(String, &'static [&'static str])> {
        self.scene().table().enumerations()
    }

    /// Reads a property. Unlike [`Context::get`], it makes an object of a brush or transform that markup wrote as
    /// text, so that `shape.Fill.Color = red` has something to change.
    #[inline]
    pub fn get(&mut self, object: Object, member: &Member) -> Result<Value> {
        match member.kind() {
            Kind::Brush | Kind::Transform | Kind::List(_) => self.scene_mut().get_as_object(object, member.property()),
            _ => self.0.get(object, member.property()),
        }
    }

    /// Calls a method. Parameters that have a default may be left off the end.
    pub fn call(&mut self, object: Object, method: &Method, arguments: Vec<Value>) -> Result<Value> {
        self.class_of(object)?;
        if !self.is_instance(object, method.owner) {
            return Err(Error::new(format!("a {} has no method `{}`", self.0.type_name(object)?, method.name())));
        }
        method.call(self.0, object, arguments)
    }

    /// The message for a member that an object lacks, with the nearest that it has.
    pub fn explain_missing_member(&self, object: Object, name: &str) -> Result<String> {
        self.scene().no_such_member(object, name)
    }

    /// The named objects of the scope that an object is the root of, in the order of their names.
    pub fn names_in(&self, scope: Object) -> Vec<(Rc<str>, Object)> {
        self.scene().names_in(scope)
    }
}

/// # Data
impl Reflection<'_> {
    /// Data with no fields, whose type has the name that a `DataTemplate`'s `DataType` matches. It is freed at the
    /// end of the frame, unless something holds it by then.
    pub fn new_data(&mut self, type_name: &str) -> Result<Object> {
        self.scene_mut().new_data_of_type(type_name)
    }

    /// As [`Context::set_field`], but a field whose name differs only in case or underscores is another field.
    pub fn set_field(&mut self, data: Object, name: &str, value: Value) -> Result<()> {
        self.scene_mut().set_exact_field(data, name, value)
    }

    /// A value as an item of a list, which holds only objects. An object is its own box.
    pub fn box_value(&mut self, value: Value) -> Result<Object> {
        self.scene_mut().box_value(value)
    }

    /// The value in an object, if that is a [box](Self::box_value).
    pub fn unbox(&self, object: Object) -> Option<Value> {
        match self.scene().shape_of(object) {
            Ok(DataShape::Boxed(value)) => Some(value.clone()),
            _ => None,
        }
    }

    /// As [`Context::bind`], with a `Binding` object in place of its text.
    pub fn bind(&mut self, object: Object, path: &str, binding: Object) -> Result<()> {
        self.scene_mut().bind_to(object, path, binding)
    }

    /// Adds a skin's visual to a parent. It follows some data.
    pub fn spawn_visual(&mut self, skin: Object, name: &str, parent: Element, data: Object) -> Result<Element> {
        self.scene_mut().spawn_entity(skin, name, parent, data)
    }
}

/// # Lifetimes
///
/// An element lives until it is removed. Any other object lives while something refers to it.
impl Reflection<'_> {
    /// Counts a reference to an object, until [`unpin`](Self::unpin).
    pub fn pin(&mut self, object: Object) {
        self.scene_mut().pin(object);
    }

    /// Undoes one [`pin`](Self::pin).
    pub fn unpin(&mut self, object: Object) {
        self.scene_mut().unpin(object);
    }

    /// The last of an object's parents and owners. That is the root, for all that is in the live tree.
    pub fn outermost_holder(&self, object: Object) -> Result<Object> {
        self.scene().outermost_holder(object)
    }

    /// Whether an object will raise events by itself, as a running timer or storyboard does, or has been kept.
    pub fn is_active(&self, object: Object) -> bool {
        self.scene().is_active(object)
    }
}

/// # Code and files
impl Reflection<'_> {
    /// The scripts and handlers that markup has named since the last call.
    pub fn take_mentions(&mut self) -> Vec<Mention> {
        self.scene_mut().take_mentions().into_iter().map(Mention).collect()
    }

    /// The name of the file in which an object was written, as diagnostics give it.
    pub fn markup_of(&self, object: Object) -> Option<&str> {
        self.scene().markup_of(object).map(Source::name)
    }

    /// The file that names an event's [handler](Event::handler).
    pub fn markup_of_handler(&self, event: &Event) -> Option<&Source> {
        self.scene().markup_of_handler(event.sender(), event.kind())
    }

    /// Tells the author of a problem that the game survives. The same one is told once.
    pub fn report(&mut self, problem: Diagnostic) {
        self.scene_mut().add_warning(problem);
    }

    /// Takes the problems that the author has not been told yet, as for the error that ends a start.
    pub fn take_problems(&mut self) -> Vec<Diagnostic> {
        self.scene_mut().take_warnings()
    }

    /// A file of markup among the assets. It is read once, and follows reloads.
    pub fn template(&mut self, path: &str) -> Result<Template> {
        self.scene_mut().template_in_file(path)
    }

    /// A file of markup as it is now, even if it has been read before.
    pub fn read_template(&mut self, path: &str) -> Result<Template> {
        self.scene_mut().read_template(path)
    }

    /// Whether two paths name the same asset.
    pub fn is_same_asset(&self, a: &str, b: &str) -> bool {
        self.scene().asset_key(a).is_ok_and(|a| self.scene().asset_key(b).is_ok_and(|b| a == b))
    }

    /// Where an asset is on the disk, if it is a file of a folder.
    pub fn locate_asset(&self, path: &str) -> Option<PathBuf> {
        self.scene().locate_asset(path)
    }
}
