//! What an inspector shows of a running scene.

use std::rc::Rc;

use footlight_markup::{Point, Rect, Source};

pub use crate::animation::probe::Driver;
use crate::builtins::*;
use crate::registry::PropertyId;
use crate::store::flag;
use crate::{Element, Kind, Object, Scene, Value};

/// A path with a thousand figures is not worth listing.
const MAX_READINGS: usize = 200;
const MAX_DEPTH: usize = 5;

/// A value of an element, or of a brush, transform or other object that it holds.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The property's name or, in a list, the item's number.
    pub name: String,
    /// How many objects lie between it and the element.
    pub depth: usize,
    /// Its current value.
    pub value: Value,
    /// Whether a storyboard owns it.
    pub is_animated: bool,
}

impl Scene {
    /// The markup in which an object was written, and its byte offset there.
    pub fn place_of(&self, object: Object) -> Option<(Rc<Source>, usize)> {
        let origin = self.store.find(object)?.origin()?;
        Some((origin.source.clone(), origin.offset as usize))
    }

    /// The corners in the viewport of an element's box or, where that has no area, of what it draws.
    pub fn corners(&mut self, element: Element) -> Option<[Point; 4]> {
        self.refresh();
        let node = self.node_of(element).ok().filter(|&node| self.is_live(node))?;
        let (size, drawn) = (self.nodes.node(node).size, self.content_bounds(node));
        let is_path = self.registry.is_a(self.store[element.0.index].ty, Shape::ID);
        let rect = match (is_path || size.width * size.height == 0.0) && !drawn.is_empty() {
            true => Rect::new(drawn.x0.into(), drawn.y0.into(), drawn.width().into(), drawn.height().into()),
            false => Rect::new(0.0, 0.0, size.width, size.height),
        };
        let corners =
            [(rect.x, rect.y), (rect.right(), rect.y), (rect.right(), rect.bottom()), (rect.x, rect.bottom())];
        let [a, b, c, d] =
            corners.map(|corner| self.to_viewport(node).apply(corner.into()).map(|it| Point::new(it.x, it.y)));
        Some([a?, b?, c?, d?])
    }

    /// An element's size, and the values that are set on it and within it.
    pub fn readings(&self, element: Element) -> Vec<Reading> {
        let Ok(node) = self.node_of(element) else { return Vec::new() };
        let size = self.nodes.node(node).size;
        let mut readings =
            vec![Reading { name: "ActualSize".to_owned(), depth: 0, value: size.into(), is_animated: false }];
        self.read_into(&mut readings, element.0.index, 0);
        readings
    }

    /// The properties that are set on an object, counting those that are stored densely.
    pub(crate) fn set_properties(&self, index: u32) -> Vec<PropertyId> {
        let record = &self.store[index];
        let dense =
            [Canvas::LEFT.id, Canvas::TOP.id, Panel::Z_INDEX.id, Element::OPACITY.id, RotateTransform::ANGLE.id];
        let is_set = |&id: &PropertyId| self.registry.applies(record.ty, id) && self.local(index, id).is_some();
        dense.into_iter().filter(is_set).chain(record.values().iter().map(|(id, _)| *id)).collect()
    }

    fn read_into(&self, readings: &mut Vec<Reading>, index: u32, depth: usize) {
        for property in self.set_properties(index) {
            let Some(value) = self.local(index, property) else { continue };
            let is_hidden = self.registry.property(property).name.starts_with('#');
            if is_hidden
                || property == DependencyObject::NAME.id
                || property == Element::TRIGGERS.id
                || readings.len() > MAX_READINGS
            {
                continue;
            }
            let (name, is_animated) = (self.label(index, property), self.is_claimed(index, property));
            let is_bulky = property == Element::STYLE.id || property == Control::TEMPLATE.id;
            let opens = !is_bulky && depth < MAX_DEPTH && self.registry.property(property).kind != Kind::Reference;
            let held: Vec<u32> =
                self.live(&value).filter(|&held| opens && !self.store[held].has(flag::ELEMENT)).collect();
            if let Value::List(items) = &value {
                readings.push(Reading { name, depth, value: (items.len() as i32).into(), is_animated });
                for (number, &item) in held.iter().enumerate().take(MAX_READINGS) {
                    let (name, value) = (format!("[{number}]"), self.store.handle(item).into());
                    readings.push(Reading { name, depth: depth + 1, value, is_animated: false });
                    self.read_into(readings, item, depth + 2);
                }
            } else {
                readings.push(Reading { name, depth, value, is_animated });
                held.into_iter().for_each(|held| self.read_into(readings, held, depth + 1));
            }
        }
    }
}
