//! Reading and writing properties, and invalidating what depends on them.

use footlight_markup::{Code, MAX_DEPTH, ValueError};
use rustc_hash::FxHashSet;

use crate::builtins::*;
use crate::registry::{PropertyId, Traits};
use crate::store::{NONE, flag};
use crate::visual::{Dense, bit};
use crate::{Element, Error, Kind, Object, Property, PropertyType, Result, Scene, Value};

impl Scene {
    /// A property's current value.
    #[inline]
    pub fn get<T: PropertyType>(&self, object: Object, property: Property<T>) -> Result<T> {
        let record = self.store.get(object)?;
        if let Some(slot) = Dense::of(property.id).filter(|_| record.has(flag::ELEMENT)) {
            let number = Value::Number(self.nodes.placement(record.link).numbers[slot as usize]);
            return Ok(number.to().unwrap_or_else(T::fallback));
        }
        Ok(self.get_value(object, property.id)?.to().unwrap_or_else(T::fallback))
    }

    /// Sets a property's local value.
    #[inline]
    pub fn set<T: PropertyType>(&mut self, object: Object, property: Property<T>, value: T) -> Result<()> {
        let (record, value) = (self.store.get(object)?, value.into());
        match (Dense::of(property.id), &value) {
            (Some(slot), Value::Number(number)) if record.flags & (flag::ELEMENT | flag::WATCHED) == flag::ELEMENT => {
                self.nodes.set_dense(record.link, slot, Some(*number));
                Ok(())
            }
            _ => self.set_value(object, property.id, Some(value)),
        }
    }

    /// Sets `Canvas.Left` and `Canvas.Top` together.
    #[inline]
    pub fn set_position(&mut self, element: Element, position: footlight_markup::Point) -> Result<()> {
        let record = self.store.get(element.0)?;
        if record.has(flag::WATCHED) {
            return self.set_watched_position(element, position);
        }
        self.nodes.set_position(record.link, position);
        Ok(())
    }

    #[cold]
    fn set_watched_position(&mut self, element: Element, position: footlight_markup::Point) -> Result<()> {
        self.set_value(element.0, Canvas::LEFT.id, Some(position.x.into()))?;
        self.set_value(element.0, Canvas::TOP.id, Some(position.y.into()))
    }

    /// Removes a property's local value.
    pub fn clear<T>(&mut self, object: Object, property: Property<T>) -> Result<()> {
        self.set_value(object, property.id, None)
    }

    /// Adds an object to the end of a list property.
    pub fn push(&mut self, object: Object, property: Property<Vec<Object>>, item: Object) -> Result<()> {
        let mut list = self.get(object, property)?;
        list.push(item);
        self.set(object, property, list)
    }

    /// A property's current value, whatever its type.
    pub fn get_value(&self, object: Object, property: PropertyId) -> Result<Value> {
        self.check_applies(object, property)?;
        Ok(self.current(object.index, property))
    }

