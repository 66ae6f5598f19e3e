//! What a game adds to the table: types from code and from files, their properties, and the fields of data.

use std::rc::Rc;

use footlight_markup::ValueError;

use super::{Author, PropertyFlags, PropertyId, PropertyInfo, Registry, Role, TypeFlags, TypeId};
use crate::model::builtins;
use crate::model::{
    Decoder, Element, ElementHooks, Error, ImageFormat, ImageSheet, Kind, ReadImage, Result, Value, VectorFiles,
    VectorImage,
};

/// Hooks may read any property of their type.
const HOOKED_PROPERTY: PropertyFlags = PropertyFlags::LAYOUT.union(PropertyFlags::PAINT);

impl Registry {
    /// Adds a game's own type, whose objects the host is told of. With no base, it only owns attached properties.
    pub fn add_own_type(
        &mut self,
        name: &str,
        base: Option<&str>,
        is_element: bool,
        doc: &'static str,
    ) -> Result<TypeId> {
        let find = |base: &str| {
            let error = ValueError::new(format!("there is no type `{base}` for `{name}` to extend"));
            let ty = self.find_type(base).ok_or_else(|| error.suggest(self.nearest_type(base)))?;
            // Brushes, transforms and their kin are told apart by their exact types.
            let is_plain = ty == builtins::DependencyObject::ID || self.info(ty).author == Author::Code;
            match (is_element, self.is_element(ty)) {
                (true, true) => Ok(ty),
                (true, false) if ty == Element::ID || ty == builtins::Panel::ID => Ok(ty),
                (false, false) if is_plain => Ok(ty),
                (true, false) => {
                    Err(Error::new(format!("`{name}` must extend an element that can be created, not `{base}`")))
                }
                (false, _) => {
                    Err(Error::new(format!("`{name}` must extend `DependencyObject` or an own object, not `{base}`")))
                }
            }
        };
        let base = base.map(find).transpose()?;
        let ty = self.add_type(name, base, doc)?;
        let info = self.info_mut(ty);
        info.author = Author::Code;
        info.is_abstract = base.is_none();
        info.flags |= TypeFlags::ANNOUNCED;
        // One that extends no concrete element is laid out as a single cell.
        if is_element && info.role == Role::None {
            info.role = Role::Grid;
        }
        Ok(ty)
    }

    /// Adds a property or event to a game's own type. The host is told of each change.
    pub fn add_own_property(&mut self, owner: TypeId, mut property: PropertyInfo) -> Result<PropertyId> {
        let info = self.types.get(usize::from(owner.0)).filter(|info| info.author != Author::Footlight);
        let info = info.ok_or_else(|| Error::new("properties can be added only to the app's own types"))?;
        if info.by_name.contains_key(&property.name) {
            return Err(Error::new(format!("{} has a property `{}` already", info.name, property.name)));
        }
        if info.base.is_none() {
            property.flags |= PropertyFlags::ATTACHED;
        }
        if info.hooks.is_some() && property.kind != Kind::Handler {
            property.flags |= HOOKED_PROPERTY;
        }
        if property.kind != Kind::Handler {
            property.flags |= PropertyFlags::NOTIFIES;
        }
        self.add_property(owner, property)
    }

    /// Gives a game's own element type its own layout, drawing and hit test. Types that extend it must be added later.
    pub fn set_hooks(&mut self, ty: TypeId, hooks: Rc<dyn ElementHooks>) -> Result<()> {
        let info =
            self.types.get_mut(usize::from(ty.0)).filter(|info| info.author == Author::Code && info.role != Role::None);
        let info = info.ok_or_else(|| Error::new("only the app's own elements can be given hooks"))?;
        info.hooks = Some(hooks);
        for property in info.properties.iter_mut().filter(|property| property.kind != Kind::Handler) {
            property.flags |= HOOKED_PROPERTY;
        }
        Ok(())
    }

