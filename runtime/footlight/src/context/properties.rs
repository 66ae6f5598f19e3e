//! Reading and setting properties.

use footlight_controls::Controls;
use footlight_scene::PropertyId;

use crate::{Canvas, Context, Element, Object, Point, Property, PropertyType, Result, Value};

/// # Properties
impl Context {
    /// A property's current value, animated or not.
    #[inline]
    pub fn get<T: PropertyType>(&self, object: impl Into<Object>, property: Property<T>) -> Result<T> {
        self.0.scene.get(object.into(), property)
    }

    /// Sets a property. A control has corrected its value, and those that follow from it, when this returns.
    #[inline]
    pub fn set<T: PropertyType>(
        &mut self,
        object: impl Into<Object>,
        property: Property<T>,
        value: impl Into<T>,
    ) -> Result<()> {
        self.0.scene.set(object.into(), property, value.into())?;
        self.settle_after(PropertyId::of(property))
    }

    /// Returns a property to its inherited or default value.
    #[inline]
    pub fn clear<T>(&mut self, object: impl Into<Object>, property: Property<T>) -> Result<()> {
        self.0.scene.clear(object.into(), property)?;
        self.settle_after(PropertyId::of(property))
    }

    /// Adds an object to the end of a list, such as a group's transforms or a gradient's stops.
    #[inline]
    pub fn push(
        &mut self,
        object: impl Into<Object>,
        property: Property<Vec<Object>>,
        item: impl Into<Object>,
    ) -> Result<()> {
        self.0.scene.push(object.into(), property, item.into())
    }

    /// The value at the end of a property path, such as `(Canvas.Left)` or `Fill.Color`.
    #[inline]
    pub fn get_by_name(&mut self, object: impl Into<Object>, path: &str) -> Result<Value> {
        self.0.scene.get_path(object.into(), path)
    }

    /// Sets the value at the end of a property path. Text is read as markup would read it.
    #[inline]
    pub fn set_by_name(&mut self, object: impl Into<Object>, path: &str, value: impl Into<Value>) -> Result<()> {
        let property = self.0.scene.set_path(object.into(), path, value.into())?;
        self.settle_after(property)
    }

    #[inline]
    fn settle_after(&mut self, property: PropertyId) -> Result<()> {
        if self.0.scene.has_notices() && Controls::settles_at_once(property) { self.settle_controls() } else { Ok(()) }
    }

    /// An element's `Canvas.Left` and `Canvas.Top`.
    #[inline]
    pub fn position(&self, element: Element) -> Result<Point> {
        Ok(Point::new(self.get(element, Canvas::LEFT)?, self.get(element, Canvas::TOP)?))
    }

    /// Sets an element's `Canvas.Left` and `Canvas.Top`.
    #[inline]
    pub fn set_position(&mut self, element: Element, position: Point) -> Result<()> {
        self.0.scene.set_position(element, position)
    }
}