    /// Sets or clears a property after checking and converting the value.
    pub fn set_value(&mut self, object: Object, property: PropertyId, value: Option<Value>) -> Result<()> {
        self.check_applies(object, property)?;
        let (index, info) = (object.index, self.registry.property(property));
        let refuse = |why: &str| Err(Error::new(format!("`{}` {why}", info.name)));
        if info.traits.has(Traits::READ_ONLY) {
            return refuse("is read-only");
        } else if matches!(info.kind, Kind::Children | Kind::Child | Kind::Resources) {
            return refuse("is changed by adding and removing, not by setting");
        } else if info.traits.has(Traits::STRUCTURAL) && self.root_run(index).is_some() {
            return refuse("cannot change until its storyboard is stopped");
        }
        let value = value.map(|value| self.accept(index, property, value)).transpose();
        let value = value.map_err(|error| Error::new(format!("cannot set `{}`: {error}", info.name)))?;
        if property == DependencyObject::NAME.id {
            return self.rename(index, value);
        }
        let is_strong = info.kind != Kind::Reference;
        let added: Vec<Object> = value.iter().flat_map(Value::objects).copied().filter(|_| is_strong).collect();
        let old = self.store[index].local(property).filter(|old| !old.objects().is_empty() && is_strong).cloned();
        let is_cleared = value.is_none();
        let left = old.map(|old| self.leave_names_of(&old, index)).unwrap_or_default();
        if let Err(clash) = self.join_names(&added, index) {
            return self.join_names(&left, index).and(Err(clash));
        }
        self.write(index, property, value);
        if self.store[index].has(flag::WATCHED) {
            self.note_local(index, property, is_cleared);
        }
        // A binding on a brush or a transform reads the data of the element that has it.
        for object in added.into_iter().filter(|object| self.store[object.index].has(flag::WATCHED)).collect::<Vec<_>>()
        {
            self.note_change(object.index, Internal::PLACE.id);
        }
        self.react();
        Ok(())
    }

    fn check_applies(&self, object: Object, property: PropertyId) -> Result<()> {
        let ty = self.store.get(object)?.ty;
        if self.registry.applies(ty, property) {
            return Ok(());
        }
        let (owner, name) = (&self.registry.info(property.owner()).name, &self.registry.property(property).name);
        Err(self.registry.no_property(ty, Some(owner), name).into())
    }

    /// Converts a value to the property's type, and checks the objects that it refers to.
    pub(crate) fn accept(&self, index: u32, property: PropertyId, value: Value) -> Result<Value, ValueError> {
        let kind = self.registry.kind(self.store[index].ty, property);
        if value == Value::Null && self.registry.is_nullable(property) {
            return Ok(value);
        }
        let value = kind.coerce(value)?;
        for &object in value.objects() {
            let ty = self.store.find(object).ok_or("the value has been removed")?.ty;
            if let Some(wanted) = kind.object_type().filter(|&wanted| !self.registry.is_a(ty, wanted)) {
                let [found, wanted] = [ty, wanted].map(|ty| &self.registry.info(ty).name);
                return Err(format!("a {found} is not a {wanted}").into());
            } else if kind != Kind::Reference && self.is_within(index, object.index) {
                return Err("an object cannot hold itself".into());
            }
        }
        Ok(value)
    }

    /// Whether `holder` is `inner`, or owns it at any remove.
    fn is_within(&self, inner: u32, holder: u32) -> bool {
        if self.store[inner].has(flag::ELEMENT) {
            return false;
        }
        let (mut pending, mut seen) = (vec![inner], FxHashSet::default());
        while let Some(index) = pending.pop() {
            if index == holder {
                return true;
            }
            pending.extend(self.store.owners(index).filter(|&owner| seen.insert(owner)));
        }
        false
    }

    /// Stores a value that is known to fit, or clears it.
    pub(crate) fn write(&mut self, index: u32, property: PropertyId, value: Option<Value>) {
        let record = &self.store[index];
        if property == RotateTransform::ANGLE.id {
            return self.write_angle(index, value.and_then(|value| value.to()));
        } else if record.has(flag::ELEMENT) {
            let (node, is_watched, dense) = (record.link, record.has(flag::WATCHED), Dense::of(property));
            if dense.is_some() || property == Panel::Z_INDEX.id {
                if is_watched && self.local(index, property) != value {
                    self.note_change(index, property);
                }
                return match dense {
                    Some(slot) => self.nodes.set_dense(node, slot, value.and_then(|value| value.to())),
                    None => self.nodes.set_z(node, value.and_then(|value| value.to())),
                };
            }
        }
        if property == TextBlock::TEXT.id && record.local(TextBlock::INLINES.id).is_some() {
            self.write(index, TextBlock::INLINES.id, None);
        }
        if self.store[index].local(property) == value.as_ref() {
            return;
        }
        let info = self.registry.property(property);
        let strong = info.kind != Kind::Reference;
        if info.traits.has(Traits::NOTIFIES) {
            self.heed(index, property);
        }
        if let Some(value) = value.as_ref().filter(|_| strong) {
            self.retain(value, index);
        }
        if let Some(old) = self.store[index].block_mut().replace(property, value).filter(|_| strong) {
            self.release(&old, index);
        }
        if property == DispatcherTimer::IS_ENABLED.id || property == DispatcherTimer::INTERVAL.id {
            self.restart_timer(index);
        } else if property == Image::ANIMATION.id {
            self.restart_playback(index);
        } else if property == Image::SOURCE.id && self.store[index].has(flag::ELEMENT) {
            self.raise_image_outcome(index);
        }
        self.changed(index, property);
    }