    /// Says that a property's text is the path of an asset, which starts beside the markup that sets it.
    pub fn mark_asset_path(&mut self, property: PropertyId) {
        self.asset_paths.push(property);
    }

    /// Has image files whose names have some endings read by a decoder.
    pub fn add_image_format(
        &mut self,
        endings: &'static [&'static str],
        decode: impl Fn(&[u8], ReadImage<'_>) -> Result<ImageSheet> + 'static,
    ) {
        self.image_formats.push(ImageFormat { endings, decoder: Decoder::Sheet(Rc::new(decode)) });
    }

    /// As [`add_image_format`](Self::add_image_format), for vector art.
    pub fn add_vector_format(
        &mut self,
        endings: &'static [&'static str],
        decode: impl Fn(&[u8], &dyn VectorFiles) -> Result<VectorImage> + 'static,
    ) {
        self.image_formats.push(ImageFormat { endings, decoder: Decoder::Vector(Rc::new(decode)) });
    }

    /// Has each object of a game's own type built from a file of markup.
    pub fn set_markup(&mut self, ty: TypeId, path: &str) -> Result<()> {
        let info =
            self.types.get_mut(usize::from(ty.0)).filter(|info| info.author == Author::Code && info.role != Role::None);
        info.ok_or_else(|| Error::new("only the app's own elements can be given markup"))?.markup =
            Some(path.to_owned());
        Ok(())
    }

    /// Adds the type that a file defines. Only one that `has_markup` is built from that file wherever it is used.
    pub(crate) fn add_component(&mut self, key: &str, name: &str, base: TypeId, has_markup: bool) -> Result<TypeId> {
        let ty = self.add_keyed_type(key, name, Some(base), "")?;
        self.info_mut(ty).author = Author::Markup;
        self.info_mut(ty).markup = has_markup.then(String::new);
        if !self.is_taken(name) {
            self.by_name.insert(name.to_owned(), ty);
        }
        Ok(ty)
    }

    /// The nearest of a type and its bases that has markup.
    pub(crate) fn definition_of(&self, ty: TypeId) -> Option<TypeId> {
        self.lineage(ty).find(|&ty| self.info(ty).markup.is_some())
    }

    /// Adds a property that markup declares. One that is declared `again` by a reload keeps its id and its values.
    pub(crate) fn declare(&mut self, owner: TypeId, row: PropertyInfo, again: bool) -> Result<PropertyId> {
        match self.info(owner).by_name.get(&row.name).copied().filter(|_| again) {
            Some(id) if self.property(id).kind == row.kind => {
                self.info_mut(id.owner()).properties[(id.0 & 0xFF) as usize].default = row.default;
                return Ok(id);
            }
            Some(_) => _ = self.info_mut(owner).by_name.remove(&row.name),
            None => {}
        }
        self.add_own_property(owner, row)
    }

    /// The field of data that has exactly this name, if any data has had one.
    pub(crate) fn find_field(&self, name: &str) -> Option<PropertyId> {
        self.fields.get(name).copied()
    }

    pub(crate) fn add_field(&mut self, name: &str) -> Result<PropertyId> {
        let owner = match self.field_owner.filter(|&owner| self.info(owner).properties.len() <= usize::from(u8::MAX)) {
            Some(owner) => owner,
            None => self.add_keyed_type(&format!("#{}", self.types.len()), "", None, "")?,
        };
        self.field_owner = Some(owner);
        self.info_mut(owner).is_abstract = true;
        let info = PropertyInfo {
            name: name.to_owned(),
            kind: Kind::Any,
            default: Value::Null,
            flags: PropertyFlags::PLAIN,
            doc: "",
        };
        let id = self.add_property(owner, info)?;
        self.fields.insert(name.to_owned(), id);
        Ok(id)
    }

    pub(crate) fn is_field(&self, property: PropertyId) -> bool {
        self.info(property.owner()).name.is_empty()
    }
}
