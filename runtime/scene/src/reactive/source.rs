//! Where a binding reads: its source, and the walk along its path.

use std::rc::Rc;

use footlight_markup::property_path::{self, Step};
use footlight_markup::{Code, ValueError};

use super::Pass;
use crate::builtins::*;
use crate::registry::{PropertyId, Traits};
use crate::store::flag;
use crate::{Element, Kind, Object, Scene, Value};

/// Beyond this many, paths are being made up as the game runs, and the cache starts again.
const MAX_CACHED_PATHS: usize = 4096;

/// Where a binding is used.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// The object that gets its value.
    pub target: u32,
    /// The property that gets it, unless a trigger only compares it.
    pub property: Option<PropertyId>,
    /// Where names and the templated parent are looked for.
    pub scope: u32,
}

/// The end of a path.
pub(super) struct Found {
    pub value: Value,
    /// The property that holds it, if it is one.
    pub place: Option<(Object, PropertyId)>,
}

impl Scene {
    /// The element that an object belongs to. Its job runs again when that may change.
    fn anchor(&self, index: u32, pass: &mut Pass) -> Option<u32> {
        let mut holders = self.holders(index).inspect(|&holder| pass.read(self, holder, Internal::PLACE.id));
        holders.find(|&holder| self.store[holder].has(flag::ELEMENT))
    }

    /// What a binding's path starts from. `None` if there is nothing yet.
    pub(super) fn source_of(&mut self, binding: u32, site: Site, pass: &mut Pass) -> Option<Value> {
        let object = |scene: &Self, index: Option<u32>| index.map(|index| scene.store.handle(index).into());
        if let Some(source) = self.store[binding].local(Binding::SOURCE.id) {
            return Some(source.clone());
        }
        let key = self.read_text(binding, DynamicResource::RESOURCE_KEY);
        if !key.is_empty() && !self.reactions.dynamic_keys.contains(key) {
            self.reactions.dynamic_keys.insert(key.to_owned());
            self.load_theme();
        }
        let (anchor, name) = (self.anchor(site.target, pass), self.read_text(binding, Binding::ELEMENT_NAME));
        if self.store[binding].ty == TemplateBinding::ID {
            object(self, self.templated_parent_of(site.scope))
        } else if self.store[binding].ty == DynamicResource::ID {
            let key = self.read_text(binding, DynamicResource::RESOURCE_KEY);
            let found = self.resource_in(self.logical_holders(site.scope), key).cloned();
            if found.is_none() && anchor.is_some_and(|anchor| self.is_live(self.store[anchor].link)) {
                let error = ValueError::new(format!("no resource has the key `{key}`"));
                let error = error.suggest(self.nearest_resource(self.logical_holders(site.scope), key));
                pass.complain(self, binding, Code::MissingResource, error);
            }
            found
        } else if !name.is_empty() {
            let found = self.find_outwards(site.scope, name);
            if found.is_none() && anchor.is_some_and(|anchor| self.is_live(self.store[anchor].link)) {
                pass.complain(
                    self,
                    binding,
                    Code::UnresolvedBinding,
                    self.no_such_name(self.store.handle(site.scope), name),
                );
            }
            found.map(Value::from)
        } else if let Some(relative) = self.read_objects(binding, Binding::RELATIVE_SOURCE).next() {
            object(self, self.relative_source(relative, site, anchor))
        } else {
            let anchor = anchor?;
            pass.read(self, anchor, Internal::INHERITANCE.id);
            // A binding of the DataContext itself reads the one that it replaces.
            let context = match site.property == Some(Element::DATA_CONTEXT.id) {
                true => self
                    .item_of(anchor)
                    .or_else(|| Some(self.sparse(self.holders(anchor).nth(1)?, Element::DATA_CONTEXT.id))),
                false => Some(self.sparse(anchor, Element::DATA_CONTEXT.id)),
            };
            context.filter(|context| **context != Value::Null).cloned()
        }
    }

    fn relative_source(&self, relative: u32, site: Site, anchor: Option<u32>) -> Option<u32> {
        match self.sparse(relative, RelativeSource::MODE.id) {
            Value::Keyword("Self") => Some(site.target),
            Value::Keyword("TemplatedParent") => self.templated_parent_of(site.scope),
            _ => {
                let name = self.read_text(relative, RelativeSource::ANCESTOR_TYPE);
                let named = self.registry.find_type(name);
                let is_wanted = |&holder: &u32| {
                    let mut lineage = self.registry.lineage(self.store[holder].ty);
                    lineage.any(|ty| Some(ty) == named || self.registry.info(ty).name == name)
                        || self.read_text(holder, Internal::DATA_TYPE) == name
                };
                let level =
                    usize::try_from(self.read(relative, RelativeSource::ANCESTOR_LEVEL)).ok()?.checked_sub(1)?;
                self.holders(anchor?).skip(usize::from(anchor == Some(site.target))).filter(is_wanted).nth(level)
            }
        }
    }

    fn steps_of(&mut self, binding: u32, pass: &mut Pass) -> Option<Rc<[Step]>> {
        let text = self.read_text(binding, Binding::PATH);
        if let Some(steps) = self.reactions.paths.get(text) {
            return Some(steps.clone());
        }
        let parsed = property_path::parse_for_binding(text);
        let steps: Rc<[Step]> =
            parsed.map_err(|error| pass.complain(self, binding, Code::UnresolvedBinding, error)).ok()?.into();
        let (text, paths) = (text.into(), &mut self.reactions.paths);
        if paths.len() >= MAX_CACHED_PATHS {
            paths.clear();
        }
        paths.insert(text, steps.clone());
        Some(steps)
    }

