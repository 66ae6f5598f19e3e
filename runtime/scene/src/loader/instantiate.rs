//! Turns prototypes into objects.

use std::rc::Rc;

use footlight_markup::{Code, MAX_OBJECTS, Report, Source, ValueError};
use smallvec::SmallVec;

use super::{Compiled, Item, Need, Prototype, Setting, Template};
use crate::assets::Problem;
use crate::builtins::*;
use crate::code_behind::Request;
use crate::registry::{PropertyId, TypeId};
use crate::resources::type_of_key;
use crate::store::{NONE, flag};
use crate::{Element, Error, Kind, Object, Result, Scene, Value};

/// The state of one instantiation.
struct Build {
    source: Rc<Source>,
    report: Report,
    scope: u32,
    /// The objects whose `Resources` are in reach, outermost first.
    dictionaries: SmallVec<[u32; 8]>,
    /// The element that the result is meant for, whose resources are in reach too.
    host: Option<u32>,
    /// Whether other copies may be in use at the same time, as a template's and a component's are.
    is_copy: bool,
}

impl Scene {
    /// Builds a new, unattached copy of a template. `host`, or else the root, supplies resources that it lacks.
    ///
    /// Its bindings and styles wait for the next [`react`](Self::react), as adding it to a parent causes.
    pub fn instantiate(&mut self, template: &Template, host: Option<Element>) -> Result<Object> {
        let host = host.or(self.root()).map(|host| self.store.get(host.0).map(|_| host.0.index)).transpose()?;
        let compiled = template.compiled_for(self)?;
        self.prepare(&compiled)?;
        let origin = template.origin.filter(|&origin| self.exists(origin)).map(|origin| origin.index);
        self.build_compiled(&compiled, host, origin)
    }

    /// Builds what a template, or a style's triggers, holds.
    pub(crate) fn build_blueprint(&mut self, index: u32, host: Option<u32>) -> Result<Object> {
        let blueprint = self
            .notes(index)
            .and_then(|notes| notes.blueprint.clone())
            .ok_or_else(|| Error::new("the template is empty"))?;
        self.build_compiled(&blueprint, host, Some(index))
    }

