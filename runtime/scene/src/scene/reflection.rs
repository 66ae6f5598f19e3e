//! What a scripting language needs of a scene: the property table as data, and a hold on objects.

use std::rc::Rc;

use super::Scene;
use crate::model::builtins::{
    BindingBase, ChildWindow, DispatcherTimer, Internal, MatrixTransform, PasswordBox, TextBlock, TriggerSet,
};
use crate::model::{
    Author, Error, EventKind, Kind, Object, ObjectFlags, Owner, Property, PropertyFlags, PropertyId, Registry, Result,
    Transform, TypeId, Value,
};

/// A type of the table, with the members that it adds to its base's.
#[derive(Clone, Debug)]
pub struct Class {
    /// Its name in markup.
    pub name: String,
    /// What it is for.
    pub doc: &'static str,
    /// The type that it extends.
    pub base: Option<TypeId>,
    /// Whether a file of the game's defines it.
    pub is_component: bool,
    /// Its own properties and events, and those that it borrows.
    pub members: Vec<Member>,
}

/// A property or an event.
#[derive(Clone, Debug)]
pub struct Member {
    id: PropertyId,
    /// The name of the type that declares it.
    pub owner: String,
    /// Its name in markup.
    pub name: String,
    /// What it means.
    pub doc: &'static str,
    /// What it accepts.
    pub kind: Kind,
    /// How it behaves.
    pub flags: PropertyFlags,
}

impl Member {
    /// It as a property.
    #[inline]
    pub fn property(&self) -> Property<Value> {
        Property::new(self.id)
    }

    /// It as an event, which it is if its kind is [`Kind::Handler`].
    pub fn event(&self) -> EventKind {
        EventKind(self.id)
    }
}

impl Registry {
    /// Every type, with each base before those that extend it.
    pub fn type_ids(&self) -> Vec<TypeId> {
        let named =
            self.types().filter(|(ty, info)| !info.name.is_empty() && !matches!(*ty, Internal::ID | TriggerSet::ID));
        named.map(|(ty, _)| ty).collect()
    }

    /// Describes a type.
    pub fn class(&self, ty: TypeId) -> Class {
        let info = self.info(ty);
        let own = (0..=u8::MAX).take(info.properties.len()).map(|number| PropertyId::new(ty, number));
        let rows = own.chain(info.borrowed.iter().copied()).map(|id| (self.property(id).name.as_str(), id));
        // Another name on a type that components extend could hide a name in a game's markup.
        let shows_synonyms = info.is_replaceable || matches!(ty, ChildWindow::ID | PasswordBox::ID);
        let mut synonyms: Vec<_> = self.property_names(ty).collect();
        synonyms.retain(|&(name, id)| shows_synonyms && self.property(id).name != name);
        synonyms.sort_unstable();
        let members = rows.chain(synonyms).map(|(name, id)| {
            let row = self.property(id);
            let owner = self.info(id.owner()).name.clone();
            Member { id, owner, name: name.to_owned(), doc: row.doc, kind: row.kind, flags: row.flags }
        });
        Class {
            name: info.name.clone(),
            doc: info.doc,
            base: info.base,
            is_component: info.author == Author::Markup,
            members: members.collect(),
        }
    }

    /// The enumerations, by name: the built-in ones, then those that only a property's name names.
    pub fn enumerations(&self) -> Vec<(String, &'static [&'static str])> {
        let mut found: Vec<_> =
            crate::model::keywords::ALL.iter().map(|&(name, words)| (name.to_owned(), words)).collect();
        for row in self.types().flat_map(|(_, info)| &info.properties) {
            if let Kind::Keyword(words) = row.kind
                && !found.iter().any(|(name, known)| *name == row.name || *known == words)
            {
                found.push((row.name.clone(), words));
            }
        }
        found.retain(|(name, _)| self.find_type(name).is_none());
        found
    }
}

impl Scene {
    /// The table of types that this scene works from.
    pub fn table(&self) -> Rc<Registry> {
        self.model.registry.clone()
    }

