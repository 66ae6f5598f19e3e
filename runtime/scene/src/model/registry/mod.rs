//! The table of types, properties and events, which everything else works from.

mod additions;
mod flags;

use std::rc::Rc;

use footlight_markup::{ValueError, nearest};
use rustc_hash::FxHashMap;

pub use self::flags::PropertyFlags;
pub(crate) use self::flags::TypeFlags;
use crate::model::builtins;
use crate::model::{Element, ElementHooks, Error, Kind, Result, Value};

/// Starts the key of a built-in type that is written with a prefix for `clr-namespace:Footlight`.
const OWN_PREFIX: &str = "Footlight:";

/// A type's place in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeId(pub(crate) u16);

/// A property's place in the table: its owner, and its number within the owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PropertyId(pub(crate) u32);

impl PropertyId {
    pub(crate) const fn new(owner: TypeId, number: u8) -> Self {
        Self((owner.0 as u32) << 8 | number as u32)
    }

    pub(crate) fn owner(self) -> TypeId {
        TypeId((self.0 >> 8) as u16)
    }
}

/// The one declaration of a property or event.
#[derive(Clone, Debug)]
pub struct PropertyInfo {
    /// Its name in markup.
    pub name: String,
    /// What it accepts.
    pub kind: Kind,
    /// Its value until it is set.
    pub default: Value,
    /// What it invalidates.
    pub flags: PropertyFlags,
    /// A sentence for the reference page.
    pub doc: &'static str,
}

/// How an element is laid out and drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    None,
    Canvas,
    Grid,
    Stack,
    Dock,
    Wrap,
    Uniform,
    Border,
    Viewbox,
    Shape,
    Image,
    Text,
    Scroll,
}

/// Who defined a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Author {
    Footlight,
    /// A game or a library, in Rust.
    Code,
    /// A file of markup.
    Markup,
}

#[derive(Clone, Debug)]
pub(crate) struct TypeInfo {
    pub name: String,
    pub doc: &'static str,
    pub base: Option<TypeId>,
    pub is_abstract: bool,
    /// Whether a game's own type of the same name takes that name from it.
    pub is_replaceable: bool,
    pub role: Role,
    pub flags: TypeFlags,
    pub author: Author,
    /// Its own layout and drawing, or its base's.
    pub hooks: Option<Rc<dyn ElementHooks>>,
    /// The file that each of its objects is built from. Empty where the type was found by its file.
    pub markup: Option<String>,
    /// The type of value that an animation or key frame is for.
    pub animated: Option<Kind>,
    pub content: Option<PropertyId>,
    pub properties: Vec<PropertyInfo>,
    /// Other types' properties that this one has too.
    pub borrowed: Vec<PropertyId>,
    /// Defaults that differ from the property's own.
    pub defaults: Vec<(PropertyId, Value)>,
    by_name: FxHashMap<String, PropertyId>,
}

/// The owner, without any prefix, and the name in a property that is written as `(p:Owner.Name)`.
pub(crate) fn split_property(full: &str) -> (Option<&str>, &str) {
    let full = full.trim().trim_matches(['(', ')']).rsplit(':').next().unwrap_or_default();
    full.split_once('.').map_or((None, full), |(owner, name)| (Some(owner), name))
}

/// All the types that markup can name.
#[derive(Clone, Debug)]
pub struct Registry {
    types: Vec<TypeInfo>,
    by_name: FxHashMap<String, TypeId>,
    /// The fields that data has been given, by their exact names. Unnamed types own them.
    fields: FxHashMap<String, PropertyId>,
    /// The owner of the newest field.
    field_owner: Option<TypeId>,
    /// The markup of the dictionary that holds each control's default style.
    pub(crate) theme: &'static str,
    pub(crate) image_formats: Vec<super::ImageFormat>,
    /// The added properties whose text is the path of an asset.
    pub(crate) asset_paths: Vec<PropertyId>,
}

