//! Where a binding reads: its source, and the walk along its path.

use std::rc::Rc;

use footlight_markup::property_path::{self, Step};
use footlight_markup::{Code, ValueError};

use super::JobRun;
use super::Reactor;
use super::list::items_of;
use crate::model::builtins::{Binding, DynamicResource, Internal, ItemsControl, RelativeSource, TemplateBinding};
use crate::model::{
    Element, Geometry, Kind, Model, Object, ObjectFlags, ObjectId, PathError, PropertyFlags, PropertyId, Transform,
    Value,
};

/// Beyond this many, paths are being made up as the game runs, and the cache starts again.
const MAX_CACHED_PATHS: usize = 4096;

/// Where a binding is used.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// The object that gets its value.
    pub target: ObjectId,
    /// The property that gets it, unless a trigger only compares it.
    pub property: Option<PropertyId>,
    /// Where names and the templated parent are looked for.
    pub scope: ObjectId,
}

/// The end of a path.
pub(super) struct Found {
    pub value: Value,
    /// The property that holds it, if it is one.
    pub place: Option<(Object, PropertyId)>,
    /// If it is a plain item of a list, the property that holds the list.
    pub list: Option<(Object, PropertyId)>,
}

impl Found {
    fn new(value: Value, place: Option<(Object, PropertyId)>) -> Self {
        Self { value, place, list: None }
    }
}

/// Properties that the scene works out when code reads them. Nothing would tell a binding of their changes.
const UNWATCHABLE: [PropertyId; 4] =
    [Element::DESIRED_SIZE.id, Geometry::BOUNDS.id, Transform::VALUE.id, Transform::INVERSE.id];