    /// An object's type.
    pub fn type_of(&self, object: Object) -> Result<TypeId> {
        Ok(self.model.store.get(object)?.ty)
    }

    /// Says that an object has no such property, with the nearest that it does have.
    pub fn no_such_member(&self, object: Object, name: &str) -> Result<String> {
        Ok(self.model.registry.no_property(self.type_of(object)?, None, name).to_string())
    }

    /// A property's value, where a brush, transform or inline that was written as text is given as an object.
    pub fn get_as_object(&mut self, object: Object, property: Property<Value>) -> Result<Value> {
        let value = self.get_value(object, property.id)?;
        if property.id == Transform::INVERSE.id {
            let Some(matrix) = value.to() else { return Ok(Value::Null) };
            let inverse = self.create::<MatrixTransform>()?;
            return self.set(inverse, MatrixTransform::MATRIX, matrix).map(|()| inverse.into());
        } else if property.id == TextBlock::INLINES.id {
            self.change(|reactor| reactor.model.text_to_inline(object.id))?;
        }
        Ok(self.change(|reactor| reactor.model.link_value(object.id, property.id, false)))
    }

    /// The names in the scope that an object is the root of, in order.
    pub fn names_in(&self, scope: Object) -> Vec<(Rc<str>, Object)> {
        let names = self.model.scopes.get(&scope.id).into_iter().flatten();
        let mut names: Vec<_> = names.map(|(name, &object)| (name.clone(), object)).collect();
        names.sort();
        names
    }

    /// As [`new_data`](Self::new_data), with the name that a `DataTemplate`'s `DataType` matches.
    pub fn new_data_of_type(&mut self, name: &str) -> Result<Object> {
        let data = self.new_data()?;
        self.write(data, Internal::DATA_TYPE.id, name.into());
        Ok(data)
    }

    /// Has the property at the end of a path follow a `Binding` object.
    pub fn bind_to(&mut self, object: Object, path: &str, binding: Object) -> Result<()> {
        let (target, property) = self.change(|reactor| reactor.model.resolve_text(object, path, true))?;
        let is_binding = self.model.registry.is_a(self.type_of(binding)?, BindingBase::ID);
        let refusal =
            self.model.registry.why_unbindable(property).or_else(|| (!is_binding).then(|| "expected a Binding".into()));
        refusal.map_or(Ok(()), |why| Err(Error::new(why)))?;
        self.change_and_react(|reactor| reactor.install_binding(target.id, property, binding));
        Ok(())
    }

    /// Keeps a brush or other counted object alive until [`unpin`](Self::unpin).
    pub fn pin(&mut self, object: Object) {
        self.model.retain(&object.into(), Owner::Pin);
    }

    /// Undoes one [`pin`](Self::pin).
    pub fn unpin(&mut self, object: Object) {
        self.model.release(&object.into(), Owner::Pin);
    }

    /// The last of an object's parents and owners: the root, for all that is in the live tree.
    pub fn outermost_holder(&self, object: Object) -> Result<Object> {
        self.model.store.get(object)?;
        let last = self.model.holders(object.id).take(4 * footlight_markup::MAX_DEPTH).last();
        let last = last.map_or(object, |id| self.model.store.handle(id));
        let is_live = self.model.if_live(self.as_element(last).ok()).is_some();
        Ok(self.root().filter(|_| is_live).map_or(last, Object::from))
    }

    /// Whether an object will raise events by itself, as a running timer or storyboard does, or has been kept.
    pub fn is_active(&self, object: Object) -> bool {
        self.model.store.find(object).is_some_and(|record| {
            record.has(ObjectFlags::KEPT)
                || (record.ty == DispatcherTimer::ID && self.model.read(object.id, DispatcherTimer::IS_ENABLED))
                || (!record.has(ObjectFlags::ELEMENT) && self.animations.is_playing(object.id))
        })
    }
}