impl Registry {
    /// Footlight's own types. Clone it to add more.
    pub fn builtin() -> Rc<Self> {
        thread_local!(static BUILTIN: Rc<Registry> = {
            let (by_name, fields) = Default::default();
            let mut registry = Registry { types: Vec::new(), by_name, fields, field_owner: None, theme: "", image_formats: Vec::new(), asset_paths: Vec::new() };
            builtins::register(&mut registry).expect("the built-in table is consistent");
            Rc::new(registry)
        });
        BUILTIN.with(Rc::clone)
    }

    /// Adds a type, which starts with the properties and behaviour of `base`.
    pub fn add_type(&mut self, name: &str, base: Option<TypeId>, doc: &'static str) -> Result<TypeId> {
        self.add_keyed_type(name, name, base, doc)
    }

    /// Adds a type that is found by `key`, and shown as `name`.
    pub(crate) fn add_keyed_type(
        &mut self,
        key: &str,
        name: &str,
        base: Option<TypeId>,
        doc: &'static str,
    ) -> Result<TypeId> {
        let id = TypeId(self.types.len().try_into().map_err(|_| Error::new("there are too many types"))?);
        self.add_alias(key, id)?;
        let base_info = base.map(|base| self.info(base));
        self.types.push(TypeInfo {
            name: name.to_owned(),
            doc,
            base,
            is_abstract: false,
            is_replaceable: false,
            role: base_info.map_or(Role::None, |base| base.role),
            flags: base_info.map_or(TypeFlags::empty(), |base| base.flags),
            author: Author::Footlight,
            hooks: base_info.and_then(|base| base.hooks.clone()),
            markup: None,
            animated: base_info.and_then(|base| base.animated),
            content: base_info.and_then(|base| base.content),
            properties: Vec::new(),
            borrowed: Vec::new(),
            defaults: base_info.map(|base| base.defaults.clone()).unwrap_or_default(),
            by_name: FxHashMap::default(),
        });
        Ok(id)
    }

    pub(crate) fn is_nullable(&self, property: PropertyId) -> bool {
        let info = self.property(property);
        info.kind == Kind::Animated || info.flags.intersects(PropertyFlags::NULLABLE)
    }

    /// Why a setter cannot give a property a value, if it cannot.
    pub(crate) fn why_unsettable(&self, property: PropertyId) -> Option<String> {
        let info = self.property(property);
        let is_fixed = matches!(info.kind, Kind::Children | Kind::Child | Kind::Resources)
            || info.flags.intersects(PropertyFlags::READ_ONLY);
        (is_fixed || property == builtins::DependencyObject::NAME.id)
            .then(|| format!("`{}` cannot be bound or styled", info.name))
    }

    /// Why a property cannot follow a binding, if it cannot.
    pub(crate) fn why_unbindable(&self, property: PropertyId) -> Option<String> {
        let is_event = self.property(property).kind == Kind::Handler;
        self.why_unsettable(property).or_else(|| is_event.then(|| "an event's handler cannot be bound".to_owned()))
    }

    /// Sets the markup of the dictionary that holds each control's default style.
    pub fn set_theme(&mut self, markup: &'static str) {
        self.theme = markup;
    }

    pub(crate) fn set_flags(&mut self, base: TypeId, flags: TypeFlags) {
        for ty in (base.0..self.types.len() as u16).map(TypeId) {
            if self.is_a(ty, base) {
                self.info_mut(ty).flags = flags;
            }
        }
    }

    pub(crate) fn add_synonym(&mut self, ty: TypeId, name: &str, property: PropertyId) {
        self.info_mut(ty).by_name.insert(name.to_owned(), property);
    }

    /// A type's other names for properties, each with the usual one.
    pub(crate) fn synonyms(&self, ty: TypeId) -> Vec<(&str, &str)> {
        let pairs = self.info(ty).by_name.iter().map(|(other, &id)| (other.as_str(), self.property(id).name.as_str()));
        let mut pairs: Vec<_> = pairs.filter(|(other, name)| other != name).collect();
        pairs.sort_unstable();
        pairs
    }