impl Reactor<'_> {
    /// The element that an object belongs to. Its job runs again when that may change.
    fn anchor(&self, id: ObjectId, run: &mut JobRun) -> Option<ObjectId> {
        let mut holders =
            self.model.holders(id).inspect(|&holder| run.depend_on(self.model, holder, Internal::PLACE.id));
        holders.find(|&holder| self.model.store[holder].has(ObjectFlags::ELEMENT))
    }

    /// What a binding's path starts from. `None` if there is nothing yet.
    pub(super) fn source_of(&mut self, binding: ObjectId, site: Site, run: &mut JobRun) -> Option<Value> {
        let object = |model: &Model, id: Option<ObjectId>| id.map(|id| model.store.handle(id).into());
        if let Some(source) = self.model.store[binding].local(Binding::SOURCE.id) {
            return Some(source.clone());
        }
        let key = self.model.read_text(binding, DynamicResource::RESOURCE_KEY);
        if !key.is_empty() && !self.reactions.dynamic_keys.contains(key) {
            self.reactions.dynamic_keys.insert(key.to_owned());
            self.load_theme();
        }
        let anchor = self.anchor(site.target, run);
        let name = self.model.read_text(binding, Binding::ELEMENT_NAME);
        if self.model.store[binding].ty == TemplateBinding::ID {
            object(self.model, self.model.templated_parent(site.scope))
        } else if self.model.store[binding].ty == DynamicResource::ID {
            let key = self.model.read_text(binding, DynamicResource::RESOURCE_KEY);
            let found = self.model.resource_in(self.model.logical_holders(site.scope), key).cloned();
            if found.is_none() && anchor.is_some_and(|anchor| self.model.tree.is_live(self.model.node(anchor))) {
                let error = ValueError::new(format!("no resource has the key `{key}`"));
                let error = error.suggest(self.model.nearest_resource(self.model.logical_holders(site.scope), key));
                run.report(self.model, binding, Code::MissingResource, error);
            }
            found
        } else if !name.is_empty() {
            let found = self.model.find_outwards(site.scope, name);
            if found.is_none() {
                for holder in self.model.logical_holders(site.scope) {
                    if self.model.store[holder].has(ObjectFlags::SCOPE) {
                        run.depend_on(self.model, holder, Internal::NAMES.id);
                    }
                }
            }
            if found.is_none() && anchor.is_some_and(|anchor| self.model.tree.is_live(self.model.node(anchor))) {
                run.report(
                    self.model,
                    binding,
                    Code::UnresolvedBinding,
                    self.model.no_such_name(self.model.store.handle(site.scope), name),
                );
            }
            found.map(Value::from)
        } else if let Some(relative) = self.model.read_objects(binding, Binding::RELATIVE_SOURCE).next() {
            object(self.model, self.relative_source(relative, site, anchor))
        } else {
            let anchor = anchor?;
            run.depend_on(self.model, anchor, Internal::INHERITANCE.id);
            // A binding of the DataContext itself reads the one that it replaces.
            let context = match site.property == Some(Element::DATA_CONTEXT.id) {
                true => self
                    .item_of(anchor)
                    .or_else(|| Some(self.model.sparse(self.model.holders(anchor).nth(1)?, Element::DATA_CONTEXT.id))),
                false => Some(self.model.sparse(anchor, Element::DATA_CONTEXT.id)),
            };
            context.filter(|context| **context != Value::Null).cloned()
        }
    }

    fn relative_source(&self, relative: ObjectId, site: Site, anchor: Option<ObjectId>) -> Option<ObjectId> {
        match self.model.sparse(relative, RelativeSource::MODE.id) {
            Value::Keyword("Self") => Some(site.target),
            Value::Keyword("TemplatedParent") => self.model.templated_parent(site.scope),
            _ => {
                let name = self.model.read_text(relative, RelativeSource::ANCESTOR_TYPE);
                let named = self.model.registry.find_type(name);
                let is_wanted = |&holder: &ObjectId| {
                    let mut lineage = self.model.registry.lineage(self.model.store[holder].ty);
                    lineage.any(|ty| Some(ty) == named || self.model.registry.info(ty).name == name)
                        || self.model.read_text(holder, Internal::DATA_TYPE) == name
                };
                let level =
                    usize::try_from(self.model.read(relative, RelativeSource::ANCESTOR_LEVEL)).ok()?.checked_sub(1)?;
                self.model.holders(anchor?).skip(usize::from(anchor == Some(site.target))).filter(is_wanted).nth(level)
            }
        }
    }

    fn steps_of(&mut self, binding: ObjectId, run: &mut JobRun) -> Option<Rc<[Step]>> {
        let text = self.model.read_text(binding, Binding::PATH);
        if let Some(steps) = self.reactions.paths.get(text) {
            return Some(steps.clone());
        }
        let parsed = property_path::parse_for_binding(text);
        let steps: Rc<[Step]> =
            parsed.map_err(|error| run.report(self.model, binding, Code::UnresolvedBinding, error)).ok()?.into();
        let text = text.into();
        let paths = &mut self.reactions.paths;
        if paths.len() >= MAX_CACHED_PATHS {
            paths.clear();
        }
        paths.insert(text, steps.clone());
        Some(steps)
    }

    /// Walks a binding's path. `None` if it leads nowhere.
    pub(super) fn follow(&mut self, binding: ObjectId, source: Value, run: &mut JobRun) -> Option<Found> {
        let steps = self.steps_of(binding, run)?;
        let mut found = unbox(self.model, source, run);
        let mut rest = &steps[..];
        while let [first, after @ ..] = rest {
            let step;
            (step, found) = match found.value {
                Value::Null => return None,
                Value::Object(object) if !self.model.exists(object) => return None,
                Value::Object(object) => {
                    run.depend_on(self.model, object.id, Internal::FIELDS.id);
                    let (step, property) = match self.model.next_step(object, &mut rest) {
                        Ok(next) => next,
                        Err(PathError::Unknown) => return None,
                        Err(PathError::Wrong(error)) => {
                            run.report(self.model, binding, Code::UnresolvedBinding, error);
                            return None;
                        }
                    };
                    if UNWATCHABLE.contains(&property) {
                        run.report(
                            self.model,
                            binding,
                            Code::UnresolvedBinding,
                            format!("only code can read `{}`", step.name),
                        );
                        return None;
                    }
                    (step, Found::new(read_step(self.model, object.id, property, run), Some((object, property))))
                }
                ref other => {
                    let Some(value) = member(other, &first.name) else {
                        run.report(
                            self.model,
                            binding,
                            Code::UnresolvedBinding,
                            format!("`{other}` has no `{}`", first.name),
                        );
                        return None;
                    };
                    rest = after;
                    (first, Found::new(value, found.place.filter(|_| first.index.is_some())))
                }
            };
            let list = found.place.filter(|_| step.index.is_some());
            if let Some(at) = step.index {
                let item = match &found.value {
                    Value::Numbers(numbers) => numbers.get(at).copied().map(Value::from),
                    Value::Points(points) => points.get(at).copied().map(Value::from),
                    Value::List(list) => list.get(at).copied().map(Value::from),
                    _ => None,
                };
                found = Found::new(item?, None);
            }
            if matches!(found.value, Value::Object(object) if self.model.boxed(object).is_some()) {
                found = Found { list, ..unbox(self.model, found.value, run) };
            }
        }
        Some(found)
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

/// What a box holds. Any other value stands for itself.
pub(super) fn unbox(model: &Model, value: Value, run: &mut JobRun) -> Found {
    let Value::Object(object) = value else { return Found::new(value, None) };
    let Some(held) = model.boxed(object) else { return Found::new(value, None) };
    run.depend_on(model, object.id, Internal::VALUE.id);
    Found::new(held.clone(), Some((object, Internal::VALUE.id)))
}

/// A property's value on a binding's path, where a list that was never set is empty, and `Items` are all that is shown.
fn read_step(model: &Model, id: ObjectId, property: PropertyId, run: &mut JobRun) -> Value {
    if property == ItemsControl::ITEMS.id {
        return items_of(model, id, run).into();
    }
    match (read_watched(model, id, property, run), model.registry.property(property).kind) {
        (Value::Null, Kind::List(_)) => Vec::<Object>::new().into(),
        (value, _) => value,
    }
}

/// A property's current value, for a job that must hear when that changes.
pub(super) fn read_watched(model: &Model, id: ObjectId, property: PropertyId, run: &mut JobRun) -> Value {
    let info = model.registry.property(property);
    run.depend_on(model, id, property);
    if info.flags.intersects(PropertyFlags::INHERITED) {
        run.depend_on(model, id, Internal::INHERITANCE.id);
    }
    let mut children = model.store[id].node.into_iter().flat_map(|node| model.tree.children(node));
    match info.kind {
        Kind::Children => children.map(|child| model.element(child).0).collect::<Vec<_>>().into(),
        Kind::Child => children.next().map(|child| model.element(child).0).into(),
        _ => model.current(id, property),
    }
}
