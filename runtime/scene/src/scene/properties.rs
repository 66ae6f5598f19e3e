//! Reading and setting properties.

use footlight_markup::{Matrix, Point, Rect};

use super::Scene;
use crate::geometry::{figures, transform_matrix};
use crate::model::builtins::{Canvas, TextBlock};
use crate::model::{
    Budget, Element, Error, Geometry, Object, ObjectFlags, ObjectId, Property, PropertyFlags, PropertyId, PropertyType,
    Result, Transform, Value, holds_color, to_slot_number,
};

impl Scene {
    /// Whether markup, a style or code has given a property a value. Dense properties are not told of.
    pub fn is_set<T>(&self, object: Object, property: Property<T>) -> bool {
        self.model.store.find(object).is_some_and(|record| record.local(property.id).is_some())
    }

    /// A property's current value.
    #[inline]
    pub fn get<T: PropertyType>(&self, object: Object, property: Property<T>) -> Result<T> {
        if self.model.store.get(object)?.slot(property.id).is_some() {
            return Ok(self.model.read(object.id, property));
        }
        Ok(self.get_value(object, property.id)?.to().unwrap_or_else(T::fallback))
    }

    /// Sets a property's local value.
    #[inline(always)]
    pub fn set<T: PropertyType>(&mut self, object: Object, property: Property<T>, value: T) -> Result<()> {
        let record = self.model.store.get(object)?;
        let value = value.into();
        // Any number fits a dense property that holds numbers, and no binding or style stands in the way.
        if let (Some(slot), &Value::Number(number)) = (record.slot(property.id), &value)
            && !record.has(ObjectFlags::OBSERVED)
            && !holds_color(property.id)
        {
            self.model.write_slot(object.id, property.id, slot, to_slot_number(number));
            self.apply_changes();
            return Ok(());
        }
        self.set_value(object, property.id, Some(value))
    }

    /// Sets `Canvas.Left` and `Canvas.Top` together.
    #[inline]
    pub fn set_position(&mut self, element: Element, position: Point) -> Result<()> {
        let record = self.model.store.get(element.0)?;
        if let Some(left) = record.slot(Canvas::LEFT.id).filter(|_| !record.has(ObjectFlags::OBSERVED))
            && self.model.dense_writer().write_position(left, [position.x, position.y])
        {
            return Ok(());
        }
        self.set(element.0, Canvas::LEFT, position.x)?;
        self.set(element.0, Canvas::TOP, position.y)
    }

    /// Removes a property's local value.
    pub fn clear<T>(&mut self, object: Object, property: Property<T>) -> Result<()> {
        self.set_value(object, property.id, None)
    }

    /// Adds an object to the end of a list property.
    pub fn push(&mut self, object: Object, property: Property<Vec<Object>>, item: Object) -> Result<()> {
        if property.id == TextBlock::INLINES.id {
            self.get_as_object(object, Property::new(property.id))?;
        }
        let mut list = self.get(object, property)?;
        list.push(item);
        self.set(object, property, list)
    }

    /// A property's current value, whatever its type.
    pub fn get_value(&self, object: Object, property: PropertyId) -> Result<Value> {
        let stored = self.model.get_value(object, property)?;
        let is_read_only = self.model.registry.property(property).flags.contains(PropertyFlags::READ_ONLY);
        Ok(is_read_only.then(|| self.computed(object.id, property)).flatten().unwrap_or(stored))
    }

    /// The value of a property that is worked out when it is read, by a layer above the model.
    fn computed(&self, id: ObjectId, property: PropertyId) -> Option<Value> {
        let model = &self.model;
        let actual = || self.layout.actual_size(model, &self.assets, &self.fonts, model.node(id));
        let own = || Value::from(model.store.handle(id));
        let matrix = || Matrix::new(transform_matrix(model, &own()).as_coeffs());
        Some(match property {
            _ if property == Element::ACTUAL_WIDTH.id => actual().width.into(),
            _ if property == Element::ACTUAL_HEIGHT.id => actual().height.into(),
            _ if property == Element::RENDER_SIZE.id => actual().into(),
            _ if property == Element::DESIRED_SIZE.id => self.layout.desired_size(model, model.node(id)).into(),
            _ if property == Transform::VALUE.id => matrix().into(),
            _ if property == Transform::INVERSE.id => matrix().inverse()?.into(),
            _ if property == Geometry::BOUNDS.id => {
                let bounds = figures(model, &own(), &Budget::new(model.store.len())).bounds()?;
                Rect::new(bounds.x0, bounds.y0, bounds.width(), bounds.height()).into()
            }
            _ => return None,
        })
    }

    /// Sets or clears a property after checking and converting the value.
    pub fn set_value(&mut self, object: Object, property: PropertyId, value: Option<Value>) -> Result<()> {
        self.change_and_react(|reactor| reactor.set_value(object, property, value))
    }

    /// Changes a property as its control does: a binding stays, and the property may be read-only.
    pub fn set_current<T: PropertyType>(
        &mut self,
        object: Object,
        property: Property<T>,
        value: impl Into<Value>,
    ) -> Result<()> {
        self.model.check_applies(object, property.id)?;
        let value = self.model.accept(object.id, property.id, value.into())?;
        self.change(|reactor| reactor.write_current(object.id, property.id, value, 0));
        Ok(())
    }

    /// Corrects a property that is out of range, without telling a binding's source.
    pub fn coerce<T: PropertyType>(&mut self, object: Object, property: Property<T>, value: T) -> Result<()> {
        let value = value.into();
        if self.get_value(object, property.id)? != value {
            self.write(object, property.id, value);
        }
        Ok(())
    }

    /// Stores a value that is known to fit, with no check and no effect on the property's binding.
    pub(super) fn write(&mut self, object: Object, property: PropertyId, value: Value) {
        self.model.write(object.id, property, Some(value));
        self.apply_changes();
    }

    /// Reads the value at the end of a property path.
    pub fn get_path(&mut self, object: Object, path: &str) -> Result<Value> {
        let (target, property) = self.change(|reactor| reactor.model.resolve_text(object, path, false))?;
        self.get_value(target, property)
    }

    /// Sets the value at the end of a property path, and returns the property that is there.
    pub fn set_path(&mut self, object: Object, path: &str, value: Value) -> Result<PropertyId> {
        let (target, property) = self.change(|reactor| reactor.model.resolve_text(object, path, true))?;
        self.set_value(target, property, Some(value)).map(|()| property)
    }

    /// The matrix of a transform.
    pub fn matrix_of_transform(&self, transform: Transform) -> Result<Matrix> {
        if let Some(object) = transform.object()
            && !self.model.registry.is_a(self.type_of(object)?, Transform::ID)
        {
            return Err(Error::new("the object is not a transform"));
        }
        Ok(Matrix::new(transform_matrix(&self.model, transform.value()).as_coeffs()))
    }
}