    /// Lets a type that only owns attached properties be created, as the element that it is a variety of.
    pub(crate) fn add_stand_in(&mut self, name: &str, base: TypeId) {
        let role = self.info(base).role;
        let content = self.info(base).content;
        if let Some(info) = self.find_type(name).map(|ty| self.info_mut(ty)) {
            info.base = Some(base);
            info.role = role;
            info.content = content;
            info.is_abstract = false;
        }
    }

    /// Every name that markup can call a type by, in order.
    pub(crate) fn type_names(&self, ty: TypeId) -> Vec<&str> {
        let mut names: Vec<_> = self.by_name.iter().filter(|(_, own)| **own == ty).map(|(name, _)| &**name).collect();
        names.retain(|name| !name.starts_with(OWN_PREFIX));
        names.sort_unstable();
        names
    }

    /// The properties that a type adds to its base's, by each of their names.
    pub(crate) fn property_names(&self, ty: TypeId) -> impl Iterator<Item = (&str, PropertyId)> {
        self.info(ty).by_name.iter().map(|(name, id)| (&**name, *id))
    }

    /// Lets a game have a type of the same name as a built-in one. `Footlight:Name` still finds ours.
    pub(crate) fn let_games_replace(&mut self, ty: TypeId) -> Result<()> {
        self.info_mut(ty).is_replaceable = true;
        self.add_alias(&format!("{OWN_PREFIX}{}", self.info(ty).name), ty)
    }

    fn is_taken(&self, name: &str) -> bool {
        self.find_type(name).is_some_and(|ty| !self.info(ty).is_replaceable)
    }

    /// Lets markup call a type by another name.
    pub fn add_alias(&mut self, name: &str, ty: TypeId) -> Result<()> {
        if self.is_taken(name) {
            return Err(Error::new(format!("there is a type called `{name}` already")));
        }
        self.by_name.insert(name.to_owned(), ty);
        Ok(())
    }

    /// Adds a property or event to a type.
    pub fn add_property(&mut self, owner: TypeId, property: PropertyInfo) -> Result<PropertyId> {
        let info = self.info_mut(owner);
        let number = info.properties.len().try_into().map_err(|_| Error::new("a type has too many properties"))?;
        let id = PropertyId::new(owner, number);
        if property.flags.intersects(PropertyFlags::CONTENT) {
            info.content = Some(id);
        }
        info.by_name.insert(property.name.clone(), id);
        info.properties.push(property);
        Ok(id)
    }

    /// Gives `ty` a property that another type declares, optionally with a default of its own.
    pub fn share_property(&mut self, ty: TypeId, property: PropertyId, default: Option<Value>) {
        if !self.is_a(ty, property.owner()) {
            let name = self.property(property).name.clone();
            self.info_mut(ty).by_name.insert(name, property);
            self.info_mut(ty).borrowed.push(property);
        }
        if let Some(default) = default {
            self.info_mut(ty).defaults.insert(0, (property, default));
        }
    }

    /// The type that markup calls `name`.
    pub fn find_type(&self, name: &str) -> Option<TypeId> {
        self.by_name.get(name).copied()
    }

    /// A property's declaration.
    #[inline]
    pub fn property(&self, id: PropertyId) -> &PropertyInfo {
        &self.info(id.owner()).properties[(id.0 & 0xFF) as usize]
    }

    #[inline]
    pub(crate) fn info(&self, ty: TypeId) -> &TypeInfo {
        &self.types[usize::from(ty.0)]
    }

    pub(crate) fn info_mut(&mut self, ty: TypeId) -> &mut TypeInfo {
        &mut self.types[usize::from(ty.0)]
    }

    pub(crate) fn types(&self) -> impl Iterator<Item = (TypeId, &TypeInfo)> {
        (0..=u16::MAX).map(TypeId).zip(&self.types)
    }