    /// Walks a binding's path. `None` if it leads nowhere.
    pub(super) fn follow(&mut self, binding: u32, source: Value, pass: &mut Pass) -> Option<Found> {
        let (steps, mut found) = (self.steps_of(binding, pass)?, self.unbox(source, pass));
        let mut rest = &steps[..];
        while let [first, after @ ..] = rest {
            let step;
            (step, found) = match found.value {
                Value::Null => return None,
                Value::Object(object) if !self.exists(object) => return None,
                Value::Object(object) => {
                    pass.read(self, object.index, Internal::FIELDS.id);
                    let (step, property) = match self.next_step(object, &mut rest) {
                        Ok(next) => next,
                        Err(crate::property_path::Miss::Unknown) => return None,
                        Err(crate::property_path::Miss::Wrong(error)) => {
                            pass.complain(self, binding, Code::UnresolvedBinding, error);
                            return None;
                        }
                    };
                    (
                        step,
                        Found {
                            value: self.read_watched(object.index, property, pass),
                            place: Some((object, property)),
                        },
                    )
                }
                ref other => {
                    let Some(value) = member(other, &first.name) else {
                        pass.complain(
                            self,
                            binding,
                            Code::UnresolvedBinding,
                            format!("`{other}` has no `{}`", first.name),
                        );
                        return None;
                    };
                    rest = after;
                    (first, Found { value, place: None })
                }
            };
            if let Some(at) = step.index {
                let item = match &found.value {
                    Value::Numbers(numbers) => numbers.get(at).copied().map(Value::from),
                    Value::Points(points) => points.get(at).copied().map(Value::from),
                    Value::List(list) => list.get(at).copied().map(Value::from),
                    _ => None,
                };
                found = Found { value: item?, place: None };
            }
            if matches!(found.value, Value::Object(object) if self.boxed(object).is_some()) {
                found = self.unbox(found.value, pass);
            }
        }
        Some(found)
    }

    /// What a box holds. Any other value stands for itself.
    pub(super) fn unbox(&self, value: Value, pass: &mut Pass) -> Found {
        let Value::Object(object) = value else { return Found { value, place: None } };
        let Some(held) = self.boxed(object) else { return Found { value, place: None } };
        pass.read(self, object.index, Internal::VALUE.id);
        Found { value: held.clone(), place: Some((object, Internal::VALUE.id)) }
    }

    /// A property's current value, for a job that must hear when that changes.
    pub(super) fn read_watched(&self, index: u32, property: PropertyId, pass: &mut Pass) -> Value {
        let info = self.registry.property(property);
        pass.read(self, index, property);
        if info.traits.has(Traits::INHERITED) {
            pass.read(self, index, Internal::INHERITANCE.id);
        }
        let mut children = self.store[index]
            .has(flag::ELEMENT)
            .then(|| self.nodes.children(self.store[index].link))
            .into_iter()
            .flatten();
        match info.kind {
            Kind::Children => children.map(|child| self.element(child).0).collect::<Vec<_>>().into(),
            Kind::Child => children.next().map(|child| self.element(child).0).into(),
            _ => self.current(index, property),
        }
    }
}

/// A part of a value that is not an object, whatever the name's case.
fn member(value: &Value, name: &str) -> Option<Value> {
    let among = |names: &[&str], numbers: &[f64]| {
        names.iter().position(|own| own.eq_ignore_ascii_case(name)).map(|at| numbers[at].into())
    };
    let count = |count: usize| among(&["Count", "Length"], &[count as f64; 2]);
    match value {
        Value::Point(point) => among(&["X", "Y"], &[point.x, point.y]),
        Value::Size(size) => among(&["Width", "Height"], &[size.width, size.height]),
        Value::Rect(rect) => among(
            &["X", "Y", "Left", "Top", "Width", "Height", "Right", "Bottom"],
            &[rect.x, rect.y, rect.x, rect.y, rect.width, rect.height, rect.right(), rect.bottom()],
        ),
        Value::Thickness(sides) => {
            among(&["Left", "Top", "Right", "Bottom"], &[sides.left, sides.top, sides.right, sides.bottom])
        }
        // A colour may stand for a solid brush.
        Value::Color(_) if name == "Color" => Some(value.clone()),
        Value::Color(color) => among(&["A", "R", "G", "B"], &[color.a, color.r, color.g, color.b].map(f64::from)),
        Value::Time(seconds) => among(
            &["TotalSeconds", "TotalMinutes", "Seconds", "Minutes", "Hours"],
            &[
                *seconds,
                seconds / 60.0,
                (seconds % 60.0).trunc(),
                (seconds / 60.0 % 60.0).trunc(),
                (seconds / 3600.0 % 24.0).trunc(),
            ],
        ),
        Value::List(_) | Value::Numbers(_) | Value::Points(_) if name == "Item" => Some(value.clone()),
        Value::Text(text) => count(text.chars().count()),
        Value::List(list) => count(list.len()),
        Value::Numbers(numbers) => count(numbers.len()),
        Value::Points(points) => count(points.len()),
        _ => None,
    }
}