    /// Writes a number in place: the path that animations of transforms and brushes take every frame.
    #[inline]
    pub(crate) fn write_number(&mut self, index: u32, property: PropertyId, number: f64) {
        if property == RotateTransform::ANGLE.id {
            return self.write_angle(index, Some(number));
        }
        match self.store[index].block_mut().get_mut(property) {
            Some(Value::Number(held)) if *held == number => {}
            Some(Value::Number(held)) => {
                *held = number;
                self.changed(index, property);
            }
            _ => self.write(index, property, Some(number.into())),
        }
    }

    #[inline]
    fn write_angle(&mut self, index: u32, angle: Option<f64>) {
        if self.store.set_angle(index, angle) {
            self.changed(index, RotateTransform::ANGLE.id);
        }
    }

    /// Invalidates every element that shows this property, however indirectly.
    #[inline]
    pub(crate) fn changed(&mut self, mut index: u32, mut property: PropertyId) {
        if self.store[index].has(flag::WATCHED) {
            self.note_change(index, property);
        }
        while !self.store[index].has(flag::ELEMENT) {
            // What is drawn depends on data only through bindings.
            if self.store[index].ty == Data::ID {
                return;
            }
            let Some(owner) = self.store.sole_owner(index) else { return self.shared_changed(index) };
            // An element remembers the centre that it turns about.
            let moves_center = property == RotateTransform::CENTER_X.id || property == RotateTransform::CENTER_Y.id;
            if self.store[index].has(flag::TURNS_OWNER) && !moves_center {
                return self.nodes.mark(self.store[owner].link, bit::TURNED);
            }
            let Some(holder) = self.holding_properties(owner, index).next() else { return };
            (index, property) = (owner, holder);
        }
        self.invalidate(self.store[index].link, self.registry.property(property).traits);
    }

    fn shared_changed(&mut self, index: u32) {
        let (mut pending, mut seen) = std::mem::take(&mut self.change_scratch);
        pending.extend(self.store.owners(index).map(|owner| (index, owner)));
        while let Some((held, owner)) = pending.pop() {
            if self.store[owner].has(flag::ELEMENT) {
                let holders = self.holding_properties(owner, held);
                let traits = holders.fold(Traits::PLAIN, |all, id| all | self.registry.property(id).traits);
                self.invalidate(self.store[owner].link, traits);
            } else if self.store[owner].ty != Data::ID && seen.insert(owner) {
                pending.extend(self.store.owners(owner).map(|next| (owner, next)));
            }
        }
        seen.clear();
        self.change_scratch = (pending, seen);
    }

    /// The properties through which `owner` may refer to `held`. Lists are not searched: they can be long.
    fn holding_properties(&self, owner: u32, held: u32) -> impl Iterator<Item = PropertyId> {
        let ty = self.store[held].ty;
        self.store[owner].values().iter().filter_map(move |(id, value)| match value {
            Value::Object(object) if object.index == held => Some(*id),
            Value::List(_) => {
                self.registry.property(*id).kind.object_type().filter(|&item| self.registry.is_a(ty, item)).map(|_| *id)
            }
            _ => None,
        })
    }

