//! A game's or a library's own types for markup, and the code behind them.

use std::any::Any;
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

use footlight_scene::vector::{VectorFiles, VectorImage};
use footlight_scene::{
    ElementHooks, ImageSheet, Kind, Notice, PropertyFlags, PropertyId, PropertyInfo, ReadImage, Registry, TypeId,
};
use rustc_hash::FxHashSet;

use crate::reflection::{Arguments, Method, Signature};
use crate::sound::SoundMarkup;
use crate::{Assets, Context, Element, Error, EventKind, Frame, Input, Object, Property, PropertyType, Result, Value};

/// The behaviour of the types that were added with [`App::extension`](crate::App::extension). All is optional.
///
/// The calls about objects come before the next event or callback, and not from within the call that caused them.
pub trait Extension: Any {
    /// An object of one of its types has been made, and has the values that its markup gives.
    fn created(&mut self, _cx: &mut Context, _object: Object) -> Result<()> {
        Ok(())
    }

    /// One of its properties has been set: by markup, code, a style, a binding or a storyboard.
    fn changed(&mut self, _cx: &mut Context, _object: Object, _property: Property<Value>) -> Result<()> {
        Ok(())
    }

    /// An object of one of its types has been freed.
    fn removed(&mut self, _cx: &mut Context, _object: Object) -> Result<()> {
        Ok(())
    }

    /// Called before the scene gets an input. With `true`, nothing else gets it.
    fn preview_input(&mut self, _cx: &mut Context, _input: &Input) -> Result<bool> {
        Ok(false)
    }

    /// Called after an input's events. `is_handled` says whether a control has used it, or a handler has claimed it.
    fn input(&mut self, _cx: &mut Context, _input: &Input, _is_handled: bool) -> Result<()> {
        Ok(())
    }

    /// An asset has been saved, while the game [watches](crate::App::watch) its files. An error is shown as that file's.
    fn file_changed(&mut self, _cx: &mut Context, _path: &str) -> Result<()> {
        Ok(())
    }

    /// Called before each [`Game::update`](crate::Game::update). A sleeping game has updates only if something
    /// calls [`Context::stay_awake`].
    fn update(&mut self, _cx: &mut Context, _frame: Frame) -> Result<()> {
        Ok(())
    }

    /// Called after each [`Game::rendering`](crate::Game::rendering).
    fn rendering(&mut self, _cx: &mut Context, _frame: Frame) -> Result<()> {
        Ok(())
    }
}

/// For types that need no code.
impl Extension for () {}

/// A type that has been added to [`Types`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(TypeId);

impl Type {
    pub(crate) fn id(self) -> TypeId {
        self.0
    }
}

/// The table of what markup can name, for an [`Extension`] to add to. Markup may write the names with any prefix, or none.
///
/// ```
/// # use footlight::prelude::*;
/// struct Lamps { lit: Property<bool> }
///
/// impl Extension for Lamps {
///     fn changed(&mut self, cx: &mut Context, lamp: Object, _: Property<Value>) -> Result<()> {
///         let opacity = if cx.get(lamp, self.lit)? { 1.0 } else { 0.2 };
///         cx.set(lamp, Element::OPACITY, opacity)
///     }
/// }
///
/// let app = App::from_markup(r#"<local:Lamp Lit="False" Fill="Gold"/>"#).extension(|types| {
///     let lamp = types.element("Lamp", "Ellipse", "A light.")?;
///     Ok(Lamps { lit: types.property(lamp, "Lit", true, "Whether it shines.")? })
/// });
/// # let mut host = app.headless(|_| Ok(()))?;
/// # let cx = host.context();
/// # assert_eq!(cx.get(cx.root(), Element::OPACITY)?, 0.2);
/// # Ok::<(), Error>(())
/// ```
pub struct Types {
    pub(crate) registry: Registry,
    pub(crate) methods: Vec<Method>,
    added: Vec<TypeId>,
    assets: Rc<dyn Assets>,
    /// The names of the game's files of markup, in lower case. They are listed when they are first needed.
    components: OnceCell<FxHashSet<String>>,
}

impl Types {
    pub(crate) fn new(registry: Registry, assets: Rc<dyn Assets>) -> Self {
        Self { registry, methods: Vec::new(), added: Vec::new(), assets, components: OnceCell::new() }
    }

    /// A name for a type that must not hide a game's own component: `name` itself, unless the game has a file
    /// `name.xaml`. A library uses it for the types that it adds in a later version.
    pub fn free_name(&self, name: &str) -> String {
        let components = self.components.get_or_init(|| {
            let stem = |path: &String| Some(path.to_lowercase().rsplit('/').next()?.strip_suffix(".xaml")?.to_owned());
            self.assets.list().iter().filter_map(stem).collect()
        });
        if components.contains(&name.to_lowercase()) { format!("Library{name}") } else { name.to_owned() }
    }