    /// Builds a binding that is written as in an attribute.
    pub(crate) fn build_binding(&mut self, text: &str, host: u32) -> Result<Object> {
        let escaped = text.trim().replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let compiled =
            self.compile(Rc::new(Source::new("<binding>", format!(r#"<Condition Binding="{escaped}"/>"#))))?;
        let Some((_, Setting::One(Item::Object(binding)))) = compiled.root.settings.first() else {
            return Err(Error::new(format!("`{text}` is not a binding, such as `{{Binding Score}}`")));
        };
        self.prepare(&compiled)?;
        self.build_from(binding, &compiled, Some(host), None)
    }

    /// `origin` is the template object that it is the content of, which holds the resources that it names.
    pub(super) fn build_compiled(
        &mut self,
        compiled: &Compiled,
        host: Option<u32>,
        origin: Option<u32>,
    ) -> Result<Object> {
        self.build_from(&compiled.root, compiled, host, origin)
    }

    fn build_from(
        &mut self,
        root: &Prototype,
        compiled: &Compiled,
        host: Option<u32>,
        origin: Option<u32>,
    ) -> Result<Object> {
        if self.check_room(compiled.objects).is_err() {
            let error = ValueError::new(format!("the scene would have more than {MAX_OBJECTS} objects"));
            return Err(error
                .locate(Code::Limit, &compiled.source, root.block.origin.as_ref().map_or(0, |it| it.offset as usize))
                .into());
        }
        let (source, dictionaries) = (compiled.source.clone(), origin.into_iter().collect());
        let mut build =
            Build { source, report: Report::default(), scope: NONE, dictionaries, host, is_copy: origin.is_some() };
        let was_held = std::mem::replace(&mut self.reactions.is_held, true);
        let object = self.build(root, &mut build);
        self.reactions.is_held = was_held;
        self.conclude(build.report).inspect_err(|_| self.free(object.index))?;
        Ok(object)
    }

    /// Fails with everything found so far if there is an error, and otherwise keeps the warnings.
    pub(super) fn conclude(&mut self, mut report: Report) -> Result<()> {
        if report.has_errors() {
            self.take_warnings().into_iter().for_each(|warning| report.push(warning));
            return Err(report.take().into());
        }
        report.take().into_iter().for_each(|warning| self.warnings.add(warning));
        Ok(())
    }

    /// Gives markup's warnings, and loads its assets now, so that they are ready and a problem has a place.
    pub(super) fn prepare(&mut self, compiled: &Compiled) -> Result<()> {
        let mut report = Report::default();
        compiled.warnings.iter().for_each(|warning| report.push(warning.clone()));
        for (need, name, offset) in &compiled.needs {
            if let Need::Code(request) = *need {
                self.mentions.add(request, name, &compiled.source, *offset);
            }
            let outcome = match need {
                Need::Image => self.library.bitmap(name).map(drop),
                Need::Shader => self.library.shader(name).map(drop),
                Need::Font => self.fonts.borrow_mut().family(name, &self.library).problem.clone().map_or(Ok(()), Err),
                Need::Code(Request::Handler) if !self.has_code => {
                    Err(Problem::new(Code::MissingHandler, format!("no code handles `{name}`")))
                }
                Need::Code(_) => Ok(()),
            };
            outcome.err().into_iter().for_each(|problem| problem.report(&mut report, &compiled.source, *offset));
        }
        self.conclude(report)
    }

    /// The state for building more into an object that a reload is patching.
    fn build_within(&self, index: u32, scope: u32) -> Build {
        let source = self.store[index].origin().map_or_else(|| Rc::new(Source::new("", "")), |it| it.source.clone());
        let is_copy = self.root().is_none_or(|root| root.0.index != scope);
        // It may be out of the tree until later in the patch.
        let mut dictionaries: SmallVec<_> = self.reach_of(index, scope).collect();
        dictionaries.reverse();
        Build { source, report: Report::default(), scope, dictionaries, host: Some(index), is_copy }
    }

    /// As `apply`, for markup whose problems have been reported.
    pub(super) fn apply_within(&mut self, index: u32, property: PropertyId, setting: &Setting, scope: u32) {
        self.apply(index, property, setting, &mut self.build_within(index, scope));
    }

    /// As `evaluate`, for markup whose problems have been reported.
    pub(super) fn evaluate_within(&mut self, index: u32, item: &Item, scope: u32) -> Option<Value> {
        self.evaluate(item, &mut self.build_within(index, scope))
    }

    fn build(&mut self, prototype: &Prototype, build: &mut Build) -> Object {
        if self.revisions.is_some()
            && let Some(kept) = self.readopt(prototype, build.scope, build.host)
        {
            return kept;
        }
        let object = self.allocate(prototype.ty, prototype.definition.is_none().then(|| prototype.block.clone()));
        let index = object.index;
        if build.scope == NONE {
            build.scope = index;
            self.store[index].flags |= flag::SCOPE;
        }
        if let Some(definition) = prototype.definition {
            self.inherit(index, definition, prototype, build);
        }
        if let Some(name) = prototype.name() {
            self.register_name(build.scope, name.clone(), index);
            // A component's name belongs to the scope around it.
            self.store[index].flags |=
                if prototype.definition.is_some() && build.scope != index { flag::NAMED_BY_CODE } else { 0 };
        }
        self.apply_all(index, prototype, build);
        object
    }

    fn apply_all(&mut self, index: u32, prototype: &Prototype, build: &mut Build) {
        let reach = build.dictionaries.len();
        for (property, setting) in &prototype.settings {
            self.apply(index, *property, setting, build);
        }
        build.dictionaries.truncate(reach);
    }

    /// Builds a component's markup into an object, as a scope of its own, and makes way for what `user` sets.
    #[cold]
    fn inherit(&mut self, index: u32, definition: TypeId, user: &Prototype, build: &mut Build) {
        if let Some(markup) = self.definitions.markup_of(definition).cloned() {
            let outer = (std::mem::replace(&mut build.source, markup.source.clone()), build.scope, build.is_copy);
            (build.scope, build.is_copy) = (index, true);
            self.store[index].flags |= flag::SCOPE;
            match markup.root.definition {
                Some(base) => self.inherit(index, base, &markup.root, build),
                None => self.store[index].block = Some(markup.root.block.clone()),
            }
            let own_name = markup.root.name().map(|name| (name.clone(), self.store.handle(index)));
            own_name
                .into_iter()
                .for_each(|(name, object)| _ = self.scopes.entry(index).or_default().insert(name, object));
            self.apply_all(index, &markup.root, build);
            (build.source, build.scope, build.is_copy) = outer;
        }
        for (property, value) in &user.block.values {
            self.unbind(index, *property);
            self.write(index, *property, Some(value.clone()));
        }
        for (property, _) in &user.settings {
            self.unbind(index, *property);
            let replaced = self
                .nodes
                .children(self.store[index].link)
                .next()
                .filter(|_| self.registry.property(*property).kind == Kind::Child);
            replaced.into_iter().for_each(|child| _ = self.remove(self.element(child).0));
        }
        self.store[index].block_mut().origin.clone_from(&user.block.origin);
    }

    fn apply(&mut self, index: u32, property: PropertyId, setting: &Setting, build: &mut Build) {
        match setting {
            Setting::Keyed(entries) => {
                build.dictionaries.push(index);
                self.fill_dictionary(index, entries, build);
            }
            Setting::One(item) => self.apply_items(index, property, std::slice::from_ref(item), false, build),
            Setting::Many(items) => self.apply_items(index, property, items, true, build),
            Setting::Bound(binding) => {
                let binding = self.build(binding, build);
                self.install_binding(index, property, binding);
            }
            Setting::Field(name, item) => {
                let (Ok(field), Some(value)) = (self.field_named(name), self.evaluate(item, build)) else { return };
                match value {
                    Value::Object(binding) if self.registry.is_a(self.store[binding.index].ty, BindingBase::ID) => {
                        self.write_field(index, field, Value::Null);
                        self.install_binding(index, field, binding);
                    }
                    _ => self.write_field(index, field, value),
                }
            }
            Setting::Blueprint(blueprint) => {
                // It may be used far from here, so it keeps the resources that it names.
                for (key, _) in blueprint.uses.iter().filter(|(key, _)| type_of_key(key).is_none()) {
                    let found = self.authored_resource(self.owners_in_reach(build), key).cloned();
                    let shared =
                        found.filter(|value| self.live(value).all(|object| !self.store[object].has(flag::ELEMENT)));
                    shared.into_iter().for_each(|value| self.put_resource(index, key.clone(), value));
                }
                self.notes_mut(index).blueprint = Some(blueprint.clone());
            }
        }
    }

    fn fill_dictionary(&mut self, index: u32, entries: &[(Rc<str>, Item)], build: &mut Build) {
        for (key, item) in entries {
            if let Item::Merge(file) = item {
                let outer = std::mem::replace(&mut build.source, file.source.clone());
                if let Some((_, Setting::Keyed(entries))) = file.root.settings.first() {
                    self.fill_dictionary(index, entries, build);
                }
                build.source = outer;
            } else if let Some(value) = self.evaluate(item, build) {
                self.put_resource(index, key.clone(), value);
            }
        }
    }

    fn apply_items(&mut self, index: u32, property: PropertyId, items: &[Item], is_list: bool, build: &mut Build) {
        let visual = matches!(self.registry.property(property).kind, Kind::Children | Kind::Child);
        let mut list: Vec<Object> = Vec::new();
        for item in items {
            let value = match item {
                // Code may register a converter under a key that no resource has.
                Item::Resource(key, _) if property == Binding::CONVERTER.id => {
                    self.resource_in(self.owners_in_reach(build), key).cloned()
                }
                _ => self.evaluate(item, build),
            };
            let Some(value) = value else { continue };
            let is_undefined = |scene: &Self| {
                scene.live(&value).any(|it| scene.store[it].ty == Data::ID && scene.data_type(it) != "Data")
            };
            let is_excused = matches!(item, Item::Resource(..)) && is_undefined(self);
            let outcome = match item {
                Item::Object(_) if visual => {
                    value
                        .objects()
                        .iter()
                        .for_each(|child| self.link(self.store[index].link, self.store[child.index].link, None));
                    Ok(())
                }
                Item::Resource(..) if visual => self.adopt(index, &value),
                Item::Resource(..) if !is_list => self.accept(index, property, value).map(|value| {
                    // Each copy plays its storyboard at its own time.
                    let value = if build.is_copy
                        && self.registry.property(property).kind == Kind::Object(crate::Storyboard::ID)
                    {
                        self.copy_of(&value)
                    } else {
                        value
                    };
                    self.write(index, property, Some(value));
                }),
                _ if !is_list => {
                    self.write(index, property, Some(value));
                    Ok(())
                }
                Item::Resource(..) if property != ItemsControl::ITEMS.id => {
                    let one = value.to::<Option<Object>>().flatten().map_or(value, |object| vec![object].into());
                    self.accept(index, property, one).map(|one| list.extend(one.objects()))
                }
                _ => {
                    list.extend(self.box_value(value).ok());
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
            let inherited = self.store[index].local(property).filter(|_| property != TextBlock::INLINES.id);
            list.splice(0..0, inherited.into_iter().flat_map(Value::objects).copied());
            self.write(index, property, Some(list.into()));
        }
    }

    /// Makes an element that is a resource a child.
    fn adopt(&mut self, parent: u32, value: &Value) -> Result<(), ValueError> {
        let child = value.to::<Option<Object>>().flatten().ok_or("it is not an element")?;
        let added =
            self.as_element(child).and_then(|child| self.insert(Element(self.store.handle(parent)), child, None));
        added.map_err(|error| error.to_string().into())
    }

    fn owners_in_reach<'a>(&'a self, build: &'a Build) -> impl Iterator<Item = u32> + 'a {
        build
            .dictionaries
            .iter()
            .rev()
            .copied()
            .chain(build.host.into_iter().flat_map(|host| self.logical_holders(host)))
    }

    fn evaluate(&mut self, item: &Item, build: &mut Build) -> Option<Value> {
        match item {
            Item::Value(value) => Some(value.clone()),
            Item::Object(prototype) => Some(self.build(prototype, build).into()),
            Item::List(items) => {
                let objects = items
                    .iter()
                    .filter_map(|item| self.evaluate(item, build).and_then(|value| self.box_value(value).ok()));
                Some(objects.collect::<Vec<_>>().into())
            }
            Item::Merge(_) => None,
            Item::Resource(key, offset) => {
                if self.resource_in(self.owners_in_reach(build), key).is_none() {
                    self.load_theme();
                }
                let found = self.resource_in(self.owners_in_reach(build), key).cloned();
                // A type with no default style has nothing to base another on.
                if found.is_none() && type_of_key(key).is_none() {
                    let error = ValueError::new(format!("no resource before this has the key `{key}`"));
                    let error = error.suggest(self.nearest_resource(self.owners_in_reach(build), key));
                    build.report.add(Code::MissingResource, &build.source, *offset, error);
                }
                found
            }
        }
    }
}