    pub(crate) fn lineage(&self, ty: TypeId) -> impl Iterator<Item = TypeId> {
        std::iter::successors(Some(ty), |&ty| self.info(ty).base)
    }

    pub(crate) fn is_a(&self, ty: TypeId, base: TypeId) -> bool {
        self.lineage(ty).any(|ancestor| ancestor == base)
    }

    pub(crate) fn is_element(&self, ty: TypeId) -> bool {
        self.info(ty).role != Role::None
    }

    /// Whether objects of `ty` can hold the property.
    pub(crate) fn applies(&self, ty: TypeId, property: PropertyId) -> bool {
        let attachable = || self.is_element(ty) != self.is_a(property.owner(), builtins::Timeline::ID);
        self.lineage(ty).any(|ty| ty == property.owner() || self.info(ty).borrowed.contains(&property))
            || (self.property(property).flags.intersects(PropertyFlags::ATTACHED | PropertyFlags::BUBBLES)
                && attachable())
            || self.is_field(property)
    }

    /// The kind of a property on objects of `ty`.
    pub(crate) fn kind(&self, ty: TypeId, property: PropertyId) -> Kind {
        match self.property(property).kind {
            Kind::Animated => self.info(ty).animated.unwrap_or(Kind::Any),
            kind => kind,
        }
    }

    /// The default that `ty` has in place of the property's own.
    #[inline]
    pub(crate) fn default_for(&self, ty: TypeId, property: PropertyId) -> Option<&Value> {
        self.info(ty).defaults.iter().find(|(id, _)| *id == property).map(|(_, value)| value)
    }

    fn own_property(&self, ty: TypeId, name: &str) -> Option<PropertyId> {
        self.lineage(ty).find_map(|ty| self.info(ty).by_name.get(name).copied())
    }

    /// The property `owner.name`, or plain `name`, on objects of `ty`.
    ///
    /// A known owner that is wrong falls back to the object's own property, as in Silverlight.
    pub(crate) fn find_property(&self, ty: TypeId, owner: Option<&str>, name: &str) -> Option<PropertyId> {
        let declared = owner.and_then(|owner| self.own_property(self.find_type(owner)?, name));
        declared.filter(|&id| self.applies(ty, id)).or_else(|| self.own_property(ty, name))
    }

    /// Says that `ty` has no such property, with the nearest that it does have.
    pub(crate) fn no_property(&self, ty: TypeId, owner: Option<&str>, name: &str) -> ValueError {
        let full = owner.map_or(name.to_owned(), |owner| format!("{owner}.{name}"));
        let attached = self.types().flat_map(|(_, info)| {
            let attached = info.properties.iter().filter(|property| property.flags.intersects(PropertyFlags::ATTACHED));
            attached.map(|property| (property.name.as_str(), format!("{}.{}", info.name, property.name)))
        });
        let attached: Vec<_> = attached.collect();
        let own = self.lineage(ty).flat_map(|ty| self.info(ty).by_name.keys().map(String::as_str));
        let near = nearest(&full, attached.iter().map(|(_, full)| full.as_str()))
            .or_else(|| attached.iter().find(|(short, _)| *short == name).map(|(_, full)| full.as_str()))
            .or_else(|| nearest(name, own));
        ValueError::new(format!("{} has no property `{full}`", self.info(ty).name)).suggest(near.filter(|n| *n != full))
    }

    /// The event that a trigger names. Silverlight ignores the owner.
    pub(crate) fn find_event(&self, text: &str) -> Option<PropertyId> {
        let name = text.rsplit('.').next()?.trim();
        let is_event = |&id: &PropertyId| self.property(id).kind == Kind::Handler;
        let elements = self.types().filter(|(ty, _)| self.is_a(*ty, Element::ID));
        elements.filter_map(|(_, info)| info.by_name.get(name).copied()).find(is_event)
    }

    pub(crate) fn nearest_type(&self, name: &str) -> Option<&str> {
        nearest(name, self.types.iter().filter(|info| !info.is_abstract).map(|info| info.name.as_str()))
    }
}