    /// The local value, counting those that are stored densely.
    pub(crate) fn local(&self, index: u32, property: PropertyId) -> Option<Value> {
        let record = &self.store[index];
        if property == RotateTransform::ANGLE.id {
            return self.store.angle(record.link).map(Value::from);
        } else if record.has(flag::ELEMENT) {
            let placement = self.nodes.placement(record.link);
            if let Some(slot) = Dense::of(property) {
                return placement.is_set(slot).then(|| placement.numbers[slot as usize].into());
            } else if property == Panel::Z_INDEX.id {
                return placement.local_z().map(Value::from);
            }
        }
        record.local(property).cloned()
    }

    /// The current value of any property.
    pub(crate) fn current(&self, index: u32, property: PropertyId) -> Value {
        let actual = || self.nodes.node(self.store[index].link).size;
        match property {
            id if id == Element::ACTUAL_WIDTH.id => actual().width.into(),
            id if id == Element::ACTUAL_HEIGHT.id => actual().height.into(),
            id if id == Element::IS_MOUSE_OVER.id => self.is_hovered(index).into(),
            id if id == Element::IS_FOCUSED.id => self.focused().is_some_and(|it| it.0.index == index).into(),
            id if id == Element::IS_ENABLED.id => self.is_enabled(Element(self.store.handle(index))).into(),
            id if id == TextBlock::TEXT.id => self.plain_text(index),
            _ => self.local(index, property).unwrap_or_else(|| self.sparse(index, property).clone()),
        }
    }

    /// The current value of a property that is not stored densely: local, then inherited, then the default.
    #[inline]
    pub(crate) fn sparse(&self, index: u32, property: PropertyId) -> &Value {
        let own = |index: u32| {
            let record = &self.store[index];
            record.local(property).or_else(|| self.registry.default_for(record.ty, property))
        };
        own(index).unwrap_or_else(|| {
            let info = self.registry.property(property);
            let inherited = || self.holders(index).skip(1).take(2 * MAX_DEPTH).find_map(own);
            info.traits.has(Traits::INHERITED).then(inherited).flatten().unwrap_or(&info.default)
        })
    }

    /// Reads a sparse property of an object that is known to have it.
    #[inline]
    pub(crate) fn read<T: PropertyType>(&self, index: u32, property: Property<T>) -> T {
        self.sparse(index, property.id).to().unwrap_or_else(T::fallback)
    }

    /// Reads a string without copying it.
    pub(crate) fn read_text(&self, index: u32, property: Property<String>) -> &str {
        if let Value::Text(text) = self.sparse(index, property.id) { text } else { "" }
    }

    /// The live objects that a property refers to.
    pub(crate) fn read_objects<T>(&self, index: u32, property: Property<T>) -> impl Iterator<Item = u32> {
        self.live(self.sparse(index, property.id))
    }

    /// The live objects that a value refers to.
    pub(crate) fn live<'a>(&'a self, value: &'a Value) -> impl Iterator<Item = u32> + 'a {
        value.objects().iter().filter(|&&object| self.store.find(object).is_some()).map(|object| object.index)
    }

    /// The object itself, then what holds it, and so on outwards: an element's parent, or another object's owner.
    pub(crate) fn holders(&self, index: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(index), |&index| {
            let record = &self.store[index];
            if !record.has(flag::ELEMENT) {
                return self.store.owners(index).next();
            }
            let parent = self.nodes.visual(record.link).parent;
            (parent != NONE).then(|| self.nodes.node(parent).object)
        })
    }

    /// An error at the place where the object was written, if it came from markup.
    pub(crate) fn error_at(&self, index: u32, code: Code, problem: impl Into<ValueError>) -> Error {
        match self.store[index].origin() {
            Some(origin) => problem.into().at(0).locate(code, &origin.source, origin.offset as usize).into(),
            None => problem.into().into(),
        }
    }
}