    /// As [`free_name`](Self::free_name), for a type that every game gets after those of its own extensions.
    pub(crate) fn unused_name(&self, name: &str) -> String {
        if self.find(name).is_ok() { format!("Library{name}") } else { self.free_name(name) }
    }

    fn add(&mut self, name: &str, base: Option<&str>, is_element: bool, doc: &'static str) -> Result<Type> {
        let ty = self.registry.add_own_type(name, base, is_element, doc)?;
        self.added.push(ty);
        Ok(Type(ty))
    }

    /// Adds an element that extends another, such as `Canvas`, `Ellipse` or `Button`.
    ///
    /// One that has its own [hooks](Self::hooks) may extend `Element` or, to have children, `Panel`.
    pub fn element(&mut self, name: &str, base: &str, doc: &'static str) -> Result<Type> {
        self.add(name, Some(base), true, doc)
    }

    /// Adds a type that is not drawn. It extends `DependencyObject`, or another that was added with this.
    pub fn object(&mut self, name: &str, base: &str, doc: &'static str) -> Result<Type> {
        self.add(name, Some(base), false, doc)
    }

    /// Adds a name that only owns attached properties and events.
    pub fn owner(&mut self, name: &str, doc: &'static str) -> Result<Type> {
        self.add(name, None, false, doc)
    }

    /// Gives an element type its own layout, drawing and hit test. Types that extend it must be added afterwards.
    pub fn hooks(&mut self, ty: Type, hooks: impl ElementHooks) -> Result<()> {
        self.registry.set_hooks(ty.0, std::rc::Rc::new(hooks))
    }

    /// Has images read the files whose names have some endings, such as `"ase"`. `decode` gets a file's bytes, and a way
    /// to read the plain images that it names. It is called once for each file, and again when that is saved.
    pub fn image_format(
        &mut self,
        endings: &'static [&'static str],
        decode: impl Fn(&[u8], ReadImage<'_>) -> Result<ImageSheet> + 'static,
    ) {
        self.registry.add_image_format(endings, decode);
    }

    /// As [`image_format`](Self::image_format), for the kit's vector art.
    #[doc(hidden)]
    pub fn vector_format(
        &mut self,
        endings: &'static [&'static str],
        decode: impl Fn(&[u8], &dyn VectorFiles) -> Result<VectorImage> + 'static,
    ) {
        self.registry.add_vector_format(endings, decode);
    }

    /// Has each element of a type built from a file among the assets, whose root is the type's base.
    pub fn markup(&mut self, ty: Type, path: &str) -> Result<()> {
        self.registry.set_markup(ty.0, path)
    }

    fn row(
        &mut self,
        ty: Type,
        name: &str,
        kind: Kind,
        default: Value,
        attached: bool,
        doc: &'static str,
    ) -> Result<PropertyId> {
        let flags = if attached { PropertyFlags::ATTACHED } else { PropertyFlags::PLAIN };
        self.registry.add_own_property(ty.0, PropertyInfo { name: name.to_owned(), kind, default, flags, doc })
    }

    /// Adds a property, which storyboards, bindings, styles and scripts can drive as any other.
    pub fn property<T: PropertyType>(
        &mut self,
        ty: Type,
        name: &str,
        default: T,
        doc: &'static str,
    ) -> Result<Property<T>> {
        self.row(ty, name, T::KIND, default.into(), false, doc).map(PropertyId::typed)
    }

    /// Adds a property that names an asset. In markup, its path starts beside the file that sets it, as an image's does.
    pub fn asset_path(&mut self, ty: Type, name: &str, doc: &'static str) -> Result<Property<String>> {
        let property = self.row(ty, name, Kind::Text, "".into(), false, doc)?;
        self.registry.mark_asset_path(property);
        Ok(property.typed())
    }

    /// Adds a property that any element can have, as `Owner.Name`.
    pub fn attached<T: PropertyType>(
        &mut self,
        ty: Type,
        name: &str,
        default: T,
        doc: &'static str,
    ) -> Result<Property<T>> {
        self.row(ty, name, T::KIND, default.into(), true, doc).map(PropertyId::typed)
    }

    /// Adds a property whose value is a [`Value::Keyword`] among some words. The first is the default.
    pub fn choice(
        &mut self,
        ty: Type,
        name: &str,
        words: &'static [&'static str],
        attached: bool,
        doc: &'static str,
    ) -> Result<Property<Value>> {
        let default = words.first().map_or(Value::Null, |word| Value::Keyword(word));
        self.row(ty, name, Kind::Keyword(words), default, attached, doc).map(PropertyId::typed)
    }

    /// Adds a property that holds a `DataTemplate`, for [`Context::template`].
    pub fn template(&mut self, ty: Type, name: &str, doc: &'static str) -> Result<Property<Value>> {
        let kind = self.registry.find_type("DataTemplate").map_or(Kind::Any, Kind::Object);
        self.row(ty, name, kind, Value::Null, false, doc).map(PropertyId::typed)
    }

    /// Adds a property of any kind, which is null at first.
    pub(crate) fn raw_property(
        &mut self,
        ty: Type,
        name: &str,
        kind: Kind,
        flags: PropertyFlags,
        doc: &'static str,
    ) -> Result<Property<Value>> {
        let row = PropertyInfo { name: name.to_owned(), kind, default: Value::Null, flags, doc };
        self.registry.add_own_property(ty.0, row).map(PropertyId::typed)
    }

    /// Has the extension get the notices of a built-in type too.
    pub(crate) fn follow(&mut self, ty: Type) {
        self.added.push(ty.0);
    }

    /// Adds an event, for [`Context::raise`]. An [owner's](Self::owner) is attached.
    pub fn event(&mut self, ty: Type, name: &str, doc: &'static str) -> Result<EventKind> {
        self.row(ty, name, Kind::Handler, Value::Null, false, doc).map(PropertyId::event)
    }

    /// A type that is there already, such as `ListBox`, to give it a [method](Self::method).
    pub fn find(&self, name: &str) -> Result<Type> {
        self.registry.find_type(name).map(Type).ok_or_else(|| Error::new(format!("there is no type `{name}`")))
    }

    /// Adds a method for scripts to call. Their stub lists it too. One that gives nothing returns [`Value::Null`].
    ///
    /// ```
    /// # use footlight::prelude::*;
    /// use footlight::reflection::Signature;
    ///
    /// App::from_markup("<local:Lamp/>").extension(|types| {
    ///     let lamp = types.element("Lamp", "Ellipse", "A light.")?;
    ///     let dim = Signature::new("Dim", "Takes away a share of its light.").optional("share", 0.5).returns::<f64>();
    ///     types.method(lamp, dim, |cx, lamp, arguments| {
    ///         let opacity = cx.get(lamp, Element::OPACITY)? * (1.0 - arguments.get::<f64>("share")?);
    ///         cx.set(lamp, Element::OPACITY, opacity)?;
    ///         Ok(opacity.into())
    ///     })
    /// });
    /// ```
    pub fn method(
        &mut self,
        ty: Type,
        signature: Signature,
        body: impl Fn(&mut Context, Object, &Arguments<'_>) -> Result<Value> + 'static,
    ) -> Result<()> {
        let method = Method::new(ty.0, signature, Rc::new(body))?;
        if self.methods.iter().any(|known| known.owner == ty.0 && known.name() == method.name()) {
            return Err(Error::new(format!("the type has a method `{}` already", method.name())));
        }
        self.methods.push(method);
        Ok(())
    }
}

