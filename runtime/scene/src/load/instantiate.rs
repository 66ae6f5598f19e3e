//! Turns prototypes into objects.

use std::rc::Rc;

use footlight_markup::{Code, MAX_OBJECTS, Report, Source, ValueError};
use smallvec::SmallVec;

use super::{Compiled, Item, Prototype, Setting, Template};
use crate::model::builtins::*;
use crate::model::{
    Element, Error, Kind, Object, ObjectFlags, ObjectId, PropertyId, Result, TypeId, Value, type_of_key,
};
use crate::reactive::Reactor;

/// The state of one instantiation.
struct Build {
    source: Rc<Source>,
    report: Report,
    /// `None` until the root, which becomes it, has been made.
    scope: Option<ObjectId>,
    /// The objects whose `Resources` are in reach, outermost first.
    dictionaries: SmallVec<[ObjectId; 8]>,
    /// The element that the result is meant for, whose resources are in reach too.
    host: Option<ObjectId>,
    /// Whether other copies may be in use at the same time, as a template's and a component's are.
    is_copy: bool,
}

impl Reactor<'_> {
    /// Builds a new, unattached copy of a template. `host`, or else the root, supplies resources that it lacks.
    ///
    /// Its bindings and styles are only scheduled.
    pub fn instantiate(&mut self, template: &Template, host: Option<Element>) -> Result<Object> {
        let host =
            host.or(self.model.root()).map(|host| self.model.store.get(host.0).map(|_| host.0.id)).transpose()?;
        let compiled = template.compiled_for(self)?;
        self.loader().prepare(&compiled)?;
        let origin = template.origin.filter(|&origin| self.model.exists(origin)).map(|origin| origin.id);
        self.build_compiled(&compiled, host, origin)
    }

    /// Builds what a template, or a style's triggers, holds.
    pub fn build_deferred(&mut self, id: ObjectId, host: Option<ObjectId>) -> Result<Object> {
        let deferred_content = self
            .state(id)
            .and_then(|state| state.deferred_content.clone())
            .ok_or_else(|| Error::new("the template is empty"))?;
        self.build_compiled(&deferred_content, host, Some(id))
    }

    /// Builds a binding that is written as in an attribute.
    pub fn build_binding(&mut self, text: &str, host: ObjectId) -> Result<Object> {
        let escaped = text.trim().replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let compiled =
            self.loader().compile(Rc::new(Source::new("<binding>", format!(r#"<Condition Binding="{escaped}"/>"#))))?;
        let Some((_, Setting::One(Item::Object(binding)))) = compiled.root.settings.first() else {
            return Err(Error::new(format!("`{text}` is not a binding, such as `{{Binding Score}}`")));
        };
        self.loader().prepare(&compiled)?;
        self.build_from(binding, &compiled, Some(host), None)
    }

    /// `origin` is the template object that it is the content of, which holds the resources that it names.
    pub fn build_compiled(
        &mut self,
        compiled: &Compiled,
        host: Option<ObjectId>,
        origin: Option<ObjectId>,
    ) -> Result<Object> {
        self.build_from(&compiled.root, compiled, host, origin)
    }

    fn build_from(
        &mut self,
        root: &Prototype,
        compiled: &Compiled,
        host: Option<ObjectId>,
        origin: Option<ObjectId>,
    ) -> Result<Object> {
        if self.model.check_room(compiled.objects).is_err() {
            let error = ValueError::new(format!("the scene would have more than {MAX_OBJECTS} objects"));
            return Err(error
                .locate(Code::Limit, &compiled.source, root.block.origin.as_ref().map_or(0, |it| it.offset as usize))
                .into());
        }
        let source = compiled.source.clone();
        let dictionaries = origin.into_iter().collect();
        let mut build =
            Build { source, report: Report::default(), scope: None, dictionaries, host, is_copy: origin.is_some() };

        let object = self.build(root, &mut build);

        self.loader().conclude(build.report).inspect_err(|_| self.free(object.id))?;
        Ok(object)
    }

    fn build(&mut self, prototype: &Prototype, build: &mut Build) -> Object {
        if self.definitions.revisions.is_some()
            && let Some(scope) = build.scope
            && let Some(kept) = self.reuse_object(prototype, scope, build.host)
        {
            return kept;
        }
        let object = self.allocate(prototype.ty, prototype.definition.is_none().then(|| prototype.block.clone()));
        let id = object.id;
        let scope = *build.scope.get_or_insert(id);
        if scope == id {
            self.model.store[id].flags |= ObjectFlags::SCOPE;
        }
        if let Some(definition) = prototype.definition {
            self.inherit(id, definition, prototype, build);
        }
        if let Some(name) = prototype.name() {
            self.model.register_name(scope, name.clone(), id);
            // A component's name belongs to the scope around it.
            if prototype.definition.is_some() && scope != id {
                self.model.store[id].flags |= ObjectFlags::NAMED_BY_CODE;
            }
        }
        self.apply_all(id, prototype, build);
        if self.definitions.instances.is_wanted != Some(false)
            && (scope == id || prototype.definition.is_some())
            && self.model.store[id].has(ObjectFlags::ELEMENT)
            && self.model.store[id].local(Internal::DATA_TYPE.id).is_some()
        {
            self.definitions.instances.waiting.push(object);
        }
        object
    }

    fn apply_all(&mut self, id: ObjectId, prototype: &Prototype, build: &mut Build) {
        let reach = build.dictionaries.len();
        for (property, setting) in &prototype.settings {
            self.apply(id, *property, setting, build);
        }
        build.dictionaries.truncate(reach);
    }

    /// Builds a component's markup into an object, as a scope of its own, and makes way for what `user` sets.
    #[cold]
    fn inherit(&mut self, id: ObjectId, definition: TypeId, user: &Prototype, build: &mut Build) {
        if let Some(markup) = self.definitions.markup_of(definition).cloned() {
            let outer = (std::mem::replace(&mut build.source, markup.source.clone()), build.scope, build.is_copy);
            build.scope = Some(id);
            build.is_copy = true;
            self.model.store[id].flags |= ObjectFlags::SCOPE;
            match markup.root.definition {
                Some(base) => self.inherit(id, base, &markup.root, build),
                None => self.model.store.set_block(id, Some(markup.root.block.clone())),
            }
            let own_name = markup.root.name().map(|name| (name.clone(), self.model.store.handle(id)));
            if let Some((name, object)) = own_name {
                _ = self.model.scopes.entry(id).or_default().insert(name, object);
            }
            self.apply_all(id, &markup.root, build);
            (build.source, build.scope, build.is_copy) = outer;
        }
        for (property, value) in &user.block.values {
            self.unbind(id, *property);
            self.model.write(id, *property, Some(value.clone()));
        }
        for (property, _) in &user.settings {
            self.unbind(id, *property);
            let replaced = self
                .model
                .tree
                .children(self.model.node(id))
                .next()
                .filter(|_| self.model.registry.property(*property).kind == Kind::Child);
            if let Some(child) = replaced {
                _ = self.remove(self.model.element(child).0);
            }
        }
        self.model.store[id].block_mut().origin.clone_from(&user.block.origin);
    }

    fn apply(&mut self, id: ObjectId, property: PropertyId, setting: &Setting, build: &mut Build) {
        match setting {
            Setting::Keyed(entries) => {
                build.dictionaries.push(id);
                self.fill_dictionary(id, entries, build);
            }
            Setting::One(item) => self.apply_items(id, property, std::slice::from_ref(item), false, build),
            Setting::Many(items) => self.apply_items(id, property, items, true, build),
            Setting::Binding(binding) => {
                let binding = self.build(binding, build);
                self.install_binding(id, property, binding);
            }
            Setting::Field(name, item) => {
                let (Ok(field), Some(value)) = (self.model.field_named(name), self.evaluate(item, build)) else {
                    return;
                };
                match value {
                    Value::Object(binding)
                        if self.model.registry.is_a(self.model.store[binding.id].ty, BindingBase::ID) =>
                    {
                        self.model.write_field(id, field, Value::Null);
                        self.install_binding(id, field, binding);
                    }
                    _ => self.model.write_field(id, field, value),
                }
            }
            Setting::Deferred(deferred_content) => {
                // It may be used far from here, so it keeps the resources that it names.
                for (key, _) in deferred_content.uses.iter().filter(|(key, _)| type_of_key(key).is_none()) {
                    let found = self.model.authored_resource(self.owners_in_reach(build), key).cloned();
                    let shared = found.filter(|value| {
                        self.model.live(value).all(|object| !self.model.store[object].has(ObjectFlags::ELEMENT))
                    });
                    if let Some(value) = shared {
                        self.put_resource(id, key.clone(), value);
                    }
                }
                self.model.store[id].flags |= ObjectFlags::HAS_DEFERRED_CONTENT;
                self.state_mut(id).deferred_content = Some(deferred_content.clone());
            }
        }
    }

    fn fill_dictionary(&mut self, id: ObjectId, entries: &[(Rc<str>, Item)], build: &mut Build) {
        for (key, item) in entries {
            if let Item::Merge(file) = item {
                let outer = std::mem::replace(&mut build.source, file.source.clone());
                if let Some((_, Setting::Keyed(entries))) = file.root.settings.first() {
                    self.fill_dictionary(id, entries, build);
                }
                build.source = outer;
            } else if let Some(value) = self.evaluate(item, build) {
                self.model.hide_resource(id, key);
                self.put_resource(id, key.clone(), value);
            }
        }
    }

    fn apply_items(&mut self, id: ObjectId, property: PropertyId, items: &[Item], is_list: bool, build: &mut Build) {
        let visual = matches!(self.model.registry.property(property).kind, Kind::Children | Kind::Child);
        let mut list: Vec<Object> = Vec::new();
        for item in items {
            let value = match item {
                // Code may register a converter under a key that no resource has.
                Item::Resource(key, _) if property == Binding::CONVERTER.id => {
                    self.model.resource_in(self.owners_in_reach(build), key).cloned()
                }
                _ => self.evaluate(item, build),
            };
            let Some(value) = value else { continue };
            let is_undefined = |it| self.model.store[it].ty == Data::ID && self.model.data_type(it) != "Data";
            let is_excused = matches!(item, Item::Resource(..)) && self.model.live(&value).any(is_undefined);
            let outcome = match item {
                Item::Object(_) if visual => {
                    for child in value.objects().iter() {
                        self.model.link(self.model.node(id), self.model.node(child.id), None);
                    }
                    Ok(())
                }
                Item::Resource(..) if visual => self.adopt(id, &value),
                Item::Resource(..) if !is_list => self.model.accept(id, property, value).map(|value| {
                    // Each copy plays its storyboard at its own time.
                    let value = if build.is_copy
                        && self.model.registry.property(property).kind == Kind::Object(Storyboard::ID)
                    {
                        self.model.copy_of(&value)
                    } else {
                        value
                    };
                    self.model.write(id, property, Some(value));
                }),
                _ if !is_list => {
                    self.model.write(id, property, Some(value));
                    Ok(())
                }
                Item::Resource(..) if property != ItemsControl::ITEMS.id => {
                    let one = value.to::<Option<Object>>().flatten().map_or(value, |object| vec![object].into());
                    self.model.accept(id, property, one).map(|one| list.extend(one.objects()))
                }
                _ => {
                    list.extend(self.model.box_value(value).ok());
                    Ok(())
                }
            };
            if let (Err(error), Item::Resource(key, offset), false) = (outcome, item, is_excused) {
                build.report.add(
                    Code::InvalidValue,
                    &build.source,
                    *offset,
                    format!("the resource `{key}` does not fit: {error}"),
                );
            }
        }
        if !list.is_empty() {
            // A component's own triggers, states and items come first.
            let inherited = self.model.store[id].local(property).filter(|_| property != TextBlock::INLINES.id);
            list.splice(0..0, inherited.into_iter().flat_map(Value::objects).copied());
            self.model.write(id, property, Some(list.into()));
        }
    }

    /// Makes an element that is a resource a child.
    fn adopt(&mut self, parent: ObjectId, value: &Value) -> Result<(), ValueError> {
        let child = value.to::<Option<Object>>().flatten().ok_or("it is not an element")?;
        let added = self
            .model
            .as_element(child)
            .and_then(|child| self.insert(Element(self.model.store.handle(parent)), child, None));
        added.map_err(|error| error.to_string().into())
    }

    fn owners_in_reach<'a>(&'a self, build: &'a Build) -> impl Iterator<Item = ObjectId> + 'a {
        build
            .dictionaries
            .iter()
            .rev()
            .copied()
            .chain(build.host.into_iter().flat_map(|host| self.model.logical_holders(host)))
    }

    fn evaluate(&mut self, item: &Item, build: &mut Build) -> Option<Value> {
        match item {
            Item::Value(value) => Some(value.clone()),
            Item::Object(prototype) => Some(self.build(prototype, build).into()),
            Item::List(items) => {
                let objects = items
                    .iter()
                    .filter_map(|item| self.evaluate(item, build).and_then(|value| self.model.box_value(value).ok()));
                Some(objects.collect::<Vec<_>>().into())
            }
            Item::Merge(_) => None,
            Item::Resource(key, offset) => {
                if self.model.resource_in(self.owners_in_reach(build), key).is_none() {
                    self.load_theme();
                }
                let found = self.model.resource_in(self.owners_in_reach(build), key).cloned();
                // A type with no default style has nothing to base another on.
                if found.is_none() && type_of_key(key).is_none() {
                    let error = ValueError::new(format!("no resource before this has the key `{key}`"));
                    let error = error.suggest(self.model.nearest_resource(self.owners_in_reach(build), key));
                    build.report.add(Code::MissingResource, &build.source, *offset, error);
                }
                found
            }
        }
    }
}

#[cfg(feature = "reload")]
impl Reactor<'_> {
    /// The state for building more into an object that a reload is patching.
    fn build_within(&self, id: ObjectId, scope: ObjectId) -> Build {
        let source = self.model.store[id].origin().map_or_else(|| Rc::new(Source::new("", "")), |it| it.source.clone());
        let is_copy = self.model.root().is_none_or(|root| root.0.id != scope);
        // It may be out of the tree until later in the patch.
        let mut dictionaries: SmallVec<_> = self.reach_of(id, Some(scope)).collect();
        dictionaries.reverse();
        Build { source, report: Report::default(), scope: Some(scope), dictionaries, host: Some(id), is_copy }
    }

    /// As `apply`, for markup whose problems have been reported.
    pub fn apply_within(&mut self, id: ObjectId, property: PropertyId, setting: &Setting, scope: ObjectId) {
        self.apply(id, property, setting, &mut self.build_within(id, scope));
    }

    /// As `evaluate`, for markup whose problems have been reported.
    pub fn evaluate_within(&mut self, id: ObjectId, item: &Item, scope: ObjectId) -> Option<Value> {
        self.evaluate(item, &mut self.build_within(id, scope))
    }

    /// The objects whose resources an object can use. One that is out of the tree can use its scope's and the root's.
    pub fn reach_of(&self, id: ObjectId, scope: Option<ObjectId>) -> impl Iterator<Item = ObjectId> {
        let outer = scope.map(|scope| self.model.logical_holders(scope)).into_iter().flatten();
        // A component's own resources do not hide those of the markup that uses it.
        let is_inner = move |&holder: &ObjectId| {
            Some(holder) != scope && self.model.registry.definition_of(self.model.store[holder].ty).is_some()
        };
        let plain = self.model.logical_holders(id).filter(move |it| !is_inner(it));
        let inner = self.model.logical_holders(id).filter(is_inner);
        plain.chain(outer).chain(self.model.root().map(|root| root.0.id)).chain(inner)
    }
}