/// Adds an extension's types, and makes it.
pub(crate) type Registration = Box<dyn FnOnce(&mut Types) -> Result<Box<dyn Extension>>>;

/// An extension of a running game.
pub(crate) struct Installed {
    pub types: Vec<TypeId>,
    /// `None` while it is being called.
    pub extension: Option<Box<dyn Extension>>,
    pub id: std::any::TypeId,
    pub pending_notices: VecDeque<Notice>,
}

impl Installed {
    pub fn new(register: Registration, types: &mut Types) -> Result<Self> {
        let extension = register(types)?;
        let id = (&*extension as &dyn Any).type_id();
        Ok(Self {
            types: std::mem::take(&mut types.added),
            extension: Some(extension),
            id,
            pending_notices: VecDeque::new(),
        })
    }
}

/// Adds the types and members that every game has, but the scene knows nothing of.
pub(crate) fn register_built_in(types: &mut Types) -> Result<Option<Installed>> {
    let scroll = Signature::new("ScrollIntoView", "Scrolls to show one of its items.").parameter::<Value>("item");
    types.method(types.find("Selector")?, scroll, |cx, list, arguments| {
        cx.scroll_into_view(cx.element(list)?, arguments.get::<Value>("item")?).map(|()| Value::Null)
    })?;
    let bring = Signature::new("BringIntoView", "Scrolls the nearest `ScrollViewer` around it to show it.");
    types.method(types.find("FrameworkElement")?, bring, |cx, element, _| {
        cx.bring_into_view(cx.element(element)?).map(|()| Value::Null)
    })?;
    // A game's own type of this name comes first.
    let has_own_bus = types.find("SoundBus").is_ok();
    let register: Registration = Box::new(|types| Ok(Box::new(SoundMarkup::register(types)?)));
    if has_own_bus { Ok(None) } else { Installed::new(register, types).map(Some) }
}

/// The extension of [`App::component`](crate::App::component).
pub(crate) struct Factory<F>(pub F);

impl<F: FnMut(&mut Context, Element) -> Result<()> + 'static> Extension for Factory<F> {
    fn created(&mut self, cx: &mut Context, object: Object) -> Result<()> {
        let element = cx.element(object)?;
        (self.0)(cx, element)
    }
}
